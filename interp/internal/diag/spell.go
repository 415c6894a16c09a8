package diag

import "github.com/fringe/fringe/dsl"

// Suggest hints at the candidate nearest to word or, if none is close, gives the fallback hint.
func (e *Error) Suggest(word string, candidates []string, fallback string) *Error {
	if nearest := dsl.Nearest(word, candidates); nearest != "" {
		return e.WithHint("did you mean `%s`?", nearest)
	}
	return e.WithHint("%s", fallback)
}
