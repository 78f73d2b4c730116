import { inFolder, joinPath, relativePath } from '../../../../core/paths.ts';
import { flagNames } from '../../../../formats/arguments.ts';
import { leaves, table, text } from '../../../../formats/loose.ts';
import { readToml } from '../../../../formats/manifests.ts';
import { filterByText } from '../../../shared/runners/file-texts.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';
import { globsBelow } from '../../../shared/runners/script-paths.ts';
import { RUNTIME_PATH } from '../../watch/preload.ts';
import { isOwnFile, narrowedBy, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';

const TEST_NAME = /[._](?:test|spec)\.[cm]?[jt]sx?$/;
/** Bun ignores `NODE_OPTIONS`, so a process or worker that a test starts has nothing that records its probes. */
const STARTS_OTHERS = /\bspawn(?:Sync)?\b|\bchild_process\b|\bexeca\b|\bnew Worker\b|\$`.*\bbunx?\b/;
const RUNTIME = `"$ONUS_REPO/${RUNTIME_PATH}"`;

export const bun: RunnerEntry = {
  name: 'bun',
  aliases: ['bun test'],
  program: ['bun', 'test'],
  syntax: {
    valued:
      flagNames(`timeout rerunEach retry seed coverage(Reporter|Dir) t testNamePattern reporter\\w* maxConcurrency r preload
      require import pathIgnorePatterns shard timings environment globals envFile conditions d define tsconfigOverride`),
  },
  dropped: flagNames('u updateSnapshots watch hot bail coverage\\w* reporter\\w* dots changed shard (updateT|t)imings'),
  flags: `--reporter=junit --reporter-outfile={batch}.report $([ ! -f ${RUNTIME} ] || echo --preload=${RUNTIME})`,
  namesFilesBy: 'path',
  takesFiles: 'one-process',
  onlyHides: 'file',
  finished: /<\/testsuites>/,
  matchesNothing: /^error: regex .* matched 0 tests|^ 0 fail\nRan 0 tests/,
  async collection(args, cwd, tree) {
    const config = inFolder(cwd, 'bunfig.toml');
    const all = table(await readToml(tree, config));
    const settings = table(all.test);
    const root = joinPath(cwd, text(settings.root) ?? '');
    const isIgnored = globsBelow(cwd, [...args.valuesOf('pathIgnorePatterns'), ...leaves(settings.pathIgnorePatterns)]);
    const isFound = (path: string): boolean =>
      TEST_NAME.test(path) &&
      isOwnFile(path, root) &&
      !/(?:^|\/)\.\w/.test(relativePath(root, path)) &&
      !isIgnored(path);
    const filters = args.positionals.filter((word) => !/^\d+$/.test(word));
    const isNamed = globsBelow(cwd, filters);
    const isFiltered = narrowedBy(
      filters.map((word) => (path: string) => isNamed(path) || relativePath(cwd, path).includes(word)),
      isFound,
      tree,
    );
    const exact = filters.filter((word) => word.startsWith('./')).map((word) => joinPath(cwd, word));
    return {
      collects: (path) => isFiltered(path) || exact.includes(path),
      configs: tree.has(config) ? [config] : [],
      required: [...args.valuesOf('r', 'preload', 'require', 'import'), ...leaves(settings.preload)],
    };
  },
  async parse({ text: report, fileAt }) {
    const { junitOf } = await import('../../../../formats/junit.ts');
    const { cases } = junitOf(report, "Bun's report");
    return cases.map(({ file: written = '', suites, classname, name, status, line, message, flaky }): ResultRecord => {
      const file = fileAt(written);
      const isAlone = cases.every((other) => other.file !== written || other.name === name);
      if (name === '(unhandled error)' && isAlone) return { type: 'file', file, state: 'load-failed', message };
      // The outermost suite is the file. Bun 1.2 has no others, and gives the describe blocks as the class.
      const blocks = suites.length > 1 ? suites.slice(1) : classname ? [classname] : [];
      return { type: 'case', file, path: [...blocks, name], status, line, message, flaky };
    });
  },
  async isBlind({ tree, invocation }) {
    const scripts = tree.paths().filter((path) => SCRIPT_FILE.test(path) && isOwnFile(path, invocation.cwd));
    const running = scripts.filter((path) => !/(?:^|\/)(?:scripts|examples?|bench\w*)\//.test(path));
    return (await filterByText(tree, running, (source) => STARTS_OTHERS.test(source))).length > 0;
  },
};
