package engine

import (
	"math"
	"unsafe"
)

// A taskMeter holds an AND/OR search to its budget. Almost any line of such a
// search may use up the budget, so the meter stops it with a panic, which run
// turns back into an error.
type taskMeter struct {
	budget *Budget
	bytes  int64 // charged, and not yet released
	steps  int64 // taken, and not yet charged
}

// taskStop is the only panic that run recovers from.
type taskStop struct{ err error }

// run calls search, and then gives back the memory that it was charged for.
func (m *taskMeter) run(search func()) (err error) {
	defer func() {
		m.release(m.bytes)
		_ = m.budget.Step(m.steps) // too few, and too late, to stop for
		switch cause := recover().(type) {
		case nil:
		case taskStop:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	m.must(m.budget.Check())
	search()
	return nil
}

// must stops the search if err is not nil.
func (m *taskMeter) must(err error) {
	if err != nil {
		panic(taskStop{err})
	}
}

func (m *taskMeter) charge(bytes int64) {
	m.must(m.budget.Charge(bytes))
	m.bytes += bytes
}

func (m *taskMeter) release(bytes int64) {
	m.budget.Release(bytes)
	m.bytes -= bytes
}

// step counts work that takes no new memory. It also polls for cancellation.
func (m *taskMeter) step(n int32) {
	if m.steps += int64(n); m.steps >= 1024 {
		m.chargeSteps()
	}
}

func (m *taskMeter) chargeSteps() {
	steps := m.steps
	m.steps = 0
	m.must(m.budget.Step(steps))
}

// taskBytes returns the size of n values of type T.
func taskBytes[T any](n int) int64 {
	var value T
	return int64(n) * int64(unsafe.Sizeof(value))
}

// meteredAppend is append, paid for.
func meteredAppend[T any](m *taskMeter, list []T, value T) []T {
	if n := len(list); n == cap(list) {
		m.charge(taskBytes[T](2*n + 16))
		list = append(make([]T, 0, 2*n+16), list...)
		m.release(taskBytes[T](n))
	}
	return append(list, value)
}

const taskChunk = 256

// A taskTable is an array that grows in chunks, so that pointers into it stay
// good. The numbers that add gives out start at 1, and 0 can mean "none".
type taskTable[ID ~int32 | ~uint32, T any] struct {
	chunks []*[taskChunk]T
	last   ID
}

func (t *taskTable[ID, T]) at(id ID) *T {
	return &t.chunks[uint32(id)/taskChunk][uint32(id)%taskChunk]
}

// cover makes room for every number up to id.
func (t *taskTable[ID, T]) cover(m *taskMeter, id ID) {
	for len(t.chunks) <= int(id/taskChunk) {
		m.charge(taskBytes[T](taskChunk))
		t.chunks = meteredAppend(m, t.chunks, new([taskChunk]T))
	}
}

func (t *taskTable[ID, T]) add(m *taskMeter, value T) ID {
	if t.last == math.MaxInt32-1 {
		m.must(&LimitError{Kind: LimitStates, Limit: int64(t.last)})
	}
	t.cover(m, t.last+1)
	t.last++
	*t.at(t.last) = value
	return t.last
}

// A taskList is a doubly linked list of numbers, whose links are in a table.
type taskList[ID ~int32] struct{ first, last ID }

type taskLink[ID ~int32] struct {
	prev, next ID
	listed     bool
}

// insert puts id after prev, or first if prev is 0.
func (l *taskList[ID]) insert(links *taskTable[ID, taskLink[ID]], prev, id ID) {
	from := &l.first
	if prev != 0 {
		from = &links.at(prev).next
	}
	next := *from
	*from = id
	*links.at(id) = taskLink[ID]{prev, next, true}
	if next != 0 {
		links.at(next).prev = id
	} else {
		l.last = id
	}
}

func (l *taskList[ID]) remove(links *taskTable[ID, taskLink[ID]], id ID) {
	link := links.at(id)
	if link.prev != 0 {
		links.at(link.prev).next = link.next
	} else {
		l.first = link.next
	}
	if link.next != 0 {
		links.at(link.next).prev = link.prev
	} else {
		l.last = link.prev
	}
	*link = taskLink[ID]{}
}
