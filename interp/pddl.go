package interp

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/dsl/pddl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/eval"
	"github.com/fringe/fringe/interp/internal/include"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/value"
)

// A File is the bytes of a file, and what messages call it.
type File struct {
	Name string
	Data []byte
}

// LoadPDDL is like [Load], for a planning task in PDDL. The model writes its
// states and moves, and reads its plans, as PDDL does: `(stack a b)`.
func LoadPDDL(domain, problem File, config Config) (*Model, error) {
	domainSource, inDomain := dsl.Decode(domain.Name, domain.Data)
	problemSource, inProblem := dsl.Decode(problem.Name, problem.Data)
	if failure := failureOf(slices.Concat(inDomain, inProblem), nil); failure != nil {
		return nil, failure
	}
	translation, diagnostics, err := pddl.Read(domainSource, problemSource, config.Budget)
	unit := include.Unit{Source: problemSource, Diagnostics: diagnostics}
	if translation != nil {
		unit.Decls = translation.File.Decls
	}
	model, err := load(unit, err, config)
	if err != nil {
		return nil, err
	}
	model.pddl = translation
	for _, op := range model.program.Operators {
		op.Spelling = func(args []value.Value) string { return translation.Move(op.Name, formatAll(args)) }
	}
	for _, variable := range model.program.Vars {
		variable.Atom = func(args []value.Value) string { return translation.Atom(variable.Name, formatAll(args)) }
	}
	return model, nil
}

// PDDL returns the translation that the model was made from, or nil if it was written in fringe.
func (m *Model) PDDL() *pddl.Translation { return m.pddl }

func (m *Model) parsePlan(source *dsl.Source, budget *engine.Budget) ([]*dsl.Move, []dsl.Diagnostic, error) {
	if m.pddl != nil {
		return m.pddl.ParsePlan(source, budget)
	}
	return dsl.ParsePlan(source, budget)
}

func formatAll(values []value.Value) (texts []string) {
	for _, v := range values {
		texts = append(texts, value.Format(v))
	}
	return texts
}

func hasAtoms(program *ir.Program) bool { return len(program.Vars) > 0 && program.Vars[0].Atom != nil }

// atoms writes what is true of a predicate, whose value is a set of arguments or, if it has none, a bool.
func atoms(predicate *ir.Var, v value.Value) (all []string) {
	set, hasArguments := v.(value.Set)
	if !hasArguments && v == value.Bool(true) {
		return []string{predicate.Atom(nil)}
	}
	for _, elem := range set {
		args, several := elem.(value.Tuple)
		if !several {
			args = value.Tuple{elem}
		}
		all = append(all, predicate.Atom(args))
	}
	return all
}

// atomView lists the true atoms, with a panel for each predicate that has some.
func atomView(program *ir.Program, state eval.State) (view View) {
	for i, predicate := range program.Vars {
		if own := atoms(predicate, state[i]); len(own) > 0 {
			view.Atoms, view.Panels = append(view.Atoms, own...), append(view.Panels, Panel{Text: strings.Join(own, " ")})
		}
	}
	if view.Text = cmp.Or(strings.Join(view.Atoms, " "), "nothing is true"); view.Atoms == nil {
		view.Panels = []Panel{{Text: view.Text}}
	}
	return view
}

// atomChanges gives the atoms that a move deleted and added, as one change.
func atomChanges(program *ir.Program, before, after eval.State) []Change {
	var change Change
	for i, predicate := range program.Vars {
		change.Removed = append(change.Removed, atoms(predicate, without(before[i], after[i]))...)
		change.Added = append(change.Added, atoms(predicate, without(after[i], before[i]))...)
	}
	if change.Removed == nil && change.Added == nil {
		return nil
	}
	return []Change{change}
}

// without returns what is true in one value of a predicate, and not in another.
func without(a, b value.Value) value.Value {
	if set, hasArguments := a.(value.Set); hasArguments {
		return slices.DeleteFunc(slices.Clone(set), b.(value.Set).Has)
	}
	return a.(value.Bool) && !b.(value.Bool)
}
