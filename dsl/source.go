package dsl

import (
	"strings"
	"unicode/utf8"
)

// A Source is the text of one file, decoded to UTF-8.
type Source struct {
	// Name is what messages call the file.
	Name string
	Text string
}

// A Span is a stretch of a source, in byte offsets. Lines and columns are
// worked out only when it is shown.
type Span struct {
	Source     *Source
	Start, End int
}

// Pos returns s, so that a struct that embeds a Span is a Node.
func (s Span) Pos() Span { return s }

// Text returns the text that s covers.
func (s Span) Text() string { return s.Source.Text[s.Start:s.End] }

// Position returns the line and the column at which s starts. Both count from
// 1, and the column counts characters.
func (s Span) Position() (line, column int) {
	start := s.Line().Start
	above := s.Source.Text[:start]
	ends := strings.Count(above, "\n") + strings.Count(above, "\r") - strings.Count(above, "\r\n")
	return ends + 1, utf8.RuneCountInString(s.Source.Text[start:s.Start]) + 1
}

// Line returns the whole line on which s starts, without its line end.
func (s Span) Line() Span {
	text, at := s.Source.Text, s.Start
	if strings.HasSuffix(text[:at], "\r") && strings.HasPrefix(text[at:], "\n") {
		at--
	}
	return Span{s.Source, strings.LastIndexAny(text[:at], lineEnds) + 1, endOfLine(text, at)}
}

const lineEnds = "\r\n"

func endOfLine(text string, from int) int {
	if n := strings.IndexAny(text[from:], lineEnds); n >= 0 {
		return from + n
	}
	return len(text)
}

// to returns the span from the start of s to the end of last.
func (s Span) to(last Span) Span { return Span{s.Source, s.Start, last.End} }
