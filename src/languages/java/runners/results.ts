import { groupBy, unique } from '../../../core/lists.ts';
import type { FileResult, RunnerOutput, RunRequest, RunResult, TestCase } from '../../../model/runner.ts';
import { whyNoResults, whyUnanswered } from '../../shared/runners/message.ts';
import { WRAPPER_GAVE_WAY } from '../install/skeleton.ts';
import type { BuildPlan } from './build-layout.ts';
import { caseOf, outermostOf, withoutFrames } from './cases.ts';
import { type BuildEvent, type BuildEventOf, eventsIn } from './events.ts';
import { eventsOfReports } from './maven/reports.ts';

/** Newer releases of Surefire speak of failures only where an assertion failed, and not where a test threw. */
const TESTS_FAILED = /There (are test failures|were failing tests)|for the individual test results/;
const CRASHED = /forked (VM|process)|timeout|Process '.*' finished|Could not complete execution|unexpected problem/i;

/** How a module's build ended. Without `state`, it ran all the tests that it collects. */
type ModuleEnding = { state?: 'load-failed' | 'unanswered'; message?: string };

export function readResults(request: RunRequest, output: RunnerOutput, plan: BuildPlan): RunResult {
  const { asked, tests } = plan;
  const logged = eventsIn(output.files.get('events.ndjson')?.toString() ?? '');
  const events = ofLastRounds(logged).flatMap((event) =>
    event.type === 'reports' ? eventsOfReports(event, output) : event,
  );
  const all = <Type extends BuildEvent['type']>(type: Type): BuildEventOf<Type>[] =>
    events.filter((event): event is BuildEventOf<Type> => event.type === type);
  const concise = (message: string): string => withoutFrames(message, output.repoPath);
  const fileOf = fileFinder(plan);
  const errors = all('error').map(({ message }) => message);

  const cases: TestCase[] = [];
  const seconds = new Map<string, number>();
  for (const event of all('case')) {
    const file = fileOf(event.module, event.classname) ?? fileOf(event.module, event.suite ?? '');
    const source = tests.get(file ?? '');
    if (file && source) {
      cases.push(caseOf(event, file, source, output.repoPath));
      seconds.set(file, (seconds.get(file) ?? 0) + (event.seconds ?? 0));
    } else if (event.status === 'failed') errors.push(concise(`${event.classname} > ${event.name}: ${event.message}`));
  }

  const isPlanned = all('planned').length > 0;
  const planned = new Map(all('module').map(({ module, needs }) => [module, needs?.split('\n') ?? []]));
  const ends = new Map(all('end').map((end) => [end.module, end]));
  const failing = new Set(all('case').flatMap(({ module, status }) => (status === 'failed' ? [module] : [])));
  const outcomeOf = (module: string): ModuleEnding => {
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
    const unexplained = [
      ...all('tests-failed').filter((step) => step.module === module),
      ...(end.failed ? [end] : []),
    ].find(({ message }) => !failing.has(module) || !TESTS_FAILED.test(message) || CRASHED.test(message));
    return unexplained ? { state: 'unanswered', message: concise(unexplained.message) } : {};
  };

  const uncompiled = groupBy(all('uncompiled'), ({ file }) => file);
  const finished = new Set(all('class').map(({ module, classname }) => fileOf(module, classname)));
  const resultFor = (file: string): FileResult => {
    const faults = uncompiled.get(file)?.map(({ message }) => message);
    if (faults) return { file, state: 'load-failed', message: concise(unique(faults).join('\n')) };
    const module = tests.get(file)?.module;
    const { state, message } = module === undefined ? ({} as ModuleEnding) : outcomeOf(module);
    const ran: FileResult = { file, state: 'ran', seconds: seconds.get(file) ?? 0 };
    // Gradle ends a class whose process has died, and calls the case that was running skipped.
    const isWhole = (): boolean =>
      finished.has(file) && (cases.findLast((one) => one.file === file)?.status ?? 'skipped') !== 'skipped';
    if (state) return isWhole() ? ran : { file, state, message };
    return seconds.has(file) ? ran : { file, state: 'not-collected' };
  };
  // A module answers by its folder for what no test file can: its own compiling, and steps that fail after its tests.
  const modules = unique([...plan.compiled, ...[...asked].flatMap((file) => plan.modules.get(file) ?? [])]);
  const named = new Set(modules.map((module) => module || '.'));
  const files = unique([...(request.all ? asked : request.files), ...uncompiled.keys()])
    .filter((file) => !named.has(file))
    .map(resultFor)
    .filter(({ state }) => !request.all || state !== 'not-collected');
  const builds = modules.flatMap((module): FileResult[] => {
    const file = module || '.';
    const { state = 'ran', message } = outcomeOf(module);
    const own = files.filter((one) => plan.modules.get(one.file) === module);
    const isTold = own.some((one) => one.state === state) || (own.length > 0 && state === 'ran');
    return isTold && !request.files.includes(file) ? [] : [{ file, state, ...(message && { message }) }];
  });
  const unanswered = new Set(files.flatMap(({ file, state }) => (state === 'unanswered' ? file : [])));
  if (!isPlanned) errors.push(whyNoResults(output));
  else if (unanswered.size > 0 && output.timedOut) errors.push(whyUnanswered(output));
  const notVerified = notesOf(all('not-run'), output);
  return {
    cases: cases.filter(({ file, status }) => status !== 'skipped' || !unanswered.has(file)),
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

function fileFinder({ tests, asked }: BuildPlan): (module: string, classname: string) => string | undefined {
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
