import { isInside, relativePath, resolvePath } from '../../../core/paths.ts';
import { type Arguments, parseArguments } from '../../../formats/arguments.ts';
import { globMatcher } from '../../../formats/globs.ts';
import { isInstallerName } from '../install/installers.ts';
import { inBuildOrder, type Package, packagesOf, type Workspace } from './workspace.ts';

export const VALUED =
  /^(-[FCj]|--(filter|workspace|dir|cwd|prefix|scope|ignore|include|exclude|from|jobs|concurrency|workspace-concurrency|reporter|loglevel|projects?|max-parallel))$/;
const EVERY_MEMBER = /^(-r|--recursive|-ws|--ws|--workspaces)$/;

export interface ScriptCall {
  target: Package;
  script: string;
  /** Appended to the script. */
  args: string[];
  /** A task runner's own command for it, in place of a script of package.json. */
  task?: { command: string; cwd: string; env: Record<string, string>; opaque?: boolean };
  /** A task runner runs it first, for the target's own dependants or for any package. */
  prerequisite?: 'dependants' | 'any';
}

export interface Packages {
  workspace: Workspace;
  /** Packages outside the workspace that its scripts name. They have an install of their own. */
  outsiders: Package[];
}

/** The package scripts that a command runs; nothing when it is not that kind of command. */
export function scriptCalls(words: string[], from: Package, scope: Packages): ScriptCall[] | undefined {
  const [program = '', ...rest] = words;
  if (isInstallerName(program)) return installerCalls(program, rest, from, scope);
  if (program === 'node' && rest[0] === '--run') return installerCalls('npm', ['run', ...rest.slice(1)], from, scope);
  if (!/^(run-[sp]|npm-run-all2?)$/.test(program)) return undefined;
  const calls = parseArguments(splitAtDashes(rest)[0], VALUED).positionals.flatMap((task) => {
    const [pattern = '', ...taskArgs] = task.split(/\s+/);
    const matches = globMatcher([pattern.replaceAll(':', '/') || '/']);
    const scripts = Object.keys(from.scripts).filter((script) => matches(script.replaceAll(':', '/')));
    const args = taskArgs.filter((arg) => !/^(--|\{.*\})$/.test(arg));
    return scripts.map((script) => ({ target: from, script, args }));
  });
  return calls.length > 0 ? calls : undefined;
}

export function splitAtDashes(words: string[]): [string[], string[]] {
  const dashes = words.indexOf('--');
  return dashes < 0 ? [words, []] : [words.slice(0, dashes), words.slice(dashes + 1)];
}

function callsOf(targets: Package[], script: string, args: string[]): ScriptCall[] {
  return targets.flatMap((target) =>
    Object.keys(target.scripts)
      .filter((name) => namesScript(script, name))
      .map((name) => ({ target, script: name, args })),
  );
}

/** pnpm also takes a regular expression. Only the usual kind, a prefix, is followed. */
function namesScript(word: string, name: string): boolean {
  const [, anchor, prefix] = /^\/(\^?)([\w:-]+)(?:\.[*+])?\$?\/$/.exec(word) ?? [];
  return prefix === undefined ? word === name : anchor ? name.startsWith(prefix) : name.includes(prefix);
}

