package picture

import (
	"encoding/xml"
	"errors"
	"io"
	"os/exec"
	"strings"
	"testing"
)

const (
	awkward = `<b>&"'\N汉` + "\x00\n\uffff"
	spelt   = `<b>&"'\N汉\x00\n\uffff`
)

// awkwardFigure has text in seven places, and in a grid.
func awkwardFigure() *Figure {
	return &Figure{
		Title: awkward, Notes: []string{awkward},
		Nodes: []Node{
			{Head: awkward, Body: []Block{{Text: awkward}, {Grid: [][]string{{"<\x1b", ""}}}}},
			{Layer: 1, Order: "1", Head: awkward},
			{Layer: 1, Style: Bare, Foot: []string{awkward}},
			{Layer: 1, Style: Bare},
		},
		Edges: []Edge{{To: 1, Label: []string{awkward}}},
	}
}

// checkText fails unless an SVG is well formed, and shows the awkward figure's text as text.
func checkText(t *testing.T, svg string) {
	t.Helper()
	var shown string
	for decoder, inText := xml.NewDecoder(strings.NewReader(svg)), false; ; {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		switch token := token.(type) {
		case xml.StartElement:
			inText = token.Name.Local == "text"
		case xml.CharData:
			if inText {
				shown += strings.TrimSpace(string(token))
			}
		}
	}
	if strings.Count(shown, spelt) != 7 || !strings.Contains(shown, `<\x1b`) {
		t.Errorf("the picture reads %s", shown)
	}
}

func TestTextStaysTextInSVG(t *testing.T) { checkText(t, awkwardFigure().SVG()) }

func TestTextStaysTextThroughGraphviz(t *testing.T) {
	dot := exec.Command("dot", "-Tsvg")
	if dot.Err != nil {
		t.Skip("Graphviz is not installed")
	}
	dot.Stdin = strings.NewReader(awkwardFigure().DOT())
	svg, err := dot.Output()
	if err != nil {
		t.Fatal(err)
	}
	checkText(t, string(svg))
}

func TestWrap(t *testing.T) {
	for text, want := range map[string]string{
		"{A: B, B: Table, C: Table}": "{A: B, B: Table,|C: Table}",
		"传教士被野人吃掉了，不能这样走":            "传教士被野人吃掉|了，不能这样走",
		strings.Repeat("W", 999):     strings.Repeat("WWWWWWWWW|", maxLines-1) + "…",
	} {
		if got := strings.Join(bodyFont.wrap(text, 120), "|"); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
