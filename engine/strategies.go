package engine

import "slices"

// A StrategyInfo describes a strategy, for help texts and checkers.
type StrategyInfo struct {
	Name    Name
	Word    string // as it is written: "bfs"
	Summary string
	Options []OptionInfo
}

// An OptionInfo describes an option, as one strategy takes it.
type OptionInfo struct {
	Name    string
	Summary string
	Values  []string // the usual default first; none for depth (a number) and heuristic (a name)
}

// Each option lists its words in the order of its constants.
var (
	testOption = OptionInfo{"test", "when a node is tested for being a goal",
		[]string{"expand", "generate"}}
	duplicatesOption = OptionInfo{"duplicates", "which repeated states are dropped",
		[]string{"graph", "closed", "path", "none"}}
	depthOption  = OptionInfo{"depth", "the depth at which nodes are no longer expanded", nil}
	reopenOption = OptionInfo{"reopen", "what a better path does to a node on CLOSED",
		[]string{"yes", "propagate", "no"}}
	tiesOption = OptionInfo{"ties", "which of two equally good nodes goes first",
		[]string{"oldest", "newest", "name", "h"}}
	childrenOption = OptionInfo{"children", "which successor is visited first",
		[]string{"first", "last"}}
	heuristicOption = OptionInfo{"heuristic", "which heuristic gives h", nil}
	orderOption     = OptionInfo{"order", "whether new nodes go to the end of OPEN or its front",
		[]string{"bfs", "dfs"}}
	combineOption = OptionInfo{"combine", "whether an AND costs the sum or the greatest of its parts",
		[]string{"sum", "max"}}

	allOptions = []OptionInfo{orderOption, depthOption, testOption, duplicatesOption,
		reopenOption, tiesOption, childrenOption, heuristicOption, combineOption}

	deepeningDuplicates = duplicatesOption.only("path", "graph", "closed", "none")
	gameOptions         = []OptionInfo{depthOption, childrenOption, duplicatesOption.only("none", "graph")}
	bestFirstOptions    = []OptionInfo{testOption, duplicatesOption, depthOption, reopenOption, tiesOption, heuristicOption}
)

var strategies = []StrategyInfo{
	{BFS, "bfs", "breadth first: finds the fewest moves",
		[]OptionInfo{testOption, duplicatesOption, depthOption, reopenOption}},
	{DFS, "dfs", "depth first: finds a solution within the depth, if there is one",
		[]OptionInfo{testOption, duplicatesOption, depthOption, reopenOption, childrenOption}},
	{IDS, "ids", "iterative deepening: finds the fewest moves, in little memory",
		[]OptionInfo{testOption, deepeningDuplicates, depthOption, reopenOption, childrenOption}},
	{UCS, "ucs", "uniform cost: finds the least cost", bestFirstOptions},
	{Greedy, "greedy", "greedy best first: follows the heuristic, and promises nothing", bestFirstOptions},
	{AStar, "astar", "A*: finds the least cost, if the heuristic is admissible", bestFirstOptions},
	{IDAStar, "idastar", "IDA*: as astar, in little memory",
		[]OptionInfo{testOption, deepeningDuplicates, depthOption, reopenOption, childrenOption, heuristicOption}},
	{AndOr, "andor", "AND/OR search for tasks or uncertain moves, breadth or depth first",
		[]OptionInfo{orderOption, depthOption, duplicatesOption.only("graph", "path"), combineOption}},
	{AOStar, "aostar", "AO* for the same: finds the least cost, if the estimates are admissible",
		[]OptionInfo{combineOption}},
	{Minimax, "minimax", "for two-player games: finds the value, and the line of best play", gameOptions},
	{AlphaBeta, "alphabeta", "as minimax, but cuts the branches that cannot matter", gameOptions},
}

// Strategies lists every strategy, with the options that it takes.
func Strategies() []StrategyInfo {
	list := make([]StrategyInfo, len(strategies))
	for i, info := range strategies {
		list[i] = info.Name.Info()
	}
	return list
}

// ParseName returns the strategy that is written as word.
func ParseName(word string) (Name, bool) {
	for _, info := range strategies {
		if info.Word == word {
			return info.Name, true
		}
	}
	return 0, false
}

// Info describes the strategy. It is empty if n is not one.
func (n Name) Info() StrategyInfo {
	info := n.info()
	info.Options = slices.Clone(info.Options)
	for i, o := range info.Options {
		info.Options[i].Values = slices.Clone(o.Values)
	}
	return info
}

// info is Info without the copy that keeps callers from changing the table.
func (n Name) info() StrategyInfo {
	if n < BFS || int(n) > len(strategies) {
		return StrategyInfo{}
	}
	return strategies[n-BFS]
}

func (o OptionInfo) only(values ...string) OptionInfo {
	o.Values = values
	return o
}

func findOption(options []OptionInfo, name string) (OptionInfo, bool) {
	for _, o := range options {
		if o.Name == name {
			return o, true
		}
	}
	return OptionInfo{}, false
}

func optionWord[E ~uint8](value E, o OptionInfo) string {
	if value == 0 {
		return ""
	}
	return word(value-1, o.Values...)
}

func optionValue[E ~uint8](word string, o OptionInfo) E {
	return E(slices.Index(o.Values, word) + 1)
}
