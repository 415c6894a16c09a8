package text

import (
	"math/big"
	"slices"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// Optima prints how many optimal plans there are, and those that were listed, but not the diagnostics.
func (p Printer) Optima(title string, o interp.Optima, took time.Duration) {
	if o.Loop == "" && (o.Count == nil || o.Count.Sign() == 0) {
		p.Outcome(title, interp.Outcome{Status: o.Status, Search: o.Search, Expanded: o.Expanded, Generated: o.Generated}, took)
		return
	}
	verdict := green.of(howMany(o))
	if o.Status == engine.Limit {
		verdict = yellow.of("at least " + verdict.text)
	}
	p.headline(title, verdict, howGood(o))
	if o.Loop != "" {
		p.line(plain.format("  %s lies on a cycle that costs nothing; these plans go round no cycle", o.Loop))
	}
	p.line()
	varied := slices.ContainsFunc(o.Plans, func(plan interp.Plan) bool { return say.Number(plan.Cost) != say.Number(o.Plans[0].Cost) })
	for i, plan := range o.Plans {
		label := padLeft(ordinal(i+1, len(o.Plans)), 2) + "." // as wide as the indent of a wrapped line
		if varied {
			label += " cost " + say.Number(plan.Cost) + ":"
		}
		if len(plan.Moves) == 0 {
			label += " the start is a goal"
		}
		p.list(label, plan.Moves)
	}
	p.line()
	if o.Status == engine.Solved && o.Count != nil && o.Count.Cmp(big.NewInt(int64(len(o.Plans)))) > 0 {
		p.remark("the rest are not listed; --max-plans sets how many are")
	}
	p.line(faint.format("%s: %s expanded, %s generated, %s",
		o.Search, humanize.Comma(o.Expanded), humanize.Comma(o.Generated), say.Duration(took)))
}

func howMany(o interp.Optima) string {
	switch {
	case o.Count == nil:
		return "endlessly many plans"
	case o.Count.IsInt64():
		return say.Count(o.Count.Int64(), "plan")
	}
	return say.Big(o.Count) + " plans"
}

func howGood(o interp.Optima) string {
	measure := ""
	switch {
	case len(o.Plans) == 0:
	case o.Claim == engine.FewestMoves:
		measure = " of " + say.Count(len(o.Plans[0].Moves), "move")
	default:
		measure = " at cost " + say.Number(o.Plans[0].Cost)
	}
	return measure + claim(interp.Outcome{Claim: o.Claim})
}
