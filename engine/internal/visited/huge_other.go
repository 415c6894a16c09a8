//go:build !linux

package visited

func adviseHugePages[T any]([]T) {}
