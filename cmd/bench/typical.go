package main

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
)

func (l *lab) eachTypical(measure func(model) error) error {
	paths, err := filepath.Glob(l.testdata("typical/*.fringe"))
	if err != nil {
		return err
	}
	return eachModel(paths, measure)
}

func typicalTable(l *lab) (table, error) {
	t := newTable("Model", "States", "Transitions", "Time", "ns a transition", "Left to the evaluator")
	err := l.eachTypical(func(m model) error {
		r, err := l.fringe(m, "explore --threads=1", "complete", "limit")
		if err != nil {
			return err
		}
		left, err := l.leftOver(m)
		if err != nil {
			return err
		}
		t.add(m.name, count(r.States), count(r.Transitions), seconds(r), figure("%.0f", r.seconds*1e9/float64(r.Transitions)), left)
		if r.Status == "limit" {
			return nil
		}
		return m.checkStates("explore", r.States)
	})
	return t, err
}

var leftOverLines = regexp.MustCompile(`(?m)^left to the evaluator:(?: nothing)?\n((?:  .*\n)*)`)

// leftOver says how many parts of a model the compiler gave up on.
func (l *lab) leftOver(m model) (string, error) {
	listing, _, err := l.execute(m.text, l.binary("fringe"), "compile", "-")
	if err != nil {
		return "", err
	}
	switch parts := leftOverLines.FindStringSubmatch(listing); {
	case parts == nil:
		return "", fmt.Errorf("the listing of %s does not say what was left to the evaluator", m.name)
	case parts[1] == "":
		return "nothing", nil
	default:
		return fmt.Sprintf("**%d of its parts**", strings.Count(parts[1], "\n")), nil
	}
}

func searchesTable(l *lab) (table, error) {
	t := newTable("Model", "Search", "Expanded", "Time")
	err := l.eachTypical(func(m model) error {
		if !strings.Contains(m.text, "\nsearch ") {
			return nil
		}
		r, err := l.fringe(m, "solve", "solved", "limit")
		t.add(m.name, "`"+r.Search+"`", count(r.Expanded), seconds(r))
		return err
	})
	return t, err
}
