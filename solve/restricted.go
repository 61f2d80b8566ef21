package solve

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/plan"
)

// restricted solves three pegs under any rules that connect them all. From the
// smallest disk up it prices every part, by the cheaper of the direct route and
// the detour. An arc that exists is not always worth taking, so both are priced
// at every level. On a tie it goes directly.
type restricted struct {
	threePegs
	levels []level // by the number of disks
}

// A level holds a price for each From and To; the last index is plan.Scattered.
type level [4][4]struct {
	length *big.Int
	detour bool
}

func connectsThreePegs(rules hanoi.Rules) bool {
	for _, arc := range (hanoi.Rules{}).Arcs() {
		if !rules.Allows(arc.From, arc.To) && !allowsDetour(rules, arc.From, arc.To) {
			return false
		}
	}
	return true
}

func allowsDetour(rules hanoi.Rules, from, to hanoi.Peg) bool {
	return from != to && rules.Allows(from, 3-from-to) && rules.Allows(3-from-to, to)
}

func newRestricted(puzzle hanoi.Puzzle) *restricted {
	g := &restricted{threePegs{puzzle.Start, puzzle.Goal}, make([]level, puzzle.Disks()+1)}
	root := g.root()
	var parts []plan.Part // those that the root can lead to
	for _, arc := range (hanoi.Rules{}).Arcs() {
		parts = append(parts, plan.Part{From: arc.From, To: arc.To})
	}
	for peg := range hanoi.Peg(3) {
		if root.From == plan.Scattered {
			parts = append(parts, plan.Part{From: plan.Scattered, To: peg})
		}
		if root.To == plan.Scattered {
			parts = append(parts, plan.Part{From: peg, To: plan.Scattered})
		}
	}
	pricer := pricer{grammar: g, rules: puzzle.Rules}
	for disks := int32(1); disks < root.High; disks++ {
		pricer.fresh = pricer.fresh[:0]
		for _, part := range parts {
			part.High = disks
			pricer.price(part)
		}
	}
	pricer.price(root)
	return g
}

func (g *restricted) Expand(children []plan.Part, p plan.Part) []plan.Part {
	return g.route(children, p, g.levels[p.High][p.From%4][p.To%4].detour)
}

func (g *restricted) Length(p plan.Part) *big.Int { return g.levels[p.High][p.From%4][p.To%4].length }

// A pricer fills in the levels. The numbers run to 16,000 bits, so it adds in
// scratch space and stores equal lengths once.
type pricer struct {
	grammar        *restricted
	rules          hanoi.Rules
	direct, detour big.Int
	fresh          []*big.Int // this level's lengths
}

func (p *pricer) price(part plan.Part) {
	cell := &p.grammar.levels[part.High][part.From%4][part.To%4]
	from, to := p.grammar.ends(part)
	best := &p.direct
	switch {
	case from != to && !p.rules.Allows(from, to):
		best = p.sum(&p.detour, part, true)
	case allowsDetour(p.rules, from, to):
		if p.sum(&p.detour, part, true).Cmp(p.sum(&p.direct, part, false)) < 0 {
			best = &p.detour
		}
	default:
		p.sum(&p.direct, part, false)
	}
	i := slices.IndexFunc(p.fresh, func(length *big.Int) bool { return length.Cmp(best) == 0 })
	if i < 0 {
		i, p.fresh = len(p.fresh), append(p.fresh, new(big.Int).Set(best))
	}
	cell.length, cell.detour = p.fresh[i], best == &p.detour
}

func (p *pricer) sum(total *big.Int, part plan.Part, detour bool) *big.Int {
	var room [5]plan.Part
	children := p.grammar.route(room[:0], part, detour)
	total.SetInt64(int64(len(children) / 2)) // every second child is a move
	for i := 0; i < len(children) && part.High > 1; i += 2 {
		total.Add(total, p.grammar.Length(children[i]))
	}
	return total
}
