// Package game is a game in progress, written once for every player.
//
// A game is a line of moves and a step on it. At first the line is the
// puzzle's solution. A move that leaves the line replaces the rest of it with
// that move and a shortest way on from there. So undo, redo, scrubbing and
// playback are all one thing, a change of step, however long the line is.
//
// Only [New], [Game.Restore] and the function from [Game.Search] can take long.
package game

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
)

// A Game is for one goroutine. Do not change the numbers and positions it returns.
type Game struct {
	Puzzle hanoi.Puzzle
	Labels notation.Labels
	// Solution is nil if the puzzle has none or is past the limits. It can
	// still be played, and [Game.Outlook] tells which it is.
	Solution *solve.Solution

	guide         *Guide
	line          line
	step, reached *big.Int // redo goes as far as reached
	position      hanoi.Position
	replaying     bool
}

// New solves a puzzle, and starts a game of it.
func New(ctx context.Context, guide *Guide, puzzle hanoi.Puzzle, labels notation.Labels) (*Game, error) {
	solution, err := guide.solve(ctx, puzzle)
	if !isAnswer(err) {
		return nil, err
	}
	g := &Game{Puzzle: puzzle, Labels: labels, Solution: solution, guide: guide}
	g.Restart()
	return g, nil
}

// Restart returns to the start, and forgets the moves unless they are a replay.
func (g *Game) Restart() {
	if !g.replaying {
		g.line = nil
	}
	g.step, g.reached, g.position = new(big.Int), new(big.Int), g.Puzzle.Start
}

// Position returns where the disks are.
func (g *Game) Position() hanoi.Position { return g.position }

// Trail returns the positions that the last few moves led through, oldest first.
func (g *Game) Trail(moves int) (trail []hanoi.Position) {
	for back := moves; back >= 0; back-- {
		if step := plus(g.step, -back); step.Sign() >= 0 {
			trail = append(trail, g.at(step))
		}
	}
	return trail
}

// Step returns the number of moves made.
func (g *Game) Step() *big.Int { return g.step }

// Len returns the last step of the line.
func (g *Game) Len() *big.Int {
	g.complete()
	return g.line.len()
}

// Solved reports whether the disks are at the goal.
func (g *Game) Solved() bool { return g.position.Equal(g.Puzzle.Goal) }

// Last returns the move that led here, which step 0 does not have.
func (g *Game) Last() (hanoi.Move, bool) {
	if g.step.Sign() == 0 {
		return hanoi.Move{}, false
	}
	return g.line.move(g.step), true
}

// A Refusal is an illegal move. Its text says why, in the game's labels.
type Refusal struct {
	Move      hanoi.Move // with the disk on top, if the move named none
	Violation hanoi.Violation
	Onto      int // the disk on top of the peg it was to go to
	text      string
}

func (r *Refusal) Error() string { return r.text }

// Play moves the top disk of one peg to another, or returns a [*Refusal].
func (g *Game) Play(from, to hanoi.Peg) error {
	move, refusal := g.try(g.board(g.position), hanoi.Move{From: from, To: to})
	if refusal != nil {
		return refusal
	}
	if g.step.Cmp(g.Len()) == 0 || g.line.move(plus(g.step, 1)) != move {
		g.branch()
		g.line = g.line.add(g.position, move)
	}
	g.Forward()
	return nil
}

// Moves lists the legal moves.
func (g *Game) Moves() []hanoi.Move { return g.board(g.position).Moves() }

func (g *Game) board(position hanoi.Position) *hanoi.Board {
	board, _ := hanoi.NewBoard(g.Puzzle.Rules, position) // New checked the puzzle
	return board
}

// try plays a move on a board, and returns it with its disk.
func (g *Game) try(board *hanoi.Board, move hanoi.Move) (hanoi.Move, *Refusal) {
	if move.Disk == 0 {
		move.Disk = board.Top(move.From)
	}
	if violation, refused := errors.AsType[hanoi.Violation](board.Play(move)); refused {
		return move, &Refusal{move, violation, board.Top(move.To), g.Labels.Explain(board, move, violation)}
	}
	return move, nil
}

// branch drops the moves ahead.
func (g *Game) branch() {
	g.line, g.reached, g.replaying = g.line.cut(g.step), g.step, false
}

// Seek jumps to any step of the line.
func (g *Game) Seek(step *big.Int) error {
	if err := fault.CheckStep(step, g.Len()); err != nil {
		return err
	}
	if g.step = new(big.Int).Set(step); g.step.Cmp(g.reached) > 0 {
		g.reached = g.step
	}
	g.position = g.at(g.step)
	return nil
}

func (g *Game) at(step *big.Int) hanoi.Position {
	if step.Sign() == 0 {
		return g.Puzzle.Start
	}
	return g.line.position(step)
}

// Advance goes so many moves along the line, or back if they are negative. It
// stops at either end, and reports whether it moved at all.
func (g *Game) Advance(moves *big.Int) bool {
	steps := []*big.Int{new(big.Int), new(big.Int).Add(g.step, moves), g.Len()}
	slices.SortFunc(steps, (*big.Int).Cmp)
	return steps[1].Cmp(g.step) != 0 && g.Seek(steps[1]) == nil
}

// Forward makes the line's next move, if it has one.
func (g *Game) Forward() bool { return g.Advance(big.NewInt(1)) }

// Undo goes one move back, if there is one.
func (g *Game) Undo() bool { return g.Advance(big.NewInt(-1)) }

// CanRedo reports whether the line's next move has been made before.
func (g *Game) CanRedo() bool { return g.step.Cmp(g.reached) < 0 }

// Reached returns the step that redo leads up to.
func (g *Game) Reached() *big.Int { return g.reached }

// Redo makes an undone move again, if there is one.
func (g *Game) Redo() bool { return g.CanRedo() && g.Forward() }

func plus(n *big.Int, more int) *big.Int { return new(big.Int).Add(n, big.NewInt(int64(more))) }
func minus(a, b *big.Int) *big.Int       { return new(big.Int).Sub(a, b) }
