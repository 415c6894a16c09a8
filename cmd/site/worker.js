// Runs the workbench's handler off the page's thread. The messages are
// described in cmd/internal/workbench/api.go.
importScripts("wasm_exec.js");

const program = fetch("fringe.wasm")
  .then((response) => response.arrayBuffer()) // not every host knows the type that streaming needs
  .then((bytes) => WebAssembly.compile(bytes));

let running;

function fail(cause) {
  running = undefined;
  postMessage({ error: `fringe could not run this in the browser: ${cause}` });
}

async function start() {
  const go = new Go();
  go.run(await WebAssembly.instantiate(await program, go.importObject)).then(() => fail("it ran out of memory"));
  return { answer: self.fringeAnswer };
}

// The page sends a request only when the one before has been answered.
onmessage = async ({ data: { operation, request } }) => {
  try {
    running ??= await start();
    running.answer(operation, JSON.stringify(request), (line) => postMessage(JSON.parse(line)));
  } catch (error) {
    fail(error.message);
  }
};
