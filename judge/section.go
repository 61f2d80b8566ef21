package judge

import (
	"bytes"
	"strings"
)

// A section is a part of a response in which to look for moves.
type section struct {
	start, end      int
	block, unclosed bool // it is inside <answer>
}

// sections cuts a response at its tags. It returns the insides of <answer>,
// everything outside <think>, and the insides of <answer> in a <think> that
// nothing follows.
func sections(text []byte) (blocks, open, drafts []section) {
	start, block, thinking := 0, -1, false
	for i := 0; ; {
		next := bytes.IndexByte(text[i:], '<')
		if next < 0 {
			break
		}
		i += next + 1
		tag, _, closed := bytes.Cut(text[i:min(i+12, len(text))], []byte(">"))
		if !closed {
			continue
		}
		before, after := i-1, i+len(tag)+1
		switch strings.ToLower(string(tag)) {
		case "think", "thinking":
			if !thinking && start < before {
				open = append(open, section{start: start, end: before})
			}
			block, thinking = -1, true
		case "/think", "/thinking":
			if !thinking && start > 0 {
				continue // it was closed before
			}
			if !thinking { // the opening tag was part of the prompt
				drafts, blocks = blocks, nil
			}
			if len(bytes.TrimLeft(text[after:], " \t\r\n")) > 0 {
				drafts = nil
			}
			start, block, thinking = after, -1, false
		case "answer":
			block = after
		case "/answer":
			switch {
			case block < 0 || isMention(text[block:before], text[after:]):
			case thinking:
				drafts = append(drafts, section{block, before, true, false})
			default:
				blocks = append(blocks, section{block, before, true, false})
			}
			block = -1
		}
	}
	if !thinking {
		if open = append(open, section{start: start, end: len(text)}); block >= 0 {
			blocks = append(blocks, section{block, len(text), true, true})
		}
	}
	return blocks, open, drafts
}

// isMention reports a pair of tags that is quoted from a prompt, as in "between <answer></answer> tags".
func isMention(inside, rest []byte) bool {
	switch string(bytes.TrimSpace(inside)) {
	case "answer here", "your answer here":
		return true
	case "", "...", "…", "and", "` and `":
		rest = bytes.TrimLeft(rest, " \t\r")
		return len(rest) > 0 && rest[0] != '\n'
	}
	return false
}
