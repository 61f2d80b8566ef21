package classic

import (
	"iter"
	"math/big"
	"math/bits"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
)

// Move returns move k, counted from 1.
func (t Tower) Move(k *big.Int) (hanoi.Move, error) {
	if err := fault.CheckMove(k, t.Len()); err != nil {
		return hanoi.Move{}, err
	}
	// The lowest set bit names the disk, and the bits above it count that disk's earlier moves.
	disk := 1 + int(k.TrailingZeroBits())
	arc := t.circle(disk, mod3(new(big.Int).Rsh(k, uint(disk))))
	return hanoi.Move{Disk: disk, From: arc.From, To: arc.To}, nil
}

// Position returns the position after that many moves.
func (t Tower) Position(step *big.Int) (hanoi.Position, error) {
	return t.AppendPosition(hanoi.Position{}, step)
}

// AppendPosition is like [Tower.Position], but appends to a slice.
func (t Tower) AppendPosition(to hanoi.Position, step *big.Int) (hanoi.Position, error) {
	if err := fault.CheckStep(step, t.Len()); err != nil {
		return to, err
	}
	to = slices.Grow(to, t.disks)[:len(to)+t.disks]
	t.place(to[len(to)-t.disks:], step)
	return to, nil
}

// place reads the step's bits from the largest disk down. On a 0 the disk is
// still on the source, and the smaller ones are on their way to the spare. On a
// 1 it is on the target, and they are on their way there from the spare.
func (t Tower) place(position hanoi.Position, step *big.Int) {
	words := make([]big.Word, t.disks/bits.UintSize+1)
	copy(words, step.Bits())
	source, target := uint(t.from), uint(t.to)
	for i := uint(len(position)) - 1; i < uint(len(position)); i-- {
		// Written as selections and not as branches, which random bits would mispredict.
		moved := words[i/bits.UintSize]>>(i%bits.UintSize)&1 == 1
		spare, peg := 3-source-target, source
		if moved {
			peg, source = target, spare
		}
		if !moved {
			target = spare
		}
		position[i] = hanoi.Peg(peg)
	}
}

func (t Tower) resume(step *big.Int, rule func(*big.Int) iter.Seq[hanoi.Move]) (iter.Seq[hanoi.Move], error) {
	if err := fault.CheckStep(step, t.Len()); err != nil {
		return nil, err
	}
	return rule(new(big.Int).Set(step)), nil
}
