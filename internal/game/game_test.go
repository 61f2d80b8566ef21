package game

import (
	"errors"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/oracle"
	"github.com/hanoi/hanoi/notation"
)

func start(t testing.TB, setup notation.Setup) *Game {
	t.Helper()
	puzzle, labels, err := setup.Puzzle()
	if err != nil {
		t.Fatal(err)
	}
	return oracle.Must(New(t.Context(), new(Guide), puzzle, labels))
}

func think(t *testing.T, g *Game) {
	t.Helper()
	if search := g.Search(); search != nil {
		if err := search(t.Context()); err != nil {
			t.Fatal(err)
		}
	}
}

// A random player is shadowed by a plain list of positions, and by brute force.
func TestRandomPlay(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, setup := range []notation.Setup{
		{Disks: "4"}, {Disks: "3", Rules: "cyclic"}, {From: "CCA", To: "AAC"}, {Disks: "4", Pegs: "4"},
		{From: "ABD", To: "CAB", Pegs: "4", Rules: "adjacent"}, {Disks: "2", Rules: "A:B,A:C,B:C"},
	} {
		g := start(t, setup)
		distances := oracle.Distances(g.Puzzle.Rules, g.Puzzle.Goal)
		past := []hanoi.Position{g.Puzzle.Start}
		for range 1500 {
			here := past[len(past)-1]
			legal := oracle.Moves(here, g.Puzzle.Rules.Arcs())
			switch action := random.IntN(20); {
			case action < 7 && len(legal) > 0:
				move := legal[random.IntN(len(legal))]
				if err := g.Play(move.From, move.To); err != nil {
					t.Fatal(err)
				}
				past = append(past, oracle.After(here, move))
			case action < 12 && g.Undo():
				if !g.Redo() || !g.Position().Equal(here) || !g.Undo() {
					t.Fatalf("%+v: redo does not return to %v", setup, here)
				}
				past = past[:len(past)-1]
			case action < 19 && g.Solve() && g.Forward():
				move, _ := g.Last()
				if !slices.Contains(legal, move) || distances[string(g.Position())] != distances[string(here)]-1 {
					t.Fatalf("%+v: from %v the solver plays %v", setup, here, move)
				}
				past = append(past, oracle.After(here, move))
			case action == 19:
				g.Restart()
				past = past[:1]
			}
			think(t, g)
			here = past[len(past)-1]
			if !g.Position().Equal(here) || g.Step().Int64() != int64(len(past)-1) {
				t.Fatalf("%+v: at %v on step %v, want %v on %d", setup, g.Position(), g.Step(), here, len(past)-1)
			}
			checkOutlook(t, g, distances)
			checkRecord(t, g, past)
		}
	}
}

func checkOutlook(t *testing.T, g *Game, distances map[string]int) {
	t.Helper()
	outlook := g.Outlook()
	switch distance, reachable := distances[string(g.Position())]; {
	case !reachable && outlook.Sight == Unreachable:
	case !reachable || outlook.Sight != Known || outlook.Remaining.Int64() != int64(distance):
		t.Fatalf("at %v: %+v, want distance %d, reachable %v", g.Position(), outlook, distance, reachable)
	case distance > 0 && distances[string(oracle.After(g.Position(), outlook.Hint))] != distance-1:
		t.Fatalf("at %v the hint %v does not help", g.Position(), outlook.Hint)
	}
}

func checkRecord(t *testing.T, g *Game, past []hanoi.Position) {
	t.Helper()
	twin := oracle.Must(New(t.Context(), new(Guide), g.Puzzle, g.Labels))
	if err := twin.Restore(t.Context(), g.Record(), g.Step()); err != nil {
		t.Fatalf("%q: %v", g.Record(), err)
	}
	for step, want := range slices.Backward(past) {
		if !twin.Position().Equal(want) || twin.Undo() != (step > 0) {
			t.Fatalf("%q: step %d is not %v", g.Record(), step, want)
		}
	}
}

func TestIllegalMoveIsExplained(t *testing.T) {
	g := start(t, notation.Setup{From: "left,mid", Labels: "left,mid,right"})
	refusal, _ := errors.AsType[*Refusal](g.Play(hanoi.B, hanoi.A))
	if refusal == nil || refusal.Error() != "disk 2 cannot go on the smaller disk 1 on peg left" || g.Step().Sign() != 0 {
		t.Errorf("got %v at step %v", refusal, g.Step())
	}
}

