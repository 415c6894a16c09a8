// The buttons at the top: examples, drafts, opening, downloading and sharing.

import type { Example, Start } from "./api";
import { aside, button, byId, type Child, count, download, el, fill, paged } from "./dom";
import { allDrafts, type Draft, deleteDraft, type Source } from "./drafts";
import { editor } from "./editor";
import { readFile, withExtension } from "./files";
import { showEditor } from "./layout";
import { ask } from "./transport";
import { current, isCurrent, openSource } from "./workspace";

const dialog = byId<HTMLDialogElement>("dialog");

const skeleton = `problem "Count to ten"

state n: 0..10 = 0

operator Add(k: 1..3) {
  require n + k <= 10 "that would pass ten"
  next n = n + k
}

goal n == 10

search bfs
`;

function showDialog(title: string, ...body: Child[]) {
  byId("dialog-title").textContent = title;
  fill(byId("dialog-body"), ...body);
  dialog.showModal();
}

export function exampleSource({ name, text }: Example): Source {
  return { name: `${name}.fringe`, text };
}

function card(source: Source, title: string, detail: string) {
  const choose = () => {
    dialog.close();
    openSource(source);
  };
  const label = el("span", {}, el("b", {}, title), el("small", {}, detail));
  return button(label, choose, { className: "card", value: source.name });
}

function showExamples(examples: Example[]) {
  const topics = [...new Set(examples.map(({ topic }) => topic))];
  const cards = (topic: string) =>
    examples.filter((e) => e.topic === topic).map((e) => card(exampleSource(e), e.title, e.name));
  showDialog(
    "Examples",
    ...topics.flatMap((topic) => [el("h3", {}, topic), el("div", { className: "cards" }, ...cards(topic))]),
  );
}

function draftRow(draft: Draft) {
  const when = new Date(draft.saved).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const lines = draft.text.trim().split("\n");
  const detail = `${when} · ${count(lines.length, "line")} · ${lines[0]?.slice(0, 60)}`;
  const remove = () => {
    if (!confirm(`Delete this draft of ${draft.name} for good?`)) return;
    deleteDraft(draft);
    row.remove();
  };
  const action = isCurrent(draft) ? aside("open now") : button("Delete", remove, { className: "quiet" });
  const row = el("li", { className: "draft" }, card(draft, draft.name, detail), action);
  return row;
}

async function showDrafts() {
  const drafts = allDrafts();
  const served = el("div");
  showDialog(
    "Drafts",
    aside(
      `Whatever you edit is kept here, in this browser${drafts.length ? ". Download what you must not lose." : ": nothing so far."}`,
    ),
    paged(el("ul"), drafts, draftRow),
    served,
  );
  const file = (await ask("start", {}).catch(() => undefined))?.file;
  if (file)
    fill(served, el("h3", {}, "On disk"), card(file, file.name, "The file given to fringe serve, as it is now"));
}

async function showLink() {
  const { fragment } = await ask("share", current());
  const link = new URL(`#${fragment}`, location.href).href;
  const field = el("input", {
    id: "link",
    value: link,
    readOnly: true,
    ariaLabel: "Link",
    onfocus: () => field.select(),
  });
  const copy = button("Copy", async () => {
    field.select();
    await navigator.clipboard?.writeText(link);
    copy.textContent = navigator.clipboard ? "Copied" : "Press Ctrl+C";
  });
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  showDialog(
    "Share",
    aside("The link holds the whole text. Nothing is uploaded, and later edits do not change it."),
    el("div", { className: "row" }, field, copy),
    local &&
      aside(
        "This address works only on your computer. Others can add the part from # to their own workbench's address.",
      ),
  );
  field.focus();
}

/** onFileChosen makes a button choose a file through a hidden input. */
export function onFileChosen(buttonId: string, inputId: string, take: (source: Source) => void) {
  const input = byId<HTMLInputElement>(inputId);
  byId(buttonId).onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    input.value = ""; // so that the same file can be chosen again
    if (file) take(await readFile(file));
  };
}

/** Without this, the editor would paste a dropped file into the text, and the browser would leave the page for it. */
async function openDropped(event: DragEvent) {
  const file = event.dataTransfer?.files[0];
  if (!file) return;
  event.preventDefault();
  event.stopPropagation();
  openSource(await readFile(file));
}

export function startLibrary({ examples }: Start) {
  byId("examples").onclick = () => showExamples(examples);
  byId("drafts").onclick = showDrafts;
  byId("share").onclick = showLink;
  byId("save").onclick = () =>
    download(withExtension(current().name, "fringe"), current().text, "application/octet-stream");
  byId("new").onclick = () => {
    openSource({ name: "untitled.fringe", text: skeleton });
    showEditor(true);
    editor.focus();
  };
  onFileChosen("open", "open-file", openSource);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", openDropped, { capture: true });
  byId("close-dialog").onclick = () => dialog.close();
  dialog.onclick = (event) => event.target === dialog && dialog.close();
}
