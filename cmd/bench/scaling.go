package main

import (
	"cmp"
	"errors"
	"fmt"
)

// A growth is some work at two values of the model's N, the second ten times as large a job.
type growth struct {
	path, extra     string // extra is added to the model's text
	command, status string
	small, large    int
}

var growths = []growth{
	{"spaces/pancake-10", "", "explore --threads=1", "complete", 9, 10},
	{"spaces/pancake-10", "\ngoal false", "solve --search=bfs", "unsolvable", 9, 10},
	{"scaling/tree", "", "solve --search=andor", "solved", 50_000, 500_000},
	{"scaling/lattice", "", "solve --search=andor", "unsolvable", 1000, 10_000},
}

func scalingTable(l *lab) (table, error) {
	t := newTable("Work", "States or nodes", "Time", "Growth in time (≤ 15)", "Bytes each", "Growth in bytes each (≤ 1)")
	installed(&t, gnuTime)
	// What any run takes would flatter the larger one, if it were shared out among the nodes.
	idle, err := l.solveExample(textbook[0])
	if err != nil {
		return t, err
	}
	nodes := func(r result) int64 { return cmp.Or(r.States, r.Generated) }
	bytesEach := func(r result) float64 { return (r.peakBytes - idle.peakBytes) / float64(nodes(r)) }

	for _, g := range growths {
		m, err := readModel(l.testdata(g.path + ".fringe"))
		if err != nil {
			return t, err
		}
		m.text += g.extra
		small, smallErr := l.fringe(m, fmt.Sprintf("%s --set=N=%d", g.command, g.small), g.status)
		large, largeErr := l.fringe(m, fmt.Sprintf("%s --set=N=%d", g.command, g.large), g.status)
		if err := errors.Join(smallErr, largeErr); err != nil {
			return t, err
		}
		t.add(fmt.Sprintf("%s, `%s`", m.name, cmp.Or(small.Search, "explore")),
			count(nodes(small))+" → "+count(nodes(large)),
			seconds(small)+" → "+seconds(large),
			atMost(times, large.seconds/small.seconds, 15),
			figure("%.1f", bytesEach(small))+" → "+figure("%.1f", bytesEach(large)),
			atMost(times, bytesEach(large)/bytesEach(small), 1))
	}
	return t, nil
}
