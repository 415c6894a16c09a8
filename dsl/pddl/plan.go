package pddl

import (
	"regexp"
	"slices"
	"strings"

	"github.com/fringe/fringe/dsl"
)

// Action returns the PDDL name of an operator, in lower case.
func (t *Translation) Action(operator string) string { return t.actions[operator] }

// Original returns the PDDL name of a symbol, a state variable or a def, in lower case.
func (t *Translation) Original(name string) string { return t.originals[name] }

// ParsePlan is like [dsl.ParsePlan], for moves such as `(stack a b)`. It allows what
// planners add: step numbers, times, durations and comments. A move alone on its line needs no brackets.
func (t *Translation) ParsePlan(source *dsl.Source, budget dsl.Budget) ([]*dsl.Move, []dsl.Diagnostic, error) {
	if err := charge(budget, source); err != nil {
		return nil, nil, err
	}
	var moves []*dsl.Move
	r := newReader(t.task)
	for _, line := range lines(source) {
		r.attempt(func() {
			for line = r.skipLabels(line); len(line) > 0; line = r.skipLabels(line) {
				var written form
				written, line = firstMove(line)
				moves = append(moves, r.move(written))
			}
		})
	}
	return moves, r.diagnostics, nil
}

// MeansMove reports whether a line is meant as a move, even if it is misspelt, and not as an expression of fringe.
func (t *Translation) MeansMove(text string) bool {
	words := newReader(t.task).skipLabels(slices.Collect(tokens(&dsl.Source{Text: text})))
	if len(words) == 0 {
		return false
	}
	return t.task.actions.byName[words[0].word] != nil || words[0].word == "(" && !strings.ContainsAny(text, ",，")
}

// lines returns the tokens of each line that has some.
func lines(source *dsl.Source) (all [][]form) {
	end := 0
	for token := range tokens(source) {
		if len(all) == 0 || strings.ContainsAny(source.Text[end:token.Start], "\r\n") {
			all = append(all, nil)
		}
		all[len(all)-1], end = append(all[len(all)-1], token), token.End
	}
	return all
}

// label matches the words of `step 3:`, `3)`, `0.001:` and `[1.000]`.
var label = regexp.MustCompile(`^(step|[-0-9.:,\[\]]+)$`)

func (r *reader) skipLabels(line []form) []form {
	for len(line) > 0 && label.MatchString(line[0].word) && r.actions.byName[line[0].word] == nil {
		if line = line[1:]; len(line) > 1 && line[0].word == ")" {
			line = line[1:]
		}
	}
	return line
}

// firstMove splits a list of words from the rest of its line.
func firstMove(line []form) (written form, rest []form) {
	const hint = "write a move as `(stack a b)`, one on each line; a comment starts with `;`"
	written.Span, written.items = line[0].Span, line
	written.End = line[len(line)-1].End
	if line[0].word == "(" {
		end := slices.IndexFunc(line, func(f form) bool { return f.word == ")" })
		if end < 0 {
			fail(line[0].Span, codeUnclosed, hint, "this `(` is not closed on its line")
		}
		written.End, written.items, rest = line[end].End, line[1:end], line[end+1:]
	}
	if len(written.items) == 0 || slices.ContainsFunc(written.items, func(f form) bool { return strings.ContainsAny(f.word, "(),#") }) {
		fail(written.Span, codeBadPDDL, hint, "this is not a move")
	}
	return written, rest
}

func (r *reader) move(written form) *dsl.Move {
	head, operands := written.items[0], written.items[1:]
	a := r.actions.find(head, "action", "a plan uses the names that follow `:action` in the domain; a comment starts with `;`")
	checkArity(written, a.name, a.params, len(operands))
	move := &dsl.Move{Span: written.Span, Name: word(head.Span, a.spelling)}
	for i, operand := range operands {
		o, wanted := r.objects.find(operand, "object", "a plan uses the problem's `:objects` and the domain's `:constants`"), a.params[i].class
		if !wanted.has[o] {
			mismatch(operand, o.classes[0], i, a.name, wanted)
		}
		move.Args = append(move.Args, word(operand.Span, o.spelling))
	}
	return move
}
