package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

var sample = archive{"fringe_v1", time.Date(2026, 1, 2, 3, 4, 6, 0, time.UTC), []file{{"fringe", 0o755, []byte("program")}}}

func checkUnpacked(t *testing.T, name string, info fs.FileInfo, contents io.Reader) {
	t.Helper()
	data, err := io.ReadAll(contents)
	must(t, err)
	if name != "fringe_v1/fringe" || info.Mode() != 0o755 || !info.ModTime().Equal(sample.date) || string(data) != "program" {
		t.Errorf("got %s, %v, %v, %q", name, info.Mode(), info.ModTime(), data)
	}
}

func TestZip(t *testing.T) {
	var packed bytes.Buffer
	must(t, sample.writeZip(&packed))
	reader, err := zip.NewReader(bytes.NewReader(packed.Bytes()), int64(packed.Len()))
	must(t, err)
	contents, err := reader.File[0].Open()
	must(t, err)
	checkUnpacked(t, reader.File[0].Name, reader.File[0].FileInfo(), contents)
}

func TestTarGz(t *testing.T) {
	var packed bytes.Buffer
	must(t, sample.writeTarGz(&packed))
	plain, err := gzip.NewReader(&packed)
	must(t, err)
	reader := tar.NewReader(plain)
	header, err := reader.Next()
	must(t, err)
	checkUnpacked(t, header.Name, header.FileInfo(), reader)
}

func TestManualLeavesOutCode(t *testing.T) {
	files, err := readManual(fstest.MapFS{"README.md": {}, "go.mod": {}, "docs/doc.go": {}, "docs/images/a.svg": {}, "examples/a.fringe": {}})
	must(t, err)
	var names []string
	for _, f := range files {
		names = append(names, f.name)
	}
	if !slices.Equal(names, []string{"README.md", "docs/images/a.svg", "examples/a.fringe"}) {
		t.Errorf("got %v", names)
	}
}

func TestNoticesCoverWhatIsLinked(t *testing.T) {
	if _, err := licences(t.TempDir()); err == nil {
		t.Error("a module with no licence was accepted")
	}
	t.Chdir("../..")
	notices, err := platform("windows/amd64").notices()
	must(t, err)
	for title, want := range map[string]int{"Go\n": 1, "github.com/spf13/pflag ": 1, "golang.org/x/text ": 1, "github.com/rogpeppe/go-internal ": 0} {
		if got := strings.Count(string(notices), "======== "+title); got != want {
			t.Errorf("%q is listed %d times, want %d", title, got, want)
		}
	}
}

func TestManualListsEveryPlatform(t *testing.T) {
	page, err := os.ReadFile("../../docs/installing.md")
	must(t, err)
	for _, p := range platforms {
		if system, processor := p.split(); !strings.Contains(string(page), system+"_"+processor) {
			t.Errorf("installing.md lacks %s", p)
		}
	}
}
