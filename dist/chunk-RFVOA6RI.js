import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{o as Ei,p as Ri}from"./chunk-B6LCTY2X.js";import{a as kn,b as wn,c as bn,d as Sn,e as Tn,f as _n}from"./chunk-MI5DJ7Y2.js";import{a as xn}from"./chunk-LJ3AW4GT.js";import{a as an,b as cn,c as ln}from"./chunk-5ABOIYGT.js";import{b as yn}from"./chunk-V4R26OG4.js";import{a as V,b as I,c as zs,d as pn,e as te,f as ct,g as Se}from"./chunk-GVTDHSFI.js";import{A as Pt,B as ie,a as at,b as Ce,c as St,d as Zs,e as Tt,f as en,h as tn,i as sn,j as nn,k as rn,l as fe,m as ss,n as _t,o as Te,p as Be,q as Fe,r as re,s as dn,t as xt,u as ae,v as ze,w as vt,x as Me,y as gn,z as hn}from"./chunk-YNA2G7CH.js";import{b as We,d as bt}from"./chunk-STRXNXKP.js";import{a as ot,b as B,c as Ke,d as G,e as be,f as Pe,g as Oe,h as Qs,i as z,j as pe,k as de,l as it,m as ts}from"./chunk-JKLXJUUA.js";import{a as le,b as T,c as R,e as ne,f as L,g as ee,h as se,i as K,j as Ye,k as Xs}from"./chunk-NZ3I7OZN.js";import{d as fn,e as un,f as mn,g as ns}from"./chunk-D7XDS6VQ.js";import{b as on}from"./chunk-FFFT6UPM.js";import{a as oe,b as N}from"./chunk-K7D3YBLH.js";import{b as W,c as Ae}from"./chunk-7LX54XUB.js";import{a as O,b as j,c as M,d as S,e as q,f as J,g as F,h as U}from"./chunk-OVOQX3VL.js";import{a as Ks,d as ge}from"./chunk-33GZMA73.js";import{a as Ys}from"./chunk-DYCC6IUL.js";import{a as Hs,b as Js}from"./chunk-XPW3MXNN.js";import{d as wt}from"./chunk-ZXTOR2W5.js";import{a as Vs}from"./chunk-PKAKSO3I.js";import{a as i,c as Je,e as Ie}from"./chunk-JXQA2DPP.js";var oo=Je((vg,bc)=>{bc.exports=`// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: optional chaining needs Node 14
const Module = require('module');
const { describeError, isAsked, lineIn, record, repositoryPath } = require('./results.cjs');

let collected = [];
let hasListed = false;

function recordCollected() {
  if (collected) record({ type: 'collected', files: collected.map(repositoryPath) });
  collected = undefined;
}

/** Jest's survey of every file is no part of a footprint. */
function leaveCrawlUnrecorded({ prototype }) {
  const { build } = prototype || {};
  if (!build || build.name === 'buildUnrecorded') return;
  prototype.build = function buildUnrecorded(...args) {
    return global.__onusUnrecorded(() => build.apply(this, args));
  };
}

/** A wrapper such as react-scripts may start Jest in another process, so each process waits to see whether it loads Jest. */
function whenJestLoads(patch) {
  const load = Module._load;
  let hasLoaded = false;
  Module._load = function (name, ...rest) {
    const exported = load.call(this, name, ...rest);
    if (name === 'jest-haste-map' && global.__onusUnrecorded) leaveCrawlUnrecorded(exported.default || exported);
    if (hasLoaded || !/^@jest\\/core$|\\/search_?source$/i.test(name)) return exported;
    const { prototype } = exported.SearchSource || exported.default || exported;
    hasLoaded = Boolean(prototype && prototype.getTestPaths);
    if (hasLoaded) patch(prototype);
    return exported;
  };
}

/** Workers, and processes that tests start, must not load this file. */
function stopPreloading() {
  process.env.NODE_OPTIONS = (process.env.NODE_OPTIONS || '').replace(/ ?--require "[^"]*jest-hook\\.cjs"/, '');
  if (!process.env.NODE_OPTIONS) delete process.env.NODE_OPTIONS;
}

/** File arguments would be patterns, or would replace the script's own, so the files are chosen where Jest lists them. */
function runOnlyAskedFiles(prototype) {
  stopPreloading();
  const list = prototype.getTestPaths;
  prototype.getTestPaths = async function (...args) {
    const found = await list.apply(this, args);
    if (collected) collected = collected.concat(found.tests.map((test) => test.path));
    hasListed = true;
    return Object.assign({}, found, { tests: found.tests.filter((test) => isAsked(test.path)) });
  };
  // With nothing to run, old versions of Jest start no reporter.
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

whenJestLoads(runOnlyAskedFiles);
`});var fo=Je((Gg,jc)=>{jc.exports=`// Required by Mocha before it loads any test.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');
const { lineOf, reportTo, titlesOf } = require('./mocha-reporter.cjs');
const { describeError, isAsked, isAskedCase, record, repositoryPath, request } = require('./results.cjs');

const exported = require(require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1]))] }));
const Mocha = exported.default || exported;
const { run, ui } = Mocha.prototype;
const loadFiles = Mocha.prototype.loadFilesAsync || Mocha.prototype.loadFiles;
const { addTest } = Mocha.Suite.prototype;
const LISTS = ['suites', 'tests', '_onlySuites', '_onlyTests', '_beforeAll', '_beforeEach', '_afterEach', '_afterAll'];
const lines = new WeakMap();
/** By test, the file that was loading when it was declared. */
const origins = new WeakMap();
let loading;
let loaded;
let loadFailures = 0;

if (global.__onusWatch) global.__onusWatch.followMocha(Mocha, repositoryPath);

Mocha.Suite.prototype.addTest = function (test) {
  if (test.file) lines.set(test, lineOf(new Error(), test.file));
  if (loading) origins.set(test, loading);
  return addTest.call(this, test);
};

// Before Mocha 6, the options do not hold the interface's name.
Mocha.prototype.ui = function (name) {
  this.options.ui = name;
  return ui.call(this, name);
};

/** Returns a function that takes out what has since been added to \`suite\`. */
function checkpoint(suite) {
  const lengths = new Map(LISTS.map((list) => [list, suite[list].length]));
  return () => {
    for (const list of LISTS) suite[list].length = lengths.get(list);
  };
}

function overrideSettings(mocha) {
  Object.assign(mocha.options, { failZero: false, bail: request.bail });
  mocha.suite.bail(request.bail);
}

/** Called after Mocha has applied \`.only\`, so that an \`.only\` in a file that was not asked for still takes effect. */
function keepAskedTests(suite) {
  suite.tests = suite.tests.filter((test) => {
    const file = origins.get(test) || test.file;
    return !file || (isAsked(file) && isAskedCase(file, titlesOf(test)));
  });
  suite.suites.forEach(keepAskedTests);
}

/** Records what Mocha would run, and returns it. A worker is only handed one of those files. */
function collect(mocha) {
  const files = Array.from(new Set(mocha.files.map((file) => path.resolve(file))));
  if (!mocha.options.isWorker) record({ type: 'collected', files: files.map(repositoryPath) });
  return files;
}

/** Loads files singly, so that a file that throws does not end the run. Setup files are always loaded. */
Mocha.prototype.loadFilesAsync = async function (...args) {
  overrideSettings(this);
  const files = collect(this);
  const support = new Set(request.support.concat([].concat(this.options.file || []).map(repositoryPath)));
  loaded = [];
  for (const file of request.loadsAll || files.some(isAsked) ? files : []) {
    const answers = request.loadsAll || isAsked(file);
    if (!answers && !support.has(repositoryPath(file))) continue;
    const rollBack = checkpoint(this.suite);
    this.files = [file];
    loading = file;
    try {
      await loadFiles.apply(this, args);
      if (isAsked(file)) loaded.push(file);
    } catch (error) {
      const message = describeError(error);
      if (answers) record({ type: 'file', file: repositoryPath(file), state: 'load-failed', message });
      else record({ type: 'error', message: \`\${repositoryPath(file)}: \${message}\` });
      if (this.options.isWorker) throw error;
      console.error(error);
      loadFailures++;
      rollBack();
      // The interface still points into the suite whose body threw.
      this.suite.removeAllListeners('pre-require');
      this.ui(this.options.ui);
    }
  }
  this.files = [];
  loading = undefined;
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
        runner.prependListener('start', () => keepAskedTests(runner.suite));
        reportTo(runner, loaded, lines);
      }
    },
  );
  return run.call(this, (failures) => done(loadFailures > 0 ? failures + loadFailures : failures));
};
`});var uo=Je((Vg,Ic)=>{Ic.exports=`const { describeError, lineIn, record, repository, repositoryPath } = require('./results.cjs');

function testsOf(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  return tests;
}

function titlesOf(testOrSuite) {
  return testOrSuite.root ? [] : titlesOf(testOrSuite.parent).concat(testOrSuite.title);
}

/** Finds a stack's line in the source of \`file\`. Mocha shortens the paths of a stack to start at the working folder. */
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

  // Mocha removes the siblings of an \`.only\` before the run starts.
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

module.exports = { lineOf, reportTo, titlesOf };
`});var bo=Je((rh,Lc)=>{Lc.exports=`// Runs each file in a separate process, in place of \`node --test\`. Node's command reports files in order, so one hang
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
const namePatterns = new Map(request.namePatterns);

/** Runs one process, which gets several files only where the script turns isolation off. */
function runFiles(files, index, lane) {
  const [file] = files;
  const lcov = path.join(coverageFolder, \`\${index}.part\`);
  // A file that throws after declaring a test ends Node with no \`exit\` event, so the hook leaves the error here.
  const crashFile = path.join(process.env.ONUS_OUT, \`\${index}.crash\`);
  const reporter = (name, destination) => [\`--test-reporter=\${name}\`, \`--test-reporter-destination=\${destination}\`];
  const ownFlags = [
    \`--require=\${hook}\`,
    ...(namePatterns.get(file) ? [\`--test-name-pattern=\${namePatterns.get(file)}\`] : []),
    ...reporter(hook, 'stderr'),
    ...reporter('spec', 'stdout'),
    ...(withCoverage ? ['--experimental-test-coverage', ...reporter('lcov', lcov)] : []),
  ];
  if (request.sharingFlag) ownFlags.push('--test', request.sharingFlag);
  const paths = files.map((one) => path.join(repository, outputs.get(one) ?? one));
  // \`--test\` reads its arguments as globs.
  const words = request.sharingFlag ? paths.map((one) => one.replace(/[[*?({]/g, '[$&]')) : paths;
  const child = spawn(process.execPath, [...ownFlags, ...flags, ...words], {
    stdio: ['ignore', 'inherit', 'inherit'],
    // With a context set, \`.only\` needs \`--test-only\`, as it does under \`node --test\`.
    env: {
      ...process.env,
      NODE_TEST_CONTEXT: request.sharingFlag ? undefined : 'onus',
      NODE_TEST_WORKER_ID: String(lane + 1),
      ONUS_TEST: JSON.stringify({ file, ownFlags: ownFlags.length, crashFile }),
    },
  });
  return new Promise((resolve) => {
    child.on('exit', (code) => {
      if (code !== 0) process.exitCode = 1;
      if (!request.sharingFlag && fs.existsSync(crashFile))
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
  const wanted = collected.filter((file) => request.all || asked.has(file));
  const loaded = collected.filter(
    (file) => request.loadsAll || request.all || asked.has(file) || request.support.includes(file),
  );
  const queue = (request.sharingFlag && wanted.length > 0 ? [loaded] : wanted.map((file) => [file])).entries();
  if (withCoverage) fs.mkdirSync(coverageFolder, { recursive: true });
  const global = request.globalSetup ? await import(pathToFileURL(request.globalSetup)) : {};
  await global.globalSetup?.();
  const cores = os.availableParallelism?.() ?? os.cpus().length;
  const lanes = Array.from({ length: request.concurrency || Math.max(1, cores - 1) }, async (_, lane) => {
    for (const [index, files] of queue) if (!(request.bail && process.exitCode)) await runFiles(files, index, lane);
  });
  await Promise.all(lanes);
  await global.globalTeardown?.();
}

main();
`});var So=Je((oh,Dc)=>{Dc.exports=`// Preloaded into the process that runs a test file, and loaded again there as its reporter.
const fs = require('node:fs');
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { isMainThread } = require('node:worker_threads');

function watch() {
  const {
    describeError,
    isAsked,
    lineIn,
    record,
    repository,
    repositoryPath,
    request,
    sources,
  } = require('./results.cjs');
  const { file: firstFile, ownFlags, crashFile } = JSON.parse(process.env.ONUS_TEST);
  const source = fs.readFileSync(path.join(repository, firstFile), 'utf8');
  const testFiles = new Set([...request.collected, ...sources.values()]);
  let file = firstFile;
  let hasUnaskedFailure = false;
  // A process that the test forks must not report as this file.
  process.execArgv.splice(0, ownFlags);
  const statuses = new Set();
  const problems = [];
  const stack = [];
  let hasFinished = false;
  let hasLostCoverage = false;
  let crash;

  function recordCase(entry) {
    if (!isAsked(path.join(repository, file))) {
      if (entry.status === 'failed') hasUnaskedFailure = true;
      return;
    }
    statuses.add(entry.status);
    record({ type: 'case', file, ...entry });
  }

  /** Records a case after the cases inside it. A suite is recorded only when no case inside it shows its outcome. */
  function casesOf(data, hasPassed, names, inner) {
    const { error, type } = data.details;
    const cause = error?.cause ?? error;
    const absolute = path.join(repository, file);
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

  /** Without isolation, a test belongs to the file that declares it. A helper's test counts for the last such file. */
  function followFile(data) {
    const declaredIn =
      data.file && repositoryPath(data.file.startsWith('file:') ? fileURLToPath(data.file) : data.file);
    if (testFiles.has(declaredIn)) file = declaredIn;
  }

  /** Without isolation, Node reports a file that declared no test as a test of that name. */
  function recordFileAsTest({ details: { error } }) {
    if (!error) return;
    statuses.add('failed');
    record({ type: 'file', file, state: 'load-failed', message: describeError(error.cause ?? error) });
  }

  function finishSharedFiles(code, message) {
    if (!hasFinished) return;
    for (const one of testFiles) record({ type: 'file', file: one, state: 'ran' });
    if (code === 0 || statuses.has('failed')) return;
    if (problems.length === 0 && (hasUnaskedFailure || hasLostCoverage)) process.exitCode = 0;
    else record({ type: 'error', message });
  }

  function onEvent({ type, data }) {
    if (request.sharingFlag && type === 'test:start' && data.nesting === 0) followFile(data);
    if (type === 'test:start') stack[data.nesting] = { name: data.name, inner: [] };
    if (type === 'test:plan' && data.nesting === 0) hasFinished = true;
    if (type === 'test:diagnostic' && /^Warning: Could not .*coverage/.test(data.message)) hasLostCoverage = true;
    else if (type === 'test:diagnostic' && /^(Error|Warning): /.test(data.message)) problems.push(data.message);
    if (type !== 'test:pass' && type !== 'test:fail') return;
    // A hook of the file itself fails under the file's name, with no start.
    const { name, inner } = stack.splice(data.nesting)[0] ?? { name: '(outside any test)', inner: [] };
    if (request.sharingFlag && data.nesting === 0 && repositoryPath(name) === file) return recordFileAsTest(data);
    const cases = casesOf(data, type === 'test:pass', [...stack.map((outer) => outer.name), name], inner);
    for (const one of cases) (data.nesting === 0 ? recordCase : (nested) => stack.at(-1).inner.push(nested))(one);
    if (request.bail && statuses.has('failed')) process.exit(1);
  }

  function onExit(stated) {
    const code = process.exitCode ?? stated;
    if (crash) fs.rmSync(crashFile);
    const message = crash ?? (problems.join('\\n') || \`The process exited with code \${code}.\`);
    if (request.sharingFlag) return finishSharedFiles(code, message);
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
  // These functions are bound now, because a test may mock them and never restore them.
  const [on, off] = [process.on.bind(process), process.off.bind(process)];
  on('beforeExit', () => {
    hasFinished = true;
    // This listener runs last, to see the exit code that Node's own listener sets for an \`await\` that never settled.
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
`});var jo=Je((Rh,Jc)=>{Jc.exports=`// Spares tsc the checking of tests that were not asked for. They stay in the program, so what they declare still counts.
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
`});var Pn=/(?<skip>[ \t\r]+|\\\r?\n|#[^\n]*)|(?<redirect>\d*[<>]+&[\d-]+|(?:&|\d*)[<>]+[ \t]*[^\s;&|()]*)|(?<operator>&&|\|\||[;&|\n()])|(?<word>(?:\$\([^)]*\)?|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]|[^\s;&|()<>])+)/g,Ni=/^(if|for|while|until|case|[{!.]|source|eval|trap|pushd|unset|ulimit|umask|shopt|alias)$/,On=/^([A-Za-z_]\w*)=(.*)$/s;function Le(e){if(e.length>Ys.parsedSourceBytes)throw new Vs(`The script that starts "${e.slice(0,40)}" is over the limit of 2 MB. Move it to a file.`);let t=[],s,n="";for(let{groups:r={},index:o,0:a}of e.matchAll(Pn)){if(r.skip)continue;if(r.operator){s&&!rs(a)&&(s.step.plain=!1),(s||a!==`
`)&&(n=a),s=void 0;continue}if(!s){let f={env:{},words:[],text:"",plain:rs(n),onFailure:n==="||"};s={step:f,start:o},t.push(f)}let{step:l,start:c}=s;if(l.text=e.slice(c,o+a.length),(r.redirect||/[$`]/.test(a.replace(/'[^']*'/g,"")))&&(l.plain=!1),r.redirect)continue;let[,d,p=""]=l.words.length===0&&On.exec(a)||[];d?l.env[d]=vn(p):l.words.push(vn(a))}return t}i(Le,"parseSteps");function $n(e){let t=[],s=0,n=0;for(let{groups:o={},index:a,0:l}of e.matchAll(Pn))if(o.operator)if(l==="(")s++;else if(l===")")s--;else{if(s!==0||l==="|")continue;if(rs(l))t.push(e.slice(n,a)),n=a+l.length;else return}let r=i(({words:[o]})=>o===void 0||Ni.test(o),"keepsState");if(!(s!==0||Le(e).some(r)))return[...t,e.slice(n)].map(o=>o.trim()).filter(Boolean)}i($n,"splitSequence");function rs(e){return["","&&",";",`
`].includes(e)}i(rs,"isSequence");function vn(e){return e.replace(/'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\([\s\S])/g,(t,s,n,r)=>s??n?.replace(/\\(["\\$`])/g,"$1")??r??"")}i(vn,"unquote");function Ot(e){let t=e.findIndex(r=>!On.test(r)),s=t<0?e.length:t;return{env:Object.fromEntries(e.slice(0,s).map(r=>r.split(/=(.*)/s))),words:e.slice(s)}}i(Ot,"splitAssignments");function Ge(e){return Object.entries(e).map(([t,s])=>`${t}=${oe(s)}`)}i(Ge,"assignments");function Y(e){return e===""?'"$ONUS_REPO"':`"$ONUS_REPO"/${oe(e)}`}i(Y,"repoPath");function En(e,t){let s=e.findIndex((n,r)=>!n.startsWith("-")&&!t?.test(e[r-1]??""));return s<0?void 0:e.slice(s)}i(En,"afterOptions");var Rp="`environment.behavior.command`: a command that runs the test files given as `{files}` and writes JUnit XML to reports/onus-behavior.xml.";function Xe(e,t){return{runner:e,cwd:t,args:[],env:{}}}i(Xe,"plainCall");function $e({env:e,runner:t,args:s,custom:n,step:r,program:o=[t],script:a}){let l=r?.command??N([...a?.launcher??[],...o,...s]);return n?.command??[...Ge(e),l].join(" ")}i($e,"commandOf");function Np(e,t){let s=Ae(e,r=>[r.cwd,$e(r),...r.script?.before??[]].join("\0")),n=s.filter(({step:r})=>!r);return s.map(r=>{let o=r.step?s:n,a=o.filter(({cwd:f})=>f===r.cwd).length,l=a<o.length?U(t,r.cwd)||".":"",c=r.step?s.length===1:a===1,p=s.find(f=>f.cwd===r.cwd&&$e(f)===$e(r))!==r?`${$e(r)} after ${r.script?.before.at(-1)}`:$e(r);return{...r,variant:[l,c?"":p].filter(Boolean).join(": ")}})}i(Np,"withVariants");function jp(e,t){let s=t.filter(({inferred:a,cwd:l})=>!a||!e.some(c=>c.cwd===l&&!c.inferred)),n=e.flatMap(a=>s.filter(l=>l.cwd===a.cwd&&l.runner===a.runner).map(l=>({old:a,now:l}))).map(a=>({...a,likeness:ji(a.old,a.now)})).sort((a,l)=>l.likeness-a.likeness),r=new Map;for(let{old:a,now:l}of n)!r.has(l)&&![...r.values()].includes(a)&&r.set(l,a);let o=new Set(e.map(({variant:a})=>a));return s.map(a=>{let l=o.has(a.variant)?`${a.cwd||"."}: ${$e(a)}`:a.variant;return{...a,variant:r.get(a)?.variant??l}})}i(jp,"withVariantsOf");function ji(e,t){if($e(e)===$e(t))return 2;let s=i(o=>W([...$e(o).split(" "),`\0${o.script?.name}`]),"wordsOf"),[n,r]=[s(e),s(t)];return n.filter(o=>r.includes(o)).length/W([...n,...r]).length}i(ji,"likeness");function Ee(e,{cwd:t,env:s,text:n}){let r=[...Ge(s),n].join(" ");return t===e?r:`(cd ${oe(U(e,t))} && ${r})`}i(Ee,"commandIn");var Rn=/(^|\/)\.testcoverage\.ya?ml$/,Nn={runner:/^(gotestsum|ginkgo)$/,taskRunner:/^go$/,filter:/^-(run|skip|short)(=|$)/,settingsFile:Rn,thresholdNames:i(e=>Rn.test(e)?[String.raw`(?<=^\s*)(?:total|package|file)`]:[],"thresholdNames")};function he(e,t){return new Map(t.filter(s=>e.has(s)).map(s=>[s,e.entries.get(s)]))}i(he,"entriesAt");function De(e,t){let s=new RegExp(`^[ \\t]*${t}(?:[ \\t]*\\(([^]*?)^[ \\t]*\\)|[ \\t]+(.*))`,"gm");return[...e.matchAll(s)].flatMap(([,n,r])=>(n??r??"").split(`
`)).map(n=>n.trim().replaceAll('"',"").split(/\s+/)).filter(([n])=>n&&!n.startsWith("//"))}i(De,"directives");async function Qe(e,t,s){let n=await e.readText(S(t,s))??"",r=De(n,"use").map(([a])=>a),o=De(n,"replace").map(a=>a[a.indexOf("=>")+1]);return[...r,...o.filter(a=>a?.startsWith("."))].flatMap(a=>F(t,a??"")??[])}i(Qe,"localModules");function Ze(e,t){return q(t).find(s=>e.has(S(s,"go.work")))}i(Ze,"workspaceAbove");function ye(e){return!e.includes("\uE000")}i(ye,"isKnown");var Ii=/^-(tags|mod|p|run|skip|count|timeout|parallel|cpu|shuffle|vet|exec|o|bench(time)?|fuzz(time)?|list|\w+flags|cover(mode|pkg)|\w+profile|trace)$/,Ai=/^-(tags|race|short|p|parallel|vet|ldflags|gcflags)$/;function $t({words:e}){let s=e.slice(2,e.includes("-args")?e.indexOf("-args"):void 0).map(n=>n.replace(/^--/,"-"));return I(s,Ii)}i($t,"argumentsOf");function pt(e){let{words:t,env:s}=e,n=(s.GOOS??"linux")!=="linux"||s.GOARCH!==void 0,r=$t(e).valuesMatching(/^-(c|exec|list|bench|fuzz)$/).length>0;return t[0]==="go"&&t[1]==="test"&&!n&&!r}i(pt,"isGoTest");function lt(e){let t=$t(e).positionals.filter(s=>s.startsWith(".")&&ye(s));return(t.length>0?t:["."]).flatMap(s=>F(e.cwd,s.replace(/\.\.\.$/,""))??[])}i(lt,"testedFolders");function et(e,t){return q(t).find(s=>e.has(S(s,"go.mod")))}i(et,"moduleOf");function Ci(e,t,s){let n=s.every(d=>$t(d).valuesMatching(/^-short$/).length>0),o=t.map(d=>{let f=$t(d).options.filter(([h,_])=>Ai.test(h)&&ye(_)&&(h!=="-short"||n)).map(([h,_])=>_?`${h}=${_}`:h),u=lt(d).filter(h=>O(h,e.cwd)),m=u.length===0||u.includes(e.cwd),g=m?[]:u.map(h=>`./${U(e.cwd,h)}/...`),y=f.filter(h=>h.startsWith("-tags="));return{call:{...e,args:[...f,...g],env:d.env},isWhole:m,tags:y.join()}}).toSorted((d,p)=>Number(p.isWhole)-Number(d.isWhole)||p.call.args.length-d.call.args.length),a=Ae(o,({tags:d})=>d);if(a.some(({isWhole:d})=>d))return a.filter(({isWhole:d,tags:p})=>d||p).map(({call:d})=>d);let l=a.find(({tags:d})=>!d)?.call??e;return[{...l,args:l.args.filter(d=>d.startsWith("-"))},...a.filter(({tags:d})=>d).map(({call:d})=>d)]}i(Ci,"callsIn");async function Fi(e,t){for(let s of z(e,t).filter(n=>n.endsWith(".go")&&!/(^|\/)vendor\//.test(n)))if(/^\/\/go:generate (?!(go run|go tool|cp|sh|bash) [^@\n]*$)/m.test(await e.readText(s)??""))return!1;return!0}i(Fi,"generatesOffline");var jn={runsTests:i((e,{workdir:t,invocations:s})=>pt(e)&&lt(e).some(n=>n===t||s.some(({cwd:r})=>O(n,r))),"runsTests"),calls:i(async(e,{workdir:t,invocations:s},n,r)=>s.flatMap(o=>{let a=i(l=>lt(l).some(c=>(et(e,c)??t)===o.cwd||c===t&&et(e,c)===void 0),"reaches");return Ci(o,n.filter(a),r.filter(a))}),"calls"),builds:i(async(e,t,{words:s,cwd:n,env:r})=>s[0]==="go"&&!r.GOOS&&(s[1]==="generate"?Fi(e,n):s[1]==="build"&&s.includes("-o")),"builds"),interpreter:/^go run (\.|\S+\.go\b)/,vocabulary:{worthFollowing:/\b(go test|gotestsum)\b/,startsTests:/^go test( |$)/,housekeeping:/^(goveralls|go (tool cover|clean|version|env|get|install))\b/,machineVariable:/^GO(OS|ARCH|PATH|ROOT|BIN|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)$/i,onlyCompiles:/^go build/},withoutLauncher:i(([e="",...t])=>/(^|(^|\/)bin\/)gotestsum$/.test(e)?["go","test",...t.includes("--")?t.slice(t.indexOf("--")+1):["./..."]]:void 0,"withoutLauncher"),withImpliedFlags:i((e,{GOFLAGS:t})=>e[0]==="go"&&e[1]==="test"?e.toSpliced(2,0,...t?.match(/\S+/g)??[]):e,"withImpliedFlags"),scriptIn:i(([e,,t])=>e==="go"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(go (vet|fmt|mod)|gofmt|gofumpt|goimports|staticcheck|govulncheck|gosec|revive)\b/.test(t),"isLinter")};var Mi=/^(?:import)?[ \t]+(?:[\w.]+[ \t]+)?"(\w[\w.~/-]{0,199})"/gm,Li=600;function In(e){return[`cd ${Y(e)}`,"warm=$(mktemp -d onuswarmXXXXXX)",'echo "package warm" > "$warm/warm_test.go"',`go list -e -f '{{if and .GoFiles (ne .Name "main") (not .Error) (not .DepsErrors)}}import _ "{{.ImportPath}}"{{end}}' testing $ONUS_GO_IMPORTS >> "$warm/warm_test.go" || true`,'go test -exec true "./$warm" || true','[ -z "$ONUS_GO_FLAGS" ] || go test $ONUS_GO_FLAGS -exec true "./$warm" || true','rm -r "$warm"']}i(In,"precompile");async function An(e,t,s,n){let r=e.paths().filter(p=>p.endsWith(".go")&&!/(^|\/)(vendor|testdata)\//.test(p)).filter(p=>t.some(f=>O(p,f))),o=[];for(let p of r){let[f=""]=(await e.readText(p)??"").split(/^(?:func|type|var|const)\b/m,1);o.push(...[...f.matchAll(Mi)].map(([,u=""])=>u))}let a=i(p=>!/^[^/]*\./.test(p)||s.some(f=>p===f||O(p,f)),"isForeign"),l=i(p=>/^(all|std|cmd|tool|work)$|\.\.\.|(^|\/)internal(\/|$)/.test(p),"isOffLimits"),c=W(o).filter(p=>a(p)&&!l(p)),d=n.filter(pt).some(({words:p})=>p.includes("-race"))&&{ONUS_GO_FLAGS:"-race"};return{ONUS_GO_IMPORTS:c.slice(0,Li).join(" "),...d}}i(An,"importHints");async function Cn(e,t,s){let n=Ze(e,t),r=n===void 0?[]:await Qe(e,n,"go.work"),o=n!==void 0&&(n===t||r.includes(t)),a=o?r:[t],l=await Promise.all(a.map(m=>Qe(e,m,"go.mod"))),c=he(e,[...[...a,...l.flat()].flatMap(m=>["go.mod","go.sum"].map(g=>S(m,g))),...o?["go.work","go.work.sum"].map(m=>S(n,m)):[]]),p=(await Promise.all(a.map(m=>e.readText(S(m,"go.mod"))))).flatMap(m=>De(m??"","require")),f=p.length>0&&!e.has(S(t,"vendor/modules.txt")),u=f?p.flatMap(([m])=>m??[]):[];return{activate:['export GOMODCACHE="$ONUS_STATE/go/modules" GOCACHE="$ONUS_STATE/go/build" GOTOOLCHAIN=auto','export GOFLAGS="${GOFLAGS:+$GOFLAGS }-modcacherw"',...n!==void 0&&!o?["export GOWORK=off"]:[]],obtain:[],install:["go version",...f?[s]:[],...In(a[0]??t)],hints:i(m=>An(e,a,u,m),"hints"),files:c,unlocked:!1,build:[],trusted:[]}}i(Cn,"planGo");var Fn={recognise(e,t){if(/^go mod (download|verify)( -x| all)*$/.test(e.join(" ")))return{installer:"go",plan:i(s=>Cn(s,t,N(e)),"plan")}},patterns:{runnerPackage:/(?<![a-z])testify(?![a-z])/,progress:/^go: (downloading|finding|extracting) /,lockfile:/(^|\/)go\.sum$/,fetchesTools:/^go install .*@/,homeLitter:/^\.config\/go\/telemetry(\/|$)/},async packageSources(e,t){if(!/(^|\/)go\.(mod|work)$/.test(t))return{};let s=(await e.readText(t)??"").matchAll(/^(?:replace)?[ \t]*(\S+)[^\n]*=>[ \t]*(\S+)/gm);return Object.fromEntries([...s].map(([,n,r])=>[n,r]))}};var Mn=Ie(Ei(),1),Ln=Ie(Ri(),1);var Di=/^(?:v|lts\/(?=[a-z]+$))?(\d+(?:\.\d+){0,2}|(?<=lts\/)[a-z]+)(?:\.x)*$/;async function ke(e,t,s,{files:n=[],asdfName:r=s}={}){for(let o of q(t)){let a=[];for(let d of n)a.push(/^\s*([^\s#]+)/m.exec(await e.readText(S(o,d))??"")?.[1]);let l=await e.readText(S(o,".tool-versions"))??"";a.push(new RegExp(`^(?:${s}|${r})[ \\t]+(\\S+)`,"m").exec(l)?.[1]);for(let d of["mise.toml",".mise.toml"]){let p=T(await G(e,S(o,d)),"tools")[s];a.push(p,ne(p)[0],T(p).version)}let c=a.map(d=>Di.exec(R(d)?.toLowerCase()??"")?.[1]).find(Boolean);if(c)return c}}i(ke,"pinnedVersion");function Et(e,t){return!e||!(0,Ln.default)(e)?t[0]:t.find(s=>(0,Mn.default)(`${s}.x`,e))??t[0]}i(Et,"releaseFor");async function Dn(e,t,s){let n=await Ui(e,t,s);if(n.size===0)return[];let r=e.paths().filter(l=>l.endsWith("_test.go")),o=new Set(W(r.map(j)).map(l=>et(e,l))),a=new Map;for(let l of n){if(!o.has(l)&&l!==t)continue;let c=Ze(e,l),p=c!==void 0&&(await Qe(e,c,"go.work")).includes(l)?c:l,f=a.get(p)??{root:p,workdir:p,installer:"go",image:`golang:${await qi(e,p)}`,installs:[["go","mod","download"]],invocations:[]};f.invocations.push(Xe("go",l)),a.set(p,f)}return[...a.values()]}i(Dn,"detectGo");async function Ui(e,t,s){let n=[et(e,t)??[],it(e,/^go\.mod$/,t)].flat(),r=it(e,/^go\.work$/,t),o=await Promise.all(r.map(d=>Qe(e,d,"go.work"))),l=s.steps.filter(pt).flatMap(lt).flatMap(d=>et(e,d)??[]),c=[...o.flat(),...l];return new Set([...n,...s.projectsDespiteName(pe(e,/^go\.mod$/),c)])}i(Ui,"modulesIn");async function qi(e,t){let s=await e.readText(S(t,"go.work"))??await e.readText(S(t,"go.mod")),n=/^go(\d+\.\d+(?:\.\d+)?)$/.exec(De(s??"","toolchain")[0]?.[0]??"")?.[1];return await ke(e,t,"go",{files:[".go-version"],asdfName:"golang"})??n??"1"}i(qi,"goVersion");var Un={runtime:{name:"go",title:"Go",defaultImage:"golang:1",images:/\bgo(lang)?\b/},tests:{name:"Go",extensions:["go"],manifests:["go.mod"],testPath:/_test\.go$/,tools:/\b(go test|gotestsum|ginkgo)\b/,stopsAtNestedProjects:!0},manifest:/^go\.mod$/,async readPackage(e,t){let s=await e.readText(t)??"",n=De(s,"module")[0]?.[0];return{folder:j(t),name:n,manifest:{},dependencies:new Set(s.split(/[\s"]+/))}},detect:Dn,learner:jn,fitToImage(e,t){return e.runner!=="go"||!e.args.includes("-race")||!/alpine|slim/.test(t)?void 0:{call:{...e,args:e.args.filter(n=>n!=="-race")},note:"The Go tests run without `-race`, because their image has no C compiler."}}};import{posix as zn}from"node:path";import{posix as qn}from"node:path";var Wi={pass:"passed",fail:"failed",skip:"skipped"},Bi=/^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;function Wn(e){return e==="pass"||e==="fail"||e==="skip"}i(Wn,"isOutcome");function Gi(e){try{if(!e.startsWith("{"))return;let t=JSON.parse(e);return[t.Test,t.Output].every(n=>n===void 0||typeof n=="string")&&typeof(t.Elapsed??0)=="number"?t:void 0}catch{return}}i(Gi,"eventOf");function is(e){let t=new Map,s=new Map,n=i(r=>Hs(t,r,()=>({tests:new Map,output:[]})),"runOf");for(let r of e.split(`
`)){let o=Gi(r)??{Action:"build-output",Output:`${r}
`},a=String(o.Output??""),l=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(a)?.[1];if(o.Action==="build-output"&&s.set(o.ImportPath,(s.get(o.ImportPath)??"")+a),l&&!o.Test&&(n(l).buildError=s.get(void 0)??a),!o.Package)continue;let c=n(o.Package);if(o.FailedBuild&&(c.buildError=s.get(o.FailedBuild)??c.buildError),o.Test&&c.tests.get(o.Test)?.action==="fail"&&o.Action!=="output")continue;o.Test&&o.Action==="run"&&c.tests.set(o.Test,{output:[],seconds:0});let d=o.Test&&c.tests.get(o.Test)||c;a&&!Bi.test(a)&&d.output.push(a),Wn(o.Action)&&Object.assign(d,{action:o.Action,seconds:o.Elapsed??0})}return t}i(is,"packageRuns");function os(e){return e.join("").replace(/^goroutine \d+ [\s\S]*/m,"").replace(/^ {4}/gm,"")}i(os,"messageOf");function Vi(e,t){let s=`${qn.basename(t)}:`,n=e.join("");return n.includes(s)&&Number.parseInt(n.slice(n.indexOf(s)+s.length),10)||void 0}i(Vi,"failureLine");function Bn(e){return(e.buildError??os(e.output)).replace(/^# .*\n/gm,"")}i(Bn,"whyUnbuilt");function Gn(e){return e?.buildError!==void 0?{state:"load-failed",message:Bn(e)}:e?.action?{state:"ran"}:void 0}i(Gn,"buildOf");function Vn(e,t,s){if(e.buildError!==void 0||e.action==="fail"&&e.tests.size===0)return t.map(c=>({type:"file",file:c,state:"load-failed",message:Bn(e)}));let n=new Map(s.map(c=>[c.name,c])),r=[],o=new Set,a=new Map;for(let[c,{action:d,output:p}]of e.tests){let f=c.split("/"),u=n.get(f[0]);if(!u)continue;let{file:m}=u,g=Wn(d)?d:e.action?"fail":void 0;if(!g){o.add(m);continue}let y=os(p).replace(/^\S+\.go:\d+: ?/gm,"")||(d?"The test failed without a message.":"The process exited during this test."),h=g==="fail"&&Vi(p,m)||u.line;r.push({type:"case",file:m,path:f,status:Wi[g],line:h,message:y})}let l=e.action==="pass"&&e.tests.size===0;for(let{file:c,name:d,line:p}of s)a.set(c,(a.get(c)??0)+(e.tests.get(d)?.seconds??0)),!(e.tests.has(d)||d.startsWith("Example")&&e.action)&&(l?r.push({type:"case",file:c,path:[d],status:"skipped",line:p}):o.add(c));for(let c of t)!o.has(c)&&(e.action||a.has(c))&&r.push({type:"file",file:c,state:"ran",seconds:a.get(c)});return e.action==="fail"&&[...e.tests.values()].every(({action:c})=>c==="pass"||c==="skip")&&r.push({type:"error",message:`${qn.dirname(t[0]??"")} failed outside any test.
${os(e.output)}`}),r}i(Vn,"packageRecords");var Hn=`# \`go test\` starts each tool through this when it only has to compile and vet. Linking is the slow step, so it is left out.
case "\${1##*/} $2" in
"link -o") : >"$3" ;;
*) exec "$@" ;;
esac
`;var Jn=`# \`go test\` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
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
  case "$status $*" in [!0]*-test.failfast*) break ;; esac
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
`;var Yi=/\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,Ki=new RegExp("^\\s*func\\s+((?:Test|Fuzz|Example)(?!\\p{Ll})[\\p{L}\\p{N}_]*)\\s*\\((?![^)]*\\.M\\s*\\))","u");async function Yn(e,t){let s=t.map(async n=>(await e.readText(n)??"").replace(Yi,o=>o.replace(/[^\n]+/g," ")).split(`
`).flatMap((o,a)=>{let l=Ki.exec(o)?.[1];return l?{file:n,name:l,line:a+1}:[]}));return(await Promise.all(s)).flat()}i(Yn,"testsDeclaredIn");var Kn=`# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

