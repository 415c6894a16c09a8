package space

import "testing"

// These are corners that random models seldom reach.
func TestCornersAgree(t *testing.T) {
	const flips = "state x: bool = true state y: bool = true operator X { next x = not x } operator Y { next y = not y }\n"
	const counts = "state n: 0..2 = 0 operator N { next n = (n + 1) % 3 }\n"
	const up, down = "{1: 0, 2: 0}", "{2: 0, 1: 0}" // equal, but `for` tells them apart
	for name, text := range map[string]string{
		"equal maps in branches":    flips + "operator A(k in (if x then " + up + " else if y then " + down + " else " + up + ")) {}",
		"equal maps in a set":       flips + "operator A(m in {if x then " + up + " else " + down + "}) {}",
		"equal maps in two sets":    flips + "operator A(m in (if x then {" + up + "} else {" + down + "})) {}",
		"equal maps, filtered":      flips + "operator A(m in {m for m in [" + up + ", " + down + "] if x == (first(m) == 1)}) {}",
		"pattern in a precondition": flips + "type C = (1..2, 1..2) operator A { require any(a + b > 3 for (a, b) in C) }",

		"fault before a false test":    counts + "operator A(a: 0..2, b: 0..2) { require 1 // (n + b) >= 0 and a > 5 }",
		"fault in a later parameter":   counts + "operator A(a: 0..2, b in [1 // n]) { require a > 5 }",
		"fault in a remembered call":   counts + "def f(a: int) = 6 // (n - a) operator A { require n != 2 cost abs(f(2)) } operator B { let v = f(2) }",
		"fault in a forbid":            counts + "forbid 6 // (2 - n) == 0",
		"misfit of a move that is not": counts + "operator A { next n = 7 require n == 2 }",
		"costs that overflow together": counts + "operator A { cost pow(10.0, 308) * min(n, 1) cost pow(10.0, 308) }",
		"empty types":                  counts + "state q: list[2] of 1..0 = [] state s: set of 1..0 = {} operator A { next q = q[1:] next s = s }",

		"least int":     "state x: int = -9223372036854775807 operator A { next x = x - 1 } heuristic a = abs(x) heuristic b = x // -1",
		"widest range":  "state x: -1..9223372036854775807 = 0 operator A(d in [-1, 9223372036854775807]) { next x = d } goal x < 0",
		"largest table": "state x: 0..4095 = 0 state y: 0..4096 = 0 operator A(d in [1, 4000]) { next x = (x + d) % 4096 next y = (y + d) % 4097 }",
	} {
		t.Run(name, func(t *testing.T) {
			program, err := load(text)
			if err != nil {
				t.Fatal(err)
			}
			compare(t, program, new(tally))
		})
	}
}
