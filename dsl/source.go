package dsl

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
