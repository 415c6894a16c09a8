package main

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestWildcards(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"a.fringe", "B.FRINGE", "._a.fringe", "a.txt", "[1]班/张三.fringe", "2/c.fringe"} {
		writeFile(t, name, cleanFiles["lib/lieux.fringe"])
	}
	for operand, want := range map[string]string{
		"*.fringe":      "B.FRINGE a.fringe",
		"?.txt":         "a.txt",
		"[1]班/*.fringe": "[1]班/张三.fringe",
		"*/*.fringe":    "2/c.fringe [1]班/张三.fringe",
		`[1]班"`:         "[1]班",
		"*.none":        "*.none",
		"A.TXT.missing": "A.TXT.missing",
		"-":             "-",
	} {
		if got := filepath.ToSlash(strings.Join(expand([]string{operand}), " ")); got != want {
			t.Errorf("%s: got %s, want %s", operand, got, want)
		}
	}
	if out, errs, code := typeLine(t, "fmt *.fringe", ""); code != exitYes || strings.Count(out, "type Lieu") != 2 {
		t.Errorf("fmt: exit code %d and\n%s%s", code, out, errs)
	}
}
