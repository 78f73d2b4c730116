import { inFolder, nameOf } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import { strings, table } from '../../formats/loose.ts';
import { readIni, resolvePath } from '../../formats/manifests.ts';
import { parseArguments, parseSteps, type Step, splitAssignments, valuesOf } from '../../formats/shell-steps.ts';
import type { Tree } from '../../git/tree.ts';
import { linesFor, readMakefile } from './makefile.ts';
import { isKnown, type RecipeStep, UNKNOWN } from './recipe.ts';

const IDLE = /^(echo|printf|true|:|set|exit|date|pwd|ls|source|\.)$/;
const OPENS_BLOCK = /^(if|for|while|until|case|\{|function)$/;
const CLOSES_BLOCK = /^(fi|done|esac|\})$/;
/** A script or a line that holds one of these is looked into. Any other is one step. */
const CALLS_TESTS =
  /\b(go test|gotestsum|pytest|unittest|vitest|jest|mocha|make|(npm|pnpm|yarn)( run)? test|pip3? install)\b/;
const LAUNCHER = /^(uv|poetry|pdm|pipenv|hatch|rye) run$/;
const LAUNCHER_VALUED = /^(-p|--(python|with|extra|group|only-group|package|directory|project|resolution))$/;
/** Bounds scripts and targets that call each other many times over. */
const MAX_CALLS = 200;

export type Place = Pick<RecipeStep, 'cwd' | 'env' | 'optional' | 'make'> & {
  /** What `"$@"` stands for. */
  args?: string[];
};

/** The steps that a shell script comes to, through `cd`, `export`, `make`, `tox` and the repository's own scripts. */
export function followShell(tree: Tree, source: string, start: Place): Promise<RecipeStep[]> {
  let calls = 0;

  async function followText(script: string, from: Place): Promise<RecipeStep[]> {
    if (++calls > MAX_CALLS) return [];
    const found: RecipeStep[] = [];
    let { cwd, env } = from;
    let locals: Record<string, string> = {};
    let blocks = 0;
    for (const written of parseSteps(withoutHereDocuments(script))) {
      const [keyword = ''] = written.words;
      if (OPENS_BLOCK.test(keyword)) blocks++;
      else if (CLOSES_BLOCK.test(keyword)) blocks = Math.max(0, blocks - 1);
      const step = expanded(written, { ...env, ...locals }, from.args);
      const words = step.words.slice(/^(then|else|do)$/.test(keyword) ? 1 : 0);
      const [program, ...args] = words;
      const settled = (values: Record<string, string>): Record<string, string> =>
        blocks > 0 ? Object.fromEntries(Object.keys(values).map((name) => [name, UNKNOWN])) : values;
      if (program === undefined) locals = { ...locals, ...settled(step.env) };
      else if (program === 'export') env = { ...env, ...settled(splitAssignments(args).env) };
      else if (program === 'cd') cwd = isKnown(args[0] ?? '') ? (resolvePath(cwd, args[0] ?? '') ?? cwd) : cwd;
      else if (/=/.test(program)) locals = { ...locals, ...settled(splitAssignments(words).env) };
      else if (!IDLE.test(program) && !OPENS_BLOCK.test(program) && !CLOSES_BLOCK.test(program)) {
        const optional = from.optional || blocks > 0 || written.onFailure;
        const place = { cwd, env: { ...env, ...step.env }, optional, make: from.make };
        found.push(...(await followCommand(words, written.plain, place)));
      }
    }
    return found;
  }

  async function followCommand(given: string[], plain: boolean, outer: Place): Promise<RecipeStep[]> {
    const { words, env } = withoutLaunchers(given);
    const place = { ...outer, env: { ...outer.env, ...env } };
    if (words[0] === 'go' && words[1] === 'test') words.splice(2, 0, ...(place.env.GOFLAGS?.match(/\S+/g) ?? []));
    const [program = '', ...args] = words;
    const step = { ...place, words, command: plain && words.every(isKnown) ? shellJoin(words) : undefined };
    if (program === 'make') return (await followMake(args, place)) ?? [step];
    if (program === 'tox') return [step, ...(await followText(await toxCommands(tree, place.cwd, args), place))];
    const [name = '', ...rest] = /^(ba)?sh$/.test(program) ? args.filter((arg) => !/^-[eux]+$/.test(arg)) : words;
    const script = await tree.readText(resolvePath(place.cwd, name) ?? '');
    const isShell = name.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(script ?? '');
    if (!script || !isShell || !CALLS_TESTS.test(script)) return [step];
    // What else the script does may depend on its other lines, so only the script's calls are told.
    return (await followText(script, { ...place, args: rest })).map((inner) => ({ ...inner, make: undefined }));
  }

  async function followMake(args: string[], place: Place): Promise<RecipeStep[] | undefined> {
    const parsed = parseArguments(args, /^(-[Cf]|--(directory|file))$/);
    const cwd = resolvePath(place.cwd, valuesOf(parsed, /^(-C|--directory)$/)[0] ?? '.');
    const makefile = cwd === undefined ? undefined : await readMakefile(tree, cwd);
    if (cwd === undefined || !makefile || valuesOf(parsed, /^(-f|--file)$/).length > 0) return undefined;
    const given = splitAssignments(parsed.positional.filter((word) => word.includes('='))).env;
    const targets = parsed.positional.filter((word) => !/=|^\d+$/.test(word));
    const found: RecipeStep[] = [];
    for (const { target, text, env, optional } of linesFor(makefile, targets, { env: place.env, given })) {
      const inner = {
        cwd,
        env: { ...place.env, ...env },
        optional: place.optional || optional,
        make: { file: makefile.file, target },
      };
      const parts = parseSteps(text);
      const isOneCommand = !parts.every(({ plain }) => plain) && !CALLS_TESTS.test(text);
      if (!isOneCommand) found.push(...(await followText(text, inner)));
      else if (/>/.test(text) || !parts.every(({ words }) => IDLE.test(words[0] ?? '')))
        found.push({ ...inner, words: parts[0]?.words ?? [], command: isKnown(text) ? text : undefined });
    }
    return found;
  }

  return followText(source, start);
}

