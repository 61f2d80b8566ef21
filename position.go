package hanoi

import "github.com/hanoi/hanoi/internal/fault"

// MaxDisks is the most disks that a puzzle may have: 1,000,000.
const MaxDisks = fault.MaxDisks

// A Position gives the peg of each disk, smallest disk first. The disks on a
// peg can lie in only one order, so every such list is a legal position.
type Position []Peg

// Tower returns the position with all disks on one peg.
func Tower(disks int, peg Peg) (Position, error) {
	if err := fault.CheckDisks(disks); err != nil {
		return nil, err
	}
	tower := make(Position, disks)
	if peg != A { // fresh memory is a tower on A, and costs less untouched
		tower.Fill(peg)
	}
	return tower, nil
}

// FromStacks reads each peg's disks, bottom first.
func FromStacks(stacks [][]int) (Position, error) {
	if len(stacks) > MaxPegs {
		return nil, errTooManyPegs()
	}
	disks := 0
	for _, stack := range stacks {
		disks += len(stack)
	}
	position, placed := make(Position, disks), make([]bool, disks)
	for peg, stack := range stacks {
		for i, disk := range stack {
			switch {
			case disk < 1 || disk > disks:
				return nil, fault.Invalid("the stacks hold %d disks, so disk %d cannot be one; number them 1 to %d", disks, disk, disks)
			case placed[disk-1]:
				return nil, fault.Invalid("disk %d is in the stacks twice; list each disk once", disk)
			case i > 0 && disk > stack[i-1]:
				return nil, fault.Invalid("disk %d lies on the smaller disk %d; list each peg's disks bottom first", disk, stack[i-1])
			}
			position[disk-1], placed[disk-1] = Peg(peg), true
		}
	}
	return position, nil
}

// Stacks lists each peg's disks, bottom first, for at least that many pegs.
func (p Position) Stacks(pegs int) [][]int {
	var heights [256]int
	for _, peg := range p {
		heights[peg]++
		pegs = max(pegs, int(peg)+1)
	}
	stacks, room := make([][]int, min(max(pegs, 0), len(heights))), make([]int, len(p))
	for peg := range stacks {
		stacks[peg], room = room[:0:heights[peg]], room[heights[peg]:]
	}
	for disk := len(p); disk > 0; disk-- {
		stacks[p[disk-1]] = append(stacks[p[disk-1]], disk)
	}
	return stacks
}

// Fill puts every disk on one peg.
func (p Position) Fill(peg Peg) {
	if len(p) > 0 {
		p[0] = peg
	}
	for filled := 1; filled < len(p); filled *= 2 {
		copy(p[filled:], p[:filled])
	}
}

// IsTower reports whether all disks share a peg.
func (p Position) IsTower() bool {
	return len(p) == 0 || p[1:].Equal(p[:len(p)-1])
}

// Equal reports whether two positions are the same.
func (p Position) Equal(other Position) bool {
	return string(p) == string(other)
}
