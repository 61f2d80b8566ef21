package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"strings"
	"syscall"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/fault"
	"github.com/hanoi/hanoi/internal/output"
	"github.com/hanoi/hanoi/notation"
)

// errNo ends a command that has printed its answer, and the answer is no.
var errNo = errors.New("no")

// Main runs the command and returns its exit status.
func Main() int {
	signal.Ignore(syscall.SIGPIPE) // a closed pipe is then an error like any other
	cobra.EnableCommandSorting = false
	err := Command().Execute()
	if interrupt, ok := errors.AsType[output.Interrupted](err); ok {
		return 128 + int(interrupt)
	}
	switch {
	case errors.Is(err, errNo):
		return 1
	case err == nil || output.ReaderLeft(err):
		return 0
	}
	fmt.Fprintln(os.Stderr, "hanoi:", oneLine(err))
	if errors.Is(err, hanoi.ErrNoSolution) {
		return 1
	}
	return 2
}

// sayNo returns errNo, unless finding or printing the answer failed. A reader that left does not make it a yes.
func sayNo(err error) error {
	if err != nil && !output.ReaderLeft(err) {
		return err
	}
	return errNo
}

// oneLine also keeps a file's name from acting on the terminal.
func oneLine(err error) string {
	message := err.Error()
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		mend := "check the name and its permissions"
		if failure.Op == "write" {
			mend = "make room or write elsewhere"
		}
		message = fmt.Sprintf("cannot %s %s: %v; %s", failure.Op, failure.Path, failure.Err, mend)
	}
	return strings.Join(strings.FieldsFunc(message, unicode.IsControl), " ")
}

// explainFlag knows that -1 is a negative number and not a flag.
func explainFlag(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		if name := unknown.GetSpecifiedShortnames(); name != "" && unicode.IsDigit(rune(name[0])) {
			noun := "count"
			if strings.Contains(cmd.Use, " K") {
				noun = "step"
			}
			return fault.Invalid("the %s %s is negative; give 0 or more", noun, fault.Quote("-"+name))
		}
	}
	if bad, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		err = fault.Invalid("--%s cannot be %s", bad.GetFlag().Name, fault.Quote(bad.GetValue()))
	}
	return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
}

func noSuchCommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	mend := "see '" + cmd.CommandPath() + " --help'"
	cmd.SuggestionsMinimumDistance = 2
	if _, err := notation.ParseNumber(args[0]); err == nil {
		mend = "for the moves, run 'hanoi solve " + args[0] + "'"
	} else if similar := cmd.SuggestionsFor(args[0]); len(similar) > 0 {
		mend = "did you mean " + strings.Join(similar, " or ") + "?"
	}
	return fault.Invalid("there is no command %s; %s", fault.Quote(args[0]), mend)
}

// takes checks for at least so many arguments and at most one, and shows the usage if that fails.
func takes(fewest int) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < fewest:
			return fault.Invalid("an argument is missing; the usage is: %s", cmd.UseLine())
		case len(args) > 1:
			return fault.Invalid("%s is one argument too many; the usage is: %s", fault.Quote(args[1]), cmd.UseLine())
		}
		return nil
	}
}
