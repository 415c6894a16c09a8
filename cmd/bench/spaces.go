package main

// The sections in this file search the whole of five spaces that the peers have too.

import (
	"errors"
	"fmt"
)

var spaces = []string{"tiles-2x5", "hanoi-4x11", "blocks-9", "pancake-10", "lights-4x5"}

func (l *lab) eachSpace(measure func(model) error) error {
	var paths []string
	for _, name := range spaces {
		paths = append(paths, l.testdata("spaces/"+name+".fringe"))
	}
	return eachModel(paths, measure)
}

func (l *lab) explore(m model, threads int) (result, error) {
	r, err := l.fringe(m, fmt.Sprintf("explore --threads=%d", threads), "complete")
	if err != nil {
		return r, err
	}
	return r, m.checkStates("explore", r.States)
}

// exhaust makes bfs expand every state, by giving it a goal that never holds.
func (l *lab) exhaust(m model) (result, error) {
	m.text += "\ngoal false\n"
	r, err := l.fringe(m, "solve --search=bfs", "unsolvable")
	if err != nil {
		return r, err
	}
	r.States = r.Expanded
	return r, m.checkStates("bfs", r.States)
}

func exploreTable(l *lab) (table, error) {
	t := newTable("Space", "States", "fringe", "Rumur", "Spin", "limit.c", "Rumur ÷ fringe (≥ 5)", "fringe ÷ limit.c (aim: ≤ 1.5)")
	var leads, lags []float64
	err := l.eachSpace(func(m model) error {
		ours, err := l.explore(m, 1)
		if err != nil {
			return err
		}
		byRumur, rumurErr := l.peer(&t, rumur, m)
		bySpin, spinErr := l.peer(&t, spin, m)
		byLimit, limitErr := l.peer(&t, limit, m)
		lead, lag := byRumur.seconds/ours.seconds, ours.seconds/byLimit.seconds
		leads, lags = append(leads, lead), append(lags, lag)
		t.add(m.name, count(ours.States), seconds(ours), seconds(byRumur), seconds(bySpin), seconds(byLimit),
			atLeast(lead, 5), atMost(times, lag, 1.5))
		return errors.Join(rumurErr, spinErr, limitErr)
	})
	t.add("Geometric mean (≥ 10 against Rumur)", "", "", "", "", "", atLeast(geometricMean(leads), 10), figure(times, geometricMean(lags)))
	return t, err
}

func threadsTable(l *lab) (table, error) {
	t := newTable("Space", "One thread", "Two threads", "One ÷ two (≥ 1.4, if one takes over 0.5 s)")
	err := l.eachSpace(func(m model) error {
		one, oneErr := l.explore(m, 1)
		two, twoErr := l.explore(m, 2)
		gain := figure(times+", no target", one.seconds/two.seconds)
		if one.seconds > 0.5 {
			gain = atLeast(one.seconds/two.seconds, 1.4)
		}
		t.add(m.name, seconds(one), seconds(two), gain)
		return errors.Join(oneErr, twoErr)
	})
	return t, err
}

func bfsTable(l *lab) (table, error) {
	t := newTable("Space", "fringe", "Rumur", "Rumur ÷ fringe (≥ 2)")
	err := l.eachSpace(func(m model) error {
		ours, err := l.exhaust(m)
		byRumur, rumurErr := l.peer(&t, rumur, m)
		t.add(m.name, seconds(ours), seconds(byRumur), atLeast(byRumur.seconds/ours.seconds, 2))
		return errors.Join(err, rumurErr)
	})
	return t, err
}

func memoryTable(l *lab) (table, error) {
	t := newTable("Space", "`explore`", "Bytes a state (≤ 32)", "`bfs`", "Bytes a state (≤ 40)")
	installed(&t, gnuTime)
	err := l.eachSpace(func(m model) error {
		explored, exploreErr := l.explore(m, 1)
		searched, searchErr := l.exhaust(m)
		t.add(m.name,
			figure("%.0f MiB", explored.peakBytes/(1<<20)), atMost("%.1f", explored.peakBytes/float64(explored.States), 32),
			figure("%.0f MiB", searched.peakBytes/(1<<20)), atMost("%.1f", searched.peakBytes/float64(searched.States), 40))
		return errors.Join(exploreErr, searchErr)
	})
	return t, err
}
