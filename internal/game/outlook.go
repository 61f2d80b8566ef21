package game

import (
	"context"
	"errors"
	"math/big"

	"github.com/hanoi/hanoi"
)

// A Sight is what is known of the way to the goal.
type Sight string

// The sights.
const (
	Known       Sight = "known"
	Searching   Sight = "searching"   // until the function from [Game.Search] has run
	Unknown     Sight = "unknown"     // off the solution's path and past the search limit
	Unreachable Sight = "unreachable" // the rules allow no way
)

// An Outlook is the view from the current position toward the goal.
type Outlook struct {
	Sight     Sight
	Remaining *big.Int   // moves still needed; nil unless Known
	Hint      hanoi.Move // a move that shortens them; disk 0 if there is none
	Proven    bool       // false if Remaining rests on the Frame–Stewart conjecture
}

// Outlook answers at once.
func (g *Game) Outlook() Outlook {
	w, err := g.wayOn()
	switch {
	case errors.Is(err, hanoi.ErrLimit):
		return Outlook{Sight: Unknown}
	case errors.Is(err, hanoi.ErrNoSolution):
		return Outlook{Sight: Unreachable}
	case err != nil:
		return Outlook{Sight: Searching}
	}
	hint, _ := w.solution.Move(plus(w.skip, 1)) // at the goal there is none
	return Outlook{Known, w.len(), hint, w.solution.Proven()}
}

// Search returns nil unless the outlook is [Searching]. Then it returns the
// search, which may run on another goroutine while the game goes on.
func (g *Game) Search() func(context.Context) error {
	if _, err := g.wayOn(); isAnswer(err) {
		return nil
	}
	guide, puzzle := g.guide, g.puzzleFrom(g.position)
	return func(ctx context.Context) error {
		if _, err := guide.solve(ctx, puzzle); !isAnswer(err) {
			return err
		}
		return nil
	}
}

// Solve makes the line from here a shortest way to the goal, ready to be played
// back. It changes nothing, and reports false, unless the outlook is [Known].
func (g *Game) Solve() bool {
	w, err := g.wayOn()
	if err != nil {
		return false
	}
	if g.replaying || minus(g.Len(), g.step).Cmp(w.len()) != 0 || !g.at(g.Len()).Equal(g.Puzzle.Goal) {
		g.branch()
	}
	return true
}

// wayOn returns a shortest way from the current position, the line's own if it has one.
func (g *Game) wayOn() (way, error) {
	g.complete()
	for _, k := range []*big.Int{plus(g.step, 1), g.step} {
		if i := g.line.find(k); i < len(g.line) && g.line[i].solution != nil {
			return g.line[i].after(g.step), nil
		}
	}
	return g.wayFrom(atOnce(), g.position)
}

// wayFrom depends on the position alone, so a [Game.Record] need not name the way.
func (g *Game) wayFrom(ctx context.Context, position hanoi.Position) (way, error) {
	if g.Solution != nil {
		if step, err := g.Solution.Step(position); err == nil {
			return way{g.Solution, step}, nil
		}
	}
	solution, err := g.guide.solve(ctx, g.puzzleFrom(position))
	return way{solution, new(big.Int)}, err
}

func (g *Game) puzzleFrom(position hanoi.Position) hanoi.Puzzle {
	return hanoi.Puzzle{Rules: g.Puzzle.Rules, Start: position, Goal: g.Puzzle.Goal}
}

// complete leads the line on to the goal as soon as a way is known.
func (g *Game) complete() {
	if g.replaying {
		return
	}
	if n := len(g.line); n > 0 && g.line[n-1].solution != nil {
		last := &g.line[n-1]
		last.to = new(big.Int).Add(last.from, last.len())
	} else if w, err := g.wayFrom(atOnce(), g.at(g.line.len())); err == nil {
		g.line = g.line.follow(w, w.len())
	}
}
