//go:build !linux && !darwin && !windows

package output

import "os"

func room(*os.File) (free uint64, known bool) { return 0, false }
