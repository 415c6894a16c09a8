package grade

import (
	"slices"
	"strings"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/value"
)

// arguments hashes a task's arguments.
func (s *side) arguments(task int32) (hashes []uint64) {
	declared := s.Tasks.Declaration(engine.Task(task))
	for i, arg := range s.Tasks.Arguments(engine.Task(task)) {
		hashes = append(hashes, byPosition.hash(arg, declared.Params[i].Type))
	}
	return hashes
}

// owner returns the task that a node is, or is an alternative of.
func (s *side) owner(node int32) int32 {
	for int(node) >= s.Size {
		node = s.parents[node]
	}
	return node
}

// name writes a task, or an alternative as its parts.
func (s *side) name(node int32) string {
	if int(node) < s.Size {
		return value.Shorten(s.Tasks.Name(engine.Task(node)))
	}
	var parts []string
	for _, edge := range s.Shape.Edges(node) {
		parts = append(parts, s.name(edge.To))
	}
	if len(parts) == 0 {
		return "solved"
	}
	return value.Shorten(strings.Join(parts, " and "))
}

// rootDiffers reports whether the roots take as many arguments, but other ones in whatever order.
func (c *comparison) rootDiffers() bool {
	ours, theirs := slices.Sorted(slices.Values(c.sub.arguments(0))), slices.Sorted(slices.Values(c.ref.arguments(0)))
	return len(ours) == len(theirs) && !slices.Equal(ours, theirs)
}

func (c *comparison) explainTasks() Witness {
	if c.images[0] != 0 || c.rootDiffers() {
		e := diag.New(c.sub.program.Root, diag.WrongStart, "%s seems to be the wrong task to start from", c.sub.name(0)).
			WithHint("compare the `solve` line with what the puzzle asks")
		return Witness{Error: c.reveal(e, "the reference solves %s", c.ref.name(0)), Summary: "the root is wrong"}
	}
	m := c.first
	task, image := c.sub.owner(m.node), c.ref.owner(m.image)
	declared, name := c.sub.Tasks.Declaration(engine.Task(task)), c.sub.name(task)
	reduced := func(ours, theirs int32) Witness {
		e := diag.New(declared, diag.WrongEffect, "%s seems to be reduced to the wrong subtasks", name).
			WithNote("in this file it needs: %s", c.sub.name(ours)).
			WithHint("check the base case, each subtask and its arguments, and whether all are needed (`and`) or just one (`or`)")
		return Witness{Error: c.reveal(e, "in the reference it needs: %s", c.ref.name(theirs)), Summary: "has the wrong subtasks"}
	}
	var w Witness
	switch {
	case m.node != task || m.goal:
		w = reduced(m.node, m.image)
	case len(m.missing) > 0 && len(m.extra) > 0:
		w = reduced(m.extra[0].To, m.missing[0].To)
	case len(m.missing) > 0:
		e := diag.New(declared, diag.MissingMove, "%s seems to lack an alternative", name).
			WithHint("list every way to solve it, and join them with `or`; check the conditions and ranges that choose them")
		w = Witness{Error: c.reveal(e, "the reference also has: %s", c.ref.name(m.missing[0].To)), Summary: "lacks an alternative"}
	case len(m.extra) > 0:
		w = Witness{Summary: "has an alternative too many", Error: diag.New(declared, diag.ExtraMove, "%s seems to have an alternative too many", name).
			WithNote("it is: %s", c.sub.name(m.extra[0].To)).
			WithHint("check that this is enough to solve the task; subtasks that are all needed are joined with `and`")}
	default:
		ours, theirs := m.mispriced[0][0], m.mispriced[0][1]
		e := diag.New(declared, diag.WrongCost, "an alternative of %s seems to have the wrong cost, %v", name, ours.Cost).
			WithNote("it is: %s", c.sub.name(ours.To)).
			WithHint("check its `cost`; without one, each subtask adds 1")
		w = Witness{Error: c.reveal(e, "in the reference it costs %v", theirs.Cost), Summary: "has the wrong cost"}
	}
	w.Summary, w.Error.Moves = c.ref.name(image)+" "+w.Summary, c.sub.Tasks.Names(c.sub.Chain(task))
	return w
}
