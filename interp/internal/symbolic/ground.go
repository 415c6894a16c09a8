package symbolic

import (
	"slices"

	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/term"
)

// Operator translates each move of an operator that can apply, in order, and
// returns the faults of them all.
//
// It binds the parameters one at a time, and tests each part of the opening
// `require`s as soon as it can, so that a choice that is sure to fail is not
// combined with every choice of the rest.
func (t *Translator) Operator(op *ir.Operator, work int64) ([]Move, []*term.Term, error) {
	g := grounder{Translator: t, op: op, tests: preconditions(op), positions: make([]int, len(op.Params))}
	g.order = bindingOrder(op, g.tests)
	faults, err := t.job(work, func() {
		t.locals = make([]Value, op.Slots)
		g.offers = make([][]item, len(op.Params))
		g.bindFrom(0, t.b.True)
	})
	slices.SortFunc(g.found, func(a, b grounded) int { return slices.Compare(a.positions, b.positions) })
	return mapped(g.found, func(g grounded) Move { return g.Move }), faults, err
}

type grounder struct {
	*Translator
	op    *ir.Operator
	order []int // the parameters, as they are bound
	tests []precondition

	offers    [][]item // for each parameter whose collection is constant
	positions []int    // of each parameter's value in its collection
	found     []grounded
}

type grounded struct {
	Move
	positions []int
}

// bindFrom binds the parameters from a place in the order on.
func (g *grounder) bindFrom(depth int, offered *term.Term) {
	const bytesPerMove, bytesPerWrite = 400, 48
	if depth == len(g.order) {
		if move, applies := g.move(g.op, offered); applies {
			g.found = append(g.found, grounded{move, slices.Clone(g.positions)})
			g.b.Hold(bytesPerMove + bytesPerWrite*len(move.Writes))
		}
		return
	}
	p := g.order[depth]
	param, items := g.op.Params[p], g.offers[p]
	if items == nil {
		if items = g.collection(param.Collection).items; isFixed(param.Collection) {
			g.offers[p] = items
		}
	}
	// A collection that is still to come may fail, and must then be reached.
	canSkip := !slices.ContainsFunc(g.order[depth+1:], func(p int) bool { return !total(g.op.Params[p].Collection) })
	for i, it := range items {
		g.positions[p], g.locals[param.Slot] = i, it.value
		if canSkip && g.refuted(depth) {
			continue
		}
		if both := g.b.And(offered, it.present); !both.Is(0) {
			g.under(it.present, func() { g.bindFrom(depth+1, both) })
		}
	}
}

// refuted reports whether the parameter just bound makes a precondition false in
// every state, with no chance of a model error before it.
func (g *grounder) refuted(depth int) bool {
	g.b.Spend(len(g.tests))
	for i := range g.tests {
		test := &g.tests[i]
		if test.depth > depth && !test.total {
			return false
		}
		if test.depth > depth || test.total && (test.depth < depth || !test.static && depth == len(g.order)-1) {
			continue
		}
		if test.depth == depth || !test.safe {
			holds, faults := g.b.True, len(g.faults)
			g.under(g.b.True, func() { holds = g.test(test.Expr) })
			test.safe, g.faults = len(g.faults) == faults, g.faults[:faults]
			if !test.safe || holds.Is(0) {
				return test.safe
			}
		}
	}
	return false
}
