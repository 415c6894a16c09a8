package main

import (
	"encoding/json"
	"fmt"
	"runtime"
	"testing"
)

func TestVersionAsJSON(t *testing.T) {
	object, _, _ := typeLine(t, "version --json", "")
	var v struct{ Version, Go, Platform string }
	if err := json.Unmarshal([]byte(object), &v); err != nil || v.Go != runtime.Version() || v.Platform != runtime.GOOS+"/"+runtime.GOARCH {
		t.Fatalf("got %s, %v", object, err)
	}
	if line, _, _ := typeLine(t, "version", ""); line != fmt.Sprintf("fringe %s, built with %s for %s\n", v.Version, v.Go, v.Platform) {
		t.Errorf("%q does not agree with %s", line, object)
	}
}
