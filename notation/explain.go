package notation

import (
	"errors"
	"fmt"

	"github.com/hanoi/hanoi"
)

// Sentence gives a move in words: "disk 1 from A to C".
func (l Labels) Sentence(move hanoi.Move) string {
	return fmt.Sprintf("disk %d from %s to %s", move.Disk, l.Name(move.From), l.Name(move.To))
}

// Explain says in words why a board refused a move with the given error.
func (l Labels) Explain(board *hanoi.Board, move hanoi.Move, refusal error) string {
	from, to := l.Name(move.From), l.Name(move.To)
	switch violation, _ := errors.AsType[hanoi.Violation](refusal); violation {
	case hanoi.UnknownPeg:
		return "the puzzle has no such peg"
	case hanoi.SamePeg:
		return fmt.Sprintf("the move begins and ends on peg %s", from)
	case hanoi.ForbiddenMove:
		return fmt.Sprintf("the rules allow no move from %s to %s", from, to)
	case hanoi.EmptyPeg:
		return fmt.Sprintf("peg %s is empty", from)
	case hanoi.WrongDisk:
		return fmt.Sprintf("the top of peg %s is disk %d, not disk %d", from, board.Top(move.From), move.Disk)
	case hanoi.LargerOnSmaller:
		return fmt.Sprintf("disk %d cannot go on the smaller disk %d on peg %s", board.Top(move.From), board.Top(move.To), to)
	}
	return fmt.Sprint(refusal)
}
