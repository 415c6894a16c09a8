package pddl

import (
	"maps"
	"slices"
)

// A set in the state has a cell for each element that its type allows. With
// untyped or loosely typed predicates that is far more than can ever be true,
// so this file works out which objects can reach each argument.

type objectSet map[*object]bool

func setOf(objects []*object) objectSet {
	set := objectSet{}
	for _, o := range objects {
		set[o] = true
	}
	return set
}

// gatherMembers lists the objects of each type, in the order of their declaration.
func (t *task) gatherMembers() {
	for _, c := range t.types.all {
		has := objectSet{}
		for _, below := range c.descendants() {
			maps.Copy(has, setOf(below.own))
		}
		if c == t.types.all[0] { // an object of an `either` type is below no other
			has = setOf(t.objects.all)
		}
		c.members = t.inOrder(has)
	}
}

func (t *task) inOrder(set objectSet) []*object {
	return slices.DeleteFunc(slices.Clone(t.objects.all), func(o *object) bool { return !set[o] })
}

// A universe has, for each argument of each predicate and function, every object that it can be in a true atom.
type universe map[*predicate][]objectSet

func (t *task) universe() universe {
	u := universe{}
	for _, p := range slices.Concat(t.predicates.all, t.functions.all) {
		for i := range p.params {
			u[p] = append(u[p], objectSet{})
			for _, fact := range p.facts {
				u[p][i][fact.args[i].object] = true
			}
		}
	}
	for grew := true; grew; {
		grew = false
		for _, a := range t.actions.all {
			for _, e := range a.effects {
				if e.kind == adds {
					grew = u.add(e.atom, slices.Concat(a.precondition.conjuncts(), e.conditions)) || grew
				}
			}
		}
	}
	return u
}

// add takes in an atom that is added where some conditions hold, and reports whether that is news.
func (u universe) add(added formula, conditions []formula) (grew bool) {
	for i, arg := range added.args {
		candidates := []*object{arg.object}
		if arg.variable != nil {
			candidates = u.candidates(arg.variable, conditions)
		}
		for _, o := range candidates {
			grew = grew || !u[added.predicate][i][o]
			u[added.predicate][i][o] = true
		}
	}
	return grew
}

// candidates returns the objects that a variable can be where some conditions hold.
func (u universe) candidates(v *variable, conditions []formula) []*object {
	objects := slices.Clone(v.class.members)
	for _, condition := range conditions {
		for i, arg := range condition.args {
			if arg.variable == v && condition.connective == atom && len(condition.predicate.axioms) == 0 {
				objects = slices.DeleteFunc(objects, func(o *object) bool { return !u[condition.predicate][i][o] })
			}
		}
	}
	return objects
}
