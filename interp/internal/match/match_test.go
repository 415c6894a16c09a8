package match

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
)

// A sketch is a state space: for each state, the cost of the move to each other.
type sketch struct {
	goals []bool
	moves []map[int]float64
}

// graph numbers what the start reaches, in a random order. It leaves states past the first known open.
func (k sketch) graph(random *rand.Rand, known int) *Graph {
	g, order, number := &Graph{}, []int{0}, map[int]int32{0: 0}
	for i := 0; i < len(order); i++ {
		node, edges := Node{}, []Edge(nil)
		switch {
		case i >= known:
			node.Kind = Open
		case k.goals[order[i]]:
			node.Kind = Goal
		default:
			targets := slices.Sorted(maps.Keys(k.moves[order[i]]))
			random.Shuffle(len(targets), func(a, b int) { targets[a], targets[b] = targets[b], targets[a] })
			for _, to := range slices.DeleteFunc(targets, func(to int) bool { return to == order[i] }) {
				if _, seen := number[to]; !seen {
					number[to], order = int32(len(order)), append(order, to)
				}
				edges = append(edges, Edge{number[to], k.moves[order[i]][to]})
			}
			node.Optional = len(edges) == 0
		}
		g.Add(node, edges)
	}
	g.Finish()
	return g
}

func (k *sketch) add(goal bool) int {
	k.goals, k.moves = append(k.goals, goal), append(k.moves, map[int]float64{})
	return len(k.goals) - 1
}

func randomSketch(random *rand.Rand) (k sketch) {
	n := 1 + random.IntN(4)
	for i := range n {
		k.add(i > 0 && random.IntN(4) == 0)
		for range random.IntN(4) {
			k.moves[i][random.IntN(n)] = float64(1 + random.IntN(5)/4)
		}
	}
	return k
}

// varied returns a copy with states doubled, dead ends added, and perhaps a mistake.
func (k sketch) varied(random *rand.Rand) (v sketch) {
	for i, goal := range k.goals {
		v.add(goal)
		maps.Copy(v.moves[i], k.moves[i])
	}
	for range random.IntN(4) {
		a, b := random.IntN(len(v.goals)), random.IntN(len(v.goals))
		switch random.IntN(7) {
		case 0:
			v.moves[a][b] = float64(1 + random.IntN(2))
		case 1:
			delete(v.moves[a], b)
		case 2:
			end := v.add(random.IntN(4) == 0)
			v.moves[a][end] = 1
		default:
			twin := v.add(v.goals[a])
			maps.Copy(v.moves[twin], v.moves[a])
			if v.moves[b][twin] = max(v.moves[b][a], 1); random.IntN(2) == 0 {
				delete(v.moves[b], a)
			}
		}
	}
	return v
}

// byDefinition tries every map.
func byDefinition(sub, ref *Graph) Verdict {
	image := make([]int32, len(sub.Nodes))
	keeps := func(s int32) bool {
		if image[s] == leftOut {
			return true
		}
		has, needs := map[int32]float64{}, map[int32]float64{}
		for _, edge := range sub.Edges(s) {
			if to := image[edge.To]; to != leftOut && to != image[s] && (has[to] == 0 || edge.Cost < has[to]) {
				has[to] = edge.Cost
			}
		}
		for _, edge := range ref.Edges(image[s]) {
			needs[edge.To] = edge.Cost
		}
		return maps.Equal(has, needs)
	}
	var extend func(s int32) bool
	extend = func(s int32) bool {
		if s == sub.len() {
			for s := range sub.len() {
				if !keeps(s) {
					return false
				}
			}
			return true
		}
		for image[s] = leftOut; image[s] < ref.len(); image[s]++ {
			fits := image[s] == leftOut && sub.Nodes[s].Optional || image[s] != leftOut && ref.Nodes[image[s]].Kind == sub.Nodes[s].Kind
			if fits && (s > 0 || image[s] == 0) && extend(s+1) {
				return true
			}
		}
		return false
	}
	switch {
	case !extend(0):
		return Differs
	case sub.len() == ref.len():
		return Same
	}
	return Equivalent
}

func TestVerdictsAreThoseOfTheDefinition(t *testing.T) {
	seen, earlyRefutations := map[Verdict]int{}, 0
	for seed := range uint64(20_000) {
		random := rand.New(rand.NewPCG(seed, 1))
		original := randomSketch(random)
		varied := original.varied(random)
		ref, sub := original.graph(random, 99), varied.graph(random, 99)
		want := byDefinition(sub, ref)
		if got, _ := Compare(sub, ref, nil); got != want {
			t.Fatalf("seed %d: got verdict %d, want %d, for %v against %v", seed, got, want, varied, original)
		}
		seen[want]++
		if len(sub.Nodes) > 1 {
			got, _ := Compare(varied.graph(random, len(sub.Nodes)-1), ref, nil)
			if got != Unknown && (got != Differs || want != Differs) {
				t.Fatalf("seed %d: a part gives verdict %d, and the whole %d", seed, got, want)
			}
			if got == Differs {
				earlyRefutations++
			}
		}
	}
	if min(seen[Same], seen[Equivalent], seen[Differs], earlyRefutations) < 500 {
		t.Errorf("too few of some kind: %v, and %d refuted in part", seen, earlyRefutations)
	}
}

// cube is a hypercube with no goal, the most symmetric of spaces. Each state has so many copies, which moves go round.
func cube(copies int) (k sketch) {
	const dimensions = 10
	for state := range copies << dimensions {
		k.add(false)
		for bit := range dimensions {
			k.moves[state][(state/copies^1<<bit)*copies+(state+1)%copies] = 1
		}
	}
	return k
}

func TestSymmetryGetsAVerdict(t *testing.T) {
	const all = 1 << 30
	random := rand.New(rand.NewPCG(1, 1))
	ref, twisted := cube(1).graph(random, all), cube(1)
	// Two edges of one face change ends, which leaves every degree as it was.
	for _, swap := range [][3]int{{1020, 1021, 1023}, {1021, 1020, 1022}, {1022, 1023, 1021}, {1023, 1022, 1020}} {
		delete(twisted.moves[swap[0]], swap[1])
		twisted.moves[swap[0]][swap[2]] = 1
	}
	for want, k := range map[Verdict]sketch{Same: cube(1), Equivalent: cube(3), Differs: twisted} {
		if got, _ := Compare(k.graph(random, all), ref, nil); got != want {
			t.Errorf("got verdict %d, want %d", got, want)
		}
	}
}
