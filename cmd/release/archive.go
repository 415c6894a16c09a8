package main

import (
	"archive/tar"
	"archive/zip"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"
)

// An archive unpacks into one folder. It records nothing of the machine that
// made it, so one commit and one version of Go always give the same bytes.
type archive struct {
	folder string
	date   time.Time
	files  []file
}

type file struct {
	name string
	mode fs.FileMode
	data []byte
}

func (a archive) writeZip(w io.Writer) error {
	packer := zip.NewWriter(w)
	for _, f := range a.files {
		header := &zip.FileHeader{Name: path.Join(a.folder, f.name), Method: zip.Deflate, Modified: a.date}
		header.SetMode(f.mode)
		entry, err := packer.CreateHeader(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(f.data); err != nil {
			return err
		}
	}
	return packer.Close()
}

func (a archive) writeTarGz(w io.Writer) error {
	compressor := gzip.NewWriter(w)
	packer := tar.NewWriter(compressor)
	for _, f := range a.files {
		header := &tar.Header{Name: path.Join(a.folder, f.name), Mode: int64(f.mode), Size: int64(len(f.data)), ModTime: a.date}
		if err := packer.WriteHeader(header); err != nil {
			return err
		}
		if _, err := packer.Write(f.data); err != nil {
			return err
		}
	}
	return errors.Join(packer.Close(), compressor.Close())
}
