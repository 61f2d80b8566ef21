package solve

import (
	"iter"
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/internal/plan"
)

// A Span is a run of consecutive moves of a solution, made by [Solution.Slice].
type Span struct {
	solution *Solution
	from, to *big.Int
}

// All yields the moves in order.
func (s *Solution) All() iter.Seq[hanoi.Move] {
	return Span{s, new(big.Int), s.plan().Len()}.All()
}

// Slice returns up to limit moves after the first skip, without walking those.
// A nil skip is 0, and a nil limit is all the rest.
func (s *Solution) Slice(skip, limit *big.Int) (Span, error) {
	if skip != nil && skip.Sign() < 0 || limit != nil && limit.Sign() < 0 {
		return Span{}, fault.Invalid("skip and limit cannot be negative")
	}
	clamp := func(step *big.Int) *big.Int {
		if step.Cmp(s.plan().Len()) > 0 {
			return s.plan().Len()
		}
		return step
	}
	span := Span{s, new(big.Int), s.plan().Len()}
	if skip != nil {
		span.from = clamp(span.from.Set(skip))
	}
	if limit != nil {
		span.to = clamp(new(big.Int).Add(span.from, limit))
	}
	return span, nil
}

// Steps returns the step before the span's first move and the step after its last.
func (s Span) Steps() (from, to *big.Int) {
	return new(big.Int).Set(s.from), new(big.Int).Set(s.to)
}

// Len returns the number of moves.
func (s Span) Len() *big.Int { return new(big.Int).Sub(s.to, s.from) }

// All yields the moves in order.
func (s Span) All() iter.Seq[hanoi.Move] {
	// This stays small enough to be inlined into the caller's loop.
	return func(yield func(hanoi.Move) bool) {
		blocks := s.blocks()
		for moves, count := blocks.Next(); count > 0; moves, count = blocks.Next() {
			for _, move := range moves {
				if !yield(move) {
					return
				}
			}
		}
	}
}

func (s Span) blocks() *plan.Blocks[hanoi.Move] {
	const block, largestArena = 1 << 10, 1 << 17
	room := 4 * block
	if length := s.Len(); length.BitLen() <= 12 {
		room = int(length.Int64())
	}
	return plan.NewBlocks(s.solution.plan(), s.from, s.to, plan.Medium[hanoi.Move]{
		Append: func(moves []hanoi.Move, move hanoi.Move) []hanoi.Move { return append(moves, move) },
		Width:  1,
		Block:  block,
		Arena: func() []hanoi.Move {
			arena := make([]hanoi.Move, 0, room)
			room = largestArena
			return arena
		},
	})
}
