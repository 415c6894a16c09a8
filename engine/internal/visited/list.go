package visited

import (
	"math/bits"

	"github.com/fringe/fringe/engine/internal/store"
)

const (
	chunkWords    = 4096
	chunkOverhead = 72 // a place in the list of chunks, with room for that to grow
)

// A list holds states in chunks, which never move. Unlike [store.States] it can
// serve as a queue, by using forgotten chunks again.
type list struct {
	memory *store.Account
	width  int
	shift  uint // a chunk holds 1<<shift states
	chunks [][]uint64
	spare  int // chunks before this one have been used again
	oldest int // states before this one are forgotten
	length int
}

func newList(memory *store.Account, width int) list {
	return list{memory: memory, width: width, shift: uint(bits.Len(uint(chunkWords / 2 / width)))}
}

// from returns state n and the rest of its chunk.
func (l *list) from(n int) []uint64 {
	shift := l.shift % 64 // spares the test for a longer shift
	return l.chunks[n>>shift][n&(1<<shift-1)*l.width:]
}

func (l *list) at(n int) []uint64 { return l.from(n)[:l.width:l.width] }

func (l *list) run(n, count int) []uint64 {
	rest := l.from(n)
	return rest[:min(len(rest), count*l.width)]
}

func (l *list) forget(n int) { l.oldest = n }

func (l *list) reserve(count int) error {
	for l.length+count > len(l.chunks)<<l.shift {
		if err := l.memory.Charge(chunkOverhead); err != nil {
			return err
		}
		if l.spare < l.oldest>>l.shift {
			l.chunks = append(l.chunks, l.chunks[l.spare])
			l.spare++
			continue
		}
		if err := l.memory.Charge(8 * int64(l.width) << l.shift); err != nil {
			return err
		}
		l.chunks = append(l.chunks, make([]uint64, l.width<<l.shift))
	}
	return nil
}

// append adds states, for which room has been reserved.
func (l *list) append(states []uint64) {
	for len(states) > 0 {
		copied := copy(l.from(l.length), states)
		states = states[copied:]
		l.length += copied / l.width
	}
}
