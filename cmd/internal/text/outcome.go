package text

import (
	"fmt"
	"time"

	"github.com/dustin/go-humanize"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// An Answer words what a search found, and how much of that it proved.
type Answer struct {
	Verdict string // "solved"
	Detail  string // " in 3 moves, the fewest possible"
	Remarks []string
	look    style
}

// NewAnswer words an outcome whose status is not Error.
func NewAnswer(o interp.Outcome) Answer {
	switch {
	case o.Game != nil:
		return gameValue(o)
	case o.Status == engine.Solved:
		a := Answer{Verdict: "solved", Detail: size(o) + claim(o), look: green}
		if o.VoidedBy != "" {
			a.Remarks = []string{fmt.Sprintf("with `%s`, %s does not keep its usual promise", o.VoidedBy, o.Search.Name)}
		}
		return a
	case o.Status == engine.Unsolvable:
		return Answer{Verdict: "unsolvable", Detail: ": " + proof(o), look: red}
	case o.Status == engine.Cutoff:
		return cutoff(o)
	}
	a := Answer{Verdict: "no answer", Detail: ": the search was stopped, so there may or may not be a solution", look: yellow}
	if o.Search.ForGames() {
		a.Detail = ": the search was stopped, so the game's value is not known"
	}
	if o.Deepest > 0 {
		a.Remarks = []string{"it had reached depth " + humanize.Comma(int64(o.Deepest))}
	}
	return a
}

// Outcome prints what a search found, but not its trace or its diagnostics. Of a
// search that failed there is nothing to print.
func (p Printer) Outcome(title string, o interp.Outcome, took time.Duration) {
	if o.Status == engine.Error {
		return
	}
	answer := NewAnswer(o)
	p.headline(title, answer.look.of(answer.Verdict), answer.Detail)
	for _, remark := range answer.Remarks {
		p.line(plain.of("  " + remark))
	}
	switch o.Status {
	case engine.Solved:
		p.line()
		p.Solution(o.Solution)
	case engine.Unsolvable:
		p.line(plain.of("  to see why, run `fringe check` on the file"))
	}
	if o.Search.Name != 0 {
		p.line(faint.format("%s: %s expanded, %s generated, %s",
			o.Search, humanize.Comma(o.Expanded), humanize.Comma(o.Generated), say.Duration(took)))
	}
}

func (p Printer) headline(title string, verdict phrase, detail string) {
	p.line(bold.of(title+": "), verdict, plain.of(detail))
}

// Solution prints a plan, a conditional plan or a tree.
func (p Printer) Solution(s *interp.Solution) {
	switch {
	case s.Tree != nil:
		p.tree(s)
	case s.Conditional != nil:
		p.conditional(s.Conditional)
	default:
		p.plan(s)
	}
}

// size words a solution so that it ends with the measure that its claim is about.
func size(o interp.Outcome) string {
	s := o.Solution
	if s.Conditional != nil {
		return conditionalSize(o)
	}
	if s.Tree != nil {
		steps := say.Big(s.Length) + " steps"
		if s.Length.IsInt64() {
			steps = say.Count(s.Length.Int64(), "step")
		}
		return " in " + steps + " at cost " + say.Number(s.Cost)
	}
	moves, cost := " in "+say.Count(len(s.Steps), "move"), " at cost "+say.Number(s.Cost)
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

func cutoff(o interp.Outcome) Answer {
	bound, _ := o.Search.Depth.Bound()
	a := Answer{Verdict: "cut off", Detail: fmt.Sprintf(": no solution was found within depth %d", bound), look: yellow}
	if o.VoidedBy != "" {
		a.Remarks = []string{fmt.Sprintf("with `%s`, the search can miss one even within that depth", o.VoidedBy)}
	}
	a.Remarks = append(a.Remarks, "there may be one deeper: raise `depth`, or leave it out")
	return a
}

// Progress words how far a run has come, in ASCII.
func Progress(at engine.Progress, took time.Duration) string {
	return fmt.Sprintf("%s, depth %s, %s, %.0f s (Ctrl-C stops)", say.Count(at.States, "state"),
		humanize.Comma(int64(at.Depth)), humanize.IBytes(uint64(max(at.Bytes, 0))), took.Seconds())
}
