package visited

// words is the index for states of one word. No two states have the same key,
// so the table alone can answer.
type words struct {
	table *table
	start uint64
}

// key scrambles a state by steps that can each be undone. The key 0, which
// seems to be in any bucket with an empty slot, falls to the start, which is
// indeed always in the set.
func (w *words) key(state uint64) uint64 {
	h := (state ^ w.start) * w.table.seed
	return (h ^ h>>32) * golden
}

// all yields the states in the index, by undoing their keys.
func (w *words) all(yield func(state uint64) bool) {
	overGolden, overSeed := inverse(golden), inverse(w.table.seed)
	for _, p := range w.table.pages {
		for i := range p {
			for _, key := range &p[i] { // an empty slot yields the start
				h := key * overGolden
				if !yield((h^h>>32)*overSeed ^ w.start) {
					return
				}
			}
		}
	}
}

// inverse returns what an odd number must be multiplied by to leave 1 in a word.
func inverse(odd uint64) uint64 {
	x := odd // right in 3 bits, and each step of Newton's method doubles that
	for range 5 {
		x *= 2 - odd*x
	}
	return x
}

func (w *words) sift(states []uint64) (m marks) {
	var keys [groupSize]uint64
	var homes [groupSize]*bucket
	for i, state := range states {
		key := w.key(state)
		keys[i], homes[i] = key, w.table.bucket(key, 0)
	}
	prefetch(homes[:len(states)])
	for first := 0; first < len(states); first += 64 {
		var word uint64
		for i := min(first+64, len(states)) - 1; i >= first; i-- {
			word = word<<1 | homes[i].lacks(keys[i])
		}
		m[first/64] = word
	}
	return m
}

func (w *words) add(states []uint64) (m marks) {
	for i, state := range states {
		key := w.key(state)
		for steps := uint64(0); ; steps++ {
			b := w.table.bucket(key, steps)
			if b.lacks(key) == 0 {
				break
			}
			if !b.full() {
				b.put(key)
				m.set(i, 1)
				break
			}
		}
	}
	return m
}
