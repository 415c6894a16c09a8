package interp

import (
	"github.com/fringe/fringe/engine"
)

// ExploreOptions say how [Model.Explore] is to run.
type ExploreOptions struct {
	// Threads is how many may explore a state space at once; 0 means 1. It changes no answer.
	Threads int
	Budget  *engine.Budget
}

// Explore counts every state that the start can reach, or every task that the root can.
func (m *Model) Explore(options ExploreOptions) (census Census) {
	if m.HasTasks() {
		return m.exploreTasks(options.Budget)
	}
	s, err := m.space(options.Budget)
	if err != nil {
		census.Status, census.Diagnostics = stopped(err)
		return census
	}
	found := engine.Explore(s, engine.ExploreConfig{Budget: options.Budget, Bits: s.Bits(), Threads: options.Threads, Fork: s.Fork})
	census = Census{
		Status: found.Status, States: found.States, Transitions: found.Transitions, Goals: found.Goals,
		Layers: found.Layers, Depth: found.Depth,
	}
	switch found.Status {
	case engine.Limit:
		_, census.Diagnostics = stopped(found.Err)
		census.Diagnostics = withGrowth(census.Diagnostics, s.Growth(found.Last, found.LastDepth))
	case engine.Error:
		census.Status, census.Diagnostics = faultAt(s, found.Err, found.Start, found.Path, true, options.Budget)
	}
	return census
}

func (m *Model) exploreTasks(budget *engine.Budget) Census {
	graph := m.taskGraph(m.program.Search.Strategy, budget)
	defer graph.Close()
	found := engine.ExploreReduction(graph, budget)
	census := Census{
		Status: found.Status, States: found.Tasks, Transitions: found.Arcs, Goals: found.Terminals,
		Layers: found.Layers, Depth: found.Depth,
	}
	if found.Err != nil {
		census.Status, census.Diagnostics = stoppedAtTask(graph, found.Err, found.Path, true)
	}
	return census
}
