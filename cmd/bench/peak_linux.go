package main

import (
	"os"
	"syscall"
)

// peakBytes is the most memory that was resident for a process at one time.
func peakBytes(p *os.ProcessState) float64 {
	return float64(p.SysUsage().(*syscall.Rusage).Maxrss) * 1024
}
