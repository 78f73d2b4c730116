import { groupBy } from '../../core/lists.ts';
import { sourceOf } from '../../languages/sources.ts';
import { displayName, EXPORT_PREFIX, type Facts, type Unit } from '../../model/facts.ts';
import type { ChangedSymbol } from '../../model/selection.ts';
import { NO_FACTS, type Removals } from '../graph/modules.ts';
import { exportedNames, isExported } from '../graph/names.ts';
import { LOAD } from '../graph/symbol-graph.ts';

/** How two versions of a source file differ. */
export interface SourceEdit {
  symbols: ChangedSymbol[];
  /** The nodes of the symbol graph that may behave differently. */
  names: string[];
  removals: Removals;
  importsChanged: boolean;
  typesChanged: boolean;
  /** The text differs outside comments, so only the real toolchain can tell whether it still loads. */
  codeChanged: boolean;
  /** Those of `names` that other files could look up by name, as settings and reflection do. */
  visible: string[];
  /** The edit adds or alters behavior that a test could check, beyond deletions, imports and exports. */
  needsTest: boolean;
  problem?: string;
}

/** Both sides need fingerprints. A side is absent when the file was added or deleted. */
export function compareFacts(path: string, before: Facts = NO_FACTS, after: Facts = NO_FACTS): SourceEdit {
  const groupsOf = (facts: Facts): Groups => groupBy(runningUnits(facts, path), ({ name }) => name);
  const [old, now] = [groupsOf(before), groupsOf(after)];
  const symbols: ChangedSymbol[] = [];
  const names = new Set<string>();
  const visible: string[] = [];
  let needsTest = after.bareImports?.some((specifier) => !before.imports.includes(specifier)) ?? false;
  for (const name of new Set([...now.keys(), ...old.keys()])) {
    const [was, is] = [old.get(name), now.get(name)];
    const edited = describe(was, meaningOf) !== describe(is, meaningOf);
    // A name that the unit uses may have gone, though the unit's text is the same.
    if (!edited && describe(was, surroundingsOf) === describe(is, surroundingsOf)) continue;
    names.add(name);
    const [first] = is ?? was ?? [];
    // Other files may extend a class or set a function's properties as they load, so a change of kind affects loading.
    const becameOther =
      (was?.[0]?.kind === 'class' || was?.[0]?.kind === 'function') && is && is[0]?.kind !== was[0].kind;
    if (becameOther || was?.some(({ effect }) => effect) || is?.some(({ storesInto }) => storesInto)) names.add(LOAD);
    if (!edited || !first) continue;
    if (!isBinding(first))
      symbols.push({ name: displayName(name), kind: !was ? 'added' : is ? 'modified' : 'deleted', line: first.line });
    if (!isBinding(first) && [...(was ?? []), ...(is ?? [])].some(isExported)) visible.push(name);
    needsTest ||= is !== undefined && (was !== undefined || !isBinding(first));
  }
  const changesFormat = old.size > 0 && before.commonjs !== after.commonjs;
  if (changesFormat || orderOf(before, old, now) !== orderOf(after, old, now)) names.add(LOAD);
  const stillExported = new Set(exportedNames(after.units));
  const exports = new Set(exportedNames([...old.values()].flat()).filter((name) => !stillExported.has(name)));
  for (const name of exports) names.add(EXPORT_PREFIX + name);
  return {
    symbols: symbols.sort((a, b) => a.line - b.line),
    names: [...names],
    removals: { exports, stars: before.units.filter(({ kind, name }) => kind === 'star' && !now.has(name)) },
    importsChanged: before.imports.join('\0') !== after.imports.join('\0'),
    typesChanged: before.typeFingerprint !== after.typeFingerprint,
    codeChanged: names.size > 0 || before.codeDigest !== after.codeDigest,
    visible,
    needsTest,
    problem: after.problem ?? before.problem,
  };
}

type Groups = Map<string, Unit[]>;

/** Without types, and without the imports that the compiler drops because only types use them. */
function runningUnits({ units }: Facts, path: string): Unit[] {
  if (!sourceOf(path)?.types?.files.test(path)) return units.filter(({ kind }) => kind !== 'type');
  const used = new Set(
    units.flatMap(({ refs = [], member, from }) => (member && !from ? [member] : refs.map((ref) => ref.split('.')[0]))),
  );
  return units.filter(
    (unit) => unit.kind !== 'type' && (unit.kind !== 'import' || isExported(unit) || used.has(unit.name)),
  );
}

function describe(units: Unit[] | undefined, aspect: (unit: Unit) => unknown): string {
  return JSON.stringify(units?.map(aspect) ?? null);
}

function meaningOf({ from, member, fingerprint }: Unit): unknown {
  return [from, member, fingerprint];
}

function surroundingsOf({ exported, effect, refs }: Unit): unknown {
  return [exported, effect, refs];
}

function isBinding({ kind }: Unit): boolean {
  return kind === 'import' || kind === 'export' || kind === 'star';
}

/** The order of the units that both sides have, with a function's overloads as one. Code that runs on load sees only what came before it. */
function orderOf({ units }: Facts, old: Groups, now: Groups): string {
  return units
    .filter(({ name, kind }) => kind !== 'type' && old.has(name) && now.has(name))
    .map(({ name }) => name)
    .filter((name, at, names) => name !== names[at - 1])
    .join('\0');
}
