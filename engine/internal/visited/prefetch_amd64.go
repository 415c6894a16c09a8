package visited

// prefetch sends for buckets, and does not wait for them to reach the cache.
//
//go:noescape
func prefetch(buckets []*bucket)
