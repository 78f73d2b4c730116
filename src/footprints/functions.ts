import { groupBy } from '../core/lists.ts';
import type { Tree } from '../git/tree.ts';
import { LANGUAGES } from '../languages/index.ts';
import type { FunctionBody, Recorder } from '../model/footprint.ts';
import { readSource } from '../strength/changed-code.ts';
import type { Source } from '../strength/source.ts';

/**
 * A source's outermost functions, by name. A function inside another cannot run unless the outer one has, so it needs no
 * entry. Functions that share a name, or have none, count as one: their order may change, but a name means the same at
 * every commit.
 */
export interface SourceFunctions {
  source: Source;
  recorder: Recorder;
  byName: Map<string, FunctionBody[]>;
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
    const outermost: FunctionBody[] = [];
    for (const body of (await recorder.bodiesOf(source)).toSorted((a, b) => a.start - b.start)) {
      if (body.start >= (outermost.at(-1)?.end ?? 0)) outermost.push(body);
    }
    return { source, recorder, byName: groupBy(outermost, ({ site }) => source.site(site).name ?? '') };
  }
  return undefined;
}

/** The names of the functions of `before` that were edited or removed. */
export function changedFunctions(before: SourceFunctions, after: SourceFunctions): string[] {
  const textOf = ({ source, byName }: SourceFunctions, name: string): string =>
    JSON.stringify(
      byName.get(name)?.map((body) => [body.calling ?? source.textOf(source.site(body.site)), source.textOf(body)]),
    );
  return [...before.byName.keys()].filter((name) => textOf(before, name) !== textOf(after, name));
}

/** Whether a function that was edited leaves its types to be inferred. */
export function infersTypes(before: SourceFunctions, after: SourceFunctions): boolean {
  const bodies = changedFunctions(before, after).flatMap((name) =>
    [before, after].map(({ byName }) => byName.get(name)),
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
