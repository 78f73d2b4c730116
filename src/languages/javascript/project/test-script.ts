import { inFolder, resolvePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import { stringTable } from '../../../formats/loose.ts';
import { foldersWith } from '../../../formats/manifests.ts';
import { parseSteps, type Step, splitAssignments, splitSequence } from '../../../formats/shell-steps.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RunnerCall } from '../../../model/detection.ts';
import type { PackageScript } from '../../../model/project.ts';
import { type Installer, isInstallerName } from '../install/installers.ts';
import { type Command, runnerCall, unwrap } from './runner-call.ts';
import { type ScriptCall, scriptCalls } from './script-calls.ts';
import { CHECK, COVERAGE, IDLE, NEEDS_OUTSIDE, SHOWS_OUTPUT } from './step-kinds.ts';
import { taskCalls, taskRunnersOf } from './task-runners.ts';
import { dependenciesOf, type Package, packagesOf, readPackage, type Workspace } from './workspace.ts';

export const BUILD_SCRIPT = /^(build|compile|bundle|transpile|generate|codegen|gen|prepare|prepack)($|[:._-])/;
/** What `npm init` writes: it fails whatever the code does. */
export const PLACEHOLDER = /no tests? specified/i;
/** Expansions whose value is known only in the sandbox. */
const EXPANDS_AT_RUN_TIME = /\$\(|`|\$\{?(PWD|HOME|PATH|INIT_CWD|CI|ONUS_\w+|npm_(?!package_config_)\w+)\b/;
/** Bounds scripts that call each other many times over. Those past the bound run whole. */
const MAX_SCRIPTS = 5000;

/** A step of the test script that calls no built-in runner. */
export interface OtherStep {
  cwd: string;
  env: Record<string, string>;
  /** Empty for a piece of shell that runs whole. */
  words: string[];
  text: string;
  /** `build`: a script named as one, or a prerequisite. `not-run`: a linter, or a step that no sandbox can run. */
  role: 'build' | 'not-run' | 'other';
  script: PackageScript;
  /** The file that declares it. */
  file: string;
  /** The step is part of one package's own tests, and so serves no other package. */
  inOwnTests: boolean;
  /** Tests of any package may need it, whatever their dependencies. */
  shared?: boolean;
  /** The script goes on after the step fails, and can still succeed. */
  mayFail?: boolean;
}

/** `whole`: the call as a step that runs whole. `elsewhere`: a script of a package that is not installed with this workspace. */
export type ScriptStep = { call: RunnerCall; whole?: OtherStep } | { other: OtherStep } | { elsewhere: ScriptCall };

interface Place {
  /** The script being followed. */
  call: ScriptCall;
  calledFrom: string;
  cwd: string;
  env: Record<string, string>;
  launcher: string[];
  /** The scripts that led here. */
  trail: ScriptCall[];
  mayFail?: boolean;
}

/** Follows scripts through the scripts they call, and lists in order what would run. */
export async function scriptFollower(
  tree: Tree,
  workspace: Workspace,
  installer: Installer,
): Promise<(entries: ScriptCall[]) => ScriptStep[]> {
  const outsiders = await outsidersOf(tree, workspace);
  const taskRunners = await taskRunnersOf(tree, workspace);
  const packages = [...packagesOf(workspace), ...outsiders];
  let followed = 0;

  function followScript(call: ScriptCall, from: Pick<Place, 'cwd' | 'env' | 'launcher' | 'trail'>): ScriptStep[] {
    const { target, script, args, task } = call;
    if (from.trail.some((one) => one.target === target && one.script === script)) return [];
    const env = { ...from.env, ...task?.env };
    const cwd = task?.cwd ?? target.folder;
    const place = { ...from, call, env, calledFrom: from.cwd, cwd, trail: [...from.trail, call] };
    if (task?.opaque || ++followed > MAX_SCRIPTS) return [other(commandFor(call), [], 'other', place)];
    if (task) return followText(commandFor(call), place);
    const names = installer.berry ? [script] : [`pre${script}`, script, `post${script}`];
    return names.flatMap((name) => {
      const body = target.scripts[name];
      if (body === undefined || PLACEHOLDER.test(body)) return [];
      const text = name === script ? `${body} ${shellJoin(args)}` : body;
      return followText(text.trim(), { ...place, call: { ...call, script: name } });
    });
  }

  function followText(text: string, start: Place): ScriptStep[] {
    // A failure that `|| exit 1` hands on is the same failure, and a script that has one is taken to check every step.
    const plain = text.replace(/\s*\|\|\s*exit( [1-9]\d*| \$\?)?\s*(?=$|;|&&)/g, '');
    const parts = splitSequence(plain);
    const setsUnknown = (part: string): boolean => /^(cd .*\$|cd [-/~]|export )/.test(part) && !isStatic(part);
    if (!parts || parts.some((part) => setsUnknown(part.text))) return followWhole(text, start);
    const steps: ScriptStep[] = [];
    let place = start;
    for (const { text: part, mayFail } of parts) {
      place = { ...place, mayFail: start.mayFail || (mayFail && plain === text) };
      const [step, ...piped] = parseSteps(part);
      if (!step) continue;
      const [program, ...args] = step.words;
      if (/^exit( 0)?$/.test(part)) break;
      const subshell = /^\(([^()]*)\)$/.exec(part)?.[1];
      if (subshell !== undefined) steps.push(...followText(subshell, place));
      else if (part.startsWith('(')) steps.push(...followWhole(part, place));
      else if (program === 'cd') place = { ...place, cwd: resolvePath(place.cwd, args[0] ?? '') ?? place.cwd };
      else if (program === 'export') {
        const { env } = expand({ ...step, ...splitAssignments(args) }, place);
        place = { ...place, env };
      } else if (!isStatic(part)) steps.push(...followWhole(part, place));
      else if (piped.length === 0) steps.push(...followStep(step, place));
      else {
        const first = followStep(step, place);
        const onlyShows = piped.map(lineOf).every((line) => SHOWS_OUTPUT.test(line) || COVERAGE.test(line));
        steps.push(...(onlyShows && first.every((one) => 'call' in one) ? first : followWhole(part, place)));
      }
    }
    return steps;
  }

  /** Shell that cannot be taken apart runs as it is, unless none of its commands is one that Onus would run. */
  function followWhole(text: string, place: Place): ScriptStep[] {
    const commands = parseSteps(text).filter((step) => !SHOWS_OUTPUT.test(lineOf(step)));
    const steps = commands.flatMap((step) => followStep(step, place));
    if (steps.length === 0) return [];
    const runs = steps.some((step) => !('other' in step) || step.other.role !== 'not-run');
    return [other(text, [], runs ? 'other' : 'not-run', place)];
  }

  function followStep(step: Step, outer: Place): ScriptStep[] {
    const command = unwrap(expand(step, outer));
    const { env, words, launcher } = command;
    const place = { ...outer, env, launcher };
    const [program, ...args] = words;
    const line = words.join(' ');
    if (!program || IDLE.test(line) || COVERAGE.test(line)) return [];
    const owner = packages.find(({ folder }) => folder === place.cwd) ?? place.call.target;
    const dependencies = [owner, workspace.root].flatMap(({ manifest }) => Object.keys(dependenciesOf(manifest)));
    const call = runnerCall(command, place.cwd, dependencies);
    if (call)
      return [{ call: { ...call, script: scriptOf(place) }, whole: other(step.text, words, 'other', outer).other }];
    if (program === 'concurrently' && !args.some((arg) => /^(-s|--success)\b/.test(arg))) {
      const commands = parseArguments(args, /^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/).positionals;
      return commands.flatMap((one) => followText(one.replace(/^(npm|pnpm|yarn|bun):/, 'run-s '), place));
    }
    // `npx` takes a program with its version.
    const unpinned = [program.replace(/(?<=\w)@.*/, ''), ...args].join(' ');
    if (CHECK.test(unpinned) || NEEDS_OUTSIDE.test(unpinned)) return [other(step.text, words, 'not-run', outer)];
    const calls = taskCalls(words, taskRunners) ?? scriptCalls(words, owner, { workspace, outsiders });
    if (calls) return calls.flatMap((one) => followCall(one, place));
    // `yarn jest` runs the program when there is no such script.
    const binary = args[0] === 'run' ? args.slice(1) : args;
    if (isInstallerName(program) && program !== 'npm' && !/^(test|-.*|)$/.test(binary[0] ?? ''))
      return followStep({ ...step, env: {}, words: binary }, place);
    return [other(step.text, words, 'other', outer)];
  }

  function followCall(call: ScriptCall, place: Place): ScriptStep[] {
    const { target, script, prerequisite, task } = call;
    const isBuild = BUILD_SCRIPT.test(script) || (prerequisite !== undefined && !/^test/.test(script));
    if (outsiders.includes(target) && !isBuild) return [{ elsewhere: call }];
    const steps = followScript(call, place);
    const onlyChecks = steps.every((step) => 'other' in step && step.other.role === 'not-run');
    if (!isBuild || steps.some((step) => 'call' in step) || (onlyChecks && !BUILD_SCRIPT.test(script))) return steps;
    const inTarget = { ...place, call, cwd: task?.cwd ?? target.folder, env: { ...place.env, ...task?.env } };
    const build = other(commandFor(call), [], 'build', inTarget).other;
    return [{ other: { ...build, shared: prerequisite === 'any' } }];
  }

  /** A script is called by name, so that each commit runs its own. */
  function commandFor({ script, args, task }: ScriptCall): string {
    if (task) return `${task.command} ${shellJoin(args)}`.trim();
    const dashes = installer.name === 'npm' && args.length > 0 ? ['--'] : [];
    return shellJoin([installer.name, 'run', script, ...dashes, ...args]);
  }

  function scriptOf({ call: { script: name, target }, calledFrom, launcher }: Place): PackageScript {
    return { name, folder: target.folder, calledFrom, installer: installer.name, before: [], launcher };
  }

  function other(text: string, words: string[], role: OtherStep['role'], place: Place): { other: OtherStep } {
    const { call, cwd, env, trail, mayFail } = place;
    const manifests = ['package.json', 'project.json'].map((name) => inFolder(call.target.folder, name));
    const file = manifests.find((path) => tree.has(path)) ?? inFolder(workspace.root.folder, 'package.json');
    const inOwnTests = trail.some(({ target, script }) => target === call.target && /^test/.test(script));
    return { other: { cwd, env, words, text, role, script: scriptOf(place), file, inOwnTests, mayFail } };
  }

  return (entries) => {
    followed = 0;
    return entries.flatMap((entry) =>
      followScript(entry, { cwd: entry.target.folder, env: {}, launcher: [], trail: [] }),
    );
  };
}

async function outsidersOf(tree: Tree, workspace: Workspace): Promise<Package[]> {
  const own = packagesOf(workspace);
  const named = new Set(
    own.flatMap(({ folder, scripts }) =>
      Object.values(scripts).flatMap((script) => script.split(/[\s=;&()'"]+/).map((word) => resolvePath(folder, word))),
    ),
  );
  const folders = foldersWith(tree, /^package\.json$/).filter(
    (folder) => named.has(folder) && !own.some((one) => one.folder === folder),
  );
  return Promise.all(folders.map((folder) => readPackage(tree, folder)));
}

function lineOf(step: Step): string {
  return unwrap(step).words.join(' ');
}

function isStatic(part: string): boolean {
  return !EXPANDS_AT_RUN_TIME.test(part.replace(/'[^']*'/g, '')) && !/^cd (.*\$|[-/~])/.test(part);
}

/** Variables that neither the script nor its package's `config` sets are empty, as they are in a sandbox. */
function expand(step: Step, { env, launcher, call }: Place): Command {
  const config = Object.entries(stringTable(call.target.manifest.config));
  const known = { ...Object.fromEntries(config.map(([name, value]) => [`npm_package_config_${name}`, value])), ...env };
  const expanded = (word: string): string =>
    step.plain
      ? word
      : word.replace(
          /\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+|[@*]))/g,
          (_, braced?: string, fallback?: string, bare?: string) => known[braced ?? bare ?? ''] ?? fallback ?? '',
        );
  const own = Object.entries(step.env).map(([name, value]) => [name, expanded(value)]);
  return {
    env: { ...env, ...Object.fromEntries(own) },
    words: step.words.flatMap((word) => (step.plain ? word : expanded(word) || [])),
    launcher,
  };
}
