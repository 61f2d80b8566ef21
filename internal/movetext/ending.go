package movetext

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
	if !s.trailer(c, t) {
		s.pos = pos
	}
	return c.settle()
}

// trailer reads a number after the pegs, as in "(disk 1)", "- step 1" or "(1)".
func (s *Scanner) trailer(c *clause, t token) bool {
	opened, r := t.kind == opener, stepRole
	if opened || t.kind == separator || t.kind == colon || t.kind == dash {
		t = s.next()
	}
	worded := t.kind == diskWord || t.kind == stepWord
	if t.kind == diskWord {
		r = diskRole
	}
	if worded {
		t = s.next()
	}
	if t.kind != number || c.has(r) || !worded && (!opened || c.bares > 0) || opened && !s.take(closer) || !opened && s.peek().kind > newline {
		return false
	}
	c.values[r], c.counted = t, c.counted || worded
	return true
}

func (s *Scanner) endBare(c *clause, last int) bool {
	s.pos = last
	return c.bracket == 0 && c.want < fromRole && c.settle()
}

// settle gives the remaining values their roles, and reports whether they make a move.
func (c *clause) settle() bool {
	switch {
	case c.form <= Bracketed && c.bares >= 2 && !c.has(fromRole):
		c.claim(toRole)
		c.claim(fromRole)
		if c.bares > 0 && !c.has(diskRole) {
			c.claim(diskRole)
		}
	case c.has(diskRole):
		c.form = max(c.form, Sentence)
	case c.bares == 2 && c.form == Arrow: // "| 4 | 3 | A -> C |"
		c.claim(diskRole)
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
