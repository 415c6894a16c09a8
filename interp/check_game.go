package interp

import (
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/space"
)

// checkGame evaluates `maximizing` and `utility` wherever a search would. It also starts
// the file's own, which alone meets a repeated position or a fault at the depth bound.
func (m *Model) checkGame(budget *engine.Budget) (engine.Status, []dsl.Diagnostic) {
	s, err := m.space(budget)
	if err != nil {
		return stopped(err)
	}
	limits := budget.Limits()
	limits.States = max(limits.States, quickLook)
	if found := engine.Explore(refereed{s}, engine.ExploreConfig{Budget: budget.With(limits)}); found.Status == engine.Error {
		return faultAt(s, found.Err, found.Start, found.Path, true, budget)
	}
	if search := m.program.Search; search.Strategy.ForGames() {
		limits.States, limits.Steps = quickLook, 10*quickLook
		if outcome := m.findValue(search, SolveOptions{Budget: budget.With(limits)}); outcome.Status == engine.Error {
			return outcome.Status, outcome.Diagnostics
		}
	}
	return engine.Complete, nil
}

// refereed is a game that stops where it is over, and is asked in each position whose turn it is or who has won.
type refereed struct{ *space.Space }

func (r refereed) Expand(state engine.State, out *engine.Successors) error {
	before := out.Len()
	over, err := r.Goal(state)
	if err == nil && !over {
		err = r.Space.Expand(state, out)
	}
	switch {
	case err != nil:
	case out.Len() > before:
		_, err = r.Maximizing(state)
	case r.Program.Utility != nil:
		_, err = r.Utility(state)
	}
	return err
}
