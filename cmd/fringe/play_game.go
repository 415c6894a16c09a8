package main

import (
	"context"
	"strings"
	"time"

	"github.com/spf13/pflag"

	"github.com/fringe/fringe/cmd/internal/text"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// maxReplies keeps fringe from playing for ever in a game that never gives the turn back.
const maxReplies = 100

// A side is whom the user plays in a game: max, min or both. It is empty if the file is no game.
type side string

func (s *side) flags(flags *pflag.FlagSet) {
	flags.Func("side", "in a game, play this `SIDE`: max, min or both (default: whoever starts)", oneOf((*string)(s), "max", "min", "both"))
}

func (s side) has(turn interp.GameTurn) bool {
	return s == "both" || !turn.Over && turn.Maximizing == (s == "max")
}

// takeSides settles whom the user plays, if the file is a game.
func (p *player) takeSides(start *interp.Position, budget *engine.Budget) error {
	if p.side == "" && !p.model.IsGame() {
		return nil
	}
	turn, err := start.Turn(budget)
	if p.side == "" {
		p.side = side(strings.ToLower(text.Player(turn.Maximizing)))
	}
	return err
}

// reply makes fringe's moves for as long as it has the turn, and then shows the position.
func (p *player) reply(budget *engine.Budget) error {
	p.choices = nil
	for range maxReplies {
		turn, err := p.now().Turn(budget)
		if err != nil {
			return err
		}
		if turn.Over || p.side.has(turn) {
			break
		}
		best, err := p.bestPlay(budget)
		if err != nil {
			return err
		}
		var cancel context.CancelFunc
		budget, cancel = p.freshBudget() // the search may have used all the time
		defer cancel()
		next, _, err := p.now().Move(best.Plan[0], budget)
		if err != nil {
			return err
		}
		p.history = append(p.history, next)
		p.out.BestMove("fringe, as "+text.Player(turn.Maximizing)+", plays", best)
		p.out.Lines("\n")
	}
	return p.show(budget)
}

func (p *player) bestPlay(budget *engine.Budget) (interp.BestPlay, error) {
	p.flush()
	began := time.Now()
	defer p.errScreen.Redraw(p.errs.Out, func() string { return text.Progress(budget.Progress(), time.Since(began)) })()
	return p.now().BestPlay(budget)
}

// gameOver says so, if there is a game and it is over.
func (p *player) gameOver(budget *engine.Budget) (bool, error) {
	if p.side == "" {
		return false, nil
	}
	turn, err := p.now().Turn(budget)
	if err == nil && turn.Over {
		p.out.GameOver(turn.Utility)
	}
	return turn.Over, err
}

func (p *player) gameHint(budget *engine.Budget) error {
	if over, err := p.gameOver(budget); over || err != nil {
		return err
	}
	best, err := p.bestPlay(budget)
	if err == nil {
		p.out.BestMove("Try", best)
	}
	return err
}

// beforeOwnMove returns how many positions to keep so as to take back the user's last move, and any replies.
func (p *player) beforeOwnMove(budget *engine.Budget) int {
	keep := len(p.history) - 1
	for ; p.side != "" && keep > 1; keep-- {
		if turn, err := p.history[keep-1].Turn(budget); err != nil || p.side.has(turn) {
			break
		}
	}
	return keep
}
