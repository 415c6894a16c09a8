package engine

// An openList is OPEN: the nodes that wait to be taken. The order in which it
// gives them up is what makes a strategy.
type openList interface {
	len() int
	// add puts a node on OPEN, as the newest arrival.
	add(n int) error
	// endFamily says that all that one expansion adds has been added.
	endFamily()
	// improve says that a node on OPEN has been given a better path.
	improve(n int) error
	// take removes the first node.
	take() int
	// inOrder appends the nodes in the order in which they would be taken.
	inOrder(nodes []int) []int
}

func (s *stateSearch) newOpenList() openList {
	switch {
	case s.strategy.Name == BFS:
		return &openQueue{}
	case s.strategy.depthFirst():
		return newOpenStack(s.meter.memory, s.strategy.Children)
	}
	heap := newOpenHeap(s.meter.memory, s.tree, s.strategy, s.label)
	if s.strategy.Ties == TiesName {
		return heap
	}
	return newOpenBuckets(s.meter.memory, heap)
}

func (s Strategy) depthFirst() bool { return s.Name == DFS || s.Name == IDS || s.Name == IDAStar }
