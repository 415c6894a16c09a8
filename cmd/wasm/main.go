//go:build js

// Wasm is the workbench's handler as a WebAssembly program, for a browser's
// worker. cmd/site builds it, and has the worker's script.
package main

import (
	"context"
	"syscall/js"

	"github.com/fringe/fringe/cmd/internal/workbench"
)

func main() {
	handler := workbench.NewHandler(nil, "")
	// fringeAnswer(operation, request, send) calls send with each message. All are JSON text.
	js.Global().Set("fringeAnswer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		operation, request, send := args[0].String(), args[1].String(), args[2]
		go handler.Answer(context.Background(), operation, []byte(request), func(m workbench.Message) {
			send.Invoke(string(m.Line()))
		})
		return nil
	}))
	select {}
}
