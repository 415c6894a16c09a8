package interp_test

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

func mustLoad(t testing.TB, text string, set ...string) *interp.Model {
	t.Helper()
	model, err := interp.Load("test.fringe", []byte(text), interp.Config{Set: set})
	if err != nil {
		t.Fatalf("%v, in\n%s", err, text)
	}
	return model
}

func limited(limits engine.Limits) *engine.Budget {
	return engine.NewBudget(context.Background(), limits)
}

func codesOf(diagnostics []dsl.Diagnostic) (codes []dsl.Code) {
	for _, d := range diagnostics {
		codes = append(codes, d.Code)
	}
	return codes
}

func ExampleLoad() {
	model, err := interp.Load("count.fringe", []byte(`
		state n: 1..20 = 1
		operator Double { require n <= 10  next n = 2 * n }
		operator AddOne { require n < 20   next n = n + 1 }
		goal n == 10`), interp.Config{})
	if err != nil {
		fmt.Println(err)
		return
	}
	outcome := model.Solve(interp.SolveOptions{})
	fmt.Println(outcome.Status, outcome.Solution.Plan)
	// Output: solved [Double Double AddOne Double]
}

const detour = `
type Town = {S, A, G}
const roads = {S: {G: 10, A: 1}, A: {G: 1}, G: {}}
state at: Town = S
operator Go(to in roads[at]) { next at = to  cost roads[at][to] }
goal at == G
search ucs`

func TestTracingNeverChangesTheAnswer(t *testing.T) {
	model := mustLoad(t, detour)
	plain, traced := model.Solve(interp.SolveOptions{}), model.Solve(interp.SolveOptions{Trace: interp.TraceOptions{Rows: 10}})
	if plain.Solution.Cost != 2 || !reflect.DeepEqual(plain.Solution, traced.Solution) {
		t.Errorf("plain: %+v\ntraced: %+v", plain.Solution, traced.Solution)
	}
	if open := traced.Trace.Rows[1].Open; len(open) != 1 || traced.Trace.Nodes[open[0].Node].Name != "S1" {
		t.Errorf("after G's priority changed, OPEN is %v", open)
	}
	if short := model.Solve(interp.SolveOptions{Trace: interp.TraceOptions{Rows: 2}}).Trace; len(short.Rows) != 2 || !short.Cut || traced.Trace.Cut {
		t.Errorf("a trace of two rows is %+v", short)
	}
}

func TestModelErrorComesWithAShortestWay(t *testing.T) {
	model := mustLoad(t, `
		state n: 0..9 = 0
		operator Step { require n < 9  next n = n + 1 }
		operator Jump { require n == 0  next n = 8 }
		operator Fall { require n == 9  next n = n + 1 }
		goal false`)
	for _, search := range []string{"bfs", "dfs(duplicates: path)", "ids"} {
		outcome := model.Solve(interp.SolveOptions{Search: search})
		if d := outcome.Diagnostics[0]; outcome.Status != engine.Error || !d.Shortest || !slices.Equal(d.Moves, []string{"Jump", "Step"}) {
			t.Errorf("%s: %v, %+v", search, outcome.Status, d)
		}
	}
}

func TestEndlessProblemsNameWhatGrows(t *testing.T) {
	for blamed, text := range map[string]string{
		"steps keeps growing": "state lit: bool = false\nstate steps: int = 0\noperator Flip { next lit = not lit  next steps = steps + 1 }\ngoal false",
		"Up keeps growing":    "task Up(n: int) = Up(n + 1)\nsolve Up(0)",
	} {
		model := mustLoad(t, text)
		outcome := model.Solve(interp.SolveOptions{Budget: limited(engine.Limits{Memory: 4 << 20})})
		census := model.Explore(interp.ExploreOptions{Budget: limited(engine.Limits{States: 1000})})
		for _, diagnostics := range [][]dsl.Diagnostic{outcome.Diagnostics, census.Diagnostics} {
			if !slices.Equal(codesOf(diagnostics), []dsl.Code{"limit-reached", "keeps-growing"}) || !strings.HasPrefix(diagnostics[1].Message, blamed) {
				t.Errorf("want %q, got %+v", blamed, diagnostics)
			}
		}
		if outcome.Status != engine.Limit || census.Status != engine.Limit {
			t.Errorf("%s: %v and %v", blamed, outcome.Status, census.Status)
		}
	}
}

func TestSharedSubproblemsAreCountedWithoutBeingWalked(t *testing.T) {
	model := mustLoad(t, "task T(n: int) = if n == 0 then solved else T(n - 1) and T(n - 1)\nsolve T(100)")
	solution := model.Solve(interp.SolveOptions{}).Solution
	if solution.Length.String() != "1267650600228229401496703205376" || len(solution.Plan) != interp.MaxPlan {
		t.Errorf("length %v, with %d listed", solution.Length, len(solution.Plan))
	}
}

func TestExpectIsJudgedOnlyOnProof(t *testing.T) {
	const counter = "const N = 50\nstate n: 0..N = 0\noperator Up { require n < N  next n = n + 1 }\ngoal n == N\n"
	for _, c := range []struct {
		lines  string
		states int64
		set    []string
		want   interp.Verdict
	}{
		{lines: "expect solvable, length 50, cost 50, expanded 50, states 51, goals 1, depth 50", want: interp.VerdictOK},
		{lines: "expect length 49", want: interp.VerdictFailed},
		{lines: "expect unsolvable", want: interp.VerdictFailed},
		{lines: "expect states 51", states: 10, want: interp.VerdictLimit},
		{lines: "expect states 5", states: 10, want: interp.VerdictFailed},
		{lines: "", states: 10, want: interp.VerdictOK},
		{lines: "search dfs(depth: 3)\nexpect unsolvable", want: interp.VerdictLimit},
		{lines: "expect length 49", set: []string{"N=3"}, want: interp.VerdictOK},
		{lines: "heuristic h = 10 - n", want: interp.VerdictError},
		{lines: "show 1 // (n - 7)", want: interp.VerdictError},
	} {
		review := mustLoad(t, counter+c.lines, c.set...).Check(interp.CheckOptions{Budget: limited(engine.Limits{States: c.states})})
		if review.Verdict != c.want {
			t.Errorf("%q: got %s, want %s: %v", c.lines, review.Verdict, c.want, codesOf(review.Diagnostics))
		}
	}
}

func TestStepsSayWhatChanged(t *testing.T) {
	model := mustLoad(t, `
		state board: (1..2, 1..2) -> 0..3 = [[0, 1], [2, 3]]
		state held: set of 1..3 = {1, 2}
		operator Go { next board[1, 2] = 0  next held = held - {1} | {3} }
		goal 3 in held`)
	step := model.Solve(interp.SolveOptions{}).Solution.Steps[0]
	want := []interp.Change{
		{Name: "board[1, 2]", From: "1", To: "0"},
		{Name: "held", From: "{1, 2}", To: "{2, 3}", Removed: []string{"1"}, Added: []string{"3"}},
	}
	if !reflect.DeepEqual(step.Changes, want) || !reflect.DeepEqual(step.State.Panels[0].Grid, [][]string{{"0", "0"}, {"2", "3"}}) {
		t.Errorf("got %+v", step)
	}
}
