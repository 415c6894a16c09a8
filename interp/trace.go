package interp

import (
	"strconv"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/tasks"
)

// Each row repeats OPEN and CLOSED, so a trace is also cut once it has this many names in all.
const maxTraceNames = 4 << 20

// A recorder gathers the rows of a trace, up to a limit.
type recorder struct {
	Trace
	maxRows int
	names   []string // by node
	listed  int
}

// add records a row, and reports whether there was room for it.
func (r *recorder) add(node engine.NodeID, state View, open, closed []engine.NodeID) bool {
	r.listed += len(open) + len(closed)
	if r.Cut = len(r.Rows) == r.maxRows || r.listed > maxTraceNames; !r.Cut {
		r.Rows = append(r.Rows, Row{r.names[node], state, r.list(open), r.list(closed)})
	}
	return !r.Cut
}

func (r *recorder) list(nodes []engine.NodeID) []string {
	names := make([]string, len(nodes))
	for i, node := range nodes {
		names[i] = r.names[node]
	}
	return names
}

type spaceTracer struct {
	recorder
	viewer viewer
	err    error // from `show`
}

func newSpaceTracer(viewer viewer, maxRows int) *spaceTracer {
	return &spaceTracer{recorder: recorder{maxRows: maxRows}, viewer: viewer}
}

func (t *spaceTracer) observe(e engine.Event) bool {
	switch {
	case e.Kind == engine.NodeGenerated && int(e.Node) == len(t.names):
		t.names = append(t.names, "S"+strconv.Itoa(len(t.names)))
	case e.Kind == engine.StepEnded:
		var state View
		state, t.err = t.viewer.view(t.viewer.space.Unpack(e.State))
		return t.err == nil && t.add(e.Node, state, e.Open, e.Closed)
	}
	return true
}

type taskTracer struct {
	recorder
	graph *tasks.Graph
}

func newTaskTracer(graph *tasks.Graph, maxRows int) *taskTracer {
	return &taskTracer{recorder{maxRows: maxRows}, graph}
}

func (t *taskTracer) observe(e engine.ReductionEvent) bool {
	switch e.Kind {
	case engine.TaskGenerated:
		t.names = append(t.names, t.graph.Name(e.Task))
	case engine.TaskStepEnded:
		name := t.names[e.Node]
		return t.add(e.Node, View{Text: name, Panels: []Panel{{Text: name}}}, e.Open, e.Closed)
	}
	return true
}
