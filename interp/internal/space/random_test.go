package space

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// A generator writes one random model. It works from the sort that is wanted
// down, so nearly all that it writes is well typed.
type generator struct {
	*rand.Rand
	risk  int // the percentage of choices that may invite a model error
	depth int // of a typical expression

	text  strings.Builder
	count int               // of the names made so far
	names map[string]string // of the types declared, by their definitions
	sorts []*sort
	vars  []binding
	defs  []function
	scope []binding
}

type binding struct {
	name string
	*sort
}

type function struct {
	binding
	params []*sort
}

func randomModel(seed uint64) string {
	g := &generator{Rand: rand.New(rand.NewPCG(seed, 0)), names: map[string]string{}}
	g.risk, g.depth = pick(g, 0, 0, 10, 40), pick(g, 1, 2, 2, 3)
	g.text.WriteString(prelude)
	for range 2 + g.IntN(3) {
		v := binding{g.fresh("s"), g.storedSort(2)}
		g.vars = append(g.vars, v)
		g.declare("state %s: %s = %s", v.name, v.sort.name, g.literal(v.sort))
	}
	g.scope = slices.Clone(g.vars)
	for _, v := range g.vars {
		if g.chance(80) { // the others leave cells and codes that the compiler can prove unused
			g.stir(v.name, v.sort)
		}
	}
	for range g.IntN(3) {
		// A move's name shows every part of a value, of any sort.
		s := pick(g, g.anySort(), boolSort, listOf(g.anySort()), listOf(g.smallSort()), setOf(g.smallSort()))
		g.declare("operator %s(x in [%s]) {}", g.fresh("Show"), g.expr(s, g.depth))
	}
	for range 1 + g.IntN(3) {
		g.operator()
	}
	for range g.IntN(3) {
		g.declare("goal %s", g.expr(boolSort, g.depth+1))
	}
	if g.chance(30) {
		g.declare("forbid %s and %s", g.expr(boolSort, g.depth), g.expr(boolSort, g.depth))
	}
	if g.chance(5 + g.risk) {
		g.declare("invariant %s or %s", g.expr(boolSort, g.depth), g.expr(boolSort, g.depth))
	}
	g.declare("heuristic simple = %s", repeat(3, " + ", g.addend))
	for range 1 + g.IntN(2) {
		g.declare("heuristic %s = %s", g.fresh("h"), repeat(1+g.IntN(3), " + ", g.amount))
	}
	return g.text.String()
}

func (g *generator) amount() string {
	return g.fill(`abs(<int>); abs(<real>); count(<bool> <for>); sum(abs(<int>) <for>); 2; !<int>; !<real>`, intSort, g.depth-1)
}

// addend writes a number that depends on one part of the state. Reestimate serves sums of these.
func (g *generator) addend() string {
	v := pick(g, g.vars...)
	if v.elem != nil && v.kind != mapKind {
		return "len(" + v.name + ")"
	}
	way := pick(g, descents(v.sort)...)
	s := way[len(way)-1]
	return fmt.Sprintf("%d * count([%s != %s])", 1+g.IntN(3), g.leaf(s, 0), g.literal(s))
}

// stir writes a simple operator that changes a variable, so that the space has many states.
func (g *generator) stir(target string, s *sort, params ...string) {
	param := func(s *sort) string {
		name := g.fresh("p")
		params = append(params, name+": "+s.name)
		return name
	}
	var value string
	switch {
	case s.members != nil:
		value = param(s)
	case s.kind == mapKind && len(s.key.members) <= 4 && g.chance(30):
		a, b := target+"["+param(s.key)+"]", target+"["+g.literal(s.key)+"]"
		target, value = a, b+" next "+b+" = "+a
	case s.kind == mapKind:
		key := param(s.key)
		g.stir(target+"["+key+"]", s.elem, params...)
		return
	case s.kind == tupleKind:
		g.stir(target+".f0", s.fields[0], params...)
		g.stir(target+".f1", s.fields[1], params...)
		return
	case s.kind == setKind:
		value = fmt.Sprintf("if %s in %s then %[2]s - {%[1]s} else %[2]s | {%[1]s}", param(s.elem), target)
	case s.kind == listKind:
		value = fmt.Sprintf("if %s or len(%s) == %d then %[2]s[1:] else %[2]s + [%[4]s]", param(boolSort), target, s.hi, g.literal(s.elem))
	case s == intSort:
		value = target + " + " + param(preludeSorts[2])
	default:
		value = fmt.Sprintf("max(%d, min(%d, %s + %s))", s.lo, s.hi, target, param(preludeSorts[2]))
	}
	body := "next " + target + " = " + value
	if g.chance(20) {
		body = "require " + g.expr(boolSort, 0) + " " + body
	}
	g.declare("operator %s(%s) { %s }", g.fresh("Stir"), strings.Join(params, ", "), body)
}

