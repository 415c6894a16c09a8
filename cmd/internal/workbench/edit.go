package workbench

import (
	"strings"
	"unicode/utf16"

	"github.com/fringe/fringe/cmd/internal/assist"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

func (j *job) editor(d Document) assist.File {
	return assist.File{Path: d.name(), Text: d.Text, Files: j.files}
}

// analyse ignores the settings, since its marks belong on the text as it is written.
func (j *job) analyse(d Document) Analysis {
	source, _ := d.source() // the diagnosis has the same problems
	analysis := outline(source, j.budget)
	if model, failure := j.load(Document{Name: d.Name, Text: d.Text}); failure == nil {
		analysis.Kind, analysis.Forbids = kindOf(model), model.HasForbids()
	}
	for _, found := range j.editor(d).Diagnose(j.ctx) {
		shown := Diagnostic{
			Severity: string(found.Severity), Code: string(found.Code), Message: found.Message, Hint: found.Hint,
			Place: d.locate(assist.Location{Path: d.name(), Range: found.Range}),
		}
		for _, detail := range found.Details {
			shown.Notes = append(shown.Notes, Note{Message: detail})
		}
		for _, related := range found.Related {
			shown.Notes = append(shown.Notes, Note{d.locate(related.Location), related.Message})
		}
		analysis.Diagnostics = append(analysis.Diagnostics, shown)
	}
	return analysis
}

// outline reads what the page's controls need from the declarations that parse.
func outline(source *dsl.Source, budget *engine.Budget) (a Analysis) {
	file, _, err := dsl.Parse(source, budget)
	if err != nil {
		return a
	}
	for _, decl := range file.Decls {
		switch decl := decl.(type) {
		case *dsl.ProblemDecl:
			a.Title = decl.Title.Value
		case *dsl.SearchDecl:
			a.Search = source.Text[decl.Strategy.Start:decl.End]
		case *dsl.ConstDecl:
			a.Constants = append(a.Constants, Constant{decl.Name.Text, strings.TrimSpace(decl.Value.Pos().Text())})
		case *dsl.HeuristicDecl:
			if decl.Name != nil {
				a.Heuristics = append(a.Heuristics, decl.Name.Text)
			}
		}
	}
	return a
}

var icons = map[interp.NameKind]string{
	interp.AConstant: "constant", interp.AType: "type", interp.ASymbol: "enum", interp.AVariable: "variable",
	interp.ADef: "function", interp.AHeuristic: "function", interp.ABuiltin: "function", interp.ALocal: "variable",
	interp.AnOperator: "method", interp.ATask: "method",
	assist.AKeyword: "keyword", assist.AStrategy: "class", assist.AnOption: "property", assist.AValue: "enum",
}

func (j *job) complete(c Cursor) Completions {
	found := j.editor(c.Document).Complete(j.ctx, c.position())
	completions := Completions{Range: c.rangeOf(found.Range)}
	for _, item := range found.Items {
		completions.Items = append(completions.Items, Completion{item.Word, icons[item.Kind], item.Detail})
	}
	return completions
}

func (j *job) hover(c Cursor) Hover {
	editor := j.editor(c.Document)
	found, ok := editor.Hover(j.ctx, c.position())
	if !ok {
		return Hover{}
	}
	hover := Hover{Range: c.rangeOf(found.Range), Text: strings.TrimSpace(found.Signature + "\n" + found.About)}
	if at, ok := editor.Definition(j.ctx, c.position()); ok {
		hover.Definition = new(c.locate(at))
	}
	return hover
}

func (j *job) format(d Document) Formatted {
	if text, ok := j.editor(d).Format(j.ctx); ok {
		return Formatted{Text: text}
	}
	source, problems := d.source()
	if problems == nil {
		_, problems, _ = dsl.Parse(source, j.budget)
	}
	if problems == nil {
		problems = []dsl.Diagnostic{{
			Severity: dsl.SeverityNote, Code: codeLimitReached, Message: "this text is too large to format here", Hint: "use `fringe fmt`",
		}}
	}
	return Formatted{d.Text, d.diagnostics(problems)}
}

// lineStarts returns where each line begins, in UTF-16 units.
func (d Document) lineStarts() []int {
	starts, units := []int{0}, 0
	for i, r := range d.Text {
		if units += utf16.RuneLen(r); r == '\n' || r == '\r' && !strings.HasPrefix(d.Text[i:], "\r\n") {
			starts = append(starts, units)
		}
	}
	return starts
}

func (c Cursor) position() (at assist.Position) {
	for line, start := range c.lineStarts() {
		if start <= c.Offset {
			at = assist.Position{Line: line, Column: c.Offset - start}
		}
	}
	return at
}

func (d Document) rangeOf(r assist.Range) Range {
	starts := d.lineStarts()
	return Range{starts[r.Start.Line] + r.Start.Column, starts[r.End.Line] + r.End.Column}
}

func (d Document) locate(at assist.Location) Place {
	place := Place{File: at.Path, Line: at.Start.Line + 1}
	if at.Path == d.name() {
		place.Range = new(d.rangeOf(at.Range))
	}
	return place
}
