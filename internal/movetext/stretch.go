package movetext

import (
	"bytes"
	"encoding/binary"
	"math/bits"
)

// A stretch is text to look for, with holes that any digit fills.
type stretch struct {
	text  []byte
	holes []hole
}

// A hole is eight bytes of a stretch. Its mask is FF for those that are digits.
type hole struct {
	at   int
	mask uint64
	rest uint64 // the other bytes
}

// newStretch copies as much of a text as there are marks, with holes where they are true.
func newStretch(text []byte, idle []bool) stretch {
	s := stretch{text: append(make([]byte, 0, len(idle)+8), text[:len(idle)]...)}
	for i, isHole := range idle {
		if !isHole {
			continue
		}
		if len(s.holes) == 0 || i >= s.holes[len(s.holes)-1].at+8 {
			s.holes = append(s.holes, hole{at: i})
		}
		h := &s.holes[len(s.holes)-1]
		h.mask |= 0xff << (8 * (i - h.at))
		h.rest = binary.LittleEndian.Uint64(s.text[h.at:h.at+8]) &^ h.mask
	}
	return s
}

// mark is the reverse of [newStretch].
func (s *stretch) mark(idle []bool) {
	for _, h := range s.holes {
		for mask := h.mask & 0x0101010101010101; mask != 0; mask &= mask - 1 {
			idle[h.at+bits.TrailingZeros64(mask)/8] = true
		}
	}
}

// fitting returns how many bytes at the start of a text are known to fit the
// stretch. It copies the text's digits into some holes, so that the two can be
// compared as they are, and goes on while they agree.
func (s *stretch) fitting(text []byte) (n int) {
	size := min(len(s.text), len(text))
	for holes := s.holes; n < size; {
		some, end := holes[:min(len(holes), 32)], size
		if holes = holes[len(some):]; len(holes) > 0 {
			end = min(holes[0].at, size)
		}
		filled := fill(s.text[:end], text, some)
		if !bytes.Equal(s.text[n:filled], text[n:filled]) {
			return n + commonPrefix(s.text[n:filled], text[n:])
		}
		if n = filled; n < end {
			break
		}
	}
	return n
}

// fill returns how far it got: to the end, or to a hole for which the text has no digits.
func fill(own, text []byte, holes []hole) int {
	const zeros, sixes, tens = 0x3030303030303030, 0x0606060606060606, 0xf0f0f0f0f0f0f0f0
	for _, h := range holes {
		if h.at >= len(own) {
			break
		}
		got := binary.LittleEndian.Uint64(text[h.at : h.at+8 : h.at+8])
		if values := (got ^ zeros) & h.mask; (values|(values+sixes))&tens != 0 {
			return h.at
		}
		binary.LittleEndian.PutUint64(own[h.at:h.at+8:h.at+8], h.rest|got&h.mask)
	}
	return len(own)
}

func commonPrefix(short, long []byte) (n int) {
	for n+128 <= len(short) && bytes.Equal(short[n:n+128], long[n:n+128]) {
		n += 128
	}
	for ; n < len(short); n += 8 { // both have room for a last word
		if x := binary.LittleEndian.Uint64(short[n:n+8]) ^ binary.LittleEndian.Uint64(long[n:n+8]); x != 0 {
			return min(n+bits.TrailingZeros64(x)/8, len(short))
		}
	}
	return len(short)
}

// A front is the start of a stretch, laid out to be compared without a call or a
// branch. A byte fits if (x | (x + six)) & keep is zero, where x is its difference
// from want: the same byte where keep is FF, any digit where it is F0 and six is 6.
type front struct{ want, keep, six [frontSize / 8]uint64 }

const frontSize = 32

func newFront(text []byte, idle []bool) (f front) {
	for i, isHole := range idle[:min(len(idle), frontSize)] {
		keep := byte(0xff)
		if isHole {
			keep = 0xf0
		}
		f.want[i/8] |= uint64(text[i]&keep) << (i % 8 * 8)
		f.keep[i/8] |= uint64(keep) << (i % 8 * 8)
		f.six[i/8] |= uint64(6&^keep) << (i % 8 * 8)
	}
	return f
}

func (f *front) differs(text *[slack]byte, word int) uint64 {
	x := binary.LittleEndian.Uint64(text[8*word:]) ^ f.want[word]
	return (x | (x + f.six[word])) & f.keep[word]
}
