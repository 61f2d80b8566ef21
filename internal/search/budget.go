package search

import (
	"context"
	"math/bits"
	"runtime"
	"runtime/debug"
	"sync/atomic"

	"github.com/hanoi/hanoi/internal/fault"
)

// mostBytes is what a process may grow to. A search holds seven eighths of it
// at most, and leaves a thirty-second at most for the collector to find.
var mostBytes int64 = 4 << 30

// A budget ends a search that is cancelled or would outgrow memory.
type budget struct {
	ctx     context.Context
	limit   int64
	held    atomic.Int64
	garbage int64
}

func newBudget(ctx context.Context) *budget {
	if bits.UintSize == 32 || runtime.GOARCH == "wasm" {
		return &budget{ctx: ctx, limit: mostBytes / 4} // addresses run out first
	}
	return &budget{ctx: ctx, limit: mostBytes}
}

// spend reports whether the search may go on with so many bytes more.
func (b *budget) spend(bytes int64) error {
	if b.held.Add(bytes) > b.limit/8*7 {
		return fault.Limit("the search would need more than %d GiB of memory; try fewer disks", b.limit>>30)
	}
	return b.ctx.Err()
}

// release takes back all that was spent, to which nothing may refer any more.
// Left to its own pace, the collector would let the heap double first.
func (b *budget) release() {
	if b.garbage += b.held.Swap(0); b.garbage <= b.limit/32 {
		return
	}
	b.garbage = 0
	if b.ctx.Err() != nil {
		go debug.FreeOSMemory() // whoever cancelled is waiting
		return
	}
	debug.FreeOSMemory()
}
