package dsl

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// MaxFileSize is the most bytes that Decode accepts.
const MaxFileSize = 8 << 20

// Decode reads a file saved as UTF-8, or as UTF-16 with a byte order mark. It
// returns a source even when there is a diagnostic, so that the place can be shown.
func Decode(name string, data []byte) (*Source, []Diagnostic) {
	src := &Source{Name: name}
	if len(data) > MaxFileSize {
		message := fmt.Sprintf("this file is larger than the limit of %d MiB", MaxFileSize>>20)
		return src, []Diagnostic{*mistake(codeFileTooLarge, Span{Source: src}, message,
			"check that it is the right file, or split it and use `include`")}
	}
	decoded, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	text := string(decoded)
	src.Text = strings.ToValidUTF8(text, string(utf8.RuneError))
	at := lengthOfText(text)
	if err == nil && at == len(text) {
		return src, nil
	}
	_, size := utf8.DecodeRuneInString(src.Text[at:])
	return src, []Diagnostic{*mistake(codeEncoding, Span{src, at, at + size}, "this file is not UTF-8 text",
		"save it as UTF-8: in Notepad, choose File, Save As, and set Encoding to UTF-8")}
}

// lengthOfText returns how many bytes come before the first that is invalid or zero.
func lengthOfText(text string) int {
	for i, r := range text {
		if r == 0 || r == utf8.RuneError && !strings.HasPrefix(text[i:], string(utf8.RuneError)) {
			return i
		}
	}
	return len(text)
}
