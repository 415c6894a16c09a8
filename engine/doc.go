// Package engine searches state spaces and AND/OR graphs. It knows packed
// states and numbered moves, and no language, so a Go program can use it with
// a problem of its own.
//
// [Search] looks for a way from the start of a [Problem] to a goal, in the
// manner that a [Strategy] describes. [Explore] counts everything that the
// start can reach. [Reduce] solves a problem by reducing it to subproblems, and
// [SearchGame] finds the best play in a [Game]. All of them draw on a [Budget],
// and all are deterministic.
//
// One procedure defines every state-space strategy. OPEN holds the start.
// Take the first node off OPEN, put it on CLOSED and stop if it is a goal;
// otherwise generate its successors, put them on OPEN and repeat. Strategies
// differ in how OPEN is ordered. Textbooks differ in the details, so each
// detail is an option, listed by [Strategies].
//
// A search tells an optional observer of each [Event], which is enough to
// draw its OPEN and CLOSED table or its tree.
package engine
