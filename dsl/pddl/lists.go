package pddl

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"

	"github.com/fringe/fringe/dsl"
)

// A form is a word, in lower case, or else a list in brackets.
type form struct {
	dsl.Span
	word  string
	items []form
}

const maxNesting = 100

func (f form) isList() bool { return f.word == "" }

// head returns the word that opens a list, or "".
func (f form) head() string {
	if len(f.items) == 0 {
		return ""
	}
	return f.items[0].word
}

// opening returns the place of a list's bracket and first word, or that of a word.
func (f form) opening() dsl.Span {
	if f.head() != "" {
		f.End = f.items[0].End
	} else if f.isList() {
		_, size := utf8.DecodeRuneInString(f.Source.Text[f.Start:])
		f.End = f.Start + size
	}
	return f.Span
}

func (f form) String() string {
	if !f.isList() {
		return "`" + shorten(f.word) + "`"
	}
	return "`(" + shorten(f.head()) + " …)`"
}

func shorten(word string) string {
	if runes := []rune(word); len(runes) > 40 {
		return string(runes[:40]) + "…"
	}
	return word
}

// plain returns the character that an input method's full-width form stands for.
func plain(r rune) rune {
	if r < utf8.RuneSelf {
		return r
	}
	if narrow := width.LookupRune(r).Folded(); narrow != 0 {
		return narrow
	}
	return r
}

func endsWord(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("();?", plain(r)) }

// readLists returns the one list that a file is made of.
func readLists(source *dsl.Source) form {
	text, open := source.Text, []form{{Span: dsl.Span{Source: source}}}
	for at := 0; at < len(text); {
		r, size := utf8.DecodeRuneInString(text[at:])
		here, top := dsl.Span{Source: source, Start: at, End: at + size}, len(open)-1
		switch plain(r) {
		case ';':
			here.End = here.Line().End
		case '(':
			if open = append(open, form{Span: here}); top == maxNesting {
				fail(here, codeTooDeep, "look for a missing `)` above", "this is nested more than %d deep", maxNesting)
			}
		case ')':
			if top == 0 {
				fail(here, codeStray, "remove it, or look above for a list that closes too early", "this `)` has no `(` to close")
			}
			open[top].End = here.End
			open[top-1].items, open = append(open[top-1].items, open[top]), open[:top]
		default:
			if unicode.IsSpace(r) {
				break
			}
			if length := strings.IndexFunc(text[here.End:], endsWord); length >= 0 {
				here.End += length
			} else {
				here.End = len(text)
			}
			word := form{Span: here, word: norm.NFC.String(strings.ToLower(strings.Map(plain, here.Text())))}
			checkPlace(word, open)
			open[top].items = append(open[top].items, word)
		}
		at = here.End
	}
	if len(open) > 1 {
		unclosed(open[len(open)-1], "the file ends")
	}
	return onlyList(open[0])
}

var actionParts = []string{":parameters", ":precondition", ":effect"}

// checkPlace finds a wrong bracket early: keywords belong at known depths, so one elsewhere shows where counting went wrong.
func checkPlace(word form, open []form) {
	const sectionDepth = 2
	depth, opensList := len(open)-1, len(open[len(open)-1].items) == 0
	before := fmt.Sprintf("%s begins", word)
	switch {
	case slices.Contains(actionParts, word.word) && depth > sectionDepth && open[sectionDepth].head() == ":action":
		unclosed(open[depth], before)
	case slices.Contains(actionParts, word.word) && depth < sectionDepth, slices.Contains(sections, word.word) && opensList && depth < sectionDepth:
		if closed := open[max(depth-int(bit(opensList)), 0)].items; len(closed) > 0 {
			last := closed[len(closed)-1]
			fail(dsl.Span{Source: last.Source, Start: last.End - lastSize(last), End: last.End}, codeStray,
				"there is one `)` too many, here or a little above", "this closes %s, but %s is still to come", last, word)
		}
	case slices.Contains(sections, word.word) && opensList && depth > sectionDepth:
		unclosed(open[depth-1], before)
	}
}

func bit(b bool) uint8 {
	if b {
		return 1
	}
	return 0
}

func lastSize(f form) int {
	_, size := utf8.DecodeLastRuneInString(f.Text())
	return size
}

// unclosed blames a list that is still open or, within it, an atom that has swallowed what follows it.
func unclosed(list form, event string) {
	if atom, found := swallowing(list); found {
		list = atom
	}
	fail(list.opening(), codeUnclosed, "add the missing `)`", "this `(` is not closed when %s", event)
}

func swallowing(list form) (form, bool) {
	_, nests := connectives[list.head()]
	for _, item := range list.items {
		if item.isList() && item.head() != "either" && !nests && list.head() != "" && list.head() != "define" && list.head()[0] != ':' {
			return list, true
		}
		if atom, found := swallowing(item); found {
			return atom, true
		}
	}
	return form{}, false
}

func onlyList(file form) form {
	items := slices.DeleteFunc(file.items, func(f form) bool { return f.head() == "in-package" })
	switch {
	case len(items) == 0:
		fail(file.Span, codeBadPDDL, "a PDDL file starts with `(define`", "this file holds no definition")
	case items[0].head() != "define":
		fail(items[0].opening(), codeBadPDDL, "a PDDL file starts with `(define`; a .fringe file is given alone, not as one of two", "this is not PDDL")
	case len(items) > 1:
		fail(items[1].opening(), codeBadPDDL, "give the domain and the problem as two files; or look above for a `)` too many",
			"this comes after the end of the definition")
	}
	return items[0]
}
