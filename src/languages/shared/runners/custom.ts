import { messageOf } from '../../../core/errors.ts';
import { shellJoin } from '../../../core/shell.ts';
import type { JunitCase, JunitReport } from '../../../formats/junit.ts';
import type { Invocation } from '../../../model/project.ts';
import type {
  FileResult,
  Runner,
  RunnerOutput,
  RunRequest,
  RunResult,
  TestCase,
  TestConventions,
} from '../../../model/runner.ts';
import { conventionalLayout, hasTestName } from './conventional-tests.ts';
import { fileFinder, type NamedFile } from './junit-files.ts';
import { conciseMessage, whyNoResults, withoutRepoPath } from './message.ts';
import { requestFile } from './results.ts';
import { argumentFor, globsFrom } from './script-paths.ts';

/** The whole command is one argument, which holds at most 128 KB. */
const MAX_INLINE_BYTES = 32_000;
const NO_CASE = 'The JUnit report holds no case of this file. If the command should not run it, narrow `tests.globs`.';

function commandWith({ custom }: Invocation, files: string): string {
  return (custom?.command ?? '').replaceAll('{files}', () => files);
}

/** The JUnit files among what a custom command wrote. */
function junitFilesOf({ custom }: Invocation, output: RunnerOutput): [path: string, content: Buffer][] {
  const isJunit = globsFrom('', custom?.junit ?? []);
  return [...output.files].filter(([path]) => isJunit(path)).sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Prefixes a case with its class, or else its suites. The file is left out, so that a moved case keeps its name. */
function nameOf(
  { classname, suites, name }: JunitCase,
  file: string,
  find: (name: string) => NamedFile | undefined,
): string {
  const groups = (classname && classname !== 'test' ? [classname] : suites).map((group) =>
    find(group)?.file === file ? (find(group)?.rest ?? '') : group,
  );
  return [...groups.filter((group) => !name.includes(group)), name].join(' > ').trim();
}

function resultOf(request: RunRequest, output: RunnerOutput, reports: JunitReport[]): RunResult {
  const { invocation, tree } = request;
  const { repoPath } = output;
  const find = fileFinder(tree, [...tree.paths().filter(hasTestName), ...request.files], invocation.cwd, repoPath);
  const asked = new Set(request.files);
  const fileOf = (names: (string | undefined)[]): string => {
    const files = names.flatMap((name) => (name && find(name)?.file) || []);
    return files.find((file) => asked.has(file)) ?? files[0] ?? '';
  };
  // Looking up a name costs more than reading its case, and few names end as a file's does.
  const wordsOf = (name: string): string[] => name.split(/[/\\.:$]/);
  const lastWords = new Set(tree.paths().flatMap((path) => wordsOf(path).slice(-2)));
  const cases: TestCase[] = [];
  const errors: string[] = [];
  const states = new Map<string, FileResult>();
  for (const one of reports.flatMap((report) => report.cases)) {
    const { status, line, flaky, classname } = one;
    const message = one.message && conciseMessage(one.message, repoPath);
    const namedAfter =
      lastWords.has(wordsOf(one.name).at(-1) ?? '') && find(one.name)?.rest === '' ? fileOf([one.name]) : '';
    const file = fileOf([one.file, classname, ...one.suites.toReversed(), namedAfter]);
    // Producers report a file that did not load as a case named after it. Node does the same for one that exits early.
    if (file && file === namedAfter && status === 'failed') {
      states.set(file, { file, state: 'load-failed', message });
    } else if (file && file === namedAfter && classname === 'test') {
      states.set(file, { file, state: 'unanswered', message: 'The file ended without reporting a test.' });
    } else {
      cases.push({ file, name: withoutRepoPath(nameOf(one, file, find), repoPath), status, line, message, flaky });
      const known = states.get(file) ?? { file, state: 'ran', seconds: 0 };
      if (known.state === 'ran') states.set(file, { ...known, seconds: (known.seconds ?? 0) + (one.seconds ?? 0) });
    }
  }
  for (const error of reports.flatMap((report) => report.suiteErrors)) {
    const file = fileOf([error.file, ...error.suites.toReversed()]);
    const message = conciseMessage(error.message, repoPath);
    if (file && (request.all || asked.has(file))) states.set(file, { file, state: 'load-failed', message });
    else errors.push(`${error.suites.join(' > ')}: ${message}`);
  }
  const namesNoFiles = states.delete('');
  const silent = (file: string): FileResult =>
    namesNoFiles ? { file, state: 'ran' } : { file, state: 'unanswered', message: NO_CASE };
  const files = request.all ? [...states.values()] : request.files.map((file) => states.get(file) ?? silent(file));
  return { cases, files, errors };
}

export const customRunner = (conventions: readonly TestConventions[]): Runner => ({
  name: 'custom',
  layout: (invocation, tree) => conventionalLayout(conventions, invocation, tree),
  junitFiles: junitFilesOf,
  async command({ invocation, files, all }) {
    if (!all && files.length === 0) return { command: 'true', tools: {} };
    const resultGlobs = invocation.custom?.junit ?? [];
    const words = all ? '' : shellJoin(files.map((file) => argumentFor(invocation.cwd, file)));
    if (Buffer.byteLength(words) <= MAX_INLINE_BYTES)
      return { command: commandWith(invocation, words), tools: {}, resultGlobs };
    const { name, tools } = requestFile(`set -- ${words}\n`, 'sh');
    return { command: `. "$ONUS_TOOLS/${name}"; ${commandWith(invocation, '"$@"')}`, tools, resultGlobs };
  },
  async read(request, output) {
    if (!request.all && request.files.length === 0) return { cases: [], files: [], errors: [] };
    const { readJunit } = await import('../../../formats/junit.ts');
    const problems: string[] = [];
    const reports = junitFilesOf(request.invocation, output).flatMap(([path, content]) => {
      try {
        return readJunit(content, path);
      } catch (error) {
        problems.push(messageOf(error));
        return [];
      }
    });
    if (reports.length + problems.length === 0) {
      problems.push(
        `The command wrote no JUnit file matching ${request.invocation.custom?.junit.join(', ')}. ${whyNoResults(output)}`,
      );
    }
    const { cases, files, errors } = resultOf(request, output, reports);
    // A missing or unreadable report may belong to any file that the other reports do not name.
    const isInDoubt = ({ state, seconds }: FileResult): boolean =>
      state === 'unanswered' || (state === 'ran' && seconds === undefined);
    const [message] = problems;
    return {
      cases,
      files: files.map((result) =>
        message && isInDoubt(result) ? { file: result.file, state: 'unanswered', message } : result,
      ),
      errors: [...problems, ...errors],
    };
  },
});
