package dsl

// A line is one line of formatted text.
type line struct {
	pieces     []*piece
	afterBlank bool
	// cells are the pieces that may line up with those of the line above, as in a table.
	cells []*piece
	shift int // how far alignment has pushed its end
}

func (l *line) last() *piece { return l.pieces[len(l.pieces)-1] }

// A scope is an open bracket or block, or the whole file.
type scope struct {
	opener *piece // nil for the file
	indent int    // of its closer
	// tall says that it is a block over several lines, or the file, so that each unit in it starts a line.
	tall bool
	// hanging says that its opener ends a line.
	hanging bool
}

// A layout cuts pieces into lines, and spaces and indents them.
type layout struct {
	lines    []*line
	scopes   []scope
	closed   scope    // the latest to have ended
	previous *piece   // the latest token
	above    *piece   // the token that starts the latest line
	comments []*piece // on lines of their own, waiting for the indentation of the next token
	// anchors gives the new column for each old one at which this unit has a token to line up under.
	anchors map[int]int
	row     row
}

func layOut(pieces []*piece) []*line {
	l := layout{scopes: []scope{{indent: -indentWidth, tall: true}}, previous: &piece{}}
	ends := blockEnds(pieces)
	for i, p := range pieces {
		if p.role == roleComment {
			l.addComment(p)
			continue
		}
		if p.is(":") && l.inner().opener != nil && l.inner().opener.is("[") {
			p.role = roleSliceColon
		}
		if i == 0 || pieces[i-1].role == roleComment || l.breaksBefore(p) {
			l.startLine(p)
		} else {
			l.extendLine(p)
		}
		l.row.tokens = append(l.row.tokens, p)
		switch l.previous = p; {
		case p.role == roleBlockStart:
			l.scopes = append(l.scopes, scope{opener: p, indent: l.inner().unitIndent(), tall: ends[p].oldLine > p.oldLine})
		case p.opens():
			l.scopes = append(l.scopes, scope{opener: p, indent: l.above.column})
		case p.closes():
			l.closed, l.scopes = *l.inner(), l.scopes[:len(l.scopes)-1]
		}
	}
	return l.lines[:len(l.lines)-1] // the last holds only the end of the file
}

func blockEnds(pieces []*piece) map[*piece]*piece {
	ends := map[*piece]*piece{}
	var open []*piece
	for _, p := range pieces {
		switch p.role {
		case roleBlockStart:
			open = append(open, p)
		case roleBlockEnd:
			ends[open[len(open)-1]], open = p, open[:len(open)-1]
		}
	}
	return ends
}

func (l *layout) inner() *scope  { return &l.scopes[len(l.scopes)-1] }
func (l *layout) current() *line { return l.lines[len(l.lines)-1] }

// unitIndent is the standard indentation of what s holds.
func (s *scope) unitIndent() int { return s.indent + indentWidth }

func (l *layout) breaksBefore(p *piece) bool {
	switch {
	case p.kind == kindEnd:
		return true
	case p.startsUnit() || p.role == roleBlockEnd:
		return l.inner().tall
	case p.role == roleBlockStart || p.is(";"):
		return false
	case l.previous.role == roleBlockEnd && l.closed.tall: // `} else` and `} or`
		return false
	}
	return p.breaks > 0
}

func (l *layout) addComment(p *piece) {
	if len(l.lines) > 0 && p.breaks == 0 {
		l.extendLine(p)
		return
	}
	if len(l.lines) > 0 && p.breaks == 1 {
		above := l.current().last()
		trailing := len(l.current().pieces) > 1 || above.continuesComment
		p.continuesComment = above.role == roleComment && trailing && above.oldColumn == p.oldColumn
	}
	l.newLine(p)
	l.comments = append(l.comments, p)
}

func (l *layout) newLine(p *piece) {
	blank := p.breaks > 1 && len(l.lines) > 0 && l.current().last().role != roleBlockStart && p.role != roleBlockEnd
	l.lines = append(l.lines, &line{pieces: []*piece{p}, afterBlank: blank})
}

func (l *layout) extendLine(p *piece) {
	current := l.current()
	last := current.last()
	p.space = spaceBetween(last, p)
	p.column = last.column + last.width + p.space
	current.pieces = append(current.pieces, p)
}

func (l *layout) startLine(p *piece) {
	l.endRow(p)
	if l.previous == l.inner().opener {
		l.inner().hanging = true
	}
	if p.startsUnit() || l.previous.opens() || l.previous.is("=") {
		l.anchors = map[int]int{}
	}
	p.column = l.indentOf(p)
	p.space = p.column
	for _, comment := range l.comments {
		if comment.space = p.column; p.closes() {
			comment.space += indentWidth
		}
	}
	l.newLine(p)
	l.above, l.comments = p, nil
	l.row = row{line: l.current(), before: l.previous, inBrackets: !l.inner().tall}
}

func (l *layout) indentOf(p *piece) int {
	in := l.inner()
	switch {
	case p.closes():
		return in.indent
	case p.startsUnit(), p.kind == kindEnd, p.role == roleBlockStart, p.is(";"), l.previous.role == roleBlockEnd:
		return in.unitIndent()
	case in.tall:
		return l.continuation(p, in.unitIndent())
	}
	inside := in.opener.column + 1
	beside := !in.hanging && p.oldColumn > in.opener.oldColumn
	_, anchored := l.anchors[p.oldColumn]
	switch number := p.startsNumber() && startsElement(l.previous); {
	case number && (beside || !in.hanging && inside <= in.unitIndent()):
		return inside // alignment may move it on
	case number:
		return in.unitIndent()
	case beside && !anchored:
		return max(inside, inside+p.oldColumn-in.opener.oldColumn-in.opener.oldWidth())
	}
	return l.continuation(p, in.indent)
}

// continuation indents a line that carries on what began at the indentation outer. It stays
// under the token that the author put it under, or else is one step in from outer, or from the line above.
func (l *layout) continuation(p *piece, outer int) int {
	if column, ok := l.anchors[p.oldColumn]; ok && column > outer {
		return column
	}
	if p.oldColumn >= l.above.oldColumn+indentWidth {
		return max(outer, l.above.column) + indentWidth
	}
	return outer + indentWidth
}

// endRow settles which tokens of the latest line are cells, and which are anchors.
// Alignment can move the first cell and all after it, so none of those is an anchor.
func (l *layout) endRow(next *piece) {
	if l.row.line == nil {
		return
	}
	cells := l.row.cells(next, !l.inner().tall)
	l.row.line.cells = cells
	for i, p := range l.row.tokens {
		if len(cells) > 0 && p == cells[0] {
			break
		}
		// The name after these is at column 4, where a line is more likely just to be indented.
		if i != 1 || !l.row.tokens[0].is("def", "let") {
			l.anchors[p.oldColumn] = p.column
		}
	}
}
