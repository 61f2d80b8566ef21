package cli

import (
	"io"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/internal/output"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
	"github.com/hanoi/hanoi/stream"
)

// textFlags are the flags of a command that writes a long text.
type textFlags struct {
	stream.Options
	shard, file string
}

func addTextFlags(cmd *cobra.Command) *textFlags {
	t := new(textFlags)
	cmd.Flags().String("skip", "", "begin after move `K`, without walking there")
	cmd.Flags().String("limit", "", "stop after `M` moves")
	cmd.Flags().StringVar(&t.shard, "shard", "", "write part `I/N`; joined in order, the parts are the whole output")
	cmd.Flags().StringVarP(&t.file, "output", "o", "", "write to `FILE`, which appears whole or not at all")
	return t
}

func (t *textFlags) write(cmd *cobra.Command, setup notation.Setup, prepare func(*solve.Solution, stream.Options) (*stream.Text, error)) error {
	puzzle, labels, err := setup.Puzzle()
	if err != nil {
		return err
	}
	if err := t.read(cmd); err != nil {
		return err
	}
	t.Format, t.Labels = setup.Format, labels
	// A mistake in the options must not wait for a search, so they are first tried on no moves at all.
	if idle, err := solve.Puzzle(hanoi.Puzzle{Rules: puzzle.Rules}); err == nil {
		if _, err := prepare(idle, t.Options); err != nil {
			return err
		}
	}
	return writeTo(cmd, t.file, func(w io.Writer) error {
		solution, err := solveShowing(cmd, puzzle)
		if err != nil {
			return err
		}
		text, err := prepare(solution, t.Options)
		if err != nil {
			return err
		}
		if free, known := output.Room(w); known {
			if err := text.CheckRoom(free); err != nil {
				return err
			}
		}
		if !isTerminal(w) {
			defer newStatus(cmd).watch(text)()
		}
		_, err = text.WriteTo(w)
		return err
	})
}

func (t *textFlags) read(cmd *cobra.Command) (err error) {
	if t.Skip, err = number(cmd, "skip"); err != nil {
		return err
	}
	if t.Limit, err = number(cmd, "limit"); err != nil || t.shard == "" {
		return err
	}
	part, parts, _ := strings.Cut(t.shard, "/")
	for i, count := range []*int{&t.Shard, &t.Shards} {
		if n, err := notation.ParseNumber([]string{part, parts}[i]); err == nil && n.BitLen() < strconv.IntSize {
			*count = int(n.Int64())
		}
	}
	if t.Shard < 1 || t.Shard > t.Shards {
		return fault.Invalid("there is no shard %s; write I/N, with I from 1 to N", fault.Quote(t.shard))
	}
	return nil
}

// writeTo writes to the named file, whole or not at all; none, or "-", is standard output.
func writeTo(cmd *cobra.Command, name string, write func(io.Writer) error) error {
	if name == "" || name == "-" {
		return write(cmd.OutOrStdout())
	}
	return output.Replace(name, func(file *os.File) error { return write(file) })
}
