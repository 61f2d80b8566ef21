package solve

import (
	"sync"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/search"
)

const (
	mostTabledPositions = 1 << 20
	mostCachedPositions = 1 << 24 // in all tables together
	mostGoals           = 1 << 12
	// Until a goal has been asked about this often, searching is cheaper than its table.
	searchesPerTable = 16
)

// tables keeps every position's distance for small goals that come up often.
// When it is full, it starts again.
type tables struct {
	mu        sync.Mutex
	goals     map[goal]*entry
	positions float64
}

type goal struct {
	rules    hanoi.Rules
	position string
}

type entry struct {
	asked int
	table func() *search.Table
}

// get returns the table for a puzzle's goal, or nil if it is not worth having.
func (t *tables) get(puzzle hanoi.Puzzle) *search.Table {
	positions := countPositions(puzzle)
	if positions > mostTabledPositions {
		return nil
	}
	if table := t.ask(goal{puzzle.Rules, string(puzzle.Goal)}, positions); table != nil {
		return table() // outside the lock, so that other goals need not wait
	}
	return nil
}

func (t *tables) ask(key goal, positions float64) func() *search.Table {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.goals == nil || len(t.goals) > mostGoals || t.positions > mostCachedPositions {
		t.goals, t.positions = map[goal]*entry{}, 0
	}
	e := t.goals[key]
	if e == nil {
		e = new(entry)
		t.goals[key] = e
	}
	if e.asked++; e.table == nil && e.asked > searchesPerTable {
		t.positions += positions
		e.table = sync.OnceValue(func() *search.Table { return search.NewTable(key.rules, hanoi.Position(key.position)) })
	}
	return e.table
}
