//go:build !amd64

package visited

// prefetch brings buckets into the cache. Go has no such instruction, but a
// processor runs far ahead in a loop as short as this. Inlined, the loop would
// lose its reads, since nobody wants the sum.
//
//go:noinline
func prefetch(buckets []*bucket) (sum uint64) {
	for _, b := range buckets {
		sum += b[0]
	}
	return sum
}
