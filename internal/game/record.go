package game

import (
	"context"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/notation"
)

// heaviestLine bounds legs times disks in a record, since each leg holds a solution.
const heaviestLine = 200_000

// Record writes the line in a form that links keep, so it must never change:
// "4.1-2.3-1" is four moves of the solution, then one from the first peg to the
// second, and one from the third to the first. A replay ends in "end"; any
// other line goes on to the goal by a shortest way.
func (g *Game) Record() string {
	var words []string
	for i, leg := range g.line {
		for _, move := range leg.moves {
			words = append(words, fmt.Sprintf("%d-%d", move.From+1, move.To+1))
		}
		if leg.solution != nil && (g.replaying || i < len(g.line)-1) {
			words = append(words, minus(leg.to, leg.from).String())
		}
	}
	if g.replaying {
		words = append(words, "end")
	}
	return strings.Join(words, ".")
}

// Restore sets up a [Game.Record] in a new game. It searches only if a part of
// the line rests on a search, or the step to be shown lies past the record.
func (g *Game) Restore(ctx context.Context, record string, step *big.Int) error {
	record, g.replaying = strings.CutSuffix(record, "end")
	g.line = nil
	end := g.Puzzle.Start // of the last leg that is not listed moves
	board := g.board(end)
	for word := range strings.FieldsFuncSeq(record, func(r rune) bool { return r == '.' }) {
		if move, isMove := recordedMove(word); isMove {
			move, refusal := g.try(board, move)
			if refusal != nil {
				return fault.Invalid("the recorded move %s is illegal: %v", word, refusal)
			}
			g.line = g.line.add(end, move)
			continue
		}
		if len(g.line)*len(end) > heaviestLine {
			return fault.Limit("the recorded moves leave the shortest way too often; start again")
		}
		w, err := g.wayFrom(ctx, board.Position())
		if err := ctx.Err(); err != nil {
			return err
		}
		moves, badNumber := notation.ParseNumber(word)
		if err != nil || badNumber != nil || moves.Cmp(w.len()) > 0 {
			return fault.Invalid("the recorded moves do not fit this puzzle at %s; start again", fault.Quote(word))
		}
		g.line = g.line.follow(w, moves)
		end = g.at(g.line.len())
		board = g.board(end)
	}
	if !g.replaying && step.Cmp(g.line.len()) > 0 {
		if _, err := g.wayFrom(ctx, board.Position()); !isAnswer(err) {
			return err
		}
	}
	return g.Seek(step)
}

func recordedMove(word string) (hanoi.Move, bool) {
	a, b, _ := strings.Cut(word, "-")
	from, badFrom := strconv.ParseUint(a, 10, 8)
	to, badTo := strconv.ParseUint(b, 10, 8)
	return hanoi.Move{From: hanoi.Peg(from - 1), To: hanoi.Peg(to - 1)}, badFrom == nil && badTo == nil
}
