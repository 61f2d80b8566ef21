package movetext

import (
	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/notation"
)

// A Kind says what an item is.
type Kind uint8

// The kinds of item.
const (
	End      Kind = iota
	Move          // which may still be illegal
	Open          // a bracket around moves, or in prose
	Close         // its end
	Comment       // to the end of the line
	Heading       // a table's, or the header or footer that was asked for
	Total         // a line that states the number of moves
	Ellipsis      // in place of moves
	Broken        // it begins like a move, but is none
	Text          // anything else
)

// A Form is a family of notations. The later ones are harder to write by accident.
type Form uint8

// The forms.
const (
	Bare      Form = iota // 1 3
	Bracketed             // [1,0,2]
	Phrase                // from A to C
	Arrow                 // A -> C
	Sentence              // disk 1 from A to C
)

// Wherever stands for the source of a move that names only its disk and its target.
const Wherever hanoi.Peg = 200

// An Item is a stretch of text.
type Item struct {
	Kind       Kind
	Form       Form // of a Move, or of what is Broken
	Inline     bool // prose stands before it on its line
	Cut        bool // the text ends in the middle of a move
	Elides     bool // a Comment begins with an ellipsis, or prose holds one
	Stack      bool // the move could as well be the disks of a peg, as [3, 2] could
	Start, End int
	Line       int64

	Move   hanoi.Move      // its Disk is 0 if none is named, and -1 for "disk 0"
	Step   int             // its number in the list, or 0
	Labels notation.Labels // that it was read with
	Quote  string          // the first peg that the puzzle lacks, or the digits of a Total
}

// Like reports whether two moves are in the same notation.
func (it *Item) Like(other *Item) bool {
	return it.Form == other.Form && (it.Move.Disk == 0) == (other.Move.Disk == 0)
}
