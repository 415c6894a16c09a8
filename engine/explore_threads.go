package engine

import (
	"cmp"
	"sync"
	"sync/atomic"

	"github.com/fringe/fringe/engine/internal/store"
)

// Threads share a wide layer in shifts of many batches. One thread commits the
// batches of the shift before, while the others fill those of this one. Then it
// joins them, and all also sift what they fill, which leaves little for the next
// commit to do.
//
// The visited set is thus either written by one thread or read by all, and needs
// no lock. And since batches are committed in order, states are numbered just as
// by one thread: the counts, the limit on states and the first error are the same.

const (
	sharedBatchWords = 8 * batchWords
	shiftBatches     = 32 // at least, and 4 for each thread

	// A layer with fewer successors is done before other threads have woken.
	minSharedSuccessors = 8192
)

// A crew is the threads of an exploration. It costs nothing until it is used.
type crew struct {
	config   ExploreConfig
	hands    []*expander // one for each thread
	shifts   [2][]*batch // one is filled while the other is committed
	accounts []*store.Account
}

// A paddedExpander shares no cache line with that of another thread.
type paddedExpander struct {
	expander
	_ [128]byte
}

// hire gives each thread a problem, and makes the batches, unless that is done.
func (c *crew) hire(own *expander) {
	if c.hands != nil {
		return
	}
	c.hands = []*expander{own}
	for len(c.hands) < c.config.Threads {
		hand := &paddedExpander{expander: expander{problem: c.config.Fork(), memory: c.newAccount()}}
		c.hands = append(c.hands, &hand.expander)
	}
	for i := range 2 * max(shiftBatches, 4*len(c.hands)) {
		c.shifts[i%2] = append(c.shifts[i%2], &batch{memory: c.newAccount()})
	}
}

// newAccount returns an account for one thread at a time to use.
func (c *crew) newAccount() *store.Account {
	c.accounts = append(c.accounts, store.NewAccount(c.config.Budget))
	return c.accounts[len(c.accounts)-1]
}

func (c *crew) close() {
	for _, account := range c.accounts {
		account.Close()
	}
}

func (e *explorer) worthSharing(states int) bool {
	config := &e.crew.config
	return config.Threads > 1 && config.Fork != nil && states > minSharedSuccessors/e.branching()
}

// expandTogether deals with the states from next to end, on all threads.
func (e *explorer) expandTogether(next, end int) (err error) {
	c := &e.crew
	c.hire(&e.successors)
	each := (end-next)/len(c.shifts[0]) + 1 // so that even a short layer is shared out
	var ready []*batch
	for turn := 0; next < end; turn++ {
		shift, count := c.shifts[turn%2], 0
		for ; count < len(shift) && next < end; count++ {
			if next, err = e.deal(shift[count], next, min(next+each, end), sharedBatchWords); err != nil {
				return err
			}
		}
		if err := e.runShift(ready, shift[:count]); err != nil {
			return err
		}
		ready = shift[:count]
	}
	return e.commitAll(ready)
}

// runShift commits the batches that are ready, and gets those of a shift ready.
func (e *explorer) runShift(ready, shift []*batch) error {
	budget := e.crew.config.Budget
	committed, unsifted := make(chan struct{}), make(chan *batch, len(shift))
	var taken atomic.Int64
	work := func(hand *expander) {
		for i := int(taken.Add(1)); i <= len(shift) && budget.Check() == nil; i = int(taken.Add(1)) {
			shift[i-1].fill(hand, e.width, exploring)
			unsifted <- shift[i-1]
			select {
			case <-committed:
				e.siftAll(unsifted)
			default:
			}
		}
		<-committed
		e.siftAll(unsifted)
	}
	var others sync.WaitGroup
	for _, hand := range e.crew.hands[1:] {
		others.Go(func() { work(hand) })
	}
	err := e.commitAll(ready)
	close(committed)
	if err == nil {
		work(e.crew.hands[0])
	}
	others.Wait()
	return cmp.Or(err, budget.Check()) // once cancelled, batches go unfilled
}

// siftAll sifts the batches that are waiting now.
func (e *explorer) siftAll(waiting <-chan *batch) {
	for {
		select {
		case b := <-waiting:
			e.seen.Sift(&b.Batch)
		default:
			return
		}
	}
}

func (e *explorer) commitAll(batches []*batch) error {
	for _, b := range batches {
		if err := e.commit(b); err != nil {
			return err
		}
	}
	return nil
}
