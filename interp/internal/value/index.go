package value

import (
	"cmp"
	"slices"
)

// An Index is distinct values in a chosen order, with a quick way to find one.
// It serves as the keys of a map and as the members of a type.
type Index struct {
	values    []Value
	ascending []int32 // positions in values
}

// NewIndex indexes values in their order. Of equal ones it keeps the first.
func NewIndex(values []Value) *Index {
	ascending := make([]int32, len(values))
	for i := range ascending {
		ascending[i] = int32(i)
	}
	slices.SortFunc(ascending, func(i, j int32) int {
		return cmp.Or(Compare(values[i], values[j]), cmp.Compare(i, j))
	})
	ascending = slices.CompactFunc(ascending, func(i, j int32) bool { return Equal(values[i], values[j]) })
	if len(ascending) == len(values) {
		return &Index{values: values, ascending: ascending}
	}
	slices.Sort(ascending)
	distinct := make([]Value, len(ascending))
	for k, i := range ascending {
		distinct[k] = values[i]
	}
	return NewIndex(distinct)
}

// All returns the values in order. The caller must not change them.
func (x *Index) All() []Value { return x.values }

// Len returns the number of values.
func (x *Index) Len() int { return len(x.values) }

// Find returns the position of v.
func (x *Index) Find(v Value) (int, bool) {
	k, found := slices.BinarySearchFunc(x.ascending, v, func(i int32, v Value) int {
		return Compare(x.values[i], v)
	})
	if !found {
		return 0, false
	}
	return int(x.ascending[k]), true
}

// Has reports whether v is one of the values.
func (x *Index) Has(v Value) bool {
	_, found := x.Find(v)
	return found
}
