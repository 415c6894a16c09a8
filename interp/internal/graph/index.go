package graph

import (
	"slices"

	"github.com/fringe/fringe/engine"
)

// A slot is a place in the index, an open-addressed table that is at most three
// quarters full. With the hash at hand, a probe seldom reads a state in vain.
type slot struct {
	hash uint32
	ref  ID // a state's ID plus one, or 0 if the slot is empty
}

// Find returns a state's ID, or None if it has not been found.
func (g *Graph) Find(state engine.State) ID {
	if g.Len() == 0 {
		return None
	}
	return g.probe(state, hash(state)).ref - 1
}

// find returns a state's ID. If the state is new, it is added with the given node.
func (g *Graph) find(state engine.State, node Node) (ID, error) {
	if g.Len() >= len(g.slots)/4*3 {
		if err := g.growIndex(); err != nil {
			return None, err
		}
	}
	h := hash(state)
	place := g.probe(state, h)
	if place.ref != 0 {
		return place.ref - 1, nil
	}
	if most := g.config.MaxStates; most > 0 && g.Len() == most {
		return None, &engine.LimitError{Kind: engine.LimitStates, Limit: int64(most)}
	}
	if err := reserve(g, &g.words, g.width); err != nil {
		return None, err
	}
	if err := reserve(g, &g.Nodes, 1); err != nil {
		return None, err
	}
	g.words, g.Nodes = append(g.words, state...), append(g.Nodes, node)
	*place = slot{h, ID(g.Len())}
	return place.ref - 1, nil
}

// probe returns the slot that holds a state, or else the one where it belongs.
func (g *Graph) probe(state engine.State, hash uint32) *slot {
	for i := hash; ; i++ {
		s := &g.slots[i&uint32(len(g.slots)-1)]
		if s.ref == 0 || s.hash == hash && slices.Equal(g.State(s.ref-1), state) {
			return s
		}
	}
}

func hash(state engine.State) uint32 {
	const multiplier = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	var h uint64
	for _, word := range state {
		h ^= word
		h = (h ^ h>>32) * multiplier
		h = (h ^ h>>29) * multiplier
	}
	return uint32(h >> 32)
}

func (g *Graph) growIndex() error {
	slots, err := Make[slot](g, max(64, 2*len(g.slots)))
	if err != nil {
		return err
	}
	mask := uint32(len(slots) - 1)
	for _, s := range g.slots {
		i := s.hash & mask
		for s.ref != 0 && slots[i].ref != 0 {
			i = (i + 1) & mask
		}
		if s.ref != 0 {
			slots[i] = s
		}
	}
	release(g, g.slots)
	g.slots = slots
	return nil
}
