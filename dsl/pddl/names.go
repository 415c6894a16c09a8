package pddl

import (
	"maps"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A namespace hands out names that fringe can spell, each once.
type namespace map[string]int // for each name, the last number added to it

// Most of these are keywords only in some places, but as names they would confuse a reader.
const keywords = `and or not implies in if then else for where true false
	problem include const type state def operator goal forbid invariant heuristic show task solve search expect
	maximizing utility require let next cost either int real bool string set list of any all`

func newNamespace() namespace {
	n := namespace{}
	for word := range strings.FieldsSeq(keywords) {
		n[word] = 1
	}
	return n
}

// inner returns a namespace for locals, which hide nothing in n.
func (n namespace) inner() namespace { return maps.Clone(n) }

// spell returns a new name that is as like a PDDL name as can be.
func (n namespace) spell(word string) string {
	base := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return '_'
	}, strings.TrimPrefix(word, "?"))
	if first, _ := utf8.DecodeRuneInString(base); !unicode.IsLetter(first) {
		base = "n" + base
	}
	name := base
	for n[name] > 0 {
		n[base]++
		name = base + "_" + strconv.Itoa(n[base])
	}
	n[name] = 1
	return name
}

// capitalised is how types are told from objects and predicates, which often share their names.
func capitalised(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
