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
	if it.Stack && run != nil && run.last.Form > movetext.Bracketed && !g.opened {
		it.Kind = movetext.Text // the position after a move in words
	}
	if it.Cut && run != nil && !g.prose && !g.elided {
		run.truncated = true
	}
	switch {
	case it.Kind == movetext.Move:
		f.hearMove(it)
	case (it.Kind == movetext.Open || it.Kind == movetext.Close) && (f.text[it.Start] == '{' || f.text[it.Start] == '}'): // LaTeX's, or an object's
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
	if said := &f.said; run != nil && !g.opened && !f.inside && restates(it, said) && (g.prose || it.Line <= said.Line+1) {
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

// restates reports the same move in another notation, or under its own numbered heading.
func restates(it, said *movetext.Item) bool {
	a, b := it.Move, said.Move
	same := a.Disk > 0 && a.Disk == b.Disk && a.To == b.To && (a.From == b.From || max(a.From, b.From) == movetext.Wherever)
	return same && (!it.Like(said) && it.Step <= said.Step || it.Step == 0 && said.Step > 0)
}
