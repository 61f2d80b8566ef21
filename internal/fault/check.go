package fault

import (
	"fmt"
	"math/big"
)

// MaxDisks is published by package hanoi.
const MaxDisks = 1_000_000

// CheckDisks reports a number of disks that is negative or past the limit.
func CheckDisks(disks int) error {
	switch {
	case disks < 0:
		return Invalid("the number of disks is negative (%d); give 0 or more", disks)
	case disks > MaxDisks:
		return Limit("too many disks: the limit is 1,000,000")
	}
	return nil
}

// CheckStep reports a step that a solution of this length does not have.
func CheckStep(step, length *big.Int) error {
	if step == nil || step.Sign() < 0 || step.Cmp(length) > 0 {
		return Invalid("there is no step %s; steps run from 0 to %s", Number(step), Number(length))
	}
	return nil
}

// CheckMove reports a move that a solution of this length does not have.
func CheckMove(move, length *big.Int) error {
	switch {
	case length.Sign() == 0:
		return Invalid("there is no move %s; the start is already the goal", Number(move))
	case move == nil || move.Sign() <= 0 || move.Cmp(length) > 0:
		return Invalid("there is no move %s; moves run from 1 to %s", Number(move), Number(length))
	}
	return nil
}

// Number makes a number of any size fit for a message.
func Number(n *big.Int) string {
	if n != nil && n.BitLen() > 128 {
		return fmt.Sprintf("(a number of %d bits)", n.BitLen())
	}
	return n.String()
}
