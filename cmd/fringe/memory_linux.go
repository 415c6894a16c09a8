package main

import (
	"fmt"
	"math"
	"os"
	"syscall"
)

// addressSpaceLeft is what `ulimit -v` allows beyond the gigabyte or so that Go reserves as it starts.
func addressSpaceLeft() uint64 {
	var limit syscall.Rlimit
	if syscall.Getrlimit(syscall.RLIMIT_AS, &limit) != nil {
		return math.MaxUint64
	}
	var pages uint64
	if sizes, err := os.ReadFile("/proc/self/statm"); err == nil {
		_, _ = fmt.Sscan(string(sizes), &pages)
	}
	return limit.Cur - min(pages*uint64(os.Getpagesize()), limit.Cur)
}
