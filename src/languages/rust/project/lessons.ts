import { uniqueBy } from '../../../core/lists.ts';
import { inFolder, isInside, relativePath } from '../../../core/paths.ts';
import { flagNames, parseArguments } from '../../../formats/arguments.ts';
import { globMatcher } from '../../../formats/globs.ts';
import type { Tree } from '../../../git/tree.ts';
import type { DetectedSuite, RunnerCall } from '../../../model/detection.ts';
import { isKnown, type Learner, type RecipeStep } from '../../../model/recipe.ts';
import { argumentsOf, cargoTest, packagesTested, startOf, TARGET_FLAGS, wordsOf } from './call.ts';
import { optionalFeatures } from './features.ts';
import { manifestIn, packagesOf, workspaceOf } from './packages.ts';

/** Programs that run `cargo test` for their own ends, and take its flags among their own. */
const WRAPPER =
  /^(nextest r(un)?|llvm-cov( nextest| test)?|hack( \S+)*? (test|nextest run)|tarpaulin|insta test)(?= |$)/;
const WRAPPER_VALUED =
  /^(-[pF]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|target|manifest-path))$/;
const SHARED_FLAGS = flagNames(`p package exclude workspace all F features allFeatures noDefaultFeatures release locked
  lib doc bins? tests? examples? bench(es)? allTargets target manifestPath noRun`);
const EVERY_FEATURE = flagNames('eachFeature featurePowerset');
const HACK_FLAGS = flagNames('eachFeature featurePowerset skip excludeFeatures');
const PACKAGE_FLAGS = flagNames('p package exclude workspace all');
/** Each call has its own build of the dependencies in the warm state. */
const MOST_PACKAGE_CALLS = 12;
/** Cargo compiles the dependencies anew when one of these differs. */
const BUILD_VARIABLE = /^(RUSTFLAGS|CARGO_PROFILE_\w+)$/;

function testArguments({ words }: RecipeStep): ReturnType<typeof argumentsOf> {
  return argumentsOf(words.slice(2));
}

export function isCargoTest(step: RecipeStep): boolean {
  if (step.words[0] !== 'cargo' || step.words[1] !== 'test') return false;
  const { own, harness } = testArguments(step);
  const isForOtherMachine = own
    .valuesOf('target')
    .some((target) => isKnown(target) && !/^x86_64.*linux-gnu$/.test(target));
  const needsNightly = own.isOn(flagNames('Z\\w*')) || /(^|\s)-Z/.test(step.env.RUSTFLAGS ?? '');
  return !isForOtherMachine && !needsNightly && !own.isOn(flagNames('noRun')) && !harness.isOn(flagNames('list'));
}

export function testedFolder(step: RecipeStep): string {
  return startOf(step.cwd, testArguments(step).own);
}

function withoutLauncher([program, ...rest]: string[]): string[] | undefined {
  if (program !== 'cargo') return undefined;
  // Onus runs one toolchain. A step that asks for nightly may need it, so that step stays unrecognised.
  if (/^\+(?!nightly)/.test(rest[0] ?? '')) return ['cargo', ...rest.slice(1)];
  if (/^(-v+|--verbose|--locked|--offline)$/.test(rest[0] ?? '') && rest[1] === 'test')
    return ['cargo', 'test', rest[0] ?? '', ...rest.slice(2)];
  if (rest[0] === 't') return ['cargo', 'test', ...rest.slice(1)];
  const [wrapper] = WRAPPER.exec(rest.join(' ')) ?? [];
  if (!wrapper || /^llvm-cov (report|clean|show-env|run)\b/.test(rest.join(' '))) return undefined;
  const own = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
  const given = parseArguments(own, WRAPPER_VALUED);
  const hasNoFullSet = given.isOn(flagNames('excludeAllFeatures mutuallyExclusiveFeatures'));
  const flags = given.filter(({ flag }) => SHARED_FLAGS.test(flag) || (HACK_FLAGS.test(flag) && !hasNoFullSet));
  const leavesOutDocs = /nextest|llvm-cov|tarpaulin/.test(wrapper) && !flags.isOn(TARGET_FLAGS);
  return ['cargo', 'test', ...flags.words(), ...(leavesOutDocs ? ['--tests'] : [])];
}

