package visited

import (
	"iter"

	"github.com/fringe/fringe/engine/internal/store"
)

const (
	maxBitmapBits = 33 // 1 GiB

	// A bitmap of up to this size replaces even a table of one page.
	smallBitmapBytes = 1 << 20
)

// A bitmap is the index that has a bit for every state there could be.
type bitmap []uint64

// newBitmap returns a bitmap of so many words, which holds some states.
func newBitmap(memory *store.Account, words int, states iter.Seq[uint64]) (bitmap, error) {
	if err := memory.Charge(8 * int64(words)); err != nil {
		return nil, err
	}
	bits := make([]uint64, words)
	adviseHugePages(bits)
	for state := range states {
		bits[state/64] |= 1 << (state % 64)
	}
	return bits, nil
}

func (b bitmap) sift(states []uint64) (m marks) {
	for first := 0; first < len(states); first += 64 {
		var word uint64
		for i := min(first+64, len(states)) - 1; i >= first; i-- {
			word = word<<1 | ^b[states[i]/64]>>(states[i]%64)&1
		}
		m[first/64] = word
	}
	return m
}

func (b bitmap) add(states []uint64) (m marks) {
	for i, state := range states {
		word := b[state/64]
		b[state/64] = word | 1<<(state%64)
		m.set(i, int(^word>>(state%64)&1))
	}
	return m
}
