import { UserError } from '../core/errors.ts';
import type { JunitReport } from '../formats/junit.ts';
import { reportText } from '../formats/report-file.ts';
import type { TestCounts } from '../model/manifest.ts';

/** The sum of JUnit files. Undefined if there are none or one cannot be read, since a partial count would mislead. */
export async function countTests(files: { path: string; content: Buffer }[]): Promise<TestCounts | undefined> {
  if (files.length === 0) return undefined;
  const [{ countJunit, junitOf }, { rootNameOf }] = await Promise.all([
    import('../formats/junit.ts'),
    import('../formats/xml.ts'),
  ]);
  const reports: JunitReport[] = [];
  try {
    for (const { path, content } of files) {
      const text = reportText(content, path);
      const root = rootNameOf(text);
      // A glob such as reports/*.xml also catches coverage and lint reports. A JUnit file may be cut short anywhere.
      if (root === undefined || 'testsuites'.startsWith(root)) reports.push(junitOf(text, path));
    }
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  return reports.length > 0 ? countJunit(reports) : undefined;
}
