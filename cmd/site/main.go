// Site builds the workbench as a folder of static files, which any web server can host:
//
//	go run ./cmd/site FOLDER
//
// The page is the one that `fringe serve` serves, and cmd/wasm answers it.
package main

import (
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/fringe/fringe/cmd/internal/workbench"
)

//go:embed worker.js
var worker []byte

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site FOLDER")
		os.Exit(2)
	}
	if err := build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
	fmt.Printf("The workbench is in %s. Put that folder on a web server: a browser will not run it from the disk.\n", os.Args[1])
}

func build(folder string) error {
	// An index.html that is not an earlier build's may be a course's home page.
	if entries, _ := os.ReadDir(folder); len(entries) > 0 {
		if _, err := os.Stat(filepath.Join(folder, "fringe.wasm")); err != nil {
			return errors.New(folder + " has other files in it; name a new folder, or an earlier build")
		}
	}
	compile := exec.Command("go", "build", "-trimpath", "-ldflags=-s -w", "-o", filepath.Join(folder, "fringe.wasm"),
		"github.com/fringe/fringe/cmd/wasm")
	compile.Env, compile.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	if err := compile.Run(); err != nil {
		return fmt.Errorf("compiling to WebAssembly, which needs Go and a checkout of fringe: %w", err)
	}
	files, err := companions()
	if err != nil {
		return err
	}
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

// companions returns every file but the program, by name.
func companions() (map[string][]byte, error) {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return nil, err
	}
	// This script must come from the version of Go that compiled the program.
	support, err := os.ReadFile(filepath.Join(strings.TrimSpace(string(root)), "lib", "wasm", "wasm_exec.js"))
	if err != nil {
		return nil, err
	}
	files := map[string][]byte{"wasm_exec.js": support, "worker.js": worker, "host.json": []byte(`{"worker": "worker.js"}` + "\n")}
	names, err := fs.Glob(workbench.Page(), "*")
	for i := 0; i < len(names) && err == nil; i++ {
		files[names[i]], err = fs.ReadFile(workbench.Page(), names[i])
	}
	return files, err
}
