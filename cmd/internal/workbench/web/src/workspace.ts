// The file in the editor: where it comes from, and keeping it as it changes.

import { button, byId, messageOf, notify } from "./dom";
import { allDrafts, isDraft, isStored, rememberShown, type Source, saveDraft, shownBeforeReload } from "./drafts";
import { editor, loadText } from "./editor";
import { edited, opened, problemChanged } from "./events";
import { sourceOf } from "./files";
import { ask } from "./transport";

const nameField = byId<HTMLInputElement>("name");

/** The text as it was opened or last stored. */
let kept: Source | undefined;

export function current(): Source {
  return { name: nameField.value.trim() || "untitled.fringe", text: editor.state.doc.toString() };
}

export function isCurrent(source: Source) {
  return kept !== undefined && isDraft(kept) && isDraft(source) && kept.key === source.key;
}

/** keep stores the text as a draft, and says whether it could. */
function keep(): boolean {
  if (!kept) return true;
  kept = saveDraft(kept, current());
  showKept(kept);
  return isStored(kept);
}

function showKept(source: Source) {
  rememberShown(source);
  document.title = `${source.name} · fringe`;
  const unsafe = isDraft(source) && !isStored(source);
  byId("kept").textContent = unsafe ? "Not kept: download it" : isDraft(source) ? "Kept in Drafts" : "";
  byId("kept").className = unsafe ? "failure" : "aside";
}

/** Storage may be full, or another tab may have changed or deleted this tab's draft. */
function secure() {
  return !kept || !isDraft(kept) || isStored(kept) || keep();
}

export function openSource(source: Source) {
  if (!secure() && !confirm("This browser cannot keep your text. Leave it without downloading it?")) return;
  const before = kept;
  kept = source;
  nameField.value = source.name;
  loadText(source.text);
  showKept(source);
  problemChanged.emit();
  opened.emit();
  byId("notice").replaceChildren();
  if (before && isStored(before)) {
    const back = button("Go back", () => openSource(before), { id: "go-back", className: "link" });
    notify(`Your ${before.name} is kept in Drafts.`, "news", back);
  }
}

async function openLink() {
  if (!location.hash) return;
  try {
    openSource(sourceOf(await ask("follow", { fragment: location.hash.slice(1) })));
    history.replaceState(null, "", location.pathname + location.search); // or a reload would open it again
  } catch (error) {
    notify(messageOf(error), "error");
  }
}

export async function startWorkspace(served: Source | undefined, example: Source) {
  const shown = shownBeforeReload();
  const reread = served && shown && !isDraft(shown) && shown.name === served.name;
  openSource((reread ? served : shown) ?? served ?? allDrafts()[0] ?? example);
  secure();
  const draft = !shown && served && allDrafts().find(({ name, text }) => name === served.name && text !== served.text);
  if (draft)
    notify(
      `You also have a draft of ${draft.name}.`,
      "news",
      button("Open it", () => openSource(draft), { className: "link" }),
    );
  edited.on(keep);
  edited.on(problemChanged.emit);
  nameField.onchange = keep;
  addEventListener("beforeunload", (event) => secure() || event.preventDefault());
  addEventListener("hashchange", openLink);
  await openLink();
}
