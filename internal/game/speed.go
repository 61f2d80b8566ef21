package game

import (
	"math/big"
	"time"
)

// A Speed of playback is in moves a second. To play, note the step and the time,
// and at each [Speed.Interval] go to that step plus [Speed.Moves] of the time
// since. Then a late frame skips ahead, and the pace never drifts.
type Speed int64

const (
	// DefaultSpeed is slow enough to follow.
	DefaultSpeed Speed = 2
	// Frame is the shortest time between two pictures.
	Frame = time.Second / 60
)

// Speeds lists the speeds worth offering, slowest first: up to the first that
// plays the puzzle's solution within a few seconds.
func (g *Game) Speeds() []Speed {
	speeds := []Speed{1, 2, 4, 8, 16, 60}
	for next := Speed(250); g.Solution != nil && speeds[len(speeds)-1].Moves(4*time.Second).Cmp(g.Solution.Len()) < 0; {
		if speeds = append(speeds, next); next == 1e18 {
			break
		}
		if next < 1000 {
			next *= 4
		} else {
			next *= 1000
		}
	}
	return speeds
}

// Moves returns the number of whole moves made in so much time.
func (s Speed) Moves(elapsed time.Duration) *big.Int {
	moves := new(big.Int).Mul(big.NewInt(int64(s)), big.NewInt(int64(elapsed)))
	return moves.Quo(moves, big.NewInt(int64(time.Second)))
}

// Interval returns the time between two pictures.
func (s Speed) Interval() time.Duration { return max(time.Second/time.Duration(max(s, 1)), Frame) }

// Glide returns how long a disk is in the air, or 0 if that is too short to see.
func (s Speed) Glide() time.Duration {
	if s.Interval() < 3*Frame {
		return 0
	}
	return min(s.Interval()*4/5, 600*time.Millisecond)
}