function installerCalls(program: string, words: string[], from: Package, scope: Packages): ScriptCall[] | undefined {
  const { workspace, outsiders } = scope;
  if (program === 'yarn' && words[0] === 'workspace') {
    const member = workspace.members.find(({ name }) => name === words[1]);
    return member && installerCalls(program, words.slice(2), member, scope);
  }
  const valued = program === 'npm' ? new RegExp(`${VALUED.source}|^-w$`) : VALUED;
  const verbs = program === 'yarn' ? /^(run|workspaces|foreach)$/ : /^(run|run-script|recursive)$/;
  const at = words.findIndex(
    (word, index) => !word.startsWith('-') && !verbs.test(word) && !valued.test(words[index - 1] ?? ''),
  );
  const [before, after] = [words.slice(0, at), words.slice(at + 1)];
  const script = words[at] === 't' ? 'test' : words[at];
  // `bun test` is Bun's own runner.
  if (script === undefined || (program === 'bun' && script === 'test' && before.length === 0)) return undefined;
  // npm reads options on both sides of the script's name. The others hand on whatever follows it.
  const [npmOptions, args] = program === 'npm' ? splitAtDashes(after) : [[], after.filter((word) => word !== '--')];
  const parsed = parseArguments([...before, ...npmOptions], valued);
  const filter = program === 'npm' ? /^(-w|--workspace)$/ : /^(-F|--filter|--include|--from)$/;
  const fansOut =
    parsed.positionals.some((verb) => verb === 'workspaces' || verb === 'recursive') ||
    parsed.options.some(([option]) => EVERY_MEMBER.test(option) || filter.test(option));
  if (fansOut && /^(exec|dlx|x)$/.test(script)) return undefined;
  const withRoot = parsed.valuesMatching(/^(-iwr|--include-workspace-root)$/).length > 0 ? [workspace.root] : [];
  const isOptional = parsed.valuesMatching(/^--if-present$/).length > 0;
  if (fansOut) {
    const targets = [...withRoot, ...selectMembers(workspace, parsed, filter)];
    // npm fails for a member that has no test script, so that call runs whole and fails here too.
    const lacking =
      program === 'npm' && script === 'test' && !isOptional ? targets.filter(({ scripts }) => !scripts.test) : [];
    const failing = lacking.map((target) => ({
      target,
      script,
      args,
      task: { command: 'npm test', cwd: target.folder, env: {}, opaque: true },
    }));
    return [...callsOf(targets, script, args), ...failing];
  }
  const folder = resolvePath(from.folder, parsed.valuesMatching(/^(-C|--dir|--cwd|--prefix)$/)[0] ?? '.');
  const owners = [...packagesOf(workspace), ...outsiders].filter((one) => one.folder === folder);
  const calls = callsOf(owners, script, args);
  return calls.length > 0 || isOptional ? calls : undefined;
}

/** The members that a command's filters name, in build order. Where none is named: all. */
export function selectMembers(workspace: Workspace, parsed: Arguments, filter: RegExp): Package[] {
  const { root, members } = workspace;
  const filters = parsed.valuesMatching(filter).flatMap((value) => (value.includes('{') ? value : value.split(',')));
  const wanted = filters.filter((value) => !value.startsWith('!') && !value.includes('['));
  const unwanted = [
    ...filters.filter((value) => value.startsWith('!')).map((value) => value.slice(1)),
    ...parsed.valuesMatching(/^--(ignore|exclude)$/),
  ];
  const matches = ({ name = '', folder }: Package, value: string): boolean => {
    const pattern = value
      .replace(/^\.\.\.\^?|\^?\.\.\.$/g, '')
      .replace(/^\{([^,]*)\}$/, '$1')
      .replace(/^\.\//, '');
    const path = relativePath(root.folder, folder);
    return (
      pattern !== '' &&
      (isInside(path, pattern) || [name, name.replace(/^@.*\//, ''), path].some(globMatcher([pattern])))
    );
  };
  const named = (value: string): Package[] => {
    const found = members.filter((member) => matches(member, value));
    const needsOne = (member: Package): boolean => inBuildOrder(workspace, [member]).some((one) => found.includes(one));
    return [
      ...(value.endsWith('...') ? inBuildOrder(workspace, found) : found),
      ...(value.startsWith('...') ? members.filter(needsOne) : []),
    ];
  };
  const included = wanted.length > 0 ? wanted.flatMap(named) : members;
  const chosen = members.filter(
    (member) => included.includes(member) && !unwanted.some((value) => matches(member, value)),
  );
  return inBuildOrder(workspace, chosen).filter((member) => chosen.includes(member));
}
