// Package space presents a checked state space to the engine.
package space

import (
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/eval"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/layout"
	"github.com/fringe/fringe/interp/internal/value"
)

// A Space is an engine.Problem. It is not safe for concurrent use.
type Space struct {
	Program *ir.Program
	layout  *layout.Layout
	machine *eval.Machine
}

// New returns the space that a program defines.
func New(program *ir.Program, budget *engine.Budget) (*Space, error) {
	return &Space{Program: program, layout: layout.New(program.Vars), machine: eval.New(program, budget)}, nil
}

// Unpack returns the values in a state.
func (s *Space) Unpack(state engine.State) eval.State { return s.layout.Unpack(state) }

// Pack is the inverse of Unpack, for a state that the start can reach.
func (s *Space) Pack(state eval.State) engine.State { return s.layout.Pack(state) }

// Start implements engine.Problem.
func (s *Space) Start() (engine.State, error) {
	start, err := s.machine.Start()
	return s.Pack(start), err
}

// Goal implements engine.Problem.
func (s *Space) Goal(state engine.State) (bool, error) { return s.machine.IsGoal(s.Unpack(state)) }

// Expand implements engine.Problem.
func (s *Space) Expand(state engine.State, out *engine.Successors) error {
	var number engine.Move
	return s.machine.Moves(s.Unpack(state), func(move eval.Move) bool {
		out.Add(number, move.Cost, s.Pack(move.Next))
		number++
		return true
	})
}

// Heuristic returns one of the program's heuristics, as the engine calls it.
func (s *Space) Heuristic(def *ir.Def) func(engine.State) (float64, error) {
	return func(state engine.State) (float64, error) { return s.machine.Estimate(def, s.Unpack(state)) }
}

// A Move is an operator with one choice of parameters.
type Move struct {
	Operator *ir.Operator
	Args     []value.Value
}

func (m Move) String() string { return value.FormatCall(m.Operator.Name, m.Args) }

// Move returns the move that Expand gave a number in a state. It draws on no
// budget, since it only repeats work that has been paid for.
func (s *Space) Move(from engine.State, number engine.Move) (found Move) {
	// An error can only come after the move, which Expand has already made.
	_ = eval.New(s.Program, nil).Moves(s.Unpack(from), func(move eval.Move) bool {
		found = Move{move.Operator, move.Args}
		number--
		return number != ^engine.Move(0)
	})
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
