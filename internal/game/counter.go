package game

import (
	"strings"

	"github.com/hanoi/hanoi"
)

// A Counter is a classic tower's position as a binary number: its step on the
// solution's path.
type Counter struct {
	Bits string // one for each disk, largest first; empty off the path
	Disk int    // named by the lowest 1, the bit that has just turned on; 0 at the start
	Next int    // named by the lowest 0, the bit that turns on next; 0 at the goal
}

// Counter reports false unless the puzzle is a classic tower on three pegs.
func (g *Game) Counter() (Counter, bool) {
	p := g.Puzzle
	if p.Rules != (hanoi.Rules{}) || !p.Start.IsTower() || !p.Goal.IsTower() || p.Start.Equal(p.Goal) {
		return Counter{}, false
	}
	step, err := g.Solution.Step(g.position)
	if err != nil {
		return Counter{}, true
	}
	bits := step.Text(2)
	bits = strings.Repeat("0", p.Disks()-len(bits)) + bits
	lowest := func(bit byte) int { return (len(bits) - strings.LastIndexByte(bits, bit)) % (len(bits) + 1) }
	return Counter{bits, lowest('1'), lowest('0')}, true
}
