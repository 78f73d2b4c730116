import { groupBy } from '../core/lists.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { FunctionBody, Recorder } from '../model/footprint.ts';
import { readSource } from '../strength/changed-code.ts';
import type { Source } from '../strength/source.ts';

/** Joins the names of a function and of one inside it. */
const INSIDE = '\0';

/** A function that footprints tell apart. One with no name counts as part of the function around it. */
export interface RecordedFunction extends FunctionBody {
  /** For a function inside another, it starts with the outer one's name. */
  name: string;
  inner: RecordedFunction[];
}

/**
 * A source's outermost functions, by name. Functions that share a name, or have none, count as one: their order may
 * change, but a name means the same at every commit.
 */
export interface SourceFunctions {
  source: Source;
  recorder: Recorder;
  byName: Map<string, RecordedFunction[]>;
}

/** Whether the file is of a kind that gets probes in a recording. */
export async function isRecordable(path: string): Promise<boolean> {
  for (const { watch, record } of LANGUAGES) if (record && (await watch?.())?.handles(path)) return true;
  return false;
}

/** Undefined for a file that cannot take probes. */
export async function functionsIn(tree: Tree, path: string): Promise<SourceFunctions | undefined> {
  for (const { watch, record } of LANGUAGES) {
    if (!watch || !record) continue;
    const source = await readSource([await watch()], tree, path);
    if (typeof source === 'string') continue;
    const recorder = await record();
    const outermost = nested(await recorder.bodiesOf(source), source);
    return { source, recorder, byName: groupBy(outermost, ({ name }) => name) };
  }
  return undefined;
}

function nested(bodies: readonly FunctionBody[], source: Source): RecordedFunction[] {
  const outermost: RecordedFunction[] = [];
  let around: RecordedFunction[] = [];
  for (const body of bodies.toSorted((a, b) => a.start - b.start)) {
    around = around.filter(({ end }) => body.start < end);
    const [outer, own] = [around.at(-1), source.site(body.site).name ?? ''];
    if (outer && own === '') continue;
    const recorded = { ...body, name: outer ? `${outer.name}${INSIDE}${own}` : own, inner: [] };
    (outer?.inner ?? outermost).push(recorded);
    around.push(recorded);
  }
  return outermost;
}

/** The functions at every depth, each before those inside it. */
export function allFunctions({ byName }: SourceFunctions): RecordedFunction[] {
  const withInner = (each: RecordedFunction): RecordedFunction[] => [each, ...each.inner.flatMap(withInner)];
  return [...byName.values()].flat().flatMap(withInner);
}

/** The names of the functions of `before` that were edited or removed. One is left out if only functions inside it were. */
export function changedFunctions(before: SourceFunctions, after: SourceFunctions): string[] {
  const changedIn = (old: RecordedFunction, now: RecordedFunction | undefined): string[] =>
    now && ownCodeOf(old, before.source) === ownCodeOf(now, after.source)
      ? old.inner.flatMap((each, index) => changedIn(each, now.inner[index]))
      : [old.name];
  return [...before.byName].flatMap(([name, bodies]) => {
    const successors = after.byName.get(name);
    return successors?.length === bodies.length
      ? bodies.flatMap((old, index) => changedIn(old, successors[index]))
      : name;
  });
}

/** All that a call of the function can see, if it calls none of the functions inside it. */
function ownCodeOf({ site, start, end, calling, inner }: RecordedFunction, source: Source): string {
  const whole = source.site(site);
  const starts = [start, ...inner.map((each) => each.end)];
  return JSON.stringify([
    calling ?? [source.text.slice(whole.start, start), source.text.slice(end, whole.end)],
    starts.map((from, index) => source.text.slice(from, inner[index]?.start ?? end)),
    inner.map(({ outward }) => outward),
  ]);
}

/** Whether an outermost function that was edited leaves its types to be inferred. */
export function infersTypes(before: SourceFunctions, after: SourceFunctions): boolean {
  const bodies = changedFunctions(before, after).flatMap((name) =>
    [before, after].map(({ byName }) => byName.get(name.split(INSIDE)[0] ?? '')),
  );
  return bodies.flat().some((body) => !body?.declaresTypes);
}

/** The functions of both sides whose calls bind their arguments and start as they did. */
export function calledAlike(before: SourceFunctions, after: SourceFunctions): string[] {
  const alike = (name: string, bodies: FunctionBody[]): boolean =>
    bodies.length === after.byName.get(name)?.length &&
    bodies.every(({ calling, outward }, index) => {
      const next = after.byName.get(name)?.[index];
      return calling !== undefined && calling === next?.calling && outward === next.outward;
    });
  return [...before.byName].filter(([name, bodies]) => alike(name, bodies)).map(([name]) => name);
}

/** The text of `before` with the bodies of `after`. It behaves as `before` for a test that enters no changed function. */
export function withBodiesOf(before: SourceFunctions, after: SourceFunctions): string {
  const edits = [...before.byName].flatMap(([name, bodies]) => {
    const successors = after.byName.get(name);
    if (successors?.length !== bodies.length) return [];
    return bodies.flatMap((body, index) => {
      const next = successors[index];
      return next?.outward === body.outward ? [{ ...body, text: after.source.textOf(next) }] : [];
    });
  });
  return edits
    .sort((a, b) => b.start - a.start)
    .reduce((text, edit) => text.slice(0, edit.start) + edit.text + text.slice(edit.end), before.source.text);
}
