package picture

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// The marks of a task.
const (
	solvedMark     = "✓ solved"
	unsolvableMark = "✗ unsolvable"
)

// An andOr draws tasks and their alternatives.
type andOr struct {
	*Figure
	tasks []interp.Node
	boxes []Node       // by task: how it looks, if it is drawn
	marks map[int]int  // by task: the alternative that aostar marked
	shown map[way]bool // the alternatives that there is room for
	place map[int]int  // by task: its place in the figure
}

// A way is one alternative of a task.
type way struct{ task, alternative int }

// Tasks draws the whole of an AND/OR graph, with no search. The census says how much there is in all.
func Tasks(title string, graph interp.Graph, census interp.Census, maxNodes int) *Figure {
	g := newAndOr(&Figure{Title: title, Notes: []string{extent(census, "task", "arc")}}, graph.Nodes)
	for n, task := range graph.Nodes {
		if !task.Terminal && len(task.Alternatives) == 0 {
			g.boxes[n].Style = Dotted
		}
	}
	g.draw(maxNodes)
	g.explain(Key{ArcSample, 0, "AND"}, Key{BoxSample, Double, "terminal"}, Key{BoxSample, Dotted, "dead end"})
	return g.Figure
}

func newAndOr(f *Figure, tasks []interp.Node) *andOr {
	g := &andOr{Figure: f, tasks: tasks, marks: map[int]int{}, shown: map[way]bool{}, place: map[int]int{}}
	for n, task := range tasks {
		g.boxes = append(g.boxes, Node{Index: n, Body: []Block{{Text: task.Name}}, Style: Double.when(task.Terminal)})
	}
	return g
}

func drawReduction(f *Figure, outcome interp.Outcome, maxNodes int) {
	trace := outcome.Trace
	g := newAndOr(f, trace.Nodes)
	g.replay(trace, outcome.Search.Name == engine.AOStar)
	for _, n := range trace.Solution {
		g.boxes[n].Style |= Bold
	}
	g.draw(maxNodes)
	g.explain(
		Key{RingSample, 0, "order of expansion"}, Key{ArcSample, 0, "AND"}, Key{BoxSample, Shaded, "expanded"},
		Key{BoxSample, Dashed, "on OPEN"}, Key{BoxSample, Dotted, "pruned"}, Key{BoxSample, Double, "terminal"},
		Key{LineSample, Bold, "solution graph"}, Key{LineSample, Faint, "not the marked alternative"},
		Key{LineSample, Dotted, "needs an ancestor"},
	)
	if trace.Cut {
		f.Notes = append(f.Notes, fmt.Sprintf("The graph is drawn as it stood at step %d. The search went on.", len(trace.Rows)))
	}
}

// replay gives each task the looks that it has after the last row.
func (g *andOr) replay(trace *interp.Trace, priced bool) {
	marks, costs := make([]string, len(g.tasks)), make([]float64, len(g.tasks))
	for n, task := range g.tasks {
		if costs[n], g.boxes[n].Style = task.H, Dashed; task.Terminal {
			marks[n], g.boxes[n].Style = solvedMark, Double
		}
	}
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
				marks[e.Node], costs[e.Node], box.Steps.Marked = unsolvableMark, math.Inf(1), i+1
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
			if priced && (e.Kind == interp.Solved || e.Kind == interp.Revised) {
				g.marks[e.Node] = e.Alternative
			}
		}
	}
	if priced = priced || slices.ContainsFunc(g.tasks, statesCosts); priced {
		g.Notes[0] += " An arc costs 1 unless a cost is shown."
	}
	for n, mark := range marks {
		box := &g.boxes[n]
		switch {
		case priced && mark == solvedMark:
			box.Foot = append(box.Foot, "✓ cost "+number(costs[n]))
		case mark != "":
			box.Foot = append(box.Foot, mark)
		case len(g.marks) > 0 && !math.IsInf(costs[n], 1):
			box.Foot = append(box.Foot, "h = "+number(costs[n]))
		}
	}
}

// choose decides which alternatives there is room for: those of the solution, and then the
// nearest to the root. Each costs the tasks that it brings in, and one node if its task has others.
func (g *andOr) choose(maxNodes int) {
	const edgesPerNode = 4
	queue, room, edges := []int{0}, maxNodes-1, edgesPerNode*maxNodes
	for _, onlyChosen := range []bool{true, false} {
		for i := 0; i < len(queue); i++ {
			n := queue[i]
			for a, alternative := range g.tasks[n].Alternatives {
				if g.shown[way{n, a}] || onlyChosen && !alternative.Chosen || len(alternative.Parts) > edges {
					continue
				}
				var fresh []int
				for _, part := range alternative.Parts {
					if !alternative.Removed && !slices.Contains(queue, part.Node) && !slices.Contains(fresh, part.Node) {
						fresh = append(fresh, part.Node)
					}
				}
				need := len(fresh)
				if g.needsJoint(n, alternative) {
					need++
				}
				if need <= room && !slices.Contains(fresh, interp.NoNode) {
					g.shown[way{n, a}], queue = true, append(queue, fresh...)
					room, edges = room-need, edges-len(alternative.Parts)
				}
			}
		}
	}
}

