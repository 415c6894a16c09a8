package engine_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/fringe/fringe/engine"
)

func TestExplore(t *testing.T) {
	tests := []struct {
		problem engine.Problem
		states  int64
		want    string
	}{
		{islandMap, 5, "complete: 5 states, 8 moves, 0 goals, depth 3 [1 2 1 1], last [] at 0"},
		{drawMap("S-G G-A A-A", ""), 0, "complete: 3 states, 3 moves, 1 goals, depth 2 [1 1 1], last [] at 0"},
		{endlessTree, 10, "limit: 10 states, 9 moves, 0 goals, depth 2 [1 2 4], last [9] at 3"},
	}
	for _, test := range tests {
		budget := engine.NewBudget(t.Context(), engine.Limits{States: test.states})
		e := engine.Explore(test.problem, engine.ExploreConfig{Budget: budget})
		got := fmt.Sprintf("%s: %d states, %d moves, %d goals, depth %d %v, last %v at %d",
			e.Status, e.States, e.Transitions, e.Goals, e.Depth, e.Layers, e.Last, e.LastDepth)
		if got != test.want {
			t.Errorf(" got %s\nwant %s", got, test.want)
		}
	}
}

func TestExploreStopsAtTheMemoryLimit(t *testing.T) {
	budget := engine.NewBudget(t.Context(), engine.Limits{Memory: 1 << 20})
	e := engine.Explore(endlessChain, engine.ExploreConfig{Budget: budget})
	if limitKind(e.Err) != engine.LimitMemory || e.States < 10_000 || budget.Progress().Bytes != 0 {
		t.Errorf("%v after %d states, with %d bytes still held", e.Err, e.States, budget.Progress().Bytes)
	}
}

func TestExploreFindsTheShortestWayToAnError(t *testing.T) {
	hops := func(s engine.State, next *engine.Successors) {
		next.Add(0, 1, engine.State{s[0] + 1})
		next.Add(1, 1, engine.State{s[0] + 3})
	}
	for _, p := range []funcProblem{
		{
			expand: func(s engine.State, next *engine.Successors) error { hops(s, next); return nil },
			goal:   func(s engine.State) (bool, error) { return false, breaksAt(7, s) },
		},
		{expand: func(s engine.State, next *engine.Successors) error { hops(s, next); return breaksAt(7, s) }},
	} {
		e := engine.Explore(p, engine.ExploreConfig{})
		if e.Status != engine.Error || !errors.Is(e.Err, errBroken) || !slices.Equal(firstWords(e.Path), []uint64{1, 4, 7}) {
			t.Errorf("got %+v", e)
		}
	}
}
