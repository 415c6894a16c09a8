package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

var errNoTasks = errors.New("set FRINGE_PDDL to a folder of tasks that has an optimal.tsv")

func pddlTable(l *lab) (table, error) {
	t := newTable("Task", "Cost", "Expanded", "Time (< 1 s)", "Memory (< 200 MB)")
	if os.Getenv("FRINGE_PDDL") == "" {
		return t, errNoTasks
	}
	folder, err := filepath.Abs(os.Getenv("FRINGE_PDDL"))
	if err != nil {
		return t, err
	}
	list, err := os.ReadFile(filepath.Join(folder, "optimal.tsv"))
	if err != nil {
		return t, err
	}
	for _, row := range strings.Split(strings.TrimSpace(string(list)), "\n")[1:] {
		var domain, problem string
		var cost float64
		if _, err := fmt.Sscan(row, &domain, &problem, &cost); err != nil {
			return t, fmt.Errorf("cannot read %q: %w", row, err)
		}
		r, err := l.best(problem, func() (result, error) {
			return l.solveTask(filepath.Join(folder, domain), filepath.Join(folder, problem), cost)
		})
		if err != nil {
			return t, err
		}
		t.add(strings.TrimSuffix(problem, ".pddl"), figure("%g", cost), count(r.Expanded),
			judged("%.3f s", r.seconds, r.seconds < 1), judged("%.0f MB", r.peakBytes/1e6, r.peakBytes < 200e6))
	}
	return t, nil
}

func (l *lab) solveTask(domain, problem string, cost float64) (result, error) {
	out, r, err := l.weigh("", l.binary("fringe"), "solve", domain, problem, "--json", "--timeout="+l.timeout.String())
	if json.Unmarshal([]byte(out), &r) != nil || r.Status != "solved" || r.Cost != cost {
		return r, errors.Join(fmt.Errorf("want the cost %g, got %.1000s", cost, out), err)
	}
	return r, err
}
