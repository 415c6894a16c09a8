package main

import (
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// readManual gathers the README, the docs, and the examples that their commands name.
func readManual(checkout fs.FS) (files []file, err error) {
	visit := func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || path.Ext(name) == ".go" {
			return err
		}
		data, err := fs.ReadFile(checkout, name)
		files = append(files, file{name, 0o644, data})
		return err
	}
	for _, root := range []string{"README.md", "docs", "examples"} {
		if err := fs.WalkDir(checkout, root, visit); err != nil {
			return nil, err
		}
	}
	return files, nil
}

var licenceName = regexp.MustCompile(`(?i)\b(licen[cs]es?|copying|notices?|patents)(-\w+)?(\.txt|\.md)?$`)

func isLicence(entry fs.DirEntry) bool {
	return !entry.IsDir() && licenceName.MatchString(entry.Name())
}

// notices joins the licences of Go, and of every module and embedded bundle in a platform's binary.
func (p platform) notices() ([]byte, error) {
	goRoot, err := p.runGo("env", "GOROOT")
	if err != nil {
		return nil, err
	}
	const modules = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}"
	listing, err := p.runGo("list", "-deps", "-f", modules, program)
	if err != nil {
		return nil, err
	}
	lines := append(strings.Split(listing, "\n"), "Go\t"+goRoot)
	slices.Sort(lines)

	var all bytes.Buffer
	for _, line := range slices.Compact(lines) {
		title, folder, _ := strings.Cut(line, "\t")
		text, err := licences(folder)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", title, err)
		}
		fmt.Fprintf(&all, "======== %s\n\n%s", title, text)
	}
	err = bundleNotices(os.DirFS("."), &all)
	return all.Bytes(), err
}

// bundleNotices adds the licences that lie beside code from outside Go, such as a web page's scripts.
func bundleNotices(checkout fs.FS, all *bytes.Buffer) error {
	return fs.WalkDir(checkout, "cmd", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.Name() == "node_modules":
			return fs.SkipDir
		case !isLicence(entry):
			return nil
		}
		text, err := fs.ReadFile(checkout, name)
		fmt.Fprintf(all, "======== %s\n\n%s\n", name, text)
		return err
	})
}

// licences joins the licence files at the top of a folder. Code that has none may not be handed on.
func licences(folder string) (text []byte, err error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	for _, entry := range entries {
		if !isLicence(entry) {
			continue
		}
		data, err := os.ReadFile(filepath.Join(folder, entry.Name()))
		if err != nil {
			return nil, err
		}
		text = append(append(text, data...), '\n')
	}
	if text == nil {
		return nil, fmt.Errorf("there is no licence in %s", folder)
	}
	return text, nil
}
