package dsl

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Nearest returns the candidate that word is most likely a slip for, or "" if
// none is close. Of equally close ones it takes the first.
func Nearest(word string, candidates []string) string {
	const longest = 64 // the distance takes quadratic time
	length := utf8.RuneCountInString(word)
	best, least := "", (length+1)/3+1
	if length != len(word) {
		least = max(least, min(length, 2)) // Chinese names are short
	}
	for _, candidate := range candidates {
		if candidate == word || length > longest || len(candidate) > utf8.UTFMax*longest {
			continue
		}
		if distance := slips(strings.ToLower(word), strings.ToLower(candidate)); distance < least {
			best, least = candidate, distance
		}
	}
	return best
}

// slips counts the edits from a to b, where swapping two letters is one slip.
func slips(a, b string) int {
	distance := levenshtein.ComputeDistance(a, b)
	if distance == 2 && slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return 1
	}
	return distance
}
