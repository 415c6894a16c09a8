package store

import "math/bits"

// MaxStates is the most states that a store can number. Callers keep to it.
const MaxStates = 1<<31 - 1

const chunkWords = 2048

// States is a list of states of one width, numbered from 0. A state costs
// 8 bytes a word.
type States struct {
	account *Account
	width   int
	shift   int // a chunk holds 1<<shift states
	chunks  [][]uint64
	length  int
}

// NewStates returns an empty list of states that are width words long.
func NewStates(account *Account, width int) *States {
	return &States{account: account, width: width, shift: bits.Len(uint(chunkWords / 2 / width))}
}

// Len returns the number of states.
func (s *States) Len() int { return s.length }

// At returns state i, which never moves.
func (s *States) At(i int) []uint64 {
	start := (i & (1<<s.shift - 1)) * s.width
	return s.chunks[i>>s.shift][start : start+s.width : start+s.width]
}

// Append adds a copy of a state and returns its number.
func (s *States) Append(state []uint64) (int, error) {
	if s.length>>s.shift == len(s.chunks) {
		words := s.width << s.shift
		if err := s.account.Charge(8*int64(words) + chunkOverhead); err != nil {
			return 0, err
		}
		s.chunks = append(s.chunks, make([]uint64, words))
	}
	copy(s.At(s.length), state)
	s.length++
	return s.length - 1, nil
}

// Truncate keeps the first n states, and the memory of the rest.
func (s *States) Truncate(n int) { s.length = n }
