package main

import (
	"errors"

	"github.com/spf13/pflag"

	"github.com/fringe/fringe/cmd/internal/lsp"
)

func lspCommand() command {
	return command{
		name:    "lsp",
		summary: "serve an editor, as a language server",
		details: "An editor starts this, and speaks the Language Server Protocol to it on standard\n" +
			"input and output. docs/editors.md gives the set-up.",
		flags: func(flags *pflag.FlagSet) {
			flags.Bool("stdio", false, "change nothing; some editors always pass it")
		},
		run: func(c *console, _ []string) exitCode {
			switch err := lsp.Serve(c.ctx, c.stdin, c.screen); {
			case err == nil:
				return exitYes
			case errors.Is(err, lsp.ErrNoShutdown):
				return exitNo // as the protocol asks
			default:
				c.diagnose(mistake(codeUsage, err.Error(), "`fringe lsp` is for an editor to start; to check a file yourself, use `fringe check`"))
				return exitInvalid
			}
		},
	}
}
