import { inFolder } from '../../../../core/paths.ts';
import { flagNames } from '../../../../formats/arguments.ts';
import { readYaml } from '../../../../formats/manifests.ts';
import { readTap, type TapPoint } from '../../../../formats/tap.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';
import { globsBelow, globsFrom } from '../../../shared/runners/script-paths.ts';
import { literalsIn, readRunnerSettings, valuesAt } from '../config-literals.ts';
import { isOwnFile, modulesAt, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';
import { caseOfPoints } from './tap-cases.ts';

const DEFAULT_FILES = ['**/{test,tests,__test__,__tests__}/**', '**/{,*.}{test,tests,spec}.*'];
const DEFAULT_EXCLUDED = ['**/{fixture,fixtures,dist,tap-snapshots}/**', '**/tap-testdir-*/**'];
/** Coverage is on by default and fails a run of only some files. The flags that turn it off differ by major version. */
const WITHOUT_COVERAGE = `$(case $(tap --version) in
(?.* | 1[0-4].*) echo --no-coverage ;;
(1[5-7].*) echo --no-coverage --no-check-coverage ;;
(*) echo --disable-coverage --allow-empty-coverage ;;
esac)`;

export const tap: RunnerEntry = {
  name: 'tap',
  program: ['tap'],
  syntax: {
    valued:
      flagNames(`R reporter r reporterArg reporterFile j jobs t timeout g grep o outputFile d outputDir s save rcfile nodeArg
      testArg testEnv nycArg before after include exclude serial plugin tsconfig testRegex testIgnore M coverageMap coverageReport
      branches functions lines statements shard`),
  },
  dropped:
    flagNames(`R.* reporter\\w* w watch b bail n changed s save o outputFile d outputDir snapshot shard 100 M branches functions
    lines statements (no)?[cC]ov \\w*[cC]overage\\w*`),
  flags: `--reporter=tap --no-bail ${WITHOUT_COVERAGE}`,
  printsReport: true,
  namesFilesBy: 'path',
  takesFiles: 'each',
  finished: /^(?:not )?ok 1 /,
  async collection(args, cwd, tree) {
    const configs = modulesAt(tree, cwd, [...args.valuesOf('rcfile'), '.taprc']).slice(0, 1);
    const settings = [
      ...(await readRunnerSettings(tree, inFolder(cwd, 'package.json'), 'tap')),
      ...(configs[0] ? literalsIn(await readYaml(tree, configs[0])) : []),
    ];
    const at = (key: string, fallback: string[] = []): string[] =>
      [args.valuesOf(key), valuesAt(settings, key)].find((values) => values.length > 0) ?? fallback;
    const positionals = args.positionals.filter((word) => word !== 'run');
    const named = positionals.length > 0 ? positionals : at('files');
    const included = at('include', DEFAULT_FILES).map((glob) => glob.replace('__EXTENSIONS__', '*'));
    const isIncluded = named.length > 0 ? globsBelow(cwd, named) : globsFrom(cwd, included);
    const isExcluded = globsFrom(cwd, at('exclude', DEFAULT_EXCLUDED));
    const isNamedExactly = globsFrom(cwd, named);
    return {
      collects: (path) =>
        SCRIPT_FILE.test(path) &&
        !/\.d\.[cm]?ts$/.test(path) &&
        (isNamedExactly(path) || (isOwnFile(path, cwd) && isIncluded(path) && !isExcluded(path))),
      configs,
      required: [...at('before'), ...at('after')],
    };
  },
  async parse({ text, files: [file] }) {
    const [whole] = readTap(text).points;
    if (!whole) return [];
    const points = whole.children ?? [];
    if (whole.status === 'failed' && points.length === 0) return [{ type: 'file', file, state: 'load-failed' }];
    const cases = casesOf(file, [], points.length > 0 ? whole : { ...whole, children: undefined });
    const isExplained = whole.status !== 'failed' || points.some(({ status }) => status === 'failed');
    return isExplained ? cases : [...cases, { type: 'file', file, state: 'unanswered' }];
  },
};

/** A test is a case if it has assertions of its own, or no subtests. A skipped subtest is written as a bare point. */
function casesOf(file: string, path: string[], test: TapPoint): ResultRecord[] {
  const points = test.children ?? [];
  const subtests = points.filter(({ children, status }) => children || status === 'skipped');
  const assertions = points.filter((point) => !subtests.includes(point));
  const isUnexplained =
    test.status === 'failed' && path.length > 0 && points.every(({ status }) => status !== 'failed');
  const own = points.length === 0 || isUnexplained || test.status === 'skipped' ? [test] : assertions;
  return [
    ...(own.length > 0 ? [caseOfPoints(file, path.length > 0 ? path : ['(outside any test)'], own)] : []),
    ...(test.status === 'skipped' ? [] : subtests).flatMap((subtest) =>
      casesOf(file, [...path, subtest.title], subtest),
    ),
  ];
}
