import * as z from 'zod';
import { remember } from '../core/collections.ts';
import { jsonOrUndefined } from '../core/text.ts';
import type { Tree } from '../git/tree.ts';
import type { RunnerOutput } from '../model/runner.ts';
import { VALUES_PREFIX, type Watcher } from '../model/strength.ts';
import type { SeenDifference } from '../model/strength-events.ts';
import { readSource } from './changed-code.ts';

const SHOWN_CHARACTERS = 80;
/** Undoing an edit moves lines, which shows in stack traces and logs. */
const POSITION = /(?<=\.[a-z]{1,4}):\d+(?::\d+)?|(?<=\.py\\?", line )\d+/g;

const valueLine = z.tuple([z.int(), z.string()]);

export type Tap = Pick<SeenDifference, 'file' | 'line' | 'code'>;
/** The values that passed each tap in one run, by its id, in sorted order. */
export type TappedValues = ReadonlyMap<number, readonly string[]>;

/** The files that put taps into these tests. A tap's id is its index. */
export async function tappedTests(
  watchers: readonly Watcher[],
  tree: Tree,
  paths: readonly string[],
): Promise<{ files: Map<string, string>; taps: Tap[] }> {
  const files = new Map<string, string>();
  const taps: Tap[] = [];
  for (const file of paths) {
    const source = await readSource(watchers, tree, file);
    if (typeof source === 'string') continue;
    const tapped = await source.watcher.withTaps?.(source, taps.length, tree);
    for (const [path, text] of tapped?.files ?? []) files.set(path, text);
    for (const span of tapped?.taps ?? [])
      taps.push({ file, line: source.lineAt(span.start), code: shortened(source.textOf(span).replace(/\s+/g, ' ')) });
  }
  return { files, taps };
}

export function tappedValuesIn(files: RunnerOutput['files']): TappedValues {
  const byTap = new Map<number, string[]>();
  for (const [path, content] of files) {
    if (!path.startsWith(VALUES_PREFIX)) continue;
    for (const line of content.toString().split('\n')) {
      const { data } = valueLine.safeParse(jsonOrUndefined(line));
      if (data) remember(byTap, data[0], () => []).push(data[1].replace(POSITION, ''));
    }
  }
  for (const values of byTap.values()) values.sort();
  return byTap;
}

/**
 * The plainest place where every run of the new code saw one value, and every run of the old code another. A tap that
 * was only reached more or less often shows how the code works, and not what it gives.
 */
export function differenceIn(
  taps: readonly Tap[],
  ofNew: readonly TappedValues[],
  ofOld: readonly TappedValues[],
): SeenDifference | undefined {
  const steadyIn = ([first, ...others]: readonly TappedValues[], id: number): readonly string[] => {
    const values = first?.get(id) ?? [];
    return others.every((other) => other.get(id)?.join('\n') === values.join('\n')) ? values : [];
  };
  const differences = taps.flatMap((tap, id) => {
    const [ofNewCode, ofOldCode] = [steadyIn(ofNew, id), steadyIn(ofOld, id)];
    const [now, before] = [firstSurplus(ofNewCode, ofOldCode), firstSurplus(ofOldCode, ofNewCode)];
    return now !== undefined && before !== undefined ? { ...tap, now, before } : [];
  });
  const sizeOf = ({ now, before }: SeenDifference): number => Math.max(SHOWN_CHARACTERS, now.length, before.length);
  const [plainest] = differences.sort((a, b) => sizeOf(a) - sizeOf(b));
  return plainest && { ...plainest, ...fromTheirDifference(plainest) };
}

/** The first of `values` that `others` has fewer of. Both are sorted. */
function firstSurplus(values: readonly string[], others: readonly string[]): string | undefined {
  let next = 0;
  return values.find((value) => {
    while (next < others.length && (others[next] as string) < value) next++;
    return others[next++] !== value;
  });
}

/** Long values lose the start that they share, so that cutting their end leaves the difference in view. */
function fromTheirDifference({ now, before }: SeenDifference): Pick<SeenDifference, 'now' | 'before'> {
  let shared = 0;
  while (shared < now.length && now[shared] === before[shared]) shared++;
  const cut = (value: string): string =>
    shortened(shared > SHOWN_CHARACTERS * 0.75 ? `…${value.slice(shared - SHOWN_CHARACTERS / 4)}` : value);
  return { now: cut(now), before: cut(before) };
}

function shortened(text: string): string {
  return (text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text).toWellFormed();
}
