package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// A model is the text of a fringe file.
type model struct{ name, text string }

func readModel(path string) (model, error) {
	data, err := os.ReadFile(path)
	return model{strings.TrimSuffix(filepath.Base(path), ".fringe"), string(data)}, err
}

func eachModel(paths []string, visit func(model) error) error {
	for _, path := range paths {
		m, err := readModel(path)
		if err != nil {
			return err
		}
		if err := visit(m); err != nil {
			return err
		}
	}
	return nil
}

var expectedStates = regexp.MustCompile(`(?m)^expect .*\bstates (\d+)`)

// checkStates compares someone's count of the whole space with the file's `expect` line.
func (m model) checkStates(counter string, states int64) error {
	want := expectedStates.FindStringSubmatch(m.text)
	if want == nil {
		return fmt.Errorf("%s has no `expect states` line; %s counted %d", m.name, counter, states)
	}
	if want[1] != strconv.FormatInt(states, 10) {
		return fmt.Errorf("%s has %s states, but %s counted %d", m.name, want[1], counter, states)
	}
	return nil
}
