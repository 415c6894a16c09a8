package workbench

import (
	"cmp"
	"time"

	"github.com/fringe/fringe/cmd/internal/picture"
	"github.com/fringe/fringe/cmd/internal/say"
	"github.com/fringe/fringe/cmd/internal/text"
	"github.com/fringe/fringe/cmd/internal/tracetable"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// How much of a search is sent.
const (
	usualSteps   = 200
	printedNodes = 100  // in the picture to download
	mostShown    = 1000 // steps, nodes, or moves of a plan
)

func (SolveRequest) searches() bool { return true }

func (j *job) solve(r SolveRequest) Solved {
	model, failure := j.load(r.Document)
	if failure != nil {
		return Solved{Status: failure.Status.String(), Diagnostics: r.diagnostics(failure.Diagnostics)}
	}
	kind, title := kindOf(model), cmp.Or(model.Title(), r.name())
	record := interp.TraceOptions{Rows: min(cmp.Or(max(r.Steps, 0), usualSteps), mostShown), Forbidden: r.Forbidden && kind == Space}
	if kind != Tasks {
		record.Naming = tracetable.Namings[r.Names]
	}
	began := time.Now()
	o := model.Solve(interp.SolveOptions{Search: r.Search, Trace: record, Budget: j.budget})
	solved := Solved{
		Status: o.Status.String(), Diagnostics: r.diagnostics(o.Diagnostics), Kind: kind,
		Expanded: o.Expanded, Generated: o.Generated, Seconds: time.Since(began).Seconds(),
	}
	if o.Search.Name != 0 {
		solved.Search = o.Search.String()
	}
	if o.Status == engine.Error {
		return solved
	}
	answer := text.NewAnswer(o)
	solved.Headline, solved.Remarks = title+": "+answer.Verdict+answer.Detail, answer.Remarks
	switch s := o.Solution; {
	case s == nil:
	case s.Tree != nil || s.Conditional != nil:
		solved.Tree = printed(func(p text.Printer) { p.Solution(s) })
	default:
		solved.Plan, solved.PlanCut = plan(s), len(s.Steps) > mostShown
	}
	if o.Trace != nil && len(o.Trace.Nodes) > 0 {
		solved.Trace = newTrace(title, o, tracetable.Notation{Naming: record.Naming, NewestFirst: r.NewestFirst})
		film, figure := picture.NewFilm(o, mostShown), picture.Search(title, o, printedNodes)
		solved.Picture = &Picture{Film: film.SVG, Legend: film.Legend, Complete: film.Complete, SVG: figure.SVG(), DOT: figure.DOT()}
	}
	return solved
}

func plan(s *interp.Solution) []PlanStep {
	steps := []PlanStep{{State: view(s.Start)}}
	for _, step := range s.Steps[:min(len(s.Steps), mostShown)] {
		steps = append(steps, PlanStep{step.Move, say.Number(step.Cost), text.Changes(step.Changes), view(step.State)})
	}
	return steps
}
