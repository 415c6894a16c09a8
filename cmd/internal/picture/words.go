package picture

import (
	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// body sets out a state. A lone variable needs no name.
func body(view interp.View) (blocks []Block) {
	for _, panel := range view.Panels {
		switch {
		case len(blocks) >= maxLines:
			return append(blocks, Block{Text: "…"})
		case len(view.Panels) == 1 || panel.Name == "":
			blocks = append(blocks, Block{panel.Text, panel.Grid})
		case panel.Grid == nil:
			blocks = append(blocks, Block{Text: panel.Name + " = " + panel.Text})
		default:
			blocks = append(blocks, Block{Text: panel.Name}, Block{Grid: panel.Grid})
		}
	}
	return blocks
}

// moveLabel gives a move's cost unless it is 1, as it is by default.
func moveLabel(move string, cost float64) []string {
	if cost == 1 {
		return []string{move}
	}
	return []string{move, "cost " + say.Number(cost)}
}

// summary says how a search ended, claiming no more than its outcome does.
func summary(o interp.Outcome) string {
	verdict := map[engine.Status]string{
		engine.Unsolvable: "there is no solution",
		engine.Cutoff:     "no solution within the depth bound",
		engine.Limit:      "stopped, with no answer",
	}[o.Status]
	if s := o.Solution; s != nil {
		verdict = "solved"
		if s.Conditional != nil {
			verdict += " in at most " + say.Count(len(s.Steps), "move")
		} else if s.Tree == nil {
			verdict += " in " + say.Count(len(s.Steps), "move")
		}
		if s.Cost != float64(len(s.Steps)) {
			verdict += " at cost " + say.Number(s.Cost)
		}
	}
	if o.Game != nil {
		if verdict = "value " + say.Number(o.Game.Value); o.Game.Estimated {
			verdict = "estimated " + verdict
		}
	}
	return o.Search.String() + ": " + verdict + "; " + humanize.Comma(o.Expanded) + " expanded, " + humanize.Comma(o.Generated) + " generated."
}
