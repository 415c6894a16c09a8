package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"testing"
)

const (
	subgoalTasks = `P = Q R | T; Q = P t1 | U; R = R.1:0 U; R.1 = X | V; T = W t4; U = t1 t2;
		V = t3; W = Y | X; X =; Y = Z; Z = t5`
	pricedTasks = `A = $1 B:0 C:0 | $2 E:0; B~2 = $2 D:0 | $6 t1:0; C~1 = D C.1:0; C.1 = t2 | t3;
		D~2 = $3 t1:0 | $3 t2:0 t3:0; E~3 = A:0 | $4 F:0; F~1 = $3 t4:0`
)

func TestReduceSmallGraphs(t *testing.T) {
	andor, aostar := Strategy{Name: AndOr}, Strategy{Name: AOStar}
	for _, c := range []struct {
		tasks    string
		strategy Strategy
		want     string
	}{
		{subgoalTasks, andor, "solved [t1 t2 t3 t1 t2] 10 9/14 [P Q R T t1 U R.1 W t4 X V]"},
		{subgoalTasks, Strategy{Name: AndOr, Order: OrderDFS, Duplicates: DuplicatesPath},
			"solved [t1 t2 t3 t1 t2] 10 8/14 [P Q U R R.1 X V U]"},
		{subgoalTasks, Strategy{Name: AndOr, Depth: MaxDepth(2)}, "cutoff 4/9 [P Q R T U W]"},
		{pricedTasks, Strategy{Name: AndOr, Order: OrderDFS}, "solved [t1 t1 t2] 12 5/9 [A B C D C.1]"},
		{pricedTasks, aostar, "solved [t4] 9 6/11 [A B E D C F]"},
		{pricedTasks, Strategy{Name: AOStar, Combine: CombineMax}, "solved [t1 t1 t2] 6 6/10 [A B D E C C.1]"},

		// No alternatives, and none with parts.
		{"A =", andor, "unsolvable 1/1 [A]"},
		{"A =", aostar, "unsolvable 1/1 [A]"},
		{"A = $3 | $2", andor, "solved [A] 2 0/1 []"},
		{"A~9 = $3 | $2", aostar, "solved [A] 2 0/1 []"},

		// Cycles that cost nothing.
		{"A = B:0; B = A:0", andor, "unsolvable 2/2 [A B]"},
		{"A = B:0; B = A:0", aostar, "unsolvable 2/2 [A B]"},
		{"A = A:0 | t", aostar, "solved [t] 1 1/2 [A]"},
		{"A = B:0 | t; B = A:0 | u", aostar, "solved [u] 1 2/4 [A B]"},

		// C is first made at the bound, and so hides a solution that is within it.
		{"A = B | D; B = E; E = C; D = C; C = t",
			Strategy{Name: AndOr, Order: OrderDFS, Depth: MaxDepth(3), Duplicates: DuplicatesGraph},
			"cutoff 4/5 [A B E C D]"},
		{"A = B; B =", Strategy{Name: AndOr, Depth: MaxDepth(2)}, "unsolvable 2/2 [A B]"},
	} {
		bodies, names := namedTasks(c.tasks)
		if got := traceTasks(t, bodies, c.strategy).summary(names); got != c.want {
			t.Errorf("%v on %s:\n got %s\nwant %s", c.strategy, c.tasks, got, c.want)
		}
	}
}

func TestReduceClaims(t *testing.T) {
	for _, c := range []struct {
		tasks string
		name  Name
		want  Claim
	}{
		{"A = B; B = t", AndOr, NoClaim},
		{"A = B; B = t", AOStar, LeastCost},
		{"A = B; B~1 = t", AOStar, LeastCostIfAdmissible},
		{"A = B B; B = $1e308", AOStar, NoClaim},
	} {
		bodies, _ := namedTasks(c.tasks)
		if got := Reduce(bodies, Strategy{Name: c.name}, ReductionConfig{}); got.Status != Solved || got.Claim != c.want {
			t.Errorf("%v on %s: %v, claiming %v; want %v", c.name, c.tasks, got.Status, got.Claim, c.want)
		}
	}
}

var taskStrategies = []Strategy{
	{Name: AndOr},
	{Name: AndOr, Order: OrderDFS},
	{Name: AndOr, Duplicates: DuplicatesPath},
	{Name: AndOr, Order: OrderDFS, Duplicates: DuplicatesPath},
	{Name: AOStar},
}

