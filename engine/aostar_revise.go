package engine

// A revision gives each node the least cost of any partial solution without a
// cycle. It withdraws the costs that rested on the expanded tip, and settles
// them again cheapest first, as Dijkstra's algorithm does. A cost is then only
// ever built on settled ones, so a cycle cannot support itself.

import (
	"cmp"
	"slices"
)

// An aoChange is a node that a revision has touched, as it was before.
type aoChange struct {
	cost   float64
	node   taskNodeID
	marked int32
}

func (s *aoSearch) revise(tip taskNodeID) {
	s.changes, s.upset = s.changes[:0], false
	s.withdraw(tip)
	s.settle()
	s.breakTies()
	s.tellChanges(tip)
	s.updateMarks()
	for s.upset && len(s.deferred) > 0 {
		s.resume()
	}
}

func (s *aoSearch) touch(id taskNodeID) {
	if flags := s.flags.at(id); !flags.changed {
		flags.changed = true
		n := s.nodes.at(id)
		s.changes = meteredAppend(s.meter, s.changes, aoChange{n.cost, id, n.marked})
	}
}

// withdraw treats the tip, and each node whose marked branches lead to it, as
// unsolvable until shown otherwise.
func (s *aoSearch) withdraw(tip taskNodeID) {
	s.touch(tip)
	for i := 0; i < len(s.changes); i++ {
		id := s.changes[i].node
		n := s.nodes.at(id)
		n.cost, n.marked = unsolvableCost, noBranch
		s.flags.at(id).withdrawn = true
		for use := range s.uses(id) {
			if use.blocked++; use.blocked > 1 || s.flags.at(use.owner).deferred {
				continue
			}
			s.reprice(use.user, use.index)
			if use.isMarked() {
				s.touch(use.owner)
			}
		}
	}
}

// settle finds the new costs. One that has fallen may also lower the costs of
// nodes that were not withdrawn.
func (s *aoSearch) settle() {
	for _, c := range s.changes {
		s.improve(c.node)
	}
	for len(s.heap) > 0 {
		next := s.heap.pop()
		if next.cost != s.nodes.at(next.node).cost {
			continue // it has been settled more cheaply
		}
		flags := s.flags.at(next.node)
		for use := range s.uses(next.node) {
			if flags.withdrawn {
				use.blocked--
			}
			if use.blocked == 0 && !s.flags.at(use.owner).deferred {
				s.reprice(use.user, use.index)
				s.improve(use.owner)
			}
		}
		flags.withdrawn = false
	}
}

// improve marks a node's cheapest branch if that lowers its cost. A mere tie
// might close a cycle, so it is left for breakTies.
func (s *aoSearch) improve(id taskNodeID) {
	n := s.nodes.at(id)
	if n.live == 0 {
		return
	}
	best := s.cheapest(n)
	if cost := s.priceOf(n, best).cost; cost < n.cost {
		s.touch(id)
		n.cost, n.marked = cost, best
		s.heap.push(s.meter, aoOffer{cost, id})
	} else if cost == n.cost && best < n.marked {
		s.touch(id)
	}
}

// breakTies moves each mark to the leftmost branch that is as cheap and makes
// no cycle. Where two nodes could each rely on the other, the older one does.
func (s *aoSearch) breakTies() {
	tied := s.work[:0]
	for _, c := range s.changes {
		if n := s.nodes.at(c.node); !n.unsolvable() && s.cheapest(n) != n.marked {
			tied = meteredAppend(s.meter, tied, c.node)
		}
	}
	s.work = tied
	slices.Sort(tied)
	for _, id := range tied {
		n := s.nodes.at(id)
		for i := s.cheapest(n); i < n.marked; i++ {
			s.meter.step(1)
			if s.priceOf(n, i).cost == n.cost && !s.leadsTo(s.branch(n, i), id) {
				n.marked = i
			}
		}
	}
}

// leadsTo reports whether marked branches lead from one of a node's cheapest
// branches back to that node. Costs never rise on the way down, so the way back
// can only pass through nodes that cost the same.
func (s *aoSearch) leadsTo(from *taskBranch, target taskNodeID) bool {
	cost := s.nodes.at(target).cost
	visitChildren := func(b *taskBranch) {
		s.meter.step(b.arcs)
		for i := range b.arcs {
			child := s.arc(b, i).child
			if flags := s.flags.at(child); !flags.seen && s.nodes.at(child).cost == cost {
				flags.seen = true
				s.seen = meteredAppend(s.meter, s.seen, child)
			}
		}
	}
	s.seen = s.seen[:0]
	visitChildren(from)
	for i := 0; i < len(s.seen) && !s.flags.at(target).seen; i++ {
		if n := s.nodes.at(s.seen[i]); n.closed {
			visitChildren(s.branch(n, n.marked))
		}
	}
	found := s.flags.at(target).seen
	for _, id := range s.seen {
		s.flags.at(id).seen = false
	}
	return found
}

// tellChanges reports the new costs: the tip's, then the rest, cheapest first.
func (s *aoSearch) tellChanges(tip taskNodeID) {
	if s.observer == nil {
		return
	}
	s.tellRevised(tip, s.changes[0].cost, noBranch)
	ancestors := slices.Clone(s.changes[1:])
	slices.SortStableFunc(ancestors, func(a, b aoChange) int {
		return cmp.Compare(s.nodes.at(a.node).cost, s.nodes.at(b.node).cost)
	})
	for _, c := range ancestors {
		s.tellRevised(c.node, c.cost, c.marked)
	}
}

// updateMarks makes a node solved exactly when its marked children all are.
// Old marks go first, so that no new one is drawn from them.
func (s *aoSearch) updateMarks() {
	for _, c := range s.changes {
		flags := s.flags.at(c.node)
		flags.changed, flags.withdrawn = false, false
		if n := s.nodes.at(c.node); n.unsolvable() {
			s.tell(TaskUnsolvable, c.node)
			for use := range s.uses(c.node) {
				s.noteLoss(use)
			}
		} else if n.solved && s.branch(n, n.marked).waiting > 0 {
			s.spreadSolved(c.node, false)
		}
	}
	for _, c := range s.changes {
		if n := s.nodes.at(c.node); !n.decided() && s.branch(n, n.marked).waiting == 0 {
			s.spreadSolved(c.node, true)
		}
	}
}

// spreadSolved marks a node as solved or not, and its ancestors to match.
func (s *aoSearch) spreadSolved(id taskNodeID, solved bool) {
	kind := TaskUnsolved
	if solved {
		kind = TaskSolved
	}
	s.nodes.at(id).solved = solved
	s.work = meteredAppend(s.meter, s.work[:0], id)
	for i := 0; i < len(s.work); i++ {
		s.tell(kind, s.work[i])
		for use := range s.uses(s.work[i]) {
			if solved {
				use.waiting--
			} else {
				use.waiting++
				s.noteLoss(use)
			}
			follows := use.isMarked() && (use.waiting == 0) == solved
			if follows && use.user.solved != solved && !s.flags.at(use.owner).deferred {
				use.user.solved = solved
				s.work = meteredAppend(s.meter, s.work, use.owner)
			}
		}
	}
}

// noteLoss is told of a use whose child has become unsolvable or unsolved.
func (s *aoSearch) noteLoss(use taskUse) {
	s.upset = s.upset || use.isMarked() && s.flags.at(use.owner).deferred
}
