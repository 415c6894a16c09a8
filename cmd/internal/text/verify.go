package text

import (
	"fmt"
	"slices"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/interp"
)

// Verification prints the verdict on a plan, but not its diagnostics.
func (p Printer) Verification(title string, v interp.Verification) {
	switch {
	case v.Status == interp.PlanValid:
		p.headline(title, green.of("valid"), ": the plan reaches a goal in "+extent(v.Length, v.Cost))
		p.rivals(v)
	case v.Status == interp.PlanInvalid && v.Step > 0:
		p.headline(title, red.of("invalid"), fmt.Sprintf(": step %d does not apply in this state", v.Step))
		p.state(v.State)
	case v.Status == interp.PlanInvalid:
		p.headline(title, red.of("invalid"), ": after "+say.Count(v.Length, "move")+" the plan ends in this state, which is not a goal")
		p.state(v.State)
	case v.Status == interp.PlanLimit:
		p.headline(title, yellow.of("no answer"), ": the replay was stopped, so the plan may or may not be valid")
	}
}

func (p Printer) rivals(v interp.Verification) {
	same := v.Shorter.Decided == v.Cheaper.Decided && (v.Shorter.Plan == nil) == (v.Cheaper.Plan == nil) &&
		slices.Equal(v.Shorter.Plan, v.Cheaper.Plan)
	switch {
	case !same:
		p.rival("shorter", "shorter", v.Shorter)
		p.rival("cheaper", "cheaper", v.Cheaper)
	case v.Cost == float64(v.Length) && v.Shorter.Cost == float64(len(v.Shorter.Plan)):
		p.rival("shorter", "shorter", v.Shorter)
	default:
		p.rival("shorter and cheaper", "shorter or cheaper", v.Shorter)
	}
}

// rival has one wording for a better plan that exists, and one for any that might.
func (p Printer) rival(found, sought string, r interp.Rival) {
	const ends = 20 // moves shown at each end of a long plan
	switch {
	case !r.Decided:
		p.line(plain.format("  it is not known whether a %s plan exists", sought))
	case r.Plan == nil:
		p.line(plain.format("  no plan is %s", sought))
	case len(r.Plan) == 0:
		p.line(plain.format("  the start is already a goal, so the empty plan is %s", found))
	default:
		p.list(fmt.Sprintf("  a %s plan exists, of %s:", found, extent(len(r.Plan), r.Cost)), elide(r.Plan, ends, ends))
	}
}

// extent words a plan's length, and its cost if that says more.
func extent(length int, cost float64) string {
	if cost == float64(length) {
		return say.Count(length, "move")
	}
	return say.Count(length, "move") + " at cost " + say.Number(cost)
}
