package tracetable

import (
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// A measure is one of the numbers that a node has.
type measure struct {
	heading string
	of      func(interp.Entry) float64
}

var (
	depth = &measure{"Depth", func(e interp.Entry) float64 { return float64(e.Depth) }}
	g     = &measure{"g", func(e interp.Entry) float64 { return e.G }}
	h     = &measure{"h", func(e interp.Entry) float64 { return e.H }}
	f     = &measure{"f", func(e interp.Entry) float64 { return e.G + e.H }}
)

// measures lists the numbers that matter to the strategy.
func (b *builder) measures() (all []*measure) {
	if _, bounded := b.search.Depth.Bound(); bounded || b.search.Name == engine.IDS {
		all = append(all, depth)
	}
	switch {
	case b.priority() == f:
		return append(all, g, h, f)
	case b.search.NeedsHeuristic():
		return append(all, g, h)
	case b.priority() != nil:
		return append(all, b.priority())
	}
	return all
}

// priority is the number that is written beside a node on OPEN, or nil.
func (b *builder) priority() *measure {
	return map[engine.Name]*measure{engine.UCS: g, engine.Greedy: h, engine.AStar: f, engine.IDAStar: f, engine.AOStar: h}[b.search.Name]
}

// length is the measure by which one path is better than another.
func (b *builder) length() *measure {
	if _, bounded := b.search.Depth.Bound(); b.search.Name == engine.IDS || bounded && b.search.Name == engine.DFS {
		return depth
	}
	return g
}
