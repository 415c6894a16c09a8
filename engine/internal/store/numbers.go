package store

// Numbers is a column of numbers that are 0 or more. An entry costs 2 bytes for
// as long as all are small and whole, as costs and estimates mostly are, and 8
// more from then on.
type Numbers struct {
	small Column[uint16]
	wide  Column[float64] // empty until it is needed
}

// NewNumbers returns an empty column, which holds no memory yet.
func NewNumbers(account *Account) Numbers {
	return Numbers{small: NewColumn[uint16](account), wide: NewColumn[float64](account)}
}

// At returns entry i.
func (c *Numbers) At(i int) float64 {
	if c.wide.length == 0 {
		return float64(*c.small.At(i))
	}
	return *c.wide.At(i)
}

// Put is as [Column.Put].
func (c *Numbers) Put(i int, x float64) error {
	if c.wide.length == 0 {
		if float64(uint16(x)) == x {
			return c.small.Put(i, uint16(x))
		}
		// From the end, so that a refusal comes before anything has changed.
		for k := c.small.length - 1; k >= 0; k-- {
			if err := c.wide.Put(k, float64(*c.small.At(k))); err != nil {
				return err
			}
		}
	}
	return c.wide.Put(i, x)
}
