import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as Me}from"./chunk-YRLYHLUQ.js";import{b as Le,c as Ue}from"./chunk-U6ZKZ3LA.js";import{a as R,b as x,c as z,d as A,e as M}from"./chunk-KUCRSBHA.js";import{a as ee,b as S}from"./chunk-K7D3YBLH.js";import{b as K}from"./chunk-Z7NDUQYJ.js";import{a as ye}from"./chunk-DYCC6IUL.js";import{a as Ce}from"./chunk-X3MCBKT5.js";import{a as Pe,b as Ie}from"./chunk-KNO6HL6T.js";import{a as l,c as H,e as J}from"./chunk-JXQA2DPP.js";var Ge=H((Cr,Vt)=>{Vt.exports=`// What the JavaScript runners' hooks share. Their syntax stays within Node 10, which old projects pin.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');

const repository = fs.realpathSync(process.env.ONUS_REPO);
const resultsFile = path.join(process.env.ONUS_OUT, 'results.ndjson');
const request = JSON.parse(fs.readFileSync(path.join(__dirname, process.env.ONUS_REQUEST), 'utf8'));
const asked = new Set(request.files);
// Opened and bound now, because tests that share this process may replace parts of fs.
const descriptor = fs.openSync(resultsFile, 'a');
const { writeSync } = fs;

/** By a built test's file, the source that answers for it. */
const sources = new Map();
for (const [source, outputs] of request.built || []) {
  const output = outputs.find((one) => !sources.has(one) && fs.existsSync(path.join(repository, one)));
  if (output) sources.set(output, source);
}

/** Written at once, so that a hang or an exit keeps what came before it. */
function record(entry) {
  writeSync(descriptor, \`\${JSON.stringify(entry)}\\n\`);
}

function repositoryPath(file) {
  const relative = path.relative(repository, path.resolve(file));
  return sources.get(relative) || relative;
}

function isAsked(file) {
  return request.all || asked.has(repositoryPath(file));
}

/** The line of the innermost frame of \`stack\` that is in \`file\`. */
function lineIn(stack, file) {
  const names = [file, encodeURI(file)].map((name) => \`\${name}:\`);
  for (const frame of String(stack).split('\\n')) {
    const name = names.find((candidate) => frame.includes(candidate));
    const line = name && parseInt(frame.slice(frame.indexOf(name) + name.length), 10);
    if (line) return line;
  }
  return undefined;
}

function describeError(error) {
  if (!error || typeof error.message !== 'string') return String(error);
  return !error.name || /^(Assertion)?Error$/.test(error.name) ? error.message : \`\${error.name}: \${error.message}\`;
}

module.exports = { describeError, isAsked, lineIn, record, repository, repositoryPath, request, sources };
`});var ct=H((Go,Rs)=>{Rs.exports=`// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: so does this
const fs = require('fs');
const path = require('path');
const { describeError, isAsked, lineIn, record, repositoryPath } = require('./results.cjs');

// Workers, and processes that tests start, must not load this file.
process.env.NODE_OPTIONS = process.env.ONUS_NODE_OPTIONS;
if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
// Jest's command sets this before it loads anything, and this file loads Jest first.
if (process.env.NODE_ENV === undefined) process.env.NODE_ENV = 'test';

let collected = [];
let hasListed = false;

function recordCollected() {
  if (collected) record({ type: 'collected', files: collected.map(repositoryPath) });
  collected = undefined;
}

/** File arguments would be patterns, or would replace the script's own, so the files are chosen where Jest lists them. */
function runOnlyAskedFiles() {
  const packageFolder = path.dirname(path.dirname(fs.realpathSync(process.argv[1])));
  // The command belongs to \`jest\` or to \`jest-cli\`, which has not exported the class since it moved to the core.
  const { prototype } =
    require(packageFolder).SearchSource ||
    require(require.resolve('@jest/core', { paths: [packageFolder] })).SearchSource;
  const list = prototype.getTestPaths;
  prototype.getTestPaths = async function (...args) {
    const found = await list.apply(this, args);
    if (collected) collected = collected.concat(found.tests.map((test) => test.path));
    hasListed = true;
    return Object.assign({}, found, { tests: found.tests.filter((test) => isAsked(test.path)) });
  };
  // With nothing to run, old majors start no reporter.
  process.on('exit', (code) => code === 0 && hasListed && recordCollected());
}

function statusOf({ status, failing }) {
  if (status === 'failed') return 'failed';
  return status === 'passed' && !failing ? 'passed' : 'skipped';
}

/** Jest's own rendering says more than the error does, for a syntax error or a missing module. */
function fileFailure({ failureMessage, testExecError }) {
  return failureMessage
    ? failureMessage.replace(/^[\\s\\S]*Test suite failed to run/, '').replace(/^ {4}/gm, '')
    : describeError(testExecError);
}

module.exports = class OnusReporter {
  onRunStart() {
    recordCollected();
  }

  onTestResult(test, result) {
    const file = repositoryPath(test.path);
    if (result.testExecError && result.testResults.length === 0) {
      record({ type: 'file', file, state: 'load-failed', message: fileFailure(result) });
      return;
    }
    const { displayName } = test.context.config;
    const project = (displayName instanceof Object ? displayName.name : displayName) || undefined;
    for (const one of result.testResults) {
      const failures = (one.failureMessages || []).join('\\n');
      record({
        type: 'case',
        file,
        project,
        path: one.ancestorTitles.concat(one.title),
        status: statusOf(one),
        message: failures.replace(/^Error: /, ''),
        line: lineIn(failures, test.path) || (one.location || {}).line,
        flaky: one.invocations > 1,
      });
    }
    if (result.testExecError) {
      record({
        type: 'case',
        file,
        project,
        path: ['(outside any test)'],
        status: 'failed',
        message: fileFailure(result),
      });
    }
    record({ type: 'file', file, state: 'ran', seconds: (result.perfStats.end - result.perfStats.start) / 1000 });
  }

  onRunComplete() {}

  getLastError() {}
};

runOnlyAskedFiles();
`});var ht=H((cn,Us)=>{Us.exports=`// Required by Mocha before it loads any test.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');
const { lineOf, reportTo } = require('./mocha-reporter.cjs');
const { describeError, isAsked, record, repositoryPath, request } = require('./results.cjs');

const exported = require(require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1]))] }));
const Mocha = exported.default || exported;
const { run, ui } = Mocha.prototype;
const loadFiles = Mocha.prototype.loadFilesAsync || Mocha.prototype.loadFiles;
const { addTest } = Mocha.Suite.prototype;
const TESTS = ['suites', 'tests', '_onlySuites', '_onlyTests'];
const HOOKS = ['_beforeAll', '_beforeEach', '_afterEach', '_afterAll'];
const lines = new WeakMap();
let loaded;
let loadFailures = 0;

Mocha.Suite.prototype.addTest = function (test) {
  if (test.file) lines.set(test, lineOf(new Error(), test.file));
  return addTest.call(this, test);
};

// Before Mocha 6, the options do not hold the interface's name.
Mocha.prototype.ui = function (name) {
  this.options.ui = name;
  return ui.call(this, name);
};

/** Returns a function that takes out what has since been added to the named lists of \`suite\`. */
function checkpoint(suite) {
  const lengths = new Map(TESTS.concat(HOOKS).map((list) => [list, suite[list].length]));
  return (lists) => {
    for (const list of lists) suite[list].length = lengths.get(list);
  };
}

function overrideSettings(mocha) {
  Object.assign(mocha.options, { forbidOnly: false, forbidPending: false, failZero: false, bail: false });
  mocha.suite.bail(false);
}

/** Records what Mocha would run, and returns it. A worker is only handed one of those files. */
function collect(mocha) {
  const files = Array.from(new Set(mocha.files.map((file) => path.resolve(file))));
  if (!mocha.options.isWorker) record({ type: 'collected', files: files.map(repositoryPath) });
  return files;
}

/** One file at a time, so that one that throws does not end the run. Files that only set things up are always loaded. */
Mocha.prototype.loadFilesAsync = async function (...args) {
  overrideSettings(this);
  const files = collect(this);
  const support = new Set(request.support.concat([].concat(this.options.file || []).map(repositoryPath)));
  loaded = [];
  for (const file of files.some(isAsked) ? files : []) {
    if (!isAsked(file) && !support.has(repositoryPath(file))) continue;
    const rollBack = checkpoint(this.suite);
    this.files = [file];
    try {
      await loadFiles.apply(this, args);
      if (isAsked(file)) loaded.push(file);
      else rollBack(TESTS);
    } catch (error) {
      const message = describeError(error);
      if (isAsked(file)) record({ type: 'file', file: repositoryPath(file), state: 'load-failed', message });
      else record({ type: 'error', message: \`\${repositoryPath(file)}: \${message}\` });
      if (this.options.isWorker) throw error;
      console.error(error);
      loadFailures++;
      rollBack(TESTS.concat(HOOKS));
      // The interface still points into the suite whose body threw.
      this.suite.removeAllListeners('pre-require');
      this.ui(this.options.ui);
    }
  }
  this.files = [];
};

Mocha.prototype.run = function (done) {
  // Mocha before 7.1, and \`--parallel\` with one job, get here with no file loaded.
  if (!loaded && !this._lazyLoadFiles) return this.loadFilesAsync().then(() => this.run(done));
  // With more jobs, this process only hands out files, and each worker records its own.
  if (!loaded) {
    overrideSettings(this);
    this.files = collect(this).filter(isAsked);
    return run.call(this, done);
  }
  this.reporter(
    class extends this._reporter {
      constructor(runner, options) {
        super(runner, options);
        reportTo(runner, loaded, lines);
      }
    },
  );
  return run.call(this, (failures) => done(loadFailures > 0 ? failures + loadFailures : failures));
};
`});var gt=H((fn,Ds)=>{Ds.exports=`const { describeError, lineIn, record, repository, repositoryPath } = require('./results.cjs');

function testsOf(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  return tests;
}

function titlesOf(testOrSuite) {
  return testOrSuite.root ? [] : titlesOf(testOrSuite.parent).concat(testOrSuite.title);
}

/** In the source of \`file\`. Mocha shortens the paths of a stack to start at the working folder. */
function lineOf(error, file) {
  return lineIn(error.stack, \`\${repository}/\${repositoryPath(file)}\`.replace(\`\${process.cwd()}/\`, ''));
}

/** A retry is a copy of the test, which before Mocha 7.1 does not point back to it. */
function declarationOf(test) {
  if (test.currentRetry() === 0) return test;
  if (test.retriedTest) return test.retriedTest() || test;
  return test.parent.tests.find(({ title, fn }) => title === test.title && fn === test.fn) || test;
}

/** Records the results of \`files\`, including the tests that Mocha passes over in silence. */
function reportTo(runner, files, lines) {
  const open = new Map(files.map((file) => [file, { tests: new Set(), hookFailures: [], suites: 0, milliseconds: 0 }]));
  const root = runner.suite;
  const rootFailures = [];
  const planned = new Set();
  const reported = new Set();

  const track = (test) => open.has(test.file) && open.get(test.file).tests.add(test);

  function recordCase(test, status, error) {
    const declared = declarationOf(test);
    reported.add(declared);
    if (open.has(test.file)) open.get(test.file).milliseconds += test.duration || 0;
    record({
      type: 'case',
      file: repositoryPath(test.file),
      path: titlesOf(test),
      status,
      message: error && describeError(error),
      line: (error && lineOf(error, test.file)) || lines.get(declared),
      flaky: test.currentRetry() > 0,
    });
  }

  function recordHookFailure({ hook, error }) {
    const message = describeError(error);
    if (!hook.file || hook.parent.root) return record({ type: 'error', message: \`\${hook.title}: \${message}\` });
    const path = titlesOf(hook.parent).concat('(outside any test)');
    const line = lineOf(error, hook.file);
    return record({ type: 'case', file: repositoryPath(hook.file), path, status: 'failed', message, line });
  }

  function isWithin(test, suite) {
    return Boolean(test) && (test === suite || isWithin(test.parent, suite));
  }

  function finish(file) {
    const { tests, hookFailures, milliseconds } = open.get(file);
    open.delete(file);
    let state = 'ran';
    for (const test of Array.from(tests).filter((one) => !reported.has(one))) {
      const failure = hookFailures.concat(rootFailures).find(({ hook }) => isWithin(test, hook.parent));
      if (!planned.has(test) || test.isPending()) {
        recordCase(test, 'skipped');
      } else if (failure) {
        failure.isBlamed = true;
        recordCase(test, 'failed', failure.error);
      } else {
        state = 'unanswered';
      }
    }
    hookFailures.filter((failure) => !failure.isBlamed).forEach(recordHookFailure);
    record({ type: 'file', file: repositoryPath(file), state, seconds: milliseconds / 1000 });
  }

  // By the start, \`.only\` has removed its siblings.
  testsOf(root).forEach(track);
  runner.on('start', () => {
    for (const test of testsOf(root)) {
      track(test);
      if (runner.grepTotal({ eachTest: (visit) => visit(test) }) > 0) planned.add(test);
    }
    for (const suite of root.suites) if (open.has(suite.file)) open.get(suite.file).suites++;
  });
  runner.on('pass', (test) => recordCase(test, 'passed'));
  runner.on('pending', (test) => recordCase(test, 'skipped'));
  runner.on('fail', (runnable, error) => {
    // Mocha 3 gives a hook no file.
    if (runnable.type === 'hook' && !runnable.file) runnable.file = runnable.parent.file;
    const failure = { hook: runnable, error, isBlamed: false };
    if (runnable.type === 'test') recordCase(runnable, 'failed', error);
    else if (runnable.type === 'hook' && runnable.parent.root) rootFailures.push(failure);
    else if (open.has(runnable.file)) open.get(runnable.file).hookFailures.push(failure);
    else recordHookFailure(failure);
  });
  runner.on('suite end', ({ parent, file }) => {
    if (parent === root && open.has(file) && --open.get(file).suites === 0) finish(file);
  });
  runner.on('end', () => {
    Array.from(open.keys()).forEach(finish);
    rootFailures.filter((failure) => !failure.isBlamed).forEach(recordHookFailure);
  });
}

module.exports = { lineOf, reportTo };
`});var St=H((Sn,Hs)=>{Hs.exports=`// Stands in for \`node --test\`, with a process for each file as there. That command reports files in order, so one hang
// would hold back the rest, and it takes a file that exits early for one that passed.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { record, repository, request, sources } = require('./results.cjs');

const flags = process.argv.slice(2);
const hook = path.join(__dirname, 'node-test-hook.cjs');
const coverageFolder = path.join(process.env.ONUS_OUT, 'coverage');
const withCoverage = request.coverage && 'lcov' in require('node:test/reporters');
const outputs = new Map([...sources].map(([output, source]) => [source, output]));

function runFile(file, index, lane) {
  const lcov = path.join(coverageFolder, \`\${index}.part\`);
  // A file that throws after declaring a test ends Node with no \`exit\` event, so the hook leaves the error here.
  const crashFile = path.join(process.env.ONUS_OUT, \`\${index}.crash\`);
  const reporter = (name, destination) => [\`--test-reporter=\${name}\`, \`--test-reporter-destination=\${destination}\`];
  const ownFlags = [
    \`--require=\${hook}\`,
    ...reporter(hook, 'stderr'),
    ...reporter('spec', 'stdout'),
    ...(withCoverage ? ['--experimental-test-coverage', ...reporter('lcov', lcov)] : []),
  ];
  const child = spawn(process.execPath, [...ownFlags, ...flags, path.join(repository, outputs.get(file) ?? file)], {
    stdio: ['ignore', 'inherit', 'inherit'],
    // With a context set, \`.only\` needs \`--test-only\`, as it does under \`node --test\`.
    env: {
      ...process.env,
      NODE_TEST_CONTEXT: 'onus',
      NODE_TEST_WORKER_ID: String(lane + 1),
      ONUS_TEST: JSON.stringify({ file, ownFlags: ownFlags.length, crashFile }),
    },
  });
  return new Promise((resolve) => {
    child.on('exit', (code) => {
      if (code !== 0) process.exitCode = 1;
      if (fs.existsSync(crashFile))
        record({ type: 'file', file, state: 'load-failed', message: fs.readFileSync(crashFile, 'utf8') });
      if (fs.existsSync(lcov)) {
        fs.appendFileSync(path.join(coverageFolder, 'lcov.info'), fs.readFileSync(lcov));
        fs.rmSync(lcov);
      }
      resolve();
    });
  });
}

async function main() {
  const readsTypeScript = process.features.typescript || request.loadsTypeScript;
  const readable = request.collected.filter((file) => readsTypeScript || !/\\.[cm]?ts$/.test(file));
  const collected = [...new Set([...readable, ...outputs.keys()])].sort();
  record({ type: 'collected', files: collected });
  const asked = new Set(request.files);
  const queue = collected.filter((file) => request.all || asked.has(file)).entries();
  if (withCoverage) fs.mkdirSync(coverageFolder, { recursive: true });
  const global = request.globalSetup ? await import(pathToFileURL(request.globalSetup)) : {};
  await global.globalSetup?.();
  const cores = os.availableParallelism?.() ?? os.cpus().length;
  const lanes = Array.from({ length: request.concurrency || Math.max(1, cores - 1) }, async (_, lane) => {
    for (const [index, file] of queue) await runFile(file, index, lane);
  });
  await Promise.all(lanes);
  await global.globalTeardown?.();
}

main();
`});var bt=H((bn,Js)=>{Js.exports=`// Preloaded into the process of one test file, and loaded again there as its reporter.
const fs = require('node:fs');
const path = require('node:path');
const { isMainThread } = require('node:worker_threads');

function watch() {
  const { describeError, lineIn, record, repository } = require('./results.cjs');
  const { file, ownFlags, crashFile } = JSON.parse(process.env.ONUS_TEST);
  const absolute = path.join(repository, file);
  const source = fs.readFileSync(absolute, 'utf8');
  // A process that the test forks must not report as this file.
  process.execArgv.splice(0, ownFlags);
  const statuses = new Set();
  const problems = [];
  const stack = [];
  let hasFinished = false;
  let hasLostCoverage = false;
  let crash;

  function recordCase(entry) {
    statuses.add(entry.status);
    record({ type: 'case', file, ...entry });
  }

  /** The case itself, after those inside it. A suite is a case only when nothing inside it carries its outcome. */
  function casesOf(data, hasPassed, names, inner) {
    const { error, type } = data.details;
    const cause = error?.cause ?? error;
    const isSkipped = [data.skip, data.todo, data.expectFailure && hasPassed].some((mark) => mark || mark === '');
    const own = {
      path: names,
      status: isSkipped ? 'skipped' : hasPassed ? 'passed' : 'failed',
      message: error && describeError(cause),
      line: lineIn(cause?.stack, absolute) ?? (data.file?.endsWith(absolute) ? data.line : undefined),
      isCancelled: error?.failureType === 'cancelledByParent',
    };
    if (type !== 'suite') return [...inner, own];
    if (isSkipped) return inner.length > 0 ? inner.map((one) => ({ ...one, status: 'skipped' })) : [own];
    if (hasPassed || error.failureType === 'subtestsFailed') return inner;
    if (!inner.some((one) => one.isCancelled)) return [...inner, { ...own, path: [...names, '(outside any test)'] }];
    return inner.map((one) => (one.isCancelled ? { ...own, path: one.path } : one));
  }

  function onEvent({ type, data }) {
    if (type === 'test:start') stack[data.nesting] = { name: data.name, inner: [] };
    if (type === 'test:plan' && data.nesting === 0) hasFinished = true;
    if (type === 'test:diagnostic' && /^Warning: Could not .*coverage/.test(data.message)) hasLostCoverage = true;
    else if (type === 'test:diagnostic' && /^(Error|Warning): /.test(data.message)) problems.push(data.message);
    if (type !== 'test:pass' && type !== 'test:fail') return;
    // A hook of the file itself fails under the file's name, with no start.
    const { name, inner } = stack.splice(data.nesting)[0] ?? { name: '(outside any test)', inner: [] };
    const cases = casesOf(data, type === 'test:pass', [...stack.map((outer) => outer.name), name], inner);
    for (const one of cases) (data.nesting === 0 ? recordCase : (nested) => stack.at(-1).inner.push(nested))(one);
  }

  function onExit(stated) {
    const code = process.exitCode ?? stated;
    if (crash) fs.rmSync(crashFile);
    const message = crash ?? (problems.join('\\n') || \`The process exited with code \${code}.\`);
    if (statuses.size === 0 && code !== 0 && (crash || hasFinished)) {
      return record({ type: 'file', file, state: 'load-failed', message });
    }
    if (!hasFinished) return record({ type: 'file', file, state: 'unanswered', message });
    if (hasLostCoverage && problems.length === 0 && !statuses.has('failed')) process.exitCode = 0;
    else if (code !== 0 && !statuses.has('failed'))
      recordCase({ path: ['(outside any test)'], status: 'failed', message });
    const isScriptOfAssertions = statuses.size === 0 && /\\bassert\\b/.test(source) && !source.includes('node:test');
    if (isScriptOfAssertions) recordCase({ path: ['(whole file)'], status: 'passed' });
    return record({ type: 'file', file, state: 'ran', seconds: process.uptime() });
  }

  process.on('uncaughtExceptionMonitor', (error) => {
    crash = describeError(error);
    fs.writeFileSync(crashFile, crash);
  });
  // Bound now, because a test may mock them and never put them back.
  const [on, off] = [process.on.bind(process), process.off.bind(process)];
  on('beforeExit', () => {
    hasFinished = true;
    // Last, to see the code that Node's own listener sets for an \`await\` that never settled.
    off('exit', onExit);
    on('exit', onExit);
  });
  on('exit', onExit);
  // biome-ignore lint/correctness/useYield: a reporter is a generator, and this one prints nothing
  return async function* (events) {
    for await (const event of events) onEvent(event);
  };
}

if (isMainThread) module.exports = watch();
`});var It=H((ci,fr)=>{fr.exports=`// Spares tsc the checking of tests that were not asked for. They stay in the program, so what they declare still counts.
const fs = require('node:fs');
const { repositoryPath, request } = require('./results.cjs');

const unchecked = new Set(request.unchecked);
const { readFileSync } = fs;
const NO_CHECK = Buffer.from('// @ts-nocheck\\n');

fs.readFileSync = function (file, ...options) {
  const content = readFileSync.call(this, file, ...options);
  if (!Buffer.isBuffer(content) || typeof file !== 'string' || !unchecked.has(repositoryPath(file))) return content;
  // A shebang or a byte order mark has to stay first.
  return /^[\\s\\w/'"]/.test(content.toString('latin1', 0, 1)) ? Buffer.concat([NO_CHECK, content]) : content;
};
`});import{posix as De}from"node:path";function k(e,t){return De.join("/",e,t).replace(/^\/|\/$/g,"")}l(k,"pathFrom");function v(e,t){return De.relative(`/${e}`,`/${t}`).replace(/^-/,"./-")||"."}l(v,"argumentFor");function b(e,t){let s=e.replace(/[^\w/.-]/g,"\\$&"),r=l(o=>t.filter(n=>n.startsWith("!")===o).map(n=>k(s,o?n.slice(1):n)).filter(Boolean),"patterns");return Le(r(!1),{dot:!0,ignore:r(!0)})}l(b,"globsFrom");import{stripVTControlCharacters as qt}from"node:util";var we=2e3,qe=/^[ \t]+(?:at (?:.*:\d+(?::\d+)?\)?(?: \{)?|.*\((?:<anonymous>|native|index \d+)\))|❯ .*:\d+:\d+)$/;function V(e,t){return e.replaceAll(`file://${t}/`,"").replaceAll(`${t}/`,"")}l(V,"withoutRepoPath");function q(e,t){let r=V(qt(e.slice(0,20*we)),t).split(/\r?\n/).filter(o=>!qe.test(o)).map(o=>o.trimEnd()).join(`
`).replace(/\n{3,}/g,`

`).trim();return r.length>we?`${r.slice(0,we).toWellFormed()}\u2026`:r}l(q,"conciseMessage");function ie({timedOut:e,exitCode:t}){return e?"The run was stopped before it finished.":`The runner exited with code ${t} before it finished.`}l(ie,"whyUnanswered");function ae(e){let t=e.outputTail.split(`
`).filter(s=>!qe.test(s));return`${ie(e)}
${q(t.slice(-20).join(`
`),e.repoPath)}`.trim()}l(ae,"whyNoResults");function te(e,t){let s=`request-${Ce(e).slice(0,16)}.${t}`;return{name:s,tools:{[s]:e}}}l(te,"requestFile");function le(e,t={}){let{files:s,all:r=!1,coverage:o=!1}=e,{name:n,tools:i}=te(JSON.stringify({files:s.toSorted(),all:r,coverage:o,...t}),"json");return{prelude:`export ONUS_REQUEST=${n}`,tools:i}}l(le,"hookRequest");async function I(e,t){let s=(t.files.get("results.ndjson")?.toString()??"").split(`
`);return ke(e,t,s.slice(0,-1).map(Bt))}l(I,"readHookResults");function Bt(e){try{let t=JSON.parse(e);if(Wt(t))return t}catch{}return{type:"error",message:`A line of the runner's results cannot be read: ${e.slice(0,200)}`}}l(Bt,"recordOf");function Wt(e){let{type:t,file:s,files:r,inSource:o=[],path:n,status:i,state:a,message:c="",project:d=""}=e;return typeof c!="string"||typeof d!="string"?!1:t==="collected"?Be(r)&&Be(o):t==="error"?"message"in e:typeof s!="string"?!1:t==="case"?Gt(n)&&["passed","failed","skipped"].includes(i):t==="file"&&["ran","load-failed","unanswered"].includes(a)}l(Wt,"isRecord");function Gt(e){return Array.isArray(e)&&e.every(t=>t===null||typeof t!="object")}l(Gt,"isTitles");function Be(e){return Array.isArray(e)&&e.every(t=>typeof t=="string")}l(Be,"isTexts");function ke(e,t,s){let r=[],o=[],n=new Map,i,a;for(let f of s)if(f.type==="case"&&r.push(Ht(f,t.repoPath)),f.type==="error"&&o.push(q(f.message,t.repoPath)),f.type==="file"&&(n.has(f.file)||n.set(f.file,[]),n.get(f.file)?.push(f)),f.type==="collected"){a=f.inSource,i=new Map;for(let h of f.files)i.set(h,(i.get(h)??0)+1)}let c=i&&[...i.keys()].sort(),d=new Set(e.all?[...c??[],...n.keys()]:e.files),u=[...d].map(f=>Jt(f,n.get(f)??[],i,t));return!c&&n.size===0?o.push(ae(t)):u.some(({state:f})=>f==="unanswered")&&o.push(ie(t)),{cases:r.filter(({file:f})=>d.has(f)),files:u,errors:K(o),collected:c,inSource:a}}l(ke,"resultOf");function Ht(e,t){let{file:s,path:r,project:o,status:n,line:i,message:a,flaky:c}=e,d={file:s,name:V(r.join(" > "),t),status:n};return o&&(d.project=o),Number.isInteger(i)&&(d.line=i),n==="failed"&&a&&(d.message=q(a,t)),n==="passed"&&c&&(d.flaky=!0),d}l(Ht,"caseOf");function Jt(e,t,s,r){let o=t.find(({state:n})=>n==="load-failed")??t.find(({state:n})=>n==="unanswered");return o?{file:e,state:o.state,message:q(o.message??"",r.repoPath)}:s&&!s.has(e)?{file:e,state:"not-collected"}:t.length<(s?.get(e)??1)?{file:e,state:"unanswered",message:ie(r)}:{file:e,state:"ran",seconds:t.reduce((n,{seconds:i})=>n+(typeof i=="number"?i:0),0)}}l(Jt,"fileResult");var We=`# Sourced. Gives a command the PATH that a package script would have, without a package manager, which might download.
onus_modules=
onus_bins=
onus_folder=$PWD
while :; do
  onus_modules="$onus_modules$onus_folder/node_modules:"
  onus_bins="$onus_bins$onus_folder/node_modules/.bin:"
  [ -n "$onus_folder" ] || break
  onus_folder=\${onus_folder%/*}
done
export PATH="$onus_bins$PATH"

onus_has_package() (
  IFS=:
  for folder in $onus_modules; do
    [ -d "$folder/$1" ] && exit 0
  done
  exit 1
)

onus_exec() {
  command -v "$1" >/dev/null && exec "$@"
  echo "$1 is not installed. Add it to the project's dependencies, or set environment.setup in onus.yaml." >&2
  exit 127
}
`;var Je=J(Ge(),1);var He=["js","ts","cjs","mjs","cts","mts","jsx","tsx","json"],Yt=[".babelrc","babel.config",".swcrc"],Kt=/(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/,C=/\.[cm]?[jt]sx?$/,Y=/(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/;function F(e,t){return R(e,t)&&!/(?:^|\/)node_modules\//.test(e)}l(F,"isOwnFile");function ce(e,t){return _e(e,t,s=>!Kt.test(s))}l(ce,"withoutTests");async function _e(e,t,s){let r=await Promise.all(t.map(o=>e.readText(o)));return t.filter((o,n)=>s(r[n]??""))}l(_e,"filterByText");function P(e,t,s){return s.flatMap(r=>{let o=k(t,r);return[...["",...He.map(a=>`.${a}`),...He.map(a=>`/index.${a}`)].map(a=>o+a),o.replace(/js$/,"ts")].find(a=>e.has(a))??[]})}l(P,"modulesAt");function X(e,t){return M(t).flatMap(s=>P(e,"",Yt.map(r=>A(s,r))))}l(X,"transformConfigs");function fe(e,t,s){let r=e.length>0?s.paths().filter(t):[];return e.some(n=>r.some(n))?n=>t(n)&&e.some(i=>i(n)):t}l(fe,"narrowedBy");function B(e,t,s,r){let o=le(e,r);return{command:[o.prelude,'. "$ONUS_TOOLS/node-bin.sh"',...t].join("; "),tools:{"node-bin.sh":We,"results.cjs":Je.default,...s,...o.tools},resultGlobs:[]}}l(B,"nodeCommand");var Xt=new RegExp([String.raw`[._-](?:test|spec)\.(?:[cm]?[jt]sx?|py|go|rb|exs|dart|lua|sh|rs|cc?|cpp|clj[cs]?|zig|php)$`,String.raw`(?:^|/)test(?:[_-][^/]*)?\.(?:[cm]?[jt]s|py|rb|sh|lua|cc?|cpp|R)$`,String.raw`(?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$`,String.raw`(?:^|/)(?:tests/[^/]+\.rs|t/.+\.t)$|\.(?:bats|feature)$`].join("|")),Qt=/(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/,Zt=/(?:^|\/)(?:testdata|vendor|fixtures)\/|(?:^|\/)test[_-](?:helper|util|setup)s?\.\w+$/,es=[{command:/\b(?:vitest|jest|mocha|ava|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/,files:C},{command:/\b(?:pytest|unittest|xmlrunner)\b/,files:/\.py$/},{command:/\brspec\b/,files:/\.rb$/},{command:/\bphpunit\b/,files:/\.php$/}];function ue(e){return Xt.test(e)&&!Zt.test(e)}l(ue,"hasTestName");async function ze({cwd:e,custom:t},s){let r=es.filter(({command:i})=>i.test(t?.command??"")),o=l(i=>F(i,e)&&(r.length===0||r.some(({files:a})=>a.test(i))),"isOwn"),n=new Set(s.paths().filter(i=>Qt.test(i)&&o(i)&&!ue(i)));for(let i of await ce(s,[...n]))n.delete(i);return{isTest:l(i=>n.has(i)||ue(i)&&o(i),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}}l(ze,"conventionalLayout");import{posix as ts}from"node:path";function Ve(e,t,s,r){let o=new Map;for(let a of new Set(t)){let c=a.split("/");for(let d of c.map((u,f)=>c.slice(f).join("/")))for(let u of new Set([d,d.slice(0,d.length-ts.extname(d).length)]))o.set(u,o.has(u)?void 0:a)}let n=l(a=>{let c=V(a.replaceAll("\\","/"),r),d=[k(s,c),k("",c)].find(f=>e.has(f))??o.get(k("",c));if(d)return{file:d,rest:""};let u=c.split(/\.|::|\$(?=\w)/);for(let f=u.length;f>0;f--){let h=u.slice(0,f).join("/"),p=o.get(k(s,h))??o.get(h);if(p)return{file:p,rest:u.slice(f).join(".")}}},"find"),i=new Map;return a=>(i.has(a)||i.set(a,a.length<1e3?n(a):void 0),i.get(a))}l(Ve,"fileFinder");function E({cwd:e,env:t},s){let r=Object.entries(t).map(([n,i])=>`${n}=${ee(i)} `);return`${e?`cd ${ee(e.replace(/^-/,"./-"))} && `:""}${r.join("")}${s}`.replace(/[\p{Cc}\p{Bidi_Control}]+/gu,n=>`'$'${ss(n)}''`)}l(E,"typedAtRoot");function ss(e){return Buffer.from(e).toString("hex").replace(/../g,"\\x$&")}l(ss,"hexEscapes");function U(e){return e===void 0||/\((outside any test|whole file)\)$/.test(e)?[]:e.split(" > ")}l(U,"partsOf");function W(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&").replace(new RegExp("\\p{Cc}","gu"),t=>`\\x${t.charCodeAt(0).toString(16).padStart(2,"0")}`)}l(W,"escapeRegExp");function Q(e,t){let s=U(t);return s.length===0?[]:[e,`${s.map(W).join(".*")}$`]}l(Q,"nameFilter");var rs=32e3;function Oe({custom:e},t){return(e?.command??"").replaceAll("{files}",()=>t)}l(Oe,"commandWith");function os({custom:e},t){let s=b("",e?.junit??[]);return[...t.files].filter(([r])=>s(r)).sort(([r],[o])=>r<o?-1:1)}l(os,"junitFilesOf");function ns({classname:e,suites:t,name:s},r,o){return[...(e&&e!=="test"?[e]:t).map(i=>o(i)?.file===r?o(i)?.rest??"":i).filter(i=>!s.includes(i)),s].join(" > ").trim()}l(ns,"nameOf");function is(e,t,s){let{invocation:r,tree:o}=e,{repoPath:n}=t,i=Ve(o,[...o.paths().filter(ue),...e.files],r.cwd,n),a=new Set(e.files),c=l(m=>{let T=m.flatMap(y=>y&&i(y)?.file||[]);return T.find(y=>a.has(y))??T[0]??""},"fileOf"),d=[],u=[],f=new Map;for(let m of s.flatMap(T=>T.cases)){let{status:T,line:y,flaky:_,classname:L}=m,w=m.message&&q(m.message,n),D=i(m.name)?.rest===""?c([m.name]):"",j=c([m.file,L,...m.suites.toReversed(),D]);if(j&&j===D&&T==="failed")f.set(j,{file:j,state:"load-failed",message:w});else if(j&&j===D&&L==="test")f.set(j,{file:j,state:"unanswered",message:"It ended without reporting a test."});else{d.push({file:j,name:V(ns(m,j,i),n),status:T,line:y,message:w,flaky:_});let ne=f.get(j)??{file:j,state:"ran",seconds:0};f.set(j,ne.state==="ran"?{...ne,seconds:(ne.seconds??0)+(m.seconds??0)}:ne)}}for(let m of s.flatMap(T=>T.suiteErrors)){let T=c([m.file,...m.suites.toReversed()]),y=q(m.message,n);T&&(e.all||a.has(T))?f.set(T,{file:T,state:"load-failed",message:y}):u.push(`${m.suites.join(" > ")}: ${y}`)}let h=f.delete(""),p=l(m=>h?{file:m,state:"ran"}:{file:m,state:"unanswered",message:"The JUnit report holds no case of this file. If the command should not run it, narrow `tests.globs`."},"silent"),g=e.all?[...f.values()]:e.files.map(m=>f.get(m)??p(m));return{cases:d,files:g,errors:u}}l(is,"resultOf");var Ye={layout:ze,async command({invocation:e,files:t,all:s}){if(!s&&t.length===0)return{command:"true",tools:{},resultGlobs:[]};let r=e.custom?.junit??[],o=s?"":S(t.map(a=>v(e.cwd,a)));if(Buffer.byteLength(o)<=rs)return{command:Oe(e,o),tools:{},resultGlobs:r};let{name:n,tools:i}=te(`set -- ${o}
`,"sh");return{command:`. "$ONUS_TOOLS/${n}"; ${Oe(e,'"$@"')}`,tools:i,resultGlobs:r}},async read(e,t){if(!e.all&&e.files.length===0)return{cases:[],files:[],errors:[]};let{readJunit:s}=await import("./chunk-KVGNMF3H.js"),r=[],o=os(e.invocation,t).flatMap(([u,f])=>{try{return s(f,u)}catch(h){return r.push(Ie(h)),[]}});o.length+r.length===0&&r.push(`The command wrote no JUnit file matching ${e.invocation.custom?.junit.join(", ")}. ${ae(t)}`);let{cases:n,files:i,errors:a}=is(e,t,o),c=l(({state:u,seconds:f})=>u==="unanswered"||u==="ran"&&f===void 0,"isInDoubt"),[d]=r;return{cases:n,files:i.map(u=>d&&c(u)?{file:u.file,state:"unanswered",message:d}:u),errors:[...r,...a]}},reproduce(e,t){return E(e,Oe(e,t?S([v(e.cwd,t)]):""))}};import{posix as ks}from"node:path";function O(e){return new RegExp(`^(?:${e.trim().split(/\s+/).join("|")})$`)}l(O,"flagNames");function $(e,t){let s=[];for(let r of e.filter(o=>o!=="--")){let o=s.at(-1),[,n,i]=/^--?([^-=][^=]*)(?:=(.*))?$/s.exec(r)??[];if(n!==void 0){let a=n.replace(/-(.)/g,(c,d)=>d.toUpperCase());s.push({flag:a,values:i===void 0?[]:[i],words:[r]})}else o?.flag&&as(o,r,t)?(o.values.push(r),o.words.push(r)):s.push({flag:"",values:[r],words:[r]})}return new se(s)}l($,"parseArguments");function as({flag:e,values:t},s,{valued:r,variadic:o}){return o?.test(e)||t.length===0&&(r.test(e)||s==="true"||s==="false")}l(as,"takes");var se=class e{static{l(this,"Arguments")}list;constructor(t){this.list=t}valuesOf(...t){return this.list.filter(({flag:s})=>t.includes(s)).flatMap(({values:s})=>s)}positionals(){return this.valuesOf("")}isOn(t){return this.list.some(({flag:s,values:r})=>t.test(s)&&r[0]!=="false")}words(){return this.list.flatMap(({words:t})=>t)}flagWords(){return this.filter(({flag:t})=>t!=="").words()}filter(t){return new e(this.list.filter(t))}without(t){return this.filter(({flag:s})=>!t.test(s))}expandGlobs(t,s){let r=this.list.map(o=>{let n=o.words.join("");if(o.flag!==""||!/[*?]/.test(n))return o;let a=K(s.paths().flatMap(M)).filter(b(t,[n])).map(c=>v(t,c));return a.length>0?{flag:"",values:a,words:a}:o});return new e(r)}};import{posix as Ke}from"node:path";var ls={pass:"passed",fail:"failed",skip:"skipped"},cs=/^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;function Xe(e){return e==="pass"||e==="fail"||e==="skip"}l(Xe,"isOutcome");function fs(e){try{if(!e.startsWith("{"))return;let t=JSON.parse(e);return[t.Test,t.Output].every(r=>r===void 0||typeof r=="string")&&typeof(t.Elapsed??0)=="number"?t:void 0}catch{return}}l(fs,"eventOf");function Qe(e){let t=new Map,s=new Map,r=l(o=>{let n=t.get(o)??{tests:new Map,output:[]};return t.set(o,n),n},"runOf");for(let o of e.split(`
`)){let n=fs(o)??{Action:"build-output",Output:`${o}
`},i=String(n.Output??""),a=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(i)?.[1];if(n.Action==="build-output"&&s.set(n.ImportPath,(s.get(n.ImportPath)??"")+i),a&&!n.Test&&(r(a).buildError=s.get(void 0)??i),!n.Package)continue;let c=r(n.Package);n.FailedBuild&&(c.buildError=s.get(n.FailedBuild)??c.buildError),n.Test&&n.Action==="run"&&c.tests.set(n.Test,{output:[],seconds:0});let d=n.Test&&c.tests.get(n.Test)||c;i&&!cs.test(i)&&d.output.push(i),Xe(n.Action)&&Object.assign(d,{action:n.Action,seconds:n.Elapsed??0})}return t}l(Qe,"packageRuns");function Te(e){return e.join("").replace(/^goroutine \d+ [\s\S]*/m,"").replace(/^ {4}/gm,"")}l(Te,"messageOf");function us(e,t){let s=`${Ke.basename(t)}:`,r=e.join("");return r.includes(s)&&Number.parseInt(r.slice(r.indexOf(s)+s.length),10)||void 0}l(us,"failureLine");function Ze(e,t,s){if(e.buildError!==void 0||e.action==="fail"&&e.tests.size===0){let a=(e.buildError??Te(e.output)).replace(/^# .*\n/gm,"");return t.map(c=>({type:"file",file:c,state:"load-failed",message:a}))}let r=new Map(s.map(a=>[a.name,a])),o=[],n=new Set,i=new Map;for(let[a,{action:c,output:d}]of e.tests){let u=a.split("/"),f=r.get(u[0]);if(!f)continue;let{file:h}=f,p=Xe(c)?c:e.action?"fail":void 0;if(!p){n.add(h);continue}let g=Te(d).replace(/^\S+\.go:\d+: ?/gm,"")||(c?"It failed with no message of its own.":"The process exited during this test."),m=p==="fail"&&us(d,h)||f.line;o.push({type:"case",file:h,path:u,status:ls[p],line:m,message:g})}for(let{file:a,name:c}of s)i.set(a,(i.get(a)??0)+(e.tests.get(c)?.seconds??0)),!e.tests.has(c)&&!(c.startsWith("Example")&&e.action)&&n.add(a);for(let a of t)!n.has(a)&&(e.action||i.has(a))&&o.push({type:"file",file:a,state:"ran",seconds:i.get(a)});return e.action==="fail"&&[...e.tests.values()].every(({action:a})=>a==="pass"||a==="skip")&&o.push({type:"error",message:`${Ke.dirname(t[0]??"")} failed outside any test.
${Te(e.output)}`}),o}l(Ze,"packageRecords");var ds=/\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,ps=new RegExp("^\\s*func\\s+((?:Test|Fuzz|Example)(?!\\p{Ll})[\\p{L}\\p{N}_]*)\\s*\\((?![^)]*\\.M\\s*\\))","u");async function et(e,t){let s=t.map(async r=>(await e.readText(r)??"").replace(ds,n=>n.replace(/[^\n]+/g," ")).split(`
`).flatMap((n,i)=>{let a=ps.exec(n)?.[1];return a?{file:r,name:a,line:i+1}:[]}));return(await Promise.all(s)).flat()}l(et,"testsDeclaredIn");var tt=`# \`go test\` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
# starts the binary again after a panic or an exit, which would otherwise take the remaining tests with it.
binary=$1
shift
work=$(mktemp -d) || exit
trap 'rm -rf "$work"' EXIT
awk -F '\\t' 'ENVIRON["ONUS_REPO"] $1 == ENVIRON["PWD"] { print $2 }' "$ONUS_TOOLS/$ONUS_REQUEST" >"$work/left"
status=0
while [ -s "$work/left" ]; do
  # One argument holds at most 128 KB.
  head -n 1000 "$work/left" >"$work/batch"
  {
    "$binary" "-test.run=^($(paste -s -d '|' "$work/batch"))\\$$ONUS_SUBTESTS" "$@" 2>&1
    echo $? >"$work/code"
  } | tee "$work/output"
  code=$(cat "$work/code")
  [ "$code" = 0 ] || status=$code
  tr -d '\\026' <"$work/output" | awk '
    /^=== (RUN|CONT|NAME) +[^ ]/ { running = $3; sub("/.*", "", running) }
    /^--- (PASS|FAIL|SKIP): / { print $3; if ($2 == "FAIL:") running = $3 }
    /^(PASS|FAIL)$/ { ended = 1 }
    /^=== RUN / { ended = 0 }
    END { if (ended) { while ((getline name <batch) > 0) print name } else if (running) print running }
  ' batch="$work/batch" >"$work/done"
  grep -qxFf "$work/done" "$work/left" || break
  grep -vxFf "$work/done" "$work/left" >"$work/next"
  mv "$work/next" "$work/left"
done
exit "$status"
`;var st=`# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

# Arguments: the script's build flags and packages. Go alone knows which files its build constraints leave in.
onus_list() {
  template='{{.Dir}}{{"\\t"}}{{.ImportPath}}{{range .TestGoFiles}}{{"\\t"}}{{.}}{{end}}{{range .XTestGoFiles}}{{"\\t"}}{{.}}{{end}}'
  go list -e -find -f "$template" "$@" >"$ONUS_OUT/listing" || exit
  mv "$ONUS_OUT/listing" "$ONUS_OUT/packages.tsv"
}

# Arguments: the script's flags.
onus_test() {
  packages=$(awk -F '\\t' 'FILENAME == ARGV[1] { asked[ENVIRON["ONUS_REPO"] $1]; next } NF > 2 && $1 in asked { print $2 }' \\
    "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_OUT/packages.tsv")
  [ -n "$packages" ] || exit 0
  {
    go test -json -count=1 -exec "sh '$ONUS_TOOLS/go-package.sh'" $packages "$@" 2>&1
    echo $? >"$ONUS_OUT/exit-code"
  } | tee "$ONUS_OUT/events.ndjson" | sed -e '/^{/{' -e '/"Output":"/!d' -e 's/.*"Output":"//; s/\\(\\\\n\\)\\{0,1\\}"\\(,"[A-Za-z]*":"[a-z-]*"\\)*}$//' \\
    -e 's/\\\\t/	/g; s/\\\\"/"/g; /^=== /d' -e '}'
  exit "$(cat "$ONUS_OUT/exit-code")"
}
`;var gs=3e3,ys=10;function re(e,t){let s=new Map;return r=>(s.has(r)||ws(e,s.size===0?[r,...t]:[r],s),s.get(r)===!0)}l(re,"boundedMatcher");function ws(e,t,s){if(Ue(gs+t.length/ys,()=>{for(let n of t)s.set(n,e.test(n));return!0}))return;let o=t.find(n=>!s.has(n));throw new Pe(`The test runner's pattern ${e} takes too long to match ${o}. Rewrite it with no repetition inside another.`)}l(ws,"answerInTime");var _s={valued:O(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`)},Os=O("v json count failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*"),Ts=O("tags mod modfile overlay race msan asan");function de({args:e}){let t=e[0]==="test"?e.slice(1):e,s=t.includes("-args")?t.indexOf("-args"):t.length;return{parsed:$(t.slice(0,s),_s).without(Os),rest:t.slice(s)}}l(de,"argumentsOf");function ot(e){let t=de(e).parsed.positionals();return t.length>0?t:["./..."]}l(ot,"packagesOf");function nt(e,t){let{cwd:s}=e,r=M(s).some(a=>t.has(A(a,"go.work"))),o=l(a=>!r&&M(x(a)).some(c=>!R(s,c)&&t.has(A(c,"go.mod"))),"isInOtherModule"),n=ot(e).map(a=>a.startsWith(".")?a:"./..."),i=l((a,c)=>{let d=k(s,c.replace(/\.\.\.$/,""));return c.endsWith("...")?R(a,d)&&!/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(a.slice(d.length)):x(a)===d},"matches");return a=>a.endsWith("_test.go")&&n.some(c=>i(a,c))&&!o(a)}l(nt,"collectedBy");function it({invocation:e,tree:t,files:s,all:r}){return r?t.paths().filter(nt(e,t)):s.filter(o=>o.endsWith("_test.go"))}l(it,"askedFiles");function Se(e,t){return de(e).parsed.valuesOf(t).at(-1)?.split("/")??[]}l(Se,"levelsOf");function rt(e){try{return new RegExp(e.replace("(?i)",""),e.startsWith("(?i)")?"i":"")}catch{return new RegExp(W(e))}}l(rt,"expressionOf");async function at({invocation:e,tree:t},s){let r=await et(t,s),o=r.map(({name:d})=>d),n=re(rt(Se(e,"run")[0]??""),o),[i,...a]=Se(e,"skip"),c=i&&a.length===0?re(rt(i),o):void 0;return r.filter(({name:d})=>n(d)&&!c?.(d))}l(at,"testsToRun");async function Ss(e,t){let s=t.files.get("packages.tsv")?.toString();if(s===void 0)return[];let r=s.split(`
`).map(a=>{let[c="",d="",...u]=a.split("	");return{importPath:d,files:u.map(f=>ks.relative(t.repoPath,`${c}/${f}`))}}),o=Qe(t.files.get("events.ndjson")?.toString()??""),n=new Set(it(e)),i=r.map(async({importPath:a,files:c})=>{let d=o.get(a),u=c.filter(f=>n.has(f));return d?Ze(d,u,await at(e,u)):[]});return[{type:"collected",files:r.flatMap(({files:a})=>a)},...(await Promise.all(i)).flat()]}l(Ss,"recordsOf");var lt={async layout(e,t){return{isTest:nt(e,t),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}},async command(e){let{invocation:t,coverage:s}=e,{parsed:r,rest:o}=de(t),n=it(e),i=l((m,T)=>`${x(`/${m}`)}	${T}
`,"line"),a=(await at(e,n)).map(({file:m,name:T})=>i(m,T)),c=new Set([...n.map(m=>i(m,"_")),...a]),{name:d,tools:u}=te([...c].sort().join(""),"tsv"),f=["",...Se(t,"run").slice(1)].join("/"),h=r.filter(({flag:m})=>Ts.test(m)).words(),p=r.without(O(s?"run":"run coverpkg")).flagWords();return{command:[`export ONUS_REQUEST=${d} ONUS_SUBTESTS=${ee(f)}`,'. "$ONUS_TOOLS/go-test.sh"',S(["onus_list",...h,...ot(t)]),...s?['mkdir "$ONUS_OUT/coverage"']:[],`onus_test ${s?'"-coverprofile=$ONUS_OUT/coverage/go.out" ':""}${S([...p,...o])}`.trim()].join("; "),tools:{"go-test.sh":st,"go-package.sh":tt,...u},resultGlobs:[]}},async read(e,t){return ke(e,t,await Ss(e,t))},reproduce(e,t,s){let{parsed:r,rest:o}=de(e),n=U(s).map(c=>`^${W(c)}$`),i=n.length>0?["-run",n.join("/")]:[],a=v(e.cwd,x(t)).replace(/^(?!\.\.?(\/|$))/,"./");return E(e,S(["go","test",a,...r.flagWords(),...i,...o]))}};var bs=String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`,xs=String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60(?:\\[\s\S]|[^\x60\\])*\x60`,vs=new RegExp(String.raw`${bs}|(?:(?<!\\)(${xs})|([\w$]+))(\s*:)?|[{}[\](),]`,"g");function G(e){if(e.length>ye.parsedSourceBytes)return[];let t=[],s=[];for(let[r,o,n,i]of e.matchAll(vs)){if(s.length>ye.nesting)break;let a=s.at(-1),c=o?.slice(1,-1).replace(/\\(.)/g,"$1");i&&a?.isObject&&a.key===void 0?a.key=c??n:c!==void 0?t.push({keys:s.flatMap(({key:d})=>d??[]),value:c}):r===","&&a?a.key=void 0:"{[(".includes(r)?s.push({isObject:r==="{"}):"}])".includes(r)&&s.pop()}return t}l(G,"literalsOf");function N(e,...t){return e.filter(({keys:s})=>t.some(r=>`.${s.join(".")}`.endsWith(`.${r}`))).map(({value:s})=>s)}l(N,"valuesAt");var ut=J(ct(),1);var Fs={valued:O(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),variadic:O(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`)},$s=O(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold)`),Es=["setupFiles","setupFilesAfterEnv","setupTestFrameworkScriptFile","globalSetup","globalTeardown","testEnvironment","snapshotSerializers","snapshotResolver","resolver","testSequencer","testRunner","preset"],Ns=/(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/,js="--ci --no-bail --no-watchman --passWithNoTests --testLocationInResults",As=`--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;function be({args:e}){let t=e.filter((s,r)=>!(/^\d+$/.test(s)&&/^(-b|--bail)$/.test(e[r-1]??"")));return $(t,Fs).without($s)}l(be,"argumentsOf");async function ft(e,t){let s=G(await e.readText(t)??""),r=dt(t)?s.filter(({keys:o})=>o[0]==="jest"):s;return{path:t,literals:r,rootDir:k(x(t),N(r,"rootDir")[0]??"")}}l(ft,"readConfig");function dt(e){return/(?:^|\/)package\.json$/.test(e)}l(dt,"isManifest");async function Ps(e,t,s){let r=e.paths().filter(u=>Ns.test(u)&&F(u,t)),o=P(e,t,s.valuesOf("c","config")),n=o.length>0?o:[...r.filter(u=>x(u)===t),A(t,"package.json")],i=await Promise.all(n.map(u=>ft(e,u))),a=s.list.flatMap(({flag:u,values:f})=>f.map(h=>({keys:[u],value:h})));i.push({path:"",rootDir:k(t,s.valuesOf("rootDir")[0]??""),literals:a});let d=i.some(u=>u.literals.some(({keys:f})=>f.includes("projects")))?r.filter(u=>!n.includes(u)):[];return[...i,...await Promise.all(d.map(u=>ft(e,u)))]}l(Ps,"configsOf");function xe(e,t,s,r=""){let o=t.flatMap(a=>{try{return new RegExp(a.replace(/<rootDir>|^\.(?=\/)/,()=>W(s&&`/${s}`)),r)}catch{return[]}});if(o.length===0)return()=>!1;let n=e.paths().flatMap(a=>C.test(a)?`/${a}`:[]),i=o.map(a=>re(a,n));return a=>C.test(a)&&i.some(c=>c(`/${a}`))}l(xe,"matchesAny");function Is(e,{rootDir:t,literals:s}){let r=N(s,"testMatch").map(i=>i.replace("<rootDir>/","")),o=b(t,r),n=xe(e,N(s,"testRegex"),t);return i=>F(i,t)&&(n(i)||o(i))}l(Is,"includedBy");async function Cs(e,t){let{cwd:s}=e,r=be(e).expandGlobs(e.cwd,t),o=await Ps(t,s,r),i=o.some(({literals:p})=>N(p,"testMatch","testRegex").length>0)?o.map(p=>Is(t,p)):[p=>/(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(p)],a=o.map(({literals:p,rootDir:g})=>xe(t,N(p,"testPathIgnorePatterns","modulePathIgnorePatterns"),g)),c=l(p=>F(p,s)&&C.test(p)&&(Y.test(p)||i.some(g=>g(p))&&!a.some(g=>g(p))),"isCandidate"),d=r.valuesOf("","testPathPattern","testPathPatterns"),u=o.flatMap(({rootDir:p,literals:g})=>{let m=g.filter(({keys:y})=>y.includes("transform")).map(({value:y})=>y),T=[...N(g,...Es),...m];return P(t,p,T.map(y=>y.replace("<rootDir>",".")))}),f=o.map(({path:p})=>p).filter(p=>t.has(p)&&!dt(p)),h=o.some(({literals:p})=>p.some(({value:g})=>g.startsWith("ts-jest")));return{isTest:fe(d.map(p=>xe(t,[p],s,"i")),c,t),checksTypes:l(p=>h&&/\.[cm]?tsx?$/.test(p),"checksTypes"),preloaded:[...f,...u,...X(t,s)]}}l(Cs,"layout");var pt={layout:Cs,async command(e){let{invocation:t,tree:s,coverage:r}=e,o=be(t).expandGlobs(t.cwd,s).words(),n=['export ONUS_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',`onus_exec ${S(["jest",...o])} ${js} ${r?As:"--coverage=false"} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`];return B(e,n,{"jest-hook.cjs":ut.default})},read:I,reproduce(e,t,s){let r=be(e).without(O("testPathPatterns? runTestsByPath")).flagWords(),o=["--runTestsByPath",v(e.cwd,t),...r,...Q("-t",s)];return E(e,S(["npx","jest",...o]))}};var Ms=/(?:^|\/)tsconfig(?:[.-][^/]*)?\.json$/,mt=/(?<!\.d)\.([cm]?)tsx?$/;async function pe(e,t){let s=e.paths().filter(o=>Ms.test(o)&&R(t,x(o))),r=new Map;for(let o of await Promise.all(s.map(n=>Ls(e,n))))for(let[n,i]of o)r.set(n,[...r.get(n)??[],...i]);return r}l(pe,"builtFiles");function Z(e,t){let s=[...e].map(([r,o])=>[r,o.filter(t)]);return new Map(s.filter(([,r])=>r.length>0))}l(Z,"builtAs");function me(e,t,s){let r=s.map(o=>k(t,o));return[...Z(e,o=>r.includes(o)||r.includes(o.slice(0,-3))).keys()]}l(me,"sourcesOf");async function Ls(e,t){let s=G(await e.readText(t)??""),r=x(t),o=l((...p)=>N(s,...p).map(g=>k(r,g)),"pathsAt"),[[n],[i]]=[o("compilerOptions.outDir"),o("compilerOptions.rootDir")];if(n===void 0)return[];let a=l(p=>b("",p.flatMap(g=>[g,A(g,"**")])),"below"),c=o("include","files"),[d,u]=[a(c.length>0?c:[r]),a(o("exclude"))],f=e.paths().filter(p=>mt.test(p)&&F(p,"")&&d(p)&&!u(p)),h=i===void 0?M(x(f[0]??"")).filter(p=>f.every(g=>R(g,p))):[i];return f.map(p=>[p,h.toReversed().filter(g=>R(p,g)).map(g=>k(n,p.slice(g.length).replace(mt,".$1js"))).filter(g=>!e.has(g))])}l(Ls,"outputsOf");var wt=J(ht(),1),kt=J(gt(),1);var _t={valued:O(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    opts compilers package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`)},qs=O("w watch watch(Files|Ignore) b bail R reporter O reporterOptions? forbid(Only|Pending) failZero inspect(Brk)?"),Bs=/^(?:(?:before|after)(?:Each)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m,Ws=["cjs","js","mjs","yaml","yml","jsonc","json"].map(e=>`.mocharc.${e}`);function ve({args:e}){return $(e,_t).without(qs)}l(ve,"argumentsOf");async function Gs(e,t){let s=await e.readText(t)??"",r=l((i,a)=>({flag:i,values:a,words:[]}),"setting");if(t.endsWith(".opts"))return[...$(s.replace(/^#.*/gm,"").match(/\S+/g)??[],_t).list];let o=(s.match(/\b(?:recursive|watch)(?=["']?\s*:\s*true)/g)??[]).map(i=>r(i,[]));if(/\.ya?ml$/.test(t)){let i=(await import("./chunk-3HYH566K.js")).parseDocument(s);return[...Object.entries(i.errors.length===0&&i.toJS()||{}).map(([c,d])=>r(c,[d].flat().map(String))),...o]}return[...G(s).filter(({keys:i})=>!t.endsWith("package.json")||i[0]==="mocha").flatMap(({keys:i,value:a})=>i.slice(-1).map(c=>r(c,[a]))),...o]}l(Gs,"settingsIn");function Ot(e,t){let s=e.valuesOf("","spec"),r=s.length>0?s:["test"],o=r.map(f=>k(t,f)),n=e.valuesOf("extension").flatMap(f=>f.split(",")),i=(n.length>0?n:["js","cjs","mjs"]).map(f=>`.${f.replace(/^\./,"")}`),a=e.isOn(/^recursive$/),c=b(t,r),d=b(t,e.valuesOf("ignore","exclude")),u=l(f=>o.some(h=>(a?R(f,h):x(f)===h)||f.replace(/\.\w+$/,"")===h),"isInNamedFolder");return f=>F(f,"")&&!d(f)&&(c(f)&&C.test(f)||i.some(h=>f.endsWith(h))&&u(f))}l(Ot,"collectedBy");async function yt(e,t){let{cwd:s}=e,r=ve(e),o=P(t,s,[...r.valuesOf("config","opts"),...Ws,"test/mocha.opts"]).slice(0,1),n=await Promise.all([...o,A(s,"package.json")].map(y=>Gs(t,y))),i=new se([...r.list,...n.flat()]),a=Ot(i,s),c=await pe(t,s),d=Z(c,a),u=l(y=>a(y)||d.has(y),"isCollected"),f=t.paths().filter(u),h=f.filter(y=>!Y.test(y)),p=K([...await ce(t,h),...await _e(t,f,y=>Bs.test(y))]),g=i.valuesOf("r","require","file","import","loader"),m=[...P(t,s,g),...me(c,s,g)],T=i.valuesOf("","spec").length>0;return{isTest:l(y=>u(y)&&!m.includes(y)||!T&&F(y,s)&&Y.test(y),"isTest"),checksTypes:l(y=>/\.[cm]?tsx?$/.test(y)&&i.valuesOf("r","require").includes("ts-node/register"),"checksTypes"),preloaded:[...o,...m,...p,...X(t,s)],built:d,watches:i.isOn(/^watch$/)}}l(yt,"layout");var Tt={layout:yt,async command(e){let{invocation:t,tree:s}=e,{preloaded:r,built:o,watches:n}=await yt(t,s),i=`${n?"--no-watch ":""}--reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`,a=`onus_exec ${S(["mocha",...ve(t).words()])} ${i}`;return B(e,[a],{"mocha-hook.cjs":wt.default,"mocha-reporter.cjs":kt.default},{support:r,built:[...o]})},read:I,reproduce(e,t,s){let r=Q("--grep",s),o=O(r.length>0?"spec g grep f fgrep i invert":"spec"),n=ve(e).without(o),a=/tsx?$/.test(t)&&n.positionals().length>0&&!Ot(n,e.cwd)(t)?n.words():[v(e.cwd,t),...n.flagWords()];return E(e,S(["npx","mocha",...a,...r]))}};var vt=J(St(),1),Rt=J(bt(),1);var zs={valued:O(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|RandomSeed|Coverage\\w+) experimental(TestTagFilter|DefaultType|SpecifierResolution)
    allowFs(Read|Write) dnsResultOrder icuDataDir localstorageFile redirectWarnings title`)},Vs=O(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`),Ys=["r","require","import","loader","experimentalLoader"],Ks=/(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;function oe({args:e}){return $(e,zs).without(Vs)}l(oe,"argumentsOf");function he(e){let{cwd:t}=e,s=oe(e).positionals(),r=(s.length>0?s:[""]).map(i=>k(t,i)),o=b(t,s),n=l((i,a)=>i===a||F(i,a)&&Ks.test(i.slice(a.lastIndexOf("/")+1))&&!/(?:^|\/)\./.test(i.slice(a.length)),"isFound");return i=>C.test(i)&&F(i,"")&&(o(i)||r.some(a=>n(i,a)))}l(he,"collectedBy");function Re(e){let t=oe(e);return t.positionals().some(s=>/ts\W*$/.test(s))||/tsx|ts-node|swc|-types/.test([...t.flagWords(),e.env.NODE_OPTIONS].join(" "))}l(Re,"loadsTypeScript");async function xt(e,t){return Re(e)?new Map:pe(t,e.cwd)}l(xt,"builtFor");var Ft={async layout(e,t){let s=oe(e).valuesOf(...Ys,"testGlobalSetup","envFile","envFileIfExists"),r=await xt(e,t),o=[...P(t,e.cwd,s),...me(r,e.cwd,s)],n=he(e),i=Z(r,n);return{isTest:l(a=>(n(a)||i.has(a))&&!o.includes(a),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:o}},async command(e){let{invocation:t,tree:s}=e,r=oe(t),n=`onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${S(r.without(O("testConcurrency testGlobalSetup")).flagWords())}`.trim();return B(e,[n],{"node-test-driver.cjs":vt.default,"node-test-hook.cjs":Rt.default},{collected:s.paths().filter(he(t)).sort(),built:[...Z(await xt(t,s),he(t))],loadsTypeScript:Re(t),concurrency:Number(r.valuesOf("testConcurrency")[0]),globalSetup:r.valuesOf("testGlobalSetup")[0]})},read:I,reproduce(e,t,s){let r=U(s).slice(0,1).map(a=>`--test-name-pattern=^${W(a)}$`),o=oe(e),n=/tsx?$/.test(t)&&!Re(e)&&!he(e)(t),i=[...o.flagWords(),...r,...n?o.positionals():[v(e.cwd,t)]];return E(e,S(["node","--test",...i]))}};var $t=`"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

import json
import os

_repository = os.path.realpath(os.environ["ONUS_REPO"])
_results = os.open(os.path.join(os.environ["ONUS_OUT"], "results.ndjson"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
# Bound now, because tests may patch them.
_write, _dumps = os.write, json.dumps

with open(os.path.join(os.environ["ONUS_TOOLS"], os.environ["ONUS_REQUEST"]), encoding="utf-8") as _file:
    request = json.load(_file)
_asked = set(request["files"])


def record(kind, **entry):
    """Written at once, so that a hang or an exit keeps what came before it."""
    entry = {key: value for key, value in entry.items() if value is not None}
    _write(_results, (_dumps(dict(entry, type=kind)) + "\\n").encode())


def repository_path(path):
    folder, name = os.path.split(os.path.abspath(str(path)))
    return os.path.relpath(os.path.join(os.path.realpath(folder), name), _repository)


def is_asked(file):
    return request["all"] or file in _asked


def record_folder_failure(folder, message):
    """Something that every test below the folder needs did not load."""
    files = [file for file in request["files"] if folder == "." or file.startswith(folder + "/")]
    for file in files:
        record("file", file=file, state="load-failed", message=message)
    if not files:
        record("error", message=message)
`;var Qs='export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"';function ge(e,t,s,r){let o=le(e,r);return{command:`${o.prelude}; ${Qs} PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"; exec "$(command -v python || echo python3)" ${t}`.trim(),tools:{"onus_results.py":$t,...s,...o.tools},resultGlobs:[]}}l(ge,"pythonCommand");var Et=`"""A pytest plugin that runs only the files asked for and records their results."""

import collections
import os
import re

import pytest
from _pytest.reports import CollectReport
from onus_results import is_asked, record, record_folder_failure, repository_path, request

# Set on the parsed options, because addopts may hold them too.
OVERRIDES = {
    "continue_on_collection_errors": True,
    "maxfail": 0,
    "lf": False,
    "stepwise": False,
    "usepdb": False,
    "looponfail": False,
    "stepwise_skip": False,
    "stepwise_reset": False,
    "testmon": False,
    "splits": None,
    "group": None,
    "shard_id": 0,
    "num_shards": 1,
    "update_snapshots": False,
    "snapshot_update": False,
    "force_regen": False,
    "regen_all": False,
}

# Each pytest-xdist worker collects everything, and records the tests that it runs.
WORKER = os.environ.get("PYTEST_XDIST_WORKER")
RECORDS_COLLECTION = WORKER in (None, "gw0")

collected = set()
test_modules = set()
failed_to_load = set()
places = {}
reports = collections.defaultdict(list)


def file_of(node):
    return repository_path(getattr(node, "path", None) or node.fspath)


def is_file(node):
    return isinstance(node, pytest.File) and not isinstance(node, pytest.Package)


def message_of(report):
    text = report.longreprtext
    marked = [line[1:] for line in text.splitlines() if re.match(r"E(\\s|$)", line)]
    return "\\n".join(re.sub(r"^ {1,7}", "", line) for line in marked) or text


def line_of(report, file):
    lines = re.findall(r"^(?:.*/)?%s:(\\d+):" % re.escape(os.path.basename(file)), report.longreprtext, re.M)
    return int(lines[-1]) if lines else None


def choose_workers(options):
    """As many as the project asks for, on this machine, and no more than there are files."""
    if WORKER or not hasattr(options, "numprocesses"):
        return
    for name, value in request["xdist"].items():
        setattr(options, name, int(value) if value.isdigit() else value)
    options.tx = []
    options.distload = False
    if not request["all"]:
        options.maxprocesses = min(getattr(options, "maxprocesses", None) or len(request["files"]), len(request["files"]))
    if not options.numprocesses or options.maxprocesses in (0, 1):
        options.numprocesses, options.dist = 0, "no"
    elif options.dist == "each":
        options.dist = "load"


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = early_config.known_args_namespace
    # pytest-cov looks here to see whether there will be workers.
    choose_workers(options)
    if hasattr(options, "cov_source"):
        options.cov_source = (options.cov_source or [True]) if request["coverage"] else []
        options.cov_report = {"xml": os.path.join(os.environ["ONUS_OUT"], "coverage", "cobertura.xml")}
        options.cov_fail_under = 0
    outcome = yield
    error = outcome.excinfo and outcome.excinfo[1]
    if type(error).__name__ == "ConftestImportFailure":
        record_folder_failure(".", str(error))


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_cmdline_main(config):
    for name, value in OVERRIDES.items():
        if hasattr(config.option, name):
            setattr(config.option, name, value)
    choose_workers(config.option)
    yield


class SkipOtherFiles:
    """File arguments would replace the script's own and override ignore rules, so other files are left unimported."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        if not is_file(collector):
            return None
        file = file_of(collector)
        collected.add(file)
        if isinstance(collector, pytest.Module) and type(collector).__name__ != "DoctestModule":
            test_modules.add(file)
        name = os.path.basename(file) + "::"
        if is_asked(file) or any(name in argument for argument in collector.config.args):
            return None
        return CollectReport(collector.nodeid, "passed", None, [])


def pytest_configure(config):
    config.pluginmanager.register(SkipOtherFiles())


@pytest.hookimpl(hookwrapper=True)
def pytest_make_collect_report(collector):
    report = (yield).get_result()
    if report.passed or not RECORDS_COLLECTION:
        return
    file = file_of(collector)
    if not any(is_file(node) for node in collector.listchain()):
        if report.failed:
            record_folder_failure(re.sub(r"/__init__\\.py$", "", file), message_of(report))
    elif report.failed:
        failed_to_load.add(file)
        record("file", file=file, state="load-failed", message=message_of(report))
    else:
        record("case", file=file, path=["(whole file)"], status="skipped")


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if is_asked(file_of(item))]


@pytest.hookimpl(hookwrapper=True)
def pytest_collection(session):
    outcome = yield
    if outcome.excinfo or session.config.pluginmanager.has_plugin("dsession"):
        return
    tests = []
    for item in session.items:
        chain = item.listchain()
        start = max([index for index, node in enumerate(chain) if is_file(node)] or [len(chain) - 2])
        file = file_of(chain[start])
        path, line, _ = item.location
        declared_here = line is not None and os.path.basename(path) == os.path.basename(file)
        names = [node.name for node in chain[start + 1 :] if node.name != "()"]
        places[item.nodeid] = file, names, line + 1 if declared_here else None
        tests.append(file)
    if not RECORDS_COLLECTION:
        return
    without_tests = collected.difference(tests)
    in_source = sorted(file for file in collected.union(tests) - test_modules if file.endswith(".py"))
    # A file's tests may be spread over workers, so each is a part of it that ends by itself.
    record("collected", files=tests + sorted(without_tests), inSource=in_source)
    for file in without_tests - failed_to_load:
        if is_asked(file):
            record("file", file=file, state="ran")


def pytest_runtest_logreport(report):
    reports[report.nodeid].append(report)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    outcome = yield
    phases = reports.pop(item.nodeid, [])
    if outcome.excinfo or not phases or item.nodeid not in places:
        return
    file, path, line = places[item.nodeid]
    failures = [report for report in phases if report.failed]
    calls = [report for report in phases if report.when == "call"]
    record(
        "case",
        file=file,
        path=path,
        status="failed" if failures else "passed" if calls and calls[-1].passed else "skipped",
        message="\\n".join(message_of(report) for report in failures),
        line=(failures and line_of(failures[0], file)) or line,
        flaky=any(report.outcome == "rerun" for report in phases),
    )
    record("file", file=file, state="ran", seconds=sum(report.duration for report in phases))


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
        session.exitstatus = pytest.ExitCode.OK
`;var Ee={valued:O(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`)},er=O("x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group"),tr=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproject.toml","tox.ini","setup.cfg"],sr=/(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/;function $e({args:e}){return $(e,Ee).without(er)}l($e,"argumentsOf");function rr(e,t){if(!e.endsWith(".toml")){let r=/^\[(?:tool:)?pytest\]([\s\S]*?)(?=^\[|(?![\s\S]))/m.exec(t)?.[1]?.replace(/^\s*[#;].*/gm,"").matchAll(/^(\w+)[ \t]*[=:](.*(?:\s*\n[ \t]+.*)*)/gm);return r&&Object.fromEntries([...r].map(([,o,n])=>[o,n]))}try{let s=Me(t),r=s.pytest??s.tool?.pytest;return r?.ini_options??r}catch{return}}l(rr,"settingsIn");async function or(e,t,s){let r=s.valuesOf("c","configFile").map(n=>k(t,n)),o=M(t).flatMap(n=>tr.map(i=>A(n,i)));for(let n of[...r,...o].filter(i=>e.has(i))){let i=rr(n,await e.readText(n)??"");if(i)return{path:n,settings:i}}}l(or,"configOf");function Fe(e){return[e??[]].flat().flatMap(t=>String(t).match(/\S+/g)??[])}l(Fe,"listOf");async function nr(e,t){let{cwd:s}=e,r=$e(e),o=await or(t,s,r),n=r.valuesOf("o","overrideIni").map(w=>w.split(/=(.*)/s,2)),i={...o?.settings,...Object.fromEntries(n)},a=t.paths(),c=l(w=>w.filter(D=>a.some(b(s,[D,`${D}/**`]))),"existing"),d=c(r.positionals().map(w=>w.replace(/::.*/,""))),u=o&&x(o.path)===s?c(Fe(i.testpaths)):[],f=[d,u,["."]].find(w=>w.length>0)??[],h=b(s,f.map(w=>`${w}/**`)),p=b(s,f.filter(w=>w.endsWith(".py"))),g=Fe(i.python_files??"test_*.py *_test.py"),m=b("",g.map(w=>`**/${w}`)),y=$([...r.words(),...Fe(i.addopts)],Ee).valuesOf("p").flatMap(w=>["","src/"].map(D=>k(s,`${D}${w.replaceAll(".","/")}.py`))),_=a.filter(w=>z(w)==="conftest.py"&&(R(w,s)||R(s,x(w)))),L=o&&!sr.test(o.path)?[o.path]:[];return{isTest:l(w=>w.endsWith(".py")&&!/^(conftest|__init__)\.py$/.test(z(w))&&(p(w)||h(w)&&m(w)),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[...L,...y.filter(w=>t.has(w)),..._]}}l(nr,"layout");var Nt={layout:nr,async command(e){let{invocation:t,tree:s}=e,r=$e(t).expandGlobs(t.cwd,s).words(),o=$(t.args,Ee),n={numprocesses:o.valuesOf("n","numprocesses").at(-1),dist:o.valuesOf("dist").at(-1)},i=S(["-m","pytest","-p","onus_pytest",...r]);return ge(e,i,{"onus_pytest.py":Et},{xdist:n})},read:I,reproduce(e,t,s){let[,r,o=""]=/^([^[]*)(.*)$/s.exec(s??"")??[],n=[v(e.cwd,t),...U(r||void 0)].join("::")+o;return E(e,S(["python","-m","pytest",n,...$e(e).flagWords()]))}};var jt=`"""\`python -m unittest\`, for only the files asked for, with their results recorded."""

import collections
import inspect
import os
import sys
import time
import traceback
import unittest

from onus_results import is_asked, record, record_folder_failure, repository_path


def describe(error):
    return "".join(traceback.format_exception_only(type(error), error)).replace("AssertionError: ", "", 1)


def tests_of(suite):
    return [test for child in suite for test in tests_of(child)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def module_of(name):
    """The module that holds a dotted name and its file, found without importing it."""
    parts = name.split(".")
    for end in range(len(parts), 0, -1):
        for stem in (os.path.join(folder, *parts[:end]) for folder in sys.path):
            for path in (os.path.join(stem, "__init__.py"), stem + ".py"):
                if os.path.isfile(path):
                    return ".".join(parts[:end]), repository_path(path)
    return name, name


class Loader(unittest.TestLoader):
    """Notes the file that each test was loaded from, which need not be where its class is defined."""

    def __init__(self):
        super().__init__()
        self.collected = set()
        self.failed = set()
        self.origins = {}

    def _match_path(self, path, full_path, pattern):
        if not super()._match_path(path, full_path, pattern):
            return False
        self.collected.add(repository_path(full_path))
        return is_asked(repository_path(full_path))

    def _get_module_from_name(self, name):
        try:
            return super()._get_module_from_name(name)
        except BaseException as error:
            self.record_failure(module_of(name)[1], error)
            raise

    def record_failure(self, file, error):
        if isinstance(error, unittest.SkipTest):
            record("case", file=file, path=["(whole file)"], status="skipped")
            return
        traceback.print_exception(type(error), error, error.__traceback__)
        self.failed.add(file)
        if os.path.basename(file) == "__init__.py":
            record_folder_failure(os.path.dirname(file) or ".", describe(error))
        elif is_asked(file):
            record("file", file=file, state="load-failed", message=describe(error))
        else:
            record("error", message="%s: %s" % (file, describe(error)))

    def loadTestsFromModule(self, module, *args, **options):
        suite = super().loadTestsFromModule(module, *args, **options)
        if getattr(module, "__file__", None):
            self.claim(suite, repository_path(module.__file__))
        return suite

    def loadTestsFromNames(self, names, module=None):
        suite = self.suiteClass()
        for name in names:
            module_name, file = module_of(name)
            # A package may gather tests from any file, so it is always loaded.
            if file.endswith(".py") and not file.endswith("__init__.py"):
                self.collected.add(file)
                if not is_asked(file):
                    continue
            try:
                super()._get_module_from_name(module_name)
                tests = self.loadTestsFromName(name, module)
            except BaseException as error:
                self.record_failure(file, error)
            else:
                self.claim(tests, file)
                suite.addTest(tests)
        return suite

    def claim(self, suite, file):
        """The loader leaves a stand-in for what it could not load. Those for imports are recorded already."""
        for test in tests_of(suite):
            if type(test).__module__ != "unittest.loader":
                self.origins.setdefault(id(test), (file, test))
            elif hasattr(test, "_exception") and not self.failed & {file, module_of(test._testMethodName)[1]}:
                self.record_failure(file, test._exception)


class Result(unittest.TextTestResult):
    """The results of one file."""

    file = None

    def __init__(self, *args, **options):
        super().__init__(*args, **options)
        self.reported = set()
        self.current = None
        self.fixture_outcomes = []

    def note(self, test, status, error=None):
        frames = traceback.extract_tb(error[2]) if error else []
        lines = [frame.lineno for frame in frames if repository_path(frame.filename) == self.file]
        outcome = {"status": status, "message": error and describe(error[1]), "line": lines[-1] if lines else None}
        if self.current is None:
            self.fixture_outcomes.append((test.id(), outcome))
        elif self.current["status"] != "failed" and (status == "failed" or not hasattr(test, "test_case")):
            self.current = outcome

    def record_case(self, test, outcome):
        self.reported.add(id(test))
        module = type(test).__module__ + "."
        path = test.id()[len(module) :].split(".", 1) if test.id().startswith(module) else [test.id()]
        record("case", file=self.file, path=path, **dict(outcome, line=outcome.get("line") or self.declared_at(test)))

    def declared_at(self, test):
        code = getattr(inspect.unwrap(getattr(test, getattr(test, "_testMethodName", ""), None)), "__code__", None)
        return code.co_firstlineno if code and repository_path(code.co_filename) == self.file else None

    def record_unreached(self, tests):
        """A class or module fixture's outcome is that of the tests it kept from running."""
        for fixture, outcome in self.fixture_outcomes:
            owner = fixture[fixture.find("(") + 1 : -1] + "."
            unreached = [test for test in tests if id(test) not in self.reported and test.id().startswith(owner)]
            for test in unreached:
                self.record_case(test, outcome)
            if not unreached:
                record("case", file=self.file, path=[fixture.split(" ")[0], "(outside any test)"], **outcome)

    def startTest(self, test):
        super().startTest(test)
        self.current = {"status": "passed"}

    def stopTest(self, test):
        super().stopTest(test)
        self.record_case(test, self.current or {"status": "skipped"})
        self.current = None

    def addError(self, test, error):
        super().addError(test, error)
        self.note(test, "failed", error)

    def addFailure(self, test, error):
        super().addFailure(test, error)
        self.note(test, "failed", error)

    def addSubTest(self, test, subtest, error):
        super().addSubTest(test, subtest, error)
        if error:
            self.note(test, "failed", error)

    def addSkip(self, test, reason):
        super().addSkip(test, reason)
        # Python 3.12.1 does not start a test that a decorator skips.
        if self.current or not isinstance(test, unittest.TestCase):
            self.note(test, "skipped")

    def addExpectedFailure(self, test, error):
        super().addExpectedFailure(test, error)
        self.note(test, "skipped")

    def addUnexpectedSuccess(self, test):
        super().addUnexpectedSuccess(test)
        self.current = {"status": "failed", "message": "It passed, but is marked as an expected failure."}


class Program(unittest.TestProgram):
    def runTests(self):
        loader = self.testLoader
        by_file = collections.defaultdict(list)
        for test in tests_of(self.test):
            if id(test) in loader.origins:
                by_file[loader.origins[id(test)][0]].append(test)
        collected = sorted(loader.collected.union(by_file))
        record("collected", files=collected)
        passed = [self.run_file(file, by_file[file]) for file in collected if is_asked(file) and file not in loader.failed]
        sys.exit(0 if all(passed) and not loader.failed else 1)

    def run_file(self, file, tests):
        Result.file = file
        started = time.monotonic()
        runner = unittest.TextTestRunner(verbosity=self.verbosity, buffer=self.buffer, warnings=self.warnings, resultclass=Result)
        result = runner.run(unittest.TestSuite(tests))
        result.record_unreached(tests)
        is_whole = all(id(test) in result.reported for test in tests)
        record("file", file=file, state="ran" if is_whole else "unanswered", seconds=time.monotonic() - started)
        return result.wasSuccessful()


if __name__ == "__main__":
    sys.path[0] = os.getcwd()
    Program(module=None, testLoader=Loader())
`;var ar={valued:O("s startDirectory p pattern t topLevelDirectory k durations")};function Ne({args:e}){return $(e,ar).without(O("f failfast"))}l(Ne,"argumentsOf");function je(e){let[t="discover",s,r,o]=e.positionals();if(t==="discover")return{start:e.valuesOf("s","startDirectory")[0]??s??".",pattern:e.valuesOf("p","pattern")[0]??r??"test*.py",top:e.valuesOf("t","topLevelDirectory")[0]??o}}l(je,"discoveryOf");function lr(e){let{cwd:t}=e,s=Ne(e),r=je(s),o=b("",[r?.pattern??"test*.py"]);if(r){let a=[r.start,r.start.replace(/(?<=\w)\.(?=\w)/g,"/")].map(c=>k(t,c));return c=>o(z(c))&&a.some(d=>R(c,d))}let n=b(t,s.positionals()),i=s.positionals().map(a=>k(t,a.replaceAll(".","/")));return a=>n(a)||i.some(c=>R(c,a.slice(0,-3))||R(a,c)&&o(z(a)))}l(lr,"collectedBy");var At={async layout(e){let t=lr(e);return{isTest:l(s=>s.endsWith(".py")&&t(s),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}},async command(e){let{invocation:t,tree:s}=e,r=Ne(t),o=(je(r)?r:r.expandGlobs(t.cwd,s)).words();return ge(e,`"$ONUS_TOOLS/onus_unittest.py" ${S(o)}`,{"onus_unittest.py":jt})},read:I,reproduce(e,t,s){let r=je(Ne(e)),o=r?["discover","-s",r.start,...r.top?["-t",r.top]:[],"-p",z(t)]:[v(e.cwd,t)],n=U(s),i=n.length>0?["-k",`*.${n.join(".")}`]:[];return E(e,S(["python","-m","unittest",...o,...i]))}};var Pt=`#!/bin/sh
# Vitest starts this in place of tsc. It takes a checker that a signal ended, as running out of memory does, for one that passed.
NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/tsc-hook.cjs\\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\\"type\\":\\"error\\",\\"message\\":\\"tsc stopped with exit code $code.\\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"
`;var Lt=J(It(),1);var Ct=`import { createRequire } from 'node:module';

const { describeError, isAsked, lineIn, record, repositoryPath } = createRequire(\`\${process.env.ONUS_TOOLS}/\`)(
  './results.cjs',
);

const isSuite = (task) => Array.isArray(task.tasks);
const isSkipped = (task) => task.mode === 'skip' || task.mode === 'todo';
const testsOf = (task) => (isSuite(task) ? task.tasks.flatMap(testsOf) : [task]);
const errorsOf = (task) => (task.result?.state === 'fail' && task.result.errors) || [];
const messageOf = (errors) => [...new Set(errors.map(describeError))].join('\\n');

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
      const found = await list(...filters);
      for (const file of await inSourceFiles(project, found)) inSource.add(repositoryPath(file));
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
  for (const { config } of [vitest, ...(vitest.projects ?? [])]) {
    const whole = { shard: undefined, changed: undefined, related: undefined, bail: 0 };
    Object.assign(config, whole, { allowOnly: true, includeTaskLocation: true });
    config.snapshotOptions.updateSnapshot = 'none';
    if (config.typecheck?.checker === 'tsc') config.typecheck.checker = \`\${process.env.ONUS_TOOLS}/tsc.sh\`;
  }
}

function keepCoverageOutOfTheOutcome(provider) {
  for (const key of ['thresholds', 'lines', 'functions', 'branches', 'statements']) delete provider.options?.[key];
  for (const step of ['generateCoverage', 'reportCoverage'].filter((name) => provider[name])) {
    const run = provider[step].bind(provider);
    provider[step] = (...args) => run(...args).catch((error) => console.error(\`No coverage: \${error}\`));
  }
}

export default class OnusReporter {
  constructor() {
    this.recorded = new Set();
    this.declaredSkips = new Set();
  }

  onInit(vitest) {
    this.vitest = vitest;
    overrideSettings(vitest);
    runOnlyAskedFiles(vitest);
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
    for (const error of errors) record({ type: 'error', message: \`Unhandled error: \${describeError(error)}\` });
  }

  onTestModuleCollected({ task }) {
    this.hasModuleEvents = true;
    this.onCollected([task]);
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
    const hasFinished = isSkipped(task) || ['pass', 'fail', 'skip'].includes(task.result?.state);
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
`;var dr={valued:O(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`)},pr=O(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[aA]llowOnly (no)?[cC]overage(\\..*)? inspect(Brk)?`),mr=/(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/,hr=/\.(?:test|spec)-d\.[cm]?[jt]sx?$/,gr=/\.(?:test|spec)(?:-d)?\.[cm]?tsx?$/,yr=/\b(?:projects|workspace)\b/,wr=["set -- --no-coverage",'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done'];function Ae({args:e}){let t=$(e,dr).without(pr),s=t.list.find(({flag:r})=>r==="");return t.filter(r=>r!==s||!/^(run|watch|dev)$/.test(r.words.join("")))}l(Ae,"argumentsOf");async function kr(e,t,s){let r=l(async(u,f)=>{let h=await e.readText(u)??"";return{path:u,folder:f,text:h,literals:G(h)}},"read"),o=e.paths().filter(u=>mr.test(u)&&F(u,t)),n=s.length>0?s:o.filter(u=>x(u)===t),i=await Promise.all(n.map(u=>r(u,t))),a=i.flatMap(({path:u,literals:f})=>/workspace|projects/.test(u)?f.map(({value:h})=>h):N(f,"projects","workspace","extends"));if(a.length===0)return i;let d=[...new Set([...o,...P(e,t,a).filter(u=>/config/.test(u))])].filter(u=>!n.includes(u));return[...i,...await Promise.all(d.map(u=>r(u,x(u))))]}l(kr,"configsOf");function Mt(e,t){let s=e.map(({folder:r,literals:o})=>{let n=k(r,N(o,"test.dir","test.root")[0]??""),i=N(o,`${t}.exclude`).flatMap(a=>[`!${a}`,`!${a}/**`]);return b(n,[...N(o,`${t}.include`),...i])});return r=>C.test(r)&&s.some(o=>o(r))}l(Mt,"includedBy");function _r([e,...t]){if(!e||t.length>0||e.text.match(/\btest\s*:/g)?.length!==1)return[];let s=e.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g,"");return(s.match(/\bexclude\s*:[^\]]*/g)??[]).every(n=>/^exclude\s*:\s*\[[\s\w.,]*$/.test(n))&&!/\b(projects|workspace|dir|root)\b/.test(s)?N(e.literals,"test.exclude"):[]}l(_r,"plainExcludes");async function Ut(e,t){let{cwd:s}=e,r=Ae(e).expandGlobs(e.cwd,t),o=k(s,r.valuesOf("r","root")[0]??""),n=await kr(t,o,P(t,o,r.valuesOf("c","config","workspace"))),i=r.isOn(/^typecheck(\.enabled|\.only)?$/)||n.some(({text:_})=>/\btypecheck\s*:/.test(_)),a=Mt(n,"test"),c=Mt(n,"typecheck"),d=l(_=>i&&(hr.test(_)||c(_)),"checksTypes"),u=k(o,r.valuesOf("dir")[0]??""),f=b(u,_r(n)),h=l(_=>F(_,u)&&(Y.test(_)||a(_)||d(_)),"isCandidate"),p=r.positionals().map(_=>{let L=_.replace(/^\.\//,"").toLowerCase();return w=>v(s,w).toLowerCase().includes(L)}),g=n.flatMap(({folder:_,literals:L})=>P(t,_,N(L,"setupFiles","globalSetup","snapshotSerializers","test.environment","test.runner"))),m=fe(p,h,t),T=l(_=>f(_)&&!d(_),"excludes"),y=i&&!n.some(({path:_,text:L})=>yr.test(`${_} ${L}`));return{isTest:m,excludes:T,checksTypes:d,sharesTypeCheck:y?_=>gr.test(_)&&m(_)&&!T(_):void 0,preloaded:[...n.map(({path:_})=>_),...g,...X(t,s)]}}l(Ut,"layout");async function Or({invocation:e,tree:t,files:s,narrowsTypeCheck:r}){if(!r)return[];let{sharesTypeCheck:o}=await Ut(e,t),n=new Set(s);return o?t.paths().filter(i=>!n.has(i)&&o(i)):[]}l(Or,"testsLeftUnchecked");var Dt={layout:Ut,async command(e){let{invocation:t,tree:s,coverage:r}=e,o=Ae(t).expandGlobs(t.cwd,s).words(),i=`onus_exec ${S(["vitest","run",...o])} --reporter=default "--reporter=$ONUS_TOOLS/vitest-reporter.mjs"`,a=r?[...wr,`${i} "$@"`]:[`${i} --no-coverage`];return B(e,a,{"vitest-reporter.mjs":Ct,"tsc.sh":Pt,"tsc-hook.cjs":Lt.default},{unchecked:await Or(e)})},read:I,reproduce(e,t,s){let r=[v(e.cwd,t),...Ae(e).flagWords(),...Q("-t",s)];return E(e,S(["npx","vitest","run",...r]))}};var Tr={vitest:Dt,jest:pt,"node:test":Ft,mocha:Tt,pytest:Nt,unittest:At,go:lt,custom:Ye};function Ni(e){return Tr[e]}l(Ni,"runnerFor");export{b as a,C as b,os as c,Ni as d};
