package gradebook

import (
	"bytes"
	_ "embed"
	"html/template"
	"math"
	"path/filepath"
	"strings"

	"github.com/fringe/fringe/cmd/internal/class"
	"github.com/fringe/fringe/cmd/internal/table"
	"github.com/fringe/fringe/cmd/internal/text"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp"
)

//go:embed class.html
var pageText string

var meanings = map[interp.Judgement]string{
	interp.Same:       "Right: the reference's graph, up to renaming",
	interp.Equivalent: "Right, but tells more states apart",
	interp.Unknown:    "No verdict: mark these by hand, or raise the limits",
	interp.Differs:    "No one mistake was found to blame",
	interp.Invalid:    "Does not run",
}

// A page is what class.html shows.
type page struct {
	class.Results
	Verdicts []interp.Judgement
}

// HTML is one page that needs no other file. It quotes the reference, so it is for the marker alone.
func HTML(r class.Results) ([]byte, error) {
	layout, err := template.New("class").Funcs(template.FuncMap{
		"harmless": table.Harmless, "number": number, "score": score, "line": lineOf,
		"meaning": func(j interp.Judgement) string { return meanings[j] },
		"reasons": func(list []dsl.Diagnostic) string { return printed(func(p text.Printer) { p.Diagnostics(list) }) },
	}).Parse(pageText)
	if err != nil {
		return nil, err
	}
	var b bytes.Buffer
	err = layout.Execute(&b, page{r, class.Judgements})
	return b.Bytes(), err
}

// Mean is the mean of the scores that are known, or "".
func (p page) Mean() string {
	known, sum := len(p.Marks)-p.Count(interp.Unknown), 0.0
	if known == 0 {
		return ""
	}
	for _, m := range p.Marks {
		sum += m.Score
	}
	return number(math.Round(10*sum/float64(known)) / 10)
}

// Short is a submission's name without the folder, if the whole class is in it.
func (p page) Short(m class.Mark) string {
	folder, _ := filepath.Split(m.File)
	for _, other := range p.Marks {
		if !strings.HasPrefix(other.File, folder) {
			return table.Harmless(m.File)
		}
	}
	return table.Harmless(m.File[len(folder):])
}
