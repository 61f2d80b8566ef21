package judge_test

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/judge"
)

func ExampleJudge_Moves() {
	puzzle, _ := hanoi.New(1)
	detour := []hanoi.Move{{From: hanoi.A, To: hanoi.B}, {From: hanoi.B, To: hanoi.C}}
	verdict, _ := judge.Judge{Puzzle: puzzle}.Moves(context.Background(), slices.Values(detour))
	fmt.Println(verdict.Outcome, verdict.Score, verdict.FirstWasted)
	// Output: solved 0.5 1
}

func ExampleJudge_Verify() {
	puzzle, _ := hanoi.New(2)
	list := strings.NewReader("My homework\n1. A -> B\n2. A -> B\n")
	verdict, _ := judge.Judge{Puzzle: puzzle}.Verify(context.Background(), list)
	fmt.Printf("line %d: %s\n", verdict.Fault.Line, verdict.Fault.Message)
	// Output: line 3: disk 2 cannot go on the smaller disk 1 on peg B
}

func ExampleJudge_Grade() {
	puzzle, _ := hanoi.New(2)
	response := "We start at [[2,1],[],[]], so moves = [[1,0,1],[2,0,2],[1,1,2]]."
	verdict, _ := judge.Judge{Puzzle: puzzle}.Grade(context.Background(), response, judge.Last)
	fmt.Println(verdict.Outcome, response[verdict.Span[0]:verdict.Span[1]])
	// Output: optimal [[1,0,1],[2,0,2],[1,1,2]]
}
