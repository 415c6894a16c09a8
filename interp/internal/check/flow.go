package check

import (
	"slices"
	"strings"

	"github.com/fringe/fringe/interp/internal/ir"
)

// dependsOn reports whether x reads one of the locals, or a local made from one.
func dependsOn(x ir.Expr, locals []*ir.Local) bool {
	found, followed := false, map[*ir.Local]bool{}
	var visit func(ir.Expr) bool
	visit = func(x ir.Expr) bool {
		if ref, ok := x.(*ir.LocalRef); ok && !followed[ref.Local] {
			followed[ref.Local] = true
			found = found || slices.Contains(locals, ref.Local)
			ir.Walk(ref.Local.From, visit)
		}
		return !found
	}
	ir.Walk(x, visit)
	return found
}

// reads reports whether x itself reads the cell that target names.
func reads(x, target ir.Expr) (found bool) {
	ir.Walk(x, func(x ir.Expr) bool {
		found = found || sameCell(x, target)
		return !found
	})
	return found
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
