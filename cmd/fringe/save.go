package main

import (
	"errors"
	"fmt"
	"io/fs"

	"github.com/moby/sys/atomicwriter"

	"github.com/fringe/fringe/dsl"
)

const savedMode = 0o644

// saveFile writes a file whole or not at all: if it fails, an older file of that name is untouched.
func saveFile(path string, data []byte) error { return saveFileAs(path, data, savedMode) }

func saveFileAs(path string, data []byte, mode fs.FileMode) error {
	return atomicwriter.WriteFile(path, data, mode)
}

// canSave tries a path without changing it, so that a bad one is reported before a long search.
func canSave(path string) error {
	file, err := atomicwriter.New(path, savedMode)
	if err != nil {
		return err
	}
	return file.Close() // with nothing written, this only removes the temporary file
}

// unsaved words an error of saveFile or canSave.
func unsaved(path string, err error) dsl.Diagnostic {
	reason, hint := cause(err), "check that you may write in its folder, and that no other program has it open"
	switch {
	case errors.Is(err, fs.ErrNotExist):
		reason, hint = "its folder does not exist", "make the folder, or give another path"
	case isFolder(path):
		reason, hint = "it is a folder", "name a file in it"
	}
	return mistake(codeUnwritable, fmt.Sprintf("`%s` cannot be written: %s", path, reason), hint)
}
