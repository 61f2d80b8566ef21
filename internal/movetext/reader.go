package movetext

import (
	"bytes"
	"errors"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
)

const (
	longestGap  = 1 << 20 // bytes of one line without a move
	lessonPrice = 16
	mostSavings = 4096 * lessonPrice
)

// These are variables so that tests can force them small.
var (
	firstBuffer, usualBuffer = 1 << 10, 1 << 18
	movesBeforeMemo          = 256
)

// A Reader reads the items of a stream in constant memory.
type Reader struct {
	scanner *Scanner
	source  io.Reader
	ended   bool
	gap     int

	batch     Batch
	memo      memo
	patience  int   // moves to read before one is learnt
	savings   int   // a move read earns one
	mark      int   // where the last move ended; -1 if more than layout has followed
	markLine  int64 // and on which line
	markPlace place
}

// Read begins reading UTF-8, or UTF-16 that has a byte-order mark.
func (d *Dialect) Read(source io.Reader) (*Reader, error) {
	r := &Reader{scanner: d.Scan(make([]byte, 0, firstBuffer+slack), 0, 1), source: source, patience: movesBeforeMemo, savings: mostSavings, mark: -1}
	s := r.scanner
	s.numbers = make([]token, 0, 32)
	err := r.fill()
	if bytes.HasPrefix(s.text, []byte("\xff\xfe")) || bytes.HasPrefix(s.text, []byte("\xfe\xff")) {
		source = io.MultiReader(bytes.NewReader(bytes.Clone(s.text)), source)
		r.source = transform.NewReader(source, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewDecoder())
		s.text, r.ended = s.text[:0], false
	}
	s.pos = max(0, s.match(0, "\ufeff"))
	return r, err
}

// Next reads the next item. The text that it returns lasts until the next call.
func (r *Reader) Next(it *Item) (text []byte, err error) {
	s := r.scanner
	for {
		pos, before := s.pos, s.state
		found := s.step(it)
		if s.seen > len(s.text) && !r.ended { // what it read may go on
			s.pos, s.state = pos, before
			if err := r.fill(); err != nil {
				return nil, err
			}
			continue
		}
		if r.gap += s.pos - pos; it.Kind == Move || s.line > before.line {
			r.gap = 0
		}
		text = s.text[it.Start:it.End]
		switch {
		case r.gap > longestGap || len(text) > longestGap:
			return nil, r.errLongLine()
		case it.Kind == Move:
			r.note(it)
		case it.Kind > Comment:
			r.mark = -1
			if it.Kind == Heading {
				r.memo.entries = nil
			}
			if bytes.IndexByte(text, 0) >= 0 {
				return nil, fault.Invalid("line %d has a zero byte, so this is not a text file; save the moves as UTF-8", it.Line)
			}
		}
		if found {
			return text, nil
		}
	}
}

// note learns a move, as far as learning has been paying for itself.
func (r *Reader) note(it *Item) {
	s := r.scanner
	if r.patience > 0 {
		r.patience--
	} else if r.savings++; r.savings >= lessonPrice && r.mark >= 0 && !s.unique && it.Quote == "" && s.place == r.markPlace {
		r.memo.learn(s, it, r.mark, r.markLine)
		r.savings -= lessonPrice
	}
	if s.place != r.markPlace {
		r.memo.entries, r.markPlace = nil, s.place
	}
	r.markHere()
}

func (r *Reader) markHere() {
	s := r.scanner
	r.mark, r.markLine, s.seen, s.unique, s.numbers = s.pos, s.line, s.pos, false, s.numbers[:0]
}

// A Batch is moves with only layout between them: its Moves, and then its Sequel.
type Batch struct {
	Moves  []hanoi.Move
	Sequel []hanoi.Move // may be nil, and must not be changed
	ID     int64        // the same ID always has the same Sequel

	lines   []int64
	reaches []reach
	line    int64 // on which the sequel begins
}

const batchSize = 2048

// Line returns the line of one of the moves.
func (b *Batch) Line(i int) int64 {
	if i < len(b.Moves) {
		return b.lines[i]
	}
	return b.line + b.reaches[i-len(b.Moves)].lead
}

// More reads on after a move. It is far quicker than Next, but may find no moves.
// The batch lasts until the next call.
func (r *Reader) More() *Batch {
	b := &r.batch
	if b.Moves, b.Sequel = b.Moves[:0], nil; r.memo.entries == nil {
		return b
	}
	if b.lines == nil {
		b.Moves, b.lines = make([]hanoi.Move, batchSize), make([]int64, batchSize)
	}
	if r.memo.recall(r.scanner, b); len(b.Moves) > 0 {
		r.savings = min(r.savings+len(b.Moves)+len(b.Sequel), mostSavings)
		r.markHere()
	}
	return b
}

// fill keeps the unread text and at least doubles it, so that rereading stays linear.
func (r *Reader) fill() error {
	s := r.scanner
	unread, buffer := s.text[s.pos:], s.text[:cap(s.text)-slack]
	if len(unread) > longestGap {
		return r.errLongLine()
	}
	if len(s.text) == len(buffer) && len(buffer) < usualBuffer || 2*len(unread) > len(buffer) {
		buffer = make([]byte, 4*len(buffer), 4*len(buffer)+slack)
	}
	kept := copy(buffer, unread)
	size, err := kept, error(nil)
	for n := 0; err == nil && size < max(2*kept, len("\ufeff")); size += n {
		n, err = r.source.Read(buffer[size:])
	}
	s.text, s.pos, s.seen, r.mark = buffer[:size], 0, 0, -1
	if r.ended = errors.Is(err, io.EOF); r.ended {
		return nil
	}
	return err
}

func (r *Reader) errLongLine() error {
	return fault.Limit("line %d runs on without a move: the limit is 1 MiB between two moves", r.scanner.line)
}
