package text

import (
	"slices"
	"strconv"
	"strings"

	"github.com/fringe/fringe/interp"
)

const (
	maxBoards  = 200 // in one strip
	maxChanges = 24  // listed for one move
)

// plan prints the moves with what each changed and then, if states are grids, the boards.
func (p Printer) plan(s *interp.Solution) {
	drawn, priced := hasGrid(s.Start), hasPrices(s)
	if !drawn {
		p.line(plain.of(spaces(len(strconv.Itoa(len(s.Steps)))+4) + s.Start.Text))
	}
	rows := make([][]string, len(s.Steps))
	for i, step := range s.Steps {
		rows[i] = []string{ordinal(i+1, len(s.Steps)), step.Move, "", changes(step.Changes)}
		if priced {
			rows[i][2] = "cost " + number(step.Cost)
		}
	}
	p.Table(rows)
	if !drawn || len(rows) > 0 {
		p.line()
	}
	if drawn {
		p.boards(s)
	}
}

func hasPrices(s *interp.Solution) bool {
	return slices.ContainsFunc(s.Steps, func(step interp.Step) bool { return step.Cost != 1 })
}

func (p Printer) boards(s *interp.Solution) {
	boards := []board{newBoard("start", s.Start)}
	for i, step := range s.Steps {
		if i < maxBoards || i == len(s.Steps)-1 {
			boards = append(boards, newBoard(strconv.Itoa(i+1)+" "+step.Move, step.State))
		}
	}
	p.strip(boards)
	if len(boards) <= len(s.Steps) {
		p.remark("only the first " + count(maxBoards, "move") + " and the last are drawn")
	}
}

// remark ends a section by saying what it leaves out.
func (p Printer) remark(text string) {
	p.line(faint.of("  (" + text + ")"))
	p.line()
}

func changes(list []interp.Change) string {
	if len(list) == 0 {
		return "no change"
	}
	words := make([]string, len(list))
	for i, c := range list {
		words[i] = c.Name + ": " + c.From + " → " + c.To
		if len(c.Removed)+len(c.Added) > 0 {
			words[i] = c.Name + ":" + elements(" - ", c.Removed) + elements(" + ", c.Added)
		}
	}
	return strings.Join(elide(words, maxChanges, 0), ", ")
}

func elements(sign string, list []string) string {
	if len(list) == 0 {
		return ""
	}
	return sign + "{" + strings.Join(elide(list, maxChanges, 0), ", ") + "}"
}
