// Drawing a state as its file displays it.

import type { Panel, View } from "./api";
import { el } from "./dom";

const maxCells = 2500;
const maxCharacters = 2000;

export function shorten(text: string, most = maxCharacters) {
  return text.length > most ? `${text.slice(0, most)}…` : text;
}

function board(grid: string[][], before?: string[][]) {
  const cell = (text: string, r: number, c: number) => {
    const looks = [text === "#" && "wall", before && before[r]?.[c] !== text && "changed"];
    return el("td", { className: looks.filter(Boolean).join(" ") }, text);
  };
  const table = el(
    "table",
    { className: "board" },
    ...grid.map((row, r) => el("tr", {}, ...row.map((text, c) => cell(text, r, c)))),
  );
  table.style.setProperty("--side", String(Math.max(grid.length, grid[0]?.length ?? 0)));
  return table;
}

function panel({ name, text, grid }: Panel, before?: Panel) {
  const drawn = grid && grid.flat().length <= maxCells;
  const value = drawn
    ? board(grid, before?.grid)
    : el("code", { className: before && before.text !== text ? "changed" : "" }, shorten(text));
  return el("div", { className: "panel" }, name && el("span", { className: "aside" }, name), value);
}

/** drawState marks whatever differs from the state before. */
export function drawState({ line, panels = [{ text: line }] }: View, before?: View) {
  return el("div", { className: "state" }, ...panels.slice(0, 100).map((p, i) => panel(p, before?.panels?.[i])));
}
