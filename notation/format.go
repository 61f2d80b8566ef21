package notation

import "github.com/hanoi/hanoi/internal/layout"

// A Format is a way to write a list of moves, for package stream to write and
// package judge to read. The zero value is "text".
type Format layout.Format

// ParseFormat reads the name of a format (text, arrow, pairs, triples, jsonl or
// csv) or a template: any text with {step}, {disk}, {from} or {to} in it, and
// \n, \t, {{ and }} as escapes. A newline follows each move of a template.
func ParseFormat(text string) (Format, error) {
	format, err := layout.Parse(text)
	return Format(format), err
}

// Labels returns the format's own labels for that many pegs.
func (f Format) Labels(pegs int) Labels {
	if first, numbered := layout.Format(f).NumberedFrom(); numbered {
		return layout.Numbers(pegs, first)
	}
	return letters(pegs)
}
