package dsl

import (
	"fmt"
	"strings"
	"testing"
)

func TestParsePlan(t *testing.T) {
	for text, want := range map[string]string{
		"":                                     "",
		"A\r\nB()\rC( 1 ,2 )\n":                "A/0 B/0 C/2",
		"1 A\n2. B\n3)C\n(4) D\n5、E\n[6] F":    "A/0 B/0 C/0 D/0 E/0 F/0",
		"Step 1: Step(Up)\nstep2: B\n- C\n① D": "Step/1 B/0 C/0 D/0",
		"第1步：移动（甲，乙）。\n第二步 B\n１．C":             "移动/2 B/0 C/0",
		"Step1, Step2; A(1) → B((1, 2), {3}),": "Step1/0 Step2/0 A/1 B/2",
		"# no\nA # no\n// no\nB(4 // 2) // no": "A/0 B/1",
		`Say("a, b # c")`:                      "Say/1",
		"A(1\nB\nC D\n7\nStep 1\nE(1)[0]":      "B/0 unclosed-bracket:1 unexpected-text:3 unexpected-text:4 unexpected-text:5 unexpected-text:6",
	} {
		moves, diagnostics, err := ParsePlan(&Source{Text: text}, nil)
		var got []string
		for _, move := range moves {
			got = append(got, fmt.Sprintf("%s/%d", move.Name.Text, len(move.Args)))
		}
		for _, d := range diagnostics {
			line, _ := d.Span.Position()
			got = append(got, fmt.Sprintf("%s:%d", d.Code, line))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q gives %q and %v, want %q", text, got, err, want)
		}
	}
}

func TestAnyLineIsMovesOrAMistake(t *testing.T) {
	words := strings.Fields(`A ( ) , 1 . { } [ : " for = if /* //`)
	var extend func(line string, more int)
	extend = func(line string, more int) {
		moves, diagnostics, _ := ParsePlan(&Source{Text: line}, nil)
		if len(moves)+len(diagnostics) == 0 {
			t.Errorf("%q is passed over in silence", line)
		}
		for i := 0; more > 0 && i < len(words); i++ {
			extend(line+" "+words[i], more-1)
		}
	}
	extend("A(", 3)
}
