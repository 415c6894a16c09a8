package main

import "path/filepath"

func gamesTable(l *lab) (table, error) {
	t := newTable("Search", "Positions visited", "Time (≤ 0.2 s)")
	m, err := readModel(filepath.Join(l.root, "examples/games/tic-tac-toe.fringe"))
	if err != nil {
		return t, err
	}
	for _, search := range []string{"minimax", "alphabeta", "alphabeta(duplicates:graph)"} {
		r, err := l.fringe(m, "solve --search="+search, "solved")
		if err != nil {
			return t, err
		}
		t.add("`"+r.Search+"`", count(r.Generated), atMost("%.3f s", r.seconds, 0.2))
	}
	return t, nil
}
