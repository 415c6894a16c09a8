package main

import (
	"strconv"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// A planFile is the path that `solve --plan-file` names, or empty.
type planFile string

// objection says, before the search, why the plan could not be saved.
func (f planFile) objection() *dsl.Diagnostic {
	path := string(f)
	if path == stdinPath || isProblemFile(path) || isPDDL(path) {
		return new(mistake(codeUsage, "`--plan-file` cannot be `"+path+"`", "name a file for the plan, such as plan.txt"))
	}
	if err := canSave(path); err != nil {
		return new(unsaved(path, err))
	}
	return nil
}

// solve runs a search and saves its plan, if it finds one, as `verify` reads it.
func (f planFile) solve(m *interp.Model, search func() interp.Outcome) interp.Outcome {
	if f == "" {
		return search()
	}
	objection := f.objection()
	if m.HasTasks() {
		objection = new(mistake(codeUsage, "`--plan-file` saves moves, but this file is a reduction into tasks", "`--json` lists the solution's leaves as `plan`"))
	}
	if m.HasEither() {
		objection = new(mistake(codeUsage, "`--plan-file` saves a list of moves, but with `either` a plan has branches", "`--json` gives them all as `conditional_plan`"))
	}
	if objection != nil {
		return interp.Outcome{Status: engine.Error, Diagnostics: []dsl.Diagnostic{*objection}}
	}
	outcome := search()
	if outcome.Solution == nil {
		return outcome
	}
	var lines strings.Builder
	for _, move := range outcome.Solution.Plan {
		lines.WriteString(move + "\n")
	}
	if m.PDDL() != nil {
		lines.WriteString("; cost = " + strconv.FormatFloat(outcome.Solution.Cost, 'f', -1, 64) + "\n")
	}
	if err := saveFile(string(f), []byte(lines.String())); err != nil {
		outcome.Status, outcome.Diagnostics = engine.Error, append(outcome.Diagnostics, unsaved(string(f), err))
	}
	return outcome
}
