package engine

import (
	"slices"

	"github.com/fringe/fringe/engine/internal/store"
)

// An openHeap is OPEN for ucs, greedy and astar: a binary heap that knows where
// each node is, so that a better path moves the node and never adds it twice.
type openHeap struct {
	tree     *searchTree
	name     Name
	ties     Ties
	entries  store.Column[heapEntry]
	places   store.Column[int32] // by node: where it is in entries
	arrivals int64

	label  func(n int) (string, error)
	labels store.Column[string] // by node, for TiesName
}

type heapEntry struct {
	priority float64
	arrival  int64
	node     int
}

func newOpenHeap(memory *store.Account, tree *searchTree, s Strategy, label func(int) (string, error)) *openHeap {
	return &openHeap{
		tree: tree, name: s.Name, ties: s.Ties, label: label,
		entries: store.NewColumn[heapEntry](memory),
		places:  store.NewColumn[int32](memory),
		labels:  store.NewColumn[string](memory),
	}
}

func (h *openHeap) priority(n int) float64 {
	switch h.name {
	case UCS:
		return h.tree.weight(n).g
	case Greedy:
		return h.tree.h(n)
	default:
		return h.tree.weight(n).g + h.tree.h(n)
	}
}

// before reports whether a leaves OPEN before b.
func (h *openHeap) before(a, b *heapEntry) bool {
	if a.priority != b.priority {
		return a.priority < b.priority
	}
	switch h.ties {
	case TiesNewest:
		return a.arrival > b.arrival
	case TiesName:
		if x, y := *h.labels.At(a.node), *h.labels.At(b.node); x != y {
			return x < y
		}
	case TiesH:
		if x, y := h.tree.h(a.node), h.tree.h(b.node); x != y {
			return x < y
		}
	}
	return a.arrival < b.arrival
}

func (h *openHeap) len() int   { return h.entries.Len() }
func (h *openHeap) endFamily() {}

func (h *openHeap) add(n int) error {
	if isNew := n == h.labels.Len(); h.ties == TiesName && isNew {
		label, err := h.label(n)
		if err != nil {
			return err
		}
		if err := h.labels.Append(label); err != nil {
			return err
		}
	}
	if err := h.places.Put(n, 0); err != nil {
		return err
	}
	entry := heapEntry{priority: h.priority(n), arrival: h.arrivals, node: n}
	if err := h.entries.Append(entry); err != nil {
		return err
	}
	h.arrivals++
	h.raise(h.len()-1, entry)
	return nil
}

func (h *openHeap) improve(n int) {
	place := int(*h.places.At(n))
	entry := *h.entries.At(place)
	entry.priority = h.priority(n)
	h.raise(place, entry)
}

func (h *openHeap) take() int {
	first := h.entries.At(0).node
	if last := h.entries.Pop(); h.len() > 0 {
		h.lower(0, last)
	}
	return first
}

// raise puts an entry at a place, or as far above it as it belongs.
func (h *openHeap) raise(place int, entry heapEntry) {
	for place > 0 {
		above := (place - 1) / 2
		if !h.before(&entry, h.entries.At(above)) {
			break
		}
		h.put(place, *h.entries.At(above))
		place = above
	}
	h.put(place, entry)
}

// lower puts an entry at a place, or as far below it as it belongs.
func (h *openHeap) lower(place int, entry heapEntry) {
	for below := 2*place + 1; below < h.len(); below = 2*place + 1 {
		if below+1 < h.len() && h.before(h.entries.At(below+1), h.entries.At(below)) {
			below++
		}
		if !h.before(h.entries.At(below), &entry) {
			break
		}
		h.put(place, *h.entries.At(below))
		place = below
	}
	h.put(place, entry)
}

func (h *openHeap) put(place int, entry heapEntry) {
	*h.entries.At(place) = entry
	*h.places.At(entry.node) = int32(place)
}

func (h *openHeap) inOrder(nodes []int) []int {
	first := len(nodes)
	for i := range h.len() {
		nodes = append(nodes, h.entries.At(i).node)
	}
	entry := func(n int) *heapEntry { return h.entries.At(int(*h.places.At(n))) }
	slices.SortFunc(nodes[first:], func(a, b int) int {
		if h.before(entry(a), entry(b)) {
			return -1
		}
		if a == b {
			return 0
		}
		return 1
	})
	return nodes
}
