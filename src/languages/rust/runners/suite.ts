import { closureOf } from '../../../core/collections.ts';
import { unique } from '../../../core/lists.ts';
import { relativePath } from '../../../core/paths.ts';
import type { Tree } from '../../../git/tree.ts';
import type { Invocation } from '../../../model/project.ts';
import type { RunRequest, TestLayout } from '../../../model/runner.ts';
import { casesByFile } from '../../shared/runners/case-filter.ts';
import { isInTestFolder, isNamedLikeTest } from '../../shared/test-names.ts';
import { argumentsOf, packagesTested, takesTarget } from '../project/call.ts';
import { CONFIG_FILES, settingsAbove } from '../project/packages.ts';
import { type Crate, type CrateFile, cratesOf, isProduct } from '../source/crates.ts';
import { includedFile } from '../source/includes.ts';

/** Ends the name of a case that is an example in a doc comment. */
export const DOC_TEST = '(doc test)';

/** The crates that an invocation tests or, like examples, only builds. */
export async function cratesTested({ cwd, args }: Invocation, tree: Tree): Promise<Crate[]> {
  const { own } = argumentsOf(args);
  const packages = await packagesTested(tree, cwd, own);
  return (await cratesOf(tree)).filter((crate) => packages.includes(crate.package) && takesTarget(own, crate));
}

/** The root is always one, and answers for the cases that no other file is known to hold. */
export function testFilesOf(crate: Crate): CrateFile[] {
  return crate.files.filter(
    ({ path, guessed, scan }) => path === crate.root || (scan.mayHoldTests && (!guessed || isProduct(crate))),
  );
}

export async function cargoLayout(invocation: Invocation, tree: Tree): Promise<TestLayout> {
  const crates = await cratesTested(invocation, tree);
  const tests = new Set(crates.flatMap(testFilesOf).map(({ path }) => path));
  const sources = crates.filter(isProduct).flatMap((crate) => crate.files.map((file) => ({ ...file, crate })));
  const code = new Set(sources.filter(({ onlyForTests }) => !onlyForTests).map(({ path }) => path));
  // These judge the code, though neither their names nor their folders say so.
  const harness = new Map(settingsAbove(tree, invocation.cwd, CONFIG_FILES).map((path) => [path, invocation.cwd]));
  for (const { path, scan, crate } of sources) {
    const { folder } = crate.package;
    if (!code.has(path) && !isNamedLikeTest(path) && !isInTestFolder(path)) harness.set(path, folder);
    const included = scan.includesDocuments
      ? scan.includes.flatMap((one) => includedFile(one, path, crate.package) ?? [])
      : [];
    for (const document of included.filter((one) => one.endsWith('.md')))
      if (/```|~~~/.test((await tree.readText(document)) ?? '')) harness.set(document, folder);
  }
  return {
    isTest: (path) => tests.has(path),
    inSource: (path) => tests.has(path) && code.has(path),
    preloaded: [...harness.keys()],
    preloadScope: (path) => harness.get(path),
  };
}

/** What to run of one crate. A list holds names as Rust's test programs filter by them; without one, all runs. */
export interface CrateRun {
  crate: Crate;
  test?: string[];
  doc?: string[];
  /** Its files that were not asked for. */
  leftOut?: CrateFile[];
}

export async function runsFor(request: RunRequest): Promise<CrateRun[]> {
  const asked = new Set(request.files);
  const cases = casesByFile(request);
  return (await cratesTested(request.invocation, request.tree)).flatMap((crate): CrateRun[] => {
    const files = testFilesOf(crate).filter(({ path }) => request.all || asked.has(path));
    if (files.length === 0) return [];
    if (!crate.harness) return [{ crate }];
    if (!files.every(({ path }) => cases.has(path)))
      return [{ crate, leftOut: testFilesOf(crate).filter((file) => !file.guessed && !files.includes(file)) }];
    const names = files.flatMap(({ path }) => cases.get(path) ?? []);
    const test = names.filter((name) => !name.endsWith(DOC_TEST));
    // Rustdoc splits its filters at spaces. The crate's own examples have no item to filter by, so they need all to run.
    const doc = names.filter((name) => name.endsWith(DOC_TEST)).map((name) => name.split(' ')[0] ?? '');
    return [{ crate, test: unique(test), doc: doc.includes('(doc') ? undefined : unique(doc) }];
  });
}

/** The lines that cargo-hook.sh reads. They name what to leave out, so a crate that Onus does not know of still runs. */
export async function hookRequest(request: RunRequest): Promise<string> {
  const crates = await cratesOf(request.tree);
  const runs = await runsFor(request);
  const needs = new Map(crates.map(({ package: one }) => [one.folder, one.needs]));
  const changed = crates.filter(({ files }) => files.some(({ path }) => request.changed?.includes(path)));
  const starts = [
    ...runs.flatMap(({ crate: { package: one } }) => [one.folder, ...one.needs.dev]),
    ...changed.map((crate) => crate.package.folder),
  ];
  // Cargo runs the build scripts of all packages, so what those need is always built.
  const libraries = closureOf(
    [...starts, ...[...needs.values()].flatMap(({ build }) => build)],
    (folder) => needs.get(folder)?.normal ?? [],
  );
  const startPrograms = runs.filter(({ crate }) => /test|bench/.test(crate.kind)).map(({ crate }) => crate.package);
  const lines = [...new Set(crates.map(({ root }) => root))].flatMap((root) => {
    const sharing = crates.filter((crate) => crate.root === root);
    const run = runs.find(({ crate }) => crate.root === root);
    const isBuilt = sharing.some(({ kind, package: owner }) =>
      kind === 'lib' ? libraries.has(owner.folder) : kind !== 'test' && startPrograms.includes(owner),
    );
    const filters = (['test', 'doc'] as const).flatMap((mode) =>
      !run || run[mode]?.length === 0
        ? [`skip-${mode}\t${root}`]
        : (run[mode] ?? []).map((name) => `only-${mode}\t${root}\t${name}`),
    );
    const byFile = run && sharing.length === 1 ? fileFilters(run) : [];
    return [...(run || isBuilt ? [] : [`skip-build\t${root}`]), ...filters, ...byFile];
  });
  return `${lines.join('\n')}\n`;
}

/** Modules come innermost first, and of two files with one module the wanted one. */
function fileFilters({ crate, leftOut = [] }: CrateRun): string[] {
  if (leftOut.length === 0) return [];
  const wanted = testFilesOf(crate).filter((file) => !leftOut.includes(file));
  const modules = [...wanted, ...leftOut]
    .sort((a, b) => b.module.length - a.module.length)
    .map((file) => `${wanted.includes(file) ? '+' : '-'}${['', ...file.module, ''].join('::')}`);
  // Rustdoc splits its filters at spaces, and finds them anywhere in a name.
  const documented = leftOut
    .map(({ path }) => relativePath(crate.package.folder, path))
    .filter((name) => !/\s/.test(name) && !wanted.some(({ path }) => path.includes(name)));
  return [
    ...modules.map((module) => `module\t${crate.root}\t${module}`),
    ...documented.map((name) => `except-doc\t${crate.root}\t${name}`),
  ];
}
