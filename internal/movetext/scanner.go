// Package movetext reads moves in the ways that people and programs write them.
// It says what each stretch of a text is; package judge decides what may stand where.
package movetext

import "github.com/hanoi/hanoi"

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
	case whole && (s.strict || c.form == Bare), c.bracket == 0 && (c.bares >= 2 || c.form == Arrow && from.kind != word || c.form == Phrase && from.kind == to.kind && to.kind == name):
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
	case c.form <= Bracketed && from.kind != to.kind && !s.mixed:
		return false
	case c.form == Bare && from.kind == number && max(from.value, to.value) > hanoi.MaxPegs && s.labels == nil:
		return false
	}
	return s.place != inProse || s.last == colon || c.form == Bracketed
}