// needsJoint reports whether an alternative forks from a point of its own, and not from its task.
func (g *andOr) needsJoint(n int, a interp.Alternative) bool {
	return a.Removed || len(a.Parts) == 0 ||
		len(a.Parts) > 1 && (len(g.tasks[n].Alternatives) > 1 || a.Name != "" || a.Cost != 0)
}

func (g *andOr) draw(maxNodes int) {
	g.choose(maxNodes)
	g.visit(0)
	g.repeatLeaves(maxNodes)
	g.layerByDescent()
	hidden := 0
	for n := range g.place {
		hidden += len(g.tasks[n].Alternatives)
	}
	if hidden -= len(g.shown); hidden > 0 {
		g.Notes = append(g.Notes, "Left out for want of room: "+count(hidden, "alternative")+" of the tasks drawn, and all below.")
	}
}

// visit draws a task and all below it, once, and returns its place.
func (g *andOr) visit(n int) int {
	if at, done := g.place[n]; done {
		return at
	}
	at, hidden := g.add(g.boxes[n]), 0
	g.place[n] = at
	for a, alternative := range g.tasks[n].Alternatives {
		if !g.shown[way{n, a}] {
			hidden++
			continue
		}
		mark, marked := g.marks[n]
		style := Bold.when(alternative.Chosen) | Dotted.when(alternative.Removed) |
			Faint.when(marked && mark != a && !alternative.Chosen)
		g.addAlternative(n, alternative, style)
	}
	if hidden > 0 {
		g.Nodes[at].Foot = append(g.Nodes[at].Foot, "… "+count(hidden, "more way"))
	}
	return at
}

func (g *andOr) addAlternative(n int, a interp.Alternative, style Style) {
	fork, steps := g.place[n], Steps{Made: g.boxes[n].Steps.Taken}
	var label []string
	usual := 1.0 // the cost of an arc, which goes without saying
	if a.Name != "" {
		label = []string{a.Name}
	}
	if g.needsJoint(n, a) {
		switch label = append(label, costLabel(a.Cost, 0)...); {
		case a.Removed:
			for _, part := range a.Parts {
				if part.Node != interp.NoNode {
					label = append(label, "✗ needs "+part.Task)
				}
			}
			a.Parts = nil
		case len(a.Parts) == 0:
			label = append(label, solvedMark)
		}
		joint := g.add(Node{Index: n, Style: style | Bare, Foot: label, Steps: steps})
		g.Edges = append(g.Edges, Edge{From: fork, To: joint, Style: style | Bare, Steps: steps})
		if fork, label = joint, nil; a.Cost > 0 {
			a.Cost, usual = 0, 0
		}
	}
	g.Nodes[fork].And = len(a.Parts) > 1
	for _, part := range a.Parts {
		to := g.visit(part.Node)
		g.Edges = append(g.Edges, Edge{From: fork, To: to, Style: style, Label: slices.Concat(label, costLabel(a.Cost+part.Cost, usual)), Steps: steps})
	}
}

func statesCosts(task interp.Node) bool {
	return slices.ContainsFunc(task.Alternatives, func(a interp.Alternative) bool {
		return a.Cost != 0 || slices.ContainsFunc(a.Parts, func(p interp.Part) bool { return p.Cost != 1 })
	})
}

func costLabel(cost, usual float64) []string {
	if cost == usual {
		return nil
	}
	return []string{"+" + number(cost)}
}

// repeatLeaves draws a terminal task wherever it is needed, if that is all it takes to make a tree.
func (g *andOr) repeatLeaves(maxNodes int) {
	var repeats []int // edges
	reached := map[int]bool{0: true}
	for i, e := range g.Edges {
		if reached[e.To] {
			if repeats = append(repeats, i); !g.Nodes[e.To].Style.has(Double) {
				return
			}
		}
		reached[e.To] = true
	}
	if len(g.Nodes)+len(repeats) > maxNodes {
		return
	}
	for _, i := range repeats {
		e := &g.Edges[i]
		leaf := g.Nodes[e.To]
		leaf.Steps.Made = e.Steps.Made
		e.To = g.add(leaf)
	}
}
