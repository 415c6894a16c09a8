package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func runFmt(t *testing.T, want exitCode, args ...string) {
	t.Helper()
	var output strings.Builder
	if code := run(t.Context(), append([]string{"fmt"}, args...), nil, &output, &output); code != want {
		t.Errorf("fmt %v: exit code %d, want %d\n%s", args, code, want, &output)
	}
}

func TestExamplesAreFormatted(t *testing.T) { runFmt(t, exitYes, "--check", "../../examples") }

func fileWith(t *testing.T, data string, mode fs.FileMode) (string, fs.FileInfo) {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.fringe")
	if err := os.WriteFile(path, []byte(data), mode); err != nil {
		t.Fatal(err)
	}
	return path, infoOf(t, path)
}

func infoOf(t *testing.T, path string) fs.FileInfo {
	t.Helper()
	info, err := os.Stat(path)
	if err != nil {
		t.Fatal(err)
	}
	return info
}

func TestFmtKeepsHowAFileWasSaved(t *testing.T) {
	for name, save := range map[string]func(ascii string) string{
		"CRLF":     func(s string) string { return s },
		"BOM":      func(s string) string { return "\xEF\xBB\xBF" + s },
		"UTF-16LE": func(s string) string { return "\xFF\xFE" + strings.Join(strings.Split(s, ""), "\x00") + "\x00" },
		"UTF-16BE": func(s string) string { return "\xFE\xFF\x00" + strings.Join(strings.Split(s, ""), "\x00") },
	} {
		path, before := fileWith(t, save("goal  a\r\nshow b"), 0o600)
		runFmt(t, exitYes, "--write", path)
		written := infoOf(t, path)
		if got, _ := os.ReadFile(path); string(got) != save("goal a\r\nshow b\r\n") || written.Mode() != before.Mode() {
			t.Errorf("%s: got %q with mode %v", name, got, written.Mode())
		}
		runFmt(t, exitYes, "--check", path)
		runFmt(t, exitYes, "--write", path)
		if !os.SameFile(written, infoOf(t, path)) {
			t.Errorf("%s: a tidy file was replaced", name)
		}
	}
}

func TestFmtRefusesAReadOnlyFile(t *testing.T) {
	path, _ := fileWith(t, "goal  a", 0o400)
	runFmt(t, exitInvalid, "--write", path)
	runFmt(t, exitNo, "--check", path)
}

func TestFmtWritesThroughALink(t *testing.T) {
	path, _ := fileWith(t, "goal  a", 0o600)
	if err := os.Symlink(path, path+".link"); err != nil {
		t.Skip("no symbolic links here:", err)
	}
	runFmt(t, exitYes, "--write", path+".link")
	runFmt(t, exitYes, "--check", path)
}
