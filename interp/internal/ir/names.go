package ir

import (
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp/internal/types"
)

// A Name is something that a file declares, with every place that refers to it.
// Program.Names lists them, so that no tool has to resolve names a second time.
type Name struct {
	dsl.Span // the name itself, where it is declared
	Word     string
	Role     Role
	Type     *types.Type // of its value, or of a def's result; nil for an operator or a task
	Uses     []dsl.Span
}

// A Role says what a name stands for, in the words that messages use.
type Role string

// The roles.
const (
	AConstant  Role = "a constant"
	AType      Role = "a type"
	ASymbol    Role = "a symbol"
	AVariable  Role = "a state variable"
	ADef       Role = "a def"
	AHeuristic Role = "a heuristic"
	AnOperator Role = "an operator"
	ATask      Role = "a task"
	ALocal     Role = "a local"
)
