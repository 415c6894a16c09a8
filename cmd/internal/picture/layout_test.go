package picture

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"
)

func randomText(r *rand.Rand) string {
	words := []string{"a", "MOVE(A, B)", "传教士", "WWW", "3, "}
	return strings.Repeat(words[r.IntN(len(words))], 1+r.IntN(3)*r.IntN(4))
}

// randomFigure is a tree with some extra edges, which may be loops, repeats or lead back.
func randomFigure(r *rand.Rand, extra int) *Figure {
	f := &Figure{}
	join := func(from, to int) {
		e := Edge{From: from, To: to}
		if r.IntN(3) > 0 {
			e.Label = []string{randomText(r)}
		}
		f.Edges = append(f.Edges, e)
	}
	for n := range 1 + r.IntN(30) {
		node := Node{Body: []Block{{Text: randomText(r)}}, Style: Double.when(r.IntN(5) == 0), And: r.IntN(5) == 0}
		if r.IntN(4) == 0 {
			node.Order, node.Head, node.Body = fmt.Sprint(r.IntN(200)), "S1", []Block{{Grid: [][]string{{"1", "汉"}, {"#", ""}}}}
		}
		if n > 0 {
			parent := r.IntN(n)
			node.Layer = f.Nodes[parent].Layer + 1
			join(parent, n)
		}
		f.add(node)
	}
	for range extra {
		join(r.IntN(len(f.Nodes)), r.IntN(len(f.Nodes)))
	}
	return f
}

const slack = 0.01

func overlap(a, b box) bool {
	return math.Abs(a.x-b.x) < (a.w+b.w)/2-slack && math.Abs(a.y-b.y) < (a.h+b.h)/2-slack
}

// cuts reports whether a line passes through a box: no axis, and not the line itself, separates them.
func cuts(p, q point, b box) bool {
	dx, dy := q.x-p.x, q.y-p.y
	bounds := box{point{p.x + dx/2, p.y + dy/2}, math.Abs(dx), math.Abs(dy)}
	return overlap(bounds, b) && math.Abs(dx*(b.y-p.y)-dy*(b.x-p.x)) < (math.Abs(dx)*b.h+math.Abs(dy)*b.w)/2-slack
}

func within(inner, outer box) bool {
	return math.Abs(inner.x-outer.x) <= (outer.w-inner.w)/2+slack && math.Abs(inner.y-outer.y) <= (outer.h-inner.h)/2+slack
}

// checkClear fails if anything in a drawing covers anything else, or lies outside what holds it.
func checkClear(t *testing.T, d drawing) {
	t.Helper()
	all := append([]placed(nil), d.nodes...)
	for _, e := range d.edges {
		all = append(all, e.label)
	}
	for i, a := range all {
		if a.w == 0 {
			continue
		}
		if !within(a.box, box{point{d.w / 2, d.h / 2}, d.w, d.h}) {
			t.Fatalf("box %d is outside the drawing", i)
		}
		for _, w := range a.face.words {
			if !within(box{w.point, w.font.width(w.text), w.font.size}, box{point{0, a.h / 2}, a.w, a.h}) {
				t.Fatalf("%q sticks out of box %d", w.text, i)
			}
		}
		for k, b := range all[:i] {
			if b.w > 0 && overlap(a.box, b.box) {
				t.Fatalf("boxes %d and %d overlap", k, i)
			}
		}
		for k, e := range d.edges {
			for _, stroke := range e.strokes {
				for j := 1; j < len(stroke); j++ {
					if cuts(stroke[j-1], stroke[j], a.box) {
						t.Fatalf("edge %d runs through box %d", k, i)
					}
				}
			}
		}
	}
}

func TestNothingOverlaps(t *testing.T) {
	for seed := range uint64(100) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			r := rand.New(rand.NewPCG(seed, 0))
			f := randomFigure(r, int(seed%4*seed%25))
			for _, sideways := range []bool{false, true} {
				d := f.layOutLayers(sideways)
				checkClear(t, d)
				for i, e := range f.Edges {
					first, last := d.edges[i].strokes[0], d.edges[i].strokes[len(d.edges[i].strokes)-1]
					if !within(box{point: first[0]}, d.nodes[e.From].box) || !within(box{point: last[len(last)-1]}, d.nodes[e.To].box) {
						t.Fatalf("edge %d does not join its nodes", i)
					}
				}
			}
			checkClear(t, f.layOut())
			f = randomFigure(r, 0)
			checkClear(t, f.layOutStrip())
		})
	}
}

