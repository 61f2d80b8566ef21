package solve

import (
	"math/big"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/plan"
)

// searched is a path that search found: a root whose children are its moves.
type searched []hanoi.Move

func (g searched) Length(plan.Part) *big.Int { return big.NewInt(int64(len(g))) }

func (g searched) Expand(children []plan.Part, _ plan.Part) []plan.Part {
	for _, move := range g {
		children = append(children, plan.Single(move))
	}
	return children
}
