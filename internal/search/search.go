// Package search finds shortest solutions where no formula exists.
package search

import (
	"context"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
)

// Check reports a puzzle with too many positions to search.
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

// Progress is told a proven lower bound on the length, and the positions visited.
type Progress func(atLeast int, visited uint64)

// Path returns a shortest solution.
func Path(ctx context.Context, puzzle hanoi.Puzzle, _ Progress) ([]hanoi.Move, error) {
	t, distance, err := tableFor(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	path, at := make([]hanoi.Move, distance), slices.Clone(puzzle.Start)
	for i := range path {
		path[i] = t.shortening(at)[0]
		at[path[i].Disk-1] = path[i].To
	}
	return path, nil
}

// FirstMoves returns the distance and every move that shortens it, in peg order.
func FirstMoves(ctx context.Context, puzzle hanoi.Puzzle, _ Progress) (int, []hanoi.Move, error) {
	t, distance, err := tableFor(ctx, puzzle)
	if err != nil {
		return 0, nil, err
	}
	return distance, t.shortening(puzzle.Start), nil
}

func tableFor(ctx context.Context, puzzle hanoi.Puzzle) (*Table, int, error) {
	if err := Check(puzzle.Rules.Pegs(), puzzle.Disks()); err != nil {
		return nil, 0, err
	}
	t := NewTable(puzzle.Rules, puzzle.Goal)
	distance, ok := t.Distance(puzzle.Start)
	if !ok {
		return nil, 0, hanoi.ErrNoSolution
	}
	return t, distance, ctx.Err()
}

// A Table holds every position's distance to one goal.
type Table struct {
	arcs      []hanoi.Arc
	distances map[string]int
}

// NewTable searches back from the goal.
func NewTable(rules hanoi.Rules, goal hanoi.Position) *Table {
	t := &Table{rules.Arcs(), map[string]int{string(goal): 0}}
	for queue := []hanoi.Position{goal}; len(queue) > 0; queue = queue[1:] {
		for _, arc := range t.arcs {
			disk, before := play(queue[0], arc.To, arc.From)
			if _, seen := t.distances[string(before)]; disk > 0 && !seen {
				t.distances[string(before)] = t.distances[string(queue[0])] + 1
				queue = append(queue, before)
			}
		}
	}
	return t
}

// Distance returns the length of a shortest solution from the position.
func (t *Table) Distance(position hanoi.Position) (distance int, reachable bool) {
	distance, reachable = t.distances[string(position)]
	return distance, reachable
}

// Size returns the table's bytes.
func (t *Table) Size() int { return 64 * len(t.distances) }

func (t *Table) shortening(at hanoi.Position) (moves []hanoi.Move) {
	for _, arc := range t.arcs {
		disk, after := play(at, arc.From, arc.To)
		if distance, ok := t.Distance(after); ok && distance < t.distances[string(at)] {
			moves = append(moves, hanoi.Move{Disk: disk, From: arc.From, To: arc.To})
		}
	}
	return moves
}

func play(at hanoi.Position, from, to hanoi.Peg) (disk int, after hanoi.Position) {
	i := slices.Index(at, from)
	if i < 0 || slices.Contains(at[:i], to) {
		return 0, at
	}
	after = slices.Clone(at)
	after[i] = to
	return i + 1, after
}
