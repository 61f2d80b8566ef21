package solve

import (
	"math/big"
	"math/bits"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/classic"
	"github.com/hanoi/hanoi/internal/plan"
)

// closed solves three pegs under the classic rules in time linear in the disks.
//
// A part with a tower at one end, a leg, has one shortest route, on which every
// disk goes directly. Only between two scattered positions can the detour be
// shorter, and that is the root; on a tie it goes directly.
type closed struct {
	threePegs
	whole  plan.Part
	detour bool
	total  *big.Int
}

func newClosed(puzzle hanoi.Puzzle) *closed {
	unsettled := puzzle.Unsettled()
	g := &closed{threePegs: threePegs{puzzle.Start, puzzle.Goal}, whole: threePegs{unsettled.Start, unsettled.Goal}.root()}
	switch {
	case g.whole.Disks() == 0:
		g.total = new(big.Int)
		return g
	case isLeg(g.whole):
		g.total = g.legLength(g.whole)
		return g
	}
	for _, detour := range []bool{false, true} {
		var room [5]plan.Part
		children := g.route(room[:0], g.whole, detour)
		total := big.NewInt(int64(len(children) / 2)) // every second child is a move
		for i := 0; i < len(children); i += 2 {
			total.Add(total, g.legLength(children[i]))
		}
		if g.total == nil || total.Cmp(g.total) < 0 {
			g.total, g.detour = total, detour
		}
	}
	return g
}

func isLeg(p plan.Part) bool      { return p.From != plan.Scattered || p.To != plan.Scattered }
func isTransfer(p plan.Part) bool { return p.From != plan.Scattered && p.To != plan.Scattered }

func (g *closed) Expand(children []plan.Part, p plan.Part) []plan.Part {
	return g.route(children, p, g.detour && p == g.whole)
}

func (g *closed) Length(p plan.Part) *big.Int {
	if p == g.whole {
		return g.total
	}
	return g.legLength(p)
}

func (g *closed) legLength(p plan.Part) *big.Int {
	if isTransfer(p) {
		return tower(p.Disks(), p).Len()
	}
	length, _ := g.scan(p, 0)
	return length
}

// tower is a transfer's own, so its disks and pegs are valid.
func tower(disks int, transfer plan.Part) classic.Tower {
	t, _ := classic.New(disks, transfer.From, transfer.To)
	return t
}

// scan follows a leg with one scattered end from its largest disk down to the
// given number of disks. A disk that is off the tower's peg costs one move and a
// transfer of the smaller disks, 2^(disk−1) in all, and their tower is then on
// the third peg. It returns that cost, and the leg that is left.
func (g *closed) scan(leg plan.Part, disks int) (*big.Int, plan.Part) {
	scattered, end := g.start, &leg.To
	if leg.To == plan.Scattered {
		scattered, end = g.goal, &leg.From
	}
	// Two bits for each pair of pegs: the peg itself if they are equal, else the third.
	const next = 0<<0 | 2<<2 | 1<<4 | 2<<8 | 1<<10 | 0<<12 | 1<<16 | 0<<18 | 2<<20
	words, peg := make([]big.Word, leg.Disks()/bits.UintSize+1), uint(*end)
	for i := leg.Disks() - 1; i >= disks; i-- {
		on := uint(scattered[i])
		off := big.Word(on^peg+3) >> 2
		words[uint(i)/bits.UintSize] |= off << (uint(i) % bits.UintSize)
		peg = next >> (on * 8 & 31) >> (peg * 2 & 31) & 3
	}
	leg.High, *end = int32(disks), hanoi.Peg(peg)
	return new(big.Int).SetBits(words), leg
}

func (g *closed) Distance(to hanoi.Position) *big.Int {
	return newClosed(hanoi.Puzzle{Start: g.start, Goal: to}).total
}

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
	before, leg := g.scan(p, max(new(big.Int).Xor(length, countdown).BitLen(), keep))
	if p.To == plan.Scattered {
		offset.Sub(offset, before)
		if at != nil {
			at[:leg.High].Fill(leg.From)
			copy(at[leg.High:p.High], g.goal[leg.High:])
		}
	}
	return leg
}

// jumpInTransfer treats the smallest disks as one. The others are then a tower
// of their own, and between any two of its moves the small ones move once.
func jumpInTransfer(p plan.Part, offset *big.Int, keep int, at hanoi.Position) plan.Part {
	one := big.NewInt(1)
	largeStep := new(big.Int).Rsh(offset, uint(keep))
	if at != nil {
		large, _ := tower(p.Disks()-keep, p).Position(largeStep)
		copy(at[keep:], large)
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
