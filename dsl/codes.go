package dsl

// The codes of the errors that this package reports.
const (
	// The file as a whole.
	codeEncoding      Code = "encoding"
	codeFileTooLarge  Code = "file-too-large"
	codeTooDeep       Code = "too-deep"
	codeTooLong       Code = "too-long"
	codeUnformattable Code = "unformattable"

	// Single tokens.
	codeBadCharacter   Code = "bad-character"
	codeBadEscape      Code = "bad-escape"
	codeBadName        Code = "bad-name"
	codeBadNumber      Code = "bad-number"
	codeReservedWord   Code = "reserved-word"
	codeUnclosedString Code = "unclosed-string"

	// Habits from other languages.
	codeEqualsSign      Code = "equals-sign"
	codeForeignComment  Code = "foreign-comment"
	codeForeignOperator Code = "foreign-operator"
	codeForeignSyntax   Code = "foreign-syntax"
	codeMissingNext     Code = "missing-next"

	// Structure.
	codeBadElement        Code = "bad-element"
	codeIncompleteIf      Code = "incomplete-if"
	codeMismatchedBracket Code = "mismatched-bracket"
	codeMisplaced         Code = "misplaced"
	codeMissingComma      Code = "missing-comma"
	codeMissingPart       Code = "missing-part"
	codeStrayBracket      Code = "stray-bracket"
	codeUnclosedBracket   Code = "unclosed-bracket"
	codeUnexpectedText    Code = "unexpected-text"
	codeUnknownKeyword    Code = "unknown-keyword"
)

func mistake(code Code, at Span, message, hint string) *Diagnostic {
	return &Diagnostic{Severity: SeverityError, Code: code, Span: at, Message: message, Hint: hint}
}
