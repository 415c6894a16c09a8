package main

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fringe/fringe/cmd/internal/report"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// How many rows a trace has unless the user says. Each row lists OPEN and
// CLOSED, so a trace grows as the square of its rows.
const (
	textTraceRows = 50
	jsonTraceRows = 2000
)

type solver struct {
	job
	search string
	trace  bool
	rows   int64
}

func solveCommand() command {
	s := &solver{}
	return command{
		name: "solve", operands: "FILE", least: 1, most: 1,
		summary: "search for a solution",
		details: "Runs the search that the file declares. FILE may be - for standard input.\n\n" + strategyList(),
		flags:   s.flags,
		run:     s.solve,
		refusal: func(d dsl.Diagnostic) report.Report {
			return report.NewSolve(interp.Outcome{Status: engine.Error, Diagnostics: []dsl.Diagnostic{d}})
		},
	}
}

func (s *solver) flags(flags *pflag.FlagSet) {
	flags.StringVar(&s.search, "search", "", "use this `STRATEGY` instead, such as astar or \"dfs(depth: 5)\"")
	flags.BoolVar(&s.trace, "trace", false, "show OPEN and CLOSED after each step")
	flags.Func("trace-rows", fmt.Sprintf("trace the first `N` steps (default %d; with --json, %d)", textTraceRows, jsonTraceRows),
		positive(&s.rows))
	s.job.flags(flags)
}

func (s *solver) solve(c *console, operands []string) exitCode {
	var outcome interp.Outcome
	rows := s.traceRows(c.json)
	about, failure := s.run(c, operands[0], func(m *interp.Model, budget *engine.Budget) {
		outcome = m.Solve(interp.SolveOptions{Search: s.search, Trace: interp.TraceOptions{Rows: rows}, Budget: budget})
	})
	if failure != nil {
		outcome = interp.Outcome{Status: failure.Status, Diagnostics: failure.Diagnostics}
	}
	if rows > 0 && outcome.Trace == nil {
		outcome.Trace = &interp.Trace{}
	}
	if c.json {
		c.report(report.NewSolve(outcome))
	} else {
		c.out.Outcome(about.title, outcome, about.took)
		c.diagnose(outcome.Diagnostics...)
	}
	return statusCodes[outcome.Status]
}

func (s *solver) traceRows(json bool) int {
	switch {
	case !s.trace && s.rows == 0:
		return 0
	case json:
		return int(min(cmp.Or(s.rows, jsonTraceRows), math.MaxInt32))
	}
	return int(min(cmp.Or(s.rows, textTraceRows), math.MaxInt32))
}

func strategyList() string {
	lines := []string{"Strategies:"}
	for _, info := range engine.Strategies() {
		lines = append(lines, fmt.Sprintf("  %-8s %s", info.Word, info.Summary))
	}
	return strings.Join(lines, "\n")
}
