package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

func versionCommand() command {
	return command{
		name:    "version",
		summary: "print the version",
		run: func(c *console, _ []string) exitCode {
			var version string
			if build, ok := debug.ReadBuildInfo(); ok {
				version = build.Main.Version
			}
			fmt.Fprintf(c.stdout, "fringe %s, built with %s for %s/%s\n",
				cmp.Or(version, "(devel)"), runtime.Version(), runtime.GOOS, runtime.GOARCH)
			return exitYes
		},
	}
}
