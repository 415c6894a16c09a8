package space

import (
	"math"
	"slices"

	"github.com/fringe/fringe/engine"
	"github.com/fringe/fringe/interp/internal/diag"
	"github.com/fringe/fringe/interp/internal/ir"
	"github.com/fringe/fringe/interp/internal/types"
	"github.com/fringe/fringe/interp/internal/value"
)

// Finite reports whether the variables' types allow only finitely many states.
func (s *Space) Finite() bool {
	return !slices.ContainsFunc(s.Program.Vars, func(v *ir.Var) bool { return unbounded(v.Type) })
}

func unbounded(t *types.Type) bool {
	if t.Finite() {
		return false
	}
	return t.Kind == types.Int || t.Elem != nil && unbounded(t.Elem) || slices.ContainsFunc(t.Fields, unbounded)
}

// Growth blames the variable, if any, that has strayed far from its start in
// the deepest state that a stopped search had reached.
func (s *Space) Growth(last engine.State, depth int) *diag.Error {
	if last == nil {
		return nil
	}
	var blame *diag.Error
	furthest := max(float64(depth)/8, 3)
	for i, now := range s.Unpack(last) {
		v := s.Program.Vars[i]
		if strayed := magnitude(now, v.Type) - magnitude(v.Start, v.Type); strayed > furthest {
			furthest = strayed
			shown := value.Brief(now)
			if n, ok := now.(value.Int); ok {
				shown = diag.Commas(int64(n))
			}
			blame = diag.New(v, diag.KeepsGrowing, "%s keeps growing: it is %s after %s, so the space may have no end",
				v.Name, shown, diag.Plural(depth, "move")).
				WithHint("bound it with a `require`; a count of moves belongs in `cost`, not in the state")
		}
	}
	return blame
}

// magnitude returns the greatest size of a number in v that its type leaves all but unbounded.
func magnitude(v value.Value, t *types.Type) (greatest float64) {
	const vast = 1 << 20
	if t.Finite() && t.Count() < vast {
		return 0
	}
	if n, ok := v.(value.Int); ok {
		return math.Abs(float64(n))
	}
	for i, part := range value.Parts(v) {
		greatest = max(greatest, magnitude(part, t.Part(i)))
	}
	return greatest
}
