package movetext

import "bytes"

// total reads a line such as "15", "Total moves: 15" or "Solved in 1,023 steps".
func (s *Scanner) total(it *Item) bool {
	var before [2]token
	var digits []byte
	counted := false
	for i := range longestClause {
		pos, t := s.advance()
		switch t.kind {
		case end, newline, comment:
			if digits != nil {
				it.Kind, it.Quote, it.Cut, s.pos = Total, string(digits), it.Cut && i > 1, pos
			}
			return digits != nil
		case arrow, fromWord, opener:
			if t.kind != opener || s.initial(t) != '(' {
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
				digits = bytes.ReplaceAll(bytes.Map(narrow, s.text[t.start:s.pos]), []byte(","), nil)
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
