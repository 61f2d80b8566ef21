package hanoi

import (
	"errors"

	"github.com/hanoi/hanoi/internal/fault"
)

// The kinds of error that every package of this module returns. Tell them
// apart with [errors.Is].
var (
	// ErrInvalid marks input that describes nothing.
	ErrInvalid = fault.ErrInvalid
	// ErrLimit marks valid input that is too large.
	ErrLimit = fault.ErrLimit
	// ErrNoSolution marks a goal that cannot be reached.
	ErrNoSolution = errors.New("no solution: these rules never lead from the start to the goal")
	// ErrOffPath marks a position that a solution does not pass through.
	ErrOffPath = errors.New("the position is not on the solution's path")
)
