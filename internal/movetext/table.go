package movetext

import (
	"bytes"
	"slices"
)

// A table gives the role of each column, as its heading names them.
type table struct {
	delimiter byte // a space stands for any run of spaces
	columns   []role
}

const mostColumns = 32

// isUsual reports whether the columns are those of the csv format.
func (t *table) isUsual() bool {
	return slices.Equal(t.columns, []role{stepRole, diskRole, fromRole, toRole})
}

// heading reads a line such as "To,From" or "| Step | Disk | From peg | To peg |".
func (s *Scanner) heading(it *Item, start int) bool {
	pos, layout, links := s.pos, table{delimiter: ' '}, 0
	s.pos = start
	t := s.next()
	for n := 0; t.kind > newline && t.kind != number && t.kind != arrow && t.kind != opener && t.kind != comment && n < longestClause; n++ {
		if t.kind == fromWord || t.kind == toWord {
			links++
		}
		t = s.next()
	}
	if s.pos = pos; t.kind > newline || links < 2 {
		return false
	}
	line := s.text[start:t.start]
	if i := bytes.IndexAny(line, ",;|\t"); i >= 0 {
		layout.delimiter = line[i]
	}
	var has [roles]bool
	var room [mostColumns]token
	for _, cell := range s.cells(room[:0], start, layout.delimiter) {
		r, words := noRole, 0
		for s.pos = cell.start; words <= 4; words++ {
			t := s.next()
			if t.start >= cell.end {
				break
			}
			named := [other + 1]role{stepWord: stepRole, diskWord: diskRole, fromWord: fromRole, toWord: toRole}[t.kind]
			if (t.kind == name || t.kind == colon) && layout.delimiter == ' ' || named >= fromRole && r >= fromRole && named != r {
				words = 5
			}
			r = max(r, named)
		}
		if words > 4 || r != noRole && has[r] {
			has = [roles]bool{}
			break
		}
		layout.columns, has[r] = append(layout.columns, r), true
	}
	if !has[fromRole] || !has[toRole] {
		s.pos = pos
		return false
	}
	it.Kind, it.Cut, s.pos, s.layout = Heading, false, start+len(line), &table{layout.delimiter, layout.columns}
	return true
}

// cells appends where the first cells of a line stand.
func (s *Scanner) cells(cells []token, i int, delimiter byte) []token {
	for len(cells) < cap(cells) {
		if delimiter == ' ' {
			i = s.skip(i, isSpace)
		}
		end := i
		for quoted := false; ; end, quoted = end+1, !quoted {
			end = s.skip(end, func(r rune) bool { return isInLine(r) && r != '"' && (quoted || r != rune(delimiter)) })
			if s.match(end, `"`) < 0 {
				break
			}
		}
		if cells = append(cells, token{start: i, end: end}); !s.is(end, isInLine) {
			break
		}
		i = end + 1
	}
	return cells
}

// row reads a line of the table. A row without pegs, such as step 0 of a trace, is no item.
func (s *Scanner) row(it *Item) bool {
	var room [mostColumns]token
	start, c := s.pos, &s.clauseRead
	*c = clause{}
	cells := s.cells(room[:0], start, s.layout.delimiter)
	ok, end := len(cells) >= len(s.layout.columns), cells[len(cells)-1].end
	for i, cell := range cells {
		r := noRole
		if i < len(s.layout.columns) {
			if r = s.layout.columns[i]; r == noRole {
				continue
			}
		}
		for s.pos = cell.start; ok; {
			t := s.next()
			if t.start >= min(cell.end, end) {
				break
			}
			if (t.kind == comment || t.kind == opener) && i+1 >= len(s.layout.columns) { // a note ends the row
				end = t.start
				break
			}
			if r != noRole && !c.has(r) && (t.kind == number || r >= fromRole && (t.kind == name || t.kind == word)) {
				c.values[r] = t
			} else {
				ok = t.kind.idle() || t.kind == ordinal || t.kind == diskWord || t.kind == period || t.kind == dash && t.end >= cell.end-1
			}
		}
	}
	switch s.pos = end; {
	case ok && c.complete() && (c.values[fromRole].kind != word || c.has(diskRole)):
		s.resolve(it)
	case ok && c.has(stepRole) && c.values[stepRole].value == 0 && !c.has(fromRole) && !c.has(toRole):
		s.unique = true
	default:
		s.pos = start
		return false
	}
	return true
}
