package dsl

import "github.com/alecthomas/participle/v2/lexer"

// Parse reads a whole file. After a syntax error it carries on at the next
// declaration, so the file is incomplete if there are diagnostics. The error
// is the budget's, and comes with no file; a nil budget has no limit.
func Parse(src *Source, budget Budget) (*File, []Diagnostic, error) {
	p := parsers.Get().(*parser)
	defer p.release()
	lex, err := p.open(src, budget)
	if err != nil {
		return nil, nil, err
	}
	file := &File{Source: src}
	var diagnostics []Diagnostic
	for !lex.Peek().EOF() && len(diagnostics) < maxDiagnostics {
		decl, err := p.declaration(lex)
		if p.meter.err != nil {
			break
		}
		if err == nil {
			file.Decls = append(file.Decls, decl)
			continue
		}
		diagnostic, resume := p.explain(lex, wantDeclaration)
		diagnostics = append(diagnostics, diagnostic)
		if last := len(file.Decls) - 1; last >= 0 && diagnostic.Span.Start < file.Decls[last].Pos().End {
			file.Decls = file.Decls[:last] // it only seemed complete
		}
		p.skipTo(lex, resume)
	}
	if err := p.meter.settle(); err != nil {
		return nil, nil, err
	}
	return file, diagnostics, nil
}

// ParseExpr reads a source that holds one expression. It returns that or a diagnostic.
func ParseExpr(src *Source) (Expr, []Diagnostic) {
	return parseWhole(src, (*parser).expr, wantValue)
}

// ParseSearch reads what follows the keyword `search`, such as `dfs(depth: 5)`.
// It returns that or a diagnostic.
func ParseSearch(src *Source) (*SearchDecl, []Diagnostic) {
	return parseWhole(src, read[strategy, *SearchDecl], wantName)
}

func parseWhole[T any](src *Source, rule func(*parser, *lexer.PeekingLexer) (T, error), wanted want) (T, []Diagnostic) {
	p := parsers.Get().(*parser)
	defer p.release()
	lex, _ := p.open(src, nil) // only a budget can fail
	node, err := rule(p, lex)
	if err == nil {
		if lex.Peek().EOF() {
			return node, nil
		}
		wanted = wantEnd
	}
	diagnostic, _ := p.explain(lex, wanted)
	var none T
	return none, []Diagnostic{diagnostic}
}

// skipTo forgets a failure, and moves to the token with that index, which may lie behind.
func (p *parser) skipTo(lex *lexer.PeekingLexer, index int) {
	lex.LoadCheckpoint(lexer.Checkpoint{})
	lex.FastForward(lexer.RawCursor(index - 1))
	p.failure, p.height, p.context = nil, height{}, context{declaration: index, head: index - 1, statementTried: -1}
}
