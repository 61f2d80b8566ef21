package output

import "golang.org/x/sys/unix"

func blockSize(system *unix.Statfs_t) uint64 { return uint64(system.Bsize) }
