// Package examples holds the example problems that are built into the fringe command.
package examples

import (
	"embed"
	"io/fs"
)

//go:embed */*.fringe */*/*.fringe
var files embed.FS

// FS returns the examples, each as TOPIC/NAME.fringe. No two have the same
// name, and none includes another file, so each runs wherever it is saved.
func FS() fs.FS { return files }
