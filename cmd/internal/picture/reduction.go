package picture

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/fringe/fringe/cmd/internal/say"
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

// A taskReplay gives each task the looks that it has after each row of a trace.
type taskReplay struct {
	*andOr
	aostar   bool
	verdicts []string // by task: solvedMark, unsolvableMark or neither
	costs    []float64
}

func (g *andOr) replay(trace *interp.Trace, aostar bool) {
	r := taskReplay{g, aostar, make([]string, len(g.tasks)), make([]float64, len(g.tasks))}
	for n, task := range g.tasks {
		if r.costs[n], g.boxes[n].Style = task.H, Dashed; task.Terminal {
			r.verdicts[n], g.boxes[n].Style = solvedMark, Double
		}
	}
	g.priced = g.priced || aostar
	r.remember(0, 0)
	expansions := 0
	for i, row := range trace.Rows {
		taken := &g.boxes[row.Node]
		if taken.Style = taken.Style&Double | Shaded.when(row.Expanded); row.Expanded {
			expansions++
			taken.Order, g.marks[row.Node] = strconv.Itoa(expansions), []mark{{i + 1, noMark}}
		}
		for _, e := range row.Events {
			r.apply(e, i+1)
			r.remember(e.Node, i+1)
		}
		r.remember(row.Node, i+1)
	}
	for n := range g.boxes {
		g.boxes[n].Foot = r.foot(n)
	}
}

func (r taskReplay) apply(e interp.Event, step int) {
	switch box := &r.boxes[e.Node]; e.Kind {
	case interp.Solved:
		r.verdicts[e.Node], r.costs[e.Node] = solvedMark, e.H
	case interp.Unsolvable:
		r.verdicts[e.Node] = unsolvableMark
	case interp.Unsolved:
		r.verdicts[e.Node] = ""
	case interp.Revised:
		r.costs[e.Node] = e.H
	case interp.DepthCut:
		box.Foot = []string{"cut off"}
	case interp.Pruned, interp.Returned:
		if !r.tasks[e.Node].Terminal {
			box.Style = Dotted.when(e.Kind == interp.Pruned) | Dashed.when(e.Kind == interp.Returned)
		}
	}
	if r.aostar && (e.Kind == interp.Solved || e.Kind == interp.Revised) {
		r.marks[e.Node] = append(r.marks[e.Node], mark{step, e.Alternative})
	}
}

func (r taskReplay) remember(n, step int) {
	look := r.boxes[n].look(step)
	look.Foot = r.foot(n)
	r.boxes[n].History.add(look)
}

func (r taskReplay) foot(n int) []string {
	foot := slices.Clip(r.boxes[n].Foot)
	switch verdict := r.verdicts[n]; {
	case r.priced && verdict == solvedMark:
		return append(foot, "✓ cost "+say.Number(r.costs[n]))
	case verdict != "":
		return append(foot, verdict)
	case r.aostar:
		return append(foot, "h = "+say.Number(r.costs[n]))
	}
	return foot
}
