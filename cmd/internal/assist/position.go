package assist

import (
	"path/filepath"
	"strings"
	"unicode/utf16"

	"github.com/fringe/fringe/dsl"
)

// A Position is a place between two characters. Both numbers count from 0,
// and Column counts UTF-16 units, as browsers and language clients do: a
// Chinese character is one, and an emoji two. A line ends in LF, CRLF or CR.
type Position struct {
	Line   int `json:"line"`
	Column int `json:"column"`
}

// A Range is the text from Start up to End.
type Range struct {
	Start Position `json:"start"`
	End   Position `json:"end"`
}

// A Location is a range in the file at Path.
type Location struct {
	Path string `json:"path"`
	Range
}

// Whole returns the range of all the text.
func (f File) Whole() Range { return rangeOf(f.Text, 0, len(f.Text)) }

func locate(span dsl.Span) Location {
	return Location{pathOf(span), rangeOf(span.Source.Text, span.Start, span.End)}
}

func pathOf(span dsl.Span) string { return filepath.ToSlash(span.Source.Name) }

func rangeOf(text string, start, end int) Range {
	return Range{positionOf(text, start), positionOf(text, end)}
}

func positionOf(text string, offset int) Position {
	at := dsl.Span{Source: &dsl.Source{Text: text}, Start: offset}
	line, _ := at.Position()
	before := text[at.Line().Start:offset]
	return Position{line - 1, len(utf16.Encode([]rune(before)))}
}

// offsetOf takes a position beyond the end of its line, or of the text, for that end.
func offsetOf(text string, p Position) int {
	start := 0
	for range p.Line {
		n := strings.IndexAny(text[start:], "\r\n")
		if n < 0 {
			return len(text)
		}
		if start += n + 1; strings.HasPrefix(text[start-1:], "\r\n") {
			start++
		}
	}
	column := 0
	for i, r := range text[start:] {
		if column += utf16.RuneLen(r); column > p.Column || r == '\r' || r == '\n' {
			return start + i
		}
	}
	return len(text)
}
