package graph

import (
	"math"
	"math/big"

	"github.com/fringe/fringe/engine"
)

// A Measure says what makes one way to a goal better than another.
type Measure struct {
	Unit bool // each move counts as 1, whatever it costs
	// Depth bounds the length of a way. It needs Unit.
	Depth engine.Depth
	// Estimate, if not nil, saves work. If it ever overestimates, ways may be missed.
	Estimate func(engine.State) (float64, error)
}

// Ways are the best ways from the start to a goal. They are the paths of tight
// edges, those that lead from a state to another at no loss on the best way there.
type Ways struct {
	*Graph
	Best float64 // the measure of each; +Inf if no goal was found
	Cut  bool    // a state was too deep to be expanded

	measure Measure
	labels  []label // by ID
}

type label struct {
	g, h float64
	open bool

	// For Count.
	entered bool
	left    int32    // 1 for the first state that the walk left, and so on
	ways    *big.Int // from here to a goal; nil for none
	loop    *Edge    // an edge that closes a cycle here, turned round
}

// Cheapest is A* that goes on after the first goal, until nothing is left that
// could match it. Call [Graph.Close] on the result.
func Cheapest(problem engine.Problem, measure Measure, budget *engine.Budget) *Ways {
	w := &Ways{Graph: New(problem, Config{Budget: budget, StopAtGoals: true}), Best: math.Inf(1), measure: measure}
	open := w.Queue()
	if w.Err == nil {
		w.Err = w.reach(0, 0, open)
	}
	for turn := 0; w.Err == nil && open.Len() > 0; turn++ {
		id, key := open.Pop()
		if Less(w.Best, key) {
			break
		}
		if w.Err = w.poll(turn); w.Err == nil && w.labels[id].open {
			w.labels[id].open = false
			w.visit(id, open)
		}
	}
	return w
}

func (w *Ways) visit(id ID, open *Queue) {
	g := w.labels[id].g
	if bound, bounded := w.measure.Depth.Bound(); w.measure.Unit && g >= w.Best || bounded && g >= float64(bound) {
		// Any further move would be one too many.
		if goal, err := w.problem.Goal(w.State(id)); err == nil && !goal {
			w.Cut = true
			return
		}
	}
	if w.Expand(id); w.Nodes[id].Goal {
		w.Best = min(w.Best, g)
	}
	for _, edge := range w.Edges(id) {
		if w.Err = w.reach(edge.To, g+w.weight(edge), open); w.Err != nil {
			return
		}
	}
}

// reach notes a way to a state, and puts the state on OPEN if none was better.
func (w *Ways) reach(id ID, g float64, open *Queue) (err error) {
	switch {
	case int(id) == len(w.labels):
		var h float64
		if w.measure.Estimate != nil {
			if h, err = w.measure.Estimate(w.State(id)); err != nil {
				w.At = id
				return err
			}
		}
		if err := Append(w.Graph, &w.labels, label{h: h}); err != nil {
			return err
		}
	case !Less(g, w.labels[id].g):
		return nil
	}
	l := &w.labels[id]
	if l.g, l.open = g, true; w.Nodes[id].Expanded {
		// Its successors must hear of the gain, even if the estimate is too high.
		return open.Push(id, g)
	}
	return open.Push(id, g+l.h)
}

func (w *Ways) weight(edge Edge) float64 {
	if w.measure.Unit {
		return 1
	}
	return edge.Cost
}

func (w *Ways) tight(from ID, edge Edge) bool {
	if !w.Nodes[edge.To].Expanded {
		return false
	}
	here, there, weight := w.labels[from].g, w.labels[edge.To].g, w.weight(edge)
	// However little a move costs, rounding must not make it look free.
	return !Less(there, here+weight) && !Less(here+weight, there) && (weight == 0 || here < there)
}

// Less reports whether one sum of costs is less than another by more than
// rounding explains: 0.3 is not less than 0.1 + 0.2.
func Less(a, b float64) bool {
	const rounding = 1e-12
	whole := a == math.Trunc(a) && b == math.Trunc(b)
	return a < b && (whole || b-a > rounding*a)
}
