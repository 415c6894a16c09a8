// The workbench's page. It edits and displays; every answer comes from the Go handler, through transport.ts.

import { startAssist } from "./assist";
import { startCompare } from "./compare";
import { byId, messageOf, notify } from "./dom";
import { sourceOf } from "./files";
import { startGrade } from "./grade";
import { startJobs } from "./job";
import { startLayout } from "./layout";
import { exampleSource, startLibrary } from "./library";
import { startOptions } from "./options";
import { startPlay } from "./play";
import { startSolve } from "./solve";
import { startStep } from "./step";
import { startTabs } from "./tabs";
import { ask, wasAborted } from "./transport";
import { startWorkspace } from "./workspace";

// An action that fails just throws, with a message for the user.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  if (!wasAborted(event.reason)) notify(messageOf(event.reason), "error");
});

addEventListener("keydown", (event) => {
  const id =
    (event.ctrlKey || event.metaKey) && !event.isComposing && { Enter: "solve", s: "save", o: "open" }[event.key];
  if (!id) return;
  event.preventDefault();
  byId(id).click();
});

async function start() {
  startLayout();
  startTabs();
  const given = await ask("start", {});
  const first = given.examples.find(({ name }) => name === "blocks");
  startOptions(given.strategies);
  startJobs();
  startAssist();
  startLibrary(given);
  startSolve();
  startStep();
  startPlay();
  startCompare();
  startGrade(given.examples);
  await startWorkspace(given.file, first ? exampleSource(first) : { name: "untitled.fringe", text: "" });
  document.body.classList.add("ready");
  if (given.diagnostics) sourceOf(given);
}

start();
