// Package output writes files that appear whole or not at all, and tells how
// much room they have.
package output

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"os"
	"os/signal"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
)

// Replace gives write a new file beside the named one, and renames it when all
// went well. A failure or an interrupt leaves what was there before. A symbolic
// link is followed, and a device or a pipe is written as it is.
func Replace(name string, write func(*os.File) error) error {
	if inherited := descriptor(name); inherited != nil {
		return write(inherited)
	}
	// Opening the old file first also refuses one that is read-only.
	old, err := os.OpenFile(name, os.O_WRONLY, 0)
	if errors.Is(err, fs.ErrNotExist) {
		return replaceRegular(name, nil, write)
	}
	if err != nil {
		return err
	}
	info, err := old.Stat()
	if err == nil && !info.Mode().IsRegular() {
		return closeAfter(old, write(old))
	}
	if err = closeAfter(old, err); err != nil {
		return err
	}
	return replaceRegular(name, info, write)
}

// descriptor returns the open file that a name like /dev/stdout stands for, or nil.
// Opened anew, it would not share the place that the shell has reached in it.
func descriptor(name string) *os.File {
	name = strings.Replace(name, "/proc/self/fd/", "/dev/fd/", 1)
	switch number, err := strconv.ParseUint(strings.TrimPrefix(name, "/dev/fd/"), 10, 16); {
	case name == "/dev/stdout" || name == "/dev/fd/1":
		return os.Stdout
	case name == "/dev/stderr" || name == "/dev/fd/2":
		return os.Stderr
	case err == nil && strings.HasPrefix(name, "/dev/fd/"):
		return os.NewFile(uintptr(number), name)
	}
	return nil
}

func replaceRegular(name string, old fs.FileInfo, write func(*os.File) error) error {
	target := followLinks(name)
	folder, _ := filepath.Split(target)
	temporary := folder + ".hanoi-" + strconv.FormatUint(rand.Uint64(), 36)

	interrupts := make(chan os.Signal, 1)
	for _, interrupt := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		if !signal.Ignored(interrupt) { // as under nohup
			signal.Notify(interrupts, interrupt)
		}
	}
	defer signal.Stop(interrupts)

	mode := fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	file, err := os.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return blame(err, temporary, name)
	}
	if old != nil {
		_ = file.Chmod(mode) // undoes the umask, where the file system has modes
	}
	written := make(chan error, 1)
	go func() { written <- write(file) }()
	select {
	case err = <-written:
	case interrupt := <-interrupts:
		err = Interrupted(interrupt.(syscall.Signal))
	}
	if err = closeAfter(file, err); err == nil {
		err = os.Rename(temporary, target)
	}
	if err != nil {
		_ = os.Remove(temporary)
	}
	return blame(err, temporary, name)
}

// Interrupted is the error of a write that a signal ended.
type Interrupted syscall.Signal

func (i Interrupted) Error() string { return syscall.Signal(i).String() }

// followLinks also follows a link to a file that does not exist yet.
// It never cleans a path, since ".." after a linked folder is not its parent.
func followLinks(name string) string {
	for range 255 {
		link, err := os.Readlink(name)
		if err != nil {
			break
		}
		if folder, _ := filepath.Split(name); !filepath.IsAbs(link) {
			link = folder + link
		}
		name = link
	}
	return name
}

func closeAfter(file *os.File, err error) error {
	if closing := file.Close(); err == nil {
		return closing
	}
	return err
}

// blame names the user's file in place of the temporary one.
func blame(err error, temporary, name string) error {
	if failure, ok := errors.AsType[*fs.PathError](err); ok && failure.Path == temporary {
		failure.Path = name
	}
	return err
}
