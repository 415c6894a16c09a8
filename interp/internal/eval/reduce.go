package eval

import (
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/types"
	"github.com/fringe/fringe/interp/internal/value"
)

func (m *Machine) reduce(x *ir.Reduce) value.Value {
	result := ReduceNothing(x)
	m.generate(x.Clauses, func() (more bool) {
		result, more = m.fold(x, result, m.eval(x.Elem))
		return more
	})
	if result == nil {
		m.fail(diag.New(x, diag.NoElement, "`%s` has no element to choose from", x.Func).
			WithHint("first test that there is one, with `any` or `len`"), x)
	}
	return result
}

// ReduceNothing returns what a reducer gives for no elements, or nil if that is an error.
func ReduceNothing(x *ir.Reduce) value.Value {
	var identity int64
	switch x.Func {
	case ir.Any, ir.All:
		return value.Bool(x.Func == ir.All)
	case ir.Count, ir.Sum:
	case ir.Product:
		identity = 1
	default:
		return nil
	}
	if x.T.Kind == types.Real {
		return value.Real(identity)
	}
	return value.Int(identity)
}

// fold takes one more element into a reducer's result, and reports whether later ones can matter.
func (m *Machine) fold(x *ir.Reduce, result, elem value.Value) (value.Value, bool) {
	switch x.Func {
	case ir.Any:
		return elem, !bool(elem.(value.Bool))
	case ir.All:
		return elem, bool(elem.(value.Bool))
	case ir.Count:
		return result.(value.Int) + value.Int(elem.(value.Bool).Bit()), true
	case ir.Sum:
		return m.arithmetic(x, dsl.Plus, result, elem), true
	case ir.Product:
		return m.arithmetic(x, dsl.Times, result, elem), true
	case ir.First:
		return elem, false
	}
	switch {
	case result == nil:
		return elem, true
	case x.Func == ir.The:
		m.fail(diag.New(x, diag.NotUnique, "`the` needs exactly one element, but found %s and %s", value.Brief(result), value.Brief(elem)).
			WithHint("narrow the condition, or use `first` if any one will do"), x)
	case x.Func == ir.Min && value.Compare(elem, result) < 0, x.Func == ir.Max && value.Compare(elem, result) > 0:
		return elem, true
	}
	return result, true
}
