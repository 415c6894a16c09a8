package main

import (
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fringe/fringe/cmd/internal/report"
	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp"
)

var verdictCodes = map[interp.Verdict]exitCode{
	interp.VerdictOK:     exitYes,
	interp.VerdictFailed: exitNo,
	interp.VerdictError:  exitInvalid,
	interp.VerdictLimit:  exitNoAnswer,
}

type checker struct {
	job
	strict bool
}

func checkCommand() command {
	k := &checker{}
	return command{
		name: "check", operands: "PATH...", least: 1, most: math.MaxInt, takesPDDL: true,
		summary: "find mistakes in files, and test their `expect` lines",
		details: "Tries every move in every state that it can reach, and says why there is no\n" +
			"solution, what is never used, and where a heuristic is too high. A folder stands for\n" +
			"all the .fringe files below it, and - for standard input. Limits apply to each file.",
		flags: func(flags *pflag.FlagSet) {
			flags.BoolVar(&k.strict, "strict", false, "fail a file that has warnings")
			k.flags(flags)
		},
		run:     k.check,
		refusal: func(d dsl.Diagnostic) report.Report { return report.NewCheck(interp.VerdictError, d) },
	}
}

func (k *checker) check(c *console, paths []string) exitCode {
	all := report.NewCheck(interp.VerdictOK)
	tally := map[interp.Verdict]int{}
	for _, t := range targets(paths) {
		review, tasks := k.review(c, t)
		all.Add(displayName(t.path), review)
		tally[review.Verdict]++
		if !c.json {
			c.diagnose(review.Diagnostics...)
			c.out.Review(displayName(t.path), review, tasks)
			c.flush()
		}
	}
	if c.json {
		c.report(all)
	} else if len(all.Files) > 1 {
		c.out.Tally(tally)
	}
	return verdictCodes[all.Status]
}

func (k *checker) review(c *console, t target) (review interp.Review, tasks bool) {
	if c.ctx.Err() != nil {
		return interp.Review{Verdict: interp.VerdictLimit}, false // one Ctrl-C stops them all
	}
	var about subject
	if t.failure == nil {
		about, t.failure = k.run(c, append(t.domain, t.path), func(m *interp.Model, budget *engine.Budget) {
			review = m.Check(interp.CheckOptions{Threads: k.threads(), Budget: budget})
			review.Diagnostics = append(review.Diagnostics, review.Findings...)
		})
	}
	switch {
	case t.failure != nil && t.failure.Status == engine.Limit:
		review = interp.Review{Verdict: interp.VerdictLimit, Diagnostics: t.failure.Diagnostics}
	case t.failure != nil:
		review = interp.Review{Verdict: interp.VerdictError, Diagnostics: t.failure.Diagnostics}
	case k.strict && review.Verdict != interp.VerdictError && slices.ContainsFunc(review.Findings, isWarning):
		review.Verdict = interp.VerdictFailed
	}
	return review, about.tasks
}

func isWarning(d dsl.Diagnostic) bool { return d.Severity == dsl.SeverityWarning }

// A target is a file to check, or a folder with the reason that it gave none.
type target struct {
	path    string
	failure *interp.LoadError
	domain  []string // the path of its domain, if it is a problem in PDDL
}

func targets(paths []string) []target {
	var list []target
	if namesPDDL(paths, 1) {
		for _, path := range paths[1:] {
			list = append(list, target{path: path, domain: []string{paths[0]}})
		}
		return list
	}
	for _, path := range paths {
		if isFolder(path) {
			list = append(list, targetsBelow(path)...)
		} else {
			list = append(list, target{path: path})
		}
	}
	return list
}

// targetsBelow finds the problems in a folder, in order of name. It passes over hidden files and folders.
func targetsBelow(folder string) []target {
	var list []target
	visit := func(name string, entry fs.DirEntry, err error) error {
		path := filepath.Join(folder, name)
		switch {
		case err != nil:
			list = append(list, target{path: path, failure: unreadable(path, err)})
		case name != "." && strings.HasPrefix(entry.Name(), "."):
			if entry.IsDir() {
				return fs.SkipDir
			}
		case isProblemFile(name) && entry.Type()&^fs.ModeSymlink == 0:
			list = append(list, target{path: path})
		}
		return nil
	}
	_ = fs.WalkDir(os.DirFS(folder), ".", visit) // visit keeps the errors
	if len(list) == 0 {
		empty := mistake(codeUnreadable, "this folder has no .fringe files", "name a file, or a folder that has some")
		return []target{{path: folder, failure: fileFailure(engine.Error, folder, empty)}}
	}
	return list
}
