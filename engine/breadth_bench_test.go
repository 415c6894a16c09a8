package engine_test

import (
	"math/bits"
	"slices"
	"testing"

	"github.com/fringe/fringe/engine"
)

// A packedPuzzle is written by hand, with its cells in order from bit 0. It has
// no goal, so that a search sees all of it.
type packedPuzzle struct {
	name   string
	start  uint64
	bits   int
	states int64
	moves  func(state uint64, next []uint64) []uint64
	width  int // if more than 1, the state is repeated to fill so many words
}

func (p *packedPuzzle) Start() (engine.State, error) {
	return slices.Repeat(engine.State{p.start}, max(p.width, 1)), nil
}

func (p *packedPuzzle) Goal(engine.State) (bool, error) { return false, nil }

func (p *packedPuzzle) Expand(s engine.State, next *engine.Successors) error {
	states := p.moves(s[0], next.States)
	moves, costs := next.Moves, next.Costs
	for i := range states {
		moves, costs = append(moves, engine.Move(i)), append(costs, 1)
	}
	if p.width > 1 {
		states = slices.Grow(states, len(states)*p.width)[:len(states)*p.width]
		for i := len(moves) - 1; i >= 0; i-- {
			for j := range p.width {
				states[i*p.width+j] = states[i]
			}
		}
	}
	next.States, next.Moves, next.Costs = states, moves, costs
	return nil
}

func slideTiles(s uint64, next []uint64) []uint64 {
	const ones = 0x1111111111
	blank := bits.TrailingZeros64((s-ones)&^s&(ones<<3)) / 4
	slide := func(from int) {
		tile := s >> (4 * from) & 15
		next = append(next, s^tile<<(4*from)^tile<<(4*blank))
	}
	slide((blank + 5) % 10)
	if blank%5 > 0 {
		slide(blank - 1)
	}
	if blank%5 < 4 {
		slide(blank + 1)
	}
	return next
}

func moveDisks(s uint64, next []uint64) []uint64 {
	const ones = 0x155555
	var tops [4]int
	for peg := range tops {
		others := s ^ uint64(peg)*ones
		tops[peg] = bits.TrailingZeros64(^(others | others>>1) & ones)
	}
	for a := range tops {
		for b := range a {
			if tops[a] != tops[b] {
				next = append(next, s^uint64(a^b)<<min(tops[a], tops[b]))
			}
		}
	}
	return next
}

func flipPancakes(count int) func(uint64, []uint64) []uint64 {
	return func(s uint64, next []uint64) []uint64 {
		reversed := bits.ReverseBytes64(s)
		reversed = reversed&0x0f0f0f0f0f0f0f0f<<4 | reversed>>4&0x0f0f0f0f0f0f0f0f
		for k := 8; k <= 4*count; k += 4 {
			next = append(next, s>>k<<k|reversed>>(64-k))
		}
		return next
	}
}

func moveBlocks(s uint64, next []uint64) []uint64 {
	const table = 9
	free := uint(1<<table - 1)
	for block := range table {
		free &^= 1 << (s >> (4 * block) & 15)
	}
	for blocks := free; blocks != 0; blocks &= blocks - 1 {
		block := bits.TrailingZeros(blocks)
		for onto := (free | 1<<table) &^ (1<<block | 1<<(s>>(4*block)&15)); onto != 0; onto &= onto - 1 {
			next = append(next, s&^(15<<(4*block))|uint64(bits.TrailingZeros(onto))<<(4*block))
		}
	}
	return next
}

func pressLights() func(uint64, []uint64) []uint64 {
	var crosses [20]uint64
	for i := range crosses {
		crosses[i] = (7<<(i%5)>>1&31<<(i/5*5) | 1025<<i>>5) & (1<<20 - 1)
	}
	return func(s uint64, next []uint64) []uint64 {
		for _, cross := range &crosses {
			next = append(next, s^cross)
		}
		return next
	}
}

func countToAMillion(s uint64, next []uint64) []uint64 { return append(next, min(s+1, 999_999)) }

var packedPuzzles = []*packedPuzzle{
	{name: "tiles-2x5", start: 0x9876543210, bits: 40, states: 1814400, moves: slideTiles},
	{name: "hanoi-4x11", bits: 22, states: 4194304, moves: moveDisks},
	{name: "pancake-10", start: 0x9876543210, bits: 40, states: 3628800, moves: flipPancakes(10)},
	{name: "blocks-9", start: 0x999999999, bits: 36, states: 4596553, moves: moveBlocks},
	{name: "lights-4x5", bits: 20, states: 1048576, moves: pressLights()},
	{name: "pancake-9", start: 0x876543210, bits: 36, states: 362880, moves: flipPancakes(9)},
	{name: "pancake-4", start: 0x3210, bits: 16, states: 24, moves: flipPancakes(4)},
	{name: "two-words", start: 0x9876543210, states: 1814400, moves: slideTiles, width: 2},
	{name: "five-words", start: 0x9876543210, states: 1814400, moves: slideTiles, width: 5},
	{name: "chain", states: 1_000_000, moves: countToAMillion},
}

func benchmarkPuzzles(b *testing.B, countStates func(*packedPuzzle) int64) {
	for _, p := range packedPuzzles {
		b.Run(p.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if states := countStates(p); states != p.states {
					b.Fatalf("found %d states of %d", states, p.states)
				}
			}
		})
	}
}

func BenchmarkExploreAlone(b *testing.B) {
	benchmarkPuzzles(b, func(p *packedPuzzle) int64 { return engine.Explore(p, engine.ExploreConfig{Bits: p.bits}).States })
}

func BenchmarkExploreOnTwoThreads(b *testing.B) {
	benchmarkPuzzles(b, func(p *packedPuzzle) int64 {
		return engine.Explore(p, engine.ExploreConfig{Bits: p.bits, Threads: 2, Fork: func() engine.Problem { return p }}).States
	})
}

func BenchmarkBreadthFirst(b *testing.B) {
	benchmarkPuzzles(b, func(p *packedPuzzle) int64 {
		return engine.Search(p, engine.Strategy{Name: engine.BFS}, engine.Config{Bits: p.bits}).Generated
	})
}
