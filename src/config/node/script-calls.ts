import { isInside } from '../../core/paths.ts';
import { globMatcher } from '../../formats/globs.ts';
import { isSideFolder, relativePath, resolvePath } from '../manifests.ts';
import { type Arguments, parseArguments, valuesOf } from '../shell-steps.ts';
import { isInstallerName } from './installers.ts';
import { inBuildOrder, type Package, packagesOf, type Workspace } from './workspace.ts';

const VALUED =
  /^(-[FCj]|--(filter|workspace|dir|cwd|prefix|scope|ignore|include|exclude|from|jobs|concurrency|workspace-concurrency|reporter|loglevel|projects?|max-parallel))$/;
const EVERY_MEMBER = /^(-r|--recursive|-ws|--ws|--workspaces)$/;

export interface ScriptCall {
  target: Package;
  script: string;
  /** Appended to the script. */
  args: string[];
}

/** The package scripts that a command runs; nothing when it is not that kind of command. */
export function scriptCalls(words: string[], from: Package, workspace: Workspace): ScriptCall[] | undefined {
  const [program = '', ...rest] = words;
  if (isInstallerName(program)) return installerCalls(program, rest, from, workspace);
  if (program === 'node' && rest[0] === '--run')
    return installerCalls('npm', ['run', ...rest.slice(1)], from, workspace);
  const [own, args] = splitAtDashes(rest);
  if (/^(run-[sp]|npm-run-all2?)$/.test(program)) {
    return parseArguments(own, VALUED).positional.flatMap((task) => {
      const [pattern = '', ...taskArgs] = task.split(/\s+/);
      const matches = globMatcher([pattern.replaceAll(':', '/') || '/']);
      const scripts = Object.keys(from.scripts).filter((script) => matches(script.replaceAll(':', '/')));
      return scripts.map((script) => ({
        target: from,
        script,
        args: taskArgs.filter((arg) => !/^(--|\{.*\})$/.test(arg)),
      }));
    });
  }
  if (!/^(turbo|lerna|nx)$/.test(program)) return undefined;
  const parsed = parseArguments(own, new RegExp(`${VALUED.source}|^(-[tp]|--targets?)$`));
  const tasks = [...parsed.positional, ...valuesOf(parsed, /^(-t|--targets?)$/)].flatMap((task) => task.split(','));
  const members = select(workspace, parsed, /^(-F|-p|--filter|--scope|--projects?)$/);
  return tasks.flatMap((script) => callsOf(members, script, args));
}

function splitAtDashes(words: string[]): [string[], string[]] {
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

function installerCalls(
  program: string,
  words: string[],
  from: Package,
  workspace: Workspace,
): ScriptCall[] | undefined {
  if (program === 'yarn' && words[0] === 'workspace') {
    const member = workspace.members.find(({ name }) => name === words[1]);
    return member && installerCalls(program, words.slice(2), member, workspace);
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
    parsed.positional.some((verb) => verb === 'workspaces' || verb === 'recursive') ||
    parsed.options.some(([option]) => EVERY_MEMBER.test(option) || filter.test(option));
  if (fansOut) return callsOf(select(workspace, parsed, filter), script, args);
  const folder = resolvePath(from.folder, valuesOf(parsed, /^(-C|--dir|--cwd|--prefix)$/)[0] ?? '.');
  const calls = callsOf(
    packagesOf(workspace).filter((one) => one.folder === folder),
    script,
    args,
  );
  return calls.length > 0 ? calls : undefined;
}

/** The members that a command's filters name. Where none is named: all but examples and the like. */
function select(workspace: Workspace, parsed: Arguments, filter: RegExp): Package[] {
  const { root, members } = workspace;
  const filters = valuesOf(parsed, filter).flatMap((value) => (value.includes('{') ? value : value.split(',')));
  const wanted = filters.filter((value) => !value.startsWith('!') && !value.includes('['));
  const unwanted = [
    ...filters.filter((value) => value.startsWith('!')).map((value) => value.slice(1)),
    ...valuesOf(parsed, /^--(ignore|exclude)$/),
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
  const chosen = members.filter(
    (member) =>
      (wanted.length > 0
        ? wanted.some((value) => matches(member, value))
        : !isSideFolder(member.folder, root.folder)) && !unwanted.some((value) => matches(member, value)),
  );
  return inBuildOrder(workspace, chosen).filter((member) => chosen.includes(member));
}
