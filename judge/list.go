package judge

import (
	"bytes"
	"slices"
	"unicode"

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
	justAfter bool // and no prose follows that
	broken    *stray
	total     string // stated on its last line
	cue       cue
}

// A cue is what the words before a list say about it.
type cue uint8

const (
	noCue   cue = iota
	excerpt     // "the last few moves", "to check:"
	afresh      // "final answer", "no, actually"
)

// cueOf reads the last line that has words in it, other than a variable's name or a code fence.
func cueOf(text []byte) cue {
	lines := bytes.Split(bytes.ToLower(text[max(0, len(text)-300):]), []byte("\n"))
	for _, line := range slices.Backward(lines) {
		words := bytes.FieldsFunc(line, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
		found, previous := noCue, ""
		for _, word := range words {
			found, previous = max(found, cueOfWord(previous, string(word))), string(word)
		}
		if found != noCue || len(words) > 1 || len(words) == 1 && !bytes.ContainsAny(line, "=`") {
			return found
		}
	}
	return noCue
}

func cueOfWord(previous, word string) cue {
	switch word {
	case "answer", "complete", "full", "corrected", "revised", "again", "wait", "actually", "instead", "restart", "reflection":
		return afresh
	case "few", "end", "ending", "ends", "middle", "beginning", "begins", "sample", "example", "excerpt", "check", "verify", "verification":
		return excerpt
	}
	if counted := word == "moves" || word == "steps" || isNumeral(word); counted && slices.Contains([]string{"first", "last", "final"}, previous) {
		return excerpt
	}
	for _, chinese := range [...]struct {
		word string
		cue
	}{{"答案", afresh}, {"完整", afresh}, {"重新", afresh}, {"最后", excerpt}, {"几步", excerpt}, {"验证", excerpt}, {"例如", excerpt}} {
		if word[0] >= 0x80 && bytes.Contains([]byte(word), []byte(chinese.word)) {
			return chinese.cue
		}
	}
	return noCue
}

func isNumeral(word string) bool {
	return word[0] <= '9' || slices.Contains([]string{"two", "three", "four", "five", "ten"}, word)
}

// A trial plays lists and takes them back, so that each costs its own length
// however large the puzzle is.
type trial struct {
	puzzle    hanoi.Puzzle
	board     *hanoi.Board // with no arc forbidden, so that any move can be undone
	played    []hanoi.Arc
	misplaced int
}

func newTrial(puzzle hanoi.Puzzle) *trial {
	free, _ := hanoi.Classic(puzzle.Rules.Pegs())
	board, _ := hanoi.NewBoard(free, puzzle.Start)
	return &trial{puzzle: puzzle, board: board, misplaced: misplaced(puzzle)}
}

// play returns how many of the moves are legal.
func (t *trial) play(entries []entry) int {
	for i, e := range entries {
		if e.from == movetext.Wherever {
			e.from = source(t.board, t.puzzle.Rules, int(e.disk))
		}
		if !t.puzzle.Rules.Allows(e.from, e.to) || !t.shift(e.move()) {
			return i
		}
		t.played = append(t.played, hanoi.Arc{From: e.from, To: e.to})
	}
	return len(entries)
}

// rewind takes back all but the first moves.
func (t *trial) rewind(keep int) {
	for _, arc := range slices.Backward(t.played[keep:]) {
		t.shift(hanoi.Move{From: arc.To, To: arc.From})
	}
	t.played = t.played[:keep]
}

func (t *trial) shift(move hanoi.Move) bool {
	if t.board.Play(move) != nil {
		return false
	}
	home := t.puzzle.Goal[t.board.Top(move.To)-1]
	t.misplaced += count(home == move.From) - count(home == move.To)
	return true
}
