package engine

import (
	"fmt"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// taskFunc is a reduction whose root is task 0.
type taskFunc func(Task) (Body, error)

func (taskFunc) Root() (Task, error)         { return 0, nil }
func (f taskFunc) Body(t Task) (Body, error) { return f(t) }

// taskBodies is a reduction written out in full. Its root is task 0.
type taskBodies []Body

func (taskBodies) Root() (Task, error)         { return 0, nil }
func (b taskBodies) Body(t Task) (Body, error) { return b[t], nil }

func bodyOf(alternatives ...Alternative) Body { return Body{Alternatives: alternatives} }

// allOf is an alternative whose arcs cost 1 each.
func allOf(tasks ...Task) Alternative {
	var a Alternative
	for _, t := range tasks {
		a.Parts = append(a.Parts, Part{t, 1})
	}
	return a
}

// namedTasks reads lines such as "A~2 = B C:0 | $3 D". Here ~2 is an estimate,
// :0 an arc's cost (else 1) and $3 an alternative's. "X =" is a dead end, and a
// name with no line is terminal.
func namedTasks(text string) (taskBodies, []string) {
	var bodies taskBodies
	var names []string
	task := func(name string) Task {
		if !slices.Contains(names, name) {
			names, bodies = append(names, name), append(bodies, bodyOf(allOf()))
		}
		return Task(slices.Index(names, name))
	}
	split := func(word, mark string, otherwise float64) (string, float64) {
		name, digits, _ := strings.Cut(word, mark)
		if n, err := strconv.ParseFloat(digits, 64); err == nil {
			return name, n
		}
		return name, otherwise
	}
	for line := range strings.SplitSeq(text, ";") {
		head, rest, _ := strings.Cut(line, "=")
		name, estimate := split(strings.TrimSpace(head), "~", 0)
		t, body := task(name), Body{Estimate: estimate}
		for _, words := range strings.FieldsFunc(strings.TrimSpace(rest), func(r rune) bool { return r == '|' }) {
			var a Alternative
			for word := range strings.FieldsSeq(words) {
				if word[0] == '$' {
					_, a.Cost = split(word, "$", 0)
				} else {
					name, cost := split(word, ":", 1)
					a.Parts = append(a.Parts, Part{task(name), cost})
				}
			}
			body.Alternatives = append(body.Alternatives, a)
		}
		bodies[t] = body
	}
	return bodies, names
}

// A taskRow is one step of a search.
type taskRow struct {
	taken NodeID
	open  []NodeID
}

type taskTrace struct {
	ReductionResult
	tasks []Task // of each node
	rows  []taskRow
}

// traceTasks runs a search with an observer and without. It checks that the
// results agree, and that the events alone account for OPEN and CLOSED.
func traceTasks(t *testing.T, r Reduction, s Strategy) taskTrace {
	t.Helper()
	var trace taskTrace
	var closed []NodeID
	open, cost := map[NodeID]bool{}, map[NodeID]float64{}
	trace.ReductionResult = Reduce(r, s, ReductionConfig{Observer: func(e ReductionEvent) bool {
		switch e.Kind {
		case TaskGenerated:
			trace.tasks, cost[e.Node] = append(trace.tasks, e.Task), e.Cost
			if s.Name == AndOr || !e.Terminal {
				open[e.Node] = true
			}
		case TaskReturned:
			open[e.Node] = true
		case TaskPruned:
			delete(open, e.Node)
		case TaskTaken:
			delete(open, e.Node)
			closed = append(closed, e.Node)
		case TaskRevised:
			if e.OldCost != cost[e.Node] {
				t.Fatalf("%v on %v: node %d went from %v to %v untold", s, r, e.Node, cost[e.Node], e.OldCost)
			}
			cost[e.Node] = e.Cost
		case TaskStepEnded:
			stray := slices.ContainsFunc(e.Open, func(n NodeID) bool { return !open[n] })
			if stray || len(e.Open) != len(open) || !slices.Equal(e.Closed, closed) {
				t.Fatalf("%v on %v: the events give %v and %v, but the step gives %+v", s, r, open, closed, e)
			}
			trace.rows = append(trace.rows, taskRow{e.Node, append([]NodeID{}, e.Open...)})
		}
		return true
	}})
	if quiet := Reduce(r, s, ReductionConfig{}); !reflect.DeepEqual(quiet, trace.ReductionResult) {
		t.Fatalf("%v on %v: observed %+v, unobserved %+v", s, r, trace.ReductionResult, quiet)
	}
	return trace
}

func solutionLeaves(s *Solution) []Task {
	if s == nil {
		return nil
	}
	if len(s.Parts) == 0 {
		return []Task{s.Task}
	}
	var leaves []Task
	for _, p := range s.Parts {
		leaves = append(leaves, solutionLeaves(p)...)
	}
	return leaves
}

// summary gives the status, leaves, cost, expanded/generated and order.
func (tr taskTrace) summary(names []string) string {
	var leaves, order []string
	for _, t := range solutionLeaves(tr.Solution) {
		leaves = append(leaves, names[t])
	}
	for _, row := range tr.rows {
		order = append(order, names[tr.tasks[row.taken]])
	}
	status := tr.Status.String()
	if tr.Solution != nil {
		status += fmt.Sprintf(" %v %v", leaves, tr.Solution.Cost)
	}
	return fmt.Sprintf("%s %d/%d %v", status, tr.Expanded, tr.Generated, order)
}
