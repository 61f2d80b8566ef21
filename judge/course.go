package judge

import (
	"cmp"
	"context"
	"errors"
	"math"
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/solve"
)

// Up to this many positions a distance costs next to nothing. Past it, one may
// be a long search or out of reach, and the solver's own path is worth having.
const fewPositions = 1 << 20

// A course knows how far the positions of a puzzle are from its goal.
type course struct {
	ctx      context.Context
	solver   *solve.Solver
	puzzle   hanoi.Puzzle
	shortest *big.Int
	proven   bool
	solution *solve.Solution // nil if the positions are few
}

func (j Judge) survey(ctx context.Context) (*course, error) {
	c := &course{ctx: ctx, solver: cmp.Or(j.Solver, new(solve.Solver)), puzzle: j.Puzzle}
	var err error
	if math.Pow(float64(j.Puzzle.Rules.Pegs()), float64(j.Puzzle.Disks())) <= fewPositions {
		c.shortest, c.proven, err = c.solver.Distance(ctx, j.Puzzle)
	} else if c.solution, err = c.solver.Solve(ctx, j.Puzzle); err == nil {
		c.shortest, c.proven = c.solution.Len(), c.solution.Proven()
	}
	return c, err
}

// A fix says where a list stands after some moves.
type fix struct {
	remaining *big.Int // nil if unknown, or if the goal is out of reach
	onCourse  bool     // no move so far was wasted
	unknown   bool     // past the search limit
}

func (c *course) locate(position hanoi.Position, moves int64) (fix, error) {
	remaining := c.known(position)
	if remaining == nil {
		var err error
		remaining, _, err = c.solver.Distance(c.ctx, hanoi.Puzzle{Rules: c.puzzle.Rules, Start: position, Goal: c.puzzle.Goal})
		switch {
		case errors.Is(err, hanoi.ErrLimit):
			return fix{unknown: true}, nil
		case errors.Is(err, hanoi.ErrNoSolution):
			return fix{}, nil
		case err != nil:
			return fix{}, err
		}
	}
	return fix{remaining: remaining, onCourse: c.allows(moves, remaining)}, nil
}

// known returns a position's distance if it takes no search, or else nil.
func (c *course) known(position hanoi.Position) *big.Int {
	switch {
	case position.Equal(c.puzzle.Goal):
		return new(big.Int)
	case position.Equal(c.puzzle.Start):
		return new(big.Int).Set(c.shortest)
	case c.solution != nil:
		if step, err := c.solution.Step(position); err == nil {
			return new(big.Int).Sub(c.shortest, step)
		}
	}
	return nil
}

// allows reports whether so many moves and so many more make a shortest solution.
func (c *course) allows(moves int64, remaining *big.Int) bool {
	return remaining != nil && new(big.Int).Add(remaining, big.NewInt(moves)).Cmp(c.shortest) <= 0
}
