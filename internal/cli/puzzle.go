package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
)

// puzzleFlags are the flags that describe a puzzle.
type puzzleFlags struct {
	notation.Setup
	format string
}

func addPuzzleFlags(cmd *cobra.Command) *puzzleFlags {
	p, flags := new(puzzleFlags), cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&p.Disks, "disks", "n", "", "number `N` of disks (default: that of any position given)")
	flags.StringVarP(&p.Pegs, "pegs", "p", "", "number `P` of pegs (default: that of the labels, stacks or arcs, else 3)")
	flags.StringVar(&p.From, "from", "", "start `POSITION`: A, CBBC or [[],[3,2],[4,1]] (default: the first peg)")
	flags.StringVar(&p.To, "to", "", "goal `POSITION` (default: the last peg)")
	flags.StringVar(&p.Rules, "rules", "classic", "`RULES`: classic, cyclic, adjacent, star, or arcs like A:B,B:C,C:A")
	flags.StringVar(&p.Labels, "labels", "", "peg `NAMES`: left,mid,right, or one character each, like 123")
	choices(cmd, "rules", "classic", "cyclic", "adjacent", "star")
	cmd.ValidArgsFunction = cobra.NoFileCompletions
	return p
}

// addFormat adds --format, which also decides the labels if none are given.
func (p *puzzleFlags) addFormat(cmd *cobra.Command) {
	cmd.Flags().StringVar(&p.format, "format", "",
		"`FORMAT` of a move: text, arrow, pairs, triples, jsonl, csv, or a template with {step}, {disk}, {from}, {to}")
	choices(cmd, "format", "text", "arrow", "pairs", "triples", "jsonl", "csv")
}

// read completes the Setup: it reads files and the format, and takes the bare
// count of a command that has no argument of its own.
func (p *puzzleFlags) read(cmd *cobra.Command, count ...string) (err error) {
	if len(count) > 0 {
		if p.Disks != "" && p.Disks != count[0] {
			return fault.Invalid("the count is given twice, as %s and as %s; give it once", fault.Quote(count[0]), fault.Quote(p.Disks))
		}
		p.Disks = count[0]
	}
	if p.format != "" {
		if p.Format, err = notation.ParseFormat(p.format); err != nil {
			return err
		}
	}
	return load(cmd, &p.Disks, &p.Pegs, &p.From, &p.To)
}

// solveShowing solves a puzzle and, on a terminal, shows how a search is going
// and says if the length is only conjectured.
func solveShowing(cmd *cobra.Command, puzzle hanoi.Puzzle) (*solve.Solution, error) {
	status := newStatus(cmd)
	solution, err := (&solve.Solver{Progress: status.searching}).Solve(cmd.Context(), puzzle)
	if status.clear(); err == nil {
		noteUnproven(cmd, solution.Proven())
	}
	return solution, err
}

func noteUnproven(cmd *cobra.Command, proven bool) {
	if !proven && isTerminal(cmd.ErrOrStderr()) {
		fmt.Fprintln(cmd.ErrOrStderr(), "hanoi: on five or more pegs, this length is shortest only by the Frame–Stewart conjecture")
	}
}
