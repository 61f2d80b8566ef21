package cli_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/cli"
)

// drawFile runs draw with -o, and returns the file if one appears.
func drawFile(t *testing.T, args, name string) ([]byte, error) {
	cmd, path := cli.Command(), filepath.Join(t.TempDir(), name)
	cmd.SetArgs(append(strings.Fields("draw "+args), "-o", path))
	err := cmd.Execute()
	file, _ := os.ReadFile(path)
	return file, err
}

func TestDrawnAnimationInDocsIsCurrent(t *testing.T) {
	want, _ := os.ReadFile("../../docs/images/solve.svg")
	got, err := drawFile(t, "4 --animate --speed 1", "solve.svg")
	if err != nil || !bytes.Equal(got, bytes.ReplaceAll(want, []byte("\r\n"), []byte("\n"))) {
		t.Errorf("run: hanoi draw 4 --animate --speed 1 -o docs/images/solve.svg (%v)", err)
	}
}

func TestDrawWrites(t *testing.T) {
	for _, c := range []struct{ args, name, holds string }{
		{"0", "a.gif", "GIF89a"},
		{"0 --view graph", "a.PNG", "\x89PNG"},
		{"1000 --at 2^999", "a.png", "\x89PNG"},
		{"64 --at 2^64-3", "a.gif", "GIF89a"},
		{"64 --animate --skip 2^63-1 --limit 1", "a.svg", "disk 64 from A to C"},
		{"7 --view graph --rules adjacent", "a.svg", "Step 0 of 2,186"},
		{"--from CCA --to AAC --view graph --animate", "a.svg", "Step 5 of 5"},
		{"3 --theme dark", "a.svg", `fill="#171a22"`},
		{"3 --animate --skip 5", "a.txt", "Step 7 of 7"},
		{"--from ABCDABCDABCDABCDABCD --to ABCDABCDABCDABCDABCD -p 4", "a.txt", "█20█"},
	} {
		if file, err := drawFile(t, c.args, c.name); err != nil || !bytes.Contains(file, []byte(c.holds)) {
			t.Errorf("draw %s -o %s lacks %q: %v", c.args, c.name, c.holds, err)
		}
	}
}

func TestDrawRefuses(t *testing.T) {
	for _, c := range []struct{ args, name, says string }{
		{"11", "a.gif", "--limit"},
		{"1001", "a.svg", "1,000"},
		{"8 --view graph", "a.svg", "limit is 7"},
		{"3 -p 4 --view graph", "a.svg", "3 pegs"},
		{"3 --view graph", "a.txt", "graph.svg"},
		{"3", "a.jpg", ".png"},
		{"3 --animate", "a.png", ".gif"},
		{"3 --at 8", "a.png", "0 to 7"},
		{"3 --limit 2", "a.svg", "--animate"},
		{"3 --at 1 --skip 1", "a.gif", "one of them"},
		{"3 --speed 0", "a.gif", "1 to 16"},
		{"3 --theme blue", "a.svg", "light or dark"},
		{"3 --view side", "a.svg", "pegs or graph"},
		{"2 -p 2 --at 1", "a.svg", "no solution"},
		{"40 -p 4 --rules star --animate", "a.svg", "limit"},
	} {
		if file, err := drawFile(t, c.args, c.name); err == nil || !strings.Contains(err.Error(), c.says) || file != nil {
			t.Errorf("draw %s -o %s: %v, want %q and no file", c.args, c.name, err, c.says)
		}
	}
}
