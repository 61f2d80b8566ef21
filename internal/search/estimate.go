package search

import (
	"slices"

	"github.com/hanoi/hanoi"
)

// An estimate is a lower bound on the distance to a target.
//
// Take some disks out of a solution and what is left is a solution for the
// rest. So if the disks are split into groups, the distances that the groups
// would have on their own add up to no more than the true one. A group with no
// way at all counts for more than unbounded.
type estimate struct {
	groups []*Table   // of the large disks, smallest first
	lesser [][]uint64 // by distance and row: where the other disks have no farther to go
}

// newEstimate serves a wave on this graph, with groups of so many large disks.
func newEstimate(b *budget, rules hanoi.Rules, g *graph, target hanoi.Position, group int) (*estimate, error) {
	lesser := len(target) - g.large
	table, err := measure(b, rules, target[:lesser], g.twins, !g.heading)
	if err != nil {
		return nil, err
	}
	e := &estimate{lesser: make([][]uint64, slices.Max(table.steps))}
	for distance := range e.lesser {
		e.lesser[distance] = make([]uint64, g.rows.length)
	}
	for number, steps := range table.steps {
		if _, row, column := g.locate(uint32(number)); steps > 0 {
			for _, rows := range e.lesser[steps-1:] {
				rows[row] |= column
			}
		}
	}
	for end := len(target); end > lesser; end -= group {
		if table, err = measure(b, rules, target[max(end-group, lesser):end], g.twins, !g.heading); err != nil {
			return nil, err
		}
		e.groups = slices.Insert(e.groups, 0, table)
	}
	return e, nil
}

// large returns the estimate for the disks that pick a sheet.
func (e *estimate) large(sheet uint32) (distance int64) {
	for _, group := range e.groups {
		size := uint32(len(group.steps))
		distance += int64(group.steps[sheet%size] - 1) // no way: 2^32 - 1
		sheet /= size
	}
	return distance
}

// of returns the estimate for a single position.
func (e *estimate) of(sheet, row uint32, column uint64) int64 {
	for distance, rows := range e.lesser {
		if rows[row]&column != 0 {
			return int64(distance) + e.large(sheet)
		}
	}
	return unbounded
}

// within admits the positions that may lie on a path no longer than the bound.
func (e *estimate) within(bound int) filter {
	return func(sheet uint32, depth int) []uint64 {
		slack := int64(bound-depth) - e.large(sheet)
		if slack < 0 {
			return nil
		}
		return e.lesser[min(int(slack), len(e.lesser)-1)]
	}
}
