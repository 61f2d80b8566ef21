package notation

import "iter"

// Pieces yields the format's template for one move: each run of text, and the
// field after it, such as "{from}". The last run has the field "".
func (f Format) Pieces() iter.Seq2[string, string] {
	return func(yield func(text, field string) bool) {
		for _, piece := range f.Printer(nil).move {
			if !yield(piece.text, piece.field.String()) {
				return
			}
		}
	}
}
