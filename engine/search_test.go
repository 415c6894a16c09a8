package engine_test

import (
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fringe/fringe/engine"
)

func TestSearchFollowsItsConventions(t *testing.T) {
	shortcut := drawMap("S-G:10 S-A A-G", "")
	tests := []struct {
		space          *roadMap
		strategy, want string
	}{
		{tiesMap, "bfs(test: generate)", "solved [C G] 11 3/7 [S B C]"},
		{tiesMap, "bfs(duplicates: closed)", "solved [C G] 11 6/16 [S B C A E D S G]"},
		{tiesMap, "bfs(depth: 1)", "cutoff [] 0 1/4 [S B C A]"},
		{tiesMap, "dfs(depth: 3, duplicates: none, children: last)", "solved [A D G] 7 4/11 [S A B D E D A G]"},
		{tiesMap, "ids(test: generate)", "solved [C G] 11 4/12 [S S B C A S B E D C]"},
		{tiesMap, "ucs(ties: newest)", "solved [B D G] 5 6/7 [S A C B E D G]"},
		{tiesMap, "ucs(ties: name)", "solved [B D G] 5 6/7 [S A B C D E G]"},
		{tiesMap, "ucs(depth: 2)", "solved [C G] 11 4/10 [S B C A B E D A D G]"},
		{tiesMap, "astar(ties: h)", "solved [B D G] 5 6/7 [S B E D C A G]"},
		{detourMap, "astar", "solved [B C D G] 8 8/7 [S A E C D B C D G]"},
		{detourMap, "astar(reopen: propagate)", "solved [B C D G] 8 6/7 [S A E C D B G]"},
		{detourMap, "astar(reopen: no)", "solved [A E C D G] 10 6/7 [S A E C D B G]"},
		{detourMap, "dfs(depth: 4, reopen: propagate)", "solved [B C D G] 8 6/7 [S A E C D B D G]"},
		{detourMap, "dfs(depth: 4, duplicates: closed)", "cutoff [] 0 5/7 [S A E C D B C]"},
		{detourMap, "idastar(children: last)",
			"solved [B C D G] 8 29/32 [S S A S A E S A E C S A E C D S B C D A E A E C D S B C D G]"},
		{islandMap, "dfs", "unsolvable [] 0 5/5 [S A C D B]"},
		{islandMap, "dfs(reopen: yes)", "unsolvable [] 0 7/5 [S A C D B C D]"},
		{islandMap, "dfs(depth: 0)", "cutoff [] 0 0/1 [S]"},
		{islandMap, "ucs(depth: 9)", "unsolvable [] 0 8/8 [S A B C D C D B]"},

		// A cheaper way to a node on OPEN moves the node, which is taken just once.
		{shortcut, "ucs", "solved [A G] 2 2/3 [S A G]"},
		{drawMap("S-B:10 S-A A-B", ""), "astar", "unsolvable [] 0 3/3 [S A B]"},
		// It keeps its arrival, so B is still older than C.
		{drawMap("S-B:9 S-C:2 S-A A-B", ""), "ucs", "unsolvable [] 0 4/4 [S A B C]"},
		// A node that was cut was not expanded, so its duplicate is not skipped.
		{drawMap("S-A S-B A-B B-G", ""), "dfs(depth: 2, duplicates: closed)", "solved [B G] 2 3/5 [S A B B G]"},
		// A duplicate that is skipped at the bound hides nothing.
		{drawMap("S-A A-S", ""), "bfs(depth: 2, duplicates: closed)", "unsolvable [] 0 2/3 [S A S]"},
		{drawMap("G-A", ""), "bfs(test: generate)", "solved [] 0 0/1 []"},
	}
	for _, test := range tests {
		if got := test.space.summary(strategyOf(t, test.strategy)); got != test.want {
			t.Errorf("%s:\n got %s\nwant %s", test.strategy, got, test.want)
		}
	}
}

func TestClaims(t *testing.T) {
	tests := []struct {
		strategy string
		claim    engine.Claim
		voidedBy string
	}{
		{"bfs(depth: 4, test: generate, duplicates: closed)", engine.FewestMoves, ""},
		{"dfs", engine.NoClaim, ""},
		{"dfs(depth: 4, reopen: no)", engine.NoClaim, "reopen: no"},
		{"ids(test: generate)", engine.FewestMoves, ""},
		{"ids(duplicates: closed)", engine.NoClaim, "duplicates: closed"},
		{"ucs(reopen: no)", engine.LeastCost, ""},
		{"ucs(test: generate)", engine.NoClaim, "test: generate"},
		{"ucs(depth: 20)", engine.LeastCost, ""},
		{"ucs(depth: 4)", engine.NoClaim, "depth: 4"},
		{"greedy", engine.NoClaim, ""},
		{"astar(reopen: propagate)", engine.LeastCostIfAdmissible, ""},
		{"astar(reopen: no)", engine.NoClaim, "reopen: no"},
		{"astar(duplicates: closed)", engine.NoClaim, "duplicates: closed"},
		{"idastar(test: generate)", engine.LeastCostIfAdmissible, ""},
	}
	for _, test := range tests {
		r := engine.Search(detourMap, strategyOf(t, test.strategy), detourMap.config())
		if r.Claim != test.claim || r.VoidedBy != test.voidedBy {
			t.Errorf("%s claims %s, voided by %q; want %s, %q", test.strategy, r.Claim, r.VoidedBy, test.claim, test.voidedBy)
		}
	}
}

