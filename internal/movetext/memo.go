package movetext

import (
	"encoding/binary"
	"slices"

	"github.com/hanoi/hanoi"
)

// A memo lets one forgiving scanner serve every notation at full speed.
//
// The scanner is in the same state after every move, so the next move is a
// function of the bytes that it goes on to look at; and of a step number, only
// the length matters. A long list holds few such stretches. They fall into a
// handful of shapes, and the shape that fitted last says where the disk and the
// pegs stand. Those pick an entry, whose every byte is then compared.
type memo struct {
	shapes  []*shape // the most recently useful first
	entries *[slots]entry
	used    int
}

const (
	slotBits       = 14
	slots          = 1 << slotBits
	mostShapes     = 32
	longestStretch = 1024
)

// A block is 32 bytes of a stretch.
type block [4]uint64

type shape struct {
	outline
	masks []mask
}

type outline struct {
	advance     int
	lead, lines int64 // line ends before the move, and in all
	at          [3]int
	keep        [3]uint64 // of the word at each value
}

// A byte fits if (x | (x + six)) & keep is zero, where x is its difference from
// the entry's. That is equality where keep is FF, and any digit where it is F0.
type mask struct{ keep, six block }

type entry struct {
	shape *shape
	text  []block // with 0 for the digits that do not matter
	move  hanoi.Move
}

func (o *outline) slot(text []byte) uint64 {
	le := binary.LittleEndian
	return (le.Uint64(text[o.at[0]:])&o.keep[0]*0x9e3779b97f4a7c15 +
		le.Uint64(text[o.at[1]:])&o.keep[1]*0xc2b2ae3d27d4eb4f +
		le.Uint64(text[o.at[2]:])&o.keep[2]*0xd6e8feb86659fd93 + uint64(o.advance)<<52) >> (64 - slotBits)
}

// recall reads the moves that it knows, and stops short of the end of the text.
func (m *memo) recall(s *Scanner, moves []hanoi.Move, lines []int64) (n int) {
	for tried := 0; tried < len(m.shapes) && n < len(moves); tried++ {
		sh := m.shapes[tried]
		if found := m.recallShape(sh, s, moves[n:], lines[n:]); found > 0 {
			if tried > 0 && found > 1 {
				m.shapes[tried], m.shapes[tried/2] = m.shapes[tried/2], sh
			}
			n, tried = n+found, -1
		}
	}
	s.steps += int64(n)
	return n
}

func (m *memo) recallShape(sh *shape, s *Scanner, moves []hanoi.Move, lines []int64) int {
	le, text, n := binary.LittleEndian, s.text[s.pos:], 0
	for ; n < len(moves) && len(text) >= 32*len(sh.masks)+8; n++ {
		slot := sh.slot(text)
	probe:
		e := &m.entries[slot%slots]
		if e.shape != sh {
			if e.shape == nil {
				break
			}
			slot++
			goto probe
		}
		for i := range e.text {
			want, mask, got := &e.text[i], &sh.masks[i], (*[32]byte)(text[32*i:])
			a, b := le.Uint64(got[0:])^want[0], le.Uint64(got[8:])^want[1]
			c, d := le.Uint64(got[16:])^want[2], le.Uint64(got[24:])^want[3]
			if (a|(a+mask.six[0]))&mask.keep[0]|(b|(b+mask.six[1]))&mask.keep[1]|
				(c|(c+mask.six[2]))&mask.keep[2]|(d|(d+mask.six[3]))&mask.keep[3] != 0 {
				slot++
				goto probe
			}
		}
		moves[n], text = e.move, text[sh.advance:]
	}
	for i := range lines[:n] {
		lines[i] = s.line + sh.lead + int64(i)*sh.lines
	}
	s.pos, s.line = s.pos+n*sh.advance, s.line+int64(n)*sh.lines
	return n
}

// learn notes the move just read, whose stretch began at an offset and a line.
func (m *memo) learn(s *Scanner, it *Item, start int, line int64) {
	size := (s.seen - start + 31) &^ 31
	if size > longestStretch || start+size+8 > len(s.text) {
		return
	}
	if m.entries == nil || m.used > slots/2 {
		*m = memo{entries: new([slots]entry)}
	}
	var text, keep, six [longestStretch]byte
	for i := range copy(text[:], s.text[start:s.seen]) {
		keep[i] = 0xff
	}
	values := s.clauseRead.values[diskRole:]
	for _, t := range s.numbers {
		if !slices.ContainsFunc(values, func(v token) bool { return v.start < t.end && t.start < v.end }) {
			for i := t.start - start; i < t.end-start; i++ {
				text[i], keep[i], six[i] = '0', 0xf0, 6
			}
		}
	}
	sh := &shape{outline: outline{advance: s.pos - start, lead: it.Line - line, lines: s.line - line}}
	for i, v := range values {
		if width := min(v.end-v.start, 8); width > 0 {
			sh.at[i], sh.keep[i] = v.end-width-start, 1<<(8*width)-1
		}
	}
	e := entry{move: it.Move}
	for i := 0; i < size; i += 32 {
		e.text, sh.masks = append(e.text, blockOf(text[i:])), append(sh.masks, mask{blockOf(keep[i:]), blockOf(six[i:])})
	}
	e.shape = m.share(sh)
	slot := sh.slot(s.text[start:])
	for probes := 0; m.entries[slot%slots].shape != nil; probes++ {
		if slot++; probes == 16 {
			return // lines that differ only elsewhere, as in a comment, must not pile up
		}
	}
	m.entries[slot%slots] = e
	m.used++
}

// share returns the known shape that equals a new one, or else adds that.
func (m *memo) share(sh *shape) *shape {
	for _, known := range m.shapes {
		if known.outline == sh.outline && slices.Equal(known.masks, sh.masks) {
			return known
		}
	}
	m.shapes = slices.Insert(m.shapes[:min(len(m.shapes), mostShapes-1)], 0, sh)
	return sh
}

func blockOf(text []byte) (b block) {
	for i := range b {
		b[i] = binary.LittleEndian.Uint64(text[8*i:])
	}
	return b
}
