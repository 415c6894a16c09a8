package text

import (
	"fmt"
	"math/big"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// A trialColumn is a column of a comparison. Its entry is empty where there is nothing to say.
type trialColumn struct {
	heading string
	pad     func(string, int) string
	entry   func(interp.Trial) string
}

var trialColumns = []trialColumn{
	{"search", padRight, func(t interp.Trial) string { return t.Search.String() }},
	{"result", padRight, trialResult},
	{"value", padLeft, trialValue},
	{"length", padLeft, ifSolved(func(t interp.Trial) string { return bigNumber(t.Length) })},
	{"cost", padLeft, unlessGame(ifSolved(trialCost))},
	{"optimal", padRight, func(t interp.Trial) string { return string(t.Optimal) }},
	{"expanded", padLeft, func(t interp.Trial) string { return humanize.Comma(t.Expanded) }},
	{"generated", padLeft, func(t interp.Trial) string { return humanize.Comma(t.Generated) }},
	{"max OPEN", padLeft, unlessGame(func(t interp.Trial) string { return humanize.Comma(t.MaxOpen) })},
	{"b*", padLeft, func(t interp.Trial) string {
		if t.Branching == 0 {
			return ""
		}
		return fmt.Sprintf("%.2f", t.Branching)
	}},
	{"time", padRight, func(t interp.Trial) string { return duration(t.Took) }},
}

// Comparison prints a row for each search, but not the diagnostics.
func (p Printer) Comparison(title string, c interp.Comparison) {
	if len(c.Trials) == 0 {
		return
	}
	rows := make([][]string, len(c.Trials)+1)
	for _, column := range trialColumns {
		entries, width := []string{column.heading}, 0
		for _, trial := range c.Trials {
			entries = append(entries, column.entry(trial))
			width = max(width, cells(column.entry(trial)))
		}
		for i := 0; i < len(rows) && width > 0; i++ {
			rows[i] = append(rows[i], column.pad(entries[i], max(width, len(column.heading))))
		}
	}
	p.line(bold.of(title))
	p.line()
	p.table(rows[0], rows[1:])
	if lessons := trialLessons(c.Trials); len(lessons) > 0 {
		p.line()
		for _, lesson := range lessons {
			p.line(plain.of(lesson))
		}
	}
}

// trialLessons explains what might surprise in the column on optimality.
func trialLessons(trials []interp.Trial) (lessons []string) {
	for _, t := range trials {
		if t.Claim == engine.LeastCostIfAdmissible && t.Optimal == interp.OptimalNo {
			lessons = append(lessons, t.Search.String()+" missed the least cost, so one of its estimates is too high")
		}
	}
	if slices.ContainsFunc(trials, func(t interp.Trial) bool { return t.Optimal == interp.OptimalUnknown }) {
		lessons = append(lessons, "unknown: no search here found a lower cost, or proved without estimates that there is none")
	}
	return lessons
}

func trialResult(t interp.Trial) string {
	switch {
	case t.Limit == engine.LimitInterrupt:
		return "interrupted"
	case t.Limit != 0:
		return "out of " + t.Limit.String()
	case t.Status == engine.Cutoff:
		return "cut off"
	}
	return t.Status.String()
}

func trialCost(t interp.Trial) string {
	if whole := int64(t.Cost); float64(whole) == t.Cost {
		return humanize.Comma(whole)
	}
	return number(t.Cost)
}

func ifSolved(entry func(interp.Trial) string) func(interp.Trial) string {
	return func(t interp.Trial) string {
		if t.Status != engine.Solved {
			return ""
		}
		return entry(t)
	}
}

// bigNumber copies n, which humanize would change.
func bigNumber(n *big.Int) string { return humanize.BigComma(new(big.Int).Set(n)) }
