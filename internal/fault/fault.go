// Package fault makes errors that have a kind for programs and a plain
// sentence for people. Package hanoi publishes the kinds.
package fault

import (
	"errors"
	"fmt"
)

// The kinds of fault.
var (
	ErrInvalid = errors.New("invalid input")
	ErrLimit   = errors.New("past a limit")
)

type fault struct {
	kind    error
	message string
}

func (f fault) Error() string { return f.message }
func (f fault) Unwrap() error { return f.kind }

// Invalid reports bad input.
func Invalid(format string, args ...any) error {
	return fault{ErrInvalid, fmt.Sprintf(format, args...)}
}

// Limit reports good input that is too large.
func Limit(format string, args ...any) error {
	return fault{ErrLimit, fmt.Sprintf(format, args...)}
}

// Quote makes a user's text fit for a message: short, on one line, and with
// no control character left to act on a terminal.
func Quote(text string) string {
	const longest = 40
	runes := 0
	for i := range text {
		if runes++; runes > longest {
			return fmt.Sprintf("%q…", text[:i])
		}
	}
	return fmt.Sprintf("%q", text)
}
