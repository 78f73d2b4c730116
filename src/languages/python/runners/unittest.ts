import { isInside, joinPath, nameOf } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { type Arguments, flagNames, parseArguments } from '../../../formats/arguments.ts';
import type { Invocation } from '../../../model/project.ts';
import type { Runner } from '../../../model/runner.ts';
import { readHookResults } from '../../shared/runners/results.ts';
import { expandGlobs, globsFrom } from '../../shared/runners/script-paths.ts';
import program from './onus_unittest.py?raw';
import { conventions, pythonCommand, RUN_PYTHON } from './python.ts';

const SYNTAX = { valued: flagNames('s startDirectory p pattern t topLevelDirectory k durations') };

function argumentsOf({ args }: Invocation): Arguments {
  return parseArguments(args, SYNTAX).without(flagNames('f failfast'));
}

/** Where unittest searches for tests. Nothing when the script names its tests instead. */
function discoveryOf(parsed: Arguments): { start: string; pattern: string; top?: string } | undefined {
  const [command = 'discover', start, pattern, top] = parsed.positionals;
  if (command !== 'discover') return undefined;
  return {
    start: parsed.valuesOf('s', 'startDirectory')[0] ?? start ?? '.',
    pattern: parsed.valuesOf('p', 'pattern')[0] ?? pattern ?? 'test*.py',
    top: parsed.valuesOf('t', 'topLevelDirectory')[0] ?? top,
  };
}

function collectedBy(invocation: Invocation): (path: string) => boolean {
  const { cwd } = invocation;
  const parsed = argumentsOf(invocation);
  const discovery = discoveryOf(parsed);
  const hasTestName = globsFrom('', [discovery?.pattern ?? 'test*.py']);
  if (discovery) {
    const folders = [discovery.start, discovery.start.replace(/(?<=\w)\.(?=\w)/g, '/')].map((start) =>
      joinPath(cwd, start),
    );
    return (path) => hasTestName(nameOf(path)) && folders.some((folder) => isInside(path, folder));
  }
  const matchesGlob = globsFrom(cwd, parsed.positionals);
  const modules = parsed.positionals.map((name) => joinPath(cwd, name.replaceAll('.', '/')));
  return (path) =>
    matchesGlob(path) ||
    modules.some(
      (module) => isInside(module, path.slice(0, -3)) || (isInside(path, module) && hasTestName(nameOf(path))),
    );
}

export const unittest: Runner = {
  name: 'unittest',
  conventions,
  sharesProcess: () => true,
  async layout(invocation) {
    const isCollected = collectedBy(invocation);
    return { isTest: (path) => path.endsWith('.py') && isCollected(path), preloaded: [] };
  },
  async command(request) {
    const { invocation, tree } = request;
    const parsed = argumentsOf(invocation);
    const words = (discoveryOf(parsed) ? parsed : expandGlobs(parsed, invocation.cwd, tree)).words();
    const command = `"$ONUS_TOOLS/onus_unittest.py" ${shellJoin(words)}`;
    return pythonCommand(request, [`${RUN_PYTHON} ${command}`], { 'onus_unittest.py': program });
  },
  read: readHookResults,
};
