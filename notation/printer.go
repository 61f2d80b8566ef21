package notation

import (
	"strconv"

	"github.com/hanoi/hanoi"
)

// A Printer writes moves in a format, with labels. Package stream drives one
// over a whole solution.
type Printer struct {
	// A list of moves is Open, the moves with Between between them, and Close.
	Open, Between, Close string

	move   template
	labels Labels // escaped
}

// Printer returns the format's printer for these labels.
func (f Format) Printer(labels Labels) Printer {
	if f.move == nil {
		f, _ = ParseFormat(f.Name())
	}
	p, _ := presetNamed(f.name)
	escaped := make(Labels, len(labels))
	for peg, label := range labels {
		escaped[peg] = f.Escape(label)
	}
	return Printer{p.open, p.between, p.finish, f.move, escaped}
}

// Steps returns how many times a move shows its step.
func (p *Printer) Steps() int {
	steps := 0
	for _, piece := range p.move {
		if piece.field == stepField {
			steps++
		}
	}
	return steps
}

// Append appends a move, with the given digits wherever the format has its step.
func (p *Printer) Append(text []byte, move hanoi.Move, step []byte) []byte {
	for _, piece := range p.move {
		text = append(text, piece.text...)
		switch piece.field {
		case stepField:
			text = append(text, step...)
		case diskField:
			text = strconv.AppendInt(text, int64(move.Disk), 10)
		case fromField:
			text = append(text, p.labels.Name(move.From)...)
		case toField:
			text = append(text, p.labels.Name(move.To)...)
		}
	}
	return text
}
