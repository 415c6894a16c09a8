// Package visited is the memory of a breadth-first search: the states that it
// has found, in order, and a quick way to tell whether a state is among them.
//
// Looking a state up in a large set is a cache miss, and a search that waits
// for each in turn does little else. So states come in a [Batch], and go
// through two steps. Sifting only reads: it drops the states that it finds at
// the first place it looks, without a branch that depends on what it reads, so
// the misses overlap. The few states left are then added one by one, from
// memory that is now in the cache.
//
// There are three ways to know a state again, each in a file of its own:
//
//	words   one word      its hash, in a table          11 to 21 bytes a state
//	bitmap  a few bits    a bit for each possible state never more, once over 1 MiB
//	wide    many words    its number, in a table        11 to 21 bytes a state
//
// The list of states adds 8 bytes a word, but with one word it can forget those
// that have been expanded. All memory is charged before it is allocated.
package visited

import (
	"github.com/fringe/fringe/engine/internal/store"
)

// A Batch is a row of states, each with a number that follows it about.
type Batch struct {
	States []uint64 // one after another
	Places []uint32
}

// groupSize is how many states are looked up together: enough to keep the
// memory busy, and few enough for all that they touch to stay in the cache.
const groupSize = 256

// Fewer states than this are not worth sifting.
const fewStates = 4

// An index knows states again. Its methods take a group of states, move those
// that they keep to its front, in order, and return how many those are.
type index interface {
	// sift keeps every new state, and perhaps some others. It changes nothing.
	sift(group Batch) int
	// add takes in the new states, appends them to the list, and keeps just
	// those. Room for the whole group has been reserved.
	add(group Batch) int
}

// A Set holds states of one width, numbered from 0 in the order of arrival.
type Set struct {
	memory *store.Account
	list   list
	table  *table // nil once there is a bitmap
	index  index

	bitmapWords int // the size of a bitmap that may yet replace the table, or 0
}

// New returns a set that holds the start. If bits is not 0, states must be one
// word and less than 1<<bits.
func New(memory *store.Account, start []uint64, bits int) (*Set, error) {
	s := &Set{memory: memory, list: newList(memory, len(start)), table: newTable(memory)}
	if err := s.reserve(1); err != nil {
		return nil, err
	}
	if len(start) > 1 {
		s.index = &wide{s.table, &s.list}
		s.index.add(Batch{States: start, Places: []uint32{0}})
		return s, nil
	}
	s.index = &words{s.table, &s.list, start[0]}
	s.list.append(start)
	if bits > 0 && bits <= maxBitmapBits {
		s.bitmapWords = max(1<<bits/64, 1)
	}
	return s, nil
}

// Len returns the number of states.
func (s *Set) Len() int { return s.list.length }

// At returns state n.
func (s *Set) At(n int) []uint64 { return s.list.at(n) }

// Run returns states from n onwards: at least one, and at most count. They stay
// where they are while others are added.
func (s *Set) Run(n, count int) []uint64 { return s.list.run(n, count) }

// Forget promises that states before n will not be asked for by number, so
// their room can be used again. They are still in the set.
func (s *Set) Forget(n int) {
	if s.list.width == 1 && s.bitmapWords == 0 {
		s.list.forget(n)
	}
}

// Sift drops most of the states of a batch that are in the set. Many goroutines
// may sift at once, while none adds.
func (s *Set) Sift(b *Batch) {
	kept := 0
	for first := 0; first < len(b.Places); first += groupSize {
		group := s.part(*b, first, min(first+groupSize, len(b.Places)))
		kept = s.gather(b, kept, group, s.index.sift(group))
	}
	*b = s.part(*b, 0, kept)
}

// Add puts the states of a batch in the set, and leaves in the batch those that
// were new. If memory runs out, it leaves those that it had added by then.
func (s *Set) Add(b *Batch) (err error) {
	kept := 0
	for first := 0; first < len(b.Places); first += groupSize {
		group := s.part(*b, first, min(first+groupSize, len(b.Places)))
		group = s.part(group, 0, s.index.sift(group))
		if err = s.reserve(len(group.Places)); err != nil {
			break
		}
		kept = s.gather(b, kept, group, s.index.add(group))
	}
	*b = s.part(*b, 0, kept)
	return err
}

func (s *Set) part(b Batch, first, end int) Batch {
	return Batch{States: b.States[first*s.list.width : end*s.list.width], Places: b.Places[first:end]}
}

// gather moves the first count states of a group to follow those already kept.
func (s *Set) gather(b *Batch, kept int, group Batch, count int) int {
	copy(b.States[kept*s.list.width:], group.States[:count*s.list.width])
	return kept + copy(b.Places[kept:], group.Places[:count])
}

// reserve makes room for more states.
func (s *Set) reserve(count int) error {
	if err := s.list.reserve(count); err != nil || s.table == nil || s.table.holds(s.Len()+count) {
		return err
	}
	if s.bitmapWords == 0 || 8*int64(s.bitmapWords) > max(s.table.bytes(), smallBitmapBytes) {
		return s.table.grow()
	}
	// Only now is the space known to be large enough to be worth a bitmap.
	bitmap, err := newBitmap(s.memory, &s.list, s.bitmapWords)
	if err == nil {
		s.memory.Release(s.table.bytes())
		s.index, s.table, s.bitmapWords = bitmap, nil, 0
	}
	return err
}

// one is 1 for true and 0 for false. It compiles to no branch.
func one(b bool) int {
	if b {
		return 1
	}
	return 0
}
