// Package diag makes the diagnostics of the checker and the evaluator, and lists their codes.
package diag

import (
	"fmt"
	"strings"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/dsl"
)

// An Error is a diagnostic that travels as a Go error.
type Error struct {
	dsl.Diagnostic
	// After is set when the fault lies in the state that this move leads to,
	// and not in the state where the move is made.
	After string
}

// New starts an error at a place.
func New(at dsl.Node, code dsl.Code, format string, args ...any) *Error {
	return &Error{Diagnostic: dsl.Diagnostic{
		Severity: dsl.SeverityError,
		Code:     code,
		Span:     at.Pos(),
		Message:  fmt.Sprintf(format, args...),
	}}
}

func (e *Error) Error() string { return e.Message }

// WithHint says what to do about e.
func (e *Error) WithHint(format string, args ...any) *Error {
	e.Hint = fmt.Sprintf(format, args...)
	return e
}

// WithNote adds a line of context to e.
func (e *Error) WithNote(format string, args ...any) *Error {
	return e.WithPlace(dsl.Span{}, format, args...)
}

// WithPlace points at another place that e concerns.
func (e *Error) WithPlace(at dsl.Node, format string, args ...any) *Error {
	e.Notes = append(e.Notes, dsl.Note{Span: at.Pos(), Message: fmt.Sprintf(format, args...)})
	return e
}

// Quote returns a node's text for use in a message: on one line, in backquotes, and short.
func Quote(at dsl.Node) string { return "`" + Excerpt(at) + "`" }

// Excerpt is like Quote, without the backquotes.
func Excerpt(at dsl.Node) string {
	const most = 48
	text := at.Pos().Text()
	text = text[:min(len(text), 16*most)]
	if line := []rune(strings.Join(strings.Fields(text), " ")); len(line) > most {
		return string(line[:most]) + "…"
	}
	return strings.Join(strings.Fields(text), " ")
}

// Plural writes a count with its noun: "1 argument", "2 arguments".
func Plural[N int | int64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return Commas(n) + " " + noun + "s"
}

// Commas writes a count as "181,440".
func Commas[N int | int64](n N) string { return humanize.Comma(int64(n)) }

// Series joins words as in prose: "a, b and c", given the conjunction "and".
func Series(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
