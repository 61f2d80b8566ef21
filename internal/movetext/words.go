package movetext

import "strings"

// A kind is the part that a token plays in a move.
type kind uint8

const (
	end kind = iota
	newline
	blank // never leaves the lexer
	number
	name // of a peg: a label, a letter or a side
	word // any that is not listed below
	filler
	pegWord
	verb
	ordinal // marks a number as a name, not a count
	stepWord
	diskWord
	disksWord
	movesWord
	totalWord
	fromWord
	toWord
	arrow
	opener
	closer
	separator
	dash
	colon
	period
	ellipsis
	comment
	fence
	other
)

// idle reports a word that changes nothing in a move.
func (k kind) idle() bool { return k == filler || k == pegWord }

// kindOfWord takes a word in lower case.
func kindOfWord(text []byte) kind {
	switch string(text) {
	case "peg", "rod", "tower", "pole", "pillar", "post", "stack", "needle", "column", "spindle":
		return pegWord
	case "the", "top", "topmost", "then", "and", "next", "now", "finally", "is", "was", "of", "id", "no", "number", "size", "one":
		return filler
	case "move", "moved", "moving", "take", "put", "place", "transfer", "shift", "goes":
		return verb
	case "st", "nd", "rd", "th":
		return ordinal
	case "step":
		return stepWord
	case "disk", "disc", "ring", "plate", "sheet", "dish":
		return diskWord
	case "disks", "discs", "rings", "plates":
		return disksWord
	case "moves", "steps":
		return movesWord
	case "total", "count":
		return totalWord
	case "from", "source", "src", "frompeg":
		return fromWord
	case "to", "onto", "target", "destination", "dest", "dst", "topeg":
		return toWord
	case "rightarrow", "longrightarrow":
		return arrow
	case "dots", "ldots", "cdots", "vdots", "etc":
		return ellipsis
	case "text", "texttt", "textbf", "mathrm", "boxed", "quad", "item":
		return blank
	}
	if len(text) == 1 || side(text) >= 0 {
		return name
	}
	return word
}

// side returns the peg that a word in lower case means, or -1.
func side(text []byte) int {
	switch string(text) {
	case "left", "左":
		return 0
	case "mid", "middle", "center", "centre", "中":
		return 1
	case "right", "右":
		return 2
	}
	return -1
}

// narrow turns a full-width character, as Chinese keyboards type it, into its ASCII twin.
func narrow(r rune) rune {
	if '！' <= r && r <= '～' {
		return r - '！' + '!'
	}
	return r
}

// kindOfSign sorts everything but ASCII letters and digits. Chinese needs no
// dictionary: in a move, one character of each word tells its part.
func kindOfSign(r rune) kind {
	switch r {
	case ' ', '\t', '\v', '\f', '*', '_', '"', '\'', '`', '$', '\\', '&', '✓', '✔', '✅', '\x1a', '\u00a0', '\u202f', '\u200b', '\u3000', '\ufeff', '\ufe0f', '“', '”', '‘', '’':
		return blank
	case '\n', '\r':
		return newline
	case '[', '(', '{', '【':
		return opener
	case ']', ')', '}', '】':
		return closer
	case ',', ';', '|', '、':
		return separator
	case '-', '+', '–', '—', '•', '·', '─':
		return dash
	case ':', '=':
		return colon
	case '.', '。', '!':
		return period
	case '>', '→', '⟶', '⇒', '⟹', '➔', '➜', '➡':
		return arrow
	case '…', '⋯', '⋮':
		return ellipsis
	case '#':
		return comment
	}
	if r < '一' {
		return other
	}
	for k, characters := range [...]string{
		name: "左中右", verb: "移搬挪放", ordinal: "第号號", stepWord: "步", diskWord: "盘盤碟", disksWord: "个個",
		movesWord: "次", totalWord: "共总總", fromWord: "从從由源起", toWord: "到至向往目终",
		pegWord: "柱杆桿塔座针", filler: "把将將子的上圆圓片动動编編为為是顶部面再然后最边邊间間侧骤数數标点始计",
	} {
		if strings.ContainsRune(characters, r) {
			return kind(k)
		}
	}
	return other
}