function withoutHereDocuments(script: string): string {
  let end: string | undefined;
  const isCommand = (line: string): boolean => {
    if (end === undefined) {
      end = /(?<!<)<<-?\s*['"]?([A-Za-z_]+)/.exec(line)?.[1];
      return true;
    }
    if (line.trim() === end) end = undefined;
    return false;
  };
  return script.split('\n').filter(isCommand).join('\n');
}

function expanded(step: Step, known: Record<string, string>, args: string[] = []): Step {
  if (step.plain) return step;
  const text = step.text.replace(
    /'[^']*'|("\$\{?@\}?"|\$\{?[@*]\}?)|\$\{(\w+)(?::?-([^}$]*))?\}|\$(\w+)|\$\([^)]*\)?|\$\{[^}]*\}?|`[^`]*`/g,
    (match, all?: string, braced?: string, fallback?: string, bare?: string) => {
      if (match.startsWith("'")) return match;
      if (all) return shellJoin(args);
      const name = braced ?? bare ?? '';
      const value = (Object.hasOwn(known, name) ? known[name] : fallback) ?? UNKNOWN;
      return /^[\w\s=,.:/+@-]{0,1000}$/.test(value) ? value : UNKNOWN;
    },
  );
  return parseSteps(text)[0] ?? { ...step, words: [] };
}

/** `uv run python -m coverage run -m pytest` is `pytest`. */
function withoutLaunchers(given: string[]): Pick<Step, 'env' | 'words'> {
  const { env, words } = splitAssignments(given);
  const [first = '', ...args] = words;
  const program = /(^|\/)bin\/(python[\d.]*|pytest|pip3?|coverage|tox|gotestsum)$/.test(first) ? nameOf(first) : first;
  const inner = (rest: string[]): Pick<Step, 'env' | 'words'> => {
    const found = withoutLaunchers(rest);
    return { env: { ...env, ...found.env }, words: found.words };
  };
  if (/^(env|exec|time|xvfb-run|uvx)$/.test(program) || LAUNCHER.test(`${program} ${args[0]}`)) {
    const rest = args.slice(args[0] === 'run' ? 1 : 0);
    const at = rest.findIndex((word, index) => !word.startsWith('-') && !LAUNCHER_VALUED.test(rest[index - 1] ?? ''));
    if (at >= 0) return inner(rest.slice(at));
  }
  const isPython = /^python[\d.]*$/.test(program);
  const module = args.findIndex((word) => /^-[bBIu]*m$/.test(word));
  const runsModule = /^(pytest|unittest|coverage|tox|pip)$/.test(args[module + 1] ?? '');
  if ((isPython || program === 'coverage') && module >= 0 && runsModule) return inner(args.slice(module + 1));
  if (program === 'gotestsum') {
    const own = args.includes('--') ? args.slice(args.indexOf('--') + 1) : ['./...'];
    return { env, words: ['go', 'test', ...own] };
  }
  return { env, words: [isPython ? 'python' : program === 'py.test' ? 'pytest' : program, ...args] };
}

/** The commands of tox's default environment, unless another one is asked for by name. */
async function toxCommands(tree: Tree, cwd: string, args: string[]): Promise<string> {
  const ini = await readIni(tree, inFolder(cwd, 'tox.ini'));
  const asked = valuesOf(parseArguments(args, /^-e$/), /^-e$/)[0];
  const settings = { ...table(ini, 'testenv'), ...table(ini, `testenv:${asked}`) };
  if (settings.changedir || settings.change_dir || args.includes('--notest')) return '';
  return strings(settings.commands)
    .join('\n')
    .replace(/\{(toxinidir|tox_root)\}/g, '.')
    .replace(/\{envpython\}|\{env_python\}/g, 'python')
    .replace(/\{posargs(?::([^{}]*))?\}/g, '$1')
    .replace(/\{[^\n]*\}/g, UNKNOWN);
}
