package pddl

import (
	"slices"

	"github.com/fringe/fringe/dsl"
)

func (t *translator) operator(a *action) dsl.Decl {
	at := a.name.Span
	t.locals = t.globals.inner()
	op := &dsl.OperatorDecl{Span: at, Name: word(at, a.spelling), Params: t.params(a.params), Body: &dsl.Block{Span: at}}
	body := &op.Body.Stmts
	for _, f := range a.precondition.conjuncts() {
		*body = append(*body, &dsl.RequireStmt{Span: f.Span, Test: t.condition(f)})
	}
	var changed []*predicate
	var next []dsl.Stmt
	effects := map[*predicate][]effect{}
	priced := false
	for _, e := range a.effects {
		switch p := e.atom.predicate; {
		case anyEmpty(e.variables):
		case e.kind == charges && t.metric:
			*body = append(*body, t.cost(e)...)
			priced = priced || len(e.variables)+len(e.conditions) == 0
		case e.kind != charges && !p.vacuous():
			if effects[p] = append(effects[p], e); len(effects[p]) == 1 {
				changed = append(changed, p)
			}
		}
	}
	if t.metric && !priced {
		*body = append(*body, &dsl.CostStmt{Span: at, Value: &dsl.Int{Span: at}})
	}
	for _, p := range changed {
		next = append(next, t.next(p, effects[p]))
	}
	*body = append(*body, next...)
	return op
}

// next writes all that an action does to a predicate. Deletes come first, so an atom that is also added stays true.
func (t *translator) next(p *predicate, effects []effect) dsl.Stmt {
	at := effects[0].atom.Span
	of := func(kind effectKind) []effect {
		return slices.DeleteFunc(slices.Clone(effects), func(e effect) bool { return e.kind != kind })
	}
	var value dsl.Expr = word(at, p.spelling)
	if len(p.params) == 0 {
		kept := logic(at, dsl.And, []dsl.Expr{value, negation(at, t.anyHappens(at, of(deletes)))})
		value = logic(at, dsl.Or, []dsl.Expr{kept, t.anyHappens(at, of(adds))})
	} else {
		for _, deleted := range t.sets(of(deletes)) {
			value = &dsl.Binary{Span: at, Op: dsl.Minus, X: value, Y: deleted}
		}
		value = join(at, dsl.Union, append([]dsl.Expr{value}, t.sets(of(adds))...))
	}
	return &dsl.NextStmt{Span: at, Target: word(at, p.spelling), Value: value}
}

func (t *translator) anyHappens(at dsl.Span, effects []effect) dsl.Expr {
	var ways []formula
	for _, e := range effects {
		when := formula{Span: e.atom.Span, parts: e.conditions}
		ways = append(ways, formula{Span: e.atom.Span, connective: exists, variables: e.variables, parts: []formula{when}})
	}
	return logic(at, dsl.Or, t.conditions(ways))
}

// sets returns the atoms of some effects: one set of those that are sure, and one for each other effect.
func (t *translator) sets(effects []effect) (sets []dsl.Expr) {
	var sure *dsl.Set
	for _, e := range effects {
		at := e.atom.Span
		clauses := t.clauses(e.variables)
		element, test := arguments(e.atom), logic(at, dsl.And, t.conditions(e.conditions))
		t.release(e.variables)
		switch {
		case len(clauses) > 0:
			if len(e.conditions) > 0 {
				clauses = append(clauses, &dsl.Clause{Span: at, X: test})
			}
			sets = append(sets, &dsl.Generator{Span: at, Form: dsl.SetOf, Elem: element, Clauses: clauses})
		case len(e.conditions) > 0:
			sets = append(sets, &dsl.If{Span: at, Test: test, Then: &dsl.Set{Span: at, Elems: []dsl.Expr{element}}, Else: &dsl.Set{Span: at}})
		case sure == nil:
			sure = &dsl.Set{Span: at, Elems: []dsl.Expr{element}}
			sets = append(sets, sure)
		default:
			sure.Elems = append(sure.Elems, element)
		}
	}
	return sets
}

// cost writes an increase of the total cost. As in PDDL, a move whose cost has no value does not apply.
func (t *translator) cost(e effect) (stmts []dsl.Stmt) {
	at, f := e.atom.Span, e.atom.predicate
	clauses := t.clauses(e.variables)
	defer t.release(e.variables)
	noValue := &dsl.String{Span: at, Value: "the problem gives no value for its cost"}
	switch {
	case f == nil:
		stmts = []dsl.Stmt{&dsl.CostStmt{Span: at, Value: e.atom.number}}
	case len(f.facts) == 0:
		stmts = []dsl.Stmt{&dsl.RequireStmt{Span: at, Test: &dsl.Bool{Span: at}, Reason: noValue}}
	case len(f.params) == 0:
		stmts = []dsl.Stmt{&dsl.CostStmt{Span: at, Value: word(at, f.spelling)}}
	default:
		stmts = []dsl.Stmt{
			&dsl.RequireStmt{Span: at, Test: compare(at, arguments(e.atom), dsl.In, word(at, f.spelling)), Reason: noValue},
			&dsl.CostStmt{Span: at, Value: &dsl.Index{Span: at, X: word(at, f.spelling), Key: arguments(e.atom)}},
		}
	}
	if len(e.conditions) > 0 {
		stmts = []dsl.Stmt{&dsl.IfStmt{Span: at, Test: logic(at, dsl.And, t.conditions(e.conditions)), Then: &dsl.Block{Span: at, Stmts: stmts}}}
	}
	if len(clauses) > 0 {
		stmts = []dsl.Stmt{&dsl.ForStmt{Span: at, Clauses: clauses, Body: &dsl.Block{Span: at, Stmts: stmts}}}
	}
	return stmts
}
