package table

import (
	"regexp"
	"strings"
)

// Markdown writes a document with pipe tables, one for each section.
func Markdown(d Document) string {
	blocks := []string{"### " + markdownText(d.Title)}
	blocks = append(blocks, mapped(d.Intro, markdownText)...)
	for _, t := range d.Tables {
		for _, section := range t.Sections {
			if section.Heading != "" {
				blocks = append(blocks, "#### "+markdownText(section.Heading))
			}
			lines := []string{markdownRow(t.Header()), "|" + strings.Join(mapped(t.Columns, markdownRule), "|") + "|"}
			blocks = append(blocks, strings.Join(append(lines, mapped(section.Rows, markdownRow)...), "\n"))
		}
		blocks = append(blocks, mapped(t.Remarks, markdownText)...)
	}
	return strings.Join(blocks, "\n\n") + "\n"
}

func markdownRule(c Column) string {
	if c.Numeric {
		return "--:"
	}
	return "---"
}

func markdownRow(row []Cell) string {
	cell := func(c Cell) string { return strings.Join(mapped(c, markdownText), "<br>") }
	return "| " + strings.Join(mapped(row, cell), " | ") + " |"
}

// markup matches what could begin emphasis, code, a link, HTML, a formula or a cell.
var markup = regexp.MustCompile("[\\\\`*_\\[\\]<>|&~$#@]|://|(?i:www)\\.")

func markdownText(s string) string {
	return markup.ReplaceAllStringFunc(Harmless(s), func(found string) string {
		return found[:len(found)-1] + `\` + found[len(found)-1:]
	})
}
