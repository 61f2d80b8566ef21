// Hanoi solves, judges and shows the Tower of Hanoi. Run "hanoi --help".
package main

import (
	"os"

	"github.com/hanoi/hanoi/internal/cli"
)

func main() { os.Exit(cli.Main()) }
