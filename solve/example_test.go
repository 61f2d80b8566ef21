package solve_test

import (
	"context"
	"fmt"
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/solve"
)

// The largest disk moves twice here. Moving it once would take 7 moves.
func ExamplePuzzle() {
	solution, _ := solve.Puzzle(hanoi.Puzzle{
		Start: hanoi.Position{hanoi.C, hanoi.C, hanoi.A},
		Goal:  hanoi.Position{hanoi.A, hanoi.A, hanoi.C},
	})
	for move := range solution.All() {
		fmt.Println(move)
	}
	// Output:
	// Move disk 3 from A to B
	// Move disk 1 from C to B
	// Move disk 2 from C to A
	// Move disk 1 from B to A
	// Move disk 3 from B to C
}

func ExampleSolution_Slice() {
	puzzle, _ := hanoi.New(100)
	solution, _ := solve.Puzzle(puzzle)
	span, _ := solution.Slice(new(big.Int).Rsh(solution.Len(), 1), big.NewInt(2))
	for move := range span.All() {
		fmt.Println(move)
	}
	// Output:
	// Move disk 100 from A to C
	// Move disk 1 from B to C
}

func ExampleSolution_Step() {
	puzzle, _ := hanoi.New(30)
	puzzle.Rules, _ = hanoi.Classic(4)
	solution, _ := solve.Puzzle(puzzle)
	position, _ := solution.Position(big.NewInt(777))
	step, _ := solution.Step(position)
	fmt.Println(step, "of", solution.Len())
	// Output: 777 of 1025
}

func ExampleSolution_ByDisk() {
	puzzle, _ := hanoi.New(3)
	solution, _ := solve.Puzzle(puzzle)
	for disk, moves := range solution.ByDisk(nil) {
		fmt.Println(disk, moves)
	}
	// Output:
	// 1 4
	// 2 2
	// 3 1
}

func ExampleSolver_Hint() {
	var solver solve.Solver
	hint, _ := solver.Hint(context.Background(), hanoi.Puzzle{
		Start: hanoi.Position{hanoi.A, hanoi.B},
		Goal:  hanoi.Position{hanoi.B, hanoi.A},
	})
	fmt.Println(hint.Remaining, hint.Moves)
	// Output: 3 [Move disk 1 from A to C Move disk 2 from B to C]
}
