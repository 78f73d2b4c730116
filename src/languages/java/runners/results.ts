import { groupBy, unique } from '../../../core/lists.ts';
import type { FileResult, RunnerOutput, RunRequest, RunResult, TestCase } from '../../../model/runner.ts';
import { whyNoResults, whyUnanswered } from '../../shared/runners/message.ts';
import { WRAPPER_GAVE_WAY } from '../install/skeleton.ts';
import type { BuildLayout } from './build-layout.ts';
import { caseOf, outermostOf, withoutFrames } from './cases.ts';
import { type BuildEvent, type BuildEventOf, eventsIn } from './events.ts';
import { eventsOfReports } from './maven/reports.ts';
import { askedFiles, modulesToCompile } from './request.ts';

const TESTS_FAILED = /There (are test failures|were failing tests)/;
const CRASHED = /forked (VM|process)|timeout|Process '.*' finished|Could not complete execution|unexpected problem/i;

/** How a module's build ended. Without `state`, it ran all the tests that it collects. */
type Outcome = { state?: 'load-failed' | 'unanswered'; message?: string };

export function readResults(request: RunRequest, output: RunnerOutput, layout: BuildLayout): RunResult {
  const logged = eventsIn(output.files.get('events.ndjson')?.toString() ?? '');
  const events = ofLastRounds(logged).flatMap((event) =>
    event.type === 'reports' ? eventsOfReports(event, output) : event,
  );
  const all = <Type extends BuildEvent['type']>(type: Type): BuildEventOf<Type>[] =>
    events.filter((event): event is BuildEventOf<Type> => event.type === type);
  const concise = (message: string): string => withoutFrames(message, output.repoPath);
  const asked = new Set(askedFiles(request, layout));
  const fileOf = fileFinder(layout, asked);
  const errors = all('error').map(({ message }) => message);

  const cases: TestCase[] = [];
  const seconds = new Map<string, number>();
  for (const event of all('case')) {
    const file = fileOf(event.module, event.classname) ?? fileOf(event.module, event.suite ?? '');
    const source = layout.tests.get(file ?? '');
    if (file && source) {
      cases.push(caseOf(event, file, source, output.repoPath));
      seconds.set(file, (seconds.get(file) ?? 0) + (event.seconds ?? 0));
    } else if (event.status === 'failed') errors.push(concise(`${event.classname} > ${event.name}: ${event.message}`));
  }

  const isPlanned = all('planned').length > 0;
  const planned = new Map(all('module').map(({ module, needs }) => [module, needs?.split('\n') ?? []]));
  const ends = new Map(all('end').map((end) => [end.module, end]));
  const failing = new Set(all('case').flatMap(({ module, status }) => (status === 'failed' ? [module] : [])));
  const outcomeOf = (module: string): Outcome => {
    if (!isPlanned) return { state: output.timedOut ? 'unanswered' : 'load-failed', message: whyNoResults(output) };
    if (!planned.has(module)) return {};
    const end = ends.get(module);
    if (!end) return { state: 'unanswered', message: whyUnanswered(output) };
    if (end.failed === 'build') {
      const upstream = planned.get(module)?.map((one) => ends.get(one));
      return {
        state: 'load-failed',
        message: concise((upstream?.find((one) => one?.failed === 'build') ?? end).message),
      };
    }
    const isExplained = failing.has(module) && TESTS_FAILED.test(end.message) && !CRASHED.test(end.message);
    return end.failed && !isExplained ? { state: 'unanswered', message: concise(end.message) } : {};
  };

  const uncompiled = groupBy(all('uncompiled'), ({ file }) => file);
  const finished = new Set(all('class').map(({ module, classname }) => fileOf(module, classname)));
  const resultFor = (file: string): FileResult => {
    const faults = uncompiled.get(file)?.map(({ message }) => message);
    if (faults) return { file, state: 'load-failed', message: concise(unique(faults).join('\n')) };
    const module = layout.tests.get(file)?.module;
    const { state, message } = module === undefined ? ({} as Outcome) : outcomeOf(module);
    const ran: FileResult = { file, state: 'ran', seconds: seconds.get(file) ?? 0 };
    if (state) return finished.has(file) && seconds.has(file) ? ran : { file, state, message };
    return seconds.has(file) ? ran : { file, state: 'not-collected' };
  };
  // A module answers by its folder for what no test file can: its own compiling, and steps that fail after its tests.
  const modules = unique([
    ...modulesToCompile(request, layout),
    ...[...asked].flatMap((file) => layout.modules.get(file) ?? []),
  ]);
  const named = new Set(modules.map((module) => module || '.'));
  const files = unique([...(request.all ? asked : request.files), ...uncompiled.keys()])
    .filter((file) => !named.has(file))
    .map(resultFor)
    .filter(({ state }) => !request.all || state !== 'not-collected');
  const builds = modules.flatMap((module): FileResult[] => {
    const file = module || '.';
    const { state = 'ran', message } = outcomeOf(module);
    const own = files.filter((one) => layout.modules.get(one.file) === module);
    const isTold = own.some((one) => one.state === state) || (own.length > 0 && state === 'ran');
    return isTold && !request.files.includes(file) ? [] : [{ file, state, ...(message && { message }) }];
  });
  if (!isPlanned) errors.push(whyNoResults(output));
  else if (files.some(({ state }) => state === 'unanswered') && output.timedOut) errors.push(whyUnanswered(output));
  const notVerified = notesOf(all('not-run'), output);
  return {
    cases,
    files: [...files, ...builds],
    errors: unique(errors),
    ...(notVerified.length > 0 && { notVerified }),
  };
}

/** A module that a later round builds again answers with that round. */
function ofLastRounds(events: BuildEvent[]): BuildEvent[] {
  const starts = new Map(events.flatMap((event, index) => (event.type === 'module' ? [[event.module, index]] : [])));
  return events.filter((event, index) => !('module' in event) || index >= (starts.get(event.module) ?? 0));
}

function fileFinder(
  { tests }: BuildLayout,
  asked: ReadonlySet<string>,
): (module: string, classname: string) => string | undefined {
  const files = new Map<string, string>();
  for (const file of asked) {
    const { module = '', classes = [] } = tests.get(file) ?? {};
    for (const name of classes) files.set(`${module}\0${name}`, file);
  }
  return (module, classname) => files.get(`${module}\0${outermostOf(classname)}`);
}

function notesOf(notRun: BuildEventOf<'not-run'>[], output: RunnerOutput): string[] {
  const checks = unique(notRun.map(({ name }) => name)).sort();
  return [
    ...(checks.length > 0 ? [`Checks of the build that Onus does not run: ${checks.join(', ')}.`] : []),
    ...(output.files.has(WRAPPER_GAVE_WAY)
      ? [
          "The build's wrapper could not fetch its distribution, so the tests ran with the image's own release of the tool.",
        ]
      : []),
  ];
}
