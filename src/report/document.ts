import type { FindingCase, Verdict } from '../model/report.ts';

/** A string is prose, in which backticks mark code. Names and paths go in `code`, which is shown letter for letter. */
export type Span = string | { code: string };

export type Line = Span[];

/** Text that keeps its line breaks. */
export interface Block {
  kind: 'message' | 'diff' | 'command';
  label?: Line;
  text: string;
}

export interface Item {
  line: Line;
  blocks?: Block[];
  /** The finding that the item shows. The bundle's page links it to its logs. */
  finding?: FindingCase;
}

export interface Section {
  title: string;
  /** The verdict that this section argues for. Where room is short, sections with a tone are kept first. */
  tone?: Verdict;
  /** Background that most readers skip. */
  folded?: boolean;
  intro?: string;
  /** Makes the section a table: each item's spans are its cells. */
  columns?: string[];
  items: Item[];
  /** How many items were left out. */
  unlisted?: number;
}

/** What a person reads, before it is given the form of text, Markdown or HTML. */
export interface Document {
  verdict: Verdict;
  headline: string;
  summary: Line;
  sections: Section[];
  footer: Line;
}

const SHORT_LIST = 25;
const LONG_LIST = 1000;

export function code(text: string): Span {
  return { code: text };
}

export function codeList(texts: readonly string[], most: number): Line {
  const shown = texts.slice(0, most).flatMap((text, index) => (index === 0 ? [code(text)] : [', ', code(text)]));
  return texts.length > most ? [...shown, ` and ${count(texts.length - most)} more`] : shown;
}

/** For background lists, which `report.json` holds in full. */
export function shortList<T>(entries: readonly T[], itemOf: (entry: T) => Item): Item[] {
  const items = entries.slice(0, SHORT_LIST).map(itemOf);
  const rest = entries.length - SHORT_LIST;
  return rest > 0 ? [...items, { line: [`and ${count(rest)} more`] }] : items;
}

/** Findings are capped too, since a CI log may not hold a whole suite of them. */
export function longList<T>(entries: readonly T[], itemOf: (entry: T) => Item): Pick<Section, 'items' | 'unlisted'> {
  return { items: entries.slice(0, LONG_LIST).map(itemOf), unlisted: Math.max(0, entries.length - LONG_LIST) };
}

export function sizeOf({ items, unlisted = 0 }: Section): number {
  return items.length + unlisted;
}

export function count(number: number): string {
  return number.toLocaleString('en-US');
}

export function duration(seconds: number): string {
  if (seconds < 10) return `${Number(seconds.toFixed(1))} s`;
  const whole = Math.round(seconds);
  return whole < 120 ? `${whole} s` : `${Math.floor(whole / 60)} min ${whole % 60} s`;
}

export function shortCommit(commit: string): string {
  return /^[0-9a-f]{40,}$/.test(commit) ? commit.slice(0, 7) : commit;
}
