package space

import "github.com/fringe/fringe/engine"

// Fixed reports whether a move's number stands for the same operator in every state.
func Fixed(number engine.Move) bool { return number&byEvaluator == 0 }
