package dsl

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/rivo/uniseg"
)

func mustParse(t testing.TB, text string) *File {
	t.Helper()
	file, diagnostics, _ := Parse(source(text), nil)
	if diagnostics != nil {
		line, _ := diagnostics[0].Span.Position()
		t.Fatalf("line %d: %s, in:\n%s", line, diagnostics[0].Message, text)
	}
	return file
}

// checkPrint prints the tree of text, and checks that the result parses back and is in the standard layout.
func checkPrint(t *testing.T, text string) string {
	t.Helper()
	file := mustParse(t, text)
	printed := Print(file)
	if dumpFile(mustParse(t, printed)) != dumpFile(file) {
		t.Fatalf("%s\nwas printed as\n%s", text, printed)
	}
	if formatted := mustFormat(t, printed); formatted != printed {
		t.Fatalf("the printed\n%s\nwas formatted as\n%s", printed, formatted)
	}
	return printed
}

func TestPrintParsesBack(t *testing.T) {
	for _, text := range corpus(t) {
		checkPrint(t, text)
	}
}

func TestPrintRandomExpressions(t *testing.T) {
	forms := []string{
		"@ implies @", "@ or @", "@ and @", "not @", "@ < @", "@ not in @", "@ | @", "@ & @", "@..@", "@ - @", "@ * @", "-@",
		"if @ then @ else @", "@ -> @", "set of @", "list[@] of @", "@[@]", "@[@:]", "@.f", "f(@ for x in @ if @)", "{@: @}", "@, @",
	}
	random := rand.New(rand.NewPCG(3, 4))
	var grow func(depth int) string
	grow = func(depth int) string {
		if depth == 0 {
			return []string{"a", "1", "2.0", "a_rather_long_name"}[random.IntN(4)]
		}
		parts := strings.Split(forms[random.IntN(len(forms))], "@")
		for i := range len(parts) - 1 {
			parts[i] += grow(depth - 1)
		}
		return "(" + strings.Join(parts, "") + ")"
	}
	for i := range 300 {
		checkPrint(t, fmt.Sprintf("task T = A cost %s or B estimate %s", grow(2), grow(1+i%4)))
	}
}

func TestPrintIsTidy(t *testing.T) {
	const text = `type A = {a} type B = (({b}) | A) state s: set of (A, B) = {} operator Go(x: A) { require (not (x in t))
		if (a) { next s = ((s - {1}) | {2}) } else { if b {} } } goal (a or b) and (c and d) goal m[(1, 2)] > 2.0`
	const want = `type A = {a}
type B = {b} | A

state s: set of (A, B) = {}

operator Go(x: A) {
  require not x in t
  if a {
    next s = s - {1} | {2}
  } else if b { }
}

goal (a or b) and (c and d)
goal m[1, 2] > 2.0
`
	if got := checkPrint(t, text); got != want {
		t.Errorf("got\n%s", got)
	}
}

func TestPrintWraps(t *testing.T) {
	text := "const s = {" + strings.Repeat("(积木, b), ", 200) + "} goal a" + strings.Repeat(" and (b, c) in s", 200)
	lines := strings.Split(checkPrint(t, text), "\n")
	for _, line := range lines {
		if uniseg.StringWidth(line) > lineWidth {
			t.Errorf("too wide: %s", line)
		}
	}
	if len(lines) > 65 {
		t.Errorf("%d lines are not well filled", len(lines))
	}
}

func BenchmarkLargeSet(b *testing.B) {
	file := mustParse(b, "const s = {"+strings.Repeat("(a, 10), ", 100_000)+"}")
	b.Run("Print", func(b *testing.B) {
		for b.Loop() {
			Print(file)
		}
	})
	printed := source(Print(file))
	b.Run("Format", func(b *testing.B) {
		for b.Loop() {
			if _, diagnostics, _ := Format(printed, nil); diagnostics != nil {
				b.Fatal(diagnostics)
			}
		}
	})
}
