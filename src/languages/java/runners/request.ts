import { groupBy, unique } from '../../../core/lists.ts';
import type { RunRequest } from '../../../model/runner.ts';
import { asksOnlyForCases } from '../../shared/runners/case-filter.ts';
import type { BuildLayout } from './build-layout.ts';

export function askedFiles({ files, all }: RunRequest, { tests }: BuildLayout): string[] {
  return all ? [...tests.keys()] : files.filter((file) => tests.has(file));
}

/** Reruns of single cases and of breaks are too frequent to compile the other modules each time. */
export function modulesToCompile(request: RunRequest, { modules }: BuildLayout): string[] {
  return asksOnlyForCases(request) || request.bail || request.recording ? [] : unique(modules.values());
}

/** What the extension or the init script is told, as lines of tab-separated columns. */
export function requestLines(request: RunRequest, layout: BuildLayout): string[] {
  const asked = new Set(askedFiles(request, layout));
  const tested = [...groupBy(layout.tests, ([, { module }]) => module)].flatMap(([module, tests]) => {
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
    ...tested,
    ...modulesToCompile(request, layout).map((module) => `compile\t${module}`),
  ];
}

/** A pattern for the class files of these classes, and of those nested in them. */
function classFiles(classes: string[]): string {
  const paths = classes.map((name) => name.replaceAll('.', '/').replaceAll('$', '[$]'));
  return paths.length > 0 ? `(?:${paths.join('|')})(?:[$].*)?[.]class` : '';
}
