package judge

import "cmp"

// endRun adds a finished run to the list before it, or begins a list with it.
func (f *finder) endRun() {
	run, l := f.run, f.list
	if f.run = nil; run == nil {
		return
	}
	run.legal = f.fresh.play(run.entries)
	run.solves = run.fault == nil && run.legal == len(run.entries) && f.fresh.misplaced == 0
	f.fresh.rewind(0)
	remark := run.first.Inline && !run.bracketed && len(run.entries) == 1 && (!run.solves || l != nil)
	run.before.cue = cueOf(f.text[run.before.start:run.start])
	onward := 0 // legal moves, if the run goes on from the list
	if l != nil && l.legal == len(l.entries) {
		onward = f.ahead.play(run.entries)
	}
	joins := l != nil && f.continues(l, run, onward)
	if joins && run.before.trailsOff && !remark && run.first.Step != l.last.Step+1 {
		joins, l.abbreviated, run.before.elided = false, true, true
	}
	switch {
	case remark && (!joins || onward == 0 && !f.section.block):
		if f.ahead.rewind(len(f.ahead.played) - onward); joins && l.doubt == nil {
			l.doubt = strayAt(run.first.Line, f.text[run.start:])
		}
	case joins:
		l.add(run, onward, f.ahead.misplaced == 0)
	default:
		f.endList()
		f.list = run
		f.ahead.play(run.entries)
	}
}

// continues reports whether a run is more of the list before it. Where the text
// does not tell, the game does: the run goes where more of it is legal.
func (f *finder) continues(l, run *list, onward int) bool {
	g, single := run.before, len(run.entries) == 1
	switch {
	case l.abbreviated || g.elided || l.bracketed || run.bracketed || !run.first.Like(&l.first):
		return false
	case run.first.Step > 1 && run.first.Step == l.last.Step+1:
		return true
	case run.first.Line == l.last.Line+1 && !run.first.Inline && run.first.Step != 1: // only a remark ends the line before
		return true
	case g.cue == afresh || run.solves && !single:
		return false
	case !g.prose || f.section.block || g.broken != nil:
		return single || onward >= run.legal || g.broken != nil
	case g.cue.isPartial() && onward < len(run.entries) || l.solves:
		return false
	}
	return onward >= run.legal || l.legal < len(l.entries) && run.legal < min(len(run.entries), 3) || single && run.first.Step != 1
}

func (l *list) add(run *list, onward int, atGoal bool) {
	l.fault = cmp.Or(l.fault, l.doubt, run.before.broken)
	if l.fault == nil {
		l.entries, l.legal, l.stranger = append(l.entries, run.entries...), l.legal+onward, cmp.Or(l.stranger, run.stranger)
	}
	l.solves = l.fault == nil && l.legal == len(l.entries) && atGoal
	l.last, l.end, l.scattered = run.last, run.end, l.scattered || run.before.prose && run.before.broken == nil
	l.abbreviated, l.truncated, l.totals, l.failed = run.abbreviated, run.truncated, run.totals, run.failed
}
