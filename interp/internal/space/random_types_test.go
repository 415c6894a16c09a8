package space

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

type kind int

const (
	boolKind kind = iota
	intKind
	realKind
	stringKind
	symbolKind
	tupleKind
	listKind
	setKind
	mapKind
)

// A sort is a type, as the generator sees it.
type sort struct {
	kind      kind
	name      string   // as it is written
	members   []string // all its values, if they are few
	wider     *sort    // the sort that it is a restriction of, if any
	lo, hi    int64    // a range's ends; hi is also a list's greatest length
	key, elem *sort
	fields    []*sort
}

const prelude = `type Any = {Red, Green, Blue, Black, White}
type Colour = {Red, Green, Blue}
type Shade = {White, Blue, Black}
const Steps = [3, -1, 2]
const Words = ["ab", "", "b#a", "a"]
const Holes = {(1, 1), (2, 1), (2, 2), (0, 3)}
const Runs = [[1, 2], [2], [0, 1, 2]]
const Teams = [{Red}, {Blue, Red}, {Green}]
`

var (
	boolSort   = &sort{kind: boolKind, name: "bool", members: []string{"false", "true"}}
	intSort    = &sort{kind: intKind, name: "int"}
	realSort   = &sort{kind: realKind, name: "real"}
	stringSort = &sort{kind: stringKind, name: "string"}
	symbolSort = &sort{kind: symbolKind, name: "Any", members: []string{"Red", "Green", "Blue", "Black", "White"}}
	pairSort   = tupleOf(intSort, intSort)

	preludeSorts = []*sort{
		symbolSort.only("Colour", "Red", "Green", "Blue"),
		symbolSort.only("Shade", "White", "Blue", "Black"),
		intSort.only("Steps", "3", "-1", "2"),
		stringSort.only("Words", `"ab"`, `""`, `"b#a"`, `"a"`),
		pairSort.only("Holes", "(1, 1)", "(2, 1)", "(2, 2)", "(0, 3)"),
		listOf(intSort).only("Runs", "[1, 2]", "[2]", "[0, 1, 2]"),
		setOf(symbolSort).only("Teams", "{Red}", "{Blue, Red}", "{Green}"),
	}
)

// only returns a sort that has just some of s's values.
func (s *sort) only(name string, members ...string) *sort {
	narrow := *s
	narrow.name, narrow.members, narrow.wider = name, members, s
	return &narrow
}

func rangeOf(lo, hi int64) *sort {
	s := intSort.only(fmt.Sprintf("%d..%d", lo, hi))
	s.lo, s.hi = lo, hi
	for n := lo; n <= hi && uint64(hi-lo) < 8; n++ {
		s.members = append(s.members, strconv.FormatInt(n, 10))
	}
	return s
}

func tupleOf(a, b *sort) *sort {
	s := &sort{kind: tupleKind, name: fmt.Sprintf("(f0: %s, f1: %s)", a.name, b.name), fields: []*sort{a, b}}
	for _, x := range a.members {
		for _, y := range b.members {
			s.members = append(s.members, "("+x+", "+y+")")
		}
	}
	return s
}

func listOf(elem *sort) *sort {
	return &sort{kind: listKind, name: "list of (" + elem.name + ")", elem: elem}
}

func queueOf(length int64, elem *sort) *sort {
	return &sort{kind: listKind, name: fmt.Sprintf("list[%d] of (%s)", length, elem.name), elem: elem, hi: length, wider: listOf(elem)}
}

func setOf(elem *sort) *sort {
	return &sort{kind: setKind, name: "set of (" + elem.name + ")", elem: elem}
}

func mapOf(key, elem *sort) *sort {
	return &sort{kind: mapKind, name: key.name + " -> " + elem.name, key: key, elem: elem}
}

// within reports whether every value of s is one of outer.
func (s *sort) within(outer *sort) bool {
	switch {
	case s.name == outer.name:
		return true
	case outer.wider != nil || s.kind != outer.kind:
		return false
	case s.kind == mapKind && s.key.name != outer.key.name:
		return false
	case s.elem != nil:
		return s.elem.within(outer.elem)
	}
	return slices.EqualFunc(s.fields, outer.fields, (*sort).within)
}

