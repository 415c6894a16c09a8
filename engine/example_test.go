package engine_test

import (
	"fmt"

	"github.com/fringe/fringe/engine"
)

// waterJugs asks for 2 litres in a 4-litre jug, given also a 3-litre jug. A
// state is the litres in each.
type waterJugs struct{}

var jugMoves = []string{"fill 4", "fill 3", "empty 4", "empty 3", "pour 4 into 3", "pour 3 into 4"}

func (waterJugs) Start() (engine.State, error) { return engine.State{0, 0}, nil }

func (waterJugs) Goal(s engine.State) (bool, error) { return s[0] == 2, nil }

func (waterJugs) Expand(s engine.State, next *engine.Successors) error {
	big, small := s[0], s[1]
	down, up := min(big, 3-small), min(small, 4-big)
	for move, after := range []engine.State{
		{4, small}, {big, 3}, {0, small}, {big, 0}, {big - down, small + down}, {big + up, small - up},
	} {
		next.Add(engine.Move(move), 1, after)
	}
	return nil
}

func ExampleSearch() {
	result := engine.Search(waterJugs{}, engine.Strategy{Name: engine.BFS}, engine.Config{})
	fmt.Printf("%s: %s\n", result.Status, result.Claim)
	for _, step := range result.Path {
		fmt.Println(step.State, jugMoves[step.Move])
	}
	// Output:
	// solved: fewest moves
	// [4 0] fill 4
	// [1 3] pour 4 into 3
	// [1 0] empty 3
	// [0 1] pour 4 into 3
	// [4 1] fill 4
	// [2 3] pour 4 into 3
}

func ExampleExplore() {
	space := engine.Explore(waterJugs{}, engine.ExploreConfig{})
	fmt.Println(space.States, "states in layers of", space.Layers)
	// Output: 14 states in layers of [1 2 3 2 2 2 2]
}
