package engine

import (
	"slices"

	"github.com/fringe/fringe/engine/internal/store"
)

// Explore counts every state that a problem's start can reach, breadth first.
// It passes through goals.
func Explore(p Problem, config ExploreConfig) Exploration {
	start, err := startOf(p)
	if err != nil {
		return Exploration{Status: statusOf(err), Err: err}
	}
	result, culprit := exploreFrom(p, start, config.Budget)
	if result.Status == Error {
		// Exploring keeps no parents, so the way there is found by a search.
		found := Search(targetProblem{p, culprit}, Strategy{Name: BFS, Test: TestGenerate}, Config{Budget: config.Budget})
		if found.Status == Solved {
			result.Path = found.Path
		} else {
			result.Start = nil
		}
	}
	return result
}

// exploreFrom also returns the state that was being visited when it ended.
func exploreFrom(p Problem, start State, budget *Budget) (Exploration, State) {
	e := explorer{problem: p, meter: newMeter(budget), result: Exploration{Status: Complete, Start: start}}
	defer e.meter.close()
	e.successors = expander{problem: p, memory: e.meter.memory}
	e.states = store.NewStates(e.meter.memory, len(start))
	e.seen = store.NewIndex(e.states)

	r := &e.result
	if r.Err = e.run(start); r.Err != nil {
		r.Status = statusOf(r.Err)
	}
	r.States, r.Depth = e.meter.states, max(len(r.Layers)-1, 0)
	if r.Status == Limit {
		r.Last, r.LastDepth = e.meter.last, e.meter.deepest
	}
	return *r, slices.Clone(e.current)
}

// An explorer numbers states as it finds them, so a layer is a range of numbers.
type explorer struct {
	problem    Problem
	meter      meter
	successors expander
	states     *store.States
	seen       *store.Index
	current    State
	result     Exploration
}

func (e *explorer) run(start State) error {
	if err := e.add(start, 0); err != nil {
		return err
	}
	for next, depth := 0, 0; next < e.states.Len(); depth++ {
		end := e.states.Len()
		if err := e.addLayer(end - next); err != nil {
			return err
		}
		for ; next < end; next++ {
			if err := e.visit(e.states.At(next), depth); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *explorer) visit(state State, depth int) error {
	e.current = state
	if err := e.meter.tick(); err != nil {
		return err
	}
	isGoal, err := e.problem.Goal(state)
	if err != nil {
		return err
	}
	if isGoal {
		e.result.Goals++
	}
	failure := e.successors.expand(state)
	for i := range e.successors.Len() {
		if err := e.add(e.successors.successor(i, len(state)), depth+1); err != nil {
			return err
		}
		e.result.Transitions++
	}
	return failure
}

// add keeps a state, if it is new.
func (e *explorer) add(state State, depth int) error {
	if err := e.meter.tick(); err != nil {
		return err
	}
	if _, ok := e.seen.Find(state); ok {
		return nil
	}
	if err := e.meter.roomFor(e.states.Len()); err != nil {
		return err
	}
	n, err := e.states.Append(state)
	if err != nil {
		return err
	}
	e.meter.count(state, depth)
	return e.seen.Put(n)
}

// addLayer records a complete layer. An endless chain has as many layers as
// states, so even this list is charged for.
func (e *explorer) addLayer(size int) error {
	layers := e.result.Layers
	if len(layers) == cap(layers) {
		room := max(2*len(layers), 64)
		if err := e.meter.memory.Charge(8 * int64(room)); err != nil {
			return err
		}
		e.meter.memory.Release(8 * int64(cap(layers)))
		layers = append(make([]int64, 0, room), layers...)
	}
	e.result.Layers = append(layers, int64(size))
	return nil
}

// A targetProblem is a problem with one given state as its goal.
type targetProblem struct {
	Problem
	target State
}

func (p targetProblem) Goal(state State) (bool, error) { return slices.Equal(state, p.target), nil }
