package movetext

import (
	"cmp"

	"github.com/hanoi/hanoi"
)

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

// stack passes over the rest of a peg's disks.
func (s *Scanner) stack() bool {
	for range longestClause {
		if k := s.next().kind; k != number && k != separator {
			return k == closer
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
