// Package movetext reads moves in the ways that people and programs write them.
// It says what each stretch of a text is; package judge decides what may stand where.
package movetext

import (
	"bytes"
	"cmp"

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

// A place says what stands before the scanner on its line.
type place uint8

const (
	lineStart place = iota
	afterBullet
	afterMove
	inProse
)

// A Scanner reads the items of a text, in time linear in its length.
type Scanner struct {
	lexer
	*Dialect
	state
	clauseRead clause // of the last move
	unique     bool   // the value of a number mattered that is not in clauseRead
}

// A state is all that an item depends on, besides the text from its start.
type state struct {
	line   int64
	place  place
	last   kind // of token, in prose
	begun  bool // past the header
	moved  bool
	steps  int64 // moves read by the template
	layout *table
}

// Scan begins reading a whole text at an offset, which is on the given line.
func (d *Dialect) Scan(text []byte, start int, line int64) *Scanner {
	return &Scanner{lexer: lexer{text: text, pos: start, spellings: d.odd}, Dialect: d, state: state{line: line}}
}

// Next reads the next item.
func (s *Scanner) Next(it *Item) {
	for found := false; !found; {
		found = s.step(it)
	}
}

// step reads an item, or else passes over some layout.
func (s *Scanner) step(it *Item) bool {
	*it = Item{Start: s.pos, Line: s.line, Inline: s.place == inProse}
	found := s.exact(it) || s.item(it)
	it.End = s.pos
	s.line += CountLines(s.text[it.Start:it.End])
	if it.Kind == Move {
		s.place, s.moved = afterMove, true
	}
	if it.End > it.Start && !isInLine(rune(s.text[it.End-1])) {
		s.place = lineStart
	}
	return found
}

// CountLines counts the line ends of a text, be they LF, CRLF or CR.
func CountLines(text []byte) (lines int64) {
	for i, b := range text {
		if b == '\n' || b == '\r' && (i+1 == len(text) || text[i+1] != '\n') {
			lines++
		}
	}
	return lines
}

func (s *Scanner) item(it *Item) bool {
	start, tabular := s.pos, s.place == lineStart && !s.strict
	if tabular && s.layout != nil && s.row(it) {
		return it.Kind != End
	}
	t := s.next()
	if tabular && t.kind == separator && s.heading(it, start) {
		return true
	}
	it.Start = t.start
	switch t.kind {
	case end:
		return true
	case newline, separator, period, dash, colon, arrow:
		if s.place == lineStart {
			s.place = afterBullet
		}
		return false
	case closer:
		it.Kind, s.place = Close, max(s.place, afterBullet)
		return true
	case comment:
		s.comment(it)
		return true
	case ellipsis:
		if s.place != inProse || s.last == opener || s.last == colon {
			it.Kind, s.place = Ellipsis, afterMove
			return true
		}
	case pegWord:
		if value := s.next().kind; (value == number || value == name) && s.take(colon) { // "Peg 2: [3, 2, 1]"
			it.Kind, s.pos = Text, s.skip(s.pos, isInLine)
			return true
		}
	case opener:
		if s.position() {
			if s.unique = true; s.place != afterMove {
				it.Kind, s.place = Text, inProse
			}
			return it.Kind == Text
		}
	}
	if s.pos = t.start; s.move(it) {
		return true
	}
	if tabular && s.heading(it, start) {
		return true
	}
	if s.pos = t.end; t.kind == opener && it.Kind != Broken {
		if s.place == afterMove && s.text[t.start] == '(' && s.remark() {
			return false
		}
		it.Kind, s.pos, s.place, s.last = Open, t.end, max(s.place, afterBullet), opener
		return true
	}
	if s.pos = t.start; s.place != inProse && s.total(it) {
		return true
	}
	if s.pos = t.end; t.kind == filler && s.place == afterMove {
		return false
	}
	s.prose(it, t)
	return true
}

// move reads a move in any notation. Failing that, it may leave the item Broken.
func (s *Scanner) move(it *Item) bool {
	c := &s.clauseRead
	*c = clause{}
	whole := s.clause(c)
	from, to := c.values[fromRole], c.values[toRole]
	if whole && from.kind == number && to.kind != number && to.value == 0 && s.endsAt(to.end) {
		whole, c.cut = false, true // "from Peg 1 to Pe"
	}
	if it.Form = c.form; whole && s.plausible(c) && !s.strict && (s.layout == nil || c.form != Bare) {
		s.resolve(it)
		return true
	}
	it.Cut = c.cut && (c.verb || c.bares > 0 || c.bracket != 0 || c.form != Bare)
	switch {
	case s.place == inProse:
	case whole && (s.strict || c.form == Bare), c.bracket == 0 && (c.bares >= 2 || c.form == Arrow && from.kind != word):
		it.Kind = Broken
	case c.bracket == 0 && c.has(diskRole) && (c.verb || c.has(fromRole)):
		it.Kind, it.Form = Broken, Sentence
	case c.bracket != 0 && c.form == Bare && (c.spacing == ',' || c.bares == 1 && c.gap == ','):
		it.Kind, it.Form = Broken, Bracketed
	}
	return false
}

// plausible asks more of the forms that prose makes by accident.
func (s *Scanner) plausible(c *clause) bool {
	from, to := c.values[fromRole], c.values[toRole]
	switch {
	case c.form >= Arrow:
		return c.complete() || s.place != inProse && to.kind <= name
	case from.kind > name || to.kind > name:
		return false
	case c.form == Bare && max(from.value, to.value) > hanoi.MaxPegs && s.labels == nil:
		return false
	}
	return s.place != inProse || s.last == colon || c.form == Bracketed
}

// prose passes over text, up to where a move could begin.
func (s *Scanner) prose(it *Item, first token) {
	it.Kind, s.place = cmp.Or(it.Kind, Text), inProse
	for s.last = first.kind; s.last != colon; {
		it.Elides = it.Elides || s.last == ellipsis
		pos, t := s.advance()
		if t.kind <= newline || t.kind == opener || t.kind == closer || t.kind == fence || t.kind == verb || t.kind == diskWord || t.kind == ordinal ||
			(t.kind == name || t.kind == number) && s.last != arrow && s.peek().kind == arrow {
			s.pos = pos
			return
		}
		if t.kind == fromWord && s.last == number && !it.Inline && it.Kind == Text { // "Mvoe dsk 2 from"
			it.Kind, it.Form = Broken, Sentence
		}
		s.last = t.kind
	}
}

// comment reads the rest of the line. A Markdown heading may be a numbered move.
func (s *Scanner) comment(it *Item) {
	body := s.skip(s.pos, func(r rune) bool { return r == '#' })
	if heading := body > s.pos; heading && s.place == lineStart {
		if s.pos = body; s.move(it) && it.Step > 0 {
			s.unique = true
			return
		}
	}
	s.pos = body
	s.take(opener)
	*it = Item{Kind: Comment, Start: it.Start, Line: it.Line, Inline: it.Inline, Elides: s.take(ellipsis)}
	for s.pos = body; ; { // a number in a comment is idle, like a step's
		s.pos = s.skip(s.pos, func(r rune) bool { return isInLine(r) && !isDigit(r) })
		if !s.is(s.pos, isDigit) {
			return
		}
		s.pos = s.number(s.pos, s.skip(s.pos, isDigit)).end
	}
}

// remark passes over "(on top of disk 3)", but not over what could hide a move.
func (s *Scanner) remark() bool {
	values, links := 0, 0
	for range longestClause {
		switch s.next().kind {
		case closer:
			return values < 2 || links == 0 && values < 3
		case number, name:
			values++
		case arrow, toWord, separator, dash:
			links++
		case end, newline, opener, ellipsis:
			return false
		}
	}
	return false
}

// position passes over the rest of stacks such as [[3,2,1],[],[]].
func (s *Scanner) position() bool {
	start, disks, largest, short := s.pos, 0, 0, false
	for stacks := 1; s.take(opener); stacks++ {
		height, below := 0, hanoi.MaxDisks+1
		t := s.next()
		for ; t.kind == number && 0 < t.value && t.value < below; t = s.next() {
			height, below, largest = height+1, t.value, max(largest, t.value)
			s.take(separator)
		}
		s.unique = true
		if disks, short = disks+height, short || height < 2; t.kind != closer {
			break
		}
		if s.take(closer) {
			if stacks == s.pegs && (short || largest == disks) {
				return true
			}
			break
		}
		s.take(separator)
	}
	s.pos = start
	return false
}

// total reads a line such as "15", "Total moves: 15" or "Solved in 1,023 steps".
func (s *Scanner) total(it *Item) bool {
	var before [2]token
	var digits []byte
	counted := false
	for i := 0; i < longestClause; i++ {
		pos, t := s.advance()
		switch t.kind {
		case end, newline, comment:
			if digits != nil {
				it.Kind, it.Quote, it.Cut, s.pos = Total, string(digits), it.Cut && i > 1, pos
			}
			return digits != nil
		case arrow, fromWord, opener:
			if t.kind != opener || s.text[t.start] != '(' {
				return false
			}
		case word, other:
			if text := bytes.ToLower(s.text[t.start:t.end]); isBound(text) {
				return false
			}
		case movesWord, stepWord:
			counted = counted || t.kind == movesWord || t.end-t.start != len("step")
		case number:
			for s.match(s.pos, ",") > 0 && s.skip(s.pos+1, isDigit) == s.pos+4 {
				s.pos += 4
			}
			after := s.peek()
			last := after.kind <= newline || after.kind == period && !s.is(after.end, isDigit)
			announced := before[0].kind == totalWord || before[0].kind == movesWord ||
				(before[0].kind == colon || before[0].kind == filler) && before[1].kind != name && before[1].kind != disksWord && (counted || before[1].kind == totalWord)
			unit := after.kind == movesWord || after.kind == stepWord && i > 0
			if i == 0 && after.kind <= newline && s.place < afterMove || last && announced || unit && before[0].kind != dash && before[0].kind != ordinal {
				digits = bytes.ReplaceAll(s.text[t.start:s.pos], []byte(","), nil)
			}
		}
		before = [2]token{t, before[0]}
	}
	return false
}

// isBound reports a word which shows that a number is not the length of this list.
func isBound(text []byte) bool {
	switch string(text) {
	case "minimum", "minimal", "min", "least", "optimal", "shortest", "expected", "maximum", "first", "last", "少", "短":
		return true
	}
	return false
}
