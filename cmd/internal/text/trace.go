package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fringe/fringe/interp"
)

const (
	maxListed  = 30 // names of OPEN or CLOSED in one row
	shortState = 16 // cells; a longer state goes in the legend, to keep the table narrow
)

// trace prints the OPEN and CLOSED table. States stand in a column if they are
// short, and else in a legend, by step, since a deepening search reuses names.
func (p Printer) trace(trace *interp.Trace, tasks bool) {
	t := struct {
		Rows []namedRow
		Cut  bool
	}{Cut: trace.Cut}
	for _, row := range trace.Rows {
		named := namedRow{Node: trace.Nodes[row.Node].Name, State: trace.Nodes[row.Node].State}
		for _, entry := range row.Open {
			named.Open = append(named.Open, trace.Nodes[entry.Node].Name)
		}
		for _, n := range row.Closed {
			named.Closed = append(named.Closed, trace.Nodes[n].Name)
		}
		t.Rows = append(t.Rows, named)
	}
	if len(t.Rows) == 0 && !t.Cut {
		p.remark("the search ended before any node was taken from OPEN")
		return
	}
	drawn := slices.ContainsFunc(t.Rows, func(row namedRow) bool { return hasGrid(row.State) })
	long := slices.ContainsFunc(t.Rows, func(row namedRow) bool { return cells(row.State.Text) > shortState })
	legend := !tasks && (drawn || long)
	column := !tasks && !legend

	header := []string{"Step", "Node", "", "OPEN", "CLOSED"}
	if column {
		header[2] = "State"
	}
	rows := make([][]string, len(t.Rows))
	for i, row := range t.Rows {
		rows[i] = []string{step(i), row.Node, "", names(elide(row.Open, maxListed, 0)), names(elide(row.Closed, 0, maxListed))}
		if column {
			rows[i][2] = row.State.Text
		}
	}
	p.table(header, rows)
	p.line()
	if t.Cut {
		p.remark("the search went on after these " + count(len(t.Rows), "step") + "; --trace-rows sets how many are shown")
	}
	if legend {
		p.legend(t.Rows, drawn)
	}
}

func (p Printer) legend(rows []namedRow, drawn bool) {
	if drawn {
		boards := make([]board, len(rows))
		for i, row := range rows {
			boards[i] = newBoard(strconv.Itoa(i+1)+": "+row.Node, row.State)
		}
		p.strip(boards)
		return
	}
	lines := make([][]string, len(rows))
	for i, row := range rows {
		lines[i] = []string{step(i), row.Node, row.State.Text}
	}
	p.table([]string{"Step", "Node", "State"}, lines)
	p.line()
}

func step(index int) string { return padLeft(strconv.Itoa(index+1), len("Step")) }

func names(list []string) string {
	if len(list) == 0 {
		return "-"
	}
	return strings.Join(list, " ")
}

type namedRow struct {
	Node         string
	State        interp.View
	Open, Closed []string
}
