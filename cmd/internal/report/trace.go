package report

import "github.com/fringe/fringe/interp"

// Trace is the fields that a report has only if a trace was asked for.
type Trace struct {
	Rows []Row `json:"trace"`
	Cut  bool  `json:"trace_cut"`
}

// A Row is a node taken from OPEN, and the lists as they then stood.
type Row struct {
	Node   string   `json:"node"`
	State  string   `json:"state"`
	Open   []string `json:"open"`
	Closed []string `json:"closed"`
	*Standing
}

func newTrace(t *interp.Trace) *Trace {
	rows := make([]Row, len(t.Rows))
	for i, row := range t.Rows {
		node := t.Nodes[row.Node]
		rows[i] = Row{node.Name, node.State.Text, make([]string, len(row.Open)), make([]string, len(row.Closed)), newStanding(t, row)}
		for k, entry := range row.Open {
			rows[i].Open[k] = t.Nodes[entry.Node].Name
		}
		for k, n := range row.Closed {
			rows[i].Closed[k] = t.Nodes[n].Name
		}
	}
	return &Trace{rows, t.Cut}
}
