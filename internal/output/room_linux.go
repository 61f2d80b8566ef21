package output

import "golang.org/x/sys/unix"

// Linux counts blocks in fragments; its Bsize is only the best size for a write.
func blockSize(system *unix.Statfs_t) uint64 { return uint64(system.Frsize) }
