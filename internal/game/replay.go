package game

import (
	"math/big"

	"github.com/hanoi/hanoi"
)

// Replay goes to step 0 of a line that is the given moves, and ends where they
// do or before the first illegal one, which it returns. Disk 0 stands for
// whichever is on top. A move off the line, or [Game.Solve], ends the replay.
func (g *Game) Replay(moves []hanoi.Move) (refusal *Refusal) {
	board, legal := g.board(g.Puzzle.Start), make([]hanoi.Move, 0, len(moves))
	for _, move := range moves {
		if move, refusal = g.try(board, move); refusal != nil {
			break
		}
		legal = append(legal, move)
	}
	// As far as the moves are the solution's, they need neither a list nor a search.
	same := 0
	if g.Solution != nil {
		for move := range g.Solution.All() {
			if same == len(legal) || move != legal[same] {
				break
			}
			same++
		}
	}
	g.line = line{}.follow(way{g.Solution, new(big.Int)}, big.NewInt(int64(same)))
	g.line, g.replaying = g.line.add(g.at(g.line.len()), legal[same:]...), true
	g.Restart()
	return refusal
}

// Replaying reports whether the line is still the one given to [Game.Replay].
func (g *Game) Replaying() bool { return g.replaying }
