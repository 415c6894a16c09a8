package engine

import (
	"cmp"
	"sync"
	"sync/atomic"

	"github.com/fringe/fringe/engine/internal/store"
)

// Threads share a wide layer in shifts of many batches. A shift has two halves:
//
//  1. One thread commits the batches of the shift before, while the others, and
//     then that one too, fill the batches of this one.
//  2. All sift those batches, which leaves little for the next commit to do.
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

// hire gives each thread a problem, and makes the batches, unless that is done.
func (c *crew) hire(own *expander) {
	if c.hands != nil {
		return
	}
	c.hands = []*expander{own}
	for len(c.hands) < c.config.Threads {
		c.hands = append(c.hands, &expander{problem: c.config.Fork(), memory: c.newAccount()})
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

// share runs first on this thread, and jobs 0 to count-1 on whichever is free.
// It fails, with jobs left undone, if the run is cancelled.
func (c *crew) share(first func(), count int, job func(hand *expander, i int)) error {
	var taken atomic.Int64
	work := func(hand *expander) {
		for i := int(taken.Add(1)); i <= count && c.config.Budget.Check() == nil; i = int(taken.Add(1)) {
			job(hand, i-1)
		}
	}
	var others sync.WaitGroup
	for _, hand := range c.hands[1:] {
		others.Go(func() { work(hand) })
	}
	first()
	work(c.hands[0])
	others.Wait()
	return c.config.Budget.Check()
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
	commit := func() {
		for i := 0; i < len(ready) && err == nil; i++ {
			err = e.commit(ready[i])
		}
	}
	for turn := 0; next < end; turn++ {
		shift, count := c.shifts[turn%2], 0
		for ; count < len(shift) && next < end; count++ {
			if next, err = e.deal(shift[count], next, min(next+each, end), sharedBatchWords); err != nil {
				return err
			}
		}
		cancelled := c.share(commit, count, func(hand *expander, i int) { shift[i].fill(hand, e.width, exploring) })
		if err != nil || cancelled != nil {
			return cmp.Or(err, cancelled)
		}
		if err := c.share(func() {}, count, func(_ *expander, i int) { e.seen.Sift(&shift[i].Batch) }); err != nil {
			return err
		}
		ready = shift[:count]
	}
	commit()
	return err
}
