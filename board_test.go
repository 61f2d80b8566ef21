package hanoi_test

import (
	"slices"
	"testing"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/oracle"
)

func TestArrangeAndSmallest(t *testing.T) {
	rules := hanoi.Rules{}
	for _, start := range oracle.Positions(4, 3) {
		for disks := range 5 {
			for _, small := range oracle.Positions(disks, 3) {
				board, got := oracle.Must(hanoi.NewBoard(rules, start)), make(hanoi.Position, disks)
				want := slices.Concat(small, start[disks:])
				ok := board.Arrange(small)
				if board.Smallest(got); !ok || !got.Equal(small) || !board.Position().Equal(want) || !slices.Equal(board.Moves(), oracle.Moves(want, rules.Arcs())) {
					t.Fatalf("%v on %v gave %v", small, start, board.Position())
				}
			}
		}
	}
	board := oracle.Must(hanoi.NewBoard(rules, oracle.Word("AB")))
	if board.Arrange(oracle.Word("AAA")) || board.Arrange(oracle.Word("D")) || !board.Position().Equal(oracle.Word("AB")) {
		t.Error("arranged disks or pegs that the board lacks")
	}
}

func TestPlayAllFillsInDisksAndStops(t *testing.T) {
	want := oracle.Tower(3, hanoi.A, hanoi.C)
	moves := append(slices.Clone(want), hanoi.Move{From: hanoi.A, To: hanoi.B}, hanoi.Move{From: hanoi.C, To: hanoi.B})
	for i := range moves {
		moves[i].Disk = 0
	}
	board := oracle.Must(hanoi.NewBoard(hanoi.Rules{}, oracle.Word("AAA")))
	if n := board.PlayAll(moves); !slices.Equal(moves[:n], want) || !board.Position().Equal(oracle.Word("CCC")) {
		t.Errorf("played %v", moves[:n])
	}
}
