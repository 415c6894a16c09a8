package space

import (
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/eval"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/value"
)

// A Move is an operator with one choice of parameters.
type Move struct {
	Operator *ir.Operator
	Args     []value.Value
}

func (m Move) String() string { return m.Operator.Move(m.Args) }

// Move returns the move that Expand gave a number in a state. It draws on no
// budget, since it only repeats work that has been paid for.
func (s *Space) Move(from engine.State, number engine.Move) (found Move) {
	if number&byEvaluator == 0 {
		found.Operator, found.Args = s.compiled.Move(number, from)
		return found
	}
	if s.namer == nil {
		s.namer = s.fork(nil)
	}
	s.namer.evaluated = func(n engine.Move, move eval.Move) {
		if n == number {
			found = Move{move.Operator, move.Args}
		}
	}
	_ = s.namer.Expand(from, new(engine.Successors)) // any error comes after the move, which was made once
	return found
}

// Plan names the moves of a path.
func (s *Space) Plan(start engine.State, path []engine.Step) []string {
	plan := make([]string, len(path))
	for i, step := range path {
		plan[i], start = s.Move(start, step.Move).String(), step.State
	}
	return plan
}
