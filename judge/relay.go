package judge

import (
	"sync"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/movetext"
)

// These are variables so that tests can force them small.
var movesBeforeRelay, relayBatch = 512, 1 << 14

// A relay replays a long list on another core, while the caller reads on. The
// replay is the relay's until finish returns.
type relay struct {
	filling     *load
	full, empty chan *load // empty is closed at an illegal move
	player      sync.WaitGroup
}

// A load is a batch of moves and their lines.
type load struct {
	moves []hanoi.Move
	lines []int64
	used  int
}

func startRelay(r *replay) *relay {
	const loads = 4
	y := &relay{filling: new(load), full: make(chan *load, loads), empty: make(chan *load, loads)}
	for range loads - 1 {
		y.empty <- new(load)
	}
	y.player.Go(func() {
		defer close(y.empty)
		for l := range y.full {
			if played := r.play(l.moves[:l.used]); r.over() {
				r.line = l.lines[min(played, len(l.lines)-1)]
				return
			}
			y.empty <- l
		}
	})
	y.filling.grow()
	return y
}

// grow lets the loads begin small, so that a list of middling length stays cheap.
func (l *load) grow() {
	if size := min(max(4*len(l.moves), batch), relayBatch); size > len(l.moves) {
		l.moves, l.lines = make([]hanoi.Move, size), make([]int64, size)
	}
	l.used = 0
}

// pass takes a move, and all after it that the reader has seen before. It
// reports whether the replay may still be going on.
func (y *relay) pass(it *movetext.Item, reader *movetext.Reader) bool {
	l := y.filling
	l.moves[l.used], l.lines[l.used] = it.Move, it.Line
	for l.used++; ; l.grow() {
		if l.used += reader.More(l.moves[l.used:], l.lines[l.used:]); l.used < len(l.moves) {
			return true
		}
		y.full <- l
		l = <-y.empty
		if y.filling = l; l == nil {
			return false
		}
	}
}

func (y *relay) finish() {
	if y.filling != nil {
		y.full <- y.filling
	}
	close(y.full)
	y.player.Wait()
}
