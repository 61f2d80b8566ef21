package stream

import (
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi/internal/fault"
)

// CheckRoom returns a [hanoi.ErrLimit], which gives the size, if the text cannot
// fit in that many bytes. For a list of moves the test is exact; a trace is
// judged by its shortest possible rows.
func (t *Text) CheckRoom(free uint64) error {
	fewest, most := t.body.bounds(t)
	room, ends := new(big.Int).SetUint64(free), big.NewInt(int64(len(t.head)+len(t.tail)))
	if size := t.times(most); size.Add(size, ends).Cmp(room) <= 0 {
		return nil
	}
	size, qualifier := t.times(fewest), "at least "
	if l, ok := t.body.(*list); ok && t.times(1).IsUint64() {
		size, qualifier = l.size(t), ""
	}
	if size.Add(size, ends).Cmp(room) <= 0 {
		return nil
	}
	return fault.Limit("the output would be %s%s, and only %s is free; write a part of it with --limit or --shard, or pipe it",
		qualifier, inUnits(size), inUnits(room))
}

func (l *list) size(t *Text) *big.Int {
	size, term := new(big.Int), new(big.Int)
	var line []byte
	for move, times := range t.plan.Tally(t.from, t.to) {
		line = l.append(line[:0], move, nil)
		size.Add(size, term.Mul(times, term.SetInt64(int64(len(line)))))
	}
	for from := t.from; l.steps > 0 && from.Cmp(t.to) < 0; {
		digits := len(new(big.Int).Add(from, big.NewInt(1)).String())
		to := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits)), nil)
		if to.Sub(to, big.NewInt(1)).Cmp(t.to) > 0 {
			to = t.to
		}
		size.Add(size, term.Mul(term.Sub(to, from), big.NewInt(int64(l.steps*digits))))
		from = to
	}
	if size.Sign() > 0 {
		size.Sub(size, big.NewInt(int64(l.unwanted)))
	}
	return size
}

func inUnits(bytes *big.Int) string {
	amount, _ := bytes.Float64()
	for _, unit := range []string{"bytes", "kB", "MB", "GB", "TB", "PB", "EB", "ZB", "YB"} {
		if amount < 999.5 {
			return fmt.Sprintf("%.3g %s", amount, unit)
		}
		amount /= 1000
	}
	digits, _ := digitBounds(bytes)
	return fmt.Sprintf("10^%d bytes", digits-1)
}
