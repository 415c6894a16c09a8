package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fringe/fringe/interp"
)

func TestEveryModelLoads(t *testing.T) {
	paths, err := filepath.Glob("testdata/*/*.fringe")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no models: %v", err)
	}
	err = eachModel(paths, func(m model) error {
		_, err := interp.Load(m.name, []byte(m.text), interp.Config{})
		return err
	})
	if err != nil {
		t.Error(err)
	}
}

func TestCountsMustAgree(t *testing.T) {
	m := model{"m", "expect depth 3, states 120\n"}
	for states, agrees := range map[int64]bool{120: true, 12: false, 3: false} {
		if err := m.checkStates("spin", states); (err == nil) != agrees {
			t.Errorf("%d states: %v", states, err)
		}
	}
	if (model{"m", "expect depth 3\n"}).checkStates("spin", 3) == nil {
		t.Error("a count with nothing to compare it to was passed")
	}
}

func TestVerdicts(t *testing.T) {
	for _, c := range [][2]string{
		{atLeast(5, 5), "5.00×, met"},
		{atLeast(4.9, 5), "4.90×, **missed**"},
		{atMost(times, 12.5, 12), "12.50×, **missed**"},
		{atMost(times, unmeasured, 12), "skipped"},
		{atLeast(geometricMean([]float64{2, 32}), 10), "8.00×, **missed**"},
		{atLeast(geometricMean([]float64{200, unmeasured}), 10), "skipped"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestBestIsTheFastestRunWithTheHighestPeak(t *testing.T) {
	runs := []result{{seconds: 3, peakBytes: 9}, {seconds: 1, peakBytes: 5}, {seconds: 2, peakBytes: 7}}
	l := &lab{runs: len(runs), results: map[string]result{}}
	for range 2 { // the second answer is remembered
		got, err := l.best("work", func() (r result, _ error) {
			r, runs = runs[0], runs[1:]
			return r, nil
		})
		if err != nil || got != (result{seconds: 1, peakBytes: 9}) {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestMissingPeerIsReportedAndSkipped(t *testing.T) {
	t.Setenv("PATH", t.TempDir())
	found := newTable("Space", "Rumur")
	r, err := new(lab).peer(&found, rumur, model{})
	if err != nil || seconds(r) != "skipped" || !strings.Contains(found.markdown(), "`rumur` is not installed") {
		t.Errorf("got %+v, %v and\n%s", r, err, found.markdown())
	}
}

func TestRefreshChangesOnlyItsSection(t *testing.T) {
	path := filepath.Join(t.TempDir(), "page.md")
	page := func(a string) string {
		return "top\n<!-- bench a -->\n" + a + "<!-- end a -->\n<!-- bench b -->\nkept\n<!-- end b -->\n"
	}
	if err := os.WriteFile(path, []byte(page("old\n")), 0o644); err != nil {
		t.Fatal(err)
	}
	if err := refresh(path, "a", "new\n"); err != nil {
		t.Error(err)
	}
	if refresh(path, "c", "lost\n") == nil {
		t.Error("a section with no marks was not reported")
	}
	if got, err := os.ReadFile(path); err != nil || string(got) != page("new\n") {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestPageHasAPlaceForEverySection(t *testing.T) {
	page, err := os.ReadFile("../../" + pagePath)
	if err != nil {
		t.Fatal(err)
	}
	for _, s := range sections {
		if !strings.Contains(string(page), "<!-- bench "+s.name+" -->\n") {
			t.Errorf("no place for %s", s.name)
		}
	}
}
