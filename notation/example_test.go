package notation_test

import (
	"fmt"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/notation"
)

func ExampleSetup_Puzzle() {
	puzzle, labels, _ := notation.Setup{From: "[[],[3,2],[4,1]]", To: "left", Labels: "left,mid,right"}.Puzzle()
	fmt.Printf("%s\n%s\n", labels.AppendWord(nil, puzzle.Start), notation.AppendStacks(nil, puzzle.Goal, 3))
	// Output:
	// right,mid,mid,right
	// [[4,3,2,1],[],[]]
}

func ExampleParseNumber() {
	fmt.Println(notation.ParseNumber("2^64-1"))
	// Output: 18446744073709551615 <nil>
}

func ExampleParseFormat() {
	format, _ := notation.ParseFormat("第{step}步:{disk}号盘{from}→{to}")
	labels, _ := notation.ParseLabels("左中右")
	printer := format.Printer(labels)
	fmt.Printf("%s", printer.Append(nil, hanoi.Move{Disk: 1, From: hanoi.A, To: hanoi.C}, []byte("1")))
	// Output: 第1步:1号盘左→右
}
