import { groupBy } from '../../../core/lists.ts';
import type { RunRequest } from '../../../model/runner.ts';
import type { BuildPlan } from './build-layout.ts';

/** What the extension or the init script is told, as lines of tab-separated columns. */
export function requestLines(request: RunRequest, { tests: all, asked, compiled }: BuildPlan): string[] {
  const tested = [...groupBy(all, ([, { module }]) => module)].flatMap(([module, tests]) => {
    const classesOf = (isAsked: boolean): string[] =>
      tests.flatMap(([file, { classes }]) => (asked.has(file) === isAsked ? classes : []));
    const wanted = new Set(classesOf(true));
    return wanted.size > 0
      ? `test\t${module}\t${classFiles(classesOf(false).filter((name) => !wanted.has(name)))}`
      : [];
  });
  return [
    ...(request.all ? ['all'] : []),
    ...(request.coverage ? ['coverage'] : []),
    ...(request.recording ? ['isolate'] : []),
    ...(request.bail ? ['bail'] : []),
    ...(request.isForBreak || request.watched || request.recording ? ['allow-warnings'] : []),
    ...tested,
    ...compiled.map((module) => `compile\t${module}`),
  ];
}

/** A pattern for the class files of these classes, and of those nested in them. */
function classFiles(classes: string[]): string {
  const paths = classes.map((name) => name.replaceAll('.', '/').replaceAll('$', '[$]'));
  return paths.length > 0 ? `(?:${paths.join('|')})(?:[$].*)?[.]class` : '';
}
