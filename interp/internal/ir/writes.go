package ir

import "slices"

// WalkStmts calls visit on each statement, and then on those inside it.
func WalkStmts(stmts []Stmt, visit func(Stmt)) {
	for _, stmt := range stmts {
		switch visit(stmt); stmt := stmt.(type) {
		case *When:
			WalkStmts(stmt.Then, visit)
			WalkStmts(stmt.Else, visit)
		case *Loop:
			WalkStmts(stmt.Body, visit)
		case *Either:
			for _, branch := range stmt.Branches {
				WalkStmts(branch, visit)
			}
		}
	}
}

// Writes returns the variables that the operator has a `next` for.
func (op *Operator) Writes() (vars []*Var) {
	WalkStmts(op.Body, func(stmt Stmt) {
		if next, ok := stmt.(*Next); ok && !slices.Contains(vars, next.Var) {
			vars = append(vars, next.Var)
		}
	})
	return vars
}
