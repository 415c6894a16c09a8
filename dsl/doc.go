// Package dsl reads the text of a fringe file into a syntax tree, and explains
// its syntax errors. It knows nothing of what the text means.
//
// The stages are:
//
//   - [Decode] turns bytes into a [Source].
//   - The scanner (scan.go) cuts that into tokens. It never fails: what it cannot
//     read becomes a token that no rule accepts.
//   - The grammar (grammar_*.go) is a set of participle structs, each with a
//     method that builds its part of the tree. Operators are read as a flat
//     chain, which fold.go groups by precedence.
//   - Where the grammar stops, diagnose.go works out what the author meant, and
//     [Parse] carries on at the next declaration.
//
// Two functions lead back to text: [Print] writes a tree that has none
// (print*.go), and [Format] tidies a source (format*.go).
package dsl
