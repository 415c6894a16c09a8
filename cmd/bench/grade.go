package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
)

// gradeTable times whole runs of `fringe grade`. A file's name starts with the verdict that it must get.
func gradeTable(l *lab) (table, error) {
	const target = 5 // seconds
	t := newTable("Reference", "Submissions", "Seconds")
	for _, c := range []struct {
		name, reference, answers string
		size                     int
	}{
		{"Water jugs", "cmd/fringe/testdata/class/reference.fringe", "cmd/fringe/testdata/class/*-*.fringe", 200},
		{"Eight puzzle, encoded another way", "examples/boards/eight.fringe", "cmd/bench/testdata/grade/*.fringe", 1},
	} {
		folder := filepath.Join(l.scratch, c.name)
		want, err := enrol(folder, filepath.Join(l.root, c.answers), c.size)
		if err != nil {
			return t, err
		}
		r, err := l.best("fringe grade "+c.name, func() (result, error) {
			out, r, err := l.execute("", l.binary("fringe"), "grade", c.reference, folder, "--json")
			var report struct{ Submissions []struct{ Verdict string } }
			if json.Unmarshal([]byte(out), &report) != nil || len(report.Submissions) != c.size {
				return r, errors.Join(fmt.Errorf("want %d submissions, got %.1000s", c.size, out), err)
			}
			for i, s := range report.Submissions {
				if s.Verdict != want[i] {
					return r, fmt.Errorf("submission %d is %s, not %s", i, s.Verdict, want[i])
				}
			}
			return r, nil
		})
		if err != nil {
			return t, err
		}
		t.add(c.name, count(int64(c.size)), atMost("%.2f", r.seconds, target))
	}
	t.note("The class of 200 is copies of eight right, wrong and broken files. Each copy is graded afresh.")
	return t, nil
}

// enrol fills a folder with copies of the files that match a pattern, and returns their verdicts.
func enrol(folder, pattern string, size int) (verdicts []string, err error) {
	paths, _ := filepath.Glob(pattern) // a bad pattern matches nothing
	if len(paths) == 0 {
		return nil, fmt.Errorf("nothing matches %s", pattern)
	}
	err = os.Mkdir(folder, 0o755)
	for i := 0; i < size && err == nil; i++ {
		path := paths[i%len(paths)]
		verdict, _, _ := strings.Cut(filepath.Base(path), "-")
		verdicts = append(verdicts, verdict)
		var text []byte
		if text, err = os.ReadFile(path); err == nil {
			err = os.WriteFile(filepath.Join(folder, fmt.Sprintf("%04d.fringe", i)), text, 0o644)
		}
	}
	return verdicts, err
}