func TestSixtyFourDisks(t *testing.T) {
	g := start(t, notation.Setup{Disks: "64"})
	for _, c := range []struct {
		step string
		want Counter
	}{
		{"0", Counter{strings.Repeat("0", 64), 0, 1}},
		{"2^63", Counter{"1" + strings.Repeat("0", 63), 64, 1}},
		{"2^63-1", Counter{"0" + strings.Repeat("1", 63), 1, 64}},
		{"2^64-1", Counter{strings.Repeat("1", 64), 1, 0}},
	} {
		if err := g.Seek(oracle.Must(notation.ParseNumber(c.step))); err != nil {
			t.Fatal(err)
		}
		last, _ := g.Last()
		if got, _ := g.Counter(); got != c.want || last.Disk != got.Disk || g.Outlook().Hint.Disk != got.Next {
			t.Errorf("step %s: %+v after %v, want %+v", c.step, got, last, c.want)
		}
	}
	if !g.Solved() || g.Forward() || g.Seek(plus(g.Len(), 1)) == nil {
		t.Error("the line does not end at the goal")
	}
	g.Restart()
	if err := g.Play(hanoi.A, hanoi.C); err != nil {
		t.Fatal(err)
	}
	if counter, classic := g.Counter(); !classic || counter.Bits != "" || g.Len().String() != "18446744073709551616" {
		t.Errorf("off the path: %+v, on a line of %v", counter, g.Len())
	}
}

func TestPastTheSearchLimit(t *testing.T) {
	g := start(t, notation.Setup{Disks: "30", Pegs: "4"}) // 1025 moves: OEIS A007664
	g.Advance(big.NewInt(300))
	hint := g.Outlook().Hint
	if got := g.Outlook(); got.Sight != Known || got.Remaining.Int64() != 725 {
		t.Fatalf("on the path: %+v", got)
	}
	last, _ := g.Last()
	legal := g.Moves()
	stray := legal[slices.IndexFunc(legal, func(m hanoi.Move) bool { return m.Disk != hint.Disk && m.Disk != last.Disk })]
	if g.Play(stray.From, stray.To) != nil || g.Outlook().Sight != Unknown || g.Search() != nil || g.Solve() || g.Forward() {
		t.Fatalf("off the path: %+v", g.Outlook())
	}
	if g.Play(stray.To, stray.From) != nil || g.Outlook().Hint != hint || g.Len().Int64() != 1027 {
		t.Fatalf("back on the path: %+v, on a line of %v", g.Outlook(), g.Len())
	}
}

func TestOneSearchServesAWholePath(t *testing.T) {
	g := start(t, notation.Setup{From: "ABCDAB", To: "DDACBC", Pegs: "4"})
	for _, move := range g.Moves() {
		g.Restart()
		if err := g.Play(move.From, move.To); err != nil {
			t.Fatal(err)
		}
		for think(t, g); !g.Solved(); {
			if hint := g.Outlook().Hint; g.Play(hint.From, hint.To) != nil || g.Search() != nil {
				t.Fatalf("after %v, step %v needs a search", move, g.Step())
			}
		}
	}
}

func TestReplay(t *testing.T) {
	g := start(t, notation.Setup{Disks: "3"})
	refusal := g.Replay([]hanoi.Move{{To: 2}, {To: 1}, {From: 2}, {From: 1}, {To: 2}})
	if refusal == nil || refusal.Violation != hanoi.LargerOnSmaller || refusal.Move.Disk != 2 || g.Record() != "2.3-1.end" {
		t.Fatalf("got %v and %q", refusal, g.Record())
	}
	if g.Advance(big.NewInt(99)); !g.Position().Equal(oracle.Word("ABA")) || g.Step().Int64() != 3 {
		t.Errorf("the replay ends at %v", g.Position())
	}
	if !g.Solve() || g.Replaying() || g.Len().Int64() != 8 {
		t.Errorf("solving from the fault gives a line of %v", g.Len())
	}
}

func TestBadRecords(t *testing.T) {
	for _, record := range []string{"1-1", "0-1", "2-1", "9-1", "8", "-1", "x", "1-2.9", "end.1"} {
		if err := start(t, notation.Setup{Disks: "3"}).Restore(t.Context(), record, new(big.Int)); !errors.Is(err, hanoi.ErrInvalid) {
			t.Errorf("%q: %v", record, err)
		}
	}
}

func TestSpeeds(t *testing.T) {
	if got := start(t, notation.Setup{Disks: "3"}).Speeds(); !slices.Equal(got, []Speed{1, 2, 4, 8, 16, 60}) {
		t.Errorf("3 disks: %v", got)
	}
	fastest := slices.Max(start(t, notation.Setup{Disks: "64"}).Speeds())
	if got := fastest.Moves(20 * time.Second).String(); got != "20000000000000000000" || fastest.Interval() != Frame || fastest.Glide() != 0 {
		t.Errorf("64 disks: %s moves in 20 s", got)
	}
}
