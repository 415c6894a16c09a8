package main

import (
	"fmt"
	"io/fs"
	"path"
	"strings"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/examples"
)

func examplesCommand() command {
	return command{
		name: "examples", operands: "[NAME]", most: 1,
		summary: "list the built-in examples, or print one",
		details: "A printed example runs by itself:\n\n  fringe examples blocks | fringe solve -",
		run: func(c *console, names []string) exitCode {
			if len(names) == 0 {
				listExamples(c)
				return exitYes
			}
			return printExample(c, names[0])
		},
	}
}

type example struct{ topic, name, text string }

// allExamples returns the examples by topic, and then by name.
func allExamples() []example {
	// Embedded files cannot fail to be listed or read.
	files, _ := fs.Glob(examples.FS(), "*/*"+extension)
	levels, _ := fs.Glob(examples.FS(), "*/*/*"+extension)
	files = append(files, levels...)
	list := make([]example, len(files))
	for i, file := range files {
		data, _ := fs.ReadFile(examples.FS(), file)
		list[i] = example{path.Dir(file), strings.TrimSuffix(path.Base(file), extension), string(data)}
	}
	return list
}

func findExample(name string) (example, bool) {
	name = strings.TrimSuffix(name, extension)
	for _, e := range allExamples() {
		if name == e.name || name == e.topic+"/"+e.name {
			return e, true
		}
	}
	return example{}, false
}

func (e example) title() string {
	file, _, _ := dsl.Parse(&dsl.Source{Name: e.name, Text: e.text}, nil) // only a budget can fail it
	for _, decl := range file.Decls {
		if problem, ok := decl.(*dsl.ProblemDecl); ok {
			return problem.Title.Value
		}
	}
	return ""
}

func listExamples(c *console) {
	topic := ""
	for _, e := range allExamples() {
		if e.topic != topic {
			topic = e.topic
			fmt.Fprintf(c.stdout, "%s:\n", topic)
		}
		fmt.Fprintf(c.stdout, "  %-20s %s\n", e.name, e.title())
	}
	fmt.Fprint(c.stdout, "\nRead one:   fringe examples blocks\nSolve it:   fringe examples blocks | fringe solve -\n")
}

func printExample(c *console, name string) exitCode {
	if e, found := findExample(name); found {
		fmt.Fprint(c.stdout, e.text)
		return exitYes
	}
	var names []string
	for _, e := range allExamples() {
		names = append(names, e.name)
	}
	c.diagnose(mistake(codeUsage, fmt.Sprintf("there is no example `%s`", name), suggest(name, names, "`fringe examples` lists them")))
	return exitInvalid
}
