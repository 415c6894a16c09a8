// Package pddl reads a planning task in PDDL as a fringe syntax tree, whose
// places are in the PDDL files. All else is left to the one interpreter.
//
// The tree is what a person might have written. A predicate that no action
// changes is a constant set, any other is a set in the state, a derived one is
// a def, and each action is one operator that keeps its parameters.
package pddl

import (
	"fmt"

	"github.com/fringe/fringe/dsl"
)

// A Translation is a PDDL task as fringe.
type Translation struct {
	File *dsl.File
	// Actions and Objects give the PDDL name, in lower case, of each operator and symbol.
	Actions, Objects map[string]string
}

// Read translates a domain and a problem. It returns that, or diagnostics, or
// the budget's error. A nil budget has no limit.
func Read(domain, problem *dsl.Source, budget dsl.Budget) (*Translation, []dsl.Diagnostic, error) {
	const bytesPerCharacter = 80 // for the lists, the task and the tree
	if budget != nil {
		if err := budget.Charge(bytesPerCharacter * int64(len(domain.Text)+len(problem.Text))); err != nil {
			return nil, nil, err
		}
	}
	r := newReader()
	var translation *Translation
	for _, step := range []func(){
		func() { r.readDomain(domain) },
		func() { r.readProblem(problem) },
		func() { translation = translate(r.task) },
	} {
		if r.attempt(step); len(r.diagnostics) > 0 {
			return nil, r.diagnostics, nil
		}
	}
	return translation, nil, nil
}

// The codes of this package's errors. Those of mistakes that fringe files can also have are the same.
const (
	codeBadPDDL        dsl.Code = "bad-pddl"
	codeWrongFile      dsl.Code = "wrong-file"
	codeUnsupported    dsl.Code = "unsupported"
	codeUnknownName    dsl.Code = "unknown-name"
	codeDuplicate      dsl.Code = "duplicate"
	codeCircular       dsl.Code = "circular"
	codeWrongArguments dsl.Code = "wrong-arguments"
	codeTypeMismatch   dsl.Code = "type-mismatch"
	codeUnclosed       dsl.Code = "unclosed-bracket"
	codeStray          dsl.Code = "stray-bracket"
	codeTooDeep        dsl.Code = "too-deep"
	codeTooLong        dsl.Code = "too-long"
)

const maxDiagnostics = 20

// A mistake abandons the part being read, by a panic that attempt recovers.
type mistake dsl.Diagnostic

func fail(at dsl.Span, code dsl.Code, hint, format string, args ...any) {
	panic(mistake{Severity: dsl.SeverityError, Code: code, Span: at, Message: fmt.Sprintf(format, args...), Hint: hint})
}

// attempt reads one part, and records its mistake unless that has been seen before.
func (r *reader) attempt(read func()) {
	defer func() {
		switch m := recover().(type) {
		case nil:
		case mistake:
			if !r.reported[m.Message] && len(r.diagnostics) < maxDiagnostics {
				r.reported[m.Message], r.diagnostics = true, append(r.diagnostics, dsl.Diagnostic(m))
			}
		default:
			panic(m)
		}
	}()
	if len(r.diagnostics) < maxDiagnostics {
		read()
	}
}

func unsupported(at dsl.Span, what string) {
	fail(at, codeUnsupported, "fringe reads classical PDDL: STRIPS, types, ADL, action costs and derived predicates that are not recursive",
		"%s not supported", what)
}
