//go:build linux || darwin

package output

import (
	"os"

	"golang.org/x/sys/unix"
)

func room(file *os.File) (free uint64, known bool) {
	var system unix.Statfs_t
	if unix.Fstatfs(int(file.Fd()), &system) != nil || system.Blocks == 0 { // some report no size at all
		return 0, false
	}
	return system.Bavail * blockSize(&system), true
}
