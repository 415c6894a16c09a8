package main

import (
	"fmt"
	"os"
	"strings"
)

const pagePath = "docs/speed.md"

// refresh puts a section's text between its two marks in a page.
func refresh(path, name, text string) error {
	page, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	begin, end := "<!-- bench "+name+" -->\n", "<!-- end "+name+" -->\n"
	before, rest, _ := strings.Cut(string(page), begin)
	_, after, found := strings.Cut(rest, end)
	if !found {
		return fmt.Errorf("%s has no place for this section: add the lines\n%s%s", path, begin, end)
	}
	// Renaming a whole copy cannot leave the page half written.
	if err := os.WriteFile(path+".new", []byte(before+begin+text+end+after), 0o644); err != nil {
		return err
	}
	return os.Rename(path+".new", path)
}
