package main

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"github.com/moby/sys/atomicwriter"

	"github.com/fringe/fringe/dsl"
)

const newFileMode = 0o644

var errSpecialFile = errors.New("it is not an ordinary file")

// saveFile writes a file whole or not at all: if it fails, an older file of that name is untouched.
// One that it replaces keeps its permissions.
func saveFile(path string, data []byte) error {
	if info, err := os.Lstat(path); err == nil {
		return saveFileAs(path, data, info.Mode().Perm())
	}
	return saveFileAs(path, data, newFileMode)
}

func saveFileAs(path string, data []byte, mode fs.FileMode) error {
	if err := canReplace(path); err != nil {
		return err
	}
	return atomicwriter.WriteFile(path, data, mode)
}

// canSave tries a path without changing it, so that a bad one is reported before a long search.
func canSave(path string) error {
	if err := canReplace(path); err != nil {
		return err
	}
	file, err := atomicwriter.New(path, newFileMode)
	if err != nil {
		return err
	}
	return file.Close() // with nothing written, this only removes the temporary file
}

// canReplace fails for a file that is read-only or, on Windows, open in a program such as Excel.
func canReplace(path string) error {
	info, err := os.Lstat(path)
	switch {
	case err != nil:
		return nil // there is nothing to replace, and writing will meet any other fault
	case !info.Mode().IsRegular():
		return errSpecialFile
	}
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

// unsaved words an error of saveFile or canSave.
func unsaved(path string, err error) dsl.Diagnostic {
	reason, hint := cause(err), "check that the disk has room, that you may write there, and that no other program has it open"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		reason, hint = "its folder does not exist", "make the folder, or give another path"
	case isFolder(path):
		reason, hint = "it is a folder", "name a file in it"
	case errors.Is(err, errSpecialFile):
		hint = "name a file, not a link, a pipe or a device"
	}
	return mistake(codeUnwritable, fmt.Sprintf("`%s` cannot be written: %s", path, reason), hint)
}
