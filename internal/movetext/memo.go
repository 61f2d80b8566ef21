package movetext

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"

	"github.com/hanoi/hanoi"
)

// A memo lets one forgiving scanner serve every notation at full speed.
//
// The scanner is in the same state after every move, so the next move is a
// function of the stretch of bytes that it goes on to look at; and of a step
// number, only the length matters. A long list holds few such stretches. The
// bytes where the disk and the pegs usually stand pick an entry, and then every
// byte of the stretch is compared with it.
type memo struct {
	windows    [3]window
	stepDigits int
	shortest   int // stretch; a window past its end would see the next step number
	entries    *[1 << slotBits]*entry
	sequels    int64 // ever recorded
	size       int   // of all entries, in bytes
}

const (
	slotBits       = 14
	mostBytes      = 8 << 20
	longestChain   = 16
	longestStretch = 1024
	// slack is the room that a text must have after its end, so that loads need no bounds checks.
	slack = math.MaxUint8 + 8
)

// A window is where one of the values has been seen to stand.
type window struct {
	start, end uint8
	keep       uint64
}

type entry struct {
	front front
	stretch
	move hanoi.Move
	reach
	next *entry

	sequel *sequel
	credit int // the sequel is tried while this is positive, and recorded anew at zero
}

// A reach says how far a move goes from the start of its stretch.
type reach struct {
	advance, seen int
	lead, lines   int64 // line ends before the move, and in all
}

func (w *window) in(text *[slack]byte) uint64 {
	return binary.LittleEndian.Uint64(text[w.start:][:8]) & w.keep
}

// find returns the link to the entry that a text begins with, or else to the end of its chain.
func (m *memo) find(text []byte) **entry {
	head := (*[slack]byte)(text[:slack])
	key := m.windows[0].in(head) + bits.RotateLeft64(m.windows[1].in(head), 21) + bits.RotateLeft64(m.windows[2].in(head), 42)
	link := &m.entries[key*0x9e3779b97f4a7c15>>(64-slotBits)]
	for e, chained := *link, 1; e != nil; e, chained = *link, chained+1 {
		if e.seen <= len(text) && e.front.differs(head, 0)|e.front.differs(head, 1)|e.front.differs(head, 2)|e.front.differs(head, 3) == 0 &&
			(e.seen <= frontSize || e.fitting(text) == e.seen) {
			break
		}
		if link = &e.next; chained == longestChain { // the old ones may never come again
			m.size = mostBytes
		}
	}
	return link
}

// recall reads the moves that it knows, up to the end of a long sequel.
func (m *memo) recall(s *Scanner, b *Batch) {
	moves, lines := b.Moves[:batchSize], b.lines[:batchSize]
	n, pos, line, advance := 0, s.pos, s.line, 0
	for n < batchSize-shortestSequel && b.Sequel == nil {
		e := *m.find(s.text[pos:])
		if e == nil {
			break
		}
		moves[n], lines[n] = e.move, line+e.lead
		// The processor guesses this branch, and so starts on the next move before this one is found.
		if e.advance != advance {
			advance, s.pos = e.advance, pos
		}
		if n, pos, line = n+1, pos+advance, line+e.lines; e.credit < 0 {
			e.credit++
			continue
		}
		taken, q := m.follow(e, s.text[pos:]), e.sequel
		if taken == 0 {
			continue
		}
		if taken >= shortestSequel {
			b.Sequel, b.ID, b.reaches, b.line = q.moves[:taken], q.id*longestSequel+int64(taken), q.reaches, line
		} else {
			for i, move := range q.moves[:taken] {
				moves[n], lines[n], n = move, line+q.reaches[i].lead, n+1
			}
		}
		pos, line = pos+q.reaches[taken-1].advance, line+q.reaches[taken-1].lines
	}
	b.Moves, s.pos, s.line, s.steps = moves[:n], pos, line, s.steps+int64(n+len(b.Sequel))
}

// learn notes the move just read, whose stretch began at an offset and a line.
func (m *memo) learn(s *Scanner, it *Item, start int, line int64) {
	size := s.seen - start
	if size > longestStretch || s.seen > len(s.text) {
		return
	}
	idle, values := make([]bool, size), s.clauseRead.values[diskRole:]
	for _, t := range s.numbers {
		if !slices.ContainsFunc(values, func(v token) bool { return v.start < t.end && t.start < v.end }) {
			for i := t.start; i < t.end; i++ {
				idle[i-start] = true
			}
		}
	}
	step := s.clauseRead.values[stepRole]
	m.aim(values, start, s.pos-start, step.end-step.start)
	link := m.find(s.text[start:])
	if *link != nil {
		return
	}
	*link = &entry{front: newFront(s.text[start:], idle), stretch: newStretch(s.text[start:], idle), move: it.Move, credit: -firstDebt, reach: reach{s.pos - start, size, it.Line - line, s.line - line}}
	m.size += size + 256
}

// aim widens the windows to take in these values. It starts afresh if the memo
// is full, or if the step number has grown or begun again and so moved them along.
// One digit fewer is neither: it is how "9: A to C" follows "10: A to B".
func (m *memo) aim(values []token, start, advance, stepDigits int) {
	if m.size >= mostBytes || stepDigits > m.stepDigits || stepDigits < m.stepDigits-1 {
		m.windows, m.entries, m.stepDigits, m.shortest = [3]window{}, nil, stepDigits, longestStretch
	}
	m.shortest = min(m.shortest, advance)
	windows := m.windows
	for i, v := range values {
		if w := &windows[i]; v.end > v.start && v.start-start < math.MaxUint8-8 {
			if w.keep == 0 || v.start-start < int(w.start) {
				w.start = uint8(v.start - start)
			}
			w.end = uint8(min(max(int(w.end), v.end-start), int(w.start)+8))
			if stepDigits > 0 {
				w.end = uint8(max(min(int(w.end), m.shortest), int(w.start)+1))
			}
			w.keep = 1<<(8*(w.end-w.start)) - 1
		}
	}
	if m.entries == nil || windows != m.windows {
		m.windows, m.entries, m.size = windows, new([1 << slotBits]*entry), 0
	}
}
