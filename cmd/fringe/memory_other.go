//go:build !linux

package main

import "math"

func addressSpaceLeft() uint64 { return math.MaxUint64 }
