//go:build !linux

package stream

import "io"

// Only Linux has a better way than Write.
func newDirect(io.Writer) direct { return nil }
