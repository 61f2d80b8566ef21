package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/stream"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [N]",
		Short: "Print a shortest solution",
		Long: `Print a shortest solution's moves. With no count, it is read from standard input.

A template is any text with {step}, {disk}, {from} or {to} in it, and \n, \t,
{{ and }} as escapes. A newline follows each move.`,
		Example: `  hanoi solve 3
  hanoi solve 3 --format pairs --header '{total}'
  hanoi solve 3 --format 'move from {from} to {to}' --labels left,mid,right
  hanoi solve 64 --skip 2^63 --limit 5
  hanoi solve --from CCA --to AAC
  hanoi solve 6 --pegs 4`,
		Args: takes(0),
	}
	puzzle := addPuzzleFlags(cmd)
	puzzle.addFormat(cmd)
	text := addTextFlags(cmd)
	cmd.Flags().StringVar(&text.Header, "header", "", "a `LINE` before the moves; {total} is the solution's length")
	cmd.Flags().StringVar(&text.Footer, "footer", "", "a `LINE` after the moves")
	cmd.Flags().StringVar((*string)(&text.Method), "method", "", "make a classic tower's moves by one `RULE` alone: ruler or counter")
	choices(cmd, "method", string(stream.Ruler), string(stream.Counter))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := puzzle.read(cmd, args...); err != nil {
			return err
		}
		err := text.write(cmd, puzzle.Setup, stream.Moves)
		if errors.Is(err, notation.ErrNoDisks) {
			if puzzle.Disks, err = askCount(cmd); err == nil {
				err = text.write(cmd, puzzle.Setup, stream.Moves)
			}
		}
		return err
	}
	return cmd
}

func traceCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "trace [N]",
		Short: "Print a table of steps, their binary, moves and positions",
		Example: `  hanoi trace 4
  hanoi trace 40 --skip 2^39-2 --limit 4 --format csv`,
		Args: takes(0),
	}
	puzzle := addPuzzleFlags(cmd)
	cmd.Flags().StringVar(&puzzle.format, "format", "text", "`FORMAT` of the table: text or csv")
	choices(cmd, "format", "text", "csv")
	text := addTextFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if err := puzzle.read(cmd, args...); err != nil {
			return err
		}
		return text.write(cmd, puzzle.Setup, stream.Trace)
	}
	return cmd
}

// askCount takes the first line that is not blank.
func askCount(cmd *cobra.Command) (string, error) {
	input := asText(cmd.InOrStdin())
	if isTerminal(cmd.InOrStdin()) {
		fmt.Fprint(cmd.ErrOrStderr(), "How many disks? ")
		input = cmd.InOrStdin() // looking for a byte-order mark would wait for a second line
	}
	lines := bufio.NewScanner(io.LimitReader(input, bufio.MaxScanTokenSize-1))
	for lines.Scan() {
		if count := strings.TrimSpace(lines.Text()); count != "" {
			return count, nil
		}
	}
	return "", notation.ErrNoDisks
}
