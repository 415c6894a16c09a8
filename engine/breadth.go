package engine

import (
	"slices"

	"github.com/fringe/fringe/engine/internal/store"
	"github.com/fringe/fringe/engine/internal/visited"
)

// A sweep is what [Explore] and the quick form of bfs share. It numbers states
// as it finds them, so a layer is a range of numbers, and it takes a layer in
// batches: it expands a run of parents, hands all their successors to the visited
// set at once, and gets back the new ones, in order.
//
// A batch may thus be expanded beyond the point at which the search stops. But
// it keeps a tally for each parent, from which the counts at that very point can
// be worked out, so no result depends on where a batch ends.
type sweep struct {
	meter      meter
	successors expander
	seen       *visited.Set
	width      int
	batch      batch

	expanded, transitions int64 // by the batches that have been dealt with
}

const (
	batchWords = 1024 // of successors, to aim for
	maxParents = 1024 // in a batch, so that the budget is polled
)

// begin must be followed by closing the meter, even if it fails.
func (s *sweep) begin(p Problem, start State, bits int, budget *Budget) (err error) {
	s.meter, s.width = newMeter(budget), len(start)
	s.successors = expander{problem: p, memory: s.meter.memory}
	s.batch.memory = s.meter.memory
	if s.seen, err = visited.New(s.meter.memory, start, bits); err == nil {
		s.meter.count(start, 0)
	}
	return err
}

// parents returns a run of the states from next to end, which is likely to have
// about so many words of successors.
func (s *sweep) parents(next, end, words int) []uint64 {
	count := 1
	if end-next > 1 {
		wordsEach := (s.transitions/(s.expanded+1) + 1) * int64(s.width)
		count = min(int(int64(words)/wordsEach)+1, maxParents, end-next)
	}
	return s.seen.Run(next, count)
}

// admit adds a batch's successors to the visited set, and leaves in the batch
// those that are new and within the limits. If a limit is reached, it also
// returns the place of the first successor that was not dealt with.
func (s *sweep) admit(b *batch) (reached int, err error) {
	stored := s.seen.Len()
	s.meter.untilPoll -= int64(len(b.tallies) + b.size)
	if err = s.meter.tick(); err != nil {
		b.Places = b.Places[:0]
		return 0, err
	}
	err = s.seen.Add(&b.Batch)
	limit := int64(store.MaxStates)
	if states := s.meter.budget.Limits().States; states > 0 {
		limit = min(limit, states)
	}
	switch room := int(limit) - stored; {
	case len(b.Places) > room:
		reached, b.Places = int(b.Places[room]), b.Places[:room]
		return reached, &LimitError{Kind: LimitStates, Limit: limit}
	case err == nil:
		return b.size, nil
	case len(b.Places) == 0:
		return 0, err
	default:
		return int(b.Places[len(b.Places)-1]) + 1, err
	}
}

// A batch is a run of states from one layer, and their successors. The place of
// a successor is how many came before it.
type batch struct {
	parents []uint64
	visited.Batch
	size    int     // successors made, whatever has been dropped since
	tallies []tally // for each parent that was visited
	failure error   // of the last parent visited

	memory *store.Account
}

// A tally counts up to and including one parent.
type tally struct{ expanded, successors, goals int32 }

// A visit says what is done with each parent.
type visit struct{ test, stopAtGoal, expand bool }

// fill visits the parents in turn, until one fails.
func (b *batch) fill(e *expander, width int, v visit) {
	b.States, b.tallies, b.failure = b.States[:0], b.tallies[:0], nil
	var t tally
	for rest := b.parents; len(rest) > 0 && b.failure == nil; rest = rest[width:] {
		parent, isGoal := rest[:width:width], false
		if v.test {
			isGoal, b.failure = e.problem.Goal(parent)
		}
		if isGoal && b.failure == nil {
			t.goals++
			if v.stopAtGoal {
				b.tallies = append(b.tallies, t)
				break
			}
		}
		if v.expand && b.failure == nil {
			b.failure = e.expand(parent)
			t.expanded++
			if len(b.States)+len(e.States) <= cap(b.States) || b.grow(len(b.States)+len(e.States), width) {
				b.States = append(b.States, e.States...)
				t.successors += int32(e.Len())
			}
		}
		b.tallies = append(b.tallies, t)
	}
	b.size = int(t.successors)
	b.Places = b.Places[:b.size]
	for i := range b.Places {
		b.Places[i] = uint32(i)
	}
}

// grow makes room for so many words of successors, or else fails the batch.
// The room that it outgrows stays charged, as garbage.
func (b *batch) grow(words, width int) bool {
	count := 2 * words / width
	each := int64(8*width + 4)
	if err := b.memory.Charge(int64(count) * each); err != nil {
		b.failure = err
		return false
	}
	b.States = append(make([]uint64, 0, count*width), b.States...)
	b.Places = make([]uint32, count)
	return true
}

// parentOf returns which parent made the successor at a place.
func (b *batch) parentOf(place int) int {
	parent, _ := slices.BinarySearchFunc(b.tallies, place+1, func(t tally, count int) int { return int(t.successors) - count })
	return min(parent, len(b.tallies)-1)
}

// nth returns one of a row of states.
func nth(states []uint64, n, width int) State { return states[n*width : (n+1)*width : (n+1)*width] }
