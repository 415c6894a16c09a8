package main

import (
	"fmt"
	"os/exec"
)

// A peer is a program that testdata/peers/run can build and time.
type peer struct{ name, tool string }

var (
	rumur = peer{"rumur", "rumur"}
	spin  = peer{"spin", "spin"}
	limit = peer{"limit", "gcc"}
)

// installed reports whether all the tools are there, and notes in the table any that is not.
func installed(t *table, tools ...string) bool {
	all := true
	for _, tool := range tools {
		if _, err := exec.LookPath(tool); err != nil {
			t.note(fmt.Sprintf("`%s` is not installed, so what needs it was skipped.", tool))
			all = false
		}
	}
	return all
}

// peer times a peer, without its build, on its own version of a model.
func (l *lab) peer(t *table, p peer, m model) (result, error) {
	if !installed(t, "bash", "gcc", gnuTime, p.tool) {
		return result{seconds: unmeasured}, nil
	}
	return l.best(p.name+" "+m.name, func() (r result, err error) {
		out, _, err := l.execute("", "bash", l.testdata("peers/run"), p.name, m.name)
		if err != nil {
			return r, err
		}
		var buildSeconds float64
		if _, err := fmt.Sscanf(out, p.name+" "+m.name+" %d %f %f", &r.States, &buildSeconds, &r.seconds); err != nil {
			return r, fmt.Errorf("cannot read %q: %w", out, err)
		}
		return r, m.checkStates(p.name, r.States)
	})
}
