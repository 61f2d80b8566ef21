// Package oracle answers by brute force and textbook recursion, for tests to
// hold the solver to. It shares no logic with the solver or the board.
package oracle

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"unicode"

	"github.com/hanoi/hanoi"
)

// Must unwraps a result that a test knows to be good.
func Must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// IsRefusal holds an error to the promise of one printable line of a known kind.
func IsRefusal(err error) bool {
	return (errors.Is(err, hanoi.ErrInvalid) || errors.Is(err, hanoi.ErrLimit)) && !strings.ContainsFunc(err.Error(), unicode.IsControl)
}

// Word reads a position in letters, smallest disk first.
func Word(letters string) hanoi.Position {
	position := make(hanoi.Position, len(letters))
	for i := range position {
		position[i] = hanoi.Peg(letters[i] - 'A')
	}
	return position
}

// Random returns a position drawn evenly from all of them.
func Random(random *rand.Rand, disks, pegs int) hanoi.Position {
	position := make(hanoi.Position, disks)
	for i := range position {
		position[i] = hanoi.Peg(random.IntN(pegs))
	}
	return position
}

// Positions lists every position.
func Positions(disks, pegs int) []hanoi.Position {
	if disks == 0 {
		return []hanoi.Position{{}}
	}
	var all []hanoi.Position
	for _, smaller := range Positions(disks-1, pegs) {
		for peg := range hanoi.Peg(pegs) {
			all = append(all, append(slices.Clone(smaller), peg))
		}
	}
	return all
}

// Tower moves a tower on three pegs by textbook recursion.
func Tower(disks int, from, to hanoi.Peg) []hanoi.Move {
	if disks == 0 {
		return nil
	}
	spare := 3 - from - to
	return slices.Concat(Tower(disks-1, from, spare), []hanoi.Move{{Disk: disks, From: from, To: to}}, Tower(disks-1, spare, to))
}

// Moves lists the legal moves along the given arcs.
func Moves(position hanoi.Position, arcs []hanoi.Arc) []hanoi.Move {
	var moves []hanoi.Move
	for _, arc := range arcs {
		if i := slices.Index(position, arc.From); i >= 0 && !slices.Contains(position[:i], arc.To) {
			moves = append(moves, hanoi.Move{Disk: i + 1, From: arc.From, To: arc.To})
		}
	}
	return moves
}

// After returns the position that a move leads to.
func After(position hanoi.Position, move hanoi.Move) hanoi.Position {
	after := slices.Clone(position)
	after[move.Disk-1] = move.To
	return after
}

// Replay returns every position on the way, or nil if a move is illegal.
func Replay(rules hanoi.Rules, start hanoi.Position, moves []hanoi.Move) []hanoi.Position {
	path, arcs := []hanoi.Position{start}, rules.Arcs()
	for i, move := range moves {
		if !slices.Contains(Moves(path[i], arcs), move) {
			return nil
		}
		path = append(path, After(path[i], move))
	}
	return path
}

// Distances maps string(position) to its distance from the goal, for every
// position that can reach it.
func Distances(rules hanoi.Rules, goal hanoi.Position) map[string]int {
	var back []hanoi.Arc
	for _, arc := range rules.Arcs() {
		back = append(back, hanoi.Arc{From: arc.To, To: arc.From})
	}
	distances := map[string]int{string(goal): 0}
	for queue := []hanoi.Position{goal}; len(queue) > 0; queue = queue[1:] {
		for _, move := range Moves(queue[0], back) {
			before := After(queue[0], move)
			if _, seen := distances[string(before)]; !seen {
				distances[string(before)] = distances[string(queue[0])] + 1
				queue = append(queue, before)
			}
		}
	}
	return distances
}
