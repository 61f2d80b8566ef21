package solve

import (
	"math/big"
	"math/bits"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/classic"
	"github.com/hanoi/hanoi/internal/plan"
)

// closed solves three pegs under the classic rules in time linear in the disks.
//
// A part with a tower at one end, a leg, has one shortest route, on which every
// disk goes directly. Only between two scattered positions can the detour be
// shorter, and that is the root; on a tie it goes directly.
type closed struct {
	threePegs
	whole  plan.Part
	detour bool
	total  *big.Int
	legs   []leg // the root itself, or its children that are not single moves
}

type leg struct {
	plan.Part
	length *big.Int
}

func newClosed(puzzle hanoi.Puzzle) *closed {
	unsettled := puzzle.Unsettled()
	g := &closed{threePegs: threePegs{puzzle.Start, puzzle.Goal}, whole: threePegs{unsettled.Start, unsettled.Goal}.root()}
	switch {
	case g.whole.Disks() == 0:
		g.total = new(big.Int)
	case isLeg(g.whole):
		g.total = g.legLength(g.whole)
		g.legs = []leg{{g.whole, g.total}}
	default:
		g.consider(false)
		g.consider(true)
	}
	return g
}

// consider takes a route for the largest disk if it is the shortest so far.
func (g *closed) consider(detour bool) {
	var room [5]plan.Part
	children := g.route(room[:0], g.whole, detour)
	total, legs := big.NewInt(int64(len(children)/2)), make([]leg, 0, 3) // every second child is a move
	for i := 0; i < len(children); i += 2 {
		legs = append(legs, leg{children[i], g.legLength(children[i])})
		total.Add(total, legs[i/2].length)
	}
	if g.total == nil || total.Cmp(g.total) < 0 {
		g.total, g.detour, g.legs = total, detour, legs
	}
}

func isLeg(p plan.Part) bool      { return p.From != plan.Scattered || p.To != plan.Scattered }
func isTransfer(p plan.Part) bool { return p.From != plan.Scattered && p.To != plan.Scattered }

func (g *closed) Expand(children []plan.Part, p plan.Part) []plan.Part {
	return g.route(children, p, g.detour && p == g.whole)
}

func (g *closed) Length(p plan.Part) *big.Int {
	if p == g.whole {
		return g.total
	}
	for _, leg := range g.legs {
		if leg.Part == p {
			return leg.length
		}
	}
	return g.legLength(p)
}

func (g *closed) legLength(p plan.Part) *big.Int {
	if isTransfer(p) {
		return tower(p.Disks(), p).Len()
	}
	length, _ := g.scan(p, 0)
	return length
}

// tower is a transfer's own, so its disks and pegs are valid.
func tower(disks int, transfer plan.Part) classic.Tower {
	t, _ := classic.New(disks, transfer.From, transfer.To)
	return t
}

// scan follows a leg with one scattered end from its largest disk down to the
// given number of disks. A disk that is off the tower's peg costs one move and a
// transfer of the smaller disks, 2^(disk−1) in all, and their tower is then on
// the third peg. It returns that cost, and the leg that is left.
func (g *closed) scan(p plan.Part, disks int) (*big.Int, plan.Part) {
	scattered, end := g.start, &p.To
	if p.To == plan.Scattered {
		scattered, end = g.goal, &p.From
	}
	// Two bits for each pair of pegs: the peg itself if they are equal, else the third.
	const next = 0<<0 | 2<<2 | 1<<4 | 2<<8 | 1<<10 | 0<<12 | 1<<16 | 0<<18 | 2<<20
	words, peg := make([]big.Word, p.Disks()/bits.UintSize+1), uint(*end)
	for i := p.Disks() - 1; i >= disks; i-- {
		on := uint(scattered[i])
		off := big.Word(on^peg+3) >> 2
		words[uint(i)/bits.UintSize] |= off << (uint(i) % bits.UintSize)
		peg = next >> (on * 8 & 31) >> (peg * 2 & 31) & 3
	}
	p.High, *end = int32(disks), hanoi.Peg(peg)
	return new(big.Int).SetBits(words), p
}

func (g *closed) Distance(to hanoi.Position) *big.Int {
	return newClosed(hanoi.Puzzle{Start: g.start, Goal: to}).total
}
