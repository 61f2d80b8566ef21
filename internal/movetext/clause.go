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
	counted bool // its step is marked as one, and so is no disk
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
		case t.kind == closer && c.bracket != '{' && s.text[t.start] == '}': // the end of \text{
		case t.kind == other && c.bracket == 0 && c.bares == 0 && s.text[t.start] == '<' && s.isPair():
			c.bracket = '<'
		case (t.kind == closer || t.kind == arrow && c.bracket == '<') && c.bracket != 0 && (c.bares > 1 || c.complete()):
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

// isPair tells the inside of <A,B> from a tag.
func (s *Scanner) isPair() bool {
	pos, t := s.advance()
	pair := (t.kind == name || t.kind == number) && s.next().kind == separator
	s.pos = pos
	return pair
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
