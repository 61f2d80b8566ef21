package solve

import (
	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/internal/search"
)

type method int

const (
	byDoingNothing method = iota
	byClosedForm
	byPricing
	byStewart
	bySearch
)

// methodFor chooses how to solve a puzzle, or says why it will not be solved.
func methodFor(puzzle hanoi.Puzzle) (method, error) {
	if err := puzzle.Check(); err != nil {
		return 0, err
	}
	rules, unsettled := puzzle.Rules, puzzle.Unsettled()
	pegs, disks := rules.Pegs(), unsettled.Disks()
	switch {
	case disks == 0:
		return byDoingNothing, nil
	case rules == hanoi.Rules{}:
		return byClosedForm, nil
	case pegs == 3 && connectsThreePegs(rules):
		return byPricing, checkDisks(disks, "under restricted rules")
	}
	unsearchable := search.Check(pegs, disks)
	towers := pegs > 3 && rules.IsClassic() && unsettled.Start.IsTower() && unsettled.Goal.IsTower()
	// From five pegs on Frame–Stewart is a conjecture, so a tower that stands on other disks is searched if it can be.
	if towers && (pegs == 4 || disks == puzzle.Disks() || unsearchable != nil) {
		return byStewart, checkDisks(disks, "on four or more pegs")
	}
	return bySearch, unsearchable
}

func checkDisks(disks int, where string) error {
	if disks > 10_000 {
		return fault.Limit("too many disks: the limit %s is 10,000", where)
	}
	return nil
}
