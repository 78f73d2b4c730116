import { UserError } from '../core/errors.ts';
import type { JunitReport } from '../formats/junit.ts';
import type { TestCounts } from './manifest.ts';

/** The sum of JUnit files. With none, or one that cannot be read, there is no count: a part of it would mislead. */
export async function countTests(files: { path: string; content: Buffer }[]): Promise<TestCounts | undefined> {
  if (files.length === 0) return undefined;
  const [{ countJunit, junitOf }, { readXml }] = await Promise.all([
    import('../formats/junit.ts'),
    import('../formats/xml.ts'),
  ]);
  const reports: JunitReport[] = [];
  try {
    for (const { path, content } of files) {
      const root = readXml(content, path);
      // A glob such as reports/*.xml also catches coverage and lint reports.
      if (root.name === 'testsuites' || root.name === 'testsuite') reports.push(junitOf(root, path));
    }
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
  return reports.length > 0 ? countJunit(reports) : undefined;
}
