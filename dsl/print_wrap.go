package dsl

import (
	"strings"

	"github.com/rivo/uniseg"
)

const (
	lineWidth   = 100 // in display cells
	indentWidth = 2
	// A phrase as short as this is easier to read whole, even past the margin.
	shortPhrase = 24
)

// A phrase is text that knows where it may be broken into lines.
type phrase struct {
	shape shape
	text  string // of a word
	parts []phrase
	width int // in display cells, if it stays on one line
}

// A shape says how a phrase's parts are laid out when they do not fit on one line.
type shape int

const (
	glued   shape = iota // with nothing between them, and no break
	flowing              // a space apart, as many on a line as fit; later lines are indented
	stacked              // a space apart, or else a line each; later lines are indented
	filling              // as flowing, but on lines of their own: the inside of brackets
	listed               // always on a line each: the inside of a block
)

func plain(text string) phrase { return phrase{text: text, width: uniseg.StringWidth(text)} }

func glue(parts ...phrase) phrase { return arrange(glued, parts...) }

func arrange(s shape, parts ...phrase) phrase {
	p := phrase{shape: s, parts: parts}
	for i, part := range parts {
		if p.width += part.width; i > 0 && s != glued {
			p.width++
		}
	}
	return p
}

func after(text string, p phrase) phrase { return glue(plain(text), p) }

func each[T any](nodes []T, say func(T) phrase) []phrase {
	parts := make([]phrase, len(nodes))
	for i, node := range nodes {
		parts[i] = say(node)
	}
	return parts
}

// commas puts a comma after each part but the last.
func commas(parts []phrase) []phrase {
	comma := plain(",")
	for i := range len(parts) - 1 {
		parts[i] = glue(parts[i], comma)
	}
	return parts
}

func enclose(opener string, parts ...phrase) phrase {
	return glue(plain(opener), arrange(filling, parts...), plain(closerOf[opener]))
}

// A page is where phrases are written.
type page struct {
	strings.Builder
	column int
	indent int // of the line being written
}

func (g *page) newLine(indent int) {
	g.WriteString("\n" + strings.Repeat(" ", indent))
	g.column, g.indent = indent, indent
}

func (g *page) fits(width int) bool { return g.column+width < lineWidth } // a comma may follow

// write lays out p, breaking the outermost parts first. A line that carries
// on a phrase is indented further than the line on which that phrase began.
func (g *page) write(p phrase) {
	g.WriteString(p.text)
	if p.parts == nil {
		g.column += p.width
	}
	outer := g.indent
	broken := p.shape == listed || p.shape != glued && p.width > shortPhrase && !g.fits(p.width)
	apart := broken && len(p.parts) > 0 && (p.shape == filling || p.shape == listed)
	eachAlone := p.shape == stacked || p.shape == listed
	for i, part := range p.parts {
		switch {
		case i == 0 && !apart || p.shape == glued:
		case broken && (i == 0 || eachAlone || p.parts[i-1].width > lineWidth || !g.fits(1+part.width)):
			g.newLine(outer + indentWidth)
		default:
			g.write(plain(" "))
		}
		g.write(part)
	}
	if apart {
		g.newLine(outer)
	}
}
