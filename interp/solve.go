package interp

import (
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/check"
)

// SolveOptions say how [Model.Solve] is to run.
type SolveOptions struct {
	// Search replaces the file's `search` line: "dfs(depth: 5)", say.
	Search string
	Trace  TraceOptions
	Budget *engine.Budget
}

// Solve searches for a solution.
func (m *Model) Solve(options SolveOptions) Outcome {
	search, failure := m.search(options.Search, options.Budget)
	switch {
	case failure != nil:
		return Outcome{Status: failure.Status, Diagnostics: failure.Diagnostics}
	case m.HasTasks():
		return m.reduce(search.Strategy, options)
	case search.Strategy.ForGames():
		return m.findValue(search, options)
	case len(m.program.Goals) == 0 && m.IsGame():
		return Outcome{Status: engine.Error, Diagnostics: []dsl.Diagnostic{check.NoGameSearch(search, search.Strategy).Diagnostic}, Search: search.Strategy}
	case len(m.program.Goals) == 0:
		noGoal := check.NoGoal(dsl.Span{Source: m.program.Source})
		return Outcome{Status: engine.Error, Diagnostics: []dsl.Diagnostic{noGoal.Diagnostic}, Search: search.Strategy}
	case search.Strategy.ForTasks():
		return m.reduce(search.Strategy, options)
	case m.HasEither():
		return Outcome{Status: engine.Error, Diagnostics: []dsl.Diagnostic{check.NeedsConditionalSearch(m.program, nil).Diagnostic}}
	}
	return m.findPath(search, options)
}
