package check

import (
	"slices"
	"strings"

	"github.com/fringe/fringe/interp/internal/ir"
)

// dependsOn reports whether x reads one of the locals, or a local made from one.
func dependsOn(x ir.Expr, locals []*ir.Local) bool {
	return mentions(x, func(x ir.Expr) bool {
		ref, ok := x.(*ir.LocalRef)
		return ok && slices.Contains(locals, ref.Local)
	})
}

// reads reports whether x, or a `let` that it uses, reads the cell that target names.
func reads(x, target ir.Expr) bool {
	return mentions(x, func(x ir.Expr) bool { return sameCell(x, target) })
}

func sameCell(a, b ir.Expr) bool {
	switch a := a.(type) {
	case *ir.VarRef:
		b, ok := b.(*ir.VarRef)
		return ok && a.Var == b.Var
	case *ir.Field:
		b, ok := b.(*ir.Field)
		return ok && a.Position == b.Position && sameCell(a.X, b.X)
	case *ir.Index:
		b, ok := b.(*ir.Index)
		return ok && sameCell(a.X, b.X) && unspaced(a.Key) == unspaced(b.Key)
	}
	return false
}

func unspaced(x ir.Expr) string { return strings.Join(strings.Fields(x.Pos().Text()), "") }

// mentions reports whether some part of x, or of what its locals are made from, matches.
func mentions(x ir.Expr, matches func(ir.Expr) bool) bool {
	found, followed := false, map[*ir.Local]bool{}
	var visit func(ir.Expr) bool
	visit = func(x ir.Expr) bool {
		found = found || matches(x)
		if ref, ok := x.(*ir.LocalRef); ok && !followed[ref.Local] {
			followed[ref.Local] = true
			ir.Walk(ref.Local.From, visit)
		}
		return !found
	}
	ir.Walk(x, visit)
	return found
}
