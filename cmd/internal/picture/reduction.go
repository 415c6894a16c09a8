package picture

import (
	"fmt"
	"strconv"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// reduction draws the AND/OR graph that a search made.
func reduction(title string, outcome interp.Outcome, maxNodes int) *Figure {
	f, trace := &Figure{Title: title, Notes: []string{summary(outcome)}}, outcome.Trace
	g := newAndOr(f, trace.Nodes)
	draw, and, terminal, solution := g.draw, Key{ArcSample, 0, "AND"}, "terminal", "solution graph"
	if !outcome.Tasks {
		draw, and, terminal, solution, g.priced = g.drawStates, outcomesKey, "goal", "plan", false
		g.showStates()
	}
	g.replay(trace, outcome.Search.Name == engine.AOStar)
	for _, n := range trace.Solution {
		g.boxes[n].Style |= Bold
	}
	draw(maxNodes)
	g.explain(
		Key{RingSample, 0, "order of expansion"}, and, Key{BoxSample, Shaded, "expanded"},
		Key{BoxSample, Dashed, "on OPEN"}, Key{BoxSample, Dotted, "pruned"}, Key{BoxSample, Double, terminal},
		Key{LineSample, Bold, solution}, Key{LineSample, Faint, "not the marked alternative"},
		Key{LineSample, Dotted, "needs an ancestor"},
	)
	if trace.Cut {
		f.Notes = append(f.Notes, fmt.Sprintf("The graph is drawn as it stood at step %d. The search went on.", len(trace.Rows)))
	}
	return f
}

// replay gives each task the looks that it has after the last row.
func (g *andOr) replay(trace *interp.Trace, aostar bool) {
	marks, costs := make([]string, len(g.tasks)), make([]float64, len(g.tasks))
	for n, task := range g.tasks {
		if costs[n], g.boxes[n].Style = task.H, Dashed; task.Terminal {
			marks[n], g.boxes[n].Style = solvedMark, Double
		}
	}
	g.priced = g.priced || aostar
	expansions := 0
	for i, row := range trace.Rows {
		taken := &g.boxes[row.Node]
		taken.Style, taken.Steps.Taken = taken.Style&Double|Shaded.when(row.Expanded), i+1
		if row.Expanded {
			expansions++
			taken.Order = strconv.Itoa(expansions)
		}
		for _, e := range row.Events {
			switch box := &g.boxes[e.Node]; e.Kind {
			case interp.Generated:
				box.Steps.Made = i + 1
			case interp.Solved:
				marks[e.Node], costs[e.Node], box.Steps.Marked = solvedMark, e.H, i+1
			case interp.Unsolvable:
				marks[e.Node], box.Steps.Marked = unsolvableMark, i+1
			case interp.Unsolved:
				marks[e.Node], box.Steps.Marked = "", 0
			case interp.Revised:
				costs[e.Node] = e.H
			case interp.DepthCut:
				box.Foot = []string{"cut off"}
			case interp.Pruned, interp.Returned:
				if !g.tasks[e.Node].Terminal {
					box.Style = Dotted.when(e.Kind == interp.Pruned) | Dashed.when(e.Kind == interp.Returned)
				}
			}
			if aostar && (e.Kind == interp.Solved || e.Kind == interp.Revised) {
				g.marks[e.Node] = e.Alternative
			}
		}
	}
	for n, mark := range marks {
		box := &g.boxes[n]
		switch {
		case g.priced && mark == solvedMark:
			box.Foot = append(box.Foot, "✓ cost "+number(costs[n]))
		case mark != "":
			box.Foot = append(box.Foot, mark)
		case aostar:
			box.Foot = append(box.Foot, "h = "+number(costs[n]))
		}
	}
}
