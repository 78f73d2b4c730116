import { groupBy } from '../../core/lists.ts';
import { nameOf } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import type { EditedCheck } from '../../model/strength-events.ts';
import { isKnownAs, VOCABULARIES } from './vocabulary.ts';
import { isWorkflow } from './workflows.ts';

const VALUE = String.raw`["']?\s*[:= ]\s*["']?(?<value>\d+(?:\.\d+)?)`;

interface Threshold {
  file: string;
  key: string;
  value: number;
}

export function holdsThresholds(path: string): boolean {
  return isKnownAs('settingsFile', nameOf(path)) || isWorkflow(path);
}

/** The files are compared together, so that a threshold may move from one to another. */
export async function loweredThresholds(base: Tree, head: Tree, files: readonly string[]): Promise<EditedCheck[]> {
  const read = async (tree: Tree): Promise<Threshold[]> =>
    (await Promise.all(files.map(async (file) => thresholdsIn(file, (await tree.readText(file)) ?? '')))).flat();
  const [before, after] = await Promise.all([read(base), read(head)]);
  const highestFirst = (a: Threshold, b: Threshold): number => b.value - a.value;
  const remaining = groupBy(after.sort(highestFirst), ({ key }) => key);
  return before.sort(highestFirst).flatMap(({ file, key, value }) => {
    const left = remaining.get(key) ?? [];
    const own = left.findIndex((each) => each.file === file);
    const [now] = left.splice(Math.max(0, own), 1);
    if ((now?.value ?? 0) >= value || (!now && isRemovedWithItsFolder(head, file))) return [];
    const how = now ? `lowers it from ${value} to ${now.value}` : `removes it. It was ${value}`;
    return [{ file: now?.file ?? file, name: key, message: `This is a coverage threshold, and the change ${how}.` }];
  });
}

function isRemovedWithItsFolder(head: Tree, file: string): boolean {
  const folder = file.slice(0, -nameOf(file).length);
  return !head.paths().some((path) => path.startsWith(folder));
}

function thresholdsIn(file: string, source: string): Threshold[] {
  const code = source.replace(/^\s*(#|;|\/\/).*/gm, '');
  const names = VOCABULARIES.flatMap((vocabulary) => vocabulary.thresholdNames(file, code));
  const patterns = names.map((name) => new RegExp(`(?<key>${name})${VALUE}`, 'gm'));
  return patterns.flatMap((pattern) =>
    Array.from(code.matchAll(pattern), ({ groups: { key = '', value } = {} }) => ({
      file,
      key: key.replace('fail-under', 'fail_under'),
      value: Number(value),
    })),
  );
}
