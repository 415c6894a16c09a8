// The requests and their results, as far as the page uses them. ../../api.go and api_run.go explain each field.

export interface Operations {
  start: [Record<string, never>, Start];
  open: [{ name: string; data: string }, Opened];
  share: [Doc, Link];
  follow: [Link, Opened];
  analyse: [Doc, Analysis];
  complete: [Cursor, Range & { items?: { label: string; kind: string; detail?: string }[] }];
  hover: [Cursor, Range & { text?: string; definition?: Place }];
  format: [Doc, Diagnosed & { text: string }];
  solve: [Doc & SolveOptions, Solved];
  play: [Doc & { moves: string[]; outcomes: number[]; hint: boolean }, Played];
  compare: [Doc & { searches: string[] }, Compared];
  grade: [Doc & { reference: Doc }, Graded];
}

export type Progress = { search?: string; states: number; depth: number; bytes: number; seconds: number };
export type Doc = { name: string; text: string; set?: string[] };
export type Cursor = Doc & { offset: number };
export type Range = { from: number; to: number };
export type Place = { file?: string; line?: number; range?: Range };
export type Diagnosed = { diagnostics?: Diagnostic[] };
export type View = { line: string; panels?: Panel[] };
export type Panel = { name?: string; text: string; grid?: string[][] };
export type Kind = "space" | "tasks" | "game" | "uncertain";
export type Status = "solved" | "unsolvable" | "cutoff" | "limit" | "error";

export interface Diagnostic extends Place {
  severity: "error" | "warning" | "note";
  code: string;
  message: string;
  hint?: string;
  notes?: (Place & { message: string })[];
  moves?: string[];
}

export type Link = { fragment: string };
export type Opened = Diagnosed & { file?: Doc };
export type Start = Opened & { examples: Example[]; strategies: Strategy[] };
export type Example = { topic: string; name: string; title: string; text: string };
export type Strategy = { name: string; summary: string; kinds: Kind[]; options: StrategyOption[] };
export type StrategyOption = { name: string; summary: string; values?: string[] };

export interface Analysis extends Diagnosed {
  title?: string;
  search?: string;
  constants?: { name: string; text: string }[];
  heuristics?: string[];
  kind?: Kind;
}

export interface SolveOptions {
  search: string;
  steps: number;
  names: string;
  newestFirst: boolean;
  forbidden: boolean;
}

export interface Solved extends Diagnosed {
  status: Status;
  kind?: Kind;
  headline?: string;
  remarks?: string[];
  search?: string;
  expanded: number;
  generated: number;
  seconds: number;
  plan?: PlanStep[];
  planCut?: boolean;
  tree?: string;
  trace?: Trace;
  picture?: Picture;
}

export type Picture = { film: string; legend: string; complete: boolean; svg: string; dot: string };
export type PlanStep = { move?: string; cost?: string; changes?: string; state: View };

export interface Trace {
  conventions?: string[];
  nodes: TraceNode[];
  steps: Step[];
  cut?: boolean;
  markdown: string;
  latex: string;
  csv: string;
}

export type TraceNode = Standing & { name: string; state: View; dead?: string };
export type Standing = { parent: number; move?: string; values?: Value[] };
export type Value = { name: string; text: string };
export type Entry = { node: number; text: string };

export interface Step {
  node: number;
  round?: string;
  cells?: Value[];
  open?: Entry[];
  closed?: Entry[];
  moreOpen?: number;
  moreClosed?: number;
  updates?: (Standing & { node: number })[];
}

export interface Played extends Diagnosed {
  made: number;
  refused?: Refusal;
  state?: View;
  cost?: string;
  goal?: boolean;
  turn?: string;
  utility?: string;
  choices?: Choice[];
  moreChoices?: number;
  refusals?: Refusal[];
  moreRefusals?: boolean;
  hint?: { move?: string; text: string };
}

export type Choice = { move: string; cost: string; outcomes: string[] };
export type Refusal = Place & { move: string; reason: string; evidence?: string[] };

export interface Compared extends Diagnosed {
  columns?: { heading: string; numeric?: boolean }[];
  rows?: string[][];
  remarks?: string[];
  expanded?: number[];
}

export interface Graded extends Diagnosed {
  verdict?: "same" | "equivalent" | "differs" | "invalid" | "unknown";
  score: number;
  maxScore: number;
}
