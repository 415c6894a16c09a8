package value

import (
	"strconv"
	"strings"
)

// Format returns v as it would be written in a file.
func Format(v Value) string {
	var b strings.Builder
	write(&b, v)
	return b.String()
}

// Text is like Format, but gives a string without its quotes.
func Text(v Value) string {
	if s, ok := v.(String); ok {
		return string(s)
	}
	return Format(v)
}

// Brief is like Format, but cuts a long value short, for use in a message.
func Brief(v Value) string { return Shorten(Format(v)) }

// Shorten cuts text to a length that suits a message.
func Shorten(text string) string {
	const most = 120
	count := 0
	for offset := range text {
		if count++; count > most {
			return text[:offset] + "…"
		}
	}
	return text
}

// FormatCall writes a move or a task: `Move(A, B)`, or just the name if there are no arguments.
func FormatCall(name string, args []Value) string {
	if len(args) == 0 {
		return name
	}
	return name + Format(Tuple(args))
}

// FormatCell writes one entry of a map: `on[A]`, or `board[1, 2]`.
func FormatCell(name string, key Value) string {
	if fields, ok := key.(Tuple); ok {
		return name + Format(List(fields))
	}
	return name + Format(List{key})
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`)

func write(b *strings.Builder, v Value) {
	switch v := v.(type) {
	case Bool:
		b.WriteString(strconv.FormatBool(bool(v)))
	case Int:
		b.WriteString(strconv.FormatInt(int64(v), 10))
	case Real:
		digits := strconv.FormatFloat(float64(v)+0, 'f', -1, 64) // adding 0 turns -0 into 0
		b.WriteString(digits)
		if !strings.Contains(digits, ".") {
			b.WriteString(".0")
		}
	case *Symbol:
		b.WriteString(v.Name)
	case String:
		b.WriteString(`"` + escaper.Replace(string(v)) + `"`)
	case Tuple:
		writeAll(b, "(", nil, v, ")")
	case List:
		writeAll(b, "[", nil, v, "]")
	case Set:
		writeAll(b, "{", nil, v, "}")
	case *Map:
		writeAll(b, "{", v.Keys.All(), v.Values, "}")
	}
}

func writeAll(b *strings.Builder, opening string, keys, values []Value, closing string) {
	b.WriteString(opening)
	for i, v := range values {
		if i > 0 {
			b.WriteString(", ")
		}
		if keys != nil {
			write(b, keys[i])
			b.WriteString(": ")
		}
		write(b, v)
	}
	b.WriteString(closing)
}
