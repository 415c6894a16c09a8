package picture

import "fmt"

func (s *svg) edge(e Edge, r route) {
	for i, stroke := range r.strokes {
		stroke = append([]point(nil), stroke...)
		if last := len(stroke) - 1; i == len(r.strokes)-1 && !e.Style.has(Bare) {
			stroke[last] = s.arrowhead(stroke[last-1], stroke[last], e.Style)
		}
		if i == 0 && e.Return != nil {
			stroke[0] = s.arrowhead(stroke[1], stroke[0], e.Style)
		}
		s.printf(`<path d="%s" fill="none" %s/>`, rounded(stroke), e.Style.stroke())
	}
	s.face(r.label.top(), r.label.face, (e.Style & Bold).ink())
}

// rounded writes a path through some points. Its corners are cut by less than the gap between slots.
func rounded(points []point) string {
	const radius = slotGap - 1
	path := "M" + points[0].String()
	for i := 1; i < len(points)-1; i++ {
		before, corner, after := points[i-1], points[i], points[i+1]
		near := func(p point) point { return corner.towards(p, min(radius, corner.distance(p)/2)) }
		if bend := before.distance(corner) + corner.distance(after) - before.distance(after); bend > 0.001 {
			path += fmt.Sprintf(" L%s Q%s %s", near(before), corner, near(after))
		}
	}
	return path + " L" + points[len(points)-1].String()
}

// arrowhead draws one at the tip of a line, and returns where the line should stop so as not to blunt it.
func (s *svg) arrowhead(from, tip point, style Style) point {
	size := 7.5
	if style.has(Bold) {
		size = 10
	}
	distance := tip.distance(from)
	dx, dy := (from.x-tip.x)/distance, (from.y-tip.y)/distance
	at := func(back, aside float64) point { return tip.plus(point{back*dx - aside*dy, back*dy + aside*dx}) }
	s.printf(`<polygon points="%s %s %s" fill="%s"/>`, tip, at(size, size*0.45), at(size, -size*0.45), style.ink())
	return at(min(size-1, distance-0.1), 0)
}
