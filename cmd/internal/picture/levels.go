package picture

// withMargin names the levels of a drawing, on its left.
func (f *Figure) withMargin(d drawing) drawing {
	const gap = 16
	for _, name := range f.Levels {
		d.margin.w = max(d.margin.w, headFont.width(name)+gap)
	}
	named := map[int]bool{}
	for i, n := range f.Nodes {
		if name := f.Levels[n.Layer]; name != "" && !named[n.Layer] {
			named[n.Layer] = true
			d.margin.words = append(d.margin.words, word{point{-(d.margin.w + gap) / 2, d.nodes[i].y}, headFont, name})
		}
	}
	return d
}
