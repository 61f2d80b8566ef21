package stream

import (
	"iter"
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/classic"
	"github.com/hanoi/hanoi/internal/fault"
)

// A Method makes a classic tower's moves one by one, by one rule of package
// classic alone. The bytes are the same as without it, only slower.
type Method string

// The methods.
const (
	Ruler   Method = "ruler"
	Counter Method = "counter"
)

// moves returns nil for the zero Method.
func (m Method) moves(puzzle hanoi.Puzzle, after *big.Int) (iter.Seq[hanoi.Move], error) {
	switch {
	case m == "":
		return nil, nil
	case m != Ruler && m != Counter:
		return nil, fault.Invalid("unknown method %s; choose ruler or counter", fault.Quote(string(m)))
	case puzzle.Rules != hanoi.Rules{} || !puzzle.Start.IsTower() || !puzzle.Goal.IsTower():
		return nil, fault.Invalid("the %s method moves only a tower on three pegs under the classic rules; leave it out", m)
	case puzzle.Start.Equal(puzzle.Goal):
		return nil, nil
	}
	tower, err := classic.New(puzzle.Disks(), puzzle.Start[0], puzzle.Goal[0])
	if err != nil {
		return nil, err
	}
	if m == Ruler {
		return tower.RulerAfter(after)
	}
	return tower.CounterAfter(after)
}

func (l *list) writeByRule(t *Text, out *sink) {
	var step odometer
	if l.steps > 0 {
		step = t.from.Append(nil, 10)
	}
	unwanted := l.unwanted
	t.writeEach(out, l.byRule, func(text []byte, move hanoi.Move) []byte {
		step = step.next('9')
		text, unwanted = l.append(text, move, step)[unwanted:], 0
		return text
	})
}
