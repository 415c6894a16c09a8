package graph

// A Queue gives out states in order of a key, least first. It is a binary heap.
type Queue struct {
	graph   *Graph
	entries []entry
}

type entry struct {
	key float64
	id  ID
}

// before breaks ties by age, so that no state waits for ever.
func (a entry) before(b entry) bool { return a.key < b.key || a.key == b.key && a.id < b.id }

// Queue returns an empty queue, which is charged to the budget until g is closed.
func (g *Graph) Queue() *Queue { return &Queue{graph: g} }

// Len returns the number of entries.
func (q *Queue) Len() int { return len(q.entries) }

// Push adds an entry. A state may have several.
func (q *Queue) Push(id ID, key float64) error {
	if err := Append(q.graph, &q.entries, entry{key, id}); err != nil {
		return err
	}
	heap := q.entries
	for i := len(heap) - 1; i > 0 && heap[i].before(heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
	return nil
}

// Pop removes the first entry.
func (q *Queue) Pop() (id ID, key float64) {
	first, last := q.entries[0], len(q.entries)-1
	q.entries[0] = q.entries[last]
	heap := q.entries[:last]
	for i, child := 0, 1; child < last; i, child = child, 2*child+1 {
		if child+1 < last && heap[child+1].before(heap[child]) {
			child++
		}
		if !heap[child].before(heap[i]) {
			break
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
	q.entries = heap
	return first.id, first.key
}
