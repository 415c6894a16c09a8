package dsl

// A Diagnostic is one thing to tell the author of a file. It is data: the
// terminal and JSON each render the same value.
type Diagnostic struct {
	Severity Severity
	Code     Code
	// Span is where the fix belongs. Its Source is nil if there is no such place.
	Span Span
	// Message gives the cause, and Hint what to do about it. Both start in
	// lower case and have no full stop.
	Message string
	Hint    string
	// Notes add context: the values at the time, or another place concerned.
	Notes []Note
	// Moves is the way from the start to the state concerned, or from the root
	// to the task concerned. It is nil if there is no such state, and empty
	// for the start itself.
	Moves []string
	// Shortest says that no way there has fewer moves.
	Shortest bool
}

// A Note is a line of context. Its Span has a nil Source unless it points at another place.
type Note struct {
	Span    Span
	Message string
}

// Severity says how much a diagnostic matters.
type Severity string

// The severities.
const (
	SeverityError   Severity = "error"
	SeverityWarning Severity = "warning"
	SeverityNote    Severity = "note"
)

// A Code names a kind of diagnostic, and never changes. docs/errors.md lists them.
type Code string
