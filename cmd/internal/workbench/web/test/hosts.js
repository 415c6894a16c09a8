// The two builds of the workbench, each served on loopback, and a browser to open them in.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, extname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const repository = fileURLToPath(new URL("../../../../..", import.meta.url));
const go = (...args) => execFileSync("go", args, { cwd: repository });

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "workbench-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

async function served() {
  const fringe = join(scratch(), "fringe");
  go("build", "-o", fringe, "./cmd/fringe");
  const server = spawn(fringe, ["serve", "--port", "0"], { stdio: ["ignore", "pipe", "inherit"] });
  const [greeting] = await once(server.stdout, "data");
  return { url: String(greeting).match(/http:\S+/)[0], stop: () => server.kill() };
}

/** hosted puts the static folder below the root, as a course would. */
async function hosted() {
  const folder = scratch();
  go("run", "./cmd/site", folder);
  const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
  const server = createServer(async ({ url }, response) => {
    const name = url === "/course/" ? "index.html" : basename(url);
    const data = url.startsWith("/course/") && (await readFile(join(folder, name)).catch(() => undefined));
    response.writeHead(data ? 200 : 404, { "Content-Type": types[extname(name)] ?? "application/octet-stream" });
    response.end(data || "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/course/`, stop: () => server.close() };
}

export const hosts = { "fringe serve": served, "static folder": hosted };

export function launch() {
  const executablePath = execFileSync("sh", ["-c", 'command -v "$1"', "sh", process.env.CHROMIUM ?? "chromium"]);
  return chromium.launch({ executablePath: String(executablePath).trim(), args: ["--disable-gpu", "--disable-quic"] });
}
