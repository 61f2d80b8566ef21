package search

import (
	"cmp"
	"iter"

	"github.com/hanoi/hanoi"
)

// A walk goes from the start down the layers of a route.
type walk struct {
	route  *wave
	arcs   []hanoi.Arc
	board  *hanoi.Board
	number uint32 // of the position on the board
	left   int
}

func startWalk(b *budget, puzzle hanoi.Puzzle, progress Progress) (*walk, error) {
	rules, disks := puzzle.Rules, puzzle.Disks()
	if err := Check(rules.Pegs(), disks); err != nil {
		return nil, err
	}
	board, err := hanoi.NewBoard(rules, puzzle.Start)
	if err != nil {
		return nil, err
	}
	twins := findTwins(rules, puzzle.Goal)
	s := search{Puzzle: puzzle, budget: b, progress: progress}
	s.ahead, s.back = newGraph(rules, disks, twins, forward), newGraph(rules, disks, twins, backward)
	route, err := s.route()
	if err != nil {
		return nil, err
	}
	return &walk{route, rules.Arcs(), board, numberOf(puzzle.Start, route.pegs), route.depth}, nil
}

// shortening yields the moves that lead nearer to the goal, in peg order.
func (w *walk) shortening() iter.Seq[hanoi.Move] {
	return func(yield func(hanoi.Move) bool) {
		for _, arc := range w.arcs {
			move, onto := hanoi.Move{Disk: w.board.Top(arc.From), From: arc.From, To: arc.To}, w.board.Top(arc.To)
			if w.left == 0 || move.Disk == 0 || 0 < onto && onto < move.Disk {
				continue
			}
			sheet, row, column := w.route.locate(w.after(move))
			if rows := w.route.layer(sheet, w.left-1); rows != nil && rows[row]&column != 0 && !yield(move) {
				return
			}
		}
	}
}

func (w *walk) after(move hanoi.Move) uint32 {
	return w.number + (uint32(move.To)-uint32(move.From))*power(w.route.pegs, move.Disk-1)
}

func (w *walk) play(move hanoi.Move) error {
	w.number, w.left = w.after(move), w.left-1
	return cmp.Or(w.board.Play(move), w.route.budget.ctx.Err())
}
