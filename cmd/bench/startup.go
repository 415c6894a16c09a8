package main

import "path/filepath"

var textbook = []string{"routes/blocks", "crossings/missionaries", "boards/eight", "reductions/hanoi-reduction"}

func (l *lab) solveExample(name string) (result, error) {
	m, err := readModel(filepath.Join(l.root, "examples", name+".fringe"))
	if err != nil {
		return result{}, err
	}
	return l.fringe(m, "solve", "solved")
}

func startupTable(l *lab) (table, error) {
	t := newTable("Example", "Time (< 20 ms)")
	for _, name := range textbook {
		r, err := l.solveExample(name)
		if err != nil {
			return t, err
		}
		t.add(filepath.Base(name), judged("%.1f ms", r.seconds*1000, r.seconds < 0.020))
	}
	return t, nil
}
