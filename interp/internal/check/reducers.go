package check

import (
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/types"
)

// reducer checks a call that folds a generator or a collection into one value.
func (c *Checker) reducer(e *dsl.Call, b builtin, want *types.Type) ir.Expr {
	x := &ir.Reduce{Func: ir.Builtin(e.Func.Text)}
	picks := x.Func == ir.First || x.Func == ir.The
	if !picks {
		want = nil
	}
	switch {
	case len(e.Args) > 1 && (x.Func == ir.Min || x.Func == ir.Max):
		x.Generator = c.over(c.literal(e, types.List, e.Args, nil))
	case len(e.Args) != 1:
		c.fail(diag.New(e, diag.WrongArguments, "`%s` takes one generator or collection, not %s", x.Func, diag.Plural(len(e.Args), "argument")).
			WithHint("write `%s`, or give a list: `%s([a, b])`", b.usage, x.Func))
	case isGenerator(e.Args[0]):
		generator := e.Args[0].(*dsl.Generator)
		end := c.block()
		x.Clauses = c.clauses(generator.Clauses)
		x.Elem = c.toward(generator.Elem, want)
		end()
	default:
		collection := c.collection(e.Args[0], want, "`"+e.Func.Text+"`")
		if collection.Type().Kind == types.Map && !picks {
			c.fail(diag.New(collection, diag.BareMap, "%s is a map, so `%s` would go through its keys, not its values", diag.Quote(collection), x.Func).
				WithHint("write `%s(values(%s))`; for the keys, write `%[1]s(k for k in %[2]s)`", x.Func, diag.Excerpt(collection)))
		}
		x.Generator = c.over(collection)
	}
	x.Info = info(e, c.reducedType(x))
	return x
}

func isGenerator(e dsl.Expr) bool {
	generator, ok := e.(*dsl.Generator)
	return ok && generator.Form == dsl.Argument
}

// over returns the generator of a collection's elements.
func (c *Checker) over(collection ir.Expr) ir.Generator {
	local := c.temporary(collection, collection.Type().Element(), collection)
	return ir.Generator{Clauses: []ir.Clause{{Pattern: ir.Pattern{Local: local}, X: collection}}, Elem: reference(local)}
}

func (c *Checker) reducedType(x *ir.Reduce) *types.Type {
	t := x.Elem.Type()
	reject := func(needs, hint string) {
		c.fail(diag.New(x.Elem, diag.TypeMismatch, "`%s` needs %s, but each element here is %s", x.Func, needs, t.Noun()).WithHint("%s", hint))
	}
	conditions := t.Kind == types.Bool || t.Kind == types.Never
	switch x.Func {
	case ir.Any, ir.All:
		if !conditions {
			reject("conditions", "put the condition first, as in `"+string(x.Func)+"(x > 0 for x in …)`")
		}
		return types.BoolType
	case ir.Count:
		if !conditions {
			reject("conditions", "`count` counts what is true, as in `count(x > 0 for x in …)`; `len` counts a collection's elements")
		}
		return types.IntType
	case ir.Sum, ir.Product:
		if t.Kind == types.Real {
			return types.RealType
		}
		if !t.Numeric() {
			reject("numbers", "give a number for each element; to count what is true, use `count`")
		}
		return types.IntType
	case ir.Min, ir.Max:
		if t.Kind == types.Map || t.Kind == types.Set {
			reject("values that have an order", "compare a number in their place, such as their `len`")
		}
	}
	return t
}
