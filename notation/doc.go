// Package notation turns text into puzzles, positions, numbers and moves, and
// back. docs/commands.md lists every form.
//
// Errors are [hanoi.ErrInvalid] or [hanoi.ErrLimit], in one line that can be
// shown to whoever typed the text.
package notation
