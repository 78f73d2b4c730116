import { resolvePath } from '../../core/paths.ts';
import { shellJoin } from '../../core/shell.ts';
import { parseArguments } from '../../formats/arguments.ts';
import { afterOptions, parseSteps, type Step, splitAssignments } from '../../formats/shell-steps.ts';
import type { Tree } from '../../git/tree.ts';
import { LANGUAGES } from '../../languages/index.ts';
import { isKnown, type RecipeStep, UNKNOWN } from '../../model/recipe.ts';
import { linesFor, readMakefile } from './makefile.ts';
import { inVocabulary } from './vocabulary.ts';

const IDLE = /^(echo|printf|true|:|set|exit|date|pwd|ls|source|\.)$/;
const OPENS_BLOCK = /^(if|for|while|until|case|\{|function)$/;
const CLOSES_BLOCK = /^(fi|done|esac|\})$/;
/** Bounds scripts and targets that call each other many times over. */
const MAX_CALLS = 200;

export type ShellState = Pick<RecipeStep, 'cwd' | 'env' | 'optional' | 'make'> & {
  /** What `"$@"` stands for. */
  args?: string[];
};

/** The steps that a shell script comes to, through `cd`, `export`, `make`, `tox` and the repository's own scripts. */
export function followShell(tree: Tree, source: string, start: ShellState): Promise<RecipeStep[]> {
  let calls = 0;

  async function followText(script: string, from: ShellState): Promise<RecipeStep[]> {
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

  async function followCommand(given: string[], plain: boolean, outer: ShellState): Promise<RecipeStep[]> {
    const { words: written, env } = withoutLaunchers(given);
    const place = { ...outer, env: { ...outer.env, ...env } };
    const words = LANGUAGES.reduce(
      (all, { project }) => project.learner.withImpliedFlags?.(all, place.env) ?? all,
      written,
    );
    const [program = '', ...args] = words;
    const step = { ...place, words, command: plain && words.every(isKnown) ? shellJoin(words) : undefined };
    if (program === 'make') return (await followMake(args, place)) ?? [step];
    for (const { project } of LANGUAGES) {
      const behind = await project.learner.scriptBehind?.(tree, step);
      if (behind !== undefined) return [step, ...(await followText(behind, place))];
    }
    const [name = '', ...rest] = /^(ba)?sh$/.test(program) ? args.filter((arg) => !/^-[eux]+$/.test(arg)) : words;
    const script = await tree.readText(resolvePath(place.cwd, name) ?? '');
    const isShell = name.endsWith('.sh') || /^#!.*\b(ba)?sh\b/.test(script ?? '');
    if (!script || !isShell || !isWorthFollowing(script)) return [step];
    // A line of a script may depend on the others, so it is never run alone as a Makefile's step would be.
    return (await followText(script, { ...place, args: rest })).map((inner) => ({ ...inner, make: undefined }));
  }

  async function followMake(args: string[], place: ShellState): Promise<RecipeStep[] | undefined> {
    const parsed = parseArguments(args, /^(-[Cf]|--(directory|file))$/);
    const cwd = resolvePath(place.cwd, parsed.valuesMatching(/^(-C|--directory)$/)[0] ?? '.');
    const makefile = cwd === undefined ? undefined : await readMakefile(tree, cwd);
    if (cwd === undefined || !makefile || parsed.valuesMatching(/^(-f|--file)$/).length > 0) return undefined;
    const given = splitAssignments(parsed.positionals.filter((word) => word.includes('='))).env;
    const targets = parsed.positionals.filter((word) => !/=|^\d+$/.test(word));
    const found: RecipeStep[] = [];
    for (const { target, text, env, optional } of linesFor(makefile, targets, { env: place.env, given })) {
      const inner = {
        cwd,
        env: { ...place.env, ...env },
        optional: place.optional || optional,
        make: { file: makefile.file, target },
      };
      const parts = parseSteps(text);
      const isOneCommand = !parts.every(({ plain }) => plain) && !isWorthFollowing(text);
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

function isWorthFollowing(script: string): boolean {
  return /\bmake\b/.test(script) || inVocabulary('worthFollowing', script);
}

function withoutLaunchers(given: string[]): Pick<Step, 'env' | 'words'> {
  const { env, words } = splitAssignments(given);
  const inner = /^(env|exec|time|xvfb-run)$/.test(words[0] ?? '')
    ? afterOptions(words.slice(1))
    : LANGUAGES.map(({ project }) => project.learner.withoutLauncher?.(words)).find(Boolean);
  if (!inner) return { env, words };
  const found = withoutLaunchers(inner);
  return { env: { ...env, ...found.env }, words: found.words };
}
