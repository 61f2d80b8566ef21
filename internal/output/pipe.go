package output

import (
	"errors"
	"runtime"
	"syscall"
)

// ReaderLeft reports whether a write failed because the pipe's reader closed it.
func ReaderLeft(err error) bool {
	const brokenPipe, noData = syscall.Errno(109), syscall.Errno(232) // Windows' ERROR_BROKEN_PIPE and ERROR_NO_DATA
	return errors.Is(err, syscall.EPIPE) || runtime.GOOS == "windows" && (errors.Is(err, brokenPipe) || errors.Is(err, noData))
}
