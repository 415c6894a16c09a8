package main

import (
	"github.com/fringe/fringe/cmd/internal/report"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

type explorer struct{ job }

func exploreCommand() command {
	e := &explorer{}
	return command{
		name: "explore", operands: "FILE", least: 1, most: 1,
		summary: "count every state that the start can reach",
		details: "Counts states, transitions and goals, and the states at each depth.\nFILE may be - for standard input.",
		flags:   e.flags,
		run:     e.explore,
		refusal: func(d dsl.Diagnostic) report.Report {
			return report.NewExplore(interp.Census{Status: engine.Error, Diagnostics: []dsl.Diagnostic{d}})
		},
	}
}

func (e *explorer) explore(c *console, operands []string) exitCode {
	var census interp.Census
	about, failure := e.run(c, operands[0], func(m *interp.Model, budget *engine.Budget) {
		census = m.Explore(interp.ExploreOptions{Threads: e.threads(), Budget: budget})
	})
	if failure != nil {
		census = interp.Census{Status: failure.Status, Diagnostics: failure.Diagnostics}
	}
	if c.json {
		c.report(report.NewExplore(census))
	} else {
		c.out.Census(about.title, census, about.tasks, about.took)
		c.diagnose(census.Diagnostics...)
	}
	return statusCodes[census.Status]
}
