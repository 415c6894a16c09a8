package interp_test

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

// randomRoads is a weighted graph with a forbidden place and a wild heuristic.
func randomRoads(random *rand.Rand) string {
	return fmt.Sprintf(`state at: 0..8 = 0
operator Go(k: 1..3) {
  next at = (at * %d + k * %d + 1) %% 9
  cost (at * %d + k * k) %% 5
}
forbid at == %d "closed"
goal at == 8
heuristic guess = (at * %d) %% 7
show at`, random.IntN(9), 1+random.IntN(8), random.IntN(9), 1+random.IntN(7), random.IntN(7))
}

// Played from its events alone, a trace must arrive at the lists, the counts and the plan of the search.
func TestEventsExplainTheSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 60 {
		text := randomRoads(random)
		model := mustLoad(t, text)
		for _, search := range []string{
			"bfs(test: generate)", "dfs(depth: 4, children: last)", "ids", "ucs(duplicates: closed)",
			"greedy", "astar(reopen: propagate)", "idastar",
		} {
			traced := model.Solve(interp.SolveOptions{Search: search, Trace: interp.TraceOptions{Rows: 1 << 20, Forbidden: true}})
			if fault := replayTrace(traced); fault != "" {
				t.Fatalf("%s: %s, in\n%s", search, fault, text)
			}
			if traced.Trace = nil; !reflect.DeepEqual(traced, model.Solve(interp.SolveOptions{Search: search})) {
				t.Fatalf("%s: tracing changed the outcome of\n%s", search, text)
			}
		}
	}
}

func replayTrace(o interp.Outcome) (fault string) {
	nodes, open := slices.Clone(o.Trace.Nodes), map[int]bool{}
	generated, expanded := int64(len(o.Trace.Rounds)), int64(0)
	for i, row := range o.Trace.Rows {
		delete(open, row.Node)
		if row.Expanded {
			expanded++
		}
		for _, e := range row.Events {
			switch node := &nodes[e.Node]; e.Kind {
			case interp.Generated:
				generated++
				open[e.Node] = true
			case interp.Reopened:
				open[e.Node] = true
			case interp.Redirected:
				if node.Parent != e.OldParent || node.G != e.Old.G {
					return fmt.Sprintf("row %d gives up a path that the node did not have", i)
				}
				node.Parent, node.Move, node.G = e.Parent, e.Move, e.G
			default:
			}
		}
		if len(open) != len(row.Open) || slices.ContainsFunc(row.Open, func(e interp.Entry) bool { return !open[e.Node] || e.G != nodes[e.Node].G }) {
			return fmt.Sprintf("row %d has another OPEN", i)
		}
	}
	if generated != o.Generated || expanded != o.Expanded {
		return "the counts differ"
	}
	if o.Solution != nil {
		for i, move := range o.Solution.Plan {
			if node := nodes[o.Trace.Solution[i+1]]; node.Move != move || node.Parent != o.Trace.Solution[i] {
				return "the solution is not the plan"
			}
		}
	}
	return ""
}

const ladder = `state x: 0..9 = 0
operator Up(n: 1..3) { require x + n <= 9
  next x = x + n }
forbid x == 2
goal x == 9
show 12 // (x - 2)`

func TestForbiddenSuccessorsKeepTheirPlace(t *testing.T) {
	trace := mustLoad(t, ladder).Solve(interp.SolveOptions{Trace: interp.TraceOptions{Rows: 1, Forbidden: true}}).Trace
	var got []string
	for _, node := range trace.Nodes {
		got = append(got, strings.Join([]string{node.Name, node.Move, node.State.Text, node.Reason}, "|"))
	}
	if want := []string{"S0||-6|", "S1|Up(1)|-12|", "|Up(2)|x = 2|x == 2", "S2|Up(3)|12|"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
	if !trace.Cut || !slices.Equal(trace.Solution, []int{0, 3}) {
		t.Errorf("the cut trace has the solution %v", trace.Solution)
	}
}

func TestABrokenOffStepLeavesNoNodes(t *testing.T) {
	o := mustLoad(t, ladder).Solve(interp.SolveOptions{Trace: interp.TraceOptions{Rows: 9}, Budget: limited(engine.Limits{States: 2})})
	if o.Status != engine.Limit || len(o.Trace.Rows) != 0 || len(o.Trace.Nodes) != 1 {
		t.Errorf("got %v with %+v", o.Status, o.Trace)
	}
}

func TestTheSolutionGraphIsMarked(t *testing.T) {
	const text = "task A = (B as Left) or ((C and D) as Right)\ntask B = unsolvable\ntask C = D\ntask D = solved\nsolve A"
	for _, search := range []string{"andor", "aostar"} {
		trace := mustLoad(t, text).Solve(interp.SolveOptions{Search: search, Trace: interp.TraceOptions{Rows: 9}}).Trace
		ways := trace.Nodes[0].Alternatives
		if !slices.Equal(trace.Solution, []int{0, 2, 3}) || ways[0].Chosen || !ways[1].Chosen || ways[1].Name != "Right" {
			t.Errorf("%s: got %v by %+v", search, trace.Solution, ways)
		}
	}
}
