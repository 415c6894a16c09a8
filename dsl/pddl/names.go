package pddl

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A namespace hands out names that fringe can spell, each once.
type namespace struct {
	own, outer map[string]int // for each name, the last number added to it
}

// Most of these are keywords only in some places, but as names they would confuse a reader.
const keywords = `and or not implies in if then else for where true false
	problem include const type state def operator goal forbid invariant heuristic show task solve search expect
	maximizing utility require let next cost either int real bool string set list of any all`

func newNamespace() namespace {
	n := namespace{own: map[string]int{}}
	for word := range strings.FieldsSeq(keywords) {
		n.own[word] = 1
	}
	return n
}

// inner returns a namespace for locals, which hide nothing in n.
func (n namespace) inner() namespace { return namespace{map[string]int{}, n.own} }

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
	for number := max(n.own[base], n.outer[base]) + 1; n.own[name]+n.outer[name] > 0; number++ {
		name = base + "_" + strconv.Itoa(number)
		if n.outer == nil { // locals are few, and are released
			n.own[base] = number
		}
	}
	n.own[name] = 1
	return name
}

// capitalised is how types are told from objects and predicates, which often share their names.
func capitalised(word string) string {
	first, size := utf8.DecodeRuneInString(word)
	return string(unicode.ToUpper(first)) + word[size:]
}
