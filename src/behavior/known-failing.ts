import { globMatcher } from '../formats/globs.ts';
import type { CaseRef } from '../model/report.ts';

const SEPARATOR = ' > ';

/** An entry is a glob of test files, perhaps followed by ` > ` and the name of a case or of a group of cases. */
export function knownFailingMatcher(entries: readonly string[]): (test: CaseRef) => boolean {
  const rules = entries.map((entry) => {
    const [glob = '', ...parts] = entry.split(SEPARATOR);
    return { glob, matches: globMatcher([glob || '**'], { dot: true }), group: parts.join(SEPARATOR) };
  });
  return ({ file, name }) =>
    rules.some(
      ({ glob, matches, group }) =>
        (file === glob || matches(file || '.')) &&
        (group === '' || name === group || name.startsWith(group + SEPARATOR) || name.startsWith(`${group}[`)),
    );
}
