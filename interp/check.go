package interp

import (
	"slices"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/ir"
)

// quickLook is how many states are looked at where nobody has asked for more.
const quickLook = 200_000

// CheckOptions say how [Model.Check] is to run.
type CheckOptions struct {
	// Threads is as in [ExploreOptions].
	Threads int
	Budget  *engine.Budget
}

// Check looks for model errors in the reachable space, tests the file's
// `expect` lines, and makes findings. Unless an `expect` is about the whole space,
// or the budget has its own limit on states, it explores only the first 200,000 states.
func (m *Model) Check(options CheckOptions) Review {
	review, expects := Review{Verdict: VerdictOK}, m.program.Expects
	if m.changed {
		review.Skipped, expects = len(expects), nil
	}
	limits := options.Budget.Limits()
	if limits.States == 0 && !slices.ContainsFunc(expects, aboutSpace) {
		limits.States = quickLook
	}
	review.Census = m.Explore(ExploreOptions{Threads: options.Threads, Budget: options.Budget.With(limits)})
	review.note(review.Census.Status, review.Census.Diagnostics)
	if review.Verdict == VerdictOK && !m.HasTasks() {
		review.note(m.checkFormulas(options.Budget))
	}
	if review.Verdict == VerdictOK && m.IsGame() {
		review.note(m.checkGame(options.Budget))
	}
	var outcome Outcome
	if review.Verdict == VerdictOK && slices.ContainsFunc(expects, func(e ir.Expect) bool { return !aboutSpace(e) }) {
		outcome = m.Solve(SolveOptions{Budget: options.Budget})
		review.note(outcome.Status, outcome.Diagnostics)
	}
	if review.Verdict == VerdictError {
		return review
	}
	for _, expect := range expects {
		review.judge(expect, measure(expect, review.Census, outcome))
	}
	if !tooLarge(review.Diagnostics) {
		m.find(&review, options.Budget)
	}
	if review.Verdict == VerdictOK && interrupted(options.Budget) {
		review.Verdict = VerdictLimit
	}
	return review
}

func aboutSpace(e ir.Expect) bool { return e.Measure.OfSpace() }

func interrupted(budget *engine.Budget) bool {
	limit, ok := budget.Check().(*engine.LimitError) //nolint:errorlint // a budget never wraps its error
	return ok && limit.Kind == engine.LimitInterrupt
}

// note takes in how one part of the check ended.
func (r *Review) note(status engine.Status, diagnostics []dsl.Diagnostic) {
	if status == engine.Error {
		r.Verdict, r.Diagnostics = VerdictError, nil
	}
	for _, d := range diagnostics {
		if d.Code == diag.TooLarge {
			r.Verdict = VerdictLimit
		}
		if !slices.ContainsFunc(r.Diagnostics, func(old dsl.Diagnostic) bool { return old.Code == d.Code }) {
			r.Diagnostics = append(r.Diagnostics, d)
		}
	}
}

// checkFormulas evaluates what exploring does not: the heuristics and `show`,
// in the states nearest to the start.
func (m *Model) checkFormulas(budget *engine.Budget) (engine.Status, []dsl.Diagnostic) {
	const shown = 2000 // displaying a state takes far longer than making one
	if len(m.program.Heuristics) == 0 && m.program.Show == nil {
		return engine.Complete, nil
	}
	s, err := m.space(budget)
	if err != nil {
		return stopped(err)
	}
	var heuristics []func(engine.State) (float64, error)
	for _, def := range m.program.Heuristics {
		estimate, _ := s.Heuristic(def)
		heuristics = append(heuristics, estimate)
	}
	viewer, seen := newViewer(s, budget), 0
	probe := probed{s, func(state engine.State) (err error) {
		if seen++; seen <= shown {
			_, err = viewer.label(state)
		}
		for i := 0; i < len(heuristics) && err == nil; i++ {
			_, err = heuristics[i](state)
		}
		return err
	}}
	limits := budget.Limits()
	if limits.States = quickLook; len(heuristics) == 0 {
		limits.States = shown
	}
	found := engine.Explore(probe, engine.ExploreConfig{Budget: budget.With(limits)})
	if found.Status != engine.Error {
		return engine.Complete, nil
	}
	return faultAt(s, found.Err, found.Start, found.Path, true, budget)
}

// probed is a space that has no goal, and whose every state is tested.
type probed struct {
	engine.Problem
	test func(engine.State) error
}

func (p probed) Goal(state engine.State) (bool, error) { return false, p.test(state) }
