import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{o as Gp,p as Vp}from"./chunk-B6LCTY2X.js";import{a as Mo,b as Lo,c as Uo,d as Do,e as Bo,f as qo}from"./chunk-MI5DJ7Y2.js";import{a as Wo}from"./chunk-LJ3AW4GT.js";import{C as zo,b as ye,c as es,d as Dt,e as Ce,f as Fe,g as Ye,h as ts,i as qe,j as Go,k as Vo,l as ss,m as Ms,n as ns,o as Ls,p as Ho,q as Us,r as Ln,s as St,t as Ds,v as Jo,w as rs,x as Bs,y as Pe,z as bt}from"./chunk-4BJTOLC3.js";import{b as Oo}from"./chunk-H3EJ7YNJ.js";import{b as _o}from"./chunk-TMQ4WMRE.js";import{a as No,b as jo,c as Ao}from"./chunk-WHQIIPES.js";import{a as Co,b as Fo}from"./chunk-V4R26OG4.js";import{a as A,b as I,c as oo,d as Io,e as V,f as Ee,g as Be}from"./chunk-GVTDHSFI.js";import{a as $e,b as te,c as Ie,d as Ue,e as z,f as Cs,g as Lt,h as X,i as ct,j as lt,k as De,l as Ut,m as Fs,n as pt,o as Q}from"./chunk-5LS7GERU.js";import{d as Eo,e as Po,f as Ro,g as Mn}from"./chunk-D7XDS6VQ.js";import{b as xo,d as $o}from"./chunk-MNJGDNH2.js";import{a as fo}from"./chunk-GD2GIWTJ.js";import{a as jt,b as ks,c as xs,d as co,e as It,f as po,g as xe,h as uo,i as it}from"./chunk-HJCOP65Z.js";import{a as To,b as As,c as Mt,d as Is}from"./chunk-7XWOQPCE.js";import{a as Je,b as J,c as Nt,d as D,e as Oe,f as ze,g as Ke,h as ao,i as H,j as fe,k as ke,l as Xe,m as jn}from"./chunk-JKLXJUUA.js";import{a as _e,b as v,c as j,e as me,f as G,g as de,h as ae,i as se,j as je,k as io}from"./chunk-NZ3I7OZN.js";import{b as lo,c as An,d as At}from"./chunk-KRKGC4IL.js";import{a as ko}from"./chunk-J4MUTM26.js";import{a as wt,b as Es,c as Ps,d as Fn,e as Rs,f as bo,g as Ns,h as Ae,i as vo,j as js}from"./chunk-BFNFCTOM.js";import{a as Ct,b as wo,c as Cn,d as Ft,e as at,f as So}from"./chunk-WB3SD2KQ.js";import{a as Zt,b as Le}from"./chunk-CU7MJN4J.js";import{b as Te,d as Os}from"./chunk-STRXNXKP.js";import{b as mo}from"./chunk-FFFT6UPM.js";import{a as ho,c as yo}from"./chunk-KHRE6PL3.js";import{a as go,c as $s,h as In}from"./chunk-ZQZN2ZFW.js";import{a as ie,b as R}from"./chunk-K7D3YBLH.js";import{a as ue,b as C,c as Ne}from"./chunk-7LX54XUB.js";import{a as x,b as N,c as F,d as b,e as W,f as q,g as L,h as B}from"./chunk-OVOQX3VL.js";import{a as _s,d as pe}from"./chunk-33GZMA73.js";import{a as Et}from"./chunk-DYCC6IUL.js";import{a as Ts,b as $t}from"./chunk-XPW3MXNN.js";import{C as ro,p as ge,q as Rt,s as Nn,v as ot,w as ve}from"./chunk-MJ7ISIU2.js";import{d as bs,e as vs}from"./chunk-ZXTOR2W5.js";import{a as Pt}from"./chunk-X3MCBKT5.js";import{a as so,c as no}from"./chunk-PKAKSO3I.js";import{a as i,c as Me,e as be}from"./chunk-JXQA2DPP.js";var Xa=Me((cO,rf)=>{rf.exports=`// Jasmine writes no report that a program can read, so this helper writes one. The syntax stays within Node 10.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { openSync, writeSync } = require('fs');
const { basename } = require('path');
const { lineIn } = require('./results.cjs');

const descriptor = openSync(process.env.ONUS_JASMINE_REPORT, 'a');
const { stringify } = JSON;
const env = global.jasmine.getEnv();
/** By the id of a suite or spec, its file and titles. */
const places = new Map();
const files = [];

function write(record) {
  writeSync(descriptor, \`\${stringify(record)}\\n\`);
}

function place(node, file, suites) {
  if (places.has(node.id)) return;
  const path = suites.concat(node.description);
  places.set(node.id, { file, path });
  for (const child of node.children || []) place(child, file, path);
}

function placeNewSpecs() {
  for (const node of env.topSuite().children) place(node, files[files.length - 1] || '', []);
}

function writeCase({ file, path }, status, failures) {
  const message = failures.map((failure) => failure.message).join('\\n');
  const line = failures.length > 0 ? lineIn(failures[0].stack, basename(file)) : undefined;
  write({ type: 'case', file, path, status, message, line });
}

global.__onusLoads = (file) => {
  placeNewSpecs();
  files.push(file);
};

env.addReporter({
  jasmineStarted() {
    placeNewSpecs();
    for (const file of files) write({ type: 'file', file, state: 'unanswered' });
  },
  specDone({ id, status, failedExpectations }) {
    writeCase(places.get(id), status === 'passed' || status === 'failed' ? status : 'skipped', failedExpectations);
  },
  suiteDone({ id, failedExpectations = [] }) {
    const { file, path } = places.get(id);
    if (failedExpectations.length > 0)
      writeCase({ file, path: path.concat('(outside any test)') }, 'failed', failedExpectations);
  },
  jasmineDone({ failedExpectations = [] }) {
    for (const { message } of failedExpectations) write({ type: 'error', message });
    writeSync(descriptor, 'done\\n');
  },
});
`});var ic=Me((ok,yf)=>{yf.exports=`// Starts a runner on each batch of test files, and keeps its report. The syntax stays within Node 10.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { spawn } = require('child_process');
const fs = require('fs');
const os = require('os');
const path = require('path');
const { repository, request, sources } = require('./results.cjs');

const [program, ...flags] = process.argv.slice(2);
const outputs = new Map([...sources].map(([output, source]) => [source, output]));
const TAIL_LENGTH = 20000;
/** A server that a test leaves running keeps the pipes open after the runner has exited. */
const DRAIN_MILLISECONDS = 1000;
const SPELLINGS = {
  path: (file) => \`./\${path.relative('.', file)}\`,
  glob: (file) => path.relative('.', file).replace(/^-|[*?[()]/g, '[$&]'),
  pattern: (file) => \`\${file.replace(/[\\\\^$.*+?()[\\]{}|]/g, '\\\\$&')}$\`,
};
let count = 0;

function wordsFor(file) {
  const word = SPELLINGS[request.namesFilesBy](path.join(repository, outputs.get(file) || file));
  if (!request.marker) return [word];
  const marker = path.join(fs.mkdtempSync(path.join(os.tmpdir(), 'onus-')), 'marker.cjs');
  fs.writeFileSync(marker, \`const file = \${JSON.stringify(file)};\\n\${request.marker}\\n\`);
  return [marker, word];
}

function run(files) {
  const stem = path.join(process.env.ONUS_OUT, \`batch-\${++count}\`);
  const report = \`\${stem}.report\`;
  const note = (batch) => fs.writeFileSync(\`\${stem}.json\`, JSON.stringify(batch));
  const env = Object.assign({}, process.env, request.reportVariable && { [request.reportVariable]: report });
  // tap reads a space at the end as one more option, which makes Node ignore the loaders that follow.
  if (env.NODE_OPTIONS) env.NODE_OPTIONS = env.NODE_OPTIONS.trim();
  // Probes can name the test file only when the process runs no other.
  if (files.length === 1) env.ONUS_CALLER = JSON.stringify({ file: files[0] });
  const words = flags.map((flag) => flag.replace('{batch}', () => stem));
  const started = Date.now();
  note({ files });
  const child = spawn(program, words.concat(...files.map(wordsFor)), { env, stdio: ['ignore', 'pipe', 'pipe'] });
  const tails = { stdout: '', stderr: '' };
  const show = (stream, chunk) => {
    process.stdout.write(chunk);
    tails[stream] = (tails[stream] + chunk).slice(-TAIL_LENGTH);
  };
  for (const stream of Object.keys(tails)) child[stream].on('data', (chunk) => show(stream, chunk));
  if (request.printsReport) child.stdout.on('data', (chunk) => fs.appendFileSync(report, chunk));
  return new Promise((resolve) => {
    child.on('close', resolve);
    child.on('exit', (code) => setTimeout(resolve, DRAIN_MILLISECONDS, code));
    child.on('error', (error) => {
      show('stderr', \`\${error.message}\\n\`);
      resolve(127);
    });
  }).then((code) => {
    // Messages quote the end of the output, so the errors come last.
    const tail = \`\${tails.stdout}\\n\${tails.stderr}\`;
    const isEmpty = Boolean(request.matchesNothing) && new RegExp(request.matchesNothing, 'm').test(tail);
    const text = fs.existsSync(report) ? fs.readFileSync(report, 'utf8') : '';
    const finished = isEmpty || new RegExp(request.finished, 'm').test(text);
    const exitCode = isEmpty ? 0 : code === null ? 1 : code;
    const batch = { files, exitCode, finished, isEmpty, tail, seconds: (Date.now() - started) / 1000 };
    note(batch);
    return batch;
  });
}

async function main() {
  const waiting = request.batches.slice();
  const asked = new Set(request.files);
  let status = 0;
  while (waiting.length > 0 && !(request.bail && status !== 0)) {
    const { files, exitCode, finished } = await run(waiting.shift());
    // One file that does not load, or that ends the process, must not cost the others their results.
    if (!finished && files.length > 1) waiting.unshift(...files.map((file) => [file]));
    else if (request.all || files.every((file) => asked.has(file))) status = status || exitCode;
  }
  process.stdout.write('', () => process.exit(status));
}

main();
`});var Cc=Me((s$,sm)=>{sm.exports=`// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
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
`});var Bc=Me((g$,um)=>{um.exports=`// Records the shared state that tests leave changed, since a file that was not asked for may depend on it.
const { isAsked, record, repository, request } = require('./results.cjs');

const BOOKKEEPING = /^__(onus|coverage)/;
const MOST_KEYS = 1000;

/** No getter runs. A new key counts only by the size, since caches gain other keys with every test. */
function partsOf(value) {
  const parts = new Map();
  if (Object(value) !== value) return parts;
  try {
    if (Array.isArray(value) || ArrayBuffer.isView(value)) return parts.set('(size)', value.length);
    const keys = Object.getOwnPropertyNames(value);
    for (const key of keys.slice(0, MOST_KEYS)) parts.set(key, Object.getOwnPropertyDescriptor(value, key).value);
    parts.set('(size)', value instanceof Map || value instanceof Set ? value.size : keys.length);
  } catch (_) {
    // A proxy may refuse to be looked at.
  }
  return parts;
}

const functionsOf = (value) => new Map(Array.from(partsOf(value)).filter(([, part]) => typeof part === 'function'));

/** For each holder of state, its values by name. Of the globals, only the functions count. */
function snapshot() {
  const holders = new Map([
    ['process.env', new Map(Object.entries(process.env))],
    ['process', new Map([['cwd', process.cwd()]])],
    ['global', functionsOf(global)],
  ]);
  for (const [name, value] of partsOf(global))
    if (!BOOKKEEPING.test(name) && !holders.has(name)) holders.set(name, functionsOf(value));
  for (const [file, { exports }] of Object.entries(require.cache)) {
    if (!file.startsWith(\`\${repository}/\`) || file.includes('/node_modules/') || isAsked(file)) continue;
    const name = file.slice(repository.length + 1);
    holders.set(name, partsOf(exports));
    for (const [key, value] of holders.get(name)) holders.set(\`\${name}.\${key}\`, partsOf(value));
  }
  return holders;
}

function differences(before, after) {
  const names = [];
  for (const [holder, old] of before) {
    const now = after.get(holder) || old;
    const keys = new Set(holder === 'process.env' ? [...old.keys(), ...now.keys()] : old.keys());
    for (const key of keys) if (!Object.is(old.get(key), now.get(key))) names.push(\`\${holder}.\${key}\`);
  }
  return names;
}

/** Returns a function that records what has changed since. */
function watchState() {
  const before = request.watchesState && snapshot();
  return () => {
    const names = before ? differences(before, snapshot()) : [];
    if (names.length > 0) record({ type: 'left-behind', names });
  };
}

module.exports = { watchState };
`});var qc=Me((h$,fm)=>{fm.exports=`// Required by Mocha before it loads any test.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');
const { lineOf, reportTo, titlesOf } = require('./mocha-reporter.cjs');
const { describeError, isAsked, isAskedCase, record, repositoryPath, request } = require('./results.cjs');
const { watchState } = require('./shared-state.cjs');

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
      const recordState = isAsked(file) && watchState();
      await loadFiles.apply(this, args);
      if (recordState) recordState();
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
        runner.on('end', watchState());
      }
    },
  );
  return run.call(this, (failures) => done(loadFailures > 0 ? failures + loadFailures : failures));
};
`});var Wc=Me((y$,mm)=>{mm.exports=`const { describeError, lineIn, record, repository, repositoryPath } = require('./results.cjs');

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
`});var Yc=Me((R$,Sm)=>{Sm.exports=`// Runs each file in a separate process, in place of \`node --test\`. Node's command reports files in order, so one hang
// would hold back the rest, and it takes a file that exits early for one that passed.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { defaultWorkers, record, repository, request, sources } = require('./results.cjs');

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
  const lanes = Array.from({ length: request.concurrency || defaultWorkers() }, async (_, lane) => {
    for (const [index, files] of queue) if (!(request.bail && process.exitCode)) await runFiles(files, index, lane);
  });
  await Promise.all(lanes);
  await global.globalTeardown?.();
}

main();
`});var Qc=Me((N$,bm)=>{bm.exports=`// Preloaded into the process that runs a test file, and loaded again there as its reporter.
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
`});var cl=Me((tE,$m)=>{$m.exports=`// Keeps Vitest's process after a run, and starts its command again there for each request that resident.sh sends.
// Only installed packages stay loaded: the config, Vite's server and the workers are new each time.
const { existsSync, readFileSync, writeFileSync } = require('node:fs');
const { Session } = require('node:inspector');
const { fileURLToPath, pathToFileURL } = require('node:url');

const { ONUS_RESIDENT: folder, ONUS_REPO } = process.env;
const IS_NEW_EACH_TIME = /\\/node_modules\\/|\\.timestamp-[\\w-]+\\.mjs$|\\/vite(?:st)?\\.config\\.\\w+$|\\/\\.onus-watch\\.cjs$/;

/** Node never loads a module twice, so a later break of it would go unseen. */
function hasLoadedSources(repository) {
  const session = new Session();
  const paths = [];
  session.connect();
  session.on('Debugger.scriptParsed', ({ params: { url } }) =>
    paths.push(url.startsWith('file:') ? fileURLToPath(url) : url),
  );
  session.post('Debugger.enable');
  session.disconnect();
  return paths.length === 0 || paths.some((path) => path.startsWith(\`\${repository}/\`) && !IS_NEW_EACH_TIME.test(path));
}

async function serveNext(command) {
  writeFileSync(\`\${folder}/waiting\`, '');
  writeFileSync(\`\${folder}/answer\`, \`\${process.exitCode ?? 0}\\n\`);
  for (const pair of readFileSync(\`\${folder}/request\`, 'utf8').split('\\0').filter(Boolean)) {
    const [name, value] = pair.split(/=(.*)/s);
    process.env[name] = value;
  }
  process.exitCode = undefined;
  const probes = \`\${ONUS_REPO}/.onus-watch.cjs\`;
  if (globalThis.__onusWatch) globalThis.__onusWatch.restart();
  else if (existsSync(probes)) require(probes);
  await import(\`\${command}?\${process.env.ONUS_OUT}\`);
}

function stayResident(vitest, repository) {
  const configs = [vitest, ...(vitest.projects ?? [])].map(({ config }) => config);
  const trial = { ONUS_TRIAL: process.env.ONUS_TESTS_TRIAL };
  const command = pathToFileURL(\`\${vitest.distPath}/cli.js\`);
  // What a global setup starts or keeps is of the code as it was then.
  if (configs.some(({ globalSetup }) => globalSetup?.length > 0) || !existsSync(command))
    return void Object.assign(process.env, trial);
  for (const config of configs) config.env = { ...config.env, ...trial };
  const exit = vitest.exit.bind(vitest);
  vitest.exit = async (force) => {
    if (force || hasLoadedSources(repository)) return exit(force);
    await vitest.close();
    await serveNext(command);
  };
}

module.exports = { stayResident };
`});var pl=Me((nE,Pm)=>{Pm.exports=`// Spares tsc the checking of tests that were not asked for. They stay in the program, so what they declare still counts.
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
`});var Xo=/(?<skip>[ \t\r]+|\\\r?\n|#[^\n]*)|(?<redirect>\d*[<>]+&[\d-]+|(?:&|\d*)[<>]+[ \t]*[^\s;&|()]*)|(?<operator>&&|\|\||[;&|\n()])|(?<word>(?:\$\([^)]*\)?|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]|[^\s;&|()<>])+)/g,Hp=/^(if|for|while|until|case|[{!.]|source|eval|trap|pushd|unset|ulimit|umask|shopt|alias)$/,Yo=/^([A-Za-z_]\w*)=(.*)$/s;function dt(e){if(e.length>Et.parsedSourceBytes)throw new so(`The script that starts "${e.slice(0,40)}" is over the limit of 2 MB. Move it to a file.`);let t=[],s,n="";for(let{groups:r={},index:o,0:a}of e.matchAll(Xo)){if(r.skip)continue;if(r.operator){s&&!Un(a)&&(s.step.plain=!1),(s||a!==`
`)&&(n=a),s=void 0;continue}if(!s){let u={env:{},words:[],text:"",plain:Un(n),onFailure:n==="||"};s={step:u,start:o},t.push(u)}let{step:c,start:l}=s;if(c.text=e.slice(l,o+a.length),(r.redirect||/[$`]/.test(a.replace(/'[^']*'/g,"")))&&(c.plain=!1),r.redirect)continue;let[,p,d=""]=c.words.length===0&&Yo.exec(a)||[];p?c.env[p]=Ko(d):c.words.push(Ko(a))}return t}i(dt,"parseSteps");function Qo(e){let t=[],s=0,n=0;for(let{groups:p={},index:d,0:u}of e.matchAll(Xo))if(p.operator)if(u==="(")s++;else if(u===")")s--;else{if(s!==0||u==="|")continue;if(Un(u))t.push({text:e.slice(n,d).trim(),endsList:u!=="&&"}),n=d+u.length;else return}let r=i(({words:[p]})=>p===void 0||Hp.test(p),"keepsState");if(s!==0||dt(e).some(r))return;let o=[...t,{text:e.slice(n).trim(),endsList:!0}].filter(({text:p})=>p!==""),a=o.some(({text:p})=>/^set (-\w*e|-o errexit)/.test(p)),c=o.findLastIndex(({text:p})=>!/^exit( \$\?)?$/.test(p)),l=o.slice(0,c).findLastIndex(({endsList:p})=>p);return o.map(({text:p},d)=>({text:p,mayFail:!a&&d<=l}))}i(Qo,"splitSequence");function Un(e){return["","&&",";",`
`].includes(e)}i(Un,"isSequence");function Ko(e){return e.replace(/'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\([\s\S])/g,(t,s,n,r)=>s??n?.replace(/\\(["\\$`])/g,"$1")??r??"")}i(Ko,"unquote");function os(e){let t=e.findIndex(r=>!Yo.test(r)),s=t<0?e.length:t;return{env:Object.fromEntries(e.slice(0,s).map(r=>r.split(/=(.*)/s))),words:e.slice(s)}}i(os,"splitAssignments");function vt(e){return Object.entries(e).map(([t,s])=>`${t}=${ie(s)}`)}i(vt,"assignments");function Y(e){return e===""?'"$ONUS_REPO"':`"$ONUS_REPO"/${ie(e)}`}i(Y,"repoPath");function Zo(e,t){let s=e.findIndex((n,r)=>!n.startsWith("-")&&!t?.test(e[r-1]??""));return s<0?void 0:e.slice(s)}i(Zo,"afterOptions");var jy="`environment.behavior.command`: a command that runs the test files given as `{files}` and writes JUnit XML to reports/onus-behavior.xml.";function ut(e,t){return{runner:e,cwd:t,args:[],env:{}}}i(ut,"plainCall");function Qe({env:e,runner:t,args:s,custom:n,step:r,program:o=[t],script:a}){let c=r?.command??R([...a?.launcher??[],...o,...s]);return n?.command??[...vt(e),c].join(" ")}i(Qe,"commandOf");function Ay(e,t){let s=Ne(e,r=>[r.cwd,Qe(r),...r.script?.before??[]].join("\0")),n=s.filter(({step:r})=>!r);return s.map(r=>{let o=r.step?s:n,a=o.filter(({cwd:u})=>u===r.cwd).length,c=a<o.length?B(t,r.cwd)||".":"",l=r.step?s.length===1:a===1,d=s.find(u=>u.cwd===r.cwd&&Qe(u)===Qe(r))!==r?`${Qe(r)} after ${r.script?.before.at(-1)}`:Qe(r);return{...r,variant:[c,l?"":d].filter(Boolean).join(": ")}})}i(Ay,"withVariants");function Iy(e,t){let s=t.filter(({inferred:a,cwd:c})=>!a||!e.some(l=>l.cwd===c&&!l.inferred)),n=e.flatMap(a=>s.filter(c=>c.cwd===a.cwd&&c.runner===a.runner).map(c=>({old:a,now:c}))).map(a=>({...a,likeness:Jp(a.old,a.now)})).sort((a,c)=>c.likeness-a.likeness),r=new Map;for(let{old:a,now:c}of n)!r.has(c)&&![...r.values()].includes(a)&&r.set(c,a);let o=new Set(e.map(({variant:a})=>a));return s.map(a=>{let c=o.has(a.variant)?`${a.cwd||"."}: ${Qe(a)}`:a.variant;return{...a,variant:r.get(a)?.variant??c}})}i(Iy,"withVariantsOf");function Jp(e,t){if(Qe(e)===Qe(t))return 2;let s=i(o=>C([...Qe(o).split(" "),`\0${o.script?.name}`]),"wordsOf"),[n,r]=[s(e),s(t)];return n.filter(o=>r.includes(o)).length/C([...n,...r]).length}i(Jp,"likeness");function Ze(e,{cwd:t,env:s,text:n}){let r=[...vt(s),n].join(" ");return t===e?r:`(cd ${ie(B(e,t))} && ${r})`}i(Ze,"commandIn");var ei=/(^|\/)\.testcoverage\.ya?ml$/,ti={runner:/^(gotestsum|ginkgo)$/,taskRunner:/^go$/,filter:/^-(run|skip|short)(=|$)/,settingsFile:ei,thresholdNames:i(e=>ei.test(e)?[String.raw`(?<=^\s*)(?:total|package|file)`]:[],"thresholdNames")};function ce(e,t){return new Map(t.filter(s=>e.has(s)).map(s=>[s,e.entries.get(s)]))}i(ce,"entriesAt");function ft(e,t){let s=new RegExp(`^[ \\t]*${t}(?:[ \\t]*\\(([^]*?)^[ \\t]*\\)|[ \\t]+(.*))`,"gm");return[...e.matchAll(s)].flatMap(([,n,r])=>(n??r??"").split(`
`)).map(n=>n.trim().replaceAll('"',"").split(/\s+/)).filter(([n])=>n&&!n.startsWith("//"))}i(ft,"directives");async function Bt(e,t,s){let n=await e.readText(b(t,s))??"",r=ft(n,"use").map(([a])=>a),o=ft(n,"replace").map(a=>a[a.indexOf("=>")+1]);return[...r,...o.filter(a=>a?.startsWith("."))].flatMap(a=>L(t,a??"")??[])}i(Bt,"localModules");function qt(e,t){return W(t).find(s=>e.has(b(s,"go.work")))}i(qt,"workspaceAbove");function le(e){return!e.includes("\uE000")}i(le,"isKnown");var zp=/^-(tags|mod|p|run|skip|count|timeout|parallel|cpu|shuffle|vet|exec|o|bench(time)?|fuzz(time)?|list|\w+flags|cover(mode|pkg)|\w+profile|trace)$/,Kp=/^-(tags|race|short|p|parallel|vet|ldflags|gcflags)$/;function qs({words:e}){let s=e.slice(2,e.includes("-args")?e.indexOf("-args"):void 0).map(n=>n.replace(/^--/,"-"));return I(s,zp)}i(qs,"argumentsOf");function as(e){let{words:t,env:s}=e,n=(s.GOOS??"linux")!=="linux"||s.GOARCH!==void 0,r=qs(e).valuesMatching(/^-(c|exec|list|bench|fuzz)$/).length>0;return t[0]==="go"&&t[1]==="test"&&!n&&!r}i(as,"isGoTest");function is(e){let t=qs(e).positionals.filter(s=>s.startsWith(".")&&le(s));return(t.length>0?t:["."]).flatMap(s=>L(e.cwd,s.replace(/\.\.\.$/,""))??[])}i(is,"testedFolders");function Wt(e,t){return W(t).find(s=>e.has(b(s,"go.mod")))}i(Wt,"moduleOf");function Xp(e,t,s){let n=s.every(p=>qs(p).valuesMatching(/^-short$/).length>0),o=t.map(p=>{let u=qs(p).options.filter(([y,S])=>Kp.test(y)&&le(S)&&(y!=="-short"||n)).map(([y,S])=>S?`${y}=${S}`:y),f=is(p).filter(y=>x(y,e.cwd)),m=f.length===0||f.includes(e.cwd),g=m?[]:f.map(y=>`./${B(e.cwd,y)}/...`),h=u.filter(y=>y.startsWith("-tags="));return{call:{...e,args:[...u,...g],env:p.env},isWhole:m,tags:h.join()}}).toSorted((p,d)=>Number(d.isWhole)-Number(p.isWhole)||d.call.args.length-p.call.args.length),a=Ne(o,({tags:p})=>p);if(a.some(({isWhole:p})=>p))return a.filter(({isWhole:p,tags:d})=>p||d).map(({call:p})=>p);let c=a.find(({tags:p})=>!p)?.call??e;return[{...c,args:c.args.filter(p=>p.startsWith("-"))},...a.filter(({tags:p})=>p).map(({call:p})=>p)]}i(Xp,"callsIn");async function Yp(e,t){for(let s of H(e,t).filter(n=>n.endsWith(".go")&&!/(^|\/)vendor\//.test(n)))if(/^\/\/go:generate (?!(go run|go tool|cp|sh|bash) [^@\n]*$)/m.test(await e.readText(s)??""))return!1;return!0}i(Yp,"generatesOffline");var si={runsTests:i((e,{workdir:t,invocations:s})=>as(e)&&is(e).some(n=>n===t||s.some(({cwd:r})=>x(n,r))),"runsTests"),calls:i(async(e,{workdir:t,invocations:s},n,r)=>s.flatMap(o=>{let a=i(c=>is(c).some(l=>(Wt(e,l)??t)===o.cwd||l===t&&Wt(e,l)===void 0),"reaches");return Xp(o,n.filter(a),r.filter(a))}),"calls"),builds:i(async(e,t,{words:s,cwd:n,env:r})=>s[0]==="go"&&!r.GOOS&&(s[1]==="generate"?Yp(e,n):s[1]==="build"&&s.includes("-o")),"builds"),interpreter:/^go run (\.|\S+\.go\b)/,vocabulary:{worthFollowing:/\b(go test|gotestsum)\b/,startsTests:/^go test( |$)/,housekeeping:/^(goveralls|go (tool cover|clean|version|env|get|install))\b/,machineVariable:/^GO(OS|ARCH|PATH|ROOT|BIN|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)$/i,onlyCompiles:/^go build/},withoutLauncher:i(([e="",...t])=>/(^|(^|\/)bin\/)gotestsum$/.test(e)?["go","test",...t.includes("--")?t.slice(t.indexOf("--")+1):["./..."]]:void 0,"withoutLauncher"),withImpliedFlags:i((e,{GOFLAGS:t})=>e[0]==="go"&&e[1]==="test"?e.toSpliced(2,0,...t?.match(/\S+/g)??[]):e,"withImpliedFlags"),scriptIn:i(([e,,t])=>e==="go"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(go (vet|fmt|mod)|gofmt|gofumpt|goimports|staticcheck|govulncheck|gosec|revive)\b/.test(t),"isLinter")};var Qp=/^(?:import)?[ \t]+(?:[\w.]+[ \t]+)?"(\w[\w.~/-]{0,199})"/gm,Zp=600;function ni(e){return[`cd ${Y(e)}`,"warm=$(mktemp -d onuswarmXXXXXX)",'echo "package warm" > "$warm/warm_test.go"',`go list -e -f '{{if and .GoFiles (ne .Name "main") (not .Error) (not .DepsErrors)}}import _ "{{.ImportPath}}"{{end}}' testing $ONUS_GO_IMPORTS >> "$warm/warm_test.go" || true`,'go test -exec true "./$warm" || true','[ -z "$ONUS_GO_FLAGS" ] || go test $ONUS_GO_FLAGS -exec true "./$warm" || true','rm -r "$warm"',`find "$GOCACHE" -type f -name '*-[ad]' -exec touch -t 203701010000 {} + || true`]}i(ni,"precompile");async function ri(e,t,s,n){let r=e.paths().filter(d=>d.endsWith(".go")&&!/(^|\/)(vendor|testdata)\//.test(d)).filter(d=>t.some(u=>x(d,u))),o=[];for(let d of r){let[u=""]=(await e.readText(d)??"").split(/^(?:func|type|var|const)\b/m,1);o.push(...[...u.matchAll(Qp)].map(([,f=""])=>f))}let a=i(d=>!/^[^/]*\./.test(d)||s.some(u=>d===u||x(d,u)),"isForeign"),c=i(d=>/^(all|std|cmd|tool|work)$|\.\.\.|(^|\/)internal(\/|$)/.test(d),"isOffLimits"),l=C(o).filter(d=>a(d)&&!c(d)),p=n.filter(as).some(({words:d})=>d.includes("-race"))&&{ONUS_GO_FLAGS:"-race"};return{ONUS_GO_IMPORTS:l.slice(0,Zp).join(" "),...p}}i(ri,"importHints");async function oi(e,t,s){let n=qt(e,t),r=n===void 0?[]:await Bt(e,n,"go.work"),o=n!==void 0&&(n===t||r.includes(t)),a=o?r:[t],c=await Promise.all(a.map(m=>Bt(e,m,"go.mod"))),l=ce(e,[...[...a,...c.flat()].flatMap(m=>["go.mod","go.sum"].map(g=>b(m,g))),...o?["go.work","go.work.sum"].map(m=>b(n,m)):[]]),d=(await Promise.all(a.map(m=>e.readText(b(m,"go.mod"))))).flatMap(m=>ft(m??"","require")),u=d.length>0&&!e.has(b(t,"vendor/modules.txt")),f=u?d.flatMap(([m])=>m??[]):[];return{activate:['export GOMODCACHE="$ONUS_STATE/go/modules" GOCACHE="$ONUS_STATE/go/build" GOTOOLCHAIN=auto','export GOFLAGS="${GOFLAGS:+$GOFLAGS }-modcacherw"',...n!==void 0&&!o?["export GOWORK=off"]:[]],obtain:[],install:["go version",...u?[s]:[],...ni(a[0]??t)],hints:i(m=>ri(e,a,f,m),"hints"),files:l,unlocked:!1,build:[],trusted:[]}}i(oi,"planGo");var ii={recognise(e,t){if(/^go mod (download|verify)( -x| all)*$/.test(e.join(" ")))return{installer:"go",plan:i(s=>oi(s,t,R(e)),"plan")}},patterns:{runnerPackage:/(?<![a-z])testify(?![a-z])/,progress:/^go: (downloading|finding|extracting) /,lockfile:/(^|\/)go\.sum$/,fetchesTools:/^go install .*@/,homeLitter:/^\.config\/go\/telemetry(\/|$)/},async packageSources(e,t){if(!/(^|\/)go\.(mod|work)$/.test(t))return{};let s=(await e.readText(t)??"").matchAll(/^(?:replace)?[ \t]*(\S+)[^\n]*=>[ \t]*(\S+)/gm);return Object.fromEntries([...s].map(([,n,r])=>[n,r]))}};var ai=be(Gp(),1),ci=be(Vp(),1);var ed=/^(?:v|lts\/(?=[a-z]+$))?(\d+(?:\.\d+){0,2}|(?<=lts\/)[a-z]+)(?:\.x)*$/;async function we(e,t,s,{files:n=[],asdfName:r=s}={}){for(let o of W(t)){let a=[];for(let p of n)a.push(/^\s*([^\s#]+)/m.exec(await e.readText(b(o,p))??"")?.[1]);let c=await e.readText(b(o,".tool-versions"))??"";a.push(new RegExp(`^(?:${s}|${r})[ \\t]+(\\S+)`,"m").exec(c)?.[1]);for(let p of["mise.toml",".mise.toml"]){let d=v(await D(e,b(o,p)),"tools")[s];a.push(d,me(d)[0],v(d).version)}let l=a.map(p=>ed.exec(j(p)?.toLowerCase()??"")?.[1]).find(Boolean);if(l)return l}}i(we,"pinnedVersion");function Ws(e,t){return!e||!(0,ci.default)(e)?t[0]:t.find(s=>(0,ai.default)(`${s}.x`,e))??t[0]}i(Ws,"releaseFor");async function li(e,t,s){let n=await td(e,t,s);if(n.size===0)return[];let r=e.paths().filter(c=>c.endsWith("_test.go")),o=new Set(C(r.map(N)).map(c=>Wt(e,c))),a=new Map;for(let c of n){if(!o.has(c)&&c!==t)continue;let l=qt(e,c),d=l!==void 0&&(await Bt(e,l,"go.work")).includes(c)?l:c,u=a.get(d)??{root:d,workdir:d,installer:"go",image:`golang:${await sd(e,d)}`,installs:[["go","mod","download"]],invocations:[]};u.invocations.push(ut("go",c)),a.set(d,u)}return[...a.values()]}i(li,"detectGo");async function td(e,t,s){let n=[Wt(e,t)??[],Xe(e,/^go\.mod$/,t)].flat(),r=Xe(e,/^go\.work$/,t),o=await Promise.all(r.map(p=>Bt(e,p,"go.work"))),c=s.steps.filter(as).flatMap(is).flatMap(p=>Wt(e,p)??[]),l=[...o.flat(),...c];return new Set([...n,...s.projectsDespiteName(fe(e,/^go\.mod$/),l)])}i(td,"modulesIn");async function sd(e,t){let s=await e.readText(b(t,"go.work"))??await e.readText(b(t,"go.mod")),n=/^go(\d+\.\d+(?:\.\d+)?)$/.exec(ft(s??"","toolchain")[0]?.[0]??"")?.[1];return await we(e,t,"go",{files:[".go-version"],asdfName:"golang"})??n??"1"}i(sd,"goVersion");var pi={runtime:{name:"go",title:"Go",defaultImage:"golang:1",images:/\bgo(lang)?\b/},tests:{name:"Go",extensions:["go"],manifests:["go.mod"],testPath:/_test\.go$/,tools:/\b(go test|gotestsum|ginkgo)\b/,stopsAtNestedProjects:!0},manifest:/^go\.mod$/,async readPackage(e,t){let s=await e.readText(t)??"",n=ft(s,"module")[0]?.[0];return{folder:N(t),name:n,manifest:{},dependencies:new Set(s.split(/[\s"]+/))}},detect:li,learner:si,fitToImage(e,t){return e.runner!=="go"||!e.args.includes("-race")||!/alpine|slim/.test(t)?void 0:{call:{...e,args:e.args.filter(n=>n!=="-race")},note:"The Go tests run without `-race`, because their image has no C compiler."}}};import{posix as bi}from"node:path";import{posix as di}from"node:path";var nd={pass:"passed",fail:"failed",skip:"skipped"},rd=/^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;function ui(e){return e==="pass"||e==="fail"||e==="skip"}i(ui,"isOutcome");function od(e){try{if(!e.startsWith("{"))return;let t=JSON.parse(e);return[t.Test,t.Output].every(n=>n===void 0||typeof n=="string")&&typeof(t.Elapsed??0)=="number"?t:void 0}catch{return}}i(od,"eventOf");function Bn(e){let t=new Map,s=new Map,n=i(r=>Ts(t,r,()=>({tests:new Map,output:[]})),"runOf");for(let r of e.split(`
`)){let o=od(r)??{Action:"build-output",Output:`${r}
`},a=String(o.Output??""),c=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(a)?.[1];if(o.Action==="build-output"&&s.set(o.ImportPath,(s.get(o.ImportPath)??"")+a),c&&!o.Test&&(n(c).buildError=s.get(void 0)??a),!o.Package)continue;let l=n(o.Package);if(o.FailedBuild&&(l.buildError=s.get(o.FailedBuild)??l.buildError),o.Test&&l.tests.get(o.Test)?.action==="fail"&&o.Action!=="output")continue;o.Test&&o.Action==="run"&&l.tests.set(o.Test,{output:[],seconds:0});let p=o.Test&&l.tests.get(o.Test)||l;a&&!rd.test(a)&&p.output.push(a),ui(o.Action)&&Object.assign(p,{action:o.Action,seconds:o.Elapsed??0})}return t}i(Bn,"packageRuns");function Dn(e){return e.join("").replace(/^goroutine \d+ [\s\S]*/m,"").replace(/^ {4}/gm,"")}i(Dn,"messageOf");function id(e,t){let s=`${di.basename(t)}:`,n=e.join("");return n.includes(s)&&Number.parseInt(n.slice(n.indexOf(s)+s.length),10)||void 0}i(id,"failureLine");function fi(e){return(e.buildError??Dn(e.output)).replace(/^# .*\n/gm,"")}i(fi,"whyUnbuilt");function mi(e){return e?.buildError!==void 0?{state:"load-failed",message:fi(e)}:e?.action?{state:"ran"}:void 0}i(mi,"buildOf");function gi(e,t,s){if(e.buildError!==void 0||e.action==="fail"&&e.tests.size===0)return t.map(l=>({type:"file",file:l,state:"load-failed",message:fi(e)}));let n=new Map(s.map(l=>[l.name,l])),r=[],o=new Set,a=new Map;for(let[l,{action:p,output:d}]of e.tests){let u=l.split("/"),f=n.get(u[0]);if(!f)continue;let{file:m}=f,g=ui(p)?p:e.action?"fail":void 0;if(!g){o.add(m);continue}let h=Dn(d).replace(/^\S+\.go:\d+: ?/gm,"")||(p?"The test failed without a message.":"The process exited during this test."),y=g==="fail"&&id(d,m)||f.line;r.push({type:"case",file:m,path:u,status:nd[g],line:y,message:h})}let c=e.action==="pass"&&e.tests.size===0;for(let{file:l,name:p,line:d}of s)a.set(l,(a.get(l)??0)+(e.tests.get(p)?.seconds??0)),!(e.tests.has(p)||p.startsWith("Example")&&e.action)&&(c?r.push({type:"case",file:l,path:[p],status:"skipped",line:d}):o.add(l));for(let l of t)!o.has(l)&&(e.action||a.has(l))&&r.push({type:"file",file:l,state:"ran",seconds:a.get(l)});return e.action==="fail"&&[...e.tests.values()].every(({action:l})=>l==="pass"||l==="skip")&&r.push({type:"error",message:`${di.dirname(t[0]??"")} failed outside any test.
${Dn(e.output)}`}),r}i(gi,"packageRecords");var hi=`# \`go test\` starts each tool through this in runs that share a sandbox. Go keeps no test binary, so this keeps each under
# its build id, which Go works out from all that goes into it.
for word; do
  case $word in -buildid=?*) id=$(printf %s "\${word#*=}" | tr / .) ;; esac
done
[ "\${1##*/} $2" = "link -o" ] && [ -n "$id" ] || exec "$@"
kept=$ONUS_SCRATCH/go-linked/$id
[ ! -f "$kept" ] || exec cp "$kept" "$3"
"$@" || exit
mkdir -p "\${kept%/*}" && cp "$3" "$kept.$$" && mv "$kept.$$" "$kept"
`;var yi=`# \`go test\` starts each tool through this when it only has to compile and vet. Linking is the slow step, so it is left out.
case "\${1##*/} $2" in
"link -o") : >"$3" ;;
*) exec "$@" ;;
esac
`;var wi=`# \`go test\` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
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
`;var Si=`# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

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
`;var dd={valued:A(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`)},ud=A("v json failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*"),fd=A("tags mod modfile overlay race msan asan"),Wn=/_test\.go$/,md={files:Wn,skipPatterns:[["skip",/\.Skip(?:f|Now)?\(/],["constraint",/^\/\/(?:go:build| ?\+build) /]]};function Gn({args:e}){let t=e[0]==="test"?e.slice(1):e,s=t.includes("-args")?t.indexOf("-args"):t.length;return{parsed:I(t.slice(0,s),dd).without(ud),rest:t.slice(s)}}i(Gn,"argumentsOf");function Ti(e){let t=Gn(e).parsed.positionals;return t.length>0?t:["./..."]}i(Ti,"packagesOf");function _i(e,t){let{cwd:s}=e,n=qt(t,s)!==void 0,r=i(c=>!n&&W(N(c)).some(l=>!x(s,l)&&t.has(b(l,"go.mod"))),"isInOtherModule"),o=Ti(e).map(c=>c.startsWith(".")?c:"./..."),a=i((c,l)=>{let p=q(s,l.replace(/\.\.\.$/,""));return l.endsWith("...")?x(c,p)&&!/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(c.slice(p.length)):N(c)===p},"matches");return c=>o.some(l=>a(c,l))&&!r(c)}i(_i,"coveredBy");function Oi(e,t){let s=_i(e,t);return n=>Wn.test(n)&&s(n)}i(Oi,"collectedBy");function ki({invocation:e,tree:t,files:s,all:n}){return n?t.paths().filter(Oi(e,t)):s.filter(r=>Wn.test(r))}i(ki,"askedFiles");function qn(e,t){return Gn(e).parsed.valuesOf(t).at(-1)?.split("/")??[]}i(qn,"levelsOf");function vi(e){return Os(e.replace("(?i)",""),e.startsWith("(?i)")?"i":"")??new RegExp(Le(e))}i(vi,"expressionOf");async function xi(e,t){let{invocation:s,tree:n}=e,r=jt(e),o=(await fo(n,t)).filter(({file:u,name:f})=>r.get(u)?.some(m=>m.split(" > ")[0]===f)??!0),a=o.map(({name:u})=>u),c=Zt(vi(qn(s,"run")[0]??""),a),[l,...p]=qn(s,"skip"),d=l&&p.length===0?Zt(vi(l),a):void 0;return o.filter(({name:u})=>c(u)&&!d?.(u))}i(xi,"testsToRun");function $i(e){return!ks(e)&&!e.recording}i($i,"compilesOthers");function gd(e,t){return(e.match(/[^\n]+/g)??[]).map(s=>{let[n="",r="",...o]=s.split("	"),a=n?bi.relative(t,n)||".":r;return{name:a,importPath:r,testFiles:o.map(c=>bi.join(a,c))}})}i(gd,"packagesIn");async function hd(e,t){let s=i(d=>t.files.get(d)?.toString()??"","textOf");if(!t.files.has("packages.tsv"))return it(e,t,[]);let n=gd(s("packages.tsv"),t.repoPath),r=new Map([...Bn(s("compiled.ndjson")),...Bn(s("events.ndjson"))]),o=new Set([...e.files,...ki(e)]),a=n.map(async({importPath:d,testFiles:u})=>{let f=r.get(d),m=u.filter(g=>o.has(g));return f&&m.length>0?gi(f,m,await xi(e,m)):[]}),c=n.filter(({name:d,testFiles:u})=>o.has(d)||!u.some(f=>o.has(f))).filter(()=>$i(e)).map(({name:d,importPath:u})=>{let f={state:"unanswered",message:At(t)},{state:m,message:g}=mi(r.get(u))??f;return{file:d,state:m,...g&&{message:lo(g,t.repoPath)}}}),l=new Set(c.map(({file:d})=>d)),p=it({...e,files:e.files.filter(d=>!l.has(d))},t,[{type:"collected",files:n.flatMap(({testFiles:d})=>d)},...(await Promise.all(a)).flat()]);return{...p,files:[...p.files,...c]}}i(hd,"read");var Vn={name:"go",aliases:["go test"],conventions:md,compilerCache:{folders:["go/build"],leastSources:50,repaysAtOnce:!0,fill:i((e,t)=>Vn.command({invocation:e,tree:t,files:[]}),"fill")},async layout(e,t){return{isTest:Oi(e,t),compiles:_i(e,t),preloaded:[]}},async command(e){let{invocation:t,coverage:s}=e,{parsed:n,rest:r}=Gn(t),o=ki(e),a=i((S,T)=>`${N(`/${S}`)}	${T}
`,"line"),c=(await xi(e,o)).map(({file:S,name:T})=>a(S,T)),l=new Set([...o.map(S=>a(S,"_")),...c]),{name:p,tools:d}=It([...l].sort().join(""),"tsv"),u=["",...qn(t,"run").slice(1)].join("/"),f=n.filter(({flag:S})=>fd.test(S)).words(),m=n.without(A("run coverpkg")).flagWords(),g=[...s?n.without(A("run")).flagWords():m,...e.bail?["-failfast"]:[]],h=[...s?['"-coverprofile=$ONUS_OUT/coverage/go.out"']:[],...e.isForBreak?[`"-toolexec=sh '$ONUS_TOOLS/go-link-once.sh'"`]:[]];return{command:[`export ONUS_REQUEST=${p} ONUS_SUBTESTS=${ie(u)}`,...e.isForBreak?['export GORACE="$GORACE atexit_sleep_ms=0"']:[],'. "$ONUS_TOOLS/go-test.sh"',R(["onus_list",...f,...Ti(t)]),...$i(e)?[R(["onus_compile",...m])]:[],...e.recording?[R(["onus_list_inputs",...f])]:[],...s?['mkdir "$ONUS_OUT/coverage"']:[],["onus_test",...h,R([...g,...r])].join(" ").trim()].join("; "),tools:{"go-test.sh":Si,"go-package.sh":wi,"go-no-link.sh":yi,"go-link-once.sh":hi,...d}}},read:hd};var Ei={files:/\.go$/,extractor:i(async()=>(await import("./chunk-GR3B5DW2.js")).goExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-JXOPE7DX.js")).goResolver(e,t),"resolver"),opensFiles:mo,readsUnnamedFiles:/go:embed/,fileNames:{dependencies:/^go\.mod$/,lockfile:/^go\.(work\.)?sum$/,toolSettings:/^\.?(golangci|goreleaser)\.(jsonc?|json5|ya?ml|toml|ini)$/i,installFolder:/^vendor$/},modules:{loadByFolder:!0,starsBindNames:!0},packages:{namedByImportPath:!0},testSupport:{libraries:/^(testing|github\.com\/stretchr\/testify\/\w+)$/,paths:/(^|\/)\w+test\/[^/]+\.go$/}};var Pi={name:"go",project:pi,install:ii,runners:[Vn],source:Ei,checks:ti,watch:i(async()=>(await import("./chunk-NUYONTHT.js")).goWatcher,"watch"),record:i(async()=>(await import("./chunk-573BL7QB.js")).goRecorder,"record")};var Ri=/(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?)$/,Ni={runner:/^(junit-platform-console|testng)$/,taskRunner:/^(\.\/)?(mvn|gradle)w?$/,testingTask:/^(package|verify|install|check|build)$/,filter:/^(-D(skip(Tests|ITs)|maven\.test\.(skip|failure\.ignore)|(it\.)?test|(excludedG|g)roups|surefire\.(ex|in)cludes)|-pl|--projects|--tests|--exclude-task)(=|$)/,settingsFile:Ri,thresholdNames:i((e,t)=>Ri.test(e)&&/jacoco/i.test(t)?["minimum>?"]:[],"thresholdNames")};var yd={maven:/^(-(f|P|D|pl|s|gs|t|T|rf|l|b)|--(file|activate-profiles|define|projects|settings|global-settings|toolchains|threads|resume-from|log-file|color))$/,gradle:/^(-(p|P|D|x|I|g|b|c)|--(project-dir|project-prop|system-prop|exclude-task|init-script|tests|console|warning-mode|max-workers))$/},wd={maven:/^(test|package|integration-test|verify|install|deploy)$/,gradle:/(^|:)(test|check|build|\w+Test)$/},Sd=/^(-D(skipTests|maven\.test\.skip(\.exec)?)(=true)?|-x:?(test|check))$/,bd=/^-[DP](test=|it\.test=|maven\.(repo|wagon|resolver|test\.failure)|https?\.|aether\.|style\.|sonar\.|gpg\.|org\.slf4j|org\.gradle\.|[^=]*(token|password|secret|key)[^=]*=)/i,Hn={maven:"dependency:go-offline",gradle:"dependencies"},vd={maven:"mvn",gradle:"gradle"};function Jn([e="",...t]){let s=/(?:^|\/)(mvn|gradle)[wd]?$/.exec(e)?.[1];if(!s)return;let n=s==="mvn"?"maven":"gradle",r=I(t,yd[n]),o=r.list.flatMap(({words:a})=>{let c=a.join("").replace(/^--(activate-profiles|project-prop)=?/,"-P").replace(/^--(define|system-prop)=?/,"-D").replace(/^--exclude-task=?/,"-x");return/^-[PDx]./.test(c)?[c]:[]});return{tool:n,tasks:r.positionals,flags:o,parsed:r}}i(Jn,"buildCommandOf");function cs({words:e,cwd:t}){let s=Jn(e);if(!s)return;let{tool:n,tasks:r,flags:o,parsed:a}=s;if(!r.some(p=>wd[n].test(p))||o.some(p=>Sd.test(p)))return;let[c="."]=a.valuesMatching(n==="maven"?/^(-f|--file)$/:/^(-p|--project-dir)$/),l=L(t,c.endsWith(".xml")?N(c)||".":c)??t;return{...s,folder:l,flags:o.filter(p=>le(p)&&!bd.test(p))}}i(cs,"buildStepOf");function Gs({runner:e,args:t}){let s=e==="maven"?"maven":"gradle",n=t.filter(r=>/^-[PD]/.test(r));return[vd[s],Hn[s],...n,...t.includes("verify")?[Vs]:[]]}i(Gs,"installFor");var Vs="-Donus.phase=verify";var Hs=`# Sourced, in setup and in runs. $ONUS_GRADLE_SOURCE is the init script.

# The build cache could hand back another commit's classes or results, and the configuration cache allows no listeners.
onus_gradle() {
  mkdir -p "$ONUS_STATE/gradle"
  cp "$ONUS_GRADLE_SOURCE" "$ONUS_STATE/gradle/onus.gradle"
  # Gradle's own JVM lives for seconds, so it gains nothing from the optimising compiler. Tests do not get these flags.
  # Less optimised code has larger frames, with which javac would overflow its stack on a long chain of calls.
  quick='-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -Xshare:auto -Xss16m'
  own=$(sed -n 's/^org\\.gradle\\.jvmargs *= *//p' gradle.properties 2>/dev/null | tr -d '\\r\\\\')
  case "$own $GRADLE_OPTS $JAVA_OPTS $JAVA_TOOL_OPTIONS" in *GC*) ;; *) quick="$quick -XX:+UseSerialGC" ;; esac
  GRADLE_OPTS="$quick $GRADLE_OPTS" gradle "\${onus_daemon:---no-daemon}" --no-build-cache --console=plain --init-script "$ONUS_STATE/gradle/onus.gradle" \\
    "-Dorg.gradle.jvmargs=$quick \${own:--Xmx1g}" -Dorg.gradle.vfs.watch=false -Dorg.gradle.configuration-cache=false \\
    -Dorg.gradle.unsafe.configuration-cache=false -Dorg.gradle.unsafe.isolated-projects=false -Dorg.gradle.configureondemand=false \\
    -Pkotlin.compiler.execution.strategy=in-process "$@"
}

# Whatever has ONUS_TRIAL is ended after a run of a break, so only the tests' processes are given it.
onus_keep_daemon() {
  onus_daemon=--daemon
  export ONUS_TESTS_TRIAL="$ONUS_TRIAL" ONUS_TRIAL=
}

# Arguments: the project's flags.
onus_gradle_test() {
  onus_rounds onus_gradle --offline --continue "$@" :onusTest
}

# Puts the Gradle that the wrapper names on the PATH of later commands.
onus_gradle_wrapper() {
  sh ./gradlew --version || return
  for home in "$GRADLE_USER_HOME"/wrapper/dists/*/*/*/; do
    [ ! -x "\${home}bin/gradle" ] || ln -sfn "$home" "$GRADLE_USER_HOME/chosen"
  done
  hash -r
  [ -e "$GRADLE_USER_HOME/chosen" ]
}

onus_gradle_fetch() {
  onus_gradle "$@" :onusFetch
}
`;var Js=`// Narrows Gradle's build to what a run asks for, and reports cases and modules as they end.
import groovy.json.JsonOutput

// Builds that only serve this one, such as buildSrc, are left alone.
if (gradle.parent != null) return

// The tasks and configurations of linters, format checks and thresholds.
def CHECKS = ~/(?i)checkstyle|pmd|spotbugs|spotless|detekt|ktlint|japicmp|apiCheck|animalsniffer|CoverageVerification|koverVerify|forbiddenApis/

def repo = new File(System.getenv('ONUS_JVM_ROOT')).toPath().toRealPath()
def out = new File(System.getenv('ONUS_JVM_OUT'))
// The lines of the request, by their first column and then their second.
def request = [:].withDefault { [:] }
new File(System.getenv('ONUS_JVM_REQUEST')).eachLine('UTF-8') { line ->
  def columns = (line + '\\t\\t').split('\\t', -1)
  request[columns[0]][columns[1]] = columns[2]
}
def append = { String name, String line -> synchronized (out) { new File(out, name).append(line + '\\n', 'UTF-8') } }
def emit = { Map event -> append('events.ndjson', JsonOutput.toJson(event)) }
def pathOf = { File file -> repo.relativize(file.canonicalFile.toPath()).toString() }
// Onus knows a module by its build file, so one that has none counts with the folder above it.
def folderOf = { Project project ->
  def folder = project.projectDir
  while (folder != project.rootDir && folder.parentFile && !['build.gradle', 'build.gradle.kts'].any { new File(folder, it).exists() })
    folder = folder.parentFile
  pathOf(folder)
}
def causesOf = { Throwable error ->
  def causes = []
  for (; error != null && causes.size() < 20; error = error.cause) causes << error
  causes
}
def prerequisitesOf = { Collection<Task> starts ->
  def found = new LinkedHashSet<Task>(starts)
  def queue = new ArrayDeque<Task>(starts)
  while (queue) {
    def task = queue.poll()
    gradle.taskGraph.getDependencies(task).each { if (found.add(it)) queue << it }
  }
  found
}

def fetchAll = { Project root ->
  def fetch = root.tasks.create('onusFetch')
  root.allprojects { project ->
    fetch.dependsOn project.tasks.create('onusFetchOwn').doLast {
      project.configurations.toList().findAll { it.canBeResolved }.each { configuration ->
        if (configuration.name =~ CHECKS || configuration.name =~ /(?i)dokka|javadoc|jmh|pitest|rewrite/) return
        def isNeeded = configuration.name ==~ /(compile|runtime|testCompile|testRuntime)Classpath/
        try {
          configuration.incoming.artifactView { view ->
            view.lenient(!isNeeded)
            view.componentFilter { !(it instanceof org.gradle.api.artifacts.component.ProjectComponentIdentifier) }
          }.files.files
        } catch (Exception error) {
          if (isNeeded) throw error
        }
      }
    }
  }
}

// Gradle passes a task whose process exits with 0. It then ends what was running as skipped, together with the whole run.
def exitedEarly = java.util.concurrent.ConcurrentHashMap.newKeySet()

def reportCases = { Test task, String folder ->
  def run = task.name == 'test' ? '' : task.name
  def failureOf = { TestResult result ->
    def trace = new StringWriter()
    result.exception?.printStackTrace(new PrintWriter(trace))
    trace.toString().take(40000)
  }
  def outermostClassOf = { TestDescriptor test ->
    def name = null
    for (; test != null; test = test.parent) name = test.className ?: name
    name
  }
  def lastSkipAt = null
  task.addTestListener([
    beforeSuite: {},
    beforeTest: {},
    afterTest: { TestDescriptor test, TestResult result ->
      if (result.resultType.name() == 'SKIPPED') lastSkipAt = result.endTime
      emit(type: 'case', module: folder, run: run, suite: outermostClassOf(test), classname: test.className ?: '', name: test.name,
        status: [SUCCESS: 'passed', FAILURE: 'failed', SKIPPED: 'skipped'][result.resultType.name()],
        seconds: (result.endTime - result.startTime) / 1000, message: failureOf(result))
    },
    afterSuite: { TestDescriptor suite, TestResult result ->
      def isProcess = suite.parent && !suite.parent.parent && suite.name.startsWith('Gradle Test Executor')
      if (isProcess ? result.resultType.name() == 'SKIPPED' : !suite.parent && result.endTime == lastSkipAt) exitedEarly << task
      if (suite.className && suite.parent && !outermostClassOf(suite.parent)) emit(type: 'class', module: folder, classname: suite.className)
    },
  ] as TestListener)
}

def aimTests = { Test task, String folder ->
  def unwanted = request.test[folder] ? java.util.regex.Pattern.compile(request.test[folder]) : null
  if (unwanted) task.exclude { !it.directory && unwanted.matcher(it.path).matches() }
  task.outputs.upToDateWhen { false }
  task.ignoreFailures = false
  task.filter.failOnNoMatchingTests = false
  if (task.hasProperty('failOnNoDiscoveredTests')) task.failOnNoDiscoveredTests.set(false)
  if (task.hasProperty('failFast')) task.failFast = request.bail as boolean
  if (System.getenv('ONUS_TESTS_TRIAL')) task.environment('ONUS_TRIAL', System.getenv('ONUS_TESTS_TRIAL'))
  if (request.isolate) task.forkEvery = 1
  if (!request.coverage) task.extensions.findByName('jacoco')?.enabled = false
  reportCases(task, folder)
}

// Newer releases of Gradle put javac's errors in the failure, and may not have printed them when the task ends.
def whyFailed = { Throwable failure, String printed ->
  def causes = causesOf(failure)*.message
  causes.find { it =~ /\\ACompilation failed.*\\n/ }?.replaceFirst(/.*\\n/, '') ?: printed ?: causes.join('\\n')
}

// Lists the test sources that do not compile, so that the next round can run the others.
def setAside = { String errors ->
  errors.split(/\\n(?=(\\w: )?(file:\\/\\/)?\\/)/).count { error ->
    def named = error =~ /\\A\\s*(?:e: )?(?:file:\\/\\/)?(\\/[^:\\n]+?\\.(?:java|kt|groovy)):(?!\\d+: warning)/
    if (!named.find() || !new File(named.group(1)).isFile() || named.group(1) =~ /\\/(build|src\\/main)\\//) return false
    emit(type: 'uncompiled', file: pathOf(new File(named.group(1))), message: error.trim().replaceAll(/\\n\\d+ (error|warning)s?/, ''))
    append('uncompiled', named.group(1))
    true
  } > 0
}

def addCoverageReport = { Project project ->
  def report = project.tasks.findByName('jacocoTestReport')
  if (!report) return null
  report.reports.xml.required.set(true)
  report.reports.xml.outputLocation.set(new File(out, "jacoco/\${UUID.randomUUID()}/jacoco.xml"))
  project.tasks.getByName('test').finalizedBy(report)
  report
}

def runAsked = { Project root ->
  def finishedFile = new File(out, 'finished')
  def finished = finishedFile.exists() ? finishedFile.readLines('UTF-8') : []
  def isTested = { String folder -> (request.all || request.test.containsKey(folder)) && !finished.contains(folder) }
  def all = root.tasks.create('onusTest')
  def goals = [:].withDefault { [] }
  def reports = []
  root.allprojects { project ->
    if (request['allow-warnings']) project.tasks.withType(JavaCompile).configureEach { task ->
      task.options.compilerArgs = task.options.compilerArgs.findAll { it != '-Werror' }
      task.options.extensions.findByName('errorprone')?.enabled?.set(false)
    }
    def folder = folderOf(project)
    if (!isTested(folder) && (finished.contains(folder) || !request.compile.containsKey(folder))) return
    def compilers = ['classes', 'testClasses'].findResults { project.tasks.findByName(it) }
    goals[folder] += compilers
    all.dependsOn(compilers)
    if (!isTested(folder)) return
    all.dependsOn(request.task.keySet().findResults { project.tasks.findByName(it) })
    if (request.coverage) reports << addCoverageReport(project)
  }

  // A module has ended when its own tasks have, or when one that they depend on has failed.
  def waiting = [:]
  def needs = [:]
  def end = { String folder, Map outcome ->
    waiting.remove(folder)
    emit([type: 'end', module: folder] + outcome)
    append('finished', folder)
  }
  def errors = [:]
  def testFailures = [:]
  gradle.taskGraph.whenReady { graph ->
    graph.allTasks.findAll { it instanceof Test && isTested(folderOf(it.project)) }.each { task ->
      aimTests(task, folderOf(task.project))
      goals[folderOf(task.project)] << task
    }
    goals.each { folder, tasks ->
      waiting[folder] = tasks.findAll { graph.hasTask(it) } as Set
      needs[folder] = prerequisitesOf(waiting[folder])
      emit(type: 'module', module: folder)
    }
    emit(type: 'planned')
    def needed = (needs.values().flatten() + reports) as Set
    graph.allTasks.each { task ->
      if (needed.contains(task) && !(task instanceof Test && !isTested(folderOf(task.project))) && !(task.name =~ CHECKS)) return
      def isCheck = task.name =~ CHECKS || (task.group == 'verification' && !(task instanceof Test) && !(task.name =~ /Report/))
      if (task.enabled && task.actions && isCheck) emit(type: 'not-run', name: task.name)
      task.enabled = false
    }
    graph.allTasks.findAll { it.name.startsWith('compile') }.each { task ->
      def text = errors[task] = new StringBuffer()
      task.logging.addStandardErrorListener({ text.append(it) } as StandardOutputListener)
    }
    waiting.findAll { !it.value }.each { end(it.key, [:]) }
  }
  gradle.taskGraph.afterTask { Task task ->
    synchronized (goals) {
      def failure = task.state.failure
      def message = failure ? whyFailed(failure, errors[task]?.toString()?.trim()) : null
      def goesAgain = failure && task.name =~ /^compile.*Test/ && setAside(message)
      waiting.keySet().toList().findAll { needs[it].contains(task) }.each { folder ->
        if (goesAgain) return waiting.remove(folder)
        if (failure && !(task instanceof Test && goals[folder].contains(task))) return end(folder, [failed: 'build', message: message])
        if (exitedEarly.contains(task)) message = "Gradle's forked process exited before its tests had finished. A test may have called System.exit."
        if (message) testFailures[folder] = [failed: 'tests', message: (testFailures[folder]?.message ?: '') + message + '\\n']
        waiting[folder].remove(task)
        if (!waiting[folder]) end(folder, testFailures[folder] ?: [:])
      }
    }
  }
}

gradle.projectsEvaluated { request.setup ? fetchAll(gradle.rootProject) : runAsked(gradle.rootProject) }
`;var Od=/^(gradlew|gradle\.properties|.*\.lockfile|.*\.versions\.toml|versions\.(props|lock|properties))$/;async function ji(e,t,s){let n=H(e,t),r=n.filter(u=>Ps.test(u)),o=new Map(await Promise.all(r.map(async u=>[u,await e.readText(u)??""]))),l=["gradle","buildSrc",...[...Es.map(u=>o.get(b(t,u))??"").join(`
`).matchAll(/\bincludeBuild\W+?["']([^"']+)/g)].map(([,u=""])=>u)].flatMap(u=>L(t,u)??[]),p=[...o].flatMap(([u,f])=>[...f.matchAll(/["'](?:\$\{?[\w.]+\}?\/)?([\w./-]+)["']/g)].flatMap(([,m=""])=>[N(u),t].flatMap(g=>L(g,m)??[]))),d=ce(e,[...r,...n.filter(u=>Od.test(F(u))),...e.paths().filter(u=>l.some(f=>f!==t&&x(u,f))),...p.filter(u=>!Ae.test(u)&&!/\.md$/.test(u))]);return{activate:['export GRADLE_USER_HOME="$ONUS_STATE/gradle" PATH="$ONUS_STATE/gradle/chosen/bin:$PATH"'],obtain:[],install:[...As(e,t),'mkdir -p "$GRADLE_USER_HOME"',"ONUS_GRADLE_SOURCE=$ONUS_JVM_OUT/onus.gradle",Mt("$ONUS_GRADLE_SOURCE",Js),Mt("$ONUS_JVM_REQUEST","setup"),Hs,...e.has(b(t,"gradlew"))?[Is("onus_gradle_wrapper")]:[],R(["onus_gradle_fetch",...s])],files:d,unlocked:[...o.values()].some(u=>/:[\d.]*\+["']|latest\.(release|integration)/.test(u)),build:[],trusted:e.filter(u=>d.has(u)&&!/\.(toml|lockfile)$/.test(u)).digest()}}i(ji,"planGradle");var Ai=`import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Narrows Maven's build to what a run asks for, and reports its steps as they end. It must compile as Java 8. */
final class OnusBuild {
  private static final Pattern TEST_PLUGIN = Pattern.compile("maven-(surefire|failsafe)-plugin");
  private static final Pattern TEST_COMPILER = Pattern.compile("testCompile|test-compile|compileTests");
  private static final Pattern NAMED_SOURCE = Pattern.compile("(/(?!/)[^:\\\\n]+?\\\\.(?:java|kt|groovy)):");
  private static final String PLACEHOLDER = "OnusPlaceholder";

  private final Path repo = real(new File(System.getenv("ONUS_JVM_ROOT")));
  private final Map<String, String> variables;
  private final Path out;
  /** The lines of the request, by their first column and then their second. */
  private final Map<String, Map<String, String>> request = new HashMap<>();
  /** By module: whether it failed in its tests or in its build. */
  private final Map<String, String> failures = new HashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Set<String> needAnotherRound = new HashSet<>();

  /** The variables are the run's, which in a Maven that has stayed are not those of its process. */
  OnusBuild(Map<String, String> variables) {
    this.variables = variables;
    out = Paths.get(variables.get("ONUS_JVM_OUT"));
    for (String line : lines(Paths.get(variables.get("ONUS_JVM_REQUEST")))) {
      String[] columns = (line + "\\t\\t").split("\\t", -1);
      asked(columns[0]).put(columns[1], columns[2]);
    }
  }

  /** Whether the repository's code may run in Maven's own process, or beside it, as a server for Failsafe's tests does. */
  static boolean hostsOwnCode(MavenProject project, List<String> goals) {
    if (project.getPackaging().equals("maven-plugin")) return true;
    if (goals.contains("verify") && project.getPlugin("org.apache.maven.plugins:maven-failsafe-plugin") != null) return true;
    return testExecutions(project).stream().anyMatch(execution ->
        settingOf(project, execution, "forkCount").matches("[0.]+C?") || settingOf(project, execution, "forkMode").matches("never|none"));
  }

  private static String settingOf(MavenProject project, PluginExecution execution, String name) {
    Xpp3Dom setting = configurationOf(execution).getChild(name);
    return setting != null ? String.valueOf(setting.getValue()) : System.getProperty(name, project.getProperties().getProperty(name, ""));
  }

  void prepare(MavenSession session) {
    for (MavenProject project : session.getProjects()) leaveOutChecks(project);
    if (isOn("allow-warnings")) session.getProjects().forEach(OnusBuild::allowWarnings);
    if (isOn("setup")) session.getProjects().forEach(this::prepareWithoutSources);
    else narrow(session);
    if (isOn("first-module")) stopAfterFirstModule(session);
    ExecutionListener console = session.getRequest().getExecutionListener();
    session.getRequest().setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
        getClass().getClassLoader(), new Class<?>[] {ExecutionListener.class}, (proxy, method, arguments) -> {
          if (arguments != null && arguments[0] instanceof ExecutionEvent) report((ExecutionEvent) arguments[0]);
          return method.invoke(console, arguments);
        }));
  }

  private void leaveOutChecks(MavenProject project) {
    for (Plugin plugin : project.getBuildPlugins()) {
      String name = plugin.getArtifactId();
      for (PluginExecution execution : new ArrayList<>(plugin.getExecutions())) {
        List<String> goals = new ArrayList<>(execution.getGoals());
        if (goals.removeIf(goal -> matches("checks", name + ":" + goal))) emit("type", "not-run", "name", name);
        goals.removeIf(goal -> matches("needless", name + ":" + goal));
        execution.setGoals(goals);
        if (goals.isEmpty()) plugin.removeExecution(execution);
      }
    }
    project.getBuildPlugins().stream().filter(plugin -> plugin.getArtifactId().equals("jacoco-maven-plugin"))
        .findAny().ifPresent(jacoco -> fitCoverage(project, jacoco));
  }

  private static void allowWarnings(MavenProject project) {
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    if (compiler == null) return;
    for (PluginExecution execution : compiler.getExecutions()) {
      set(execution, "failOnWarning", "false");
      removeStrictFlags((Xpp3Dom) execution.getConfiguration());
    }
  }

  private static void removeStrictFlags(Xpp3Dom configuration) {
    for (int index = configuration.getChildCount() - 1; index >= 0; index--) {
      Xpp3Dom child = configuration.getChild(index);
      boolean isStrict = child.getName().equals("Werror") || String.valueOf(child.getValue()).matches("(?s)-Werror|-Xplugin:ErrorProne.*");
      if (isStrict) configuration.removeChild(index);
      else removeStrictFlags(child);
    }
  }

  /** The agent only slows a run that measures nothing. The property that would name it must still be defined. */
  private void fitCoverage(MavenProject project, Plugin jacoco) {
    if (isOn("setup") || jacoco.getExecutions().isEmpty()) return;
    if (isOn("coverage")) {
      PluginExecution report = new PluginExecution();
      report.setId("onus");
      report.setPhase("test");
      report.addGoal("report");
      set(report, "outputDirectory", out.resolve("jacoco/" + UUID.randomUUID()).toString());
      jacoco.addExecution(report);
      // Within a phase, plugins run in the order of this list.
      project.getBuild().removePlugin(jacoco);
      project.getBuild().addPlugin(jacoco);
      return;
    }
    for (PluginExecution execution : new ArrayList<>(jacoco.getExecutions())) {
      Xpp3Dom property = configurationOf(execution).getChild("propertyName");
      project.getProperties().putIfAbsent(property == null ? "argLine" : property.getValue(), "");
      jacoco.removeExecution(execution);
    }
  }

  /** Compilers fetch their processors, and Surefire its provider, only when they have a class to work on. */
  private void prepareWithoutSources(MavenProject project) {
    String main = project.getBuild().getSourceDirectory();
    String tests = project.getBuild().getTestSourceDirectory();
    String name = PLACEHOLDER + Integer.toHexString(project.getId().hashCode());
    write(Paths.get(main, name + ".java"), "final class " + name + " {}", StandardOpenOption.TRUNCATE_EXISTING);
    write(Paths.get(tests, name + "Test.java"), "final class " + name + "Test {}", StandardOpenOption.TRUNCATE_EXISTING);
    leaveOutFailedSteps(project);
    for (PluginExecution execution : testExecutions(project)) {
      set(execution, "test", PLACEHOLDER + "*Test");
      set(execution, "testFailureIgnore", "true");
      for (String off : Arrays.asList("failIfNoTests", "failIfNoSpecifiedTests")) set(execution, off, "false");
    }
  }

  /** Says whether an earlier round left any. */
  private boolean leaveOutFailedSteps(MavenProject project) {
    List<String> failed = lines(out.resolve("failed-steps"));
    boolean found = false;
    for (Plugin plugin : project.getBuildPlugins()) {
      plugin.setExecutions(new ArrayList<>(plugin.getExecutions()));
      found |= plugin.getExecutions().removeIf(one -> failed.contains(stepOf(project, plugin.getArtifactId(), one.getId())));
    }
    return found;
  }

  private static void stopAfterFirstModule(MavenSession session) {
    List<MavenProject> projects = new ArrayList<>();
    for (MavenProject project : session.getProjects()) {
      projects.add(project);
      if (!project.getPackaging().equals("pom")) break;
    }
    session.setProjects(projects);
  }

  private void narrow(MavenSession session) {
    // Without \`bail\`, a failing test does not keep the modules that depend on its module from being tested.
    session.getRequest().setReactorFailureBehavior(
        isOn("bail") ? MavenExecutionRequest.REACTOR_FAIL_FAST : MavenExecutionRequest.REACTOR_FAIL_NEVER);
    List<String> finished = lines(out.resolve("finished"));
    Set<MavenProject> wanted = new HashSet<>();
    Set<MavenProject> needed = new HashSet<>();
    for (MavenProject project : session.getProjects()) {
      String folder = folderOf(project);
      boolean isAsked = isOn("all") || asked("test").containsKey(folder) || asked("compile").containsKey(folder);
      if (!isAsked || finished.contains(folder)) continue;
      wanted.add(project);
      needed.add(project);
      needed.addAll(session.getProjectDependencyGraph().getUpstreamProjects(project, true));
    }
    // Maven refuses to build nothing.
    if (needed.isEmpty()) needed.add(session.getProjects().get(0));
    List<MavenProject> projects = new ArrayList<>(session.getProjects());
    projects.retainAll(needed);
    for (MavenProject project : projects) {
      String folder = folderOf(project);
      List<String> upstream = new ArrayList<>();
      session.getProjectDependencyGraph().getUpstreamProjects(project, true).forEach(one -> upstream.add(folderOf(one)));
      boolean resumes = leaveOutFailedSteps(project);
      if (!finished.contains(folder) && !resumes) emit("type", "module", "module", folder, "needs", String.join("\\n", upstream));
      boolean runsTests = wanted.contains(project) && (isOn("all") || asked("test").containsKey(folder));
      if (runsTests) aimTests(project, asked("test").getOrDefault(folder, ""));
      boolean compilesTests = wanted.contains(project) || lendsTests(project, projects);
      for (Plugin plugin : project.getBuildPlugins()) {
        boolean isIdle = !runsTests && TEST_PLUGIN.matcher(plugin.getArtifactId()).matches();
        plugin.setExecutions(new ArrayList<>(plugin.getExecutions()));
        plugin.getExecutions().removeIf(execution ->
            isIdle || (!compilesTests && execution.getGoals().stream().allMatch(goal -> TEST_COMPILER.matcher(goal).matches())));
      }
    }
    session.setProjects(projects);
    emit("type", "planned");
  }

  private static boolean lendsTests(MavenProject project, List<MavenProject> projects) {
    for (MavenProject user : projects)
      for (Dependency used : user.getDependencies())
        if (used.getArtifactId().equals(project.getArtifactId()) && (used.getClassifier() != null || !used.getType().equals("jar")))
          return true;
    return false;
  }

  /** Classes are left out by adding to \`excludes\`, because \`-Dtest\` would override the project's own choice of tests. */
  private void aimTests(MavenProject project, String unwanted) {
    for (PluginExecution execution : testExecutions(project)) {
      String reports = "reports/" + UUID.randomUUID();
      emit("type", "reports", "module", folderOf(project), "folder", reports, "name", execution.getId());
      set(execution, "reportsDirectory", out.resolve(reports).toString());
      for (String off : Arrays.asList("testFailureIgnore", "disableXmlReport", "failIfNoTests", "trimStackTrace"))
        set(execution, off, "false");
      set(execution, "skipAfterFailureCount", isOn("bail") ? "1" : "0");
      Xpp3Dom configuration = configurationOf(execution);
      remove(configuration, "statelessTestsetReporter");
      if (variables.containsKey("ONUS_RESIDENT")) passVariables(configuration);
      execution.setConfiguration(configuration);
      if (unwanted.isEmpty()) continue;
      Xpp3Dom excludes = configuration.getChild("excludes");
      if (excludes == null) configuration.addChild(excludes = new Xpp3Dom("excludes"));
      if (excludes.getValue() != null && excludes.getChildCount() == 0) continue;
      if (excludes.getChildCount() == 0) excludes.addChild(element("exclude", "**/*$*"));
      excludes.addChild(element("exclude", "%regex[" + unwanted + "]"));
      execution.setConfiguration(configuration);
    }
  }

  private void passVariables(Xpp3Dom configuration) {
    if (configuration.getChild("environmentVariables") == null) configuration.addChild(new Xpp3Dom("environmentVariables"));
    Xpp3Dom passed = configuration.getChild("environmentVariables");
    for (String name : Arrays.asList("ONUS_OUT", "ONUS_BREAK")) passed.addChild(element(name, variables.getOrDefault(name, "")));
    passed.addChild(element("ONUS_TRIAL", variables.get("ONUS_TESTS_TRIAL")));
  }

  private synchronized void report(ExecutionEvent event) {
    MavenProject project = event.getProject();
    MojoExecution mojo = event.getMojoExecution();
    switch (event.getType()) {
      case MojoStarted:
        started.add(stepOf(project, mojo.getArtifactId(), mojo.getExecutionId()));
        break;
      case MojoFailed:
        if (isOn("setup")) noteFailedStep(event);
        else if (TEST_COMPILER.matcher(mojo.getGoal()).matches() && setAside(project, messageOf(event.getException())))
          needAnotherRound.add(folderOf(project));
        else if (leavesTestsUnrun(event)) {
          noteFailedStep(event);
          emit("type", "tests-failed", "module", folderOf(project), "message", messageOf(event.getException()));
          write(out.resolve("again"), folderOf(project), StandardOpenOption.APPEND);
          needAnotherRound.add(folderOf(project));
        }
        failures.put(folderOf(project), TEST_PLUGIN.matcher(mojo.getArtifactId()).matches() ? "tests" : "build");
        break;
      case ProjectSucceeded:
      case ProjectFailed:
        String folder = folderOf(project);
        if (needAnotherRound.contains(folder) || lines(out.resolve("finished")).contains(folder)) return;
        if (event.getException() == null) emit("type", "end", "module", folder);
        else emit("type", "end", "module", folder, "failed", failures.getOrDefault(folder, "build"), "message", messageOf(event.getException()));
        // A module may have failed only for want of test classes that the next round compiles.
        if (event.getException() == null || needAnotherRound.isEmpty()) write(out.resolve("finished"), folder, StandardOpenOption.APPEND);
        break;
      default:
    }
  }

  /** A failing test ends its module's build, before Failsafe or a further execution of Surefire has run. */
  private boolean leavesTestsUnrun(ExecutionEvent event) {
    if (isOn("bail") || !event.getMojoExecution().getArtifactId().equals("maven-surefire-plugin")) return false;
    MavenProject project = event.getProject();
    boolean verifies = event.getSession().getGoals().contains("verify");
    for (Plugin plugin : project.getBuildPlugins())
      for (PluginExecution execution : plugin.getExecutions()) {
        boolean runsTests = execution.getGoals().contains("test") || (verifies && execution.getGoals().contains("integration-test"));
        String name = plugin.getArtifactId();
        if (runsTests && TEST_PLUGIN.matcher(name).matches() && !started.contains(stepOf(project, name, execution.getId()))) return true;
      }
    return false;
  }

  /** The next round goes on without the step. In setup, one that fails for want of sources has fetched its plugin. */
  private void noteFailedStep(ExecutionEvent event) {
    for (Throwable cause = event.getException(); cause != null; cause = cause.getCause())
      if (cause.getClass().getSimpleName().matches("(Plugin|Artifact|Dependency)\\\\w*(Resolution|NotFound|Transfer)Exception")) return;
    MojoExecution mojo = event.getMojoExecution();
    write(out.resolve("failed-steps"), stepOf(event.getProject(), mojo.getArtifactId(), mojo.getExecutionId()), StandardOpenOption.APPEND);
  }

  /** Lists the test sources that do not compile, so that the next round can run the others. */
  private boolean setAside(MavenProject project, String errors) {
    boolean found = false;
    for (String error : errors.split("\\n(?=(\\\\[ERROR\\\\] |file://)?/)")) {
      Matcher named = NAMED_SOURCE.matcher(error);
      if (!named.find() || !new File(named.group(1)).isFile()) continue;
      Path file = real(new File(named.group(1)));
      if (!file.startsWith(repo) || file.startsWith(project.getBuild().getDirectory()) || file.startsWith(project.getBuild().getSourceDirectory())) continue;
      emit("type", "uncompiled", "file", repo.relativize(file).toString(), "message", error.substring(named.start()));
      write(out.resolve("uncompiled"), file.toString(), StandardOpenOption.APPEND);
      found = true;
    }
    return found;
  }

  private static String messageOf(Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (!(cause instanceof AbstractMojoExecutionException)) continue;
      String details = ((AbstractMojoExecutionException) cause).getLongMessage();
      return details != null ? details : error.getMessage();
    }
    return String.valueOf(error.getMessage());
  }

  private static List<PluginExecution> testExecutions(MavenProject project) {
    List<PluginExecution> executions = new ArrayList<>();
    for (Plugin plugin : project.getBuildPlugins())
      if (TEST_PLUGIN.matcher(plugin.getArtifactId()).matches()) executions.addAll(plugin.getExecutions());
    return executions;
  }

  private static Xpp3Dom configurationOf(PluginExecution execution) {
    Xpp3Dom configuration = (Xpp3Dom) execution.getConfiguration();
    return configuration == null ? new Xpp3Dom("configuration") : new Xpp3Dom(configuration);
  }

  private static void set(PluginExecution execution, String name, String value) {
    Xpp3Dom configuration = configurationOf(execution);
    remove(configuration, name);
    configuration.addChild(element(name, value));
    execution.setConfiguration(configuration);
  }

  private static void remove(Xpp3Dom configuration, String name) {
    for (int index = configuration.getChildCount() - 1; index >= 0; index--)
      if (configuration.getChild(index).getName().equals(name)) configuration.removeChild(index);
  }

  private static Xpp3Dom element(String name, String value) {
    Xpp3Dom element = new Xpp3Dom(name);
    element.setValue(value);
    return element;
  }

  private Map<String, String> asked(String kind) {
    return request.computeIfAbsent(kind, key -> new HashMap<>());
  }

  private boolean isOn(String kind) {
    return !asked(kind).isEmpty();
  }

  private boolean matches(String kind, String text) {
    return asked(kind).keySet().stream().anyMatch(pattern -> Pattern.compile(pattern).matcher(text).find());
  }

  private String stepOf(MavenProject project, String plugin, String execution) {
    return folderOf(project) + " " + plugin + " " + execution;
  }

  private String folderOf(MavenProject project) {
    return repo.relativize(real(project.getBasedir())).toString();
  }

  private void emit(String... pairs) {
    StringBuilder json = new StringBuilder();
    for (int index = 0; index < pairs.length; index++) {
      json.append(index == 0 ? "{\\"" : index % 2 == 1 ? ":\\"" : ",\\"");
      for (char one : pairs[index].toCharArray())
        json.append(one < ' ' || one > '~' || one == '"' || one == '\\\\' ? String.format("\\\\u%04x", (int) one) : one);
      json.append('"');
    }
    write(out.resolve("events.ndjson"), json + "}", StandardOpenOption.APPEND);
  }

  private static Path real(File file) {
    try {
      return file.toPath().toRealPath();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static List<String> lines(Path file) {
    try {
      return Files.exists(file) ? Files.readAllLines(file) : Collections.emptyList();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void write(Path file, String line, StandardOpenOption mode) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, Collections.singleton(line), StandardOpenOption.CREATE, mode);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
`;var Ii=`import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.Maven;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Gives each build an OnusBuild, and builds again for each request that resident.sh sends. Only Maven and its
 * plugins stay loaded: the POMs are read anew, and every step runs. It must compile as Java 8.
 */
public class OnusExtension extends AbstractMavenLifecycleParticipant {
  private final Map<String, String> variables = new HashMap<>(System.getenv());
  private ExecutionListener console;
  private boolean mayStay;
  private boolean isServing;

  @Override
  public void afterProjectsRead(MavenSession session) {
    console = session.getRequest().getExecutionListener();
    mayStay = variables.containsKey("ONUS_RESIDENT")
        && session.getProjects().stream().noneMatch(project -> OnusBuild.hostsOwnCode(project, session.getGoals()));
    new OnusBuild(variables).prepare(session);
  }

  @Override
  public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
    if (isServing || !mayStay) return;
    isServing = true;
    Path folder = Paths.get(variables.get("ONUS_RESIDENT"));
    try {
      Maven maven = session.getContainer().lookup(Maven.class);
      for (MavenExecutionResult result = session.getResult(); ; result = maven.execute(again(session.getRequest()))) {
        for (Throwable error : result.getExceptions()) System.out.println("[ERROR] " + error.getMessage());
        System.out.flush();
        Files.createFile(folder.resolve("waiting"));
        Files.write(folder.resolve("answer"), Collections.singleton(result.hasExceptions() ? "1" : "0"));
        readVariables(folder.resolve("request"));
      }
    } catch (IOException | ComponentLookupException error) {
      throw new MavenExecutionException("Maven could not stay for the next run.", error);
    }
  }

  private MavenExecutionRequest again(MavenExecutionRequest request) {
    return request.setExecutionListener(console).setStartTime(new Date());
  }

  private void readVariables(Path request) throws IOException {
    try (Scanner pairs = new Scanner(request.toFile(), "UTF-8").useDelimiter("\\0")) {
      while (pairs.hasNext()) {
        String[] pair = pairs.next().split("=", 2);
        variables.put(pair[0], pair[1]);
      }
    }
  }
}
`;var zs={"OnusBuild.java":Ai,"OnusExtension.java":Ii};var Ks=`# Sourced, in setup and in runs. $ONUS_MAVEN_SOURCES holds the sources of the extension.

# Compiles the extension, unless setup has. Its folder is named by its content, so another release of Onus makes its own.
onus_maven_extension() {
  extension=$ONUS_STATE/maven/extension-$(cat "$ONUS_MAVEN_SOURCES"/Onus*.java | cksum | cut -d ' ' -f 1)
  [ ! -f "$extension/OnusExtension.class" ] || return 0
  maven_home=$(mvn -B --version | sed -n 's/^Maven home: //p')
  mkdir -p "$extension/META-INF/plexus"
  echo '<component-set><components><component><role>org.apache.maven.AbstractMavenLifecycleParticipant</role>
    <role-hint>onus</role-hint><implementation>OnusExtension</implementation></component></components></component-set>' \\
    >"$extension/META-INF/plexus/components.xml"
  "\${JAVA_HOME:+$JAVA_HOME/bin/}javac" -J-XX:TieredStopAtLevel=1 -nowarn -proc:none -cp "$maven_home/lib/*" -d "$extension" "$ONUS_MAVEN_SOURCES"/Onus*.java
}

# Runs of breaks replace this, so that Maven stays.
onus_start() { "$@"; }

# Maven's own JVM lives for seconds, so it gains nothing from the optimising compiler. Forked tests do not get these flags.
onus_mvn() {
  quick='-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1 -Xshare:auto'
  own="$(cat .mvn/jvm.config 2>/dev/null || true) $MAVEN_OPTS $JAVA_TOOL_OPTIONS"
  case $own in *GC*) ;; *) quick="$quick -XX:+UseSerialGC" ;; esac
  # Less optimised code has larger frames, with which javac would overflow its stack on a long chain of calls.
  case $own in *-Xss*) ;; *) quick="$quick -Xss16m" ;; esac
  onus_start env MAVEN_OPTS="$quick $onus_class_archive $MAVEN_OPTS" mvn -B "-Dmaven.ext.class.path=$extension" \\
    -Dmaven.build.cache.enabled=false -Ddevelocity.cache.local.enabled=false "$@"
}

# Arguments: the project's flags and its phase.
onus_maven_test() {
  onus_maven_extension || return
  [ ! -f "$ONUS_STATE/maven/classes.jsa" ] || onus_class_archive=-XX:SharedArchiveFile=$ONUS_STATE/maven/classes.jsa
  onus_rounds onus_mvn --offline "$@"
}

# Puts the Maven that the wrapper names on the PATH of later commands.
onus_maven_wrapper() {
  maven_home=$(MAVEN_OPTS="-Dmaven.user.home=$MAVEN_USER_HOME $MAVEN_OPTS" sh ./mvnw -B --version | sed -n 's/^Maven home: //p')
  [ -x "$maven_home/bin/mvn" ] && ln -sfn "$maven_home" "$ONUS_STATE/maven/wrapper" && hash -r
}

# Arguments: as for a run. Builds and tests the modules with a placeholder for their sources, which fetches what a run needs.
onus_maven_fetch() {
  onus_maven_extension
  : >"$ONUS_JVM_OUT/failed-steps"
  until
    before=$(cat "$ONUS_JVM_OUT/failed-steps")
    onus_mvn --fail-at-end -Dorg.slf4j.simpleLogger.log.org.apache.maven.cli.transfer.Slf4jMavenTransferListener=warn "$@"
  do
    [ "$before" != "$(cat "$ONUS_JVM_OUT/failed-steps")" ] || return 1
  done
  # An archive of the classes that Maven loads makes it start sooner. A JVM that cannot write one goes without.
  echo first-module >>"$ONUS_JVM_REQUEST"
  find . -name 'OnusPlaceholder*.class' -exec rm {} +
  onus_class_archive=-XX:ArchiveClassesAtExit=$ONUS_STATE/maven/classes.jsa
  onus_mvn --offline "$@" >/dev/null 2>&1 || true
}
`;var Ed=new RegExp(["^maven-(checkstyle|pmd|enforcer|invoker|jdeps)-plugin:","^(spotless|spotbugs|findbugs|fmt|formatter|impsort|sortpom|license|animal-sniffer|japicmp|revapi|clirr|modernizer|tidy|xml-format|prettier|ktlint|detekt|duplicate-finder|dependency-check|ossindex|editorconfig|spring-javaformat|googleformatter|sonar|pitest)-maven(-plugin)?:","^(apache-rat-plugin|forbiddenapis|git-code-format-maven-plugin|maven-license-plugin):","^maven-javadoc-plugin:|^maven-dependency-plugin:analyze|^jacoco-maven-plugin:check"].join("|")),Pd=new RegExp(["^maven-(source|gpg|site|install|deploy|artifact|changes|surefire-report|jxr)-plugin:","^(cyclonedx|spdx|coveralls|dokka|central-publishing|nexus-staging)-maven-plugin:","^jacoco-maven-plugin:(report|merge)"].join("|")),Xs=[`checks	${Ed.source}`,`needless	${Pd.source}`];var Rd=/^(name|description|url|scm|developers|contributors|licenses|organization|inceptionYear|(issue|ci)Management|mailingLists)$/,Ci=/\$\{((project|pom)\.)?(parent\.)?version\}/,Nd=/^\$\{project\.(parent\.)?groupId\}$/,jd="project.build.outputTimestamp";function Fi(e){let t=ue(e.values(),o=>ls(o,"artifactId")),s=!1,n=i((o,a=!1)=>{let c=ls(o,"version"),l=zn(o,"groupId"),p=t.get(ls(o,"artifactId"))?.some(f=>(l===zn(f,"groupId")||Nd.test(l))&&(c===zn(f,"version")||Ci.test(c))),d=o.children.filter(f=>!(p&&f.name==="version")&&!(a&&Rd.test(f.name))&&f.name!==jd),u=i(f=>f.name==="version"||o.name==="properties","mayVersion");return s||=d.some(f=>u(f)&&Ci.test(f.text)),[o.name,o.attributes,o.text.trim(),d.map(f=>n(f))]},"keyOf"),r=new Map([...e].map(([o,a])=>[o,pe(JSON.stringify(n(a,!0)))]));return s?new Map:r}i(Fi,"withoutOwnVersions");function ls(e,t){return Ft(e,t)?.text.trim()??""}i(ls,"textOf");function zn(e,t){return ls(e,t)||ls(Ft(e,"parent"),t)}i(zn,"inherited");var Ad=/^(src\/(?!(main|test|it)\/)([^/]+\/){0,2})?[^/]+(?<!\.(md|png|jpg|gif|svg))$/,Id=500;async function Mi(e,t,s){let n=await So(e,await at(e,b(t,"pom.xml"))),r=W(t).flatMap(d=>H(e,b(d,".mvn"))),o=b(t,"mvnw"),a=await Promise.all(n.map(d=>Fd(e,d))),c=await Promise.all(n.map(d=>Ct(e,d))),l=[...s.filter(d=>d!==Vs),s.includes(Vs)?"verify":"test"],p=ce(e,[...n,...r,o,...a.flat()]);return{activate:['export MAVEN_USER_HOME="$ONUS_STATE/maven" PATH="$ONUS_STATE/maven/wrapper/bin:$PATH"','export MAVEN_OPTS="$MAVEN_OPTS -Dmaven.repo.local=$ONUS_STATE/maven/repository"',"unset MAVEN_CONFIG"],obtain:[],install:[...As(e,t),...Cd(e,n,p),'mkdir -p "$ONUS_STATE/maven"',"ONUS_MAVEN_SOURCES=$ONUS_JVM_OUT",...Object.entries(zs).map(([d,u])=>Mt(`$ONUS_MAVEN_SOURCES/${d}`,u)),Mt("$ONUS_JVM_REQUEST",["setup",...Xs].join(`
`)),Ks,...e.has(o)?[Is("onus_maven_wrapper")]:[],R(["onus_maven_fetch",...l])],files:p,keyedAs:Fi(new Map(n.flatMap((d,u)=>c[u]?[[d,c[u]]]:[]))),unlocked:c.some(d=>wo(d,"dependency").some(u=>/[[(]|LATEST|RELEASE$/.test(Cn(u,"version").join()))),build:[],trusted:c.map(d=>d?.children.filter(({name:u})=>!/^(dependenc|version$)/.test(u)))}}i(Mi,"planMaven");function Cd(e,t,s){let n=t.map(N).flatMap(o=>H(e,o).filter(a=>Ad.test(B(o,a)))).filter(o=>!s.has(o)&&!Ae.test(o));return n.length>0?[`for file in ${R(n.slice(0,Id))}; do mkdir -p "$(dirname "$ONUS_JVM_ROOT/$file")" && touch "$ONUS_JVM_ROOT/$file"; done`]:[]}i(Cd,"emptyStandIns");async function Fd(e,t){let s=await Ct(e,t);return["exists","missing","systemPath"].flatMap(n=>Cn(s,n)).flatMap(n=>L(N(t),n.replace(/^\$\{(project\.)?basedir\}\//,""))??[])}i(Fd,"filesNamedBy");var Li={recognise(e,t){let s=Jn(e);if(!s||s.tasks.join()!==Hn[s.tool])return;let{tool:n,flags:r,parsed:o}=s,a=i(([c])=>/^(-[PD].*|-[BqVU]|-ntp|--(batch-mode|quiet|no-\S+))$/.test(c),"isPlain");if(o.options.every(a))return{installer:n,plan:i(c=>(n==="maven"?Mi:ji)(c,t,r),"plan")}},patterns:{runnerPackage:/(?<![a-z])(junit|testng|surefire|assertj|hamcrest)(?![a-z])/,progress:/^\[(INFO|WARNING)\]|^\[ERROR\] *($|-> \[Help|To see the full|Re-run Maven|For more information|\[Help|After correcting)|^> (Task|Run with|Get more help)/,lockfile:/(^|\/)gradle\.lockfile$/,registrySettings:/(^|\/)(\.mvn\/|mvnw$|gradlew$|gradle\/wrapper\/)/,systemCache:/(^|\/)hsperfdata_[^/]*(\/|$)/},packageSources:i(async()=>({}),"packageSources")};var Ys=[21,17,11,8,25],Md=[[".java-version",/^\D*?((?:1\.)?\d+)/],[".sdkmanrc",/^java\s*=\s*(\d+)/m],[".tool-versions",/^java\s+(?:[a-z][\w-]*-)?(\d+)/m],["mise.toml",/^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],[".mise.toml",/^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],["gradle/gradle-daemon-jvm.properties",/^toolchainVersion\s*=\s*(\d+)/m]],Ld=/(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g,Ud=/(?:<(?:maven\.compiler\.)?(?:release|source|target)>|<java\.version>|(?:source|target)Compatibility\W+(?:JavaVersion\.VERSION_)?|options\.release\W+(?:set\W+)?)\s*((?:1[._])?\d+)/g,Dd=/^[ \t-]*(?:java|jdk)(?:[-_]version)?:[ \t]*(\[[^\]]*\]|(?:\n[ \t]*- .*)+|.*)/gm;function Xn(e){return Number(e.replace(/^1[._]/,"").split(/\D/)[0])}i(Xn,"majorOf");async function Ui(e,t,s){let n=(await Promise.all(s.map(d=>e.readText(d)))).join(`
`),r=i(d=>[...n.matchAll(d)].map(([,u=""])=>Xn(u)),"named"),[o]=[...r(Ld).toSorted((d,u)=>u-d),...await Bd(e,t)];if(o)return Kn(o);let a=r(Ud),c=(await qd(e)).map(Kn);if(c.length>0){let d=Math.max(...a.filter(u=>u<=Math.max(...c)));return Ys.find(u=>c.includes(u)&&u>=d)??Math.max(...c)}let[l,p]=[Math.min(...a),Math.max(...a)];return Kn(Math.max(p,l<=5?8:l===6?11:l===7?17:21))}i(Ui,"jdkFor");function Kn(e){return Math.min(...Ys.filter(t=>t>=e),Math.max(e,...Ys))}i(Kn,"nextRelease");async function Bd(e,t){let s=W(t).flatMap(n=>Md.map(async([r,o])=>o.exec(await e.readText(b(n,r))??"")?.[1]));return(await Promise.all(s)).flatMap(n=>n?Xn(n):[])}i(Bd,"pinnedIn");async function qd(e){let t=e.paths().filter(n=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(n));return[...(await Promise.all(t.map(n=>e.readText(n)))).join(`
`).matchAll(Dd)].flatMap(([,n=""])=>n.replace(/#.*/g,"").match(/\b\d+(\.\d+)*\b(?!-ea)/g)??[]).map(Xn).filter(n=>n>=8&&n<=Math.max(...Ys))}i(qd,"workflowVersions");var Di={maven:/^pom\.xml$/,gradle:/^(build|settings)\.gradle(\.kts)?$/};async function Bi(e,t,s){let n=s.steps.flatMap(p=>cs(p)??[]),r=i(p=>{let d=fe(e,Di[p]),u=n.filter(m=>m.tool===p).map(({folder:m})=>m);return[W(t).find(m=>d.includes(m))??[],Xe(e,Di[p],t),s.projectsDespiteName(d,u)].flat().sort()},"foldersOf"),o=[...await Wd(e,r("maven")),...Gd(e,r("gradle"))],a=i(({tool:p,folder:d})=>n.some(u=>u.tool===p&&u.folder===d),"isCalled"),c=o.toSorted((p,d)=>Number(a(d))-Number(a(p))),l=[];for(let p of o.filter(d=>c.find(({folder:u})=>u===d.folder)===d)){let{tool:d,folder:u,files:f}=p;if(!((await js(e,H(e,u))).size>0)&&u!==t)continue;let g=ut(d,u),h=await Ui(e,u,f),y=d==="maven"?`maven:3-eclipse-temurin-${h}`:await Vd(e,u,h),S=x(u,t)?u:t;l.push({root:S,workdir:u,installer:d,image:y,installs:[Gs(g)],invocations:[g]})}return l}i(Bi,"detectJava");async function Wd(e,t){let s=await Promise.all([...new Set(t)].map(async r=>({folder:r,files:await at(e,b(r,"pom.xml"))}))),n=new Set(s.flatMap(({files:r})=>r.slice(1).map(N)));return s.filter(({folder:r})=>!n.has(r)).map(r=>({...r,tool:"maven"}))}i(Wd,"mavenBuilds");function Gd(e,t){return[...new Set(t.map(n=>Rs(e,n)))].filter(n=>!/(^|\/)(buildSrc|build-logic|gradle)(\/|$)/.test(n)).map(n=>({tool:"gradle",folder:n,files:H(e,n).filter(r=>Ps.test(r))}))}i(Gd,"gradleBuilds");async function Vd(e,t,s){let n=await e.readText(b(t,"gradle/wrapper/gradle-wrapper.properties")),[,r=s<17?8:9,o=99]=/gradle-(\d+)\.(\d+)/.exec(n??"")??[],a=Number(r)*100+Number(o),c=a>=901?s:a>=805?21:a>=703?17:a>=500?11:8;return`gradle:${r}-jdk${Math.max(Math.min(s,c),a>=900?17:8)}`}i(Vd,"gradleImage");var Hd=/^(?:(?:tasks\.)?test|(?:tasks\.)?(?:(?:named|getByName)(?:<Test>)?\(["']test["'].*\)|withType[(<]Test\b.*))$/,Jd=/\/\/.*|\/\*[\s\S]*?\*\/|("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2).)*\2|[{}]/g;async function Wi(e,t,s){if(!wt.gradle.includes(F(s)))return;let[n,r]=await Promise.all([e.readText(s),t.readText(s)]);if(n===void 0||r===void 0)return;let o=qi(r),a=i(({start:p,end:d})=>r.slice(p,d),"textOf"),[c,l]=["",0];for(let{headers:p,start:d,end:u}of qi(n)){let f=o.findIndex(m=>m.headers.join(`
`)===p.join(`
`));c+=n.slice(l,d)+(f<0?"":o.splice(f,1).map(a).join("")),l=u}c+=n.slice(l);for(let p of o)c+=`
${p.headers.slice(0,-1).reduceRight((d,u)=>`${u} {
${d}
}`,a(p))}
`;return c.replace(/\s+/g," ")===n.replace(/\s+/g," ")?void 0:c}i(Wi,"mergeTestBlocks");function qi(e){let t=[],s=[],n=0;for(let{0:r,index:o}of e.matchAll(Jd)){if(r==="{"){let a=e.slice(Math.max(n,e.lastIndexOf(`
`,o)+1),o).trimStart();s.push({header:a.trimEnd(),start:o-a.length})}else if(r==="}"){let a=s.map(({header:p})=>p),c=s.pop()?.start,l=a.findIndex(p=>Hd.test(p))===a.length-1;c!==void 0&&l&&t.push({headers:a,start:c,end:o+1})}else continue;n=o+1}return t}i(qi,"testBlocksIn");var zd=/\/src\/(test|it)\/.*(\/IT[^/]*|IT|ITCase)\.(java|kt|groovy)$/;function Vi(e,{installer:t,workdir:s}){let n=cs(e);return n?.tool===t&&n.folder===s}i(Vi,"runsTests");async function Gi(e,t,s){let n=s.filter(l=>Vi(l,t)),r=n.flatMap(l=>cs(l)??[]),[o]=r;if(!o)return t.invocations;let a=r.flatMap(({tasks:l})=>l),c=o.tool==="maven"?await Kd(e,t.workdir,a):Xd(a);return t.invocations.map(l=>({...l,args:[...o.flags,...c],env:n[0]?.env??{}}))}i(Gi,"callsFor");async function Kd(e,t,s){if(!s.some(p=>/^(package|integration-test|verify|install|deploy)$/.test(p)))return[];let n=await at(e,b(t,"pom.xml")),r=H(e,t),o=(await Promise.all(n.map(p=>e.readText(p)))).join(),a=/maven-(shade|plugin)-plugin|moditect|<goal>(unpack|copy)/.test(o),c=s.some(p=>/^(integration-test|verify|install|deploy)$/.test(p)),l=o.includes("maven-failsafe-plugin")||r.some(p=>zd.test(`/${p}`));return n.length>1&&a||c&&l?["verify"]:[]}i(Kd,"mavenPhase");function Xd(e){let t=C(e.flatMap(n=>/(?:^|:)(test|check|build|\w+Test)$/.exec(n)?.[1]??[])),s=C(t.map(n=>n==="build"?"check":n));return s.join()==="test"?[]:s}i(Xd,"gradleTasks");var Hi={runsTests:Vi,calls:Gi,installs:i(async(e,t,s)=>(await Gi(e,t,s)).map(Gs),"installs"),builds:i(async()=>!1,"builds"),interpreter:/^java \S+\.java\b/,vocabulary:{worthFollowing:/\b(mvn|gradle)w?\b/,startsTests:/^(\S*\/)?(mvn|gradle)w? (.* )?(\S*:)?(test|check|build|package|verify|install)( |$)/,housekeeping:/^((\S*\/)?(mvn|gradle)w? (.* )?(-v|--version|--stop|dependency:\S+|dependencies)|java -+version|chmod \S+ (\S*\/)?(mvn|gradle)w)( |$)/,machineVariable:/^(JAVA_HOME\w*|JDK_\w*VERSION|JAVA_VERSION|M2_HOME|MAVEN_\w+|GRADLE_\w+|(DEVELOCITY|SONAR)_\w+)$/},withoutLauncher:i(([e="",...t])=>/^(ba)?sh$/.test(e)&&/(mvn|gradle)w$/.test(t[0]??"")?t:void 0,"withoutLauncher"),scriptIn:i(([e,t])=>e==="java"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(mvn|gradle)w?\b.*\b(spotless|checkstyle|pmd|spotbugs|detekt|ktlint|javadoc)/i.test(t),"isLinter")};import{isDeepStrictEqual as Yd}from"node:util";var Qd=/^(skip(Tests|ITs|Exec)|maven\.test\..*|(surefire|failsafe)\.(?!.*version$).*|(it\.)?test|groups|excludedGroups)$/i,Zd=/^maven-(surefire|failsafe)-plugin$/,eu=/^(properties|build|pluginManagement|plugins|profiles|profile)$/,tu=/^(id|activation|groupId|artifactId|version)$/;async function Ji(e,t,s){if(F(s)!=="pom.xml")return;let[n,r]=await Promise.all([Ct(e,s),Ct(t,s)]);if(!n||!r)return;let{escapeXml:o}=await import("./chunk-CJV6SECM.js"),a=i(({name:c,attributes:l,children:p,text:d})=>{let u=Object.entries(l).map(([f,m])=>` ${f}="${o(m)}"`);return`<${c}${u.join("")}>${o(d.trim())}${p.map(a).join(`
`)}</${c}>`},"written");return Yd(Qs(n).map(a),Qs(r).map(a))?void 0:a(er(n,r))}i(Ji,"mergeTestSettings");function Yn(e){return(Ft(e,"artifactId")??Ft(e,"id"))?.text.trim()??""}i(Yn,"keyOf");function Qn({name:e},t){return t.name==="properties"?Qd.test(e):t.name==="plugin"&&/^(configuration|executions)$/.test(e)}i(Qn,"isSetting");function Zn(e){return eu.test(e.name)||e.name==="plugin"&&Zd.test(Yn(e))}i(Zn,"leadsToSettings");function Qs(e){return e.children.flatMap(t=>Qn(t,e)?t:Zn(t)?Qs(t):[])}i(Qs,"settingsIn");function er(e,t){let s=i((o,a)=>o?.children.find(c=>c.name===a.name&&Yn(c)===Yn(a)),"twinIn"),n=e.children.filter(o=>!Qn(o,e)).map(o=>Zn(o)?er(o,s(t,o)):o),r=(t?.children??[]).flatMap(o=>Qn(o,e)?o:!Zn(o)||s(e,o)||Qs(o).length===0?[]:er({...o,children:o.children.filter(({name:a})=>tu.test(a))},o));return{...e,children:[...n,...r]}}i(er,"mixed");var zi={runtime:{name:"java",title:"Java",defaultImage:"maven:3-eclipse-temurin-21",images:/\b(java|maven|gradle|(open)?jdk\d*|temurin|corretto)\b/},tests:{name:"Java",extensions:["java","kt","groovy"],manifests:[...wt.maven,...wt.gradle,...Es],testPath:/((Tests?|Spec|Suite|IT)|(^|\/)src\/\w*[tT]est\/.*)\.(java|kt|groovy)$/,tools:/\b(mvnw?|gradlew?|java)\b/},manifest:/^(pom\.xml|build\.gradle(\.kts)?)$/,readPackage:Ns,detect:Bi,learner:Hi,mergeHarness:i(async(e,t,s)=>await Ji(e,t,s)??Wi(e,t,s),"mergeHarness")};var Ki=`# Sourced. Arguments: a name, a file in $ONUS_OUT that every run writes, further variables that differ between runs, and a
# command. The command runs in the process that the last run of that name left waiting, if there is one, since some
# runners take longer to load than to run a few cases.
#
# The process finds a folder in $ONUS_RESIDENT. To stay, it creates \`waiting\` there, writes its exit code to \`answer\`,
# and reads the next run's variables from \`request\`.
onus_resident() (
  resident=$ONUS_SCRATCH/resident-$1 results=$ONUS_OUT/$2 renewed="ONUS_OUT ONUS_BREAK ONUS_TESTS_TRIAL $3"
  shift 3
  # Whatever has ONUS_TRIAL is ended after the run, so only the tests' processes are given it.
  export ONUS_TESTS_TRIAL="$ONUS_TRIAL" ONUS_TRIAL=
  if [ -e "$resident/waiting" ] && rm "$resident/waiting" && : >"$resident/log"; then
    for name in $renewed; do
      eval "printf '%s=%s\\\\0' $name \\"\\$$name\\""
    done >"$resident/request"
    read -r code <"$resident/answer"
    # A runner that cannot start twice in one process leaves no results.
    [ ! -s "$results" ] || onus_relay
  fi
  rm -rf "$resident" && mkdir "$resident" && mkfifo "$resident/request" "$resident/answer" || exit
  ONUS_RESIDENT=$resident sh -c '"$@"; code=$?; cd "$ONUS_RESIDENT" && rm -f waiting && echo $code >answer' sh "$@" >>"$resident/log" 2>&1 &
  read -r code <"$resident/answer"
  onus_relay
)

onus_relay() {
  cat "$resident/log"
  exit "$code"
}
`;var Zs={"resident.sh":Ki},en='. "$ONUS_TOOLS/resident.sh"';function tn({identity:e,results:t,renewed:s}){return R(["onus_resident",Pt(JSON.stringify(e)).slice(0,16),t,s.join(" ")])}i(tn,"residentPrefix");var nu=/(^|\/)(src\/(main|test)\/|\.mvn\/|gradle\/|pom\.xml$|gradle\.properties$)|\.gradle(\.kts)?$/;async function tr(e,t,s){let n=e==="maven"?new Set((await at(s,b(t,"pom.xml"))).map(N)):void 0,r=i(l=>n?.has(l)??(x(l,t)&&Rs(s,l)===t),"isMember"),o=s.paths().filter(l=>Ae.test(l)||nu.test(l)),a=new Map;for(let l of ue(o,N).values()){let p=Fn(s,e,l[0]??"");if(p!==void 0&&r(p))for(let d of l)a.set(d,p)}let c=await js(s,[...a.keys()]);return{modules:a,tests:new Map([...c].map(([l,p])=>[l,{...p,module:a.get(l)??t}]))}}i(tr,"buildLayout");async function sr(e,t){let{invocation:s,tree:n,files:r,all:o}=t,a=await tr(e,s.cwd,n),c=new Set(o?a.tests.keys():r.filter(f=>a.tests.has(f))),l=ks(t)||t.bail||t.recording,p=C([...a.modules].flatMap(([f,m])=>Ae.test(f)?m:[])),d=l?[]:await ru(p,e,t,a),u=p.filter(f=>r.includes(f||"."));return{...a,asked:c,compiled:C([...d,...u])}}i(sr,"buildPlan");async function ru(e,t,{changed:s,tree:n,invocation:r},{modules:o}){let a=C(s?.map(p=>Fn(n,t,p)??r.cwd)??[r.cwd]);if(a.includes(r.cwd))return e;let c=[...o.keys()].filter(p=>wt[t].includes(F(p))),l=bo(await Promise.all(c.map(p=>Ns(n,p))));return e.filter(p=>a.some(d=>l(p).has(d)))}i(ru,"affectedAmong");function Xi(e,{tests:t,asked:s,compiled:n}){let r=[...ue(t,([,{module:o}])=>o)].flatMap(([o,a])=>{let c=i(p=>a.flatMap(([d,{classes:u}])=>s.has(d)===p?u:[]),"classesOf"),l=new Set(c(!0));return l.size>0?`test	${o}	${ou(c(!1).filter(p=>!l.has(p)))}`:[]});return[...e.all?["all"]:[],...e.coverage?["coverage"]:[],...e.recording?["isolate"]:[],...e.bail?["bail"]:[],...e.isForBreak||e.watched||e.recording?["allow-warnings"]:[],...r,...n.map(o=>`compile	${o}`)]}i(Xi,"requestLines");function ou(e){let t=e.map(s=>s.replaceAll(".","/").replaceAll("$","[$]"));return t.length>0?`(?:${t.join("|")})(?:[$].*)?[.]class`:""}i(ou,"classFiles");var Yi=`# Sourced. Arguments: a command that builds and tests, and that lists in \`uncompiled\` the test sources that do not compile.
# It runs again without those, so that one such class does not hide the results of the others. It also does if it
# leaves the file \`again\`.
onus_rounds() {
  export ONUS_JVM_ROOT="$ONUS_REPO" ONUS_JVM_OUT="$ONUS_OUT" ONUS_JVM_REQUEST="$ONUS_TOOLS/$ONUS_REQUEST"
  : >"$ONUS_OUT/aside"
  for round in 1 2 3 4 5 6 7 8; do
    : >"$ONUS_OUT/uncompiled"
    rm -f "$ONUS_OUT/again"
    "$@"
    onus_status=$?
    [ -s "$ONUS_OUT/uncompiled" ] || [ -e "$ONUS_OUT/again" ] || break
    sort -u "$ONUS_OUT/uncompiled" | tee -a "$ONUS_OUT/aside" | while IFS= read -r file; do mv "$file" "$file.uncompiled"; done
  done
  while IFS= read -r file; do
    mv "$file.uncompiled" "$file"
    onus_status=1
  done <"$ONUS_OUT/aside"
  # Neither Maven, when told never to fail, nor Gradle shows every failure in its exit code.
  ! grep -Eqs '"failed":|"tests-failed"' "$ONUS_OUT/events.ndjson" || onus_status=1
  [ ! -d "$ONUS_OUT/jacoco" ] || onus_keep_coverage
  return "$onus_status"
}

# Gives the reports of JaCoCo the names under which Onus looks for coverage.
onus_keep_coverage() {
  mkdir -p "$ONUS_OUT/coverage"
  number=0
  for report in "$ONUS_OUT"/jacoco/*/jacoco.xml; do
    number=$((number + 1))
    [ ! -f "$report" ] || mv "$report" "$ONUS_OUT/coverage/jacoco$number.xml"
  done
  rm -rf "$ONUS_OUT/jacoco"
}
`;var au={files:Ae,command:/\b(mvn|gradle)w?\b/,skipPatterns:[["skip",/@(\w+\.)*(Disabled\w*|Enabled(If|On|For|In)\w*|Ignore(If)?|PendingFeature)\b/],["skip",/\benabled\s*=\s*false\b|\b(assume(True|False|That|NotNull)|assumingThat|Assumptions\.abort|new SkipException)\(/],["only",/@IgnoreRest\b/]]};function cu({invocation:e,recording:t,isForBreak:s}){let{args:n}=e,r=n.some(l=>/^(test|package|integration-test|verify)$/.test(l))?[]:["test"],o=tn({identity:e,results:"events.ndjson",renewed:["ONUS_JVM_OUT","ONUS_JVM_REQUEST"]}),a=s?[en,`onus_start() { ${o} "$@"; }`]:[],c=["onus_maven_test",...n,...t?["-DreuseForks=false"]:[],...r];return{lines:Xs,steps:["ONUS_MAVEN_SOURCES=$ONUS_TOOLS",'. "$ONUS_TOOLS/maven.sh"',...a,R(c)],tools:{"maven.sh":Ks,...zs,...Zs}}}i(cu,"mavenCall");function lu({invocation:{args:e},isForBreak:t}){let s=e.filter(r=>!r.startsWith("-")),n=["onus_gradle_test",...e.filter(r=>r.startsWith("-"))];return{lines:(s.length>0?s:["test"]).map(r=>`task	${r}`),steps:["ONUS_GRADLE_SOURCE=$ONUS_TOOLS/onus.gradle",'. "$ONUS_TOOLS/gradle.sh"',...t?["onus_keep_daemon"]:[],R(n)],tools:{"gradle.sh":Hs,"onus.gradle":Js}}}i(lu,"gradleCall");function pu({tree:e},{modules:t}){let s=[...new Set(t.values())].flatMap(r=>["target/classes","target/test-classes","build/classes"].map(o=>b(r,o))),n=e.paths().filter(r=>r.endsWith(".class"));return s.filter(r=>n.some(o=>x(o,r))).map(r=>`rm -rf ${Y(r)}`)}i(pu,"withoutCommittedClasses");function Qi(e,t){return{name:e,conventions:au,coverageNeeds:"JaCoCo's plugin",async layout(s,n){let{tests:r,modules:o}=await tr(e,s.cwd,n);return{isTest:i(a=>r.has(a),"isTest"),compiles:i(a=>o.has(a),"compiles"),preloaded:[]}},async command(s){let n=await sr(e,s),r=t(s),o=It([...Xi(s,n),...r.lines].join(`
`),"tsv");return{command:[`ONUS_REQUEST=${o.name}`,'. "$ONUS_TOOLS/rounds.sh"',`cp "$ONUS_STATE/${To}" "$ONUS_OUT" 2>/dev/null`,...pu(s,n),...s.watched&&!s.recording?[`trap ${ie(Oo)} EXIT`]:[],...r.steps].join("; "),tools:{"rounds.sh":Yi,...r.tools,...o.tools}}},read:i(async(s,n)=>(await import("./chunk-BTZEUYJP.js")).readResults(s,n,await sr(e,s)),"read")}}i(Qi,"runnerOf");var Zi=[Qi("maven",cu),Qi("gradle",lu)];var ea={files:Ae,extractor:i(async()=>(await import("./chunk-7EAX7I4I.js")).javaExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-R4OKJZYX.js")).javaResolver(e,t),"resolver"),opensFiles:ko,fileNames:{dependencies:/^(pom\.xml|build\.gradle(\.kts)?|.*\.versions\.toml)$/,buildConfig:/\.gradle(\.kts)?$|^(gradle\.properties|(jvm|lombok)\.config|(maven|gradle)-wrapper\.properties)$/,runnerConfig:/^(testng[\w-]*\.xml|junit-platform\.properties|maven\.config)$/,lockfile:/\.lockfile$/,toolSettings:/^(checkstyle|spotbugs|findbugs|pmd|detekt)[\w-]*\.(xml|ya?ml)$/},modules:{loadByFolder:!0},packages:{entryPoints:i(async({tree:e})=>e.paths().filter(t=>/(^|\/)src\/main\//.test(t)&&vo(t)),"entryPoints")},testSupport:{libraries:/^$/,paths:/(^|\/)src\/(\w*[tT]est\w*|it)\//}};var ta={name:"java",project:zi,install:Li,runners:Zi,source:ea,checks:Ni,watch:i(async()=>(await import("./chunk-I2IQ5M7M.js")).javaWatcher,"watch"),record:i(async()=>(await import("./chunk-MOLXAHYI.js")).javaRecorder,"record")};var sa="(?:lines|branches|functions|statements)",na={runner:/^(vitest|jest|mocha|ava|tap)$/,taskRunner:/^(npm|pnpm|yarn|bun|deno|node|turbo|nx|lerna|playwright)$/,filter:/^(-[tg]|--(f?grep|ignore|exclude|testNamePattern|testPath(Ignore)?Patterns?|test-(name|skip)-pattern|test-only|onlyChanged|changed|passWithNoTests|if-present))(=|$)/,settingsFile:/^(package\.json|\.?(nyc|c8)(rc|\.config)(\.\w+)?|(jest|vite|vitest)\.(\w+\.)?config\.\w+)$/,thresholdNames(e,t){let s=/coverageThreshold|thresholds|check-?coverage/i.test(t)&&!/check-?coverage["']?\s*[:=]\s*false/i.test(t);return[`test-coverage-${sa}`,...s?[String.raw`(?<![\w.])(?<!\w-)${sa}`]:[]]}};var ra="onus: the install failed; trying again",du="lenient",nr='[ -z "$ONUS_STRICT" ]';function sn(e,t){let s=`${nr} || exit 1`;return[`${e} || {`,s,`true >"$ONUS_STATE/${du}"`,...t,"}"].join(`
`)}i(sn,"orSettleFor");function Wv(e){return{...e,command:`ONUS_STRICT=1
${e.command}`}}i(Wv,"strictly");function Gv(e){return`{ ${e} || ${nr}; }`}i(Gv,"excusable");function Vv(e){return e.build?.includes(nr)?{...e,build:`ONUS_STRICT=1
${e.build}`}:void 0}i(Vv,"withStrictBuild");var oa=ve({message:ge().default(""),location:ve({file:ge(),line:Rt()}).optional()}),fu=ve({status:ge().optional(),error:oa.optional(),attachments:ot(ve({path:ge().optional()})).default([])}),mu=ve({projectName:ge().optional(),status:ge(),results:ot(fu)}),ia=ve({title:ge(),specs:ot(ve({title:ge(),line:Rt(),tests:ot(mu)})).default([]),get suites(){return ot(ia).optional()}}),aa=ve({config:ve({rootDir:ge()}),suites:ot(ia),errors:ot(oa)}),gu=/\.(?:png|jpe?g|webm|zip)$/;function ca({suites:e}){let t=i((s,{specs:n,suites:r=[]},o)=>[...n.flatMap(({title:a,line:c,tests:l})=>l.map(p=>({...p,file:s,line:c,path:[...o,a]}))),...r.flatMap(a=>t(s,a,[...o,a.title]))],"below");return e.flatMap(s=>t(s.title,s,[]))}i(ca,"testsIn");function la({text:e,files:t,fileAt:s}){let n=aa.parse(JSON.parse(e)),r=n.errors.map(({message:l})=>l),o=ca(n);if(r.length>0&&o.every(({results:l})=>l.length===0))return t.map(l=>({type:"file",file:l,state:"load-failed",message:r.join(`
`)}));let a=o.flatMap(({file:l,path:p,line:d,projectName:u,status:f,results:m})=>{let g=s(b(n.config.rootDir,l)),{error:h,status:y}=m.at(-1)??{};if(f!=="unexpected")return[{type:"case",file:g,path:p,project:u,line:d,status:y==="passed"?"passed":"skipped",flaky:f==="flaky"}];let S=h?.message??"The test was expected to fail, and passed.";if(!t.includes(g))return[{type:"error",message:`${g}: ${p.join(" > ")}: ${S}`}];let T=h?.location&&s(h.location.file)===g?h.location.line:d;return[{type:"case",file:g,path:p,project:u,line:T,status:"failed",message:S}]}),c=new Set(o.map(({file:l})=>s(b(n.config.rootDir,l))));return[...a,...r.map(l=>({type:"error",message:l})),...t.filter(l=>!c.has(l)).map(l=>({type:"file",file:l,state:"not-collected"}))]}i(la,"playwrightRecords");function pa({files:e}){let n=[...e].filter(([r])=>/^batch-\d+\.report$/.test(r)).flatMap(([,r])=>{let{data:o}=aa.safeParse(vs(r.toString()));return o?ca(o).filter(({status:a})=>a==="unexpected"):[]}).flatMap(({file:r,path:o,projectName:a,results:c})=>{let l=[a||[],r,...o].flat().join(" > ").replaceAll("/","\u2215");return c.flatMap(({attachments:p})=>p).flatMap(({path:p=""})=>{let d=e.get(/batch-\d+\.files\/.*/s.exec(p)?.[0]??"");return d&&gu.test(p)?[[`${l}/${F(p)}`,d]]:[]})});return[...new Map(n)]}i(pa,"playwrightAttachments");var hu=/\b(?:page|browser|context|chromium|firefox|webkit|_electron|mount)\b/;function rr(e,t,s){let n=e.valuesOf("c","config").flatMap(r=>[r,b(r,"playwright.config")]);return X(s,t,[...n,"playwright.config"])[0]}i(rr,"playwrightConfig");async function da(e,t,s){let n=e.paths().filter(o=>te.test(o)&&z(o,t)),r=i(o=>/playwright|\btest(?:\.\w+)*\(/.test(o),"declares");return(await $e(e,n,o=>r(o)&&s.test(o))).length>0}i(da,"mentions");function or(e,t){return da(e,t,hu)}i(or,"usesBrowser");var Gt={name:"playwright",program:["playwright","test"],syntax:{valued:A(`browser c config g grep G grepInvert globalTimeout j workers maxFailures output repeatEach (addR|r)eporter retries
      shard timeout trace tsconfig testList\\w* ui(Host|Port) updateSourceMethod lastFailedFile`),variadic:A("project")},dropped:A("x maxFailures output (addR|r)eporter shard u update\\w+ ui\\w* debug headed lastFailed\\w* onlyChanged"),flags:"--reporter=list,json --output={batch}.files --max-failures=0 --pass-with-no-tests",reportVariable:"PLAYWRIGHT_JSON_OUTPUT_NAME",namesFilesBy:"pattern",takesFiles:"together",onlyHides:"run",finished:/^ {2}"errors": \[\]|"workerIndex"|config\.webServer/,async collection(e,t,s){let n=rr(e,t,s),r=n===void 0?t:N(n),o=n===void 0?[]:await Ut(s,n),a=o.some(({keys:g})=>g.join()==="testDir"),c=[...Q(o,"testDir"),...a?[]:[""]].map(g=>q(r,g)),l=i(g=>te.test(g)&&c.some(h=>x(g,h)),"isInFolder"),d=n!==void 0&&/\btestMatch\b/.test(await s.readText(n)??"")?s.paths().filter(l):[],u=new Set(await $e(s,d,g=>/^\s*(?:test|setup)(?:\.\w+)*\(\s*['"`]/m.test(g))),f=e.positionals.map(g=>h=>`/${h}`.includes(g.replace(/^\.\/|\*.*/g,"")));return{collects:lt(f,i(g=>l(g)&&(Ie.test(g)||u.has(g)),"isFound"),s),configs:[n??[],X(s,r,Q(o,"globalSetup","globalTeardown"))].flat()}},parse:i(async e=>la(e),"parse"),attachments:pa,isBlind:i(async({tree:e,invocation:{cwd:t}})=>await or(e,t)||da(e,t,/\bwebServer\b/),"isBlind")};var fa=["npx","playwright","install"],ma="--with-deps",ua={firefox:/firefox/i,webkit:/webkit|safari|iphone|ipad/i,chrome:/channel: *['"]chrome['"]/,msedge:/channel: *['"]msedge['"]/};async function ga(e,t,s){let n=[],r;for(let{runner:a,cwd:c,args:l}of s){if(a!==Gt.name||!await or(e,c))continue;let p=I(l,Gt.syntax),u=`${(await e.readText(rr(p,c,e)??"")??"").replace(/^\s*\/\/.*/gm,"")} ${p.valuesOf("browser")}`;/\bexecutablePath\b/.test(u)||(n.push("chromium",...Object.keys(ua).filter(f=>ua[f]?.test(u))),r??=c)}return r===void 0?[]:[...r===t?[]:[["cd",B(t,r)]],[...fa,ma,...C(n)]]}i(ga,"browserInstalls");function ha(e){if(!fa.every((r,o)=>e[o]===r))return;let s=['[ -n "$PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD" ]',...C([e,e.filter(r=>r!==ma)].map(R))].join(" || "),n=[sn(s,['echo "onus: Playwright could not fetch its browsers"'])];return{installer:Gt.name,plan:i(async()=>({activate:[],obtain:[],install:n,files:new Map,unlocked:!1,build:[],trusted:[]}),"plan")}}i(ha,"recogniseBrowserInstall");async function Re(e,t){let s=await J(e,b(t,"package.json"))??{};return{folder:t,name:j(s.name),manifest:s,scripts:de(s.scripts)}}i(Re,"readPackage");function ne(e){return Object.assign({},...["peerDependencies","optionalDependencies","dependencies","devDependencies"].map(s=>de(e[s])))}i(ne,"dependenciesOf");async function et(e,t){for(let s of W(t).toReversed()){let n=await ya(e,s);if(s===t||n.members.some(r=>r.folder===t))return n}return ya(e,t)}i(et,"workspaceOf");async function ya(e,t){let s=await Re(e,t),n=await Oe(e,b(t,"pnpm-workspace.yaml"))??{},{workspaces:r}=s.manifest,o=G(n.packages??v(r).packages??r).map(l=>l.replace(/^(!?)\.\//,"$1").replace(/\/$/,"")).filter(l=>l!==""&&l!=="!");if(o.length===0)return{root:s,members:[],settings:n};let a=Te(o.filter(l=>!l.startsWith("!")),{ignore:["**/node_modules/**",...o.flatMap(l=>/^!(.*)/.exec(l)?.[1]??[])]}),c=fe(e,/^package\.json$/).filter(l=>l!==t&&x(l,t)&&a(B(t,l)));return{root:s,members:await Promise.all(c.map(l=>Re(e,l))),settings:n}}i(ya,"readWorkspace");function Z({root:e,members:t}){return[e,...t]}i(Z,"packagesOf");function Se(e,t){let s=new Map(Z(e).map(o=>[o.name,o])),n=new Set,r=i(o=>!o||n.has(o)?[]:(n.add(o),[...Object.keys(ne(o.manifest)).flatMap(a=>r(s.get(a))),o]),"visit");return t.flatMap(r)}i(Se,"inBuildOrder");function nn(e,t){let{root:s,members:n}=e,r=n.filter(o=>o.folder===t||o.scripts.test||!ke(o.folder,s.folder));return Se(e,[...r,s])}i(nn,"centralPackages");var ir=["preinstall","install","postinstall","preprepare","prepare","postprepare"],yu=/^((npx|bunx|pnpm|yarn|node|sh|bash|exec|dlx|-y|--yes|is-ci) )*(\S*\/)?(\.?husky|lefthook|simple-git-hooks|pre-commit|ghooks|git (config|submodule|rev-parse)|\.?git-?hooks|(install|setup)-(git-)?hooks|(husky|lefthook)\/|only-allow|pinst|opencollective|playwright install|cypress install|update-browserslist-db|lerna bootstrap|is-ci$|(curl|wget|degit|git clone) )|^(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci)( |$)/;function rn(e){return de(se(v(e.scripts),ir))}i(rn,"installScripts");function wa({...e},t){let s=e[t]??"";delete e[t];let n=dt(s),r=n.filter(({words:a})=>{let c=a.join(" "),l=/^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.exec(c)?.[1]??"";return e[l]?wa(e,l)==="":yu.test(c)});return n.every(a=>r.includes(a)||/^(true|exit|echo|:)$/.test(a.words[0]??""))?"":r.reduce((a,c)=>a.replace(c.text,"true"),s)}i(wa,"withoutCheckoutSteps");function Sa(e,{folder:t,name:s,manifest:n,scripts:r}){let o=ir.map(p=>[p,wa(r,p)]),a=Object.fromEntries(o.filter(([,p])=>p!=="")),c=e.has(b(t,"binding.gyp"))&&!a.install&&!a.preinstall;return Object.entries(c?{install:`npm exec --offline -c 'node-gyp rebuild --nodedir="$(dirname "$(dirname "$(command -v node)")")"'`,...a}:a).map(([p,d])=>{let u=vt({npm_lifecycle_event:p,npm_package_name:s??"",npm_package_version:j(n.version)??""}),f=`(cd ${Y(t)} && INIT_CWD="$OLDPWD" PATH="$PWD/node_modules/.bin:$PATH" ${u.join(" ")} sh -c ${ie(d)})`,m=`onus: the ${p} script of ${b(t,"package.json")} failed. It runs offline: if it needs the network, add a step that runs it to environment.setup in onus.yaml.`;return`${f} || { status=$?; echo ${ie(m)}; exit $status; }`})}i(Sa,"lifecycleBuild");function ar({folder:e,manifest:t}){return ae(t.bin).flatMap(s=>L(e,s)||[])}i(ar,"binsOf");function ba(e){let t=e.flatMap(ar);return t.length>0?[`chmod +x ${t.map(Y).join(" ")} 2>/dev/null || true`]:[]}i(ba,"markBinsExecutable");async function va(e){let t=[];for(let s of e.paths().filter(n=>/(^|\/)package\.json$/.test(n))){let n=await J(e,s),r=Object.entries(v(n?.scripts)),o=r.filter(([a])=>!ir.includes(a));o.length!==r.length&&t.push([s,pe(JSON.stringify({...n,scripts:Object.fromEntries(o)}))])}return e.with(t)}i(va,"withoutLifecycleScripts");var Ta=["name","private","bin","os","cpu","libc","workspaces","packageManager","installConfig","config","dependencies","devDependencies","optionalDependencies","peerDependencies","acceptDependencies","peerDependenciesMeta","dependenciesMeta","bundleDependencies","bundledDependencies","catalog","catalogs","overrides","resolutions","pnpm","patchedDependencies","trustedDependencies","allowScripts"],wu=/^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml|\.?pnpmfile\.[cm]?js|\.yarn\/(releases|plugins|patches)\/.*|(.*\/)?patches\/.*\.(patch|diff))$/,cr="0.0.0",Su=/^(\*|workspace:[*^~]|(file|link|portal):.*)$/;async function _a(e,t,s){let{root:n,members:r,settings:o}=t,a=await e.readText(b(n.folder,".npmrc"))??"",c=s.name==="npm"&&!/^install-links\s*=\s*true/m.test(a),{linked:l,copied:p}=await lr(e,t,c),d=[...Z(t),...l],u=s.name==="npm"?await J(e,s.lockfile??""):void 0,f=Object.entries(v(u?.packages)),m=p.flatMap(E=>H(e,E)),g=ce(e,m),h=f.filter(([E,U])=>E.includes("node_modules/")&&v(U).hasInstallScript),y=u?.packages||bu(s)?h:vu(e,t,s),S=C(h.map(([E])=>E.replace(/.*node_modules\//,""))),T=[JSON.stringify(y),...[...g.values()].map(E=>E.oid)],k={linked:l,scripted:S,dependencyScripts:T};if(/inject(ed"|WorkspacePackages"|-workspace-packages)\s*[:=]\s*true/.test(JSON.stringify([o,d.map(({manifest:E})=>E.dependenciesMeta)])+a)||p.some(E=>x(n.folder,E)))return{...k,files:"sources"};let w=s.berry||s.name==="pnpm"||u?.packages!==void 0,_=Tu([...d.map(({manifest:E})=>E),...f.map(([,E])=>v(E))]),$=new Set([n,...w?r:[]].filter(E=>r.length===0||!_.has(E.name??""))),M=ce(e,[s.lockfile??"",...H(e,n.folder).filter(E=>wu.test(B(n.folder,E))),...d.flatMap(({folder:E})=>["package.json",".npmrc","pnpm-lock.yaml"].map(U=>b(E,U))),...await xu(e,t)]);for(let E of d){let U=b(E.folder,"package.json");await J(e,U)&&M.set(U,_u(E.manifest,$.has(E)))}if(u&&s.lockfile){let E=[...$].map(({folder:U})=>B(n.folder,U));M.set(s.lockfile,Ou(u,E))}for(let E of[...r,...l].flatMap(ar))M.set(E,await ku(e,E));return{...k,files:new Map([...M,...g])}}i(_a,"installInputs");function bu({name:e,version:t=""}){return e==="bun"||e==="pnpm"&&Number.parseInt(t,10)>=10}i(bu,"blocksScripts");function vu(e,t,{lockfile:s=""}){let n=Z(t).map(({manifest:r})=>[ne(r),se(r,["overrides","resolutions"])]);return[e.entries.get(s)?.oid,n]}i(vu,"allDependencies");function Tu(e){let t=e.flatMap(s=>Object.entries(ne(s)));return new Set(t.filter(([,s])=>!Su.test(s)).map(([s])=>s))}i(Tu,"namesWithRanges");function _u(e,t){let s=t?cr:e.version,n=se(v(e.publishConfig),["directory","linkDirectory"]),r=n.directory===void 0?void 0:n;return pe(`${JSON.stringify({...se(e,Ta),version:s,publishConfig:r},null,2)}
`)}i(_u,"installManifest");function Ou(e,t){let s={...v(e.packages)};for(let n of t){let r=s[n];_e(r)&&(s[n]={...se(r,[...Ta,"dev"]),version:cr})}return pe(JSON.stringify({...e,version:cr,packages:e.packages&&s}))}i(Ou,"npmLockfile");async function ku(e,t){let s=/^#!.*/.exec(await e.readText(t)??"")?.[0]??"#!/usr/bin/env node";return pe(`${s}
`,"executable")}i(ku,"placeholderFor");async function lr(e,t,s){let n=Z(t),r=[...n],o=new Set;for(let{folder:a,manifest:c}of r){let l=a===t.root.folder?t.settings:{},{overrides:p,resolutions:d,pnpm:u}=c,f=[p,d,v(u).overrides,l.overrides];for(let m of ae([ne(c),f,l.catalog])){let[,g,h]=/^(file:|link:|portal:|patch:[^#]*#(?:~\/)?|(?=\.\.?(?:\/|$)))([^:]*)/.exec(m)??[],y=h===void 0?void 0:L(a,h);if(y===void 0)continue;g==="link:"||g==="portal:"||s&&!e.has(y)||o.add(y),!e.has(y)&&!r.some(T=>T.folder===y)&&r.push(await Re(e,y))}}return{linked:r.slice(n.length).filter(({folder:a})=>!o.has(a)),copied:[...o]}}i(lr,"localDependencies");async function xu(e,{root:t,settings:s}){let n=await Promise.all([".yarnrc",".yarnrc.yml"].map(o=>e.readText(b(t.folder,o))));return[...ae([s.patchedDependencies,s.pnpmfile]),...ae([t.manifest.patchedDependencies,v(t.manifest.pnpm).patchedDependencies]),...n.join(`
`).match(/[^\s"']+\.c?js\b/g)??[]].flatMap(o=>L(t.folder,o)??[])}i(xu,"filesNamedBySettings");var $u=/^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/,Eu=/(^|\/)(\.?pnpmfile\.[cm]?js$|\.yarn\/plugins\/)/,Pu=/^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;async function Oa(e,t,s){return Eu.test(s)?["an install hook changed"]:/\.([cm]?[jt]s|sh)$/.test(s)?await Ru(t,s)?["an install script runs this file"]:[]:F(s)!=="package.json"?[]:io(await pr(e,s),await pr(t,s)).map(r=>`the ${r} script changed`)}i(Oa,"effectsOfEdit");async function ka(e,t){let s=await et(e,""),{linked:n,copied:r}=await lr(e,s,!0);return[...nn(s,""),...n].some(a=>a.folder===t)||r.some(a=>x(t,a))}i(ka,"installsFolder");async function pr(e,t){let s=Object.entries(rn(await J(e,t)??{}));return Object.fromEntries(s.filter(([,n])=>!Pu.test(n)))}i(pr,"scriptsWithEffect");async function Ru(e,t){for(let s of W(N(t)).filter(n=>!ke(n,"")))if(Object.entries(await pr(e,b(s,"package.json"))).flatMap(([o,a])=>o.endsWith("install")?dt(a):[]).some(({words:o})=>o.slice(0,2).some(a=>L(s,a)===t)))return!0;return!1}i(Ru,"runsOnInstall");async function xa(e,t){let s=F(t),r=await(s==="package.json"?J:s==="pnpm-workspace.yaml"?Oe:void 0)?.(e,t)??{},{overrides:o,resolutions:a,patchedDependencies:c}={...r,...v(r.pnpm)},l={...ne(r),...de(o),...de(a)},p=Object.entries(l).filter(([,d])=>$u.test(d));return{...Object.fromEntries(p),...de(c)}}i(xa,"packageSources");var dr={pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"],npm:["npm-shrinkwrap.json","package-lock.json"]},Vt="24",Nu={"5.3":"6","5.4":"7","6.0":"8","6.1":"8"};function We(e){return e!==void 0&&Object.hasOwn(dr,e)}i(We,"isInstallerName");function $a(e,t,s){return dr[s].map(n=>b(t,n)).find(n=>e.has(n))}i($a,"lockfileOf");function Ea({manifest:e}){let t=v(e,"devEngines","packageManager"),s=j(e.packageManager)??`${j(t.name)}@${j(t.version)}`,[,n,r]=/^\^?(\w+)(?:@[\^~]?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?))?/.exec(s)??[];return{name:n,version:r}}i(Ea,"declaredInstaller");function ju(e,t){let{name:s}=Ea(t);return We(s)?s:Object.keys(dr).filter(We).find(r=>$a(e,t.folder,r))??(e.has(b(t.folder,"pnpm-workspace.yaml"))?"pnpm":"npm")}i(ju,"installerNameOf");async function Tt(e,t,s=ju(e,t)){let n=$a(e,t.folder,s),r=Ea(t),o=(r.name===s?r.version:void 0)??await we(e,t.folder,s,{files:s==="bun"?[".bun-version"]:[]})??(s==="npm"?void 0:Au(s,await e.readText(n??"")??""));return{name:s,version:o,lockfile:n,berry:s==="yarn"&&!/^[01]\b/.test(o??"")}}i(Tt,"installerOf");function Au(e,t){if(e==="pnpm")return Nu[/^lockfileVersion: '?([\d.]+)/m.exec(t)?.[1]??""]??"10";let s=e==="yarn"?/^__metadata:\s+version: (\d+)/m.exec(t)?.[1]:void 0;return s===void 0?"1":Number(s)<8?"3":"4"}i(Au,"releaseOf");function Pa({version:e=""},t){let s=Number.parseInt(e,10)>10?"pnpm":"npm";return t.map(n=>`${s}_config_${n}`).join(" ")}i(Pa,"pnpmSettings");function Ra(e){let{name:t,berry:s}=e,r=["verify_deps_before_run","manage_package_manager_versions","enable_global_virtual_store"].map(o=>`${o}=false`);return['export PATH="$ONUS_STATE/installer/node_modules/.bin:$PATH" npm_config_update_notifier=false',...t==="pnpm"?[`export ${Pa(e,r)}`]:[],...s?["export YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0"]:[]]}i(Ra,"activateInstaller");function Na({name:e,version:t,berry:s}){if(t===void 0)return[];let n=i((o,a='"$ONUS_STATE/installer"')=>`npm_config_dangerously_allow_all_scripts=true npm install --prefix ${a} --no-audit --no-fund --ignore-scripts=false ${o}`,"fetch"),r={npm:[n(`npm@${t}`)],yarn:[n(`${s?"@yarnpkg/cli-dist":"yarn"}@${t}`)],pnpm:[n(`pnpm@${t}`),`pnpm store path >/dev/null 2>&1 || ${n(`node@${Vt}`)}`],bun:[n(`bun@${t}`,'"$ONUS_SCRATCH/bun-package"'),'mkdir -p "$ONUS_STATE/installer/node_modules/.bin"','cp -L "$ONUS_SCRATCH/bun-package/node_modules/.bin/bun" "$ONUS_STATE/installer/node_modules/.bin/bun"','ln -sf bun "$ONUS_STATE/installer/node_modules/.bin/bunx"']};return[`case "$(cd / && COREPACK_ENABLE_NETWORK=0 ${e} --version 2>/dev/null)" in ${t}|${t}.*) ;; *)`,'if command -v npm >/dev/null; then (cd "$ONUS_SCRATCH"',...r[e],"); fi ;; esac","hash -r"]}i(Na,"obtainInstaller");function ja(e){let{name:t,berry:s}=e;return`export npm_config_cache="$ONUS_SCRATCH/npm" npm_config_engine_strict=false ${{npm:"npm_config_audit=false npm_config_fund=false",pnpm:Pa(e,["store","cache","state"].map(r=>`${r}_dir="$ONUS_SCRATCH/pnpm-${r}"`)),yarn:s?'YARN_GLOBAL_FOLDER="$ONUS_SCRATCH/yarn" YARN_ENABLE_GLOBAL_CACHE=true YARN_ENABLE_NETWORK=true YARN_ENABLE_IMMUTABLE_INSTALLS=false':'YARN_CACHE_FOLDER="$ONUS_SCRATCH/yarn" YARN_IGNORE_ENGINES=true',bun:'BUN_INSTALL_CACHE_DIR="$ONUS_SCRATCH/bun"'}[t]}`}i(ja,"cachesInScratch");var Iu=/^(-w|-F|--(workspace|filter|omit|include|registry|loglevel|reporter|network-timeout|mode|cache))$/,Cu=/^(-g|-C|--(global|prefix|dir|cwd|location|install-links))$/,Fu=/^--(frozen-lockfile|immutable(-cache)?)$/;function ur(e){return`export PATH=./node_modules/.bin:"$PWD/node_modules/.bin":${Y(b(e,"node_modules/.bin"))}:"$PATH"`}i(ur,"binPath");function Aa(e,t){let[s,...n]=e;if(!We(s))return;let r=I(n,Iu),[o=s==="yarn"?"install":"",...a]=r.positionals;if(!(!(/^(install|i|ci|clean-install)$/.test(o)&&a.length===0)||r.valuesMatching(Cu).length>0))return{installer:s,plan:i(l=>Mu(l,t,s,n),"plan")}}i(Aa,"recogniseNodeInstall");async function Mu(e,t,s,n){let r=await et(e,t),{root:o,members:a,settings:c}=r,l=await Tt(e,o,s),{files:p,linked:d,scripted:u,dependencyScripts:f}=await _a(e,r,l),m=[...d,...nn(r,t)],g=await J(e,b(o.folder,"package.json"))!==void 0&&!await Ke(e,b(o.folder,"pnpm-workspace.yaml"),Oe),h=Z(r).some(({manifest:E})=>Object.keys(ne(E)).length>0),y=h||a.length>0||!g,S=Object.values(o.scripts).some(E=>s!=="npm"&&E.includes(s)),T=Z(r).some(({scripts:E,manifest:U})=>/\bbun test\b/.test(Object.values(E).join())&&!("bun"in ne(U))),k=[...y||S?[l]:[],...T&&s!=="bun"?[await Tt(e,o,"bun")]:[]],O=await e.readText(b(o.folder,".npmrc"))??"",w=!n.includes("--ignore-scripts")&&!/^ignore-scripts\s*=\s*true/m.test(O),_=w&&p!=="sources",$=n.filter(E=>!Fu.test(E)).map(E=>/^(ci|clean-install)$/.test(E)?"install":E),M=R([s,...l.lockfile?n:$]);return{activate:[ur(o.folder),...Ra(l)],obtain:k.length>0?[ja(l),...k.flatMap(Na)]:[],install:y?[_?Lu(M,R([s,...$]),l,u):M]:[],files:y?p:new Map,unlocked:h&&!l.lockfile,build:[..._?m.flatMap(E=>Sa(e,E)):[],...ba([...a,...d])],trusted:[w?f:[],Object.entries(c).filter(([E])=>/regist|built|builds|pnpmfile|configDep|script/i.test(E)),se(o.manifest,["packageManager","trustedDependencies","allowScripts","pnpm","dependenciesMeta"]),m.flatMap(({manifest:E})=>Object.entries(rn(E)))]}}i(Mu,"planNode");function Lu(e,t,{name:s,berry:n},r){let o=s==="npm"?C([e,t]):[e];return sn(e,[`echo "${ra} without the install scripts of dependencies"`,o.map(a=>`${a} ${n?"--mode=skip-build":"--ignore-scripts"}`).join(" || "),...r.map(a=>`${R(["npm","rebuild","--",a])} || true`)])}i(Lu,"leniently");var Uu=bs([/^npm (warn|WARN|notice|http|timing) /,/^npm (error|ERR!)( A complete log .*|\s*)$/,/^(added|removed|changed) \d+ packages?|^up to date|^\d+ packages? (is|are) looking for funding|^ +run `npm fund`/,/^(Progress: resolved|Packages: [+-]|Scope: |Lockfile is up to date|Downloading )|^[+-]+$|^\s*\[?WARN\]?\s/,/^(yarn install v|\[\d\/\d\] |warning |info (No lockfile|Visit) )/,/^➤ YN00(00: ([┌└]|· Yarn)|02|07|13|32|60|61|85|86)/]),Ia={recognise:i((e,t)=>Aa(e,t)??ha(e),"recognise"),patterns:{runnerPackage:/^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|ava|jasmine|tape?|playwright|chai|expect)(?![a-z])/,progress:Uu,lockfile:/(^|\/)(npm-shrinkwrap\.json|[^/]*[.-]lock(b|\.json|\.yaml))$/,registrySettings:/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|\.?pnpmfile\.[cm]?js|\.yarn\/(plugins|releases)\/.*)$/,fetchesTools:/^npm (i|install) (-g|--global) /,configures:/^(npm|pnpm|yarn) config( |$)/,superseded:/^corepack (enable|prepare|install)\b/,homeLitter:/^\.npm($|\/(_logs|_update-notifier-last-checked)(\/|$))/},dependencyFolder:"node_modules",activate:i((e,t)=>e.has(b(t,"package.json"))?[ur(t)]:[],"activate"),withoutInstallScripts:va,codeIn:i((e,t)=>F(t)==="package.json"?J(e,t).then(s=>s?.scripts):void 0,"codeIn"),packageSources:xa,effectsOfEdit:Oa,installsFolder:ka};var Ca=/^(echo|date|true|printf|clear|set|sleep|:|exit( 0| \$\?)?$)( |$)/,fr=/^(codecov|coveralls|codacy-coverage|codeclimate-test-reporter|istanbul-badges-readme|make-coverage-badge|(jest-)?coverage-badges?|(nyc|c8|istanbul)( -\S+)* (report|check-coverage|merge)|(cat|open) \S*(coverage|lcov)\S*)( |$)/,mr=/^(cat|tee|tap-[\w-]+|faucet|pino-pretty|bunyan)( |$)/,on=/^(eslint|tslint|oxlint|oxfmt|stylelint|jshint|jscs|jslint|xo|(semi|ts-)?standard|neostandard|snazzy|biome|rome|prettier(-\w+)?|dprint|markdownlint(-cli2?)?|remark|cspell|editorconfig-checker|eclint|ls-lint|commitlint|lockfile-lint|template-oss-check|publint|knip|depcheck|sort-package-json|tsc|tsgo|vue-tsc|svelte-check|tsd|tstyche|dtslint|attw|flow|type-coverage|(next|ng|vue-cli-service|tsdx|dts|gts|deno|expo|kcd-scripts) (lint|fmt|check|format)|astro check|nuxi typecheck)( |$)/,Fa=/^(docker(-compose)?|podman|aud|audit-ci|snyk|(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci|audit|outdated)|(playwright|cypress) install)( |$)/,an=/^(shx )?(mkdirp?|cp|mv|rimraf|rm|del(-cli)?)( |$)/,cn=/^(ava|tape?|uvu|jasmine|karma|qunit|lab|borp|cypress|(bun|deno|playwright|ng) test)( |$)|^(node|tsx|ts-node) (\S+ )*(\S*[/._-])?(test|spec)s?\.[cm]?[jt]sx?( |$)/;function Ma(e){let t=/(?<=^|[\s(/])(nyc|c8)(?= )/g;return e.search(t)<0?e:e.replace(/ --(100|check-coverage(=true)?)(?= )/g,"").replace(t,"$1 --check-coverage=false")}i(Ma,"withoutThresholds");var gr=/(^|\/)(tests?|__tests__|spec)\/.*\.[cm]?[jt]sx?$|[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)test\.[cm]?js$/,Du=/^(babel|rollup|webpack|esbuild|swc|tsup|tsdown|tshy|unbuild|microbundle|bunchee|pkgroll|coffee|peggy|pegjs|mkdirp?|cp|mv|cpy|copyfiles|rimraf|rm|del(-cli)?|shx|graphql-codegen)( |$)|^(vite|gulp|grunt|make|prisma|nuxi|svelte-kit) (build|compile|generate|prepare|sync)|^(node|tsx|ts-node|bun|sh|bash) \S*(build|compile|generate)/,Bu=["node","import","require","default"],qu=24;async function La(e,{words:t,cwd:s,role:n}){if(n==="build")return!0;if(t[0]==="tsc")return Wu(e,s,t.slice(1));let r=t.join(" ");return Du.test(r)&&!cn.test(r)}i(La,"isBuildStep");async function Wu(e,t,s){let n=I(s,/^(-p|--project)$/);if(n.valuesMatching(/^--(noEmit|emitDeclarationOnly)$/).length>0)return!1;let r=L(t,n.valuesMatching(/^(-p|--project)$/)[0]??".")??"",o=e.has(r)?r:b(r,"tsconfig.json"),{readTsconfig:a}=await import("./chunk-FMAPAG5C.js"),{compilerOptions:c,extendsUnknown:l}=await a(e,o),p=H(e,t).some(d=>/(?<!\.d)\.[cm]?tsx?$/.test(d));return l&&!c.outDir&&!p?!1:e.has(o)&&!c.noEmit&&!c.emitDeclarationOnly}i(Wu,"emitsJavaScript");function Ua(e,t){return`{ [ ! -e ${ie(b(B(e,t.cwd),"package.json"))} ] || ${Ze(e,t)}; }`}i(Ua,"unlessRemoved");async function Da(e,t,s){let{root:n,members:r}=t,o=[s,...r.filter(({folder:m})=>s===n&&!ke(m,n.folder))],a=new Set(o.flatMap(({manifest:m})=>Object.keys(ne(m)))),c=[n,...r].filter(({name:m})=>m&&a.has(m)&&r.length>0),l=Se(t,c),p=await Gu(e,[s,n]),d=i(m=>{let g=/\bconditions\b/.test(p)||new RegExp(`['"^]${Le(m.name??"\0")}['"$/]`).test(p);return m.scripts.build!==void 0&&Ba(e,m).length>0&&!g},"isUnbuilt"),u=l.filter(m=>m!==s||s===n).filter(d);return!u.includes(s)&&d(s)&&await Vu(e,s)?[...u,s]:u}i(Da,"unbuiltPackages");async function Gu(e,t){let s=["vitest","vite","jest"].flatMap(p=>["ts","mts","js","mjs","cjs"].map(d=>`${p}.config.${d}`)),n=i(p=>Promise.all(t.flatMap(({folder:d})=>p.map(u=>e.readText(b(d,u))))),"read"),r=await n(s),o=t.map(({manifest:p})=>JSON.stringify(p.jest)),a=[...r,...o],c=/tsconfig-?paths|pathsToModuleNameMapper/i.test(a.join()),l=await n(c?["tsconfig.json","tsconfig.base.json","tsconfig.test.json"]:[]);return[...a.filter(p=>/alias|moduleNameMapper|conditions/.test(p??"")),...l].join(`
`)}i(Gu,"runnerSettings");function Ba(e,{folder:t,manifest:s}){let n=i(r=>_e(r)?Object.keys(r).flatMap(o=>o.startsWith(".")||Bu.includes(o)?n(r[o]):[]):ae(r),"targets");return n(s.exports??s.main??s.module).filter(r=>!r.includes("*")).flatMap(r=>L(t,r)??[]).filter(r=>!["",".js","/index.js"].some(o=>e.has(r+o)))}i(Ba,"missingEntries");async function Vu(e,t){let s=H(e,t.folder),n=s.filter(l=>gr.test(B(t.folder,l))),r=n.filter((l,p)=>p%Math.ceil(n.length/qu)===0),o=Ba(e,t).map(l=>b(t.folder,B(t.folder,l).split("/")[0]??"")).filter(l=>!s.some(p=>x(p,l))),a=i(async l=>[...(await e.readText(l)??"").matchAll(/(?:from|require\(|import\(?) ?['"]([^'"\n]+)/g)].some(([,p=""])=>{if(!p.startsWith("."))return t.name!==void 0&&x(p,t.name);let d=L(N(l),p)??"/";return d===t.folder||o.some(u=>x(d,u))}),"importsBuild"),c=(await Promise.all(r.map(a))).filter(Boolean).length;return c>0&&c*5>=r.length}i(Vu,"testsImportBuild");var yr=new Map([["vitest","vitest"],["jest","jest"],["mocha","mocha"],["_mocha","mocha"],["ava","ava"],["jasmine","jasmine"],["tap","tap"],["tape","tape"]]),qa=/^(bun|playwright)$/,Hu=/^(bench|reset-cache|init|build|report|plugin|list|repl|replay)$/,Ju=/^(npx|bunx|pnpx|(npm|pnpm|yarn) exec|bun x)( -\S*)* /,zu=/^(nyc|c8|istanbul|time)$/,Ku=/^(dotenvx?|env-cmd|xvfb-run|xvfb-maybe)$/,Xu=/^((react-scripts(-ts)?|craco|react-app-rewired|rescripts|tsdx|dts|kcd-scripts) test|wp-scripts test-unit-js)$/,Yu=/^(vitest|jest|_?mocha|node|tsx|npm|pnpm|yarn|npx|cross-env|ava|tape?|uvu|jasmine|playwright|bun|react-scripts|craco|react-app-rewired|vue-cli-service|tsdx|turbo|nx)$/;function hr(e){let[,t,s]=/node_modules\/(?:\.bin\/([^/]+)$|(jest|mocha|vitest|jasmine|tape)(?:-cli)?\/(?:bin\/|vitest\.mjs))/.exec(e)??[];return t??s??e}i(hr,"programOf");function mt({env:e,words:t,launcher:s=[]}){let[n="",...r]=t,o=hr(n),a=i((d,u={})=>mt({env:{...e,...u},words:d,launcher:s}),"inner");if(o==="cross-env"||o==="env"){let d=os(r);return a(d.words,d.env)}let c=Ju.exec(t.join(" "))?.[0];if(c&&!/ (-r|--recursive|-ws|--workspaces?|--filter|-[wF])\b/.test(c))return a(t.slice(c.split(" ").length-1));let l=r.findIndex(d=>Yu.test(hr(d)));if(Ku.test(o)&&l>=0)return mt({env:e,words:r.slice(l),launcher:[...s,...t.slice(0,l+1)]});if(zu.test(o)&&l>=0)return a(r.slice(l).filter(d=>o!=="istanbul"||d!=="--"));if(o==="node"&&!r[0]?.startsWith("-")&&yr.has(r[1]??""))return a(r.slice(1));let p=r.findIndex(d=>d.includes("node_modules/")&&yr.has(hr(d)));if(o==="node"&&p>=0){let d=[e.NODE_OPTIONS??[],r.slice(0,p)].flat().join(" ");return a(r.slice(p),d?{NODE_OPTIONS:d}:{})}return{env:e,launcher:s,words:t.length>0?[o,...r]:[]}}i(mt,"unwrap");function ln({env:e,words:t},s,n=[]){let[r="",...o]=t,a=t.slice(0,2);if(a.join(" ")==="vue-cli-service test:unit"&&n.includes("@vue/cli-plugin-unit-jest")||Xu.test(a.join(" ")))return{runner:"jest",program:a,cwd:s,args:t.slice(2),env:e};let l=yr.get(r);if(l==="jasmine"){let p=o.filter(u=>/^\w+=/.test(u)),d=o.filter(u=>!p.includes(u));return{runner:l,cwd:s,args:d,env:{...e,...os(p).env}}}if(l)return Hu.test(o[0]??"")?void 0:{runner:l,cwd:s,args:o,env:e};if(qa.test(r)&&o[0]==="test")return{runner:r,program:a,cwd:s,args:o.slice(1),env:e};if(!(!o.includes("--test")||!o[0]?.startsWith("-")||r!=="node"&&r!=="tsx"))return{runner:"node:test",cwd:s,args:r==="tsx"?["--import","tsx",...o]:o,env:e}}i(ln,"runnerCall");function ps(e,t){return qa.test(e)?{runner:e,program:[e,"test"],cwd:t,args:[],env:{}}:{runner:e,cwd:t,args:e==="node:test"?["--test"]:[],env:{}}}i(ps,"bareCall");var Wa=/^(not )?ok (\d+)(?: -)?(?: (.*))?$/,Va=/(?:^|\s)# (?:SKIP|TODO)\b.*$/,Ga="    ";function Ht(e){return Ha(e.split(/\r?\n/))}i(Ht,"readTap");function Ha(e){let t=[],s=[],n=[],r,o=i(()=>{let a=n;return n=[],a.length>0?Ha(a).points:void 0},"takeNested");for(let[a,c]of e.entries()){let l=t.at(-1),[,p,d,u=""]=Wa.exec(c)??[];if(l&&r)c!=="  ..."?r.push(c.slice(2)):[l.diagnostics,r]=[r.join(`
`),void 0];else if(c==="  ---"&&Wa.test(e[a-1]??""))r=[];else if(c.startsWith(Ga))n.push(c.slice(Ga.length));else if(c==="}"&&l)l.children=o();else if(c.startsWith("# "))s.push(c.slice(2));else if(Number(d)===t.length+1){let f=Va.test(u)?"skipped":p?"failed":"passed";t.push({title:Qu(u),status:f,diagnostics:"",children:o(),comments:s}),s=[]}}return{points:t,comments:s}}i(Ha,"levelOf");function Qu(e){return e.replace(Va,"").replace(/ \{$/,"").replace(/(?:^| )# time=\S+$/,"").replace(/\\([#\\])/g,"$1").trim()}i(Qu,"titleOf");var pn=/^1\.\.\d+/,Zu=/^( *)(?:at|stack|source|errorOrigin|tapCaught|test):.*(?:\n(?:\1 .*|\s*$))*\n?/gm;function Jt(e,t,s){let n=s.filter(({status:a})=>a==="failed");if(n.length===0){let a=s.length>0&&s.every(({status:c})=>c==="skipped");return{type:"case",file:e,path:t,status:a?"skipped":"passed"}}let r=n.map(({title:a,diagnostics:c})=>`${a===t.at(-1)?"":a}
${c.replace(Zu,"")}`.trim()).join(`
`),o=new RegExp(`${Le(F(e))}:(\\d+)`).exec(n[0]?.diagnostics??"")?.[1];return{type:"case",file:e,path:t,status:"failed",message:r,line:o?Number(o):void 0}}i(Jt,"caseOfPoints");var ef=["{,src/,source/}test.*","**/{__tests__,test,tests}/**","**/{*.spec.*,*.test.*,test-*}","!**/{test,tests}/**/{helper,fixture}{,s}/**","!**/__tests__/**/__{helper,fixture}{,s}__/**"],tf=/(?:^|\/)(?:_(?!_)|\.\w)|\.d\.[cm]?ts$/,Ja={name:"ava",program:["ava"],syntax:{valued:A("config c concurrency m match nodeArguments T timeout")},dropped:A("w watch u updateSnapshots t tap v verbose failFast"),flags:"--tap --no-fail-fast",printsReport:!0,namesFilesBy:"glob",takesFiles:"each",onlyHides:"file",finished:pn,matchesNothing:/^not ok 1 - Couldn.t find any matching tests/,async collection(e,t,s){let n=X(s,t,[...e.valuesOf("config"),"ava.config"]).slice(0,1),r=[...n,b(t,"package.json")],o=(await Promise.all(r.map(y=>pt(s,y,"ava")))).flat(),a=i(y=>o.filter(({keys:S})=>S.includes(y)).map(({value:S})=>S),"at"),c=a("files"),l=c.some(y=>!y.startsWith("!"))?c:[...ef,...c],p=V(t,l),d=Ee(t,e.positionals),u=V(t,e.positionals),f=o.filter(({keys:y})=>y.includes("extensions")).map(({keys:y,value:S})=>y.at(-1)==="extensions"?S:y.at(-1)),m=a("typescript").length>0?["ts","cts","mts"]:[],g=[...f.length>0?f:["js","cjs","mjs"],...m],h=i(y=>e.positionals.length===0?p(y):u(y)||d(y)&&p(y),"isChosen");return{collects:i(y=>te.test(y)&&z(y,t)&&g.some(S=>y.endsWith(`.${S}`))&&!tf.test(B(t,y))&&h(y),"collects"),configs:n,required:a("require")}},async parse({text:e,files:[t]}){let{points:s}=Ht(e),n=s.map(a=>Jt(t,[a.title],[a])),r=s.filter(({status:a})=>a==="failed");if(/^1\.\.0$/m.test(e)&&r.length>0)return[{type:"file",file:t,state:"load-failed",message:r.map(({title:a})=>a).join(`
`)}];let o=/^# (\d+ tests? remaining in .*)/m.exec(e)?.[1];return o?[...n,{type:"file",file:t,state:"unanswered",message:o}]:n}};var sf=/[._](?:test|spec)\.[cm]?[jt]sx?$/,nf=/\bspawn(?:Sync)?\b|\bchild_process\b|\bexeca\b|\bnew Worker\b|\$`.*\bbunx?\b/,za=`"$ONUS_REPO/${Co}"`,Ka={name:"bun",aliases:["bun test"],program:["bun","test"],syntax:{valued:A(`timeout rerunEach retry seed coverage(Reporter|Dir) t testNamePattern reporter\\w* maxConcurrency r preload
      require import pathIgnorePatterns shard timings environment globals envFile conditions d define tsconfigOverride`)},dropped:A("u updateSnapshots watch hot bail coverage\\w* reporter\\w* dots changed shard (updateT|t)imings"),flags:`--reporter=junit --reporter-outfile={batch}.report $([ ! -f ${za} ] || echo --preload=${za})`,namesFilesBy:"path",takesFiles:"one-process",onlyHides:"file",finished:/<\/testsuites>/,matchesNothing:/^error: regex .* matched 0 tests|^ 0 fail\nRan 0 tests/,async collection(e,t,s){let n=b(t,"bunfig.toml"),r=v(await D(s,n)),o=v(r.test),a=q(t,j(o.root)??""),c=Ee(t,[...e.valuesOf("pathIgnorePatterns"),...ae(o.pathIgnorePatterns)]),l=i(m=>sf.test(m)&&z(m,a)&&!/(?:^|\/)\.\w/.test(B(a,m))&&!c(m),"isFound"),p=e.positionals.filter(m=>!/^\d+$/.test(m)),d=Ee(t,p),u=lt(p.map(m=>g=>d(g)||B(t,g).includes(m)),l,s),f=p.filter(m=>m.startsWith("./")).map(m=>q(t,m));return{collects:i(m=>u(m)||f.includes(m),"collects"),configs:s.has(n)?[n]:[],required:[...e.valuesOf("r","preload","require","import"),...ae(o.preload)]}},async parse({text:e,fileAt:t}){let{junitOf:s}=await import("./chunk-YFEU4Y3Z.js"),{cases:n}=s(e,"Bun's report");return n.map(({file:r="",suites:o,classname:a,name:c,status:l,line:p,message:d,flaky:u})=>{let f=t(r),m=n.every(h=>h.file!==r||h.name===c);if(c==="(unhandled error)"&&m)return{type:"file",file:f,state:"load-failed",message:d};let g=o.length>1?o.slice(1):a?[a]:[];return{type:"case",file:f,path:[...g,c],status:l,line:p,message:d,flaky:u}})},async isBlind({tree:e,invocation:t}){let n=e.paths().filter(r=>te.test(r)&&z(r,t.cwd)).filter(r=>!/(?:^|\/)(?:scripts|examples?|bench\w*)\//.test(r));return(await $e(e,n,r=>nf.test(r))).length>0}};var Ya=be(Xa(),1);var of=["mjs","json","js"].map(e=>`spec/support/jasmine.${e}`),Qa={name:"jasmine",program:["jasmine"],syntax:{valued:A("config")},dropped:A("failFast stopOnFailure reporter parallel"),flags:'"--helper=$ONUS_TOOLS/jasmine-reporter.cjs"',tools:{"jasmine-reporter.cjs":Ya.default},reportVariable:"ONUS_JASMINE_REPORT",namesFilesBy:"glob",takesFiles:"one-process",marker:"global.__onusLoads(file);",finished:/^done$/,matchesNothing:/^Incomplete: No specs found/,async collection(e,t,s,n){let r=e.valuesOf("config")[0]??n.JASMINE_CONFIG_PATH,o=X(s,t,r===void 0?of:[r]).slice(0,1),a=o[0]?await Ut(s,o[0]):[],c=q(t,Q(a,"spec_dir")[0]??""),l=e.positionals.length>0?V(t,e.positionals):V(c,Q(a,"spec_files")),p=[V(c,Q(a,"helpers")),V(t,e.valuesOf("helper"))],d=s.paths().filter(u=>z(u,"")&&p.some(f=>f(u)));return{collects:i(u=>te.test(u)&&l(u),"collects"),configs:[...o,...d],required:[...e.valuesOf("require"),...Q(a,"requires")]}},async parse({text:e}){let t=e.split(`
`).slice(0,-1),s=t.filter(n=>n!=="done").map(uo);return t.includes("done")?s.filter(({type:n})=>n!=="file"):s}};var af=["**/{test,tests,__test__,__tests__}/**","**/{,*.}{test,tests,spec}.*"],cf=["**/{fixture,fixtures,dist,tap-snapshots}/**","**/tap-testdir-*/**"],lf=`$(case $(tap --version) in
(?.* | 1[0-4].*) echo --no-coverage ;;
(1[5-7].*) echo --no-coverage --no-check-coverage ;;
(*) echo --disable-coverage --allow-empty-coverage ;;
esac)`,Za={name:"tap",program:["tap"],syntax:{valued:A(`R reporter r reporterArg reporterFile j jobs t timeout g grep o outputFile d outputDir s save rcfile nodeArg
      testArg testEnv nycArg before after include exclude serial plugin tsconfig testRegex testIgnore M coverageMap coverageReport
      branches functions lines statements shard`)},dropped:A(`R.* reporter\\w* w watch b bail n changed s save o outputFile d outputDir snapshot shard 100 M branches functions
    lines statements (no)?[cC]ov \\w*[cC]overage\\w*`),flags:`--reporter=tap --no-bail ${lf}`,printsReport:!0,namesFilesBy:"path",takesFiles:"each",finished:/^(?:not )?ok 1 /,async collection(e,t,s){let n=X(s,t,[...e.valuesOf("rcfile"),".taprc"]).slice(0,1),r=[...await pt(s,b(t,"package.json"),"tap"),...n[0]?Fs(await Oe(s,n[0])):[]],o=i((f,m=[])=>[e.valuesOf(f),Q(r,f)].find(g=>g.length>0)??m,"at"),a=e.positionals.filter(f=>f!=="run"),c=a.length>0?a:o("files"),l=o("include",af).map(f=>f.replace("__EXTENSIONS__","*")),p=c.length>0?Ee(t,c):V(t,l),d=V(t,o("exclude",cf)),u=V(t,c);return{collects:i(f=>te.test(f)&&!/\.d\.[cm]?ts$/.test(f)&&(u(f)||z(f,t)&&p(f)&&!d(f)),"collects"),configs:n,required:[...o("before"),...o("after")]}},async parse({text:e,files:[t]}){let[s]=Ht(e).points;if(!s)return[];let n=s.children??[];if(s.status==="failed"&&n.length===0)return[{type:"file",file:t,state:"load-failed"}];let r=ec(t,[],n.length>0?s:{...s,children:void 0});return s.status!=="failed"||n.some(({status:a})=>a==="failed")?r:[...r,{type:"file",file:t,state:"unanswered"}]}};function ec(e,t,s){let n=s.children??[],r=n.filter(({children:l,status:p})=>l||p==="skipped"),o=n.filter(l=>!r.includes(l)),a=s.status==="failed"&&t.length>0&&n.every(({status:l})=>l!=="failed"),c=n.length===0||a||s.status==="skipped"?[s]:o;return[...c.length>0?[Jt(e,t.length>0?t:["(outside any test)"],c)]:[],...(s.status==="skipped"?[]:r).flatMap(l=>ec(e,[...t,l.title],l))]}i(ec,"casesOf");var wr="Onus runs ",tc={name:"tape",program:["tape"],syntax:{valued:A("r require import i ignore ignorePattern")},flags:"",printsReport:!0,namesFilesBy:"glob",takesFiles:"one-process",marker:`require(require.resolve('tape', { paths: [process.cwd()] }))('${wr}' + file, (t) => t.end());`,onlyHides:"run",finished:pn,async collection(e,t,s){let n=V(t,e.positionals),r=X(s,t,e.positionals);return{collects:i(o=>te.test(o)&&(n(o)||r.includes(o)),"collects"),configs:[],required:e.valuesOf("r","require","import")}},async parse({text:e}){let t=Ht(e),s=[],n=[],r="",o=i(c=>{let[,l,p=""]=/^(SKIP |TODO )?(.*)/.exec(c)??[];c.startsWith(wr)?(r&&s.push({type:"file",file:r,state:"ran"}),r=c.slice(wr.length)):l==="SKIP "?s.push({type:"case",file:r,path:[p],status:"skipped"}):n.push({file:r,title:p,points:[]})},"follow");for(let c of t.points)c.comments.forEach(o),n.at(-1)?.points.push(c);t.comments.forEach(o);let a=n.filter(({points:c})=>c.length>0);return s.push(...a.map(c=>Jt(c.file,[c.title],c.points))),r&&!/^1\.\.\d/m.test(e)?[...s,{type:"file",file:r,state:"unanswered"}]:s}};var dn=[Ja,Qa,Za,tc,Ka,Gt];var sc=/(?<!\.d)\.([cm]?)tsx?$/;async function zt(e,t){let s=e.paths().filter(r=>No.test(r)&&x(t,N(r))),n=new Map;for(let r of await Promise.all(s.map(o=>pf(e,o))))for(let[o,a]of r)n.set(o,[...n.get(o)??[],...a]);return n}i(zt,"builtFiles");function gt(e,t){let s=[...e].map(([n,r])=>[n,r.filter(t)]);return new Map(s.filter(([,n])=>n.length>0))}i(gt,"builtAs");function Kt(e,t,s){let n=s.map(r=>q(t,r));return[...gt(e,r=>n.includes(r)||n.includes(r.slice(0,-3))).keys()]}i(Kt,"sourcesOf");async function pf(e,t){let{readTsconfig:s}=await import("./chunk-FMAPAG5C.js"),{outDir:n,rootDir:r,include:o=[],files:a=[],exclude:c=[]}=await s(e,t);if(n===void 0)return[];let l=[...o,...a],p=Ee("",l.length>0?l:[N(t)]),d=Ee("",c),u=e.paths().filter(m=>sc.test(m)&&z(m,"")&&p(m)&&!d(m)),f=r===void 0?W(N(u[0]??"")).filter(m=>u.every(g=>x(g,m))):[r];return u.map(m=>[m,f.toReversed().filter(g=>x(m,g)).map(g=>q(n,m.slice(g.length).replace(sc,".$1js"))).filter(g=>!e.has(g))])}i(pf,"outputsOf");var df=/^(?:test|it|tape|describe|suite)$/,uf=/^(?:describe|suite|step|each|before\w*|after\w*|macro)$/;async function nc(e,t){let s=await e.readText(t);if(!s||s.length>Et.parsedSourceBytes)return[];let{parseSource:n}=await import("./chunk-P63AOCWU.js");try{return rc(n(s,t).program,[])}catch(r){if(r instanceof SyntaxError||r instanceof RangeError)return[];throw r}}i(nc,"declaredTests");function rc(e,t){let s=i(a=>Object.values(e).flat().flatMap(c=>c?.type?rc(c,a):[]),"below");if(e.type!=="CallExpression")return s(t);let n=Sr(e.callee),[r]=e.arguments;if(!df.test(n[0]??""))return s(t);if(r?.type!=="StringLiteral")return[];let o=[...t,r.value];return n.some(a=>uf.test(a))?s(o):[{path:o,words:n,line:e.loc?.start.line}]}i(rc,"testsBelow");function Sr(e){return e.type==="MemberExpression"?[...Sr(e.object),...Sr(e.property)]:[e.type==="Identifier"?e.name:""]}i(Sr,"wordsOf");var ff=ve({files:ro([ge()],ge()),exitCode:Rt().optional(),finished:Nn().default(!1),isEmpty:Nn().default(!1),tail:ge().default(""),seconds:Rt().default(0)});function mf({files:e}){let t=[];for(let s=1;e.has(`batch-${s}.json`);s++){let{data:n}=ff.safeParse(vs(String(e.get(`batch-${s}.json`))));n&&t.push({...n,text:e.get(`batch-${s}.report`)?.toString()??""})}return t}i(mf,"batchesIn");async function oc(e,t,s,{collected:n,built:r}){let o=new Map([...r].flatMap(([f,m])=>m.map(g=>[g,f]))),a=i(f=>{let m=`${s.repoPath}/`,g=f.startsWith(m)?f.slice(m.length):q(t.invocation.cwd,f);return o.get(g)??g},"fileAt"),c=i(({exitCode:f=0,tail:m})=>At({...s,exitCode:f,timedOut:!1,outputTail:m}),"why"),l=mf(s),p=l.find(({files:f,finished:m,exitCode:g})=>f.length>1&&!m&&g!==void 0),d=[];for(let f of l.filter(m=>m!==p)){let m=await gf(e,f,a,c(f));d.push(...f.finished?await hf(e,t.tree,f.files,m):m)}if(d.some(f=>f.type==="case"&&f.file==="")&&d.push({type:"error",message:`Some of the cases that ${e.name} ran belong to no test file.`}),p&&!s.timedOut&&!d.some(br)&&d.push({type:"error",message:`The test files pass one by one, but not together. ${c(p)}`}),l.length===0&&s.exitCode!==0)return it(t,s,[]);let u=new Set(d.flatMap(f=>f.type==="file"&&f.state==="not-collected"?f.file:[]));return it(t,s,[...d.filter(f=>f.type!=="file"||f.state!=="not-collected"),{type:"collected",files:n.filter(f=>!u.has(f))}])}i(oc,"readBatches");function br(e){return e.type==="file"?e.state==="load-failed"||e.state==="unanswered":e.type==="error"||e.type==="case"&&e.status==="failed"}i(br,"isFailure");async function gf(e,{files:t,text:s,exitCode:n,finished:r,isEmpty:o,seconds:a},c,l){let p;try{p=s===""||o?[]:await e.parse({text:s,files:t,fileAt:c})}catch(m){return[{type:"error",message:`The report of ${e.name} cannot be read: ${no(m)}`}]}if(n===void 0)return p;let d=p.length===0&&n!==0?"load-failed":"unanswered",u=r?{state:"ran",seconds:a/t.length}:{state:d,message:l},f=new Set(p.flatMap(m=>m.type==="file"?m.file:[]));return[...p.map(m=>m.type==="file"?{...u,message:l,...m}:m),...t.filter(m=>!f.has(m)).map(m=>({type:"file",file:m,...u})),...r&&n!==0&&!p.some(br)?[{type:"error",message:l}]:[]]}i(gf,"recordsOf");async function hf({onlyHides:e},t,s,n){if(!e)return n;let r=await $e(t,s,d=>/\.\s*(?:only|failing)\b/.test(d)),o=await $e(t,r,d=>/^(?!\s*\/\/).*\b(?:test|it|tape|describe)[.\w]*\.only\b/m.test(d)),a=e==="run"&&o.length>0?s:o,c=new Set(n.flatMap(d=>d.type==="case"?[d.project]:[])),l=n.map(d=>d.type==="case"&&d.file===""?{...d,file:o[0]??""}:d);for(let d of new Set([...r,...a]))for(let{path:u,words:f,line:m}of await nc(t,d)){let g=i(h=>h.type==="case"&&h.file===d&&h.path.join(" > ")===u.join(" > "),"isIt");if(f.includes("failing")&&(l=l.map(h=>h.type==="case"&&g(h)&&!br(h)?{...h,status:"skipped"}:h)),!(!a.includes(d)||l.some(g)))for(let h of c)l.push({type:"case",file:d,path:u,project:h,line:m,status:"skipped"})}let p=new Set(l.flatMap(d=>d.type==="case"?d.file:[]));return l.map(d=>d.type==="file"&&d.state==="not-collected"&&p.has(d.file)?{...d,state:"ran"}:d)}i(hf,"withHiddenTests");var ac=be(ic(),1);function cc({syntax:e,dropped:t},{args:s}){let n=I(s,e);return t?n.without(t):n}i(cc,"argumentsOf");async function ds(e,t,s){let{cwd:n,env:r}=t,{collects:o,configs:a,required:c=[]}=await e.collection(cc(e,t),n,s,r),l=await zt(s,n),p=new Map([...gt(l,o)].filter(([h])=>!o(h))),d=[...a,...X(s,n,c),...Kt(l,n,c)],u=i(h=>z(h,"")&&(o(h)||p.has(h))&&!d.includes(h),"isTest"),f=s.paths().filter(u).sort(),m=f.filter(h=>!Ie.test(h)),g=[...e.marker?await Cs(s,m):[],...e.marker||e.onlyHides==="run"?await Lt(s,f):[]];return{isTest:u,collected:f,built:p,preloaded:C([...d,...g,...ct(s,n)])}}i(ds,"testFilesOf");function wf({takesFiles:e},t,{collected:s,preloaded:n}){let r=new Set(t.all||t.loadsAll?s:t.files);if(!s.some(a=>r.has(a)))return[];let o=s.filter(a=>r.has(a)||n.includes(a));return e==="each"?o.map(a=>[a]):[o]}i(wf,"batchesOf");function lc(e){let{name:t,aliases:s,attachments:n,program:r,flags:o,printsReport:a,reportVariable:c,namesFilesBy:l,marker:p}=e;return{name:t,aliases:s,attachments:n,conventions:Ue,hidesUnfocused:e.onlyHides!==void 0,sharesProcess:i(()=>e.takesFiles==="one-process","sharesProcess"),async layout(d,u){let{isTest:f,preloaded:m}=await ds(e,d,u);return{isTest:f,preloaded:m}},async command(d){let{invocation:u,tree:f}=d,m=await ds(e,u,f),g=d.watched&&await e.isBlind?.(d),h=R([...r,...cc(e,u).flagWords()]),y=[`onus_need ${r[0]}`,...g?[`true >"$ONUS_OUT/${_o}"`]:[],`exec node "$ONUS_TOOLS/driver.cjs" ${h} ${o}`.trim()],S={batches:wf(e,d,m),built:[...m.built],finished:e.finished.source,matchesNothing:e.matchesNothing?.source,printsReport:a,reportVariable:c,namesFilesBy:l,marker:p};return De(d,y,{"driver.cjs":ac.default,...e.tools},S)},read:i(async(d,u)=>oc(e,d,u,await ds(e,d.invocation,d.tree)),"read")}}i(lc,"reportingRunner");async function uc(e,t,s,n){let r=await Promise.all(n.map(w=>Sf(e,w))),o=r.flatMap(w=>"other"in w?w.other:[]),a=new Set;for(let w of o)await La(e,w)&&a.add(w);let c=i(w=>"other"in w?w.other.role==="other"&&!a.has(w.other):"call"in w,"isTest"),l=r.findLastIndex(c),p=i((w,_)=>_<l&&"other"in w&&a.has(w.other)&&!an.test(w.other.words.join(" ")),"isBuild"),d=r.findLastIndex(p),u=i(({role:w,words:_})=>w==="other"&&!cn.test(_.join(" ")),"mayPrepare"),f=[],m=[],g=[],h=[],y=i(w=>{let _=m.filter(({inOwnTests:$,script:M})=>!$||x(w.cwd,M.folder)).map($=>Ze(w.cwd,$));return{...w,script:w.script&&{...w.script,before:C(_)}}},"prepared");for(let[w,_]of r.entries()){if("call"in _&&h.push(y(_.call)),!("other"in _))continue;let{other:$}=_;if(h.some(({cwd:E})=>x(E,$.script.folder))&&w>d&&an.test($.words.join(" ")))m.push($);else if(w<l&&a.has($))f.push($.mayFail?dc($):$);else if($.role==="not-run")g.push($);else if(!an.test($.words.join(" "))){if($.mayFail&&u($)&&!/test|spec/i.test($.text)?g.push($):h.push(y(pc($))),!u($))continue;w<d?f.push(dc($)):m.push($)}}let S=i((w,_)=>bf(t,w,_),"needs"),T=f.filter(w=>a.has(w)&&!h.some(({cwd:_})=>S(_,w))),k=new Map,O=[];for(let w of[...h,...T.map(pc)]){let _=f.filter(M=>S(w.cwd,M)&&!(T.includes(M)&&M.cwd===w.cwd)),$=k.get(w.cwd)??await vf(e,t,s,w.cwd,_);k.set(w.cwd,$),O.push({call:w,build:$})}return{calls:O,notRun:g,elsewhere:r.flatMap(w=>"elsewhere"in w?w.elsewhere:[])}}i(uc,"planSteps");async function Sf(e,t){if(!("call"in t)||!t.whole)return t;let s=dn.find(({name:n})=>n===t.call.runner);return s&&(await ds(s,t.call,e)).collected.length===0?{other:t.whole}:t}i(Sf,"unlessFilesAreUnknown");function pc({cwd:e,env:t,text:s,file:n,script:r}){return{runner:"script",cwd:e,args:[],env:t,step:{command:Ma(s),file:n},script:r}}i(pc,"wholeCall");function dc(e){return{...e,env:{},text:fc(Ze(e.cwd,e))}}i(dc,"lenientStep");function fc(e){return`{ ${e} || true; }`}i(fc,"leniently");function vr(e,t){return Z(e).findLast(({folder:s})=>x(t,s))??e.root}i(vr,"packageAt");function bf(e,t,s){let n=vr(e,t);return s.shared||n===e.root||x(s.cwd,t)?!0:[e.root,...Se(e,[n])].includes(vr(e,s.cwd))}i(bf,"isNeeded");async function vf(e,t,s,n,r){let{root:o}=t,a=vr(t,n),c=i(({folder:f})=>r.some(m=>m.script.folder===f&&m.role==="build"),"isScripted"),p=(c(o)?[]:await Da(e,t,a)).filter(f=>!c(f)).map(({folder:f})=>fc(Ze(o.folder,{cwd:f,env:{},text:`${s} run build`}))),d=i(({cwd:f})=>t.members.some(({folder:m})=>m===f&&m!==a.folder),"inOtherMember"),u=r.map(f=>(d(f)?Ua:Ze)(o.folder,f));return C([...p,...u]).join(" && ")}i(vf,"buildFor");var us=/^(-[FCj]|--(filter|workspace|dir|cwd|prefix|scope|ignore|include|exclude|from|jobs|concurrency|workspace-concurrency|reporter|loglevel|projects?|max-parallel))$/,Tf=/^(-r|--recursive|-ws|--ws|--workspaces)$/;function gc(e,t,s){let[n="",...r]=e;if(We(n))return Tr(n,r,t,s);if(n==="node"&&r[0]==="--run")return Tr("npm",["run",...r.slice(1)],t,s);if(!/^(run-[sp]|npm-run-all2?)$/.test(n))return;let o=I(un(r)[0],us).positionals.flatMap(a=>{let[c="",...l]=a.split(/\s+/),p=Te([c.replaceAll(":","/")||"/"]),d=Object.keys(t.scripts).filter(f=>p(f.replaceAll(":","/"))),u=l.filter(f=>!/^(--|\{.*\})$/.test(f));return d.map(f=>({target:t,script:f,args:u}))});return o.length>0?o:void 0}i(gc,"scriptCalls");function un(e){let t=e.indexOf("--");return t<0?[e,[]]:[e.slice(0,t),e.slice(t+1)]}i(un,"splitAtDashes");function mc(e,t,s){return e.flatMap(n=>Object.keys(n.scripts).filter(r=>_f(t,r)).map(r=>({target:n,script:r,args:s})))}i(mc,"callsOf");function _f(e,t){let[,s,n]=/^\/(\^?)([\w:-]+)(?:\.[*+])?\$?\/$/.exec(e)??[];return n===void 0?e===t:s?t.startsWith(n):t.includes(n)}i(_f,"namesScript");function Tr(e,t,s,n){let{workspace:r,outsiders:o}=n;if(e==="yarn"&&t[0]==="workspace"){let _=r.members.find(({name:$})=>$===t[1]);return _&&Tr(e,t.slice(2),_,n)}let a=e==="npm"?new RegExp(`${us.source}|^-w$`):us,c=e==="yarn"?/^(run|workspaces|foreach)$/:/^(run|run-script|recursive)$/,l=t.findIndex((_,$)=>!_.startsWith("-")&&!c.test(_)&&!a.test(t[$-1]??"")),[p,d]=[t.slice(0,l),t.slice(l+1)],u=t[l]==="t"?"test":t[l];if(u===void 0||e==="bun"&&u==="test"&&p.length===0)return;let[f,m]=e==="npm"?un(d):[[],d.filter(_=>_!=="--")],g=I([...p,...f],a),h=e==="npm"?/^(-w|--workspace)$/:/^(-F|--filter|--include|--from)$/,y=g.positionals.some(_=>_==="workspaces"||_==="recursive")||g.options.some(([_])=>Tf.test(_)||h.test(_));if(y&&/^(exec|dlx|x)$/.test(u))return;let S=g.valuesMatching(/^(-iwr|--include-workspace-root)$/).length>0?[r.root]:[],T=g.valuesMatching(/^--if-present$/).length>0;if(y){let _=[...S,..._r(r,g,h)],M=(e==="npm"&&u==="test"&&!T?_.filter(({scripts:E})=>!E.test):[]).map(E=>({target:E,script:u,args:m,task:{command:"npm test",cwd:E.folder,env:{},opaque:!0}}));return[...mc(_,u,m),...M]}let k=L(s.folder,g.valuesMatching(/^(-C|--dir|--cwd|--prefix)$/)[0]??"."),O=[...Z(r),...o].filter(_=>_.folder===k),w=mc(O,u,m);return w.length>0||T?w:void 0}i(Tr,"installerCalls");function _r(e,t,s){let{root:n,members:r}=e,o=t.valuesMatching(s).flatMap(f=>f.includes("{")?f:f.split(",")),a=o.filter(f=>!f.startsWith("!")&&!f.includes("[")),c=[...o.filter(f=>f.startsWith("!")).map(f=>f.slice(1)),...t.valuesMatching(/^--(ignore|exclude)$/)],l=i(({name:f="",folder:m},g)=>{let h=g.replace(/^\.\.\.\^?|\^?\.\.\.$/g,"").replace(/^\{([^,]*)\}$/,"$1").replace(/^\.\//,""),y=B(n.folder,m);return h!==""&&(x(y,h)||[f,f.replace(/^@.*\//,""),y].some(Te([h])))},"matches"),p=i(f=>{let m=r.filter(h=>l(h,f)),g=i(h=>Se(e,[h]).some(y=>m.includes(y)),"needsOne");return[...f.endsWith("...")?Se(e,m):m,...f.startsWith("...")?r.filter(g):[]]},"named"),d=a.length>0?a.flatMap(p):r,u=r.filter(f=>d.includes(f)&&!c.some(m=>l(f,m)));return Se(e,u).filter(f=>u.includes(f))}i(_r,"selectMembers");var hc=[{plugin:/^@nx\/jest\/plugin$/,config:/^jest\.config\.[cm]?[jt]s$/,option:"targetName",command:"jest"},{plugin:/^@nx\/(vite\/plugin|vitest)$/,config:/^vite(st)?\.config\.[cm]?[jt]s$/,option:"testTargetName",command:"vitest run"}];async function yc(e,t){let{root:s}=t,n=await Nt(e,b(s.folder,"nx.json")),r=n?fe(e,/^project\.json$/).filter(u=>x(u,s.folder)):[],o=[...t.members.map(({folder:u})=>u),...r,...s.manifest.nx?[s.folder]:[]],a=new Map;for(let u of C(o)){let f=await Re(e,u),m={...v(f.manifest.nx),...await Nt(e,b(u,"project.json"))},g=G(m.implicitDependencies).map(S=>[S,"*"]),h={...ne(f.manifest),...Object.fromEntries(g)},y=j(m.name)??f.name??F(u);a.set({...f,name:y,manifest:{...f.manifest,dependencies:h}},m)}let c=me(n?.plugins).map(u=>typeof u=="string"?{plugin:u}:v(u)),l=i((u,f)=>{let m=v(a.get(u),"targets",f),g=v(n?.targetDefaults),h=v(g[j(m.executor)??""]??g[f]);return{...h,...m,options:{...v(h.options),...v(m.options)}}},"targetOf"),p=i(({folder:u},f)=>hc.find(({plugin:m,config:g,option:h})=>{let y=e.paths().find(k=>g.test(F(k))&&N(k)===u),T=c.filter(k=>m.test(j(k.plugin)??"")).filter(k=>(j(v(k,"options")[h])??"test")===f);return y!==void 0&&T.some(k=>kf(k,B(s.folder,y)))})?.command,"inferredCommand"),d=i((u,f)=>{let m={target:u,script:f,args:[]},g=l(u,f),h=f in v(a.get(u),"targets"),y=i(_=>({...m,task:{command:R(["nx",..._]),cwd:s.folder,env:{NX_DAEMON:"false"},opaque:!0}}),"byNx");if(h&&(g.executor||g.command)){if(g.executor==="nx:noop")return;let _=$f(g,u,s.folder);return _?{...m,task:_}:y(["run",`${u.name}:${f}`])}let S=a.get(u)?.includedScripts,T=S===void 0||G(S).includes(f),k=u.scripts[f];if(T&&k!==void 0&&!/^nx (?!exec)/.test(k))return m;let O=p(u,f);if(O){let{args:_,env:$}=v(g.options),M={command:[O,...ae(_)].join(" "),cwd:u.folder,env:de($)};return{...m,task:M}}if(c.some(_=>ae(v(_,"options")).includes(f)&&!(f==="test"&&Of(_))))return/^(lint|typecheck)$/.test(f)?{...m,task:{command:f==="lint"?"eslint .":"tsc --noEmit",cwd:u.folder,env:{}}}:y(["run-many","-t",f,"-p",u.name??""])},"callOf");return{workspace:{...t,members:[...a.keys()]},callOf:d,prerequisitesOf:i((u,f)=>me(l(u,f).dependsOn).map(xf),"prerequisitesOf")}}i(yc,"nxGraph");function Of(e){return hc.some(({plugin:t})=>t.test(j(e.plugin)??""))}i(Of,"isKnown");function kf({include:e,exclude:t},s){let n=i(r=>G(r).length>0&&Te(G(r))(s),"matches");return(e===void 0||n(e))&&!n(t)}i(kf,"covers");function xf(e){if(typeof e=="string")return{task:e.replace(/^\^/,""),of:e.startsWith("^")?"dependencies":"self"};let{target:t,projects:s="self",dependencies:n}=v(e),r=j(t)??"";return n||s==="dependencies"?{task:r,of:"dependencies"}:{task:r,of:s==="self"?"self":ae(s)}}i(xf,"prerequisiteOf");function $f(e,t,s){let n=B(s,t.folder)||".",r=i(f=>f.replaceAll("{workspaceRoot}/","").replaceAll("{projectRoot}",n).replaceAll("{projectName}",t.name??""),"filled"),o=v(e.options),a=i(f=>j(o[f])&&r(String(o[f])),"option"),c=j(e.executor)?.replace(/^(@nx\/|@nrwl\/)/,"")??"nx:run-commands",l=de(o.env),p=a("jestConfig");if(c==="jest:jest"&&p)return{command:R(["jest","--config",p,...n==="."?[]:[`${n}/`]]),cwd:s,env:l};if(c==="vite:test"||c==="vitest:test"){let f=a("configFile")??a("config"),m=f?["--config",B(n,f)]:[];return{command:R(["vitest","run",...m]),cwd:t.folder,env:l}}if(/^(eslint:lint|linter:eslint)$/.test(c))return{command:"eslint .",cwd:t.folder,env:l};if(c==="nx:run-script")return{command:`npm run ${a("script")}`,cwd:t.folder,env:l};if(!c.endsWith(":run-commands")||o.envFile||o.readyWhen||o.args)return;let d=[e.command,o.command,...me(o.commands)].flatMap(f=>j(f)??j(v(f).command)??[]).map(f=>`(${r(f)})`),u=L(s,a("cwd")??"")??s;return d.length===0||/\{args/.test(d.join())?void 0:{command:d.join(" && "),cwd:u,env:l}}i($f,"executorTask");var wc=new RegExp(`${us.source}|^(-[tpc]|--(targets?|parallel|configuration|base|head|output-style|outputStyle|output-logs|log-order|cache-dir|env-mode|ui))$`);async function Sc(e,t){let s=await yc(e,t);return{turbo:await Ef(e,t),nx:s,lerna:{...s,callOf:bc}}}i(Sc,"taskRunnersOf");function bc(e,t){return e.scripts[t]===void 0?void 0:{target:e,script:t,args:[]}}i(bc,"packageScript");async function Ef(e,t){let{root:s}=t,n=new Map;for(let a of Z(t)){let c=b(a.folder,"turbo.json"),l=await Nt(e,c)??await Nt(e,`${c}c`);n.set(a,v(l?.tasks??l?.pipeline))}let r=n.get(s)??{},o=t.members.length===0;return{workspace:{...t,members:Z(t)},callOf:i((a,c)=>a!==s||o||`//#${c}`in r?bc(a,c):void 0,"callOf"),prerequisitesOf(a,c){let l=G(v(r[`${a===s?"//":a.name}#${c}`]??r[c]).dependsOn),p=a===s?void 0:v(n.get(a)?.[c]).dependsOn;return(p?G(p).flatMap(u=>u==="$TURBO_EXTENDS$"?l:u):l).map(u=>{let[f="",m]=u.split("#");return m!==void 0?{task:m,of:[f]}:{task:u.replace(/^\^/,""),of:u.startsWith("^")?"dependencies":"self"}})}}}i(Ef,"turboGraph");function vc([e="",...t],s){if(e!=="turbo"&&e!=="nx"&&e!=="lerna")return;let n=s[e],[r,o]=un(t),a=e==="nx"?wc:new RegExp(`(?!^--parallel$)(${wc.source})`),c=I(r,a),[l="",...p]=c.positionals,d=i(y=>[...c.valuesMatching(y),...p].flatMap(S=>S.split(",")),"listed"),u=_r(n.workspace,c,/^(-F|-p|--filter|--scope|--projects?)$/),f=i(y=>u.map(S=>[S,y]),"inEach"),m=i((y,S)=>Tc(n,[y]).map(T=>[T,S]),"inNamed"),h=Pf(n,i(()=>{if(e==="lerna")return l==="run"?d(/^$/).flatMap(f):[];if(e==="turbo")return(l==="run"?p:c.positionals).flatMap(k=>{let[O="",w]=k.split("#");return w===void 0?f(O):m(O,w)});if(c.options.some(([k,O])=>/^(-c|--configuration)$/.test(k)||O.includes("tag:")))return[];if(l==="run-many"||l==="affected")return d(/^(-t|--targets?)$/).flatMap(f);let y=n.workspace.members.find(({folder:k})=>k===n.workspace.root.folder);if(p.length===0)return y?[[y,l]]:[];let[S="",T=""]=(p[0]??"").split(/:(.*)/);return l==="run"?m(S,T):m(S,l)},"wanted")(),o);return h.some(({prerequisite:y})=>!y)?h:void 0}i(vc,"taskCalls");function Tc({workspace:{root:e,members:t}},s){return t.filter(n=>s.includes(n.name??"")||n===e&&s.includes("//"))}i(Tc,"projectsNamed");function Pf(e,t,s){let n=new Map,r=new Set,o=i((a,c,l)=>{let p=`${a.folder}\0${c}`;if(r.has(`${p}\0${l}`))return;r.add(`${p}\0${l}`);for(let{task:m,of:g}of e.prerequisitesOf(a,c)){let y=g==="self"?[a]:g==="dependencies"?i(()=>Se(e.workspace,[a]).filter(S=>S!==a),"dependencies")():Tc(e,g);for(let S of y)o(S,m,l||Array.isArray(g))}let d=e.callOf(a,c),u=t.some(([m,g])=>m===a&&g===c),f=l||n.get(p)?.prerequisite==="any"?"any":"dependants";n.set(p,d&&(u?{...d,args:s}:{...d,prerequisite:f}))},"visit");for(let[a,c]of t)o(a,c,!1);return[...n.values()].flatMap(a=>a??[])}i(Pf,"inTaskOrder");var fn=/^(build|compile|bundle|transpile|generate|codegen|gen|prepare|prepack)($|[:._-])/,Rf=/no tests? specified/i,Nf=/\$\(|`|\$\{?(PWD|HOME|PATH|INIT_CWD|CI|ONUS_\w+|npm_(?!package_config_)\w+)\b/,jf=5e3;async function mn(e,t,s){let n=await Af(e,t),r=await Sc(e,t),o=[...Z(t),...n],a=0;function c(h,y){let{target:S,script:T,args:k,task:O}=h;if(y.trail.some(E=>E.target===S&&E.script===T))return[];let w={...y.env,...O?.env},_=O?.cwd??S.folder,$={...y,call:h,env:w,calledFrom:y.cwd,cwd:_,trail:[...y.trail,h]};return O?.opaque||++a>jf?[g(f(h),[],"other",$)]:O?l(f(h),$):(s.berry?[T]:[`pre${T}`,T,`post${T}`]).flatMap(E=>{let U=S.scripts[E];if(U===void 0||Rf.test(U))return[];let P=E===T?`${U} ${R(k)}`:U;return l(P.trim(),{...$,call:{...h,script:E}})})}i(c,"followScript");function l(h,y){let S=h.replace(/\s*\|\|\s*exit( [1-9]\d*| \$\?)?\s*(?=$|;|&&)/g,""),T=Qo(S),k=i(_=>/^(cd .*\$|cd [-/~]|export )/.test(_)&&!Oc(_),"setsUnknown");if(!T||T.some(_=>k(_.text)))return p(h,y);let O=[],w=y;for(let{text:_,mayFail:$}of T){w={...w,mayFail:y.mayFail||$&&S===h};let[M,...E]=dt(_);if(!M)continue;let[U,...P]=M.words;if(/^exit( 0)?$/.test(_))break;let he=/^\(([^()]*)\)$/.exec(_)?.[1];if(he!==void 0)O.push(...l(he,w));else if(_.startsWith("("))O.push(...p(_,w));else if(U==="cd")w={...w,cwd:L(w.cwd,P[0]??"")??w.cwd};else if(U==="export"){let{env:rt}=kc({...M,...os(P)},w);w={...w,env:rt}}else if(!Oc(_))O.push(...p(_,w));else if(E.length===0)O.push(...d(M,w));else{let rt=d(M,w),K=E.map(_c).every(ee=>mr.test(ee)||fr.test(ee));O.push(...K&&rt.every(ee=>"call"in ee)?rt:p(_,w))}}return O}i(l,"followText");function p(h,y){let T=dt(h).filter(O=>!mr.test(_c(O))).flatMap(O=>d(O,y));if(T.length===0)return[];let k=T.some(O=>!("other"in O)||O.other.role!=="not-run");return[g(h,[],k?"other":"not-run",y)]}i(p,"followWhole");function d(h,y){let S=mt(kc(h,y)),{env:T,words:k,launcher:O}=S,w={...y,env:T,launcher:O},[_,...$]=k,M=k.join(" ");if(!_||Ca.test(M)||fr.test(M))return[];let E=o.find(({folder:ee})=>ee===w.cwd)??w.call.target,U=[E,t.root].flatMap(({manifest:ee})=>Object.keys(ne(ee))),P=ln(S,w.cwd,U);if(P)return[{call:{...P,script:m(w)},whole:g(h.text,k,"other",y).other}];if(_==="concurrently"&&!$.some(ee=>/^(-s|--success)\b/.test(ee)))return I($,/^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/).positionals.flatMap(to=>l(to.replace(/^(npm|pnpm|yarn|bun):/,"run-s "),w));let he=[_.replace(/(?<=\w)@.*/,""),...$].join(" ");if(on.test(he)||Fa.test(he))return[g(h.text,k,"not-run",y)];let rt=vc(k,r)??gc(k,E,{workspace:t,outsiders:n});if(rt)return rt.flatMap(ee=>u(ee,w));let K=$[0]==="run"?$.slice(1):$;return We(_)&&_!=="npm"&&!/^(test|-.*|)$/.test(K[0]??"")?d({...h,env:{},words:K},w):[g(h.text,k,"other",y)]}i(d,"followStep");function u(h,y){let{target:S,script:T,prerequisite:k,task:O}=h,w=fn.test(T)||k!==void 0&&!/^test/.test(T);if(n.includes(S)&&!w)return[{elsewhere:h}];let _=c(h,y),$=_.every(U=>"other"in U&&U.other.role==="not-run");if(!w||_.some(U=>"call"in U)||$&&!fn.test(T))return _;let M={...y,call:h,cwd:O?.cwd??S.folder,env:{...y.env,...O?.env}};return[{other:{...g(f(h),[],"build",M).other,shared:k==="any"}}]}i(u,"followCall");function f({script:h,args:y,task:S}){if(S)return`${S.command} ${R(y)}`.trim();let T=s.name==="npm"&&y.length>0?["--"]:[];return R([s.name,"run",h,...T,...y])}i(f,"commandFor");function m({call:{script:h,target:y},calledFrom:S,launcher:T}){return{name:h,folder:y.folder,calledFrom:S,installer:s.name,before:[],launcher:T}}i(m,"scriptOf");function g(h,y,S,T){let{call:k,cwd:O,env:w,trail:_,mayFail:$}=T,E=["package.json","project.json"].map(P=>b(k.target.folder,P)).find(P=>e.has(P))??b(t.root.folder,"package.json"),U=_.some(({target:P,script:he})=>P===k.target&&/^test/.test(he));return{other:{cwd:O,env:w,words:y,text:h,role:S,script:m(T),file:E,inOwnTests:U,mayFail:$}}}return i(g,"other"),h=>(a=0,h.flatMap(y=>c(y,{cwd:y.target.folder,env:{},launcher:[],trail:[]})))}i(mn,"scriptFollower");async function Af(e,t){let s=Z(t),n=new Set(s.flatMap(({folder:o,scripts:a})=>Object.values(a).flatMap(c=>c.split(/[\s=;&()'"]+/).map(l=>L(o,l))))),r=fe(e,/^package\.json$/).filter(o=>n.has(o)&&!s.some(a=>a.folder===o));return Promise.all(r.map(o=>Re(e,o)))}i(Af,"outsidersOf");function _c(e){return mt(e).words.join(" ")}i(_c,"lineOf");function Oc(e){return!Nf.test(e.replace(/'[^']*'/g,""))&&!/^cd (.*\$|[-/~])/.test(e)}i(Oc,"isStatic");function kc(e,{env:t,launcher:s,call:n}){let r=Object.entries(de(n.target.manifest.config)),o={...Object.fromEntries(r.map(([l,p])=>[`npm_package_config_${l}`,p])),...t},a=i(l=>e.plain?l:l.replace(/\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+|[@*]))/g,(p,d,u,f)=>o[d??f??""]??u??""),"expanded"),c=Object.entries(e.env).map(([l,p])=>[l,a(p)]);return{env:{...t,...Object.fromEntries(c)},words:e.words.flatMap(l=>e.plain?l:a(l)||[]),launcher:s}}i(kc,"expand");var If=[Vt,"26","22","20","18","16","14","12"],xc={files:[".nvmrc",".node-version"],asdfName:"nodejs"},Cf=["test","test:unit","test-unit","unit","test:ci","test:run","test:node","tests","spec"];async function $c(e,t){let s=[],n=new Set,r=i(async(o,a)=>{for(let p of Z(o))n.add(p.folder);let c=await Tt(e,o.root),l=await Uf(e,o,c,t,a);s.push(...await Lf(e,o,c,l));for(let{target:p}of l.elsewhere){if(n.has(p.folder)||!x(p.folder,t))continue;let d=await et(e,p.folder),u=Z(d).flatMap(f=>l.elsewhere.filter(m=>m.target.folder===f.folder).map(m=>({...m,target:f})));await r(d,u)}},"add");for(let o of fe(e,/^package\.json$/))n.has(o)||!await Ff(e,o,t,n)||await r(await et(e,o));return s.length>0?s:Mf(e,t)}i($c,"detectNode");async function Ff(e,t,s,n){if(t===s)return!0;let r=jn(t,s);if(!r&&!(/^[^._].*[-_]/.test(F(t))&&jn(b(N(t),"package"),s)))return!1;let o=W(t).some(a=>n.has(a));return r&&!o||(await Re(e,t)).scripts.test!==void 0}i(Ff,"isProject");async function Mf(e,t){if(!await Ec(e,t,"node:test"))return[];let s=`node:${await we(e,t,"node",xc)??Vt}`,n=[ps("node:test",t)];return[{root:t,workdir:t,installer:"npm",image:s,installs:[],invocations:n}]}i(Mf,"suitesWithoutManifest");async function Lf(e,t,s,{calls:n,notRun:r}){let{root:o}=t,a=n.map(({call:u})=>u),c=new Map(a.length>0?[]:[["",[]]]);for(let{call:u,build:f}of n)c.set(f,[...c.get(f)??[],u]);let l={workdir:o.folder,installer:s.name,image:`node:${await Wf(e,o)}`,installs:[await Bf(e,t,s,a),...await ga(e,o.folder,a)]},p=i((u,f)=>u.some(({cwd:m})=>m===f),"testsIn"),d=i(u=>r.filter(({cwd:f})=>p(u,f)||!p(a,f)).map(f=>Ze(o.folder,{...f,env:{}})),"notRunWith");return[...c].map(([u,f])=>({...l,stepsNotRun:C(d(f)),root:W(f[0]?.cwd??o.folder).find(m=>f.every(({cwd:g})=>x(g,m)))??"",build:u||void 0,invocations:f}))}i(Lf,"suitesOf");async function Uf(e,t,s,n,r){let o=await mn(e,t,s),a=i(h=>uc(e,t,s.name,h),"planOf");if(r)return a(o(r));let c=i(h=>!("other"in h)||h.other.role==="other","isTest"),l=i(h=>{let S=Cf.filter(T=>h.scripts[T]).map(T=>o([{target:h,script:T,args:[]}]));return S.find(T=>T.some(c))??S[0]??[]},"stepsOf"),p=Z(t).filter(({folder:h})=>x(h,n)),d=p.includes(t.root)?t.root:p.find(({folder:h})=>h===n),u=d?l(d):[];if(u.some(c))return a(u);let f=[...u,...p.filter(h=>h!==d).flatMap(l)],m=d&&!f.some(c)?await Df(e,d):void 0,g=await a(d&&m?[...f,{call:ps(m,d.folder)}]:f);return{...g,calls:g.calls.map(h=>({...h,call:{...h.call,inferred:!0}}))}}i(Uf,"testPlan");async function Df(e,{folder:t,manifest:s}){let n=ne(s),r=["vitest","jest","mocha","ava","jasmine","tap"].find(o=>o in n);if(r)return r;for(let o of["node","bun"])if(await Ec(e,t,`${o}:test`))return o==="node"?"node:test":o;return"@playwright/test"in n?"playwright":void 0}i(Df,"impliedRunner");async function Ec(e,t,s){let n=H(e,t).filter(o=>gr.test(o)&&!ke(o,t));return(await Promise.all(n.slice(0,10).map(o=>e.readText(o)))).some(o=>new RegExp(`['"]${s}['"]`).test(o??""))}i(Ec,"testsImport");async function Bf(e,t,s,n){let{name:r,lockfile:o,berry:a}=s;if(r==="npm"){let p=/"lockfileVersion":\s*1\b/.test(await e.readText(o??"")??"");return o?["npm","ci",...p?["--legacy-peer-deps"]:[]]:["npm","install"]}let c=o?[a?"--immutable":"--frozen-lockfile"]:[],l=r==="pnpm"?qf(t,n).flatMap(p=>["--filter",`!./${p}`]):[];return[r,"install",...c,...l]}i(Bf,"installCommand");function qf(e,t){let{root:s,members:n}=e;if(t.some(({cwd:c})=>c===s.folder))return[];let r=n.filter(({folder:c})=>!ke(c,s.folder)||t.some(({cwd:l})=>x(c,l))),o=Se(e,[s,...r]),a=n.filter(c=>!o.includes(c)).map(({folder:c})=>{let l=W(c).findLast(p=>ke(p,s.folder)&&!o.some(d=>x(d.folder,p)));return l&&l!==c?`${B(s.folder,l)}/**`:B(s.folder,c)});return C(a)}i(qf,"unusedMembers");async function Wf(e,{folder:t,manifest:s}){let n=/^\d+(\.\d+){0,2}$/.exec(j(v(s.volta).node)??"")?.[0];return await we(e,t,"node",xc)??n??Ws(j(v(s.engines).node),If)}i(Wf,"nodeVersion");import{isDeepStrictEqual as Gf}from"node:util";var Vf=["jest","mocha","vitest","babel","nyc","c8","ava","tap"],Hf=/^(pre|post)?(test|unit|spec)s?($|[:._-])/;function Jf(e){let t=i(n=>(e[n]??"").split(/[\s;&|'"]+/).filter(r=>Object.hasOwn(e,r)&&!fn.test(r)),"calledBy"),s=Object.keys(e).filter(n=>Hf.test(n));return $t(s,t)}i(Jf,"testScripts");async function Pc(e,t,s){if(F(s)!=="package.json")return;let[n,r]=await Promise.all([J(e,s),J(t,s)]);if(!n||!r)return;let o=Jf({...de(n.scripts),...de(r.scripts)}),a=je(v(n.scripts),v(r.scripts),p=>o.has(p)),c={...je(n,r,p=>Vf.includes(p)),scripts:a};return Gf(c,{...n,scripts:v(n.scripts)})?void 0:`${JSON.stringify(c,null,2)}
`}i(Pc,"mergePackage");var zf=/^(--legacy-peer-deps|--force|--shamefully-hoist|--no-strict-peer-dependencies|--strict-peer-dependencies=false|--include=\w+)$/,Kf=/^--(check-leaks|exit|forceExit|runInBand|typecheck|no-file-parallelism|forbid-pending|(testTimeout|test-timeout|timeout)=\d+)$/,Xf=/^(-[crR]|--(config|project|selectProjects|require|import|loader|(test-)?reporters?(-\w+)?|outputFile\S*|coverage\S+|shard))$/,Rc="step of CI",Yf=/^(t|tests?|unit|spec|ci|cover(age)?)($|[:._-](?!e2e|lint|types?|browser|size|format))/,Qf=/^(build|compile|bundle|transpile|generate|codegen|gen)($|[:._-](?!docs?|site|website|storybook|examples?|docker))/,Zf=/\b(next|nuxt|nuxi|astro|gatsby|docusaurus|vitepress|storybook|react-scripts|ng|remix|docker) (build|generate)\b/;function Nc({words:[e,...t]}){if(!We(e)&&!/^(npx|turbo|nx|lerna)$/.test(e??""))return"";let s=i((r,o)=>!/^(-.*|run|run-script|run-many|exec|turbo|nx|lerna|workspaces|foreach)$/.test(r)&&!/^(-F|-C|--(filter|prefix|dir|cwd|workspace))$/.test(t[o-1]??""),"isName"),n=t.find(s)??"";return n==="ci"&&t[0]==="ci"&&e==="npm"?"":n}i(Nc,"scriptOf");function jc(e,t){return e!==void 0&&(e.runner!=="playwright"||t.some(({runner:s})=>s===e.runner))}i(jc,"isLearnable");async function em(e,{workdir:t,invocations:s},n){let r=await et(e,t),o=await mn(e,r,await Tt(e,r.root)),a=Z(r).find(({folder:p})=>p===n.cwd);if(!a||!n.words.every(le))return[];let c={...a,scripts:{...a.scripts,[Rc]:R(n.words)}};return o([{target:c,script:Rc,args:[]}]).flatMap(p=>"call"in p?p.call:[]).filter(p=>p.runner!=="script"&&jc(p,s)).map(p=>({...p,env:{...n.env,...p.env}}))}i(em,"callsOf");function Or({args:e}){let t=I(e,Xf),s=t.positionals.filter(n=>/[/*]|^(tests?|spec|src)$|\.[cm]?[jt]sx?$/.test(n));return[...t.valuesMatching(/^(-c|--(config|project|selectProjects))$/),...s].join(" ")}i(Or,"selectionOf");async function tm(e,t,s){let r=(await Promise.all(s.map(l=>em(e,t,l)))).flat().filter(({cwd:l})=>t.invocations.length===0||t.invocations.some(p=>p.cwd===l)),o=i((l,p)=>l.runner===p.runner&&l.cwd===p.cwd&&Or(l)===Or(p),"isSame"),a=t.invocations.map(l=>{let p=r.find(u=>o(u,l))?.args.filter(u=>Kf.test(u))??[],d=[...l.args,...p.filter(u=>!l.args.includes(u))];return{...l,args:d,env:{...s[0]?.env,...l.env}}}),c=i(l=>a.length===0||/^(?!.*(browser|e2e|cov))./i.test(Or(l))&&!a.some(p=>o(p,l)),"isFurther");return[...a,...r.filter(c)]}i(tm,"calls");var Ac={runsTests:i((e,{root:t,workdir:s,invocations:n})=>x(e.cwd,s)&&x(t,e.cwd)&&(Yf.test(Nc(e))||jc(ln(mt(e),e.cwd),n)),"runsTests"),calls:tm,async installs(e,{installs:t,installer:s,workdir:n},r){let o=r.filter(({words:c,cwd:l})=>l===n&&c[0]===s&&/^(ci|i|install)$/.test(c[1]??"")&&!c.includes("-g")),a=C(o.flatMap(({words:c})=>c.filter(l=>zf.test(l))));return t.map(c=>c[0]===s?[...c,...a.filter(l=>!c.includes(l))]:c)},async builds(e,{installer:t},s){let{words:n,cwd:r}=s,o=Nc(s);if(o==="tsc")return!n.includes("--noEmit");if(!Qf.test(o)||n[0]!==t&&!/^np[mx]$/.test(n[0]??""))return!1;let a=j(v(await J(e,b(r,"package.json")),"scripts")[o]);return a===void 0?!n.includes("--if-present"):!Zf.test(a)},interpreter:/^node \S+\.[cm]?[jt]s\b/,vocabulary:{worthFollowing:/\b(vitest|jest|mocha|(npm|pnpm|yarn)( run)? test)\b/,startsTests:/^((npm|pnpm|yarn)( run)? (t|test\S*)|(npx |\S*\/)?(vitest|jest|_?mocha)|node .*--test)( |$)/,housekeeping:/^(npm|pnpm|yarn) (ci|i|install)\b/,machineVariable:/^(NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX)|NODE_VERSION/i,installedProgram:/node_modules/},scriptIn:i(([e,t])=>e==="node"?t:void 0,"scriptIn"),isLinter:i(e=>on.test(mt(e).words.join(" ")),"isLinter")};var Ic={runtime:{name:"node",title:"Node",defaultImage:`node:${Vt}`,images:/node/},tests:{name:"JavaScript",extensions:["js","jsx","mjs","cjs","ts","tsx","mts","cts","vue","svelte"],manifests:["package.json","deno.json","deno.jsonc"],testPath:/([._-](test|spec)|(^|\/)(tests?|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,testText:/\b(test|it|describe)(\.\w+)?\(|\bassert\b/,tools:/\b(node|npm|npx|pnpm|yarn|bun|deno|tsx|vitest|jest|mocha|ava|jasmine|tape?|playwright)\b/},manifest:/^package\.json$/,manifestReaders:[[/^package\.json$/,J],[/^pnpm-workspace\.yaml$/,Oe]],async readPackage(e,t){let{folder:s,name:n,manifest:r}=await Re(e,N(t));return{folder:s,name:n,manifest:r,dependencies:new Set(Object.keys(ne(r)))}},detect:$c,learner:Ac,bareCall:ps,mergeHarness:Pc};var Mc=be(Cc(),1);var nm={valued:A(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),variadic:A(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`)},rm=A(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold)`),om=["setupFiles","setupFilesAfterEnv","setupTestFrameworkScriptFile","globalSetup","globalTeardown","testEnvironment","snapshotSerializers","snapshotResolver","resolver","testSequencer","testRunner","preset"],im=/(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/,am=["src/setupTests","craco.config","config-overrides","vue.config"],cm="--ci --no-watchman --passWithNoTests --testLocationInResults",lm=`--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;function kr({args:e}){let t=e.filter((s,n)=>!(/^\d+$/.test(s)&&/^(-b|--bail)$/.test(e[n-1]??"")));return I(t,nm).without(rm)}i(kr,"argumentsOf");async function Fc(e,t){let s=await pt(e,t,"jest");return{path:t,literals:s,rootDir:q(N(t),Q(s,"rootDir")[0]??"")}}i(Fc,"readConfig");async function Lc(e,t,s){let n=e.paths().filter(d=>im.test(d)&&z(d,t)),r=X(e,t,s.valuesOf("c","config")),o=r.length>0?r:[...n.filter(d=>N(d)===t),b(t,"package.json")],a=await Promise.all(o.map(d=>Fc(e,d))),c=s.list.flatMap(({flag:d,values:u})=>u.map(f=>({keys:[d],value:f})));a.push({path:"",rootDir:q(t,s.valuesOf("rootDir")[0]??""),literals:c});let p=a.some(d=>d.literals.some(({keys:u})=>u.includes("projects")))?n.filter(d=>!o.includes(d)):[];return[...a,...await Promise.all(p.map(d=>Fc(e,d)))]}i(Lc,"configsOf");function xr(e,t,s,n=""){let r=Le(s&&`/${s}`),a=t.map(p=>p.replace(/<rootDir>|^\.(?=\/)/,()=>r)).flatMap(p=>Os(p,n)??[]);if(a.length===0)return()=>!1;let c=e.paths().flatMap(p=>te.test(p)?`/${p}`:[]),l=a.map(p=>Zt(p,c));return p=>te.test(p)&&l.some(d=>d(`/${p}`))}i(xr,"matchesAny");function pm(e,{rootDir:t,literals:s}){let n=Q(s,"testMatch").map(a=>a.replace("<rootDir>/","")),r=V(t,n),o=xr(e,Q(s,"testRegex"),t);return a=>z(a,t)&&(o(a)||r(a))}i(pm,"includedBy");function Uc(e){return e.some(({literals:t})=>t.some(({value:s})=>s.startsWith("ts-jest")))}i(Uc,"usesTsJest");async function dm(e,t){let{cwd:s}=e,n=Be(kr(e),e.cwd,t),r=await Lc(t,s,n),a=r.some(({literals:g})=>Q(g,"testMatch","testRegex").length>0)?r.map(g=>pm(t,g)):[g=>/(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(g)],c=r.map(({literals:g,rootDir:h})=>xr(t,Q(g,"testPathIgnorePatterns","modulePathIgnorePatterns"),h)),l=i(g=>z(g,s)&&te.test(g)&&(Ie.test(g)||a.some(h=>h(g))&&!c.some(h=>h(g))),"isCandidate"),d=n.valuesOf("","testPathPattern","testPathPatterns").map(g=>xr(t,[g],s,"i")),u=r.flatMap(({rootDir:g,literals:h})=>{let y=h.filter(({keys:T})=>T.includes("transform")).map(({value:T})=>T),S=[...Q(h,...om),...y].map(T=>T.replace("<rootDir>","."));return X(t,g,S)}),f=r.map(({path:g})=>g).filter(g=>t.has(g)&&F(g)!=="package.json"),m=Uc(r);return{isTest:lt(d,l,t),checksTypes:i(g=>m&&/\.[cm]?tsx?$/.test(g),"checksTypes"),preloaded:[...f,...u,...X(t,s,e.program?am:[]),...ct(t,s)]}}i(dm,"layout");var Dc={name:"jest",conventions:Ue,layout:dm,recompilesSlowly:i(async(e,t)=>Uc(await Lc(t,e.cwd,kr(e))),"recompilesSlowly"),async command(e){let{invocation:t,tree:s,coverage:n}=e,r=Be(kr(t),t.cwd,s),o=r.valuesOf("t","testNamePattern").length===0&&xs(e),a=[...r.words(),...o?[`--testNamePattern=${o}`]:[],e.bail?"--bail":"--no-bail"],c=['export NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',`onus_exec ${R([...t.program??["jest"],...a])} ${cm} ${n?lm:"--coverage=false"} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`];return De(e,c,{"jest-hook.cjs":Mc.default})},read:xe};var Vc=be(Bc(),1),Hc=be(qc(),1),Jc=be(Wc(),1);var zc={valued:A(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    opts compilers package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`)},gm=A("w watch watch(Files|Ignore) b bail R reporter O reporterOptions? failZero inspect(Brk)?"),hm=["cjs","js","mjs","yaml","yml","jsonc","json"].map(e=>`.mocharc.${e}`);function Kc({args:e}){return I(e,zc).without(gm)}i(Kc,"argumentsOf");async function ym(e,t){if(t.endsWith(".opts")){let n=(await e.readText(t))?.replace(/^#.*/gm,"").match(/\S+/g);return[...I(n??[],zc).list]}return(/\.ya?ml$/.test(t)?Fs(await Oe(e,t)):await pt(e,t,"mocha")).flatMap(({keys:n,value:r})=>n.slice(-1).map(o=>({flag:o,values:[r],words:[]})))}i(ym,"settingsIn");function wm(e,t){let s=e.valuesOf("","spec"),n=s.length>0?s:["test"],r=n.map(u=>q(t,u)),o=e.valuesOf("extension").flatMap(u=>u.split(",")),a=(o.length>0?o:["js","cjs","mjs"]).map(u=>`.${u.replace(/^\./,"")}`),c=e.isOn(/^recursive$/),l=V(t,n),p=V(t,e.valuesOf("ignore","exclude")),d=i(u=>r.some(f=>(c?x(u,f):N(u)===f)||u.replace(/\.\w+$/,"")===f),"isInNamedFolder");return u=>z(u,"")&&!p(u)&&(l(u)&&te.test(u)||a.some(f=>u.endsWith(f))&&d(u))}i(wm,"collectedBy");async function Gc(e,t){let{cwd:s}=e,n=Kc(e),r=[...n.valuesOf("config","opts"),...hm,"test/mocha.opts"],o=X(t,s,r).slice(0,1),a=await Promise.all([...o,b(s,"package.json")].map(T=>ym(t,T))),c=new oo([...n.list,...a.flat()]),l=wm(c,s),p=await zt(t,s),d=gt(p,l),u=i(T=>l(T)||d.has(T),"isCollected"),f=t.paths().filter(u),m=f.filter(T=>!Ie.test(T)),g=C([...await Cs(t,m),...await Lt(t,f)]),h=c.valuesOf("r","require","file","import","loader"),y=[...X(t,s,h),...Kt(p,s,h)],S=c.valuesOf("","spec").length>0;return{isTest:i(T=>u(T)&&!y.includes(T)||!S&&z(T,s)&&Ie.test(T),"isTest"),checksTypes:i(T=>/\.[cm]?tsx?$/.test(T)&&c.valuesOf("r","require").includes("ts-node/register"),"checksTypes"),preloaded:[...o,...y,...g,...ct(t,s)],built:d,watches:c.isOn(/^watch$/)}}i(Gc,"layout");var Xc={name:"mocha",conventions:Ue,hidesUnfocused:!0,sharesProcess:i(()=>!0,"sharesProcess"),layout:Gc,async command(e){let{invocation:t,tree:s}=e,{preloaded:n,built:r,watches:o}=await Gc(t,s),a=`${o?"--no-watch ":""}--reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`,c=`onus_exec ${R(["mocha",...Kc(t).words()])} ${a}`;return De(e,[c],{"mocha-hook.cjs":Hc.default,"mocha-reporter.cjs":Jc.default,"shared-state.cjs":Vc.default},{support:n,built:[...r]})},read:xe};var el=be(Yc(),1),tl=be(Qc(),1);var sl={valued:A(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|RandomSeed|Coverage\\w+) experimental(TestTagFilter|DefaultType|SpecifierResolution)
    allowFs(Read|Write) dnsResultOrder icuDataDir localstorageFile redirectWarnings title`)},vm=A(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`),Tm=["r","require","import","loader","experimentalLoader"],_m=/(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;function hn({args:e}){return I(e,sl).without(vm)}i(hn,"argumentsOf");function gn({args:e}){let t=I(e,sl).list.findLast(({flag:s})=>/^(experimentalT|t)estIsolation$/.test(s));return t?.values[0]==="none"?t.words.join("="):void 0}i(gn,"sharingFlag");function $r(e){let{cwd:t}=e,s=hn(e).positionals,n=(s.length>0?s:[""]).map(a=>q(t,a)),r=V(t,s),o=i((a,c)=>a===c||z(a,c)&&_m.test(a.slice(c.lastIndexOf("/")+1))&&!/(?:^|\/)\./.test(a.slice(c.length)),"isFound");return a=>te.test(a)&&z(a,"")&&(r(a)||n.some(c=>o(a,c)))}i($r,"collectedBy");function nl(e){let t=hn(e);return t.positionals.some(s=>/ts\W*$/.test(s))||/tsx|ts-node|swc|-types/.test([...t.flagWords(),e.env.NODE_OPTIONS].join(" "))}i(nl,"loadsTypeScript");async function Zc(e,t){return nl(e)?new Map:zt(t,e.cwd)}i(Zc,"builtFor");var Er={name:"node:test",conventions:Ue,sharesProcess:i(e=>gn(e)!==void 0,"sharesProcess"),async layout(e,t){let s=hn(e).valuesOf(...Tm,"testGlobalSetup","envFile","envFileIfExists"),n=await Zc(e,t),r=[...X(t,e.cwd,s),...Kt(n,e.cwd,s)],o=$r(e),a=gt(n,o),c=i(p=>(o(p)||a.has(p))&&!r.includes(p),"isTest"),l=gn(e)?await Lt(t,t.paths().filter(c)):[];return{isTest:c,preloaded:[...r,...l]}},async command(e){let{invocation:t,tree:s}=e,n=hn(t),r=R(n.without(A("testConcurrency testGlobalSetup")).flagWords()),o=n.valuesOf("testNamePattern").length===0&&!gn(t)?[...jt(e)]:[],a=`onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${r}`.trim();return De(e,[a],{"node-test-driver.cjs":el.default,"node-test-hook.cjs":tl.default},{collected:s.paths().filter($r(t)).sort(),built:[...gt(await Zc(t,s),$r(t))],namePatterns:o.map(([l,p])=>[l,co(p)]),sharingFlag:gn(t),support:(await Er.layout(t,s)).preloaded,loadsTypeScript:nl(t),concurrency:Number(n.valuesOf("testConcurrency")[0]),globalSetup:n.valuesOf("testGlobalSetup")[0]})},read:xe};var Om=["name","version","config","engines","bin"];async function rl({invocation:{script:e},tree:t},s){if(!e)return s;let n=await J(t,b(e.folder,"package.json"))??{};return[`export ${km(e,n).join(" ")}`,...e.before.map(r=>R(["sh","-c",r])),e.launcher.length>0?R([...e.launcher,"sh","-c",s]):s].join(`
`)}i(rl,"inPackageScript");function km({name:e,folder:t,calledFrom:s,installer:n},r){let o=n==="yarn"?r:se(r,Om),a=W(t).map(c=>Y(b(c,"node_modules/.bin")));return[...vt({...Object.fromEntries(ol("npm_package",o)),npm_command:"run-script",npm_lifecycle_event:e,npm_lifecycle_script:j(v(r.scripts)[e])??""}),`npm_package_json=${Y(b(t,"package.json"))}`,`npm_execpath="$(readlink -f "$(command -v ${n})")"`,`npm_config_user_agent="${n}/? node/$(node --version)"`,'npm_node_execpath="$(command -v node)" NODE="$(command -v node)"',`INIT_CWD=${Y(s)}`,`PATH=${a.join(":")}:"$PATH"`]}i(km,"variablesOf");function ol(e,t){return typeof t!="object"||t===null?[[e,String(t||(t===0?0:""))]]:Object.entries(t).flatMap(([s,n])=>ol(`${e}_${s.replace(/\W/g,"_")}`,n))}i(ol,"flattened");function tt(e,t){return t.map(({start:n,text:r},o)=>e.slice(t[o-1]?.stop??0,n)+r).join("")+e.slice(t.at(-1)?.stop??0)}i(tt,"replaced");function yn(e){try{return e()}catch(t){if(t instanceof SyntaxError)return;throw t}}i(yn,"unlessUnparsed");var Pr="import.meta.vitest";async function al(e,t,s){let{parseSource:n}=await import("./chunk-P63AOCWU.js"),r=i(o=>n(o,e).program.body.map(a=>{let[c,l]=[a.start??0,a.end??0];return{statement:a,start:c,stop:l,text:o.slice(c,l)}}),"partsOf");return yn(()=>{let[o,a]=[r(t).filter(il),r(s)],c=i(f=>f.map(({text:m})=>m).join(`
`),"textOf"),l=c(a.filter(il));if(l===c(o))return;let p=o.map(f=>({...f,text:""})),d=tt(t,p),u=a.flatMap(({statement:f})=>f.type==="ImportDeclaration"?xm(f,s,l,d):[]);return`${[d.trimEnd(),l,...u].join(`
`)}
`})}i(al,"withVitestBlocksOf");function il({statement:e,text:t,start:s}){if(e.type!=="IfStatement"||e.alternate)return!1;let n=t.slice((e.test.start??0)-s,(e.test.end??0)-s);return n.includes(Pr)&&!/!\s*import\.meta\.vitest/.test(n)}i(il,"isTestBlock");function xm(e,t,s,n){let r=t.slice(e.source.start??0,e.end??0);return e.specifiers.flatMap(({type:o,local:a,start:c,end:l})=>{let p=new RegExp(String.raw`(?<![\w$])${Le(a.name)}(?![\w$])`);if(!p.test(s)||p.test(n))return[];let d=t.slice(c??0,l??0);return`${e.importKind==="type"?"import type":"import"} ${o==="ImportSpecifier"?`{ ${d} }`:d} from ${r}`})}i(xm,"importsFor");var ul=be(cl(),1);var ll=`#!/bin/sh
# Vitest starts this in place of tsc. Vitest would count a tsc that a signal killed (out of memory, say) as a pass.
NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/tsc-hook.cjs\\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\\"type\\":\\"error\\",\\"message\\":\\"tsc stopped with exit code $code.\\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"
`;var fl=be(pl(),1);var dl=`import { writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const load = createRequire(\`\${process.env.ONUS_TOOLS}/\`);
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
  const configs = [vitest, ...(vitest.projects ?? [])].map(({ config }) => config);
  if (
    !configs.some(({ maxWorkers, poolOptions }) => maxWorkers || /"(max|min|single)/.test(JSON.stringify(poolOptions)))
  )
    vitest.config.maxWorkers = defaultWorkers();
  for (const config of configs) {
    const whole = { shard: undefined, changed: undefined, related: undefined, bail: request.bail ? 1 : 0 };
    Object.assign(config, whole, { includeTaskLocation: true });
    if (narrows && !config.testNamePattern) config.testNamePattern = new RegExp(request.namePattern);
    config.snapshotOptions.updateSnapshot = 'none';
    if (config.typecheck?.checker === 'tsc') config.typecheck.checker = \`\${process.env.ONUS_TOOLS}/tsc.sh\`;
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
`;var Nm={valued:A(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`)},jm=A(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[cC]overage(\\..*)? inspect(Brk)?`),Am=/(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/,Im=["setupFiles","globalSetup","snapshotSerializers","test.environment","test.runner"],Cm=/\.(?:test|spec)-d\.[cm]?[jt]sx?$/,Fm=/\.(?:test|spec)(?:-d)?\.[cm]?tsx?$/,Mm=/\b(?:projects|workspace)\b/,Lm={"vitest-reporter.mjs":dl,"resident.cjs":ul.default,...Zs,"tsc.sh":ll,"tsc-hook.cjs":fl.default},Um="data:text/javascript,import{pathToFileURL}from'node:url';export default(await import(pathToFileURL(process.env.ONUS_TOOLS+'/vitest-reporter.mjs'))).default",Dm=["set -- --no-coverage",'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done'];function ml({args:e}){let t=I(e,Nm).without(jm),s=t.list.find(({flag:n})=>n==="");return t.filter(n=>n!==s||!/^(run|watch|dev)$/.test(n.words.join("")))}i(ml,"argumentsOf");async function Bm(e,t,s){let n=i(async(d,u)=>{let f=await e.readText(d)??"";return{path:d,folder:u,text:f,literals:await Ut(e,d)}},"read"),r=e.paths().filter(d=>Am.test(d)&&z(d,t)),o=s.length>0?s:r.filter(d=>N(d)===t),a=await Promise.all(o.map(d=>n(d,t))),c=a.flatMap(({path:d,literals:u})=>/workspace|projects/.test(d)?u.map(({value:f})=>f):Q(u,"projects","workspace","extends"));if(c.length===0)return a;let p=[...new Set([...r,...X(e,t,c).filter(d=>/config/.test(d))])].filter(d=>!o.includes(d));return[...a,...await Promise.all(p.map(d=>n(d,N(d))))]}i(Bm,"configsOf");function Rr(e,t,s="include"){let n=e.map(({folder:r,literals:o})=>{let a=q(r,Q(o,"test.dir","test.root")[0]??""),c=Q(o,`${t}.exclude`).flatMap(l=>[`!${l}`,`!${l}/**`]);return V(a,[...Q(o,`${t}.${s}`),...c])});return r=>te.test(r)&&n.some(o=>o(r))}i(Rr,"includedBy");function qm([e,...t]){if(!e||t.length>0||e.text.match(/\btest\s*:/g)?.length!==1)return[];let s=e.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g,"");return(s.match(/\bexclude\s*:[^\]]*/g)??[]).every(o=>/^exclude\s*:\s*\[[\s\w.,]*$/.test(o))&&!/\b(projects|workspace|dir|root)\b/.test(s)?Q(e.literals,"test.exclude"):[]}i(qm,"plainExcludes");async function gl(e,t){let{cwd:s}=e,n=Be(ml(e),e.cwd,t),r=q(s,n.valuesOf("r","root")[0]??""),o=await Bm(t,r,X(t,r,n.valuesOf("c","config","workspace"))),a=n.isOn(/^typecheck(\.enabled|\.only)?$/)||o.some(({text:w})=>/\btypecheck\s*:/.test(w)),c=Rr(o,"test"),l=Rr(o,"typecheck"),p=i(w=>a&&(Cm.test(w)||l(w)),"checksTypes"),d=q(r,n.valuesOf("dir")[0]??""),u=V(d,qm(o)),f=i(w=>Ie.test(w)||c(w)||p(w),"isTestFile"),m=t.paths().filter(Rr(o,"test","includeSource")).filter(w=>!f(w)),g=new Set(await $e(t,m,w=>w.includes(Pr))),h=i(w=>z(w,d)&&(f(w)||g.has(w)),"isCandidate"),y=n.positionals.map(w=>{let _=w.replace(/^\.\//,"").toLowerCase();return $=>Io(s,$).toLowerCase().includes(_)}),S=o.flatMap(({folder:w,literals:_})=>X(t,w,Q(_,...Im))),T=lt(y,h,t),k=i(w=>u(w)&&!p(w),"excludes"),O=a&&!o.some(({path:w,text:_})=>Mm.test(`${w} ${_}`));return{isTest:T,inSource:i(w=>g.has(w),"inSource"),excludes:k,checksTypes:p,sharesTypeCheck:O?w=>Fm.test(w)&&T(w)&&!k(w):void 0,preloaded:[...o.map(({path:w})=>w),...S,...ct(t,s)]}}i(gl,"layout");async function Wm({invocation:e,tree:t,files:s,narrowsTypeCheck:n}){if(!n)return[];let{sharesTypeCheck:r}=await gl(e,t),o=new Set(s);return r?t.paths().filter(a=>!o.has(a)&&r(a)):[]}i(Wm,"testsLeftUnchecked");var hl={name:"vitest",conventions:Ue,coverageNeeds:"a Vitest coverage provider",layout:gl,withTestsOf:al,async command(e){let{invocation:t,tree:s,coverage:n}=e,r=Be(ml(t),t.cwd,s).words(),o=R(["--reporter=default",`--reporter=${Um}`]),a={identity:[t,r],results:"results.ndjson",renewed:["ONUS_REQUEST","NODE_OPTIONS"]},l=`${e.isForBreak?`onus_need vitest; ${en}; ${tn(a)}`:"onus_exec"} ${R(["vitest","run",...r])} ${o}`,p=n?[...Dm,`${l} "$@"`]:[`${l} --no-coverage`];return De(e,p,Lm,{unchecked:await Wm(e),namePattern:xs(e)})},read:xe};var yl={files:Mn,extractor:i(async()=>(await import("./chunk-P63AOCWU.js")).extractJavaScript,"extractor"),resolver:i(async(e,t)=>(await(await import("./chunk-3PR33IH3.js")).javascriptResolver(e,t)).resolve,"resolver"),opensFiles:Ro,readsUnnamedFiles:/npm_package_|import\.meta\.glob|require\.context|(import|require)\(\s*(`[^`]*\$\{|['"][^'"]*['"]\s*\+)/,sourcesNamedBy(e,t){return Mn.test(e)?[e,e.replace(/js$/,"ts")]:/^\.\.?\/./.test(e)||t&&e.includes("/")?[`${e}.ts`,`${e}.js`]:[]},fileNames:jo,modules:{showLoadOrder:!0},packages:{needName:!0,confineReads:!0,async entryPoints(e,t,s){let n=t.filter(({folder:o,manifest:a})=>!(a.private&&s(o)));if(n.length===0)return[];let r=await(await import("./chunk-3PR33IH3.js")).javascriptResolver(e,t);return n.flatMap(o=>r.entryPoints(o).filter(a=>x(a,o.folder)))}},testSupport:{libraries:Eo,librariesAreProof:!0,assertLibraries:Po},settings:Ao,types:{extractor:i(async()=>(await import("./chunk-LDROPB4B.js")).extractTypes,"extractor"),files:/\.[cm]?tsx?$/,declarations:/\.d\.[cm]?ts$/}};var wl={name:"javascript",project:Ic,install:Ia,runners:[hl,Dc,Er,Xc,...dn.map(lc)],wrapCommand:i((e,t)=>rl(e,e.watched?Fo(t):t),"wrapCommand"),source:yl,checks:na,watch:i(async()=>(await import("./chunk-3UB4EUOL.js")).javascriptWatcher,"watch"),record:i(async()=>(await import("./chunk-VAHNKUGN.js")).javascriptRecorder,"record")};var Sl={runner:/^(pytest|py\.test|unittest|tox|nox)$/,taskRunner:/^(hatch|pdm|poe|.*manage\.py)$/,filter:/^(-[km]|--(ignore(-glob)?|deselect|lf|last-failed|collect-only|co))(=|$)/,settingsFile:/^(pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini|\.coveragerc(\.toml)?|noxfile\.py)$/,thresholdNames:i(()=>["fail[-_]under"],"thresholdNames")};var Nr=/"[^"\\\n]*"|'[^'\\\n]*'/.source,Gm=/["']([\w.-]+)["']\s*(?::|\]\s*=(?!=))\s*/g,Vm=new RegExp(`^[[(]\\s*(?:(?:${Nr})\\s*(?:,\\s*|(?=[\\])])))*[\\])]`);function bl(e){let t=e.replace(new RegExp(`(${Nr})|#.*`,"g"),"$1"),s=i(p=>{let d=[...t.matchAll(new RegExp(`\\b${p}\\s*=(?!=)\\s*`,"g"))].at(-1);return d&&t.slice(d.index+d[0].length)},"after"),n=i(p=>{let d=/^([A-Za-z_]\w*)\s*[,)}]/.exec(p)?.[1];if(!d)return p;let u=t.replace(new RegExp(`\\b${d}\\s*=\\s*${d}\\b`),d).match(new RegExp(`\\b${d}\\b(?!["'])`,"g")),f=new RegExp(`^${d}\\s*=\\s*`,"m").exec(t);return f&&u?.length===2?t.slice(f.index+f[0].length):""},"resolve"),r=i(p=>{let d=n(p),u=Vm.exec(d)?.[0];if(!(u===void 0||/^\s*(\+|if\b)/.test(d.slice(u.length))))return(u.match(new RegExp(Nr,"g"))??[]).map(f=>f.slice(1,-1))},"literalList"),o=s("install_requires"),a=s("extras_require"),c=/^\{[^}]*/.exec(n(a??""))?.[0],l=/setup\([\s\S]*\*\*\w|\bpbr\b/.test(t);return{name:/^["']([\w.-]+)["']/.exec(s("name")??"")?.[1],dependencies:o===void 0?l?void 0:[]:r(o),extras:[...(c??(a?t:"")).matchAll(Gm)].map(p=>[p[1]??"",c?r(`${c.slice(p.index+p[0].length)}}`):void 0]),buildRequirements:r(s("setup_requires")??"")??[]}}i(bl,"readSetupPy");function re(e){return e.toLowerCase().replace(/[-_.]+/g,"-")}i(re,"canonicalName");async function oe(e,t){let s=b(t,"pyproject.toml"),n=await D(e,s)??{},r=await Ke(e,s,D)!==void 0,o=await ze(e,b(t,"setup.cfg")),a=v(o,"options"),c=await e.readText(b(t,"setup.py")),l=bl(c??""),p=v(n.project),d=v(n,"tool","poetry"),u=v(n,"tool","setuptools","dynamic"),f=i(O=>O===void 0?void 0:G([O].flat()).flatMap(w=>`-r /${L(t,w.trim())}`),"fromFiles"),m=i(O=>G(O).flatMap(w=>w.startsWith("file:")?f(w.slice(5).split(","))??[]:w),"fromCfg"),g=i(O=>_e(n.project)&&!G(p.dynamic).includes(O),"isStatic"),h=i(()=>{if(!r){if(_e(u.dependencies))return f(u.dependencies.file);if(!(d.dependencies||_e(n.project)&&c===void 0&&!o))return l.dependencies&&[...m(a.install_requires),...l.dependencies]}},"fromBuild"),y=[...l.extras,...Object.entries(v(o,"options.extras_require")).map(([O,w])=>[O,m(w)]),...Object.entries(v(u,"optional-dependencies")).map(([O,w])=>[O,f(v(w).file)]),...Object.entries(v(p,"optional-dependencies")).map(([O,w])=>[O,G(w)])],S=v(n,"build-system"),T=v(o,"metadata"),k=[S.requires,c,T.name,p.scripts,p["entry-points"],d.name];return{folder:t,name:j(p.name)??j(d.name)??G(T.name)[0]??l.name,pyproject:n,dependencies:g("dependencies")?G(p.dependencies):h(),extras:new Map(y.map(([O,w])=>[re(O),w])),requiresPython:j(p["requires-python"])??j(v(d.dependencies).python)??G(a.python_requires)[0],packaged:k.some(Boolean)&&d["package-mode"]!==!1&&v(n,"tool","uv").package!==!1,buildRequirements:Hm(S,[...l.buildRequirements,...G(a.setup_requires)])}}i(oe,"readProject");function Hm(e,t){let s=j(e["build-backend"])??"setuptools",n=G(e.requires);return s.startsWith("setuptools")?[...n,...t,"setuptools","wheel"]:/^(hatchling|pdm)/.test(s)?[...n,"editables"]:n}i(Hm,"buildRequirements");function Ge(e,t,s=new Set){if(s.has(re(t)))return[];s.add(re(t));let n=Object.entries(v(e,"dependency-groups"));return me(n.find(([r])=>re(r)===re(t))?.[1]).flatMap(r=>j(r)??Ge(e,j(v(r)["include-group"])??"",s))}i(Ge,"groupRequirements");async function wn(e,t){let s=await D(e,b(t,"pyproject.toml"))??{},n={...v(s,"tool","tox","env_run_base"),...v(await D(e,b(t,"tox.toml")),"env_run_base"),...v(await ze(e,b(t,"tox.ini")),"testenv")},r=i(a=>G(n[a]).map(c=>c.replace(/\{(toxinidir|tox_root)\}/g,".").replace(/\{\/\}/g,"/")).map(c=>c.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/,"")).filter(c=>!/^[\w!{},. -]+:\s|\{/.test(c)),"unconditional"),o=i(a=>r(a).flatMap(c=>c.split(/[\s,]+/)),"names");return[...r("deps"),...o("extras").map(a=>`.[${a}]`),...o("dependency_groups").flatMap(a=>Ge(s,a))]}i(wn,"toxRequirements");async function vl(e,t,s){let n=await ze(e,b(t,"tox.ini")),r=I(s,/^-e$/).valuesMatching(/^-e$/)[0],o={...v(n,"testenv"),...v(n,`testenv:${r}`)};return o.changedir||o.change_dir||s.includes("--notest")?"":G(o.commands).join(`
`).replace(/\{(toxinidir|tox_root)\}/g,".").replace(/\{envpython\}|\{env_python\}/g,"python").replace(/\{posargs(?::([^{}]*))?\}/g,"$1").replace(/\{[^\n]*\}/g,"\uE000")}i(vl,"toxCommands");var st="python -m pip install --disable-pip-version-check --no-cache-dir",Xt=["SETUPTOOLS_SCM_PRETEND_VERSION","PDM_BUILD_SCM_VERSION","PBR_VERSION"].concat("POETRY_DYNAMIC_VERSIONING_BYPASS","UV_DYNAMIC_VERSIONING_BYPASS").map(e=>`${e}="\${${e}:-9999.0.0}"`).join(" ");function fs(e,t){return['export VIRTUAL_ENV="$ONUS_STATE/venv" PATH="$ONUS_STATE/venv/bin:$ONUS_STATE/installer/bin:$PATH"',...t.filter(n=>!n.packaged).flatMap(({folder:n})=>{let r=b(n,"src");return!e.has(`${r}/__init__.py`)&&H(e,r).some(o=>o.endsWith(".py"))?[n,r]:n}).map(n=>`export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${Y(n)}`)]}i(fs,"activateVenv");var ms=["export PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1","new_venv=",'if [ ! -d "$VIRTUAL_ENV" ]; then',"new_venv=1",'python3 -m venv --system-site-packages --without-pip "$VIRTUAL_ENV"',`for tool in pip pip3 pytest; do printf '#!/bin/sh\\nexec python -m %s "$@"\\n' "\${tool%3}" > "$VIRTUAL_ENV/bin/$tool"; chmod +x "$VIRTUAL_ENV/bin/$tool"; done`,"hash -r","fi","python -c 'import pip' 2>/dev/null || python -m ensurepip"],jr="${new_venv:+--upgrade}";function Ar(e,t){return[`if ! command -v ${e} >/dev/null; then`,`python3 -m venv --without-pip "$ONUS_STATE/installer/${e}"`,`"$ONUS_STATE/installer/${e}/bin/python" "$(python3 -c 'import pip; print(pip.__path__[0])')" install --ignore-installed --disable-pip-version-check --no-cache-dir ${ie(t)}`,`mkdir -p "$ONUS_STATE/installer/bin" && ln -s ../${e}/bin/${e} "$ONUS_STATE/installer/bin/${e}"`,"fi"]}i(Ar,"obtainTool");function gs(e,t){let s=new Set(t.flatMap(n=>n.packaged?n.buildRequirements:[]));return s.size>0?[`${e} -- ${R([...s])}`]:[]}i(gs,"installBuildBackends");function hs(e,t){let s=`${Xt} ${e} --quiet --no-deps --no-index --no-build-isolation`;return t.filter(n=>n.packaged).map(n=>{let[r,o]=[Y(n.folder),zm(n)];return[...e===st&&o?[Km(o,r,s)]:[],`${s} -e ${r}`,`${s} ${r}`].join(" || ")})}i(hs,"installProjects");function zm({pyproject:e}){let t=v(e,"build-system");return t["backend-path"]?void 0:j(t["build-backend"])}i(zm,"installedBackendOf");function Km(e,t,s){let r=`${Xt} ${R(["python","-c","import pkgutil, sys; del sys.path[0]; pkgutil.resolve_name(sys.argv[1]).build_editable(sys.argv[2])",e])} "$wheels" >/dev/null 2>&1`;return`(cd ${t} && wheels=$(mktemp -d) && ${r} && ${s} --force-reinstall "$wheels"/*.whl)`}i(Km,"withOneBackendCall");var Xm=["editable","directory","virtual","path"],Tl=["name","package-mode","dependencies","dev-dependencies","group","source","extras"];function Ir(e,t){return W(t).find(s=>e.has(b(s,"uv.lock")))}i(Ir,"uvRootOf");async function Cr(e,t){return(await Fr(e,b(t,"uv.lock"))).flatMap(({name:s,source:n})=>Object.entries(se(v(n),Xm)).flatMap(([r,o])=>{let a=L(t,String(o));return a===void 0?[]:{name:String(s),kind:r,path:a}}))}i(Cr,"uvLocals");async function Fr(e,t){return me((await D(e,t))?.package).filter(_e)}i(Fr,"lockedPackages");async function _l(e,t,s){let n=Ir(e,t)??t,r=b(n,"uv.lock"),o=await e.readText(r),a=o===void 0?[{name:"",kind:"editable",path:t}]:await Cr(e,n),c=a.filter(({kind:O})=>O!=="path"),l=await Promise.all(c.map(async({path:O,kind:w})=>{let _=await oe(e,O);return{..._,packaged:_.packaged&&w!=="virtual"}})),p=await oe(e,n),d=new Map([...ce(e,[b(n,"uv.toml"),...a.map(({path:O})=>O)]),...kl(e,[p,...l])]),u=await D(e,r),f=(await Fr(e,r)).map(O=>O.version&&c.some(({name:w})=>w===O.name)&&!v(O.source).registry?{...O,version:"0"}:O);o!==void 0&&d.set(r,pe(u?Je({...u,package:f}):o));let m=v(p.pyproject,"tool","uv"),g=await we(e,n,"uv"),h=j(m["required-version"])?.replace(/^(?=\d)/,"==")??(g?`==${g}.*`:""),y=s.filter(O=>O!=="--locked"&&O!=="--frozen"),S=c.flatMap(({name:O})=>["--no-install-package",O]),T='export UV_CACHE_DIR="$ONUS_SCRATCH/uv" UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1 UV_NATIVE_TLS=1 UV_SYSTEM_CERTS=1',k=R(["uv",...y,"--inexact",...o===void 0?[]:["--frozen",...S]]);return{activate:[...fs(e,l),'export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV" UV_PYTHON_INSTALL_DIR="$ONUS_STATE/python" UV_PYTHON_PREFERENCE=system UV_NO_SYNC=1'],obtain:[T,...Ar("uv",`uv${h}`)],install:[`${o===void 0?`${Xt} `:""}${k}`,...gs("uv pip install",l)],files:o===void 0?"sources":d,unlocked:o===void 0,build:[...hs("uv pip install --no-cache --offline",l),`[ -e ${Y(b(n,".venv"))} ] || ln -s "$VIRTUAL_ENV" ${Y(b(n,".venv"))}`]}}i(_l,"planUv");async function Ol(e,t,s){let n=b(t,"poetry.lock"),r=await e.readText(n),o=(await Fr(e,n)).flatMap(({source:u})=>{let{type:f,url:m}=v(u);return f==="directory"||f==="file"?L(t,String(m))??[]:[]}),a=await Promise.all([t,...o.filter(u=>!e.has(u))].map(u=>oe(e,u))),c=a.slice(s.includes("--no-root")?1:0).map(u=>{let{"build-system":f,tool:m}=u.pyproject;return{...u,packaged:u.packaged&&!!(f||!v(m).poetry)}}),l=v(a[0]?.pyproject,"tool","poetry"),p=r===void 0&&/"path":/.test(JSON.stringify(se(l,Tl))),d=s.filter(u=>u!=="--sync"&&u!=="--no-root").map(u=>u==="sync"?"install":u);return{activate:fs(e,c),obtain:['export POETRY_CACHE_DIR="$ONUS_SCRATCH/poetry" POETRY_KEYRING_ENABLED=false POETRY_NO_INTERACTION=1',...Ar("poetry","poetry"),...ms],install:[R(["poetry",...d,"--no-root",...p?[]:["--no-directory"]]),...gs(st,c)],files:p?"sources":new Map([...ce(e,[n,b(t,"poetry.toml"),...o]),...kl(e,a)]),unlocked:r===void 0,build:hs(st,c)}}i(Ol,"planPoetry");function kl(e,t){let s=t.map(({folder:r})=>b(r,"pyproject.toml")),n=ce(e,s);for(let{folder:r,pyproject:o}of t){if(Object.keys(o).length===0)continue;let{uv:a,poetry:c}=v(o.tool),l=v(o.project),p={...se(o,["build-system","dependency-groups"]),project:_e(o.project)?{...se(l,["name","requires-python","dependencies","optional-dependencies"]),version:"0",dynamic:G(l.dynamic).filter(d=>d.endsWith("dependencies"))}:void 0,tool:{uv:a,poetry:_e(c)?{...se(c,Tl),version:"0"}:void 0}};n.set(b(r,"pyproject.toml"),pe(Je(p)))}return n}i(kl,"installManifests");var Ym=/^(-[rc]|--requirement|--constraint)[\s=]*(\S+)$/,Qm=/^(-f|--find-links)[\s=]+(?!https?:)/,Zm=/^(?:(?:-e|--editable)[\s=]*)?(?:[\w.-]+\s*@\s*(?=file:))?(?:file:(?:\/\/(?=\.))?)?([^\s[#;:@]+)(?:#egg=[\w.-]+)?(?:\[([^\]]*)\])?$/,xl=/^([\w.-]+)\s*(?:\[([^\]]*)\])?/;async function Yt(e,t,s){let n={lines:[],constraints:[],archives:[],projects:new Map,complete:!0},r=new Set;async function o(d,u,f){d||(n.complete=!1);for(let m of d??[])await a(m,u,f)}i(o,"addAll");async function a(d,u,f){let[,m="",g]=Ym.exec(d)??[];if(g&&!g.includes("://")){let S=g.startsWith("/")?g.slice(1):L(u,g)??"";return c(S,/^-+c/.test(m)?n.constraints:f)}let h=eg(d,t);if(h&&!e.has(h.path))return p(h.path,h.extras);h&&n.archives.push(h.path),Qm.test(d)&&(n.complete=!1);let y=l(d);if(y)return p(y.folder,xl.exec(d)?.[2]);f.push(d)}i(a,"add");async function c(d,u){let f=`${u===n.lines} ${d}`;r.has(f)||(r.add(f),await o(tg(await e.readText(d)),N(d),u))}i(c,"addFile");function l(d){return[...n.projects.values()].map(({project:f})=>f).find(({name:f})=>f&&re(f)===_t(d))}i(l,"projectNamedBy");async function p(d,u=""){let f=n.projects.get(d),m=f??{project:await oe(e,d),extras:new Set};n.projects.set(d,m),f||await o(m.project.dependencies,d,n.lines);for(let g of u.split(",").map(h=>re(h.trim()))){if(g===""||m.extras.has(g))continue;m.extras.add(g);let h=e.has(b(d,"setup.py"))||m.project.extras.has(g);await o(m.project.extras.get(g)??(h?void 0:[]),d,n.lines)}}return i(p,"addProject"),await o(s,t,n.lines),n.lines=C(n.lines).filter(d=>!l(d)),n}i(Yt,"resolveRequirements");function eg(e,t){let[,s,n]=Zm.exec(e)??[],o=s!==void 0&&(/^\.|\/|\.(whl|zip|tar\.gz)$/.test(s)||/^(-e|--editable)/.test(e))?L(t,s):void 0;return o===void 0?void 0:{path:o,extras:n}}i(eg,"localRequirement");function _t(e){return re(xl.exec(e)?.[1]??"")}i(_t,"requirementName");function tg(e){return e?.replace(/\\(\r\n?|\n)/g," ").split(/[\r\n]/).map(t=>t.replace(/(^|\s)#.*/s,"").trim()).filter(Boolean)}i(tg,"linesOf");var Mr=/^-(?!e|-editable)/,sg='{ echo "onus: if the pinned releases are too old for $(python --version), set environment.image in onus.yaml to an older one, such as python:3.9."; exit 1; }';async function Ot(e,t,s,{noDeps:n=!1,pins:r=[]}={}){let o=await Yt(e,t,s),a=[...o.projects.values()].map(({project:y})=>y),c=o.projects.has(t)?[]:[{...await oe(e,t),packaged:!1}],l=fs(e,[...a,...c]),p=n?`${st} --no-deps`:st;if(!o.complete){let y=s.flatMap(T=>/^(-\S+) (.*)/s.exec(T)?.slice(1)??$l(T)),S=[`printf '%s\\n' ${R(r)} >"$ONUS_SCRATCH/pins.txt"`,`${Xt} ${p} -c "$ONUS_SCRATCH/pins.txt" ${R(y)}`];return{activate:l,obtain:ms,install:S,files:"sources",unlocked:!0,build:[]}}let d=n&&a.length>0&&s.length===1?[]:o.lines,u=gs(`${st} ${jr}`,a),{commands:f,files:m}=ng(p,d,[...o.constraints,...r]),g=r.length>0||d.some(y=>y.includes("==")),h=[...u,...f.map(y=>g?`${y} || ${sg}`:y)];return{activate:l,obtain:h.length>0?ms:[],install:h,files:new Map([...ce(e,o.archives),...m]),unlocked:d.some(y=>!Mr.test(y)&&!y.includes("==")),build:hs(st,a)}}i(Ot,"planPip");function Sn(e){return e?{install:[R(["echo",e]),"exit 1"]}:{}}i(Sn,"refusalOf");function $l(e){return e.replace(/\s+--hash\S+/g,"")}i($l,"withoutHashes");function ng(e,t,s){let n=new Map,r=i((f,m)=>{let g=pe(`${m.join(`
`)}
`),h=`.onus-${f}-${g.oid.slice(0,12)}.txt`;return n.set(h,g),Y(h)},"listFile"),o=t.filter(f=>Mr.test(f)),a=t.filter(f=>f.includes("--hash")),c=t.filter(f=>!f.includes("--hash")&&!Mr.test(f)),l=s.map($l),p=[...l.length>0?["-c",r("constraints",l)]:[],...t.join()==="pytest"||a.length>0?[]:[jr]];return{commands:[a,c].filter(f=>f.length>0).map(f=>[e,...p,"-r",r("requirements",[...o,...f])].join(" ")),files:n}}i(ng,"installFromLists");function ys({pyproject:e}){let t=v(e,"tool","pdm","dev-dependencies");return Object.keys({...t,...v(e,"dependency-groups")}).map(s=>[s,[...G(t[s]),...Ge(e,s)].map(n=>n.replace("file:///${PROJECT_ROOT}","file:."))])}i(ys,"pdmGroups");async function El(e,t,s){let n=b(t,"pdm.lock"),r=await oe(e,t),o=i(d=>s.some(u=>u===":all"||re(u)===re(d)),"isNamed"),c=[...me(v(r.pyproject,"tool","pdm").source).map(d=>{let{name:u,type:f,url:m}=v(d);return`--${f==="find_links"?"find-links":u==="pypi"?"index-url":"extra-index-url"} ${j(m)}`}),`-e .[${[...r.extras.keys()].filter(o).join(",")}]`,...ys(r).flatMap(([d,u])=>s.length===0||o(d)?u:[])],l=me((await D(e,n))?.package).flatMap(d=>{let{name:u,version:f,marker:m,path:g}=v(d);return g||!f?[]:`${j(u)}==${j(f)}${m?`; ${j(m)}`:""}`});return{...await Ot(e,t,c,{pins:l}),unlocked:l.length===0,...Sn(await Ke(e,n,D))}}i(El,"planPdm");var rg=/^(os_name|(sys|platform|python|implementation)_\w+)$/;async function Pl(e,t){let s=v(await D(e,b(t,"Pipfile")),"requires");return/^\d+(\.\d+){1,2}$/.exec(j(s.python_full_version??s.python_version)??"")?.[0]}i(Pl,"pipfilePython");async function Rl(e,t,{dev:s}){let n=b(t,"Pipfile"),r=`${n}.lock`,[o={},a]=await Promise.all([D(e,n),J(e,r)]),[c,l,p]=a?[a.default,a.develop,v(a._meta).sources]:[o.packages,o["dev-packages"],o.source],d=[...me(p).map((m,g)=>`--${g>0?"extra-":""}index-url ${j(v(m).url)}`),...Object.entries({...s?v(l):{},...v(c)}).map(([m,g])=>og(m,typeof g=="string"?{version:g}:v(g)))],u=await Ot(e,t,d,{noDeps:a!==void 0}),f=await Ke(e,n,D)??await Ke(e,r,J);return{...u,unlocked:!a,...Sn(f)}}i(Rl,"planPipenv");function og(e,t){let s=G(t.extras).length>0?`[${G(t.extras).join(",")}]`:"",n=j(t.path??t.file);if(n!==void 0&&!/^https?:/.test(n))return`-e ${n}${s}`;let r=j(t.git)?.replace(/^(?!git\+)/,"git+"),o=`${t.ref?`@${j(t.ref)}`:""}${t.subdirectory?`#subdirectory=${j(t.subdirectory)}`:""}`,a=r?`${r}${o}`:n,c=Object.entries(t).flatMap(([l,p])=>l==="markers"?`(${j(p)})`:rg.test(l)?`${l} ${j(p)}`:[]);return[`${e}${s}${a?` @ ${a}`:(j(t.version)??"").replace(/^\*$/,"")}`,...c.length>0?[`; ${c.join(" and ")}`]:[],...G(t.hashes).map(l=>`--hash=${l}`)].join(" ")}i(og,"requirementOf");var ig=/^(?:python3? -m |uv )?pip3? install( |$)/,ag=/^(-[rce]|--(requirement|constraint|editable))$/,Nl=/^(-[if]|--(index-url|extra-index-url|find-links|trusted-host|only-binary|no-binary|pre|no-index))$/,jl=/^(-[rceif]|--(requirement|constraint|editable|group|(extra-)?index-url|find-links|trusted-host|(only|no)-binary))$/,cg=/^(-q+|-U|-v|--(quiet|upgrade|user|system|no-cache-dir|break-system-packages|disable-pip-version-check|no-build-isolation|require-hashes|prefer-binary|root-user-action))$/,lg=/^pdm (install|sync)( (-d|-v|--dev|--frozen-lockfile|--no-lock|(-d?G ?|--(group|with)[ =])[\w:,.-]+))*$/,pg=/^pipenv (install|sync)( (-d|--(dev|system|deploy|ignore-pipfile)))*$/;function Al(e,t){let s=e.join(" "),n=i((d,u)=>({installer:d,plan:i(async f=>dg(await u(f),f),"plan")}),"install");if(/ (-[CP]|--(directory|project|script|target|prefix))\b(?!-)/.test(s))return;if(/^uv sync( |$)/.test(s))return n("uv",d=>_l(d,t,e.slice(1)));if(/^poetry (install|sync)( |$)/.test(s))return n("poetry",d=>Ol(d,t,e.slice(1)));if(lg.test(s)){let d=[...s.matchAll(/(?:G|--group|--with)[ =]?([^ ]+)/g)].flatMap(([,u=""])=>u.split(","));return n("pdm",u=>El(u,t,d))}if(pg.test(s))return n("pipenv",d=>Rl(d,t,{dev:/ (-d|--dev)\b/.test(s)}));if(s==="tox --notest")return n("pip",async d=>Ot(d,t,["-e .",...await wn(d,t)]));let r=ig.exec(s)?.[0].trim();if(!r)return;let o=I(e.slice(r.split(" ").length),jl),a=o.options.filter(([d])=>ag.test(d)||Nl.test(d)),c=i(([d])=>jl.test(d)||Nl.test(d)||cg.test(d)||d==="--no-deps","isKnown"),l=o.valuesMatching(/^--group$/);if(!o.options.every(c)||l.some(d=>d.includes(":")))return;let p=e.includes("--no-deps");return n("pip",async d=>{let{pyproject:u}=await oe(d,t),f=l.flatMap(g=>Ge(u,g)),m=a.map(g=>g.join(" ").trim());return Ot(d,t,[...m,...o.positionals,...f],{noDeps:p})})}i(Al,"recognisePythonInstall");function dg(e,t){let s=e.files==="sources"?t:new _s(e.files);return{...e,trusted:[e.install,s.digest()]}}i(dg,"distrustingDependencies");var ug=/^[^#\n]*\bpip3? install [^\n]*-r +(\w[\w./-]*)(?=\s|$)/gm,fg=bs([/^\s*(Collecting|Downloading|Downloaded|Using cached|Obtaining|Processing|Looking in|Requirement already satisfied)\b/,/^\s*(Installing collected|Successfully (installed|built)|Created wheel|Stored in directory|Building wheels for)\b/,/: (started|still running\.\.\.|finished with status '\w+')$|^\s*━|^\[notice\]|^(WARNING: Running pip|INFO: pip is)/,/^\s*(Using C?Python|Creating virtual environment|(Resolved|Prepared|Installed|Audited) \d+ package|Buil(ding|t) \S+( @ |==))/,/^ [+-] \S+==|^\s*[-•] Installing \S+ \(/]),Il={recognise:Al,patterns:{runnerPackage:/(?<![a-z])(pytest|pluggy)(?![a-z])/,progress:fg,registrySettings:/(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/,systemCache:/(^|\/)__pycache__(\/|$)/,configures:/^pip config( |$)/},activateAfterScript:i(e=>[`export PATH=${Y(b(e,".venv/bin"))}:"$PATH"`],"activateAfterScript"),filesNamedBy:i(e=>[...e.matchAll(ug)].flatMap(([,t])=>t??[]),"filesNamedBy"),async packageSources(e,t){if(F(t)!=="pyproject.toml")return{};let s=Object.entries(v(await D(e,t),"tool","uv","sources"));return Object.fromEntries(s.map(([n,r])=>[n,JSON.stringify(r)]))}};var Cl=/^\s*(from|import) (django|rest_framework)(\.test\b| import test\b)/m,mg=/(?:--settings|DJANGO_SETTINGS_MODULE)["'\]\s,=]+([A-Za-z_][\w.]*)(?![\w.[(])/,gg=/^[^#\n]*ManifestStaticFilesStorage/m,hg=["tox.ini","runtests.py","Makefile","manage.py"],yg=["tests/settings.py","test_settings.py"];async function Fl(e,t,s){let n=i(d=>x(d,t)&&e.has(b(d,"manage.py"))&&s.every(u=>x(u,d)),"isSite"),r=W(N(s[0]??"")).find(n)??t,o=await wg(e,r),a=["python_files=test*.py","python_classes=","python_functions="];o&&a.push(`DJANGO_SETTINGS_MODULE=${o}`);let c=b(r,"manage.py"),l=o&&await e.readText(b(r,`${o.replaceAll(".","/")}.py`)),p=`No Django settings were found for the tests in ${r||"the repository"}. Put them in a module, and in onus.yaml set \`DJANGO_SETTINGS_MODULE\` under \`environment.env\` to its name.`;return{call:{...ut("pytest",r),args:a.flatMap(d=>["-o",d])},collectsStatic:e.has(c)&&gg.test(l??"")?c:void 0,notesUnlessSet:o?{}:{DJANGO_SETTINGS_MODULE:p}}}i(Fl,"djangoCall");async function wg(e,t){let s=await Promise.all(hg.map(r=>e.readText(b(t,r)))),n=yg.find(r=>e.has(b(t,r)));return mg.exec(s.join(`
`))?.[1]??n?.replace(/\.py$/,"").replace("/",".")}i(wg,"settingsModule");var Sg=/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;function bn(e,t){return H(e,t).filter(s=>Sg.test(s)&&!/(^|\/)(node_modules|testdata|fixtures?)\//.test(s))}i(bn,"pythonTestsIn");var Lr=/^(-[kmpcoWrn]|--(override-ini|rootdir|basetemp|ignore(-glob)?|deselect|maxfail|tb|durations|junit-?xml|import-mode|color|numprocesses|dist|timeout|reruns|splits|group|html|cov(-(report|config|fail-under))?|doctest-glob|asyncio-mode|ds))$/,bg=/^(-[coW]\S*|--(override-ini|import-mode|strict-markers|doctest-modules|doctest-glob|ds|asyncio-mode))$/,vg=/^(uv|poetry|pdm|pipenv|hatch|rye) run$/,Tg=/^(-p|--(python|with|extra|group|only-group|package|directory|project|resolution))$/,_g=["pytest.ini","pyproject.toml","tox.ini","setup.cfg"],Og=/^(-[km]|--(ignore(-glob)?|deselect))$/,Ml=/^(-[rceifEG]|--(requirement|constraint|editable|group|extras?|with|python|[\w-]*(url|binary|links|strategy)))$/,kg=/^(pip|setuptools|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|virtualenv|nox|tox.*|codecov|coveralls|flake8.*|ruff|black|isort|mypy|pyright|pylint|pre-commit|bandit|sphinx.*|types-.*|pytest-github.*)$/;function Ur({words:e}){return e[0]==="pytest"||e[0]==="unittest"}i(Ur,"isPythonTest");function Dr({words:e,cwd:t}){let s=I(e.slice(1),Lr).positionals.filter(le);return[t,...s.flatMap(n=>L(t,n)??[])]}i(Dr,"testedPaths");async function xg(e,t,s,n){let{cwd:r}=t,o=H(e,r),a=o.filter(_=>F(_)==="conftest.py"),c=(await Promise.all(a.map(_=>e.readText(_)))).join().replaceAll("'",'"'),l=i(({words:_})=>I(_.slice(1),Lr),"argumentsOf"),p=i(_=>n.every($=>l($).options.some(M=>M.join()===_.join())),"isEverywhere"),d=s.map(_=>{let{options:$,positionals:M}=l(_),U=M.map(K=>L(_.cwd,K)).filter(K=>K!==void 0).filter(K=>o.some(ee=>x(ee,K))),P=M.every(K=>!le(K))||U.length===M.length,he=i(([K,ee])=>(_.cwd===r||!/^(-c|--ignore|--deselect)/.test(K))&&le(K+ee)&&(Og.test(K)?p([K,ee]):bg.test(K)||P&&c.includes(`"${K}"`)),"isKept");return{flags:$.filter(he).flatMap(([K,ee])=>Lr.test(K)&&!(K.startsWith("--")&&ee)?[K,ee]:K+(ee&&`=${ee}`)),roots:U.filter(K=>x(K,r)),env:_.env}}),u=i(({flags:_,roots:$,env:M})=>({...t,args:[...t.args,..._,...$.map(E=>B(r,E)||".")],env:M}),"callOf"),f=bn(e,r),m=await Promise.all(_g.map(_=>e.readText(b(r,_)))),g=/^testpaths\b.*(\n[ \t].*)*/m.exec(m.join(`
`))?.[0].match(/[\w./-]+/g)?.slice(1),h=i(_=>f.some($=>x($,_))?g!==void 0&&!g.some($=>x(_,L(r,$)??"")):_.endsWith(".py"),"isPassedOver"),y=i(({flags:_,roots:$})=>_.some(M=>M.startsWith("--doctest"))||$.some(h),"addsTests"),S=i(({roots:_})=>_.length===0||f.every($=>_.some(M=>x($,M))),"isWhole"),T=d.filter(y),[k]=d.filter(_=>!y(_)).sort((_,$)=>$.flags.length-_.flags.length),O=k?u({...k,roots:S(k)?k.roots:[]}):t,w=[...T.some(S)?[]:[O],...T.map(u)];return Ne(w,({args:_})=>_.join("\0"))}i(xg,"pytestCalls");async function $g(e,t,s,n){let[r]=t.invocations;if(!r)return[];let o=i(l=>l.filter(({words:p})=>p[0]===r.runner),"of");if(r.runner==="pytest"&&o(s).length>0)return xg(e,r,o(s),o(n));let c=o(s).filter(({words:l,cwd:p})=>l[1]==="discover"&&l.every(le)&&p===r.cwd).map(({words:l,env:p})=>({...r,env:p,args:l.slice(1).filter(d=>!/^(-[vbf]|--verbose)$/.test(d))}));return c.length>0?Ne(c,({args:l})=>l.join("\0")):[{...r,env:s[0]?.env??{}}]}i($g,"calls");async function Eg(e,t,s){let[n=[],...r]=t.installs,o=i(m=>s.filter(({words:g,cwd:h})=>h===t.workdir&&m.test(g.join(" "))).map(({words:g})=>I(g.slice(g.findIndex(h=>/^(install|sync)$/.test(h))+1),Ml)),"installs");if(/^(uv|poetry|pdm)$/.test(t.installer)){let g=o(new RegExp(`^${t.installer} (sync|install)\\b`)).flatMap(T=>T.options).filter(([T,k])=>/^(-[EG]|--(all-extras|extras?|group|with))$/.test(T)&&le(k)&&!n.includes(k||T)).map(([T,k])=>k?[T,k]:[T]),h=g.some(([T])=>T==="--all-extras"),y=[...n,...Ne(g,T=>T.join()).flat()],S=i((T="")=>h&&/^(-E|--extras?)$/.test(T),"isNamedExtra");return[y.filter((T,k)=>!S(T)&&!S(y[k-1])),...r]}if(n[0]!=="pip")return t.installs;let a=await oe(e,t.workdir),c=o(/^(uv )?pip3? install /).flatMap(m=>[...m.valuesMatching(/^(-r|--requirement)$/).filter(g=>e.has(L(t.workdir,g)??"")).map(g=>`-r ${g}`),...[...m.valuesMatching(/^(-e|--editable)$/),...m.positionals].flatMap(g=>{let h=/^\.\/?\[(.*)\]$/.exec(g)?.[1]?.split(",").map(y=>re(y.trim()));return h?h.filter(y=>a.extras.has(y)).map(y=>`-e .[${y}]`):/^[A-Za-z][\w-]*(\[[\w,-]+\])?([<>=~!][\w.*<>=~!,]+)?$/.test(g)?g:[]})]),l=I(n.slice(2),Ml),p=[...l.positionals,...l.options.filter(([m])=>m!=="--group").map(m=>m.join(" "))],d=i(async m=>(await Yt(e,t.workdir,m)).lines.map(_t),"namesIn"),u=new Set([...await d(p),re(a.name??"")]),f=[];for(let m of C(c)){let g=(await d([m])).filter(h=>!u.has(h)&&!kg.test(h));for(let h of g)u.add(h);g.length>0&&f.push(...m.startsWith("-")?[m.slice(0,2),m.slice(3)]:[m])}return[[...n,...f],...r]}i(Eg,"withCiInstalls");function Pg([e="",...t]){let n=(/(^|\/)bin\/(python[\d.]*|pytest|pip3?|coverage|tox)$/.test(e)?F(e):e).replace(/^python[\d.]*$/,"python").replace(/^py\.test$/,"pytest");if(n!==e)return[n,...t];if(n==="uvx"||vg.test(`${n} ${t[0]}`))return Zo(t.slice(t[0]==="run"?1:0),Tg);let r=t.findIndex(a=>/^-[bBIu]*m$/.test(a)),o=r>=0&&/^(pytest|unittest|coverage|tox|pip)$/.test(t[r+1]??"");return/^(python|coverage)$/.test(n)&&o?t.slice(r+1):void 0}i(Pg,"withoutLauncher");var Ll={runsTests:i((e,{root:t})=>Ur(e)&&(e.cwd===t||t!==""&&Dr(e).some(s=>x(s,t))),"runsTests"),calls:$g,installs:Eg,builds:i(async(e,t,{words:s})=>/^(python setup\.py build_ext|pybabel compile|cythonize) /.test(`${s.join(" ")} `),"builds"),interpreter:/^python (?!setup\.py|manage\.py|\S*runtests)(-m doctest |-c |\S+\.py\b)/,vocabulary:{worthFollowing:/\b(pytest|unittest|pip3? install)\b/,startsTests:/^(pytest|unittest|python \S*(runtests\.py|(manage|setup)\.py test))( |$)/,housekeeping:/^(pip3?|uv|poetry|pdm|pipenv|tox|coverage)\b|\b(venv|virtualenv)\b/,machineVariable:/^(VIRTUAL_ENV|PYTEST_ADDOPTS)$|^(PIP|UV|POETRY|PDM|TOX|CIBW)|PYTHON_VERSION/i},withoutLauncher:Pg,taskFile:{name:"tox.ini",command:"tox"},scriptBehind:i(async(e,{cwd:t,words:s})=>s[0]==="tox"?vl(e,t,s.slice(1)):void 0,"scriptBehind"),scriptIn:i(([e,t])=>e==="python"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(ruff|flake8|black|isort|mypy|pyright|pycodestyle|pyflakes|bandit)\b/.test(t),"isLinter")};var vn=/^(tests?|testing|unit-?tests?|test-(deps|core))$/,Ul=/^(dev|develop|development|ci)$/,Rg=/^(?:requirements[-_./]([\w-]+)|([\w-]+?)[-_./]requirements|(?:requirements\/)?requirements)\.txt$/;async function Dl(e,t){for(let s of[Ng,jg,Ag,Ig]){let n=await s(e,t);if(n)return n}return Cg(e,t)}i(Dl,"installForTests");function Ve(e=[]){return e.some(t=>_t(t).startsWith("pytest"))}i(Ve,"namesPytest");function nt(e){let t=i(o=>e.filter(([a])=>o.test(re(a))),"named"),s=[...t(Ul),...e].filter(([,o])=>Ve(o)).slice(0,1),n=t(vn),r=n.some(([,o])=>!o||Ve(o))?n:[...n,...s];return(r.length>0?r:t(Ul).slice(0,1)).map(([o])=>o)}i(nt,"forTests");function Tn({pyproject:e}){return Object.keys(v(e,"dependency-groups")).map(t=>[t,Ge(e,t)])}i(Tn,"groupsOf");async function Ng(e,t){let s=Ir(e,t.folder),n=s===void 0?void 0:await e.readText(b(s,"uv.lock"));if(s===void 0||n===void 0)return;let r=await Cr(e,s);if(s!==t.folder&&!r.some(({path:g})=>g===t.folder))return;let o=await oe(e,s),c=(s===t.folder?[t]:[o,t]).flatMap(Tn),l=new Set(nt(c)),p=nt([...t.extras]).filter(g=>l.size===0||vn.test(g)),d=v(o.pyproject,"tool","uv"),u=[...c.flatMap(([g,h])=>l.has(g)?h:[]),...p.flatMap(g=>t.extras.get(g)??[]),...t.dependencies??[],...ae(d["dev-dependencies"])],f=!d["dev-dependencies"]&&[...l].some(g=>vn.test(g))&&Ve(u);return{words:["uv","sync","--frozen",...d.workspace?["--all-packages"]:[],...f?["--no-default-groups"]:[],...[...l].flatMap(g=>["--group",g]),...p.flatMap(g=>["--extra",g])],workdir:s,hasPytest:Ve(u)||!f&&n.includes(`
name = "pytest"`)}}i(Ng,"uvInstall");async function jg(e,t){let s=v(t.pyproject,"tool","poetry"),n=await e.readText(b(t.folder,"poetry.lock"));if(n===void 0&&!s.dependencies&&!s.group)return;let r=Object.entries(v(s.group)).map(([c,l])=>[c,Object.keys(v(l,"dependencies"))]),o=nt([...r,...Tn(t)]).filter(c=>v(s,"group",c).optional),a=nt([...t.extras,...Object.entries(v(s.extras)).map(([c,l])=>[c,ae(l)])]);return{words:["poetry","install",...o.flatMap(c=>["--with",c]),...a.flatMap(c=>["--extras",c])],hasPytest:/"pytest\b/.test(n??JSON.stringify([se(s,["group","dependencies","dev-dependencies"]),Tn(t)]))}}i(jg,"poetryInstall");async function Ag(e,t){if(!e.has(b(t.folder,"pdm.lock")))return;let s=[...ys(t),...t.extras],n=C(nt(s)),r=n.length>0?s.filter(([o])=>n.includes(o)):ys(t);return{words:["pdm","sync",...n.flatMap(o=>["-G",o])],hasPytest:r.some(([,o])=>Ve(o))}}i(Ag,"pdmInstall");async function Ig(e,{folder:t}){let s=b(t,"Pipfile"),n=await D(e,s);if(n)return{words:["pipenv",e.has(`${s}.lock`)?"sync":"install","--dev"],hasPytest:Ve(["packages","dev-packages"].flatMap(r=>Object.keys(v(n,r))))}}i(Ig,"pipenvInstall");async function Cg(e,t){let{folder:s,pyproject:n}=t,r=i(async w=>(await Yt(e,s,w)).lines,"requirementsOf"),o=Fg(e,s),a=[];for(let[w,_]of o)w&&a.push([w,await r([`-r ${_}`])]);let c=nt([...t.extras]),l=nt(Tn(t)),p=c.length+l.length>0,d=nt(a).filter(w=>!p||vn.test(w)),u=["","base"].filter(w=>o.has(w)).slice(0,1),f=p||d.length>0?[]:Mg(t),m=t.packaged||n.project!==void 0,g=m?[`.${c.length>0?`[${c.join(",")}]`:""}`]:[],h=[...u,...d].map(w=>o.get(w)??""),y=await r([...g,...h.map(w=>`-r ${w}`),...l.flatMap(w=>Ge(n,w)),...f]),S=await r(await wn(e,s));if(m&&!Ve(y)&&Ve(S))return{words:["tox","--notest"],hasPytest:!0};let T=new Set(y.map(_t)),k=m&&Ve(y)?[]:S.filter(w=>!T.has(_t(w)));return{words:["pip","install",...g.flatMap(w=>["-e",w]),...h.flatMap(w=>["-r",w]),...l.flatMap(w=>["--group",w]),...f,...k],hasPytest:Ve([...y,...k])}}i(Cg,"pipInstall");function Fg(e,t){let n=H(e,t).filter(r=>r.endsWith(".txt")).map(r=>Rg.exec(B(t,r))).filter(r=>r!==null);return new Map(n.map(([r,o,a])=>[o??a??"",r]))}i(Fg,"requirementsFiles");function Mg(e){let t=v(e.pyproject.tool),s=v(t,"hatch","envs"),n=ys(e);return ae([v(s["hatch-test"]??s.test??s.default).dependencies,v(s["hatch-test"])["extra-dependencies"],se(Object.fromEntries(n),nt(n)),v(t.uv)["dev-dependencies"]])}i(Mg,"toolRequirements");var Lg=["3.13","3.14","3.12","3.11","3.10","3.9","3.8"],Bl=/^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|Pipfile|pytest\.ini|tox\.ini)$/,ql=/(^|\/)(test_[^/]*|[^/]*_test)\.py$/,Ug=/(^|\/)test[^/]*\.py$/;async function Wl(e,t,s){let n=bn(e,t),r=s.steps.filter(Ur),o=r.flatMap(Dr),a=fe(e,Bl),c=o.flatMap(y=>W(y).find(S=>a.includes(S))??[]),l=s.projectsDespiteName(a,c),p=[...Xe(e,Bl,t),...l].filter(y=>y===t||!/(^|\/)tests?$/.test(y)),d=new Set(p.filter(y=>y===t||!e.has(b(y,"__init__.py")))),u=new Map(d.has(t)?[[t,[]]]:[]),f=i(y=>y.some(S=>e.has(b(t,S))),"hasAny"),m=f(["package.json","go.mod"]),g=m&&!f(["pyproject.toml","setup.py","pytest.ini","tox.ini","Pipfile","manage.py"]);for(let y of n){let S=W(N(y)).find(O=>d.has(O))??t,T=o.some(O=>x(y,O)&&x(O,S)),k=S===t&&g&&!/^(tests?\/|test_[^/]*$)/.test(B(t,y));!T&&(k||ke(N(y),S))||(u.has(S)||u.set(S,[]),u.get(S)?.push(y))}let h=i(([y,S])=>S.length>0||y===t&&!m&&u.size===1,"isTested");return Promise.all([...u].filter(h).map(([y,S])=>Dg(e,y,S,r)))}i(Wl,"detectPython");async function Dg(e,t,s,n){let r=await oe(e,t),o=await Dl(e,r),a=await Br(e,s),c=n.filter(({cwd:S})=>S===t).map(({words:S})=>S[0]),l=i(async S=>{let T=s.filter(k=>!S.test(k));return/^\s+(async )?def test/m.test(await Br(e,T))},"hiddenFrom"),p=c.includes("pytest")||await qg(e,t,a)||!c.includes("unittest")&&await l(Ug)&&!await l(ql),d=o.hasPytest&&!c.includes("unittest")&&!await l(ql),u=!p&&Cl.test(a)?await Fl(e,t,s):void 0,f=u?.call??ut(p||d?"pytest":"unittest",t),m=u?["pytest-django"]:p&&!o.hasPytest?["pytest"]:[],[g="pip"]=o.words,h=g==="pip"||m.length===0?[[...o.words,...m]]:[o.words,["pip","install",...m]],y=o.workdir??t;return{root:t,workdir:y,installer:g==="tox"?"pip":g,image:`python:${await we(e,t,"python",{files:[".python-version"]})??await Pl(e,t)??Ws(Bg(r.requiresPython),Lg)}`,installs:h,build:u?.collectsStatic&&`{ ${R(["python",B(y,u.collectsStatic),"collectstatic","--noinput"])} || true; }`,invocations:[f],notesUnlessSet:u?.notesUnlessSet}}i(Dg,"suiteOf");function Bg(e=""){return e.replaceAll(","," ").replace(/!=\s*\S+/g,"").replace(/~=\s*(\d+\.\d+)(?![.\d])/g,"^$1").replace("~=","~").replace("==","")}i(Bg,"asSemverRange");async function qg(e,t,s){if(H(e,t).some(a=>a.endsWith("conftest.py"))||e.has(b(t,"pytest.ini")))return!0;let r=["pyproject.toml","setup.cfg","tox.ini"].map(a=>b(t,a)),o=await Br(e,r);return/^\[(tool[.:])?pytest/m.test(o)||/\bpytest\b|^(async )?def test|^class Test\w*(\(\))?:\s+(async )?def test\w*\(self\):\s+assert\b/m.test(s)||!/TestCase|unittest/.test(s)}i(qg,"needsPytest");async function Br(e,t){return(await Promise.all(t.map(s=>e.readText(s)))).join(`
`)}i(Br,"readAll");import{isDeepStrictEqual as Vl}from"node:util";var Gl=/^(tool:)?pytest$/;async function Hl(e,t,s){return F(s)==="pyproject.toml"?Wg(e,t,s):/^(setup\.cfg|tox\.ini)$/.test(F(s))?Gg(e,t,s):void 0}i(Hl,"mergePytestSettings");async function Wg(e,t,s){let[n,r]=await Promise.all([e,t].map(o=>o.has(s)?D(o,s):{}));if(!(!n||!r)&&!Vl(v(n.tool).pytest,v(r.tool).pytest))return Je({...n,tool:je(v(n.tool),v(r.tool),o=>o==="pytest")})}i(Wg,"mergePyproject");async function Gg(e,t,s){let n=i(async o=>je({},await ze(o,s)??{},a=>Gl.test(a)),"settings");if(Vl(await n(e),await n(t)))return;let r=i(async(o,a)=>ao(await o.readText(s)??"").filter(({name:c})=>Gl.test(c)===a).map(({body:c})=>c),"sections");return[...await r(e,!1),`
`,...await r(t,!0)].join("")}i(Gg,"mergeIni");var Jl={runtime:{name:"python",title:"Python",defaultImage:"python:3.13",images:/python|conda/},tests:{name:"Python",extensions:["py"],manifests:["pyproject.toml","setup.py"],needsNoManifest:!0,testPath:/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/,testText:/^\s*(async )?def test/m,tools:/\b(python3?|pytest|tox|nox)\b/},manifest:/^(pyproject\.toml|setup\.py)$/,manifestReaders:[[/^Pipfile\.lock$/,J],[/^((pyproject|tox)\.toml|Pipfile|pdm\.lock)$/,D]],async readPackage(e,t){let{folder:s,name:n}=await oe(e,N(t)),r=await e.readText(t)??"",o=/\bname\s*=\s*["']([\w.-]+)/.exec(r.toLowerCase().replaceAll("_","-"))?.[1]??s,a=new Set(r.match(/[\w.-]+/g)?.map(re));return{folder:s,name:n&&re(n),componentName:o,manifest:{},dependencies:a}},detect:Wl,learner:Ll,mergeHarness:Hl};var _n=">>>";async function Kl(e,t,s){if(!e.endsWith(".py")||!(t+s).includes(_n))return;let n=await(await import("./chunk-VJIKTNVM.js")).parserFor("python");return yn(()=>{let r=zl(n(s),s),o=[...zl(n(t),t)].flatMap(([a,c])=>{let l=r.get(a)?.text??"";return l===c.text||!(l+c.text).includes(_n)?[]:{...c,text:c.text?l||'""':l+Vg(t,c.start)}});return o.length>0?tt(t,o):void 0})}i(Kl,"withDoctestsOf");function Vg(e,t){let s=e.slice(0,t).split(`
`).at(-1)??"";return s.trim()===""?`
${s}`:"; "}i(Vg,"separatorAt");function zl(e,t){let s=new Map,n=i((a,c)=>{for(;s.has(a);)a+="'";let l=c?.children.find(({type:f})=>f!=="comment"),p=l?.start??t.length,u=l?.type==="expression_statement"&&l.children.every(({type:f})=>/^(concatenated_)?string$/.test(f))?l.stop:p;s.set(a,{start:p,stop:u,text:t.slice(p,u)})},"add"),r=i((a,c)=>a.children.find(({field:l})=>l===c),"fieldOf"),o=i((a,c)=>{let p=a.type==="function_definition"||a.type==="class_definition"?r(a,"name"):void 0,d=p?`${c}.${t.slice(p.start,p.stop)}`:c;p&&n(d,r(a,"body"));for(let u of a.children)o(u,d)},"visit");return n("",e),o(e,""),s}i(zl,"docstringsIn");var Xl=`"""Finds a source's compiled code by its content, in a cache that was filled from the base. Its syntax stays within Python 3.5."""

import hashlib
import importlib.machinery
import inspect
import marshal
import os
import sys
import warnings
from io import FileIO

import pytest
from _pytest.assertion import rewrite

FOLDER = os.path.join(os.environ["ONUS_STATE"], "bytecode")
REPOSITORY = os.path.realpath(os.environ["ONUS_REPO"]) + "/"
FILLS = "ONUS_FILLS_CACHE" in os.environ
# Entries outlive a release of Onus, and another release may store them in another form.
FORMAT = hashlib.sha256(__loader__.get_data(__file__)).hexdigest()
Loader = importlib.machinery.SourceFileLoader
plain_rewrite_test = getattr(rewrite, "_rewrite_test", None)


def compiled(path, source, settings, compile_anew):
    key = repr((FORMAT, sys.version, sys.flags.optimize, path, settings)).encode()
    entry = os.path.join(FOLDER, hashlib.sha256(key + source).hexdigest())
    if os.path.isfile(entry):
        with FileIO(entry) as file:
            return marshal.loads(file.read())
    if not FILLS:
        return compile_anew()
    with warnings.catch_warnings(record=True) as warned:
        warnings.simplefilter("always")
        code = compile_anew()
    # A run that takes warnings for errors has to meet the compiler's.
    if not warned:
        content = marshal.dumps(code)
        with open(entry, "wb") as file:
            file.write(content)
    return code


def source_to_code(self, source, path, *args, **options):
    def compile_anew():
        return super(Loader, self).source_to_code(source, path, *args, **options)

    is_plain = type(self) is Loader and isinstance(source, bytes) and not options
    return compiled(path, source, None, compile_anew) if is_plain and str(path).startswith(REPOSITORY) else compile_anew()


def rewrite_test(fn, config):
    """pytest's releases answer with different tuples. All but the file's status follows from its content."""

    def without_status():
        return [None if isinstance(part, os.stat_result) else part for part in plain_rewrite_test(fn, config)]

    status = os.stat(str(fn))
    with FileIO(str(fn)) as file:
        source = file.read()
    settings = pytest.__version__, config.getini("enable_assertion_pass_hook")
    return tuple(status if part is None else part for part in compiled(str(fn), source, settings, without_status))


def start():
    if not os.path.isdir(FOLDER):
        return
    Loader.source_to_code = source_to_code
    if plain_rewrite_test and list(inspect.signature(plain_rewrite_test).parameters) == ["fn", "config"]:
        rewrite._rewrite_test = rewrite_test


def stop():
    """Tests find the import system as it was."""
    if vars(Loader).get("source_to_code") is source_to_code:
        del Loader.source_to_code
`;var Yl=`"""A pytest plugin that runs only the files asked for and records their results."""

import atexit
import collections
import contextlib
import fnmatch
import gc
import os
import re

import onus_bytecode
import pytest
from _pytest.reports import CollectReport
from onus_results import enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request
from onus_state import watching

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

# How many new objects start the garbage collector while tests are collected.
RARELY = 200000

# Each pytest-xdist worker collects everything, and records the tests that it runs.
WORKER = os.environ.get("PYTEST_XDIST_WORKER")
RECORDS_COLLECTION = WORKER in (None, "gw0")

onus_bytecode.start()
# Python would otherwise search all of a large suite's objects for cycles, just before its process ends.
atexit.register(getattr(gc, "freeze", lambda: None))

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


def import_without_cases(module):
    """Only its import can affect another file's tests, and making its cases may take far longer."""
    module.obj
    return []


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
        if is_asked(file) or any(name in argument for argument in collector.config.args):
            return None
        if not is_loaded(file):
            return CollectReport(collector.nodeid, "passed", None, [])
        if type(collector) is pytest.Module:
            collector.collect = lambda: import_without_cases(collector)
        return None


class WatchState:
    @pytest.hookimpl(hookwrapper=True)
    def pytest_make_collect_report(self, collector):
        if is_file(collector) and is_asked(file_of(collector)):
            with watching(with_libraries=False):
                yield
        else:
            yield

    @pytest.hookimpl(hookwrapper=True)
    def pytest_runtestloop(self):
        with watching(with_libraries=True):
            yield


def pytest_configure(config):
    config.pluginmanager.register(SkipOtherFiles())
    config.pluginmanager.register(WatchState())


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


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if is_asked_case(*place_of(item))]


@contextlib.contextmanager
def seldom_collecting_garbage():
    """Nearly all that collection makes stays in use, so searching it for cycles can take a fifth of a run."""
    usual = gc.get_threshold() if hasattr(gc, "get_threshold") else None
    if usual:
        gc.set_threshold(RARELY)
    yield
    # A conftest.py or a test file may have set a threshold of its own.
    if usual and gc.get_threshold()[0] == RARELY:
        gc.set_threshold(*usual)


@pytest.hookimpl(hookwrapper=True)
def pytest_collection(session):
    with seldom_collecting_garbage():
        outcome = yield
    onus_bytecode.stop()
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
`;var Ql=`"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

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
`;var Zl=`"""Records the shared state that tests leave changed, since a file that was not asked for may depend on it."""

import contextlib
import os
import re
import sys

from onus_results import is_asked, record, request

REPOSITORY = os.path.realpath(os.environ["ONUS_REPO"]) + "/"
# Python, the runner and Onus's probes keep their own state under such names.
BOOKKEEPING = re.compile(r"__\\w+__$|_abc_|_onus_|@py|(PYTEST|COV|COVERAGE)_")
MOST_KEYS = 1000
# Bound now, because tests may patch them.
_environ, _getcwd, _modules, Module = os.environ, os.getcwd, sys.modules, type(sys)


def attributes_of(value):
    """No code of the value's runs, as it would in a proxy or a lazy module."""
    try:
        return dict((type if issubclass(type(value), type) else object).__getattribute__(value, "__dict__"))
    except Exception:
        return {}


def parts_of(value):
    for container in (dict, list, set):
        if issubclass(type(value), container):
            size = container.__len__(value)
            entries = list(dict.items(value)) if container is dict and size <= MOST_KEYS else []
            return dict([(key, part) for key, part in entries if type(key) is str] + [("(size)", size)])
    return {} if issubclass(type(value), Module) else attributes_of(value)


def snapshot(with_libraries):
    """For each holder of state, its values by name. Of a library, only the functions and classes count."""
    holders = {"environ": dict(_environ), "process": {"cwd": working_folder()}}
    for name, module in list(_modules.items()):
        values = attributes_of(module)
        file = values.get("__file__") if type(values.get("__file__")) is str else ""
        if not file.startswith(REPOSITORY) or "/site-packages/" in file:
            if with_libraries:
                holders[name] = {key: value for key, value in values.items() if callable(value)}
        elif not is_asked(file[len(REPOSITORY) :]):
            holders[name] = {key: value for key, value in values.items() if not issubclass(type(value), Module)}
            holders.update((name + "." + key, parts_of(value)) for key, value in values.items() if is_state(key))
    return holders


def working_folder():
    try:
        return _getcwd()
    except OSError:
        return None


def is_state(key):
    return type(key) is str and not BOOKKEEPING.match(key)


def is_same(one, other):
    return one is other or (type(one) is type(other) and type(one) in (str, bytes, int, float) and one == other)


def differences(before, after):
    """A new key of a dictionary counts only by its size, since caches gain other keys with every test."""
    for holder, old in before.items():
        new = after.get(holder, old)
        keys = set(old).union(new) if holder == "environ" else old
        for key in keys:
            if not is_same(old.get(key), new.get(key)) and is_state(key):
                yield holder + "." + key


@contextlib.contextmanager
def watching(with_libraries):
    before = snapshot(with_libraries) if request["watchesState"] else None
    try:
        yield
    finally:
        names = before and sorted(differences(before, snapshot(with_libraries)))
        if names:
            record("left-behind", names=names)
`;var Xg='export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"',Yg='PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"',On={files:/\.py$/,command:/\b(?:pytest|unittest|xmlrunner)\b/,skipPatterns:[["skip",/\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],["skip",/^@(?:unittest\.)?skip(?:If|Unless)?\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/]]},kn='exec "$(command -v python || echo python3)"',xn=po(`${Xg} ${Yg}`,{"onus_results.py":Ql,"onus_state.py":Zl});var Wr={valued:A(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`)},Qg=A("x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group"),Zg=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproject.toml","tox.ini","setup.cfg"],eh=/(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/,th={"onus_pytest.py":Yl,"onus_bytecode.py":Xl};function tp({args:e}){return I(e,Wr).without(Qg)}i(tp,"argumentsOf");async function sh(e,t){let s=await(t.endsWith(".toml")?D:ze)(e,t),n=s?.pytest??s?.["tool:pytest"]??v(s?.tool).pytest;return n===void 0?void 0:v(v(n).ini_options??n)}i(sh,"settingsIn");async function nh(e,t,s){let n=s.valuesOf("c","configFile").map(o=>q(t,o)),r=W(t).flatMap(o=>Zg.map(a=>b(o,a)));for(let o of[...n,...r].filter(a=>e.has(a))){let a=await sh(e,o);if(a)return{path:o,settings:a}}}i(nh,"configOf");function qr(e){return[e??[]].flat().flatMap(t=>String(t).match(/\S+/g)??[])}i(qr,"listOf");function ep(e){let t=e.map(s=>`**/${s}`);return V("",t)}i(ep,"namedLike");async function rh(e,t){let{cwd:s}=e,n=tp(e),r=await nh(t,s,n),o=n.valuesOf("o","overrideIni").map(P=>P.split(/=(.*)/s,2)),a={...r?.settings,...Object.fromEntries(o)},c=t.paths(),l=i(P=>P.filter(he=>c.some(Ee(s,[he]))),"existing"),p=l(n.positionals.map(P=>P.replace(/::.*/,""))),d=r&&N(r.path)===s?l(qr(a.testpaths)):[],u=[p,d,["."]].find(P=>P.length>0)??[],f=u.flatMap(P=>P.endsWith(".py")?[P,`${P}/**`]:`${P}/**`),m=V(s,f),g=u.filter(P=>P.endsWith(".py")),h=V(s,g),y=ep(qr(a.python_files??"test_*.py *_test.py")),S=I([...n.words(),...qr(a.addopts)],Wr),T=S.valuesOf("p").flatMap(P=>["","src/"].map(he=>q(s,`${he}${P.replaceAll(".","/")}.py`))),k=c.filter(P=>F(P)==="conftest.py"&&(x(P,s)||x(s,N(P)))),O=r&&!eh.test(r.path)?[r.path]:[],w=S.isOn(/^doctestModules$/),_=i(P=>P.endsWith(".py")&&!/^(conftest|__init__)\.py$/.test(F(P))&&(h(P)||m(P)&&y(P)),"isTestModule"),$=ep(S.valuesOf("doctestGlob").map(P=>P.replace(/["']/g,""))),M=i(P=>P.endsWith(".py")?w&&!y(P)&&!/^(conftest|setup|__main__)\.py$/.test(F(P)):$(P),"mayHoldDoctests"),E=c.filter(P=>M(P)&&m(P)),U=new Set(await $e(t,E,P=>P.includes(_n)));return{isTest:i(P=>_(P)||U.has(P),"isTest"),inSource:i(P=>P.endsWith(".py")&&U.has(P),"inSource"),preloaded:[...O,...T.filter(P=>t.has(P)),...k],preloadScope:i(P=>k.includes(P)?N(P):void 0,"preloadScope")}}i(rh,"layout");var Gr={name:"pytest",conventions:On,coverageNeeds:"pytest-cov",sharesProcess:i(()=>!0,"sharesProcess"),compilerCache:{folders:["bytecode"],leastSources:10,needsBuild:!0,async fill(e,t){let{command:s,tools:n}=await Gr.command({invocation:e,tree:t,files:[],loadsAll:!0});return{command:`export ONUS_FILLS_CACHE=1; ${s}`,tools:n}}},layout:rh,withTestsOf:Kl,async command(e){let{invocation:t,tree:s}=e,n=Be(tp(t),t.cwd,s).words(),r=I(t.args,Wr),o={numprocesses:r.valuesOf("n","numprocesses").at(-1),dist:r.valuesOf("dist").at(-1)},a=R(["-m","pytest","-p","onus_pytest",...n]);return xn(e,[`${kn} ${a}`],th,{xdist:o})},read:xe};var sp=`"""\`python -m unittest\`, for only the files asked for, with their results recorded."""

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
from onus_state import watching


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
            return self.import_module(name)
        except BaseException as error:
            self.record_failure(module_of(name)[1], error)
            raise

    def import_module(self, name):
        if not is_asked(module_of(name)[1]):
            return super()._get_module_from_name(name)
        with watching(with_libraries=False):
            return super()._get_module_from_name(name)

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
                self.import_module(module_name)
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
    @watching(with_libraries=True)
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
`;var ih={valued:A("s startDirectory p pattern t topLevelDirectory k durations")};function np({args:e}){return I(e,ih).without(A("f failfast"))}i(np,"argumentsOf");function rp(e){let[t="discover",s,n,r]=e.positionals;if(t==="discover")return{start:e.valuesOf("s","startDirectory")[0]??s??".",pattern:e.valuesOf("p","pattern")[0]??n??"test*.py",top:e.valuesOf("t","topLevelDirectory")[0]??r}}i(rp,"discoveryOf");function ah(e){let{cwd:t}=e,s=np(e),n=rp(s),r=V("",[n?.pattern??"test*.py"]);if(n){let c=[n.start,n.start.replace(/(?<=\w)\.(?=\w)/g,"/")].map(l=>q(t,l));return l=>r(F(l))&&c.some(p=>x(l,p))}let o=V(t,s.positionals),a=s.positionals.map(c=>q(t,c.replaceAll(".","/")));return c=>o(c)||a.some(l=>x(l,c.slice(0,-3))||x(c,l)&&r(F(c)))}i(ah,"collectedBy");var op={name:"unittest",conventions:On,sharesProcess:i(()=>!0,"sharesProcess"),async layout(e){let t=ah(e);return{isTest:i(s=>s.endsWith(".py")&&t(s),"isTest"),preloaded:[]}},async command(e){let{invocation:t,tree:s}=e,n=np(t),r=(rp(n)?n:Be(n,t.cwd,s)).words(),o=`"$ONUS_TOOLS/onus_unittest.py" ${R(r)}`;return xn(e,[`${kn} ${o}`],{"onus_unittest.py":sp})},read:xe};async function Vr(e,t){let s=await e.read(t);return s&&s.length<=262144?s.toString().replace(/^[ \t]*#.*/gm,""):""}i(Vr,"settingsText");var ch=/--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/,lh=/>>>|```py|code-block:: py/,$n={manifests:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,runnerPart:i(async(e,t)=>(await Vr(e,t)).split(/^\[/m).filter(s=>/^[^\]\n]*(pytest|entry.points)/.test(s)).join(`
`),"runnerPart")},ip={async areCollected(e,t){let s=i(o=>$n.manifests.test(F(o)),"isManifest"),r=e.paths().filter(o=>s(o)||/(pytest\.\w+|conftest\.py)$/.test(o)).map(o=>s(o)?$n.runnerPart(e,o):Vr(e,o));return[t,...await Promise.all(r)].some(o=>ch.test(o))},mayBeIn:i(async(e,t)=>/\.(md|rst|txt)$/.test(t)&&lh.test(await e.readText(t)??""),"mayBeIn")};var ap={files:/\.py$/,extractor:i(async()=>(await import("./chunk-RJIPXJ4H.js")).pythonExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-PQUKFDJK.js")).pythonResolver(e,t),"resolver"),opensFiles:Wo,fileNames:{runnerConfig:/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/i,buildConfig:/^(setup|(site|user)customize)\.py$/i,dependencies:/^(pyproject\.toml|setup\.cfg|requirements.*\.txt)$/,toolSettings:/^(\.?(ruff|mypy|pyrightconfig)\.(jsonc?|json5|ya?ml|toml|ini)|\.flake8|\.?pylintrc)$/i,docsConfig:/^conf\.py$/,entryPoint:/^__(init|main)__\./,installFolder:/^site-packages$/},modules:{starsBindNames:!0,exportImports:!0,folderModule:Mo,filesOf:Uo,namesOf:Do},packages:{guessDependencies:!0,manifestNeeding:qo},testSupport:{libraries:Lo,snapshotsDropExtension:!0,isShipped:Bo},settings:$n,doctests:ip};var cp={name:"python",project:Jl,install:Il,runners:[Gr,op],source:ap,checks:Sl,watch:i(async()=>(await import("./chunk-U6CFOXYB.js")).pythonWatcher,"watch"),record:i(async()=>(await import("./chunk-KYWMOCFB.js")).pythonRecorder,"record")};var lp=/(^|\/)\.?tarpaulin\.toml$/,pp={runner:/^cargo-(nextest|tarpaulin|llvm-cov)$/,taskRunner:/^(cargo|cross)$/,filter:/^--(skip|no-run|lib|bins|doc|filterset|filter-expr|no-default-features)(=|$)/,settingsFile:lp,thresholdNames:i(e=>lp.test(e)?["fail-under"]:[],"thresholdNames")};var ph=/^(-[pFjZ]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|profile|jobs|target|target-dir|manifest-path|message-format|color|config))$/,dh=/^(-Z|--(skip|test-threads|format|color|logfile|shuffle-seed))$/,uh=A("v+ verbose q quiet color messageFormat targetDir noFailFast timings j\\d* jobs"),fh=A("q quiet color format logfile nocapture noCapture showOutput reportTime Z\\w*"),Qt=A("lib doc bins? tests? examples? bench(es)? allTargets");function ht(e,t){return{runner:"cargo",cwd:e,args:["test",...t],env:{}}}i(ht,"cargoTest");function He(e){let t=e[0]==="test"?e.slice(1):e,s=t.includes("--")?t.indexOf("--"):t.length;return{own:I(t.slice(0,s),ph).without(uh),harness:I(t.slice(s),dh).without(fh)}}i(He,"argumentsOf");function yt({own:e,harness:t}){return[...e.words(),...t.list.length>0?["--",...t.words()]:[]]}i(yt,"wordsOf");function kt(e,t){let[s]=t.valuesOf("manifestPath");return s===void 0?e:N(q(e,s))}i(kt,"startOf");async function ws(e,t,s){let n=ts(e,kt(t,s))??t,r=await qe(e,n),o=(await Ce(e)).filter(p=>p.workspace===r),a=i((...p)=>Te(s.valuesOf(...p).map(d=>d.replace(/[@:].*/,""))),"naming");if(s.isOn(A("workspace all")))return o.filter(({name:p})=>!a("exclude")(p));if(s.valuesOf("p","package").length>0)return o.filter(({name:p})=>a("p","package")(p));let c=v(await Fe(e,n),"workspace")["default-members"];if(c)return o.filter(({folder:p})=>Go(r,c)(p));let l=o.filter(({folder:p})=>p===n);return l.length>0?l:o}i(ws,"packagesTested");function dp(e,{kind:t,name:s,tested:n}){if(t==="build")return!1;if(!e.isOn(Qt))return t!=="bench"||n;let r=i(o=>e.isOn(A(o)),"has");return r("allTargets")||r("tests")&&n?!0:t==="lib"?r("lib doc"):r(`${t}e?s`)||Te(e.valuesOf(t))(s)}i(dp,"takesTarget");async function up(e){let t=new Map;for(let s of e.paths()){let n=F(s)==="Cargo.lock",r=n||F(s)==="Cargo.toml"?await D(e,s):void 0;if(r){if(r.patch&&!e.has(s.replace(/toml$/,"lock")))return new Map;t.set(s,pe(JSON.stringify(r,n?gh(r.package):mh(r))))}}return t}i(up,"withoutOwnVersions");function mh(e){let t=[e.package,v(e.workspace).package].filter(Boolean);return(s,n)=>t.includes(n)||typeof v(n).path=="string"?{...v(n),version:void 0}:n}i(mh,"inManifest");function gh(e){let t=[e].flat().filter(n=>n&&!v(n).source),s=new Map(t.map(n=>v(n)).map(({name:n,version:r})=>[`${n} ${r}`,n]));return(n,r)=>t.includes(r)?{...v(r),version:void 0}:s.get(r)??r}i(gh,"inLockfile");var hh=/^(authors|categories|description|documentation|homepage|keywords|license|metadata|repository)$/,yh=['case $(command -v rustup) in (*/.cargo/bin/rustup) export RUSTUP_HOME="${RUSTUP_HOME:-$(command -v rustup | sed "s,cargo/bin/rustup$,rustup,")}" ;; esac','export CARGO_HOME="$ONUS_STATE/cargo/home" CARGO_TARGET_DIR="$ONUS_STATE/cargo/target" PATH="$ONUS_STATE/cargo/home/bin:$PATH"'],wh=`mkdir -p "$CARGO_HOME" && { [ -e "$CARGO_HOME/config.toml" ] || printf '[profile.dev.package."*"]\\ndebug = false\\n' >"$CARGO_HOME/config.toml"; }`;function Sh(e,t){let[s,n]=['"$CARGO_HOME/registry/src"','"$CARGO_HOME/registry/src-in-use"'],r=`"$ONUS_SCRATCH/fetched-${Pt(`${t} ${e}`).slice(0,16)}"`;return[`if [ ! -e ${r} ]; then`,`mkdir -p ${s} && mv ${s} ${n}`,e,`rm -rf ${s} && mv ${n} ${s} && touch ${r}`,"fi"].join(`
`)}i(Sh,"fetchPacked");async function fp(e,t,s,n){let r=kt(t,s),o=await qe(e,r),a=await bh(e,o),c=b(o,"Cargo.lock"),l=Ye(e,r,[...es,...Dt]),p=new Set([o,...a.flatMap(T=>[T.folder,T.workspace])]),d=await Promise.all([...p].map(T=>Th(e,T))),u=a.flatMap(vh).map(Y),f=s.filter(({flag:T})=>A("manifestPath locked config").test(T)).words(),m=s.without(Qt).without(A("noRun")).flagWords(),g=s.isOn(A("r release profile"))?[]:["--profile","test"],h=["env",...n?.variables??[],"cargo","build","--all-targets","--keep-going"],y=await _h(e,r),S=new Map([...ce(e,[c,...l,...y]),...d.flat()]);return{activate:yh,obtain:[wh],install:[`set -- ${u.join(" ")}`,`for stub; do mkdir -p "\${stub%/*}"; echo 'compile_error!("Onus builds only dependencies in setup.");' >"$stub"; done`,"cargo --version",Sh(R(["cargo","fetch",...f]),o),...n?[`${R([...h,...g,...m])} 2>&1 | grep '^ *Compiling' || true`]:[],'rm -f "$@"'],files:S,keyedAs:await up(new _s(new Map([...ce(e,[c]),...d.flat()]))),unlocked:!e.has(c),build:[],trusted:[]}}i(fp,"planCargo");async function bh(e,t){let s=await Ce(e),n=s.filter(a=>a.workspace===t).map(({folder:a})=>a),r=Ms(await Fe(e,t)).flatMap(([,a])=>L(t,j(v(a).path)??"")??[]),o=Vo(s,[...n,...r]);return s.filter(({folder:a})=>o.has(a))}i(bh,"packagesNeeded");function vh({targets:e}){let t=e.filter(({kind:s,declared:n})=>n||/lib|bin|build/.test(s));return(t.some(({kind:s})=>s!=="build")?t:e).map(({root:s})=>s)}i(vh,"rootsToStub");async function Th(e,t){let s=b(t,"Cargo.toml"),n=await D(e,s);if(!n)return[...ce(e,[s])];let r=je(v(n.package),{},o=>hh.test(o));return[[s,pe(Je(n.package?{...n,package:r}:n))]]}i(Th,"withoutDescription");async function _h(e,t){let s=[];for(let n of Ye(e,t,es)){let o=Object.values(v(await D(e,n),"source")).flatMap(a=>j(v(a).directory??v(a)["local-registry"])??[]);s.push(...o.flatMap(a=>L(N(N(n)),a)||[]))}return e.paths().filter(n=>s.some(r=>x(n,r)))}i(_h,"vendored");var mp={recognise(e,t){let s=e[0]==="env"?e.findIndex((p,d)=>d>0&&!/^\w+=/.test(p)):0,[n,r,...o]=e.slice(s),{own:a}=He(o),c=r==="test"&&a.isOn(A("noRun"));if(n!=="cargo"||r!=="fetch"&&!c)return;let l=c?{variables:e.slice(0,s).slice(1)}:void 0;return{installer:"cargo",plan:i(p=>fp(p,t,a,l),"plan")}},patterns:{runnerPackage:/(?<![\w-])(rstest|proptest|quickcheck|pretty[_-]assertions|insta|test-case|libtest-mimic)(?![\w-])/,progress:/^\s*(Updating|Locking|Adding|Downloading|Downloaded|Compiling) /,registrySettings:/(^|\/)\.cargo\/config(\.toml)?$/,fetchesTools:/^(rustup (component|target) add|cargo install (?!.*--path))/},async packageSources(e,t){if(!ye.test(F(t)))return{};let s=await D(e,t)??{},n=[...["normal","dev","build"].flatMap(r=>ss(s,r)),...Object.entries(v(s,"workspace","dependencies")),...Ms(s)];return Object.fromEntries(n.flatMap(([r,o])=>{let{path:a,git:c,package:l,registry:p}=v(o),d=j(a??c??l??p);return d===void 0?[]:[[r,d]]}))}};function gp(e,t){let s=v(e.features),n=i(c=>$t([c],l=>G(s[l])),"turnedOnBy"),r=Object.values(s).flatMap(G),o=[...ss(e,"normal"),...ss(e,"build")].filter(([c,l])=>v(l).optional&&!r.includes(`dep:${c}`)).map(([c])=>c),a=n("default");return[...new Set([...Object.keys(s),...o])].filter(c=>!a.has(c)&&!t.some(l=>n(c).has(l)))}i(gp,"optionalFeatures");var Oh=/^(nextest r(un)?|llvm-cov( nextest| test)?|hack( \S+)*? (test|nextest run)|tarpaulin|insta test)(?= |$)/,kh=/^(-[pF]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|target|manifest-path))$/,xh=A(`p package exclude workspace all F features allFeatures noDefaultFeatures release locked
  lib doc bins? tests? examples? bench(es)? allTargets target manifestPath noRun`),$h=A("eachFeature featurePowerset"),hp=A("eachFeature featurePowerset skip excludeFeatures"),Eh=A("p package exclude workspace all"),Ph=12,Rh=/^(RUSTFLAGS|CARGO_PROFILE_\w+)$/;function Hr({words:e}){return He(e.slice(2))}i(Hr,"testArguments");function Jr(e){if(e.words[0]!=="cargo"||e.words[1]!=="test")return!1;let{own:t,harness:s}=Hr(e),n=t.valuesOf("target").some(o=>le(o)&&!/^x86_64.*linux-gnu$/.test(o)),r=t.isOn(A("Z\\w*"))||/(^|\s)-Z/.test(e.env.RUSTFLAGS??"");return!n&&!r&&!t.isOn(A("noRun"))&&!s.isOn(A("list"))}i(Jr,"isCargoTest");function En(e){return kt(e.cwd,Hr(e).own)}i(En,"testedFolder");function Nh([e,...t]){if(e!=="cargo")return;if(/^\+(?!nightly)/.test(t[0]??""))return["cargo",...t.slice(1)];if(/^(-v+|--verbose|--locked|--offline)$/.test(t[0]??"")&&t[1]==="test")return["cargo","test",t[0]??"",...t.slice(2)];if(t[0]==="t")return["cargo","test",...t.slice(1)];let[s]=Oh.exec(t.join(" "))??[];if(!s||/^llvm-cov (report|clean|show-env|run)\b/.test(t.join(" ")))return;let n=t.includes("--")?t.slice(0,t.indexOf("--")):t,r=I(n,kh),o=r.isOn(A("excludeAllFeatures mutuallyExclusiveFeatures")),a=r.filter(({flag:l})=>xh.test(l)||hp.test(l)&&!o),c=/nextest|llvm-cov|tarpaulin/.test(s)&&!a.isOn(Qt);return["cargo","test",...a.words(),...c?["--tests"]:[]]}i(Nh,"withoutLauncher");async function jh(e,t,s){let n=[],r=new Set;for(let l of s){let p=En(l);if(!le(p)||await qe(e,p)!==t.root)continue;let d=Hr(l),u=d.own.without(A("manifestPath target")).filter(({words:S})=>S.every(le)),f=d.harness.filter(({words:S})=>S.every(le)),m={own:u.without(hp),harness:f},g=u.valuesOf("skip","excludeFeatures").flatMap(S=>S.split(/[\s,]+/)),h=u.isOn($h)?await Ah(e,p,m,g):[];n.push(...[ht(p,yt(m)),...h].map(S=>({...S,env:l.env})));for(let{name:S}of await ws(e,p,u))r.add(S);let y=Te(u.valuesOf("exclude"));for(let{name:S}of await Ce(e))y(S)&&r.add(S)}if(n.length===0)return t.invocations;let o=(await Ce(e)).filter(({workspace:l})=>l===t.root).map(({name:l})=>l),a=["--workspace",...o.filter(l=>r.has(l)).flatMap(l=>["--exclude",l])],c=o.every(l=>r.has(l))?[]:[ht(t.root,a)];return Ne([...n,...c],({cwd:l,args:p,env:d})=>JSON.stringify([l,p,d]))}i(jh,"callsOf");async function Ah(e,t,s,n){let r=await ws(e,t,s.own);if(n.length===0&&r.length===1)return[ht(t,["--all-features",...yt(s)])];let o=yt({...s,own:s.own.without(Eh)}),a=[];for(let{name:c,folder:l,workspace:p}of r){let d=gp(await Fe(e,l),n),u=n.length>0?["--features",d.join(",")]:["--all-features"],f=l===p&&r.length>1?["-p",c]:[];d.length>0&&a.push(ht(l,[...u,...f,...o]))}return a.length<=Ph?a:n.length>0?[]:[ht(t,["--all-features",...yt(s)])]}i(Ah,"withAllFeatures");function Ih({cwd:e,args:t,env:s},n){let r=Object.entries(s).filter(([o])=>Rh.test(o));return[...r.length>0?["env",...r.map(o=>o.join("="))]:[],"cargo","test","--no-run",...e===n?[]:["--manifest-path",b(B(n,e),"Cargo.toml")],...He(t).own.without(Qt).flagWords()]}i(Ih,"installFor");var yp={runsTests:i((e,{root:t})=>Jr(e)&&x(En(e),t),"runsTests"),calls:jh,installs:i(async(e,{workdir:t},s,n)=>Ne(n.map(r=>Ih(r,t)),r=>r.join("\0")),"installs"),builds:i(async()=>!1,"builds"),interpreter:/^cargo run( |$)/,vocabulary:{worthFollowing:/\bcargo( \+\S+)? (test|nextest|hack|llvm-cov)\b/,startsTests:/^cargo test( |$)/,housekeeping:/^(rustup|rustc -+[vV]\w*|cargo (-+[vV]\w*|version|clean|fetch|install|binstall|update|tree))\b/,machineVariable:/^(CARGO_(HOME|INCREMENTAL|(BUILD|TARGET|TERM|NET|HTTP|REGISTR\w+)_\w+)|RUSTUP_\w+|RUSTC(_\w*WRAPPER)?|SCCACHE_\w+|RUST_BACKTRACE)$/,onlyCompiles:/^cargo (build|check)\b/},withoutLauncher:Nh,scriptIn:i(()=>{},"scriptIn"),isLinter:i((e,t)=>/\b(cargo( \+\S+)? (clippy|fmt|doc|deny|audit|machete|udeps|semver-checks)|rustfmt)\b/.test(t),"isLinter")};async function wp(e,t,s){let n=s.steps.filter(Jr).flatMap(a=>ts(e,En(a))??[]),r=[ts(e,t)??[],Xe(e,ye,t),s.projectsDespiteName(fe(e,ye),n)].flat(),o=[];for(let a of C(await Promise.all(r.map(c=>qe(e,c))))){if(a!==t&&!await Ch(e,a))continue;let c="workspace"in await Fe(e,a)?["--workspace"]:[];o.push({root:a,workdir:a,installer:"cargo",image:`rust:${await Fh(e,a)}`,installs:[["cargo","test","--no-run",...c]],invocations:[ht(a,c)]})}return o}i(wp,"detectRust");async function Ch(e,t){return v(await Fe(e,t),"package","metadata")["cargo-fuzz"]?!1:(await Pe(e)).some(s=>s.package.workspace===t&&(s.kind==="test"||s.files.some(({scan:n})=>n.mayHoldTests)))}i(Ch,"hasTests");async function Fh(e,t){let[s]=Ye(e,t,Dt);if(s===void 0)return await we(e,t,"rust")??"1";let n=j(v(await D(e,s),"toolchain").channel)??await e.readText(s);return/^1\.\d+(\.\d+)?/.exec(n??"")?.[0]??"1"}i(Fh,"rustVersion");import{isDeepStrictEqual as Mh}from"node:util";async function Sp(e,t,s){if(!ye.test(F(s)))return;let[n,r]=await Promise.all([D(e,s),D(t,s)]);if(!n||!r||"package"in n!="package"in r)return;let o=i((c,l)=>{let p=je(v(n[c]),v(r[c]),d=>l.test(d));return c in n||Object.keys(p).length>0?{[c]:p}:{}},"section"),a={...je(n,r,c=>/^(test|example)$/.test(c)),...o("package",/^auto(tests|examples)$/),...o("profile",/^test$/),...o("lib",/^(test|doctest|harness)$/)};return Mh(structuredClone(a),structuredClone(n))?void 0:Je(a)}i(Sp,"mergeHarness");var bp={runtime:{name:"rust",title:"Rust",defaultImage:"rust:1",images:/\brust\b/},tests:{name:"Rust",extensions:["rs"],manifests:["Cargo.toml","Cargo.lock"],testPath:/\.rs$/,testText:/#\[(\w+::)*(rs)?test\b/,tools:/\bcargo\b/},manifest:ye,manifestReaders:[[ye,D]],async readPackage(e,t){let s=await Ce(e),n=s.find(({folder:a})=>a===N(t)),r=Object.values(n?.needs??{}).flat(),o=s.filter(({folder:a})=>r.includes(a)).map(({name:a})=>a);return{folder:N(t),name:n?.name,manifest:{},dependencies:new Set(o)}},detect:wp,learner:yp,mergeHarness:Sp};import{createHash as Lh}from"node:crypto";import{posix as Uh}from"node:path";import{inflateSync as Dh}from"node:zlib";var[vp,Bh]=[1,2],Tp=i(e=>Math.ceil(e/8)*8,"aligned");function _p(e,t){let s=qh(e),n=[];for(let r=0;r<t.length;){let o=i(c=>t.toString("hex",r+c,r+c+8),"hex"),a=r+28+t.readUInt32LE(r+8);n.push({key:o(0)+o(12),...Wh(t.subarray(r+28,a),s.get(o(20))??[])}),r=Tp(a)}return n}i(_p,"functionsIn");function zr(e,t,s){let[n,r]=[e%4,Math.floor(e/4)];if(n<=vp)return n===vp?s[r]??0:0;let[o=0,a=0]=(t[r]??[]).map(c=>zr(c,t,s));return n===Bh?o-a:o+a}i(zr,"countOf");function qh(e){let t=new Map;for(let s=0;s<e.length;){let n=s+16+e.readUInt32LE(s+4),r=e.subarray(s+16,n),o=new Ss(r),[a,c,l]=[o.number(),o.number(),o.number()],p=Et.parsedSourceBytes,d=new Ss(l>0?Dh(o.bytes(l),{maxOutputLength:p}):o.bytes(c)),u=d.list(a,()=>d.bytes(d.number()).toString()),f=u.map(m=>Uh.resolve(u[0]??"/",m));t.set(Lh("md5").update(r).digest("hex").slice(0,16),f),s=Tp(n)}return t}i(qh,"fileListsIn");function Wh(e,t){let s=new Ss(e),n=s.list(s.number(),()=>t[s.number()]??""),r=s.list(s.number(),()=>[s.number(),s.number()]),o=n.flatMap(a=>{let c=0;return s.list(s.number(),()=>{let[l=0,p=0,,d=0]=s.list(5,()=>s.number());return c+=p,{file:a,line:c,end:c+d,counter:l}})});return{expressions:r,regions:o}}i(Wh,"mappingIn");var Ss=class{static{i(this,"ByteReader")}#t;#e=0;constructor(t){this.#t=t}number(){let t=this.#t.readUInt8(this.#e++);return t<128?t:t-128+128*this.number()}bytes(t){return this.#e+=t,this.#t.subarray(this.#e-t,this.#e)}list(t,s){let n=[];for(;n.length<t;)n.push(s());return n}};var Gh=0xff6c70726f667281n,Vh={9:14,10:16},Kr=64;function Op(e){let t=i(d=>Number(e.readBigInt64LE(8*d)),"word"),s=Vh[e.readUInt32LE(8)];if(e.readBigUInt64LE()!==Gh||!s)throw new RangeError("The profile has an unknown format.");let[n,r,o,a]=[t(2),t(3),t(4),t(10)],c=8*s+n,l=c+r*Kr+o,p=new Map;for(let d=0;d<r;d++){let u=c+d*Kr,f=l+Number(e.readBigInt64LE(u+16))-a+d*Kr,m=[];for(let g=0;g<e.readUInt32LE(u+48);g++)m.push(Number(e.readBigUInt64LE(f+8*g)));p.set(e.toString("hex",u,u+16),m)}return p}i(Op,"countersIn");async function kp({tree:e},{files:t,repoPath:s}){let r=Hh(t).flatMap(l=>[...ue(l,({file:p})=>p).values()]),o=ue(r,([l])=>l?.file),a=(await Pe(e)).filter(bt).flatMap(l=>l.files),c="";for(let l of new Set(a.filter(({onlyForTests:p})=>!p).map(p=>p.path))){let p=o.get(`${s}/${l}`);if(!p)continue;let d=zh(await e.readText(l)??""),u=new Map;for(let f of p)for(let[m,g]of Jh(f,d))u.set(m,(u.get(m)??0)+g);c+=`SF:${s}/${l}
${[...u].map(([f,m])=>`DA:${f},${m}
`).join("")}end_of_record
`}return c||void 0}i(kp,"lcovOf");function Hh(e){let t=i(s=>[...e].filter(([n])=>n.endsWith(s)),"named");try{let s=t(".profraw").map(([,r])=>Op(r)),n=new Map;for(let[r,o]of s.length>0?t(".covmap"):[])for(let{key:a,expressions:c,regions:l}of _p(o,e.get(r.replace(/map$/,"fun"))??Buffer.of())){let p=s.map(u=>u.get(a)).filter(u=>u!==void 0),d=i(u=>p.reduce((f,m)=>f+Math.max(0,zr(u,c,m)),0),"total");Ts(n,a,()=>l.map(u=>({...u,count:d(u.counter)})))}return[...n.values()]}catch{return[]}}i(Hh,"countedFunctions");function Jh(e,t){let s=new Map;for(let{line:n,end:r,count:o}of e)for(let a=n+1;a<=Math.min(r,t.length);a++)s.set(a,o);for(let{line:n,count:r}of e)s.set(n,Math.max(r,s.get(n)??0));return new Map([...s].filter(([n])=>t[n-1]))}i(Jh,"lineCounts");function zh(e){let{code:t,top:s}=St(e),n=Ds(e),r=e.split(`
`).map(()=>!0),o=i(({items:a})=>{for(let c of a)rs(c,t)?r.fill(!1,n(c.start)-1,n(c.stop-1)):c.body&&o(c.body)},"visit");return o(s),r}i(zh,"linesOfCode");var xp=`# Sourced by the programs that Cargo calls in place of the compiler, a test program and rustdoc.
# $ONUS_REQUEST has lines of a verb and a crate's root file: \`skip-build\`, \`skip-test\` and \`skip-doc\` leave work out,
# and \`only-test\` and \`only-doc\` have a further field with a name to run. \`module\` has a module's prefix after \`+\` to run
# its tests or \`-\` not to, and \`except-doc\` a file whose examples are not to run. A crate that it does not list is run whole.

tab=$(printf '\\t')

# Sets $root to the path of a source file from the repository's root.
onus_locate() {
  root=$(cd "$(dirname "$1")" && pwd -P)/\${1##*/}
  root=\${root#"$(cd "$ONUS_REPO" && pwd -P)"/}
}

onus_skips() {
  grep -qxF "skip-$1$tab$root" "$ONUS_TOOLS/$ONUS_REQUEST"
}

onus_names() {
  prefix="$1$tab$root$tab" awk 'index($0, ENVIRON["prefix"]) == 1 { print substr($0, length(ENVIRON["prefix"]) + 1) }' "$ONUS_TOOLS/$ONUS_REQUEST"
}

# Arguments: a test program and its own. Prints the tests whose innermost listed module is wanted, after a name that none has.
onus_tests_of_modules() {
  modules=$(onus_names module)
  [ -n "$modules" ] && listing=$("$@" --list 2>/dev/null) || return 0
  printf '%s\\n' "$listing" | modules=$modules awk '
    BEGIN { count = split(ENVIRON["modules"], modules, "\\n"); print "::" }
    sub(/: (test|benchmark)$/, "") {
      name = $0; gsub(/r#/, "", name); wanted = 1
      for (i = 1; i <= count; i++) if (index("::" name, substr(modules[i], 2)) == 1) { wanted = modules[i] ~ /^\\+/; break }
      if (wanted) print
    }'
}

# Sets $result to the start of the names of a new set of result files, whose first says what they are about.
onus_begin() {
  result=$(mktemp "$ONUS_OUT/result-XXXXXXXX") || exit
  printf '%s\\t%s' "$1" "$root" >"$result"
}

# Keeps the sections of a program that say what its counters count.
onus_keep_mapping() {
  kept=$ONUS_OUT/\${1##*/}
  objcopy --dump-section "__llvm_covmap=$kept.covmap" --dump-section "__llvm_covfun=$kept.covfun" "$1" /dev/null 2>/dev/null
}

# A crate that is left out or does not compile is left with no output, and Cargo never takes such a crate for fresh.
# Cargo is told that all went well, because \`cargo test\` runs no test at all once one crate fails to compile.
onus_compile() {
  source='' folder='' suffix='' mode=build previous=''
  for word; do
    case $previous:$word in
      --out-dir:*) folder=$word ;;
      -C:extra-filename=*) suffix=\${word#*=} ;;
      *:--test | --cfg:test) mode=test ;;
      *:*.rs) source=\${source:-$word} ;;
    esac
    previous=$word
  done
  # Cargo also calls this to ask about the compiler, and build scripts call it to try out features.
  case $CARGO_CRATE_NAME:$source:$folder in :* | *::* | *: | build_script_*) exec "$@" ;; esac
  onus_locate "$source"
  output=$CARGO_CRATE_NAME$suffix
  rm -f "$folder/$output" "$folder/$output.d" "$folder/lib$output".*
  printf %s "$root" >"$ONUS_CARGO/roots/$output"
  onus_skips $mode && exit 0
  log=$ONUS_CARGO/$output.log
  # The compiler reads every source anew and reuses only work whose inputs are equal, so its cache cannot go stale.
  # Any other flag would make it discard that cache.
  cache=$ONUS_STATE/cargo/incremental/$output
  if [ -z "$ONUS_COVERAGE" ] && { [ -d "$cache" ] || [ -n "$ONUS_FILLS_CACHE" ]; }; then
    set -- "$@" "-Cincremental=$cache"
  else
    set -- "$@" \${ONUS_IGNORES_LINTS:+--cap-lints=allow} \${ONUS_COVERAGE:+-Cinstrument-coverage}
  fi
  { { "$@" 2>&1 >&3; echo $? >"$log.exit"; } | tee "$log" >&2; } 3>&1
  if [ "$(cat "$log.exit")" != 0 ]; then
    # A newer compiler has new warnings, which a project may deny. That stays a failure, but its tests can still run.
    if grep -q '"code":{"code":"[a-z].*"level":"error"' "$log" && "$@" --cap-lints=allow 2>/dev/null; then
      [ -z "$ONUS_IGNORES_LINTS" ] || exit 0
      mode=lint
    else
      rm -f "$folder/$output" "$folder/$output.d" "$folder/lib$output".*
    fi
    onus_begin $mode
    mv "$log" "$result.errors"
  fi
  [ -z "$ONUS_COVERAGE" ] || [ ! -f "$folder/$output" ] || onus_keep_mapping "$folder/$output"
  exit 0
}

# Arguments: \`test\` or \`doc\`, then a command. Its output goes to files, which outlast a hang and which a child
# that stays behind cannot hold open as it would a pipe.
onus_record() {
  onus_begin "$1"
  shift
  # A test that calls Cargo must get the real one.
  unset RUSTC_WORKSPACE_WRAPPER RUSTDOC "$ONUS_RUNNER_VARIABLE"
  "$@" >"$result.out" 2>"$result.err"
  status=$?
  echo $status >"$result.exit"
  cat "$result.out" "$result.err"
  exit $status
}

onus_run() {
  : >"$ONUS_OUT/compiled"
  root=$(cat "$ONUS_CARGO/roots/\${1##*/}") || exit
  onus_skips test && exit 0
  [ -f "$1" ] || exit 101
  names=$(onus_names only-test; onus_tests_of_modules "$@")
  [ -z "$ONUS_COVERAGE" ] || export LLVM_PROFILE_FILE="$ONUS_OUT/%m.profraw"
  set -f
  onus_record test "$@" \${names:+--exact $names}
}

onus_rustdoc() {
  : >"$ONUS_OUT/compiled"
  source='' previous=''
  for word; do
    shift
    case $previous:$word in
      *:--test-runtool | --test-runtool:*) ;;
      *:*.rs) source=\${source:-$word} && set -- "$@" "$word" ;;
      *) set -- "$@" "$word" ;;
    esac
    previous=$word
  done
  [ -n "$source" ] || exec rustdoc "$@"
  onus_locate "$source"
  onus_skips doc && exit 0
  names=$(onus_names only-doc; onus_names except-doc | sed 's/^/--skip /')
  onus_record doc rustdoc "$@" \${names:+--test-args "$names"}
}
`;import{stripVTControlCharacters as ty}from"node:util";var Xh=/^running (\d+) tests?\r?$/m,Yh=/^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored;.*$/gm,Qh=/test (\S[^\n]*?)(?: - (?:should panic|compile fail|compile))? +\.\.\. (ok|FAILED|ignored)?/g,Zh=/^---- (.+?)(?: stdout)? ----\n/m;function Xr(e){let t=Xh.exec(e);if(!t)return{cases:[],complete:!1};let s=e.slice(t.index),n=[...s.matchAll(Yh)].at(-1),[r="",...o]=s.slice(0,n?.index).split(/^failures:\n/m),a=new Set(o.at(-1)?.match(/(?<=^ {4}).+/gm)),[,...c]=o.slice(0,-1).join(`failures:
`).split(Zh),l=new Map(c.flatMap((m,g)=>g%2?[]:[[m,c[g+1]]])),d=[...new Map([...r.matchAll(Qh)].map(([,m="",g])=>[m,g]))].flatMap(([m,g])=>g==="FAILED"||a.has(m)?[{name:m,status:"failed",output:l.get(m)}]:g==="ignored"?[{name:m,status:"skipped"}]:g||n?[{name:m,status:"passed"}]:[]),f=["passed","failed","skipped"].map(m=>d.filter(g=>g.status===m).length).join()===n?.slice(1).join()&&d.length===Number(t[1]);return{cases:d,complete:f}}i(Xr,"readLibtest");function $p(e){let t=e.split(/(?<=^test result: .*\n)(?=\s*^running \d+ tests?$)/m).map(s=>Xr(s));return{cases:t.flatMap(({cases:s})=>s),complete:t.every(({complete:s})=>s)}}i($p,"readRustdoc");var Pn="(doc test)";async function Rn({cwd:e,args:t},s){let{own:n}=He(t),r=await ws(s,e,n);return(await Pe(s)).filter(o=>r.includes(o.package)&&dp(n,o))}i(Rn,"cratesTested");function xt(e){return e.files.filter(({path:t,guessed:s,scan:n})=>t===e.root||n.mayHoldTests&&(!s||bt(e)))}i(xt,"testFilesOf");async function Ep(e,t){let s=await Rn(e,t),n=new Set(s.flatMap(xt).map(({path:c})=>c)),r=s.filter(bt).flatMap(c=>c.files.map(l=>({...l,crate:c}))),o=new Set(r.filter(({onlyForTests:c})=>!c).map(({path:c})=>c)),a=new Map(Ye(t,e.cwd,es).map(c=>[c,e.cwd]));for(let{path:c,scan:l,crate:p}of r){let{folder:d}=p.package;!o.has(c)&&!xo(c)&&!$o(c)&&a.set(c,d);let u=l.includesDocuments?l.includes.flatMap(f=>Us(f,c,p.package)??[]):[];for(let f of u.filter(m=>m.endsWith(".md")))/```|~~~/.test(await t.readText(f)??"")&&a.set(f,d)}return{isTest:i(c=>n.has(c),"isTest"),inSource:i(c=>n.has(c)&&o.has(c),"inSource"),preloaded:[...a.keys()],preloadScope:i(c=>a.get(c),"preloadScope")}}i(Ep,"cargoLayout");async function Yr(e){let t=new Set(e.files),s=jt(e);return(await Rn(e.invocation,e.tree)).flatMap(n=>{let r=xt(n).filter(({path:l})=>e.all||t.has(l));if(r.length===0)return[];if(!n.harness)return[{crate:n}];if(!r.every(({path:l})=>s.has(l)))return[{crate:n,leftOut:xt(n).filter(l=>!l.guessed&&!r.includes(l))}];let o=r.flatMap(({path:l})=>s.get(l)??[]),a=o.filter(l=>!l.endsWith(Pn)),c=o.filter(l=>l.endsWith(Pn)).map(l=>l.split(" ")[0]??"");return[{crate:n,test:C(a),doc:c.includes("(doc")?void 0:C(c)}]})}i(Yr,"runsFor");async function Pp(e){let t=await Pe(e.tree),s=await Yr(e),n=new Map(t.map(({package:p})=>[p.folder,p.needs])),r=t.filter(({files:p})=>p.some(({path:d})=>e.changed?.includes(d))),o=[...s.flatMap(({crate:{package:p}})=>[p.folder,...p.needs.dev]),...r.map(p=>p.package.folder)],a=$t([...o,...[...n.values()].flatMap(({build:p})=>p)],p=>n.get(p)?.normal??[]),c=s.filter(({crate:p})=>/test|bench/.test(p.kind)).map(({crate:p})=>p.package);return`${[...new Set(t.map(({root:p})=>p))].flatMap(p=>{let d=t.filter(h=>h.root===p),u=s.find(({crate:h})=>h.root===p),f=d.some(({kind:h,package:y})=>h==="lib"?a.has(y.folder):h!=="test"&&c.includes(y)),m=["test","doc"].flatMap(h=>!u||u[h]?.length===0?[`skip-${h}	${p}`]:(u[h]??[]).map(y=>`only-${h}	${p}	${y}`)),g=u&&d.length===1?ey(u):[];return[...u||f?[]:[`skip-build	${p}`],...m,...g]}).join(`
`)}
`}i(Pp,"hookRequest");function ey({crate:e,leftOut:t=[]}){if(t.length===0)return[];let s=xt(e).filter(o=>!t.includes(o)),n=[...s,...t].sort((o,a)=>a.module.length-o.module.length).map(o=>`${s.includes(o)?"+":"-"}${["",...o.module,""].join("::")}`),r=t.map(({path:o})=>B(e.package.folder,o)).filter(o=>!/\s/.test(o)&&!s.some(({path:a})=>a.includes(o)));return[...n.map(o=>`module	${e.root}	${o}`),...r.map(o=>`except-doc	${e.root}	${o}`)]}i(ey,"fileFilters");var sy=/^(.*?) - (.*?) ?\(line (\d+)\)/,ny=/extern location for \S+ does not exist/;async function Rp(e,t){let s=ry(t),n=s.filter(({mode:f})=>f!=="lint"),r=ue(n,({root:f})=>f),o=await Yr(e),a=s.filter(({mode:f})=>f==="lint").map(({errors:f})=>({type:"error",message:`The project denies these warnings.
${f}`})),c=new Set;for(let{crate:f}of o){let m=r.get(f.root)??[],g=m.filter(({stdout:y})=>y!==void 0).map(y=>ly(f,y,t)),h=iy(m,n)??g.find(y=>y.outcome.state!=="ran")?.outcome??ay(f,g.length,e,t);a.push(...g.flatMap(y=>y.records)),h.state==="not-collected"?c.add(f):a.push(...Qr(f).map(y=>({type:"file",file:y,...h})))}o.length===0&&Np(t)&&a.push({type:"error",message:jp(t)});let l=n.filter(({root:f})=>!o.some(({crate:m})=>m.root===f));a.push(...cy(l,a));let p=(await Rn(e.invocation,e.tree)).filter(f=>!c.has(f)),d=o.map(({crate:f})=>f).filter(f=>!c.has(f)).flatMap(Qr),u=C(p.flatMap(Qr)).filter(f=>!d.includes(f));return it(e,t,[{type:"collected",files:[...d,...u]},...a])}i(Rp,"readCargoResults");function Qr(e){return C(xt(e).map(({path:t})=>t))}i(Qr,"pathsOf");function ry({files:e}){let t=i(s=>e.get(s)?.toString(),"textOf");return[...e.keys()].filter(s=>/^result-\w+$/.test(s)).map(s=>{let[n="",r=""]=t(s)?.split("	")??[],[o,a,c="",l]=["errors","out","err","exit"].map(d=>t(`${s}.${d}`)),p={errors:o===void 0?void 0:oy(o),stdout:a,stderr:c};return{mode:n,root:r,...p,exitCode:l?Number(l):void 0}}).sort((s,n)=>`${s.mode}${s.root}`.localeCompare(`${n.mode}${n.root}`,"en"))}i(ry,"stepsIn");function oy(e){let t=e.split(`
`).map(s=>{try{let{level:n,rendered:r}=v(JSON.parse(s));return j(n)?.startsWith("error")?j(r)??"":""}catch{return`${s}
`}});return ty(t.join("")).trim()||"The compiler failed without a message."}i(oy,"errorsIn");function iy(e,t){let s=i(r=>r.flatMap(({errors:o})=>o??[]),"failures");return s(e).length===0?void 0:{state:"load-failed",message:s([...e,...t]).find(r=>!ny.test(r))??s(e)[0]}}i(iy,"compileFailure");function ay(e,t,{bail:s},n){let r=n.files.get("cargo.exit")?.toString().trim();return Np(n)?{state:"load-failed",message:jp(n)}:r===void 0||s&&r!=="0"?t>(e.kind==="lib"?1:0)?{state:"ran"}:{state:"unanswered",message:An(n)}:{state:t===0&&e.kind==="test"?"not-collected":"ran"}}i(ay,"outcomeOfRun");function Np({files:e}){return Number(e.get("cargo.exit")?.toString())>0&&!e.has("compiled")}i(Np,"stoppedBeforeTests");function jp(e){return/^error\b[\s\S]*/m.exec(e.outputTail)?.[0]??At(e)}i(jp,"cargoError");function cy(e,t){return t.some(s=>s.type==="file"&&s.state==="load-failed")?[]:e.filter(({errors:s,exitCode:n})=>s!==void 0||n!==0).map(({root:s,errors:n,stdout:r=""})=>({type:"error",message:`${s}: ${n??r.slice(-1500)}`}))}i(cy,"strayFailures");function ly(e,t,s){let{mode:n,stdout:r="",stderr:o,exitCode:a}=t,{cases:c,complete:l}=n==="doc"?$p(r):Xr(r),p=`${r.slice(-500)}
${o.slice(-1200)}`.trim();if(!e.harness&&n!=="doc"&&!l&&a!==void 0){let m=a===0?"passed":"failed";return{records:[{type:"case",file:e.root,path:[e.name],status:m,message:p}],outcome:{state:"ran"}}}let d=xt(e).toSorted((m,g)=>g.module.length-m.module.length),u=c.map(m=>n==="doc"?dy(e,d,m):py(e,d,m));if(a===void 0)return{records:u,outcome:{state:"unanswered",message:An(s)}};if(l&&(a===0||c.some(({status:m})=>m==="failed")))return{records:u,outcome:{state:"ran"}};let f=`The tests of ${e.root} exited with code ${a} ${l?"after they passed":"before all had answered"}.
${p}`;return n==="doc"&&c.length===0&&a!==0?{records:u,outcome:{state:"load-failed",message:o}}:{records:[...u,{type:"error",message:f}],outcome:{state:"unanswered",message:f}}}i(ly,"answerOf");function py(e,t,{name:s,status:n,output:r=""}){let o=s.split("::"),a=t.filter(({module:m})=>m.every((g,h)=>g===o[h]?.replace(/^r#/,""))),c=i(({module:m,scan:g})=>g.lines.get(o.slice(m.length).join("::")),"lineIn"),l=a.find(c)??a[0],p=l?.path??e.root,[,d="",u]=/panicked at (?:'.*', )?(.+?):(\d+):\d+/.exec(r)??[],f=q(e.package.workspace,d)===p?Number(u):void 0;return{type:"case",file:p,path:[s],status:n,line:f??(l&&c(l)),message:Ap(r)}}i(py,"testCase");function dy(e,t,{name:s,status:n,output:r=""}){let[,o="",a=s,c]=sy.exec(s)??[],{workspace:l,folder:p}=e.package,d=t.find(({path:m})=>[l,p].some(g=>q(g,o)===m)),u=[`${a} ${Pn}`.trim()];return{type:"case",...d?{file:d.path,line:Number(c)}:{file:e.root},path:u,status:n,message:Ap(r)}}i(dy,"docCase");function Ap(e){return e.replace(/^thread '.*' (?:\(\d+\) )?panicked at .*:\d+:\d+:\n/gm,"").replace(/^stack backtrace:\n(?: .*\n)*|^note: (?:run with `RUST_BACKTRACE|Some details are omitted).*/gm,"").replace(/^Test executable failed \(exit status: 101\)\.\s+stderr:/,"")}i(Ap,"messageIn");var Ip=`# Sourced. Runs the project's own \`cargo test\`, so that features and flags resolve as they do there. Cargo calls back
# into cargo-hook.sh for each crate that it compiles and each program that it runs, and the hook leaves out the rest.

# Cargo trusts modification times, so a file whose content differs from the last run's in this sandbox gets a new one.
onus_refresh() (
  cd "$ONUS_REPO" || exit
  sums=$ONUS_CARGO/sums
  find . -name .git -prune -o -name node_modules -prune -o -type f -exec cksum {} + | LC_ALL=C sort >"$sums.new"
  [ ! -f "$sums" ] || LC_ALL=C comm -13 "$sums" "$sums.new" | while read -r _ _ file; do touch "$file"; done
  mv "$sums.new" "$sums"
)

# Arguments: those of \`cargo test\`.
onus_test() {
  export CARGO_TARGET_DIR="\${CARGO_TARGET_DIR:-$ONUS_STATE/cargo/target}" CARGO_NET_OFFLINE=true CARGO_TERM_COLOR=never
  export ONUS_CARGO="$CARGO_TARGET_DIR/onus"
  mkdir -p "$ONUS_CARGO/roots" && onus_refresh || exit
  # Tests often look for their programs in the usual folder.
  [ -e "$ONUS_REPO/$ONUS_WORKSPACE/target" ] || ln -s "$CARGO_TARGET_DIR" "$ONUS_REPO/$ONUS_WORKSPACE/target"
  # Cargo keeps builds apart by the path of the compiler's wrapper, so those for coverage get another.
  hooks=$ONUS_CARGO/hooks\${ONUS_COVERAGE:+-coverage}
  mkdir -p "$hooks"
  # Only test programs' counters are read. Those of macros and doc tests would otherwise land in the tree.
  [ -z "$ONUS_COVERAGE" ] || export LLVM_PROFILE_FILE=/dev/null
  for role in compile run rustdoc; do
    printf '#!/bin/sh\\n. "$ONUS_TOOLS/cargo-hook.sh"\\nonus_%s "$@"\\n' $role >"$hooks/$role"
    chmod +x "$hooks/$role"
  done
  ONUS_RUNNER_VARIABLE=CARGO_TARGET_$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z.-' 'A-Z__')_RUNNER
  export ONUS_RUNNER_VARIABLE
  env "$ONUS_RUNNER_VARIABLE=$hooks/run" RUSTC_WORKSPACE_WRAPPER="$hooks/compile" RUSTDOC="$hooks/rustdoc" \\
    cargo test "$@"
  status=$?
  echo $status >"$ONUS_OUT/cargo.exit"
  for failure in "$ONUS_OUT"/*.errors; do [ ! -f "$failure" ] || status=101; done
  exit $status
}
`;var fy=/\b(pub|impl|macro_use|macro_export|no_mangle|export_name|global_allocator|ctor|include|mod\s+\S+\s*;)(?!\w)/;async function Mp(e,t,s){let n=ue(Fp(s),({key:o})=>o),r=Fp(t).flatMap(({key:o,spans:a,tests:c,around:l,vacancy:p})=>{let d=n.get(o)?.shift();if((d?.tests??"")===c)return[];let u=l?my(d,l.code):d?.text||hy(o);return a.length===0?[{start:p,stop:p,text:`
${u}
`}]:a.map(({start:f,stop:m},g)=>({start:f,stop:m,text:g===a.length-1?`${u}
`:""}))});return r.length>0?tt(t,r.toSorted((o,a)=>o.start-a.start||o.stop-a.stop)):void 0}i(Mp,"withRustTestsOf");function Lp(e,t){let[s,n]=[Cp(e),Cp(t)];return[...s,...n].every(([r,o])=>o||s.has(r)&&n.has(r))}i(Lp,"keepsRustTestsApart");function Cp(e){let{code:t,top:s}=St(e),n=i(({items:r})=>r.flatMap(o=>{if(!rs(o,t))return o.body?n(o.body):[];let c=(o.kind==="mod"||o.kind==="fn"&&Jo(o))&&!fy.test(t.slice(o.start,o.stop));return[[e.slice(o.start,o.stop),c]]}),"visit");return new Map(n(s))}i(Cp,"testItemsIn");function my(e,t){let s=i(l=>new Set(l.match(/[\p{L}\p{N}_]+/gu)),"wordsIn"),{text:n="",around:r}=e??{},[o,a]=[s(n),s(t)],c=(r?.uses??[]).flatMap(gy).filter(l=>{let p=l.split(/::| /).at(-1)??"";return o.has(p)&&!a.has(p)});return[n,...c.map(l=>`#[cfg(test)]
#[allow(unused_imports)]
use ${l};`)].join(`
`)}i(my,"withImports");function gy(e){let t=[""];return[...e.replace(/^[\s\S]*?\buse\b/,"").matchAll(/([^{},;]*)([{},;])/g)].flatMap(([,n="",r])=>{let o=t.at(-1)+n.trim();return r==="{"&&t.push(o),r==="}"&&t.pop(),r!=="{"&&n.trim()?[o.replace(/::self\b/,"")]:[]})}i(gy,"importsIn");function hy(e){return e.endsWith(" inner docs")?"//! No examples.":"/// No examples."}i(hy,"blankDocs");function Fp(e){let{code:t,top:s}=St(e),n=i(c=>c.map(({start:l,stop:p})=>e.slice(l,p)).join(`
`),"textOf"),r=i((c,l,p)=>({key:c,spans:l,text:n(l),tests:Bs(e,l).join(`
`),vacancy:p}),"docsOf"),o=i(({kind:c,name:l,head:p,body:d})=>c==="impl"?t.slice(p,d?.start).replace(/\s+/g,""):`${c} ${l}`,"keyOf"),a=i((c,l,p)=>{let d=c.items.filter(S=>p&&rs(S,t)),u=n(d),f=c.items.filter(S=>!d.includes(S)),m=i(({head:S,stop:T})=>t.slice(S,T),"codeOf"),g={uses:f.filter(({kind:S})=>S==="use").map(m),code:f.map(m).join(`
`)},h=f.flatMap(S=>{let T=`${l}/${o(S)}`;return[r(`${T} docs`,S.docs,S.start),...S.body?a(S.body,T,S.kind==="mod"):[]]}),y=[r(`${l} inner docs`,c.docs,c.start),{key:l,spans:d,text:u,tests:u,around:g,vacancy:c.stop}];return[...p?y:[],...h]},"visit");return a(s,"",!0)}i(Fp,"holdersIn");var yy={files:/\.rs$/,skipPatterns:[["skip",/#\[(?:ignore\b|cfg_attr\(.*,\s*ignore\b)/],["constraint",/^\/\/[/!]\s*```.*\b(?:ignore|no_run)\b/],["constraint",/^#!?\[cfg\((?:any\(\s*\)|false|FALSE|all\(.*(?<!not\()\btest\b.*\))\)\]/]]},Zr={name:"cargo",aliases:["cargo test"],conventions:yy,withTestsOf:Mp,keepsTestsApart:Lp,compilerCache:{folders:["cargo/incremental"],leastSources:20,async fill(e,t){let s=["test","--no-run",...yt(He(e.args))],{command:n,tools:r}=await Zr.command({invocation:{...e,args:s},tree:t,files:[],all:!0});return{command:`export ONUS_FILLS_CACHE=1; ${n}`,tools:r}}},layout:Ep,async command(e){let{invocation:t,tree:s,bail:n}=e,r=He(t.args),o=await qe(s,kt(t.cwd,r.own)),{name:a,tools:c}=It(await Pp(e),"tsv");return{command:[`export ONUS_REQUEST=${a} ONUS_WORKSPACE=${ie(o||".")} CARGO_INCREMENTAL=0`,...e.coverage?["export ONUS_COVERAGE=1"]:[],'. "$ONUS_TOOLS/cargo-test.sh"',...e.isForBreak?["export ONUS_IGNORES_LINTS=1"]:[],...e.watched?[`trap ${ie(zo)} EXIT`]:[],R(["onus_test",...n?[]:["--no-fail-fast"],...yt(r)])].join("; "),tools:{"cargo-test.sh":Ip,"cargo-hook.sh":xp,...c}}},read:Rp,lcovOf:kp};var Up={fn:"function",macro_rules:"function",struct:"class",enum:"class",union:"class",trait:"class",type:"class",const:"variable",static:"variable"},wy=/\bCommand::(new|cargo_bin)\b|\bcargo_bin\w*|\b(escargot|trycmd|duct|xshell)\b/,Sy=/\bprocess\b|\b(assert_cmd|snapbox|escargot|trycmd|duct|xshell)\b/;function Dp(e,t,s){let{code:n,comments:r,strings:o,top:a}=St(e),c=Ds(e),l=Ls.test(n)||e.includes("CARGO_MANIFEST_DIR"),p=Sy.test(n),d=i(({start:T,stop:k})=>e.slice(T,k),"textOf"),u=r.filter(T=>Ln(d(T))),f=[...o,...[...n.matchAll(/' +'/g)].map(by)],m=i((T,k,O,w)=>{let _=i(({start:U})=>U>=O.start&&U<O.stop&&!w.some(P=>U>=P.start&&U<P.stop),"isOwn"),$=w.map(({start:U,stop:P})=>({start:U-O.start,stop:P-O.start,text:""})),M=tt(n.slice(O.start,O.stop),$),E=i(()=>[M.match(/[\p{L}\p{N}_]+|\S/gu),f.filter(_).map(d),Bs(e,u.filter(_))],"tokens");return{name:T,kind:k,line:c(O.start),end:c(O.stop-1),exported:k!=="statement"||void 0,effect:!0,uses:In(Ho(tt(d(O),$)).map(U=>ns+U)),paths:In(new Set(o.filter(_).flatMap(U=>yo(d(U),l)))),opaque:p&&wy.test(M)?"process":void 0,fingerprint:s?Pt(JSON.stringify(E())):void 0}},"unitOf"),g=eo(a,"",n),h=[{name:`* ${$s}`,kind:"star",from:$s,line:1,end:1},{...m(go,"statement",a,g),end:1},...g.map(T=>m(T.name,Up[T.kind]??"statement",T,[]))],y=/\b(read_dir|WalkDir|glob|include_dir|TestCases)\b/.test(n),S=s?ho(e,r,T=>Ln(T)?T:""):void 0;return{units:h,imports:[$s],reads:y?"folders":l?"files":void 0,codeDigest:S}}i(Dp,"rustFacts");function by({0:e,index:t}){return{start:t,stop:t+e.length}}i(by,"spanOf");function eo(e,t,s){return e.items.flatMap(n=>{let{kind:r,name:o,body:a,head:c}=n;return a&&r==="mod"?eo(a,`${t}${o}.`,s):a&&r==="impl"?eo(a,`${t}${vy(s.slice(c,a.start))}.`,s):Up[r]&&o?[{...n,name:t+o}]:[]})}i(eo,"declarationsIn");function vy(e){let t=e.replace(/->|\bwhere\b.*/gs,"");for(;/<[^<>]*>/.test(t);)t=t.replace(/<[^<>]*>/g,"");return t.match(/[\p{L}\p{N}_]+/gu)?.at(-1)??"impl"}i(vy,"typeIn");async function Bp(e){let t=await Pe(e.tree),s=await Ce(e.tree),n=ue(t,p=>p.package.folder),r=ue(t.flatMap(p=>p.files.map(({path:d})=>({path:d,crate:p}))),({path:p})=>p),o=i((p,d)=>(n.get(p)??[]).filter(({kind:u})=>d.test(u)).map(({root:u})=>u),"rootsIn"),a=t.filter(({declared:p,root:d})=>p&&e.deleted.has(d)),c=i(p=>[...s.filter(d=>d.workspace===p).map(({folder:d})=>b(d,"Cargo.toml")),...["Cargo.toml","Cargo.lock"].map(d=>b(p,d)),...Ye(e.tree,p,Dt),...a.filter(d=>d.package.workspace===p).map(({root:d})=>d)],"settingsOf"),l=i(({kind:p,files:d,package:{folder:u,needs:f,workspace:m}})=>{let g=p==="build"?f.build:[...f.normal,...f.dev],h=p==="test"||p==="bench"?/build|lib|bin/:/build|lib/;return[...d.map(({path:y})=>y),...c(m),...p==="build"?[]:o(u,h),...g.flatMap(y=>o(y,/lib/))]},"neededBy");return(p,d)=>{let u=(r.get(d)??[]).flatMap(({crate:f})=>p.startsWith(ns)?Us(p.slice(ns.length),d,f.package)??[]:f.root===d?l(f):[f.root]);return{files:C(u).filter(f=>f!==d&&e.tree.has(f))}}}i(Bp,"rustResolver");var Ty=/^(release(-plz)?|docs(\.rs)?|dist|deb|(generate-)?rpm|wix|binstall|git-cliff)$/,qp={files:/\.rs$/,extractor:i(async()=>Dp,"extractor"),resolver:Bp,opensFiles:Ls,fileNames:{dependencies:ye,buildConfig:/^rust-toolchain(\.toml)?$/,toolSettings:/^\.?(rustfmt|clippy|deny|release|release-plz|cliff|tarpaulin|taplo)\.toml$/},modules:{loadByFolder:!0},packages:{needName:!0,async nativeLibraries(e,t){let s=await Pe(e.tree),n=new Set(s.flatMap(o=>o.files.map(({path:a})=>a))),r=t.filter(o=>o.endsWith(".rs")&&!n.has(o));return[...s.filter(({native:o})=>o).map(({root:o})=>o),...r]},async entryPoints(e,t,s){return(await Pe(e.tree)).filter(r=>bt(r)||r.kind==="build").filter(r=>!s(r.package.folder)).map(({root:r})=>r)}},settings:{manifests:ye,async runnerPart(e,t){let s=await Fe(e,N(t)),n=["package","workspace"].flatMap(r=>Object.entries(v(s,r,"metadata")));return JSON.stringify(n.filter(([r])=>!Ty.test(r)))}},testSupport:{libraries:/^$/}};var Wp={name:"rust",project:bp,install:mp,runners:[Zr],source:qp,checks:pp,watch:i(async()=>(await import("./chunk-CDY5KQTY.js")).rustWatcher,"watch")};var jC=[wl,cp,Pi,Wp,ta];export{dt as a,os as b,vt as c,Y as d,Zo as e,le as f,jy as g,ut as h,Qe as i,Ay as j,Iy as k,Ze as l,ra as m,du as n,Wv as o,Gv as p,Vv as q,Vr as r,jC as s};
