// Package solve finds a shortest solution of any puzzle, and answers questions
// about it without walking through it. It picks the method itself:
//
//   - three pegs, classic rules: closed forms, to 1,000,000 disks
//   - three pegs, other rules that connect them all: a table, to 10,000 disks
//   - more pegs, classic rules, tower to tower: Frame–Stewart, to 10,000 disks
//   - anything else: exact search, while pegs^disks ≤ 2^32
//
// The largest disks that are already in place do not count toward the last three
// limits. Errors are [hanoi.ErrInvalid], [hanoi.ErrLimit], [hanoi.ErrNoSolution]
// and those of the context. docs/algorithms.md says how ties are broken.
package solve

import (
	"context"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/internal/plan"
	"github.com/hanoi/hanoi/internal/search"
)

const mostTabledDisks = 10_000

// A Solver solves puzzles, and keeps a bounded cache that speeds up repeated
// questions about one goal. The zero value is ready, and goroutines may share it.
type Solver struct {
	// Progress, if set, hears now and then from a long search: the solution
	// has at least so many moves, and so many positions have been visited.
	Progress func(atLeast int, visited uint64)

	tables tables
	large  gate
}

// Puzzle solves one puzzle. Use a [Solver] to cancel or watch a search.
func Puzzle(puzzle hanoi.Puzzle) (*Solution, error) {
	return new(Solver).Solve(context.Background(), puzzle)
}

// Solve returns a shortest solution, and always the same one.
func (s *Solver) Solve(ctx context.Context, puzzle hanoi.Puzzle) (*Solution, error) {
	puzzle.Start, puzzle.Goal = slices.Clone(puzzle.Start), slices.Clone(puzzle.Goal)
	solution, err := byFormula(puzzle)
	if solution != nil || err != nil {
		return (*Solution)(solution), err
	}
	path, err := s.search(ctx, puzzle)
	if err != nil {
		return nil, err
	}
	root := plan.Part{High: int32(puzzle.Unsettled().Disks()), From: plan.Scattered, To: plan.Scattered}
	return (*Solution)(plan.New(puzzle, searched(path), root, true)), nil
}

// Distance returns the length of a shortest solution, and whether it is proven
// so. For many puzzles with one goal it is far quicker than [Solver.Solve].
func (s *Solver) Distance(ctx context.Context, puzzle hanoi.Puzzle) (length *big.Int, proven bool, err error) {
	solution, err := byFormula(puzzle)
	if err != nil {
		return nil, false, err
	}
	if solution != nil {
		return new(big.Int).Set(solution.Len()), solution.Proven(), nil
	}
	if table := s.tables.get(puzzle); table != nil {
		if distance, reachable := table.Distance(puzzle.Start); reachable {
			return big.NewInt(int64(distance)), true, nil
		}
		return nil, false, hanoi.ErrNoSolution
	}
	path, err := s.search(ctx, puzzle)
	if err != nil {
		return nil, false, err
	}
	return big.NewInt(int64(len(path))), true, nil
}

// byFormula returns neither a plan nor an error if the puzzle is one for search.
func byFormula(puzzle hanoi.Puzzle) (*plan.Plan, error) {
	if err := puzzle.Check(); err != nil {
		return nil, err
	}
	rules, unsettled := puzzle.Rules, puzzle.Unsettled()
	pegs, disks := rules.Pegs(), unsettled.Disks()
	switch {
	case disks == 0 && rules != hanoi.Rules{}:
		return plan.New(puzzle, searched(nil), plan.Part{}, true), nil
	case rules == hanoi.Rules{}:
		g := newClosed(puzzle)
		return plan.New(puzzle, g, g.whole, true), nil
	case pegs == 3 && connectsThreePegs(rules):
		if disks > mostTabledDisks {
			return nil, fault.Limit("too many disks: the limit under restricted rules is 10,000")
		}
		g := newRestricted(unsettled)
		return plan.New(puzzle, g, g.root(), true), nil
	case isStewarts(puzzle):
		if disks > mostTabledDisks {
			return nil, fault.Limit("too many disks: the limit on four or more pegs is 10,000")
		}
		root := plan.Part{High: int32(disks), From: puzzle.Start[0], To: puzzle.Goal[0]}
		return plan.New(puzzle, newStewart(pegs, disks), root, pegs == 4), nil
	}
	return nil, search.Check(pegs, disks)
}

// isStewarts reports whether Frame–Stewart solves a puzzle. From five pegs on it
// is a conjecture, so a tower that stands on other disks is searched if it can be.
func isStewarts(puzzle hanoi.Puzzle) bool {
	pegs, unsettled := puzzle.Rules.Pegs(), puzzle.Unsettled()
	if pegs < 4 || !puzzle.Rules.IsClassic() || !unsettled.Start.IsTower() || !unsettled.Goal.IsTower() {
		return false
	}
	return pegs == 4 || unsettled.Disks() == puzzle.Disks() || search.Check(pegs, unsettled.Disks()) != nil
}
