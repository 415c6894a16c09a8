package space

import (
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/eval"
)

// Moves returns the first moves that apply in a state, up to most, each as its outcomes.
// It counts them all. Unlike calling Move for each, it expands the state just once.
func (s *Space) Moves(from engine.State, most int) (moves [][]eval.Move, total int, err error) {
	evaluated := map[engine.Move]eval.Move{}
	lister := s.fork(s.budget)
	lister.evaluated = func(number engine.Move, move eval.Move) {
		if len(evaluated) < most {
			evaluated[number] = move
		}
	}
	var out engine.Successors
	if err := lister.Expand(from, &out); err != nil {
		return nil, 0, err
	}
	for i, number := range out.Moves {
		if i == 0 || number != out.Moves[i-1] {
			if total++; total <= most {
				moves = append(moves, nil)
			}
		}
		if total > most {
			continue
		}
		move, named := evaluated[number]
		if !named {
			move.Operator, move.Args = s.compiled.Move(number, from)
		}
		move.Cost, move.Next = out.Costs[i], s.Unpack(out.State(i))
		moves[total-1] = append(moves[total-1], move)
	}
	return moves, total, nil
}
