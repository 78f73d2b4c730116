import * as z from 'zod';
import { once } from '../core/collections.ts';
import { groupBy, unique } from '../core/lists.ts';
import { inlineEntry, type Tree } from '../git/tree.ts';
import type { CaseRef } from '../model/report.ts';
import type { RunnerOutput, RunResult, TestCase } from '../model/runner.ts';
import { COMPILED_PROBES, HITS_PREFIX } from '../model/strength.ts';
import type { WatchedEvent } from '../model/strength-events.ts';
import type { Probes } from './changed-code.ts';

const hitLine = z.tuple([z.int(), z.string().nullish(), z.string().nullish()]);

/** The files that put these probes into `tree`. */
export async function probedFiles(probes: Probes, tree: Tree): Promise<Map<string, string>> {
  const files = new Map<string, string>();
  for (const [watcher, group] of groupBy(probes, ([source]) => source.watcher)) {
    const sources = group.map(([{ path, text, sites }, own]) => ({ path, text, sites, probes: own }));
    for (const [path, text] of await watcher.watch(sources, tree)) files.set(path, text);
  }
  return files;
}

export function withTexts(tree: Tree, texts: ReadonlyMap<string, string>): Tree {
  return tree.with([...texts].map(([path, text]) => [path, inlineEntry(text, tree.entries.get(path)?.mode)]));
}

/** Which test cases of one run fired each probe. */
export class Hits {
  /** Undefined if the run did not say which probes it compiled. */
  readonly compiled: number[] | undefined;
  /** Each list holds the cases that one hit may have come from. The lists are shared, so that hits stay small. */
  readonly #suspects = new Map<number, Set<readonly TestCase[]>>();
  readonly #named = new Set<readonly TestCase[]>();

  constructor({ files, repoPath }: Pick<RunnerOutput, 'files' | 'repoPath'>, { cases }: Pick<RunResult, 'cases'>) {
    const listed = files.get(COMPILED_PROBES)?.toString();
    this.compiled = listed === undefined ? undefined : (listed.match(/^\d{1,9}$/gm) ?? []).map(Number);
    const spelling = (name: string): string => name.replaceAll(' > ', ' ');
    const byFile = groupBy(cases, ({ file }) => file);
    const byName = once(() => groupBy(cases, ({ name }) => spelling(name)));
    const byBoth = once(() => groupBy(cases, ({ file, name }) => `${file}\0${spelling(name)}`));
    for (const [path, content] of files) {
      if (!path.startsWith(HITS_PREFIX)) continue;
      for (const [line] of content.toString().matchAll(/.+/g)) {
        const [probe, where, name] = parseHit(line) ?? [];
        if (probe === undefined) continue;
        const file = where?.startsWith(`${repoPath}/`) ? where.slice(repoPath.length + 1) : where;
        const named = name
          ? file
            ? byBoth().get(`${file}\0${spelling(name)}`)
            : byName().get(spelling(name))
          : undefined;
        if (named) this.#named.add(named);
        const suspects = named ?? (file ? byFile.get(file) : undefined) ?? cases;
        this.#suspects.set(probe, (this.#suspects.get(probe) ?? new Set<readonly TestCase[]>()).add(suspects));
      }
    }
  }

  fired(): number[] {
    return [...this.#suspects.keys()].sort((a, b) => a - b);
  }

  ranInPassingTest(probe: number): boolean {
    return [...(this.#suspects.get(probe) ?? [])].some((cases) => cases.some(passed));
  }

  /** The passing cases that are known to have fired one of the probes. */
  casesKnownToRun(probes: readonly number[]): TestCase[] {
    return unique(this.#listsOf(probes).flatMap((cases) => (this.#named.has(cases) ? cases.filter(passed) : [])));
  }

  /** Those, and the passing cases around a hit that named none. */
  casesThatMayRun(probes: readonly number[]): TestCase[] {
    return unique(this.#listsOf(probes).flatMap((cases) => cases.filter(passed)));
  }

  mayHaveFiredAny({ file, name }: CaseRef): boolean {
    return this.#listsOf(this.fired()).some((cases) => cases.some((one) => one.file === file && one.name === name));
  }

  #listsOf(probes: readonly number[]): (readonly TestCase[])[] {
    return unique(probes.flatMap((probe) => [...(this.#suspects.get(probe) ?? [])]));
  }
}

function passed({ status }: TestCase): boolean {
  return status === 'passed';
}

/** A process that was killed may leave half a line. */
function parseHit(line: string): z.infer<typeof hitLine> | undefined {
  try {
    return hitLine.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

export function watchedEvent(manifest: string, hits: Hits, doubt: string | undefined): WatchedEvent {
  const fired = hits.fired();
  return {
    type: 'watched',
    manifest,
    ran: fired.filter((probe) => hits.ranInPassingTest(probe)),
    ranWithoutPassing: fired.filter((probe) => !hits.ranInPassingTest(probe)),
    compiled: hits.compiled,
    doubt,
  };
}
