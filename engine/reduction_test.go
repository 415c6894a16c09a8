package engine

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// taskFunc is a reduction whose root is task 0.
type taskFunc func(Task) (Body, error)

func (taskFunc) Root() (Task, error)         { return 0, nil }
func (f taskFunc) Body(t Task) (Body, error) { return f(t) }

// taskBodies is a reduction written out in full. Its root is task 0.
type taskBodies []Body

func (taskBodies) Root() (Task, error)         { return 0, nil }
func (b taskBodies) Body(t Task) (Body, error) { return b[t], nil }

func bodyOf(alternatives ...Alternative) Body { return Body{Alternatives: alternatives} }

// allOf is an alternative whose arcs cost 1 each.
func allOf(tasks ...Task) Alternative {
	var a Alternative
	for _, t := range tasks {
		a.Parts = append(a.Parts, Part{t, 1})
	}
	return a
}

// namedTasks reads lines such as "A~2 = B C:0 | $3 D". Here ~2 is an estimate,
// :0 an arc's cost (else 1) and $3 an alternative's. "X =" is a dead end, and a
// name with no line is terminal.
func namedTasks(text string) (taskBodies, []string) {
	var bodies taskBodies
	var names []string
	task := func(name string) Task {
		if !slices.Contains(names, name) {
			names, bodies = append(names, name), append(bodies, bodyOf(allOf()))
		}
		return Task(slices.Index(names, name))
	}
	split := func(word, mark string, otherwise float64) (string, float64) {
		name, digits, _ := strings.Cut(word, mark)
		if n, err := strconv.ParseFloat(digits, 64); err == nil {
			return name, n
		}
		return name, otherwise
	}
	for line := range strings.SplitSeq(text, ";") {
		head, rest, _ := strings.Cut(line, "=")
		name, estimate := split(strings.TrimSpace(head), "~", 0)
		t, body := task(name), Body{Estimate: estimate}
		for _, words := range strings.FieldsFunc(strings.TrimSpace(rest), func(r rune) bool { return r == '|' }) {
			var a Alternative
			for word := range strings.FieldsSeq(words) {
				if word[0] == '$' {
					_, a.Cost = split(word, "$", 0)
				} else {
					name, cost := split(word, ":", 1)
					a.Parts = append(a.Parts, Part{task(name), cost})
				}
			}
			body.Alternatives = append(body.Alternatives, a)
		}
		bodies[t] = body
	}
	return bodies, names
}

// A taskRow is one step of a search.
type taskRow struct {
	taken NodeID
	open  []NodeID
}

type taskTrace struct {
	ReductionResult
	tasks []Task // of each node
	rows  []taskRow
}

// traceTasks runs a search with an observer and without. It checks that the
// results agree, and that the events alone account for OPEN and CLOSED.
func traceTasks(t *testing.T, r Reduction, s Strategy) taskTrace {
	t.Helper()
	var trace taskTrace
	var closed []NodeID
	open, cost := map[NodeID]bool{}, map[NodeID]float64{}
	trace.ReductionResult = Reduce(r, s, ReductionConfig{Observer: func(e ReductionEvent) bool {
		switch e.Kind {
		case TaskGenerated:
			trace.tasks, cost[e.Node] = append(trace.tasks, e.Task), e.Cost
			if s.Name == AndOr || !e.Terminal {
				open[e.Node] = true
			}
		case TaskReturned:
			open[e.Node] = true
		case TaskPruned:
			delete(open, e.Node)
		case TaskTaken:
			delete(open, e.Node)
			closed = append(closed, e.Node)
		case TaskRevised:
			if e.OldCost != cost[e.Node] {
				t.Fatalf("%v on %v: node %d went from %v to %v untold", s, r, e.Node, cost[e.Node], e.OldCost)
			}
			cost[e.Node] = e.Cost
		case TaskStepEnded:
			stray := slices.ContainsFunc(e.Open, func(n NodeID) bool { return !open[n] })
			if stray || len(e.Open) != len(open) || !slices.Equal(e.Closed, closed) {
				t.Fatalf("%v on %v: the events give %v and %v, but the step gives %+v", s, r, open, closed, e)
			}
			trace.rows = append(trace.rows, taskRow{e.Node, append([]NodeID{}, e.Open...)})
		}
		return true
	}})
	if quiet := Reduce(r, s, ReductionConfig{}); !reflect.DeepEqual(quiet, trace.ReductionResult) {
		t.Fatalf("%v on %v: observed %+v, unobserved %+v", s, r, trace.ReductionResult, quiet)
	}
	return trace
}

