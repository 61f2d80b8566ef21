package solve

import (
	"iter"
	"math/big"

	"github.com/hanoi/hanoi"
)

// ByDisk yields each disk, smallest first, with its number of moves. If mod is
// positive the numbers are taken modulo it, which for a very tall tower is far
// quicker than reducing them afterwards.
func (s *Solution) ByDisk(mod *big.Int) iter.Seq2[int, *big.Int] {
	if mod != nil && mod.Sign() <= 0 {
		mod = nil
	}
	return func(yield func(int, *big.Int) bool) {
		reduced := func(disk int, count *big.Int) bool {
			if mod != nil {
				count.Rem(count, mod)
			}
			return yield(disk, count)
		}
		disks := s.plan().Puzzle().Disks()
		if g := s.closed(); g != nil {
			g.byDisk(disks, mod, reduced)
			return
		}
		counts := make([]big.Int, disks)
		for move, times := range s.plan().Tally(new(big.Int), s.plan().Len()) {
			counts[move.Disk-1].Add(&counts[move.Disk-1], times)
		}
		for i := range counts {
			if !reduced(i+1, &counts[i]) {
				return
			}
		}
	}
}

// ByArc yields every arc of the rules, in peg order, with its number of moves.
func (s *Solution) ByArc() iter.Seq2[hanoi.Arc, *big.Int] {
	return func(yield func(hanoi.Arc, *big.Int) bool) {
		arcs, counts := s.plan().Puzzle().Rules.Arcs(), map[hanoi.Arc]*big.Int{}
		if g := s.closed(); g != nil {
			counts = g.byArc()
		} else {
			for _, arc := range arcs {
				counts[arc] = new(big.Int)
			}
			for move, times := range s.plan().Tally(new(big.Int), s.plan().Len()) {
				count := counts[hanoi.Arc{From: move.From, To: move.To}]
				count.Add(count, times)
			}
		}
		for _, arc := range arcs {
			if !yield(arc, counts[arc]) {
				return
			}
		}
	}
}

func (s *Solution) closed() *closed {
	g, _ := s.plan().Grammar().(*closed)
	return g
}
