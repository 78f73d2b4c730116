import { folderOf, inFolder, isInside, joinPath } from '../../../../core/paths.ts';
import { type Arguments, flagNames } from '../../../../formats/arguments.ts';
import type { Tree } from '../../../../git/tree.ts';
import { filterByText } from '../../../shared/runners/file-texts.ts';
import { readLiterals, valuesAt } from '../config-literals.ts';
import { CONVENTIONAL_TEST, isOwnFile, modulesAt, narrowedBy, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';
import { playwrightAttachments, playwrightRecords } from './playwright-report.ts';

const USES_BROWSER = /\b(?:page|browser|context|chromium|firefox|webkit|_electron|mount)\b/;

export function playwrightConfig(args: Arguments, cwd: string, tree: Tree): string | undefined {
  const named = args.valuesOf('c', 'config').flatMap((path) => [path, inFolder(path, 'playwright.config')]);
  return modulesAt(tree, cwd, [...named, 'playwright.config'])[0];
}

/** Whether a test, fixture or config below `cwd` that imports Playwright matches `pattern`. */
async function mentions(tree: Tree, cwd: string, pattern: RegExp): Promise<boolean> {
  const scripts = tree.paths().filter((path) => SCRIPT_FILE.test(path) && isOwnFile(path, cwd));
  const declares = (text: string): boolean => /playwright|\btest(?:\.\w+)*\(/.test(text);
  return (await filterByText(tree, scripts, (text) => declares(text) && pattern.test(text))).length > 0;
}

export function usesBrowser(tree: Tree, cwd: string): Promise<boolean> {
  return mentions(tree, cwd, USES_BROWSER);
}

export const playwright: RunnerEntry = {
  name: 'playwright',
  program: ['playwright', 'test'],
  syntax: {
    valued:
      flagNames(`browser c config g grep G grepInvert globalTimeout j workers maxFailures output repeatEach (addR|r)eporter retries
      shard timeout trace tsconfig testList\\w* ui(Host|Port) updateSourceMethod lastFailedFile`),
    variadic: flagNames('project'),
  },
  dropped: flagNames(
    'x maxFailures output (addR|r)eporter shard u update\\w+ ui\\w* debug headed lastFailed\\w* onlyChanged',
  ),
  flags: '--reporter=list,json --output={batch}.files --max-failures=0 --pass-with-no-tests',
  reportVariable: 'PLAYWRIGHT_JSON_OUTPUT_NAME',
  namesFilesBy: 'pattern',
  takesFiles: 'together',
  onlyHides: 'run',
  // A report with errors and no test that ran may be one file's fault, unless the web server did not start.
  finished: /^ {2}"errors": \[\]|"workerIndex"|config\.webServer/,
  async collection(args, cwd, tree) {
    const config = playwrightConfig(args, cwd, tree);
    const home = config === undefined ? cwd : folderOf(config);
    const settings = config === undefined ? [] : await readLiterals(tree, config);
    const hasTop = settings.some(({ keys }) => keys.join() === 'testDir');
    const folders = [...valuesAt(settings, 'testDir'), ...(hasTop ? [] : [''])].map((folder) => joinPath(home, folder));
    const isInFolder = (path: string): boolean => SCRIPT_FILE.test(path) && folders.some((one) => isInside(path, one));
    // `testMatch` is often an expression, so any file that declares tests is offered, and the run tells which are taken.
    const hasMatch = config !== undefined && /\btestMatch\b/.test((await tree.readText(config)) ?? '');
    const candidates = hasMatch ? tree.paths().filter(isInFolder) : [];
    const others = new Set(
      await filterByText(tree, candidates, (text) => /^\s*(?:test|setup)(?:\.\w+)*\(\s*['"`]/m.test(text)),
    );
    const filters = args.positionals.map(
      (word) => (path: string) => `/${path}`.includes(word.replace(/^\.\/|\*.*/g, '')),
    );
    const isFound = (path: string): boolean => isInFolder(path) && (CONVENTIONAL_TEST.test(path) || others.has(path));
    return {
      collects: narrowedBy(filters, isFound, tree),
      configs: [config ?? [], modulesAt(tree, home, valuesAt(settings, 'globalSetup', 'globalTeardown'))].flat(),
    };
  },
  parse: async (report) => playwrightRecords(report),
  attachments: playwrightAttachments,
  // A web server may bundle the sources, or be written in another language.
  isBlind: async ({ tree, invocation: { cwd } }) =>
    (await usesBrowser(tree, cwd)) || mentions(tree, cwd, /\bwebServer\b/),
};