# Arguments: the script's build flags and packages. Go alone knows which files its build constraints leave in.
onus_list() {
  template='{{.Dir}}{{"\\t"}}{{.ImportPath}}{{range .TestGoFiles}}{{"\\t"}}{{.}}{{end}}{{range .XTestGoFiles}}{{"\\t"}}{{.}}{{end}}'
  go list -e -find -f "$template" "$@" >"$ONUS_OUT/listing" || exit
  mv "$ONUS_OUT/listing" "$ONUS_OUT/packages.tsv"
}

# The import paths of the packages that have tests to run (1), or of the others (0).
onus_packages() {
  awk -F '\\t' -v wanted="$1" 'FILENAME == ARGV[1] { asked[ENVIRON["ONUS_REPO"] $1]; next }
    (NF > 2 && $1 in asked) == wanted { print $2 }' "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_OUT/packages.tsv"
}

# Arguments: a name for the results, then those of \`go test\`. The events are kept, and their text goes to the log.
onus_record() {
  results=$ONUS_OUT/$1
  shift
  {
    go test -json -count=1 "$@" 2>&1
    echo $? >"$results.exit"
  } | tee "$results.ndjson" | sed -e '/^{/{' -e '/"Output":"/!d' -e 's/.*"Output":"//; s/\\(\\\\n\\)\\{0,1\\}"\\(,"[A-Za-z]*":"[a-z-]*"\\)*}$//' \\
    -e 's/\\\\t/	/g; s/\\\\"/"/g; /^=== /d' -e '}'
}

# From Go 1.27, vet refuses code that uses a newer library than go.mod names. The project's own Go may be older than the
# image's, so such tests run again with the checks of Go 1.26. A -vet in the script comes later, and wins.
onus_go_test() {
  name=$1
  shift
  onus_record "$name" "$@"
  if grep -Eq '"build-output".* requires go1[.0-9]+ or later \\((module|file) is' "$results.ndjson"; then
    onus_record "$name" -vet=atomic,bools,buildtag,directive,errorsas,ifaceassert,nilfunc,printf,slog,stringintconv,tests "$@"
  fi
  [ "$(cat "$results.exit")" = 0 ] || onus_status=$(cat "$results.exit")
}

# Arguments: the script's flags. Compiles and vets the packages that have no test to run, and starts none of them.
onus_compile() {
  packages=$(onus_packages 0)
  [ -n "$packages" ] || return 0
  # Go's \`ok\` would read in the log as tests that passed.
  onus_go_test compiled $packages "$@" -exec true -toolexec "sh '$ONUS_TOOLS/go-no-link.sh'" | grep -Ev '^(ok|\\?)[[:space:]]'
  onus_status=$(cat "$ONUS_OUT/compiled.exit")
}

