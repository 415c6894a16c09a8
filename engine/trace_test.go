package engine_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/fringe/fringe/engine"
)

// eventLog gives a line for each event of the given kinds, or for all.
func eventLog(m *roadMap, s engine.Strategy, kinds ...engine.EventKind) (string, engine.Result) {
	var log strings.Builder
	config := m.config()
	config.Observer = func(e engine.Event) bool {
		if len(kinds) == 0 || slices.Contains(kinds, e.Kind) {
			log.WriteString("\n" + describeEvent(m, e))
		}
		return true
	}
	r := engine.Search(m, s, config)
	return log.String(), r
}

func describeEvent(m *roadMap, e engine.Event) string {
	if e.Kind == engine.RoundBegan {
		return fmt.Sprint("round ", e.Bound)
	}
	head := fmt.Sprintf("%s %s", e.Kind, m.names[e.State[0]])
	switch e.Kind {
	case engine.NodeGenerated:
		return fmt.Sprintf("%s as %d from %d, g %g h %g depth %d", head, e.Node, e.Parent, e.G, e.H, e.Depth)
	case engine.DroppedDuplicate, engine.DroppedAncestor, engine.NodeSkipped:
		return fmt.Sprintf("%s from %d, same as %d", head, e.Parent, e.Other)
	case engine.DroppedOverBound:
		return fmt.Sprintf("%s, %g > %g", head, e.G+e.H, e.Bound)
	case engine.NodeRedirected:
		return fmt.Sprintf("%s from %d to %d, g %g to %g, propagated %t", head, e.OldParent, e.Parent, e.OldG, e.G, e.Propagated)
	case engine.StepEnded:
		return fmt.Sprintf("%s, open %v closed %v", head, e.Open, e.Closed)
	default:
		return head
	}
}

func TestEvents(t *testing.T) {
	tests := []struct {
		space    *roadMap
		strategy string
		kinds    []engine.EventKind
		want     string
	}{
		{drawMap("S-A A-S A-G:2", "S:1"), "idastar", nil, `
round 1
generated S as 0 from -1, g 0 h 1 depth 0
taken S
generated A as 1 from 0, g 1 h 0 depth 1
step S, open [1] closed [0]
taken A
ancestor S from 1, same as 0
over bound G, 3 > 1
step A, open [] closed [0 1]
round 3
generated S as 0 from -1, g 0 h 1 depth 0
taken S
generated A as 1 from 0, g 1 h 0 depth 1
step S, open [1] closed [0]
taken A
ancestor S from 1, same as 0
generated G as 2 from 1, g 3 h 0 depth 2
step A, open [2] closed [0 1]
taken G
goal G
step G, open [] closed [0 1 2]`},
		{drawMap("S-A S-B A-B B-G", ""), "dfs(depth: 2)",
			[]engine.EventKind{engine.DroppedDuplicate, engine.StepEnded}, `
step S, open [1 2] closed [0]
duplicate B from 1, same as 2
step A, open [2] closed [0 1]
step B, open [3] closed [0 1 2]
step G, open [] closed [0 1 2 3]`},
		{drawMap("S-A:3 S-B B-A", "B:5"), "astar",
			[]engine.EventKind{engine.NodeRedirected, engine.NodeReopened, engine.StepEnded}, `
step S, open [1 2] closed [0]
step A, open [2] closed [0 1]
redirected A from 0 to 2, g 3 to 2, propagated false
reopened A
step B, open [1] closed [0 2]
step A, open [] closed [0 2 1]`},
		{drawMap("S-S S-A", ""), "bfs(depth: 1, duplicates: closed)",
			[]engine.EventKind{engine.NodeSkipped, engine.NodeCut, engine.StepEnded}, `
step S, open [1 2] closed [0]
skipped S from 0, same as 0
step S, open [2] closed [0]
cut A
step A, open [] closed [0 2]`},
	}
	for _, test := range tests {
		if got, _ := eventLog(test.space, strategyOf(t, test.strategy), test.kinds...); got != test.want {
			t.Errorf("%s:%s\nwant:%s", test.strategy, got, test.want)
		}
	}
}

// The textbook's general graph search: n1 is expanded late, and offers a
// cheaper way to n2, which passes the gain on to n5 and to the goal.
func TestRedirectingThroughClosed(t *testing.T) {
	m := drawMap("s-a s-c s-n1 a-b b-n3 c-d d-n6 n1-n2 n2-G n2-n5 n3-n2 n6-G", "n1:1 G:2 n5:2")
	got, r := eventLog(m, strategyOf(t, "greedy(reopen: propagate)"), engine.NodeRedirected, engine.NodeReopened)
	const want = `
redirected n2 from 6 to 3, g 4 to 2, propagated false
redirected G from 7 to 8, g 4 to 3, propagated true
redirected n5 from 8 to 8, g 5 to 3, propagated true`
	if got != want {
		t.Errorf("got:%s\nwant:%s", got, want)
	}
	if m.route(r.Path) != "n1 n2 G" || r.Cost != 3 || r.Expanded != 9 {
		t.Errorf("found %s at cost %g with %d expanded", m.route(r.Path), r.Cost, r.Expanded)
	}
}
