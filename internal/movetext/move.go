package movetext

import "github.com/hanoi/hanoi"

// move reads a move in any notation. Failing that, it may leave the item Broken.
func (s *Scanner) move(it *Item) bool {
	c := &s.clauseRead
	*c = clause{}
	whole := s.clause(c)
	from, to := c.values[fromRole], c.values[toRole]
	if whole && from.kind == number && to.kind != number && to.value == 0 && s.endsAt(to.end) {
		whole, c.cut = false, true // "from Peg 1 to Pe"
	}
	if whole && s.place == inProse && !s.moved && !c.has(diskRole) && s.endsTitle() {
		return false
	}
	if it.Form = c.form; whole && s.plausible(c) && !s.strict && (s.layout == nil || c.form != Bare) {
		if c.hasLoneNumber() && s.loneRole() == diskRole {
			c.values[diskRole], c.values[stepRole] = c.values[stepRole], token{}
		}
		s.resolve(it)
		it.Stack = c.form == Bracketed && s.text[s.pos-1] == ']' && to.kind == number && to.value > 0 && from.value > to.value &&
			(!c.has(diskRole) || it.Move.Disk > from.value)
		return true
	}
	it.Cut = c.cut && (c.verb || c.bares > 0 || c.bracket != 0 || c.form != Bare)
	switch {
	case s.place == inProse:
	case whole && (s.strict || c.form == Bare), c.bracket == 0 && (c.bares >= 2 || c.form == Arrow && from.kind != word || c.form == Phrase && from.kind == to.kind && to.kind == name):
		it.Kind = Broken
	case c.bracket == 0 && c.values[diskRole].kind == number && (c.verb || c.has(fromRole)):
		it.Kind, it.Form = Broken, Sentence
	case !whole && c.form == Bracketed && to.kind == number, c.bracket != 0 && c.form == Bare && (c.spacing == ',' || c.bares == 1 && c.gap == ','):
		it.Kind, it.Form = Broken, Bracketed
	}
	return false
}

// endsTitle reports a colon that ends the line, as after "Steps for A -> C".
func (s *Scanner) endsTitle() bool {
	pos := s.pos
	s.take(closer)
	title := s.take(colon) && s.take(newline)
	s.pos = pos
	return title
}

func (c *clause) hasLoneNumber() bool {
	return c.has(stepRole) && !c.has(diskRole) && !c.counted
}

// loneRole looks ahead, once, to tell disks from steps: a disk soon comes back, as in 1, 2, 1.
func (s *Scanner) loneRole() role {
	if s.lone != noRole {
		return s.lone
	}
	s.lone, s.unique = stepRole, true
	ahead := *s
	before, last := -1, s.clauseRead.values[stepRole].value
	for range 8 {
		c := &ahead.clauseRead
		for range 8 {
			if !ahead.take(newline) && !ahead.take(separator) && !ahead.take(period) && !ahead.take(dash) {
				break
			}
		}
		if *c = (clause{}); !ahead.clause(c) || !c.hasLoneNumber() {
			break
		}
		number := c.values[stepRole].value
		if number == before && number != last {
			s.lone = diskRole
		}
		before, last = last, number
	}
	s.seen = ahead.seen
	return s.lone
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
