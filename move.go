package hanoi

import "fmt"

// A Peg is a peg's index, counted from 0.
type Peg uint8

// The pegs of the classic puzzle.
const (
	A Peg = iota
	B
	C
)

// String names the first 26 pegs by letter, and the rest by number from 1.
func (p Peg) String() string {
	if p < 26 {
		return string(rune('A' + p))
	}
	return fmt.Sprint(int(p) + 1)
}

// A Move takes a disk from one peg to another.
type Move struct {
	Disk     int // 1 is the smallest
	From, To Peg
}

// String gives the move as a sentence: "Move disk 1 from A to C".
func (m Move) String() string {
	return fmt.Sprintf("Move disk %d from %v to %v", m.Disk, m.From, m.To)
}
