import { unique } from '../../../core/lists.ts';
import { relativePath } from '../../../core/paths.ts';
import { shellJoin } from '../../../core/shell.ts';
import { parseArguments } from '../../../formats/arguments.ts';
import type { Tree } from '../../../git/tree.ts';
import type { RecognisedInstall, RunnerCall } from '../../../model/detection.ts';
import { orSettleFor } from '../../shared/install/lenient-setup.ts';
import { playwright, playwrightConfig, usesBrowser } from '../runners/reporting/playwright.ts';

const INSTALL = ['npx', 'playwright', 'install'];
const WITH_LIBRARIES = '--with-deps';
/** By the name that `playwright install` takes, how a config asks for a browser other than the default. */
const BROWSERS: Record<string, RegExp> = {
  firefox: /firefox/i,
  webkit: /webkit|safari|iphone|ipad/i,
  chrome: /channel: *['"]chrome['"]/,
  msedge: /channel: *['"]msedge['"]/,
};

/** The commands, from `workdir`, that fetch the browsers of Playwright's calls. A config that names a program has its own. */
export async function browserInstalls(tree: Tree, workdir: string, calls: readonly RunnerCall[]): Promise<string[][]> {
  const names: string[] = [];
  let folder: string | undefined;
  for (const { runner, cwd, args } of calls) {
    if (runner !== playwright.name || !(await usesBrowser(tree, cwd))) continue;
    const parsed = parseArguments(args, playwright.syntax);
    const config = (await tree.readText(playwrightConfig(parsed, cwd, tree) ?? '')) ?? '';
    const settings = `${config.replace(/^\s*\/\/.*/gm, '')} ${parsed.valuesOf('browser')}`;
    if (/\bexecutablePath\b/.test(settings)) continue;
    names.push('chromium', ...Object.keys(BROWSERS).filter((name) => BROWSERS[name]?.test(settings)));
    folder ??= cwd;
  }
  if (folder === undefined) return [];
  const enter = folder === workdir ? [] : [['cd', relativePath(workdir, folder)]];
  return [...enter, [...INSTALL, WITH_LIBRARIES, ...unique(names)]];
}

/** A browser that cannot be fetched should not keep the other tests from running. A test that needs it still fails. */
export function recogniseBrowserInstall(words: string[]): RecognisedInstall | undefined {
  if (!INSTALL.every((word, at) => words[at] === word)) return undefined;
  // Only root can install the system's libraries, and an image for another user may have them already.
  const attempts = unique([words, words.filter((word) => word !== WITH_LIBRARIES)].map(shellJoin));
  const fetch = ['[ -n "$PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD" ]', ...attempts].join(' || ');
  const install = [orSettleFor(fetch, ['echo "onus: Playwright could not fetch its browsers"'])];
  return {
    installer: playwright.name,
    plan: async () => ({
      activate: [],
      obtain: [],
      install,
      files: new Map(),
      unlocked: false,
      build: [],
      trusted: [],
    }),
  };
}