func solutionLeaves(s *Solution) []Task {
	if s == nil {
		return nil
	}
	if len(s.Parts) == 0 {
		return []Task{s.Task}
	}
	var leaves []Task
	for _, p := range s.Parts {
		leaves = append(leaves, solutionLeaves(p)...)
	}
	return leaves
}

// summary gives the status, leaves, cost, expanded/generated and order.
func (tr taskTrace) summary(names []string) string {
	var leaves, order []string
	for _, t := range solutionLeaves(tr.Solution) {
		leaves = append(leaves, names[t])
	}
	for _, row := range tr.rows {
		order = append(order, names[tr.tasks[row.taken]])
	}
	status := tr.Status.String()
	if tr.Solution != nil {
		status += fmt.Sprintf(" %v %v", leaves, tr.Solution.Cost)
	}
	return fmt.Sprintf("%s %d/%d %v", status, tr.Expanded, tr.Generated, order)
}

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

// randomTasks makes a graph with sharing and cycles. Unless freeCycles is set,
// only arcs to higher tasks can be free, so every cycle costs something.
func randomTasks(rng *rand.Rand, size int, freeCycles bool) taskBodies {
	bodies := make(taskBodies, 2+rng.IntN(size))
	backward, reach, widest := rng.Float64()*0.4, 2+rng.IntN(len(bodies)), 1+rng.IntN(4)
	for t := range bodies {
		kind := rng.IntN(12)
		if t > 0 && kind == 0 {
			continue
		}
		for range 1 + rng.IntN(widest) {
			a := Alternative{Cost: float64(rng.IntN(3) / 2), Floor: float64(rng.IntN(8) / 7 * 3)}
			for parts := 1 + rng.IntN(5)/2; parts > 0 && (t < 3 || kind > 2) && t < len(bodies)-1; parts-- {
				p := Part{Task(min(t+1+rng.IntN(reach), len(bodies)-1)), float64(rng.IntN(3))}
				if rng.Float64() < backward {
					p = Part{Task(rng.IntN(t + 1)), p.Cost + 1}
				}
				if freeCycles && rng.IntN(4) > 0 {
					p.Cost = 0
				}
				a.Parts = append(a.Parts, p)
			}
			bodies[t].Alternatives = append(bodies[t].Alternatives, a)
		}
	}
	return bodies
}

func alternativeCost(a Alternative, combine Combine, part func(i int) float64) float64 {
	total := 0.0
	if combine == CombineMax {
		total = a.Floor
	}
	for i, p := range a.Parts {
		if combine == CombineMax {
			total = max(total, p.Cost+part(i))
		} else {
			total += p.Cost + part(i)
		}
	}
	return a.Cost + total
}

// leastCosts lowers costs from infinity until nothing changes. A task that
// isTip costs its estimate.
func leastCosts(bodies taskBodies, combine Combine, isTip func(Task) bool) []float64 {
	costs := slices.Repeat([]float64{math.Inf(1)}, len(bodies))
	for changed := true; changed; {
		changed = false
		for t, body := range slices.Backward(bodies) {
			cost := math.Inf(1)
			for _, a := range body.Alternatives {
				cost = min(cost, alternativeCost(a, combine, func(i int) float64 { return costs[a.Parts[i].Task] }))
			}
			if isTip != nil && isTip(Task(t)) {
				cost = body.Estimate
			}
			changed = changed || cost < costs[t]
			costs[t] = cost
		}
	}
	return costs
}

// checkSolution checks that a solution follows the bodies, adds up, and never
// relies on itself. In checked, false stands for a solution still being checked.
func checkSolution(t *testing.T, bodies taskBodies, combine Combine, s *Solution, checked map[*Solution]bool) {
	t.Helper()
	if done, seen := checked[s]; seen {
		if !done {
			t.Fatalf("%v: task %d relies on itself", bodies, s.Task)
		}
		return
	}
	checked[s] = false
	a := bodies[s.Task].Alternatives[s.Alternative]
	if !slices.EqualFunc(a.Parts, s.Parts, func(p Part, s *Solution) bool { return p.Task == s.Task }) ||
		s.Cost != alternativeCost(a, combine, func(i int) float64 { return s.Parts[i].Cost }) {
		t.Fatalf("%v: %+v does not match its alternative", bodies, s)
	}
	for _, p := range s.Parts {
		checkSolution(t, bodies, combine, p, checked)
	}
	checked[s] = true
}

