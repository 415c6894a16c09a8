package text

import (
	"fmt"
	"slices"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/cmd/internal/table"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// A trialColumn is a column of a comparison. Its entry is empty where there is nothing to say.
type trialColumn struct {
	heading string
	numeric bool
	entry   func(interp.Trial) string
}

var trialColumns = []trialColumn{
	{"search", false, func(t interp.Trial) string { return t.Search.String() }},
	{"result", false, trialResult},
	{"value", true, trialValue},
	{"length", true, ifSolved(func(t interp.Trial) string { return say.Big(t.Length) })},
	{"cost", true, unlessGame(ifSolved(trialCost))},
	{"optimal", false, func(t interp.Trial) string { return string(t.Optimal) }},
	{"expanded", true, func(t interp.Trial) string { return humanize.Comma(t.Expanded) }},
	{"generated", true, func(t interp.Trial) string { return humanize.Comma(t.Generated) }},
	{"max OPEN", true, unlessGame(func(t interp.Trial) string { return humanize.Comma(t.MaxOpen) })},
	{"b*", true, func(t interp.Trial) string {
		if t.Branching == 0 {
			return ""
		}
		return fmt.Sprintf("%.2f", t.Branching)
	}},
	{"time", false, func(t interp.Trial) string { return say.Duration(t.Took) }},
}

// A TrialTable is a comparison in words, with a row for each search.
type TrialTable struct {
	Columns []table.Column
	Rows    [][]string
	Lessons []string
}

// NewTrialTable leaves out the columns in which there is nothing to say.
func NewTrialTable(trials []interp.Trial) TrialTable {
	t := TrialTable{Rows: make([][]string, len(trials)), Lessons: trialLessons(trials)}
	for _, column := range trialColumns {
		if slices.ContainsFunc(trials, func(trial interp.Trial) bool { return column.entry(trial) != "" }) {
			t.Columns = append(t.Columns, table.Column{Heading: column.heading, Numeric: column.numeric})
			for i, trial := range trials {
				t.Rows[i] = append(t.Rows[i], column.entry(trial))
			}
		}
	}
	return t
}

// Comparison prints a row for each search, but not the diagnostics.
func (p Printer) Comparison(title string, c interp.Comparison) {
	if len(c.Trials) == 0 {
		return
	}
	t := NewTrialTable(c.Trials)
	rows := append([][]string{make([]string, len(t.Columns))}, t.Rows...)
	for i, column := range t.Columns {
		if rows[0][i] = column.Heading; column.Numeric {
			alignRight(rows, i)
		}
	}
	p.line(bold.of(title))
	p.line()
	p.table(rows[0], rows[1:])
	if len(t.Lessons) > 0 {
		p.line()
	}
	for _, lesson := range t.Lessons {
		p.line(plain.of(lesson))
	}
}

func alignRight(rows [][]string, column int) {
	width := 0
	for _, row := range rows {
		width = max(width, cells(row[column]))
	}
	for _, row := range rows {
		row[column] = padLeft(row[column], width)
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
	return say.Number(t.Cost)
}

func ifSolved(entry func(interp.Trial) string) func(interp.Trial) string {
	return func(t interp.Trial) string {
		if t.Status != engine.Solved {
			return ""
		}
		return entry(t)
	}
}
