import { folderOf, joinPath } from '../../../core/paths.ts';
import { type Arguments, flagNames, parseArguments } from '../../../formats/arguments.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { table } from '../../../formats/loose.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import { type CargoPackage, manifestFolderOf, manifestIn, memberMatcher, packagesOf, workspaceOf } from './packages.ts';
import type { CargoTarget } from './targets.ts';

const CARGO_VALUED =
  /^(-[pFjZ]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|profile|jobs|target|target-dir|manifest-path|message-format|color|config))$/;
const HARNESS_VALUED = /^(-Z|--(skip|test-threads|format|color|logfile|shuffle-seed))$/;
/** Flags that only shape the output, or fit the CI's machine. */
const CARGO_DROPPED = flagNames('v+ verbose q quiet color messageFormat targetDir noFailFast timings j\\d* jobs');
const HARNESS_DROPPED = flagNames('q quiet color format logfile nocapture noCapture showOutput reportTime Z\\w*');

/** Flags that choose targets, and so leave the dependencies as they are. */
export const TARGET_FLAGS = flagNames('lib doc bins? tests? examples? bench(es)? allTargets');

export function cargoTest(cwd: string, args: string[]): RunnerCall {
  return { runner: 'cargo', cwd, args: ['test', ...args], env: {} };
}

/** What `cargo test` keeps for itself, and what it hands to each test program. */
export function argumentsOf(args: readonly string[]): { own: Arguments; harness: Arguments } {
  const words = args[0] === 'test' ? args.slice(1) : args;
  const end = words.includes('--') ? words.indexOf('--') : words.length;
  return {
    own: parseArguments(words.slice(0, end), CARGO_VALUED).without(CARGO_DROPPED),
    harness: parseArguments(words.slice(end), HARNESS_VALUED).without(HARNESS_DROPPED),
  };
}

export function wordsOf({ own, harness }: { own: Arguments; harness: Arguments }): string[] {
  return [...own.words(), ...(harness.list.length > 0 ? ['--', ...harness.words()] : [])];
}

/** The folder that Cargo starts from, which `--manifest-path` can move. */
export function startOf(cwd: string, own: Arguments): string {
  const [path] = own.valuesOf('manifestPath');
  return path === undefined ? cwd : folderOf(joinPath(cwd, path));
}

/** The packages that `cargo test` tests with these arguments. */
export async function packagesTested(tree: Tree, cwd: string, own: Arguments): Promise<CargoPackage[]> {
  const start = manifestFolderOf(tree, startOf(cwd, own)) ?? cwd;
  const workspace = await workspaceOf(tree, start);
  const members = (await packagesOf(tree)).filter((one) => one.workspace === workspace);
  const naming = (...flags: string[]): ((name: string) => boolean) =>
    globMatcher(own.valuesOf(...flags).map((spec) => spec.replace(/[@:].*/, '')));
  if (own.isOn(flagNames('workspace all'))) return members.filter(({ name }) => !naming('exclude')(name));
  if (own.valuesOf('p', 'package').length > 0) return members.filter(({ name }) => naming('p', 'package')(name));
  const defaults = table(await manifestIn(tree, start), 'workspace')['default-members'];
  if (defaults) return members.filter(({ folder }) => memberMatcher(workspace, defaults)(folder));
  const here = members.filter(({ folder }) => folder === start);
  return here.length > 0 ? here : members;
}

/** Whether `cargo test` with these arguments builds the target for its own sake. */
export function takesTarget(own: Arguments, { kind, name, tested }: CargoTarget): boolean {
  if (kind === 'build') return false;
  if (!own.isOn(TARGET_FLAGS)) return kind !== 'bench' || tested;
  const has = (flags: string): boolean => own.isOn(flagNames(flags));
  if (has('allTargets') || (has('tests') && tested)) return true;
  if (kind === 'lib') return has('lib doc');
  return has(`${kind}e?s`) || globMatcher(own.valuesOf(kind))(name);
}
