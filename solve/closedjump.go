package solve

import (
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/plan"
)

func (g *closed) Jump(p plan.Part, offset *big.Int, keep int, at hanoi.Position) plan.Part {
	switch {
	case isTransfer(p):
		return jumpInTransfer(p, offset, keep, at)
	case !isLeg(p):
		return p
	}
	// The legs that scan leaves have the low bits of this leg's length. Counting
	// the moves down from it, the bits above such a leg stay the same while in it.
	length := g.Length(p)
	countdown := offset
	if p.From == plan.Scattered {
		countdown = new(big.Int).Sub(length, offset)
		countdown.Sub(countdown, big.NewInt(1))
	}
	before, rest := g.scan(p, max(new(big.Int).Xor(length, countdown).BitLen(), keep))
	if p.To == plan.Scattered {
		offset.Sub(offset, before)
		if at != nil {
			at[:rest.High].Fill(rest.From)
			copy(at[rest.High:p.High], g.goal[rest.High:])
		}
	}
	return rest
}

// jumpInTransfer treats the smallest disks as one. The others are then a tower
// of their own, and between any two of its moves the small ones move once.
func jumpInTransfer(p plan.Part, offset *big.Int, keep int, at hanoi.Position) plan.Part {
	one := big.NewInt(1)
	largeStep := new(big.Int).Rsh(offset, uint(keep))
	if at != nil {
		_, _ = tower(p.Disks()-keep, p).AppendPosition(at[:keep], largeStep) // in place
	}
	if next := new(big.Int).Add(offset, one); int(next.TrailingZeroBits()) >= keep {
		move, _ := tower(p.Disks(), p).Move(next)
		offset.SetInt64(0)
		if at != nil {
			at[:keep].Fill(3 - move.From - move.To)
		}
		return plan.Single(move)
	}
	offset.Sub(offset, new(big.Int).Lsh(largeStep, uint(keep)))
	move, _ := tower(p.Disks()-keep+1, p).Move(largeStep.Add(largeStep.Lsh(largeStep, 1), one))
	if at != nil {
		at[:keep].Fill(move.From)
	}
	return plan.Part{High: int32(keep), From: move.From, To: move.To}
}
