package report

import "github.com/fringe/fringe/interp"

// Readers of JSON refuse very deep nesting.
const maxNestedMoves = 250

// A Decision is a state of a conditional plan. It has a move, or is a goal, or
// is the same as one written earlier, or lies too deep to be written.
type Decision struct {
	If       string     `json:"if,omitzero"`
	State    string     `json:"state"`
	ID       int        `json:"id,omitzero"`
	Move     string     `json:"move,omitzero"`
	Cost     *float64   `json:"cost,omitzero"`
	Outcomes []Decision `json:"outcomes,omitzero"`
	Goal     bool       `json:"goal,omitzero"`
	SameAs   int        `json:"same_as,omitzero"`
	Cut      bool       `json:"cut,omitzero"`
}

func newDecision(at interp.Branch, ids map[*interp.Decision]int, depth int) Decision {
	from := at.Then
	d := Decision{If: at.If, State: from.State.Text, Goal: from.Move == "", SameAs: ids[from]}
	if d.Goal || d.SameAs > 0 {
		return d
	}
	if d.Cut = depth == maxNestedMoves; d.Cut {
		return d
	}
	d.ID, d.Move, d.Cost = len(ids)+1, from.Move, &from.Cost
	ids[from] = d.ID
	for _, branch := range from.Branches {
		d.Outcomes = append(d.Outcomes, newDecision(branch, ids, depth+1))
	}
	return d
}
