package cli

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi/hanoi/judge"
)

// A summary counts verdicts by the number of disks.
type summary map[int]*tally

const allDisks = math.MaxInt // the last row's key

type tally struct {
	answers, solved, optimal int
	legal                    map[int64]int  // answers, by their legal moves
	failures                 map[string]int // answers, by what went wrong
}

func (s summary) add(disks int, verdict judge.Verdict) {
	for _, row := range [...]int{disks, allDisks} {
		if s[row] == nil {
			s[row] = &tally{legal: map[int64]int{}, failures: map[string]int{}}
		}
		t := s[row]
		t.answers++
		t.legal[verdict.Legal]++
		switch {
		case verdict.Outcome == judge.Optimal:
			t.solved, t.optimal = t.solved+1, t.optimal+1
		case verdict.Solved():
			t.solved++
		case verdict.Fault != nil:
			t.failures[string(verdict.Fault.Reason)]++
		default:
			t.failures[string(verdict.Outcome)]++
		}
	}
}

func (s summary) print(w io.Writer) {
	if len(s) > 0 {
		fmt.Fprintln(w, "disks  answers  solved  optimal  median legal  faults")
	}
	for _, disks := range slices.Sorted(maps.Keys(s)) {
		t, name := s[disks], strconv.Itoa(disks)
		if disks == allDisks {
			name = "all"
		}
		share := 100 / float64(t.answers)
		fmt.Fprintf(w, "%5s  %7d  %5.1f%%  %6.1f%%  %12s  %s\n", name, t.answers, share*float64(t.solved), share*float64(t.optimal),
			strconv.FormatFloat(t.medianLegal(), 'f', -1, 64), t.commonestFirst())
	}
}

func (t *tally) medianLegal() (median float64) {
	before := 0
	for _, moves := range slices.Sorted(maps.Keys(t.legal)) {
		for _, middle := range [...]int{(t.answers - 1) / 2, t.answers / 2} {
			if before <= middle && middle < before+t.legal[moves] {
				median += float64(moves) / 2
			}
		}
		before += t.legal[moves]
	}
	return median
}

func (t *tally) commonestFirst() string {
	kinds := slices.SortedFunc(maps.Keys(t.failures), func(a, b string) int {
		return cmp.Or(t.failures[b]-t.failures[a], strings.Compare(a, b))
	})
	for i, kind := range kinds {
		kinds[i] = fmt.Sprint(kind, " ", t.failures[kind])
	}
	return cmp.Or(strings.Join(kinds, ", "), "none")
}