async function callsOf(tree: Tree, suite: DetectedSuite, tests: RecipeStep[]): Promise<RunnerCall[]> {
  const calls: RunnerCall[] = [];
  const covered = new Set<string>();
  for (const step of tests) {
    const cwd = testedFolder(step);
    if (!isKnown(cwd) || (await workspaceOf(tree, cwd)) !== suite.root) continue;
    const parsed = testArguments(step);
    const own = parsed.own.without(flagNames('manifestPath target')).filter(({ words }) => words.every(isKnown));
    const harness = parsed.harness.filter(({ words }) => words.every(isKnown));
    const plain = { own: own.without(HACK_FLAGS), harness };
    const spared = own.valuesOf('skip', 'excludeFeatures').flatMap((list) => list.split(/[\s,]+/));
    // Of cargo-hack's many sets of features, the default set and the full set between them compile nearly all code.
    const full = own.isOn(EVERY_FEATURE) ? await withAllFeatures(tree, cwd, plain, spared) : [];
    calls.push(...[cargoTest(cwd, wordsOf(plain)), ...full].map((call) => ({ ...call, env: step.env })));
    for (const { name } of await packagesTested(tree, cwd, own)) covered.add(name);
    const isExcluded = globMatcher(own.valuesOf('exclude'));
    for (const { name } of await packagesOf(tree)) if (isExcluded(name)) covered.add(name);
  }
  if (calls.length === 0) return suite.invocations;
  // Another job may test the remaining members, and a change to them must not go untested.
  const members = (await packagesOf(tree)).filter(({ workspace }) => workspace === suite.root).map(({ name }) => name);
  const args = ['--workspace', ...members.filter((name) => covered.has(name)).flatMap((name) => ['--exclude', name])];
  const others = members.every((name) => covered.has(name)) ? [] : [cargoTest(suite.root, args)];
  return uniqueBy([...calls, ...others], ({ cwd, args: words, env }) => JSON.stringify([cwd, words, env]));
}

/** cargo-hack tests one package at a time. One call for all would turn on each package's features in its dependants. */
async function withAllFeatures(
  tree: Tree,
  cwd: string,
  call: ReturnType<typeof argumentsOf>,
  spared: string[],
): Promise<RunnerCall[]> {
  const packages = await packagesTested(tree, cwd, call.own);
  if (spared.length === 0 && packages.length === 1) return [cargoTest(cwd, ['--all-features', ...wordsOf(call)])];
  const words = wordsOf({ ...call, own: call.own.without(PACKAGE_FLAGS) });
  const calls: RunnerCall[] = [];
  for (const { name, folder, workspace } of packages) {
    const features = optionalFeatures(await manifestIn(tree, folder), spared);
    const flags = spared.length > 0 ? ['--features', features.join(',')] : ['--all-features'];
    // `-p` is ambiguous where a published release of the package is among the dependencies. Only the root may need it.
    const choice = folder === workspace && packages.length > 1 ? ['-p', name] : [];
    if (features.length > 0) calls.push(cargoTest(folder, [...flags, ...choice, ...words]));
  }
  if (calls.length <= MOST_PACKAGE_CALLS) return calls;
  return spared.length > 0 ? [] : [cargoTest(cwd, ['--all-features', ...wordsOf(call)])];
}

/** The install that compiles the dependencies just as this call needs them. */
function installFor({ cwd, args, env }: RunnerCall, workdir: string): string[] {
  const variables = Object.entries(env).filter(([name]) => BUILD_VARIABLE.test(name));
  return [
    ...(variables.length > 0 ? ['env', ...variables.map((pair) => pair.join('='))] : []),
    ...['cargo', 'test', '--no-run'],
    ...(cwd === workdir ? [] : ['--manifest-path', inFolder(relativePath(workdir, cwd), 'Cargo.toml')]),
    ...argumentsOf(args).own.without(TARGET_FLAGS).flagWords(),
  ];
}

export const rustLearner: Learner = {
  runsTests: (step, { root }) => isCargoTest(step) && isInside(testedFolder(step), root),
  calls: callsOf,
  installs: async (_tree, { workdir }, _steps, calls) =>
    uniqueBy(
      calls.map((call) => installFor(call, workdir)),
      (words) => words.join('\0'),
    ),
  builds: async () => false,
  interpreter: /^cargo run( |$)/,
  vocabulary: {
    worthFollowing: /\bcargo( \+\S+)? (test|nextest|hack|llvm-cov)\b/,
    startsTests: /^cargo test( |$)/,
    housekeeping: /^(rustup|rustc -+[vV]\w*|cargo (-+[vV]\w*|version|clean|fetch|install|binstall|update|tree))\b/,
    machineVariable:
      /^(CARGO_(HOME|INCREMENTAL|(BUILD|TARGET|TERM|NET|HTTP|REGISTR\w+)_\w+)|RUSTUP_\w+|RUSTC(_\w*WRAPPER)?|SCCACHE_\w+|RUST_BACKTRACE)$/,
    onlyCompiles: /^cargo (build|check)\b/,
  },
  withoutLauncher,
  scriptIn: () => undefined,
  isLinter: (_, line) =>
    /\b(cargo( \+\S+)? (clippy|fmt|doc|deny|audit|machete|udeps|semver-checks)|rustfmt)\b/.test(line),
};
