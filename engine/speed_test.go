package engine_test

import (
	"fmt"
	"math/bits"
	"testing"

	"github.com/fringe/fringe/engine"
)

// slidingTiles is the fifteen puzzle, with four bits for each cell.
type slidingTiles struct {
	start      uint64
	weighted   bool // moving a tile costs 1 to 3, by its number
	neighbours [16][]uint8
	distance   [16][16]float64 // by cell and tile
}

func newSlidingTiles(tiles ...uint64) *slidingTiles {
	p := &slidingTiles{}
	apart := func(a, b int) int { return max(a/4-b/4, b/4-a/4) + max(a%4-b%4, b%4-a%4) }
	for cell, tile := range tiles {
		p.start |= tile << (4 * cell)
		for other := range 16 {
			if apart(cell, other) == 1 {
				p.neighbours[cell] = append(p.neighbours[cell], uint8(other))
			}
			p.distance[cell][other] = float64(min(other, 1) * apart(cell, other))
		}
	}
	return p
}

func blankCell(board uint64) int {
	return bits.TrailingZeros64((board-0x1111111111111111)&^board&0x8888888888888888) / 4 & 15
}

func (p *slidingTiles) Start() (engine.State, error) { return engine.State{p.start}, nil }

func (p *slidingTiles) Goal(s engine.State) (bool, error) { return s[0] == 0xfedcba9876543210, nil }

func (p *slidingTiles) Expand(s engine.State, next *engine.Successors) error {
	blank := blankCell(s[0])
	for _, cell := range p.neighbours[blank] {
		tile, cost := s[0]>>(4*cell)&15, 1.0
		if p.weighted {
			cost += float64(tile % 3)
		}
		next.States = append(next.States, s[0]^tile<<(4*cell)^tile<<(4*blank))
		next.Moves, next.Costs = append(next.Moves, engine.Move(cell)), append(next.Costs, cost)
	}
	return nil
}

func (p *slidingTiles) config(budget *engine.Budget) engine.Config {
	return engine.Config{
		Budget: budget,
		Heuristic: func(s engine.State) (h float64, _ error) {
			for cell := range 16 {
				h += p.distance[cell][s[0]>>(4*cell)&15]
			}
			return h, nil
		},
		Reestimate: func(parent engine.State, h float64, s engine.State) float64 {
			from, to := blankCell(s[0]), blankCell(parent[0])
			tile := parent[0] >> (4 * from) & 15
			return h + p.distance[to][tile] - p.distance[from][tile]
		},
	}
}

// secondOfKorf is instance 2 of the hundred in Korf (1985).
func secondOfKorf() *slidingTiles {
	return newSlidingTiles(13, 5, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6)
}

func BenchmarkIDAStar(b *testing.B) {
	p := secondOfKorf()
	for b.Loop() {
		r := engine.Search(p, strategyOf(b, "idastar"), p.config(engine.NewBudget(b.Context(), engine.Limits{})))
		if len(r.Path) != 55 {
			b.Fatal(r)
		}
		b.ReportMetric(float64(r.Expanded), "expanded")
	}
}

func BenchmarkLargeSpace(b *testing.B) {
	for _, c := range []struct {
		strategy string
		weighted bool
	}{{"dfs", false}, {"ucs", false}, {"ucs", true}, {"greedy", false}, {"astar", false}, {"astar", true}, {"astar(ties: h)", false}} {
		for _, states := range []int64{400_000, 4_000_000} {
			b.Run(fmt.Sprintf("%s/weighted=%t/%d", c.strategy, c.weighted, states), func(b *testing.B) {
				// Two tiles are swapped, so that there is no solution.
				p := newSlidingTiles(5, 13, 4, 10, 9, 12, 8, 14, 2, 3, 7, 1, 0, 15, 11, 6)
				p.weighted = c.weighted
				var held int64
				for b.Loop() {
					budget, calls := engine.NewBudget(b.Context(), engine.Limits{States: states}), 0
					watched := funcProblem{start: engine.State{p.start}, expand: func(s engine.State, next *engine.Successors) error {
						if calls++; calls%1024 == 0 {
							held = budget.Progress().Bytes
						}
						return p.Expand(s, next)
					}}
					engine.Search(watched, strategyOf(b, c.strategy), p.config(budget))
				}
				b.ReportMetric(float64(b.Elapsed())/float64(int64(b.N)*states), "ns/state")
				b.ReportMetric(float64(held)/float64(states), "B/state")
			})
		}
	}
}
