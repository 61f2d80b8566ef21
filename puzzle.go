package hanoi

import (
	"slices"

	"github.com/hanoi/hanoi/internal/fault"
)

// A Puzzle asks for moves that lead from Start to Goal under Rules.
type Puzzle struct {
	Rules       Rules
	Start, Goal Position
}

// New returns the classic puzzle: a tower to move from peg A to peg C.
func New(disks int) (Puzzle, error) {
	start, err := Tower(disks, A)
	if err != nil {
		return Puzzle{}, err
	}
	goal, err := Tower(disks, C)
	return Puzzle{Start: start, Goal: goal}, err
}

// Disks returns the number of disks.
func (p Puzzle) Disks() int { return len(p.Start) }

// Check reports why the start and the goal do not fit each other or the rules.
func (p Puzzle) Check() error {
	if len(p.Start) != len(p.Goal) {
		return fault.Invalid("one position has %d disks and the other %d; they must have the same", len(p.Start), len(p.Goal))
	}
	if err := p.Rules.check(p.Start); err != nil {
		return err
	}
	return p.Rules.check(p.Goal)
}

func (r Rules) check(p Position) error {
	if err := fault.CheckDisks(len(p)); err != nil {
		return err
	}
	if p.IsTower() {
		p = p[:min(len(p), 1)]
	}
	if len(p) > 0 && int(slices.Max(p)) >= r.Pegs() {
		return fault.Invalid("a disk is on peg %v, but there are only %d pegs", slices.Max(p), r.Pegs())
	}
	return nil
}

// Unsettled returns the puzzle without the largest disks that are already in
// place. No shortest solution moves them, and they block no other disk.
func (p Puzzle) Unsettled() Puzzle {
	disks := min(len(p.Start), len(p.Goal))
	for disks > 0 && p.Start[disks-1] == p.Goal[disks-1] {
		disks--
	}
	return Puzzle{p.Rules, p.Start[:disks], p.Goal[:disks]}
}
