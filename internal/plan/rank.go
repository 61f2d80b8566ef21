package plan

import (
	"math/big"
	"slices"

	"github.com/hanoi/hanoi"
)

// Step returns the step at which the solution reaches a position of the
// puzzle, or nil if it never does.
func (p *Plan) Step(position hanoi.Position) *big.Int {
	var step *big.Int
	if closed, ok := p.grammar.(ClosedForm); ok {
		step = closed.Distance(position) // every beginning of a shortest solution is shortest too
	} else {
		step = p.onlyPossibleStep(position)
	}
	if step.Cmp(p.total) > 0 || !p.Position(step).Equal(position) {
		return nil
	}
	return step
}

// onlyPossibleStep returns the position's step if it has one. While a part
// plays, the disks outside it stand still, so the position can only be in a
// child whose idle disks it matches. A shortest solution repeats no position,
// so two children match only on the step between them, and either will do.
func (p *Plan) onlyPossibleStep(position hanoi.Position) *big.Int {
	step, at := new(big.Int), slices.Clone(p.puzzle.Start)
	var children []Part
	for part := p.root; !part.IsMove; {
		children = p.expand(children[:0], part)
		i := slices.IndexFunc(children, func(child Part) bool {
			if (!child.IsMove || position[child.Low] == child.From) &&
				position[child.High:part.High].Equal(at[child.High:part.High]) &&
				position[part.Low:child.Low].Equal(at[part.Low:child.Low]) {
				return true
			}
			step.Add(step, p.length(child))
			p.play(child, at)
			return false
		})
		if i < 0 {
			break
		}
		part = children[i]
	}
	return step
}
