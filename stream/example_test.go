package stream_test

import (
	"os"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
	"github.com/hanoi/hanoi/stream"
)

func ExampleWrite() {
	puzzle, _ := hanoi.New(2)
	solution, _ := solve.Puzzle(puzzle)
	pairs, _ := notation.ParseFormat("pairs")
	_ = stream.Write(os.Stdout, solution, stream.Options{Format: pairs, Header: "{total}"})
	// Output:
	// 3
	// 1 2
	// 1 3
	// 2 3
}

func ExampleTrace() {
	puzzle, _ := hanoi.New(2)
	solution, _ := solve.Puzzle(puzzle)
	text, _ := stream.Trace(solution, stream.Options{})
	_, _ = text.WriteTo(os.Stdout)
	// Output:
	// step  binary  disk  from  to  position
	//    0      00                  AA
	//    1      01     1  A     B   BA
	//    2      10     2  A     C   BC
	//    3      11     1  B     C   CC
}
