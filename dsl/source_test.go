package dsl

import (
	"strings"
	"testing"
)

func TestDecode(t *testing.T) {
	for _, data := range []string{"a数", "\xef\xbb\xbfa数", "\xff\xfea\x00\x70\x65", "\xfe\xff\x00a\x65\x70"} {
		if src, diagnostics := Decode("f", []byte(data)); diagnostics != nil || src.Text != "a数" {
			t.Errorf("%q: got %q, %v", data, src.Text, diagnostics)
		}
	}
}

func TestDecodeRefuses(t *testing.T) {
	for _, test := range []struct {
		name, data   string
		code         Code
		line, column int
	}{
		{"GBK", "a\n# \xca\xfd", codeEncoding, 2, 3},
		{"GBK after a mark", "\xef\xbb\xbf\uFFFD\xca\xfd", codeEncoding, 1, 2},
		{"UTF-16 with no mark", "a\x00b\x00", codeEncoding, 1, 2},
		{"too large", strings.Repeat(" ", MaxFileSize+1), codeFileTooLarge, 1, 1},
	} {
		_, got := Decode("f", []byte(test.data))
		if len(got) != 1 {
			t.Fatalf("%s: got %d diagnostics", test.name, len(got))
		}
		if line, column := got[0].Span.Position(); got[0].Code != test.code || line != test.line || column != test.column {
			t.Errorf("%s: got %s at %d:%d", test.name, got[0].Code, line, column)
		}
	}
}

func TestPositionAndLine(t *testing.T) {
	src := source("a\r\nb\r数码c\n")
	for _, test := range []struct {
		offset, line, column int
		text                 string
	}{{0, 1, 1, "a"}, {2, 1, 3, "a"}, {3, 2, 1, "b"}, {11, 3, 3, "数码c"}, {13, 4, 1, ""}} {
		span := Span{src, test.offset, test.offset}
		if line, column := span.Position(); line != test.line || column != test.column || span.Line().Text() != test.text {
			t.Errorf("offset %d: got %d:%d in %q", test.offset, line, column, span.Line().Text())
		}
	}
}
