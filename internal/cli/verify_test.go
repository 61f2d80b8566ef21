package cli

import (
	"errors"
	"strings"
	"testing"
)

func TestVerifyInWords(t *testing.T) {
	for _, c := range []struct {
		args, moves, want string
		yes               bool
	}{
		{"-n 1", "A C", "Optimal: solved in 1 move, the fewest possible.\n", true},
		{"-n 1", "A B\nB C", "Solved in 2 moves, but it can be done in 1.\nThe first wasted move is move 1.\n", true},
		{"-n 1 --optimal", "A B\nB C", "Solved in 2 moves", false},
		{"-n 1", "2\nA C", "The total that the list states is not", false},
		{"-n 1", "A C\nA C", "peg A is empty.\n  A:\n  B:\n  C: 1\nThe puzzle is already solved here.\n", false},
		{"-n 2", "A B\n?\nA C", "Malformed at line 2, after 1 move", false},
		{"-n 2", "hello", "no move was found", false},
		{"-n 200", "", "the goal is at least 2^199 moves away.\n  A: (180 more) 20 19", false},
		{"-n 1 --rules A:B,A:C", "A B", "the rules no longer lead to the goal", false},
		{"-n 30 -p 4", "A B\nB C\nA B\nB D\nA B", "A legal move here is", false},
		{"-n 1 --format {to}<{from} --header A<C", "A<C\nC<A\n", "Optimal", true},
		{"-n 2 --rules A:B --json", "", `{"shortest":null,"solvable":false}`, false},
	} {
		var out strings.Builder
		cmd := Command()
		cmd.SetArgs(strings.Fields("verify " + c.args))
		cmd.SetIn(strings.NewReader(c.moves))
		cmd.SetOut(&out)
		if err := cmd.Execute(); c.yes != (err == nil) || err != nil && !errors.Is(err, errNo) || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s on %q: %v\n%s", c.args, c.moves, err, &out)
		}
	}
}
