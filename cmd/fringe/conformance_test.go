package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
)

const suite = "testdata/conformance"

func fileText(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func eachFile(t *testing.T, folder string, test func(t *testing.T, path string)) {
	paths, err := filepath.Glob(filepath.Join(suite, folder, "*"+extension))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(path), func(t *testing.T) { test(t, path) })
	}
}

// Each line of cases.jsonl is a search with its answer, and the states in the order taken.
func TestConformanceOfSearches(t *testing.T) {
	type result struct {
		Status              string
		Plan, Order         []string
		Cost                *float64
		Expanded, Generated int
	}
	codes := map[string]exitCode{"solved": 0, "unsolvable": 1, "cutoff": 3}
	for line := range strings.Lines(fileText(t, suite+"/search/cases.jsonl")) {
		var want struct {
			File, Search string
			result
		}
		if err := json.Unmarshal([]byte(line), &want); err != nil {
			t.Fatal(err)
		}
		t.Run(want.File+" "+want.Search, func(t *testing.T) {
			a, code := ask(t.Context(), t, nil, "solve", suite+"/search/"+want.File, "--search", want.Search, "--trace")
			got := result{a.Status, a.Plan, []string{}, a.Cost, a.Expanded, a.Generated}
			for _, row := range a.Trace {
				got.Order = append(got.Order, row.State)
			}
			if !reflect.DeepEqual(got, want.result) || code != codes[want.Status] {
				shown, _ := json.Marshal(got)
				t.Errorf("exit code %d, %v\n got %s\nwant %s", code, a.Diagnostics, shown, line)
			}
		})
	}
}

// These files are valid, and state what they show in `goal` and `expect` lines.
func TestConformanceOfLanguage(t *testing.T) {
	eachFile(t, "language", func(t *testing.T, path string) {
		if a, code := ask(t.Context(), t, nil, "check", path); code != exitYes {
			t.Errorf("exit code %d: %+v", code, a.Diagnostics)
		}
	})
}

// These files have one mistake each, on the line that is marked.
func TestConformanceOfMistakes(t *testing.T) {
	eachFile(t, "mistakes", func(t *testing.T, path string) {
		lines := strings.Split(fileText(t, path), "\n")
		marked := 1 + slices.IndexFunc(lines, func(line string) bool { return strings.Contains(line, "# ERROR:") })
		a, code := ask(t.Context(), t, nil, "check", path)
		var got []int
		for _, d := range a.Diagnostics {
			if d.Severity == "error" {
				got = append(got, d.Line)
			}
		}
		if code != exitInvalid || !slices.Equal(got, []int{marked}) || a.Diagnostics[0].Hint == "" {
			t.Errorf("want one error with a hint on line %d; got exit code %d and %+v", marked, code, a.Diagnostics)
		}
	})
}
