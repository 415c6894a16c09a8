package picture

import (
	"fmt"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/interp"
)

// Plan draws a state space's solution as a strip of at most maxNodes states, or as a tree if it is conditional.
func Plan(title string, outcome interp.Outcome, maxNodes int) *Figure {
	solution := outcome.Solution
	if solution.Conditional != nil {
		return conditionalPlan(title, solution.Conditional, maxNodes)
	}
	f := &Figure{Title: title, Flow: Strip}
	f.add(Node{Head: "start", Body: body(solution.Start)})
	for i, step := range solution.Steps[:min(len(solution.Steps), maxNodes-1)] {
		f.add(Node{Index: i + 1, Layer: i + 1, Order: fmt.Sprint(i + 1), Body: body(step.State)})
		f.Edges = append(f.Edges, Edge{From: i, To: i + 1, Label: moveLabel(step.Move, step.Cost)})
	}
	if len(f.Edges) < len(solution.Steps) {
		f.Notes = []string{fmt.Sprintf("Only the first %d of %s are drawn.", len(f.Edges), say.Count(len(solution.Steps), "move"))}
		return f
	}
	last := &f.Nodes[len(f.Edges)]
	if last.Head, last.Style = "goal", Double; outcome.Game != nil {
		last.Head = "worth " + say.Number(outcome.Game.Value)
	}
	return f
}
