package engine

// Config is what [Search] needs besides a problem and a strategy.
type Config struct {
	// Heuristic estimates the cost from a state to a goal: 0 or more. It is
	// needed if [Strategy.NeedsHeuristic] says so, and otherwise not called.
	Heuristic func(State) (float64, error)

	// Label gives a state as it is displayed. It is needed for [TiesName].
	Label func(State) (string, error)

	Budget *Budget

	// Observer, if not nil, is told of each event. Once it returns false it is
	// told no more, and the search goes on. It never changes the result.
	Observer func(Event) bool
}

// ExploreConfig is what [Explore] needs besides a problem.
type ExploreConfig struct {
	Budget *Budget
}
