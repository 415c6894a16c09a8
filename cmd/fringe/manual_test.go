package main

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/pflag"
)

const manual = "../../docs/command.md"

var (
	transcript = regexp.MustCompile("(?s)```console\n\\$ ([^\n]*)\n(.*?)```")
	argument   = regexp.MustCompile(`"[^"]*"|\S+`)
	timing     = regexp.MustCompile(`[0-9.]+ m?s\n`)
)

func TestManualShowsRealOutput(t *testing.T) {
	transcripts := transcript.FindAllStringSubmatch(fileText(t, manual), -1)
	if len(transcripts) == 0 {
		t.Fatal("no transcripts")
	}
	for _, match := range transcripts {
		line, want, got := match[1], match[2], ""
		for stage := range strings.SplitSeq(line, " | ") {
			args := argument.FindAllString(stage, -1)[1:]
			for i := range args {
				args[i] = strings.Trim(args[i], `"`)
			}
			var out strings.Builder
			run(t.Context(), args, strings.NewReader(got), &out, &out)
			got = out.String()
		}
		if timing.ReplaceAllString(got, "") != timing.ReplaceAllString(want, "") {
			t.Errorf("$ %s\n%s\nbut the manual has\n%s", line, got, want)
		}
	}
}

func TestManualHasEveryCommandAndFlag(t *testing.T) {
	page := fileText(t, manual)
	for _, cmd := range commands() {
		names := []string{cmd.usage()}
		cmd.flagSet(new(bool)).VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
		for _, name := range names {
			if !strings.Contains(page, "`"+name) {
				t.Errorf("the manual lacks `%s`", name)
			}
		}
	}
}
