package pddl

import "github.com/fringe/fringe/dsl"

func (r *reader) readProblem(source *dsl.Source) {
	title, parts := r.definition(source, "problem", problemSections)
	r.title, r.bound = title, nil
	for _, section := range parts {
		switch body := section.items[1:]; section.head() {
		case ":objects":
			r.readObjects(body)
		case ":init":
			r.readStart(body)
		case ":goal":
			r.goal = r.condition(exactly(section, 1, "(:goal CONDITION)")[0])
		case ":metric":
			r.readMetric(section)
		}
	}
	if r.goal.Source == nil {
		fail(title.Span, codeBadPDDL, "add one, as in `(:goal (and (on a b) (on b c)))`", "the problem has no `:goal`")
	}
}

func (r *reader) readStart(facts []form) {
	for _, f := range facts {
		r.attempt(func() {
			switch f.head() {
			case "and":
				r.readStart(f.items[1:])
			case "not": // what is not stated is false anyway
				r.fact(exactly(f, 1, "(not FACT)")[0])
			case "=":
				if operands := exactly(f, 2, "(= (FUNCTION …) NUMBER)"); operands[0].head() != totalCost {
					entry := r.atom(operands[0], &r.functions, "function")
					entry.number = number(operands[1])
					r.setValue(entry, operands[1])
				}
			default:
				fact := r.fact(f)
				fact.predicate.facts = append(fact.predicate.facts, fact)
			}
		})
	}
}

func (r *reader) setValue(entry formula, amount form) {
	key := entry.predicate.name.word
	for _, arg := range entry.args {
		key += " " + arg.object.name.word
	}
	if earlier, given := r.values[key]; !given {
		r.values[key], entry.predicate.facts = amount.word, append(entry.predicate.facts, entry)
	} else if earlier != amount.word {
		fail(entry.Span, codeDuplicate, "remove one of them", "`(%s)` is given two values, %s and %s", key, earlier, amount.word)
	}
}

func (r *reader) readMetric(section form) {
	operands := exactly(section, 2, "(:metric minimize (total-cost))")
	measure := operands[1].head() + operands[1].word
	// With no durative actions, the total time is the number of steps.
	if r.metric = measure == totalCost; operands[0].word != "minimize" || !r.metric && measure != "total-time" {
		unsupported(section.Span, "a metric other than `minimize (total-cost)` is")
	}
}
