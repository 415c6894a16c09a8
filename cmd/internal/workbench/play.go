package workbench

import (
	"errors"
	"time"

	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/cmd/internal/text"
	"github.com/fringe/fringe/interp"
)

const (
	mostChoices  = 200
	mostRefusals = 100
	hintTime     = 10 * time.Second
	hintStates   = 2_000_000
)

func (r PlayRequest) searches() bool { return r.Hint }

func (j *job) play(r PlayRequest) (played Played) {
	model, failure := j.load(r.Document)
	if failure != nil {
		return Played{Diagnostics: r.diagnostics(failure.Diagnostics)}
	}
	at, err := j.makeMoves(model, r, &played)
	if err == nil {
		err = j.describe(model, at, &played)
	}
	if err == nil && played.Utility == "" {
		err = j.listMoves(at, r.Document, &played)
	}
	if err == nil && r.Hint {
		played.Hint, err = j.hint(model, at)
	}
	if failure, failed := errors.AsType[*interp.PlayError](err); failed {
		played.Diagnostics = r.diagnostics(failure.Diagnostics)
	}
	return played
}

// makeMoves goes as far as it can. One that is a mistake ends them as a refusal does.
func (j *job) makeMoves(model *interp.Model, r PlayRequest, played *Played) (*interp.Position, error) {
	at, err := model.Start(j.budget)
	if err != nil {
		return nil, err
	}
	for i, move := range r.Moves {
		next, refused, err := at.Move(move, j.budget)
		if failure, failed := errors.AsType[*interp.PlayError](err); failed {
			played.Diagnostics = r.diagnostics(failure.Diagnostics)
			break
		}
		if refused != nil {
			played.Refused = new(r.refusal(*refused))
			break
		}
		if ways := next.Possibilities(); i < len(r.Outcomes) && 0 <= r.Outcomes[i] && r.Outcomes[i] < len(ways) {
			next = ways[r.Outcomes[i]].Position
		}
		at, played.Made = next, i+1
	}
	return at, nil
}

func (j *job) describe(model *interp.Model, at *interp.Position, played *Played) error {
	state, err := at.View(j.budget)
	if err != nil {
		return err
	}
	played.State, played.Cost = new(view(state)), say.Number(at.Cost())
	if !model.IsGame() {
		played.Goal, err = at.IsGoal(j.budget)
		return err
	}
	switch turn, err := at.Turn(j.budget); {
	case err != nil:
		return err
	case turn.Over:
		played.Utility = say.Number(turn.Utility)
	default:
		played.Turn = text.Player(turn.Maximizing)
	}
	return nil
}

func (j *job) listMoves(at *interp.Position, d Document, played *Played) error {
	choices, total, err := at.Choices(mostChoices, j.budget)
	if err != nil {
		return err
	}
	played.MoreChoices = total - len(choices)
	for _, c := range choices {
		choice := Choice{Move: c.Move, Cost: say.Number(c.Cost)}
		for _, outcome := range append([][]interp.Change{c.Changes}, c.Otherwise...) {
			choice.Outcomes = append(choice.Outcomes, text.Changes(outcome))
		}
		played.Choices = append(played.Choices, choice)
	}
	var refusals []interp.Refusal
	refusals, played.MoreRefusals, err = at.Refusals(mostRefusals, j.budget)
	for _, r := range refusals {
		played.Refusals = append(played.Refusals, d.refusal(r))
	}
	return err
}

func (d Document) refusal(r interp.Refusal) Refusal {
	refusal := Refusal{Move: r.Move, Reason: r.Reason, Place: d.place(r.Condition)}
	for _, note := range r.Evidence {
		refusal.Evidence = append(refusal.Evidence, note.Message)
	}
	return refusal
}

func (j *job) hint(model *interp.Model, at *interp.Position) (*Hint, error) {
	defer j.hurry(hintTime, hintStates)()
	if model.IsGame() {
		best, err := at.BestPlay(j.budget)
		if err != nil {
			return nil, err
		}
		if len(best.Plan) == 0 {
			return &Hint{Text: "The game is over."}, nil
		}
		return newHint(best.Plan, func(p text.Printer) { p.BestMove("Try", best) }), nil
	}
	hint, err := at.Hint(j.budget)
	if err != nil {
		return nil, err
	}
	return newHint(hint.Plan, func(p text.Printer) { p.Hint(hint) }), nil
}

func newHint(plan []string, write func(text.Printer)) *Hint {
	hint := &Hint{Text: printed(write)}
	if len(plan) > 0 {
		hint.Move = plan[0]
	}
	return hint
}
