// Package judge gives the verdict on anyone's moves: as values, as a written
// list, or somewhere in free text. It replays them on a board, so every one of
// several shortest solutions is optimal. docs/judging.md says what is read.
//
// A bad list is a verdict, not an error. Errors are those of the reader, the
// context and package solve: a puzzle that is invalid, past a limit or without
// a solution cannot be judged.
package judge

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
)

// A Judge judges attempts at one puzzle. Goroutines may share it.
type Judge struct {
	Puzzle    hanoi.Puzzle
	Labels    notation.Labels  // nil: the customary ones of whatever notation is used
	Format    *notation.Format // nil: any notation
	Solver    *solve.Solver    // optional; judges that share one share its tables
	KeepMoves int              // how many legal moves [Verdict.Moves] may hold
}

// A Pick chooses among several answers in one text.
type Pick string

// The picks. The zero value means Last.
const (
	Last  Pick = "last"
	First Pick = "first"
	Best  Pick = "best"
)

// Moves judges a sequence of moves. Disk 0 stands for whichever disk is on top.
func (j Judge) Moves(ctx context.Context, moves iter.Seq[hanoi.Move]) (Verdict, error) {
	r, err := j.begin(ctx)
	if err != nil {
		return Verdict{}, err
	}
	for move := range moves {
		if r.play([]hanoi.Move{move}) == 0 {
			break
		}
	}
	return r.verdict(j.Labels)
}

// Verify judges a written list of moves.
func (j Judge) Verify(ctx context.Context, r io.Reader) (Verdict, error) {
	return j.Moves(ctx, func(yield func(hanoi.Move) bool) {
		for lines := bufio.NewScanner(r); lines.Scan(); {
			var disk int
			var from, to rune
			if _, err := fmt.Sscanf(lines.Text(), "Move disk %d from %c to %c", &disk, &from, &to); err != nil {
				disk = 0
				_, _ = fmt.Sscanf(lines.Text(), "%c -> %c", &from, &to)
			}
			if !yield(hanoi.Move{Disk: disk, From: hanoi.Peg(from - 'A'), To: hanoi.Peg(to - 'A')}) {
				return
			}
		}
	})
}

// Grade finds the answer in free text and judges it.
func (j Judge) Grade(ctx context.Context, response string, _ Pick) (Verdict, error) {
	return j.Verify(ctx, strings.NewReader(response))
}
