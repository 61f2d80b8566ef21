package notation

import (
	"strings"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
)

// namedRules returns nil for a name that it does not know.
func namedRules(name string) func(pegs int) (hanoi.Rules, error) {
	switch strings.ToLower(strings.TrimSpace(name)) {
	case "", "classic":
		return hanoi.Classic
	case "cyclic":
		return hanoi.Cyclic
	case "adjacent":
		return hanoi.Adjacent
	case "star":
		return hanoi.Star
	}
	return nil
}

// parseArcs reads A:B,B:C,C:A.
func (l Labels) parseArcs(text string) ([]hanoi.Arc, error) {
	items, _ := splitArray(text)
	arcs := make([]hanoi.Arc, len(items))
	for i, item := range items {
		from, to, isArc := strings.Cut(item, ":")
		if !isArc {
			return nil, fault.Invalid("unknown rules %s; choose classic, cyclic, adjacent, star, or arcs like A:B,B:C,C:A", fault.Quote(item))
		}
		var err error
		if arcs[i].From, err = l.Peg(strings.TrimSpace(from)); err != nil {
			return nil, err
		}
		if arcs[i].To, err = l.Peg(strings.TrimSpace(to)); err != nil {
			return nil, err
		}
		if arcs[i].From == arcs[i].To {
			return nil, fault.Invalid("the arc %s leads nowhere; join two different pegs", fault.Quote(item))
		}
	}
	return arcs, nil
}
