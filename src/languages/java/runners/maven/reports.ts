import { messageOf } from '../../../../core/errors.ts';
import { folderOf, nameOf } from '../../../../core/paths.ts';
import { readJunit } from '../../../../formats/junit.ts';
import type { RunnerOutput } from '../../../../model/runner.ts';
import type { BuildEvent, BuildEventOf } from '../events.ts';

/** What Surefire's reports hold, as the events that Gradle's listener would give. A report is written when its class ends. */
export function eventsOfReports({ module, folder, name }: BuildEventOf<'reports'>, output: RunnerOutput): BuildEvent[] {
  const run = name === 'default-test' ? '' : name;
  return [...output.files].flatMap(([path, content]): BuildEvent[] => {
    const suite = folderOf(path) === folder && /^TEST-(.*)\.xml$/.exec(nameOf(path))?.[1];
    if (!suite) return [];
    try {
      const { cases } = readJunit(content, nameOf(path));
      // With TestNG, one report holds all classes.
      const classes = new Set([suite, ...cases.map(({ classname }) => classname)].filter((one) => !one.includes('$')));
      return [
        ...cases.map((one): BuildEvent => ({ ...one, type: 'case', module, run, suite })),
        ...[...classes].map((classname): BuildEvent => ({ type: 'class', module, classname })),
      ];
    } catch (error) {
      return [{ type: 'error', message: messageOf(error) }];
    }
  });
}
