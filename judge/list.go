package judge

import (
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/movetext"
)

// A list is moves that belong together in free text.
type list struct {
	entries     []entry
	first, last movetext.Item
	start, end  int
	stranger    string // the first peg that the puzzle lacks
	before      gap

	bracketed bool // all in one bracket
	scattered bool // with prose between them

	legal  int // moves, from the start
	solves bool

	abbreviated, truncated bool
	totals                 totals
	doubt                  *stray // a failed move after the last
	fault                  *stray // the same, once more moves have followed
	failed                 *stray // a broken move at its very end
}

// An entry is a move and its line, in half the room.
type entry struct {
	disk, line int32
	from, to   hanoi.Peg
}

func (e entry) move() hanoi.Move { return hanoi.Move{Disk: int(e.disk), From: e.from, To: e.to} }

func sameMoves(a, b []entry) bool {
	return slices.EqualFunc(a, b, func(a, b entry) bool {
		return a.from == b.from && a.to == b.to && (a.disk == b.disk || a.disk == 0 || b.disk == 0)
	})
}

// A gap is what stands between two moves.
type gap struct {
	start     int
	prose     bool
	comment   bool // on a line of its own
	opened    bool // it ends in a bracket
	opening   int  // which is here
	elided    bool // it holds an ellipsis
	trailsOff bool // its prose holds one
	closed    bool // it begins with the end of the run's bracket
	justAfter bool // and no prose follows that
	broken    *stray
	total     string // stated on its last line
	cue       cue
}
