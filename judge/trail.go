package judge

import (
	"slices"
	"sort"

	"github.com/hanoi/hanoi"
)

// A trail finds the first wasted move without a distance for every move. "No
// move so far was wasted" only ever turns from true to false, so it keeps the
// moves since the last position where that held, checks now and then, and
// bisects them once it fails.
type trail struct {
	course *course
	base   hanoi.Position // on course
	before int64          // moves that led to it
	arcs   []hanoi.Arc    // moves since

	firstWasted int64
	lost        bool // the search limit hides it
}

// A check costs about as much for each disk as a move does, and far more under
// restricted rules. These are variables so that tests can force them small.
var movesPerDisk, mostTrailed = 4096, 1 << 22

// extend adds moves that the board has just played.
func (t *trail) extend(moves []hanoi.Move, board *hanoi.Board) error {
	if t.firstWasted > 0 || t.lost {
		return nil
	}
	t.arcs = slices.Grow(t.arcs, len(moves))[:len(t.arcs)+len(moves)]
	added := t.arcs[len(t.arcs)-len(moves):]
	for i, move := range moves {
		added[i] = hanoi.Arc{From: move.From, To: move.To}
	}
	if len(t.arcs) < min(len(t.base), mostTrailed/movesPerDisk)*movesPerDisk {
		return nil
	}
	position, played := board.Position(), t.before+int64(len(t.arcs))
	var here fix
	if shortest := t.course.shortest; !shortest.IsInt64() || played <= shortest.Int64() {
		var err error
		if here, err = t.course.locate(position, played); err != nil {
			return err
		}
	}
	err := t.settle(here)
	t.base, t.before, t.arcs = position, played, t.arcs[:0]
	return err
}

// settle looks for the first wasted move, given where the trail ends.
func (t *trail) settle(end fix) error {
	if end.onCourse {
		t.lost = false
	}
	if end.onCourse || t.firstWasted > 0 || t.lost {
		return nil
	}
	good, bad, unknown := 0, len(t.arcs), end.unknown
	if shortest := t.course.shortest; shortest.IsInt64() && shortest.Int64()-t.before < int64(bad) {
		bad, unknown = int(shortest.Int64()-t.before)+1, false
	}
	if t.course.solution != nil {
		good = sort.Search(bad-1, func(i int) bool {
			return !t.course.allows(t.before+int64(i+1), t.course.known(t.after(i+1)))
		})
	}
	// Each probe may be a search. Most lists go wrong where they leave the
	// solver's path or else at their very end, so those are tried first.
	for probes := 0; bad-good > 1; probes++ {
		probe := [...]int{good + 1, bad - 1, (good + bad) / 2}[min(probes, 2)]
		here, err := t.course.locate(t.after(probe), t.before+int64(probe))
		switch {
		case err != nil:
			return err
		case here.onCourse:
			good = probe
		default:
			bad, unknown = probe, here.unknown
		}
	}
	if t.lost = unknown; !unknown {
		t.firstWasted = t.before + int64(bad)
	}
	return nil
}

// after returns the position that many moves along the trail.
func (t *trail) after(moves int) hanoi.Position {
	board, _ := hanoi.NewBoard(t.course.puzzle.Rules, t.base)
	for _, arc := range t.arcs[:moves] {
		_ = board.Play(hanoi.Move{From: arc.From, To: arc.To}) // it was legal the first time
	}
	return board.Position()
}
