package interp_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/fringe/fringe/dsl"
	"github.com/fringe/fringe/interp"
)

func TestCheckOfGamesAndUncertainMoves(t *testing.T) {
	const game = `
		state left: 0..4 = 4  state mine: bool = true
		operator Take(n: 1..2) { require n <= left  next left = left - n  next mine = not mine }
		maximizing mine  utility if mine then -1 else 1  search alphabeta `
	const walk = `
		state n: 0..2 = 0  goal n == 2
		operator Step { require n < 2  either { next n = n + 1 } or { next n = 2 } } `
	edit := func(text, old, with string) string { return strings.Replace(text, old, with, 1) }
	for _, c := range []struct {
		name, text string
		want       []dsl.Code
		moves      []string
	}{
		{"a right game", game, nil, nil},
		{"a game that ends before its goal", game + "goal left == 4 and not mine", nil, nil},
		{"a heuristic in a game", game + "goal left == 0  heuristic h = 9", nil, nil},
		{"utility is read only at the end", edit(game, "-1 else", "-1 // (1 - min(left, 1)) else"), nil, nil},
		{"whose turn it is, only before the end", edit(game, "maximizing mine", "maximizing mine and 9 // left > 0"), nil, nil},
		{"nothing is read beyond a goal", edit(game, "-1 else", "-1 // (left - 0) else") + "goal left <= 2", nil, nil},
		{"a fault in utility", edit(game, "-1 else", "-1 // left else"), []dsl.Code{"division-by-zero"}, []string{"Take(2)", "Take(2)"}},
		{"a fault in maximizing", edit(game, "maximizing mine", "maximizing 1 // (left - 3) > 0"), []dsl.Code{"division-by-zero"}, []string{"Take(1)"}},
		{"a fault at the depth bound", edit(game, "else 1", "else 1 // (left - 3)") + "(depth: 1)", []dsl.Code{"division-by-zero"}, []string{"Take(1)"}},
		{"a game with no end", game + "operator Pass { next mine = not mine }", []dsl.Code{"repeated-position"}, nil},
		{"a right walk", walk, nil, nil},
		{"an estimate of all branches together", walk + "heuristic h = 2 - n  search aostar", nil, nil},
		{"one outcome changes nothing", walk + "operator Slip { either { } or { next n = 0 } }", nil, nil},
		{"no outcome changes anything", walk + "operator Wait { either { } or { } }", []dsl.Code{"no-effect"}, nil},
		{"a goal that needs luck", edit(walk, "next n = n + 1", ""), []dsl.Code{"unsolvable"}, []string{"Step"}},
	} {
		review := mustLoad(t, c.text).Check(interp.CheckOptions{})
		got := slices.Concat(review.Diagnostics, review.Findings)
		if !slices.Equal(codesOf(got), c.want) || c.moves != nil && !slices.Equal(got[0].Moves, c.moves) {
			t.Errorf("%s: got %+v", c.name, got)
		}
	}
}
