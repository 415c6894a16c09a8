package dsl

import (
	"errors"
	"fmt"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	for _, test := range []struct {
		name                        string
		start, open, middle, closer string
		fits                        int
		code                        Code
	}{
		{"brackets", "show ", "(", "1", ")", 100, codeTooDeep},
		{"patterns", "def f = 1 where ", "(", "a", ")", 0, codeTooDeep},
		{"blocks", "operator A { ", "if a {", "", "}", 0, codeTooDeep},
		{"reductions", "task T = ", "(", "A", ")", 100, codeTooDeep},
		{"conditions", "show ", "if ", "a", " then a else a", 100, codeTooDeep},
		{"minus signs", "show ", "- ", "1", "", 100, codeTooLong},
		{"indexes", "show a", "[0]", "", "", 3000, codeTooLong},
		{"sum", "show ", "a[0] + ", "1", "", 3000, codeTooLong},
		{"clauses", "show [a for a in s", " if a", "]", "", 3000, codeTooLong},
		{"else if", "show ", "if a then 1 else ", "0", "", 500, codeTooLong},
		{"else if statements", "operator A { ", "if a {} else ", "{} }", "", 500, codeTooLong},
		{"else if tasks", "task T = ", "if a then A else ", "A", "", 500, codeTooLong},
	} {
		parse := func(n int) []Diagnostic {
			text := test.start + strings.Repeat(test.open, n) + test.middle + strings.Repeat(test.closer, n)
			_, diagnostics, _ := Parse(source(text), nil)
			return diagnostics
		}
		if got := parse(maxHeight + 1); len(got) != 1 || got[0].Code != test.code {
			t.Errorf("%s: got %d diagnostics, want one %s", test.name, len(got), test.code)
		}
		if test.fits > 0 && parse(test.fits) != nil {
			t.Errorf("%s: %d were refused", test.name, test.fits)
		}
	}
}

func TestChainsAddUpThroughBrackets(t *testing.T) {
	text := strings.Repeat("(", 3) + "1" + strings.Repeat(strings.Repeat(" + 1", 2000)+")", 3)
	if _, got := ParseExpr(source(text)); len(got) != 1 || got[0].Code != codeTooLong {
		t.Errorf("got %d diagnostics, want one %s", len(got), codeTooLong)
	}
}

func TestDiagnosticsAreCapped(t *testing.T) {
	if _, got, _ := Parse(source(strings.Repeat("goal a && b\n", 100)), nil); len(got) != maxDiagnostics {
		t.Errorf("got %d diagnostics", len(got))
	}
}

var errSpent = errors.New("spent")

// countdown fails on its last charge, and goes below zero if it is charged again.
type countdown int

func (c *countdown) Charge(int64) error {
	if *c--; *c == 0 {
		return errSpent
	}
	return nil
}

func TestBudgetStopsAnywhereInOneDeclaration(t *testing.T) {
	src := roadMap(5 << 10)
	var all countdown
	if _, diagnostics, err := Parse(src, &all); err != nil || diagnostics != nil || -all < 20 {
		t.Fatalf("got %v, %v after %d charges", diagnostics, err, -all)
	}
	for n := countdown(1); n <= -all; n++ {
		left := n
		if file, _, err := Parse(src, &left); file != nil || !errors.Is(err, errSpent) || left != 0 {
			t.Fatalf("charge %d: got error %v, with %d charges left", n, err, left)
		}
	}
}

func roadMap(size int) *Source {
	var text strings.Builder
	text.WriteString("const roads = {\n")
	for i := 0; text.Len() < size; i++ {
		fmt.Fprintf(&text, "  T%d: {T%d: 75, T%d: 118, T%d: 140},\n", i, i+1, i+2, i+3)
	}
	return source(text.String() + "}")
}

func BenchmarkRoadMap(b *testing.B) {
	src := roadMap(1 << 20)
	for b.Loop() {
		if _, diagnostics, err := Parse(src, nil); err != nil || diagnostics != nil {
			b.Fatal(diagnostics, err)
		}
	}
}

func BenchmarkBuildingTheGrammar(b *testing.B) {
	for b.Loop() {
		newParser()
	}
}
