package engine_test

import (
	"fmt"

	"github.com/fringe/fringe/engine"
)

// powers asks how to work out x to some power with the fewest multiplications,
// by squaring, cubing or multiplying by x. Task n is x to the power n.
type powers struct{ exponent engine.Task }

func (p powers) Root() (engine.Task, error) { return p.exponent, nil }

func (powers) Body(n engine.Task) (engine.Body, error) {
	if n == 1 {
		return engine.Body{Alternatives: []engine.Alternative{{}}}, nil // nothing to do
	}
	ways := []engine.Alternative{{Cost: 1, Parts: []engine.Part{{Task: n - 1}, {Task: 1}}}}
	if n%2 == 0 {
		ways = append(ways, engine.Alternative{Cost: 1, Parts: []engine.Part{{Task: n / 2}}})
	}
	if n%3 == 0 {
		ways = append(ways, engine.Alternative{Cost: 2, Parts: []engine.Part{{Task: n / 3}}})
	}
	return engine.Body{Alternatives: ways}, nil
}

func ExampleReduce() {
	result := engine.Reduce(powers{15}, engine.Strategy{Name: engine.AOStar}, engine.ReductionConfig{})
	fmt.Println(result.Status, "at the", result.Claim, "of", result.Solution.Cost)
	for s := result.Solution; len(s.Parts) > 0; s = s.Parts[0] {
		fmt.Printf("x^%d from x^%d\n", s.Task, s.Parts[0].Task)
	}
	// Output:
	// solved at the least cost of 5
	// x^15 from x^5
	// x^5 from x^4
	// x^4 from x^2
	// x^2 from x^1
}
