import { flagNames } from '../../../../formats/arguments.ts';
import { readTap, type TapPoint } from '../../../../formats/tap.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';
import { globsFrom } from '../../../shared/runners/script-paths.ts';
import { modulesAt, SCRIPT_FILE } from '../javascript.ts';
import type { RunnerEntry } from './entry.ts';
import { caseOfPoints, TAP_PLAN } from './tap-cases.ts';

const FILE_MARK = 'Onus runs ';

export const tape: RunnerEntry = {
  name: 'tape',
  program: ['tape'],
  syntax: { valued: flagNames('r require import i ignore ignorePattern') },
  flags: '',
  printsReport: true,
  namesFilesBy: 'glob',
  takesFiles: 'one-process',
  marker: `require(require.resolve('tape', { paths: [process.cwd()] }))('${FILE_MARK}' + file, (t) => t.end());`,
  onlyHides: 'run',
  finished: TAP_PLAN,
  async collection(args, cwd, tree) {
    const isNamed = globsFrom(cwd, args.positionals);
    const modules = modulesAt(tree, cwd, args.positionals);
    return {
      collects: (path) => SCRIPT_FILE.test(path) && (isNamed(path) || modules.includes(path)),
      configs: [],
      required: args.valuesOf('r', 'require', 'import'),
    };
  },
  // tape writes a test's title as a comment, and then a point for each of its assertions.
  async parse({ text }) {
    const report = readTap(text);
    const records: ResultRecord[] = [];
    const tests: { file: string; title: string; points: TapPoint[] }[] = [];
    let file = '';
    const follow = (comment: string): void => {
      const [, directive, title = ''] = /^(SKIP |TODO )?(.*)/.exec(comment) ?? [];
      if (comment.startsWith(FILE_MARK)) {
        if (file) records.push({ type: 'file', file, state: 'ran' });
        file = comment.slice(FILE_MARK.length);
      } else if (directive === 'SKIP ') records.push({ type: 'case', file, path: [title], status: 'skipped' });
      else tests.push({ file, title, points: [] });
    };
    for (const point of report.points) {
      point.comments.forEach(follow);
      tests.at(-1)?.points.push(point);
    }
    report.comments.forEach(follow);
    const asserting = tests.filter(({ points }) => points.length > 0);
    records.push(...asserting.map((test) => caseOfPoints(test.file, [test.title], test.points)));
    return file && !/^1\.\.\d/m.test(text) ? [...records, { type: 'file', file, state: 'unanswered' }] : records;
  },
};
