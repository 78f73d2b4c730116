import { closureOf } from '../../core/collections.ts';
import { languageOf, sourceOf } from '../../languages/sources.ts';
import { AMBIENT } from '../../model/facts.ts';
import type { Components } from '../graph/components.ts';
import { typesIn } from '../graph/facts-cache.ts';
import { importersIn, Modules } from '../graph/modules.ts';
import { LOAD, SymbolGraph, WHOLE } from '../graph/symbol-graph.ts';
import { readEdits } from './changed-sources.ts';
import { blindSpotsOf } from './hidden-reach.ts';
import type { SurveyedChange } from './placement.ts';
import type { ProjectLayout } from './project-layout.ts';
import type { Depths } from './reach.ts';
import type { SurveyInput } from './survey.ts';

export interface TypeReachInput {
  scene: SurveyInput;
  layout: ProjectLayout;
  components: Components;
  modules: Modules;
  subjects: readonly SurveyedChange[];
}

/**
 * For each file whose types changed, the tests that must run for the type checker to see the edit. If each test checks
 * the files that it loads, those are all tests that import the file. If one check covers all sources, they are the
 * tests that use what changed, and one type test to start the check.
 */
export async function typeReach(input: TypeReachInput): Promise<Map<string, Depths>> {
  const { scene, layout, subjects } = input;
  const typeTests = new Set([...scene.tests].filter((test) => layout.checksTypes(test)));
  await input.modules.load(typeTests, { withTypes: true });
  const changed = subjects.filter(({ edit }) => edit?.typesChanged);
  if (typeTests.size === 0 || changed.length === 0) return new Map();
  const reached = importingTests(input, typeTests, changed);
  const checks = layout.typeChecks
    .map((isPart) => new Set([...scene.tests].filter(isPart)))
    .filter((parts) => [...parts].some((test) => typeTests.has(test)));
  if (checks.length === 0) return reached;

  const users = await usingTests(input, new Set(checks.flatMap((parts) => [...parts])), changed);
  for (const [path, importers] of reached) {
    const own = users.get(path);
    if (!own) continue;
    const starters = checks.flatMap((parts) => {
      const starts = (test: string): boolean => parts.has(test) && typeTests.has(test) && scene.head.has(test);
      if ([...own.keys()].some(starts)) return [];
      const isUsed = [...own.keys()].some((test) => parts.has(test));
      const any = isUsed ? [...parts].map((test): [string, number] => [test, 0]) : [];
      return [...importers, ...any].filter(([test]) => starts(test)).slice(0, 1);
    });
    const alone = [...importers].filter(([test]) => !checks.some((parts) => parts.has(test)));
    reached.set(path, new Map([...alone, ...starters, ...own]));
  }
  return reached;
}

/** Nearest first. A declaration file needs no import at all. */
function importingTests(
  { modules, components }: TypeReachInput,
  tests: ReadonlySet<string>,
  changed: readonly SurveyedChange[],
): Map<string, Depths> {
  const importers = importersIn(modules.all(), (module) => modules.withTypes(module));
  const depthsFrom = (path: string): Depths => {
    const hops = new Map([[path, 0]]);
    const affected = sourceOf(path)?.types?.declarations.test(path)
      ? components.withDependants(components.of(path))
      : new Set();
    const isAtRoot = affected.size > 0 && components.of(path).path === '';
    for (const test of tests) if (isAtRoot || affected.has(components.of(test))) hops.set(test, 0);
    closureOf([path], (file) => {
      const above = importers.get(file) ?? [];
      for (const importer of above) if (!hops.has(importer)) hops.set(importer, (hops.get(file) ?? 0) + 1);
      return above;
    });
    return new Map(
      [...hops].filter(([file]) => tests.has(file)).map(([test, count]) => [test, Math.max(0, count - 1)]),
    );
  };
  return new Map(changed.map(({ path }) => [path, depthsFrom(path)]));
}

/** Follows names as for code that runs, in the type checker's reading of each file. Leaves out files that it never meets. */
async function usingTests(
  { scene, components }: TypeReachInput,
  tests: ReadonlySet<string>,
  changed: readonly SurveyedChange[],
): Promise<Map<string, Depths>> {
  const { base, head, files, packages } = scene;
  const facts = typesIn(scene.cache);
  const edits = await readEdits(changed, base, head, facts);
  const removals = new Map([...edits].filter(([path]) => head.has(path)).map(([path, edit]) => [path, edit.removals]));
  const modules = new Modules(files, packages, facts, removals);
  const homes = new Set([...tests].map((test) => components.of(test)));
  // Nothing has to import a file for its globals to count.
  const neighbours = files.tree.paths().filter((path) => languageOf(path) && homes.has(components.of(path)));
  await modules.load(neighbours.filter((path) => sourceOf(path)?.types?.files.test(path) || tests.has(path)));

  const all = [...modules.all()];
  const globals = all.filter(({ byName }) => byName.get(AMBIENT)?.some(({ refs }) => refs)).map(({ path }) => path);
  const unknown = all
    .flatMap((module) => blindSpotsOf(module, false))
    .filter(({ kind }) => kind === 'unresolved' || kind === 'redirected' || kind === 'unparsed')
    .flatMap(({ symbols }) => symbols);
  const targets = [...edits.keys(), ...unknown.map(({ file }) => file)];
  const graph = new SymbolGraph(modules, new Set([...tests, ...globals]), [], targets);
  const everything = new Map([...tests].map((test) => [test, 0]));
  return new Map(
    [...edits]
      .filter(([file]) => modules.get(file))
      .map(([file, { names, problem }]) => {
        const own = (problem ? [LOAD, WHOLE] : names).map((name) => ({ file, name }));
        const depths = graph.testsReaching([...own, ...unknown]);
        return [file, names.includes(AMBIENT) || globals.some((path) => depths.has(path)) ? everything : depths];
      }),
  );
}