func TestStatesAreToldApartByEveryWord(t *testing.T) {
	states := []engine.State{{1, 11}, {11, 1}, {1, 0}, {0, 1}, {0, 0}, {1 << 63, 0}}
	p := funcProblem{start: engine.State{0, 0}, expand: func(_ engine.State, next *engine.Successors) error {
		for i, s := range states {
			next.Add(engine.Move(i), 1, s)
		}
		return nil
	}}
	if r := engine.Search(p, strategyOf(t, "bfs"), engine.Config{}); r.Generated != 6 {
		t.Errorf("generated %d states, want 6", r.Generated)
	}
}

var errBroken = errors.New("broken")

func breaksAt(n uint64, s engine.State) error {
	if s[0] == n {
		return errBroken
	}
	return nil
}

func firstWords(path []engine.Step) (words []uint64) {
	for _, step := range path {
		words = append(words, step.State[0])
	}
	return words
}

func TestAnErrorComesWithTheWayToIt(t *testing.T) {
	faults := map[string]func(*funcProblem, *engine.Config){
		"goal": func(p *funcProblem, _ *engine.Config) {
			p.goal = func(s engine.State) (bool, error) { return false, breaksAt(9, s) }
		},
		"expand": func(p *funcProblem, _ *engine.Config) {
			p.expand = func(s engine.State, next *engine.Successors) error {
				return errors.Join(endlessTree.expand(s, next), breaksAt(9, s))
			}
		},
		"heuristic": func(_ *funcProblem, c *engine.Config) {
			c.Heuristic = func(s engine.State) (float64, error) { return 0, breaksAt(9, s) }
		},
		"label": func(_ *funcProblem, c *engine.Config) {
			c.Label = func(s engine.State) (string, error) { return "", breaksAt(9, s) }
		},
	}
	for name, addFault := range faults {
		for _, strategy := range []string{"astar(ties: name)", "idastar"} {
			if name == "label" && strategy == "idastar" {
				continue
			}
			p, config := endlessTree, blindConfig(nil)
			addFault(&p, &config)
			r := engine.Search(p, strategyOf(t, strategy), config)
			if r.Status != engine.Error || !errors.Is(r.Err, errBroken) || !slices.Equal(firstWords(r.Path), []uint64{1, 4, 9}) {
				t.Errorf("%s, broken %s: %s, %v, by %v", strategy, name, r.Status, r.Err, firstWords(r.Path))
			}
		}
	}
}

func TestSuccessorsBeforeAnErrorAreHandled(t *testing.T) {
	p := funcProblem{
		goal: func(s engine.State) (bool, error) { return s[0] == 2, nil },
		expand: func(s engine.State, next *engine.Successors) error {
			return errors.Join(endlessTree.expand(s, next), errBroken)
		},
	}
	for strategy, want := range map[string]engine.Status{"bfs(test: generate)": engine.Solved, "bfs": engine.Error} {
		if r := engine.Search(p, strategyOf(t, strategy), engine.Config{}); r.Status != want || r.Generated != 3 {
			t.Errorf("%s: %s with %d generated, want %s with 3", strategy, r.Status, r.Generated, want)
		}
	}
}

func TestABadRequestIsAnError(t *testing.T) {
	moving := func(cost float64, to ...uint64) funcProblem {
		return funcProblem{expand: func(_ engine.State, next *engine.Successors) error {
			next.Add(0, cost, to)
			return nil
		}}
	}
	negative := engine.Config{Heuristic: func(engine.State) (float64, error) { return -1, nil }}
	tests := []struct {
		problem  funcProblem
		strategy string
		config   engine.Config
		want     string
	}{
		{endlessChain, "astar", engine.Config{}, "needs a heuristic"},
		{endlessChain, "ucs(ties: name)", engine.Config{}, "needs a label"},
		{endlessChain, "andor", engine.Config{}, "solves tasks"},
		{endlessChain, "greedy", negative, "the heuristic gives -1"},
		{funcProblem{start: engine.State{}}, "bfs", engine.Config{}, "at least one word"},
		{moving(1, 1, 2), "bfs", engine.Config{}, "as long as the start"},
		{moving(-1, 1), "ucs", engine.Config{}, "costs -1"},
		{moving(math.NaN(), 1), "ucs", engine.Config{}, "costs NaN"},
	}
	for _, test := range tests {
		r := engine.Search(test.problem, strategyOf(t, test.strategy), test.config)
		if r.Status != engine.Error || !strings.Contains(r.Err.Error(), test.want) {
			t.Errorf("got %s, %v; want an error with %q", r.Status, r.Err, test.want)
		}
	}
}

func TestTheHotLoopDoesNotAllocate(t *testing.T) {
	const states = 100_000
	for _, text := range []string{"bfs", "dfs", "ids", "ucs(duplicates: path)", "astar(reopen: propagate)", "idastar"} {
		s := strategyOf(t, text)
		allocations := testing.AllocsPerRun(1, func() {
			engine.Search(endlessTree, s, blindConfig(engine.NewBudget(t.Context(), engine.Limits{States: states})))
		})
		if allocations > states/50 { // storage grows by a chunk now and then
			t.Errorf("%s allocates %g times for %d states", text, allocations, states)
		}
	}
}

func BenchmarkSearch(b *testing.B) {
	const states = 1_000_000
	for _, text := range []string{"bfs", "dfs", "ids", "ucs", "astar", "idastar"} {
		b.Run(text, func(b *testing.B) {
			for b.Loop() {
				budget := engine.NewBudget(b.Context(), engine.Limits{States: states})
				engine.Search(endlessTree, strategyOf(b, text), blindConfig(budget))
			}
			b.ReportMetric(states*float64(b.N)/b.Elapsed().Seconds(), "states/s")
		})
	}
}
