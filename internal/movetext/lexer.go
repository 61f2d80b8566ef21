package movetext

import (
	"math"
	"unicode"
	"unicode/utf8"
)

// A token is a word, a number or a sign, and where it stands.
type token struct {
	kind       kind
	start, end int
	value      int // a number's, capped; or the peg of a label, plus one
}

// A lexer cuts text into tokens. Every look at the text ends in a call of at,
// so seen bounds all that a result can depend on. Streaming and the memo rest on that.
type lexer struct {
	text      []byte
	pos, seen int
	spellings []spelling // labels that would not come out as one token
	numbers   []token    // all that were cut since the last move, if they are few
}

// A spelling is one way to write a peg's label.
type spelling struct {
	text  string
	peg   int
	wordy bool // it ends in a letter or a digit, so none may follow
}

// at returns the character at an offset. Its size is 0 at the end.
func (l *lexer) at(i int) (r rune, size int) {
	if i < len(l.text) && l.text[i] < utf8.RuneSelf {
		l.seen = max(l.seen, i+1)
		return rune(l.text[i]), 1
	}
	r, size = utf8.DecodeRune(l.text[i:])
	if l.seen = max(l.seen, i+size); r == utf8.RuneError {
		l.seen = max(l.seen, i+utf8.UTFMax)
	}
	return r, size
}

func (l *lexer) is(i int, class func(rune) bool) bool {
	r, size := l.at(i)
	return size > 0 && class(r)
}

func (l *lexer) endsAt(i int) bool {
	_, size := l.at(i)
	return size == 0
}

// skip returns the end of a run of one class.
func (l *lexer) skip(i int, class func(rune) bool) int {
	for i < len(l.text) && l.text[i] < utf8.RuneSelf && class(rune(l.text[i])) {
		i++
	}
	for {
		r, size := l.at(i)
		if size == 0 || !class(r) {
			return i
		}
		i += size
	}
}

// match returns the end of the given text, in any letter case, or else -1.
func (l *lexer) match(i int, text string) int {
	for _, want := range text {
		r, size := l.at(i)
		if size == 0 || r != want && unicode.ToLower(r) != unicode.ToLower(want) {
			return -1
		}
		i += size
	}
	return i
}

func isDigit(r rune) bool  { return '0' <= r && r <= '9' }
func isSpace(r rune) bool  { return r == ' ' || r == '\t' }
func isInLine(r rune) bool { return r != '\n' && r != '\r' }
func isAlnum(r rune) bool  { return isDigit(r) || isLetter(r) }

func isWideDigit(r rune) bool { return '０' <= r && r <= '９' }

// isLetter leaves out the scripts that put no space between words.
func isLetter(r rune) bool {
	return 'a' <= r|0x20 && r|0x20 <= 'z' || r >= utf8.RuneSelf && r < '\u2e80' && unicode.IsLetter(r)
}

// advance returns the next token, and where to go back to if it is not wanted.
func (l *lexer) advance() (pos int, t token) {
	pos = l.pos
	return pos, l.next()
}

func (l *lexer) peek() token {
	pos, t := l.advance()
	l.pos = pos
	return t
}

// take moves past the next token if it is of that kind.
func (l *lexer) take(k kind) bool {
	pos, t := l.advance()
	if t.kind != k {
		l.pos = pos
	}
	return t.kind == k
}

// initial returns the first character of a token.
func (l *lexer) initial(t token) rune {
	r, _ := utf8.DecodeRune(l.text[t.start:t.end])
	return narrow(r)
}

func (l *lexer) next() token {
	for {
		for l.pos < len(l.text) && l.text[l.pos] == ' ' && l.spellings == nil {
			l.pos++
		}
		t := l.cut(l.pos)
		if l.pos = t.end; t.kind != blank {
			return t
		}
	}
}

func (l *lexer) cut(i int) token {
	for _, s := range l.spellings {
		if end := l.match(i, s.text); end > 0 && (!s.wordy || !l.is(end, isAlnum)) {
			return token{name, i, end, s.peg + 1}
		}
	}
	switch r, size := l.at(i); {
	case size == 0:
		return token{end, i, i, 0}
	case isDigit(r):
		t := l.number(i, l.skip(i, isDigit))
		if end := l.match(t.end, ".0"); end > 0 && !l.is(end, isDigit) { // as spreadsheets and data frames save a whole number
			t.end = end
		}
		return t
	case isLetter(r):
		return l.word(i, l.skip(i, isLetter))
	case isWideDigit(r):
		return l.number(i, l.skip(i, isWideDigit))
	case isLetter(narrow(r)):
		return token{name, i, i + size, 0}
	default:
		k, end := l.sign(narrow(r), i+size)
		return token{k, i, end, 0}
	}
}

func (l *lexer) number(start, end int) token {
	t := token{number, start, end, 0}
	for i := start; i < end; {
		digit, size := l.at(i)
		i += size
		t.value = int(min(int64(t.value)*10+int64(narrow(digit)-'0'), math.MaxInt32))
	}
	if len(l.numbers) < cap(l.numbers) && start < end && l.text[start] < utf8.RuneSelf {
		l.numbers = append(l.numbers, t)
	}
	return t
}

func (l *lexer) word(start, end int) token {
	var room [16]byte
	text := lower(room[:0], l.text[start:end])
	k := kindOfWord(text)
	switch {
	case k == blank && string(text) != "boxed": // the brace of \text{ opens nothing
		end = max(end, l.match(end, "{"))
	case string(text) == "d" && l.is(end, isDigit):
		k = diskWord
	case (string(text) == "p" || string(text) == "t") && l.is(end, isDigit):
		k = pegWord
	case k == word && end-start == len(text) && l.text[end-1] <= 'Z' && kindOfWord(text[:len(text)-1]) == pegWord: // "PegA"
		k, end = pegWord, end-1
	}
	return token{k, start, end, 0}
}

// lower fills room with the start of a word in lower case.
func lower(room, text []byte) []byte {
	for _, b := range text[:min(len(text), cap(room))] {
		if 'A' <= b && b <= 'Z' {
			b += 'a' - 'A'
		}
		room = append(room, b)
	}
	return room
}

// sign sorts the signs that depend on what follows their first character, at i.
func (l *lexer) sign(r rune, i int) (kind, int) {
	k := kindOfSign(r)
	switch {
	case r == '\r':
		return newline, max(i, l.match(i, "\n"))
	case k == dash || r == '=' || r == '>':
		end := l.skip(i, func(next rune) bool { return narrow(next) == r })
		if head := max(l.match(end, ">"), l.match(end, "＞")); head > 0 {
			return arrow, head
		}
		return k, end
	case r == '.' && max(l.match(i, "."), l.match(i, " .")) > 0:
		return ellipsis, l.skip(i, func(r rune) bool { return r == '.' || r == ' ' })
	case r == '#' && l.is(i, isDigit):
		return blank, i
	case r == '\x1b' && l.match(i, "[") > 0: // a terminal's colour
		if end := l.match(l.skip(i+1, func(r rune) bool { return isDigit(r) || r == ';' }), "m"); end > 0 {
			return blank, end
		}
	case r == '/' && l.match(i, "/") > 0:
		return comment, i + 1
	case r == '`' && l.match(i, "``") > 0:
		return fence, i + 2
	}
	return k, i
}
