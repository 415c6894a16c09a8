package compile

import (
	"slices"

	"github.com/fringe/fringe/interp/internal/term"
)

// proveFaultsAway drops each fault that needs code and, by induction, never
// holds: not at the start, and no move makes it hold. That "the" blank is the
// only one is a typical case.
func (c *compiler) proveFaultsAway() {
	if slices.ContainsFunc(c.rules, func(r rule) bool { return r.kind == evaluated }) {
		return
	}
	atStart, end := term.Evaluator(c.start), c.b.Work()+workToProve
	c.faults = slices.DeleteFunc(c.faults, func(f rule) (never bool) {
		if len(f.coded()) > 0 && c.b.Work() < end && atStart(f.guard) == 0 {
			c.attempt(end-c.b.Work(), func() {
				never = !slices.ContainsFunc(c.rules, func(r rule) bool { return c.mayBringAbout(r, f.guard) })
			})
		}
		return never
	})
}

// mayBringAbout reports whether a rule may lead from a state where cause is false to one where it holds.
func (c *compiler) mayBringAbout(r rule, cause *term.Term) bool {
	next := after(c.b, c.Layout, r.writes).Of(cause)
	conditions, _ := r.tests()
	codesOf, _ := c.meet(conditions)
	if codesOf == nil {
		return false
	}
	given := c.assuming(codesOf)
	return !given.Of(next).Is(0) && given.Of(next) != given.Of(cause)
}
