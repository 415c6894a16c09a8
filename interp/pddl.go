package interp

import (
	"slices"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/dsl/pddl"
	"github.com/fringe/fringe/interp/internal/include"
	"github.com/fringe/fringe/interp/internal/value"
)

// A File is the bytes of a file, and what messages call it.
type File struct {
	Name string
	Data []byte
}

// LoadPDDL is like [Load], for a planning task in PDDL. The model writes its moves as PDDL does: `(stack a b)`.
func LoadPDDL(domain, problem File, config Config) (*Model, error) {
	domainSource, inDomain := dsl.Decode(domain.Name, domain.Data)
	problemSource, inProblem := dsl.Decode(problem.Name, problem.Data)
	if failure := failureOf(slices.Concat(inDomain, inProblem), nil); failure != nil {
		return nil, failure
	}
	translation, diagnostics, err := pddl.Read(domainSource, problemSource, config.Budget)
	unit := include.Unit{Source: problemSource, Diagnostics: diagnostics}
	if translation != nil {
		unit.Decls = translation.File.Decls
	}
	model, err := load(unit, err, config)
	if err != nil {
		return nil, err
	}
	model.pddl = translation
	for _, op := range model.program.Operators {
		op.Spelling = func(args []value.Value) string {
			words := []string{translation.Actions[op.Name]}
			for _, arg := range args {
				words = append(words, translation.Objects[value.Format(arg)])
			}
			return "(" + strings.Join(words, " ") + ")"
		}
	}
	return model, nil
}
