package movetext

// link applies a token that stands between values, or reports that it cannot.
func (s *Scanner) link(c *clause, t token) bool {
	switch t.kind {
	case filler, pegWord:
	case verb:
		if c.verb = c.verb || !c.has(diskRole); !c.ordinal {
			c.numbering()
		}
	case ordinal:
		c.ordinal, c.counted = true, true
	case stepWord:
		if c.counted = true; !c.numbering() {
			c.want = stepRole
		}
	case movesWord:
		return c.ordinal && c.numbering() || c.has(diskRole)
	case diskWord, disksWord:
		return s.linkDisk(c, t)
	case fromWord:
		if c.lastIs(number) && !c.has(diskRole) && (c.ordinal || c.verb && c.gap == 0) {
			c.claim(diskRole)
		}
		c.want, c.form = fromRole, max(c.form, Phrase)
	case toWord, arrow:
		if c.bares > 0 && !c.has(fromRole) && c.bracket != '{' {
			c.claim(fromRole)
		}
		if c.want, c.form = toRole, max(c.form, Phrase); t.kind == arrow && c.has(fromRole) {
			c.form = Arrow
		}
	case dash:
		return s.linkDash(c, t)
	case colon:
		return c.want != noRole || c.numbering() || c.bares == 0
	case period:
		c.counted = true
		return c.numbering() || c.has(stepRole) && c.bares == 0 && c.form == Bare && !c.has(diskRole)
	case separator:
		c.gap = s.text[t.end-1]
		return c.want < fromRole
	case opener:
		if (c.has(diskRole) || c.has(fromRole)) && c.want == noRole && s.gloss() {
			return true
		}
		if c.bracket != 0 || c.bares > 1 {
			return false
		}
		c.numbering()
		c.bracket = s.text[t.start]
	case closer:
		numbered, opened := c.numbering(), c.bracket != 0
		c.bracket = 0
		return numbered || opened && c.bares == 0 && (c.has(diskRole) || c.has(fromRole) || c.has(stepRole))
	case newline:
		if c.gap == 0 {
			c.gap = '\n'
		}
		return c.bracket != 0 || c.has(diskRole) && s.keyFollows()
	default:
		return c.bracket == '{' && s.take(colon) && s.skipValue()
	}
	return true
}

// keyFollows reports the next line of a record, as YAML and PowerShell write one.
func (s *Scanner) keyFollows() bool {
	pos, t := s.advance()
	key := (t.kind == fromWord || t.kind == toWord) && s.take(colon)
	s.pos = pos
	return key
}

// gloss passes over the rest of "(smallest)" or "(source)".
func (s *Scanner) gloss() bool {
	pos, t := s.advance()
	if (t.kind == word && !s.isTwoPegs(t) || t.kind == fromWord || t.kind == toWord) && s.take(closer) {
		return true
	}
	s.pos = pos
	return false
}

// skipValue passes over the value of a JSON key that has no part in a move.
func (s *Scanner) skipValue() bool {
	for depth, quoted, limit := 0, false, s.pos+longestStretch; s.pos < limit; {
		r, size := s.at(s.pos)
		switch {
		case size == 0 || r == '{':
			return false
		case r == '"':
			quoted = !quoted
		case quoted && r == '\\' && s.match(s.pos+1, `"`) > 0:
			size++
		case quoted:
		case depth == 0 && (r == ',' || r == '}'):
			return true
		case r == '[':
			depth++
		case r == ']':
			depth--
		}
		s.pos += size
	}
	return false
}

// linkDisk tells "disk 3" and "the 3rd disk" from "1 disk" and "3 disks".
func (s *Scanner) linkDisk(c *clause, t token) bool {
	switch {
	case c.has(diskRole):
	case c.ordinal && c.lastIs(number):
		c.claim(diskRole)
	case t.kind == diskWord && (!c.lastIs(number) || c.gap != 0 || s.peek().kind == number):
		if c.lastIs(name) && c.bracket == 0 && isLetter(s.initial(t)) {
			c.bares-- // "a disk"
		} else if c.gap != 0 {
			c.numbering()
		}
		c.want = diskRole
	case c.lastIs(number) && c.bare[c.bares-1].value == 1:
		c.bares--
		s.unique = true
	default:
		return false
	}
	return true
}

// linkDash tells "A-C" from "1 - A to C" and from a minus sign.
func (s *Scanner) linkDash(c *clause, t token) bool {
	next := s.peek()
	tight := next.kind == number && next.start == t.end
	if c.gap == 0 && c.lastIs(next.kind) && !c.has(fromRole) && (next.kind == name || tight) {
		c.claim(fromRole)
		c.want = toRole
		return true
	}
	return !tight && c.want == noRole && (c.numbering() || c.bares == 0)
}