# Arguments: the script's flags.
onus_test() {
  packages=$(onus_packages 1)
  [ -z "$packages" ] || onus_go_test events -exec "sh '$ONUS_TOOLS/go-package.sh'" $packages "$@"
  exit "\${onus_status:-0}"
}
`;var Xi={valued:V(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`)},Qi=V("v json failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*"),Zi=V("tags mod modfile overlay race msan asan"),cs=/_test\.go$/,ea={files:cs,skipPatterns:[["skip",/\.Skip(?:f|Now)?\(/],["constraint",/^\/\/(?:go:build| ?\+build) /]]};function ls({args:e}){let t=e[0]==="test"?e.slice(1):e,s=t.includes("-args")?t.indexOf("-args"):t.length;return{parsed:I(t.slice(0,s),Xi).without(Qi),rest:t.slice(s)}}i(ls,"argumentsOf");function Qn(e){let t=ls(e).parsed.positionals;return t.length>0?t:["./..."]}i(Qn,"packagesOf");function Zn(e,t){let{cwd:s}=e,n=Ze(t,s)!==void 0,r=i(l=>!n&&q(j(l)).some(c=>!O(s,c)&&t.has(S(c,"go.mod"))),"isInOtherModule"),o=Qn(e).map(l=>l.startsWith(".")?l:"./..."),a=i((l,c)=>{let d=J(s,c.replace(/\.\.\.$/,""));return c.endsWith("...")?O(l,d)&&!/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(l.slice(d.length)):j(l)===d},"matches");return l=>o.some(c=>a(l,c))&&!r(l)}i(Zn,"coveredBy");function er(e,t){let s=Zn(e,t);return n=>cs.test(n)&&s(n)}i(er,"collectedBy");function tr({invocation:e,tree:t,files:s,all:n}){return n?t.paths().filter(er(e,t)):s.filter(r=>cs.test(r))}i(tr,"askedFiles");function as(e,t){return ls(e).parsed.valuesOf(t).at(-1)?.split("/")??[]}i(as,"levelsOf");function Xn(e){return bt(e.replace("(?i)",""),e.startsWith("(?i)")?"i":"")??new RegExp(Ce(e))}i(Xn,"expressionOf");async function sr(e,t){let{invocation:s,tree:n}=e,r=St(e),o=(await Yn(n,t)).filter(({file:f,name:u})=>r.get(f)?.some(m=>m.split(" > ")[0]===u)??!0),a=o.map(({name:f})=>f),l=at(Xn(as(s,"run")[0]??""),a),[c,...d]=as(s,"skip"),p=c&&d.length===0?at(Xn(c),a):void 0;return o.filter(({name:f})=>l(f)&&!p?.(f))}i(sr,"testsToRun");function nr(e){return!Zs(e)&&!e.recording}i(nr,"compilesOthers");function ta(e,t){return(e.match(/[^\n]+/g)??[]).map(s=>{let[n="",r="",...o]=s.split("	"),a=n?zn.relative(t,n)||".":r;return{name:a,importPath:r,testFiles:o.map(l=>zn.join(a,l))}})}i(ta,"packagesIn");async function sa(e,t){let s=i(p=>t.files.get(p)?.toString()??"","textOf");if(!t.files.has("packages.tsv"))return ss(e,t,[]);let n=ta(s("packages.tsv"),t.repoPath),r=new Map([...is(s("compiled.ndjson")),...is(s("events.ndjson"))]),o=new Set([...e.files,...tr(e)]),a=n.map(async({importPath:p,testFiles:f})=>{let u=r.get(p),m=f.filter(g=>o.has(g));return u&&m.length>0?Vn(u,m,await sr(e,m)):[]}),l=n.filter(({name:p,testFiles:f})=>o.has(p)||!f.some(u=>o.has(u))).filter(()=>nr(e)).map(({name:p,importPath:f})=>{let u={state:"unanswered",message:sn(t)},{state:m,message:g}=Gn(r.get(f))??u;return{file:p,state:m,...g&&{message:tn(g,t.repoPath)}}}),c=new Set(l.map(({file:p})=>p)),d=ss({...e,files:e.files.filter(p=>!c.has(p))},t,[{type:"collected",files:n.flatMap(({testFiles:p})=>p)},...(await Promise.all(a)).flat()]);return{...d,files:[...d.files,...l]}}i(sa,"read");var rr={name:"go",aliases:["go test"],conventions:ea,async layout(e,t){return{isTest:er(e,t),compiles:Zn(e,t),preloaded:[]}},async command(e){let{invocation:t,coverage:s}=e,{parsed:n,rest:r}=ls(t),o=tr(e),a=i((h,_)=>`${j(`/${h}`)}	${_}
`,"line"),l=(await sr(e,o)).map(({file:h,name:_})=>a(h,_)),c=new Set([...o.map(h=>a(h,"_")),...l]),{name:d,tools:p}=nn([...c].sort().join(""),"tsv"),f=["",...as(t,"run").slice(1)].join("/"),u=n.filter(({flag:h})=>Zi.test(h)).words(),m=n.without(V("run coverpkg")).flagWords(),g=[...s?n.without(V("run")).flagWords():m,...e.bail?["-failfast"]:[]];return{command:[`export ONUS_REQUEST=${d} ONUS_SUBTESTS=${oe(f)}`,'. "$ONUS_TOOLS/go-test.sh"',N(["onus_list",...u,...Qn(t)]),...nr(e)?[N(["onus_compile",...m])]:[],...e.recording?[N(["onus_list_inputs",...u])]:[],...s?['mkdir "$ONUS_OUT/coverage"']:[],`onus_test ${s?'"-coverprofile=$ONUS_OUT/coverage/go.out" ':""}${N([...g,...r])}`.trim()].join("; "),tools:{"go-test.sh":Kn,"go-package.sh":Jn,"go-no-link.sh":Hn,...p}}},read:sa};var or={files:/\.go$/,extractor:i(async()=>(await import("./chunk-MTH5V2OV.js")).goExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-NUJRLS3R.js")).goResolver(e,t),"resolver"),opensFiles:on,readsUnnamedFiles:/go:embed/,fileNames:{dependencies:/^go\.mod$/,lockfile:/^go\.(work\.)?sum$/,toolSettings:/^\.?(golangci|goreleaser)\.(jsonc?|json5|ya?ml|toml|ini)$/i,installFolder:/^vendor$/},modules:{loadByFolder:!0,starsBindNames:!0},packages:{namedByImportPath:!0},testSupport:{libraries:/^(testing|github\.com\/stretchr\/testify\/\w+)$/,paths:/(^|\/)\w+test\/[^/]+\.go$/}};var ir={name:"go",project:Un,install:Fn,runners:[rr],source:or,checks:Nn,watch:i(async()=>(await import("./chunk-PPMXFCJ2.js")).goWatcher,"watch"),record:i(async()=>(await import("./chunk-R2MBK4KA.js")).goRecorder,"record")};var ar="(?:lines|branches|functions|statements)",cr={runner:/^(vitest|jest|mocha|ava|tap)$/,taskRunner:/^(npm|pnpm|yarn|bun|deno|node|turbo|nx|lerna|playwright)$/,filter:/^(-[tg]|--(f?grep|ignore|exclude|testNamePattern|testPath(Ignore)?Patterns?|test-(name|skip)-pattern|test-only|onlyChanged|changed|passWithNoTests|if-present))(=|$)/,settingsFile:/^(package\.json|\.?(nyc|c8)(rc|\.config)(\.\w+)?|(jest|vite|vitest)\.(\w+\.)?config\.\w+)$/,thresholdNames(e,t){let s=/coverageThreshold|thresholds|check-?coverage/i.test(t)&&!/check-?coverage["']?\s*[:=]\s*false/i.test(t);return[`test-coverage-${ar}`,...s?[String.raw`(?<![\w.])(?<!\w-)${ar}`]:[]]}};async function ue(e,t){let s=await B(e,S(t,"package.json"))??{};return{folder:t,name:R(s.name),manifest:s,scripts:ee(s.scripts)}}i(ue,"readPackage");function Z(e){return Object.assign({},...["peerDependencies","optionalDependencies","dependencies","devDependencies"].map(s=>ee(e[s])))}i(Z,"dependenciesOf");async function Re(e,t){for(let s of q(t).toReversed()){let n=await lr(e,s);if(s===t||n.members.some(r=>r.folder===t))return n}return lr(e,t)}i(Re,"workspaceOf");async function lr(e,t){let s=await ue(e,t),n=await be(e,S(t,"pnpm-workspace.yaml"))??{},{workspaces:r}=s.manifest,o=L(n.packages??T(r).packages??r).map(c=>c.replace(/^(!?)\.\//,"$1").replace(/\/$/,"")).filter(c=>c!==""&&c!=="!");if(o.length===0)return{root:s,members:[],settings:n};let a=We(o.filter(c=>!c.startsWith("!")),{ignore:["**/node_modules/**",...o.flatMap(c=>/^!(.*)/.exec(c)?.[1]??[])]}),l=pe(e,/^package\.json$/).filter(c=>c!==t&&O(c,t)&&a(U(t,c)));return{root:s,members:await Promise.all(l.map(c=>ue(e,c))),settings:n}}i(lr,"readWorkspace");function H({root:e,members:t}){return[e,...t]}i(H,"packagesOf");function ce(e,t){let s=new Map(H(e).map(o=>[o.name,o])),n=new Set,r=i(o=>!o||n.has(o)?[]:(n.add(o),[...Object.keys(Z(o.manifest)).flatMap(a=>r(s.get(a))),o]),"visit");return t.flatMap(r)}i(ce,"inBuildOrder");function Rt(e,t){let{root:s,members:n}=e,r=n.filter(o=>o.folder===t||o.scripts.test||!de(o.folder,s.folder));return ce(e,[...r,s])}i(Rt,"centralPackages");var ps=["preinstall","install","postinstall","preprepare","prepare","postprepare"],na=/^((npx|bunx|pnpm|yarn|node|sh|bash|exec|dlx|-y|--yes|is-ci) )*(\S*\/)?(\.?husky|lefthook|simple-git-hooks|pre-commit|ghooks|git (config|submodule|rev-parse)|\.?git-?hooks|(install|setup)-(git-)?hooks|(husky|lefthook)\/|only-allow|pinst|opencollective|playwright install|cypress install|update-browserslist-db|lerna bootstrap|is-ci$|(curl|wget|degit|git clone) )|^(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci)( |$)/;function Nt(e){return ee(K(T(e.scripts),ps))}i(Nt,"installScripts");function pr({...e},t){let s=e[t]??"";delete e[t];let n=Le(s),r=n.filter(({words:a})=>{let l=a.join(" "),c=/^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.exec(l)?.[1]??"";return e[c]?pr(e,c)==="":na.test(l)});return n.every(a=>r.includes(a)||/^(true|exit|echo|:)$/.test(a.words[0]??""))?"":r.reduce((a,l)=>a.replace(l.text,"true"),s)}i(pr,"withoutCheckoutSteps");function dr(e,{folder:t,name:s,manifest:n,scripts:r}){let o=ps.map(d=>[d,pr(r,d)]),a=Object.fromEntries(o.filter(([,d])=>d!=="")),l=e.has(S(t,"binding.gyp"))&&!a.install&&!a.preinstall;return Object.entries(l?{install:`npm exec --offline -c 'node-gyp rebuild --nodedir="$(dirname "$(dirname "$(command -v node)")")"'`,...a}:a).map(([d,p])=>{let f=Ge({npm_lifecycle_event:d,npm_package_name:s??"",npm_package_version:R(n.version)??""}),u=`(cd ${Y(t)} && INIT_CWD="$OLDPWD" PATH="$PWD/node_modules/.bin:$PATH" ${f.join(" ")} sh -c ${oe(p)})`,m=`onus: the ${d} script of ${S(t,"package.json")} failed. It runs offline: if it needs the network, add a step that runs it to environment.setup in onus.yaml.`;return`${u} || { status=$?; echo ${oe(m)}; exit $status; }`})}i(dr,"lifecycleBuild");function ds({folder:e,manifest:t}){return se(t.bin).flatMap(s=>F(e,s)||[])}i(ds,"binsOf");function fr(e){let t=e.flatMap(ds);return t.length>0?[`chmod +x ${t.map(Y).join(" ")} 2>/dev/null || true`]:[]}i(fr,"markBinsExecutable");async function ur(e){let t=[];for(let s of e.paths().filter(n=>/(^|\/)package\.json$/.test(n))){let n=await B(e,s),r=Object.entries(T(n?.scripts)),o=r.filter(([a])=>!ps.includes(a));o.length!==r.length&&t.push([s,ge(JSON.stringify({...n,scripts:Object.fromEntries(o)}))])}return e.with(t)}i(ur,"withoutLifecycleScripts");var mr=["name","private","bin","os","cpu","libc","workspaces","packageManager","installConfig","config","dependencies","devDependencies","optionalDependencies","peerDependencies","acceptDependencies","peerDependenciesMeta","dependenciesMeta","bundleDependencies","bundledDependencies","catalog","catalogs","overrides","resolutions","pnpm","patchedDependencies","trustedDependencies","allowScripts"],ra=/^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml|\.?pnpmfile\.[cm]?js|\.yarn\/(releases|plugins|patches)\/.*|(.*\/)?patches\/.*\.(patch|diff))$/,fs="0.0.0",oa=/^(\*|workspace:[*^~]|(file|link|portal):.*)$/;async function gr(e,t,s){let{root:n,members:r,settings:o}=t,a=await e.readText(S(n.folder,".npmrc"))??"",l=s.name==="npm"&&!/^install-links\s*=\s*true/m.test(a),{linked:c,copied:d}=await us(e,t,l),p=[...H(t),...c],f=s.name==="npm"?await B(e,s.lockfile??""):void 0,u=Object.entries(T(f?.packages)),m=d.flatMap(E=>z(e,E)),g=he(e,m),y=u.filter(([E,C])=>E.includes("node_modules/")&&T(C).hasInstallScript),h=f?.packages||ia(s)?y:aa(e,t,s),_=W(y.map(([E])=>E.replace(/.*node_modules\//,""))),x=[JSON.stringify(h),...[...g.values()].map(E=>E.oid)],v={linked:c,scripted:_,dependencyScripts:x};if(/inject(ed"|WorkspacePackages"|-workspace-packages)\s*[:=]\s*true/.test(JSON.stringify([o,p.map(({manifest:E})=>E.dependenciesMeta)])+a)||d.some(E=>O(n.folder,E)))return{...v,files:"sources"};let k=s.berry||s.name==="pnpm"||f?.packages!==void 0,b=ca([...p.map(({manifest:E})=>E),...u.map(([,E])=>T(E))]),P=new Set([n,...k?r:[]].filter(E=>r.length===0||!b.has(E.name??""))),A=he(e,[s.lockfile??"",...z(e,n.folder).filter(E=>ra.test(U(n.folder,E))),...p.flatMap(({folder:E})=>["package.json",".npmrc","pnpm-lock.yaml"].map(C=>S(E,C))),...await fa(e,t)]);for(let E of p){let C=S(E.folder,"package.json");await B(e,C)&&A.set(C,la(E.manifest,P.has(E)))}if(f&&s.lockfile){let E=[...P].map(({folder:C})=>U(n.folder,C));A.set(s.lockfile,pa(f,E))}for(let E of[...r,...c].flatMap(ds))A.set(E,await da(e,E));return{...v,files:new Map([...A,...g])}}i(gr,"installInputs");function ia({name:e,version:t=""}){return e==="bun"||e==="pnpm"&&Number.parseInt(t,10)>=10}i(ia,"blocksScripts");function aa(e,t,{lockfile:s=""}){let n=H(t).map(({manifest:r})=>[Z(r),K(r,["overrides","resolutions"])]);return[e.entries.get(s)?.oid,n]}i(aa,"allDependencies");function ca(e){let t=e.flatMap(s=>Object.entries(Z(s)));return new Set(t.filter(([,s])=>!oa.test(s)).map(([s])=>s))}i(ca,"namesWithRanges");function la(e,t){let s=t?fs:e.version,n=K(T(e.publishConfig),["directory","linkDirectory"]),r=n.directory===void 0?void 0:n;return ge(`${JSON.stringify({...K(e,mr),version:s,publishConfig:r},null,2)}
`)}i(la,"installManifest");function pa(e,t){let s={...T(e.packages)};for(let n of t){let r=s[n];le(r)&&(s[n]={...K(r,[...mr,"dev"]),version:fs})}return ge(JSON.stringify({...e,version:fs,packages:e.packages&&s}))}i(pa,"npmLockfile");async function da(e,t){let s=/^#!.*/.exec(await e.readText(t)??"")?.[0]??"#!/usr/bin/env node";return ge(`${s}
`,"executable")}i(da,"placeholderFor");async function us(e,t,s){let n=H(t),r=[...n],o=new Set;for(let{folder:a,manifest:l}of r){let c=a===t.root.folder?t.settings:{},{overrides:d,resolutions:p,pnpm:f}=l,u=[d,p,T(f).overrides,c.overrides];for(let m of se([Z(l),u,c.catalog])){let[,g,y]=/^(file:|link:|portal:|patch:[^#]*#(?:~\/)?|(?=\.\.?(?:\/|$)))([^:]*)/.exec(m)??[],h=y===void 0?void 0:F(a,y);if(h===void 0)continue;g==="link:"||g==="portal:"||s&&!e.has(h)||o.add(h),!e.has(h)&&!r.some(x=>x.folder===h)&&r.push(await ue(e,h))}}return{linked:r.slice(n.length).filter(({folder:a})=>!o.has(a)),copied:[...o]}}i(us,"localDependencies");async function fa(e,{root:t,settings:s}){let n=await Promise.all([".yarnrc",".yarnrc.yml"].map(o=>e.readText(S(t.folder,o))));return[...se([s.patchedDependencies,s.pnpmfile]),...se([t.manifest.patchedDependencies,T(t.manifest.pnpm).patchedDependencies]),...n.join(`
`).match(/[^\s"']+\.c?js\b/g)??[]].flatMap(o=>F(t.folder,o)??[])}i(fa,"filesNamedBySettings");var ua=/^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/,ma=/(^|\/)(\.?pnpmfile\.[cm]?js$|\.yarn\/plugins\/)/,ga=/^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;async function hr(e,t,s){return ma.test(s)?["an install hook changed"]:/\.([cm]?[jt]s|sh)$/.test(s)?await ha(t,s)?["an install script runs this file"]:[]:M(s)!=="package.json"?[]:Xs(await ms(e,s),await ms(t,s)).map(r=>`the ${r} script changed`)}i(hr,"effectsOfEdit");async function yr(e,t){let s=await Re(e,""),{linked:n,copied:r}=await us(e,s,!0);return[...Rt(s,""),...n].some(a=>a.folder===t)||r.some(a=>O(t,a))}i(yr,"installsFolder");async function ms(e,t){let s=Object.entries(Nt(await B(e,t)??{}));return Object.fromEntries(s.filter(([,n])=>!ga.test(n)))}i(ms,"scriptsWithEffect");async function ha(e,t){for(let s of q(j(t)).filter(n=>!de(n,"")))if(Object.entries(await ms(e,S(s,"package.json"))).flatMap(([o,a])=>o.endsWith("install")?Le(a):[]).some(({words:o})=>o.slice(0,2).some(a=>F(s,a)===t)))return!0;return!1}i(ha,"runsOnInstall");async function kr(e,t){let s=M(t),r=await(s==="package.json"?B:s==="pnpm-workspace.yaml"?be:void 0)?.(e,t)??{},{overrides:o,resolutions:a,patchedDependencies:l}={...r,...T(r.pnpm)},c={...Z(r),...ee(o),...ee(a)},d=Object.entries(c).filter(([,p])=>ua.test(p));return{...Object.fromEntries(d),...ee(l)}}i(kr,"packageSources");var wr="onus: the install failed; trying again",ya="lenient";function br(e,t){return[`${e} || {`,'[ -z "$ONUS_STRICT" ] || exit 1',`true >"$ONUS_STATE/${ya}"`,...t,"}"].join(`
`)}i(br,"orSettleFor");function Kf(e){return{...e,command:`ONUS_STRICT=1
${e.command}`}}i(Kf,"strictly");var gs={pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"],npm:["npm-shrinkwrap.json","package-lock.json"]},tt="24",ka={"5.3":"6","5.4":"7","6.0":"8","6.1":"8"};function _e(e){return e!==void 0&&Object.hasOwn(gs,e)}i(_e,"isInstallerName");function Sr(e,t,s){return gs[s].map(n=>S(t,n)).find(n=>e.has(n))}i(Sr,"lockfileOf");function Tr({manifest:e}){let t=T(e,"devEngines","packageManager"),s=R(e.packageManager)??`${R(t.name)}@${R(t.version)}`,[,n,r]=/^\^?(\w+)(?:@[\^~]?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?))?/.exec(s)??[];return{name:n,version:r}}i(Tr,"declaredInstaller");function wa(e,t){let{name:s}=Tr(t);return _e(s)?s:Object.keys(gs).filter(_e).find(r=>Sr(e,t.folder,r))??(e.has(S(t.folder,"pnpm-workspace.yaml"))?"pnpm":"npm")}i(wa,"installerNameOf");async function st(e,t,s=wa(e,t)){let n=Sr(e,t.folder,s),r=Tr(t),o=(r.name===s?r.version:void 0)??await ke(e,t.folder,s,{files:s==="bun"?[".bun-version"]:[]})??(s==="npm"?void 0:ba(s,await e.readText(n??"")??""));return{name:s,version:o,lockfile:n,berry:s==="yarn"&&!/^[01]\b/.test(o??"")}}i(st,"installerOf");function ba(e,t){if(e==="pnpm")return ka[/^lockfileVersion: '?([\d.]+)/m.exec(t)?.[1]??""]??"10";let s=e==="yarn"?/^__metadata:\s+version: (\d+)/m.exec(t)?.[1]:void 0;return s===void 0?"1":Number(s)<8?"3":"4"}i(ba,"releaseOf");function _r({version:e=""},t){let s=Number.parseInt(e,10)>10?"pnpm":"npm";return t.map(n=>`${s}_config_${n}`).join(" ")}i(_r,"pnpmSettings");function xr(e){let{name:t,berry:s}=e,r=["verify_deps_before_run","manage_package_manager_versions","enable_global_virtual_store"].map(o=>`${o}=false`);return['export PATH="$ONUS_STATE/installer/node_modules/.bin:$PATH" npm_config_update_notifier=false',...t==="pnpm"?[`export ${_r(e,r)}`]:[],...s?["export YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0"]:[]]}i(xr,"activateInstaller");function vr({name:e,version:t,berry:s}){if(t===void 0)return[];let n=i((o,a='"$ONUS_STATE/installer"')=>`npm_config_dangerously_allow_all_scripts=true npm install --prefix ${a} --no-audit --no-fund --ignore-scripts=false ${o}`,"fetch"),r={npm:[n(`npm@${t}`)],yarn:[n(`${s?"@yarnpkg/cli-dist":"yarn"}@${t}`)],pnpm:[n(`pnpm@${t}`),`pnpm store path >/dev/null 2>&1 || ${n(`node@${tt}`)}`],bun:[n(`bun@${t}`,'"$ONUS_SCRATCH/bun-package"'),'mkdir -p "$ONUS_STATE/installer/node_modules/.bin"','cp -L "$ONUS_SCRATCH/bun-package/node_modules/.bin/bun" "$ONUS_STATE/installer/node_modules/.bin/bun"','ln -sf bun "$ONUS_STATE/installer/node_modules/.bin/bunx"']};return[`case "$(cd / && COREPACK_ENABLE_NETWORK=0 ${e} --version 2>/dev/null)" in ${t}|${t}.*) ;; *)`,'if command -v npm >/dev/null; then (cd "$ONUS_SCRATCH"',...r[e],"); fi ;; esac","hash -r"]}i(vr,"obtainInstaller");function Pr(e){let{name:t,berry:s}=e;return`export npm_config_cache="$ONUS_SCRATCH/npm" npm_config_engine_strict=false ${{npm:"npm_config_audit=false npm_config_fund=false",pnpm:_r(e,["store","cache","state"].map(r=>`${r}_dir="$ONUS_SCRATCH/pnpm-${r}"`)),yarn:s?'YARN_GLOBAL_FOLDER="$ONUS_SCRATCH/yarn" YARN_ENABLE_GLOBAL_CACHE=true YARN_ENABLE_NETWORK=true YARN_ENABLE_IMMUTABLE_INSTALLS=false':'YARN_CACHE_FOLDER="$ONUS_SCRATCH/yarn" YARN_IGNORE_ENGINES=true',bun:'BUN_INSTALL_CACHE_DIR="$ONUS_SCRATCH/bun"'}[t]}`}i(Pr,"cachesInScratch");var Sa=/^(-w|-F|--(workspace|filter|omit|include|registry|loglevel|reporter|network-timeout|mode|cache))$/,Ta=/^(-g|-C|--(global|prefix|dir|cwd|location|install-links))$/,_a=/^--(frozen-lockfile|immutable(-cache)?)$/;function hs(e){return`export PATH=./node_modules/.bin:"$PWD/node_modules/.bin":${Y(S(e,"node_modules/.bin"))}:"$PATH"`}i(hs,"binPath");function Or(e,t){let[s,...n]=e;if(!_e(s))return;let r=I(n,Sa),[o=s==="yarn"?"install":"",...a]=r.positionals;if(!(!(/^(install|i|ci|clean-install)$/.test(o)&&a.length===0)||r.valuesMatching(Ta).length>0))return{installer:s,plan:i(c=>xa(c,t,s,n),"plan")}}i(Or,"recogniseNodeInstall");async function xa(e,t,s,n){let r=await Re(e,t),{root:o,members:a,settings:l}=r,c=await st(e,o,s),{files:d,linked:p,scripted:f,dependencyScripts:u}=await gr(e,r,c),m=[...p,...Rt(r,t)],g=await B(e,S(o.folder,"package.json"))!==void 0&&!await Oe(e,S(o.folder,"pnpm-workspace.yaml"),be),y=H(r).some(({manifest:P})=>Object.keys(Z(P)).length>0),h=y||a.length>0||!g,_=Object.values(o.scripts).some(P=>s!=="npm"&&P.includes(s)),x=await e.readText(S(o.folder,".npmrc"))??"",v=!n.includes("--ignore-scripts")&&!/^ignore-scripts\s*=\s*true/m.test(x),w=v&&d!=="sources",k=n.filter(P=>!_a.test(P)).map(P=>/^(ci|clean-install)$/.test(P)?"install":P),b=N([s,...c.lockfile?n:k]);return{activate:[hs(o.folder),...xr(c)],obtain:h||_?[Pr(c),...vr(c)]:[],install:h?[w?va(b,N([s,...k]),c,f):b]:[],files:h?d:new Map,unlocked:y&&!c.lockfile,build:[...w?m.flatMap(P=>dr(e,P)):[],...fr([...a,...p])],trusted:[v?u:[],Object.entries(l).filter(([P])=>/regist|built|builds|pnpmfile|configDep|script/i.test(P)),K(o.manifest,["packageManager","trustedDependencies","allowScripts","pnpm","dependenciesMeta"]),m.flatMap(({manifest:P})=>Object.entries(Nt(P)))]}}i(xa,"planNode");function va(e,t,{name:s,berry:n},r){let o=s==="npm"?W([e,t]):[e];return br(e,[`echo "${wr} without the install scripts of dependencies"`,o.map(a=>`${a} ${n?"--mode=skip-build":"--ignore-scripts"}`).join(" || "),...r.map(a=>`${N(["npm","rebuild","--",a])} || true`)])}i(va,"leniently");var Pa=wt([/^npm (warn|WARN|notice|http|timing) /,/^npm (error|ERR!)( A complete log .*|\s*)$/,/^(added|removed|changed) \d+ packages?|^up to date|^\d+ packages? (is|are) looking for funding|^ +run `npm fund`/,/^(Progress: resolved|Packages: [+-]|Scope: |Lockfile is up to date|Downloading )|^[+-]+$|^\s*\[?WARN\]?\s/,/^(yarn install v|\[\d\/\d\] |warning |info (No lockfile|Visit) )/,/^➤ YN00(00: ([┌└]|· Yarn)|02|07|13|32|60|61|85|86)/]),$r={recognise:Or,patterns:{runnerPackage:/^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|chai|expect)(?![a-z])/,progress:Pa,lockfile:/(^|\/)(npm-shrinkwrap\.json|[^/]*[.-]lock(b|\.json|\.yaml))$/,registrySettings:/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|\.?pnpmfile\.[cm]?js|\.yarn\/(plugins|releases)\/.*)$/,fetchesTools:/^npm (i|install) (-g|--global) /,configures:/^(npm|pnpm|yarn) config( |$)/,superseded:/^corepack (enable|prepare|install)\b/,homeLitter:/^\.npm($|\/(_logs|_update-notifier-last-checked)(\/|$))/},dependencyFolder:"node_modules",activate:i((e,t)=>e.has(S(t,"package.json"))?[hs(t)]:[],"activate"),withoutInstallScripts:ur,codeIn:i((e,t)=>M(t)==="package.json"?B(e,t).then(s=>s?.scripts):void 0,"codeIn"),packageSources:kr,effectsOfEdit:hr,installsFolder:yr};var Er=/^(echo|date|true|printf|clear|set|sleep|:|exit( 0| \$\?)?$)( |$)/,ys=/^(codecov|coveralls|codacy-coverage|codeclimate-test-reporter|istanbul-badges-readme|make-coverage-badge|(jest-)?coverage-badges?|(nyc|c8|istanbul)( -\S+)* (report|check-coverage|merge)|(cat|open) \S*(coverage|lcov)\S*)( |$)/,ks=/^(cat|tee|tap-[\w-]+|faucet|pino-pretty|bunyan)( |$)/,jt=/^(eslint|tslint|oxlint|oxfmt|stylelint|jshint|jscs|jslint|xo|(semi|ts-)?standard|neostandard|snazzy|biome|rome|prettier(-\w+)?|dprint|markdownlint(-cli2?)?|remark|cspell|editorconfig-checker|eclint|ls-lint|commitlint|lockfile-lint|publint|knip|depcheck|sort-package-json|tsc|tsgo|vue-tsc|svelte-check|tsd|tstyche|dtslint|attw|flow|type-coverage|(next|ng|vue-cli-service|tsdx|dts|gts|deno|expo|kcd-scripts) (lint|fmt|check|format)|astro check|nuxi typecheck)( |$)/,Rr=/^(docker(-compose)?|podman|(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci|audit|outdated)|(playwright|cypress) install)( |$)/,It=/^(shx )?(mkdirp?|cp|mv|rimraf|rm|del(-cli)?)( |$)/,At=/^(ava|tape?|uvu|jasmine|karma|qunit|lab|borp|cypress|(bun|deno|playwright|ng) test)( |$)|^(node|tsx|ts-node) (\S+ )*(\S*[/._-])?(test|spec)s?\.[cm]?[jt]sx?( |$)/;function Nr(e){let t=/(?<=^|[\s(/])(nyc|c8)(?= )/g;return e.search(t)<0?e:e.replace(/ --(100|check-coverage(=true)?)(?= )/g,"").replace(t,"$1 --check-coverage=false")}i(Nr,"withoutThresholds");var ws=/(^|\/)(tests?|__tests__|spec)\/.*\.[cm]?[jt]sx?$|[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)test\.[cm]?js$/,Oa=/^(babel|rollup|webpack|esbuild|swc|tsup|tsdown|tshy|unbuild|microbundle|bunchee|pkgroll|coffee|peggy|pegjs|mkdirp?|cp|mv|cpy|copyfiles|rimraf|rm|del(-cli)?|shx|graphql-codegen)( |$)|^(vite|gulp|grunt|make|prisma|nuxi|svelte-kit) (build|compile|generate|prepare|sync)|^(node|tsx|ts-node|bun|sh|bash) \S*(build|compile|generate)/,$a=["node","import","require","default"],Ea=24;async function jr(e,{words:t,cwd:s,role:n}){if(n==="build")return!0;if(t[0]==="tsc")return Ra(e,s,t.slice(1));let r=t.join(" ");return Oa.test(r)&&!At.test(r)}i(jr,"isBuildStep");async function Ra(e,t,s){let n=I(s,/^(-p|--project)$/);if(n.valuesMatching(/^--(noEmit|emitDeclarationOnly)$/).length>0)return!1;let r=F(t,n.valuesMatching(/^(-p|--project)$/)[0]??".")??"",o=e.has(r)?r:S(r,"tsconfig.json"),{readTsconfig:a}=await import("./chunk-M5HQVM6X.js"),{compilerOptions:l,extendsUnknown:c}=await a(e,o),d=z(e,t).some(p=>/(?<!\.d)\.[cm]?tsx?$/.test(p));return c&&!l.outDir&&!d?!1:e.has(o)&&!l.noEmit&&!l.emitDeclarationOnly}i(Ra,"emitsJavaScript");function Ir(e,t){return`{ [ ! -e ${oe(S(U(e,t.cwd),"package.json"))} ] || ${Ee(e,t)}; }`}i(Ir,"unlessRemoved");async function Ar(e,t,s){let{root:n,members:r}=t,o=[s,...r.filter(({folder:m})=>s===n&&!de(m,n.folder))],a=new Set(o.flatMap(({manifest:m})=>Object.keys(Z(m)))),l=[n,...r].filter(({name:m})=>m&&a.has(m)&&r.length>0),c=ce(t,l),d=await Na(e,[s,n]),p=i(m=>{let g=/\bconditions\b/.test(d)||new RegExp(`['"^]${Ce(m.name??"\0")}['"$/]`).test(d);return m.scripts.build!==void 0&&Cr(e,m).length>0&&!g},"isUnbuilt"),f=c.filter(m=>m!==s||s===n).filter(p);return!f.includes(s)&&p(s)&&await ja(e,s)?[...f,s]:f}i(Ar,"unbuiltPackages");async function Na(e,t){let s=["vitest","vite","jest"].flatMap(d=>["ts","mts","js","mjs","cjs"].map(p=>`${d}.config.${p}`)),n=i(d=>Promise.all(t.flatMap(({folder:p})=>d.map(f=>e.readText(S(p,f))))),"read"),r=await n(s),o=t.map(({manifest:d})=>JSON.stringify(d.jest)),a=[...r,...o],l=/tsconfig-?paths|pathsToModuleNameMapper/i.test(a.join()),c=await n(l?["tsconfig.json","tsconfig.base.json","tsconfig.test.json"]:[]);return[...a.filter(d=>/alias|moduleNameMapper|conditions/.test(d??"")),...c].join(`
`)}i(Na,"runnerSettings");function Cr(e,{folder:t,manifest:s}){let n=i(r=>le(r)?Object.keys(r).flatMap(o=>o.startsWith(".")||$a.includes(o)?n(r[o]):[]):se(r),"targets");return n(s.exports??s.main??s.module).filter(r=>!r.includes("*")).flatMap(r=>F(t,r)??[]).filter(r=>!["",".js","/index.js"].some(o=>e.has(r+o)))}i(Cr,"missingEntries");async function ja(e,t){let s=z(e,t.folder),n=s.filter(c=>ws.test(U(t.folder,c))),r=n.filter((c,d)=>d%Math.ceil(n.length/Ea)===0),o=Cr(e,t).map(c=>S(t.folder,U(t.folder,c).split("/")[0]??"")).filter(c=>!s.some(d=>O(d,c))),a=i(async c=>[...(await e.readText(c)??"").matchAll(/(?:from|require\(|import\(?) ?['"]([^'"\n]+)/g)].some(([,d=""])=>{if(!d.startsWith("."))return t.name!==void 0&&O(d,t.name);let p=F(j(c),d)??"/";return p===t.folder||o.some(f=>O(p,f))}),"importsBuild"),l=(await Promise.all(r.map(a))).filter(Boolean).length;return l>0&&l*5>=r.length}i(ja,"testsImportBuild");var Ss=new Map([["vitest","vitest"],["jest","jest"],["mocha","mocha"],["_mocha","mocha"]]),Ia=/^(npx|bunx|pnpx|(npm|pnpm|yarn) exec|bun x)( -\S*)* /,Aa=/^(nyc|c8|istanbul|time)$/,Ca=/^(dotenvx?|env-cmd|xvfb-run|xvfb-maybe)$/,Fa=/^((react-scripts(-ts)?|craco|react-app-rewired|rescripts|tsdx|dts|kcd-scripts) test|wp-scripts test-unit-js)$/,Ma=/^(vitest|jest|_?mocha|node|tsx|npm|pnpm|yarn|npx|cross-env|ava|tape?|uvu|jasmine|react-scripts|craco|react-app-rewired|vue-cli-service|tsdx|turbo|nx)$/;function bs(e){let[,t,s]=/node_modules\/(?:\.bin\/([^/]+)$|(jest|mocha|vitest)(?:-cli)?\/(?:bin\/|vitest\.mjs))/.exec(e)??[];return t??s??e}i(bs,"programOf");function Ue({env:e,words:t,launcher:s=[]}){let[n="",...r]=t,o=bs(n),a=i((p,f={})=>Ue({env:{...e,...f},words:p,launcher:s}),"inner");if(o==="cross-env"||o==="env"){let p=Ot(r);return a(p.words,p.env)}let l=Ia.exec(t.join(" "))?.[0];if(l&&!/ (-r|--recursive|-ws|--workspaces?|--filter|-[wF])\b/.test(l))return a(t.slice(l.split(" ").length-1));let c=r.findIndex(p=>Ma.test(bs(p)));if(Ca.test(o)&&c>=0)return Ue({env:e,words:r.slice(c),launcher:[...s,...t.slice(0,c+1)]});if(Aa.test(o)&&c>=0)return a(r.slice(c).filter(p=>o!=="istanbul"||p!=="--"));if(o==="node"&&!r[0]?.startsWith("-")&&Ss.has(r[1]??""))return a(r.slice(1));let d=r.findIndex(p=>p.includes("node_modules/")&&Ss.has(bs(p)));if(o==="node"&&d>=0){let p=[e.NODE_OPTIONS??[],r.slice(0,d)].flat().join(" ");return a(r.slice(d),p?{NODE_OPTIONS:p}:{})}return{env:e,launcher:s,words:t.length>0?[o,...r]:[]}}i(Ue,"unwrap");function Ct({env:e,words:t},s,n=[]){let[r="",...o]=t,a=t.slice(0,2);if(a.join(" ")==="vue-cli-service test:unit"&&n.includes("@vue/cli-plugin-unit-jest")||Fa.test(a.join(" ")))return{runner:"jest",program:a,cwd:s,args:t.slice(2),env:e};let c=Ss.get(r);if(c)return o[0]==="bench"?void 0:{runner:c,cwd:s,args:o,env:e};if(!(!o.includes("--test")||!o[0]?.startsWith("-")||r!=="node"&&r!=="tsx"))return{runner:"node:test",cwd:s,args:r==="tsx"?["--import","tsx",...o]:o,env:e}}i(Ct,"runnerCall");function dt(e,t){return{runner:e,cwd:t,args:e==="node:test"?["--test"]:[],env:{}}}i(dt,"bareCall");async function Mr(e,t,s,n){let r=n.flatMap(w=>"other"in w?w.other:[]),o=new Set;for(let w of r)await jr(e,w)&&o.add(w);let a=i(w=>"other"in w?w.other.role==="other"&&!o.has(w.other):"call"in w,"isTest"),l=n.findLastIndex(a),c=i((w,k)=>k<l&&"other"in w&&o.has(w.other)&&!It.test(w.other.words.join(" ")),"isBuild"),d=n.findLastIndex(c),p=i(({role:w,words:k})=>w==="other"&&!At.test(k.join(" ")),"mayPrepare"),f=[],u=[],m=[],g=[],y=i(w=>{let k=u.filter(({inOwnTests:b,script:P})=>!b||O(w.cwd,P.folder)).map(b=>Ee(w.cwd,b));return{...w,script:w.script&&{...w.script,before:W(k)}}},"prepared");for(let[w,k]of n.entries()){if("call"in k&&g.push(y(k.call)),!("other"in k))continue;let{other:b}=k;if(g.some(({cwd:A})=>O(A,b.script.folder))&&w>d&&It.test(b.words.join(" ")))u.push(b);else if(w<l&&o.has(b))f.push(b);else if(b.role==="not-run")m.push(b);else if(!It.test(b.words.join(" "))){if(g.push(y(Fr(b))),!p(b))continue;w<d?f.push({...b,env:{},text:Lr(Ee(b.cwd,b))}):u.push(b)}}let h=i((w,k)=>La(t,w,k),"needs"),_=f.filter(w=>o.has(w)&&!g.some(({cwd:k})=>h(k,w))),x=new Map,v=[];for(let w of[...g,..._.map(Fr)]){let k=f.filter(P=>h(w.cwd,P)&&!(_.includes(P)&&P.cwd===w.cwd)),b=x.get(w.cwd)??await Da(e,t,s,w.cwd,k);x.set(w.cwd,b),v.push({call:w,build:b})}return{calls:v,notRun:m,elsewhere:n.flatMap(w=>"elsewhere"in w?w.elsewhere:[])}}i(Mr,"planSteps");function Fr({cwd:e,env:t,text:s,file:n,script:r}){return{runner:"script",cwd:e,args:[],env:t,step:{command:Nr(s),file:n},script:r}}i(Fr,"wholeCall");function Lr(e){return`{ ${e} || true; }`}i(Lr,"leniently");function Ts(e,t){return H(e).findLast(({folder:s})=>O(t,s))??e.root}i(Ts,"packageAt");function La(e,t,s){let n=Ts(e,t);return s.shared||n===e.root||O(s.cwd,t)?!0:[e.root,...ce(e,[n])].includes(Ts(e,s.cwd))}i(La,"isNeeded");async function Da(e,t,s,n,r){let{root:o}=t,a=Ts(t,n),l=i(({folder:u})=>r.some(m=>m.script.folder===u&&m.role==="build"),"isScripted"),d=(l(o)?[]:await Ar(e,t,a)).filter(u=>!l(u)).map(({folder:u})=>Lr(Ee(o.folder,{cwd:u,env:{},text:`${s} run build`}))),p=i(({cwd:u})=>t.members.some(({folder:m})=>m===u&&m!==a.folder),"inOtherMember"),f=r.map(u=>(p(u)?Ir:Ee)(o.folder,u));return W([...d,...f]).join(" && ")}i(Da,"buildFor");var ft=/^(-[FCj]|--(filter|workspace|dir|cwd|prefix|scope|ignore|include|exclude|from|jobs|concurrency|workspace-concurrency|reporter|loglevel|projects?|max-parallel))$/,Ua=/^(-r|--recursive|-ws|--ws|--workspaces)$/;function Ur(e,t,s){let[n="",...r]=e;if(_e(n))return _s(n,r,t,s);if(n==="node"&&r[0]==="--run")return _s("npm",["run",...r.slice(1)],t,s);if(!/^(run-[sp]|npm-run-all2?)$/.test(n))return;let o=I(Ft(r)[0],ft).positionals.flatMap(a=>{let[l="",...c]=a.split(/\s+/),d=We([l.replaceAll(":","/")||"/"]),p=Object.keys(t.scripts).filter(u=>d(u.replaceAll(":","/"))),f=c.filter(u=>!/^(--|\{.*\})$/.test(u));return p.map(u=>({target:t,script:u,args:f}))});return o.length>0?o:void 0}i(Ur,"scriptCalls");function Ft(e){let t=e.indexOf("--");return t<0?[e,[]]:[e.slice(0,t),e.slice(t+1)]}i(Ft,"splitAtDashes");function Dr(e,t,s){return e.flatMap(n=>Object.keys(n.scripts).filter(r=>qa(t,r)).map(r=>({target:n,script:r,args:s})))}i(Dr,"callsOf");function qa(e,t){let[,s,n]=/^\/(\^?)([\w:-]+)(?:\.[*+])?\$?\/$/.exec(e)??[];return n===void 0?e===t:s?t.startsWith(n):t.includes(n)}i(qa,"namesScript");function _s(e,t,s,n){let{workspace:r,outsiders:o}=n;if(e==="yarn"&&t[0]==="workspace"){let b=r.members.find(({name:P})=>P===t[1]);return b&&_s(e,t.slice(2),b,n)}let a=e==="npm"?new RegExp(`${ft.source}|^-w$`):ft,l=e==="yarn"?/^(run|workspaces|foreach)$/:/^(run|run-script|recursive)$/,c=t.findIndex((b,P)=>!b.startsWith("-")&&!l.test(b)&&!a.test(t[P-1]??"")),[d,p]=[t.slice(0,c),t.slice(c+1)],f=t[c]==="t"?"test":t[c];if(f===void 0||e==="bun"&&f==="test"&&d.length===0)return;let[u,m]=e==="npm"?Ft(p):[[],p.filter(b=>b!=="--")],g=I([...d,...u],a),y=e==="npm"?/^(-w|--workspace)$/:/^(-F|--filter|--include|--from)$/,h=g.positionals.some(b=>b==="workspaces"||b==="recursive")||g.options.some(([b])=>Ua.test(b)||y.test(b));if(h&&/^(exec|dlx|x)$/.test(f))return;let _=g.valuesMatching(/^(-iwr|--include-workspace-root)$/).length>0?[r.root]:[],x=g.valuesMatching(/^--if-present$/).length>0;if(h){let b=[..._,...xs(r,g,y)],A=(e==="npm"&&f==="test"&&!x?b.filter(({scripts:E})=>!E.test):[]).map(E=>({target:E,script:f,args:m,task:{command:"npm test",cwd:E.folder,env:{},opaque:!0}}));return[...Dr(b,f,m),...A]}let v=F(s.folder,g.valuesMatching(/^(-C|--dir|--cwd|--prefix)$/)[0]??"."),w=[...H(r),...o].filter(b=>b.folder===v),k=Dr(w,f,m);return k.length>0||x?k:void 0}i(_s,"installerCalls");function xs(e,t,s){let{root:n,members:r}=e,o=t.valuesMatching(s).flatMap(u=>u.includes("{")?u:u.split(",")),a=o.filter(u=>!u.startsWith("!")&&!u.includes("[")),l=[...o.filter(u=>u.startsWith("!")).map(u=>u.slice(1)),...t.valuesMatching(/^--(ignore|exclude)$/)],c=i(({name:u="",folder:m},g)=>{let y=g.replace(/^\.\.\.\^?|\^?\.\.\.$/g,"").replace(/^\{([^,]*)\}$/,"$1").replace(/^\.\//,""),h=U(n.folder,m);return y!==""&&(O(h,y)||[u,u.replace(/^@.*\//,""),h].some(We([y])))},"matches"),d=i(u=>{let m=r.filter(y=>c(y,u)),g=i(y=>ce(e,[y]).some(h=>m.includes(h)),"needsOne");return[...u.endsWith("...")?ce(e,m):m,...u.startsWith("...")?r.filter(g):[]]},"named"),p=a.length>0?a.flatMap(d):r,f=r.filter(u=>p.includes(u)&&!l.some(m=>c(u,m)));return ce(e,f).filter(u=>f.includes(u))}i(xs,"selectMembers");var qr=[{plugin:/^@nx\/jest\/plugin$/,config:/^jest\.config\.[cm]?[jt]s$/,option:"targetName",command:"jest"},{plugin:/^@nx\/(vite\/plugin|vitest)$/,config:/^vite(st)?\.config\.[cm]?[jt]s$/,option:"testTargetName",command:"vitest run"}];async function Wr(e,t){let{root:s}=t,n=await Ke(e,S(s.folder,"nx.json")),r=n?pe(e,/^project\.json$/).filter(f=>O(f,s.folder)):[],o=[...t.members.map(({folder:f})=>f),...r,...s.manifest.nx?[s.folder]:[]],a=new Map;for(let f of W(o)){let u=await ue(e,f),m={...T(u.manifest.nx),...await Ke(e,S(f,"project.json"))},g=L(m.implicitDependencies).map(_=>[_,"*"]),y={...Z(u.manifest),...Object.fromEntries(g)},h=R(m.name)??u.name??M(f);a.set({...u,name:h,manifest:{...u.manifest,dependencies:y}},m)}let l=ne(n?.plugins).map(f=>typeof f=="string"?{plugin:f}:T(f)),c=i((f,u)=>{let m=T(a.get(f),"targets",u),g=T(n?.targetDefaults),y=T(g[R(m.executor)??""]??g[u]);return{...y,...m,options:{...T(y.options),...T(m.options)}}},"targetOf"),d=i(({folder:f},u)=>qr.find(({plugin:m,config:g,option:y})=>{let h=e.paths().find(v=>g.test(M(v))&&j(v)===f),x=l.filter(v=>m.test(R(v.plugin)??"")).filter(v=>(R(T(v,"options")[y])??"test")===u);return h!==void 0&&x.some(v=>Ba(v,U(s.folder,h)))})?.command,"inferredCommand"),p=i((f,u)=>{let m={target:f,script:u,args:[]},g=c(f,u),y=u in T(a.get(f),"targets"),h=i(b=>({...m,task:{command:N(["nx",...b]),cwd:s.folder,env:{NX_DAEMON:"false"},opaque:!0}}),"byNx");if(y&&(g.executor||g.command)){if(g.executor==="nx:noop")return;let b=Va(g,f,s.folder);return b?{...m,task:b}:h(["run",`${f.name}:${u}`])}let _=a.get(f)?.includedScripts,x=_===void 0||L(_).includes(u),v=f.scripts[u];if(x&&v!==void 0&&!/^nx (?!exec)/.test(v))return m;let w=d(f,u);if(w){let{args:b,env:P}=T(g.options),A={command:[w,...se(b)].join(" "),cwd:f.folder,env:ee(P)};return{...m,task:A}}if(l.some(b=>se(T(b,"options")).includes(u)&&!(u==="test"&&Wa(b))))return/^(lint|typecheck)$/.test(u)?{...m,task:{command:u==="lint"?"eslint .":"tsc --noEmit",cwd:f.folder,env:{}}}:h(["run-many","-t",u,"-p",f.name??""])},"callOf");return{workspace:{...t,members:[...a.keys()]},callOf:p,prerequisitesOf:i((f,u)=>ne(c(f,u).dependsOn).map(Ga),"prerequisitesOf")}}i(Wr,"nxGraph");function Wa(e){return qr.some(({plugin:t})=>t.test(R(e.plugin)??""))}i(Wa,"isKnown");function Ba({include:e,exclude:t},s){let n=i(r=>L(r).length>0&&We(L(r))(s),"matches");return(e===void 0||n(e))&&!n(t)}i(Ba,"covers");function Ga(e){if(typeof e=="string")return{task:e.replace(/^\^/,""),of:e.startsWith("^")?"dependencies":"self"};let{target:t,projects:s="self",dependencies:n}=T(e),r=R(t)??"";return n||s==="dependencies"?{task:r,of:"dependencies"}:{task:r,of:s==="self"?"self":se(s)}}i(Ga,"prerequisiteOf");function Va(e,t,s){let n=U(s,t.folder)||".",r=i(u=>u.replaceAll("{workspaceRoot}/","").replaceAll("{projectRoot}",n).replaceAll("{projectName}",t.name??""),"filled"),o=T(e.options),a=i(u=>R(o[u])&&r(String(o[u])),"option"),l=R(e.executor)?.replace(/^(@nx\/|@nrwl\/)/,"")??"nx:run-commands",c=ee(o.env),d=a("jestConfig");if(l==="jest:jest"&&d)return{command:N(["jest","--config",d,...n==="."?[]:[`${n}/`]]),cwd:s,env:c};if(l==="vite:test"||l==="vitest:test"){let u=a("configFile")??a("config"),m=u?["--config",U(n,u)]:[];return{command:N(["vitest","run",...m]),cwd:t.folder,env:c}}if(/^(eslint:lint|linter:eslint)$/.test(l))return{command:"eslint .",cwd:t.folder,env:c};if(l==="nx:run-script")return{command:`npm run ${a("script")}`,cwd:t.folder,env:c};if(!l.endsWith(":run-commands")||o.envFile||o.readyWhen||o.args)return;let p=[e.command,o.command,...ne(o.commands)].flatMap(u=>R(u)??R(T(u).command)??[]).map(u=>`(${r(u)})`),f=F(s,a("cwd")??"")??s;return p.length===0||/\{args/.test(p.join())?void 0:{command:p.join(" && "),cwd:f,env:c}}i(Va,"executorTask");var Br=new RegExp(`${ft.source}|^(-[tpc]|--(targets?|parallel|configuration|base|head|output-style|outputStyle|output-logs|log-order|cache-dir|env-mode|ui))$`);async function Gr(e,t){let s=await Wr(e,t);return{turbo:await Ha(e,t),nx:s,lerna:{...s,callOf:Vr}}}i(Gr,"taskRunnersOf");function Vr(e,t){return e.scripts[t]===void 0?void 0:{target:e,script:t,args:[]}}i(Vr,"packageScript");async function Ha(e,t){let{root:s}=t,n=new Map;for(let a of H(t)){let l=S(a.folder,"turbo.json"),c=await Ke(e,l)??await Ke(e,`${l}c`);n.set(a,T(c?.tasks??c?.pipeline))}let r=n.get(s)??{},o=t.members.length===0;return{workspace:{...t,members:H(t)},callOf:i((a,l)=>a!==s||o||`//#${l}`in r?Vr(a,l):void 0,"callOf"),prerequisitesOf(a,l){let c=L(T(r[`${a===s?"//":a.name}#${l}`]??r[l]).dependsOn),d=a===s?void 0:T(n.get(a)?.[l]).dependsOn;return(d?L(d).flatMap(f=>f==="$TURBO_EXTENDS$"?c:f):c).map(f=>{let[u="",m]=f.split("#");return m!==void 0?{task:m,of:[u]}:{task:f.replace(/^\^/,""),of:f.startsWith("^")?"dependencies":"self"}})}}}i(Ha,"turboGraph");function Hr([e="",...t],s){if(e!=="turbo"&&e!=="nx"&&e!=="lerna")return;let n=s[e],[r,o]=Ft(t),a=e==="nx"?Br:new RegExp(`(?!^--parallel$)(${Br.source})`),l=I(r,a),[c="",...d]=l.positionals,p=i(h=>[...l.valuesMatching(h),...d].flatMap(_=>_.split(",")),"listed"),f=xs(n.workspace,l,/^(-F|-p|--filter|--scope|--projects?)$/),u=i(h=>f.map(_=>[_,h]),"inEach"),m=i((h,_)=>Jr(n,[h]).map(x=>[x,_]),"inNamed"),y=Ja(n,i(()=>{if(e==="lerna")return c==="run"?p(/^$/).flatMap(u):[];if(e==="turbo")return(c==="run"?d:l.positionals).flatMap(v=>{let[w="",k]=v.split("#");return k===void 0?u(w):m(w,k)});if(l.options.some(([v,w])=>/^(-c|--configuration)$/.test(v)||w.includes("tag:")))return[];if(c==="run-many"||c==="affected")return p(/^(-t|--targets?)$/).flatMap(u);let h=n.workspace.members.find(({folder:v})=>v===n.workspace.root.folder);if(d.length===0)return h?[[h,c]]:[];let[_="",x=""]=(d[0]??"").split(/:(.*)/);return c==="run"?m(_,x):m(_,c)},"wanted")(),o);return y.some(({prerequisite:h})=>!h)?y:void 0}i(Hr,"taskCalls");function Jr({workspace:{root:e,members:t}},s){return t.filter(n=>s.includes(n.name??"")||n===e&&s.includes("//"))}i(Jr,"projectsNamed");function Ja(e,t,s){let n=new Map,r=new Set,o=i((a,l,c)=>{let d=`${a.folder}\0${l}`;if(r.has(`${d}\0${c}`))return;r.add(`${d}\0${c}`);for(let{task:m,of:g}of e.prerequisitesOf(a,l)){let h=g==="self"?[a]:g==="dependencies"?i(()=>ce(e.workspace,[a]).filter(_=>_!==a),"dependencies")():Jr(e,g);for(let _ of h)o(_,m,c||Array.isArray(g))}let p=e.callOf(a,l),f=t.some(([m,g])=>m===a&&g===l),u=c||n.get(d)?.prerequisite==="any"?"any":"dependants";n.set(d,p&&(f?{...p,args:s}:{...p,prerequisite:u}))},"visit");for(let[a,l]of t)o(a,l,!1);return[...n.values()].flatMap(a=>a??[])}i(Ja,"inTaskOrder");var Mt=/^(build|compile|bundle|transpile|generate|codegen|gen|prepare|prepack)($|[:._-])/,Ya=/no tests? specified/i,Ka=/\$\(|`|\$\{?(PWD|HOME|PATH|INIT_CWD|CI|ONUS_\w+|npm_(?!package_config_)\w+)\b/,za=5e3;async function Lt(e,t,s){let n=await Xa(e,t),r=await Gr(e,t),o=[...H(t),...n],a=0;function l(y,h){let{target:_,script:x,args:v,task:w}=y;if(h.trail.some(E=>E.target===_&&E.script===x))return[];let k={...h.env,...w?.env},b=w?.cwd??_.folder,P={...h,call:y,env:k,calledFrom:h.cwd,cwd:b,trail:[...h.trail,y]};return w?.opaque||++a>za?[g(u(y),[],"other",P)]:w?c(u(y),P):(s.berry?[x]:[`pre${x}`,x,`post${x}`]).flatMap(E=>{let C=_.scripts[E];if(C===void 0||Ya.test(C))return[];let $=E===x?`${C} ${N(v)}`:C;return c($.trim(),{...P,call:{...y,script:E}})})}i(l,"followScript");function c(y,h){let _=$n(y.replace(/\s*\|\|\s*exit( [1-9]\d*| \$\?)?\s*(?=$|;|&&)/g,"")),x=i(k=>/^(cd .*\$|cd [-/~]|export )/.test(k)&&!Kr(k),"setsUnknown");if(!_||_.some(x))return d(y,h);let v=[],w=h;for(let k of _){let[b,...P]=Le(k);if(!b)continue;let[A,...E]=b.words;if(/^exit( 0)?$/.test(k))break;let C=/^\(([^()]*)\)$/.exec(k)?.[1];if(C!==void 0)v.push(...c(C,w));else if(k.startsWith("("))v.push(...d(k,w));else if(A==="cd")w={...w,cwd:F(w.cwd,E[0]??"")??w.cwd};else if(A==="export"){let{env:$}=zr({...b,...Ot(E)},w);w={...w,env:$}}else if(!Kr(k))v.push(...d(k,w));else if(P.length===0)v.push(...p(b,w));else{let $=p(b,w),we=P.map(Yr).every(je=>ks.test(je)||ys.test(je));v.push(...we&&$.every(je=>"call"in je)?$:d(k,w))}}return v}i(c,"followText");function d(y,h){let x=Le(y).filter(w=>!ks.test(Yr(w))).flatMap(w=>p(w,h));if(x.length===0)return[];let v=x.some(w=>!("other"in w)||w.other.role!=="not-run");return[g(y,[],v?"other":"not-run",h)]}i(d,"followWhole");function p(y,h){let _=Ue(zr(y,h)),{env:x,words:v,launcher:w}=_,k={...h,env:x,launcher:w},[b,...P]=v,A=v.join(" ");if(!b||Er.test(A)||ys.test(A))return[];let E=o.find(({folder:D})=>D===k.cwd)??k.call.target,C=[E,t.root].flatMap(({manifest:D})=>Object.keys(Z(D))),$=Ct(_,k.cwd,C);if($)return[{call:{...$,script:m(k)}}];if(b==="concurrently"&&!P.some(D=>/^(-s|--success)\b/.test(D)))return I(P,/^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/).positionals.flatMap(me=>c(me.replace(/^(npm|pnpm|yarn|bun):/,"run-s "),k));if(jt.test(A)||Rr.test(A))return[g(y.text,v,"not-run",h)];let we=Hr(v,r)??Ur(v,E,{workspace:t,outsiders:n});if(we)return we.flatMap(D=>f(D,k));let je=P[0]==="run"?P.slice(1):P;return _e(b)&&b!=="npm"&&!/^(test|-.*|)$/.test(je[0]??"")?p({...y,env:{},words:je},k):[g(y.text,v,"other",h)]}i(p,"followStep");function f(y,h){let{target:_,script:x,prerequisite:v,task:w}=y,k=Mt.test(x)||v!==void 0&&!/^test/.test(x);if(n.includes(_)&&!k)return[{elsewhere:y}];let b=l(y,h),P=b.every(C=>"other"in C&&C.other.role==="not-run");if(!k||b.some(C=>"call"in C)||P&&!Mt.test(x))return b;let A={...h,call:y,cwd:w?.cwd??_.folder,env:{...h.env,...w?.env}};return[{other:{...g(u(y),[],"build",A).other,shared:v==="any"}}]}i(f,"followCall");function u({script:y,args:h,task:_}){if(_)return`${_.command} ${N(h)}`.trim();let x=s.name==="npm"&&h.length>0?["--"]:[];return N([s.name,"run",y,...x,...h])}i(u,"commandFor");function m({call:{script:y,target:h},calledFrom:_,launcher:x}){return{name:y,folder:h.folder,calledFrom:_,installer:s.name,before:[],launcher:x}}i(m,"scriptOf");function g(y,h,_,x){let{call:v,cwd:w,env:k,trail:b}=x,A=["package.json","project.json"].map(C=>S(v.target.folder,C)).find(C=>e.has(C))??S(t.root.folder,"package.json"),E=b.some(({target:C,script:$})=>C===v.target&&/^test/.test($));return{other:{cwd:w,env:k,words:h,text:y,role:_,script:m(x),file:A,inOwnTests:E}}}return i(g,"other"),y=>(a=0,y.flatMap(h=>l(h,{cwd:h.target.folder,env:{},launcher:[],trail:[]})))}i(Lt,"scriptFollower");async function Xa(e,t){let s=H(t),n=new Set(s.flatMap(({folder:o,scripts:a})=>Object.values(a).flatMap(l=>l.split(/[\s=;&()'"]+/).map(c=>F(o,c))))),r=pe(e,/^package\.json$/).filter(o=>n.has(o)&&!s.some(a=>a.folder===o));return Promise.all(r.map(o=>ue(e,o)))}i(Xa,"outsidersOf");function Yr(e){return Ue(e).words.join(" ")}i(Yr,"lineOf");function Kr(e){return!Ka.test(e.replace(/'[^']*'/g,""))&&!/^cd (.*\$|[-/~])/.test(e)}i(Kr,"isStatic");function zr(e,{env:t,launcher:s,call:n}){let r=Object.entries(ee(n.target.manifest.config)),o={...Object.fromEntries(r.map(([c,d])=>[`npm_package_config_${c}`,d])),...t},a=i(c=>e.plain?c:c.replace(/\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+|[@*]))/g,(d,p,f,u)=>o[p??u??""]??f??""),"expanded"),l=Object.entries(e.env).map(([c,d])=>[c,a(d)]);return{env:{...t,...Object.fromEntries(l)},words:e.words.flatMap(c=>e.plain?c:a(c)||[]),launcher:s}}i(zr,"expand");var Qa=[tt,"26","22","20","18","16","14","12"],Xr={files:[".nvmrc",".node-version"],asdfName:"nodejs"},Za=["test","test:unit","test-unit","unit","test:ci","test:run","test:node","tests","spec"];async function Qr(e,t){let s=[],n=new Set,r=i(async(o,a)=>{for(let d of H(o))n.add(d.folder);let l=await st(e,o.root),c=await nc(e,o,l,t,a);s.push(...await sc(e,o,l,c));for(let{target:d}of c.elsewhere){if(n.has(d.folder)||!O(d.folder,t))continue;let p=await Re(e,d.folder),f=H(p).flatMap(u=>c.elsewhere.filter(m=>m.target.folder===u.folder).map(m=>({...m,target:u})));await r(p,f)}},"add");for(let o of pe(e,/^package\.json$/))n.has(o)||!await ec(e,o,t,n)||await r(await Re(e,o));return s.length>0?s:tc(e,t)}i(Qr,"detectNode");async function ec(e,t,s,n){if(t===s)return!0;let r=ts(t,s);if(!r&&!(/^[^._].*[-_]/.test(M(t))&&ts(S(j(t),"package"),s)))return!1;let o=q(t).some(a=>n.has(a));return r&&!o||(await ue(e,t)).scripts.test!==void 0}i(ec,"isProject");async function tc(e,t){if(!await Zr(e,t))return[];let s=`node:${await ke(e,t,"node",Xr)??tt}`,n=[dt("node:test",t)];return[{root:t,workdir:t,installer:"npm",image:s,installs:[],invocations:n}]}i(tc,"suitesWithoutManifest");async function sc(e,t,s,{calls:n,notRun:r}){let{root:o}=t,a=n.map(({call:f})=>f),l=new Map(a.length>0?[]:[["",[]]]);for(let{call:f,build:u}of n)l.set(u,[...l.get(u)??[],f]);let c={workdir:o.folder,installer:s.name,image:`node:${await ac(e,o)}`,installs:[await oc(e,t,s,a)]},d=i((f,u)=>f.some(({cwd:m})=>m===u),"testsIn"),p=i(f=>r.filter(({cwd:u})=>d(f,u)||!d(a,u)).map(u=>Ee(o.folder,{...u,env:{}})),"notRunWith");return[...l].map(([f,u])=>({...c,stepsNotRun:W(p(u)),root:q(u[0]?.cwd??o.folder).find(m=>u.every(({cwd:g})=>O(g,m)))??"",build:f||void 0,invocations:u}))}i(sc,"suitesOf");async function nc(e,t,s,n,r){let o=await Lt(e,t,s),a=i(y=>Mr(e,t,s.name,y),"planOf");if(r)return a(o(r));let l=i(y=>!("other"in y)||y.other.role==="other","isTest"),c=i(y=>{let _=Za.filter(x=>y.scripts[x]).map(x=>o([{target:y,script:x,args:[]}]));return _.find(x=>x.some(l))??_[0]??[]},"stepsOf"),d=H(t).filter(({folder:y})=>O(y,n)),p=d.includes(t.root)?t.root:d.find(({folder:y})=>y===n),f=p?c(p):[];if(f.some(l))return a(f);let u=[...f,...d.filter(y=>y!==p).flatMap(c)],m=p&&!u.some(l)?await rc(e,p):void 0,g=await a(p&&m?[...u,{call:dt(m,p.folder)}]:u);return{...g,calls:g.calls.map(y=>({...y,call:{...y.call,inferred:!0}}))}}i(nc,"testPlan");async function rc(e,{folder:t,manifest:s}){let n=Z(s);return["vitest","jest","mocha"].find(o=>o in n)??(await Zr(e,t)?"node:test":void 0)}i(rc,"impliedRunner");async function Zr(e,t){let s=z(e,t).filter(r=>ws.test(r)&&!de(r,t));return(await Promise.all(s.slice(0,10).map(r=>e.readText(r)))).some(r=>/['"]node:test['"]/.test(r??""))}i(Zr,"usesNodeTest");async function oc(e,t,s,n){let{name:r,lockfile:o,berry:a}=s;if(r==="npm"){let d=/"lockfileVersion":\s*1\b/.test(await e.readText(o??"")??"");return o?["npm","ci",...d?["--legacy-peer-deps"]:[]]:["npm","install"]}let l=o?[a?"--immutable":"--frozen-lockfile"]:[],c=r==="pnpm"?ic(t,n).flatMap(d=>["--filter",`!./${d}`]):[];return[r,"install",...l,...c]}i(oc,"installCommand");function ic(e,t){let{root:s,members:n}=e;if(t.some(({cwd:l})=>l===s.folder))return[];let r=n.filter(({folder:l})=>!de(l,s.folder)||t.some(({cwd:c})=>O(l,c))),o=ce(e,[s,...r]),a=n.filter(l=>!o.includes(l)).map(({folder:l})=>{let c=q(l).findLast(d=>de(d,s.folder)&&!o.some(p=>O(p.folder,d)));return c&&c!==l?`${U(s.folder,c)}/**`:U(s.folder,l)});return W(a)}i(ic,"unusedMembers");async function ac(e,{folder:t,manifest:s}){let n=/^\d+(\.\d+){0,2}$/.exec(R(T(s.volta).node)??"")?.[0];return await ke(e,t,"node",Xr)??n??Et(R(T(s.engines).node),Qa)}i(ac,"nodeVersion");import{isDeepStrictEqual as cc}from"node:util";var lc=["jest","mocha","vitest","babel","nyc","c8","ava","tap"],pc=/^(pre|post)?(test|unit|spec)s?($|[:._-])/;function dc(e){let t=i(n=>(e[n]??"").split(/[\s;&|'"]+/).filter(r=>Object.hasOwn(e,r)&&!Mt.test(r)),"calledBy"),s=Object.keys(e).filter(n=>pc.test(n));return Js(s,t)}i(dc,"testScripts");async function eo(e,t,s){if(M(s)!=="package.json")return;let[n,r]=await Promise.all([B(e,s),B(t,s)]);if(!n||!r)return;let o=dc({...ee(n.scripts),...ee(r.scripts)}),a=Ye(T(n.scripts),T(r.scripts),d=>o.has(d)),l={...Ye(n,r,d=>lc.includes(d)),scripts:a};return cc(l,{...n,scripts:T(n.scripts)})?void 0:`${JSON.stringify(l,null,2)}
`}i(eo,"mergePackage");var fc=/^(--legacy-peer-deps|--force|--shamefully-hoist|--no-strict-peer-dependencies|--strict-peer-dependencies=false|--include=\w+)$/,uc=/^--(check-leaks|exit|forceExit|runInBand|typecheck|no-file-parallelism|forbid-pending|(testTimeout|test-timeout|timeout)=\d+)$/,mc=/^(-[crR]|--(config|project|selectProjects|require|import|loader|(test-)?reporters?(-\w+)?|outputFile\S*|coverage\S+|shard))$/,to="step of CI",gc=/^(t|tests?|unit|spec|ci|cover(age)?)($|[:._-](?!e2e|lint|types?|browser|size|format))/,hc=/^(build|compile|bundle|transpile|generate|codegen|gen)($|[:._-](?!docs?|site|website|storybook|examples?|docker))/,yc=/\b(next|nuxt|nuxi|astro|gatsby|docusaurus|vitepress|storybook|react-scripts|ng|remix|docker) (build|generate)\b/;function so({words:[e,...t]}){if(!_e(e)&&!/^(npx|turbo|nx|lerna)$/.test(e??""))return"";let s=i((r,o)=>!/^(-.*|run|run-script|run-many|exec|turbo|nx|lerna|workspaces|foreach)$/.test(r)&&!/^(-F|-C|--(filter|prefix|dir|cwd|workspace))$/.test(t[o-1]??""),"isName"),n=t.find(s)??"";return n==="ci"&&t[0]==="ci"&&e==="npm"?"":n}i(so,"scriptOf");async function kc(e,{workdir:t},s){let n=await Re(e,t),r=await Lt(e,n,await st(e,n.root)),o=H(n).find(({folder:c})=>c===s.cwd);if(!o||!s.words.every(ye))return[];let a={...o,scripts:{...o.scripts,[to]:N(s.words)}};return r([{target:a,script:to,args:[]}]).flatMap(c=>"call"in c?c.call:[]).filter(({runner:c})=>c!=="script").map(c=>({...c,env:{...s.env,...c.env}}))}i(kc,"callsOf");function vs({args:e}){let t=I(e,mc),s=t.positionals.filter(n=>/[/*]|^(tests?|spec|src)$|\.[cm]?[jt]sx?$/.test(n));return[...t.valuesMatching(/^(-c|--(config|project|selectProjects))$/),...s].join(" ")}i(vs,"selectionOf");async function wc(e,t,s){let r=(await Promise.all(s.map(c=>kc(e,t,c)))).flat().filter(({cwd:c})=>t.invocations.length===0||t.invocations.some(d=>d.cwd===c)),o=i((c,d)=>c.runner===d.runner&&c.cwd===d.cwd&&vs(c)===vs(d),"isSame"),a=t.invocations.map(c=>{let d=r.find(f=>o(f,c))?.args.filter(f=>uc.test(f))??[],p=[...c.args,...d.filter(f=>!c.args.includes(f))];return{...c,args:p,env:{...s[0]?.env,...c.env}}}),l=i(c=>a.length===0||/^(?!.*(browser|e2e|cov))./i.test(vs(c))&&!a.some(d=>o(d,c)),"isFurther");return[...a,...r.filter(l)]}i(wc,"calls");var no={runsTests:i((e,{root:t,workdir:s})=>O(e.cwd,s)&&O(t,e.cwd)&&(gc.test(so(e))||Ct(Ue(e),e.cwd)!==void 0),"runsTests"),calls:wc,async installs(e,{installs:t,installer:s,workdir:n},r){let o=r.filter(({words:l,cwd:c})=>c===n&&l[0]===s&&/^(ci|i|install)$/.test(l[1]??"")&&!l.includes("-g")),a=W(o.flatMap(({words:l})=>l.filter(c=>fc.test(c))));return t.map(l=>[...l,...a.filter(c=>!l.includes(c))])},async builds(e,{installer:t},s){let{words:n,cwd:r}=s,o=so(s);if(o==="tsc")return!n.includes("--noEmit");if(!hc.test(o)||n[0]!==t&&!/^np[mx]$/.test(n[0]??""))return!1;let a=R(T(await B(e,S(r,"package.json")),"scripts")[o]);return a===void 0?!n.includes("--if-present"):!yc.test(a)},interpreter:/^node \S+\.[cm]?[jt]s\b/,vocabulary:{worthFollowing:/\b(vitest|jest|mocha|(npm|pnpm|yarn)( run)? test)\b/,startsTests:/^((npm|pnpm|yarn)( run)? (t|test\S*)|(npx |\S*\/)?(vitest|jest|_?mocha)|node .*--test)( |$)/,housekeeping:/^(npm|pnpm|yarn) (ci|i|install)\b/,machineVariable:/^(NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX)|NODE_VERSION/i,installedProgram:/node_modules/},scriptIn:i(([e,t])=>e==="node"?t:void 0,"scriptIn"),isLinter:i(e=>jt.test(Ue(e).words.join(" ")),"isLinter")};var ro={runtime:{name:"node",title:"Node",defaultImage:`node:${tt}`,images:/node/},tests:{name:"JavaScript",extensions:["js","jsx","mjs","cjs","ts","tsx","mts","cts","vue","svelte"],manifests:["package.json","deno.json","deno.jsonc"],testPath:/([._-](test|spec)|(^|\/)(tests?|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,testText:/\b(test|it|describe)(\.\w+)?\(|\bassert\b/,tools:/\b(node|npm|npx|pnpm|yarn|bun|deno|tsx|vitest|jest|mocha|ava)\b/},manifest:/^package\.json$/,manifestReaders:[[/^package\.json$/,B],[/^pnpm-workspace\.yaml$/,be]],async readPackage(e,t){let{folder:s,name:n,manifest:r}=await ue(e,j(t));return{folder:s,name:n,manifest:r,dependencies:new Set(Object.keys(Z(r)))}},detect:Qr,learner:no,bareCall:dt,mergeHarness:eo};var ao=Ie(oo(),1);var Sc={valued:V(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),variadic:V(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`)},Tc=V(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold)`),_c=["setupFiles","setupFilesAfterEnv","setupTestFrameworkScriptFile","globalSetup","globalTeardown","testEnvironment","snapshotSerializers","snapshotResolver","resolver","testSequencer","testRunner","preset"],xc=/(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/,vc=["src/setupTests","craco.config","config-overrides","vue.config"],Pc="--ci --no-watchman --passWithNoTests --testLocationInResults",Oc=`--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;function co({args:e}){let t=e.filter((s,n)=>!(/^\d+$/.test(s)&&/^(-b|--bail)$/.test(e[n-1]??"")));return I(t,Sc).without(Tc)}i(co,"argumentsOf");async function io(e,t){let s=await Pt(e,t,"jest");return{path:t,literals:s,rootDir:J(j(t),ie(s,"rootDir")[0]??"")}}i(io,"readConfig");async function $c(e,t,s){let n=e.paths().filter(p=>xc.test(p)&&re(p,t)),r=ae(e,t,s.valuesOf("c","config")),o=r.length>0?r:[...n.filter(p=>j(p)===t),S(t,"package.json")],a=await Promise.all(o.map(p=>io(e,p))),l=s.list.flatMap(({flag:p,values:f})=>f.map(u=>({keys:[p],value:u})));a.push({path:"",rootDir:J(t,s.valuesOf("rootDir")[0]??""),literals:l});let d=a.some(p=>p.literals.some(({keys:f})=>f.includes("projects")))?n.filter(p=>!o.includes(p)):[];return[...a,...await Promise.all(d.map(p=>io(e,p)))]}i($c,"configsOf");function Ps(e,t,s,n=""){let r=Ce(s&&`/${s}`),a=t.map(d=>d.replace(/<rootDir>|^\.(?=\/)/,()=>r)).flatMap(d=>bt(d,n)??[]);if(a.length===0)return()=>!1;let l=e.paths().flatMap(d=>Te.test(d)?`/${d}`:[]),c=a.map(d=>at(d,l));return d=>Te.test(d)&&c.some(p=>p(`/${d}`))}i(Ps,"matchesAny");function Ec(e,{rootDir:t,literals:s}){let n=ie(s,"testMatch").map(a=>a.replace("<rootDir>/","")),r=te(t,n),o=Ps(e,ie(s,"testRegex"),t);return a=>re(a,t)&&(o(a)||r(a))}i(Ec,"includedBy");async function Rc(e,t){let{cwd:s}=e,n=Se(co(e),e.cwd,t),r=await $c(t,s,n),a=r.some(({literals:g})=>ie(g,"testMatch","testRegex").length>0)?r.map(g=>Ec(t,g)):[g=>/(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(g)],l=r.map(({literals:g,rootDir:y})=>Ps(t,ie(g,"testPathIgnorePatterns","modulePathIgnorePatterns"),y)),c=i(g=>re(g,s)&&Te.test(g)&&(Be.test(g)||a.some(y=>y(g))&&!l.some(y=>y(g))),"isCandidate"),p=n.valuesOf("","testPathPattern","testPathPatterns").map(g=>Ps(t,[g],s,"i")),f=r.flatMap(({rootDir:g,literals:y})=>{let h=y.filter(({keys:x})=>x.includes("transform")).map(({value:x})=>x),_=[...ie(y,..._c),...h].map(x=>x.replace("<rootDir>","."));return ae(t,g,_)}),u=r.map(({path:g})=>g).filter(g=>t.has(g)&&M(g)!=="package.json"),m=r.some(({literals:g})=>g.some(({value:y})=>y.startsWith("ts-jest")));return{isTest:vt(p,c,t),checksTypes:i(g=>m&&/\.[cm]?tsx?$/.test(g),"checksTypes"),preloaded:[...u,...f,...ae(t,s,e.program?vc:[]),...ze(t,s)]}}i(Rc,"layout");var lo={name:"jest",conventions:Fe,layout:Rc,async command(e){let{invocation:t,tree:s,coverage:n}=e,r=Se(co(t),t.cwd,s),o=r.valuesOf("t","testNamePattern").length===0&&Tt(e),a=[...r.words(),...o?[`--testNamePattern=${o}`]:[],e.bail?"--bail":"--no-bail"],l=['export NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',`onus_exec ${N([...t.program??["jest"],...a])} ${Pc} ${n?Oc:"--coverage=false"} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`];return Me(e,l,{"jest-hook.cjs":ao.default})},read:fe};var po=/(?<!\.d)\.([cm]?)tsx?$/;async function Dt(e,t){let s=e.paths().filter(r=>an.test(r)&&O(t,j(r))),n=new Map;for(let r of await Promise.all(s.map(o=>Nc(e,o))))for(let[o,a]of r)n.set(o,[...n.get(o)??[],...a]);return n}i(Dt,"builtFiles");function nt(e,t){let s=[...e].map(([n,r])=>[n,r.filter(t)]);return new Map(s.filter(([,n])=>n.length>0))}i(nt,"builtAs");function Ut(e,t,s){let n=s.map(r=>J(t,r));return[...nt(e,r=>n.includes(r)||n.includes(r.slice(0,-3))).keys()]}i(Ut,"sourcesOf");async function Nc(e,t){let{readTsconfig:s}=await import("./chunk-M5HQVM6X.js"),{outDir:n,rootDir:r,include:o=[],files:a=[],exclude:l=[]}=await s(e,t);if(n===void 0)return[];let c=[...o,...a],d=ct("",c.length>0?c:[j(t)]),p=ct("",l),f=e.paths().filter(m=>po.test(m)&&re(m,"")&&d(m)&&!p(m)),u=r===void 0?q(j(f[0]??"")).filter(m=>f.every(g=>O(g,m))):[r];return f.map(m=>[m,u.toReversed().filter(g=>O(m,g)).map(g=>J(n,m.slice(g.length).replace(po,".$1js"))).filter(g=>!e.has(g))])}i(Nc,"outputsOf");var go=Ie(fo(),1),ho=Ie(uo(),1);var yo={valued:V(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    opts compilers package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`)},Ac=V("w watch watch(Files|Ignore) b bail R reporter O reporterOptions? failZero inspect(Brk)?"),Cc=["cjs","js","mjs","yaml","yml","jsonc","json"].map(e=>`.mocharc.${e}`);function ko({args:e}){return I(e,yo).without(Ac)}i(ko,"argumentsOf");async function Fc(e,t){if(t.endsWith(".opts")){let n=(await e.readText(t))?.replace(/^#.*/gm,"").match(/\S+/g);return[...I(n??[],yo).list]}return(/\.ya?ml$/.test(t)?hn(await be(e,t)):await Pt(e,t,"mocha")).flatMap(({keys:n,value:r})=>n.slice(-1).map(o=>({flag:o,values:[r],words:[]})))}i(Fc,"settingsIn");function Mc(e,t){let s=e.valuesOf("","spec"),n=s.length>0?s:["test"],r=n.map(f=>J(t,f)),o=e.valuesOf("extension").flatMap(f=>f.split(",")),a=(o.length>0?o:["js","cjs","mjs"]).map(f=>`.${f.replace(/^\./,"")}`),l=e.isOn(/^recursive$/),c=te(t,n),d=te(t,e.valuesOf("ignore","exclude")),p=i(f=>r.some(u=>(l?O(f,u):j(f)===u)||f.replace(/\.\w+$/,"")===u),"isInNamedFolder");return f=>re(f,"")&&!d(f)&&(c(f)&&Te.test(f)||a.some(u=>f.endsWith(u))&&p(f))}i(Mc,"collectedBy");async function mo(e,t){let{cwd:s}=e,n=ko(e),r=[...n.valuesOf("config","opts"),...Cc,"test/mocha.opts"],o=ae(t,s,r).slice(0,1),a=await Promise.all([...o,S(s,"package.json")].map(x=>Fc(t,x))),l=new zs([...n.list,...a.flat()]),c=Mc(l,s),d=await Dt(t,s),p=nt(d,c),f=i(x=>c(x)||p.has(x),"isCollected"),u=t.paths().filter(f),m=u.filter(x=>!Be.test(x)),g=W([...await dn(t,m),...await xt(t,u)]),y=l.valuesOf("r","require","file","import","loader"),h=[...ae(t,s,y),...Ut(d,s,y)],_=l.valuesOf("","spec").length>0;return{isTest:i(x=>f(x)&&!h.includes(x)||!_&&re(x,s)&&Be.test(x),"isTest"),checksTypes:i(x=>/\.[cm]?tsx?$/.test(x)&&l.valuesOf("r","require").includes("ts-node/register"),"checksTypes"),preloaded:[...o,...h,...g,...ze(t,s)],built:p,watches:l.isOn(/^watch$/)}}i(mo,"layout");var wo={name:"mocha",conventions:Fe,hidesUnfocused:!0,sharesProcess:i(()=>!0,"sharesProcess"),layout:mo,async command(e){let{invocation:t,tree:s}=e,{preloaded:n,built:r,watches:o}=await mo(t,s),a=`${o?"--no-watch ":""}--reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`,l=`onus_exec ${N(["mocha",...ko(t).words()])} ${a}`;return Me(e,[l],{"mocha-hook.cjs":go.default,"mocha-reporter.cjs":ho.default},{support:n,built:[...r]})},read:fe};var _o=Ie(bo(),1),xo=Ie(So(),1);var vo={valued:V(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|RandomSeed|Coverage\\w+) experimental(TestTagFilter|DefaultType|SpecifierResolution)
    allowFs(Read|Write) dnsResultOrder icuDataDir localstorageFile redirectWarnings title`)},Uc=V(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`),qc=["r","require","import","loader","experimentalLoader"],Wc=/(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;function Wt({args:e}){return I(e,vo).without(Uc)}i(Wt,"argumentsOf");function qt({args:e}){let t=I(e,vo).list.findLast(({flag:s})=>/^(experimentalT|t)estIsolation$/.test(s));return t?.values[0]==="none"?t.words.join("="):void 0}i(qt,"sharingFlag");function Os(e){let{cwd:t}=e,s=Wt(e).positionals,n=(s.length>0?s:[""]).map(a=>J(t,a)),r=te(t,s),o=i((a,l)=>a===l||re(a,l)&&Wc.test(a.slice(l.lastIndexOf("/")+1))&&!/(?:^|\/)\./.test(a.slice(l.length)),"isFound");return a=>Te.test(a)&&re(a,"")&&(r(a)||n.some(l=>o(a,l)))}i(Os,"collectedBy");function Po(e){let t=Wt(e);return t.positionals.some(s=>/ts\W*$/.test(s))||/tsx|ts-node|swc|-types/.test([...t.flagWords(),e.env.NODE_OPTIONS].join(" "))}i(Po,"loadsTypeScript");async function To(e,t){return Po(e)?new Map:Dt(t,e.cwd)}i(To,"builtFor");var $s={name:"node:test",conventions:Fe,sharesProcess:i(e=>qt(e)!==void 0,"sharesProcess"),async layout(e,t){let s=Wt(e).valuesOf(...qc,"testGlobalSetup","envFile","envFileIfExists"),n=await To(e,t),r=[...ae(t,e.cwd,s),...Ut(n,e.cwd,s)],o=Os(e),a=nt(n,o),l=i(d=>(o(d)||a.has(d))&&!r.includes(d),"isTest"),c=qt(e)?await xt(t,t.paths().filter(l)):[];return{isTest:l,preloaded:[...r,...c]}},async command(e){let{invocation:t,tree:s}=e,n=Wt(t),r=N(n.without(V("testConcurrency testGlobalSetup")).flagWords()),o=n.valuesOf("testNamePattern").length===0&&!qt(t)?[...St(e)]:[],a=`onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${r}`.trim();return Me(e,[a],{"node-test-driver.cjs":_o.default,"node-test-hook.cjs":xo.default},{collected:s.paths().filter(Os(t)).sort(),built:[...nt(await To(t,s),Os(t))],namePatterns:o.map(([c,d])=>[c,en(d)]),sharingFlag:qt(t),support:(await $s.layout(t,s)).preloaded,loadsTypeScript:Po(t),concurrency:Number(n.valuesOf("testConcurrency")[0]),globalSetup:n.valuesOf("testGlobalSetup")[0]})},read:fe};var Bc=["name","version","config","engines","bin"];async function Oo({invocation:{script:e},tree:t},s){if(!e)return s;let n=await B(t,S(e.folder,"package.json"))??{};return[`export ${Gc(e,n).join(" ")}`,...e.before.map(r=>N(["sh","-c",r])),e.launcher.length>0?N([...e.launcher,"sh","-c",s]):s].join(`
`)}i(Oo,"inPackageScript");function Gc({name:e,folder:t,calledFrom:s,installer:n},r){let o=n==="yarn"?r:K(r,Bc),a=q(t).map(l=>Y(S(l,"node_modules/.bin")));return[...Ge({...Object.fromEntries($o("npm_package",o)),npm_command:"run-script",npm_lifecycle_event:e,npm_lifecycle_script:R(T(r.scripts)[e])??""}),`npm_package_json=${Y(S(t,"package.json"))}`,`npm_execpath="$(readlink -f "$(command -v ${n})")"`,`npm_config_user_agent="${n}/? node/$(node --version)"`,'npm_node_execpath="$(command -v node)" NODE="$(command -v node)"',`INIT_CWD=${Y(s)}`,`PATH=${a.join(":")}:"$PATH"`]}i(Gc,"variablesOf");function $o(e,t){return typeof t!="object"||t===null?[[e,String(t||(t===0?0:""))]]:Object.entries(t).flatMap(([s,n])=>$o(`${e}_${s.replace(/\W/g,"_")}`,n))}i($o,"flattened");function Bt(e,t){return t.map(({start:n,text:r},o)=>e.slice(t[o-1]?.stop??0,n)+r).join("")+e.slice(t.at(-1)?.stop??0)}i(Bt,"replaced");function Gt(e){try{return e()}catch(t){if(t instanceof SyntaxError)return;throw t}}i(Gt,"unlessUnparsed");var Es="import.meta.vitest";async function Ro(e,t,s){let{parseSource:n}=await import("./chunk-MTI6HQOD.js"),r=i(o=>n(o,e).program.body.map(a=>{let[l,c]=[a.start??0,a.end??0];return{statement:a,start:l,stop:c,text:o.slice(l,c)}}),"partsOf");return Gt(()=>{let[o,a]=[r(t).filter(Eo),r(s)],l=i(u=>u.map(({text:m})=>m).join(`
`),"textOf"),c=l(a.filter(Eo));if(c===l(o))return;let d=o.map(u=>({...u,text:""})),p=Bt(t,d),f=a.flatMap(({statement:u})=>u.type==="ImportDeclaration"?Vc(u,s,c,p):[]);return`${[p.trimEnd(),c,...f].join(`
`)}
`})}i(Ro,"withVitestBlocksOf");function Eo({statement:e,text:t,start:s}){if(e.type!=="IfStatement"||e.alternate)return!1;let n=t.slice((e.test.start??0)-s,(e.test.end??0)-s);return n.includes(Es)&&!/!\s*import\.meta\.vitest/.test(n)}i(Eo,"isTestBlock");function Vc(e,t,s,n){let r=t.slice(e.source.start??0,e.end??0);return e.specifiers.flatMap(({type:o,local:a,start:l,end:c})=>{let d=new RegExp(String.raw`(?<![\w$])${Ce(a.name)}(?![\w$])`);if(!d.test(s)||d.test(n))return[];let p=t.slice(l??0,c??0);return`${e.importKind==="type"?"import type":"import"} ${o==="ImportSpecifier"?`{ ${p} }`:p} from ${r}`})}i(Vc,"importsFor");var No=`#!/bin/sh
# Vitest starts this in place of tsc. Vitest would count a tsc that a signal killed (out of memory, say) as a pass.
NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/tsc-hook.cjs\\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\\"type\\":\\"error\\",\\"message\\":\\"tsc stopped with exit code $code.\\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"
`;var Ao=Ie(jo(),1);var Io=`import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const { describeError, isAsked, lineIn, record, repositoryPath, request } = createRequire(\`\${process.env.ONUS_TOOLS}/\`)(
  './results.cjs',
);

const isSuite = (task) => Array.isArray(task.tasks);
const isSkipped = (task) => task.mode === 'skip' || task.mode === 'todo';
const testsOf = (task) => (isSuite(task) ? task.tasks.flatMap(testsOf) : [task]);
const errorsOf = (task) => (task.result?.state === 'fail' && task.result.errors) || [];
const messageOf = (errors) => [...new Set(errors.map(describeError))].join('\\n');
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
  for (const { config } of [vitest, ...(vitest.projects ?? [])]) {
    const whole = { shard: undefined, changed: undefined, related: undefined, bail: request.bail ? 1 : 0 };
    Object.assign(config, whole, { includeTaskLocation: true });
    if (narrows && !config.testNamePattern) config.testNamePattern = new RegExp(request.namePattern);
    config.snapshotOptions.updateSnapshot = 'none';
    if (config.typecheck?.checker === 'tsc') config.typecheck.checker = \`\${process.env.ONUS_TOOLS}/tsc.sh\`;
  }
}

/** Probes cannot record from a browser, or from a pool that is not Node's, such as Cloudflare's. */
function markTestsOutsideNode(vitest) {
  const isOutside = ({ config: { browser, pool = 'threads' } }) =>
    browser?.enabled ||
    !/^(threads|forks|vmThreads|vmForks|child_process|experimentalVmThreads|typescript)$/.test(pool);
  if (globalThis.__onusWatch && (vitest.projects ?? [vitest]).some(isOutside))
    writeFileSync(\`\${process.env.ONUS_OUT}/hits-blind\`, '');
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
    markTestsOutsideNode(vitest);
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
`;var Kc={valued:V(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`)},zc=V(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[cC]overage(\\..*)? inspect(Brk)?`),Xc=/(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/,Qc=["setupFiles","globalSetup","snapshotSerializers","test.environment","test.runner"],Zc=/\.(?:test|spec)-d\.[cm]?[jt]sx?$/,el=/\.(?:test|spec)(?:-d)?\.[cm]?tsx?$/,tl=/\b(?:projects|workspace)\b/,sl=["set -- --no-coverage",'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done'];function Co({args:e}){let t=I(e,Kc).without(zc),s=t.list.find(({flag:n})=>n==="");return t.filter(n=>n!==s||!/^(run|watch|dev)$/.test(n.words.join("")))}i(Co,"argumentsOf");async function nl(e,t,s){let n=i(async(p,f)=>{let u=await e.readText(p)??"";return{path:p,folder:f,text:u,literals:await gn(e,p)}},"read"),r=e.paths().filter(p=>Xc.test(p)&&re(p,t)),o=s.length>0?s:r.filter(p=>j(p)===t),a=await Promise.all(o.map(p=>n(p,t))),l=a.flatMap(({path:p,literals:f})=>/workspace|projects/.test(p)?f.map(({value:u})=>u):ie(f,"projects","workspace","extends"));if(l.length===0)return a;let d=[...new Set([...r,...ae(e,t,l).filter(p=>/config/.test(p))])].filter(p=>!o.includes(p));return[...a,...await Promise.all(d.map(p=>n(p,j(p))))]}i(nl,"configsOf");function Rs(e,t,s="include"){let n=e.map(({folder:r,literals:o})=>{let a=J(r,ie(o,"test.dir","test.root")[0]??""),l=ie(o,`${t}.exclude`).flatMap(c=>[`!${c}`,`!${c}/**`]);return te(a,[...ie(o,`${t}.${s}`),...l])});return r=>Te.test(r)&&n.some(o=>o(r))}i(Rs,"includedBy");function rl([e,...t]){if(!e||t.length>0||e.text.match(/\btest\s*:/g)?.length!==1)return[];let s=e.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g,"");return(s.match(/\bexclude\s*:[^\]]*/g)??[]).every(o=>/^exclude\s*:\s*\[[\s\w.,]*$/.test(o))&&!/\b(projects|workspace|dir|root)\b/.test(s)?ie(e.literals,"test.exclude"):[]}i(rl,"plainExcludes");async function Fo(e,t){let{cwd:s}=e,n=Se(Co(e),e.cwd,t),r=J(s,n.valuesOf("r","root")[0]??""),o=await nl(t,r,ae(t,r,n.valuesOf("c","config","workspace"))),a=n.isOn(/^typecheck(\.enabled|\.only)?$/)||o.some(({text:k})=>/\btypecheck\s*:/.test(k)),l=Rs(o,"test"),c=Rs(o,"typecheck"),d=i(k=>a&&(Zc.test(k)||c(k)),"checksTypes"),p=J(r,n.valuesOf("dir")[0]??""),f=te(p,rl(o)),u=i(k=>Be.test(k)||l(k)||d(k),"isTestFile"),m=t.paths().filter(Rs(o,"test","includeSource")).filter(k=>!u(k)),g=new Set(await _t(t,m,k=>k.includes(Es))),y=i(k=>re(k,p)&&(u(k)||g.has(k)),"isCandidate"),h=n.positionals.map(k=>{let b=k.replace(/^\.\//,"").toLowerCase();return P=>pn(s,P).toLowerCase().includes(b)}),_=o.flatMap(({folder:k,literals:b})=>ae(t,k,ie(b,...Qc))),x=vt(h,y,t),v=i(k=>f(k)&&!d(k),"excludes"),w=a&&!o.some(({path:k,text:b})=>tl.test(`${k} ${b}`));return{isTest:x,inSource:i(k=>g.has(k),"inSource"),excludes:v,checksTypes:d,sharesTypeCheck:w?k=>el.test(k)&&x(k)&&!v(k):void 0,preloaded:[...o.map(({path:k})=>k),..._,...ze(t,s)]}}i(Fo,"layout");async function ol({invocation:e,tree:t,files:s,narrowsTypeCheck:n}){if(!n)return[];let{sharesTypeCheck:r}=await Fo(e,t),o=new Set(s);return r?t.paths().filter(a=>!o.has(a)&&r(a)):[]}i(ol,"testsLeftUnchecked");var Mo={name:"vitest",conventions:Fe,coverageNeeds:"a Vitest coverage provider",layout:Fo,withTestsOf:Ro,async command(e){let{invocation:t,tree:s,coverage:n}=e,r=Se(Co(t),t.cwd,s).words(),a=`onus_exec ${N(["vitest","run",...r])} --reporter=default "--reporter=$ONUS_TOOLS/vitest-reporter.mjs"`,l=n?[...sl,`${a} "$@"`]:[`${a} --no-coverage`];return Me(e,l,{"vitest-reporter.mjs":Io,"tsc.sh":No,"tsc-hook.cjs":Ao.default},{unchecked:await ol(e),namePattern:Tt(e)})},read:fe};var Lo={files:ns,extractor:i(async()=>(await import("./chunk-MTI6HQOD.js")).extractJavaScript,"extractor"),resolver:i(async(e,t)=>(await(await import("./chunk-H2FTACBL.js")).javascriptResolver(e,t)).resolve,"resolver"),opensFiles:mn,readsUnnamedFiles:/npm_package_|import\.meta\.glob|require\.context|(import|require)\(\s*(`[^`]*\$\{|['"][^'"]*['"]\s*\+)/,sourcesNamedBy(e,t){return ns.test(e)?[e,e.replace(/js$/,"ts")]:/^\.\.?\/./.test(e)||t&&e.includes("/")?[`${e}.ts`,`${e}.js`]:[]},fileNames:cn,modules:{showLoadOrder:!0},packages:{needName:!0,confineReads:!0,async entryPoints(e,t,s){let n=t.filter(({folder:o,manifest:a})=>!(a.private&&s(o)));if(n.length===0)return[];let r=await(await import("./chunk-H2FTACBL.js")).javascriptResolver(e,t);return n.flatMap(o=>r.entryPoints(o).filter(a=>O(a,o.folder)))}},testSupport:{libraries:fn,librariesAreProof:!0,assertLibraries:un},settings:ln,types:{extractor:i(async()=>(await import("./chunk-OBQC7DVN.js")).extractTypes,"extractor"),files:/\.[cm]?tsx?$/,declarations:/\.d\.[cm]?ts$/}};var Do={name:"javascript",project:ro,install:$r,runners:[Mo,lo,$s,wo],wrapCommand:i((e,t)=>Oo(e,e.watched?yn(t):t),"wrapCommand"),source:Lo,checks:cr,watch:i(async()=>(await import("./chunk-G7UO7WOX.js")).javascriptWatcher,"watch"),record:i(async()=>(await import("./chunk-AJCZPWHL.js")).javascriptRecorder,"record")};var Uo={runner:/^(pytest|py\.test|unittest|tox|nox)$/,taskRunner:/^(hatch|pdm|poe|.*manage\.py)$/,filter:/^(-[km]|--(ignore(-glob)?|deselect|lf|last-failed|collect-only|co))(=|$)/,settingsFile:/^(pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini|\.coveragerc(\.toml)?|noxfile\.py)$/,thresholdNames:i(()=>["fail[-_]under"],"thresholdNames")};var Ns=/"[^"\\\n]*"|'[^'\\\n]*'/.source,il=new RegExp(`^[[(]\\s*(?:(?:${Ns})\\s*(?:,\\s*|(?=[\\])])))*[\\])]`);function qo(e){let t=e.replace(new RegExp(`(${Ns})|#.*`,"g"),"$1"),s=i(c=>{let d=[...t.matchAll(new RegExp(`\\b${c}\\s*=(?!=)\\s*`,"g"))].at(-1);return d&&t.slice(d.index+d[0].length)},"after"),n=i(c=>{let d=/^([A-Za-z_]\w*)\s*[,)}]/.exec(c)?.[1];if(!d)return c;let p=t.replace(new RegExp(`\\b${d}\\s*=\\s*${d}\\b`),d).match(new RegExp(`\\b${d}\\b(?!["'])`,"g")),f=new RegExp(`^${d}\\s*=\\s*`,"m").exec(t);return f&&p?.length===2?t.slice(f.index+f[0].length):""},"resolve"),r=i(c=>{let d=n(c),p=il.exec(d)?.[0];if(!(p===void 0||/^\s*(\+|if\b)/.test(d.slice(p.length))))return(p.match(new RegExp(Ns,"g"))??[]).map(f=>f.slice(1,-1))},"literalList"),o=s("install_requires"),a=/^\{[^}]*/.exec(n(s("extras_require")??""))?.[0]??"",l=/setup\([\s\S]*\*\*\w|\bpbr\b/.test(t);return{name:/^["']([\w.-]+)["']/.exec(s("name")??"")?.[1],dependencies:o===void 0?l?void 0:[]:r(o),extras:[...a.matchAll(/["']([\w.-]+)["']\s*:\s*/g)].map(c=>[c[1]??"",r(`${a.slice(c.index+c[0].length)}}`)]),buildRequirements:r(s("setup_requires")??"")??[]}}i(qo,"readSetupPy");function X(e){return e.toLowerCase().replace(/[-_.]+/g,"-")}i(X,"canonicalName");async function Q(e,t){let s=S(t,"pyproject.toml"),n=await G(e,s)??{},r=await Oe(e,s,G)!==void 0,o=await Pe(e,S(t,"setup.cfg")),a=T(o,"options"),l=await e.readText(S(t,"setup.py")),c=qo(l??""),d=T(n.project),p=T(n,"tool","poetry"),f=T(n,"tool","setuptools","dynamic"),u=i(w=>w===void 0?void 0:L([w].flat()).flatMap(k=>`-r /${F(t,k.trim())}`),"fromFiles"),m=i(w=>L(w).flatMap(k=>k.startsWith("file:")?u(k.slice(5).split(","))??[]:k),"fromCfg"),g=i(w=>le(n.project)&&!L(d.dynamic).includes(w),"isStatic"),y=i(()=>{if(!r){if(le(f.dependencies))return u(f.dependencies.file);if(!(p.dependencies||le(n.project)&&l===void 0&&!o))return c.dependencies&&[...m(a.install_requires),...c.dependencies]}},"fromBuild"),h=[...c.extras,...Object.entries(T(o,"options.extras_require")).map(([w,k])=>[w,m(k)]),...Object.entries(T(f,"optional-dependencies")).map(([w,k])=>[w,u(T(k).file)]),...Object.entries(T(d,"optional-dependencies")).map(([w,k])=>[w,L(k)])],_=T(n,"build-system"),x=T(o,"metadata"),v=[_.requires,l,x.name,d.scripts,d["entry-points"],p.name];return{folder:t,name:R(d.name)??R(p.name)??L(x.name)[0]??c.name,pyproject:n,dependencies:g("dependencies")?L(d.dependencies):y(),extras:new Map(h.map(([w,k])=>[X(w),k])),requiresPython:R(d["requires-python"])??R(T(p.dependencies).python)??L(a.python_requires)[0],packaged:v.some(Boolean)&&p["package-mode"]!==!1&&T(n,"tool","uv").package!==!1,buildRequirements:al(_,[...c.buildRequirements,...L(a.setup_requires)])}}i(Q,"readProject");function al(e,t){let s=R(e["build-backend"])??"setuptools",n=L(e.requires);return s.startsWith("setuptools")?[...n,...t,"setuptools","wheel"]:/^(hatchling|pdm)/.test(s)?[...n,"editables"]:n}i(al,"buildRequirements");function xe(e,t,s=new Set){if(s.has(X(t)))return[];s.add(X(t));let n=Object.entries(T(e,"dependency-groups"));return ne(n.find(([r])=>X(r)===X(t))?.[1]).flatMap(r=>R(r)??xe(e,R(T(r)["include-group"])??"",s))}i(xe,"groupRequirements");async function Vt(e,t){let s=await G(e,S(t,"pyproject.toml"))??{},n={...T(s,"tool","tox","env_run_base"),...T(await G(e,S(t,"tox.toml")),"env_run_base"),...T(await Pe(e,S(t,"tox.ini")),"testenv")},r=i(a=>L(n[a]).map(l=>l.replace(/\{(toxinidir|tox_root)\}/g,".").replace(/\{\/\}/g,"/")).map(l=>l.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/,"")).filter(l=>!/^[\w!{},. -]+:\s|\{/.test(l)),"unconditional"),o=i(a=>r(a).flatMap(l=>l.split(/[\s,]+/)),"names");return[...r("deps"),...o("extras").map(a=>`.[${a}]`),...o("dependency_groups").flatMap(a=>xe(s,a))]}i(Vt,"toxRequirements");async function Wo(e,t,s){let n=await Pe(e,S(t,"tox.ini")),r=I(s,/^-e$/).valuesMatching(/^-e$/)[0],o={...T(n,"testenv"),...T(n,`testenv:${r}`)};return o.changedir||o.change_dir||s.includes("--notest")?"":L(o.commands).join(`
`).replace(/\{(toxinidir|tox_root)\}/g,".").replace(/\{envpython\}|\{env_python\}/g,"python").replace(/\{posargs(?::([^{}]*))?\}/g,"$1").replace(/\{[^\n]*\}/g,"\uE000")}i(Wo,"toxCommands");var qe="python -m pip install --disable-pip-version-check --no-cache-dir",ut=["SETUPTOOLS_SCM_PRETEND_VERSION","PDM_BUILD_SCM_VERSION","PBR_VERSION"].concat("POETRY_DYNAMIC_VERSIONING_BYPASS","UV_DYNAMIC_VERSIONING_BYPASS").map(e=>`${e}="\${${e}:-9999.0.0}"`).join(" ");function mt(e,t){return['export VIRTUAL_ENV="$ONUS_STATE/venv" PATH="$ONUS_STATE/venv/bin:$ONUS_STATE/installer/bin:$PATH"',...t.filter(n=>!n.packaged).flatMap(({folder:n})=>{let r=S(n,"src");return!e.has(`${r}/__init__.py`)&&z(e,r).some(o=>o.endsWith(".py"))?[n,r]:n}).map(n=>`export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${Y(n)}`)]}i(mt,"activateVenv");var gt=["export PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1","new_venv=",'if [ ! -d "$VIRTUAL_ENV" ]; then',"new_venv=1",'python3 -m venv --system-site-packages --without-pip "$VIRTUAL_ENV"',`for tool in pip pip3 pytest; do printf '#!/bin/sh\\nexec python -m %s "$@"\\n' "\${tool%3}" > "$VIRTUAL_ENV/bin/$tool"; chmod +x "$VIRTUAL_ENV/bin/$tool"; done`,"hash -r","fi","python -c 'import pip' 2>/dev/null || python -m ensurepip"],js="${new_venv:+--upgrade}";function Is(e,t){return[`if ! command -v ${e} >/dev/null; then`,`python3 -m venv --without-pip "$ONUS_STATE/installer/${e}"`,`"$ONUS_STATE/installer/${e}/bin/python" "$(python3 -c 'import pip; print(pip.__path__[0])')" install --ignore-installed --disable-pip-version-check --no-cache-dir ${oe(t)}`,`mkdir -p "$ONUS_STATE/installer/bin" && ln -s ../${e}/bin/${e} "$ONUS_STATE/installer/bin/${e}"`,"fi"]}i(Is,"obtainTool");function ht(e,t){let s=new Set(t.flatMap(n=>n.packaged?n.buildRequirements:[]));return s.size>0?[`${e} -- ${N([...s])}`]:[]}i(ht,"installBuildBackends");function yt(e,t){let s=`${ut} ${e} --quiet --no-deps --no-index --no-build-isolation`;return t.filter(n=>n.packaged).map(({folder:n})=>`${s} -e ${Y(n)} || ${s} ${Y(n)}`)}i(yt,"installProjects");var ll=["editable","directory","virtual","path"],Bo=["name","package-mode","dependencies","dev-dependencies","group","source","extras"];function As(e,t){return q(t).find(s=>e.has(S(s,"uv.lock")))}i(As,"uvRootOf");async function Cs(e,t){return(await Fs(e,S(t,"uv.lock"))).flatMap(({name:s,source:n})=>Object.entries(K(T(n),ll)).flatMap(([r,o])=>{let a=F(t,String(o));return a===void 0?[]:{name:String(s),kind:r,path:a}}))}i(Cs,"uvLocals");async function Fs(e,t){return ne((await G(e,t))?.package).filter(le)}i(Fs,"lockedPackages");async function Go(e,t,s){let n=As(e,t)??t,r=S(n,"uv.lock"),o=await e.readText(r),a=o===void 0?[{name:"",kind:"editable",path:t}]:await Cs(e,n),l=a.filter(({kind:w})=>w!=="path"),c=await Promise.all(l.map(async({path:w,kind:k})=>{let b=await Q(e,w);return{...b,packaged:b.packaged&&k!=="virtual"}})),d=await Q(e,n),p=new Map([...he(e,[S(n,"uv.toml"),...a.map(({path:w})=>w)]),...Ho(e,[d,...c])]),f=await G(e,r),u=(await Fs(e,r)).map(w=>w.version&&l.some(({name:k})=>k===w.name)&&!T(w.source).registry?{...w,version:"0"}:w);o!==void 0&&p.set(r,ge(f?ot({...f,package:u}):o));let m=T(d.pyproject,"tool","uv"),g=await ke(e,n,"uv"),y=R(m["required-version"])?.replace(/^(?=\d)/,"==")??(g?`==${g}.*`:""),h=s.filter(w=>w!=="--locked"&&w!=="--frozen"),_=l.flatMap(({name:w})=>["--no-install-package",w]),x='export UV_CACHE_DIR="$ONUS_SCRATCH/uv" UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1 UV_NATIVE_TLS=1',v=N(["uv",...h,"--inexact",...o===void 0?[]:["--frozen",..._]]);return{activate:[...mt(e,c),'export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV" UV_PYTHON_INSTALL_DIR="$ONUS_STATE/python" UV_PYTHON_PREFERENCE=system UV_NO_SYNC=1'],obtain:[x,...Is("uv",`uv${y}`)],install:[`${o===void 0?`${ut} `:""}${v}`,...ht("uv pip install",c)],files:o===void 0?"sources":p,unlocked:o===void 0,build:[...yt("uv pip install --no-cache --offline",c),`[ -e ${Y(S(n,".venv"))} ] || ln -s "$VIRTUAL_ENV" ${Y(S(n,".venv"))}`]}}i(Go,"planUv");async function Vo(e,t,s){let n=S(t,"poetry.lock"),r=await e.readText(n),o=(await Fs(e,n)).flatMap(({source:f})=>{let{type:u,url:m}=T(f);return u==="directory"||u==="file"?F(t,String(m))??[]:[]}),a=await Promise.all([t,...o.filter(f=>!e.has(f))].map(f=>Q(e,f))),l=a.slice(s.includes("--no-root")?1:0).map(f=>{let{"build-system":u,tool:m}=f.pyproject;return{...f,packaged:f.packaged&&!!(u||!T(m).poetry)}}),c=T(a[0]?.pyproject,"tool","poetry"),d=r===void 0&&/"path":/.test(JSON.stringify(K(c,Bo))),p=s.filter(f=>f!=="--sync"&&f!=="--no-root").map(f=>f==="sync"?"install":f);return{activate:mt(e,l),obtain:['export POETRY_CACHE_DIR="$ONUS_SCRATCH/poetry" POETRY_KEYRING_ENABLED=false POETRY_NO_INTERACTION=1',...Is("poetry","poetry"),...gt],install:[N(["poetry",...p,"--no-root",...d?[]:["--no-directory"]]),...ht(qe,l)],files:d?"sources":new Map([...he(e,[n,S(t,"poetry.toml"),...o]),...Ho(e,a)]),unlocked:r===void 0,build:yt(qe,l)}}i(Vo,"planPoetry");function Ho(e,t){let s=t.map(({folder:r})=>S(r,"pyproject.toml")),n=he(e,s);for(let{folder:r,pyproject:o}of t){if(Object.keys(o).length===0)continue;let{uv:a,poetry:l}=T(o.tool),c=T(o.project),d={...K(o,["build-system","dependency-groups"]),project:le(o.project)?{...K(c,["name","requires-python","dependencies","optional-dependencies"]),version:"0",dynamic:L(c.dynamic).filter(p=>p.endsWith("dependencies"))}:void 0,tool:{uv:a,poetry:le(l)?{...K(l,Bo),version:"0"}:void 0}};n.set(S(r,"pyproject.toml"),ge(ot(d)))}return n}i(Ho,"installManifests");var pl=/^(-[rc]|--requirement|--constraint)[\s=]*(\S+)$/,dl=/^(-f|--find-links)[\s=]+(?!https?:)/,fl=/^(?:(?:-e|--editable)[\s=]*)?(?:[\w.-]+\s*@\s*(?=file:))?(?:file:(?:\/\/(?=\.))?)?([^\s[#;:@]+)(?:#egg=[\w.-]+)?(?:\[([^\]]*)\])?$/,Jo=/^([\w.-]+)\s*(?:\[([^\]]*)\])?/;async function rt(e,t,s){let n={lines:[],constraints:[],archives:[],projects:new Map,complete:!0},r=new Set;async function o(p,f,u){p||(n.complete=!1);for(let m of p??[])await a(m,f,u)}i(o,"addAll");async function a(p,f,u){let[,m="",g]=pl.exec(p)??[];if(g&&!g.includes("://")){let _=g.startsWith("/")?g.slice(1):F(f,g)??"";return l(_,/^-+c/.test(m)?n.constraints:u)}let y=ul(p,t);if(y&&!e.has(y.path))return d(y.path,y.extras);y&&n.archives.push(y.path),dl.test(p)&&(n.complete=!1);let h=c(p);if(h)return d(h.folder,Jo.exec(p)?.[2]);u.push(p)}i(a,"add");async function l(p,f){let u=`${f===n.lines} ${p}`;r.has(u)||(r.add(u),await o(ml(await e.readText(p)),j(p),f))}i(l,"addFile");function c(p){return[...n.projects.values()].map(({project:u})=>u).find(({name:u})=>u&&X(u)===Ve(p))}i(c,"projectNamedBy");async function d(p,f=""){let u=n.projects.get(p),m=u??{project:await Q(e,p),extras:new Set};n.projects.set(p,m),u||await o(m.project.dependencies,p,n.lines);for(let g of f.split(",").map(y=>X(y.trim()))){if(g===""||m.extras.has(g))continue;m.extras.add(g);let y=e.has(S(p,"setup.py"))||m.project.extras.has(g);await o(m.project.extras.get(g)??(y?void 0:[]),p,n.lines)}}return i(d,"addProject"),await o(s,t,n.lines),n.lines=W(n.lines).filter(p=>!c(p)),n}i(rt,"resolveRequirements");function ul(e,t){let[,s,n]=fl.exec(e)??[],o=s!==void 0&&(/^\.|\/|\.(whl|zip|tar\.gz)$/.test(s)||/^(-e|--editable)/.test(e))?F(t,s):void 0;return o===void 0?void 0:{path:o,extras:n}}i(ul,"localRequirement");function Ve(e){return X(Jo.exec(e)?.[1]??"")}i(Ve,"requirementName");function ml(e){return e?.replace(/\\(\r\n?|\n)/g," ").split(/[\r\n]/).map(t=>t.replace(/(^|\s)#.*/s,"").trim()).filter(Boolean)}i(ml,"linesOf");var Ms=/^-(?!e|-editable)/,gl='{ echo "onus: if the pinned releases are too old for $(python --version), set environment.image in onus.yaml to an older one, such as python:3.9."; exit 1; }';async function He(e,t,s,{noDeps:n=!1,pins:r=[]}={}){let o=await rt(e,t,s),a=[...o.projects.values()].map(({project:h})=>h),l=o.projects.has(t)?[]:[{...await Q(e,t),packaged:!1}],c=mt(e,[...a,...l]),d=n?`${qe} --no-deps`:qe;if(!o.complete){let h=s.flatMap(x=>/^(-\S+) (.*)/s.exec(x)?.slice(1)??Yo(x)),_=[`printf '%s\\n' ${N(r)} >"$ONUS_SCRATCH/pins.txt"`,`${ut} ${d} -c "$ONUS_SCRATCH/pins.txt" ${N(h)}`];return{activate:c,obtain:gt,install:_,files:"sources",unlocked:!0,build:[]}}let p=n&&a.length>0&&s.length===1?[]:o.lines,f=ht(`${qe} ${js}`,a),{commands:u,files:m}=hl(d,p,[...o.constraints,...r]),g=r.length>0||p.some(h=>h.includes("==")),y=[...f,...u.map(h=>g?`${h} || ${gl}`:h)];return{activate:c,obtain:y.length>0?gt:[],install:y,files:new Map([...he(e,o.archives),...m]),unlocked:p.some(h=>!Ms.test(h)&&!h.includes("==")),build:yt(qe,a)}}i(He,"planPip");function Ht(e){return e?{install:[N(["echo",e]),"exit 1"]}:{}}i(Ht,"refusalOf");function Yo(e){return e.replace(/\s+--hash\S+/g,"")}i(Yo,"withoutHashes");function hl(e,t,s){let n=new Map,r=i((u,m)=>{let g=ge(`${m.join(`
`)}
`),y=`.onus-${u}-${g.oid.slice(0,12)}.txt`;return n.set(y,g),Y(y)},"listFile"),o=t.filter(u=>Ms.test(u)),a=t.filter(u=>u.includes("--hash")),l=t.filter(u=>!u.includes("--hash")&&!Ms.test(u)),c=s.map(Yo),d=[...c.length>0?["-c",r("constraints",c)]:[],...t.join()==="pytest"||a.length>0?[]:[js]];return{commands:[a,l].filter(u=>u.length>0).map(u=>[e,...d,"-r",r("requirements",[...o,...u])].join(" ")),files:n}}i(hl,"installFromLists");function kt({pyproject:e}){let t=T(e,"tool","pdm","dev-dependencies");return Object.keys({...t,...T(e,"dependency-groups")}).map(s=>[s,[...L(t[s]),...xe(e,s)].map(n=>n.replace("file:///${PROJECT_ROOT}","file:."))])}i(kt,"pdmGroups");async function Ko(e,t,s){let n=S(t,"pdm.lock"),r=await Q(e,t),o=i(p=>s.some(f=>f===":all"||X(f)===X(p)),"isNamed"),l=[...ne(T(r.pyproject,"tool","pdm").source).map(p=>{let{name:f,type:u,url:m}=T(p);return`--${u==="find_links"?"find-links":f==="pypi"?"index-url":"extra-index-url"} ${R(m)}`}),`-e .[${[...r.extras.keys()].filter(o).join(",")}]`,...kt(r).flatMap(([p,f])=>s.length===0||o(p)?f:[])],c=ne((await G(e,n))?.package).flatMap(p=>{let{name:f,version:u,marker:m,path:g}=T(p);return g||!u?[]:`${R(f)}==${R(u)}${m?`; ${R(m)}`:""}`});return{...await He(e,t,l,{pins:c}),unlocked:c.length===0,...Ht(await Oe(e,n,G))}}i(Ko,"planPdm");var yl=/^(os_name|(sys|platform|python|implementation)_\w+)$/;async function zo(e,t){let s=T(await G(e,S(t,"Pipfile")),"requires");return/^\d+(\.\d+){1,2}$/.exec(R(s.python_full_version??s.python_version)??"")?.[0]}i(zo,"pipfilePython");async function Xo(e,t,{dev:s}){let n=S(t,"Pipfile"),r=`${n}.lock`,[o={},a]=await Promise.all([G(e,n),B(e,r)]),[l,c,d]=a?[a.default,a.develop,T(a._meta).sources]:[o.packages,o["dev-packages"],o.source],p=[...ne(d).map((m,g)=>`--${g>0?"extra-":""}index-url ${R(T(m).url)}`),...Object.entries({...s?T(c):{},...T(l)}).map(([m,g])=>kl(m,typeof g=="string"?{version:g}:T(g)))],f=await He(e,t,p,{noDeps:a!==void 0}),u=await Oe(e,n,G)??await Oe(e,r,B);return{...f,unlocked:!a,...Ht(u)}}i(Xo,"planPipenv");function kl(e,t){let s=L(t.extras).length>0?`[${L(t.extras).join(",")}]`:"",n=R(t.path??t.file);if(n!==void 0&&!/^https?:/.test(n))return`-e ${n}${s}`;let r=R(t.git)?.replace(/^(?!git\+)/,"git+"),o=`${t.ref?`@${R(t.ref)}`:""}${t.subdirectory?`#subdirectory=${R(t.subdirectory)}`:""}`,a=r?`${r}${o}`:n,l=Object.entries(t).flatMap(([c,d])=>c==="markers"?`(${R(d)})`:yl.test(c)?`${c} ${R(d)}`:[]);return[`${e}${s}${a?` @ ${a}`:(R(t.version)??"").replace(/^\*$/,"")}`,...l.length>0?[`; ${l.join(" and ")}`]:[],...L(t.hashes).map(c=>`--hash=${c}`)].join(" ")}i(kl,"requirementOf");var wl=/^(?:python3? -m |uv )?pip3? install( |$)/,bl=/^(-[rce]|--(requirement|constraint|editable))$/,Qo=/^(-[if]|--(index-url|extra-index-url|find-links|trusted-host|only-binary|no-binary|pre|no-index))$/,Zo=/^(-[rceif]|--(requirement|constraint|editable|group|(extra-)?index-url|find-links|trusted-host|(only|no)-binary))$/,Sl=/^(-q+|-U|-v|--(quiet|upgrade|user|system|no-cache-dir|break-system-packages|disable-pip-version-check|no-build-isolation|require-hashes|prefer-binary|root-user-action))$/,Tl=/^pdm (install|sync)( (-d|-v|--dev|--frozen-lockfile|--no-lock|(-d?G ?|--(group|with)[ =])[\w:,.-]+))*$/,_l=/^pipenv (install|sync)( (-d|--(dev|system|deploy|ignore-pipfile)))*$/;function ei(e,t){let s=e.join(" "),n=i((p,f)=>({installer:p,plan:i(async u=>xl(await f(u),u),"plan")}),"install");if(/ (-[CP]|--(directory|project|script|target|prefix))\b(?!-)/.test(s))return;if(/^uv sync( |$)/.test(s))return n("uv",p=>Go(p,t,e.slice(1)));if(/^poetry (install|sync)( |$)/.test(s))return n("poetry",p=>Vo(p,t,e.slice(1)));if(Tl.test(s)){let p=[...s.matchAll(/(?:G|--group|--with)[ =]?([^ ]+)/g)].flatMap(([,f=""])=>f.split(","));return n("pdm",f=>Ko(f,t,p))}if(_l.test(s))return n("pipenv",p=>Xo(p,t,{dev:/ (-d|--dev)\b/.test(s)}));if(s==="tox --notest")return n("pip",async p=>He(p,t,["-e .",...await Vt(p,t)]));let r=wl.exec(s)?.[0].trim();if(!r)return;let o=I(e.slice(r.split(" ").length),Zo),a=o.options.filter(([p])=>bl.test(p)||Qo.test(p)),l=i(([p])=>Zo.test(p)||Qo.test(p)||Sl.test(p)||p==="--no-deps","isKnown"),c=o.valuesMatching(/^--group$/);if(!o.options.every(l)||c.some(p=>p.includes(":")))return;let d=e.includes("--no-deps");return n("pip",async p=>{let{pyproject:f}=await Q(p,t),u=c.flatMap(g=>xe(f,g)),m=a.map(g=>g.join(" ").trim());return He(p,t,[...m,...o.positionals,...u],{noDeps:d})})}i(ei,"recognisePythonInstall");function xl(e,t){let s=e.files==="sources"?t:new Ks(e.files);return{...e,trusted:[e.install,s.digest()]}}i(xl,"distrustingDependencies");var vl=/^[^#\n]*\bpip3? install [^\n]*-r +(\w[\w./-]*)(?=\s|$)/gm,Pl=wt([/^\s*(Collecting|Downloading|Downloaded|Using cached|Obtaining|Processing|Looking in|Requirement already satisfied)\b/,/^\s*(Installing collected|Successfully (installed|built)|Created wheel|Stored in directory|Building wheels for)\b/,/: (started|still running\.\.\.|finished with status '\w+')$|^\s*━|^\[notice\]|^(WARNING: Running pip|INFO: pip is)/,/^\s*(Using C?Python|Creating virtual environment|(Resolved|Prepared|Installed|Audited) \d+ package|Buil(ding|t) \S+( @ |==))/,/^ [+-] \S+==|^\s*[-•] Installing \S+ \(/]),ti={recognise:ei,patterns:{runnerPackage:/(?<![a-z])(pytest|pluggy)(?![a-z])/,progress:Pl,registrySettings:/(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/,systemCache:/(^|\/)__pycache__(\/|$)/,configures:/^pip config( |$)/},activateAfterScript:i(e=>[`export PATH=${Y(S(e,".venv/bin"))}:"$PATH"`],"activateAfterScript"),filesNamedBy:i(e=>[...e.matchAll(vl)].flatMap(([,t])=>t??[]),"filesNamedBy"),async packageSources(e,t){if(M(t)!=="pyproject.toml")return{};let s=Object.entries(T(await G(e,t),"tool","uv","sources"));return Object.fromEntries(s.map(([n,r])=>[n,JSON.stringify(r)]))}};var si=/^\s*(from|import) (django|rest_framework)(\.test\b| import test\b)/m,Ol=/(?:--settings|DJANGO_SETTINGS_MODULE)["'\]\s,=]+([A-Za-z_][\w.]*)(?![\w.[(])/,$l=/^[^#\n]*ManifestStaticFilesStorage/m,El=["tox.ini","runtests.py","Makefile","manage.py"],Rl=["tests/settings.py","test_settings.py"];async function ni(e,t,s){let n=i(p=>O(p,t)&&e.has(S(p,"manage.py"))&&s.every(f=>O(f,p)),"isSite"),r=q(j(s[0]??"")).find(n)??t,o=await Nl(e,r),a=["python_files=test*.py","python_classes=","python_functions="];o&&a.push(`DJANGO_SETTINGS_MODULE=${o}`);let l=S(r,"manage.py"),c=o&&await e.readText(S(r,`${o.replaceAll(".","/")}.py`)),d=`No Django settings were found for the tests in ${r||"the repository"}. Put them in a module, and in onus.yaml set \`DJANGO_SETTINGS_MODULE\` under \`environment.env\` to its name.`;return{call:{...Xe("pytest",r),args:a.flatMap(p=>["-o",p])},collectsStatic:e.has(l)&&$l.test(c??"")?l:void 0,notesUnlessSet:o?{}:{DJANGO_SETTINGS_MODULE:d}}}i(ni,"djangoCall");async function Nl(e,t){let s=await Promise.all(El.map(r=>e.readText(S(t,r)))),n=Rl.find(r=>e.has(S(t,r)));return Ol.exec(s.join(`
`))?.[1]??n?.replace(/\.py$/,"").replace("/",".")}i(Nl,"settingsModule");var jl=/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;function Jt(e,t){return z(e,t).filter(s=>jl.test(s)&&!/(^|\/)(node_modules|testdata|fixtures?)\//.test(s))}i(Jt,"pythonTestsIn");var Ls=/^(-[kmpcoWrn]|--(override-ini|rootdir|basetemp|ignore(-glob)?|deselect|maxfail|tb|durations|junit-?xml|import-mode|color|numprocesses|dist|timeout|reruns|splits|group|html|cov(-(report|config|fail-under))?|doctest-glob|asyncio-mode|ds))$/,Il=/^(-[coW]\S*|--(override-ini|import-mode|strict-markers|doctest-modules|doctest-glob|ds|asyncio-mode))$/,Al=/^(uv|poetry|pdm|pipenv|hatch|rye) run$/,Cl=/^(-p|--(python|with|extra|group|only-group|package|directory|project|resolution))$/,Fl=["pytest.ini","pyproject.toml","tox.ini","setup.cfg"],Ml=/^(-[km]|--(ignore(-glob)?|deselect))$/,ri=/^(-[rceifEG]|--(requirement|constraint|editable|group|extras?|with|python|[\w-]*(url|binary|links|strategy)))$/,Ll=/^(pip|setuptools|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|virtualenv|nox|tox.*|codecov|coveralls|flake8.*|ruff|black|isort|mypy|pyright|pylint|pre-commit|bandit|sphinx.*|types-.*|pytest-github.*)$/;function Ds({words:e}){return e[0]==="pytest"||e[0]==="unittest"}i(Ds,"isPythonTest");function Us({words:e,cwd:t}){let s=I(e.slice(1),Ls).positionals.filter(ye);return[t,...s.flatMap(n=>F(t,n)??[])]}i(Us,"testedPaths");async function Dl(e,t,s,n){let{cwd:r}=t,o=z(e,r),a=o.filter(b=>M(b)==="conftest.py"),l=(await Promise.all(a.map(b=>e.readText(b)))).join().replaceAll("'",'"'),c=i(({words:b})=>I(b.slice(1),Ls),"argumentsOf"),d=i(b=>n.every(P=>c(P).options.some(A=>A.join()===b.join())),"isEverywhere"),p=s.map(b=>{let{options:P,positionals:A}=c(b),C=A.map(D=>F(b.cwd,D)).filter(D=>D!==void 0).filter(D=>o.some(me=>O(me,D))),$=A.every(D=>!ye(D))||C.length===A.length,we=i(([D,me])=>(b.cwd===r||!/^(-c|--ignore|--deselect)/.test(D))&&ye(D+me)&&(Ml.test(D)?d([D,me]):Il.test(D)||$&&l.includes(`"${D}"`)),"isKept");return{flags:P.filter(we).flatMap(([D,me])=>Ls.test(D)&&!(D.startsWith("--")&&me)?[D,me]:D+(me&&`=${me}`)),roots:C.filter(D=>O(D,r)),env:b.env}}),f=i(({flags:b,roots:P,env:A})=>({...t,args:[...t.args,...b,...P.map(E=>U(r,E)||".")],env:A}),"callOf"),u=Jt(e,r),m=await Promise.all(Fl.map(b=>e.readText(S(r,b)))),g=/^testpaths\b.*(\n[ \t].*)*/m.exec(m.join(`
`))?.[0].match(/[\w./-]+/g)?.slice(1),y=i(b=>u.some(P=>O(P,b))?g!==void 0&&!g.some(P=>O(b,F(r,P)??"")):b.endsWith(".py"),"isPassedOver"),h=i(({flags:b,roots:P})=>b.some(A=>A.startsWith("--doctest"))||P.some(y),"addsTests"),_=i(({roots:b})=>b.length===0||u.every(P=>b.some(A=>O(P,A))),"isWhole"),x=p.filter(h),[v]=p.filter(b=>!h(b)).sort((b,P)=>P.flags.length-b.flags.length),w=v?f({...v,roots:_(v)?v.roots:[]}):t,k=[...x.some(_)?[]:[w],...x.map(f)];return Ae(k,({args:b})=>b.join("\0"))}i(Dl,"pytestCalls");async function Ul(e,t,s,n){let[r]=t.invocations;if(!r)return[];let o=i(c=>c.filter(({words:d})=>d[0]===r.runner),"of");if(r.runner==="pytest"&&o(s).length>0)return Dl(e,r,o(s),o(n));let l=o(s).filter(({words:c,cwd:d})=>c[1]==="discover"&&c.every(ye)&&d===r.cwd).map(({words:c,env:d})=>({...r,env:d,args:c.slice(1).filter(p=>!/^(-[vbf]|--verbose)$/.test(p))}));return l.length>0?Ae(l,({args:c})=>c.join("\0")):[{...r,env:s[0]?.env??{}}]}i(Ul,"calls");async function ql(e,t,s){let[n=[],...r]=t.installs,o=i(m=>s.filter(({words:g,cwd:y})=>y===t.workdir&&m.test(g.join(" "))).map(({words:g})=>I(g.slice(g.findIndex(y=>/^(install|sync)$/.test(y))+1),ri)),"installs");if(/^(uv|poetry|pdm)$/.test(t.installer)){let g=o(new RegExp(`^${t.installer} (sync|install)\\b`)).flatMap(x=>x.options).filter(([x,v])=>/^(-[EG]|--(all-extras|extras?|group|with))$/.test(x)&&ye(v)&&!n.includes(v||x)).map(([x,v])=>v?[x,v]:[x]),y=g.some(([x])=>x==="--all-extras"),h=[...n,...Ae(g,x=>x.join()).flat()],_=i((x="")=>y&&/^(-E|--extras?)$/.test(x),"isNamedExtra");return[h.filter((x,v)=>!_(x)&&!_(h[v-1])),...r]}if(n[0]!=="pip")return t.installs;let a=await Q(e,t.workdir),l=o(/^(uv )?pip3? install /).flatMap(m=>[...m.valuesMatching(/^(-r|--requirement)$/).filter(g=>e.has(F(t.workdir,g)??"")).map(g=>`-r ${g}`),...[...m.valuesMatching(/^(-e|--editable)$/),...m.positionals].flatMap(g=>{let y=/^\.\/?\[(.*)\]$/.exec(g)?.[1]?.split(",").map(h=>X(h.trim()));return y?y.filter(h=>a.extras.has(h)).map(h=>`-e .[${h}]`):/^[A-Za-z][\w-]*(\[[\w,-]+\])?([<>=~!][\w.*<>=~!,]+)?$/.test(g)?g:[]})]),c=I(n.slice(2),ri),d=[...c.positionals,...c.options.filter(([m])=>m!=="--group").map(m=>m.join(" "))],p=i(async m=>(await rt(e,t.workdir,m)).lines.map(Ve),"namesIn"),f=new Set([...await p(d),X(a.name??"")]),u=[];for(let m of W(l)){let g=(await p([m])).filter(y=>!f.has(y)&&!Ll.test(y));for(let y of g)f.add(y);g.length>0&&u.push(...m.startsWith("-")?[m.slice(0,2),m.slice(3)]:[m])}return[[...n,...u],...r]}i(ql,"withCiInstalls");function Wl([e="",...t]){let n=(/(^|\/)bin\/(python[\d.]*|pytest|pip3?|coverage|tox)$/.test(e)?M(e):e).replace(/^python[\d.]*$/,"python").replace(/^py\.test$/,"pytest");if(n!==e)return[n,...t];if(n==="uvx"||Al.test(`${n} ${t[0]}`))return En(t.slice(t[0]==="run"?1:0),Cl);let r=t.findIndex(a=>/^-[bBIu]*m$/.test(a)),o=r>=0&&/^(pytest|unittest|coverage|tox|pip)$/.test(t[r+1]??"");return/^(python|coverage)$/.test(n)&&o?t.slice(r+1):void 0}i(Wl,"withoutLauncher");var oi={runsTests:i((e,{root:t})=>Ds(e)&&(e.cwd===t||t!==""&&Us(e).some(s=>O(s,t))),"runsTests"),calls:Ul,installs:ql,builds:i(async(e,t,{words:s})=>/^(python setup\.py build_ext|pybabel compile|cythonize) /.test(`${s.join(" ")} `),"builds"),interpreter:/^python (?!setup\.py|manage\.py|\S*runtests)(-m doctest |-c |\S+\.py\b)/,vocabulary:{worthFollowing:/\b(pytest|unittest|pip3? install)\b/,startsTests:/^(pytest|unittest|python \S*(runtests\.py|(manage|setup)\.py test))( |$)/,housekeeping:/^(pip3?|uv|poetry|pdm|pipenv|tox|coverage)\b|\b(venv|virtualenv)\b/,machineVariable:/^(VIRTUAL_ENV|PYTEST_ADDOPTS)$|^(PIP|UV|POETRY|PDM|TOX|CIBW)|PYTHON_VERSION/i},withoutLauncher:Wl,taskFile:{name:"tox.ini",command:"tox"},scriptBehind:i(async(e,{cwd:t,words:s})=>s[0]==="tox"?Wo(e,t,s.slice(1)):void 0,"scriptBehind"),scriptIn:i(([e,t])=>e==="python"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(ruff|flake8|black|isort|mypy|pyright|pycodestyle|pyflakes|bandit)\b/.test(t),"isLinter")};var Yt=/^(tests?|testing|unit-?tests?|test-(deps|core))$/,ii=/^(dev|develop|development|ci)$/,Bl=/^(?:requirements[-_./]([\w-]+)|([\w-]+?)[-_./]requirements|(?:requirements\/)?requirements)\.txt$/;async function ai(e,t){for(let s of[Gl,Vl,Hl,Jl]){let n=await s(e,t);if(n)return n}return Yl(e,t)}i(ai,"installForTests");function ve(e=[]){return e.some(t=>Ve(t).startsWith("pytest"))}i(ve,"namesPytest");function Ne(e){let t=i(o=>e.filter(([a])=>o.test(X(a))),"named"),s=[...t(ii),...e].filter(([,o])=>ve(o)).slice(0,1),n=t(Yt),r=n.some(([,o])=>!o||ve(o))?n:[...n,...s];return(r.length>0?r:t(ii).slice(0,1)).map(([o])=>o)}i(Ne,"forTests");function Kt({pyproject:e}){return Object.keys(T(e,"dependency-groups")).map(t=>[t,xe(e,t)])}i(Kt,"groupsOf");async function Gl(e,t){let s=As(e,t.folder),n=s===void 0?void 0:await e.readText(S(s,"uv.lock"));if(s===void 0||n===void 0)return;let r=await Cs(e,s);if(s!==t.folder&&!r.some(({path:g})=>g===t.folder))return;let o=await Q(e,s),l=(s===t.folder?[t]:[o,t]).flatMap(Kt),c=new Set(Ne(l)),d=Ne([...t.extras]).filter(g=>c.size===0||Yt.test(g)),p=T(o.pyproject,"tool","uv"),f=[...l.flatMap(([g,y])=>c.has(g)?y:[]),...d.flatMap(g=>t.extras.get(g)??[]),...t.dependencies??[],...se(p["dev-dependencies"])],u=!p["dev-dependencies"]&&[...c].some(g=>Yt.test(g))&&ve(f);return{words:["uv","sync","--frozen",...p.workspace?["--all-packages"]:[],...u?["--no-default-groups"]:[],...[...c].flatMap(g=>["--group",g]),...d.flatMap(g=>["--extra",g])],workdir:s,hasPytest:ve(f)||!u&&n.includes(`
name = "pytest"`)}}i(Gl,"uvInstall");async function Vl(e,t){let s=T(t.pyproject,"tool","poetry"),n=await e.readText(S(t.folder,"poetry.lock"));if(n===void 0&&!s.dependencies&&!s.group)return;let r=Object.entries(T(s.group)).map(([l,c])=>[l,Object.keys(T(c,"dependencies"))]),o=Ne([...r,...Kt(t)]).filter(l=>T(s,"group",l).optional),a=Ne([...t.extras,...Object.entries(T(s.extras)).map(([l,c])=>[l,se(c)])]);return{words:["poetry","install",...o.flatMap(l=>["--with",l]),...a.flatMap(l=>["--extras",l])],hasPytest:/"pytest\b/.test(n??JSON.stringify([K(s,["group","dependencies","dev-dependencies"]),Kt(t)]))}}i(Vl,"poetryInstall");async function Hl(e,t){if(!e.has(S(t.folder,"pdm.lock")))return;let s=[...kt(t),...t.extras],n=W(Ne(s)),r=n.length>0?s.filter(([o])=>n.includes(o)):kt(t);return{words:["pdm","sync",...n.flatMap(o=>["-G",o])],hasPytest:r.some(([,o])=>ve(o))}}i(Hl,"pdmInstall");async function Jl(e,{folder:t}){let s=S(t,"Pipfile"),n=await G(e,s);if(n)return{words:["pipenv",e.has(`${s}.lock`)?"sync":"install","--dev"],hasPytest:ve(["packages","dev-packages"].flatMap(r=>Object.keys(T(n,r))))}}i(Jl,"pipenvInstall");async function Yl(e,t){let{folder:s,pyproject:n}=t,r=i(async k=>(await rt(e,s,k)).lines,"requirementsOf"),o=Kl(e,s),a=[];for(let[k,b]of o)k&&a.push([k,await r([`-r ${b}`])]);let l=Ne([...t.extras]),c=Ne(Kt(t)),d=l.length+c.length>0,p=Ne(a).filter(k=>!d||Yt.test(k)),f=["","base"].filter(k=>o.has(k)).slice(0,1),u=d||p.length>0?[]:zl(t),m=t.packaged||n.project!==void 0,g=m?[`.${l.length>0?`[${l.join(",")}]`:""}`]:[],y=[...f,...p].map(k=>o.get(k)??""),h=await r([...g,...y.map(k=>`-r ${k}`),...c.flatMap(k=>xe(n,k)),...u]),_=await r(await Vt(e,s));if(m&&!ve(h)&&ve(_))return{words:["tox","--notest"],hasPytest:!0};let x=new Set(h.map(Ve)),v=m&&ve(h)?[]:_.filter(k=>!x.has(Ve(k)));return{words:["pip","install",...g.flatMap(k=>["-e",k]),...y.flatMap(k=>["-r",k]),...c.flatMap(k=>["--group",k]),...u,...v],hasPytest:ve([...h,...v])}}i(Yl,"pipInstall");function Kl(e,t){let n=z(e,t).filter(r=>r.endsWith(".txt")).map(r=>Bl.exec(U(t,r))).filter(r=>r!==null);return new Map(n.map(([r,o,a])=>[o??a??"",r]))}i(Kl,"requirementsFiles");function zl(e){let t=T(e.pyproject.tool),s=T(t,"hatch","envs"),n=kt(e);return se([T(s["hatch-test"]??s.test??s.default).dependencies,T(s["hatch-test"])["extra-dependencies"],K(Object.fromEntries(n),Ne(n)),T(t.uv)["dev-dependencies"]])}i(zl,"toolRequirements");var Xl=["3.13","3.14","3.12","3.11","3.10","3.9","3.8"],ci=/^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|Pipfile|pytest\.ini|tox\.ini)$/,li=/(^|\/)(test_[^/]*|[^/]*_test)\.py$/,Ql=/(^|\/)test[^/]*\.py$/;async function pi(e,t,s){let n=Jt(e,t),r=s.steps.filter(Ds),o=r.flatMap(Us),a=pe(e,ci),l=o.flatMap(h=>q(h).find(_=>a.includes(_))??[]),c=s.projectsDespiteName(a,l),d=[...it(e,ci,t),...c].filter(h=>h===t||!/(^|\/)tests?$/.test(h)),p=new Set(d.filter(h=>h===t||!e.has(S(h,"__init__.py")))),f=new Map(p.has(t)?[[t,[]]]:[]),u=i(h=>h.some(_=>e.has(S(t,_))),"hasAny"),m=u(["package.json","go.mod"]),g=m&&!u(["pyproject.toml","setup.py","pytest.ini","tox.ini","Pipfile","manage.py"]);for(let h of n){let _=q(j(h)).find(w=>p.has(w))??t,x=o.some(w=>O(h,w)&&O(w,_)),v=_===t&&g&&!/^(tests?\/|test_[^/]*$)/.test(U(t,h));!x&&(v||de(j(h),_))||(f.has(_)||f.set(_,[]),f.get(_)?.push(h))}let y=i(([h,_])=>_.length>0||h===t&&!m&&f.size===1,"isTested");return Promise.all([...f].filter(y).map(([h,_])=>Zl(e,h,_,r)))}i(pi,"detectPython");async function Zl(e,t,s,n){let r=await Q(e,t),o=await ai(e,r),a=await qs(e,s),l=n.filter(({cwd:_})=>_===t).map(({words:_})=>_[0]),c=i(async _=>{let x=s.filter(v=>!_.test(v));return/^\s+(async )?def test/m.test(await qs(e,x))},"hiddenFrom"),d=l.includes("pytest")||await tp(e,t,a)||!l.includes("unittest")&&await c(Ql)&&!await c(li),p=o.hasPytest&&!l.includes("unittest")&&!await c(li),f=!d&&si.test(a)?await ni(e,t,s):void 0,u=f?.call??Xe(d||p?"pytest":"unittest",t),m=f?["pytest-django"]:d&&!o.hasPytest?["pytest"]:[],[g="pip"]=o.words,y=g==="pip"||m.length===0?[[...o.words,...m]]:[o.words,["pip","install",...m]],h=o.workdir??t;return{root:t,workdir:h,installer:g==="tox"?"pip":g,image:`python:${await ke(e,t,"python",{files:[".python-version"]})??await zo(e,t)??Et(ep(r.requiresPython),Xl)}`,installs:y,build:f?.collectsStatic&&`{ ${N(["python",U(h,f.collectsStatic),"collectstatic","--noinput"])} || true; }`,invocations:[u],notesUnlessSet:f?.notesUnlessSet}}i(Zl,"suiteOf");function ep(e=""){return e.replaceAll(","," ").replace(/!=\s*\S+/g,"").replace(/~=\s*(\d+\.\d+)(?![.\d])/g,"^$1").replace("~=","~").replace("==","")}i(ep,"asSemverRange");async function tp(e,t,s){if(z(e,t).some(a=>a.endsWith("conftest.py"))||e.has(S(t,"pytest.ini")))return!0;let r=["pyproject.toml","setup.cfg","tox.ini"].map(a=>S(t,a)),o=await qs(e,r);return/^\[(tool[.:])?pytest/m.test(o)||/\bpytest\b|^(async )?def test|^class Test\w*(\(\))?:\s+(async )?def test\w*\(self\):\s+assert\b/m.test(s)||!/TestCase|unittest/.test(s)}i(tp,"needsPytest");async function qs(e,t){return(await Promise.all(t.map(s=>e.readText(s)))).join(`
`)}i(qs,"readAll");import{isDeepStrictEqual as fi}from"node:util";var di=/^(tool:)?pytest$/;async function ui(e,t,s){return M(s)==="pyproject.toml"?sp(e,t,s):/^(setup\.cfg|tox\.ini)$/.test(M(s))?np(e,t,s):void 0}i(ui,"mergePytestSettings");async function sp(e,t,s){let[n,r]=await Promise.all([e,t].map(o=>o.has(s)?G(o,s):{}));if(!(!n||!r)&&!fi(T(n.tool).pytest,T(r.tool).pytest))return ot({...n,tool:Ye(T(n.tool),T(r.tool),o=>o==="pytest")})}i(sp,"mergePyproject");async function np(e,t,s){let n=i(async o=>Ye({},await Pe(o,s)??{},a=>di.test(a)),"settings");if(fi(await n(e),await n(t)))return;let r=i(async(o,a)=>Qs(await o.readText(s)??"").filter(({name:l})=>di.test(l)===a).map(({body:l})=>l),"sections");return[...await r(e,!1),`
`,...await r(t,!0)].join("")}i(np,"mergeIni");var mi={runtime:{name:"python",title:"Python",defaultImage:"python:3.13",images:/python|conda/},tests:{name:"Python",extensions:["py"],manifests:["pyproject.toml","setup.py"],needsNoManifest:!0,testPath:/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/,testText:/^\s*(async )?def test/m,tools:/\b(python3?|pytest|tox|nox)\b/},manifest:/^(pyproject\.toml|setup\.py)$/,manifestReaders:[[/^Pipfile\.lock$/,B],[/^((pyproject|tox)\.toml|Pipfile|pdm\.lock)$/,G]],async readPackage(e,t){let{folder:s,name:n}=await Q(e,j(t)),r=await e.readText(t)??"",o=/\bname\s*=\s*["']([\w.-]+)/.exec(r.toLowerCase().replaceAll("_","-"))?.[1]??s,a=new Set(r.match(/[\w.-]+/g)?.map(X));return{folder:s,name:n&&X(n),componentName:o,manifest:{},dependencies:a}},detect:pi,learner:oi,mergeHarness:ui};var zt=">>>";async function hi(e,t,s){if(!e.endsWith(".py")||!(t+s).includes(zt))return;let n=await(await import("./chunk-BORBAE2R.js")).parserFor("python");return Gt(()=>{let r=gi(n(s),s),o=[...gi(n(t),t)].flatMap(([a,l])=>{let c=r.get(a)?.text??"";return c===l.text||!(c+l.text).includes(zt)?[]:{...l,text:l.text?c||'""':c+rp(t,l.start)}});return o.length>0?Bt(t,o):void 0})}i(hi,"withDoctestsOf");function rp(e,t){let s=e.slice(0,t).split(`
`).at(-1)??"";return s.trim()===""?`
${s}`:"; "}i(rp,"separatorAt");function gi(e,t){let s=new Map,n=i((a,l)=>{for(;s.has(a);)a+="'";let c=l?.children.find(({type:u})=>u!=="comment"),d=c?.start??t.length,f=c?.type==="expression_statement"&&c.children.every(({type:u})=>/^(concatenated_)?string$/.test(u))?c.stop:d;s.set(a,{start:d,stop:f,text:t.slice(d,f)})},"add"),r=i((a,l)=>a.children.find(({field:c})=>c===l),"fieldOf"),o=i((a,l)=>{let d=a.type==="function_definition"||a.type==="class_definition"?r(a,"name"):void 0,p=d?`${l}.${t.slice(d.start,d.stop)}`:l;d&&n(p,r(a,"body"));for(let f of a.children)o(f,p)},"visit");return n("",e),o(e,""),s}i(gi,"docstringsIn");var yi=`"""A pytest plugin that runs only the files asked for and records their results."""

import collections
import fnmatch
import os
import re

import pytest
from _pytest.reports import CollectReport
from onus_results import enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request

# Set on the parsed options, because addopts may hold them too.
OVERRIDES = {
    "continue_on_collection_errors": True,
    "maxfail": 1 if request["bail"] else 0,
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


def is_named_source(module):
    """pytest takes any file on its command line for a test module, also one that is named there for its doctests."""
    config, name = module.config, os.path.basename(file_of(module))
    has_test_name = any(fnmatch.fnmatch(name, os.path.basename(pattern)) for pattern in config.getini("python_files"))
    return getattr(config.option, "doctestmodules", False) and not has_test_name


def place_of(item):
    """The item's file, and its names below that file."""
    chain = item.listchain()
    start = max([index for index, node in enumerate(chain) if is_file(node)] or [len(chain) - 2])
    return file_of(chain[start]), [node.name for node in chain[start + 1 :] if node.name != "()"]


def message_of(report):
    text = report.longreprtext
    marked = [line[1:] for line in text.splitlines() if re.match(r"E(\\s|$)", line)]
    return "\\n".join(re.sub(r"^ {1,7}", "", line) for line in marked) or text


def line_of(report, file):
    lines = re.findall(r"^(?:.*/)?%s:(\\d+):" % re.escape(os.path.basename(file)), report.longreprtext, re.M)
    return int(lines[-1]) if lines else None


def choose_workers(options):
    """The number of workers that the project asks for on this machine, but at most one for each file."""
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
        if isinstance(collector, pytest.Module) and type(collector).__name__ != "DoctestModule" and not is_named_source(collector):
            test_modules.add(file)
        name = os.path.basename(file) + "::"
        if is_loaded(file) or any(name in argument for argument in collector.config.args):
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
    items[:] = [item for item in items if is_asked_case(*place_of(item))]


@pytest.hookimpl(hookwrapper=True)
def pytest_collection(session):
    outcome = yield
    if outcome.excinfo or session.config.pluginmanager.has_plugin("dsession"):
        return
    tests = []
    for item in session.items:
        file, names = place_of(item)
        path, line, _ = item.location
        declared_here = line is not None and os.path.basename(path) == os.path.basename(file)
        places[item.nodeid] = file, names, line + 1 if declared_here else None
        tests.append(file)
    if not RECORDS_COLLECTION:
        return
    without_tests = collected.difference(tests)
    in_source = sorted(file for file in collected.union(tests) - test_modules if file.endswith(".py"))
    # A file's tests may be spread over workers, so each test counts as a separate part of the file.
    record("collected", files=tests + sorted(without_tests), inSource=in_source)
    for file in without_tests - failed_to_load:
        if is_asked(file):
            record("file", file=file, state="ran")


@pytest.hookimpl(hookwrapper=True)
def pytest_fixture_setup(fixturedef):
    """A fixture that outlives its case runs for all who share it."""
    if fixturedef.scope == "function":
        yield
        return
    file, name = enter(None, None)
    enter(file if fixturedef.scope in ("class", "module") else None, None)
    yield
    enter(file, name)


def pytest_runtest_logreport(report):
    reports[report.nodeid].append(report)


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_runtest_protocol(item):
    file, names = place_of(item)
    enter(file, " > ".join(names))
    outcome = yield
    enter(None, None)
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
`;var ki=`"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

import json
import os
import sys

_repository = os.path.realpath(os.environ["ONUS_REPO"])
_results = os.open(os.path.join(os.environ["ONUS_OUT"], "results.ndjson"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o644)
# These functions are bound now, because tests may patch them.
_write, _dumps = os.write, json.dumps

with open(os.path.join(os.environ["ONUS_TOOLS"], os.environ["ONUS_REQUEST"]), encoding="utf-8") as _file:
    request = json.load(_file)
_asked = set(request["files"])
_asked_cases = {file: set(names) for file, names in request["cases"]}

# A tree whose sources have probes also has the file that records them.
_watch = type(sys)("onus_watch")
_watch.enter = lambda file, name: (None, None)
if os.path.exists(os.path.join(_repository, ".onus-watch.py")):
    with open(os.path.join(_repository, ".onus-watch.py")) as _file:
        exec(_file.read(), vars(_watch))
    sys.modules["onus_watch"] = _watch
# Tells the probes the file and the case that run from now on, and returns those that ran until now.
enter = _watch.enter


def record(kind, **entry):
    """Writes a record at once, so that earlier results survive a hang or an exit."""
    entry = {key: value for key, value in entry.items() if value is not None}
    _write(_results, (_dumps(dict(entry, type=kind)) + "\\n").encode())


def repository_path(path):
    folder, name = os.path.split(os.path.abspath(str(path)))
    return os.path.relpath(os.path.join(os.path.realpath(folder), name), _repository)


def is_asked(file):
    return request["all"] or file in _asked


def is_loaded(file):
    return request["loadsAll"] or is_asked(file)


def is_asked_case(file, titles):
    name = " > ".join(titles).replace("file://" + _repository + "/", "").replace(_repository + "/", "")
    return is_asked(file) and (file not in _asked_cases or name in _asked_cases[file])


def record_folder_failure(folder, message):
    """Something that every test below the folder needs did not load."""
    files = [file for file in request["files"] if folder == "." or file.startswith(folder + "/")]
    for file in files:
        record("file", file=file, state="load-failed", message=message)
    if not files:
        record("error", message=message)
`;var ap='export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"',cp='PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"',Xt={files:/\.py$/,command:/\b(?:pytest|unittest|xmlrunner)\b/,skipPatterns:[["skip",/\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],["skip",/^@(?:unittest\.)?skip(?:If|Unless)?\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/]]},Qt='exec "$(command -v python || echo python3)"',Zt=rn(`${ap} ${cp}`,{"onus_results.py":ki});var Bs={valued:V(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`)},lp=V("x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group"),pp=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproject.toml","tox.ini","setup.cfg"],dp=/(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/;function bi({args:e}){return I(e,Bs).without(lp)}i(bi,"argumentsOf");async function fp(e,t){let s=await(t.endsWith(".toml")?G:Pe)(e,t),n=s?.pytest??s?.["tool:pytest"]??T(s?.tool).pytest;return n===void 0?void 0:T(T(n).ini_options??n)}i(fp,"settingsIn");async function up(e,t,s){let n=s.valuesOf("c","configFile").map(o=>J(t,o)),r=q(t).flatMap(o=>pp.map(a=>S(o,a)));for(let o of[...n,...r].filter(a=>e.has(a))){let a=await fp(e,o);if(a)return{path:o,settings:a}}}i(up,"configOf");function Ws(e){return[e??[]].flat().flatMap(t=>String(t).match(/\S+/g)??[])}i(Ws,"listOf");function wi(e){let t=e.map(s=>`**/${s}`);return te("",t)}i(wi,"namedLike");async function mp(e,t){let{cwd:s}=e,n=bi(e),r=await up(t,s,n),o=n.valuesOf("o","overrideIni").map($=>$.split(/=(.*)/s,2)),a={...r?.settings,...Object.fromEntries(o)},l=t.paths(),c=i($=>$.filter(we=>l.some(ct(s,[we]))),"existing"),d=c(n.positionals.map($=>$.replace(/::.*/,""))),p=r&&j(r.path)===s?c(Ws(a.testpaths)):[],f=[d,p,["."]].find($=>$.length>0)??[],u=f.flatMap($=>$.endsWith(".py")?[$,`${$}/**`]:`${$}/**`),m=te(s,u),g=f.filter($=>$.endsWith(".py")),y=te(s,g),h=wi(Ws(a.python_files??"test_*.py *_test.py")),_=I([...n.words(),...Ws(a.addopts)],Bs),x=_.valuesOf("p").flatMap($=>["","src/"].map(we=>J(s,`${we}${$.replaceAll(".","/")}.py`))),v=l.filter($=>M($)==="conftest.py"&&(O($,s)||O(s,j($)))),w=r&&!dp.test(r.path)?[r.path]:[],k=_.isOn(/^doctestModules$/),b=i($=>$.endsWith(".py")&&!/^(conftest|__init__)\.py$/.test(M($))&&(y($)||m($)&&h($)),"isTestModule"),P=wi(_.valuesOf("doctestGlob").map($=>$.replace(/["']/g,""))),A=i($=>$.endsWith(".py")?k&&!h($)&&!/^(conftest|setup|__main__)\.py$/.test(M($)):P($),"mayHoldDoctests"),E=l.filter($=>A($)&&m($)),C=new Set(await _t(t,E,$=>$.includes(zt)));return{isTest:i($=>b($)||C.has($),"isTest"),inSource:i($=>$.endsWith(".py")&&C.has($),"inSource"),preloaded:[...w,...x.filter($=>t.has($)),...v],preloadScope:i($=>v.includes($)?j($):void 0,"preloadScope")}}i(mp,"layout");var Si={name:"pytest",conventions:Xt,coverageNeeds:"pytest-cov",sharesProcess:i(()=>!0,"sharesProcess"),layout:mp,withTestsOf:hi,async command(e){let{invocation:t,tree:s}=e,n=Se(bi(t),t.cwd,s).words(),r=I(t.args,Bs),o={numprocesses:r.valuesOf("n","numprocesses").at(-1),dist:r.valuesOf("dist").at(-1)},a=N(["-m","pytest","-p","onus_pytest",...n]);return Zt(e,[`${Qt} ${a}`],{"onus_pytest.py":yi},{xdist:o})},read:fe};var Ti=`"""\`python -m unittest\`, for only the files asked for, with their results recorded."""

import ast
import collections
import inspect
import os
import re
import sys
import time
import traceback
import unittest

from onus_results import enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request


def describe(error):
    return "".join(traceback.format_exception_only(type(error), error)).replace("AssertionError: ", "", 1)


def tests_of(suite):
    return [test for child in suite for test in tests_of(child)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def titles_of(test):
    module = type(test).__module__ + "."
    return test.id()[len(module) :].split(".", 1) if test.id().startswith(module) else [test.id()]


def is_test_function(node):
    is_function = isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef))
    is_named_so = is_function and re.match(r"test(?![a-z]|_suite$|_main$)", node.name)
    return is_named_so and not any("fixture" in ast.dump(decorator) for decorator in node.decorator_list)


def record_unseen(module, file):
    """Tests in pytest's style, which unittest passes over. A name that the module itself uses is a helper or a mixin."""
    with open(module.__file__, "rb") as source:
        tree = ast.parse(source.read())
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    for node in tree.body:
        if is_test_function(node) and node.name not in used:
            record("unseen", file=file, path=[node.name], line=node.lineno)
        elif isinstance(node, ast.ClassDef) and re.match(r"Test(?!.*(Mixin|Base)$)", node.name) and node.name not in used:
            value = getattr(module, node.name, None)
            if isinstance(value, type) and not issubclass(value, unittest.TestCase) and not type.__subclasses__(value):
                for method in filter(is_test_function, node.body):
                    record("unseen", file=file, path=[node.name, method.name], line=method.lineno)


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
        self.modules = {}

    def _match_path(self, path, full_path, pattern):
        if not super()._match_path(path, full_path, pattern):
            return False
        self.collected.add(repository_path(full_path))
        return is_loaded(repository_path(full_path))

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
        elif is_loaded(file):
            record("file", file=file, state="load-failed", message=describe(error))
        else:
            record("error", message="%s: %s" % (file, describe(error)))

    def loadTestsFromModule(self, module, *args, **options):
        suite = super().loadTestsFromModule(module, *args, **options)
        if getattr(module, "__file__", None):
            self.modules[repository_path(module.__file__)] = module
            self.claim(suite, repository_path(module.__file__))
        return suite

    def loadTestsFromNames(self, names, module=None):
        suite = self.suiteClass()
        for name in names:
            module_name, file = module_of(name)
            # A package may gather tests from any file, so it is always loaded.
            if file.endswith(".py") and not file.endswith("__init__.py"):
                self.collected.add(file)
                if not is_loaded(file):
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
        """The loader leaves a stand-in for what it could not load. Failed imports are recorded already."""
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
        record("case", file=self.file, path=titles_of(test), **dict(outcome, line=outcome.get("line") or self.declared_at(test)))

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
        enter(self.file, " > ".join(titles_of(test)))
        self.current = {"status": "passed"}

    def stopTest(self, test):
        super().stopTest(test)
        enter(self.file, None)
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
        by_file = collections.OrderedDict()
        for test in tests_of(self.test):
            if id(test) in loader.origins:
                by_file.setdefault(loader.origins[id(test)][0], []).append(test)
        collected = list(by_file) + sorted(loader.collected.difference(by_file))
        record("collected", files=collected)
        passed = not loader.failed
        for file in collected:
            if not is_asked(file) or file in loader.failed or (request["bail"] and not passed):
                continue
            if file in loader.modules and file.endswith(".py"):
                record_unseen(loader.modules[file], file)
            tests = [test for test in by_file.get(file, []) if is_asked_case(file, titles_of(test))]
            passed = self.run_file(file, tests) and passed
        sys.exit(0 if passed else 1)

    def run_file(self, file, tests):
        Result.file = file
        enter(file, None)
        started = time.monotonic()
        runner = unittest.TextTestRunner(
            verbosity=self.verbosity, failfast=request["bail"], buffer=self.buffer, warnings=self.warnings, resultclass=Result
        )
        result = runner.run(unittest.TestSuite(tests))
        result.record_unreached(tests)
        is_whole = all(id(test) in result.reported for test in tests)
        record("file", file=file, state="ran" if is_whole else "unanswered", seconds=time.monotonic() - started)
        return result.wasSuccessful()


if __name__ == "__main__":
    sys.path[0] = os.getcwd()
    Program(module=None, testLoader=Loader())
`;var hp={valued:V("s startDirectory p pattern t topLevelDirectory k durations")};function _i({args:e}){return I(e,hp).without(V("f failfast"))}i(_i,"argumentsOf");function xi(e){let[t="discover",s,n,r]=e.positionals;if(t==="discover")return{start:e.valuesOf("s","startDirectory")[0]??s??".",pattern:e.valuesOf("p","pattern")[0]??n??"test*.py",top:e.valuesOf("t","topLevelDirectory")[0]??r}}i(xi,"discoveryOf");function yp(e){let{cwd:t}=e,s=_i(e),n=xi(s),r=te("",[n?.pattern??"test*.py"]);if(n){let l=[n.start,n.start.replace(/(?<=\w)\.(?=\w)/g,"/")].map(c=>J(t,c));return c=>r(M(c))&&l.some(d=>O(c,d))}let o=te(t,s.positionals),a=s.positionals.map(l=>J(t,l.replaceAll(".","/")));return l=>o(l)||a.some(c=>O(c,l.slice(0,-3))||O(l,c)&&r(M(l)))}i(yp,"collectedBy");var vi={name:"unittest",conventions:Xt,sharesProcess:i(()=>!0,"sharesProcess"),async layout(e){let t=yp(e);return{isTest:i(s=>s.endsWith(".py")&&t(s),"isTest"),preloaded:[]}},async command(e){let{invocation:t,tree:s}=e,n=_i(t),r=(xi(n)?n:Se(n,t.cwd,s)).words(),o=`"$ONUS_TOOLS/onus_unittest.py" ${N(r)}`;return Zt(e,[`${Qt} ${o}`],{"onus_unittest.py":Ti})},read:fe};async function Gs(e,t){let s=await e.read(t);return s&&s.length<=262144?s.toString().replace(/^[ \t]*#.*/gm,""):""}i(Gs,"settingsText");var kp=/--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/,wp=/>>>|```py|code-block:: py/,es={manifests:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,runnerPart:i(async(e,t)=>(await Gs(e,t)).split(/^\[/m).filter(s=>/^[^\]\n]*(pytest|entry.points)/.test(s)).join(`
`),"runnerPart")},Pi={async areCollected(e,t){let s=i(o=>es.manifests.test(M(o)),"isManifest"),r=e.paths().filter(o=>s(o)||/(pytest\.\w+|conftest\.py)$/.test(o)).map(o=>s(o)?es.runnerPart(e,o):Gs(e,o));return[t,...await Promise.all(r)].some(o=>kp.test(o))},mayBeIn:i(async(e,t)=>/\.(md|rst|txt)$/.test(t)&&wp.test(await e.readText(t)??""),"mayBeIn")};var Oi={files:/\.py$/,extractor:i(async()=>(await import("./chunk-BYLRSD6T.js")).pythonExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-VHNJRQ3H.js")).pythonResolver(e,t),"resolver"),opensFiles:xn,fileNames:{runnerConfig:/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/i,buildConfig:/^(setup|(site|user)customize)\.py$/i,dependencies:/^(pyproject\.toml|setup\.cfg|requirements.*\.txt)$/,toolSettings:/^(\.?(ruff|mypy|pyrightconfig)\.(jsonc?|json5|ya?ml|toml|ini)|\.flake8|\.?pylintrc)$/i,docsConfig:/^conf\.py$/,entryPoint:/^__(init|main)__\./,installFolder:/^site-packages$/},modules:{starsBindNames:!0,exportImports:!0,folderModule:kn,filesOf:bn,namesOf:Sn},packages:{guessDependencies:!0,manifestNeeding:_n},testSupport:{libraries:wn,snapshotsDropExtension:!0,isShipped:Tn},settings:es,doctests:Pi};var $i={name:"python",project:mi,install:ti,runners:[Si,vi],source:Oi,checks:Uo,watch:i(async()=>(await import("./chunk-DYYAZ5IR.js")).pythonWatcher,"watch"),record:i(async()=>(await import("./chunk-R4KZJMVS.js")).pythonRecorder,"record")};var Db=[Do,$i,ir];export{Le as a,Ot as b,Ge as c,Y as d,En as e,ye as f,Rp as g,Xe as h,$e as i,Np as j,jp as k,Ee as l,wr as m,ya as n,Kf as o,Gs as p,Db as q};
