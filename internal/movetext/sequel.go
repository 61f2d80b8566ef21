package movetext

import (
	"sort"

	"github.com/hanoi/hanoi"
)

// A sequel is what once followed a move. Long lists are written by programs,
// and the same tower of small disks tends to follow the same large disk, so one
// comparison often reads a hundred moves.
type sequel struct {
	stretch
	id      int64
	moves   []hanoi.Move
	reaches []reach // from the sequel's start
}

const (
	shortestSequel = 24  // moves that are worth handing over as one
	longestSequel  = 255 // moves
	sequelBytes    = 32 << 10
	fullCredit     = 8
	// Recording is dear, so a new entry waits some turns, and one whose sequel has failed many.
	firstDebt  = 4
	sequelDebt = 1 << 14
)

// follow returns how many moves of an entry's sequel a text begins with.
func (m *memo) follow(e *entry, text []byte) int {
	if e.credit == 0 {
		m.record(e, text)
	}
	q := e.sequel
	if q == nil {
		return 0
	}
	n := len(q.moves)
	if fit := q.fitting(text); fit < len(q.text) {
		n = sort.Search(n, func(i int) bool { return q.reaches[i].seen > fit })
	}
	if n >= 3 {
		e.credit = fullCredit
	} else if e.credit--; e.credit == 0 {
		e.credit = -sequelDebt
	}
	return n
}

func (m *memo) record(e *entry, text []byte) {
	var q sequel
	var far reach
	var entries [longestSequel]*entry
	for i := 0; i < longestSequel && far.seen < sequelBytes && m.size < mostBytes; i++ {
		if entries[i] = *m.find(text[far.advance:]); entries[i] == nil { // it may soon be known
			e.sequel, e.credit = nil, -firstDebt-i
			return
		}
		next := entries[i].reach
		far = reach{far.advance + next.advance, max(far.seen, far.advance+next.seen), far.lines + next.lead, far.lines + next.lines}
		q.moves, q.reaches = append(q.moves, entries[i].move), append(q.reaches, far)
	}
	idle, start := make([]bool, far.seen), 0
	for _, next := range entries[:len(q.moves)] {
		clear(idle[start : start+next.seen]) // the move before only looked at these
		next.mark(idle[start:])
		start += next.advance
	}
	m.sequels++
	q.stretch, q.id = newStretch(text, idle), m.sequels
	e.sequel, e.credit, m.size = &q, fullCredit, m.size+far.seen+64*len(q.moves)
}
