package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/hanoi/hanoi/internal/cli"
	"github.com/hanoi/hanoi/internal/oracle"
)

var (
	block = regexp.MustCompile("(?ms)^```(console|sh)\n(.*?)^```")
	// A table's row with a command, and then its output with ⏎ between the lines.
	recipe  = regexp.MustCompile("(?m)\\| `(hanoi [^`]*)` \\| `([^`]*)` \\|$")
	endless = regexp.MustCompile(`\bhanoi (play|web)\b[^#]*`)
)

// TestDocs runs a page's commands in order, in one folder.
func TestDocs(t *testing.T) {
	for _, name := range append(oracle.Must(filepath.Glob("../../docs/*.md")), oracle.Must(filepath.Glob("../../README*.md"))...) {
		t.Run(filepath.Base(name), func(t *testing.T) {
			t.Parallel()
			page, folder := string(oracle.Must(os.ReadFile(name))), t.TempDir()
			needPrograms(t, page)
			for _, code := range block.FindAllStringSubmatch(page, -1) {
				if code[1] == "console" {
					replay(t, folder, code[2])
				} else {
					succeed(t, folder, code[2])
				}
			}
			for _, row := range recipe.FindAllStringSubmatch(page, -1) {
				replay(t, folder, "$ "+row[1]+"\n"+strings.ReplaceAll(row[2], " ⏎ ", "\n"))
			}
		})
	}
}

func TestHelpExamples(t *testing.T) {
	need(t, "bash")
	root, folder := cli.Command(), t.TempDir()
	succeed(t, folder, "hanoi solve 4 >homework.txt; hanoi solve 3 --labels 123 --format triples >answer.json")
	for _, cmd := range append(root.Commands(), root) {
		if cmd.Example == "" && cmd.Name() != "help" {
			t.Errorf("%s has no example", cmd.Name())
		}
		succeed(t, folder, cmd.Example)
	}
}

// succeed runs each line that calls hanoi. The players do not end by
// themselves and have tests of their own, so only their flags are tried.
// Lines that call go are run by .ci/run.
func succeed(t *testing.T, folder, lines string) {
	t.Helper()
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); !strings.HasPrefix(line, "hanoi ") && !strings.Contains(line, "| hanoi ") {
			continue
		}
		if text, err := shell(t, folder, "set -o pipefail; "+endless.ReplaceAllString(line, "$0 --help ")); err != nil {
			t.Errorf("$ %s\n%s%v", line, text, err)
		}
	}
}
