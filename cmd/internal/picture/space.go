package picture

import (
	"fmt"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// Space draws a state space, with a layer for each distance from the start.
// The census says how much there is in all.
func Space(title string, graph interp.Graph, census interp.Census) *Figure {
	f := &Figure{Title: title, Flow: EitherWay}
	for n, node := range graph.Nodes {
		f.add(Node{Index: n, Layer: node.Depth, Body: body(node.State)})
	}
	f.Nodes[0].Head, f.Nodes[0].Style = "start", Shaded
	for _, n := range graph.Goals {
		if f.Nodes[n].Style |= Double; n > 0 {
			f.Nodes[n].Head = "goal"
		}
	}
	certain, edge := f.addForks(graph.Transitions), "move"
	if len(certain) < len(graph.Transitions) {
		edge = "outcome"
	}
	f.Edges = append(f.Edges, pairUp(f.Nodes, bundle(certain))...)
	f.explain(outcomesKey, Key{LineSample, Faint, "leads no further from the start"})
	f.Notes = []string{extent(census, "state", edge) + " Each layer is one move further from the start."}
	if int64(len(graph.Nodes)) < census.States || int64(len(graph.Transitions)) < census.Transitions || census.Status != engine.Complete {
		f.Notes = append(f.Notes, fmt.Sprintf("Drawn: only the %s nearest the start, and %s between them.",
			say.Count(len(graph.Nodes), "state"), say.Count(len(graph.Transitions), edge)))
	}
	return f
}

func extent(census interp.Census, node, edge string) string {
	text := say.Count(census.States, node) + " and " + say.Count(census.Transitions, edge)
	if census.Status != engine.Complete {
		return "The count was stopped at " + humanize.Comma(census.States) + " " + node + "s."
	}
	return text + "."
}

// bundle makes one edge of all the moves that join the same two states in the same direction.
func bundle(transitions []interp.Transition) (edges []Edge) {
	const mostLines = 6
	places := map[[2]int]int{}
	for _, t := range transitions {
		ends := [2]int{t.From, t.To}
		if _, known := places[ends]; !known {
			places[ends], edges = len(edges), append(edges, Edge{From: t.From, To: t.To})
		}
		switch e := &edges[places[ends]]; {
		case len(e.Label) < mostLines:
			e.Label = append(e.Label, moveLabel(t.Move, t.Cost)...)
		case e.Label[len(e.Label)-1] != "…":
			e.Label = append(e.Label, "…")
		}
	}
	return edges
}

// pairUp joins an edge and its reverse into one.
// The edges that are left leading back, or across a layer, are made faint.
func pairUp(nodes []Node, edges []Edge) (paired []Edge) {
	places := map[[2]int]int{}
	for _, e := range edges {
		from, to := nodes[e.From].Layer, nodes[e.To].Layer
		if i, ok := places[[2]int{e.To, e.From}]; ok {
			paired[i].Return = e.Label
			continue
		}
		e.Style = Faint.when(to <= from)
		places[[2]int{e.From, e.To}], paired = len(paired), append(paired, e)
	}
	return paired
}
