package output

import (
	"io"
	"os"
)

// Room returns the free bytes of the file system that a writer goes to, and
// whether it is a regular file whose file system tells.
func Room(w io.Writer) (free uint64, known bool) {
	file, ok := w.(*os.File)
	if !ok {
		return 0, false
	}
	if info, err := file.Stat(); err != nil || !info.Mode().IsRegular() {
		return 0, false
	}
	return room(file)
}
