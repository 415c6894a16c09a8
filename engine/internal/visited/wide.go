package visited

import (
	"math"
	"math/bits"
	"slices"
)

// wide is the index for states of many words. A key is a tag, which is the top
// half of a hash, and the state's number in the list. The list is read only when
// a tag matches, and growing never reads it.
type wide struct {
	table *table
	list  *list
}

const numberMask = math.MaxUint32

// tag is never 0, so matches no empty slot.
func (w *wide) tag(state []uint64) uint64 {
	h := w.table.seed
	for _, word := range state {
		high, low := bits.Mul64(h^word, golden)
		h = high ^ low
	}
	return h*golden&^numberMask | (numberMask + 1)
}

func (w *wide) sift(group Batch) int {
	count, width := len(group.Places), w.list.width
	if count < fewStates {
		return count
	}
	var keys [groupSize]uint64
	var homes [groupSize]*bucket
	for i := range count {
		keys[i] = w.tag(group.States[i*width:][:width])
		homes[i] = w.table.bucket(keys[i], 0)
	}
	fetch(homes[:count])
	// Each state is compared with one whose tag matches, or else with the start.
	var others [groupSize][]uint64
	for i, b := range homes[:count] {
		tag := keys[i]
		number := min(b[0]^tag, b[1]^tag, b[2]^tag, b[3]^tag)
		others[i] = w.list.from(int(number) * one(number <= numberMask))
	}
	fetchStates(others[:count], width)
	kept := 0
	for i, other := range others[:count] {
		state, to := group.States[i*width:][:width], group.States[kept*width:][:width]
		var difference uint64
		for j, word := range state {
			difference |= word ^ other[j]
			to[j] = word
		}
		group.Places[kept] = group.Places[i]
		kept += one(difference != 0)
	}
	return kept
}

// fetchStates is [fetch] for states, which may straddle two cache lines.
//
//go:noinline
func fetchStates(states [][]uint64, width int) (sum uint64) {
	for _, state := range states {
		sum += state[0] + state[width-1]
	}
	return sum
}

func (w *wide) add(group Batch) int {
	kept, width := 0, w.list.width
	for i, place := range group.Places {
		if state := group.States[i*width:][:width]; w.insert(state) {
			copy(group.States[kept*width:], state)
			group.Places[kept] = place
			kept++
		}
	}
	return kept
}

// insert adds a state, and reports whether it was new.
func (w *wide) insert(state []uint64) bool {
	tag := w.tag(state)
	for steps := uint64(0); ; steps++ {
		b := w.table.bucket(tag, steps)
		for _, key := range b {
			if number := key ^ tag; number <= numberMask && slices.Equal(w.list.at(int(number)), state) {
				return false
			}
		}
		if !b.full() {
			b.put(tag | uint64(w.list.length))
			w.list.append(state)
			return true
		}
	}
}
