package store

import "slices"

// An Index finds the number of a state, among those of a [States] that have
// been put in it.
//
// It is an open-addressed table with linear probing, at most three quarters
// full, so a state costs 11 to 21 bytes, and 32 while the table doubles. A slot
// keeps a hash beside the number: a probe seldom reads a state that does not
// match, and growing reads none.
type Index struct {
	states  *States
	slots   []slot // a power of two of them
	count   int
	fetched uint32 // written only so that Prefetch's reads are not optimised away
}

type slot struct {
	hash uint32
	ref  uint32 // the state's number plus one; 0 in an empty slot
}

const (
	slotBytes   = 8
	firstSlots  = 64
	cachedSlots = 1 << 15 // fewer than this stay in the cache
)

// NewIndex returns an index that holds none of the states.
func NewIndex(states *States) *Index { return &Index{states: states} }

// Find returns the number under which a state was put.
func (x *Index) Find(state []uint64) (number int, found bool) {
	if x.count == 0 {
		return 0, false
	}
	ref := x.slots[x.probe(state, hash(state))].ref
	return int(ref) - 1, ref != 0
}

// Prefetch reads the slots of some states that lie one after another. No read
// waits for another, so their cache misses overlap, and Find then has none.
func (x *Index) Prefetch(states []uint64) {
	if len(x.slots) < cachedSlots {
		return
	}
	var sum uint32
	for width, mask := x.states.width, x.mask(); len(states) > 0; states = states[width:] {
		sum += x.slots[hash(states[:width])&mask].ref
	}
	x.fetched = sum
}

// Put adds the state with this number, in place of any that is equal to it.
func (x *Index) Put(number int) error {
	if x.count >= len(x.slots)/4*3 {
		if err := x.grow(); err != nil {
			return err
		}
	}
	state := x.states.At(number)
	h := hash(state)
	s := &x.slots[x.probe(state, h)]
	if s.ref == 0 {
		x.count++
	}
	*s = slot{hash: h, ref: uint32(number) + 1}
	return nil
}

// Remove takes out the state with this number, which must be in the index.
func (x *Index) Remove(number int) {
	state := x.states.At(number)
	mask := x.mask()
	hole := x.probe(state, hash(state))
	// Later entries move back, unless that would put them before their home.
	for i := (hole + 1) & mask; x.slots[i].ref != 0; i = (i + 1) & mask {
		if (i-x.slots[i].hash)&mask >= (i-hole)&mask {
			x.slots[hole] = x.slots[i]
			hole = i
		}
	}
	x.slots[hole] = slot{}
	x.count--
}

// Clear empties the index and keeps the memory.
func (x *Index) Clear() {
	clear(x.slots)
	x.count = 0
}

func (x *Index) mask() uint32 { return uint32(len(x.slots) - 1) }

// probe returns the slot that holds a state, or else the one where it belongs.
func (x *Index) probe(state []uint64, h uint32) uint32 {
	mask := x.mask()
	for i := h & mask; ; i = (i + 1) & mask {
		s := x.slots[i]
		if s.ref == 0 || s.hash == h && slices.Equal(x.states.At(int(s.ref-1)), state) {
			return i
		}
	}
}

func (x *Index) grow() error {
	old := x.slots
	size := max(firstSlots, 2*len(old))
	if err := x.states.account.Charge(int64(size) * slotBytes); err != nil {
		return err
	}
	x.slots = make([]slot, size)
	clear(x.slots) // a fresh page that is read before it is written faults twice
	mask := x.mask()
	for _, s := range old {
		if s.ref == 0 {
			continue
		}
		i := s.hash & mask
		for x.slots[i].ref != 0 {
			i = (i + 1) & mask
		}
		x.slots[i] = s
	}
	x.states.account.Release(int64(len(old)) * slotBytes)
	return nil
}

// hash mixes every bit of a state into every bit of the result, since packed
// states often differ in just a few bits, high or low.
func hash(state []uint64) uint32 {
	const multiplier = 0x9e3779b97f4a7c15 // 2⁶⁴ over the golden ratio
	var h uint64
	for _, w := range state {
		h ^= w
		h = (h ^ h>>32) * multiplier
		h = (h ^ h>>29) * multiplier
	}
	return uint32(h >> 32)
}
