// Package movetext reads moves in the ways that people and programs write them.
// It says what each stretch of a text is; package judge decides what may stand where.
package movetext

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
	lone   role // of a number that no word explains, as in "2: A -> B"; noRole until the first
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
	case name:
		if s.take(colon) && s.take(opener) && s.stack() { // "A: [3, 2, 1]"
			it.Kind, s.place, s.last = Text, inProse, closer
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
		if s.place == afterMove && s.initial(t) == '(' && s.remark() {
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
