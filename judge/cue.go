package judge

import (
	"strings"
	"unicode"
)

// A cue is what the words before a list say about it. The later ones prevail.
type cue uint8

const (
	noCue   cue = iota
	aside       // "to check", "for example"
	afresh      // "final answer", "no, actually"
	excerpt     // "the last few moves"
	program     // "return"
)

func (c cue) isPartial() bool { return c == aside || c == excerpt }

// cueOf reads the last line that has words in it, other than a variable's name or a code fence.
func cueOf(gap []byte) cue {
	for text := strings.ToLower(string(gap[max(0, len(gap)-300):])); text != ""; {
		end := strings.LastIndexByte(text, '\n')
		found, previous, words := noCue, "", 0
		for word := range strings.FieldsFuncSeq(text[end+1:], func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
			found, previous, words = max(found, cueOfWord(previous, word)), word, words+1
		}
		if found != noCue || words > 1 || words == 1 && !strings.ContainsAny(text[end+1:], "=`") {
			return found
		}
		text = text[:max(end, 0)]
	}
	return noCue
}

func cueOfWord(previous, word string) cue {
	switch word {
	case "check", "verify", "verification", "example", "sample", "beginning", "begins", "middle", "end", "ending", "ends":
		return aside
	case "answer", "complete", "full", "corrected", "revised", "again", "wait", "actually", "instead", "restart", "reflection":
		return afresh
	case "few", "excerpt":
		return excerpt
	case "return", "append", "extend", "yield":
		return program
	}
	counted := word[0] <= '9' || word == "two" || word == "three" || word == "four" || word == "five" || word == "ten"
	holds := func(a, b string) bool { return strings.Contains(word, a) || strings.Contains(word, b) }
	switch {
	case counted && (previous == "first" || previous == "last" || previous == "final"), previous == "last" && word == "moves", holds("几步", "最后几"):
		return excerpt
	case holds("答案", "重新"):
		return afresh
	case previous == "e" && word == "g", previous == "final" && word == "moves", holds("验证", "例如"):
		return aside
	}
	return noCue
}