// smallSort returns a sort whose members are listed.
func (g *generator) smallSort() *sort {
	plain := func() *sort {
		lo := int64(g.IntN(5) - 2)
		return pick(g, boolSort, preludeSorts[0], preludeSorts[1], rangeOf(0, 1), rangeOf(lo, lo+int64(g.IntN(3))))
	}
	if len(g.sorts) > 0 && g.chance(50) {
		if s := pick(g, g.sorts...); s.members != nil && len(s.members) < 10 {
			return s
		}
	}
	lo := int64(g.IntN(7) - 4)
	return g.note(pick(g, plain(), plain(), rangeOf(lo, lo+3), rangeOf(0, 4), tupleOf(plain(), plain()),
		tupleOf(rangeOf(1, 2), rangeOf(1, 3)), pick(g, preludeSorts...)))
}

// storedSort returns a sort that a state variable can have.
func (g *generator) storedSort(depth int) *sort {
	switch n := g.IntN(12); {
	case n < 2:
		return g.note(pick(g, intSort, intSort, rangeOf(-20, 40), rangeOf(0, 100), rangeOf(-5000, 70000), rangeOf(1, 1<<40),
			rangeOf(-math.MaxInt64/2, math.MaxInt64/2-1), rangeOf(math.MaxInt64-5, math.MaxInt64-3), rangeOf(-math.MaxInt64+1, 4-math.MaxInt64)))
	case n < 5 || depth == 0:
		return g.smallSort()
	case n < 6:
		return g.note(tupleOf(g.storedSort(depth-1), g.storedSort(depth-1)))
	case n < 8:
		return g.note(queueOf(1+g.Int64N(4), g.storedSort(depth-1)))
	case n < 10:
		return g.note(setOf(g.smallSort()))
	}
	return g.note(mapOf(g.smallSort(), g.storedSort(depth-1)))
}

// note remembers a sort, so that expressions often meet the state's own.
func (g *generator) note(s *sort) *sort {
	g.sorts = append(g.sorts, s)
	return s
}

func (g *generator) anySort() *sort {
	if g.chance(70) {
		return pick(g, g.sorts...)
	}
	return pick(g, intSort, intSort, realSort, stringSort, symbolSort, pairSort, listOf(intSort), tupleOf(realSort, symbolSort))
}

// literal writes a constant of a sort.
func (g *generator) literal(s *sort) string {
	elem := func() string { return g.literal(s.elem) }
	switch {
	case s.members != nil:
		return pick(g, s.members...)
	case s.kind == intKind && s.wider != nil:
		return fmt.Sprint(pick(g, s.lo, s.hi, max(s.lo, 1), max(s.lo, 2)))
	case s.kind == intKind && g.risky():
		return pick(g, "9223372036854775807", "(-9223372036854775807 - 1)", "4611686018427387904", "3037000500")
	case s.kind == intKind:
		return strconv.Itoa(g.IntN(8) - 2)
	case s.kind == realKind:
		return pick(g, "0.0", "0.1", "0.5", "1.0", "2.25", "-1.5", "-0.0")
	case s.kind == stringKind:
		return pick(g, `""`, `"a"`, `"ba"`, `"#积"`)
	case s.kind == tupleKind:
		return "(" + g.literal(s.fields[0]) + ", " + g.literal(s.fields[1]) + ")"
	case s.kind == setKind:
		return "{" + repeat(1+g.IntN(3), ", ", elem) + "}"
	case s.kind == listKind && s.hi > 0:
		return "[" + repeat(1+g.IntN(int(s.hi)), ", ", elem) + "]"
	case s.kind == listKind:
		return "[" + repeat(1+g.IntN(3), ", ", elem) + "]"
	}
	if len(s.key.members) > 4 {
		return fmt.Sprintf("{%s: %s for %[1]s in %[3]s}", g.fresh("k"), elem(), g.named(s.key))
	}
	var entries []string
	for _, key := range s.key.members {
		entries = append(entries, key+": "+elem())
	}
	if g.chance(10) {
		slices.Reverse(entries)
	}
	return "{" + strings.Join(entries, ", ") + "}"
}

// named declares a name for a sort, which an expression can use as a collection.
func (g *generator) named(s *sort) string {
	if g.names[s.name] == "" {
		g.names[s.name] = g.fresh("T")
		g.declare("type %s = %s", g.names[s.name], s.name)
	}
	return g.names[s.name]
}
