package picture

import (
	"fmt"
	"slices"

	"github.com/fringe/fringe/interp"
)

// A Look is how a node or an edge appears from some step of a search on. Steps
// count from 1, as the rows of a trace do, and 0 is the outset.
type Look struct {
	From        int
	Style       Style
	Order, Head string
	Foot        []string
}

// A History lists the looks that something had while the search ran, earliest first.
type History []Look

// add keeps one look for each step, and none that changes nothing.
func (h *History) add(l Look) {
	if n := len(*h); n > 0 && (*h)[n-1].From == l.From {
		*h = (*h)[:n-1]
	}
	if n := len(*h); n == 0 || !(*h)[n-1].sameAs(l) {
		*h = append(*h, l)
	}
}

func (h History) ending(last Look) History {
	h = slices.Clone(h)
	h.add(last)
	return h
}

// since puts off until a step whatever came before it.
func (h History) since(step int) (later History) {
	for _, l := range h {
		l.From = max(l.From, step)
		later.add(l)
	}
	return later
}

func (l Look) sameAs(m Look) bool {
	return l.Style == m.Style && l.Order == m.Order && l.Head == m.Head && slices.Equal(l.Foot, m.Foot)
}

func (n Node) look(from int) Look { return Look{from, n.Style, n.Order, n.Head, slices.Clone(n.Foot)} }

// A Film is a search as SVG, with all that it showed at any step in one layout.
//
// Each look is a group with data-from, its first step, and data-until, the step
// after its last. Those of a node also have data-node, an index into the trace's nodes.
type Film struct {
	SVG    string
	Legend string // as SVG
	// Complete says that every node of the trace is drawn.
	Complete bool
}

// NewFilm films a traced search, which must have a node.
func NewFilm(outcome interp.Outcome, maxNodes int) Film {
	const margin, legendWidth = 8, 250
	var f *Figure
	if outcome.Search.ForTasks() || outcome.Search.ForGames() {
		f = Search("", outcome, maxNodes)
	} else {
		f = tree("", outcome, 0, maxNodes) // with every round
	}
	f = f.withoutLongest()
	d := f.layOut()
	s := newSVG(d.margin.w+d.w+2*margin, d.h+2*margin)
	s.printf(`<g transform="translate(%s)">`, point{margin + d.margin.w, margin})
	s.film(f, d, len(outcome.Trace.Rows))

	words, samples := f.legend(legendWidth)
	legend := newSVG(words.w+2*margin, words.h)
	legend.printf(`<g transform="translate(%s)">`, point{words.w/2 + margin, 0})
	legend.legend(f.Legend, words, samples)
	const end = "</g></svg>"
	return Film{s.String() + end, legend.String() + end, len(outcome.Trace.Nodes) <= maxNodes}
}

func (s *svg) film(f *Figure, d drawing, last int) {
	s.face(point{}, d.margin, ink)
	joined := f.joined(last)
	forks := map[int]int{} // by node: when the edges that leave it appear
	for i, e := range f.Edges {
		all := e.History.ending(Look{From: last, Style: e.Style}).since(joined[e.From])
		forks[e.From] = all[0].From
		s.looks(`class="edge"`, all, func(l Look) {
			then := e
			then.Style = l.Style | e.Style&Bare
			s.edge(then, d.edges[i])
		})
	}
	for i, n := range f.Nodes {
		attributes := fmt.Sprintf(`class="%s" data-node="%d"`, n.Style.class(), n.Index)
		s.looks(attributes, n.History.ending(n.look(last)).since(joined[i]), func(l Look) {
			then, at := n, d.nodes[i]
			if then.Style = l.Style | n.Style&Bare; !n.Style.has(Bare) { // a joint keeps its words
				then.Order, then.Head, then.Foot = l.Order, l.Head, l.Foot
				at.face = nodeFace(then)
				at.w, at.h = max(at.w, at.face.w), max(at.h, at.face.h)
			}
			s.node(then.Style, at)
		})
		if n.And {
			s.looks(`class="edge"`, History{{From: forks[i]}}, func(Look) { s.and(n.Style, d, i) })
		}
	}
}

// joined gives the step at which each box is first reached by edges. One that
// repeats a node would otherwise appear, unattached, when the node is made.
func (f *Figure) joined(last int) []int {
	steps := make([]int, len(f.Nodes))
	for _, e := range f.Edges {
		steps[e.To] = last
	}
	steps[0] = 0
	for changed := true; changed; {
		changed = false
		for _, e := range f.Edges {
			if step := max(steps[e.From], e.History.ending(Look{From: last})[0].From); step < steps[e.To] {
				steps[e.To], changed = step, true
			}
		}
	}
	return steps
}

func (s *svg) looks(attributes string, all History, draw func(Look)) {
	for i, l := range all {
		until := ""
		if i+1 < len(all) {
			until = fmt.Sprintf(` data-until="%d"`, all[i+1].From)
		}
		s.printf(`<g %s data-from="%d"%s>`, attributes, l.From, until)
		draw(l)
		s.printf(`</g>`)
	}
}
