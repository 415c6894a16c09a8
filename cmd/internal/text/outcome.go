package text

import (
	"fmt"
	"math/big"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// Outcome prints what a search found, but not its trace or its diagnostics. Of a
// search that failed there is nothing to print.
func (p Printer) Outcome(title string, o interp.Outcome, took time.Duration) {
	switch o.Status {
	case engine.Solved:
		if o.Game != nil {
			p.gameValue(title, o)
			break
		}
		p.headline(title, green.of("solved"), size(o)+claim(o))
		p.solution(o)
	case engine.Unsolvable:
		p.headline(title, red.of("unsolvable"), ": "+proof(o))
		p.line(plain.of("  to see why, run `fringe check` on the file"))
	case engine.Cutoff:
		p.cutoff(title, o)
	case engine.Limit:
		unknown := "there may or may not be a solution"
		if o.Search.ForGames() {
			unknown = "the game's value is not known"
		}
		p.headline(title, yellow.of("no answer"), ": the search was stopped, so "+unknown)
		if o.Deepest > 0 {
			p.line(plain.of("  it had reached depth " + humanize.Comma(int64(o.Deepest))))
		}
	default:
		return
	}
	if o.Search.Name != 0 {
		p.line(faint.format("%s: %s expanded, %s generated, %s",
			o.Search, humanize.Comma(o.Expanded), humanize.Comma(o.Generated), duration(took)))
	}
}

func (p Printer) headline(title string, verdict phrase, detail string) {
	p.line(bold.of(title+": "), verdict, plain.of(detail))
}

func (p Printer) solution(o interp.Outcome) {
	if o.VoidedBy != "" {
		p.line(plain.format("  with `%s`, %s does not keep its usual promise", o.VoidedBy, o.Search.Name))
	}
	p.line()
	if o.Solution.Tree != nil {
		p.tree(o.Solution)
	} else if o.Solution.Conditional != nil {
		p.conditional(o.Solution.Conditional)
	} else {
		p.plan(o.Solution)
	}
}

// size words a solution so that it ends with the measure that its claim is about.
func size(o interp.Outcome) string {
	s := o.Solution
	if s.Conditional != nil {
		return conditionalSize(o)
	}
	if s.Tree != nil {
		steps := humanize.BigComma(new(big.Int).Set(s.Length)) + " steps"
		if s.Length.IsInt64() {
			steps = count(s.Length.Int64(), "step")
		}
		return " in " + steps + " at cost " + number(s.Cost)
	}
	moves, cost := " in "+count(len(s.Steps), "move"), " at cost "+number(s.Cost)
	switch {
	case o.Claim == engine.FewestMoves && hasPrices(s):
		return cost + moves
	case o.Claim == engine.LeastCost || o.Claim == engine.LeastCostIfAdmissible || hasPrices(s):
		return moves + cost
	}
	return moves
}

func claim(o interp.Outcome) string {
	switch {
	case o.Claim == engine.FewestMoves:
		return ", the fewest possible"
	case o.Claim == engine.LeastCost:
		return ", the least possible"
	case o.Claim == engine.LeastCostIfAdmissible && o.Search.ForTasks():
		return ", the least possible if no estimate is too high"
	case o.Claim == engine.LeastCostIfAdmissible:
		return ", the least possible if the heuristic never overestimates"
	}
	return ", not proved to be the best"
}

func proof(o interp.Outcome) string {
	if o.Uncertain {
		return "no plan without loops is sure to reach a goal, whatever the outcomes"
	}
	if o.Tasks {
		return "no way of reducing the task ends in solved tasks alone"
	}
	return "no state that the start can reach is a goal"
}

func (p Printer) cutoff(title string, o interp.Outcome) {
	bound, _ := o.Search.Depth.Bound()
	p.headline(title, yellow.of("cut off"), fmt.Sprintf(": no solution was found within depth %d", bound))
	if o.VoidedBy != "" {
		p.line(plain.format("  with `%s`, the search can miss one even within that depth", o.VoidedBy))
	}
	p.line(plain.of("  there may be one deeper: raise `depth`, or leave it out"))
}

func duration(d time.Duration) string {
	if d < time.Second {
		return fmt.Sprintf("%.1f ms", d.Seconds()*1000)
	}
	return fmt.Sprintf("%.1f s", d.Seconds())
}

// Progress words how far a run has come, in ASCII.
func Progress(at engine.Progress, took time.Duration) string {
	return fmt.Sprintf("%s, depth %s, %s, %.0f s (Ctrl-C stops)", count(at.States, "state"),
		humanize.Comma(int64(at.Depth)), humanize.IBytes(uint64(max(at.Bytes, 0))), took.Seconds())
}
