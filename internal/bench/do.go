//go:build linux

package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/big"
	"math/rand"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"time"

	"github.com/hanoi/hanoi"
	"github.com/hanoi/hanoi/classic"
	"github.com/hanoi/hanoi/solve"
)

var total int //nolint:unused // adding to it keeps loops from being optimised away

// do is what the jobs' shell lines call as "bench do": a baseline, an input, or a job that times itself.
func do(name string, args []string) {
	n, _ := strconv.Atoi(args[0])
	random := rand.New(rand.NewSource(int64(len(args[len(args)-1]))))
	switch name {
	case "textbook":
		textbook(n)
	case "loop", "numbered":
		tunedLoop(n, name == "numbered")
	case "write", "splice":
		push(args[0], name == "splice")
	case "search":
		fmt.Println(twoWaySearch(args[0], args[1]))
	case "random": // n characters out of args[1]
		text := make([]byte, n)
		for i := range text {
			text[i] = args[1][random.Intn(len(args[1]))]
		}
		must(os.Stdout.Write(text))
	case "start":
		repeat(func() { check(exec.Command(args[0], args[1:]...).Run()) })
	case "page":
		page(args[0])
	default:
		repeat(library(name, n, random))
	}
}

func library(name string, disks int, random *rand.Rand) func() {
	puzzle := must(hanoi.New(disks))
	switch name {
	case "callback":
		return func() { recurse(disks, 0, 2, 1, func(disk int, _, to byte) { total += disk + int(to) }) }
	case "all":
		return func() {
			for move := range must(solve.Puzzle(puzzle)).All() {
				total += move.Disk + int(move.To)
			}
		}
	case "ruler":
		return func() {
			for move := range must(classic.New(disks, hanoi.A, hanoi.C)).Ruler() {
				total += move.Disk + int(move.To)
			}
		}
	}
	for i := range disks {
		puzzle.Start[i], puzzle.Goal[i] = hanoi.Peg(random.Intn(3)), hanoi.Peg(random.Intn(3))
	}
	var solver solve.Solver
	solution := must(solve.Puzzle(puzzle))
	k := new(big.Int).Rand(random, solution.Len())
	position := must(solution.Position(k))
	return map[string]func(){
		"distance": func() { _, _, err := solver.Distance(context.Background(), puzzle); check(err) },
		"position": func() { must(solution.Position(k)) },
		"step":     func() { must(solution.Step(position)) },
	}[name]
}

// page times a request to a running "hanoi web", there and back.
func page(request string) {
	server := exec.Command("hanoi", "web", "--addr", "127.0.0.1:0", "--no-open")
	output := bufio.NewScanner(must(server.StdoutPipe()))
	check(server.Start())
	defer func() { _, _ = server.Process.Kill(), server.Wait() }()
	output.Scan()
	address, _, _ := strings.Cut(strings.TrimPrefix(output.Text(), "http://"), "/")
	repeat(func() {
		response, err := http.Post("http://"+address+"/query", "application/json", strings.NewReader(request))
		check(err)
		defer response.Body.Close()
		if reply := string(must(io.ReadAll(response.Body))); strings.Contains(reply, `"error":`) {
			panic(reply)
		}
	})
}

// repeat reports a job's mean time over a tenth of a second.
func repeat(job func()) {
	began, times := time.Now(), 0
	for ; time.Since(began) < 100*time.Millisecond; times++ {
		job()
	}
	fmt.Fprintln(os.Stderr, "seconds", time.Since(began).Seconds()/float64(times))
}
