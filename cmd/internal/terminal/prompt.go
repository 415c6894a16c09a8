package terminal

import (
	"bufio"
	"errors"
	"io"
	"os"

	"golang.org/x/term"
)

// An Editor reads lines from a keyboard, with editing and history.
type Editor struct {
	keys   *keyboard
	screen *os.File
	lines  *term.Terminal
}

// ErrCancelled says that Ctrl-C abandoned a line.
var ErrCancelled = errors.New("the line was cancelled")

// IsKeyboard reports whether a person types the input, and so sees it without an echo.
func IsKeyboard(in io.Reader) bool {
	file, ok := in.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

// NewEditor returns nil unless both streams are a terminal.
func NewEditor(in io.Reader, out io.Writer, prompt string) *Editor {
	if !IsKeyboard(in) || !Open(out).Live {
		return nil
	}
	keys := &keyboard{file: in.(*os.File), buffer: bufio.NewReader(in)}
	return &Editor{keys, out.(*os.File), term.NewTerminal(struct {
		io.Reader
		io.Writer
	}{keys, out}, prompt)}
}

// ReadLine returns the next line, or io.EOF for Ctrl-D. The terminal is raw only
// meanwhile, so that at other times Ctrl-C is a signal that can stop a search.
func (e *Editor) ReadLine() (string, error) {
	keys := int(e.keys.file.Fd())
	before, err := term.MakeRaw(keys)
	if err != nil {
		return "", err
	}
	if width, height, err := term.GetSize(int(e.screen.Fd())); err == nil && width > 0 {
		_ = e.lines.SetSize(width, height) // it fails only if the screen does, which ReadLine reports
	}
	e.keys.cancelled = false
	line, err := e.lines.ReadLine()
	if e.keys.cancelled {
		line, err = "", ErrCancelled
	}
	return line, errors.Join(err, term.Restore(keys, before))
}

// A keyboard turns Ctrl-C into the end of a line, where the library would take it for the end of the input.
type keyboard struct {
	file      *os.File
	buffer    *bufio.Reader
	cancelled bool
}

// Read gives one byte at a time, so that a Ctrl-C cancels the line in which it was typed.
func (k *keyboard) Read(p []byte) (int, error) {
	const ctrlC = 3
	n, err := k.buffer.Read(p[:min(len(p), 1)])
	if n == 1 && p[0] == ctrlC {
		p[0], k.cancelled = '\r', true
	}
	return n, err
}
