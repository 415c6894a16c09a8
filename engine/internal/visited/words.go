package visited

// words is the index for states of one word. No two states have the same key,
// so the table alone can answer.
type words struct {
	table *table
	list  *list
	start uint64
}

// key scrambles a state by steps that can each be undone. The key 0, which
// seems to be in any bucket with an empty slot, falls to the start, which is
// indeed always in the set.
func (w *words) key(state uint64) uint64 {
	h := (state ^ w.start) * w.table.seed
	return (h ^ h>>32) * golden
}

func (w *words) sift(group Batch) int {
	states, places := group.States, group.Places[:len(group.States)]
	if len(states) < fewStates {
		return len(states)
	}
	var keys [groupSize]uint64
	var homes [groupSize]*bucket
	for i, state := range states {
		key := w.key(state)
		keys[i], homes[i] = key, w.table.bucket(key, 0)
	}
	fetch(homes[:len(states)])
	kept := 0
	for i, state := range states {
		states[kept], places[kept] = state, places[i]
		kept += 1 - homes[i].has(keys[i])
	}
	return kept
}

func (w *words) add(group Batch) int {
	states, places := group.States, group.Places[:len(group.States)]
	kept := 0
	for i, state := range states {
		key := w.key(state)
		b := w.table.bucket(key, 0)
		found := b.has(key)
		for steps := uint64(1); found == 0 && b.full(); steps++ {
			b = w.table.bucket(key, steps)
			found = b.has(key)
		}
		if found == 0 {
			b.put(key)
			states[kept], places[kept] = state, places[i]
			kept++
		}
	}
	w.list.append(states[:kept])
	return kept
}
