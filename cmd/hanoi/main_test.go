package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain puts this program on the PATH as hanoi.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"hanoi": main})
}

// need skips a test for want of a program, except in CI.
func need(t *testing.T, programs ...string) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("the transcripts are for Linux")
	}
	for _, program := range programs {
		if _, err := exec.LookPath(program); err != nil && os.Getenv("CI") == "" {
			t.Skip(err)
		}
	}
}

// shell runs a line in a folder, and returns what it printed on both streams.
func shell(t *testing.T, folder, line string) (string, error) {
	cmd := exec.CommandContext(t.Context(), "bash", "-c", line)
	root, _ := filepath.Abs("../..")
	cmd.Dir, cmd.Env = folder, append(os.Environ(), "ROOT="+root, "GORACE=atexit_sleep_ms=0", "PYTHONDONTWRITEBYTECODE=1", "LC_ALL=C.UTF-8")
	text, err := cmd.CombinedOutput()
	return string(text), err
}

// replay runs a transcript: "$ " begins a command, "> " continues it, and the
// lines up to the next command are all that it prints.
func replay(t *testing.T, folder, transcript string) {
	t.Helper()
	for _, exchange := range strings.Split("\n"+transcript, "\n$ ")[1:] {
		line, want, _ := strings.Cut(strings.ReplaceAll(exchange, "\n> ", "\x00"), "\n")
		line = strings.ReplaceAll(line, "\x00", "\n")
		if got, _ := shell(t, folder, line); strings.TrimRight(got, "\n") != strings.TrimRight(want, "\n") {
			t.Errorf("$ %s\ngot:\n%s\nwant:\n%s", line, got, want)
		}
	}
}

func TestTranscripts(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txt")
	if len(names) == 0 {
		t.Fatal("no transcripts")
	}
	for _, name := range names {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			transcript, err := os.ReadFile(name)
			if err != nil {
				t.Fatal(err)
			}
			needPrograms(t, string(transcript))
			replay(t, t.TempDir(), string(transcript))
		})
	}
}

// needPrograms asks for those that a text uses and a machine may lack.
func needPrograms(t *testing.T, text string) {
	need(t, "bash")
	for _, program := range []string{"parallel", "python3", "jq", "script"} {
		if strings.Contains(text, program+" -") || strings.Contains(text, program+" '") {
			need(t, program)
		}
	}
}
