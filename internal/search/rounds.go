package search

import (
	"cmp"
	"math"

	"github.com/hanoi/hanoi"
)

var (
	patience      = 1 << 9  // runs that a search makes before it pays for estimates
	smallestTable = 1 << 12 // positions in a table of an estimate
	largestTable  = 1 << 20
	loosestBound  = 160     // percent of the estimate; looser ones prune too little to be worth a round
	parallelFront = 1 << 6  // sheets that are worth a second core
	reportEvery   = 1 << 18 // positions
)

// unbounded is longer than any path that fits in memory.
const unbounded = math.MaxInt32

// A search sends a wave from each end of a puzzle, in rounds, until they meet.
type search struct {
	hanoi.Puzzle
	ahead, back *graph
	budget      *budget
	progress    Progress
	atLeast     int    // moves, proven
	work        int    // runs made in the latest round
	visited     uint64 // in all rounds
	reported    uint64
}

// route returns a wave from the goal whose last layer is the start. It holds
// every position on every shortest path, each at its true distance.
//
// A round with a bound leaves out only positions that no path within the bound
// passes. So any bound that is large enough gives the same route, and one that
// is too small gives none: the choice of bounds affects nothing but the time.
func (s *search) route() (*wave, error) {
	route, err := s.round(everywhere(), everywhere(), unbounded, patience)
	var toGoal, toStart *estimate
	for group, floor, stride := 0, 0, 1; route == nil && err == nil; {
		// Tables grow with the search, and so never cost much more than it has.
		if disks := s.affordableGroup(); disks > group {
			var errBack error
			toGoal, err = newEstimate(s.budget, s.Rules, s.ahead, s.Goal, disks)
			toStart, errBack = newEstimate(s.budget, s.Rules, s.back, s.Start, disks)
			if err := cmp.Or(err, errBack); err != nil {
				return nil, err
			}
			distance := toGoal.of(s.ahead.locate(numberOf(s.Start, s.ahead.pegs)))
			if distance >= unbounded {
				return nil, hanoi.ErrNoSolution
			}
			group, floor = disks, max(floor, int(distance))
			s.prove(floor)
		}
		bound, before := s.atLeast+stride-1, s.work
		if bound*100 > floor*loosestBound {
			bound = unbounded
		}
		route, err = s.round(toGoal.within(bound), toStart.within(bound), bound, unbounded)
		// Aim for rounds that each take a few times as long as the last.
		if s.work < 2*before && 2*s.work > before || s.work == 0 {
			stride *= 2
		} else if s.work > 8*before {
			stride = (stride + 1) / 2
		}
	}
	return route, err
}

// affordableGroup returns how many disks a table of an estimate may have now.
func (s *search) affordableGroup() (disks int) {
	pegs := uint64(s.ahead.pegs)
	most := min(max(s.visited/2, uint64(smallestTable)), uint64(largestTable))
	for positions := pegs; positions <= most && disks < s.ahead.large; positions *= pegs {
		disks++
	}
	return max(disks, 1)
}

// round returns the route, or nil if it is longer than the bound or takes more runs.
func (s *search) round(toGoal, toStart filter, bound, runs int) (*wave, error) {
	s.budget.release()
	ahead := newWave(s.ahead, numberOf(s.Start, s.ahead.pegs), toGoal, s.budget)
	back := newWave(s.back, numberOf(s.Goal, s.back.pegs), toStart, s.budget)
	for visited := s.visited; ; {
		narrow, wide := ahead, back
		if len(wide.front) < len(narrow.front) {
			narrow, wide = wide, narrow
		}
		length, err := meeting(narrow, wide)
		if err != nil {
			return nil, err
		} else if length != unbounded {
			return back, cross(ahead, back, length)
		}
		reach := ahead.depth + back.depth
		s.work, s.visited = ahead.runs+back.runs, visited+ahead.visited+back.visited
		s.prove(reach + 1)
		switch {
		case len(narrow.front) == 0 && bound == unbounded:
			return nil, hanoi.ErrNoSolution
		case len(narrow.front) == 0 || reach == bound:
			s.prove(bound + 1)
			return nil, nil
		case s.work > runs:
			return nil, nil
		case len(narrow.front) >= parallelFront && len(wide.front) < 2*len(narrow.front) && reach+2 <= bound:
			err = advanceBoth(narrow, wide)
		default:
			err = narrow.advance()
		}
		if err != nil {
			return nil, err
		}
	}
}

func (s *search) prove(atLeast int) {
	s.atLeast = max(s.atLeast, atLeast)
	if s.progress != nil && s.visited-s.reported >= uint64(reportEvery) {
		s.reported = s.visited
		s.progress(s.atLeast, s.visited)
	}
}
