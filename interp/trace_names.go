package interp

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// name names the nodes of a state space, so that all who show a trace agree.
func (t *Trace) name(naming Naming) {
	numbered := make([]int, len(t.Rounds))
	give := func(n int) {
		switch node := &t.Nodes[n]; {
		case node.Name != "" || node.Dead != "":
		case naming == NameByState:
			node.Name = node.State.Line()
		default:
			node.Name = "S" + strconv.Itoa(numbered[node.Round])
			numbered[node.Round]++
		}
	}
	if naming == NumberAsVisited {
		for _, row := range t.Rows {
			give(row.Node)
			for _, e := range row.Events {
				if e.Kind == Goal {
					give(e.Node)
				}
			}
		}
	}
	for n := range t.Nodes {
		give(n)
	}
}

// Line returns the state on one line. A grid has a slash between its rows, and
// no spaces if each cell is one character: 283/104/765.
func (v View) Line() string {
	if len(v.Panels) != 1 || v.Panels[0].Grid == nil {
		return v.Text
	}
	grid, gap, slash := v.Panels[0].Grid, "", "/"
	if slices.ContainsFunc(slices.Concat(grid...), func(cell string) bool { return utf8.RuneCountInString(cell) != 1 }) {
		gap, slash = " ", " / "
	}
	rows := make([]string, len(grid))
	for i, row := range grid {
		rows[i] = strings.Join(row, gap)
	}
	return strings.Join(rows, slash)
}
