package interp

import (
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/tasks"
)

// A taskTracer records the search of a reduction. Its nodes have the engine's numbers.
type taskTracer struct {
	recorder
	graph *tasks.Graph
}

var taskEventKinds = map[engine.ReductionEventKind]EventKind{
	engine.TaskGenerated: Generated, engine.TaskCut: DepthCut,
	engine.TaskSolved: Solved, engine.TaskUnsolvable: Unsolvable, engine.TaskUnsolved: Unsolved,
	engine.TaskPruned: Pruned, engine.TaskReturned: Returned, engine.TaskRevised: Revised,
}

func newTaskTracer(graph *tasks.Graph, options TraceOptions) *taskTracer {
	return &taskTracer{recorder{Trace: Trace{Rounds: []Round{{}}}, options: options}, graph}
}

func (t *taskTracer) observe(e engine.ReductionEvent) bool {
	n := int(e.Node)
	switch e.Kind {
	case engine.TaskTaken:
		t.beginStep(n)
	case engine.TaskExpanded:
		t.row.Expanded, t.Nodes[n].Alternatives = true, t.alternatives(e)
	case engine.TaskStepEnded:
		t.endStep(e.Open, e.Closed, func(id engine.NodeID) int { return int(id) })
	case engine.TaskGenerated:
		name := t.graph.Name(e.Task)
		t.addNode(Node{Name: name, State: lineView(name), Depth: e.Depth, Parent: int(e.Parent), H: e.Cost, Terminal: e.Terminal})
		fallthrough
	default:
		t.addEvent(t.event(e))
	}
	return t.going()
}

func (t *taskTracer) event(e engine.ReductionEvent) Event {
	now := &t.now[e.Node]
	event := plainEvent(taskEventKinds[e.Kind], *now)
	event.Parent, event.H = int(e.Parent), e.Cost
	if !e.Terminal {
		event.Alternative = e.Alternative
	}
	if event.Kind == Revised {
		event.Old, event.OldAlternative = *now, e.OldAlternative
	}
	*now = event.Entry
	return event
}

func (t *taskTracer) alternatives(e engine.ReductionEvent) []Alternative {
	labels := t.graph.Labels(e.Task)
	all := make([]Alternative, len(e.Alternatives))
	for i, a := range e.Alternatives {
		all[i] = Alternative{Name: labels[i], Cost: a.Cost, Removed: a.Removed}
		t.bytes += traceEventBytes + len(labels[i])
		for _, part := range a.Parts {
			name := t.graph.Name(part.Task)
			all[i].Parts = append(all[i].Parts, Part{name, int(part.Node), part.Cost})
			t.bytes += traceEntryBytes + len(name)
		}
	}
	return all
}

func (t *taskTracer) finish(root *engine.Solution) *Trace {
	t.dropUnfinished()
	if root == nil {
		return &t.Trace
	}
	t.Solution = []int{0}
	solutions := map[int]*engine.Solution{0: root}
	for i := 0; i < len(t.Solution); i++ {
		node, solution := t.Nodes[t.Solution[i]], solutions[t.Solution[i]]
		if node.Alternatives == nil {
			continue
		}
		chosen := &node.Alternatives[solution.Alternative]
		chosen.Chosen = true
		for k, part := range chosen.Parts {
			if solutions[part.Node] == nil {
				solutions[part.Node], t.Solution = solution.Parts[k], append(t.Solution, part.Node)
			}
		}
	}
	return &t.Trace
}
