package interp

import (
	"math/big"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/tasks"
)

// reduce solves a reduction.
func (m *Model) reduce(strategy engine.Strategy, options SolveOptions) Outcome {
	graph := tasks.New(m.program, strategy.Combine, options.Budget)
	defer graph.Close()
	outcome := Outcome{Search: strategy}
	config := engine.ReductionConfig{Budget: options.Budget}
	tracer := newTaskTracer(graph, options.Trace)
	if options.Trace.Rows > 0 {
		config.Observer = tracer.observe
	}

	result := engine.Reduce(graph, strategy, config)
	if options.Trace.Rows > 0 {
		outcome.Trace = tracer.finish(result.Solution)
	}
	outcome.Status, outcome.Claim = result.Status, result.Claim
	outcome.Expanded, outcome.Generated, outcome.MaxOpen = result.Expanded, result.Generated, result.MaxOpen
	err := result.Err
	if result.Status == engine.Solved {
		outcome.Solution, err = solutionTree(graph, result.Solution, options.Budget)
	}
	if err != nil {
		outcome.Deepest = max(len(result.Path)-1, 0)
		outcome.Status, outcome.Diagnostics = stoppedAtTask(graph, err, result.Path, false)
	}
	return outcome
}

// stoppedAtTask words the error that ended a run at the last of a chain of tasks.
func stoppedAtTask(graph *tasks.Graph, err error, chain []engine.Task, shortest bool) (engine.Status, []dsl.Diagnostic) {
	status, diagnostics := stopped(err)
	if status == engine.Limit {
		return status, withGrowth(diagnostics, graph.Growth(chain))
	}
	return stopped(withWay(err, graph.Names(chain), shortest))
}

// solutionTree names the tasks of a solution and counts its leaves. It works
// without recursion, as a solution may be millions of levels deep.
func solutionTree(graph *tasks.Graph, root *engine.Solution, budget *engine.Budget) (*Solution, error) {
	const bytesPerNode = 200
	type written struct {
		*Subproblem
		leaves *big.Int
	}
	done := map[*engine.Solution]written{}
	for stack := []*engine.Solution{root}; len(stack) > 0; {
		top, waiting := stack[len(stack)-1], len(stack)
		for _, part := range top.Parts {
			if done[part].Subproblem == nil {
				stack = append(stack, part)
			}
		}
		if len(stack) > waiting {
			continue
		}
		if stack = stack[:waiting-1]; done[top].Subproblem != nil {
			continue
		}
		node := written{&Subproblem{Task: graph.Name(top.Task), Alternative: graph.Labels(top.Task)[top.Alternative], Cost: top.Cost}, new(big.Int)}
		if len(top.Parts) == 0 {
			node.leaves.SetInt64(1)
		}
		for _, part := range top.Parts {
			node.Parts = append(node.Parts, done[part].Subproblem)
			node.leaves.Add(node.leaves, done[part].leaves)
		}
		if err := budget.Charge(int64(bytesPerNode + len(node.Task) + node.leaves.BitLen()/8)); err != nil {
			return nil, err
		}
		done[top] = node
	}
	tree := done[root]
	return &Solution{Plan: leaves(tree.Subproblem), Length: tree.leaves, Cost: root.Cost, Tree: tree.Subproblem}, nil
}

// leaves lists a tree's leaves from left to right, up to MaxPlan. A subproblem
// that has been listed once is copied, not walked again.
func leaves(root *Subproblem) (plan []string) {
	type visit struct {
		*Subproblem
		first, next int
	}
	listed := map[*Subproblem][2]int{}
	for stack := []visit{{Subproblem: root}}; len(stack) > 0 && len(plan) < MaxPlan; {
		top := &stack[len(stack)-1]
		if top.next == len(top.Parts) {
			if len(top.Parts) == 0 {
				plan = append(plan, top.Task)
			}
			listed[top.Subproblem] = [2]int{top.first, len(plan)}
			stack = stack[:len(stack)-1]
			continue
		}
		part := top.Parts[top.next]
		top.next++
		if run, ok := listed[part]; ok {
			plan = append(plan, plan[run[0]:min(run[1], run[0]+MaxPlan-len(plan))]...)
		} else {
			stack = append(stack, visit{Subproblem: part, first: len(plan)})
		}
	}
	return plan
}