func TestEndlessReductionsReachALimit(t *testing.T) {
	for name, r := range map[string]taskFunc{
		"chain":   func(t Task) (Body, error) { return bodyOf(allOf(t + 1)), nil },
		"ladder":  func(t Task) (Body, error) { return bodyOf(allOf(t+1), allOf(t+2, t+3)), nil },
		"looping": func(t Task) (Body, error) { return bodyOf(allOf(t/2), allOf(t+1)), nil },
	} {
		for _, s := range taskStrategies {
			budget := NewBudget(t.Context(), Limits{Memory: 4 << 20, Steps: 2e6})
			got := Reduce(r, s, ReductionConfig{Budget: budget})
			limit, ok := errors.AsType[*LimitError](got.Err)
			if !ok || got.Status != Limit || s.Name == AndOr && limit.Kind != LimitMemory {
				t.Errorf("%v on the %s: %v, %v", s, name, got.Status, got.Err)
			}
			if len(got.Path) < 5 || got.Path[0] != 0 || budget.Progress().Bytes != 0 {
				t.Errorf("%v on the %s: path of %d, and %+v", s, name, len(got.Path), budget.Progress())
			}
		}
	}
}

func TestReductionsThatStop(t *testing.T) {
	failing := func(body Body, err error) taskFunc {
		return func(t Task) (Body, error) {
			if t == 2 {
				return body, err
			}
			return taskChain(9)(t)
		}
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for name, c := range map[string]struct {
		problem Reduction
		budget  *Budget
		status  Status
		path    []Task
	}{
		"error":      {failing(Body{}, errors.New("no")), nil, Error, []Task{0, 1, 2}},
		"body limit": {failing(Body{}, fmt.Errorf("in a body: %w", &LimitError{Kind: LimitSteps})), nil, Limit, []Task{0, 1, 2}},
		"negative":   {failing(bodyOf(Alternative{Cost: -1}), nil), nil, Error, []Task{0, 1, 2}},
		"NaN":        {failing(Body{Estimate: math.NaN()}, nil), nil, Error, []Task{0, 1, 2}},
		"states":     {taskChain(9), NewBudget(t.Context(), Limits{States: 4}), Limit, []Task{0, 1, 2, 3}},
		"no memory":  {taskChain(9), NewBudget(t.Context(), Limits{Memory: 1}), Limit, nil},
		"cancelled":  {taskChain(9), NewBudget(cancelled, Limits{}), Limit, nil},
	} {
		for _, s := range taskStrategies {
			got := Reduce(c.problem, s, ReductionConfig{Budget: c.budget})
			if got.Status != c.status || got.Err == nil || !slices.Equal(got.Path, c.path) {
				t.Errorf("%s, %v: %+v", name, s, got)
			}
		}
		if got := ExploreReduction(c.problem, c.budget); got.Status != c.status || !slices.Equal(got.Path, c.path) {
			t.Errorf("%s, exploring: %+v", name, got)
		}
	}
}

func TestReduceRefusesOtherStrategies(t *testing.T) {
	for _, s := range []Strategy{{}, {Name: BFS}, {Name: AOStar, Depth: MaxDepth(3)}} {
		got := Reduce(taskChain(1), s, ReductionConfig{})
		if _, ok := errors.AsType[*OptionError](got.Err); !ok || got.Status != Error {
			t.Errorf("%v: %+v", s, got)
		}
	}
}

func TestReduceAsksOnceForEachBody(t *testing.T) {
	bodies, _ := namedTasks(subgoalTasks)
	for _, s := range taskStrategies {
		asked, told := map[Task]bool{}, 0
		got := Reduce(taskFunc(func(task Task) (Body, error) {
			if asked[task] {
				t.Errorf("%v asked twice for task %d", s, task)
			}
			asked[task] = true
			return bodies[task], nil
		}), s, ReductionConfig{Observer: func(ReductionEvent) bool { told++; return told < 5 }})
		if got.Status != Solved || told != 5 {
			t.Errorf("%v: %v, with %d events for an observer that wanted 5", s, got.Status, told)
		}
	}
}

func TestExploreReduction(t *testing.T) {
	bodies, _ := namedTasks(subgoalTasks)
	want := ReductionExploration{Status: Complete, Tasks: 16, Arcs: 19, Terminals: 5, DeadEnds: 1,
		Layers: []int64{1, 3, 5, 4, 2, 1}, Depth: 5}
	if got := ExploreReduction(bodies, nil); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v\nwant %+v", got, want)
	}
}
