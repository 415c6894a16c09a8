package main

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

// cleanFiles has a file of each kind, with accents and Chinese in names, strings and comments.
var cleanFiles = map[string]string{
	"main.fringe": `# 去 café
problem "Café"
include "lib\\lieux.fringe"
state at: Lieu = 家
operator Allé(to: Lieu, n: 1..1) {
  require to ≠ at and Word == "é" and len(Word) == 1
  next at = to
}
goal at == Café
`,
	"lib/lieux.fringe": "# 地点\ntype Lieu = {家, Café}\nconst Word = \"é\"\n",
	"moves.txt":        "# 计划\n1. Allé(Café, 1)\nAllé(家, 1)\nAllé(Café, 1)\n",
	"domain.pddl": `; 去 café
(define (domain trip)
  (:predicates (à ?p))
  (:action allé :parameters (?from ?to)
    :precondition (à ?from)
    :effect (and (not (à ?from)) (à ?to))))
`,
	"problem.pddl": "; 问题\n(define (problem café) (:domain trip)\n  (:objects 家 café) (:init (à 家)) (:goal (à café)))\n",
	"steps.txt":    "; 计划\n(allé 家 café)\n(allé café 家)\n(allé 家 café)\n",
}

func writeFile(t *testing.T, path, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
}

// enterCleanFiles moves the test to a new folder of that name, which holds cleanFiles.
func enterCleanFiles(t *testing.T, folder string) {
	folder = filepath.Join(t.TempDir(), folder)
	for name, text := range cleanFiles {
		writeFile(t, filepath.Join(folder, name), text)
	}
	t.Chdir(folder)
}

// typeLine runs a command line in this process.
func typeLine(t *testing.T, line, stdin string) (stdout, stderr string, code exitCode) {
	var out, errs bytes.Buffer
	code = run(t.Context(), strings.Fields(line), strings.NewReader(stdin), &out, &errs)
	return out.String(), errs.String(), code
}

func encodedAs(e encoding.Encoding) func(string) string {
	return func(text string) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			panic(err)
		}
		return encoded
	}
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	swap := func(pairs ...string) func(string) string { return strings.NewReplacer(pairs...).Replace }
	crlf, utf16 := swap("\n", "\r\n"), encodedAs(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM))
	ways := map[string]func(string) string{
		"BOM":             encodedAs(unicode.UTF8BOM),
		"two BOMs":        func(text string) string { return "\uFEFF\uFEFF" + text },
		"CRLF":            crlf,
		"CR":              swap("\n", "\r"),
		"UTF-16 LE":       utf16,
		"UTF-16 BE":       encodedAs(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"PowerShell":      func(text string) string { return utf16(crlf(text)) },
		"tabs":            swap(" ", "\t"),
		"no-break spaces": swap(" ", "\u00A0"),
		"wide spaces":     swap(" ", "\u3000"),
		"full-width":      swap("(", "（", ")", "）", "{", "｛", "}", "｝", ",", "，", ":", "：", ";", "；", "=", "＝", "?", "？", "#", "＃", "1", "１"),
		"no last end":     func(text string) string { return strings.TrimSuffix(text, "\n") },
		"decomposed":      norm.NFD.String,
	}
	wants := map[string]string{
		"solve main.fringe --json":                         `"plan":["Allé(Café, 1)"]`,
		"solve - --json":                                   `"plan":["Allé(Café, 1)"]`,
		"verify main.fringe moves.txt":                     "Café: valid",
		"verify main.fringe moves.txt --json":              `"status":"valid","length":3`,
		"solve domain.pddl problem.pddl --json":            `"plan":["(allé 家 café)"]`,
		"verify domain.pddl problem.pddl steps.txt --json": `"status":"valid","length":3`,
	}
	enterCleanFiles(t, "人工智能 作业 (1)")
	clean := map[string]string{}
	for line, want := range wants {
		if clean[line], _, _ = typeLine(t, line, cleanFiles["main.fringe"]); !strings.Contains(clean[line], want) {
			t.Fatalf("%s: got %s, want %s", line, clean[line], want)
		}
	}
	// One file changes at a time, so that each must agree with the clean others.
	for name, text := range cleanFiles {
		for way, save := range ways {
			writeFile(t, name, save(text))
			for line, want := range clean {
				if got, errs, code := typeLine(t, line, fileText(t, "main.fringe")); got != want || code != exitYes {
					t.Errorf("%s, with %s as %s: exit code %d\n%s%s", line, name, way, code, got, errs)
				}
			}
		}
		writeFile(t, name, text)
	}
}

