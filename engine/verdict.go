package engine

// result says what a search has shown, given the error that stopped it, if any.
func (s *stateSearch) result(err error) Result {
	r := Result{Err: err, Start: s.start, Expanded: s.expanded, Generated: s.meter.states, MaxOpen: s.maxOpen}
	switch {
	case err != nil:
		r.Status = statusOf(err)
	case s.solved:
		r.Status = Solved
	case s.round.cut:
		r.Status = Cutoff
	default:
		// Whatever the options, each reachable state has now been expanded.
		r.Status = Unsolvable
	}
	if r.Status == Solved || r.Status == Error {
		s.addPath(&r)
	}
	switch r.Status {
	case Solved:
		r.Claim, r.VoidedBy = s.strategy.claim(s.everCut)
	case Cutoff:
		r.VoidedBy = s.strategy.missesWithinDepth()
	case Limit:
		r.Last, r.LastDepth = s.meter.last, s.meter.deepest
	}
	return r
}

func (s *stateSearch) addPath(r *Result) {
	path, err := s.tree.path(s.end, s.endState, s.meter.memory)
	switch {
	case err == nil:
		r.Path = path
		for _, step := range path {
			r.Cost += step.Cost
		}
	case r.Status == Solved:
		r.Status, r.Err = Limit, err
	default:
		r.Start = nil // the error stands, but an empty path would blame the start
	}
}

// claim returns what is proved of a solution, or else the option that stands
// in the way. cut says whether the depth bound cut any node.
func (s Strategy) claim(cut bool) (Claim, string) {
	var claim Claim
	var voidedBy string
	switch s.Name {
	case BFS:
		return FewestMoves, ""
	case Greedy:
		return NoClaim, ""
	case DFS:
		return NoClaim, s.missesWithinDepth()
	case IDS:
		claim, voidedBy = FewestMoves, s.losesBetterPaths()
	case UCS:
		// It closes each node by a cheapest path, so has none better to lose.
		claim = LeastCost
	default:
		claim, voidedBy = LeastCostIfAdmissible, s.losesBetterPaths()
	}
	// A goal that ids or idastar generates is within the round's bound, and so
	// is as good as any. Elsewhere, a cheaper way to a goal may still be on OPEN.
	if s.Test == TestGenerate && !s.deepens() {
		voidedBy = s.phrase(testOption)
	}
	// A cheaper solution may lie below a node that was cut.
	if voidedBy == "" && cut && claim != FewestMoves {
		voidedBy = s.phrase(depthOption)
	}
	if voidedBy != "" {
		return NoClaim, voidedBy
	}
	return claim, ""
}

// losesBetterPaths returns the option, if any, by which a better path to an
// expanded state is thrown away.
func (s Strategy) losesBetterPaths() string {
	switch {
	case s.Duplicates == DuplicatesClosed:
		return s.phrase(duplicatesOption)
	case s.Reopen == ReopenNo:
		return s.phrase(reopenOption)
	default:
		return ""
	}
}

// missesWithinDepth returns the option, if any, by which the search can miss a
// solution that lies within its depth bound.
func (s Strategy) missesWithinDepth() string {
	switch {
	case !s.Depth.bounded || s.Name == BFS:
		return ""
	case s.Name == DFS || s.Name == IDS:
		return s.losesBetterPaths()
	case s.Duplicates == DuplicatesGraph || s.Duplicates == DuplicatesClosed:
		// The one path that it keeps to a state need not be the shortest.
		return s.phrase(duplicatesOption)
	default:
		return ""
	}
}

func (s Strategy) phrase(o OptionInfo) string { return o.Name + ": " + s.word(o.Name) }
