package eval

import (
	"slices"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/types"
	"github.com/fringe/fringe/interp/internal/value"
)

// fail stops the evaluation, and shows the values that the given expressions read.
func (m *Machine) fail(e *diag.Error, about ...ir.Expr) {
	panic(stop{m.explain(e, about...)})
}

// explain adds to e the calls under way, the values that the expressions read, and the state.
func (m *Machine) explain(e *diag.Error, about ...ir.Expr) *diag.Error {
	const mostCalls = 4
	var context []string
	for i, c := range slices.Backward(m.calls) {
		if i == 0 || len(context) < mostCalls {
			context = append(context, "in "+value.Shorten(value.FormatCall(c.name, c.args)))
		}
	}
	readings, vars := m.readings(about)
	if len(readings) > 0 {
		context = append(context, "where "+diag.Series(readings, "and"))
	}
	if len(context) > 0 {
		e = e.WithNote("%s", strings.Join(context, ", "))
	}
	if vars < len(m.state) {
		e = e.WithNote("the state is %s", value.Shorten(FormatState(m.program, m.state)))
	}
	return e
}

// readings lists `name = value` for what the expressions read, and counts the state variables among them.
func (m *Machine) readings(about []ir.Expr) (readings []string, vars int) {
	const most = 8
	seen := map[string]bool{}
	for _, x := range about {
		for _, ref := range ir.Free(x) {
			name, v := m.reading(ref)
			if name == "" || v == nil || seen[name] || len(readings) == most {
				continue
			}
			seen[name] = true
			readings = append(readings, name+" = "+value.Brief(v))
			if _, ok := ref.(*ir.VarRef); ok {
				vars++
			}
		}
	}
	return readings, vars
}

func (m *Machine) reading(ref ir.Expr) (string, value.Value) {
	switch ref := ref.(type) {
	case *ir.VarRef:
		return ref.Var.Name, m.state[ref.Var.Index]
	case *ir.LocalRef:
		return ref.Local.Name, m.locals[ref.Local.Slot]
	case *ir.Call:
		return ref.Def.Name, m.derived[ref.Def]
	}
	return "", nil
}

// FormatState writes a state as `x = 1, y = (2, 3)`.
func FormatState(program *ir.Program, s State) string {
	if program.Original != nil {
		return formatAtoms(program, s)
	}
	parts := make([]string, len(s))
	for i, v := range s {
		parts[i] = program.Vars[i].Name + " = " + value.Format(v)
	}
	return strings.Join(parts, ", ")
}

// Misfit returns the error for a value that lies outside its declared type, or nil
// if it fits. The subject starts the message, as in "x would become".
func Misfit(at dsl.Node, subject string, v value.Value, t *types.Type) *diag.Error {
	misfit := t.Misfit(v)
	switch {
	case misfit == nil:
		return nil
	case misfit.Lacks != nil:
		return diag.New(at, diag.MissingKey, "%s %s, with no value for %s", subject, value.Brief(v), value.Brief(misfit.Lacks)).
			WithHint("in a state, every key needs a value; `_: …` gives one to all the other keys")
	case misfit.Type.Kind == types.List && misfit.Type.Members == nil:
		return diag.New(at, diag.OutOfRange, "%s %s, but a %s holds at most %d",
			subject, value.Brief(v), misfit.Type.Definition(), misfit.Type.Hi).
			WithHint("test the list's `len` before adding to it, or allow a longer list")
	case misfit.Type.Kind == types.Int && misfit.Type.Lo > misfit.Type.Hi:
		return diag.New(at, diag.OutOfRange, "%s %s, but the range %s is empty", subject, value.Brief(v), misfit.Type.Definition()).
			WithHint("write the lower end first")
	case misfit.Type == t:
		return diag.New(at, diag.OutOfRange, "%s %s, but its type is %s", subject, value.Brief(v), t.Spelt()).
			WithHint("give a value of that type, or widen the type")
	}
	return diag.New(at, diag.OutOfRange, "%s %s, but %s is not in %s",
		subject, value.Brief(v), value.Brief(misfit.Value), misfit.Type.Spelt()).
		WithHint("give a value of that type, or widen the type")
}
