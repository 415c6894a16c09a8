package dsl

import "testing"

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	file, diagnostics, _ := Parse(source(text), nil)
	if diagnostics != nil {
		line, _ := diagnostics[0].Span.Position()
		t.Fatalf("line %d: %s, in:\n%s", line, diagnostics[0].Message, text)
	}
	return file
}

func TestPrintParsesBack(t *testing.T) {
	var texts []string
	for _, test := range expressions {
		texts = append(texts, "show "+test.text)
	}
	for _, test := range declarations {
		texts = append(texts, test.text)
	}
	for _, text := range texts {
		file := mustParse(t, text)
		if printed := Print(file); dumpFile(mustParse(t, printed)) != dumpFile(file) {
			t.Errorf("%s\nwas printed as\n%s", text, printed)
		}
	}
}
