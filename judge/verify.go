package judge

import (
	"context"
	"io"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/movetext"
	"github.com/hanoi/hanoi/notation"
)

// Verify judges a written list of moves of any length, in constant memory. It
// stops reading at the first fault. Text that is no move may stand before the
// first move and after the last, but not between two.
func (j Judge) Verify(ctx context.Context, list io.Reader) (Verdict, error) {
	dialect, r, err := j.prepare(ctx)
	if err != nil {
		return Verdict{}, err
	}
	reader, err := dialect.Read(list)
	if err != nil {
		return Verdict{}, err
	}
	v := verifier{replay: r, labels: j.Labels}
	var it movetext.Item
	for !r.over() && !v.spoilt {
		text, err := reader.Next(&it)
		if err == nil {
			err = ctx.Err()
		}
		if err != nil {
			return Verdict{}, err
		}
		if it.Kind == movetext.End {
			break
		}
		if v.hear(&it, text); it.Kind == movetext.Move && v.moved && !v.spoilt {
			v.hurry(reader)
		}
	}
	return v.conclude()
}

// A verifier decides what may stand where in a list.
type verifier struct {
	*replay
	labels notation.Labels

	first   movetext.Item // move
	moved   bool
	doubted bool // the first move stands in prose and is not yet played, as it may be a title

	stray  *stray // the first since the last move
	spoilt bool   // a move followed it
	broken *stray // a failed attempt at a move, after the last

	totals                         totals
	skipped, abbreviated, cutShort bool

	moves []hanoi.Move
	lines []int64
}

func (v *verifier) hear(it *movetext.Item, text []byte) {
	switch it.Kind {
	case movetext.Move:
		v.hearMove(it, text)
		return
	case movetext.Open, movetext.Close, movetext.Comment:
		v.cutShort = v.cutShort || it.Cut
		return
	case movetext.Total:
		v.totals.add(it.Quote)
	case movetext.Heading:
	default:
		v.skipped, v.cutShort = true, v.cutShort || it.Cut
		v.abbreviated = v.abbreviated || it.Kind == movetext.Ellipsis && v.moved
		v.doubted = v.doubted && v.first.Form >= movetext.Arrow
	}
	if !v.moved && !v.doubted {
		v.stray = nil
		return
	}
	if v.stray == nil {
		v.stray = strayAt(it.Line, text)
	}
	if it.Kind == movetext.Broken && v.broken == nil && (it.Form >= movetext.Arrow || it.Form == v.first.Form) {
		v.broken = strayAt(it.Line, text)
	}
}

func (v *verifier) hearMove(it *movetext.Item, text []byte) {
	switch {
	case it.Inline && it.Form < movetext.Arrow && (v.moved || v.doubted) && !it.Like(&v.first):
		v.hear(&movetext.Item{Kind: movetext.Text, Line: it.Line}, text) // such as "C: [3, 2, 1]"
		return
	case v.doubted && it.Like(&v.first):
		v.playItem(&v.first)
	case !v.moved:
		v.first, v.doubted, v.stray, v.broken = *it, it.Inline, nil, nil
		if v.doubted {
			return
		}
	}
	if v.spoilt = v.stray != nil; !v.spoilt {
		v.playItem(it)
	}
}

func (v *verifier) playItem(it *movetext.Item) {
	if !v.moved {
		v.moved, v.doubted, v.labels = true, false, it.Labels
	}
	if v.cutShort = false; !v.over() && v.play([]hanoi.Move{it.Move}) == 0 {
		v.line, v.stranger, v.labels = it.Line, it.Quote, it.Labels
	}
}

// hurry plays the moves that the reader has seen before.
func (v *verifier) hurry(reader *movetext.Reader) {
	if v.moves == nil && v.legal >= int64(movesBeforeHurry) {
		v.moves, v.lines = make([]hanoi.Move, batch), make([]int64, batch)
	}
	for n := len(v.moves); n == batch && !v.over(); {
		if n = reader.More(v.moves, v.lines); n == 0 {
			return
		}
		if played := v.play(v.moves[:n]); played < n {
			v.line = v.lines[played]
		}
	}
}

const movesBeforeHurry = 256

func (v *verifier) conclude() (Verdict, error) {
	if v.doubted && (v.first.Form >= movetext.Arrow || v.first.Quote == "") {
		v.playItem(&v.first)
	}
	verdict, err := v.verdict(v.labels)
	if err != nil {
		return Verdict{}, err
	}
	if v.spoilt {
		verdict.spoil(Malformed, v.stray)
	} else if verdict.Solved() || !v.cutShort {
		verdict.spoil(Malformed, v.broken)
	}
	verdict.flag(WrongCount, verdict.Fault == nil && v.totals.contradict(verdict.Legal))
	verdict.flag(Abbreviated, v.abbreviated && !verdict.Solved())
	verdict.flag(Truncated, v.cutShort && v.moved && !verdict.Solved())
	verdict.flag(SkippedText, v.skipped && !v.spoilt)
	return verdict, nil
}

// totals are what a text says about its number of moves.
type totals struct {
	digits   string
	disagree bool
}

func (t *totals) add(digits string) {
	digits = "0" + strings.TrimLeft(digits, "0")
	t.digits, t.disagree = digits, t.disagree || t.digits != "" && t.digits != digits
}

func (t *totals) contradict(moves int64) bool {
	stated, err := strconv.ParseInt(t.digits, 10, 64)
	return t.digits != "" && (t.disagree || err != nil || stated != moves)
}
