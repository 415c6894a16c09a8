package interp

import (
	"context"
	"math"
	"testing"

	"github.com/fringe/fringe/engine"
)

func TestBranching(t *testing.T) {
	for _, test := range []struct {
		nodes int64
		depth int
		want  float64
	}{{1, 0, 0}, {8, 1, 7}, {40, 3, 3}, {53, 5, 1.9167}, {100_001, 100_000, 1}} {
		if got := branching(test.nodes, test.depth); math.Abs(got-test.want) > 1e-4 {
			t.Errorf("%+v: got %v", test, got)
		}
	}
}

func TestInterruptEndsAComparison(t *testing.T) {
	model, err := Load("up", []byte("state x: int = 0 operator Up { next x = x + 1 } goal x == 5000"), Config{})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	c := model.Compare(ctx, CompareOptions{Starting: func(s engine.Strategy, _ *engine.Budget) {
		if s.Name == engine.DFS {
			cancel()
		}
	}})
	if c.Status != engine.Limit || len(c.Trials) != 2 || c.Trials[0].Optimal != OptimalYes || c.Trials[1].Limit != engine.LimitInterrupt {
		t.Errorf("got %+v", c)
	}
}
