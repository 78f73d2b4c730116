import { shellJoin } from '../../core/shell.ts';
import type { RunnerCall } from '../ecosystem.ts';
import { resolvePath } from '../manifests.ts';
import { parseArguments, parseSteps, type Step, splitAssignments } from '../shell-steps.ts';
import { isInstallerName } from './installers.ts';
import { runnerCall, unwrap } from './runner-call.ts';
import { type ScriptCall, scriptCalls } from './script-calls.ts';
import { type Package, packagesOf, type Workspace } from './workspace.ts';

const IDLE = /^(echo|date|true|false|exit|printf|clear|set|:)$/;
export const BUILD_SCRIPT = /^(build|compile|bundle|transpile|generate|codegen|gen|prepare|prepack)($|[:._-])/;
/** Bounds scripts that call each other many times over. */
const MAX_SCRIPTS = 5000;

/** A step of the test script that calls no runner. */
export interface OtherStep {
  cwd: string;
  env: Record<string, string>;
  words: string[];
  text: string;
  /** `build`: a script named as one. `pretest`: part of such a hook. */
  role: 'build' | 'pretest' | 'other';
}

export type ScriptStep = { call: RunnerCall } | { other: OtherStep };

interface Place {
  owner: Package;
  cwd: string;
  env: Record<string, string>;
  inHook: boolean;
  /** The scripts that led here. */
  trail: string[];
}

/** Follows scripts through the scripts they call, and lists in order what would run. */
export function followScripts(workspace: Workspace, installer: string, entries: ScriptCall[]): ScriptStep[] {
  let followed = 0;

  function followScript(
    { target, script, args }: ScriptCall,
    from: Pick<Place, 'env' | 'inHook' | 'trail'>,
  ): ScriptStep[] {
    const id = `${target.folder}\0${script}`;
    if (from.trail.includes(id) || ++followed > MAX_SCRIPTS) return [];
    const place = { ...from, owner: target, cwd: target.folder, trail: [...from.trail, id] };
    const { [`pre${script}`]: before = '', [script]: body = '', [`post${script}`]: after = '' } = target.scripts;
    return [
      ...followText(before, { ...place, inHook: place.inHook || /^test/.test(script) }),
      ...followText(`${body} ${shellJoin(args)}`, place),
      ...followText(after, place),
    ];
  }

  function followText(script: string, start: Place): ScriptStep[] {
    let place = start;
    return parseSteps(script).flatMap((step) => {
      const [program, ...args] = step.words;
      if (program === 'cd') {
        const cwd = resolvePath(place.cwd, args[0] ?? '') ?? place.cwd;
        place = { ...place, cwd, owner: packagesOf(workspace).find(({ folder }) => folder === cwd) ?? place.owner };
      } else if (program === 'export') {
        place = { ...place, env: { ...place.env, ...splitAssignments(args).env } };
      } else if (program && !IDLE.test(program) && !step.onFailure) {
        return followStep(step, place);
      }
      return [];
    });
  }

  function followStep(step: Step, outer: Place): ScriptStep[] {
    const { env, words } = unwrap(expandVariables(step, outer.env));
    const place = { ...outer, env };
    const [program, ...args] = words;
    const call = runnerCall({ env, words }, place.cwd);
    if (call) return [{ call }];
    if (program === 'concurrently') {
      const commands = parseArguments(args, /^(-[ncmps]|--(names|prefix(-colors)?|max-processes|success))$/).positional;
      return commands.flatMap((command) => followText(command.replace(/^(npm|pnpm|yarn|bun):/, 'run-s '), place));
    }
    const calls = scriptCalls(words, place.owner, workspace);
    if (calls) return calls.flatMap((one) => followCall(one, place));
    // `yarn jest` runs the program when there is no such script.
    const binary = args[0] === 'run' ? args.slice(1) : args;
    if (isInstallerName(program) && program !== 'npm' && !/^(test|-.*|)$/.test(binary[0] ?? '')) {
      const inner = followStep({ ...step, env: {}, words: binary }, place);
      if (inner.some((one) => 'call' in one)) return inner;
    }
    const role = place.inHook ? 'pretest' : 'other';
    return [{ other: { cwd: place.cwd, env: outer.env, words, text: step.text, role } }];
  }

  function followCall(call: ScriptCall, place: Place): ScriptStep[] {
    const steps = followScript(call, place);
    if (!BUILD_SCRIPT.test(call.script) || steps.some((step) => 'call' in step)) return steps;
    // By name, so that each commit builds with its own script.
    const words = [
      installer,
      'run',
      call.script,
      ...(installer === 'npm' && call.args.length > 0 ? ['--'] : []),
      ...call.args,
    ];
    return [{ other: { cwd: call.target.folder, env: place.env, words, text: shellJoin(words), role: 'build' } }];
  }

  return entries.flatMap((entry) => followScript(entry, { env: {}, inHook: false, trail: [] }));
}

/** Variables that the script did not set are empty, as they are in a sandbox. */
function expandVariables(step: Step, known: Record<string, string>): Pick<Step, 'env' | 'words'> {
  const expand = (word: string): string =>
    step.plain
      ? word
      : word.replace(
          /\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+|[@*]))/g,
          (_, braced?: string, fallback?: string, bare?: string) => known[braced ?? bare ?? ''] ?? fallback ?? '',
        );
  const own = Object.entries(step.env).map(([name, value]) => [name, expand(value)]);
  return {
    env: { ...known, ...Object.fromEntries(own) },
    // What a command substitution would list is a set of test files, and Onus chooses those itself.
    words: step.words.flatMap((word) => (step.plain ? word : /\$\(|`/.test(word) ? [] : expand(word) || [])),
  };
}
