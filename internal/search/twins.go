package search

import (
	"slices"

	"github.com/hanoi/hanoi"
)

// fewestTwins is how many it takes for twins to save more than sheets do.
var fewestTwins = 7

// Twins are pegs that the goal leaves empty and the rules treat alike.
// Exchanging them changes no position's distance to the goal, so one position
// stands for all that differ from it only so: one for k! with k twins in use.
type twins struct {
	pegs   []hanoi.Peg
	isTwin []bool // by peg
}

// findTwins returns the first family of twins that is large enough, if any is.
func findTwins(rules hanoi.Rules, goal hanoi.Position) twins {
	pegs := hanoi.Peg(rules.Pegs())
	t := twins{isTwin: make([]bool, pegs)}
	for first := range pegs {
		t.pegs = t.pegs[:0]
		for peg := range pegs {
			if t.isTwin[peg] = !slices.Contains(goal, peg) && alike(rules, first, peg); t.isTwin[peg] {
				t.pegs = append(t.pegs, peg)
			}
		}
		if len(t.pegs) >= fewestTwins {
			return t
		}
	}
	return twins{}
}

// alike reports whether exchanging two pegs leaves the rules as they are.
func alike(rules hanoi.Rules, a, b hanoi.Peg) bool {
	for c := range hanoi.Peg(rules.Pegs()) {
		if c != a && c != b && (rules.Allows(a, c) != rules.Allows(b, c) || rules.Allows(c, a) != rules.Allows(c, b)) {
			return false
		}
	}
	return rules.Allows(a, b) == rules.Allows(b, a)
}

// rename returns the number of the position that stands for this one: that in
// which the disks, from the smallest up, come to the twins in peg order.
func (t *twins) rename(number uint32, disks int) uint32 {
	if t.pegs == nil {
		return number
	}
	var rank [hanoi.MaxPegs]uint8 // from 1, in order of use
	pegs, used := uint32(len(t.isTwin)), uint8(0)
	for digits, weight := number, uint32(1); disks > 0; disks-- {
		if peg := digits % pegs; t.isTwin[peg] {
			if rank[peg] == 0 {
				used++
				rank[peg] = used
			}
			number += (uint32(t.pegs[rank[peg]-1]) - peg) * weight
		}
		digits, weight = digits/pegs, weight*pegs
	}
	return number
}
