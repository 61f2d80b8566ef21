package notation

import (
	"encoding/json"
	"strings"
)

const commas = ",，、"

// splitList cuts text at its commas and reports that, or else at its spaces.
func splitList(text string) (items []string, listed bool) {
	text = strings.TrimSpace(text)
	for _, comma := range commas {
		text = strings.ReplaceAll(text, string(comma), ",")
	}
	if !strings.Contains(text, ",") {
		return strings.Fields(text), false
	}
	items = strings.Split(strings.TrimSuffix(text, ","), ",")
	for i, item := range items {
		items[i] = strings.TrimSpace(item)
	}
	return items, true
}

// splitArray is splitList that also takes an array, as JSON or Python writes it.
// What is no string or number in it becomes an empty item.
func splitArray(text string) (items []string, listed bool) {
	var array []json.RawMessage
	if text = strings.TrimSpace(text); strings.HasPrefix(text, "[") && json.Unmarshal([]byte(text), &array) == nil {
		items = make([]string, len(array))
		for i, item := range array {
			if !strings.ContainsAny(string(item[:1]), "[{tfn") {
				items[i] = unquote(string(item))
			}
		}
		return items, true
	}
	if inner := strings.Trim(text, "[]()"); len(inner) == len(text)-2 && strings.ContainsAny(text[:1], "[(") &&
		strings.Contains(inner, ",") && !strings.ContainsAny(inner, "[]()") {
		items, _ = splitList(inner)
		for i, item := range items {
			items[i] = unquote(item)
		}
		return items, true
	}
	return splitList(text)
}

// unquote takes off the quotes of JSON or Python.
func unquote(name string) string {
	if len(name) >= 2 && name[0] == '\'' && name[len(name)-1] == '\'' {
		return name[1 : len(name)-1]
	}
	if unquoted := ""; strings.HasPrefix(name, `"`) && json.Unmarshal([]byte(name), &unquoted) == nil {
		return unquoted
	}
	return name
}
