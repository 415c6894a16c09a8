package workbench

import (
	"io"
	"io/fs"
	"path"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/examples"
)

func (j *job) start(struct{}) Start {
	start := Start{Examples: listExamples(), Strategies: listStrategies()}
	if j.file != "" {
		start.Opened = j.openServed()
	}
	return start
}

func (j *job) openServed() Opened {
	var data []byte
	file, err := j.files.Open(j.file)
	if err == nil {
		data, err = io.ReadAll(io.LimitReader(file, dsl.MaxFileSize+1))
		_ = file.Close() // it was only read
	}
	if err != nil {
		return refused("unreadable-file", "`"+j.file+"` cannot be read from its folder", "put it back, not as a link, and reload the page")
	}
	return j.open(Upload{j.file, data})
}

func (*job) open(u Upload) Opened {
	source, problems := dsl.Decode(u.Name, u.Data)
	if problems != nil {
		return Opened{Diagnostics: Document{}.diagnostics(problems)}
	}
	return Opened{File: &Document{Name: u.Name, Text: source.Text}}
}

func refused(code dsl.Code, message, hint string) Opened {
	return Opened{Diagnostics: []Diagnostic{{Severity: string(dsl.SeverityError), Code: string(code), Message: message, Hint: hint}}}
}

func listExamples() (list []Example) {
	// Embedded files cannot fail to be listed or read.
	files, _ := fs.Glob(examples.FS(), "*/*.fringe")
	for _, file := range files {
		data, _ := fs.ReadFile(examples.FS(), file)
		// Only the title's line is parsed, as the page is waiting.
		_, rest, _ := strings.Cut("\n"+string(data), "\nproblem ")
		title, _, _ := strings.Cut(rest, "\n")
		list = append(list, Example{
			Topic: path.Dir(file), Name: strings.TrimSuffix(path.Base(file), ".fringe"),
			Title: outline(&dsl.Source{Text: "problem " + title}, nil).Title, Text: string(data),
		})
	}
	return list
}

func listStrategies() (list []Strategy) {
	for _, info := range engine.Strategies() {
		strategy := Strategy{Name: info.Word, Summary: info.Summary, Kinds: []Kind{Space}}
		if s := (engine.Strategy{Name: info.Name}); s.ForTasks() {
			strategy.Kinds = []Kind{Tasks, Uncertain}
		} else if s.ForGames() {
			strategy.Kinds = []Kind{Game}
		}
		for _, option := range info.Options {
			strategy.Options = append(strategy.Options, Option(option))
		}
		list = append(list, strategy)
	}
	return list
}
