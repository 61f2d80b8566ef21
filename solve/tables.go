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
	// A table costs about as much as so many searches, or one pricing for so many of its positions.
	searchesPerTable    = 16
	positionsPerPricing = 256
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
func (t *tables) get(puzzle hanoi.Puzzle, m method) *search.Table {
	if m != bySearch && m != byPricing {
		return nil
	}
	positions, patience := countPositions(puzzle), searchesPerTable
	if positions > mostTabledPositions {
		return nil
	}
	if m == byPricing {
		patience += int(positions) / positionsPerPricing
	}
	if table := t.ask(goal{puzzle.Rules, string(puzzle.Goal)}, positions, patience); table != nil {
		return table() // outside the lock, so that other goals need not wait
	}
	return nil
}

func (t *tables) ask(key goal, positions float64, patience int) func() *search.Table {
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
	if e.asked++; e.table == nil && e.asked > patience {
		t.positions += positions
		e.table = sync.OnceValue(func() *search.Table { return search.NewTable(key.rules, hanoi.Position(key.position)) })
	}
	return e.table
}
