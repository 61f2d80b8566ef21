package cli

import (
	"fmt"
	"io"
	"math/big"
	"os"
	"sync"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/hanoi/hanoi/stream"
)

const (
	statusDelay = 500 * time.Millisecond // a quick job shows nothing
	statusEvery = 200 * time.Millisecond
)

// A status is a line of progress on standard error, if that is a terminal.
type status struct {
	terminal    io.Writer
	began, next time.Time
	shown       bool
}

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newStatus(cmd *cobra.Command) *status {
	s := &status{began: time.Now(), next: time.Now().Add(statusDelay)}
	if isTerminal(cmd.ErrOrStderr()) {
		s.terminal = cmd.ErrOrStderr()
	}
	return s
}

func (s *status) show(format string, args ...any) {
	if s.terminal != nil && !time.Now().Before(s.next) {
		fmt.Fprintf(s.terminal, "\r"+format+"\x1b[K", args...)
		s.shown, s.next = true, time.Now().Add(statusEvery/2)
	}
}

func (s *status) clear() {
	if s.shown {
		fmt.Fprint(s.terminal, "\r\x1b[K")
	}
	s.shown = false
}

func (s *status) searching(atLeast int, visited uint64) {
	s.show("searching: at least %d moves, %s positions seen", atLeast, roughly(float64(visited)))
}

// watch shows how writing a text is going, until stop is called.
func (s *status) watch(text *stream.Text) (stop func()) {
	if s.terminal == nil {
		return func() {}
	}
	var watcher sync.WaitGroup
	done := make(chan struct{})
	watcher.Go(func() {
		defer s.clear()
		for ticks := time.Tick(statusEvery); ; {
			select {
			case <-done:
				return
			case <-ticks:
				s.writing(text.Progress())
			}
		}
	})
	return func() { close(done); watcher.Wait() }
}

func (s *status) writing(written uint64, total *big.Int) {
	all, _ := total.Float64()
	if moves := float64(written); moves > 0 {
		rate := moves / time.Since(s.began).Seconds()
		s.show("%.1f%%  %s moves  %s a second  %s left", 100*moves/all, roughly(moves), roughly(rate), timeLeft((all-moves)/rate))
	}
}

func roughly(n float64) string {
	for _, unit := range []string{"", " thousand", " million", " billion", " trillion"} {
		if n < 999.5 {
			return fmt.Sprintf("%.3g%s", n, unit)
		}
		n /= 1000
	}
	return "over a thousand trillion"
}

func timeLeft(seconds float64) string {
	const day, year = 24 * 60 * 60, 365.25 * 24 * 60 * 60
	switch {
	case seconds >= 2*year:
		return roughly(seconds/year) + " years"
	case seconds >= 2*day:
		return roughly(seconds/day) + " days"
	}
	return (time.Duration(seconds+0.5) * time.Second).String()
}
