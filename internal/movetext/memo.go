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
	windows [3]window
	entries *[1 << slotBits]*entry
	longest int // stretch
	size    int // of all entries, in bytes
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

func (m *memo) slot(all []byte) **entry {
	text := (*[slack]byte)(all[:slack])
	disk := binary.LittleEndian.Uint64(text[m.windows[0].start:][:8]) & m.windows[0].keep
	from := binary.LittleEndian.Uint64(text[m.windows[1].start:][:8]) & m.windows[1].keep
	to := binary.LittleEndian.Uint64(text[m.windows[2].start:][:8]) & m.windows[2].keep
	return &m.entries[(disk+bits.RotateLeft64(from, 21)+bits.RotateLeft64(to, 42))*0x9e3779b97f4a7c15>>(64-slotBits)]
}

// find returns the entry that a text begins with, or nil.
func (m *memo) find(text []byte) *entry {
	if len(text) < m.longest {
		return nil
	}
	e := *m.slot(text)
	for e != nil && !e.begins(text) {
		e = e.next
	}
	return e
}

// recall reads the moves that it knows, and stops short of the end of the text.
func (m *memo) recall(s *Scanner, moves []hanoi.Move, lines []int64) (n int) {
	pos, line, advance := s.pos, s.line, 0
	for m.entries != nil && n < len(moves) {
		e := m.find(s.text[pos:])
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
		taken, far := m.follow(e, s.text[pos:], moves[n:])
		if taken == 0 {
			continue
		}
		reaches, numbered := e.sequel.reaches[:taken], lines[n:n+taken]
		for i := range reaches {
			numbered[i] = line + reaches[i].lead
		}
		n, pos, line = n+taken, pos+far.advance, line+far.lines
	}
	s.pos, s.line, s.steps = pos, line, s.steps+int64(n)
	return n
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
	m.aim(values, start, idle[:s.pos-start])
	head, chained := m.slot(s.text[start:]), 0
	for ; *head != nil; head = &(*head).next {
		if (*head).seen == size && (*head).begins(s.text[start:]) {
			return
		}
		if chained++; chained == longestChain { // the old ones may never come again
			m.size = mostBytes
			return
		}
	}
	*head = &entry{stretch: newStretch(s.text[start:], idle), move: it.Move, reach: reach{s.pos - start, size, it.Line - line, s.line - line}}
	m.longest, m.size = max(m.longest, size), m.size+size+128
}

// aim widens the windows to take in these values. It starts afresh if the memo
// is full, or if a step number has grown into a window.
func (m *memo) aim(values []token, start int, idle []bool) {
	windows := m.windows
	if m.size >= mostBytes || slices.ContainsFunc(windows[:], func(w window) bool {
		return slices.Contains(idle[min(int(w.start), len(idle)):min(int(w.end), len(idle))], true)
	}) {
		windows = [3]window{}
	}
	for i, v := range values {
		if w := &windows[i]; v.end > v.start && v.start-start < math.MaxUint8-8 {
			if w.keep == 0 || v.start-start < int(w.start) {
				w.start = uint8(v.start - start)
			}
			w.end = uint8(min(max(int(w.end), v.end-start), int(w.start)+8))
			w.keep = 1<<(8*(w.end-w.start)) - 1
		}
	}
	if m.entries == nil || m.size >= mostBytes || windows != m.windows {
		*m = memo{windows: windows, entries: new([1 << slotBits]*entry)}
	}
}
