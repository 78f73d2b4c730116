import { groupBy } from '../core/lists.ts';
import type { Site, TextEdit, TextSpan, Watcher } from '../model/strength.ts';

/** A named function with its callbacks, a callback outside any such function, or a file's top level. */
export interface CodeUnit {
  source: Source;
  /** The index of its function or module site. */
  root: number;
  name: string;
  /** The indexes of its statements and arms. */
  members: number[];
}

/** A parsed file. */
export class Source {
  readonly path: string;
  readonly text: string;
  readonly sites: readonly Site[];
  readonly watcher: Watcher;
  readonly units: readonly CodeUnit[];
  readonly #unitOfSite: CodeUnit[] = [];
  readonly #lineStarts: number[];
  #children: Map<number | undefined, number[]> | undefined;

  static async parse(watcher: Watcher, path: string, text: string): Promise<Source | undefined> {
    const sites = await watcher.sitesOf(path, text);
    return sites && new Source(watcher, path, text, sites);
  }

  constructor(watcher: Watcher, path: string, text: string, sites: readonly Site[]) {
    this.watcher = watcher;
    this.path = path;
    this.text = text;
    this.sites = sites;
    this.#lineStarts = [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    const units: CodeUnit[] = [];
    for (const [index, { kind, name, parent }] of sites.entries()) {
      let unit = parent === undefined ? undefined : this.unitOf(parent);
      if (!unit || (kind === 'function' && (name !== undefined || unit.root === 0))) {
        unit = { source: this, root: index, name: name ?? (unit ? '(callback)' : '(top-level code)'), members: [] };
        units.push(unit);
      }
      if (kind === 'statement' || kind === 'arm') unit.members.push(index);
      this.#unitOfSite.push(unit);
    }
    this.units = units;
  }

  site(index: number): Site {
    return this.sites[index] as Site;
  }

  unitOf(index: number): CodeUnit {
    return this.#unitOfSite[index] as CodeUnit;
  }

  /** The site itself, then each site around it. */
  outwardFrom(index: number): number[] {
    const chain: number[] = [];
    for (let at: number | undefined = index; at !== undefined; at = this.site(at).parent) chain.push(at);
    return chain;
  }

  /** The statements directly inside a statement, such as those of its branches. */
  statementsIn(index: number): number[] {
    this.#children ??= groupBy(this.sites.keys(), (each) => this.site(each).parent);
    return (this.#children.get(index) ?? []).filter((child) => this.site(child).kind === 'statement');
  }

  isQuiet(index: number): boolean {
    return this.outwardFrom(index).some((each) => this.site(each).quiet);
  }

  /** The innermost function whose body holds the span, or else the module. */
  functionAround({ start, end }: TextSpan): number {
    const index = this.sites.findLastIndex(({ body }) => body !== undefined && body.start <= start && end <= body.end);
    return Math.max(0, index);
  }

  /** The same, but a lambda that has no `body` counts outside any other function, since its file may have no code that loads it. */
  entryAround(span: TextSpan): number {
    const holds = ({ kind, body, unwatched, start, end }: Site): boolean =>
      kind === 'function' && !body && !unwatched && start <= span.start && span.end <= end;
    return this.functionAround(span) || Math.max(0, this.sites.findIndex(holds));
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.#lineStarts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((this.#lineStarts[middle] as number) <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  firstLineOf(index: number): string {
    const line = this.lineAt(this.site(index).start);
    return this.text.slice(this.#lineStarts[line - 1], this.#lineStarts[line]).trimEnd();
  }

  textOf({ start, end }: TextSpan): string {
    return this.text.slice(start, end);
  }

  /** The text of a span, by default the whole file, with an edit inside it. */
  edited(edit: TextEdit, { start, end }: TextSpan = { start: 0, end: this.text.length }): string {
    return this.text.slice(start, edit.start) + edit.text + this.text.slice(edit.end, end);
  }
}
