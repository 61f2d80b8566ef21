package movetext

// A role is what a value means in a move.
type role uint8

const (
	noRole role = iota
	stepRole
	diskRole
	fromRole
	toRole
	roles
)

// A clause gathers the values of one move. Three rules read every notation:
//
//  1. A word or an arrow gives its role to the value beside it.
//  2. Values without a role end with from and to; before those stand the disk,
//     and before that the step.
//  3. The move ends when it has both pegs, or where its separator changes.
//
// A word that has no part in a move spoils the clause.
type clause struct {
	values  [roles]token
	bare    [4]token // without a role so far
	bares   int
	want    role // announced for the next value
	form    Form
	bracket byte // open, and opened by this clause
	verb    bool // before the disk
	ordinal bool
	gap     byte // the separator since the last bare value
	spacing byte // the one between the first two
	cut     bool // the text ended in it
}

// No move has this many tokens. The bound keeps reading linear.
const longestClause = 64

func (c *clause) has(r role) bool { return c.values[r].kind != end }
func (c *clause) complete() bool  { return c.has(fromRole) && c.has(toRole) }

func (c *clause) lastIs(k kind) bool { return c.bares > 0 && c.bare[c.bares-1].kind == k }

// claim gives a role to the last bare value.
func (c *clause) claim(r role) {
	c.bares--
	c.values[r], c.ordinal = c.bare[c.bares], false
}

// numbering takes a lone number for the move's place in the list.
func (c *clause) numbering() bool {
	if c.bares != 1 || !c.lastIs(number) || c.has(diskRole) || c.has(fromRole) {
		return false
	}
	c.claim(stepRole)
	return true
}

// clause reads a move, and reports whether there was one.
func (s *Scanner) clause(c *clause) bool {
	last := s.pos // where the move ends if no further value belongs to it
	for range longestClause {
		t := s.next()
		if c.bares == 0 && c.form == Bare && !c.has(fromRole) && s.isTwoPegs(t) {
			c.values[fromRole], c.values[toRole] = token{name, t.start, t.start + 1, 0}, token{name, t.start + 1, t.end, 0}
			return s.endWorded(c)
		}
		switch {
		case s.isValue(c, t):
			if c.want == noRole && c.bares >= 2 && c.gap != c.spacing {
				return s.endBare(c, last)
			}
			if !c.add(t) {
				return false
			}
			if last = s.pos; c.complete() && c.bracket != '{' && !s.chain(c) {
				return s.endWorded(c)
			}
		case t.kind == closer && c.bracket != 0 && (c.bares > 1 || c.complete()):
			c.bracket = 0
			if c.form == Bare {
				c.form = Bracketed
			}
			return c.settle()
		case !s.link(c, t):
			c.cut = t.kind == end || t.kind == word && s.endsAt(t.end)
			stops := t.kind == end || t.kind == newline || t.kind == period || t.kind >= ellipsis && t.kind <= fence || t.kind == opener || t.kind == closer
			return stops && s.endBare(c, last)
		}
	}
	return false
}

// isValue also takes a word for a peg where nothing else could stand, so that the fault is an unknown peg.
func (s *Scanner) isValue(c *clause, t token) bool {
	switch t.kind {
	case number, name:
		return true
	case word:
		return c.want >= fromRole || s.place != inProse && s.peek().kind == arrow
	case fromWord, toWord: // "from source to target", but not "from source A"
		if c.want >= fromRole && c.has(diskRole) && t.end-t.start > len("from") {
			next := s.peek().kind
			return next != number && next != name && next != pegWord
		}
	}
	return false
}

// isTwoPegs reports a move such as "AC".
func (s *Scanner) isTwoPegs(t token) bool {
	return t.kind == word && t.end == t.start+2 && int(max(s.text[t.start]-'A', s.text[t.start+1]-'A')) < min(s.pegs, 26)
}

func (c *clause) add(t token) bool {
	want := c.want
	c.want = noRole
	if want >= fromRole || want != noRole && t.kind == number {
		twice := c.has(want) && want != stepRole
		c.values[want] = t
		return !twice
	}
	if c.bares == len(c.bare) {
		return false
	}
	if c.bares == 1 {
		c.spacing = c.gap
	}
	c.bare[c.bares], c.gap = t, 0
	c.bares++
	return true
}

// chain takes the middle of "a->1->b" for the disk.
func (s *Scanner) chain(c *clause) bool {
	if c.form != Arrow || c.has(diskRole) || c.values[toRole].kind != number || !s.take(arrow) {
		return false
	}
	c.values[diskRole], c.values[toRole], c.want = c.values[toRole], token{}, toRole
	return true
}

// endWorded ends a move whose pegs were given their roles.
func (s *Scanner) endWorded(c *clause) bool {
	pos, t := s.advance()
	for i := 0; i < 4 && (t.kind.idle() || t.kind == ordinal); i++ {
		pos, t = s.advance()
	}
	switch {
	case c.bracket != 0:
		return t.kind == closer && c.settle()
	case t.kind == arrow || t.kind == dash && c.form == Bare:
		if next := s.next().kind; next == number || next == name {
			return false // a tour of the pegs, or a date
		}
	case t.kind == word && !s.isTwoPegs(t) || t.kind == disksWord || t.kind == movesWord || t.kind == toWord || t.kind == other:
		if c.form < Arrow && !c.has(diskRole) {
			return false // "from A to C" goes on as a sentence
		}
	}
	if t.kind == opener || t.kind == separator || t.kind == colon {
		t = s.next()
	}
	if t.kind == diskWord && !c.has(diskRole) { // "A -> C (disk 1)"
		disk := s.next()
		if closed := s.take(closer); disk.kind == number && (closed || s.peek().kind <= newline) {
			c.values[diskRole], pos = disk, s.pos
		}
	}
	s.pos = pos
	return c.settle()
}

func (s *Scanner) endBare(c *clause, last int) bool {
	s.pos = last
	return c.bracket == 0 && c.want < fromRole && c.settle()
}

// settle gives the remaining values their roles, and reports whether they make a move.
func (c *clause) settle() bool {
	if c.form <= Bracketed && c.bares >= 2 && !c.has(fromRole) {
		c.claim(toRole)
		c.claim(fromRole)
		if c.bares > 0 && !c.has(diskRole) {
			c.claim(diskRole)
		}
	} else if c.has(diskRole) {
		c.form = max(c.form, Sentence)
	}
	if c.bares > 0 && !c.has(stepRole) {
		c.claim(stepRole)
	}
	for _, r := range [...]role{stepRole, diskRole} {
		if c.has(r) && c.values[r].kind != number {
			return false
		}
	}
	return c.bares == 0 && c.has(toRole) && (c.has(fromRole) || c.has(diskRole))
}
