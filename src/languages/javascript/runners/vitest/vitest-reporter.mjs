import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const load = createRequire(`${process.env.ONUS_TOOLS}/`);
let defaultWorkers, describeError, isAsked, lineIn, record, repository, repositoryPath, request;

/** A resident process has another request for each run. */
function readRequest() {
  delete load.cache[load.resolve('./results.cjs')];
  ({ defaultWorkers, describeError, isAsked, lineIn, record, repository, repositoryPath, request } =
    load('./results.cjs'));
}

const isSuite = (task) => Array.isArray(task.tasks);
const isSkipped = (task) => task.mode === 'skip' || task.mode === 'todo';
const testsOf = (task) => (isSuite(task) ? task.tasks.flatMap(testsOf) : [task]);
const errorsOf = (task) => (task.result?.state === 'fail' && task.result.errors) || [];
const messageOf = (errors) => [...new Set(errors.map(describeError))].join('\n');
/** The search for test files is no part of a footprint. */
const unrecorded = globalThis.__onusUnrecorded ?? ((search) => search());

async function inSourceFiles(project, listed) {
  const { include, exclude, includeSource, dir, root } = project.config;
  if (!includeSource?.length) return [];
  const testFiles = new Set(await project.globFiles(include, exclude, dir || root));
  return (listed.testFiles ?? listed).filter((file) => !testFiles.has(file));
}

/** Vitest's file arguments match by substring, so the files are chosen where it lists them. */
function runOnlyAskedFiles(vitest) {
  const projects = vitest.projects ?? [vitest];
  const { passWithNoTests } = vitest.config;
  const listed = new Map();
  const inSource = new Set();
  for (const project of projects) {
    const list = project.globTestFiles.bind(project);
    project.globTestFiles = async (...filters) => {
      const found = await unrecorded(() => list(...filters));
      for (const file of await unrecorded(() => inSourceFiles(project, found))) inSource.add(repositoryPath(file));
      const isFirst = !listed.has(project);
      listed.set(project, Array.isArray(found) ? found : [...found.testFiles, ...found.typecheckTestFiles]);
      if (isFirst && listed.size === projects.length) {
        const files = [...listed.values()].flat();
        record({ type: 'collected', files: files.map(repositoryPath), inSource: [...inSource].sort() });
        vitest.config.passWithNoTests = passWithNoTests || !files.some(isAsked);
      }
      if (Array.isArray(found)) return found.filter(isAsked);
      return {
        testFiles: found.testFiles.filter(isAsked),
        typecheckTestFiles: found.typecheckTestFiles.filter(isAsked),
      };
    };
  }
}

