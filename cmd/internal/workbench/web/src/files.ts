// Opening files and links. The Go handler decodes both, as the command does.

import type { Opened } from "./api";
import type { Source } from "./drafts";
import { ask } from "./transport";

/** The handler refuses a file of this size by name, so there is no need to send it more. */
const tooLarge = 8 * 2 ** 20 + 1;

/** sourceOf throws if there is no text, with a message for the user. */
export function sourceOf({ file, diagnostics: [why] = [] }: Opened): Source {
  if (file) return file;
  const place = why?.file ? `${why.file}, line ${why.line}: ` : "";
  throw new Error(`${place}${why?.message}; ${why?.hint}.`);
}

export async function readFile(file: File): Promise<Source> {
  const reader = new FileReader();
  await new Promise((resolve, reject) => {
    reader.onload = resolve;
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file.slice(0, tooLarge));
  });
  return sourceOf(await ask("open", { name: file.name, data: String(reader.result).split(",")[1] ?? "" }));
}

/** withExtension names a download after the file that it came from. */
export function withExtension(name: string, extension: string) {
  return `${name.replace(/^.*\//, "").replace(/\.fringe$/, "")}.${extension}`;
}
