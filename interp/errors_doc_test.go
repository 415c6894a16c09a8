package interp_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp"
)

var (
	codeDeclaration = regexp.MustCompile(`Code += "([^"]+)"`)
	// A row has a code and its cause and, unless its table has just two columns, an example.
	codeRow = regexp.MustCompile("(?m)^\\| `([a-z-]+)` \\| [^|\n]+ \\|(?: `(.+)` \\|)?$")
)

func TestErrorsDoc(t *testing.T) {
	undocumented := declaredCodes(t)
	for _, row := range codeRow.FindAllStringSubmatch(readLines(t, "../docs/errors.md"), -1) {
		code, example := row[1], row[2]
		if !undocumented[code] {
			t.Errorf("%s is listed twice, or is not a code", code)
		}
		delete(undocumented, code)
		if example == "" {
			continue
		}
		if _, got := loadAndCheck(t, example, interp.Config{}); len(got) != 1 || got[0].Code != dsl.Code(code) {
			t.Errorf("the example of %s gives %q", code, summarise(got))
		}
	}
	for code := range undocumented {
		t.Errorf("%s has no row in docs/errors.md", code)
	}
}

func declaredCodes(t *testing.T) map[string]bool {
	codes := map[string]bool{}
	for _, pattern := range []string{"../dsl/*.go", "../dsl/pddl/*.go", "internal/diag/*.go", "../cmd/*/*.go", "../cmd/internal/*/*.go"} {
		paths, err := filepath.Glob(pattern)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range paths {
			for _, match := range codeDeclaration.FindAllStringSubmatch(readLines(t, path), -1) {
				codes[match[1]] = true
			}
		}
	}
	return codes
}