func TestGBKIsPlaced(t *testing.T) {
	const fringe, pddl = "verify main.fringe moves.txt", "verify domain.pddl problem.pddl steps.txt"
	for _, test := range []struct{ line, name, text, place string }{
		{fringe, "main.fringe", "\n# 数码", "2:3"},
		{fringe, "main.fringe", "\r\n\r\nproblem \"数码\"", "3:10"},
		{fringe, "lib/lieux.fringe", "type 数码", "1:6"},
		{fringe, "moves.txt", "\nGo(数码)", "2:4"},
		{pddl, "domain.pddl", "; 数码", "1:3"},
		{pddl, "problem.pddl", "(数码)", "1:2"},
		{pddl, "steps.txt", "(go 数码)", "1:5"},
	} {
		enterCleanFiles(t, "gbk")
		writeFile(t, test.name, encodedAs(simplifiedchinese.GBK)(test.text))
		_, errs, code := typeLine(t, test.line, "")
		place := filepath.FromSlash(test.name) + ":" + test.place + ": error:"
		if code != exitInvalid || !strings.HasPrefix(errs, place) || !strings.Contains(errs, "save it as UTF-8") {
			t.Errorf("want %s, got exit code %d and\n%s", place, code, errs)
		}
	}
}

func TestWhatIsNoTextGetsOneError(t *testing.T) {
	enterCleanFiles(t, "bad")
	causes := map[string]string{
		"missing": "there is no such file", "*.none": "no file matches", "folder": "folder", "empty": "no (problem|definition)",
		"a.docx": "is a Word document", "a.doc": "is a Word document", "a.rtf": "rich text", "a.pdf": "is a PDF",
	}
	for name, text := range map[string]string{
		"folder/notes.txt": "", "empty": "", "locked": "",
		"a.docx": "PK\x03\x04\x14\x00", "a.doc": "\xD0\xCF\x11\xE0\xA1\xB1\x1A\xE1", "a.rtf": `{\rtf1\ansi goal}`, "a.pdf": "%PDF-1.7\n",
	} {
		writeFile(t, name, text)
	}
	if err := os.Chmod("locked", 0); err != nil {
		t.Fatal(err)
	}
	if _, err := os.ReadFile("locked"); err != nil { // an administrator can read it all the same
		causes["locked"] = "cannot be read: permission denied"
	}
	for _, pattern := range []string{
		"solve FILE", "explore FILE", "compare FILE", "play FILE", "check FILE", "compile FILE", "fmt FILE",
		"grade FILE main.fringe", "verify FILE moves.txt", "verify main.fringe FILE",
		"solve domain.pddl FILE", "import FILE problem.pddl", "verify domain.pddl problem.pddl FILE",
	} {
		cmd, _ := findCommand(strings.Fields(pattern)[0])
		for name, cause := range causes {
			if name == "empty" && (cmd.name == "fmt" || cmd.name == "verify" && strings.HasSuffix(pattern, "FILE")) {
				continue // it is in the standard layout, and is a plan of no moves
			}
			line, says := strings.Replace(pattern, "FILE", name, 1), regexp.MustCompile(cause).MatchString
			_, errs, code := typeLine(t, line, "")
			first, _, _ := strings.Cut(errs, "\n")
			if code != exitInvalid || strings.Count(errs, "error:") != 1 || !strings.HasPrefix(first, name+": error:") || !says(first) {
				t.Errorf("%s: exit code %d and\n%s", line, code, errs)
			}
			if cmd.refusal == nil {
				continue
			}
			if a, code := ask(t.Context(), t, nil, strings.Fields(line)...); code != exitInvalid || a.Status != "error" || !says(a.Diagnostics[0].Message) {
				t.Errorf("%s --json: exit code %d and %+v", line, code, a)
			}
		}
	}
}
