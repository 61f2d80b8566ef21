package solve

import (
	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/plan"
)

// threePegs holds what all rules on three pegs share.
//
// In a shortest solution the largest disk never returns to a peg, since leaving
// out the moves in between would be legal and shorter. So it stays, goes
// directly, or makes a detour over the third peg; and each time it moves, the
// smaller disks are a tower on the peg it does not touch.
type threePegs struct{ start, goal hanoi.Position }

func (g threePegs) root() plan.Part {
	return plan.Part{High: int32(len(g.start)), From: towerPeg(g.start), To: towerPeg(g.goal)}
}

func towerPeg(position hanoi.Position) hanoi.Peg {
	if len(position) > 0 && position.IsTower() {
		return position[0]
	}
	return plan.Scattered
}

// ends returns where the part's largest disk begins and ends.
func (g threePegs) ends(p plan.Part) (from, to hanoi.Peg) {
	from, to = p.From, p.To
	if from == plan.Scattered {
		from = g.start[p.High-1]
	}
	if to == plan.Scattered {
		to = g.goal[p.High-1]
	}
	return from, to
}

// route appends the children of a part whose largest disk does or does not make the detour.
func (g threePegs) route(children []plan.Part, p plan.Part, detour bool) []plan.Part {
	smaller := func(from, to hanoi.Peg) plan.Part { return plan.Part{High: p.High - 1, From: from, To: to} }
	move := func(from, to hanoi.Peg) plan.Part {
		return plan.Single(hanoi.Move{Disk: int(p.High), From: from, To: to})
	}
	a, b := g.ends(p)
	c := 3 - a - b
	switch {
	case a == b:
		return append(children, smaller(p.From, p.To))
	case detour:
		return append(children, smaller(p.From, b), move(a, c), smaller(b, a), move(c, b), smaller(a, p.To))
	}
	return append(children, smaller(p.From, c), move(a, b), smaller(c, p.To))
}
