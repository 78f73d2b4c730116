import { inFolder, relativePath } from '../../../../core/paths.ts';
import { flagNames } from '../../../../formats/arguments.ts';
import { readTap } from '../../../../formats/tap.ts';
import { globsBelow, globsFrom } from '../../../shared/runners/script-paths.ts';
import { readRunnerSettings } from '../config-literals.ts';
import { isOwnFile, modulesAt, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';
import { caseOfPoints, TAP_PLAN } from './tap-cases.ts';

const DEFAULT_FILES = [
  '{,src/,source/}test.*',
  '**/{__tests__,test,tests}/**',
  '**/{*.spec.*,*.test.*,test-*}',
  '!**/{test,tests}/**/{helper,fixture}{,s}/**',
  '!**/__tests__/**/__{helper,fixture}{,s}__/**',
];
/** A name that starts with one underscore makes a helper, whatever the patterns say. */
const HELPER = /(?:^|\/)(?:_(?!_)|\.\w)|\.d\.[cm]?ts$/;

export const ava: RunnerEntry = {
  name: 'ava',
  program: ['ava'],
  syntax: { valued: flagNames('config c concurrency m match nodeArguments T timeout') },
  dropped: flagNames('w watch u updateSnapshots t tap v verbose failFast'),
  flags: '--tap --no-fail-fast',
  printsReport: true,
  namesFilesBy: 'glob',
  takesFiles: 'each',
  onlyHides: 'file',
  finished: TAP_PLAN,
  matchesNothing: /^not ok 1 - Couldn.t find any matching tests/,
  async collection(args, cwd, tree) {
    const configs = modulesAt(tree, cwd, [...args.valuesOf('config'), 'ava.config']).slice(0, 1);
    const sources = [...configs, inFolder(cwd, 'package.json')];
    const settings = (await Promise.all(sources.map((path) => readRunnerSettings(tree, path, 'ava')))).flat();
    const at = (key: string): string[] => settings.filter(({ keys }) => keys.includes(key)).map(({ value }) => value);
    const files = at('files');
    const patterns = files.some((glob) => !glob.startsWith('!')) ? files : [...DEFAULT_FILES, ...files];
    const isConfigured = globsFrom(cwd, patterns);
    const isNamed = globsBelow(cwd, args.positionals);
    const isNamedExactly = globsFrom(cwd, args.positionals);
    // `extensions` is a list, or a table with the extensions as its keys.
    const listed = settings
      .filter(({ keys }) => keys.includes('extensions'))
      .map(({ keys, value }) => (keys.at(-1) === 'extensions' ? value : keys.at(-1)));
    const typed = at('typescript').length > 0 ? ['ts', 'cts', 'mts'] : [];
    const extensions = [...(listed.length > 0 ? listed : ['js', 'cjs', 'mjs']), ...typed];
    const isChosen = (path: string): boolean =>
      args.positionals.length === 0
        ? isConfigured(path)
        : isNamedExactly(path) || (isNamed(path) && isConfigured(path));
    return {
      collects: (path) =>
        SCRIPT_FILE.test(path) &&
        isOwnFile(path, cwd) &&
        extensions.some((extension) => path.endsWith(`.${extension}`)) &&
        !HELPER.test(relativePath(cwd, path)) &&
        isChosen(path),
      configs,
      required: at('require'),
    };
  },
  async parse({ text, files: [file] }) {
    const { points } = readTap(text);
    const cases = points.map((point) => caseOfPoints(file, [point.title], [point]));
    const failures = points.filter(({ status }) => status === 'failed');
    // AVA writes a file's own failure as a point, and leaves it out of the plan.
    if (/^1\.\.0$/m.test(text) && failures.length > 0)
      return [{ type: 'file', file, state: 'load-failed', message: failures.map(({ title }) => title).join('\n') }];
    const remaining = /^# (\d+ tests? remaining in .*)/m.exec(text)?.[1];
    return remaining ? [...cases, { type: 'file', file, state: 'unanswered', message: remaining }] : cases;
  },
};
