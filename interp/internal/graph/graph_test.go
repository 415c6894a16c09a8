package graph

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fringe/fringe/engine"
)

// A table is a problem written out, whose states are the numbers from 0.
type table struct {
	edges  [][]Edge
	goals  []bool
	broken uint64 // a state that cannot be expanded, unless 0
}

var errBroken = errors.New("broken")

func (t table) Start() (engine.State, error)      { return engine.State{0}, nil }
func (t table) Goal(s engine.State) (bool, error) { return t.goals[s[0]], nil }
func (t table) Expand(s engine.State, out *engine.Successors) error {
	for _, edge := range t.edges[s[0]] {
		out.Add(edge.Move, edge.Cost, engine.State{uint64(edge.To)})
	}
	if t.broken != 0 && s[0] == t.broken {
		return errBroken
	}
	return nil
}

func randomTable(r *rand.Rand, states int, costs ...float64) table {
	t := table{edges: make([][]Edge, states), goals: make([]bool, states)}
	for from := range states {
		t.goals[from] = r.IntN(states) < 2
		for move := range engine.Move(r.IntN(5)) {
			t.edges[from] = append(t.edges[from], Edge{r.Int32N(ID(states)), move, costs[r.IntN(len(costs))]})
		}
	}
	return t
}

// from is a problem with another start.
type from struct {
	engine.Problem
	start engine.State
}

func (f from) Start() (engine.State, error) { return f.start, nil }

func TestAgreesWithTheEngine(t *testing.T) {
	for seed := range uint64(200) {
		r := rand.New(rand.NewPCG(seed, 0))
		problem := randomTable(r, 1+r.IntN(100), 0, 1, 2.5, 7)
		g, census := Build(problem, Config{}), engine.Explore(problem, engine.ExploreConfig{})
		reverse, _ := g.Reverse()
		distances, _ := reverse.Distances()
		layers := make([]int64, len(census.Layers))
		for id := range ID(g.Len()) {
			layers[g.Nodes[id].Depth]++
			want := math.Inf(1)
			if best := engine.Search(from{problem, g.State(id)}, engine.Strategy{Name: engine.UCS}, engine.Config{}); best.Status == engine.Solved {
				want = best.Cost
			}
			at := ID(0)
			for _, step := range g.Path(id) {
				at = problem.edges[at][step.Move].To
			}
			if distances[id] != want || g.Find(engine.State{uint64(at)}) != id {
				t.Fatalf("seed %d, state %d: distance %v, want %v; its path ends at %d", seed, g.State(id), distances[id], want, at)
			}
		}
		if !g.Complete() || !slices.Equal(layers, census.Layers) || int64(len(g.edges)) != census.Transitions {
			t.Fatalf("seed %d: layers %v and %d edges, want %+v", seed, layers, len(g.edges), census)
		}
	}
}

func TestStops(t *testing.T) {
	line := table{edges: [][]Edge{{{To: 1}}, {{To: 2}}, {{To: 3}}, {}}, goals: []bool{false, true, false, false}}
	broken := line
	broken.broken = 2
	limited := func(limits engine.Limits) Config { return Config{Budget: engine.NewBudget(t.Context(), limits)} }
	for name, test := range map[string]struct {
		problem          table
		config           Config
		states, expanded int
		at               ID
		complete         bool
	}{
		"at goals":        {line, Config{StopAtGoals: true}, 2, 2, None, true},
		"an exact cap":    {line, Config{MaxStates: 4}, 4, 4, None, true},
		"a cap":           {line, Config{MaxStates: 3}, 3, 2, 2, false},
		"a limit":         {line, limited(engine.Limits{States: 2}), 2, 1, 1, false},
		"no memory":       {line, limited(engine.Limits{Memory: 300}), 0, 0, None, false},
		"a model's error": {broken, limited(engine.Limits{}), 3, 2, 2, false},
	} {
		g := Build(test.problem, test.config)
		if g.Len() != test.states || g.Expanded != test.expanded || g.At != test.at || g.Complete() != test.complete {
			t.Errorf("%s: %d states, %d expanded, at %d: %v", name, g.Len(), g.Expanded, g.At, g.Err)
		}
		if g.Close(); test.config.Budget.Progress().Bytes != 0 {
			t.Errorf("%s: memory is still charged", name)
		}
	}
}

// scattered has as many states as the eight puzzle, and three moves from each.
type scattered struct{ table }

func (scattered) Goal(engine.State) (bool, error) { return false, nil }
func (scattered) Expand(s engine.State, out *engine.Successors) error {
	for move := range uint64(3) {
		out.Add(engine.Move(move), 1, engine.State{(3*s[0] + move) % 181_440})
	}
	return nil
}

func BenchmarkBuild(b *testing.B) {
	for b.Loop() {
		b.ReportMetric(float64(Build(scattered{}, Config{}).Len()), "states")
	}
}
