package text

import "github.com/fringe/fringe/interp"

// gameValue prints the value of a game, and its line of best play.
func (p Printer) gameValue(title string, o interp.Outcome) {
	verdict, detail := green.of("value "+number(o.Game.Value)), " for MAX, with best play by both"
	if depth, _ := o.Search.Depth.Bound(); o.Game.Estimated {
		verdict, detail = yellow.of("estimated value "+number(o.Game.Value)), " for MAX, looking "+count(depth, "move")+" ahead"
	}
	p.headline(title, verdict, detail)
	p.line()
	p.plan(o.Solution)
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
	p.line(green.of("The game is over"), plain.of(", and is worth "+number(utility)+" to MAX."))
}

// BestMove prints the first move of a line of best play after some words, and what it is worth.
func (p Printer) BestMove(lead string, best interp.BestPlay) {
	worth := ": with best play, the value is " + number(best.Value) + " for MAX."
	if best.Estimated {
		worth = ": looking " + count(best.Depth, "move") + " ahead, the value is estimated at " + number(best.Value) + " for MAX."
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
		return number(t.Game.Value) + " (estimate)"
	}
	return number(t.Game.Value)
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
