package workbench

import (
	"strings"
	"unicode/utf16"

	"github.com/fringe/fringe/cmd/internal/text"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp"
)

const codeLimitReached dsl.Code = "limit-reached"

func (d Document) diagnostics(list []dsl.Diagnostic) (all []Diagnostic) {
	for _, one := range list {
		shown := Diagnostic{
			Severity: string(one.Severity), Code: string(one.Code), Place: d.place(one.Span),
			Message: one.Message, Hint: one.Hint, Moves: one.Moves,
		}
		if one.Code == codeLimitReached && strings.Contains(one.Hint, " --") { // the page has no flags
			shown.Hint = "try another strategy or a smaller problem; the `fringe` command can run with higher limits"
		}
		for _, note := range one.Notes {
			shown.Notes = append(shown.Notes, Note{d.place(note.Span), note.Message})
		}
		all = append(all, shown)
	}
	return all
}

func (d Document) place(span dsl.Span) Place {
	if span.Source == nil {
		return Place{}
	}
	place := Place{File: span.Source.Name}
	place.Line, _ = span.Position()
	if span.Source.Name == d.name() && span.Source.Text == d.body() {
		place.Range = &Range{d.units(span.Start), d.units(span.End)}
	}
	return place
}

// body is the text that spans count in, which has no byte order mark.
func (d Document) body() string { return strings.TrimPrefix(d.Text, "\uFEFF") }

// units turns an offset in the body's bytes into one in the text's UTF-16 units.
func (d Document) units(offset int) (units int) {
	for _, r := range d.Text[:len(d.Text)-len(d.body())+offset] {
		units += utf16.RuneLen(r)
	}
	return units
}

func view(v interp.View) View {
	shown := View{Line: v.Line()}
	for _, p := range v.Panels {
		shown.Panels = append(shown.Panels, Panel(p))
	}
	return shown
}

// printed returns what the command would print, so that the page claims just what it does.
func printed(write func(text.Printer)) string {
	var out strings.Builder
	write(text.Printer{Out: &out, Width: 80})
	return strings.TrimRight(out.String(), "\n")
}
