import * as z from 'zod';
import { inFolder, nameOf } from '../../../../core/paths.ts';
import { jsonOrUndefined } from '../../../../core/text.ts';
import type { RunnerOutput } from '../../../../model/runner.ts';
import type { ResultRecord } from '../../../shared/runners/results.ts';
import type { BatchReport } from './entry.ts';

const failure = z.object({
  message: z.string().default(''),
  location: z.object({ file: z.string(), line: z.number() }).optional(),
});
const attempt = z.object({
  status: z.string().optional(),
  error: failure.optional(),
  attachments: z.array(z.object({ path: z.string().optional() })).default([]),
});
const test = z.object({ projectName: z.string().optional(), status: z.string(), results: z.array(attempt) });
const suite = z.object({
  title: z.string(),
  specs: z.array(z.object({ title: z.string(), line: z.number(), tests: z.array(test) })).default([]),
  get suites() {
    return z.array(suite).optional();
  },
});
/** Playwright's JUnit lacks what this has: files that do not load, passes on a retry, and where the tests' folder is. */
const report = z.object({
  config: z.object({ rootDir: z.string() }),
  suites: z.array(suite),
  errors: z.array(failure),
});

type ReportedTest = z.infer<typeof test> & { file: string; path: string[]; line: number };

const SHOWN = /\.(?:png|jpe?g|webm|zip)$/;

/** The outermost suites are files, named from the tests' folder. */
function testsIn({ suites }: z.infer<typeof report>): ReportedTest[] {
  const below = (file: string, { specs, suites = [] }: z.infer<typeof suite>, titles: string[]): ReportedTest[] => [
    ...specs.flatMap(({ title, line, tests }) =>
      tests.map((one) => ({ ...one, file, line, path: [...titles, title] })),
    ),
    ...suites.flatMap((inner) => below(file, inner, [...titles, inner.title])),
  ];
  return suites.flatMap((outermost) => below(outermost.title, outermost, []));
}

export function playwrightRecords({ text, files, fileAt }: BatchReport): ResultRecord[] {
  const parsed = report.parse(JSON.parse(text));
  const errors = parsed.errors.map(({ message }) => message);
  const tests = testsIn(parsed);
  // Nothing runs once a file, the global setup or the web server has failed.
  if (errors.length > 0 && tests.every(({ results }) => results.length === 0))
    return files.map((file) => ({ type: 'file', file, state: 'load-failed', message: errors.join('\n') }));
  const cases = tests.flatMap(
    ({ file: written, path, line, projectName: project, status, results }): ResultRecord[] => {
      const file = fileAt(inFolder(parsed.config.rootDir, written));
      const { error, status: last } = results.at(-1) ?? {};
      if (status !== 'unexpected') {
        const outcome = last === 'passed' ? 'passed' : 'skipped';
        return [{ type: 'case', file, path, project, line, status: outcome, flaky: status === 'flaky' }];
      }
      const message = error?.message ?? 'The test was expected to fail, and passed.';
      // Tests that others depend on run unasked, and those others are skipped when they fail.
      if (!files.includes(file)) return [{ type: 'error', message: `${file}: ${path.join(' > ')}: ${message}` }];
      const place = error?.location && fileAt(error.location.file) === file ? error.location.line : line;
      return [{ type: 'case', file, path, project, line: place, status: 'failed', message }];
    },
  );
  const found = new Set(tests.map(({ file }) => fileAt(inFolder(parsed.config.rootDir, file))));
  return [
    ...cases,
    ...errors.map((message) => ({ type: 'error' as const, message })),
    ...files
      .filter((file) => !found.has(file))
      .map((file) => ({ type: 'file' as const, file, state: 'not-collected' as const })),
  ];
}

/** What each failed test's last attempt with any left behind, in a folder that is named after the test. */
export function playwrightAttachments({ files }: RunnerOutput): [path: string, content: Buffer][] {
  const reports = [...files].filter(([name]) => /^batch-\d+\.report$/.test(name));
  const tests = reports.flatMap(([, content]) => {
    const { data } = report.safeParse(jsonOrUndefined(content.toString()));
    return data ? testsIn(data).filter(({ status }) => status === 'unexpected') : [];
  });
  const kept = tests.flatMap(({ file, path, projectName, results }) => {
    const folder = [projectName || [], file, ...path].flat().join(' > ').replaceAll('/', '∕');
    return results
      .flatMap(({ attachments }) => attachments)
      .flatMap(({ path: written = '' }): [string, Buffer][] => {
        const content = files.get(/batch-\d+\.files\/.*/s.exec(written)?.[0] ?? '');
        return content && SHOWN.test(written) ? [[`${folder}/${nameOf(written)}`, content]] : [];
      });
  });
  return [...new Map(kept)];
}
