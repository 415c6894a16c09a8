package main

import (
	"fmt"

	"github.com/spf13/pflag"

	"github.com/fringe/fringe/cmd/internal/text"
)

func helpCommand() command {
	return command{
		name: "help", operands: "[COMMAND]", most: 1,
		summary: "list the commands, or explain one",
		run: func(c *console, names []string) exitCode {
			if len(names) == 0 {
				printOverview(c.out)
				return exitYes
			}
			cmd, found := findCommand(names[0])
			if !found {
				return c.refuse(cmd, unknownCommand(names[0]))
			}
			printHelp(c.out, cmd)
			return exitYes
		},
	}
}

func printOverview(p text.Printer) {
	fmt.Fprint(p.Out, "fringe solves state-space and AND/OR problems that are written in .fringe files.\n\nCommands:\n")
	var rows [][]string
	for _, cmd := range commands() {
		rows = append(rows, []string{cmd.usage(), cmd.summary})
	}
	p.Table(rows)
	fmt.Fprint(p.Out, `
Try it:
  fringe examples blocks | fringe solve -

Exit codes: 0 yes; 1 no, with proof; 2 the input is wrong; 3 stopped with no answer.
`)
}

func printHelp(p text.Printer, cmd command) {
	fmt.Fprintf(p.Out, "%s: %s\n", cmd.usage(), cmd.summary)
	if cmd.details != "" {
		fmt.Fprintf(p.Out, "\n%s\n", cmd.details)
	}
	if cmd.takesPDDL {
		fmt.Fprint(p.Out, "\nA task in PDDL is given as DOMAIN PROBLEM, in place of the first file.\n")
	}
	if flags := cmd.flagSet(new(bool)); flags.HasFlags() {
		var rows [][]string
		flags.VisitAll(func(f *pflag.Flag) {
			value, usage := pflag.UnquoteUsage(f)
			if f.NoOptDefVal != "" {
				value = "" // it is written alone
			}
			rows = append(rows, []string{"--" + f.Name + " " + value, usage})
		})
		fmt.Fprint(p.Out, "\nFlags:\n")
		p.Table(rows)
	}
}
