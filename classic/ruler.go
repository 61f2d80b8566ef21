package classic

import (
	"iter"
	"math/big"
	"math/bits"

	"github.com/hanoi/hanoi"
)

// Ruler yields the moves by the ruler rule: move i moves disk 1 + the trailing
// zeros of i, and each disk always circles the same way.
func (t Tower) Ruler() iter.Seq[hanoi.Move] { return t.ruler(new(big.Int)) }

// RulerAfter is like [Tower.Ruler], but begins after the given step.
func (t Tower) RulerAfter(step *big.Int) (iter.Seq[hanoi.Move], error) {
	return t.resume(step, t.ruler)
}

func (t Tower) ruler(step *big.Int) iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		at, next := t.position(step), t.circles()
		high, low := split(step)
		for {
			low++
			zeros := uint(bits.TrailingZeros64(low))
			if low == 0 {
				zeros += high.Add(high, big.NewInt(1)).TrailingZeroBits()
			}
			if zeros >= uint(len(at)) {
				return
			}
			from := at[zeros]
			to := next[(zeros+1)%2][from]
			at[zeros] = to
			if !yield(hanoi.Move{Disk: int(zeros + 1), From: from, To: to}) {
				return
			}
		}
	}
}

// circles gives the peg that a disk goes to, by its number's parity and the peg it is on.
func (t Tower) circles() (next [2][3]hanoi.Peg) {
	for parity := range next {
		for peg := range hanoi.Peg(3) {
			next[parity][peg] = (peg + t.stride(parity)) % 3
		}
	}
	return next
}

// split writes a step as high·2^64 + low, so that counting stays in a register.
func split(step *big.Int) (high *big.Int, low uint64) {
	high = new(big.Int).Rsh(step, 64)
	return high, new(big.Int).Sub(step, new(big.Int).Lsh(high, 64)).Uint64()
}
