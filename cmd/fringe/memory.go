package main

import (
	"runtime/debug"
	"sync"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

const runtimeOwnBytes = 48 << 20

var addressSpace = sync.OnceValue(addressSpaceLeft)

// limitGarbage keeps garbage from doubling the memory that a budget counts as held.
func limitGarbage(limits engine.Limits) {
	wanted := uint64(limits.Memory + limits.Memory/8 + runtimeOwnBytes)
	debug.SetMemoryLimit(int64(min(wanted, addressSpace()/2)))
}

// defaultMemory is lower than usual under `ulimit -v`, since Go cannot recover from a failed allocation.
func defaultMemory() int64 { return memoryWithin(addressSpace()) }

// memoryWithin leaves room for garbage, and for the gaps that a growing table leaves behind it.
func memoryWithin(space uint64) int64 {
	const mebibyte, least = 1 << 20, 16 << 20
	share := int64(min(space/5*2, interp.DefaultMemory))
	return max(share-share%mebibyte, least)
}
