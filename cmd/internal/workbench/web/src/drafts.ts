// Keeping what was typed. Every edited text is a draft with a localStorage key of its own, and
// sessionStorage says what this tab shows. A tab overwrites a draft only if it is as the tab left
// it, and otherwise starts a new one, so two tabs never undo each other's work.

export interface Source {
  name: string;
  text: string;
}

export interface Draft extends Source {
  key: string;
  saved: number;
}

const draftPrefix = "fringe.draft.";
const tabKey = "fringe.tab";

function read(storage: () => Storage, key: string): (Source & Partial<Draft>) | undefined {
  try {
    const stored = JSON.parse(storage().getItem(key) ?? "");
    return typeof stored.name === "string" && typeof stored.text === "string" ? stored : undefined;
  } catch {
    return undefined; // absent, or the browser forbids storage
  }
}

function write(storage: () => Storage, key: string, source: Source) {
  try {
    storage().setItem(key, JSON.stringify(source));
  } catch {
    // Whoever depends on it asks isStored.
  }
}

export function isDraft(source: Source): source is Draft {
  return "key" in source;
}

/** allDrafts lists the newest first. */
export function allDrafts(): Draft[] {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(draftPrefix))
      .flatMap((key) => read(() => localStorage, key) ?? [])
      .filter(isDraft)
      .sort((a, b) => b.saved - a.saved);
  } catch {
    return [];
  }
}

/** saveDraft stores the successor of a text. If storage is full or forbidden, the result is not isStored. */
export function saveDraft(before: Source, { name, text }: Source): Draft {
  const ours = isDraft(before) && read(() => localStorage, before.key)?.text === before.text;
  const key = ours ? before.key : draftPrefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  const draft = { key, name, text, saved: Date.now() };
  write(() => localStorage, key, draft);
  return draft;
}

export function deleteDraft(draft: Draft) {
  localStorage.removeItem(draft.key);
}

export function isStored(source: Source) {
  return isDraft(source) && read(() => localStorage, source.key)?.text === source.text;
}

export function shownBeforeReload(): Source | undefined {
  return read(() => sessionStorage, tabKey);
}

export function rememberShown(source: Source) {
  write(() => sessionStorage, tabKey, source);
}
