package visited

import (

	"github.com/fringe/fringe/engine/internal/store"
)

const (
	maxBitmapBits = 30

	// A bitmap of up to this size replaces even a table of one page.
	smallBitmapBytes = 1 << 20
)

// A bitmap is the index that has a bit for every state there could be.
type bitmap struct {
	bits []uint64
	list *list
}

// newBitmap returns a bitmap of the states in a list.
func newBitmap(memory *store.Account, l *list, words int) (*bitmap, error) {
	if err := memory.Charge(8 * int64(words)); err != nil {
		return nil, err
	}
	bits := make([]uint64, words)
	adviseHugePages(bits)
	for n := range l.length {
		state := l.at(n)[0]
		bits[state/64] |= 1 << (state % 64)
	}
	return &bitmap{bits, l}, nil
}

func (m *bitmap) sift(group Batch) int {
	states, places, bits := group.States, group.Places[:len(group.States)], m.bits
	kept := 0
	for i, state := range states {
		states[kept], places[kept] = state, places[i]
		kept += one(bits[state/64]&(1<<(state%64)) == 0)
	}
	return kept
}

func (m *bitmap) add(group Batch) int {
	states, places, bits := group.States, group.Places[:len(group.States)], m.bits
	kept := 0
	for i, state := range states {
		states[kept], places[kept] = state, places[i]
		word, bit := bits[state/64], uint64(1)<<(state%64)
		bits[state/64] = word | bit
		kept += one(word&bit == 0)
	}
	m.list.append(states[:kept])
	return kept
}