func (g *generator) operator() {
	defer g.block()()
	choices := 1
	params := repeat(pick(g, 0, 1, 1, 2, 2, 3, 4), ", ", func() string {
		s := g.smallSort()
		if choices*len(s.members) > 16 {
			s = pick(g, boolSort, rangeOf(0, 1))
		}
		if choices *= len(s.members); g.chance(65) {
			return g.bind(s) + ": " + s.name
		}
		s = pick(g, s, g.anySort())
		collection := g.collection(s, g.depth-1)
		return g.bind(s) + " in " + collection
	})
	var body []string
	for range g.IntN(2 + min(choices/8, 2)) {
		whole := g.scope
		if g.chance(40) { // a test of the parameters alone
			g.scope = slices.Clip(g.scope[len(g.vars):])
		}
		body, g.scope = append(body, "require "+g.expr(boolSort, pick(g, 1, g.depth))), whole
	}
	if params != "" {
		params = "(" + params + ")"
	}
	body = append(body, g.statements(2))
	g.declare("operator %s%s {\n%s\n}", g.fresh("Op"), params, strings.Join(body, "\n"))
}

func (g *generator) statements(nesting int) string {
	defer g.block()()
	return repeat(1+g.IntN(1+nesting), "\n", func() string {
		switch n := g.IntN(14); {
		case n == 0:
			return "require " + g.expr(boolSort, g.depth)
		case n < 3:
			return "cost " + g.amount()
		case n < 5:
			s := g.anySort()
			bound := g.expr(s, g.depth)
			return "let " + g.pattern(s) + " = " + bound
		case n < 7 && nesting > 0:
			return fmt.Sprintf("if %s { %s } else { %s }", g.expr(boolSort, g.depth), g.statements(nesting-1), g.statements(0))
		case n < 8 && nesting > 0:
			return g.loop(nesting - 1)
		case n < 9 && nesting > 0 && g.chance(50):
			return fmt.Sprintf("either { %s } or { %s }", g.statements(nesting-1), g.statements(0))
		}
		v := pick(g, g.vars...)
		return g.next(v.name, pick(g, descents(v.sort)...), g.depth)
	})
}

func (g *generator) loop(nesting int) string {
	defer g.block()()
	if v := pick(g, g.vars...); v.kind == mapKind {
		keys := g.collection(v.key, g.depth-1)
		key := g.bind(v.key)
		return fmt.Sprintf("for %s in %s { next %s[%[1]s] = %[4]s }", key, keys, v.name, g.expected(v.elem, g.depth))
	}
	// The checker rejects a `next` in a loop that reads its own target, so one variable is hidden.
	whole, vars := g.scope, g.vars
	defer func() { g.scope, g.vars = whole, vars }()
	clauses := g.clauses(g.depth - 1)
	g.vars = []binding{pick(g, vars...)}
	g.scope = slices.DeleteFunc(slices.Clone(g.scope), func(b binding) bool { return b == g.vars[0] })
	return clauses + " { " + g.statements(nesting) + " }"
}

func (g *generator) next(variable string, way []*sort, depth int) string {
	target, guard := g.part(variable, way, depth-1, true)
	stmt := "next " + target + " = " + g.expected(way[len(way)-1], depth)
	if guard == "" {
		return stmt
	}
	return fmt.Sprintf(pick(g, "require %s %s", "if %s { %s }"), guard, stmt)
}

// call writes a call of a def, which it may first declare.
func (g *generator) call(s *sort, depth int) string {
	i := slices.IndexFunc(g.defs, func(f function) bool { return f.within(s) })
	if i < 0 || g.chance(30) {
		g.def(s, depth)
		i = len(g.defs) - 1
	}
	f := g.defs[i]
	if f.params == nil {
		return f.name
	}
	var args []string
	for _, param := range f.params {
		args = append(args, g.expected(param, depth))
	}
	return f.name + "(" + strings.Join(args, ", ") + ")"
}

func (g *generator) def(s *sort, depth int) {
	defer func(outer []binding) { g.scope = outer }(g.scope)
	g.scope = slices.Clone(pick(g, g.vars, g.vars, nil))
	f, where := function{binding: binding{g.fresh("f"), s}}, ""
	params := repeat(g.IntN(3), ", ", func() string {
		param := pick(g, s, g.anySort())
		f.params = append(f.params, param)
		return g.bind(param) + ": " + param.name
	})
	if params != "" {
		params = "(" + params + ")"
	}
	if local := g.anySort(); g.chance(30) {
		bound := g.expr(local, depth)
		where = " where " + g.pattern(local) + " = " + bound
	}
	g.declare("def %s%s = %s%s", f.name, params, g.expr(s, depth), where)
	g.defs = append(g.defs, f)
}

func (g *generator) declare(format string, args ...any) { fmt.Fprintf(&g.text, format+"\n", args...) }

func (g *generator) fresh(prefix string) string {
	g.count++
	return fmt.Sprint(prefix, g.count)
}

// bind brings a new local into scope.
func (g *generator) bind(s *sort) string {
	g.scope = append(g.scope, binding{g.fresh("x"), s})
	return g.scope[len(g.scope)-1].name
}

// block returns a function that ends the scope of the locals bound since.
func (g *generator) block() func() {
	outer := len(g.scope)
	return func() { g.scope = g.scope[:outer] }
}

func (g *generator) chance(percent int) bool { return g.IntN(100) < percent }
func (g *generator) risky() bool             { return g.chance(g.risk) }

func pick[T any](g *generator, options ...T) T { return options[g.IntN(len(options))] }

func repeat(n int, separator string, write func() string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = write()
	}
	return strings.Join(parts, separator)
}
