import { remember } from '../../core/collections.ts';
import { inFolder, resolvePath } from '../../core/paths.ts';
import type { Tree } from '../../git/tree.ts';
import { UNKNOWN } from '../../model/recipe.ts';

export const MAKEFILE_NAMES = ['GNUmakefile', 'makefile', 'Makefile'];

const ASSIGNMENT = /^(?:override\s+)?(export\s+)?([\w.-]+)\s*([:?+!]{0,2})=\s*(.*)$/s;
const RULE = /^([^:=]+)::?(.*)$/s;
/** Bounds variables that refer to each other many times over. */
const MAX_EXPANSIONS = 2000;

/** A line of a recipe, as the shell is given it. */
export interface MakeLine {
  target: string;
  text: string;
  env: Record<string, string>;
  optional: boolean;
}

interface MakeRule {
  prerequisites: string[];
  lines: { text: string; conditional: boolean }[];
  variables: string[];
}

export interface Makefile {
  file: string;
  rules: Map<string, MakeRule>;
  values: Map<string, string>;
  exported: Set<string>;
  /** The Makefile includes a file that the repository lacks, which may set any variable. */
  incomplete: boolean;
}

/** Reads rules and plain variables. Nothing is run, and a function's result is unknown. */
export async function readMakefile(tree: Tree, folder: string): Promise<Makefile | undefined> {
  const file = MAKEFILE_NAMES.map((name) => inFolder(folder, name)).find((path) => tree.has(path));
  if (!file) return undefined;
  const makefile: Makefile = { file, rules: new Map(), values: new Map(), exported: new Set(), incomplete: false };
  const included = new Set<string>();

  async function read(path: string): Promise<void> {
    if (included.has(path)) return;
    included.add(path);
    const source = ((await tree.readText(path)) ?? '').replaceAll('\r', '').replace(/\\\n\s*/g, ' ');
    let open: MakeRule[] = [];
    let conditions = 0;
    let inDefinition = false;
    for (const raw of source.split('\n')) {
      const line = raw.replace(/#.*/, '').trim();
      const [keyword = '', ...names] = line.split(/\s+/);
      const conditional = conditions > 0;
      if (inDefinition) inDefinition = keyword !== 'endef';
      else if (raw.startsWith('\t') && open.length > 0)
        for (const rule of open) rule.lines.push({ text: raw, conditional });
      else if (/^if(n?eq|n?def)\b/.test(line)) conditions++;
      else if (keyword === 'endif') conditions--;
      else if (keyword === 'define') {
        inDefinition = true;
        makefile.values.set(names[0] ?? '', UNKNOWN);
      } else if (/^[-s]?include$/.test(keyword)) {
        for (const name of names) {
          const target = resolvePath(folder, expand(name, makefile)) ?? '';
          if (tree.has(target) && !conditional) await read(target);
          else if (keyword === 'include') makefile.incomplete = true;
        }
      } else if (assign(line, makefile, conditional)) open = [];
      else if (keyword === 'export') for (const name of names) makefile.exported.add(name);
      else if (RULE.test(line)) open = addRules(line, makefile, conditional);
    }
  }

  await read(file);
  return makefile;
}

function assign(line: string, makefile: Makefile, conditional = false): boolean {
  const [, exported, name, kind, given = ''] = ASSIGNMENT.exec(line) ?? [];
  if (!name) return false;
  const { values } = makefile;
  const value = conditional || kind === '!' ? UNKNOWN : kind?.startsWith(':') ? expand(given, makefile) : given;
  if (kind === '+') values.set(name, `${values.get(name) ?? ''} ${value}`.trim());
  else if (kind !== '?' || !values.has(name)) values.set(name, value);
  if (exported) makefile.exported.add(name);
  return true;
}

function addRules(line: string, makefile: Makefile, conditional: boolean): MakeRule[] {
  const [, targets = '', rest = ''] = RULE.exec(line) ?? [];
  const [prerequisites = '', inline] = rest.split(/;(.*)/s);
  return wordsOf(expand(targets, makefile)).map((target) => {
    const rule = remember(makefile.rules, target, () => ({ prerequisites: [], lines: [], variables: [] }));
    if (ASSIGNMENT.test(rest.trim())) rule.variables.push(...(conditional ? [] : [rest.trim()]));
    else if (!conditional) rule.prerequisites.push(...wordsOf(expand(prerequisites, makefile)));
    if (inline) rule.lines.push({ text: inline, conditional });
    return rule;
  });
}

function wordsOf(text: string): string[] {
  return text.match(/[^\s|]+/g) ?? [];
}

function expand(source: string, { values, incomplete }: Makefile, automatic: Record<string, string> = {}): string {
  let expansions = 0;
  const lookUp = (name: string): string => {
    if (++expansions > MAX_EXPANSIONS) return UNKNOWN;
    const value = values.get(name);
    if (value !== undefined) return expandText(value);
    if (name === 'MAKE') return 'make';
    if (name === 'RM') return 'rm -f';
    const isUnset = /^\w+$/.test(name) && !/^(CURDIR|PWD|HOME|PATH|GOPATH|SHELL|CC|CXX|MAKE\w+)$/.test(name);
    return /^shell (?:which|command -v) (\w+)/.exec(name)?.[1] ?? (isUnset && !incomplete ? '' : UNKNOWN);
  };
  const expandText = (text: string): string => {
    // Each level is the text of one reference that is still open.
    const levels = [{ text: '', close: '', depth: 0 }];
    for (const [token] of text.matchAll(/\$.|[(){}]|[^$(){}]+/gs)) {
      const level = levels.at(-1) ?? { text: '', close: '', depth: 0 };
      if (token === '$(' || token === '${') levels.push({ text: '', close: token === '$(' ? ')' : '}', depth: 0 });
      else if (token === level.close && level.depth === 0) {
        levels.pop();
        const outer = levels.at(-1);
        if (outer) outer.text += lookUp(level.text);
      } else if (token.startsWith('$'))
        level.text += token === '$$' ? '$' : (automatic[token] ?? lookUp(token.slice(1)));
      else {
        if (token === level.close) level.depth--;
        else if (token === (level.close === ')' ? '(' : '{')) level.depth++;
        level.text += token;
      }
    }
    return `${levels[0]?.text}${levels.length > 1 ? UNKNOWN : ''}`;
  };
  return expandText(source);
}

/** What `make` would run for these targets, in order. `given` are the variables of its command line. */
export function linesFor(
  makefile: Makefile,
  targets: string[],
  { env, given }: Record<'env' | 'given', Record<string, string>>,
): MakeLine[] {
  const made = new Set<string>();
  const linesOf = (target: string, inherited: Makefile): MakeLine[] => {
    const rule = makefile.rules.get(target);
    if (!rule || made.has(target)) return [];
    made.add(target);
    const scope = { ...inherited, values: new Map(inherited.values), exported: new Set(inherited.exported) };
    for (const line of rule.variables) assign(line, scope);
    for (const [name, value] of Object.entries(given)) scope.values.set(name, value);
    const exported = Object.fromEntries([...scope.exported].map((name) => [name, expand(`$(${name})`, scope)]));
    const automatic = { '$@': target, '$<': rule.prerequisites[0] ?? '', '$^': rule.prerequisites.join(' ') };
    const own = rule.lines.map(({ text, conditional }) => {
      const [, marks = '', command = ''] = /^([\s@+-]*)(.*)$/s.exec(expand(text, scope, automatic)) ?? [];
      return { target, text: command.trim(), env: exported, optional: conditional || marks.includes('-') };
    });
    return [...rule.prerequisites.flatMap((name) => linesOf(name, scope)), ...own];
  };
  const start = { ...makefile, values: new Map([...Object.entries(env), ...makefile.values]) };
  const first = [...makefile.rules.keys()].filter((name) => !/^\.|%/.test(name)).slice(0, 1);
  return (targets.length > 0 ? targets : first).flatMap((target) => linesOf(target, start));
}
