package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

// literalAOStar works out every cost afresh after each expansion. Where all
// cycles cost something, no cheapest alternative can lie on one.
func literalAOStar(bodies taskBodies, combine Combine) (rows []taskRow, made, leaves []Task) {
	made = []Task{0}
	expanded := map[Task]bool{}
	isTip := func(t Task) bool { return !expanded[t] && !bodies[t].terminal() }
	for {
		costs := leastCosts(bodies, combine, isTip)
		if math.IsInf(costs[0], 1) {
			return rows, made, nil
		}
		leaves = bestLeaves(bodies, combine, costs, expanded, 0)
		leftmost := slices.IndexFunc(leaves, isTip)
		if leftmost < 0 {
			return rows, made, leaves
		}
		tip := leaves[leftmost]
		expanded[tip] = true
		for _, a := range bodies[tip].Alternatives {
			for _, p := range a.Parts {
				if !slices.Contains(made, p.Task) {
					made = append(made, p.Task)
				}
			}
		}
		row := taskRow{NodeID(slices.Index(made, tip)), []NodeID{}}
		for id, t := range made {
			if isTip(t) {
				row.open = append(row.open, NodeID(id))
			}
		}
		rows = append(rows, row)
	}
}

// bestLeaves lists the leaves of the best partial solution of a task.
func bestLeaves(bodies taskBodies, combine Combine, costs []float64, expanded map[Task]bool, t Task) (leaves []Task) {
	if !expanded[t] {
		return []Task{t}
	}
	best := slices.IndexFunc(bodies[t].Alternatives, func(a Alternative) bool {
		return costs[t] == alternativeCost(a, combine, func(i int) float64 { return costs[a.Parts[i].Task] })
	})
	for _, p := range bodies[t].Alternatives[best].Parts {
		leaves = append(leaves, bestLeaves(bodies, combine, costs, expanded, p.Task)...)
	}
	return leaves
}

func TestAOStarFollowsItsDefinition(t *testing.T) {
	for seed := range uint64(5000) {
		rng := rand.New(rand.NewPCG(seed, 4))
		bodies, combine := randomTasks(rng, 24, false), Combine(1+rng.IntN(2))
		for i, least := range leastCosts(bodies, combine, nil) {
			bodies[i].Estimate = float64(rng.IntN(1 + int(seed%4)*4)) // often too high
			if seed%3 == 0 && rng.IntN(8) > 0 {
				bodies[i].Estimate = min(least, 50) // mostly exact
			}
		}
		got := traceTasks(t, bodies, Strategy{Name: AOStar, Combine: combine})
		rows, made, leaves := literalAOStar(bodies, combine)
		if !reflect.DeepEqual(got.rows, rows) || !slices.Equal(got.tasks, made) ||
			!slices.Equal(solutionLeaves(got.Solution), leaves) ||
			got.Expanded != int64(len(rows)) || got.Generated != int64(len(made)) {
			t.Fatalf("seed %d:\n got %v %v\nwant %v %v", seed, got.rows, solutionLeaves(got.Solution), rows, leaves)
		}
		if got.Status == Solved {
			checkSolution(t, bodies, combine, got.Solution, map[*Solution]bool{})
		}
	}
}

func TestAOStarTellsOfEachRevision(t *testing.T) {
	bodies, names := namedTasks("R = A; A = B | C; B = X t; C~2 = t:2; X =")
	var got []string
	Reduce(bodies, Strategy{Name: AOStar}, ReductionConfig{Observer: func(e ReductionEvent) bool {
		switch name := names[e.Task]; e.Kind {
		case TaskRevised:
			got = append(got, fmt.Sprintf("%s=%v/%d", name, e.Cost, e.Alternative))
		case TaskTaken, TaskSolved, TaskUnsolvable:
			got = append(got, e.Kind.String()+":"+name)
		}
		return true
	}})
	const want = "[taken:R R=1/0 taken:A A=1/0 R=2/0 taken:B solved:t B=2/0 A=3/0 R=4/0 " +
		"taken:X X=+Inf/-1 A=3/1 B=+Inf/-1 unsolvable:X unsolvable:B taken:C C=2/0 solved:C solved:A solved:R]"
	if fmt.Sprint(got) != want {
		t.Errorf("got %v\nwant %v", got, want)
	}
}

// A rise in cost must not reprice every branch that uses a node.
func TestAOStarRevisesAlongMarkedBranches(t *testing.T) {
	const n = 40
	bodies := make(taskBodies, n*n)
	for task := range bodies {
		bodies[task], _ = matrixChain(n)(Task(task))
	}
	got := Reduce(bodies, Strategy{Name: AOStar}, ReductionConfig{Budget: NewBudget(t.Context(), Limits{Steps: 1e6})})
	if want := leastCosts(bodies, CombineSum, nil)[0]; got.Status != Solved || got.Solution.Cost != want {
		t.Errorf("got %v, %v; want a cost of %v", got.Status, got.Err, want)
	}
}