func TestTallDrawingsAreFolded(t *testing.T) {
	for seed := range uint64(50) {
		r := rand.New(rand.NewPCG(seed, 2))
		f := &Figure{}
		for n := range 30 {
			f.add(Node{Layer: n, Head: randomText(r)})
			if e := (Edge{From: n - 1, To: n, Label: []string{randomText(r)}}); n > 0 {
				if r.IntN(4) == 0 {
					e.From, e.To = e.To, e.From
				}
				f.Edges = append(f.Edges, e)
			}
		}
		d := f.layOut()
		if checkClear(t, d); d.h > f.layOutLayers(false).h*0.6 {
			t.Fatalf("seed %d: still %g high", seed, d.h)
		}
	}
}

func TestTreesKeepTheirChildrenInOrder(t *testing.T) {
	for seed := range uint64(100) {
		f := randomFigure(rand.New(rand.NewPCG(seed, 1)), 0)
		d := f.layOutLayers(false)
		eldest, youngest := map[int]float64{}, map[int]float64{}
		for _, e := range f.Edges {
			x := d.nodes[e.To].x
			if before, ok := youngest[e.From]; !ok {
				eldest[e.From] = x
			} else if x <= before {
				t.Fatalf("seed %d: node %d is left of an elder sibling", seed, e.To)
			}
			youngest[e.From] = x
		}
		for n := range eldest {
			if math.Abs(d.nodes[n].x-(eldest[n]+youngest[n])/2) > slack {
				t.Fatalf("seed %d: node %d is not centred over its children", seed, n)
			}
		}
	}
}

func TestNeedlessCrossingsAreUndone(t *testing.T) {
	// The first and last of three children share a child, so the middle one must stand aside.
	f := &Figure{Nodes: make([]Node, 6)}
	for _, ends := range [][2]int{{0, 1}, {0, 2}, {0, 3}, {1, 4}, {2, 5}, {3, 4}} {
		f.Edges = append(f.Edges, Edge{From: ends[0], To: ends[1]})
	}
	f.layerByDescent()
	n := f.layOut().nodes
	if side := n[5].x - n[4].x; (n[2].x-n[1].x)*side <= 0 || (n[2].x-n[3].x)*side <= 0 {
		t.Errorf("edges cross: %v", n)
	}
}

func TestArrowsInALabelPointAlongTheirMoves(t *testing.T) {
	for _, ends := range [][2]int{{0, 1}, {1, 0}, {1, 2}, {2, 1}} {
		for _, sideways := range []bool{false, true} {
			f := &Figure{
				Nodes: []Node{{}, {Layer: 1}, {Layer: 1}},
				Edges: []Edge{{To: 1}, {To: 2}, {From: ends[0], To: ends[1], Label: []string{"go"}, Return: []string{"return"}}},
			}
			d := f.layOutLayers(sideways)
			from, to, text := d.nodes[ends[0]], d.nodes[ends[1]], d.edges[2].label.face.words[0].text
			if !map[string]bool{"→ go": from.x < to.x, "← go": from.x > to.x, "↓ go": from.y < to.y, "↑ go": from.y > to.y}[text] {
				t.Errorf("%v to %v is labelled %s", from.point, to.point, text)
			}
		}
	}
}

func TestTheLongestEdgesAreLeftOutOfAHugeFigure(t *testing.T) {
	f := &Figure{Nodes: []Node{{}}}
	for n := 1; n <= 200; n++ {
		f.add(Node{Layer: n})
		f.Edges = append(f.Edges, Edge{From: n - 1, To: n}, Edge{From: n, To: 0})
	}
	// 200 + (1 + 2 + … + 139) is the last such sum within maxReach.
	if kept := f.withoutLongest(); len(kept.Edges) != 339 || !strings.Contains(kept.Notes[0], "61 edges") {
		t.Errorf("%d edges, %q", len(kept.Edges), kept.Notes)
	}
}