/** Each project has its own config, which not every flag reaches. */
function overrideSettings(vitest) {
  // Replacing the project's name filter would run cases that the project leaves out.
  const narrows = request.namePattern && !vitest.config.testNamePattern;
  const configs = [vitest, ...(vitest.projects ?? [])].map(({ config }) => config);
  if (
    !configs.some(({ maxWorkers, poolOptions }) => maxWorkers || /"(max|min|single)/.test(JSON.stringify(poolOptions)))
  )
    vitest.config.maxWorkers = defaultWorkers();
  // Vitest's own bail can end a worker before its failure is reported. From Vitest 3, `onTestCaseResult` stops the run instead.
  const bail = request.bail && !(Number.parseInt(vitest.version, 10) >= 3) ? 1 : 0;
  for (const config of configs) {
    const whole = { shard: undefined, changed: undefined, related: undefined, bail };
    Object.assign(config, whole, { includeTaskLocation: true });
    if (narrows && !config.testNamePattern) config.testNamePattern = new RegExp(request.namePattern);
    config.snapshotOptions.updateSnapshot = 'none';
    if (config.typecheck?.checker === 'tsc') config.typecheck.checker = `${process.env.ONUS_TOOLS}/tsc.sh`;
  }
}

/** Files that are recorded together run one after another, each in a new worker. */
function isolateFiles(vitest) {
  const apart = {
    isolate: true,
    singleFork: false,
    singleThread: false,
    minForks: 1,
    maxForks: 1,
    minThreads: 1,
    maxThreads: 1,
  };
  for (const { config } of [vitest, ...(vitest.projects ?? [])]) {
    Object.assign(config, { isolate: true, minWorkers: 1, maxWorkers: 1 });
    for (const pool of ['forks', 'threads']) Object.assign(config.poolOptions?.[pool] ?? {}, apart);
  }
}

/** Probes cannot record from a browser, or from a pool that is not Node's, such as Cloudflare's. */
function markTestsOutsideNode(vitest) {
  const isOutside = ({ config: { browser, pool = 'threads' } }) =>
    browser?.enabled ||
    !/^(threads|forks|vmThreads|vmForks|child_process|experimentalVmThreads|typescript)$/.test(pool);
  if (globalThis.__onusWatch && (vitest.projects ?? [vitest]).some(isOutside))
    writeFileSync(`${process.env.ONUS_OUT}/hits-blind`, '');
}

function keepCoverageOutOfTheOutcome(provider) {
  for (const key of ['thresholds', 'lines', 'functions', 'branches', 'statements']) delete provider.options?.[key];
  for (const step of ['generateCoverage', 'reportCoverage'].filter((name) => provider[name])) {
    const run = provider[step].bind(provider);
    provider[step] = (...args) => run(...args).catch((error) => console.error(`No coverage: ${error}`));
  }
}

export default class OnusReporter {
  constructor() {
    readRequest();
    this.recorded = new Set();
    this.declaredSkips = new Set();
  }

  onInit(vitest) {
    this.vitest = vitest;
    overrideSettings(vitest);
    if (process.env.ONUS_BATCH) isolateFiles(vitest);
    markTestsOutsideNode(vitest);
    runOnlyAskedFiles(vitest);
    if (process.env.ONUS_RESIDENT) load('./resident.cjs').stayResident(vitest, repository);
    if (vitest.coverageProvider) keepCoverageOutOfTheOutcome(vitest.coverageProvider);
  }

  // Vitest 3 replaced these three events with the three after them.
  onCollected(files = []) {
    for (const test of files.flatMap(testsOf).filter(isSkipped)) this.declaredSkips.add(test.id);
  }

  onTaskUpdate(packs) {
    if (this.hasModuleEvents) return;
    for (const [id] of packs) {
      const task = this.vitest.state.idMap.get(id);
      if (task?.filepath && ['pass', 'fail'].includes(task.result?.state)) this.recordFile(task);
    }
  }

  onFinished(files = [], errors = []) {
    if (this.hasEnded) return;
    this.hasEnded = true;
    for (const file of files) this.recordFile(file);
    for (const error of errors) record({ type: 'error', message: `Unhandled error: ${describeError(error)}` });
  }

  onTestModuleCollected({ task }) {
    this.hasModuleEvents = true;
    this.onCollected([task]);
  }

  onTestCaseResult({ task }) {
    if (!request.bail || task.result?.state !== 'fail' || this.stoppedIn) return;
    this.stoppedIn = task.file;
    void this.vitest.cancelCurrentRun('test-failure');
  }

  onTestModuleEnd({ task }) {
    this.recordFile(task);
  }

  onTestRunEnd(modules, errors) {
    this.onFinished(
      modules.map(({ task }) => task),
      errors,
    );
  }

  recordFile(task) {
    const kind = task.meta?.typecheck ? 'typecheck' : '';
    const key = JSON.stringify([task.filepath, task.projectName, kind]);
    const hasFinished =
      task === this.stoppedIn || isSkipped(task) || ['pass', 'fail', 'skip'].includes(task.result?.state);
    if (!hasFinished || this.recorded.has(key)) return;
    this.recorded.add(key);
    const file = repositoryPath(task.filepath);
    if (errorsOf(task).length > 0 && testsOf(task).length === 0) {
      record({ type: 'file', file, state: 'load-failed', message: messageOf(errorsOf(task)) });
      return;
    }
    const project = [task.projectName, kind].filter(Boolean).join(' ') || undefined;
    for (const { errors, line, ...rest } of this.casesOf(task, [], [])) {
      const failure = errors.length > 0 && { status: 'failed', message: messageOf(errors) };
      const failedAt = errors[0]?.stacks?.find((frame) => frame.file === task.filepath)?.line;
      record({
        type: 'case',
        file,
        project,
        ...rest,
        ...failure,
        line: failedAt ?? lineIn(errors[0]?.stack, task.filepath) ?? line,
      });
    }
    const milliseconds = (task.result?.duration ?? 0) + (task.collectDuration ?? 0) + (task.setupDuration ?? 0);
    record({ type: 'file', file, state: 'ran', seconds: milliseconds / 1000 });
  }

  /** A suite's error fails the tests that it kept from running, and is a case of its own when there are none. */
  casesOf(task, path, outerErrors) {
    const { state, retryCount } = task.result ?? {};
    const line = task.location?.line;
    const errors = errorsOf(task);
    if (isSuite(task)) {
      const blame = errors.length > 0 ? errors : outerErrors;
      const cases = task.tasks.flatMap((child) => this.casesOf(child, [...path, child.name], blame));
      const isBlamed = errors.length === 0 || cases.some((one) => one.errors === errors);
      return isBlamed ? cases : [...cases, { path: [...path, '(outside any test)'], errors, line }];
    }
    if (state === 'fail') return [{ path, line, errors, status: 'failed' }];
    if (state === 'pass')
      return [{ path, line, errors, status: task.fails ? 'skipped' : 'passed', flaky: retryCount > 0 }];
    return [{ path, line, errors: this.declaredSkips.has(task.id) ? [] : outerErrors, status: 'skipped' }];
  }
}
