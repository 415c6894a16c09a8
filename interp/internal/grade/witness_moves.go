package grade

import (
	"fmt"
	"slices"

	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/eval"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/space"
)

func (c *comparison) missingMove(m *mismatch) Witness {
	target := m.missing[0].To
	wanted, result := c.ref.moveTo(m.image, target), c.ref.state(target)
	var suspects []string
	for _, edge := range m.extra[:min(len(m.extra), 100)] {
		suspects = append(suspects, c.sub.moveTo(m.node, edge.To).String())
	}
	toSub, toRef := c.glossaries()
	var e *diag.Error
	switch t := c.sub.counterpart(m.node, wanted, suspects, toSub, toRef); {
	case t == nil:
		e = diag.New(c.sub.whole(), diag.MissingMove, "a move is missing, and no operator seems to make it").
			WithHint("list all that the puzzle lets one do in this state, and add an operator for what is left out")
	case (t.obstacle == nil || len(t.Args) > 0) && !toSub.links(wanted, t.Move) && !slices.Contains(suspects, t.String()):
		e = diag.New(t.Operator, diag.MissingMove, "%s seems to lack a move", t.Operator.Name).
			WithHint("check that its parameters take every value that the puzzle allows, and that no `require` is too strict")
	case t.obstacle == nil || t.obstacle.Forbid != nil && c.unlike(t.next, result):
		return c.wrongEffect(t.Move, t.next, wanted, result)
	default:
		e = diag.New(t.obstacle.Part, diag.MissingMove, "%s seems to be a legal move, but this rules it out", t.Move).
			WithHint("loosen this condition if it is stricter than the puzzle's rule; if it is right, an operator may be missing")
		if e.Notes = t.obstacle.Evidence; t.obstacle.Forbid != nil {
			e.Hint = "`forbid` must hold only in illegal states: narrow it, or check where " + t.Operator.Name + " leads"
		}
	}
	return Witness{Error: c.reveal(e, "the reference can move to %s", c.expected(target)), Summary: wanted.String() + " is missing"}
}

func (c *comparison) extraMove(m *mismatch) Witness {
	move, result := c.sub.moveTo(m.node, m.extra[0].To), c.sub.state(m.extra[0].To)
	toSub, toRef := c.glossaries()
	t := c.ref.counterpart(m.image, move, nil, toRef, toSub)
	e := diag.New(move.Operator, diag.ExtraMove, "%s seems to be an illegal move, but this file allows it", move).
		WithNote("it leads to %s", c.sub.format(result)).
		WithHint("find the rule that this move breaks, and add or tighten a `require` in %s", move.Operator.Name)
	switch {
	case t == nil:
		e.Hint = "check that the puzzle has such a move, and that " + move.Operator.Name + " changes the right variables"
		return Witness{Error: e, Summary: "there is a move that no operator of the reference makes"}
	case t.obstacle == nil && c.alignment != nil && toRef.links(move, t.Move),
		t.obstacle != nil && t.obstacle.Forbid != nil && c.unlike(result, t.next):
		return c.wrongEffect(move, result, t.Move, t.next)
	case t.obstacle == nil:
		return Witness{Error: e, Summary: t.Operator.Name + " has a move too many"}
	case t.obstacle.Forbid != nil:
		e.Message = fmt.Sprintf("%s seems to lead to an illegal state, which this file does not forbid", move)
		e.Hint = "find the rule that the new state breaks, and add it as a `forbid` line"
		if forbid := c.forbidLike(t.obstacle.Forbid); forbid != nil {
			e.Span, e.Hint = forbid.Span, "find the rule that the new state breaks, and widen this `forbid` or add another"
		}
	}
	return Witness{Error: c.reveal(e, "the reference rules it out: %s", t.obstacle.Cause()), Summary: fmt.Sprintf("%s is allowed though %s", t.Move, t.obstacle.Cause())}
}

// forbidLike returns the submission's line with the label of one of the reference's, or else its first, or nil.
func (c *comparison) forbidLike(theirs *ir.Condition) *ir.Condition {
	ours := c.sub.program.Forbids
	if len(ours) == 0 {
		return nil
	}
	return ours[max(0, slices.IndexFunc(ours, func(forbid *ir.Condition) bool { return forbid.Label == theirs.Label }))]
}

func (c *comparison) wrongEffect(move space.Move, got eval.State, wanted space.Move, result eval.State) Witness {
	e := diag.New(move.Operator, diag.WrongEffect, "%s seems to lead to the wrong state", move).
		WithNote("in this file it leads to %s", c.sub.format(got)).
		WithHint("work the move by hand, and check each `next`; they all read the state before the move")
	var translated eval.State
	expected := c.foreign(result)
	if id := c.ref.States.Find(c.ref.Space.Pack(result)); id >= 0 {
		translated, expected = c.translate(id), c.expected(id)
	}
	if v := c.wrongVariable(got, result, translated); v != nil {
		e.Message = fmt.Sprintf("%s seems to leave %s with the wrong value", move, v.Name)
		writes := slices.DeleteFunc(statements[*ir.Next](move.Operator.Body), func(next *ir.Next) bool { return next.Var != v })
		if len(writes) == 0 {
			e.Hint = fmt.Sprintf("%s never changes %s: add `next %[2]s = …`", move.Operator.Name, v.Name)
		} else {
			e.Span = writes[0].Span
			for _, other := range writes[1:min(len(writes), 4)] {
				e = e.WithPlace(other, "%s is also set here", v.Name)
			}
		}
	}
	return Witness{Error: c.reveal(e, "in the reference it leads to %s", expected), Summary: wanted.String() + " has the wrong effect"}
}
