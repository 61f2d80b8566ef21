package judge

import (
	"slices"

	"github.com/hanoi/hanoi"
)

// A shortcut plays a run of moves that has been played before. Small disks take
// no notice of larger ones, so if the disks up to the largest that moves stand
// as they did last time, the run is legal again and leaves them as it did then.
type shortcut struct {
	id            int64
	moves         []hanoi.Move
	before, after hanoi.Position
}

const (
	mostShortcuts     = 1021
	mostShortcutDisks = 64
)

// repeat plays moves that are the same whenever their id is, and returns how many it played.
func (r *replay) repeat(id int64, moves []hanoi.Move) int {
	if r.shortcuts == nil {
		r.shortcuts = make([]shortcut, mostShortcuts)
	}
	s, goal := &r.shortcuts[id%mostShortcuts], r.Puzzle.Goal
	var room [mostShortcutDisks]hanoi.Peg
	small := hanoi.Position(room[:min(len(room), len(goal))])
	r.board.Smallest(small)
	// With every larger disk in place, the run might pass through the goal.
	if larger := r.misplaced - misplaced(s.before, goal); s.id == id && larger > 0 && s.before.Equal(small[:len(s.before)]) {
		r.board.Arrange(s.after)
		r.misplaced = larger + misplaced(s.after, goal)
		r.record(s.moves)
		return len(moves)
	}
	s.id, s.moves = 0, append(s.moves[:0], moves...)
	n := r.play(s.moves)
	if largest := slices.MaxFunc(s.moves, func(a, b hanoi.Move) int { return a.Disk - b.Disk }).Disk; n == len(moves) && largest <= len(small) {
		s.id, s.before = id, append(s.before[:0], small[:largest]...)
		s.after = append(s.after[:0], s.before...)
		r.board.Smallest(s.after)
	}
	return n
}
