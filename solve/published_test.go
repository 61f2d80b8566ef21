package solve_test

import (
	"context"
	"strconv"
	"strings"
	"testing"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/oracle"
	"github.com/hanoi/hanoi/notation"
	"github.com/hanoi/hanoi/solve"
)

var published = []struct {
	source          string
	pegs            int
	rules, from, to string
	firstDisks      int
	lengths         string
}{
	{"OEIS A007664: Frame-Stewart, 4 pegs", 4, "", "", "", 0, "0 1 3 5 9 13 17 25 33 41 49 65 81 97 113 129 161 193 225 257 289 321 385 449 513 577 641 705 769 897 1025 1153 1281 1409 1537 1665 1793 2049 2305 2561 2817 3073 3329 3585 3841 4097 4609 5121 5633"},
	{"OEIS A007665: Frame-Stewart, 5 pegs", 5, "", "", "", 1, "1 3 5 7 11 15 19 23 27 31 39 47 55 63 71 79 87 95 103 111 127 143 159 175 191 207 223 239 255 271 287 303 319 335 351 383 415 447 479 511 543 575 607 639 671 703 735 767 799"},
	{"OEIS A182058: Frame-Stewart, 6 pegs", 6, "", "", "", 1, "1 3 5 7 9 13 17 21 25 29 33 37 41 45 49 57 65 73 81 89"},
	{"OEIS A005665: cyclic, one step", 3, "A:B,B:C,C:A", "A", "B", 0, "0 1 5 15 43 119 327 895 2447 6687 18271 49919 136383 372607 1017983 2781183 7598335 20759039 56714751 154947583 423324671 1156544511 3159738367 8632565759 23584608255 64434348031 176037912575 480944521215 1313964867583 3589818777599 9807567290367"},
	{"OEIS A005666: cyclic, two steps", 3, "A:B,B:C,C:A", "A", "C", 0, "0 2 7 21 59 163 447 1223 3343 9135 24959 68191 186303 508991 1390591 3799167 10379519 28357375 77473791 211662335 578272255 1579869183 4316282879 11792304127 32217174015 88018956287 240472260607 656982433791 1794909388799"},
	{"OEIS A024023: linear, end to end, 3^n-1 (end to middle is half)", 3, "A:B,B:A,B:C,C:B", "A", "C", 0, "0 2 8 26 80 242 728 2186 6560 19682 59048 177146 531440 1594322 4782968 14348906 43046720 129140162 387420488 1162261466 3486784400 10460353202 31381059608 94143178826 282429536480 847288609442 2541865828328 7625597484986 22876792454960"},
	{"OEIS A026583: Sapir cyclic++ d(n)", 3, "A:B,A:C,B:C,C:A", "A", "B", 1, "1 4 11 30 77 200 511 1314 3361 8620 22067 56550 144821 371024 950311 2434410 6235657 15973300 40915931 104809134 268472861 687709400 1761600847 4512438450 11558841841 29608595644 75843963011"},
	{"OEIS A026599: Sapir cyclic++ c(n)", 3, "A:B,A:C,B:C,C:A", "A", "C", 1, "1 3 9 23 61 155 401 1023 2629 6723 17241 44135 113101 289643 742049 1900623 4868821 12471315 31946601 81831863 209618269 536945723 1375418801 3523201695 9024876901 23117683683 59217191289 151687926023"},
	{"R. J. Mathar, SeqFan, July 2022, after Sapir (2004): all arcs but C>B", 3, "A:B,A:C,B:A,B:C,C:A", "A", "B", 0, "0 1 4 11 28 67 160 375 884 2067 4856 11359 26652 62379 146272 342487 802820 1880227 4406536 10321807 24187500"},
	{"R. J. Mathar, SeqFan, July 2022, after Sapir (2004): all arcs but C>B", 3, "A:B,A:C,B:A,B:C,C:A", "C", "B", 0, "0 2 7 19 47 113 267 629 1475 3461 8107 19005 44515 104325 244379 572653 1341523 3143381 7364171 17254653 40424579"},
	{"R. J. Mathar, SeqFan, July 2022, after Sapir (2004): all arcs but C>B", 3, "A:B,A:C,B:A,B:C,C:A", "A", "C", 0, "0 1 3 8 19 46 107 254 591 1394 3251 7646 17863 41946 98107 230166 538703 1263154 2957635 6932846 16237079"},
	{"R. J. Mathar, SeqFan, July 2022, after Sapir (2004): all arcs but C>B", 3, "A:B,A:C,B:A,B:C,C:A", "B", "C", 0, "0 1 3 7 17 39 93 215 509 1183 2789 6503 15293 35727 83893 196215 460333 1077407 2526309 5915271 13865693"},
	{"OEIS A160002: four in a row, end to end", 4, "A:B,B:A,B:C,C:B,C:D,D:C", "A", "D", 0, "0 3 10 19 34 57 88 123 176 253 342 449"},
	{"OEIS A291876: star, leaf to leaf", 4, "A:B,B:A,A:C,C:A,A:D,D:A", "B", "C", 1, "2 6 12 20 32 48 66 90 122 158 206"},
	{"OEIS A291877: star, centre to leaf", 4, "A:B,B:A,A:C,C:A,A:D,D:A", "A", "B", 1, "1 4 7 14 23 32 47 68 93 120 153"},
	{"OEIS A292764: directed 4-cycle, two steps away", 4, "A:B,B:C,C:D,D:A", "A", "C", 1, "2 8 18 36 66 120 210 360 618 1052 1790"},
}

func TestPublishedLengths(t *testing.T) {
	for _, row := range published {
		t.Run(row.source, func(t *testing.T) {
			t.Parallel()
			for i, want := range strings.Fields(row.lengths) {
				puzzle, _, err := notation.Setup{Disks: strconv.Itoa(row.firstDisks + i), Pegs: strconv.Itoa(row.pegs),
					Rules: row.rules, From: row.from, To: row.to}.Puzzle()
				if err != nil {
					t.Fatal(err)
				}
				if got := oracle.Must(solve.Puzzle(puzzle)).Len().String(); got != want {
					t.Errorf("%d disks: %s, want %s", puzzle.Disks(), got, want)
				}
			}
		})
	}
}

// OEIS A290004, the Wiener index of the Hanoi graph: half the sum of the distances over ordered pairs.
func TestSumOfAllDistances(t *testing.T) {
	for i, want := range []int64{3, 72, 1419, 26580, 487839} {
		sum, positions := int64(0), oracle.Positions(i+1, 3)
		for _, start := range positions {
			for _, goal := range positions {
				sum += oracle.Must(solve.Puzzle(hanoi.Puzzle{Start: start, Goal: goal})).Len().Int64()
			}
		}
		if sum != 2*want {
			t.Errorf("%d disks: %d, want twice %d", i+1, sum, want)
		}
	}
}

// Korf found that on four pegs a position can be farther from a tower than another tower is.
func TestFartherThanATower(t *testing.T) {
	if testing.Short() {
		t.Skip("searches 15 disks")
	}
	for start, want := range map[string]int64{"DDDBDDABAABDCAB": 130, "DDDDDDDDDDDDDDD": 129} {
		puzzle := hanoi.Puzzle{Rules: oracle.Must(hanoi.Classic(4)), Start: oracle.Word(start), Goal: make(hanoi.Position, 15)}
		if got, _, err := new(solve.Solver).Distance(context.Background(), puzzle); err != nil || got.Int64() != want {
			t.Errorf("%s: %v, %v; want %d", start, got, err, want)
		}
	}
}
