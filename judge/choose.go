package judge

import (
	"math/big"
)

// endList weighs a finished list.
func (f *finder) endList() {
	l, earlier := f.list, f.answer
	if earlier != nil && f.section.block && earlier.start < f.section.start {
		if l != nil && f.section.unclosed && sameMoves(l.entries, earlier.entries[:min(len(l.entries), len(earlier.entries))]) {
			l = nil // the same again, cut short
		}
		earlier = nil // each block stands alone
	}
	f.ahead.rewind(0)
	if f.list = nil; l == nil || !f.isAnswer(l, earlier) {
		return
	}
	if l.solves && l.failed != nil {
		l.solves, l.fault = false, l.failed
	}
	f.several = f.several || f.answer != nil && !sameMoves(f.answer.entries, l.entries)
	f.answer = l
	if f.chosen == nil || f.pick != First && (f.pick != Best || !f.chosen.beats(l)) {
		f.chosen = l
	}
}

// isAnswer tells an answer from the tail of a list, a line of a plan or a program, or a spot check.
func (f *finder) isAnswer(l, earlier *list) bool {
	g, single := l.before, len(l.entries) == 1
	switch {
	case g.justAfter:
		return false
	case l.solves:
		return earlier == nil || !l.scattered || !earlier.bracketed
	case l.first.Step > 1, single && g.cue == program, l.legal == 0 && (g.elided && !l.bracketed || g.cue == excerpt):
		return false
	case earlier != nil:
		return f.replaces(l, earlier)
	}
	return !single || l.legal == 1 || l.bracketed || f.section.block || !g.prose
}

// replaces reports whether a list that does not solve the puzzle takes the place of an earlier answer.
func (f *finder) replaces(l, earlier *list) bool {
	g, moves, before := l.before, len(l.entries), len(earlier.entries)
	partial := earlier.abbreviated || earlier.before.cue == excerpt
	switch {
	case l.scattered:
		return moves > before && !earlier.bracketed && !earlier.solves
	case l.legal == 0 && (moves == 1 || partial && moves <= before), g.elided && !l.bracketed && g.cue != afresh:
		return false
	case partial && l.bracketed && l.legal == moves && moves > 2:
		return true
	case g.cue.isPartial() && l.legal <= earlier.legal && f.course.allows(int64(moves), big.NewInt(1)):
		return false
	case moves >= before, moves > 1 && (g.cue == afresh || l.truncated), moves > 2 && l.bracketed && (l.abbreviated || !earlier.bracketed && !l.first.Inline):
		return true
	}
	repeats := sameMoves(l.entries, earlier.entries[:moves]) || sameMoves(l.entries, earlier.entries[before-moves:])
	return !repeats && (l.bracketed || moves > 1 && !l.first.Inline && l.first.Like(&earlier.first))
}

func (l *list) beats(other *list) bool {
	switch {
	case l.solves != other.solves:
		return l.solves
	case l.solves:
		return l.legal < other.legal
	}
	return l.legal > other.legal
}
