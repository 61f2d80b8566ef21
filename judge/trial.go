package judge

import (
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/movetext"
)

// A trial plays lists and takes them back, so that each costs its own length
// however large the puzzle is.
type trial struct {
	puzzle    hanoi.Puzzle
	board     *hanoi.Board // with no arc forbidden, so that any move can be undone
	played    []hanoi.Arc
	misplaced int
}

func newTrial(puzzle hanoi.Puzzle) *trial {
	free, _ := hanoi.Classic(puzzle.Rules.Pegs())
	board, _ := hanoi.NewBoard(free, puzzle.Start)
	return &trial{puzzle: puzzle, board: board, misplaced: misplaced(puzzle.Start, puzzle.Goal)}
}

// play returns how many of the moves are legal.
func (t *trial) play(entries []entry) int {
	for i, e := range entries {
		if e.from == movetext.Wherever {
			e.from = source(t.board, t.puzzle.Rules, int(e.disk))
		}
		if !t.puzzle.Rules.Allows(e.from, e.to) || !t.shift(e.move()) {
			return i
		}
		t.played = append(t.played, hanoi.Arc{From: e.from, To: e.to})
	}
	return len(entries)
}

// rewind takes back all but the first moves.
func (t *trial) rewind(keep int) {
	for _, arc := range slices.Backward(t.played[keep:]) {
		t.shift(hanoi.Move{From: arc.To, To: arc.From})
	}
	t.played = t.played[:keep]
}

func (t *trial) shift(move hanoi.Move) bool {
	if t.board.Play(move) != nil {
		return false
	}
	home := t.puzzle.Goal[t.board.Top(move.To)-1]
	t.misplaced += count(home == move.From) - count(home == move.To)
	return true
}
