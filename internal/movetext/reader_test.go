package movetext

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/internal/oracle"
	"github.com/hanoi/hanoi/notation"
)

// scanned lists the items that count, as a scanner with the whole text finds them.
func scanned(d *Dialect, text string) (items []string) {
	var it Item
	for s := d.Scan([]byte(text), 0, 1); ; {
		if s.Next(&it); it.Kind == End {
			return items
		}
		if it.Kind == Move || it.Kind > Comment {
			items = append(items, fmt.Sprint(it.Kind, it.Line, it.Move))
		}
	}
}

// streamed does the same through a reader and its memo, and counts the moves that it recalled.
func streamed(d *Dialect, text string) (items []string, recalled int, err error) {
	var it Item
	r, err := d.Read(strings.NewReader(text))
	for err == nil {
		if _, err = r.Next(&it); it.Kind == End {
			break
		}
		if it.Kind == Move || it.Kind > Comment {
			items = append(items, fmt.Sprint(it.Kind, it.Line, it.Move))
		}
		for more := it.Kind == Move && err == nil; more; {
			b := r.More()
			for i, move := range slices.Concat(b.Moves, b.Sequel) {
				items, recalled = append(items, fmt.Sprint(Move, b.Line(i), move)), recalled+1
			}
			more = len(b.Moves) > 0
		}
	}
	return items, recalled, err
}

func spelt(line string, labels notation.Labels, moves []hanoi.Move) string {
	var text strings.Builder
	for i, m := range moves {
		_, _ = strings.NewReplacer("%s", fmt.Sprint(i+1), "%d", fmt.Sprint(m.Disk), "%f", labels.Name(m.From), "%t", labels.Name(m.To)).WriteString(&text, line)
	}
	return text.String()
}

var lines = []string{
	"Move disk %d from %f to %t\n", "%f %t\r\n", "%s,%d,%f,%t\n", "[%d,%f,%t],", "%s. %f->%t ", "%f -> %t # move %s\n\n",
	`{"step":%s,"to":"%t","from":"%f"}` + "\n", "第%s步：把%d号盘子从%f移动到%t\n", "%d:%f->%t\n", "%f -> %t (%s)\n", "%t <= %f\n",
}

func TestMemoReadsMostOfALongList(t *testing.T) {
	moves := oracle.Tower(13, hanoi.A, hanoi.C)
	for _, labels := range []notation.Labels{{"1", "2", "3"}, {"left", "the middle", "右"}} {
		for _, line := range lines[:len(lines)-1] {
			d, text := oracle.Must(NewDialect(3, labels, nil, "", "")), spelt(line, labels, moves)
			got, recalled, err := streamed(d, text)
			if err != nil || len(got) != len(moves) || !slices.Equal(got, scanned(d, text)) || recalled < len(moves)*8/10 {
				t.Errorf("%q with %v: %d items, %d recalled, %v", line, labels, len(got), recalled, err)
			}
		}
	}
}

// FuzzMemo checks that neither the buffer's edges nor the memo change what a damaged list says.
func FuzzMemo(f *testing.F) {
	for i, line := range lines {
		for _, damage := range []string{"", "7", ":", "\n", " -> A", "\nto,from\n", "(disk 2)"} {
			f.Add(line, damage, uint64(i))
		}
	}
	first, usual, before := firstBuffer, usualBuffer, movesBeforeMemo
	f.Cleanup(func() { firstBuffer, usualBuffer, movesBeforeMemo = first, usual, before })
	format, moves := oracle.Must(notation.ParseFormat("{to} <= {from}")), oracle.Tower(10, hanoi.A, hanoi.C)
	f.Fuzz(func(t *testing.T, line, damage string, seed uint64) {
		if len(line) > 100 {
			return
		}
		random := rand.New(rand.NewPCG(seed, 0))
		firstBuffer, usualBuffer, movesBeforeMemo = 4+random.IntN(60), 1<<random.IntN(16), 0
		labels := [...]notation.Labels{{"A", "B", "C"}, {"1", "2", "3"}, {"x y", "中", "P10"}}[seed%3]
		d, text := oracle.Must(NewDialect(3, labels, nil, "", "")), "\n"+spelt(line, labels, moves)
		if strings.Contains(line, "<=") {
			d = oracle.Must(NewDialect(3, labels, &format, "", ""))
		}
		for range 3 {
			at := 1 + random.IntN(len(text))
			text = text[:at] + damage + text[min(at+random.IntN(2), len(text)):]
		}
		if got, _, err := streamed(d, text); err == nil && !slices.Equal(got, scanned(d, text)) {
			t.Fatalf("%q:\n got %v\nwant %v", text, got, scanned(d, text))
		}
	})
}
