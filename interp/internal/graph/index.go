package graph

import (
	"slices"

	"github.com/fringe/fringe/engine"
)

// The index is an open-addressed table, at most half full. A slot holds a
// state's ID plus one, or 0 if it is empty.

// Find returns a state's ID, or None if it has not been found.
func (g *Graph) Find(state engine.State) ID {
	if g.Len() == 0 {
		return None
	}
	return *g.slot(state) - 1
}

// find returns a state's ID. If the state is new, it is added with the given node.
func (g *Graph) find(state engine.State, node Node) (ID, error) {
	if 2*g.Len() >= len(g.slots) {
		if err := g.growIndex(); err != nil {
			return None, err
		}
	}
	slot := g.slot(state)
	if *slot != 0 {
		return *slot - 1, nil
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
	*slot = ID(g.Len())
	return *slot - 1, nil
}

// slot returns the slot that holds a state, or else the one where it belongs.
func (g *Graph) slot(state engine.State) *ID {
	const multiplier = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	var hash uint64
	for _, word := range state {
		hash ^= word
		hash = (hash ^ hash>>32) * multiplier
		hash = (hash ^ hash>>29) * multiplier
	}
	for i := hash >> 32; ; i++ {
		slot := &g.slots[i&uint64(len(g.slots)-1)]
		if *slot == 0 || slices.Equal(g.State(*slot-1), state) {
			return slot
		}
	}
}

func (g *Graph) growIndex() error {
	slots, err := Make[ID](g, max(64, 2*len(g.slots)))
	if err != nil {
		return err
	}
	release(g, g.slots)
	g.slots = slots
	for id := range ID(g.Len()) {
		*g.slot(g.State(id)) = id + 1
	}
	return nil
}
