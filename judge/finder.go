package judge

import (
	"cmp"

	"github.com/hanoi/hanoi/internal/movetext"
)

// A finder finds the answers in free text, in one pass and three steps:
//
//  1. Moves with only layout between them make a run.
//  2. A run goes on with the list before it, or else begins a new one.
//  3. A list is an answer, unless it is an excerpt or a remark.
type finder struct {
	course *course
	text   []byte
	pick   Pick

	section section
	gap     gap           // since the last move
	inside  bool          // the run's bracket is still open
	said    movetext.Item // the last move outside prose
	run     *list
	list    *list
	fresh   *trial // at the start
	ahead   *trial // after the list's legal moves

	answer  *list // the latest
	chosen  *list
	several bool
}

func newFinder(course *course, text []byte, pick Pick) *finder {
	return &finder{course: course, text: text, pick: pick, fresh: newTrial(course.puzzle), ahead: newTrial(course.puzzle)}
}

func (f *finder) search(dialect *movetext.Dialect, sections []section) error {
	line, counted := int64(1), 0
	var it movetext.Item
	for i, s := range sections {
		line, counted = line+movetext.CountLines(f.text[counted:s.start]), s.start
		f.section, f.gap, f.inside = s, gap{start: s.start}, false
		earlier := f.answer
		scanner := dialect.Scan(f.text[:s.end], s.start, line)
		for scanner.Next(&it); it.Kind != movetext.End; scanner.Next(&it) {
			if err := f.course.ctx.Err(); err != nil {
				return err
			}
			f.hear(&it)
		}
		if f.run != nil && (f.inside || s.unclosed) && !f.gap.prose && !f.gap.elided {
			f.run.truncated = true
		}
		f.endRun()
		f.endList()
		// The block that counts is not passed over for being empty.
		if empty := s.block && !s.unclosed && f.answer == earlier; empty && f.pick == First && i == 0 {
			return nil
		} else if empty && f.pick != First && f.pick != Best {
			f.chosen = nil
		}
	}
	return nil
}

func (f *finder) hear(it *movetext.Item) {
	g, run := &f.gap, f.run
	if it.Kind == movetext.Move && run != nil && !g.prose && !g.opened && !g.closed && !g.comment &&
		it.Form <= movetext.Bracketed && it.Form == run.first.Form && !it.Like(&run.first) {
		it.Kind, it.Cut = movetext.Broken, it.Form == movetext.Bare && it.End == f.section.end // a pair among triples
	}
	if it.Cut && run != nil && !g.prose && !g.elided {
		run.truncated = true
	}
	switch {
	case it.Kind == movetext.Move:
		f.hearMove(it)
	case it.Kind == movetext.Open:
		g.opened, g.opening, g.justAfter = true, it.Start, false
	case it.Kind == movetext.Close:
		if f.inside && !g.opened && !g.prose && !g.elided {
			run.end = it.End
		}
		g.closed = g.closed || f.inside && !g.opened
		f.inside, g.opened = f.inside && g.opened, false
	case it.Kind == movetext.Ellipsis || it.Elides && (it.Kind == movetext.Comment || f.inside):
		if run != nil && (!g.prose || f.inside) {
			run.abbreviated = true
		}
		g.elided, g.justAfter = true, true
	case it.Kind == movetext.Comment:
		g.comment = g.comment || run != nil && it.Line > run.last.Line && !f.inside
	default:
		if run != nil && it.Kind == movetext.Total && !g.prose {
			run.totals.add(it.Quote)
		}
		failed := run != nil && it.Kind == movetext.Broken && (it.Form >= movetext.Arrow || it.Form == run.first.Form)
		if g.broken == nil && !g.prose && (failed || f.inside) {
			if g.broken = strayAt(it.Line, f.text[it.Start:]); failed && !it.Cut && !g.closed {
				run.failed = g.broken
			}
		}
		if fence := f.text[it.Start] == '`'; fence {
			f.inside = false
		} else if g.total = ""; it.Kind == movetext.Total {
			g.total = it.Quote
		}
		g.trailsOff = g.trailsOff || it.Elides
		g.prose, g.opened, g.justAfter = true, false, g.justAfter && f.inside
	}
}

func (f *finder) hearMove(it *movetext.Item) {
	g, run := f.gap, f.run
	if said := &f.said; run != nil && !g.opened && !f.inside && !it.Like(said) && it.Move.Disk == said.Move.Disk && it.Move.To == said.Move.To &&
		it.Move.Disk > 0 && it.Step <= said.Step && (g.prose || it.Line <= said.Line+1) {
		f.gap, *said = gap{start: it.End, prose: true}, movetext.Item{} // the same move, said in another way
		return
	}
	if !it.Inline {
		f.said = *it
	}
	if f.inside && g.broken != nil && !g.opened && !g.elided && (!it.Inline || it.Line == g.broken.line) {
		run.fault = cmp.Or(run.fault, g.broken)
	} else if run == nil || g.prose || g.comment || g.elided || g.opened || it.Step == 1 && run.last.Step > 1 ||
		g.closed && (it.Step > 0 || !it.Like(&run.last)) {
		f.endRun()
		f.inside = g.opened || f.inside && !it.Inline
		run = &list{first: *it, start: it.Start, before: g, bracketed: g.opened}
		if f.run = run; g.opened {
			run.start = g.opening
		}
		if g.total != "" {
			run.totals.add(g.total)
		}
	}
	if run.fault == nil {
		run.entries = append(run.entries, entry{int32(it.Move.Disk), int32(it.Line), it.Move.From, it.Move.To})
	}
	run.last, run.end, run.stranger = *it, it.End, cmp.Or(run.stranger, it.Quote)
	f.gap = gap{start: it.End}
}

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
