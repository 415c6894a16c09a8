package interp

import (
	"cmp"
	"errors"
	"math"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/check"
	"github.com/fringe/fringe/interp/internal/space"
)

// A GameTurn says how a game stands in a position.
type GameTurn struct {
	Over       bool
	Maximizing bool    // unless it is Over
	Utility    float64 // if it is Over
}

// Turn says who is to move in a game, or how it has ended.
func (p *Position) Turn(budget *engine.Budget) (turn GameTurn, _ error) {
	game, err := p.game(budget)
	if err != nil {
		return turn, err
	}
	if turn.Over, err = game.Goal(game.start); err == nil && !turn.Over {
		var moves engine.Successors
		err = game.Expand(game.start, &moves)
		turn.Over = moves.Len() == 0
	}
	switch {
	case err != nil:
	case turn.Over:
		turn.Utility, err = game.Utility(game.start)
	default:
		turn.Maximizing, err = game.Maximizing(game.start)
	}
	return turn, p.failure(err)
}

func (p *Position) game(budget *engine.Budget) (startingAt, error) {
	if fault := check.GameFault(p.model.program, dsl.Span{Source: p.model.program.Source}, "a game"); fault != nil {
		return startingAt{}, rejection(nil, fault)
	}
	s, err := p.model.space(budget)
	if err != nil {
		return startingAt{}, p.failure(err)
	}
	return startingAt{s, s.Pack(p.state)}, nil
}

// A BestPlay is the line that both players should take from a position.
type BestPlay struct {
	GameValue
	Plan []string // empty if the game is over
	// Depth is, for an estimate, how many moves ahead the search looked. Limited
	// says that it stopped there for want of time or room, and not as the file asks.
	Depth   int
	Limited bool
}

// BestPlay searches a game from the position, as deep as the file's `search`
// line says. If that is beyond the budget, or play need not end, it gives the
// deepest search that fits.
func (p *Position) BestPlay(budget *engine.Budget) (BestPlay, error) {
	game, err := p.game(budget)
	if err != nil {
		return BestPlay{}, err
	}
	search := p.model.program.Search
	if !search.Strategy.ForGames() {
		search.Strategy = engine.Strategy{}
	}
	search.Strategy.Name, search.Strategy.Duplicates = engine.AlphaBeta, engine.DuplicatesGraph
	wanted, bounded := search.Strategy.Depth.Bound()
	if wanted = max(wanted, 1); bounded { // a move must be chosen
		search.Strategy.Depth = engine.MaxDepth(wanted)
	} else {
		wanted = math.MaxInt
	}

	// The shallow searches come first, so that there is a move if time runs out.
	fallback := deepen(game, search.Strategy, wanted, budget)
	if fallback != nil && !fallback.Estimated {
		return *fallback, nil
	}
	result := engine.SearchGame(game, search.Strategy, engine.GameConfig{Budget: budget})
	switch {
	case result.Status == engine.Solved:
		return *bestPlay(game.Space, result, search.Strategy), nil
	case fallback != nil && !interrupted(budget) && (result.Status == engine.Limit || errors.Is(result.Err, engine.ErrRepeated)):
		fallback.Limited = true
		return *fallback, nil
	}
	status, diagnostics := stoppedInGame(game.Space, search, result, p.Plan())
	return BestPlay{}, &PlayError{status, diagnostics}
}

// deepen searches to each depth below a bound, all within one limit on states,
// and returns the last answer, if any. It also stops at a model error, since a
// utility need not make sense before the game is over.
func deepen(game startingAt, strategy engine.Strategy, below int, budget *engine.Budget) (deepest *BestPlay) {
	limits := budget.Limits()
	limits.States = cmp.Or(limits.States, math.MaxInt64)
	for depth := 1; depth < below && limits.States > 0 && (deepest == nil || deepest.Estimated); depth++ {
		strategy.Depth = engine.MaxDepth(depth)
		result := engine.SearchGame(game, strategy, engine.GameConfig{Budget: budget.With(limits)})
		if result.Status != engine.Solved {
			break
		}
		deepest, limits.States = bestPlay(game.Space, result, strategy), limits.States-result.Generated
	}
	return deepest
}

func bestPlay(s *space.Space, result engine.GameResult, strategy engine.Strategy) *BestPlay {
	best := &BestPlay{GameValue: GameValue{result.Value, result.Estimated}, Plan: s.Plan(result.Start, result.Path)}
	if best.Estimated {
		best.Depth, _ = strategy.Depth.Bound()
	}
	return best
}
