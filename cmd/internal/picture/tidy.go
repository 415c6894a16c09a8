package picture

// Trees are placed as Reingold and Tilford place them: each subtree is drawn by
// itself, then pushed against its elder siblings, and a parent is centred over
// its children. Children keep their order.

// A span is a stretch of a band.
type span struct{ left, right float64 }

// placeTrees sets x in trees whose roots share a band. No tree reaches under another.
func placeTrees(roots []*slot) {
	const treeGap = 3 * slotGap
	x := 0.0
	for _, root := range roots {
		var whole span
		for _, reach := range packSiblings([]*slot{root}) {
			whole = span{min(whole.left, reach.left), max(whole.right, reach.right)}
		}
		root.x, x = x-whole.left, x+whole.right-whole.left+treeGap
		settle(root)
	}
}

// packSiblings sets each slot's x from the middle of its family, and returns the family's outline.
func packSiblings(siblings []*slot) (outline []span) {
	for _, s := range siblings {
		own := append([]span{{-s.w / 2, s.w / 2}}, packSiblings(s.down)...)
		for band := range min(len(outline), len(own)) {
			s.x = max(s.x, outline[band].right+slotGap-own[band].left)
		}
		for band, reach := range own {
			if band == len(outline) {
				outline = append(outline, span{left: s.x + reach.left})
			}
			outline[band].right = s.x + reach.right
		}
	}
	if len(siblings) == 0 {
		return nil
	}
	middle := siblings[len(siblings)-1].x / 2
	for _, s := range siblings {
		s.x -= middle
	}
	for band, reach := range outline {
		outline[band] = span{reach.left - middle, reach.right - middle}
	}
	return outline
}

// settle turns distances from parents into positions.
func settle(parent *slot) {
	for _, child := range parent.down {
		child.x += parent.x
		settle(child)
	}
}
