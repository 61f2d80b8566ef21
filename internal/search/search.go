// Package search finds shortest solutions where no formula exists.
//
// It searches breadth first from both ends (wave.go, meet.go), up to 64
// positions to a machine word (graph.go). Pegs that cannot be told apart count
// once (twins.go), and lower bounds prune where they are close (estimate.go,
// rounds.go).
//
// Ties are broken without regard to any of that: each move of a path is the
// first in peg order that leads one step nearer to the goal.
package search

import (
	"context"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
)

// Check reports a puzzle with more than 2^32 positions, and says what would fit.
func Check(pegs, disks int) error {
	fit := 0
	for positions := uint64(pegs); positions <= 1<<32 && fit < disks; positions *= uint64(pegs) {
		fit++
	}
	if fit < disks {
		return fault.Limit("too many disks to search: %d are in play, and the limit is %d disks on %d pegs", disks, fit, pegs)
	}
	return nil
}

// Progress is called now and then, on the caller's goroutine, with a proven
// lower bound on the length and the number of positions visited. It may be nil.
type Progress func(atLeast int, visited uint64)

// Path returns a shortest solution of a valid puzzle. Its error is
// [hanoi.ErrNoSolution], the context's, or a limit.
func Path(ctx context.Context, puzzle hanoi.Puzzle, progress Progress) ([]hanoi.Move, error) {
	b := newBudget(ctx)
	defer b.release()
	w, err := startWalk(b, puzzle, progress)
	if err != nil {
		return nil, err
	}
	if err := b.spend(16 * int64(w.left)); err != nil {
		return nil, err
	}
	path := make([]hanoi.Move, w.left)
	for i := range path {
		for move := range w.shortening() {
			path[i] = move
			break
		}
		if err := w.play(path[i]); err != nil {
			return nil, err
		}
	}
	return path, nil
}

// FirstMoves returns the distance and every move that shortens it, in peg
// order. It costs and fails as [Path] does.
func FirstMoves(ctx context.Context, puzzle hanoi.Puzzle, progress Progress) (int, []hanoi.Move, error) {
	b := newBudget(ctx)
	defer b.release()
	w, err := startWalk(b, puzzle, progress)
	if err != nil {
		return 0, nil, err
	}
	return w.left, slices.Collect(w.shortening()), nil
}
