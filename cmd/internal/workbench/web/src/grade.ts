// The Grade tab: the text in the editor against a reference.

import type { Example, Graded } from "./api";
import { diagnosticList } from "./diagnostics";
import { aside, byId, el, fill } from "./dom";
import { allDrafts, type Source } from "./drafts";
import { opened } from "./events";
import { run } from "./job";
import { exampleSource, onFileChosen } from "./library";
import { problem } from "./options";
import { Asked, addTab } from "./tabs";
import { isCurrent } from "./workspace";

const field = byId<HTMLSelectElement>("reference");
const output = byId("verdict");
const files: Source[] = [];
let references: Source[] = [];

const chosen = () => references[field.selectedIndex - 1];
const asked = new Asked(() => ({
  ...problem(),
  reference: { name: chosen()?.name ?? "", text: chosen()?.text ?? "" },
}));

const verdicts = {
  same: ["solved", "The same problem as the reference"],
  equivalent: ["solved", "Equivalent to the reference, under other names"],
  differs: ["unsolvable", "Differs from the reference"],
  invalid: ["error", "Invalid: this text has a mistake"],
  unknown: ["limit", "Unknown: stopped at a limit"],
};

async function grade() {
  if (!chosen()) return fill(output, aside("First choose a reference, or open one."));
  const [request, replaced] = asked.renew();
  fill(output);
  const { result, excuse } = await run("grade", request);
  if (replaced()) return;
  if (result) show(result);
  else fill(output, excuse);
}

function show({ verdict, score, maxScore, diagnostics }: Graded) {
  const [look, text] = verdict ? verdicts[verdict] : ["error", "The reference cannot be used"];
  fill(
    output,
    el("h2", { className: `headline ${look}` }, text),
    verdict && verdict !== "unknown" && el("p", {}, `Score: ${score} of ${maxScore}`),
    diagnosticList(diagnostics),
  );
}

function listReferences(examples: Source[], wanted = chosen()) {
  const groups = Object.entries({
    Opened: files,
    Drafts: allDrafts().filter((draft) => !isCurrent(draft)),
    Examples: examples,
  });
  references = groups.flatMap(([, sources]) => sources);
  const group = ([label, sources]: [string, Source[]]) =>
    sources.length > 0 && el("optgroup", { label }, ...sources.map(({ name }) => new Option(name)));
  fill(field, new Option("Choose a reference…", ""), ...groups.map(group));
  field.selectedIndex = 1 + references.findIndex(({ name, text }) => name === wanted?.name && text === wanted.text);
}

export function startGrade(all: Example[]) {
  const examples = all.map(exampleSource);
  byId("run-grade").onclick = grade;
  field.onchange = () => {
    asked.forget();
    fill(output);
  };
  onFileChosen("open-reference", "reference-file", (source) => {
    files.unshift(source);
    listReferences(examples, source);
    grade();
  });
  opened.on(() => {
    asked.forget();
    fill(output);
    listReferences(examples);
  });
  addTab("grade", { onShow: () => listReferences(examples), isStale: asked.isStale, runAgain: grade });
}
