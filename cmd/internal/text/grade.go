package text

import (
	"fmt"
	"strings"

	"github.com/fringe/fringe/cmd/internal/class"
	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/interp"
)

var judgementStyles = map[interp.Judgement]style{
	interp.Same: green, interp.Equivalent: green, interp.Differs: red, interp.Invalid: red, interp.Unknown: yellow,
}

// Mark prints a submission's verdict and score, and the reasons.
func (p Printer) Mark(m class.Mark, outOf float64) {
	instance, score := "", say.Number(m.Score)+" of "+say.Number(outOf)
	if m.Instance != "" {
		instance = " with " + string(m.Instance)
	}
	if m.Judgement == interp.Unknown {
		score = "a person must mark this"
	}
	p.line(bold.of(m.File+": "), judgementStyles[m.Judgement].of(string(m.Judgement)), plain.format("%s (%s)", instance, score))

	var reasons strings.Builder
	Printer{Out: &reasons, Colour: p.Colour, Width: p.Width - 2}.Diagnostics(m.Diagnostics)
	for line := range strings.Lines(reasons.String()) {
		fmt.Fprint(p.Out, "  ", line) // it has been through [Printer.line]
	}
}

// Class prints every mark and, for more than one, a summary.
func (p Printer) Class(r class.Results) {
	for _, m := range r.Marks {
		p.Mark(m, r.Rules.Rubric.Max())
	}
	if len(r.Marks) < 2 {
		return
	}
	var counts []string
	for _, verdict := range class.Judgements {
		if n := r.Count(verdict); n > 0 {
			counts = append(counts, fmt.Sprintf("%d %s", n, verdict))
		}
	}
	p.line()
	p.list(say.Count(len(r.Marks), "submission")+":", counts)
	for _, g := range r.Groups() {
		if g.Suspect {
			p.line(yellow.of("check the reference: "), plain.format("%d seem to differ from it in the same way", len(g.Marks)))
		}
	}
}