func TestReduceAgreesWithFixedPoint(t *testing.T) {
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 1))
		bodies, combine := randomTasks(rng, 16, seed%2 == 0), Combine(1+rng.IntN(2))
		costs := leastCosts(bodies, combine, nil)
		for i := range bodies {
			bodies[i].Estimate = math.Floor(min(costs[i], 20) * rng.Float64())
		}
		for _, s := range []Strategy{{Name: AOStar}, randomAndOr(rng)} {
			s.Combine = combine
			got := traceTasks(t, bodies, s)
			if _, bounded := s.Depth.Bound(); bounded && got.Status == Cutoff {
				continue
			}
			want := Solved
			if math.IsInf(costs[0], 1) {
				want = Unsolvable
			}
			if got.Status != want {
				t.Fatalf("seed %d: %v gives %v, want %v", seed, s, got.Status, want)
			}
			if want == Solved {
				checkSolution(t, bodies, combine, got.Solution, map[*Solution]bool{})
				if s.Name == AOStar && got.Solution.Cost != costs[0] {
					t.Fatalf("seed %d: %v costs %v, want %v", seed, s, got.Solution.Cost, costs[0])
				}
			}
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

func taskChain(length Task) taskFunc {
	return func(t Task) (Body, error) {
		if t == length {
			return bodyOf(allOf()), nil
		}
		return bodyOf(allOf(t + 1)), nil
	}
}

// Steps count the work that is done, so they show its growth without a clock.
func TestReduceTakesLinearWork(t *testing.T) {
	const size = 30_000
	wide := make([]Task, size)
	choices := make([]Alternative, size)
	for i := range wide {
		wide[i], choices[i] = Task(i+2), allOf(Task(i+2))
	}
	fan := func(root Body) taskFunc {
		return func(t Task) (Body, error) {
			return []Body{root, bodyOf(allOf()), bodyOf(allOf(1))}[min(t, 2)], nil
		}
	}
	for name, r := range map[string]Reduction{
		"chain": taskChain(size), "tree": taskTree(size), "and": fan(bodyOf(allOf(wide...))), "or": fan(bodyOf(choices...)),
	} {
		for _, s := range taskStrategies {
			budget := NewBudget(t.Context(), Limits{Steps: 40 * size})
			if got := Reduce(r, s, ReductionConfig{Budget: budget}); got.Status != Solved {
				t.Errorf("%v on the %s: %v, %v", s, name, got.Status, got.Err)
			}
		}
	}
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

// taskTree is a balanced AND tree with this many inner nodes.
func taskTree(inner Task) taskFunc {
	return func(t Task) (Body, error) {
		if t >= inner {
			return bodyOf(allOf()), nil
		}
		return bodyOf(allOf(2*t+1, 2*t+2)), nil
	}
}

// matrixChain brackets a product of n matrices. Task i*n + j leaves out the
// first i and the last j.
func matrixChain(n int) taskFunc {
	size := func(i int) float64 { return float64(5 + i*i*7%31) }
	product := func(first, last int) Part { return Part{Task: Task(first*n + n - 1 - last)} }
	return func(t Task) (Body, error) {
		first, last := int(t)/n, n-1-int(t)%n
		if first == last {
			return bodyOf(allOf()), nil
		}
		var body Body
		for k := first; k < last; k++ {
			body.Alternatives = append(body.Alternatives, Alternative{
				Cost:  size(first) * size(k+1) * size(last+1),
				Parts: []Part{product(first, k), product(k+1, last)},
			})
		}
		return body, nil
	}
}

func BenchmarkReduce(b *testing.B) {
	run := func(name string, r Reduction, s Strategy) {
		b.Run(name+"/"+s.String(), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if got := Reduce(r, s, ReductionConfig{}); got.Status != Solved {
					b.Fatal(got.Status, got.Err)
				}
			}
		})
	}
	for _, s := range taskStrategies {
		for _, nodes := range []Task{100_000, 1_000_000} {
			run(fmt.Sprint("chain", nodes), taskChain(nodes), s)
			run(fmt.Sprint("tree", nodes), taskTree(nodes/2), s)
		}
	}
	for _, n := range []int{46, 100} { // ten times the arcs
		run(fmt.Sprint("matrices", n), matrixChain(n), Strategy{Name: AndOr})
		run(fmt.Sprint("matrices", n), matrixChain(n), Strategy{Name: AOStar})
	}
}
