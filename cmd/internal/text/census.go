package text

import (
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// nouns are what the things that a census counts are called.
type nouns struct{ state, transition, goal string }

func nounsFor(tasks bool) nouns {
	if tasks {
		return nouns{"task", "arc", "terminal task"}
	}
	return nouns{"state", "transition", "goal"}
}

// Census prints the counts of a state space or, with tasks, of a reduction, but not its diagnostics.
func (p Printer) Census(title string, c interp.Census, tasks bool, took time.Duration) {
	n := nounsFor(tasks)
	counts := say.Count(c.States, n.state) + ", " + say.Count(c.Transitions, n.transition) + ", " + say.Count(c.Goals, n.goal)
	switch c.Status {
	case engine.Complete:
		p.headline(title, green.of("explored"), ": "+counts+", depth "+humanize.Comma(int64(c.Depth)))
	case engine.Limit:
		p.headline(title, yellow.of("stopped early"), ": at least "+counts)
	default:
		return
	}
	if len(c.Layers) > 0 {
		p.line()
		p.layers(c.Layers, n)
		p.line()
	}
	p.line(faint.of("breadth first: " + say.Duration(took)))
}

func (p Printer) layers(layers []int64, n nouns) {
	const ends = 25 // layers shown at each end of a deep space
	depthWidth := max(len("depth"), len(humanize.Comma(int64(len(layers)))))
	sizeWidth := len(n.state) + 1
	for _, size := range layers {
		sizeWidth = max(sizeWidth, len(humanize.Comma(size)))
	}
	var rows [][]string
	for depth, size := range layers {
		switch {
		case depth < ends || depth >= len(layers)-ends:
			rows = append(rows, []string{padLeft(humanize.Comma(int64(depth)), depthWidth), padLeft(humanize.Comma(size), sizeWidth)})
		case depth == ends:
			rows = append(rows, []string{padLeft("…", depthWidth)})
		}
	}
	p.table([]string{padLeft("depth", depthWidth), padLeft(n.state+"s", sizeWidth)}, rows)
}

var verdicts = map[interp.Verdict]phrase{
	interp.VerdictOK:     green.of("ok"),
	interp.VerdictFailed: red.of("failed"),
	interp.VerdictLimit:  yellow.of("undecided"),
	interp.VerdictError:  red.of("invalid"),
}

// Review prints one line on a file that was checked: the verdict, and how much it rests on.
func (p Printer) Review(file string, r interp.Review, tasks bool) {
	var facts []string
	switch states := say.Count(r.Census.States, nounsFor(tasks).state); r.Census.Status {
	case engine.Complete:
		facts = append(facts, states+", all checked")
	case engine.Limit:
		facts = append(facts, "stopped after "+states+", the rest unchecked")
	}
	if r.Met > 0 {
		facts = append(facts, say.Count(r.Met, "expectation")+" met")
	}
	if r.Skipped > 0 {
		facts = append(facts, say.Count(r.Skipped, "expectation")+" skipped because of --set")
	}
	warnings := 0
	for _, d := range r.Findings {
		if d.Severity == dsl.SeverityWarning {
			warnings++
		}
	}
	if warnings > 0 {
		facts = append(facts, say.Count(warnings, "warning"))
	}
	detail := ""
	if len(facts) > 0 {
		detail = " (" + strings.Join(facts, "; ") + ")"
	}
	p.headline(file, verdicts[r.Verdict], detail)
}

// Tally prints how many files had each verdict.
func (p Printer) Tally(files map[interp.Verdict]int) {
	total := 0
	var parts []string
	for _, v := range []interp.Verdict{interp.VerdictOK, interp.VerdictLimit, interp.VerdictFailed, interp.VerdictError} {
		if n := files[v]; n > 0 {
			total += n
			parts = append(parts, humanize.Comma(int64(n))+" "+verdicts[v].text)
		}
	}
	p.line(bold.of(say.Count(total, "file")+": "), plain.of(strings.Join(parts, ", ")))
}
