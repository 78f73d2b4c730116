import { groupBy } from '../../core/lists.ts';
import { nameOf } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import type { EditedCheck } from '../../model/strength-events.ts';
import { isWorkflow } from './workflows.ts';

const SETTINGS =
  /^(package\.json|pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini|\.coveragerc(\.toml)?|Makefile|noxfile\.py|\.?codecov\.ya?ml|\.testcoverage\.ya?ml|\.?(nyc|c8)(rc|\.config)(\.\w+)?|(jest|vite|vitest)\.(\w+\.)?config\.\w+)$/;
const VALUE = String.raw`["']?\s*[:= ]\s*["']?(?<value>\d+(?:\.\d+)?)`;
/** Settings whose name alone says that they are a threshold. */
const PLAIN = new RegExp(`(?<key>fail[-_]under|test-coverage-(?:lines|branches|functions))${VALUE}`, 'g');
/** Those that are one only in a file that sets thresholds. */
const MEASURE = new RegExp(String.raw`(?<![\w.])(?<!\w-)(?<key>lines|branches|functions|statements)${VALUE}`, 'g');
const SETS_THRESHOLDS = /coverageThreshold|thresholds|check-?coverage/i;
const OF_SERVICES = new RegExp(String.raw`^\s*(?<key>target|total|package|file)${VALUE}`, 'gm');

interface Threshold {
  file: string;
  key: string;
  value: number;
}

export function holdsThresholds(path: string): boolean {
  return SETTINGS.test(nameOf(path)) || isWorkflow(path);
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
  const checksNothing = /check-?coverage["']?\s*[:=]\s*false/i.test(code);
  const patterns = [
    PLAIN,
    ...(SETS_THRESHOLDS.test(code) && !checksNothing ? [MEASURE] : []),
    ...(/(codecov|testcoverage)\.ya?ml$/.test(file) ? [OF_SERVICES] : []),
  ];
  return patterns.flatMap((pattern) =>
    Array.from(code.matchAll(pattern), ({ groups: { key = '', value } = {} }) => ({
      file,
      key: key.replace('fail-under', 'fail_under'),
      value: Number(value),
    })),
  );
}
