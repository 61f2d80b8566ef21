package judge

import "testing"

// Shrink makes short lists take the paths of long ones, for one test.
func Shrink(t testing.TB) {
	a, b, c, d := movesPerDisk, mostTrailed, movesBeforeRelay, relayBatch
	movesPerDisk, mostTrailed, movesBeforeRelay, relayBatch = 1, 8, 2, 3
	t.Cleanup(func() { movesPerDisk, mostTrailed, movesBeforeRelay, relayBatch = a, b, c, d })
}
