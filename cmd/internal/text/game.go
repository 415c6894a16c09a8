package text

import (
	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/interp"
)

func gameValue(o interp.Outcome) Answer {
	value := "value " + say.Number(o.Game.Value)
	if depth, _ := o.Search.Depth.Bound(); o.Game.Estimated {
		return Answer{Verdict: "estimated " + value, Detail: " for MAX, looking " + say.Count(depth, "move") + " ahead", look: yellow}
	}
	return Answer{Verdict: value, Detail: " for MAX, with best play by both", look: green}
}

// Player names the side that has the turn.
func Player(maximizing bool) string {
	if maximizing {
		return "MAX"
	}
	return "MIN"
}

// GameOver prints how a game has ended.
func (p Printer) GameOver(utility float64) {
	p.line(green.of("The game is over"), plain.of(", and is worth "+say.Number(utility)+" to MAX."))
}

// BestMove prints the first move of a line of best play after some words, and what it is worth.
func (p Printer) BestMove(lead string, best interp.BestPlay) {
	worth := ": with best play, the value is " + say.Number(best.Value) + " for MAX."
	if best.Estimated {
		worth = ": looking " + say.Count(best.Depth, "move") + " ahead, the value is estimated at " + say.Number(best.Value) + " for MAX."
	}
	p.line(plain.of(lead+" "), cyan.of(best.Plan[0]), plain.of(worth))
	if best.Limited {
		p.line(faint.of("  (a deeper search would pass the limits, so this may not be the best move)"))
	}
}

func trialValue(t interp.Trial) string {
	switch {
	case t.Game == nil:
		return ""
	case t.Game.Estimated:
		return say.Number(t.Game.Value) + " (estimate)"
	}
	return say.Number(t.Game.Value)
}

// unlessGame leaves a column of a comparison empty for the search of a game.
func unlessGame(entry func(interp.Trial) string) func(interp.Trial) string {
	return func(t interp.Trial) string {
		if t.Search.ForGames() {
			return ""
		}
		return entry(t)
	}
}
