package interp

import (
	"fmt"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/tasks"
)

// GraphOptions say how much [Model.Graph] is to keep.
type GraphOptions struct {
	Nodes int
	// Transitions is the most to keep, besides the one by which each state is first reached.
	Transitions int
	Budget      *engine.Budget
}

// A Graph is the part of a problem that lies nearest to its start.
type Graph struct {
	// Status is Complete, Limit or Error. With the last two, Diagnostics says why.
	Status      engine.Status
	Diagnostics []dsl.Diagnostic

	// Nodes are in breadth-first order, from the start or the root. A task has
	// its Alternatives unless it is terminal; a part that was not kept is NoNode.
	Nodes []Node
	// Goals and Transitions are for a state space, and give indices into Nodes.
	Goals       []int
	Transitions []Transition
}

// A Transition is a move from one state to another, or to the same.
type Transition struct {
	From, To int
	Move     string
	Cost     float64
}

// Graph lists the first states or tasks that [Model.Explore] would count, and how they are joined.
func (m *Model) Graph(options GraphOptions) Graph {
	g := Graph{Status: engine.Complete}
	fill := g.addStates
	if m.HasTasks() {
		fill = g.addTasks
	}
	if err := fill(m, options); err != nil {
		g.Status, g.Diagnostics = stopped(err)
	}
	return g
}

func (g *Graph) addStates(m *Model, options GraphOptions) error {
	s, err := m.space(options.Budget)
	if err != nil {
		return err
	}
	viewer := newViewer(s, options.Budget)
	var states []engine.State
	indices := map[string]int{}
	add := func(state engine.State, node Node) (err error) {
		goal, err := s.Goal(state)
		if err != nil {
			return err
		}
		if node.State, err = viewer.display(s.Unpack(state)); err != nil {
			return err
		}
		if goal {
			g.Goals = append(g.Goals, len(states))
		}
		indices[fmt.Sprint(state)] = len(states)
		states, g.Nodes = append(states, state), append(g.Nodes, node)
		return nil
	}
	start, err := s.Start()
	if err != nil {
		return err
	}
	if err := add(start, Node{Parent: NoNode}); err != nil {
		return err
	}
	for from, spare := 0, options.Transitions; from < len(states); from++ {
		var next engine.Successors
		if err := s.Expand(states[from], &next); err != nil {
			return err
		}
		for i := range next.Len() {
			to, known := indices[fmt.Sprint(next.State(i))]
			if known && spare == 0 || !known && len(states) >= options.Nodes {
				continue
			}
			move, cost := s.Move(states[from], next.Moves[i]).String(), next.Costs[i]
			if parent := g.Nodes[from]; known {
				spare--
			} else {
				to = len(states)
				node := Node{Depth: parent.Depth + 1, Parent: from, Move: move, Cost: cost, G: parent.G + cost}
				if err := add(append(engine.State(nil), next.State(i)...), node); err != nil {
					return err
				}
			}
			g.Transitions = append(g.Transitions, Transition{from, to, move, cost})
		}
	}
	return nil
}

func (g *Graph) addTasks(m *Model, options GraphOptions) error {
	graph := tasks.New(m.program, m.program.Search.Strategy.Combine, options.Budget)
	defer graph.Close()
	var queue []engine.Task
	indices := map[engine.Task]int{}
	find := func(task engine.Task, parent, depth int) int {
		if _, known := indices[task]; !known {
			if len(queue) >= options.Nodes {
				return NoNode
			}
			indices[task], queue = len(queue), append(queue, task)
			name := graph.Name(task)
			g.Nodes = append(g.Nodes, Node{Name: name, State: lineView(name), Depth: depth, Parent: parent})
		}
		return indices[task]
	}
	root, err := graph.Root()
	if err != nil {
		return err
	}
	for n := find(root, NoNode, 0); 0 <= n && n < len(queue); n++ {
		body, err := graph.Body(queue[n])
		if err != nil {
			g.Nodes = nil // those not yet asked would pass for dead ends
			return err
		}
		names, parts := graph.Labels(queue[n]), 0
		all := make([]Alternative, len(body.Alternatives))
		for i, a := range body.Alternatives {
			all[i], parts = Alternative{Name: names[i], Cost: a.Cost}, parts+len(a.Parts)
			for _, part := range a.Parts {
				all[i].Parts = append(all[i].Parts, Part{graph.Name(part.Task), find(part.Task, n, g.Nodes[n].Depth+1), part.Cost})
			}
		}
		if g.Nodes[n].Terminal = len(all) > 0 && parts == 0; !g.Nodes[n].Terminal {
			g.Nodes[n].Alternatives = all
		}
	}
	return nil
}
