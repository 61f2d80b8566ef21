package solve

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi"
)

// A Hint says how far the goal is, and which way.
type Hint struct {
	Remaining *big.Int     // moves to the goal
	Moves     []hanoi.Move // every move that shortens it, in peg order
	Proven    bool         // as [Solution.Proven]
}

// Hint looks from a puzzle's start toward its goal.
func (s *Solver) Hint(ctx context.Context, puzzle hanoi.Puzzle) (Hint, error) {
	m, err := methodFor(puzzle)
	if err != nil {
		return Hint{}, err
	}
	unsettled := puzzle.Unsettled()
	if m == bySearch && s.tables.get(puzzle, m) == nil {
		return s.searchHint(ctx, unsettled)
	}
	var hint Hint
	if hint.Remaining, hint.Proven, err = s.Distance(ctx, puzzle); err != nil {
		return Hint{}, err
	}
	if m == byStewart {
		hint.Moves = stewartsFirstMoves(unsettled)
		return hint, nil
	}
	board, err := hanoi.NewBoard(puzzle.Rules, unsettled.Start)
	if err != nil {
		return Hint{}, err
	}
	for _, move := range board.Moves() {
		after := hanoi.Puzzle{Rules: puzzle.Rules, Start: slices.Clone(puzzle.Start), Goal: puzzle.Goal}
		after.Start[move.Disk-1] = move.To
		switch distance, _, err := s.Distance(ctx, after); {
		case err == nil && distance.Cmp(hint.Remaining) < 0:
			hint.Moves = append(hint.Moves, move)
		case err != nil && !errors.Is(err, hanoi.ErrNoSolution):
			return Hint{}, err
		}
	}
	return hint, nil
}

// stewartsFirstMoves needs no search. The spare pegs are interchangeable, so
// disk 1 may go to any of them. It may begin on the goal peg too if it has to
// move four times anyway, which is when the disks outnumber the other pegs.
func stewartsFirstMoves(tower hanoi.Puzzle) []hanoi.Move {
	from, goal, pegs := tower.Start[0], tower.Goal[0], tower.Rules.Pegs()
	if tower.Disks() == 1 {
		return []hanoi.Move{{Disk: 1, From: from, To: goal}}
	}
	var moves []hanoi.Move
	for to := range hanoi.Peg(pegs) {
		if to != from && (to != goal || tower.Disks() >= pegs) {
			moves = append(moves, hanoi.Move{Disk: 1, From: from, To: to})
		}
	}
	return moves
}
