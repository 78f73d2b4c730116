import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{o as pd,p as dd}from"./chunk-B6LCTY2X.js";import{a as Do,b as Bo,c as qo,d as Wo,e as Go,f as Vo}from"./chunk-OFIMQ7BV.js";import{a as Ho}from"./chunk-LJ3AW4GT.js";import{C as Yo,b as we,c as es,d as qt,e as Le,f as Ue,g as Ye,h as ts,i as We,j as Jo,k as zo,l as ss,m as Ms,n as ns,o as Ls,p as Ko,q as Us,r as Un,s as St,t as Ds,v as Xo,w as rs,x as Bs,y as Re,z as bt}from"./chunk-TPXOZBQT.js";import{b as Eo}from"./chunk-TSCWKTDO.js";import{b as xo}from"./chunk-D2N3DZ4L.js";import{a as Ao,b as Co,c as Fo}from"./chunk-OUA7DDLF.js";import{a as Lo,b as Uo}from"./chunk-V4R26OG4.js";import{a as j,b as A,c as ao,d as Mo,e as V,f as Pe,g as Me}from"./chunk-GVTDHSFI.js";import{a as $e,b as se,c as Fe,d as Be,e as z,f as Cs,g as Dt,h as K,i as lt,j as pt,k as qe,l as Bt,m as Fs,n as dt,o as Q}from"./chunk-ZT5B5Y2V.js";import{d as No,e as jo,f as Io,g as Ln}from"./chunk-D7XDS6VQ.js";import{b as Po,d as Ro}from"./chunk-PSUKHE3F.js";import{a as Rt,b as Nt,c as jt}from"./chunk-T535PZTN.js";import{a as ho}from"./chunk-GD2GIWTJ.js";import{a as At,b as ks,c as xs,d as uo,e as Ft,f as mo,g as Ee,h as go,i as at}from"./chunk-UORDC7D5.js";import{a as ko,b as Is,c as Ut,d as As}from"./chunk-GCC2EDUA.js";import{a as Je,b as J,c as It,d as L,e as ke,f as ze,g as lo,h as Ke,i as po,j as H,k as me,l as xe,m as Xe,n as In}from"./chunk-FZUBZJYC.js";import{a as Oe,b as S,c as R,e as ge,f as W,g as ue,h as ce,i as ne,j as Ae,k as co}from"./chunk-NZ3I7OZN.js";import{b as fo,c as An,d as Ct}from"./chunk-KRKGC4IL.js";import{a as $o}from"./chunk-J4MUTM26.js";import{a as wt,b as $s,c as Ps,d as Mn,e as Rs,f as To,g as Ns,h as Ce,i as Oo,j as js}from"./chunk-BFNFCTOM.js";import{a as Mt,b as vo,c as Fn,d as Lt,e as ct,f as _o}from"./chunk-WB3SD2KQ.js";import{a as Zt,b as De}from"./chunk-CU7MJN4J.js";import{b as Te,d as Os}from"./chunk-STRXNXKP.js";import{b as yo}from"./chunk-FFFT6UPM.js";import{a as So,c as bo}from"./chunk-KHRE6PL3.js";import{a as wo,c as Es,h as Cn}from"./chunk-ZQZN2ZFW.js";import{a as ae,b as P}from"./chunk-K7D3YBLH.js";import{a as fe,b as F,c as Ie}from"./chunk-7LX54XUB.js";import{a as E,b as N,c as C,d as b,e as G,f as q,g as D,h as B}from"./chunk-OVOQX3VL.js";import{a as Ts,d as de}from"./chunk-33GZMA73.js";import{a as $t}from"./chunk-DYCC6IUL.js";import{a as _s,b as Et}from"./chunk-XPW3MXNN.js";import{C as io,p as he,q as Pt,s as jn,v as it,w as _e}from"./chunk-MJ7ISIU2.js";import{d as bs,e as vs}from"./chunk-ZXTOR2W5.js";import{a as ot}from"./chunk-X3MCBKT5.js";import{a as ro,c as oo}from"./chunk-PKAKSO3I.js";import{a as i,c as je,e as ye}from"./chunk-JXQA2DPP.js";var Za=je((IO,kf)=>{kf.exports=`// Jasmine writes no report that a program can read, so this helper writes one. The syntax stays within Node 10.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { basename } = require('path');
const { appenderTo, lineIn } = require('./results.cjs');

const append = appenderTo(process.env.ONUS_JASMINE_REPORT);
const { stringify } = JSON;
const env = global.jasmine.getEnv();
/** By the id of a suite or spec, its file and titles. */
const places = new Map();
const files = [];

function write(record) {
  append(\`\${stringify(record)}\\n\`);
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
    append('done\\n');
  },
});
`});var lc=je((Rk,Mf)=>{Mf.exports=`// Starts a runner on each batch of test files, and keeps its report. The syntax stays within Node 10.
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
`});var Lc=je(($E,_m)=>{_m.exports=`// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: optional chaining needs Node 14
const { existsSync, readFileSync } = require('fs');
const Module = require('module');
const {
  describeError,
  exitSoonAfterFailure,
  isAsked,
  keepScriptArguments,
  lineIn,
  record,
  repositoryPath,
  request,
} = require('./results.cjs');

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
    keepScriptArguments();
    const found = await list.apply(this, args);
    if (collected) collected = collected.concat(found.tests.map((test) => test.path));
    hasListed = true;
    return Object.assign({}, found, { tests: found.tests.filter((test) => isAsked(test.path)) });
  };
  // With nothing to run, old versions of Jest start no reporter.
  process.on('exit', (code) => code === 0 && hasListed && recordCollected());
}

/** Jest before 30 reports a \`test.failing\` as a plain pass, so its name is read from the source, at the test's location. */
function isDeclaredFailing(location, lines) {
  const line = location && lines[location.line - 1];
  if (!line) return false;
  const callee = line.slice(0, location.column - 1) + /^\\w*/.exec(line.slice(location.column - 1))[0];
  const lineBefore = lines[location.line - 2] || '';
  return /\\.failing(\\s*\\.each)?$/.test(lineBefore + callee);
}

function statusOf({ status, failing, location }, lines) {
  if (status === 'failed') return 'failed';
  const isExpectedFailure = failing === undefined ? isDeclaredFailing(location, lines) : failing;
  return status === 'passed' && !isExpectedFailure ? 'passed' : 'skipped';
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
    const lines = existsSync(test.path) ? readFileSync(test.path, 'utf8').split('\\n') : [];
    for (const one of result.testResults) {
      const failures = (one.failureMessages || []).join('\\n');
      record({
        type: 'case',
        file,
        project,
        path: one.ancestorTitles.concat(one.title),
        status: statusOf(one, lines),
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

  onRunComplete() {
    // Jest writes its coverage after this.
    if (!request.coverage) exitSoonAfterFailure();
  }

  getLastError() {}
};

whenJestLoads(runOnlyAskedFiles);
`});var Uc=je((PE,Tm)=>{Tm.exports=`// Jest finds a transformed file by its source, and misses edits to what else went into it, such as a Babel plugin or a
// file that a macro reads. Preloaded, this lists those inputs beside the cache. Run, it exits with 0 if none has changed.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const { createHash } = require('crypto');
const fs = require('fs');
const Module = require('module');
const path = require('path');

const folder = process.env.ONUS_JEST_CACHE;
const listing = path.join(folder, 'inputs.json');
const OF_ONE_RUN = /^(?:ONUS_\\w+|NODE_OPTIONS|HOSTNAME|SHLVL|OLDPWD|_)$/;

const digestOf = (content) => createHash('sha1').update(content).digest('base64');
const READERS = {
  content: (file) => digestOf(fs.readFileSync(file)),
  names: (file) => digestOf(fs.readdirSync(file).sort().join('\\0')),
  place: (file) => fs.realpathSync.native(file) + fs.statSync(file).isDirectory(),
  variables: () =>
    digestOf(
      JSON.stringify(
        Object.entries(process.env)
          .filter(([name]) => !OF_ONE_RUN.test(name))
          .sort(),
      ),
    ),
};

function stateOf(input) {
  const [aspect, file] = input.split('\\0');
  try {
    return READERS[aspect](file);
  } catch (error) {
    return error.code;
  }
}

function aspectOf(call) {
  if (/^(?:open|read(?:File|Package)|internalModuleRead|copyFile)/.test(call)) return 'content';
  return call.startsWith('readdir') ? 'names' : 'place';
}

function listInputs() {
  const variables = ['variables', stateOf('variables')];
  const inputs = new Set();
  const entries = new Set();
  let transforming = 0;
  let isBlind = false;

  function before(owner, name, observe) {
    owner[name] = new Proxy(owner[name], {
      apply(original, self, args) {
        if (transforming > 0) observe(args);
        return Reflect.apply(original, self, args);
      },
    });
  }

  const traced = (work) =>
    function (...args) {
      let outcome;
      transforming++;
      try {
        outcome = work.apply(this, args);
        return outcome instanceof Promise ? outcome.finally(() => transforming--) : outcome;
      } finally {
        if (!(outcome instanceof Promise)) transforming--;
      }
    };

  function followTransforms(library) {
    const create = traced(library.createScriptTransformer);
    const createScriptTransformer = async (...args) => {
      const transformer = await create(...args);
      for (const name of ['transformSource', 'transformSourceAsync']) transformer[name] = traced(transformer[name]);
      return transformer;
    };
    return { ...library, __esModule: true, createScriptTransformer };
  }

  function followFiles() {
    const binding = process.binding('fs');
    for (const call of Object.keys(binding).filter(
      (name) => /^[a-z]/.test(name) && typeof binding[name] === 'function',
    ))
      before(binding, call, (args) => {
        for (const given of args.slice(0, 2).filter((arg) => typeof arg === 'string' && !call.startsWith('write'))) {
          const file = path.resolve(given);
          if (file.startsWith(folder)) entries.add(file);
          else inputs.add(\`\${aspectOf(call)}\\0\${file}\`);
        }
      });
    const unseen = [
      [process, 'dlopen'],
      [require('child_process').ChildProcess.prototype, 'spawn'],
      [process.binding('spawn_sync'), 'spawn'],
      [require('worker_threads').Worker.prototype, 'postMessage'],
      [fs, 'opendirSync'],
    ];
    for (const [owner, name] of unseen) before(owner, name, () => (isBlind = true));
  }

  /** What no traced transform made is deleted, which includes Jest's list of files and their times. */
  function finish() {
    const loaded = Object.keys(require.cache);
    // ts-jest checks a file's types against other sources, which it may have been handed and so never opens.
    const isSound = !isBlind && entries.size > 0 && !loaded.some((file) => file.includes('/ts-jest/'));
    const prune = (within) => {
      for (const entry of fs.readdirSync(within, { withFileTypes: true })) {
        const file = path.join(within, entry.name);
        if (entry.isDirectory()) prune(file);
        else if (!isSound || !entries.has(file)) fs.unlinkSync(file);
      }
    };
    for (const file of loaded) inputs.add(\`content\\0\${file}\`);
    prune(folder);
    if (isSound)
      fs.writeFileSync(listing, JSON.stringify([variables, ...[...inputs].map((one) => [one, stateOf(one)])]));
  }

  const load = Module._load;
  let followed;
  Module._load = function (name, ...rest) {
    const exported = load.call(this, name, ...rest);
    if (name !== '@jest/transform' || !exported.createScriptTransformer) return exported;
    if (!followed) {
      followed = new Map();
      followFiles();
      process.on('exit', finish);
    }
    if (!followed.has(exported)) followed.set(exported, followTransforms(exported));
    return followed.get(exported);
  };
}

if (require.main !== module) listInputs();
else if (JSON.parse(fs.readFileSync(listing)).some(([input, state]) => stateOf(input) !== state)) process.exit(1);
`});var Zc=je((HE,Cm)=>{Cm.exports=`// Records the shared state that tests leave changed, since a file that was not asked for may depend on it.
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
`});var el=je((JE,Fm)=>{Fm.exports=`// Required by Mocha before it loads any test.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');
const { lineOf, reportTo, titlesOf } = require('./mocha-reporter.cjs');
const {
  describeError,
  isAsked,
  isAskedCase,
  keepScriptArguments,
  record,
  repositoryPath,
  request,
} = require('./results.cjs');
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

keepScriptArguments();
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
`});var tl=je((zE,Mm)=>{Mm.exports=`const { describeError, exitSoonAfterFailure, lineIn, record, repository, repositoryPath } = require('./results.cjs');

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
    exitSoonAfterFailure();
  });
}

module.exports = { lineOf, reportTo, titlesOf };
`});var ll=je((a$,qm)=>{qm.exports=`// Runs each file in a separate process, in place of \`node --test\`. Node's command reports files in order, so one hang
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
`});var pl=je((c$,Wm)=>{Wm.exports=`// Preloaded into the process that runs a test file, and loaded again there as its reporter.
const fs = require('node:fs');
const path = require('node:path');
const { fileURLToPath } = require('node:url');
const { isMainThread } = require('node:worker_threads');

/** Longer than a file is likely to wait between two of its tests. */
const IDLE_MILLISECONDS = 10_000;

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
  let idleTimer;
  let running = 0;
  const { setTimeout: later, clearTimeout: cancel } = globalThis;

  /** A test that fails often skips closing its server, and Node ends the run only when nothing is left open. */
  function exitWhenIdleAfterFailure({ type, data }) {
    if (data?.nesting === 0) running += { 'test:dequeue': 1, 'test:pass': -1, 'test:fail': -1 }[type] ?? 0;
    cancel(idleTimer);
    if (running === 0 && statuses.has('failed')) idleTimer = later(() => process.exit(1), IDLE_MILLISECONDS).unref();
  }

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
    for await (const event of events) {
      onEvent(event);
      exitWhenIdleAfterFailure(event);
    }
  };
}

if (isMainThread) module.exports = watch();
`});var bl=je((j$,Xm)=>{Xm.exports=`// Keeps Vitest's process after a run, and starts its command again there for each request that resident.sh sends.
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
`});var _l=je((A$,Qm)=>{Qm.exports=`// Spares tsc the checking of tests that were not asked for. They stay in the program, so what they declare still counts.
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
`});var Zo=/(?<skip>[ \t\r]+|\\\r?\n|#[^\n]*)|(?<redirect>\d*[<>]+&[\d-]+|(?:&|\d*)[<>]+[ \t]*[^\s;&|()]*)|(?<operator>&&|\|\||[;&|\n()])|(?<word>(?:\$\([^)]*\)?|`[^`]*`|'[^']*'|"(?:\\[\s\S]|[^"\\])*"|\\[\s\S]|[^\s;&|()<>])+)/g,ud=/^(if|for|while|until|case|[{!.]|source|eval|trap|pushd|unset|ulimit|umask|shopt|alias)$/,ei=/^([A-Za-z_]\w*)=(.*)$/s;function ut(e){if(e.length>$t.parsedSourceBytes)throw new ro(`The script that starts "${e.slice(0,40)}" is over the limit of 2 MB. Move it to a file.`);let t=[],s,n="";for(let{groups:r={},index:o,0:a}of e.matchAll(Zo)){if(r.skip)continue;if(r.operator){s&&!Dn(a)&&(s.step.plain=!1),(s||a!==`
`)&&(n=a),s=void 0;continue}if(!s){let u={env:{},words:[],text:"",plain:Dn(n),onFailure:n==="||"};s={step:u,start:o},t.push(u)}let{step:l,start:c}=s;if(l.text=e.slice(c,o+a.length),(r.redirect||/[$`]/.test(a.replace(/'[^']*'/g,"")))&&(l.plain=!1),r.redirect)continue;let[,p,d=""]=l.words.length===0&&ei.exec(a)||[];p?l.env[p]=Qo(d):l.words.push(Qo(a))}return t}i(ut,"parseSteps");function ti(e){let t=[],s=0,n=0;for(let{groups:p={},index:d,0:u}of e.matchAll(Zo))if(p.operator)if(u==="(")s++;else if(u===")")s--;else{if(s!==0||u==="|")continue;if(Dn(u))t.push({text:e.slice(n,d).trim(),endsList:u!=="&&"}),n=d+u.length;else return}let r=i(({words:[p]})=>p===void 0||ud.test(p),"keepsState");if(s!==0||ut(e).some(r))return;let o=[...t,{text:e.slice(n).trim(),endsList:!0}].filter(({text:p})=>p!==""),a=o.some(({text:p})=>/^set (-\w*e|-o errexit)/.test(p)),l=o.findLastIndex(({text:p})=>!/^exit( \$\?)?$/.test(p)),c=o.slice(0,l).findLastIndex(({endsList:p})=>p);return o.map(({text:p},d)=>({text:p,mayFail:!a&&d<=c}))}i(ti,"splitSequence");function Dn(e){return["","&&",";",`
`].includes(e)}i(Dn,"isSequence");function Qo(e){return e.replace(/'([^']*)'|"((?:\\[\s\S]|[^"\\])*)"|\\([\s\S])/g,(t,s,n,r)=>s??n?.replace(/\\(["\\$`])/g,"$1")??r??"")}i(Qo,"unquote");function os(e){let t=e.findIndex(r=>!ei.test(r)),s=t<0?e.length:t;return{env:Object.fromEntries(e.slice(0,s).map(r=>r.split(/=(.*)/s))),words:e.slice(s)}}i(os,"splitAssignments");function vt(e){return Object.entries(e).map(([t,s])=>`${t}=${ae(s)}`)}i(vt,"assignments");function Y(e){return e===""?'"$ONUS_REPO"':`"$ONUS_REPO"/${ae(e)}`}i(Y,"repoPath");function si(e,t){let s=e.findIndex((n,r)=>!n.startsWith("-")&&!t?.test(e[r-1]??""));return s<0?void 0:e.slice(s)}i(si,"afterOptions");var iw="`environment.behavior.command`: a command that runs the test files given as `{files}` and writes JUnit XML to reports/onus-behavior.xml.";function ft(e,t){return{runner:e,cwd:t,args:[],env:{}}}i(ft,"plainCall");function Qe({env:e,runner:t,args:s,custom:n,step:r,program:o=[t],script:a}){let l=r?.command??P([...a?.launcher??[],...o,...s]);return n?.command??[...vt(e),l].join(" ")}i(Qe,"commandOf");function aw(e,t){let s=Ie(e,r=>[r.cwd,Qe(r),...r.script?.before??[]].join("\0")),n=s.filter(({step:r})=>!r);return s.map(r=>{let o=r.step?s:n,a=o.filter(({cwd:u})=>u===r.cwd).length,l=a<o.length?B(t,r.cwd)||".":"",c=r.step?s.length===1:a===1,d=s.find(u=>u.cwd===r.cwd&&Qe(u)===Qe(r))!==r?`${Qe(r)} after ${r.script?.before.at(-1)}`:Qe(r);return{...r,variant:[l,c?"":d].filter(Boolean).join(": ")}})}i(aw,"withVariants");function cw(e,t){let s=t.filter(({inferred:a,cwd:l})=>!a||!e.some(c=>c.cwd===l&&!c.inferred)),n=e.flatMap(a=>s.filter(l=>l.cwd===a.cwd&&l.runner===a.runner).map(l=>({old:a,now:l}))).map(a=>({...a,likeness:fd(a.old,a.now)})).sort((a,l)=>l.likeness-a.likeness),r=new Map;for(let{old:a,now:l}of n)!r.has(l)&&![...r.values()].includes(a)&&r.set(l,a);let o=new Set(e.map(({variant:a})=>a));return s.map(a=>{let l=o.has(a.variant)?`${a.cwd||"."}: ${Qe(a)}`:a.variant;return{...a,variant:r.get(a)?.variant??l}})}i(cw,"withVariantsOf");function fd(e,t){if(Qe(e)===Qe(t))return 2;let s=i(o=>F([...Qe(o).split(" "),`\0${o.script?.name}`]),"wordsOf"),[n,r]=[s(e),s(t)];return n.filter(o=>r.includes(o)).length/F([...n,...r]).length}i(fd,"likeness");function Ze(e,{cwd:t,env:s,text:n}){let r=[...vt(s),n].join(" ");return t===e?r:`(cd ${ae(B(e,t))} && ${r})`}i(Ze,"commandIn");var ni=/(^|\/)\.testcoverage\.ya?ml$/,ri={runner:/^(gotestsum|ginkgo)$/,taskRunner:/^go$/,filter:/^-(run|skip|short)(=|$)/,settingsFile:ni,thresholdNames:i(e=>ni.test(e)?[String.raw`(?<=^\s*)(?:total|package|file)`]:[],"thresholdNames")};function le(e,t){return new Map(t.filter(s=>e.has(s)).map(s=>[s,e.entries.get(s)]))}i(le,"entriesAt");function pe(e){return!e.includes("\uE000")}i(pe,"isKnown");var md=/^-(tags|mod|p|run|skip|count|timeout|parallel|cpu|shuffle|vet|exec|o|bench(time)?|fuzz(time)?|list|\w+flags|cover(mode|pkg)|\w+profile|trace)$/,gd=/^-(tags|race|short|p|parallel|vet|ldflags|gcflags)$/;function qs({words:e}){let s=e.slice(2,e.includes("-args")?e.indexOf("-args"):void 0).map(n=>n.replace(/^--/,"-"));return A(s,md)}i(qs,"argumentsOf");function as(e){let{words:t,env:s}=e,n=(s.GOOS??"linux")!=="linux"||s.GOARCH!==void 0,r=qs(e).valuesMatching(/^-(c|exec|list|bench|fuzz)$/).length>0;return t[0]==="go"&&t[1]==="test"&&!n&&!r}i(as,"isGoTest");function is(e){let t=qs(e).positionals.filter(s=>s.startsWith(".")&&pe(s));return(t.length>0?t:["."]).flatMap(s=>D(e.cwd,s.replace(/\.\.\.$/,""))??[])}i(is,"testedFolders");function Wt(e,t){return G(t).find(s=>e.has(b(s,"go.mod")))}i(Wt,"moduleOf");function hd(e,t,s){let n=s.every(p=>qs(p).valuesMatching(/^-short$/).length>0),o=t.map(p=>{let u=qs(p).options.filter(([y,w])=>gd.test(y)&&pe(w)&&(y!=="-short"||n)).map(([y,w])=>w?`${y}=${w}`:y),f=is(p).filter(y=>E(y,e.cwd)),m=f.length===0||f.includes(e.cwd),g=m?[]:f.map(y=>`./${B(e.cwd,y)}/...`),h=u.filter(y=>y.startsWith("-tags="));return{call:{...e,args:[...u,...g],env:p.env},isWhole:m,tags:h.join()}}).toSorted((p,d)=>Number(d.isWhole)-Number(p.isWhole)||d.call.args.length-p.call.args.length),a=Ie(o,({tags:p})=>p);if(a.some(({isWhole:p})=>p))return a.filter(({isWhole:p,tags:d})=>p||d).map(({call:p})=>p);let l=a.find(({tags:p})=>!p)?.call??e;return[{...l,args:l.args.filter(p=>p.startsWith("-"))},...a.filter(({tags:p})=>p).map(({call:p})=>p)]}i(hd,"callsIn");async function yd(e,t){for(let s of H(e,t).filter(n=>n.endsWith(".go")&&!/(^|\/)vendor\//.test(n)))if(/^\/\/go:generate (?!(go run|go tool|cp|sh|bash) [^@\n]*$)/m.test(await e.readText(s)??""))return!1;return!0}i(yd,"generatesOffline");var oi={runsTests:i((e,{workdir:t,invocations:s})=>as(e)&&is(e).some(n=>n===t||s.some(({cwd:r})=>E(n,r))),"runsTests"),calls:i(async(e,{workdir:t,invocations:s},n,r)=>s.flatMap(o=>{let a=i(l=>is(l).some(c=>(Wt(e,c)??t)===o.cwd||c===t&&Wt(e,c)===void 0),"reaches");return hd(o,n.filter(a),r.filter(a))}),"calls"),builds:i(async(e,t,{words:s,cwd:n,env:r})=>s[0]==="go"&&!r.GOOS&&(s[1]==="generate"?yd(e,n):s[1]==="build"&&s.includes("-o")),"builds"),interpreter:/^go run (\.|\S+\.go\b)/,vocabulary:{worthFollowing:/\b(go test|gotestsum)\b/,startsTests:/^go test( |$)/,housekeeping:/^(goveralls|go (tool cover|clean|version|env|get|install))\b/,machineVariable:/^GO(OS|ARCH|PATH|ROOT|BIN|FLAGS|TOOLCHAIN|SUMDB|WORK|\w*CACHE|111MODULE|_\w*VERSION)$/i,onlyCompiles:/^go build/},withoutLauncher:i(([e="",...t])=>/(^|(^|\/)bin\/)gotestsum$/.test(e)?["go","test",...t.includes("--")?t.slice(t.indexOf("--")+1):["./..."]]:void 0,"withoutLauncher"),withImpliedFlags:i((e,{GOFLAGS:t})=>e[0]==="go"&&e[1]==="test"?e.toSpliced(2,0,...t?.match(/\S+/g)??[]):e,"withImpliedFlags"),scriptIn:i(([e,,t])=>e==="go"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(go (vet|fmt|mod)|gofmt|gofumpt|goimports|staticcheck|govulncheck|gosec|revive)\b/.test(t),"isLinter")};var wd=/^(?:import)?[ \t]+(?:[\w.]+[ \t]+)?"(\w[\w.~/-]{0,199})"/gm,Sd=600;function ii(e){return[`cd ${Y(e)}`,"warm=$(mktemp -d onuswarmXXXXXX)",'echo "package warm" > "$warm/warm_test.go"',`go list -e -f '{{if and .GoFiles (ne .Name "main") (not .Error) (not .DepsErrors)}}import _ "{{.ImportPath}}"{{end}}' testing $ONUS_GO_IMPORTS >> "$warm/warm_test.go" || true`,'go test -exec true "./$warm" || true','[ -z "$ONUS_GO_FLAGS" ] || go test $ONUS_GO_FLAGS -exec true "./$warm" || true','rm -r "$warm"',`find "$GOCACHE" -type f -name '*-[ad]' -exec touch -t 203701010000 {} + || true`]}i(ii,"precompile");async function ai(e,t,s,n){let r=e.paths().filter(d=>d.endsWith(".go")&&!/(^|\/)(vendor|testdata)\//.test(d)).filter(d=>t.some(u=>E(d,u))),o=[];for(let d of r){let[u=""]=(await e.readText(d)??"").split(/^(?:func|type|var|const)\b/m,1);o.push(...[...u.matchAll(wd)].map(([,f=""])=>f))}let a=i(d=>!/^[^/]*\./.test(d)||s.some(u=>d===u||E(d,u)),"isForeign"),l=i(d=>/^(all|std|cmd|tool|work)$|\.\.\.|(^|\/)internal(\/|$)/.test(d),"isOffLimits"),c=F(o).filter(d=>a(d)&&!l(d)),p=n.filter(as).some(({words:d})=>d.includes("-race"))&&{ONUS_GO_FLAGS:"-race"};return{ONUS_GO_IMPORTS:c.slice(0,Sd).join(" "),...p}}i(ai,"importHints");async function ci(e,t,s){let n=jt(e,t),r=n===void 0?[]:await Nt(e,n,"go.work"),o=n!==void 0&&(n===t||r.includes(t)),a=o?r:[t],l=await Promise.all(a.map(m=>Nt(e,m,"go.mod"))),c=le(e,[...[...a,...l.flat()].flatMap(m=>["go.mod","go.sum"].map(g=>b(m,g))),...o?["go.work","go.work.sum"].map(m=>b(n,m)):[]]),d=(await Promise.all(a.map(m=>e.readText(b(m,"go.mod"))))).flatMap(m=>Rt(m??"","require")),u=d.length>0&&!e.has(b(t,"vendor/modules.txt")),f=u?d.flatMap(([m])=>m??[]):[];return{activate:['export GOMODCACHE="$ONUS_STATE/go/modules" GOCACHE="$ONUS_STATE/go/build" GOTOOLCHAIN=auto','export GOFLAGS="${GOFLAGS:+$GOFLAGS }-modcacherw"',...n!==void 0&&!o?["export GOWORK=off"]:[]],obtain:[],install:["go version",...u?[s]:[],...ii(a[0]??t)],hints:i(m=>ai(e,a,f,m),"hints"),files:c,unlocked:!1,build:[],trusted:[]}}i(ci,"planGo");var li={recognise(e,t){if(/^go mod (download|verify)( -x| all)*$/.test(e.join(" ")))return{installer:"go",plan:i(s=>ci(s,t,P(e)),"plan")}},patterns:{runnerPackage:/(?<![a-z])testify(?![a-z])/,progress:/^go: (downloading|finding|extracting) /,lockfile:/(^|\/)go\.sum$/,fetchesTools:/^go install .*@/,homeLitter:/^\.config\/go\/telemetry(\/|$)/},async packageSources(e,t){if(!/(^|\/)go\.(mod|work)$/.test(t))return{};let s=(await e.readText(t)??"").matchAll(/^(?:replace)?[ \t]*(\S+)[^\n]*=>[ \t]*(\S+)/gm);return Object.fromEntries([...s].map(([,n,r])=>[n,r]))}};var pi=ye(pd(),1),di=ye(dd(),1);var bd=/^(?:v|lts\/(?=[a-z]+$))?(\d+(?:\.\d+){0,2}|(?<=lts\/)[a-z]+)(?:\.x)*$/;async function Se(e,t,s,{files:n=[],asdfName:r=s}={}){for(let o of G(t)){let a=[];for(let p of n)a.push(/^\s*([^\s#]+)/m.exec(await e.readText(b(o,p))??"")?.[1]);let l=await e.readText(b(o,".tool-versions"))??"";a.push(new RegExp(`^(?:${s}|${r})[ \\t]+(\\S+)`,"m").exec(l)?.[1]);for(let p of["mise.toml",".mise.toml"]){let d=S(await L(e,b(o,p)),"tools")[s];a.push(d,ge(d)[0],S(d).version)}let c=a.map(p=>bd.exec(R(p)?.toLowerCase()??"")?.[1]).find(Boolean);if(c)return c}}i(Se,"pinnedVersion");function Ws(e,t){return!e||!(0,di.default)(e)?t[0]:t.find(s=>(0,pi.default)(`${s}.x`,e))??t[0]}i(Ws,"releaseFor");async function ui(e,t,s){let n=await vd(e,t,s);if(n.size===0)return[];let r=e.paths().filter(l=>l.endsWith("_test.go")),o=new Set(F(r.map(N)).map(l=>Wt(e,l))),a=new Map;for(let l of n){if(!o.has(l)&&l!==t)continue;let c=jt(e,l),d=c!==void 0&&(await Nt(e,c,"go.work")).includes(l)?c:l,u=a.get(d)??{root:d,workdir:d,installer:"go",image:`golang:${await _d(e,d)}`,installs:[["go","mod","download"]],invocations:[]};u.invocations.push(ft("go",l)),a.set(d,u)}return[...a.values()]}i(ui,"detectGo");async function vd(e,t,s){let n=[Wt(e,t)??[],Xe(e,/^go\.mod$/,t)].flat(),r=Xe(e,/^go\.work$/,t),o=await Promise.all(r.map(p=>Nt(e,p,"go.work"))),l=s.steps.filter(as).flatMap(is).flatMap(p=>Wt(e,p)??[]),c=[...o.flat(),...l];return new Set([...n,...s.projectsDespiteName(me(e,/^go\.mod$/),c)])}i(vd,"modulesIn");async function _d(e,t){let s=await e.readText(b(t,"go.work"))??await e.readText(b(t,"go.mod")),n=/^go(\d+\.\d+(?:\.\d+)?)$/.exec(Rt(s??"","toolchain")[0]?.[0]??"")?.[1];return await Se(e,t,"go",{files:[".go-version"],asdfName:"golang"})??n??"1"}i(_d,"goVersion");var fi={runtime:{name:"go",title:"Go",defaultImage:"golang:1",images:/\bgo(lang)?\b/},tests:{name:"Go",extensions:["go"],manifests:["go.mod"],testPath:/_test\.go$/,tools:/\b(go test|gotestsum|ginkgo)\b/,stopsAtNestedProjects:!0},manifest:/^go\.mod$/,async readPackage(e,t){let s=await e.readText(t)??"",n=Rt(s,"module")[0]?.[0];return{folder:N(t),name:n,manifest:{},dependencies:new Set(s.split(/[\s"]+/))}},detect:ui,learner:oi,fitToImage(e,t){return e.runner!=="go"||!e.args.includes("-race")||!/alpine|slim/.test(t)?void 0:{call:{...e,args:e.args.filter(n=>n!=="-race")},note:"The Go tests run without `-race`, because their image has no C compiler."}}};import{posix as Ti}from"node:path";import{posix as mi}from"node:path";var Td={pass:"passed",fail:"failed",skip:"skipped"},Od=/^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;function gi(e){return e==="pass"||e==="fail"||e==="skip"}i(gi,"isOutcome");function kd(e){try{if(!e.startsWith("{"))return;let t=JSON.parse(e);return[t.Test,t.Output].every(n=>n===void 0||typeof n=="string")&&typeof(t.Elapsed??0)=="number"?t:void 0}catch{return}}i(kd,"eventOf");function qn(e){let t=new Map,s=new Map,n=i(r=>_s(t,r,()=>({tests:new Map,output:[]})),"runOf");for(let r of e.split(`
`)){let o=kd(r)??{Action:"build-output",Output:`${r}
`},a=String(o.Output??""),l=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(a)?.[1];if(o.Action==="build-output"&&s.set(o.ImportPath,(s.get(o.ImportPath)??"")+a),l&&!o.Test&&(n(l).buildError=s.get(void 0)??a),!o.Package)continue;let c=n(o.Package);if(o.FailedBuild&&(c.buildError=s.get(o.FailedBuild)??c.buildError),o.Test&&c.tests.get(o.Test)?.action==="fail"&&o.Action!=="output")continue;o.Test&&o.Action==="run"&&c.tests.set(o.Test,{output:[],seconds:0});let p=o.Test&&c.tests.get(o.Test)||c;a&&!Od.test(a)&&p.output.push(a),gi(o.Action)&&Object.assign(p,{action:o.Action,seconds:o.Elapsed??0})}return t}i(qn,"packageRuns");function Bn(e){return e.join("").replace(/^goroutine \d+ [\s\S]*/m,"").replace(/^ {4}/gm,"")}i(Bn,"messageOf");function xd(e,t){let s=`${mi.basename(t)}:`,n=e.join("");return n.includes(s)&&Number.parseInt(n.slice(n.indexOf(s)+s.length),10)||void 0}i(xd,"failureLine");function hi(e){return(e.buildError??Bn(e.output)).replace(/^# .*\n/gm,"")}i(hi,"whyUnbuilt");function yi(e){return e?.buildError!==void 0?{state:"load-failed",message:hi(e)}:e?.action?{state:"ran"}:void 0}i(yi,"buildOf");function wi(e,t,s){if(e.buildError!==void 0||e.action==="fail"&&e.tests.size===0)return t.map(c=>({type:"file",file:c,state:"load-failed",message:hi(e)}));let n=new Map(s.map(c=>[c.name,c])),r=[],o=new Set,a=new Map;for(let[c,{action:p,output:d}]of e.tests){let u=c.split("/"),f=n.get(u[0]);if(!f)continue;let{file:m}=f,g=gi(p)?p:e.action?"fail":void 0;if(!g){o.add(m);continue}let h=Bn(d).replace(/^\S+\.go:\d+: ?/gm,"")||(p?"The test failed without a message.":"The process exited during this test."),y=g==="fail"&&xd(d,m)||f.line;r.push({type:"case",file:m,path:u,status:Td[g],line:y,message:h})}let l=e.action==="pass"&&e.tests.size===0;for(let{file:c,name:p,line:d}of s)a.set(c,(a.get(c)??0)+(e.tests.get(p)?.seconds??0)),!(e.tests.has(p)||p.startsWith("Example")&&e.action)&&(l?r.push({type:"case",file:c,path:[p],status:"skipped",line:d}):o.add(c));for(let c of t)!o.has(c)&&(e.action||a.has(c))&&r.push({type:"file",file:c,state:"ran",seconds:a.get(c)});return e.action==="fail"&&[...e.tests.values()].every(({action:c})=>c==="pass"||c==="skip")&&r.push({type:"error",message:`${mi.dirname(t[0]??"")} failed outside any test.
${Bn(e.output)}`}),r}i(wi,"packageRecords");var Si=`# \`go test\` starts each tool through this in runs that share a sandbox. Go keeps no test binary, so this keeps each under
# its build id, which Go works out from all that goes into it.
for word; do
  case $word in -buildid=?*) id=$(printf %s "\${word#*=}" | tr / .) ;; esac
done
[ "\${1##*/} $2" = "link -o" ] && [ -n "$id" ] || exec "$@"
kept=$ONUS_SCRATCH/go-linked/$id
[ ! -f "$kept" ] || exec cp "$kept" "$3"
"$@" || exit
mkdir -p "\${kept%/*}" && cp "$3" "$kept.$$" && mv "$kept.$$" "$kept"
`;var bi=`# \`go test\` starts each tool through this when it only has to compile and vet. Linking is the slow step, so it is left out.
case "\${1##*/} $2" in
"link -o") : >"$3" ;;
*) exec "$@" ;;
esac
`;var vi=`# \`go test\` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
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
`;var _i=`# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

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
`;var Nd={valued:j(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`)},jd=j("v json failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*"),Id=j("tags mod modfile overlay race msan asan"),Gn=/_test\.go$/,Ad={files:Gn,skipPatterns:[["skip",/\.Skip(?:f|Now)?\(/],["constraint",/^\/\/(?:go:build| ?\+build) /]]};function Vn({args:e}){let t=e[0]==="test"?e.slice(1):e,s=t.includes("-args")?t.indexOf("-args"):t.length;return{parsed:A(t.slice(0,s),Nd).without(jd),rest:t.slice(s)}}i(Vn,"argumentsOf");function ki(e){let t=Vn(e).parsed.positionals;return t.length>0?t:["./..."]}i(ki,"packagesOf");function xi(e,t){let{cwd:s}=e,n=jt(t,s)!==void 0,r=i(l=>!n&&G(N(l)).some(c=>!E(s,c)&&t.has(b(c,"go.mod"))),"isInOtherModule"),o=ki(e).map(l=>l.startsWith(".")?l:"./..."),a=i((l,c)=>{let p=q(s,c.replace(/\.\.\.$/,""));return c.endsWith("...")?E(l,p)&&!/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(l.slice(p.length)):N(l)===p},"matches");return l=>o.some(c=>a(l,c))&&!r(l)}i(xi,"coveredBy");function Ei(e,t){let s=xi(e,t);return n=>Gn.test(n)&&s(n)}i(Ei,"collectedBy");function $i({invocation:e,tree:t,files:s,all:n}){return n?t.paths().filter(Ei(e,t)):s.filter(r=>Gn.test(r))}i($i,"askedFiles");function Wn(e,t){return Vn(e).parsed.valuesOf(t).at(-1)?.split("/")??[]}i(Wn,"levelsOf");function Oi(e){return Os(e.replace("(?i)",""),e.startsWith("(?i)")?"i":"")??new RegExp(De(e))}i(Oi,"expressionOf");async function Pi(e,t){let{invocation:s,tree:n}=e,r=At(e),o=(await ho(n,t)).filter(({file:u,name:f})=>r.get(u)?.some(m=>m.split(" > ")[0]===f)??!0),a=o.map(({name:u})=>u),l=Zt(Oi(Wn(s,"run")[0]??""),a),[c,...p]=Wn(s,"skip"),d=c&&p.length===0?Zt(Oi(c),a):void 0;return o.filter(({name:u})=>l(u)&&!d?.(u))}i(Pi,"testsToRun");function Ri(e){return!ks(e)&&!e.recording}i(Ri,"compilesOthers");function Cd(e,t){return(e.match(/[^\n]+/g)??[]).map(s=>{let[n="",r="",...o]=s.split("	"),a=n?Ti.relative(t,n)||".":r;return{name:a,importPath:r,testFiles:o.map(l=>Ti.join(a,l))}})}i(Cd,"packagesIn");async function Fd(e,t){let s=i(d=>t.files.get(d)?.toString()??"","textOf");if(!t.files.has("packages.tsv"))return at(e,t,[]);let n=Cd(s("packages.tsv"),t.repoPath),r=new Map([...qn(s("compiled.ndjson")),...qn(s("events.ndjson"))]),o=new Set([...e.files,...$i(e)]),a=n.map(async({importPath:d,testFiles:u})=>{let f=r.get(d),m=u.filter(g=>o.has(g));return f&&m.length>0?wi(f,m,await Pi(e,m)):[]}),l=n.filter(({name:d,testFiles:u})=>o.has(d)||!u.some(f=>o.has(f))).filter(()=>Ri(e)).map(({name:d,importPath:u})=>{let f={state:"unanswered",message:Ct(t)},{state:m,message:g}=yi(r.get(u))??f;return{file:d,state:m,...g&&{message:fo(g,t.repoPath)}}}),c=new Set(l.map(({file:d})=>d)),p=at({...e,files:e.files.filter(d=>!c.has(d))},t,[{type:"collected",files:n.flatMap(({testFiles:d})=>d)},...(await Promise.all(a)).flat()]);return{...p,files:[...p.files,...l]}}i(Fd,"read");var Hn={name:"go",aliases:["go test"],conventions:Ad,compilerCache:{folders:["go/build"],leastSources:50,repaysAtOnce:!0,fill:i((e,t)=>Hn.command({invocation:e,tree:t,files:[]}),"fill")},async layout(e,t){return{isTest:Ei(e,t),compiles:xi(e,t),preloaded:[]}},async command(e){let{invocation:t,coverage:s}=e,{parsed:n,rest:r}=Vn(t),o=$i(e),a=i((w,T)=>`${N(`/${w}`)}	${T}
`,"line"),l=(await Pi(e,o)).map(({file:w,name:T})=>a(w,T)),c=new Set([...o.map(w=>a(w,"_")),...l]),{name:p,tools:d}=Ft([...c].sort().join(""),"tsv"),u=["",...Wn(t,"run").slice(1)].join("/"),f=n.filter(({flag:w})=>Id.test(w)).words(),m=n.without(j("run coverpkg")).flagWords(),g=[...s?n.without(j("run")).flagWords():m,...e.bail?["-failfast"]:[]],h=[...s?['"-coverprofile=$ONUS_OUT/coverage/go.out"']:[],...e.isForBreak?[`"-toolexec=sh '$ONUS_TOOLS/go-link-once.sh'"`]:[]];return{command:[`export ONUS_REQUEST=${p} ONUS_SUBTESTS=${ae(u)}`,...e.isForBreak?['export GORACE="$GORACE atexit_sleep_ms=0"']:[],'. "$ONUS_TOOLS/go-test.sh"',P(["onus_list",...f,...ki(t)]),...Ri(e)?[P(["onus_compile",...m])]:[],...e.recording?[P(["onus_list_inputs",...f])]:[],...s?['mkdir "$ONUS_OUT/coverage"']:[],["onus_test",...h,P([...g,...r])].join(" ").trim()].join("; "),tools:{"go-test.sh":_i,"go-package.sh":vi,"go-no-link.sh":bi,"go-link-once.sh":Si,...d}}},read:Fd};var Ni={files:/\.go$/,extractor:i(async()=>(await import("./chunk-75EISVJ7.js")).goExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-JXOPE7DX.js")).goResolver(e,t),"resolver"),opensFiles:yo,readsUnnamedFiles:/go:embed/,fileNames:{dependencies:/^go\.mod$/,lockfile:/^go\.(work\.)?sum$/,toolSettings:/^\.?(golangci|goreleaser)\.(jsonc?|json5|ya?ml|toml|ini)$/i,installFolder:/^vendor$/},modules:{loadByFolder:!0,starsBindNames:!0},packages:{namedByImportPath:!0},testSupport:{libraries:/^(testing|github\.com\/stretchr\/testify\/\w+)$/,paths:/(^|\/)\w+test\/[^/]+\.go$/}};var ji={name:"go",project:fi,install:li,runners:[Hn],source:Ni,checks:ri,watch:i(async()=>(await import("./chunk-WH5LYDO4.js")).goWatcher,"watch"),record:i(async()=>(await import("./chunk-W66HB2W2.js")).goRecorder,"record")};var Ii=/(^|\/)(pom\.xml|[^/]+\.gradle(\.kts)?)$/,Ai={runner:/^(junit-platform-console|testng)$/,taskRunner:/^(\.\/)?(mvn|gradle)w?$/,testingTask:/^(package|verify|install|check|build)$/,filter:/^(-D(skip(Tests|ITs)|maven\.test\.(skip|failure\.ignore)|(it\.)?test|(excludedG|g)roups|surefire\.(ex|in)cludes)|-pl|--projects|--tests|--exclude-task)(=|$)/,settingsFile:Ii,thresholdNames:i((e,t)=>Ii.test(e)&&/jacoco/i.test(t)?["minimum>?"]:[],"thresholdNames")};var Md={maven:/^(-(f|P|D|pl|s|gs|t|T|rf|l|b)|--(file|activate-profiles|define|projects|settings|global-settings|toolchains|threads|resume-from|log-file|color))$/,gradle:/^(-(p|P|D|x|I|g|b|c)|--(project-dir|project-prop|system-prop|exclude-task|init-script|tests|console|warning-mode|max-workers))$/},Ld={maven:/^(test|package|integration-test|verify|install|deploy)$/,gradle:/(^|:)(test|check|build|\w+Test)$/},Ud=/^(-D(skipTests|maven\.test\.skip(\.exec)?)(=true)?|-x:?(test|check))$/,Dd=/^-[DP](test=|it\.test=|maven\.(repo|wagon|resolver|test\.failure)|https?\.|aether\.|style\.|sonar\.|gpg\.|org\.slf4j|org\.gradle\.|[^=]*(token|password|secret|key)[^=]*=)/i,Jn={maven:"dependency:go-offline",gradle:"dependencies"},Bd={maven:"mvn",gradle:"gradle"};function zn([e="",...t]){let s=/(?:^|\/)(mvn|gradle)[wd]?$/.exec(e)?.[1];if(!s)return;let n=s==="mvn"?"maven":"gradle",r=A(t,Md[n]),o=r.list.flatMap(({words:a})=>{let l=a.join("").replace(/^--(activate-profiles|project-prop)=?/,"-P").replace(/^--(define|system-prop)=?/,"-D").replace(/^--exclude-task=?/,"-x");return/^-[PDx]./.test(l)?[l]:[]});return{tool:n,tasks:r.positionals,flags:o,parsed:r}}i(zn,"buildCommandOf");function cs({words:e,cwd:t}){let s=zn(e);if(!s)return;let{tool:n,tasks:r,flags:o,parsed:a}=s;if(!r.some(p=>Ld[n].test(p))||o.some(p=>Ud.test(p)))return;let[l="."]=a.valuesMatching(n==="maven"?/^(-f|--file)$/:/^(-p|--project-dir)$/),c=D(t,l.endsWith(".xml")?N(l)||".":l)??t;return{...s,folder:c,flags:o.filter(p=>pe(p)&&!Dd.test(p))}}i(cs,"buildStepOf");function Gs({runner:e,args:t}){let s=e==="maven"?"maven":"gradle",n=t.filter(r=>/^-[PD]/.test(r));return[Bd[s],Jn[s],...n,...t.includes("verify")?[Vs]:[]]}i(Gs,"installFor");var Vs="-Donus.phase=verify";var Hs=`# Sourced, in setup and in runs. $ONUS_GRADLE_SOURCE is the init script.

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
`;var Gd=/^(gradlew|gradle\.properties|.*\.lockfile|.*\.versions\.toml|versions\.(props|lock|properties))$/;async function Ci(e,t,s){let n=H(e,t),r=n.filter(u=>Ps.test(u)),o=new Map(await Promise.all(r.map(async u=>[u,await e.readText(u)??""]))),c=["gradle","buildSrc",...[...$s.map(u=>o.get(b(t,u))??"").join(`
`).matchAll(/\bincludeBuild\W+?["']([^"']+)/g)].map(([,u=""])=>u)].flatMap(u=>D(t,u)??[]),p=[...o].flatMap(([u,f])=>[...f.matchAll(/["'](?:\$\{?[\w.]+\}?\/)?([\w./-]+)["']/g)].flatMap(([,m=""])=>[N(u),t].flatMap(g=>D(g,m)??[]))),d=le(e,[...r,...n.filter(u=>Gd.test(C(u))),...e.paths().filter(u=>c.some(f=>f!==t&&E(u,f))),...p.filter(u=>!Ce.test(u)&&!/\.md$/.test(u))]);return{activate:['export GRADLE_USER_HOME="$ONUS_STATE/gradle" PATH="$ONUS_STATE/gradle/chosen/bin:$PATH"'],obtain:[],install:[...Is(e,t),'mkdir -p "$GRADLE_USER_HOME"',"ONUS_GRADLE_SOURCE=$ONUS_JVM_OUT/onus.gradle",Ut("$ONUS_GRADLE_SOURCE",Js),Ut("$ONUS_JVM_REQUEST","setup"),Hs,...e.has(b(t,"gradlew"))?[As("onus_gradle_wrapper")]:[],P(["onus_gradle_fetch",...s])],files:d,unlocked:[...o.values()].some(u=>/:[\d.]*\+["']|latest\.(release|integration)/.test(u)),build:[],trusted:e.filter(u=>d.has(u)&&!/\.(toml|lockfile)$/.test(u)).digest()}}i(Ci,"planGradle");var Fi=`import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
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
    for (PluginExecution execution : compilerExecutions(project)) {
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
    // A strict compiler may refuse the placeholders, so Surefire also gets one that is compiled already.
    for (PluginExecution execution : compilerExecutions(project)) set(execution, "failOnError", "false");
    copyClass(OnusPlaceholderTest.class, Paths.get(project.getBuild().getTestOutputDirectory()));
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

  private static List<PluginExecution> compilerExecutions(MavenProject project) {
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    return compiler == null ? Collections.emptyList() : compiler.getExecutions();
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

  private static void copyClass(Class<?> type, Path folder) {
    String name = type.getName() + ".class";
    try (InputStream bytes = type.getResourceAsStream(name)) {
      Files.copy(bytes, Files.createDirectories(folder).resolve(name), StandardCopyOption.REPLACE_EXISTING);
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

/** Setup copies this class among a module's tests, because Surefire fetches its provider only when it finds a test class. */
final class OnusPlaceholderTest {}
`;var Mi=`import java.io.IOException;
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
`;var zs={"OnusBuild.java":Fi,"OnusExtension.java":Mi};var Ks=`# Sourced, in setup and in runs. $ONUS_MAVEN_SOURCES holds the sources of the extension.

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
`;var zd=new RegExp(["^maven-(checkstyle|pmd|enforcer|invoker|jdeps)-plugin:","^(spotless|spotbugs|findbugs|fmt|formatter|impsort|sortpom|license|animal-sniffer|japicmp|revapi|clirr|modernizer|tidy|xml-format|prettier|ktlint|detekt|duplicate-finder|dependency-check|ossindex|editorconfig|spring-javaformat|googleformatter|sonar|pitest)-maven(-plugin)?:","^(apache-rat-plugin|forbiddenapis|git-code-format-maven-plugin|maven-license-plugin):","^maven-javadoc-plugin:|^maven-dependency-plugin:analyze|^jacoco-maven-plugin:check"].join("|")),Kd=new RegExp(["^maven-(source|gpg|site|install|deploy|artifact|changes|surefire-report|jxr)-plugin:","^(cyclonedx|spdx|coveralls|dokka|central-publishing|nexus-staging)-maven-plugin:","^jacoco-maven-plugin:(report|merge)"].join("|")),Xs=[`checks	${zd.source}`,`needless	${Kd.source}`];var Xd=/^(name|description|url|scm|developers|contributors|licenses|organization|inceptionYear|(issue|ci)Management|mailingLists)$/,Li=/\$\{((project|pom)\.)?(parent\.)?version\}/,Yd=/^\$\{project\.(parent\.)?groupId\}$/,Qd="project.build.outputTimestamp";function Ui(e){let t=fe(e.values(),o=>ls(o,"artifactId")),s=!1,n=i((o,a=!1)=>{let l=ls(o,"version"),c=Kn(o,"groupId"),p=t.get(ls(o,"artifactId"))?.some(f=>(c===Kn(f,"groupId")||Yd.test(c))&&(l===Kn(f,"version")||Li.test(l))),d=o.children.filter(f=>!(p&&f.name==="version")&&!(a&&Xd.test(f.name))&&f.name!==Qd),u=i(f=>f.name==="version"||o.name==="properties","mayVersion");return s||=d.some(f=>u(f)&&Li.test(f.text)),[o.name,o.attributes,o.text.trim(),d.map(f=>n(f))]},"keyOf"),r=new Map([...e].map(([o,a])=>[o,de(JSON.stringify(n(a,!0)))]));return s?new Map:r}i(Ui,"withoutOwnVersions");function ls(e,t){return Lt(e,t)?.text.trim()??""}i(ls,"textOf");function Kn(e,t){return ls(e,t)||ls(Lt(e,"parent"),t)}i(Kn,"inherited");var Zd=/^(src\/(?!(main|test|it)\/)([^/]+\/){0,2})?[^/]+(?<!\.(md|png|jpg|gif|svg))$/,eu=500;async function Di(e,t,s){let n=await _o(e,await ct(e,b(t,"pom.xml"))),r=G(t).flatMap(d=>H(e,b(d,".mvn"))),o=b(t,"mvnw"),a=await Promise.all(n.map(d=>su(e,d))),l=await Promise.all(n.map(d=>Mt(e,d))),c=[...s.filter(d=>d!==Vs),s.includes(Vs)?"verify":"test"],p=le(e,[...n,...r,o,...a.flat()]);return{activate:['export MAVEN_USER_HOME="$ONUS_STATE/maven" PATH="$ONUS_STATE/maven/wrapper/bin:$PATH"','export MAVEN_OPTS="$MAVEN_OPTS -Dmaven.repo.local=$ONUS_STATE/maven/repository"',"unset MAVEN_CONFIG"],obtain:[],install:[...Is(e,t),...tu(e,n,p),'mkdir -p "$ONUS_STATE/maven"',"ONUS_MAVEN_SOURCES=$ONUS_JVM_OUT",...Object.entries(zs).map(([d,u])=>Ut(`$ONUS_MAVEN_SOURCES/${d}`,u)),Ut("$ONUS_JVM_REQUEST",["setup",...Xs].join(`
`)),Ks,...e.has(o)?[As("onus_maven_wrapper")]:[],P(["onus_maven_fetch",...c])],files:p,keyedAs:Ui(new Map(n.flatMap((d,u)=>l[u]?[[d,l[u]]]:[]))),unlocked:l.some(d=>vo(d,"dependency").some(u=>/[[(]|LATEST|RELEASE$/.test(Fn(u,"version").join()))),build:[],trusted:l.map(d=>d?.children.filter(({name:u})=>!/^(dependenc|version$)/.test(u)))}}i(Di,"planMaven");function tu(e,t,s){let n=t.map(N).flatMap(o=>H(e,o).filter(a=>Zd.test(B(o,a)))).filter(o=>!s.has(o)&&!Ce.test(o));return n.length>0?[`for file in ${P(n.slice(0,eu))}; do mkdir -p "$(dirname "$ONUS_JVM_ROOT/$file")" && touch "$ONUS_JVM_ROOT/$file"; done`]:[]}i(tu,"emptyStandIns");async function su(e,t){let s=await Mt(e,t);return["exists","missing","systemPath"].flatMap(n=>Fn(s,n)).flatMap(n=>D(N(t),n.replace(/^\$\{(project\.)?basedir\}\//,""))??[])}i(su,"filesNamedBy");var Bi={recognise(e,t){let s=zn(e);if(!s||s.tasks.join()!==Jn[s.tool])return;let{tool:n,flags:r,parsed:o}=s,a=i(([l])=>/^(-[PD].*|-[BqVU]|-ntp|--(batch-mode|quiet|no-\S+))$/.test(l),"isPlain");if(o.options.every(a))return{installer:n,plan:i(l=>(n==="maven"?Di:Ci)(l,t,r),"plan")}},patterns:{runnerPackage:/(?<![a-z])(junit|testng|surefire|assertj|hamcrest)(?![a-z])/,progress:/^\[(INFO|WARNING)\]|^\[ERROR\] *($|-> \[Help|To see the full|Re-run Maven|For more information|\[Help|After correcting)|^> (Task|Run with|Get more help)/,lockfile:/(^|\/)gradle\.lockfile$/,registrySettings:/(^|\/)(\.mvn\/|mvnw$|gradlew$|gradle\/wrapper\/)/,systemCache:/(^|\/)hsperfdata_[^/]*(\/|$)/},packageSources:i(async()=>({}),"packageSources")};var Ys=[21,17,11,8,25],nu=[[".java-version",/^\D*?((?:1\.)?\d+)/],[".sdkmanrc",/^java\s*=\s*(\d+)/m],[".tool-versions",/^java\s+(?:[a-z][\w-]*-)?(\d+)/m],["mise.toml",/^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],[".mise.toml",/^java\s*=\s*["'](?:[a-z][\w-]*-)?(\d+)/m],["gradle/gradle-daemon-jvm.properties",/^toolchainVersion\s*=\s*(\d+)/m]],ru=/(?:JavaLanguageVersion\.of|jvmToolchain)\s*\(\s*["']?(\d+)/g,ou=/(?:<(?:maven\.compiler\.)?(?:release|source|target)>|<java\.version>|(?:source|target)Compatibility\W+(?:JavaVersion\.VERSION_)?|options\.release\W+(?:set\W+)?)\s*((?:1[._])?\d+)/g,iu=/^[ \t-]*(?:java|jdk)(?:[-_]version)?:[ \t]*(\[[^\]]*\]|(?:\n[ \t]*- .*)+|.*)/gm;function Yn(e){return Number(e.replace(/^1[._]/,"").split(/\D/)[0])}i(Yn,"majorOf");async function qi(e,t,s){let n=(await Promise.all(s.map(d=>e.readText(d)))).join(`
`),r=i(d=>[...n.matchAll(d)].map(([,u=""])=>Yn(u)),"named"),[o]=[...r(ru).toSorted((d,u)=>u-d),...await au(e,t)];if(o)return Xn(o);let a=r(ou),l=(await cu(e)).map(Xn);if(l.length>0){let d=Math.max(...a.filter(u=>u<=Math.max(...l)));return Ys.find(u=>l.includes(u)&&u>=d)??Math.max(...l)}let[c,p]=[Math.min(...a),Math.max(...a)];return Xn(Math.max(p,c<=5?8:c===6?11:c===7?17:21))}i(qi,"jdkFor");function Xn(e){return Math.min(...Ys.filter(t=>t>=e),Math.max(e,...Ys))}i(Xn,"nextRelease");async function au(e,t){let s=G(t).flatMap(n=>nu.map(async([r,o])=>o.exec(await e.readText(b(n,r))??"")?.[1]));return(await Promise.all(s)).flatMap(n=>n?Yn(n):[])}i(au,"pinnedIn");async function cu(e){let t=e.paths().filter(n=>/^\.github\/workflows\/[^/]+\.ya?ml$/.test(n));return[...(await Promise.all(t.map(n=>e.readText(n)))).join(`
`).matchAll(iu)].flatMap(([,n=""])=>n.replace(/#.*/g,"").match(/\b\d+(\.\d+)*\b(?!-ea)/g)??[]).map(Yn).filter(n=>n>=8&&n<=Math.max(...Ys))}i(cu,"workflowVersions");var Wi={maven:/^pom\.xml$/,gradle:/^(build|settings)\.gradle(\.kts)?$/};async function Gi(e,t,s){let n=s.steps.flatMap(p=>cs(p)??[]),r=i(p=>{let d=me(e,Wi[p]),u=n.filter(m=>m.tool===p).map(({folder:m})=>m);return[G(t).find(m=>d.includes(m))??[],Xe(e,Wi[p],t),s.projectsDespiteName(d,u)].flat().sort()},"foldersOf"),o=[...await lu(e,r("maven")),...pu(e,r("gradle"))],a=i(({tool:p,folder:d})=>n.some(u=>u.tool===p&&u.folder===d),"isCalled"),l=o.toSorted((p,d)=>Number(a(d))-Number(a(p))),c=[];for(let p of o.filter(d=>l.find(({folder:u})=>u===d.folder)===d)){let{tool:d,folder:u,files:f}=p;if(!((await js(e,H(e,u))).size>0)&&u!==t)continue;let g=ft(d,u),h=await qi(e,u,f),y=d==="maven"?`maven:3-eclipse-temurin-${h}`:await du(e,u,h),w=E(u,t)?u:t;c.push({root:w,workdir:u,installer:d,image:y,installs:[Gs(g)],invocations:[g]})}return c}i(Gi,"detectJava");async function lu(e,t){let s=await Promise.all([...new Set(t)].map(async r=>({folder:r,files:await ct(e,b(r,"pom.xml"))}))),n=new Set(s.flatMap(({files:r})=>r.slice(1).map(N)));return s.filter(({folder:r})=>!n.has(r)).map(r=>({...r,tool:"maven"}))}i(lu,"mavenBuilds");function pu(e,t){return[...new Set(t.map(n=>Rs(e,n)))].filter(n=>!/(^|\/)(buildSrc|build-logic|gradle)(\/|$)/.test(n)).map(n=>({tool:"gradle",folder:n,files:H(e,n).filter(r=>Ps.test(r))}))}i(pu,"gradleBuilds");async function du(e,t,s){let n=await e.readText(b(t,"gradle/wrapper/gradle-wrapper.properties")),[,r=s<17?8:9,o=99]=/gradle-(\d+)\.(\d+)/.exec(n??"")??[],a=Number(r)*100+Number(o),l=a>=901?s:a>=805?21:a>=703?17:a>=500?11:8;return`gradle:${r}-jdk${Math.max(Math.min(s,l),a>=900?17:8)}`}i(du,"gradleImage");var uu=/^(?:(?:tasks\.)?test|(?:tasks\.)?(?:(?:named|getByName)(?:<Test>)?\(["']test["'].*\)|withType[(<]Test\b.*))$/,fu=/\/\/.*|\/\*[\s\S]*?\*\/|("""|''')[\s\S]*?\1|(["'])(?:\\.|(?!\2).)*\2|[{}]/g;async function Hi(e,t,s){if(!wt.gradle.includes(C(s)))return;let[n,r]=await Promise.all([e.readText(s),t.readText(s)]);if(n===void 0||r===void 0)return;let o=Vi(r),a=i(({start:p,end:d})=>r.slice(p,d),"textOf"),[l,c]=["",0];for(let{headers:p,start:d,end:u}of Vi(n)){let f=o.findIndex(m=>m.headers.join(`
`)===p.join(`
`));l+=n.slice(c,d)+(f<0?"":o.splice(f,1).map(a).join("")),c=u}l+=n.slice(c);for(let p of o)l+=`
${p.headers.slice(0,-1).reduceRight((d,u)=>`${u} {
${d}
}`,a(p))}
`;return l.replace(/\s+/g," ")===n.replace(/\s+/g," ")?void 0:l}i(Hi,"mergeTestBlocks");function Vi(e){let t=[],s=[],n=0;for(let{0:r,index:o}of e.matchAll(fu)){if(r==="{"){let a=e.slice(Math.max(n,e.lastIndexOf(`
`,o)+1),o).trimStart();s.push({header:a.trimEnd(),start:o-a.length})}else if(r==="}"){let a=s.map(({header:p})=>p),l=s.pop()?.start,c=a.findIndex(p=>uu.test(p))===a.length-1;l!==void 0&&c&&t.push({headers:a,start:l,end:o+1})}else continue;n=o+1}return t}i(Vi,"testBlocksIn");var mu=/\/src\/(test|it)\/.*(\/IT[^/]*|IT|ITCase)\.(java|kt|groovy)$/;function zi(e,{installer:t,workdir:s}){let n=cs(e);return n?.tool===t&&n.folder===s}i(zi,"runsTests");async function Ji(e,t,s){let n=s.filter(c=>zi(c,t)),r=n.flatMap(c=>cs(c)??[]),[o]=r;if(!o)return t.invocations;let a=r.flatMap(({tasks:c})=>c),l=o.tool==="maven"?await gu(e,t.workdir,a):hu(a);return t.invocations.map(c=>({...c,args:[...o.flags,...l],env:n[0]?.env??{}}))}i(Ji,"callsFor");async function gu(e,t,s){if(!s.some(p=>/^(package|integration-test|verify|install|deploy)$/.test(p)))return[];let n=await ct(e,b(t,"pom.xml")),r=H(e,t),o=(await Promise.all(n.map(p=>e.readText(p)))).join(),a=/maven-(shade|plugin)-plugin|moditect|<goal>(unpack|copy)/.test(o)||r.some(p=>C(p)==="module-info.java"),l=s.some(p=>/^(integration-test|verify|install|deploy)$/.test(p)),c=o.includes("maven-failsafe-plugin")||r.some(p=>mu.test(`/${p}`));return n.length>1&&a||l&&c?["verify"]:[]}i(gu,"mavenPhase");function hu(e){let t=F(e.flatMap(n=>/(?:^|:)(test|check|build|\w+Test)$/.exec(n)?.[1]??[])),s=F(t.map(n=>n==="build"?"check":n));return s.join()==="test"?[]:s}i(hu,"gradleTasks");var Ki={runsTests:zi,calls:Ji,installs:i(async(e,t,s)=>(await Ji(e,t,s)).map(Gs),"installs"),builds:i(async()=>!1,"builds"),interpreter:/^java \S+\.java\b/,vocabulary:{worthFollowing:/\b(mvn|gradle)w?\b/,startsTests:/^(\S*\/)?(mvn|gradle)w? (.* )?(\S*:)?(test|check|build|package|verify|install)( |$)/,housekeeping:/^((\S*\/)?(mvn|gradle)w? (.* )?(-v|--version|--stop|dependency:\S+|dependencies)|java -+version|chmod \S+ (\S*\/)?(mvn|gradle)w)( |$)/,machineVariable:/^(JAVA_HOME\w*|JDK_\w*VERSION|JAVA_VERSION|M2_HOME|MAVEN_\w+|GRADLE_\w+|(DEVELOCITY|SONAR)_\w+)$/},withoutLauncher:i(([e="",...t])=>/^(ba)?sh$/.test(e)&&/(mvn|gradle)w$/.test(t[0]??"")?t:void 0,"withoutLauncher"),scriptIn:i(([e,t])=>e==="java"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(mvn|gradle)w?\b.*\b(spotless|checkstyle|pmd|spotbugs|detekt|ktlint|javadoc)/i.test(t),"isLinter")};import{isDeepStrictEqual as yu}from"node:util";var wu=/^(skip(Tests|ITs|Exec)|maven\.test\..*|(surefire|failsafe)\.(?!.*version$).*|(it\.)?test|groups|excludedGroups)$/i,Su=/^maven-(surefire|failsafe)-plugin$/,bu=/^(properties|build|pluginManagement|plugins|profiles|profile)$/,vu=/^(id|activation|groupId|artifactId|version)$/;async function Xi(e,t,s){if(C(s)!=="pom.xml")return;let[n,r]=await Promise.all([Mt(e,s),Mt(t,s)]);if(!n||!r)return;let{escapeXml:o}=await import("./chunk-CJV6SECM.js"),a=i(({name:l,attributes:c,children:p,text:d})=>{let u=Object.entries(c).map(([f,m])=>` ${f}="${o(m)}"`);return`<${l}${u.join("")}>${o(d.trim())}${p.map(a).join(`
`)}</${l}>`},"written");return yu(Qs(n).map(a),Qs(r).map(a))?void 0:a(tr(n,r))}i(Xi,"mergeTestSettings");function Qn(e){return(Lt(e,"artifactId")??Lt(e,"id"))?.text.trim()??""}i(Qn,"keyOf");function Zn({name:e},t){return t.name==="properties"?wu.test(e):t.name==="plugin"&&/^(configuration|executions)$/.test(e)}i(Zn,"isSetting");function er(e){return bu.test(e.name)||e.name==="plugin"&&Su.test(Qn(e))}i(er,"leadsToSettings");function Qs(e){return e.children.flatMap(t=>Zn(t,e)?t:er(t)?Qs(t):[])}i(Qs,"settingsIn");function tr(e,t){let s=i((o,a)=>o?.children.find(l=>l.name===a.name&&Qn(l)===Qn(a)),"twinIn"),n=e.children.filter(o=>!Zn(o,e)).map(o=>er(o)?tr(o,s(t,o)):o),r=(t?.children??[]).flatMap(o=>Zn(o,e)?o:!er(o)||s(e,o)||Qs(o).length===0?[]:tr({...o,children:o.children.filter(({name:a})=>vu.test(a))},o));return{...e,children:[...n,...r]}}i(tr,"mixed");var Yi={runtime:{name:"java",title:"Java",defaultImage:"maven:3-eclipse-temurin-21",images:/\b(java|maven|gradle|(open)?jdk\d*|temurin|corretto)\b/},tests:{name:"Java",extensions:["java","kt","groovy"],manifests:[...wt.maven,...wt.gradle,...$s],testPath:/((Tests?|Spec|Suite|IT)|(^|\/)src\/\w*[tT]est\/.*)\.(java|kt|groovy)$/,tools:/\b(mvnw?|gradlew?|java)\b/},manifest:/^(pom\.xml|build\.gradle(\.kts)?)$/,readPackage:Ns,detect:Gi,learner:Ki,mergeHarness:i(async(e,t,s)=>await Xi(e,t,s)??Hi(e,t,s),"mergeHarness")};var Qi=`# Sourced. Arguments: a name, a file in $ONUS_OUT that every run writes, further variables that differ between runs, and a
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
`;var Zs={"resident.sh":Qi},en='. "$ONUS_TOOLS/resident.sh"';function tn({identity:e,results:t,renewed:s}){return P(["onus_resident",ot(JSON.stringify(e)).slice(0,16),t,s.join(" ")])}i(tn,"residentPrefix");var Tu=/(^|\/)(src\/(main|test)\/|\.mvn\/|gradle\/|pom\.xml$|gradle\.properties$)|\.gradle(\.kts)?$/;async function sr(e,t,s){let n=e==="maven"?new Set((await ct(s,b(t,"pom.xml"))).map(N)):void 0,r=i(c=>n?.has(c)??(E(c,t)&&Rs(s,c)===t),"isMember"),o=s.paths().filter(c=>Ce.test(c)||Tu.test(c)),a=new Map;for(let c of fe(o,N).values()){let p=Mn(s,e,c[0]??"");if(p!==void 0&&r(p))for(let d of c)a.set(d,p)}let l=await js(s,[...a.keys()]);return{modules:a,tests:new Map([...l].map(([c,p])=>[c,{...p,module:a.get(c)??t}]))}}i(sr,"buildLayout");async function nr(e,t){let{invocation:s,tree:n,files:r,all:o}=t,a=await sr(e,s.cwd,n),l=new Set(o?a.tests.keys():r.filter(f=>a.tests.has(f))),c=ks(t)||t.bail||t.recording,p=F([...a.modules].flatMap(([f,m])=>Ce.test(f)?m:[])),d=c?[]:await Ou(p,e,t,a),u=p.filter(f=>r.includes(f||"."));return{...a,asked:l,compiled:F([...d,...u])}}i(nr,"buildPlan");async function Ou(e,t,{changed:s,tree:n,invocation:r},{modules:o}){let a=F(s?.map(p=>Mn(n,t,p)??r.cwd)??[r.cwd]);if(a.includes(r.cwd))return e;let l=[...o.keys()].filter(p=>wt[t].includes(C(p))),c=To(await Promise.all(l.map(p=>Ns(n,p))));return e.filter(p=>a.some(d=>c(p).has(d)))}i(Ou,"affectedAmong");function Zi(e,{tests:t,asked:s,compiled:n}){let r=[...fe(t,([,{module:o}])=>o)].flatMap(([o,a])=>{let l=i(p=>a.flatMap(([d,{classes:u}])=>s.has(d)===p?u:[]),"classesOf"),c=new Set(l(!0));return c.size>0?`test	${o}	${ku(l(!1).filter(p=>!c.has(p)))}`:[]});return[...e.all?["all"]:[],...e.coverage?["coverage"]:[],...e.recording?["isolate"]:[],...e.bail?["bail"]:[],...e.isForBreak||e.watched||e.recording?["allow-warnings"]:[],...r,...n.map(o=>`compile	${o}`)]}i(Zi,"requestLines");function ku(e){let t=e.map(s=>s.replaceAll(".","/").replaceAll("$","[$]"));return t.length>0?`(?:${t.join("|")})(?:[$].*)?[.]class`:""}i(ku,"classFiles");var ea=`# Sourced. Arguments: a command that builds and tests, and that lists in \`uncompiled\` the test sources that do not compile.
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
`;var Eu={files:Ce,command:/\b(mvn|gradle)w?\b/,skipPatterns:[["skip",/@(\w+\.)*(Disabled\w*|Enabled(If|On|For|In)\w*|Ignore(If)?|PendingFeature)\b/],["skip",/\benabled\s*=\s*false\b|\b(assume(True|False|That|NotNull)|assumingThat|Assumptions\.abort|new SkipException)\(/],["only",/@IgnoreRest\b/]]};function $u({invocation:e,recording:t,isForBreak:s}){let{args:n}=e,r=n.some(c=>/^(test|package|integration-test|verify)$/.test(c))?[]:["test"],o=tn({identity:e,results:"events.ndjson",renewed:["ONUS_JVM_OUT","ONUS_JVM_REQUEST"]}),a=s?[en,`onus_start() { ${o} "$@"; }`]:[],l=["onus_maven_test",...n,...t?["-DreuseForks=false"]:[],...r];return{lines:Xs,steps:["ONUS_MAVEN_SOURCES=$ONUS_TOOLS",'. "$ONUS_TOOLS/maven.sh"',...a,P(l)],tools:{"maven.sh":Ks,...zs,...Zs}}}i($u,"mavenCall");function Pu({invocation:{args:e},isForBreak:t}){let s=e.filter(r=>!r.startsWith("-")),n=["onus_gradle_test",...e.filter(r=>r.startsWith("-"))];return{lines:(s.length>0?s:["test"]).map(r=>`task	${r}`),steps:["ONUS_GRADLE_SOURCE=$ONUS_TOOLS/onus.gradle",'. "$ONUS_TOOLS/gradle.sh"',...t?["onus_keep_daemon"]:[],P(n)],tools:{"gradle.sh":Hs,"onus.gradle":Js}}}i(Pu,"gradleCall");function Ru({tree:e},{modules:t}){let s=[...new Set(t.values())].flatMap(r=>["target/classes","target/test-classes","build/classes"].map(o=>b(r,o))),n=e.paths().filter(r=>r.endsWith(".class"));return s.filter(r=>n.some(o=>E(o,r))).map(r=>`rm -rf ${Y(r)}`)}i(Ru,"withoutCommittedClasses");function ta(e,t){return{name:e,conventions:Eu,coverageNeeds:"JaCoCo's plugin",async layout(s,n){let{tests:r,modules:o}=await sr(e,s.cwd,n);return{isTest:i(a=>r.has(a),"isTest"),compiles:i(a=>o.has(a),"compiles"),preloaded:[]}},async command(s){let n=await nr(e,s),r=t(s),o=Ft([...Zi(s,n),...r.lines].join(`
`),"tsv");return{command:[`ONUS_REQUEST=${o.name}`,'. "$ONUS_TOOLS/rounds.sh"',`cp "$ONUS_STATE/${ko}" "$ONUS_OUT" 2>/dev/null`,...Ru(s,n),...s.watched&&!s.recording?[`trap ${ae(Eo)} EXIT`]:[],...r.steps].join("; "),tools:{"rounds.sh":ea,...r.tools,...o.tools}}},read:i(async(s,n)=>(await import("./chunk-YPRG4VT6.js")).readResults(s,n,await nr(e,s)),"read")}}i(ta,"runnerOf");var sa=[ta("maven",$u),ta("gradle",Pu)];var na={files:Ce,extractor:i(async()=>(await import("./chunk-7EAX7I4I.js")).javaExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-R4OKJZYX.js")).javaResolver(e,t),"resolver"),opensFiles:$o,fileNames:{dependencies:/^(pom\.xml|build\.gradle(\.kts)?|.*\.versions\.toml)$/,buildConfig:/\.gradle(\.kts)?$|^(gradle\.properties|(jvm|lombok)\.config|(maven|gradle)-wrapper\.properties)$/,runnerConfig:/^(testng[\w-]*\.xml|junit-platform\.properties|maven\.config)$/,lockfile:/\.lockfile$/,toolSettings:/^(checkstyle|spotbugs|findbugs|pmd|detekt)[\w-]*\.(xml|ya?ml)$/},modules:{loadByFolder:!0},packages:{entryPoints:i(async({tree:e})=>e.paths().filter(t=>/(^|\/)src\/main\//.test(t)&&Oo(t)),"entryPoints")},testSupport:{libraries:/^$/,paths:/(^|\/)src\/(\w*[tT]est\w*|it)\//}};var ra={name:"java",project:Yi,install:Bi,runners:sa,source:na,checks:Ai,watch:i(async()=>(await import("./chunk-MYJL2BKQ.js")).javaWatcher,"watch"),record:i(async()=>(await import("./chunk-MOLXAHYI.js")).javaRecorder,"record")};var oa="(?:lines|branches|functions|statements)",ia={runner:/^(vitest|jest|mocha|ava|tap)$/,taskRunner:/^(npm|pnpm|yarn|bun|deno|node|turbo|nx|lerna|playwright)$/,filter:/^(-[tg]|--(f?grep|ignore|exclude|testNamePattern|testPath(Ignore)?Patterns?|test-(name|skip)-pattern|test-only|onlyChanged|changed|passWithNoTests|if-present))(=|$)/,settingsFile:/^(package\.json|\.?(nyc|c8)(rc|\.config)(\.\w+)?|(jest|vite|vitest)\.(\w+\.)?config\.\w+)$/,thresholdNames(e,t){let s=/coverageThreshold|thresholds|check-?coverage/i.test(t)&&!/check-?coverage["']?\s*[:=]\s*false/i.test(t);return[`test-coverage-${oa}`,...s?[String.raw`(?<![\w.])(?<!\w-)${oa}`]:[]]}};var aa="onus: the install failed; trying again",Nu="lenient",rr='[ -z "$ONUS_STRICT" ]';function sn(e,t){let s=`${rr} || exit 1`;return[`${e} || {`,s,`true >"$ONUS_STATE/${Nu}"`,...t,"}"].join(`
`)}i(sn,"orSettleFor");function m_(e){return{...e,command:`ONUS_STRICT=1
${e.command}`}}i(m_,"strictly");function g_(e){return`{ ${e} || ${rr}; }`}i(g_,"excusable");function h_(e){return e.build?.includes(rr)?{...e,build:`ONUS_STRICT=1
${e.build}`}:void 0}i(h_,"withStrictBuild");var ca=_e({message:he().default(""),location:_e({file:he(),line:Pt()}).optional()}),Iu=_e({status:he().optional(),error:ca.optional(),attachments:it(_e({path:he().optional()})).default([])}),Au=_e({projectName:he().optional(),status:he(),results:it(Iu)}),la=_e({title:he(),specs:it(_e({title:he(),line:Pt(),tests:it(Au)})).default([]),get suites(){return it(la).optional()}}),pa=_e({config:_e({rootDir:he()}),suites:it(la),errors:it(ca)}),Cu=/\.(?:png|jpe?g|webm|zip)$/;function da({suites:e}){let t=i((s,{specs:n,suites:r=[]},o)=>[...n.flatMap(({title:a,line:l,tests:c})=>c.map(p=>({...p,file:s,line:l,path:[...o,a]}))),...r.flatMap(a=>t(s,a,[...o,a.title]))],"below");return e.flatMap(s=>t(s.title,s,[]))}i(da,"testsIn");function ua({text:e,files:t,fileAt:s}){let n=pa.parse(JSON.parse(e)),r=n.errors.map(({message:c})=>c),o=da(n);if(r.length>0&&o.every(({results:c})=>c.length===0))return t.map(c=>({type:"file",file:c,state:"load-failed",message:r.join(`
`)}));let a=o.flatMap(({file:c,path:p,line:d,projectName:u,status:f,results:m})=>{let g=s(b(n.config.rootDir,c)),{error:h,status:y}=m.at(-1)??{};if(f!=="unexpected")return[{type:"case",file:g,path:p,project:u,line:d,status:y==="passed"?"passed":"skipped",flaky:f==="flaky"}];let w=h?.message??"The test was expected to fail, and passed.";if(!t.includes(g))return[{type:"error",message:`${g}: ${p.join(" > ")}: ${w}`}];let T=h?.location&&s(h.location.file)===g?h.location.line:d;return[{type:"case",file:g,path:p,project:u,line:T,status:"failed",message:w}]}),l=new Set(o.map(({file:c})=>s(b(n.config.rootDir,c))));return[...a,...r.map(c=>({type:"error",message:c})),...t.filter(c=>!l.has(c)).map(c=>({type:"file",file:c,state:"not-collected"}))]}i(ua,"playwrightRecords");function fa({files:e}){let n=[...e].filter(([r])=>/^batch-\d+\.report$/.test(r)).flatMap(([,r])=>{let{data:o}=pa.safeParse(vs(r.toString()));return o?da(o).filter(({status:a})=>a==="unexpected"):[]}).flatMap(({file:r,path:o,projectName:a,results:l})=>{let c=[a||[],r,...o].flat().join(" > ").replaceAll("/","\u2215");return l.flatMap(({attachments:p})=>p).flatMap(({path:p=""})=>{let d=e.get(/batch-\d+\.files\/.*/s.exec(p)?.[0]??"");return d&&Cu.test(p)?[[`${c}/${C(p)}`,d]]:[]})});return[...new Map(n)]}i(fa,"playwrightAttachments");var Fu=/\b(?:page|browser|context|chromium|firefox|webkit|_electron|mount)\b/;function or(e,t,s){let n=e.valuesOf("c","config").flatMap(r=>[r,b(r,"playwright.config")]);return K(s,t,[...n,"playwright.config"])[0]}i(or,"playwrightConfig");async function ma(e,t,s){let n=e.paths().filter(o=>se.test(o)&&z(o,t)),r=i(o=>/playwright|\btest(?:\.\w+)*\(/.test(o),"declares");return(await $e(e,n,o=>r(o)&&s.test(o))).length>0}i(ma,"mentions");function ir(e,t){return ma(e,t,Fu)}i(ir,"usesBrowser");var Gt={name:"playwright",program:["playwright","test"],syntax:{valued:j(`browser c config g grep G grepInvert globalTimeout j workers maxFailures output repeatEach (addR|r)eporter retries
      shard timeout trace tsconfig testList\\w* ui(Host|Port) updateSourceMethod lastFailedFile`),variadic:j("project")},dropped:j("x maxFailures output (addR|r)eporter shard u update\\w+ ui\\w* debug headed lastFailed\\w* onlyChanged"),flags:"--reporter=list,json --output={batch}.files --max-failures=0 --pass-with-no-tests",reportVariable:"PLAYWRIGHT_JSON_OUTPUT_NAME",namesFilesBy:"pattern",takesFiles:"together",onlyHides:"run",finished:/^ {2}"errors": \[\]|"workerIndex"|config\.webServer/,async collection(e,t,s){let n=or(e,t,s),r=n===void 0?t:N(n),o=n===void 0?[]:await Bt(s,n),a=o.some(({keys:g})=>g.join()==="testDir"),l=[...Q(o,"testDir"),...a?[]:[""]].map(g=>q(r,g)),c=i(g=>se.test(g)&&l.some(h=>E(g,h)),"isInFolder"),d=n!==void 0&&/\btestMatch\b/.test(await s.readText(n)??"")?s.paths().filter(c):[],u=new Set(await $e(s,d,g=>/^\s*(?:test|setup)(?:\.\w+)*\(\s*['"`]/m.test(g))),f=e.positionals.map(g=>h=>`/${h}`.includes(g.replace(/^\.\/|\*.*/g,"")));return{collects:pt(f,i(g=>c(g)&&(Fe.test(g)||u.has(g)),"isFound"),s),configs:[n??[],K(s,r,Q(o,"globalSetup","globalTeardown"))].flat()}},parse:i(async e=>ua(e),"parse"),attachments:fa,isBlind:i(async({tree:e,invocation:{cwd:t}})=>await ir(e,t)||ma(e,t,/\bwebServer\b/),"isBlind")};var ha=["npx","playwright","install"],ya="--with-deps",ga={firefox:/firefox/i,webkit:/webkit|safari|iphone|ipad/i,chrome:/channel: *['"]chrome['"]/,msedge:/channel: *['"]msedge['"]/};async function wa(e,t,s){let n=[],r;for(let{runner:a,cwd:l,args:c}of s){if(a!==Gt.name||!await ir(e,l))continue;let p=A(c,Gt.syntax),u=`${(await e.readText(or(p,l,e)??"")??"").replace(/^\s*\/\/.*/gm,"")} ${p.valuesOf("browser")}`;/\bexecutablePath\b/.test(u)||(n.push("chromium",...Object.keys(ga).filter(f=>ga[f]?.test(u))),r??=l)}return r===void 0?[]:[...r===t?[]:[["cd",B(t,r)]],[...ha,ya,...F(n)]]}i(wa,"browserInstalls");function Sa(e){if(!ha.every((r,o)=>e[o]===r))return;let s=['[ -n "$PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD" ]',...F([e,e.filter(r=>r!==ya)].map(P))].join(" || "),n=[sn(s,['echo "onus: Playwright could not fetch its browsers"'])];return{installer:Gt.name,plan:i(async()=>({activate:[],obtain:[],install:n,files:new Map,unlocked:!1,build:[],trusted:[]}),"plan")}}i(Sa,"recogniseBrowserInstall");async function Ne(e,t){let s=await J(e,b(t,"package.json"))??{};return{folder:t,name:R(s.name),manifest:s,scripts:ue(s.scripts)}}i(Ne,"readPackage");function re(e){return Object.assign({},...["peerDependencies","optionalDependencies","dependencies","devDependencies"].map(s=>ue(e[s])))}i(re,"dependenciesOf");async function et(e,t){for(let s of G(t).toReversed()){let n=await ba(e,s);if(s===t||n.members.some(r=>r.folder===t))return n}return ba(e,t)}i(et,"workspaceOf");async function ba(e,t){let s=await Ne(e,t),n=await ke(e,b(t,"pnpm-workspace.yaml"))??{},{workspaces:r}=s.manifest,o=W(n.packages??S(r).packages??r).map(c=>c.replace(/^(!?)\.\//,"$1").replace(/\/$/,"")).filter(c=>c!==""&&c!=="!");if(o.length===0)return{root:s,members:[],settings:n};let a=Te(o.filter(c=>!c.startsWith("!")),{ignore:["**/node_modules/**",...o.flatMap(c=>/^!(.*)/.exec(c)?.[1]??[])]}),l=me(e,/^package\.json$/).filter(c=>c!==t&&E(c,t)&&a(B(t,c)));return{root:s,members:await Promise.all(l.map(c=>Ne(e,c))),settings:n}}i(ba,"readWorkspace");function Z({root:e,members:t}){return[e,...t]}i(Z,"packagesOf");function be(e,t){let s=new Map(Z(e).map(o=>[o.name,o])),n=new Set,r=i(o=>!o||n.has(o)?[]:(n.add(o),[...Object.keys(re(o.manifest)).flatMap(a=>r(s.get(a))),o]),"visit");return t.flatMap(r)}i(be,"inBuildOrder");function nn(e,t){let{root:s,members:n}=e,r=n.filter(o=>o.folder===t||o.scripts.test||!xe(o.folder,s.folder));return be(e,[...r,s])}i(nn,"centralPackages");var ar=["preinstall","install","postinstall","preprepare","prepare","postprepare"],Mu=/^((npx|bunx|pnpm|yarn|node|sh|bash|exec|dlx|-y|--yes|is-ci) )*(\S*\/)?(\.?husky|lefthook|simple-git-hooks|pre-commit|ghooks|git (config|submodule|rev-parse)|\.?git-?hooks|(install|setup)-(git-)?hooks|(husky|lefthook)\/|only-allow|pinst|opencollective|playwright install|cypress install|update-browserslist-db|lerna bootstrap|is-ci$|(curl|wget|degit|git clone) )|^(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci)( |$)/;function rn(e){return ue(ne(S(e.scripts),ar))}i(rn,"installScripts");function va({...e},t){let s=e[t]??"";delete e[t];let n=ut(s),r=n.filter(({words:a})=>{let l=a.join(" "),c=/^(?:npm|pnpm|yarn|bun) (?:run )?(\S+)$/.exec(l)?.[1]??"";return e[c]?va(e,c)==="":Mu.test(l)});return n.every(a=>r.includes(a)||/^(true|exit|echo|:)$/.test(a.words[0]??""))?"":r.reduce((a,l)=>a.replace(l.text,"true"),s)}i(va,"withoutCheckoutSteps");function _a(e,{folder:t,name:s,manifest:n,scripts:r}){let o=ar.map(p=>[p,va(r,p)]),a=Object.fromEntries(o.filter(([,p])=>p!=="")),l=e.has(b(t,"binding.gyp"))&&!a.install&&!a.preinstall;return Object.entries(l?{install:`npm exec --offline -c 'node-gyp rebuild --nodedir="$(dirname "$(dirname "$(command -v node)")")"'`,...a}:a).map(([p,d])=>{let u=vt({npm_lifecycle_event:p,npm_package_name:s??"",npm_package_version:R(n.version)??""}),f=`(cd ${Y(t)} && INIT_CWD="$OLDPWD" PATH="$PWD/node_modules/.bin:$PATH" ${u.join(" ")} sh -c ${ae(d)})`,m=`onus: the ${p} script of ${b(t,"package.json")} failed. It runs offline: if it needs the network, add a step that runs it to environment.setup in onus.yaml.`;return`${f} || { status=$?; echo ${ae(m)}; exit $status; }`})}i(_a,"lifecycleBuild");function cr({folder:e,manifest:t}){return ce(t.bin).flatMap(s=>D(e,s)||[])}i(cr,"binsOf");function Ta(e){let t=e.flatMap(cr);return t.length>0?[`chmod +x ${t.map(Y).join(" ")} 2>/dev/null || true`]:[]}i(Ta,"markBinsExecutable");async function Oa(e){let t=[];for(let s of e.paths().filter(n=>/(^|\/)package\.json$/.test(n))){let n=await J(e,s),r=Object.entries(S(n?.scripts)),o=r.filter(([a])=>!ar.includes(a));o.length!==r.length&&t.push([s,de(JSON.stringify({...n,scripts:Object.fromEntries(o)}))])}return e.with(t)}i(Oa,"withoutLifecycleScripts");var ka=["name","private","bin","os","cpu","libc","workspaces","packageManager","installConfig","config","dependencies","devDependencies","optionalDependencies","peerDependencies","acceptDependencies","peerDependenciesMeta","dependenciesMeta","bundleDependencies","bundledDependencies","catalog","catalogs","overrides","resolutions","pnpm","patchedDependencies","trustedDependencies","allowScripts"],Lu=/^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pnpm-workspace\.yaml|\.?pnpmfile\.[cm]?js|\.yarn\/(releases|plugins|patches)\/.*|(.*\/)?patches\/.*\.(patch|diff))$/,lr="0.0.0",Uu=/^(\*|workspace:[*^~]|(file|link|portal):.*)$/;async function xa(e,t,s){let{root:n,members:r,settings:o}=t,a=await e.readText(b(n.folder,".npmrc"))??"",l=s.name==="npm"&&!/^install-links\s*=\s*true/m.test(a),{linked:c,copied:p}=await pr(e,t,l),d=[...Z(t),...c],u=s.name==="npm"?await J(e,s.lockfile??""):void 0,f=Object.entries(S(u?.packages)),m=p.flatMap($=>H(e,$)),g=le(e,m),h=f.filter(([$,U])=>$.includes("node_modules/")&&S(U).hasInstallScript),y=u?.packages||Du(s)?h:Bu(e,t,s),w=F(h.map(([$])=>$.replace(/.*node_modules\//,""))),T=[JSON.stringify(y),...[...g.values()].map($=>$.oid)],k={linked:c,scripted:w,dependencyScripts:T};if(/inject(ed"|WorkspacePackages"|-workspace-packages)\s*[:=]\s*true/.test(JSON.stringify([o,d.map(({manifest:$})=>$.dependenciesMeta)])+a)||p.some($=>E(n.folder,$)))return{...k,files:"sources"};let _=s.berry||s.name==="pnpm"||u?.packages!==void 0,v=qu([...d.map(({manifest:$})=>$),...f.map(([,$])=>S($))]),x=new Set([n,..._?r:[]].filter($=>r.length===0||!v.has($.name??""))),M=le(e,[s.lockfile??"",...H(e,n.folder).filter($=>Lu.test(B(n.folder,$))),...d.flatMap(({folder:$})=>["package.json",".npmrc","pnpm-lock.yaml"].map(U=>b($,U))),...await Hu(e,t)]);for(let $ of d){let U=b($.folder,"package.json");await J(e,U)&&M.set(U,Wu($.manifest,x.has($)))}if(u&&s.lockfile){let $=[...x].map(({folder:U})=>B(n.folder,U));M.set(s.lockfile,Gu(u,$))}for(let $ of[...r,...c].flatMap(cr))M.set($,await Vu(e,$));return{...k,files:new Map([...M,...g])}}i(xa,"installInputs");function Du({name:e,version:t=""}){return e==="bun"||e==="pnpm"&&Number.parseInt(t,10)>=10}i(Du,"blocksScripts");function Bu(e,t,{lockfile:s=""}){let n=Z(t).map(({manifest:r})=>[re(r),ne(r,["overrides","resolutions"])]);return[e.entries.get(s)?.oid,n]}i(Bu,"allDependencies");function qu(e){let t=e.flatMap(s=>Object.entries(re(s)));return new Set(t.filter(([,s])=>!Uu.test(s)).map(([s])=>s))}i(qu,"namesWithRanges");function Wu(e,t){let s=t?lr:e.version,n=ne(S(e.publishConfig),["directory","linkDirectory"]),r=n.directory===void 0?void 0:n;return de(`${JSON.stringify({...ne(e,ka),version:s,publishConfig:r},null,2)}
`)}i(Wu,"installManifest");function Gu(e,t){let s={...S(e.packages)};for(let n of t){let r=s[n];Oe(r)&&(s[n]={...ne(r,[...ka,"dev"]),version:lr})}return de(JSON.stringify({...e,version:lr,packages:e.packages&&s}))}i(Gu,"npmLockfile");async function Vu(e,t){let s=/^#!.*/.exec(await e.readText(t)??"")?.[0]??"#!/usr/bin/env node";return de(`${s}
`,"executable")}i(Vu,"placeholderFor");async function pr(e,t,s){let n=Z(t),r=[...n],o=new Set;for(let{folder:a,manifest:l}of r){let c=a===t.root.folder?t.settings:{},{overrides:p,resolutions:d,pnpm:u}=l,f=[p,d,S(u).overrides,c.overrides];for(let m of ce([re(l),f,c.catalog])){let[,g,h]=/^(file:|link:|portal:|patch:[^#]*#(?:~\/)?|(?=\.\.?(?:\/|$)))([^:]*)/.exec(m)??[],y=h===void 0?void 0:D(a,h);if(y===void 0)continue;g==="link:"||g==="portal:"||s&&!e.has(y)||o.add(y),!e.has(y)&&!r.some(T=>T.folder===y)&&r.push(await Ne(e,y))}}return{linked:r.slice(n.length).filter(({folder:a})=>!o.has(a)),copied:[...o]}}i(pr,"localDependencies");async function Hu(e,{root:t,settings:s}){let n=await Promise.all([".yarnrc",".yarnrc.yml"].map(o=>e.readText(b(t.folder,o))));return[...ce([s.patchedDependencies,s.pnpmfile]),...ce([t.manifest.patchedDependencies,S(t.manifest.pnpm).patchedDependencies]),...n.join(`
`).match(/[^\s"']+\.c?js\b/g)??[]].flatMap(o=>D(t.folder,o)??[])}i(Hu,"filesNamedBySettings");var Ju=/^(file:|link:|portal:|patch:|workspace:|npm:|git|https?:|\.{0,2}\/|[\w-]+\/[\w.-]+(#|$))/,zu=/(^|\/)(\.?pnpmfile\.[cm]?js$|\.yarn\/plugins\/)/,Ku=/^(npx )?(husky|lefthook|simple-git-hooks)( install)?( \|\| true)?$/;async function Ea(e,t,s){return zu.test(s)?["an install hook changed"]:/\.([cm]?[jt]s|sh)$/.test(s)?await Xu(t,s)?["an install script runs this file"]:[]:C(s)!=="package.json"?[]:co(await dr(e,s),await dr(t,s)).map(r=>`the ${r} script changed`)}i(Ea,"effectsOfEdit");async function $a(e,t){let s=await et(e,""),{linked:n,copied:r}=await pr(e,s,!0);return[...nn(s,""),...n].some(a=>a.folder===t)||r.some(a=>E(t,a))}i($a,"installsFolder");async function dr(e,t){let s=Object.entries(rn(await J(e,t)??{}));return Object.fromEntries(s.filter(([,n])=>!Ku.test(n)))}i(dr,"scriptsWithEffect");async function Xu(e,t){for(let s of G(N(t)).filter(n=>!xe(n,"")))if(Object.entries(await dr(e,b(s,"package.json"))).flatMap(([o,a])=>o.endsWith("install")?ut(a):[]).some(({words:o})=>o.slice(0,2).some(a=>D(s,a)===t)))return!0;return!1}i(Xu,"runsOnInstall");async function Pa(e,t){let s=C(t),r=await(s==="package.json"?J:s==="pnpm-workspace.yaml"?ke:void 0)?.(e,t)??{},{overrides:o,resolutions:a,patchedDependencies:l}={...r,...S(r.pnpm)},c={...re(r),...ue(o),...ue(a)},p=Object.entries(c).filter(([,d])=>Ju.test(d));return{...Object.fromEntries(p),...ue(l)}}i(Pa,"packageSources");var ur={pnpm:["pnpm-lock.yaml"],yarn:["yarn.lock"],bun:["bun.lock","bun.lockb"],npm:["npm-shrinkwrap.json","package-lock.json"]},Vt="24",Yu={"5.3":"6","5.4":"7","6.0":"8","6.1":"8"};function Ge(e){return e!==void 0&&Object.hasOwn(ur,e)}i(Ge,"isInstallerName");function Ra(e,t,s){return ur[s].map(n=>b(t,n)).find(n=>e.has(n))}i(Ra,"lockfileOf");function Na({manifest:e}){let t=S(e,"devEngines","packageManager"),s=R(e.packageManager)??`${R(t.name)}@${R(t.version)}`,[,n,r]=/^\^?(\w+)(?:@[\^~]?(\d+(?:\.\d+){0,2}(?:-[\w.]+)?))?/.exec(s)??[];return{name:n,version:r}}i(Na,"declaredInstaller");function Qu(e,t){let{name:s}=Na(t);return Ge(s)?s:Object.keys(ur).filter(Ge).find(r=>Ra(e,t.folder,r))??(e.has(b(t.folder,"pnpm-workspace.yaml"))?"pnpm":"npm")}i(Qu,"installerNameOf");async function _t(e,t,s=Qu(e,t)){let n=Ra(e,t.folder,s),r=Na(t),o=(r.name===s?r.version:void 0)??await Se(e,t.folder,s,{files:s==="bun"?[".bun-version"]:[]})??(s==="npm"?void 0:Zu(s,await e.readText(n??"")??""));return{name:s,version:o,lockfile:n,berry:s==="yarn"&&!/^[01]\b/.test(o??"")}}i(_t,"installerOf");function Zu(e,t){if(e==="pnpm")return Yu[/^lockfileVersion: '?([\d.]+)/m.exec(t)?.[1]??""]??"10";let s=e==="yarn"?/^__metadata:\s+version: (\d+)/m.exec(t)?.[1]:void 0;return s===void 0?"1":Number(s)<8?"3":"4"}i(Zu,"releaseOf");function ja({version:e=""},t){let s=Number.parseInt(e,10)>10?"pnpm":"npm";return t.map(n=>`${s}_config_${n}`).join(" ")}i(ja,"pnpmSettings");function Ia(e){let{name:t,berry:s}=e,r=["verify_deps_before_run","manage_package_manager_versions","enable_global_virtual_store"].map(o=>`${o}=false`);return['export PATH="$ONUS_STATE/installer/node_modules/.bin:$PATH" npm_config_update_notifier=false',...t==="pnpm"?[`export ${ja(e,r)}`]:[],...s?["export YARN_NODE_LINKER=node-modules YARN_ENABLE_TELEMETRY=0"]:[]]}i(Ia,"activateInstaller");function Aa({name:e,version:t,berry:s}){if(t===void 0)return[];let n=i((o,a='"$ONUS_STATE/installer"')=>`npm_config_dangerously_allow_all_scripts=true npm install --prefix ${a} --no-audit --no-fund --ignore-scripts=false ${o}`,"fetch"),r={npm:[n(`npm@${t}`)],yarn:[n(`${s?"@yarnpkg/cli-dist":"yarn"}@${t}`)],pnpm:[n(`pnpm@${t}`),`pnpm store path >/dev/null 2>&1 || ${n(`node@${Vt}`)}`],bun:[n(`bun@${t}`,'"$ONUS_SCRATCH/bun-package"'),'mkdir -p "$ONUS_STATE/installer/node_modules/.bin"','cp -L "$ONUS_SCRATCH/bun-package/node_modules/.bin/bun" "$ONUS_STATE/installer/node_modules/.bin/bun"','ln -sf bun "$ONUS_STATE/installer/node_modules/.bin/bunx"']};return[`case "$(cd / && COREPACK_ENABLE_NETWORK=0 ${e} --version 2>/dev/null)" in ${t}|${t}.*) ;; *)`,'if command -v npm >/dev/null; then (cd "$ONUS_SCRATCH"',...r[e],"); fi ;; esac","hash -r"]}i(Aa,"obtainInstaller");function Ca(e){let{name:t,berry:s}=e;return`export npm_config_cache="$ONUS_SCRATCH/npm" npm_config_engine_strict=false ${{npm:"npm_config_audit=false npm_config_fund=false",pnpm:ja(e,["store","cache","state"].map(r=>`${r}_dir="$ONUS_SCRATCH/pnpm-${r}"`)),yarn:s?'YARN_GLOBAL_FOLDER="$ONUS_SCRATCH/yarn" YARN_ENABLE_GLOBAL_CACHE=true YARN_ENABLE_NETWORK=true YARN_ENABLE_IMMUTABLE_INSTALLS=false':'YARN_CACHE_FOLDER="$ONUS_SCRATCH/yarn" YARN_IGNORE_ENGINES=true',bun:'BUN_INSTALL_CACHE_DIR="$ONUS_SCRATCH/bun"'}[t]}`}i(Ca,"cachesInScratch");var ef=/^(-w|-F|--(workspace|filter|omit|include|registry|loglevel|reporter|network-timeout|mode|cache))$/,tf=/^(-g|-C|--(global|prefix|dir|cwd|location|install-links))$/,sf=/^--(frozen-lockfile|immutable(-cache)?)$/;function fr(e){return`export PATH=./node_modules/.bin:"$PWD/node_modules/.bin":${Y(b(e,"node_modules/.bin"))}:"$PATH"`}i(fr,"binPath");function Fa(e,t){let[s,...n]=e;if(!Ge(s))return;let r=A(n,ef),[o=s==="yarn"?"install":"",...a]=r.positionals;if(!(!(/^(install|i|ci|clean-install)$/.test(o)&&a.length===0)||r.valuesMatching(tf).length>0))return{installer:s,plan:i(c=>nf(c,t,s,n),"plan")}}i(Fa,"recogniseNodeInstall");async function nf(e,t,s,n){let r=await et(e,t),{root:o,members:a,settings:l}=r,c=await _t(e,o,s),{files:p,linked:d,scripted:u,dependencyScripts:f}=await xa(e,r,c),m=[...d,...nn(r,t)],g=await J(e,b(o.folder,"package.json"))!==void 0&&!await Ke(e,b(o.folder,"pnpm-workspace.yaml"),ke),h=Z(r).some(({manifest:$})=>Object.keys(re($)).length>0),y=h||a.length>0||!g,w=Object.values(o.scripts).some($=>s!=="npm"&&$.includes(s)),T=Z(r).some(({scripts:$,manifest:U})=>/\bbun test\b/.test(Object.values($).join())&&!("bun"in re(U))),k=[...y||w?[c]:[],...T&&s!=="bun"?[await _t(e,o,"bun")]:[]],O=await e.readText(b(o.folder,".npmrc"))??"",_=!n.includes("--ignore-scripts")&&!/^ignore-scripts\s*=\s*true/m.test(O),v=_&&p!=="sources",x=n.filter($=>!sf.test($)).map($=>/^(ci|clean-install)$/.test($)?"install":$),M=P([s,...c.lockfile?n:x]);return{activate:[fr(o.folder),...Ia(c)],obtain:k.length>0?[Ca(c),...k.flatMap(Aa)]:[],install:y?[v?rf(M,P([s,...x]),c,u):M]:[],files:y?p:new Map,unlocked:h&&!c.lockfile,build:[...v?m.flatMap($=>_a(e,$)):[],...Ta([...a,...d])],trusted:[_?f:[],Object.entries(l).filter(([$])=>/regist|built|builds|pnpmfile|configDep|script/i.test($)),ne(o.manifest,["packageManager","trustedDependencies","allowScripts","pnpm","dependenciesMeta"]),m.flatMap(({manifest:$})=>Object.entries(rn($)))]}}i(nf,"planNode");function rf(e,t,{name:s,berry:n},r){let o=s==="npm"?F([e,t]):[e];return sn(e,[`echo "${aa} without the install scripts of dependencies"`,o.map(a=>`${a} ${n?"--mode=skip-build":"--ignore-scripts"}`).join(" || "),...r.map(a=>`${P(["npm","rebuild","--",a])} || true`)])}i(rf,"leniently");var of=bs([/^npm (warn|WARN|notice|http|timing) /,/^npm (error|ERR!)( A complete log .*|\s*)$/,/^(added|removed|changed) \d+ packages?|^up to date|^\d+ packages? (is|are) looking for funding|^ +run `npm fund`/,/^(Progress: resolved|Packages: [+-]|Scope: |Lockfile is up to date|Downloading )|^[+-]+$|^\s*\[?WARN\]?\s/,/^(yarn install v|\[\d\/\d\] |warning |info (No lockfile|Visit) )/,/^➤ YN00(00: ([┌└]|· Yarn)|02|07|13|32|60|61|85|86)/]),Ma={recognise:i((e,t)=>Fa(e,t)??Sa(e),"recognise"),patterns:{runnerPackage:/^(?!.*(eslint|@types)).*(?<![a-z])(vitest|jest|mocha|ava|jasmine|tape?|playwright|chai|expect)(?![a-z])/,progress:of,lockfile:/(^|\/)(npm-shrinkwrap\.json|[^/]*[.-]lock(b|\.json|\.yaml))$/,registrySettings:/(^|\/)(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|\.?pnpmfile\.[cm]?js|\.yarn\/(plugins|releases)\/.*)$/,fetchesTools:/^npm (i|install) (-g|--global) /,configures:/^(npm|pnpm|yarn) config( |$)/,superseded:/^corepack (enable|prepare|install)\b/,homeLitter:/^\.npm($|\/(_logs|_update-notifier-last-checked)(\/|$))/},dependencyFolder:"node_modules",activate:i((e,t)=>e.has(b(t,"package.json"))?[fr(t)]:[],"activate"),withoutInstallScripts:Oa,codeIn:i((e,t)=>C(t)==="package.json"?J(e,t).then(s=>s?.scripts):void 0,"codeIn"),packageSources:Pa,effectsOfEdit:Ea,installsFolder:$a};var La=/^(echo|date|true|printf|clear|set|sleep|:|exit( 0| \$\?)?$)( |$)/,mr=/^(codecov|coveralls|codacy-coverage|codeclimate-test-reporter|istanbul-badges-readme|make-coverage-badge|(jest-)?coverage-badges?|(nyc|c8|istanbul)( -\S+)* (report|check-coverage|merge)|(cat|open) \S*(coverage|lcov)\S*)( |$)/,gr=/^(cat|tee|tap-[\w-]+|faucet|pino-pretty|bunyan)( |$)/,on=/^(eslint|tslint|oxlint|oxfmt|stylelint|jshint|jscs|jslint|xo|(semi|ts-)?standard|neostandard|snazzy|biome|rome|prettier(-\w+)?|dprint|markdownlint(-cli2?)?|remark|cspell|editorconfig-checker|eclint|ls-lint|commitlint|lockfile-lint|template-oss-check|publint|knip|depcheck|sort-package-json|tsc|tsgo|vue-tsc|svelte-check|tsd|tstyche|dtslint|attw|flow|type-coverage|(next|ng|vue-cli-service|tsdx|dts|gts|deno|expo|kcd-scripts) (lint|fmt|check|format)|astro check|nuxi typecheck)( |$)/,Ua=/^(docker(-compose)?|podman|aud|audit-ci|snyk|(npm|pnpm|yarn|bun)( --(prefix|cwd|dir) \S+)? (install|i|ci|audit|outdated)|(playwright|cypress) install)( |$)/,an=/^(shx )?(mkdirp?|cp|mv|rimraf|rm|del(-cli)?)( |$)/,cn=/^(ava|tape?|uvu|jasmine|karma|qunit|lab|borp|cypress|(bun|deno|playwright|ng) test)( |$)|^(node|tsx|ts-node) (\S+ )*(\S*[/._-])?(test|spec)s?\.[cm]?[jt]sx?( |$)/;function Da(e){let t=/(?<=^|[\s(/])(nyc|c8)(?= )/g;return e.search(t)<0?e:e.replace(/ --(100|check-coverage(=true)?)(?= )/g,"").replace(t,"$1 --check-coverage=false")}i(Da,"withoutThresholds");var hr=/(^|\/)(tests?|__tests__|spec)\/.*\.[cm]?[jt]sx?$|[._-](test|spec)\.[cm]?[jt]sx?$|(^|\/)test\.[cm]?js$/,af=/^(babel|rollup|webpack|esbuild|swc|tsup|tsdown|tshy|unbuild|microbundle|bunchee|pkgroll|coffee|peggy|pegjs|mkdirp?|cp|mv|cpy|copyfiles|rimraf|rm|del(-cli)?|shx|graphql-codegen)( |$)|^(vite|gulp|grunt|make|prisma|nuxi|svelte-kit) (build|compile|generate|prepare|sync)|^(node|tsx|ts-node|bun|sh|bash) \S*(build|compile|generate)/,cf=["node","import","require","default"],lf=24;async function Ba(e,{words:t,cwd:s,role:n}){if(n==="build")return!0;if(t[0]==="tsc")return pf(e,s,t.slice(1));let r=t.join(" ");return af.test(r)&&!cn.test(r)}i(Ba,"isBuildStep");async function pf(e,t,s){let n=A(s,/^(-p|--project)$/);if(n.valuesMatching(/^--(noEmit|emitDeclarationOnly)$/).length>0)return!1;let r=D(t,n.valuesMatching(/^(-p|--project)$/)[0]??".")??"",o=e.has(r)?r:b(r,"tsconfig.json"),{readTsconfig:a}=await import("./chunk-5TK7WMH4.js"),{compilerOptions:l,extendsUnknown:c}=await a(e,o),p=H(e,t).some(d=>/(?<!\.d)\.[cm]?tsx?$/.test(d));return c&&!l.outDir&&!p?!1:e.has(o)&&!l.noEmit&&!l.emitDeclarationOnly}i(pf,"emitsJavaScript");function qa(e,t){return`{ [ ! -e ${ae(b(B(e,t.cwd),"package.json"))} ] || ${Ze(e,t)}; }`}i(qa,"unlessRemoved");async function Wa(e,t,s){let{root:n,members:r}=t,o=[s,...r.filter(({folder:m})=>s===n&&!xe(m,n.folder))],a=new Set(o.flatMap(({manifest:m})=>Object.keys(re(m)))),l=[n,...r].filter(({name:m})=>m&&a.has(m)&&r.length>0),c=be(t,l),p=await df(e,[s,n]),d=i(m=>{let g=/\bconditions\b/.test(p)||new RegExp(`['"^]${De(m.name??"\0")}['"$/]`).test(p);return m.scripts.build!==void 0&&Ga(e,m).length>0&&!g},"isUnbuilt"),u=c.filter(m=>m!==s||s===n).filter(d);return!u.includes(s)&&d(s)&&await uf(e,s)?[...u,s]:u}i(Wa,"unbuiltPackages");async function df(e,t){let s=["vitest","vite","jest"].flatMap(p=>["ts","mts","js","mjs","cjs"].map(d=>`${p}.config.${d}`)),n=i(p=>Promise.all(t.flatMap(({folder:d})=>p.map(u=>e.readText(b(d,u))))),"read"),r=await n(s),o=t.map(({manifest:p})=>JSON.stringify(p.jest)),a=[...r,...o],l=/tsconfig-?paths|pathsToModuleNameMapper/i.test(a.join()),c=await n(l?["tsconfig.json","tsconfig.base.json","tsconfig.test.json"]:[]);return[...a.filter(p=>/alias|moduleNameMapper|conditions/.test(p??"")),...c].join(`
`)}i(df,"runnerSettings");function Ga(e,{folder:t,manifest:s}){let n=i(r=>Oe(r)?Object.keys(r).flatMap(o=>o.startsWith(".")||cf.includes(o)?n(r[o]):[]):ce(r),"targets");return n(s.exports??s.main??s.module).filter(r=>!r.includes("*")).flatMap(r=>D(t,r)??[]).filter(r=>!["",".js","/index.js"].some(o=>e.has(r+o)))}i(Ga,"missingEntries");async function uf(e,t){let s=H(e,t.folder),n=s.filter(c=>hr.test(B(t.folder,c))),r=n.filter((c,p)=>p%Math.ceil(n.length/lf)===0),o=Ga(e,t).map(c=>b(t.folder,B(t.folder,c).split("/")[0]??"")).filter(c=>!s.some(p=>E(p,c))),a=i(async c=>[...(await e.readText(c)??"").matchAll(/(?:from|require\(|import\(?) ?['"]([^'"\n]+)/g)].some(([,p=""])=>{if(!p.startsWith("."))return t.name!==void 0&&E(p,t.name);let d=D(N(c),p)??"/";return d===t.folder||o.some(u=>E(d,u))}),"importsBuild"),l=(await Promise.all(r.map(a))).filter(Boolean).length;return l>0&&l*5>=r.length}i(uf,"testsImportBuild");var wr=new Map([["vitest","vitest"],["jest","jest"],["mocha","mocha"],["_mocha","mocha"],["ava","ava"],["jasmine","jasmine"],["tap","tap"],["tape","tape"]]),Va=/^(bun|playwright)$/,ff=/^(bench|reset-cache|init|build|report|plugin|list|repl|replay)$/,mf=/^(npx|bunx|pnpx|(npm|pnpm|yarn) exec|bun x)( -\S*)* /,gf=/^(nyc|c8|istanbul|time)$/,hf=/^(dotenvx?|env-cmd|xvfb-run|xvfb-maybe)$/,yf=/^((react-scripts(-ts)?|craco|react-app-rewired|rescripts|tsdx|dts|kcd-scripts) test|wp-scripts test-unit-js)$/,wf=/^(vitest|jest|_?mocha|node|tsx|npm|pnpm|yarn|npx|cross-env|ava|tape?|uvu|jasmine|playwright|bun|react-scripts|craco|react-app-rewired|vue-cli-service|tsdx|turbo|nx)$/;function yr(e){let[,t,s]=/node_modules\/(?:\.bin\/([^/]+)$|(jest|mocha|vitest|jasmine|tape)(?:-cli)?\/(?:bin\/|vitest\.mjs|dist\/cli(?:-wrapper)?\.js))/.exec(e)??[];return t??s??e}i(yr,"programOf");function mt({env:e,words:t,launcher:s=[]}){let[n="",...r]=t,o=yr(n),a=i((d,u={})=>mt({env:{...e,...u},words:d,launcher:s}),"inner");if(o==="cross-env"||o==="env"){let d=os(r);return a(d.words,d.env)}let l=mf.exec(t.join(" "))?.[0];if(l&&!/ (-r|--recursive|-ws|--workspaces?|--filter|-[wF])\b/.test(l))return a(t.slice(l.split(" ").length-1));let c=r.findIndex(d=>wf.test(yr(d)));if(hf.test(o)&&c>=0)return mt({env:e,words:r.slice(c),launcher:[...s,...t.slice(0,c+1)]});if(gf.test(o)&&c>=0)return a(r.slice(c).filter(d=>o!=="istanbul"||d!=="--"));if(o==="node"&&!r[0]?.startsWith("-")&&wr.has(r[1]??""))return a(r.slice(1));let p=r.findIndex(d=>d.includes("node_modules/")&&wr.has(yr(d)));if(o==="node"&&p>=0){let d=[e.NODE_OPTIONS??[],r.slice(0,p)].flat().join(" ");return a(r.slice(p),d?{NODE_OPTIONS:d}:{})}return{env:e,launcher:s,words:t.length>0?[o,...r]:[]}}i(mt,"unwrap");function ln({env:e,words:t},s,n=[]){let[r="",...o]=t,a=t.slice(0,2);if(a.join(" ")==="vue-cli-service test:unit"&&n.includes("@vue/cli-plugin-unit-jest")||yf.test(a.join(" ")))return{runner:"jest",program:a,cwd:s,args:t.slice(2),env:e};let c=wr.get(r);if(c==="jasmine"){let p=o.filter(u=>/^\w+=/.test(u)),d=o.filter(u=>!p.includes(u));return{runner:c,cwd:s,args:d,env:{...e,...os(p).env}}}if(c)return ff.test(o[0]??"")?void 0:{runner:c,cwd:s,args:o,env:e};if(Va.test(r)&&o[0]==="test")return{runner:r,program:a,cwd:s,args:o.slice(1),env:e};if(!(!o.includes("--test")||!o[0]?.startsWith("-")||r!=="node"&&r!=="tsx"))return{runner:"node:test",cwd:s,args:r==="tsx"?["--import","tsx",...o]:o,env:e}}i(ln,"runnerCall");function ps(e,t){return Va.test(e)?{runner:e,program:[e,"test"],cwd:t,args:[],env:{}}:{runner:e,cwd:t,args:e==="node:test"?["--test"]:[],env:{}}}i(ps,"bareCall");var Ha=/^(not )?ok (\d+)(?: -)?(?: (.*))?$/,za=/(?:^|\s)# (?:SKIP|TODO)\b.*$/,Ja="    ";function Ht(e){return Ka(e.split(/\r?\n/))}i(Ht,"readTap");function Ka(e){let t=[],s=[],n=[],r,o=i(()=>{let a=n;return n=[],a.length>0?Ka(a).points:void 0},"takeNested");for(let[a,l]of e.entries()){let c=t.at(-1),[,p,d,u=""]=Ha.exec(l)??[];if(c&&r)l!=="  ..."?r.push(l.slice(2)):[c.diagnostics,r]=[r.join(`
`),void 0];else if(l==="  ---"&&Ha.test(e[a-1]??""))r=[];else if(l.startsWith(Ja))n.push(l.slice(Ja.length));else if(l==="}"&&c)c.children=o();else if(l.startsWith("# "))s.push(l.slice(2));else if(Number(d)===t.length+1){let f=za.test(u)?"skipped":p?"failed":"passed";t.push({title:Sf(u),status:f,diagnostics:"",children:o(),comments:s}),s=[]}}return{points:t,comments:s}}i(Ka,"levelOf");function Sf(e){return e.replace(za,"").replace(/ \{$/,"").replace(/(?:^| )# time=\S+$/,"").replace(/\\([#\\])/g,"$1").trim()}i(Sf,"titleOf");var pn=/^1\.\.\d+/,bf=/^( *)(?:at|stack|source|errorOrigin|tapCaught|test):.*(?:\n(?:\1 .*|\s*$))*\n?/gm;function Jt(e,t,s){let n=s.filter(({status:a})=>a==="failed");if(n.length===0){let a=s.length>0&&s.every(({status:l})=>l==="skipped");return{type:"case",file:e,path:t,status:a?"skipped":"passed"}}let r=n.map(({title:a,diagnostics:l})=>`${a===t.at(-1)?"":a}
${l.replace(bf,"")}`.trim()).join(`
`),o=new RegExp(`${De(C(e))}:(\\d+)`).exec(n[0]?.diagnostics??"")?.[1];return{type:"case",file:e,path:t,status:"failed",message:r,line:o?Number(o):void 0}}i(Jt,"caseOfPoints");var vf=["{,src/,source/}test.*","**/{__tests__,test,tests}/**","**/{*.spec.*,*.test.*,test-*}","!**/{test,tests}/**/{helper,fixture}{,s}/**","!**/__tests__/**/__{helper,fixture}{,s}__/**"],_f=/(?:^|\/)(?:_(?!_)|\.\w)|\.d\.[cm]?ts$/,Xa={name:"ava",program:["ava"],syntax:{valued:j("config c concurrency m match nodeArguments T timeout")},dropped:j("w watch u updateSnapshots t tap v verbose failFast"),flags:"--tap --no-fail-fast",printsReport:!0,namesFilesBy:"glob",takesFiles:"each",onlyHides:"file",finished:pn,matchesNothing:/^not ok 1 - Couldn.t find any matching tests/,async collection(e,t,s){let n=K(s,t,[...e.valuesOf("config"),"ava.config"]).slice(0,1),r=[...n,b(t,"package.json")],o=(await Promise.all(r.map(y=>dt(s,y,"ava")))).flat(),a=i(y=>o.filter(({keys:w})=>w.includes(y)).map(({value:w})=>w),"at"),l=a("files"),c=l.some(y=>!y.startsWith("!"))?l:[...vf,...l],p=V(t,c),d=Pe(t,e.positionals),u=V(t,e.positionals),f=o.filter(({keys:y})=>y.includes("extensions")).map(({keys:y,value:w})=>y.at(-1)==="extensions"?w:y.at(-1)),m=a("typescript").length>0?["ts","cts","mts"]:[],g=[...f.length>0?f:["js","cjs","mjs"],...m],h=i(y=>e.positionals.length===0?p(y):u(y)||d(y)&&p(y),"isChosen");return{collects:i(y=>se.test(y)&&z(y,t)&&g.some(w=>y.endsWith(`.${w}`))&&!_f.test(B(t,y))&&h(y),"collects"),configs:n,required:a("require")}},async parse({text:e,files:[t]}){let{points:s}=Ht(e),n=s.map(a=>Jt(t,[a.title],[a])),r=s.filter(({status:a})=>a==="failed");if(/^1\.\.0$/m.test(e)&&r.length>0)return[{type:"file",file:t,state:"load-failed",message:r.map(({title:a})=>a).join(`
`)}];let o=/^# (\d+ tests? remaining in .*)/m.exec(e)?.[1];return o?[...n,{type:"file",file:t,state:"unanswered",message:o}]:n}};var Tf=/[._](?:test|spec)\.[cm]?[jt]sx?$/,Of=/\bspawn(?:Sync)?\b|\bchild_process\b|\bexeca\b|\bnew Worker\b|\$`.*\bbunx?\b/,Ya=`"$ONUS_REPO/${Lo}"`,Qa={name:"bun",aliases:["bun test"],program:["bun","test"],syntax:{valued:j(`timeout rerunEach retry seed coverage(Reporter|Dir) t testNamePattern reporter\\w* maxConcurrency r preload
      require import pathIgnorePatterns shard timings environment globals envFile conditions d define tsconfigOverride`)},dropped:j("u updateSnapshots watch hot bail coverage\\w* reporter\\w* dots changed shard (updateT|t)imings"),flags:`--reporter=junit --reporter-outfile={batch}.report $([ ! -f ${Ya} ] || echo --preload=${Ya})`,namesFilesBy:"path",takesFiles:"one-process",onlyHides:"file",finished:/<\/testsuites>/,matchesNothing:/^error: regex .* matched 0 tests|^ 0 fail\nRan 0 tests/,async collection(e,t,s){let n=b(t,"bunfig.toml"),r=S(await L(s,n)),o=S(r.test),a=q(t,R(o.root)??""),l=Pe(t,[...e.valuesOf("pathIgnorePatterns"),...ce(o.pathIgnorePatterns)]),c=i(m=>Tf.test(m)&&z(m,a)&&!/(?:^|\/)\.\w/.test(B(a,m))&&!l(m),"isFound"),p=e.positionals.filter(m=>!/^\d+$/.test(m)),d=Pe(t,p),u=pt(p.map(m=>g=>d(g)||B(t,g).includes(m)),c,s),f=p.filter(m=>m.startsWith("./")).map(m=>q(t,m));return{collects:i(m=>u(m)||f.includes(m),"collects"),configs:s.has(n)?[n]:[],required:[...e.valuesOf("r","preload","require","import"),...ce(o.preload)]}},async parse({text:e,fileAt:t}){let{junitOf:s}=await import("./chunk-YFEU4Y3Z.js"),{cases:n}=s(e,"Bun's report");return n.map(({file:r="",suites:o,classname:a,name:l,status:c,line:p,message:d,flaky:u})=>{let f=t(r),m=n.every(h=>h.file!==r||h.name===l);if(l==="(unhandled error)"&&m)return{type:"file",file:f,state:"load-failed",message:d};let g=o.length>1?o.slice(1):a?[a]:[];return{type:"case",file:f,path:[...g,l],status:c,line:p,message:d,flaky:u}})},async isBlind({tree:e,invocation:t}){let n=e.paths().filter(r=>se.test(r)&&z(r,t.cwd)).filter(r=>!/(?:^|\/)(?:scripts|examples?|bench\w*)\//.test(r));return(await $e(e,n,r=>Of.test(r))).length>0}};var ec=ye(Za(),1);var xf=["mjs","json","js"].map(e=>`spec/support/jasmine.${e}`),tc={name:"jasmine",program:["jasmine"],syntax:{valued:j("config")},dropped:j("failFast stopOnFailure reporter parallel"),flags:'"--helper=$ONUS_TOOLS/jasmine-reporter.cjs"',tools:{"jasmine-reporter.cjs":ec.default},reportVariable:"ONUS_JASMINE_REPORT",namesFilesBy:"glob",takesFiles:"one-process",marker:"global.__onusLoads(file);",finished:/^done$/,matchesNothing:/^Incomplete: No specs found/,async collection(e,t,s,n){let r=e.valuesOf("config")[0]??n.JASMINE_CONFIG_PATH,o=K(s,t,r===void 0?xf:[r]).slice(0,1),a=o[0]?await Bt(s,o[0]):[],l=q(t,Q(a,"spec_dir")[0]??""),c=e.positionals.length>0?V(t,e.positionals):V(l,Q(a,"spec_files")),p=[V(l,Q(a,"helpers")),V(t,e.valuesOf("helper"))],d=s.paths().filter(u=>z(u,"")&&p.some(f=>f(u)));return{collects:i(u=>se.test(u)&&c(u),"collects"),configs:[...o,...d],required:[...e.valuesOf("require"),...Q(a,"requires")]}},async parse({text:e}){let t=e.split(`
`).slice(0,-1),s=t.filter(n=>n!=="done").map(go);return t.includes("done")?s.filter(({type:n})=>n!=="file"):s}};var Ef=["**/{test,tests,__test__,__tests__}/**","**/{,*.}{test,tests,spec}.*"],$f=["**/{fixture,fixtures,dist,tap-snapshots}/**","**/tap-testdir-*/**"],Pf=`$(case $(tap --version) in
(?.* | 1[0-4].*) echo --no-coverage ;;
(1[5-7].*) echo --no-coverage --no-check-coverage ;;
(*) echo --disable-coverage --allow-empty-coverage ;;
esac)`,sc={name:"tap",program:["tap"],syntax:{valued:j(`R reporter r reporterArg reporterFile j jobs t timeout g grep o outputFile d outputDir s save rcfile nodeArg
      testArg testEnv nycArg before after include exclude serial plugin tsconfig testRegex testIgnore M coverageMap coverageReport
      branches functions lines statements shard`)},dropped:j(`R.* reporter\\w* w watch b bail n changed s save o outputFile d outputDir snapshot shard 100 M branches functions
    lines statements (no)?[cC]ov \\w*[cC]overage\\w*`),flags:`--reporter=tap --no-bail ${Pf}`,printsReport:!0,namesFilesBy:"path",takesFiles:"each",finished:/^(?:not )?ok 1 /,async collection(e,t,s){let n=K(s,t,[...e.valuesOf("rcfile"),".taprc"]).slice(0,1),r=[...await dt(s,b(t,"package.json"),"tap"),...n[0]?Fs(await ke(s,n[0])):[]],o=i((f,m=[])=>[e.valuesOf(f),Q(r,f)].find(g=>g.length>0)??m,"at"),a=e.positionals.filter(f=>f!=="run"),l=a.length>0?a:o("files"),c=o("include",Ef).map(f=>f.replace("__EXTENSIONS__","*")),p=l.length>0?Pe(t,l):V(t,c),d=V(t,o("exclude",$f)),u=V(t,l);return{collects:i(f=>se.test(f)&&!/\.d\.[cm]?ts$/.test(f)&&(u(f)||z(f,t)&&p(f)&&!d(f)),"collects"),configs:n,required:[...o("before"),...o("after")]}},async parse({text:e,files:[t]}){let[s]=Ht(e).points;if(!s)return[];let n=s.children??[];if(s.status==="failed"&&n.length===0)return[{type:"file",file:t,state:"load-failed"}];let r=nc(t,[],n.length>0?s:{...s,children:void 0});return s.status!=="failed"||n.some(({status:a})=>a==="failed")?r:[...r,{type:"file",file:t,state:"unanswered"}]}};function nc(e,t,s){let n=s.children??[],r=n.filter(({children:c,status:p})=>c||p==="skipped"),o=n.filter(c=>!r.includes(c)),a=s.status==="failed"&&t.length>0&&n.every(({status:c})=>c!=="failed"),l=n.length===0||a||s.status==="skipped"?[s]:o;return[...l.length>0?[Jt(e,t.length>0?t:["(outside any test)"],l)]:[],...(s.status==="skipped"?[]:r).flatMap(c=>nc(e,[...t,c.title],c))]}i(nc,"casesOf");var Sr="Onus runs ",rc={name:"tape",program:["tape"],syntax:{valued:j("r require import i ignore ignorePattern")},flags:"",printsReport:!0,namesFilesBy:"glob",takesFiles:"one-process",marker:`require(require.resolve('tape', { paths: [process.cwd()] }))('${Sr}' + file, (t) => t.end());`,onlyHides:"run",finished:pn,async collection(e,t,s){let n=V(t,e.positionals),r=K(s,t,e.positionals);return{collects:i(o=>se.test(o)&&(n(o)||r.includes(o)),"collects"),configs:[],required:e.valuesOf("r","require","import")}},async parse({text:e}){let t=Ht(e),s=[],n=[],r="",o=i(l=>{let[,c,p=""]=/^(SKIP |TODO )?(.*)/.exec(l)??[];l.startsWith(Sr)?(r&&s.push({type:"file",file:r,state:"ran"}),r=l.slice(Sr.length)):c==="SKIP "?s.push({type:"case",file:r,path:[p],status:"skipped"}):n.push({file:r,title:p,points:[]})},"follow");for(let l of t.points)l.comments.forEach(o),n.at(-1)?.points.push(l);t.comments.forEach(o);let a=n.filter(({points:l})=>l.length>0);return s.push(...a.map(l=>Jt(l.file,[l.title],l.points))),r&&!/^1\.\.\d/m.test(e)?[...s,{type:"file",file:r,state:"unanswered"}]:s}};var dn=[Xa,tc,sc,rc,Qa,Gt];var oc=/(?<!\.d)\.([cm]?)tsx?$/;async function zt(e,t){let s=e.paths().filter(r=>Ao.test(r)&&E(t,N(r))),n=new Map;for(let r of await Promise.all(s.map(o=>Rf(e,o))))for(let[o,a]of r)n.set(o,[...n.get(o)??[],...a]);return n}i(zt,"builtFiles");function gt(e,t){let s=[...e].map(([n,r])=>[n,r.filter(t)]);return new Map(s.filter(([,n])=>n.length>0))}i(gt,"builtAs");function Kt(e,t,s){let n=s.map(r=>q(t,r));return[...gt(e,r=>n.includes(r)||n.includes(r.slice(0,-3))).keys()]}i(Kt,"sourcesOf");async function Rf(e,t){let{readTsconfig:s}=await import("./chunk-5TK7WMH4.js"),{outDir:n,rootDir:r,include:o=[],files:a=[],exclude:l=[]}=await s(e,t);if(n===void 0)return[];let c=[...o,...a],p=Pe("",c.length>0?c:[N(t)]),d=Pe("",l),u=e.paths().filter(m=>oc.test(m)&&z(m,"")&&p(m)&&!d(m)),f=r===void 0?G(N(u[0]??"")).filter(m=>u.every(g=>E(g,m))):[r];return u.map(m=>[m,f.toReversed().filter(g=>E(m,g)).map(g=>q(n,m.slice(g.length).replace(oc,".$1js"))).filter(g=>!e.has(g))])}i(Rf,"outputsOf");var Nf=/^(?:test|it|tape|describe|suite)$/,jf=/^(?:describe|suite|step|each|before\w*|after\w*|macro)$/;async function ic(e,t){let s=await e.readText(t);if(!s||s.length>$t.parsedSourceBytes)return[];let{parseSource:n}=await import("./chunk-AG4QAYKJ.js");try{return ac(n(s,t).program,[])}catch(r){if(r instanceof SyntaxError||r instanceof RangeError)return[];throw r}}i(ic,"declaredTests");function ac(e,t){let s=i(a=>Object.values(e).flat().flatMap(l=>l?.type?ac(l,a):[]),"below");if(e.type!=="CallExpression")return s(t);let n=br(e.callee),[r]=e.arguments;if(!Nf.test(n[0]??""))return s(t);if(r?.type!=="StringLiteral")return[];let o=[...t,r.value];return n.some(a=>jf.test(a))?s(o):[{path:o,words:n,line:e.loc?.start.line}]}i(ac,"testsBelow");function br(e){return e.type==="MemberExpression"?[...br(e.object),...br(e.property)]:[e.type==="Identifier"?e.name:""]}i(br,"wordsOf");var If=_e({files:io([he()],he()),exitCode:Pt().optional(),finished:jn().default(!1),isEmpty:jn().default(!1),tail:he().default(""),seconds:Pt().default(0)});function Af({files:e}){let t=[];for(let s=1;e.has(`batch-${s}.json`);s++){let{data:n}=If.safeParse(vs(String(e.get(`batch-${s}.json`))));n&&t.push({...n,text:e.get(`batch-${s}.report`)?.toString()??""})}return t}i(Af,"batchesIn");async function cc(e,t,s,{collected:n,built:r}){let o=new Map([...r].flatMap(([f,m])=>m.map(g=>[g,f]))),a=i(f=>{let m=`${s.repoPath}/`,g=f.startsWith(m)?f.slice(m.length):q(t.invocation.cwd,f);return o.get(g)??g},"fileAt"),l=i(({exitCode:f=0,tail:m})=>Ct({...s,exitCode:f,timedOut:!1,outputTail:m}),"why"),c=Af(s),p=c.find(({files:f,finished:m,exitCode:g})=>f.length>1&&!m&&g!==void 0),d=[];for(let f of c.filter(m=>m!==p)){let m=await Cf(e,f,a,l(f));d.push(...f.finished?await Ff(e,t.tree,f.files,m):m)}if(d.some(f=>f.type==="case"&&f.file==="")&&d.push({type:"error",message:`Some of the cases that ${e.name} ran belong to no test file.`}),p&&!s.timedOut&&!d.some(vr)&&d.push({type:"error",message:`The test files pass one by one, but not together. ${l(p)}`}),c.length===0&&s.exitCode!==0)return at(t,s,[]);let u=new Set(d.flatMap(f=>f.type==="file"&&f.state==="not-collected"?f.file:[]));return at(t,s,[...d.filter(f=>f.type!=="file"||f.state!=="not-collected"),{type:"collected",files:n.filter(f=>!u.has(f))}])}i(cc,"readBatches");function vr(e){return e.type==="file"?e.state==="load-failed"||e.state==="unanswered":e.type==="error"||e.type==="case"&&e.status==="failed"}i(vr,"isFailure");async function Cf(e,{files:t,text:s,exitCode:n,finished:r,isEmpty:o,seconds:a},l,c){let p;try{p=s===""||o?[]:await e.parse({text:s,files:t,fileAt:l})}catch(m){return[{type:"error",message:`The report of ${e.name} cannot be read: ${oo(m)}`}]}if(n===void 0)return p;let d=p.length===0&&n!==0?"load-failed":"unanswered",u=r?{state:"ran",seconds:a/t.length}:{state:d,message:c},f=new Set(p.flatMap(m=>m.type==="file"?m.file:[]));return[...p.map(m=>m.type==="file"?{...u,message:c,...m}:m),...t.filter(m=>!f.has(m)).map(m=>({type:"file",file:m,...u})),...r&&n!==0&&!p.some(vr)?[{type:"error",message:c}]:[]]}i(Cf,"recordsOf");async function Ff({onlyHides:e},t,s,n){if(!e)return n;let r=await $e(t,s,d=>/\.\s*(?:only|failing)\b/.test(d)),o=await $e(t,r,d=>/^(?!\s*\/\/).*\b(?:test|it|tape|describe)[.\w]*\.only\b/m.test(d)),a=e==="run"&&o.length>0?s:o,l=new Set(n.flatMap(d=>d.type==="case"?[d.project]:[])),c=n.map(d=>d.type==="case"&&d.file===""?{...d,file:o[0]??""}:d);for(let d of new Set([...r,...a]))for(let{path:u,words:f,line:m}of await ic(t,d)){let g=i(h=>h.type==="case"&&h.file===d&&h.path.join(" > ")===u.join(" > "),"isIt");if(f.includes("failing")&&(c=c.map(h=>h.type==="case"&&g(h)&&!vr(h)?{...h,status:"skipped"}:h)),!(!a.includes(d)||c.some(g)))for(let h of l)c.push({type:"case",file:d,path:u,project:h,line:m,status:"skipped"})}let p=new Set(c.flatMap(d=>d.type==="case"?d.file:[]));return c.map(d=>d.type==="file"&&d.state==="not-collected"&&p.has(d.file)?{...d,state:"ran"}:d)}i(Ff,"withHiddenTests");var pc=ye(lc(),1);function dc({syntax:e,dropped:t},{args:s}){let n=A(s,e);return t?n.without(t):n}i(dc,"argumentsOf");async function ds(e,t,s){let{cwd:n,env:r}=t,{collects:o,configs:a,required:l=[]}=await e.collection(dc(e,t),n,s,r),c=await zt(s,n),p=new Map([...gt(c,o)].filter(([h])=>!o(h))),d=[...a,...K(s,n,l),...Kt(c,n,l)],u=i(h=>z(h,"")&&(o(h)||p.has(h))&&!d.includes(h),"isTest"),f=s.paths().filter(u).sort(),m=f.filter(h=>!Fe.test(h)),g=[...e.marker?await Cs(s,m):[],...e.marker||e.onlyHides==="run"?await Dt(s,f):[]];return{isTest:u,collected:f,built:p,preloaded:F([...d,...g,...lt(s,n)])}}i(ds,"testFilesOf");function Lf({takesFiles:e},t,{collected:s,preloaded:n}){let r=new Set(t.all||t.loadsAll?s:t.files);if(!s.some(a=>r.has(a)))return[];let o=s.filter(a=>r.has(a)||n.includes(a));return e==="each"?o.map(a=>[a]):[o]}i(Lf,"batchesOf");function uc(e){let{name:t,aliases:s,attachments:n,program:r,flags:o,printsReport:a,reportVariable:l,namesFilesBy:c,marker:p}=e;return{name:t,aliases:s,attachments:n,conventions:Be,hidesUnfocused:e.onlyHides!==void 0,sharesProcess:i(()=>e.takesFiles==="one-process","sharesProcess"),async layout(d,u){let{isTest:f,preloaded:m}=await ds(e,d,u);return{isTest:f,preloaded:m}},async command(d){let{invocation:u,tree:f}=d,m=await ds(e,u,f),g=d.watched&&await e.isBlind?.(d),h=P([...r,...dc(e,u).flagWords()]),y=[`onus_need ${r[0]}`,...g?[`true >"$ONUS_OUT/${xo}"`]:[],`exec node "$ONUS_TOOLS/driver.cjs" ${h} ${o}`.trim()],w={batches:Lf(e,d,m),built:[...m.built],finished:e.finished.source,matchesNothing:e.matchesNothing?.source,printsReport:a,reportVariable:l,namesFilesBy:c,marker:p};return qe(d,y,{"driver.cjs":pc.default,...e.tools},w)},read:i(async(d,u)=>cc(e,d,u,await ds(e,d.invocation,d.tree)),"read")}}i(uc,"reportingRunner");async function gc(e,t,s,n){let r=await Promise.all(n.map(_=>Uf(e,_))),o=r.flatMap(_=>"other"in _?_.other:[]),a=new Set;for(let _ of o)await Ba(e,_)&&a.add(_);let l=i(_=>"other"in _?_.other.role==="other"&&!a.has(_.other):"call"in _,"isTest"),c=r.findLastIndex(l),p=i((_,v)=>v<c&&"other"in _&&a.has(_.other)&&!an.test(_.other.words.join(" ")),"isBuild"),d=r.findLastIndex(p),u=i(({role:_,words:v})=>_==="other"&&!cn.test(v.join(" ")),"mayPrepare"),f=[],m=[],g=[],h=[],y=i(_=>{let v=m.filter(({inOwnTests:x,script:M})=>!x||E(_.cwd,M.folder)).map(x=>Ze(_.cwd,x));return{..._,script:_.script&&{..._.script,before:F(v)}}},"prepared");for(let[_,v]of r.entries()){if("call"in v&&h.push(y(v.call)),!("other"in v))continue;let{other:x}=v;if(h.some(({cwd:$})=>E($,x.script.folder))&&_>d&&an.test(x.words.join(" ")))m.push(x);else if(_<c&&a.has(x))f.push(x.mayFail?mc(x):x);else if(x.role==="not-run")g.push(x);else if(!an.test(x.words.join(" "))){if(x.mayFail&&u(x)&&!/test|spec/i.test(x.text)?g.push(x):h.push(y(fc(x))),!u(x)&&!a.has(x))continue;_<d?f.push(mc(x)):m.push(x)}}let w=i((_,v)=>Df(t,_,v),"needs"),T=f.filter(_=>a.has(_)&&!h.some(({cwd:v})=>w(v,_))),k=new Map,O=[];for(let _ of[...h,...T.map(fc)]){let v=f.filter(M=>w(_.cwd,M)&&!(T.includes(M)&&M.cwd===_.cwd)),x=k.get(_.cwd)??await Bf(e,t,s,_.cwd,v);k.set(_.cwd,x),O.push({call:_,build:x})}return{calls:O,notRun:g,elsewhere:r.flatMap(_=>"elsewhere"in _?_.elsewhere:[])}}i(gc,"planSteps");async function Uf(e,t){if(!("call"in t)||!t.whole)return t;let s=dn.find(({name:n})=>n===t.call.runner);return s&&(await ds(s,t.call,e)).collected.length===0?{other:t.whole}:t}i(Uf,"unlessFilesAreUnknown");function fc({cwd:e,env:t,text:s,file:n,script:r}){return{runner:"script",cwd:e,args:[],env:t,step:{command:Da(s),file:n},script:r}}i(fc,"wholeCall");function mc(e){return{...e,env:{},text:hc(Ze(e.cwd,e))}}i(mc,"lenientStep");function hc(e){return`{ ${e} || true; }`}i(hc,"leniently");function _r(e,t){return Z(e).findLast(({folder:s})=>E(t,s))??e.root}i(_r,"packageAt");function Df(e,t,s){let n=_r(e,t);return s.shared||n===e.root||E(s.cwd,t)?!0:[e.root,...be(e,[n])].includes(_r(e,s.cwd))}i(Df,"isNeeded");async function Bf(e,t,s,n,r){let{root:o}=t,a=_r(t,n),l=i(({folder:f})=>r.some(m=>m.script.folder===f&&m.role==="build"),"isScripted"),p=(l(o)?[]:await Wa(e,t,a)).filter(f=>!l(f)).map(({folder:f})=>hc(Ze(o.folder,{cwd:f,env:{},text:`${s} run build`}))),d=i(({cwd:f})=>t.members.some(({folder:m})=>m===f&&m!==a.folder),"inOtherMember"),u=r.map(f=>(d(f)?qa:Ze)(o.folder,f));return F([...p,...u]).join(" && ")}i(Bf,"buildFor");var us=/^(-[FCj]|--(filter|workspace|dir|cwd|prefix|scope|ignore|include|exclude|from|jobs|concurrency|workspace-concurrency|reporter|loglevel|projects?|max-parallel))$/,qf=/^(-r|--recursive|-ws|--ws|--workspaces)$/;function wc(e,t,s){let[n="",...r]=e;if(Ge(n))return Tr(n,r,t,s);if(n==="node"&&r[0]==="--run")return Tr("npm",["run",...r.slice(1)],t,s);if(!/^(run-[sp]|npm-run-all2?)$/.test(n))return;let o=A(un(r)[0],us).positionals.flatMap(a=>{let[l="",...c]=a.split(/\s+/),p=Te([l.replaceAll(":","/")||"/"]),d=Object.keys(t.scripts).filter(f=>p(f.replaceAll(":","/"))),u=c.filter(f=>!/^(--|\{.*\})$/.test(f));return d.map(f=>({target:t,script:f,args:u}))});return o.length>0?o:void 0}i(wc,"scriptCalls");function un(e){let t=e.indexOf("--");return t<0?[e,[]]:[e.slice(0,t),e.slice(t+1)]}i(un,"splitAtDashes");function yc(e,t,s){return e.flatMap(n=>Object.keys(n.scripts).filter(r=>Wf(t,r)).map(r=>({target:n,script:r,args:s})))}i(yc,"callsOf");function Wf(e,t){let[,s,n]=/^\/(\^?)([\w:-]+)(?:\.[*+])?\$?\/$/.exec(e)??[];return n===void 0?e===t:s?t.startsWith(n):t.includes(n)}i(Wf,"namesScript");function Tr(e,t,s,n){let{workspace:r,outsiders:o}=n;if(e==="yarn"&&t[0]==="workspace"){let v=r.members.find(({name:x})=>x===t[1]);return v&&Tr(e,t.slice(2),v,n)}let a=e==="npm"?new RegExp(`${us.source}|^-w$`):us,l=e==="yarn"?/^(run|workspaces|foreach)$/:/^(run|run-script|recursive)$/,c=t.findIndex((v,x)=>!v.startsWith("-")&&!l.test(v)&&!a.test(t[x-1]??"")),[p,d]=[t.slice(0,c),t.slice(c+1)],u=t[c]==="t"?"test":t[c];if(u===void 0||e==="bun"&&u==="test"&&p.length===0)return;let[f,m]=e==="npm"?un(d):[[],d.filter(v=>v!=="--")],g=A([...p,...f],a),h=e==="npm"?/^(-w|--workspace)$/:/^(-F|--filter|--include|--from)$/,y=g.positionals.some(v=>v==="workspaces"||v==="recursive")||g.options.some(([v])=>qf.test(v)||h.test(v));if(y&&/^(exec|dlx|x)$/.test(u))return;let w=g.valuesMatching(/^(-iwr|--include-workspace-root)$/).length>0?[r.root]:[],T=g.valuesMatching(/^--if-present$/).length>0;if(y){let v=[...w,...Or(r,g,h)],M=(e==="npm"&&u==="test"&&!T?v.filter(({scripts:$})=>!$.test):[]).map($=>({target:$,script:u,args:m,task:{command:"npm test",cwd:$.folder,env:{},opaque:!0}}));return[...yc(v,u,m),...M]}let k=D(s.folder,g.valuesMatching(/^(-C|--dir|--cwd|--prefix)$/)[0]??"."),O=[...Z(r),...o].filter(v=>v.folder===k),_=yc(O,u,m);return _.length>0||T?_:void 0}i(Tr,"installerCalls");function Or(e,t,s){let{root:n,members:r}=e,o=t.valuesMatching(s).flatMap(f=>f.includes("{")?f:f.split(",")),a=o.filter(f=>!f.startsWith("!")&&!f.includes("[")),l=[...o.filter(f=>f.startsWith("!")).map(f=>f.slice(1)),...t.valuesMatching(/^--(ignore|exclude)$/)],c=i(({name:f="",folder:m},g)=>{let h=g.replace(/^\.\.\.\^?|\^?\.\.\.$/g,"").replace(/^\{([^,]*)\}$/,"$1").replace(/^\.\//,""),y=B(n.folder,m);return h!==""&&(E(y,h)||[f,f.replace(/^@.*\//,""),y].some(Te([h])))},"matches"),p=i(f=>{let m=r.filter(h=>c(h,f)),g=i(h=>be(e,[h]).some(y=>m.includes(y)),"needsOne");return[...f.endsWith("...")?be(e,m):m,...f.startsWith("...")?r.filter(g):[]]},"named"),d=a.length>0?a.flatMap(p):r,u=r.filter(f=>d.includes(f)&&!l.some(m=>c(f,m)));return be(e,u).filter(f=>u.includes(f))}i(Or,"selectMembers");var Sc=[{plugin:/^@nx\/jest\/plugin$/,config:/^jest\.config\.[cm]?[jt]s$/,option:"targetName",command:"jest"},{plugin:/^@nx\/(vite\/plugin|vitest)$/,config:/^vite(st)?\.config\.[cm]?[jt]s$/,option:"testTargetName",command:"vitest run"}];async function bc(e,t){let{root:s}=t,n=await It(e,b(s.folder,"nx.json")),r=n?me(e,/^project\.json$/).filter(u=>E(u,s.folder)):[],o=[...t.members.map(({folder:u})=>u),...r,...s.manifest.nx?[s.folder]:[]],a=new Map;for(let u of F(o)){let f=await Ne(e,u),m={...S(f.manifest.nx),...await It(e,b(u,"project.json"))},g=W(m.implicitDependencies).map(w=>[w,"*"]),h={...re(f.manifest),...Object.fromEntries(g)},y=R(m.name)??f.name??C(u);a.set({...f,name:y,manifest:{...f.manifest,dependencies:h}},m)}let l=ge(n?.plugins).map(u=>typeof u=="string"?{plugin:u}:S(u)),c=i((u,f)=>{let m=S(a.get(u),"targets",f),g=S(n?.targetDefaults),h=S(g[R(m.executor)??""]??g[f]);return{...h,...m,options:{...S(h.options),...S(m.options)}}},"targetOf"),p=i(({folder:u},f)=>Sc.find(({plugin:m,config:g,option:h})=>{let y=e.paths().find(k=>g.test(C(k))&&N(k)===u),T=l.filter(k=>m.test(R(k.plugin)??"")).filter(k=>(R(S(k,"options")[h])??"test")===f);return y!==void 0&&T.some(k=>Vf(k,B(s.folder,y)))})?.command,"inferredCommand"),d=i((u,f)=>{let m={target:u,script:f,args:[]},g=c(u,f),h=f in S(a.get(u),"targets"),y=i(v=>({...m,task:{command:P(["nx",...v]),cwd:s.folder,env:{NX_DAEMON:"false"},opaque:!0}}),"byNx");if(h&&(g.executor||g.command)){if(g.executor==="nx:noop")return;let v=Jf(g,u,s.folder);return v?{...m,task:v}:y(["run",`${u.name}:${f}`])}let w=a.get(u)?.includedScripts,T=w===void 0||W(w).includes(f),k=u.scripts[f];if(T&&k!==void 0&&!/^nx (?!exec)/.test(k))return m;let O=p(u,f);if(O){let{args:v,env:x}=S(g.options),M={command:[O,...ce(v)].join(" "),cwd:u.folder,env:ue(x)};return{...m,task:M}}if(l.some(v=>ce(S(v,"options")).includes(f)&&!(f==="test"&&Gf(v))))return/^(lint|typecheck)$/.test(f)?{...m,task:{command:f==="lint"?"eslint .":"tsc --noEmit",cwd:u.folder,env:{}}}:y(["run-many","-t",f,"-p",u.name??""])},"callOf");return{workspace:{...t,members:[...a.keys()]},callOf:d,prerequisitesOf:i((u,f)=>ge(c(u,f).dependsOn).map(Hf),"prerequisitesOf")}}i(bc,"nxGraph");function Gf(e){return Sc.some(({plugin:t})=>t.test(R(e.plugin)??""))}i(Gf,"isKnown");function Vf({include:e,exclude:t},s){let n=i(r=>W(r).length>0&&Te(W(r))(s),"matches");return(e===void 0||n(e))&&!n(t)}i(Vf,"covers");function Hf(e){if(typeof e=="string")return{task:e.replace(/^\^/,""),of:e.startsWith("^")?"dependencies":"self"};let{target:t,projects:s="self",dependencies:n}=S(e),r=R(t)??"";return n||s==="dependencies"?{task:r,of:"dependencies"}:{task:r,of:s==="self"?"self":ce(s)}}i(Hf,"prerequisiteOf");function Jf(e,t,s){let n=B(s,t.folder)||".",r=i(f=>f.replaceAll("{workspaceRoot}/","").replaceAll("{projectRoot}",n).replaceAll("{projectName}",t.name??""),"filled"),o=S(e.options),a=i(f=>R(o[f])&&r(String(o[f])),"option"),l=R(e.executor)?.replace(/^(@nx\/|@nrwl\/)/,"")??"nx:run-commands",c=ue(o.env),p=a("jestConfig");if(l==="jest:jest"&&p)return{command:P(["jest","--config",p,...n==="."?[]:[`${n}/`]]),cwd:s,env:c};if(l==="vite:test"||l==="vitest:test"){let f=a("configFile")??a("config"),m=f?["--config",B(n,f)]:[];return{command:P(["vitest","run",...m]),cwd:t.folder,env:c}}if(/^(eslint:lint|linter:eslint)$/.test(l))return{command:"eslint .",cwd:t.folder,env:c};if(l==="nx:run-script")return{command:`npm run ${a("script")}`,cwd:t.folder,env:c};if(!l.endsWith(":run-commands")||o.envFile||o.readyWhen||o.args)return;let d=[e.command,o.command,...ge(o.commands)].flatMap(f=>R(f)??R(S(f).command)??[]).map(f=>`(${r(f)})`),u=D(s,a("cwd")??"")??s;return d.length===0||/\{args/.test(d.join())?void 0:{command:d.join(" && "),cwd:u,env:c}}i(Jf,"executorTask");var vc=new RegExp(`${us.source}|^(-[tpc]|--(targets?|parallel|configuration|base|head|output-style|outputStyle|output-logs|log-order|cache-dir|env-mode|ui))$`);async function _c(e,t){let s=await bc(e,t);return{turbo:await zf(e,t),nx:s,lerna:{...s,callOf:Tc}}}i(_c,"taskRunnersOf");function Tc(e,t){return e.scripts[t]===void 0?void 0:{target:e,script:t,args:[]}}i(Tc,"packageScript");async function zf(e,t){let{root:s}=t,n=new Map;for(let a of Z(t)){let l=b(a.folder,"turbo.json"),c=await It(e,l)??await It(e,`${l}c`);n.set(a,S(c?.tasks??c?.pipeline))}let r=n.get(s)??{},o=t.members.length===0;return{workspace:{...t,members:Z(t)},callOf:i((a,l)=>a!==s||o||`//#${l}`in r?Tc(a,l):void 0,"callOf"),prerequisitesOf(a,l){let c=W(S(r[`${a===s?"//":a.name}#${l}`]??r[l]).dependsOn),p=a===s?void 0:S(n.get(a)?.[l]).dependsOn;return(p?W(p).flatMap(u=>u==="$TURBO_EXTENDS$"?c:u):c).map(u=>{let[f="",m]=u.split("#");return m!==void 0?{task:m,of:[f]}:{task:u.replace(/^\^/,""),of:u.startsWith("^")?"dependencies":"self"}})}}}i(zf,"turboGraph");function Oc([e="",...t],s){if(e!=="turbo"&&e!=="nx"&&e!=="lerna")return;let n=s[e],[r,o]=un(t),a=e==="nx"?vc:new RegExp(`(?!^--parallel$)(${vc.source})`),l=A(r,a),[c="",...p]=l.positionals,d=i(y=>[...l.valuesMatching(y),...p].flatMap(w=>w.split(",")),"listed"),u=Or(n.workspace,l,/^(-F|-p|--filter|--scope|--projects?)$/),f=i(y=>u.map(w=>[w,y]),"inEach"),m=i((y,w)=>kc(n,[y]).map(T=>[T,w]),"inNamed"),h=Kf(n,i(()=>{if(e==="lerna")return c==="run"?d(/^$/).flatMap(f):[];if(e==="turbo")return(c==="run"?p:l.positionals).flatMap(k=>{let[O="",_]=k.split("#");return _===void 0?f(O):m(O,_)});if(l.options.some(([k,O])=>/^(-c|--configuration)$/.test(k)||O.includes("tag:")))return[];if(c==="run-many"||c==="affected")return d(/^(-t|--targets?)$/).flatMap(f);let y=n.workspace.members.find(({folder:k})=>k===n.workspace.root.folder);if(p.length===0)return y?[[y,c]]:[];let[w="",T=""]=(p[0]??"").split(/:(.*)/);return c==="run"?m(w,T):m(w,c)},"wanted")(),o);return h.some(({prerequisite:y})=>!y)?h:void 0}i(Oc,"taskCalls");function kc({workspace:{root:e,members:t}},s){return t.filter(n=>s.includes(n.name??"")||n===e&&s.includes("//"))}i(kc,"projectsNamed");function Kf(e,t,s){let n=new Map,r=new Set,o=i((a,l,c)=>{let p=`${a.folder}\0${l}`;if(r.has(`${p}\0${c}`))return;r.add(`${p}\0${c}`);for(let{task:m,of:g}of e.prerequisitesOf(a,l)){let y=g==="self"?[a]:g==="dependencies"?i(()=>be(e.workspace,[a]).filter(w=>w!==a),"dependencies")():kc(e,g);for(let w of y)o(w,m,c||Array.isArray(g))}let d=e.callOf(a,l),u=t.some(([m,g])=>m===a&&g===l),f=c||n.get(p)?.prerequisite==="any"?"any":"dependants";n.set(p,d&&(u?{...d,args:s}:{...d,prerequisite:f}))},"visit");for(let[a,l]of t)o(a,l,!1);return[...n.values()].flatMap(a=>a??[])}i(Kf,"inTaskOrder");var fn=/^(build|compile|bundle|transpile|generate|codegen|gen|prepare|prepack)($|[:._-])/,Xf=/no tests? specified/i,Yf=/\$\(|`|\$\{?(PWD|HOME|PATH|INIT_CWD|CI|ONUS_\w+|npm_(?!package_config_)\w+)\b/,Qf=5e3;async function mn(e,t,s){let n=await Zf(e,t),r=await _c(e,t),o=[...Z(t),...n],a=0;function l(h,y){let{target:w,script:T,args:k,task:O}=h;if(y.trail.some($=>$.target===w&&$.script===T))return[];let _={...y.env,...O?.env},v=O?.cwd??w.folder,x={...y,call:h,env:_,calledFrom:y.cwd,cwd:v,trail:[...y.trail,h]};return O?.opaque||++a>Qf?[g(f(h),[],"other",x)]:O?c(f(h),x):(s.berry?[T]:[`pre${T}`,T,`post${T}`]).flatMap($=>{let U=w.scripts[$];if(U===void 0||Xf.test(U))return[];let ee=$===T?`${U} ${P(k)}`:U;return c(ee.trim(),{...x,call:{...h,script:$}})})}i(l,"followScript");function c(h,y){let w=h.replace(/\s*\|\|\s*exit( [1-9]\d*| \$\?)?\s*(?=$|;|&&)/g,""),T=ti(w),k=i(v=>/^(cd .*\$|cd [-/~]|export )/.test(v)&&!Ec(v),"setsUnknown");if(!T||T.some(v=>k(v.text)))return p(h,y);let O=[],_=y;for(let{text:v,mayFail:x}of T){_={..._,mayFail:y.mayFail||x&&w===h};let[M,...$]=ut(v);if(!M)continue;let[U,...ee]=M.words;if(/^exit( 0)?$/.test(v))break;let I=/^\(([^()]*)\)$/.exec(v)?.[1];if(I!==void 0)O.push(...c(I,_));else if(v.startsWith("("))O.push(...p(v,_));else if(U==="cd")_={..._,cwd:D(_.cwd,ee[0]??"")??_.cwd};else if(U==="export"){let{env:ve}=$c({...M,...os(ee)},_);_={..._,env:ve}}else if(!Ec(v))O.push(...p(v,_));else if($.length===0)O.push(...d(M,_));else{let ve=d(M,_),X=$.map(xc).every(te=>gr.test(te)||mr.test(te));O.push(...X&&ve.every(te=>"call"in te)?ve:p(v,_))}}return O}i(c,"followText");function p(h,y){let T=ut(h).filter(O=>!gr.test(xc(O))).flatMap(O=>d(O,y));if(T.length===0)return[];let k=T.some(O=>!("other"in O)||O.other.role!=="not-run");return[g(h,[],k?"other":"not-run",y)]}i(p,"followWhole");function d(h,y){let w=mt($c(h,y)),{env:T,words:k,launcher:O}=w,_={...y,env:T,launcher:O},[v,...x]=k,M=k.join(" ");if(!v||La.test(M)||mr.test(M))return[];let $=o.find(({folder:te})=>te===_.cwd)??_.call.target,U=[$,t.root].flatMap(({manifest:te})=>Object.keys(re(te))),ee=ln(w,_.cwd,U);if(ee)return[{call:{...ee,script:m(_)},whole:g(h.text,k,"other",y).other}];if(v==="concurrently"&&!x.some(te=>/^(-s|--success)\b/.test(te)))return A(x,/^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/).positionals.flatMap(no=>c(no.replace(/^(npm|pnpm|yarn|bun):/,"run-s "),_));let I=[v.replace(/(?<=\w)@.*/,""),...x].join(" ");if(on.test(I)||Ua.test(I))return[g(h.text,k,"not-run",y)];let ve=Oc(k,r)??wc(k,$,{workspace:t,outsiders:n});if(ve)return ve.flatMap(te=>u(te,_));let X=x[0]==="run"?x.slice(1):x;return Ge(v)&&v!=="npm"&&!/^(test|-.*|)$/.test(X[0]??"")?d({...h,env:{},words:X},_):[g(h.text,k,"other",y)]}i(d,"followStep");function u(h,y){let{target:w,script:T,prerequisite:k,task:O}=h,_=fn.test(T)||k!==void 0&&!/^test/.test(T);if(n.includes(w)&&!_)return[{elsewhere:h}];let v=l(h,y),x=v.every(U=>"other"in U&&U.other.role==="not-run");if(!_||v.some(U=>"call"in U)||x&&!fn.test(T))return v;let M={...y,call:h,cwd:O?.cwd??w.folder,env:{...y.env,...O?.env}};return[{other:{...g(f(h),[],"build",M).other,shared:k==="any"}}]}i(u,"followCall");function f({script:h,args:y,task:w}){if(w)return`${w.command} ${P(y)}`.trim();let T=s.name==="npm"&&y.length>0?["--"]:[];return P([s.name,"run",h,...T,...y])}i(f,"commandFor");function m({call:{script:h,target:y},calledFrom:w,launcher:T}){return{name:h,folder:y.folder,calledFrom:w,installer:s.name,before:[],launcher:T}}i(m,"scriptOf");function g(h,y,w,T){let{call:k,cwd:O,env:_,trail:v,mayFail:x}=T,$=["package.json","project.json"].map(ee=>b(k.target.folder,ee)).find(ee=>e.has(ee))??b(t.root.folder,"package.json"),U=v.some(({target:ee,script:I})=>ee===k.target&&/^test/.test(I));return{other:{cwd:O,env:_,words:y,text:h,role:w,script:m(T),file:$,inOwnTests:U,mayFail:x}}}return i(g,"other"),h=>(a=0,h.flatMap(y=>l(y,{cwd:y.target.folder,env:{},launcher:[],trail:[]})))}i(mn,"scriptFollower");async function Zf(e,t){let s=Z(t),n=new Set(s.flatMap(({folder:o,scripts:a})=>Object.values(a).flatMap(l=>l.split(/[\s=;&()'"]+/).map(c=>D(o,c))))),r=me(e,/^package\.json$/).filter(o=>n.has(o)&&!s.some(a=>a.folder===o));return Promise.all(r.map(o=>Ne(e,o)))}i(Zf,"outsidersOf");function xc(e){return mt(e).words.join(" ")}i(xc,"lineOf");function Ec(e){return!Yf.test(e.replace(/'[^']*'/g,""))&&!/^cd (.*\$|[-/~])/.test(e)}i(Ec,"isStatic");function $c(e,{env:t,launcher:s,call:n}){let r=Object.entries(ue(n.target.manifest.config)),o={...Object.fromEntries(r.map(([c,p])=>[`npm_package_config_${c}`,p])),...t},a=i(c=>e.plain?c:c.replace(/\$(?:\{(\w+)(?::?-([^}]*))?\}|(\w+|[@*]))/g,(p,d,u,f)=>o[d??f??""]??u??""),"expanded"),l=Object.entries(e.env).map(([c,p])=>[c,a(p)]);return{env:{...t,...Object.fromEntries(l)},words:e.words.flatMap(c=>e.plain?c:a(c)||[]),launcher:s}}i($c,"expand");var em=[Vt,"26","22","20","18","16","14","12"],Pc={files:[".nvmrc",".node-version"],asdfName:"nodejs"},tm=["test","test:unit","test-unit","unit","test:ci","test:run","test:node","tests","spec"];async function Rc(e,t){let s=[],n=new Set,r=i(async(o,a)=>{for(let p of Z(o))n.add(p.folder);let l=await _t(e,o.root),c=await om(e,o,l,t,a);s.push(...await rm(e,o,l,c));for(let{target:p}of c.elsewhere){if(n.has(p.folder)||!E(p.folder,t))continue;let d=await et(e,p.folder),u=Z(d).flatMap(f=>c.elsewhere.filter(m=>m.target.folder===f.folder).map(m=>({...m,target:f})));await r(d,u)}},"add");for(let o of me(e,/^package\.json$/))n.has(o)||!await sm(e,o,t,n)||await r(await et(e,o));return s.length>0?s:nm(e,t)}i(Rc,"detectNode");async function sm(e,t,s,n){if(t===s)return!0;let r=In(t,s);if(!r&&!(/^[^._].*[-_]/.test(C(t))&&In(b(N(t),"package"),s)))return!1;let o=G(t).some(a=>n.has(a));return r&&!o||(await Ne(e,t)).scripts.test!==void 0}i(sm,"isProject");async function nm(e,t){if(!await Nc(e,t,"node:test"))return[];let s=`node:${await Se(e,t,"node",Pc)??Vt}`,n=[ps("node:test",t)];return[{root:t,workdir:t,installer:"npm",image:s,installs:[],invocations:n}]}i(nm,"suitesWithoutManifest");async function rm(e,t,s,{calls:n,notRun:r}){let{root:o}=t,a=n.map(({call:u})=>u),l=new Map(a.length>0?[]:[["",[]]]);for(let{call:u,build:f}of n)l.set(f,[...l.get(f)??[],u]);let c={workdir:o.folder,installer:s.name,image:`node:${await lm(e,o)}`,installs:[await am(e,t,s,a),...await wa(e,o.folder,a)]},p=i((u,f)=>u.some(({cwd:m})=>m===f),"testsIn"),d=i(u=>r.filter(({cwd:f})=>p(u,f)||!p(a,f)).map(f=>Ze(o.folder,{...f,env:{}})),"notRunWith");return[...l].map(([u,f])=>({...c,stepsNotRun:F(d(f)),root:G(f[0]?.cwd??o.folder).find(m=>f.every(({cwd:g})=>E(g,m)))??"",build:u||void 0,invocations:f}))}i(rm,"suitesOf");async function om(e,t,s,n,r){let o=await mn(e,t,s),a=i(h=>gc(e,t,s.name,h),"planOf");if(r)return a(o(r));let l=i(h=>!("other"in h)||h.other.role==="other","isTest"),c=i(h=>{let w=tm.filter(T=>h.scripts[T]).map(T=>o([{target:h,script:T,args:[]}]));return w.find(T=>T.some(l))??w[0]??[]},"stepsOf"),p=Z(t).filter(({folder:h})=>E(h,n)),d=p.includes(t.root)?t.root:p.find(({folder:h})=>h===n),u=d?c(d):[];if(u.some(l))return a(u);let f=[...u,...p.filter(h=>h!==d).flatMap(c)],m=d&&!f.some(l)?await im(e,d):void 0,g=await a(d&&m?[...f,{call:ps(m,d.folder)}]:f);return{...g,calls:g.calls.map(h=>({...h,call:{...h.call,inferred:!0}}))}}i(om,"testPlan");async function im(e,{folder:t,manifest:s}){let n=re(s),r=["vitest","jest","mocha","ava","jasmine","tap"].find(o=>o in n);if(r)return r;for(let o of["node","bun"])if(await Nc(e,t,`${o}:test`))return o==="node"?"node:test":o;return"@playwright/test"in n?"playwright":void 0}i(im,"impliedRunner");async function Nc(e,t,s){let n=H(e,t).filter(o=>hr.test(o)&&!xe(o,t));return(await Promise.all(n.slice(0,10).map(o=>e.readText(o)))).some(o=>new RegExp(`['"]${s}['"]`).test(o??""))}i(Nc,"testsImport");async function am(e,t,s,n){let{name:r,lockfile:o,berry:a}=s;if(r==="npm"){let p=/"lockfileVersion":\s*1\b/.test(await e.readText(o??"")??"");return o?["npm","ci",...p?["--legacy-peer-deps"]:[]]:["npm","install"]}let l=o?[a?"--immutable":"--frozen-lockfile"]:[],c=r==="pnpm"?cm(t,n).flatMap(p=>["--filter",`!./${p}`]):[];return[r,"install",...l,...c]}i(am,"installCommand");function cm(e,t){let{root:s,members:n}=e;if(t.some(({cwd:l})=>l===s.folder))return[];let r=n.filter(({folder:l})=>!xe(l,s.folder)||t.some(({cwd:c})=>E(l,c))),o=be(e,[s,...r]),a=n.filter(l=>!o.includes(l)).map(({folder:l})=>{let c=G(l).findLast(p=>xe(p,s.folder)&&!o.some(d=>E(d.folder,p)));return c&&c!==l?`${B(s.folder,c)}/**`:B(s.folder,l)});return F(a)}i(cm,"unusedMembers");async function lm(e,{folder:t,manifest:s}){let n=/^\d+(\.\d+){0,2}$/.exec(R(S(s.volta).node)??"")?.[0];return await Se(e,t,"node",Pc)??n??Ws(R(S(s.engines).node),em)}i(lm,"nodeVersion");import{isDeepStrictEqual as pm}from"node:util";var dm=["jest","mocha","vitest","babel","nyc","c8","ava","tap"],um=/^(pre|post)?(test|unit|spec)s?($|[:._-])/;function fm(e){let t=i(n=>(e[n]??"").split(/[\s;&|'"]+/).filter(r=>Object.hasOwn(e,r)&&!fn.test(r)),"calledBy"),s=Object.keys(e).filter(n=>um.test(n));return Et(s,t)}i(fm,"testScripts");async function jc(e,t,s){if(C(s)!=="package.json")return;let[n,r]=await Promise.all([J(e,s),J(t,s)]);if(!n||!r)return;let o=fm({...ue(n.scripts),...ue(r.scripts)}),a=Ae(S(n.scripts),S(r.scripts),p=>o.has(p)),l={...Ae(n,r,p=>dm.includes(p)),scripts:a};return pm(l,{...n,scripts:S(n.scripts)})?void 0:`${JSON.stringify(l,null,2)}
`}i(jc,"mergePackage");var mm=/^(--legacy-peer-deps|--force|--shamefully-hoist|--no-strict-peer-dependencies|--strict-peer-dependencies=false|--include=\w+)$/,gm=/^--(check-leaks|exit|forceExit|runInBand|typecheck|no-file-parallelism|forbid-pending|(testTimeout|test-timeout|timeout)=\d+)$/,hm=/^(-[crR]|--(config|project|selectProjects|require|import|loader|(test-)?reporters?(-\w+)?|outputFile\S*|coverage\S+|shard))$/,Ic="step of CI",ym=/^(t|tests?|unit|spec|ci|cover(age)?)($|[:._-](?!e2e|lint|types?|browser|size|format))/,wm=/^(build|compile|bundle|transpile|generate|codegen|gen)($|[:._-](?!docs?|site|website|storybook|examples?|docker))/,Sm=/\b(next|nuxt|nuxi|astro|gatsby|docusaurus|vitepress|storybook|react-scripts|ng|remix|docker) (build|generate)\b/;function Ac({words:[e,...t]}){if(!Ge(e)&&!/^(npx|turbo|nx|lerna)$/.test(e??""))return"";let s=i((r,o)=>!/^(-.*|run|run-script|run-many|exec|turbo|nx|lerna|workspaces|foreach)$/.test(r)&&!/^(-F|-C|--(filter|prefix|dir|cwd|workspace))$/.test(t[o-1]??""),"isName"),n=t.find(s)??"";return n==="ci"&&t[0]==="ci"&&e==="npm"?"":n}i(Ac,"scriptOf");function Cc(e,t){return e!==void 0&&(e.runner!=="playwright"||t.some(({runner:s})=>s===e.runner))}i(Cc,"isLearnable");async function bm(e,{workdir:t,invocations:s},n){let r=await et(e,t),o=await mn(e,r,await _t(e,r.root)),a=Z(r).find(({folder:p})=>p===n.cwd);if(!a||!n.words.every(pe))return[];let l={...a,scripts:{...a.scripts,[Ic]:P(n.words)}};return o([{target:l,script:Ic,args:[]}]).flatMap(p=>"call"in p?p.call:[]).filter(p=>p.runner!=="script"&&Cc(p,s)).map(p=>({...p,env:{...n.env,...p.env}}))}i(bm,"callsOf");function kr({args:e}){let t=A(e,hm),s=t.positionals.filter(n=>/[/*]|^(tests?|spec|src)$|\.[cm]?[jt]sx?$/.test(n));return[...t.valuesMatching(/^(-c|--(config|project|selectProjects))$/),...s].join(" ")}i(kr,"selectionOf");async function vm(e,t,s){let r=(await Promise.all(s.map(c=>bm(e,t,c)))).flat().filter(({cwd:c})=>t.invocations.length===0||t.invocations.some(p=>p.cwd===c)),o=i((c,p)=>c.runner===p.runner&&c.cwd===p.cwd&&kr(c)===kr(p),"isSame"),a=t.invocations.map(c=>{let p=r.find(u=>o(u,c))?.args.filter(u=>gm.test(u))??[],d=[...c.args,...p.filter(u=>!c.args.includes(u))];return{...c,args:d,env:{...s[0]?.env,...c.env}}}),l=i(c=>a.length===0||/^(?!.*(browser|e2e|cov))./i.test(kr(c))&&!a.some(p=>o(p,c)),"isFurther");return[...a,...r.filter(l)]}i(vm,"calls");var Fc={runsTests:i((e,{root:t,workdir:s,invocations:n})=>E(e.cwd,s)&&E(t,e.cwd)&&(ym.test(Ac(e))||Cc(ln(mt(e),e.cwd),n)),"runsTests"),calls:vm,async installs(e,{installs:t,installer:s,workdir:n},r){let o=r.filter(({words:l,cwd:c})=>c===n&&l[0]===s&&/^(ci|i|install)$/.test(l[1]??"")&&!l.includes("-g")),a=F(o.flatMap(({words:l})=>l.filter(c=>mm.test(c))));return t.map(l=>l[0]===s?[...l,...a.filter(c=>!l.includes(c))]:l)},async builds(e,{installer:t},s){let{words:n,cwd:r}=s,o=Ac(s);if(o==="tsc")return!n.includes("--noEmit");if(!wm.test(o)||n[0]!==t&&!/^np[mx]$/.test(n[0]??""))return!1;let a=R(S(await J(e,b(r,"package.json")),"scripts")[o]);return a===void 0?!n.includes("--if-present"):!Sm.test(a)},interpreter:/^node \S+\.[cm]?[jt]s\b/,vocabulary:{worthFollowing:/\b(vitest|jest|mocha|(npm|pnpm|yarn)( run)? test)\b/,startsTests:/^((npm|pnpm|yarn)( run)? (t|test\S*)|(npx |\S*\/)?(vitest|jest|_?mocha)|node .*--test)( |$)/,housekeeping:/^(npm|pnpm|yarn) (ci|i|install)\b/,machineVariable:/^(NPM|YARN|PNPM|COREPACK|HUSKY|TURBO|NX)|NODE_VERSION/i,installedProgram:/node_modules/},scriptIn:i(([e,t])=>e==="node"?t:void 0,"scriptIn"),isLinter:i(e=>on.test(mt(e).words.join(" ")),"isLinter")};var Mc={runtime:{name:"node",title:"Node",defaultImage:`node:${Vt}`,images:/node/,slimTag:i((e,t)=>`${e}${t}-slim`,"slimTag")},tests:{name:"JavaScript",extensions:["js","jsx","mjs","cjs","ts","tsx","mts","cts","vue","svelte"],manifests:["package.json","deno.json","deno.jsonc"],testPath:/([._-](test|spec)|(^|\/)(tests?|__tests__)\/[^/]+)\.[cm]?[jt]sx?$/,testText:/\b(test|it|describe)(\.\w+)?\(|\bassert\b/,tools:/\b(node|npm|npx|pnpm|yarn|bun|deno|tsx|vitest|jest|mocha|ava|jasmine|tape?|playwright)\b/},manifest:/^package\.json$/,manifestReaders:[[/^package\.json$/,J],[/^pnpm-workspace\.yaml$/,ke]],async readPackage(e,t){let{folder:s,name:n,manifest:r}=await Ne(e,N(t));return{folder:s,name:n,manifest:r,dependencies:new Set(Object.keys(re(r)))}},detect:Rc,learner:Fc,bareCall:ps,mergeHarness:jc};var Kc=ye(Lc(),1);var Dc=ye(Uc(),1);var xr="jest",Bc={"jest-transforms.cjs":Dc.default},qc='${cached:+"--cacheDirectory=$ONUS_JEST_CACHE"}',Wc="$ONUS_TOOLS/jest-transforms.cjs";function Gc({cwd:e,args:t,env:s}){return`export ONUS_JEST_CACHE="$ONUS_STATE/${xr}/${ot(JSON.stringify([e,t,s])).slice(0,16)}"`}i(Gc,"place");function Vc(e){return[Gc(e),'mkdir -p "$ONUS_JEST_CACHE" && cached=1',`export NODE_OPTIONS="$NODE_OPTIONS --require \\"${Wc}\\""`]}i(Vc,"stepsToFillCache");function Hc(e){return[Gc(e),`cached=; if [ -f "$ONUS_JEST_CACHE/inputs.json" ] && [ ! -f "$ONUS_TOOLS/record.cjs" ] && NODE_OPTIONS= node "${Wc}"; then cached=1; fi`]}i(Hc,"stepsToUseCache");var Om={valued:j(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),variadic:j(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`)},km=j(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold) cacheDirectory`),xm=j("t testNamePattern w maxWorkers i runInBand forceExit"),Em=["--runInBand","--forceExit","--no-bail","--testNamePattern=(?!)"],$m=["setupFiles","setupFilesAfterEnv","setupTestFrameworkScriptFile","globalSetup","globalTeardown","testEnvironment","snapshotSerializers","snapshotResolver","resolver","testSequencer","testRunner","preset"],Pm=/(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/,Rm=["src/setupTests","craco.config","config-overrides","vue.config"],Nm="--ci --no-watchman --passWithNoTests --testLocationInResults",jm=`--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;function gn({args:e}){let t=e.filter((s,n)=>!(/^\d+$/.test(s)&&/^(-b|--bail)$/.test(e[n-1]??"")));return A(t,Om).without(km)}i(gn,"argumentsOf");async function Jc(e,t){let s=await dt(e,t,"jest");return{path:t,literals:s,rootDir:q(N(t),Q(s,"rootDir")[0]??"")}}i(Jc,"readConfig");async function Xc(e,t,s){let n=e.paths().filter(d=>Pm.test(d)&&z(d,t)),r=K(e,t,s.valuesOf("c","config")),o=r.length>0?r:[...n.filter(d=>N(d)===t),b(t,"package.json")],a=await Promise.all(o.map(d=>Jc(e,d))),l=s.list.flatMap(({flag:d,values:u})=>u.map(f=>({keys:[d],value:f})));a.push({path:"",rootDir:q(t,s.valuesOf("rootDir")[0]??""),literals:l});let p=a.some(d=>d.literals.some(({keys:u})=>u.includes("projects")))?n.filter(d=>!o.includes(d)):[];return[...a,...await Promise.all(p.map(d=>Jc(e,d)))]}i(Xc,"configsOf");function Er(e,t,s,n=""){let r=De(s&&`/${s}`),a=t.map(p=>p.replace(/<rootDir>|^\.(?=\/)/,()=>r)).flatMap(p=>Os(p,n)??[]);if(a.length===0)return()=>!1;let l=e.paths().flatMap(p=>se.test(p)?`/${p}`:[]),c=a.map(p=>Zt(p,l));return p=>se.test(p)&&c.some(d=>d(`/${p}`))}i(Er,"matchesAny");function Im(e,{rootDir:t,literals:s}){let n=Q(s,"testMatch").map(a=>a.replace("<rootDir>/","")),r=V(t,n),o=Er(e,Q(s,"testRegex"),t);return a=>z(a,t)&&(o(a)||r(a))}i(Im,"includedBy");function Yc(e){return e.some(({literals:t})=>t.some(({value:s})=>s.startsWith("ts-jest")))}i(Yc,"usesTsJest");async function Am(e,t){let{cwd:s}=e,n=Me(gn(e),e.cwd,t),r=await Xc(t,s,n),a=r.some(({literals:g})=>Q(g,"testMatch","testRegex").length>0)?r.map(g=>Im(t,g)):[g=>/(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(g)],l=r.map(({literals:g,rootDir:h})=>Er(t,Q(g,"testPathIgnorePatterns","modulePathIgnorePatterns"),h)),c=i(g=>z(g,s)&&se.test(g)&&(Fe.test(g)||a.some(h=>h(g))&&!l.some(h=>h(g))),"isCandidate"),d=n.valuesOf("","testPathPattern","testPathPatterns").map(g=>Er(t,[g],s,"i")),u=r.flatMap(({rootDir:g,literals:h})=>{let y=h.filter(({keys:T})=>T.includes("transform")).map(({value:T})=>T),w=[...Q(h,...$m),...y].map(T=>T.replace("<rootDir>","."));return K(t,g,w)}),f=r.map(({path:g})=>g).filter(g=>t.has(g)&&C(g)!=="package.json"),m=Yc(r);return{isTest:pt(d,c,t),checksTypes:i(g=>m&&/\.[cm]?tsx?$/.test(g),"checksTypes"),preloaded:[...f,...u,...K(t,s,e.program?Rm:[]),...lt(t,s)]}}i(Am,"layout");function zc(e,t,s,n){let{invocation:r,coverage:o}=e,a=[...s,...n],l=[...t,'export NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',`onus_exec ${P([...r.program??["jest"],...a])} ${Nm} ${o?jm:"--coverage=false"} ${qc} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`];return qe(e,l,{"jest-hook.cjs":Kc.default,...Bc},{scriptArguments:s})}i(zc,"commandWith");var Qc={name:"jest",conventions:Be,layout:Am,recompilesSlowly:i(async(e,t)=>Yc(await Xc(t,e.cwd,gn(e))),"recompilesSlowly"),compilerCache:{folders:[xr],leastSources:20,needsBuild:!0,async fill(e,t){let s=Me(gn(e),e.cwd,t).without(xm);return zc({invocation:e,tree:t,files:[],all:!0},Vc(e),s.words(),Em)}},async command(e){let{invocation:t,tree:s}=e,n=Me(gn(t),t.cwd,s),r=n.valuesOf("t","testNamePattern").length===0&&xs(e),o=[...r?[`--testNamePattern=${r}`]:[],e.bail?"--bail":"--no-bail"];return zc(e,Hc(t),n.words(),o)},read:Ee};var nl=ye(Zc(),1),rl=ye(el(),1),ol=ye(tl(),1);var il={valued:j(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    opts compilers package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`)},Lm=j("w watch watch(Files|Ignore) b bail R reporter O reporterOptions? failZero inspect(Brk)?"),Um=["cjs","js","mjs","yaml","yml","jsonc","json"].map(e=>`.mocharc.${e}`);function al({args:e}){return A(e,il).without(Lm)}i(al,"argumentsOf");async function Dm(e,t){if(t.endsWith(".opts")){let n=(await e.readText(t))?.replace(/^#.*/gm,"").match(/\S+/g);return[...A(n??[],il).list]}return(/\.ya?ml$/.test(t)?Fs(await ke(e,t)):await dt(e,t,"mocha")).flatMap(({keys:n,value:r})=>n.slice(-1).map(o=>({flag:o,values:[r],words:[]})))}i(Dm,"settingsIn");function Bm(e,t){let s=e.valuesOf("","spec"),n=s.length>0?s:["test"],r=n.map(u=>q(t,u)),o=e.valuesOf("extension").flatMap(u=>u.split(",")),a=(o.length>0?o:["js","cjs","mjs"]).map(u=>`.${u.replace(/^\./,"")}`),l=e.isOn(/^recursive$/),c=V(t,n),p=V(t,e.valuesOf("ignore","exclude")),d=i(u=>r.some(f=>(l?E(u,f):N(u)===f)||u.replace(/\.\w+$/,"")===f),"isInNamedFolder");return u=>z(u,"")&&!p(u)&&(c(u)&&se.test(u)||a.some(f=>u.endsWith(f))&&d(u))}i(Bm,"collectedBy");async function sl(e,t){let{cwd:s}=e,n=al(e),r=[...n.valuesOf("config","opts"),...Um,"test/mocha.opts"],o=K(t,s,r).slice(0,1),a=await Promise.all([...o,b(s,"package.json")].map(k=>Dm(t,k))),l=new ao([...n.list,...a.flat()]),c=Bm(l,s),p=await zt(t,s),d=gt(p,c),u=i(k=>c(k)||d.has(k),"isCollected"),f=t.paths().filter(u),m=f.filter(k=>!Fe.test(k)),g=F([...await Cs(t,m),...await Dt(t,f)]),h=l.valuesOf("r","require","file","import","loader"),y=[...K(t,s,h),...Kt(p,s,h)],w=l.valuesOf("","spec").length>0,T=K(t,s,l.valuesOf("file"));return{isTest:i(k=>T.includes(k)||u(k)&&!y.includes(k)||!w&&z(k,s)&&Fe.test(k),"isTest"),checksTypes:i(k=>/\.[cm]?tsx?$/.test(k)&&l.valuesOf("r","require").includes("ts-node/register"),"checksTypes"),preloaded:[...o,...y,...g,...lt(t,s)],built:d,watches:l.isOn(/^watch$/)}}i(sl,"layout");var cl={name:"mocha",conventions:Be,hidesUnfocused:!0,sharesProcess:i(()=>!0,"sharesProcess"),layout:sl,async command(e){let{invocation:t,tree:s}=e,{preloaded:n,built:r,watches:o}=await sl(t,s),a=`${o?"--no-watch ":""}--reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`,l=al(t).words(),c=`onus_exec ${P(["mocha",...l])} ${a}`;return qe(e,[c],{"mocha-hook.cjs":rl.default,"mocha-reporter.cjs":ol.default,"shared-state.cjs":nl.default},{support:n,built:[...r],scriptArguments:l})},read:Ee};var ul=ye(ll(),1),fl=ye(pl(),1);var ml={valued:j(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|RandomSeed|Coverage\\w+) experimental(TestTagFilter|DefaultType|SpecifierResolution)
    allowFs(Read|Write) dnsResultOrder icuDataDir localstorageFile redirectWarnings title`)},Gm=j(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`),Vm=["r","require","import","loader","experimentalLoader"],Hm=/(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;function yn({args:e}){return A(e,ml).without(Gm)}i(yn,"argumentsOf");function hn({args:e}){let t=A(e,ml).list.findLast(({flag:s})=>/^(experimentalT|t)estIsolation$/.test(s));return t?.values[0]==="none"?t.words.join("="):void 0}i(hn,"sharingFlag");function $r(e){let{cwd:t}=e,s=yn(e).positionals,n=(s.length>0?s:[""]).map(a=>q(t,a)),r=V(t,s),o=i((a,l)=>a===l||z(a,l)&&Hm.test(a.slice(l.lastIndexOf("/")+1))&&!/(?:^|\/)\./.test(a.slice(l.length)),"isFound");return a=>se.test(a)&&z(a,"")&&(r(a)||n.some(l=>o(a,l)))}i($r,"collectedBy");function gl(e){let t=yn(e);return t.positionals.some(s=>/ts\W*$/.test(s))||/tsx|ts-node|swc|-types/.test([...t.flagWords(),e.env.NODE_OPTIONS].join(" "))}i(gl,"loadsTypeScript");async function dl(e,t){return gl(e)?new Map:zt(t,e.cwd)}i(dl,"builtFor");var Pr={name:"node:test",conventions:Be,sharesProcess:i(e=>hn(e)!==void 0,"sharesProcess"),async layout(e,t){let s=yn(e).valuesOf(...Vm,"testGlobalSetup","envFile","envFileIfExists"),n=await dl(e,t),r=[...K(t,e.cwd,s),...Kt(n,e.cwd,s)],o=$r(e),a=gt(n,o),l=i(p=>(o(p)||a.has(p))&&!r.includes(p),"isTest"),c=hn(e)?await Dt(t,t.paths().filter(l)):[];return{isTest:l,preloaded:[...r,...c]}},async command(e){let{invocation:t,tree:s}=e,n=yn(t),r=P(n.without(j("testConcurrency testGlobalSetup")).flagWords()),o=n.valuesOf("testNamePattern").length===0&&!hn(t)?[...At(e)]:[],a=`onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${r}`.trim();return qe(e,[a],{"node-test-driver.cjs":ul.default,"node-test-hook.cjs":fl.default},{collected:s.paths().filter($r(t)).sort(),built:[...gt(await dl(t,s),$r(t))],namePatterns:o.map(([c,p])=>[c,uo(p)]),sharingFlag:hn(t),support:(await Pr.layout(t,s)).preloaded,loadsTypeScript:gl(t),concurrency:Number(n.valuesOf("testConcurrency")[0]),globalSetup:n.valuesOf("testGlobalSetup")[0]})},read:Ee};var Jm=["name","version","config","engines","bin"];async function hl({invocation:{script:e},tree:t},s){if(!e)return s;let n=await J(t,b(e.folder,"package.json"))??{};return[`export ${zm(e,n).join(" ")}`,...e.before.map(r=>P(["sh","-c",r])),e.launcher.length>0?P([...e.launcher,"sh","-c",s]):s].join(`
`)}i(hl,"inPackageScript");function zm({name:e,folder:t,calledFrom:s,installer:n},r){let o=n==="yarn"?r:ne(r,Jm),a=G(t).map(l=>Y(b(l,"node_modules/.bin")));return[...vt({...Object.fromEntries(yl("npm_package",o)),npm_command:"run-script",npm_lifecycle_event:e,npm_lifecycle_script:R(S(r.scripts)[e])??""}),`npm_package_json=${Y(b(t,"package.json"))}`,`npm_execpath="$(readlink -f "$(command -v ${n})")"`,`npm_config_user_agent="${n}/? node/$(node --version)"`,'npm_node_execpath="$(command -v node)" NODE="$(command -v node)"',`INIT_CWD=${Y(s)}`,`PATH=${a.join(":")}:"$PATH"`]}i(zm,"variablesOf");function yl(e,t){return typeof t!="object"||t===null?[[e,String(t||(t===0?0:""))]]:Object.entries(t).flatMap(([s,n])=>yl(`${e}_${s.replace(/\W/g,"_")}`,n))}i(yl,"flattened");function tt(e,t){return t.map(({start:n,text:r},o)=>e.slice(t[o-1]?.stop??0,n)+r).join("")+e.slice(t.at(-1)?.stop??0)}i(tt,"replaced");function wn(e){try{return e()}catch(t){if(t instanceof SyntaxError)return;throw t}}i(wn,"unlessUnparsed");var Rr="import.meta.vitest";async function Sl(e,t,s){let{parseSource:n}=await import("./chunk-AG4QAYKJ.js"),r=i(o=>n(o,e).program.body.map(a=>{let[l,c]=[a.start??0,a.end??0];return{statement:a,start:l,stop:c,text:o.slice(l,c)}}),"partsOf");return wn(()=>{let[o,a]=[r(t).filter(wl),r(s)],l=i(f=>f.map(({text:m})=>m).join(`
`),"textOf"),c=l(a.filter(wl));if(c===l(o))return;let p=o.map(f=>({...f,text:""})),d=tt(t,p),u=a.flatMap(({statement:f})=>f.type==="ImportDeclaration"?Km(f,s,c,d):[]);return`${[d.trimEnd(),c,...u].join(`
`)}
`})}i(Sl,"withVitestBlocksOf");function wl({statement:e,text:t,start:s}){if(e.type!=="IfStatement"||e.alternate)return!1;let n=t.slice((e.test.start??0)-s,(e.test.end??0)-s);return n.includes(Rr)&&!/!\s*import\.meta\.vitest/.test(n)}i(wl,"isTestBlock");function Km(e,t,s,n){let r=t.slice(e.source.start??0,e.end??0);return e.specifiers.flatMap(({type:o,local:a,start:l,end:c})=>{let p=new RegExp(String.raw`(?<![\w$])${De(a.name)}(?![\w$])`);if(!p.test(s)||p.test(n))return[];let d=t.slice(l??0,c??0);return`${e.importKind==="type"?"import type":"import"} ${o==="ImportSpecifier"?`{ ${d} }`:d} from ${r}`})}i(Km,"importsFor");var Ol=ye(bl(),1);var vl=`#!/bin/sh
# Vitest starts this in place of tsc. Vitest would count a tsc that a signal killed (out of memory, say) as a pass.
NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/tsc-hook.cjs\\"" tsc "$@"
code=$?
[ "$code" -le 2 ] || echo "{\\"type\\":\\"error\\",\\"message\\":\\"tsc stopped with exit code $code.\\"}" >>"$ONUS_OUT/results.ndjson"
exit "$code"
`;var kl=ye(_l(),1);var Tl=`import { writeFileSync } from 'node:fs';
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
  // Vitest's own bail can end a worker before its failure is reported. From Vitest 3, \`onTestCaseResult\` stops the run instead.
  const bail = request.bail && !(Number.parseInt(vitest.version, 10) >= 3) ? 1 : 0;
  for (const config of configs) {
    const whole = { shard: undefined, changed: undefined, related: undefined, bail };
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
`;var eg={valued:j(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`)},tg=j(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[cC]overage(\\..*)? inspect(Brk)?`),sg=/(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/,ng=["setupFiles","globalSetup","snapshotSerializers","test.environment","test.runner"],rg=/\.(?:test|spec)-d\.[cm]?[jt]sx?$/,og=/\.(?:test|spec)(?:-d)?\.[cm]?tsx?$/,ig=/\b(?:projects|workspace)\b/,ag={"vitest-reporter.mjs":Tl,"resident.cjs":Ol.default,...Zs,"tsc.sh":vl,"tsc-hook.cjs":kl.default},cg="data:text/javascript,import{pathToFileURL}from'node:url';export default(await import(pathToFileURL(process.env.ONUS_TOOLS+'/vitest-reporter.mjs'))).default",lg=["set -- --no-coverage",'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done'];function xl({args:e}){let t=A(e,eg).without(tg),s=t.list.find(({flag:n})=>n==="");return t.filter(n=>n!==s||!/^(run|watch|dev)$/.test(n.words.join("")))}i(xl,"argumentsOf");async function pg(e,t,s){let n=i(async(d,u)=>{let f=await e.readText(d)??"";return{path:d,folder:u,text:f,literals:await Bt(e,d)}},"read"),r=e.paths().filter(d=>sg.test(d)&&z(d,t)),o=s.length>0?s:r.filter(d=>N(d)===t),a=await Promise.all(o.map(d=>n(d,t))),l=a.flatMap(({path:d,literals:u})=>/workspace|projects/.test(d)?u.map(({value:f})=>f):Q(u,"projects","workspace","extends"));if(l.length===0)return a;let p=[...new Set([...r,...K(e,t,l).filter(d=>/config/.test(d))])].filter(d=>!o.includes(d));return[...a,...await Promise.all(p.map(d=>n(d,N(d))))]}i(pg,"configsOf");function Nr(e,t,s="include"){let n=e.map(({folder:r,literals:o})=>{let a=q(r,Q(o,"test.dir","test.root")[0]??""),l=Q(o,`${t}.exclude`).flatMap(c=>[`!${c}`,`!${c}/**`]);return V(a,[...Q(o,`${t}.${s}`),...l])});return r=>se.test(r)&&n.some(o=>o(r))}i(Nr,"includedBy");function dg([e,...t]){if(!e||t.length>0||e.text.match(/\btest\s*:/g)?.length!==1)return[];let s=e.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g,"");return(s.match(/\bexclude\s*:[^\]]*/g)??[]).every(o=>/^exclude\s*:\s*\[[\s\w.,]*$/.test(o))&&!/\b(projects|workspace|dir|root)\b/.test(s)?Q(e.literals,"test.exclude"):[]}i(dg,"plainExcludes");async function El(e,t){let{cwd:s}=e,n=Me(xl(e),e.cwd,t),r=q(s,n.valuesOf("r","root")[0]??""),o=await pg(t,r,K(t,r,n.valuesOf("c","config","workspace"))),a=n.isOn(/^typecheck(\.enabled|\.only)?$/)||o.some(({text:_})=>/\btypecheck\s*:/.test(_)),l=Nr(o,"test"),c=Nr(o,"typecheck"),p=i(_=>a&&(rg.test(_)||c(_)),"checksTypes"),d=q(r,n.valuesOf("dir")[0]??""),u=V(d,dg(o)),f=i(_=>Fe.test(_)||l(_)||p(_),"isTestFile"),m=t.paths().filter(Nr(o,"test","includeSource")).filter(_=>!f(_)),g=new Set(await $e(t,m,_=>_.includes(Rr))),h=i(_=>z(_,d)&&(f(_)||g.has(_)),"isCandidate"),y=n.positionals.map(_=>{let v=_.replace(/^\.\//,"").toLowerCase();return x=>Mo(s,x).toLowerCase().includes(v)}),w=o.flatMap(({folder:_,literals:v})=>K(t,_,Q(v,...ng))),T=pt(y,h,t),k=i(_=>u(_)&&!p(_),"excludes"),O=a&&!o.some(({path:_,text:v})=>ig.test(`${_} ${v}`));return{isTest:T,inSource:i(_=>g.has(_),"inSource"),excludes:k,checksTypes:p,sharesTypeCheck:O?_=>og.test(_)&&T(_)&&!k(_):void 0,preloaded:[...o.map(({path:_})=>_),...w,...lt(t,s)]}}i(El,"layout");async function ug({invocation:e,tree:t,files:s,narrowsTypeCheck:n}){if(!n)return[];let{sharesTypeCheck:r}=await El(e,t),o=new Set(s);return r?t.paths().filter(a=>!o.has(a)&&r(a)):[]}i(ug,"testsLeftUnchecked");var $l={name:"vitest",conventions:Be,coverageNeeds:"a Vitest coverage provider",layout:El,withTestsOf:Sl,async command(e){let{invocation:t,tree:s,coverage:n}=e,r=Me(xl(t),t.cwd,s).words(),o=P(["--reporter=default",`--reporter=${cg}`]),a={identity:[t,r],results:"results.ndjson",renewed:["ONUS_REQUEST","NODE_OPTIONS"]},c=`${e.isForBreak?`onus_need vitest; ${en}; ${tn(a)}`:"onus_exec"} ${P(["vitest","run",...r])} ${o}`,p=n?[...lg,`${c} "$@"`]:[`${c} --no-coverage`];return qe(e,p,ag,{unchecked:await ug(e),namePattern:xs(e)})},read:Ee};var Pl={files:Ln,extractor:i(async()=>(await import("./chunk-AG4QAYKJ.js")).extractJavaScript,"extractor"),resolver:i(async(e,t)=>(await(await import("./chunk-ZUFCFMOB.js")).javascriptResolver(e,t)).resolve,"resolver"),opensFiles:Io,readsUnnamedFiles:/npm_package_|import\.meta\.glob|require\.context|(import|require)\(\s*(`[^`]*\$\{|['"][^'"]*['"]\s*\+)/,sourcesNamedBy(e,t){return Ln.test(e)?[e,e.replace(/js$/,"ts")]:/^\.\.?\/./.test(e)||t&&e.includes("/")?[`${e}.ts`,`${e}.js`]:[]},fileNames:Co,modules:{showLoadOrder:!0},packages:{needName:!0,confineReads:!0,async entryPoints(e,t,s){let n=t.filter(({folder:o,manifest:a})=>!(a.private&&s(o)));if(n.length===0)return[];let r=await(await import("./chunk-ZUFCFMOB.js")).javascriptResolver(e,t);return n.flatMap(o=>r.entryPoints(o).filter(a=>E(a,o.folder)))}},testSupport:{libraries:No,librariesAreProof:!0,assertLibraries:jo},settings:Fo,types:{extractor:i(async()=>(await import("./chunk-SHI7KZMV.js")).extractTypes,"extractor"),files:/\.[cm]?tsx?$/,declarations:/\.d\.[cm]?ts$/}};var Rl={name:"javascript",project:Mc,install:Ma,runners:[$l,Qc,Pr,cl,...dn.map(uc)],wrapCommand:i((e,t)=>hl(e,e.watched?Uo(t):t),"wrapCommand"),source:Pl,checks:ia,watch:i(async()=>(await import("./chunk-XYMSJ2QT.js")).javascriptWatcher,"watch"),record:i(async()=>(await import("./chunk-IRLBUSWN.js")).javascriptRecorder,"record")};var Nl={runner:/^(pytest|py\.test|unittest|tox|nox)$/,taskRunner:/^(hatch|pdm|poe|.*manage\.py)$/,filter:/^(-[km]|--(ignore(-glob)?|deselect|lf|last-failed|collect-only|co))(=|$)/,settingsFile:/^(pyproject\.toml|setup\.cfg|(tox|\.?pytest)\.ini|\.coveragerc(\.toml)?|noxfile\.py)$/,thresholdNames:i(()=>["fail[-_]under"],"thresholdNames")};var jr=/"[^"\\\n]*"|'[^'\\\n]*'/.source,fg=/["']([\w.-]+)["']\s*(?::|\]\s*=(?!=))\s*/g,mg=new RegExp(`^[[(]\\s*(?:(?:${jr})\\s*(?:,\\s*|(?=[\\])])))*[\\])]`);function jl(e){let t=e.replace(new RegExp(`(${jr})|#.*`,"g"),"$1"),s=i(p=>{let d=[...t.matchAll(new RegExp(`\\b${p}\\s*=(?!=)\\s*`,"g"))].at(-1);return d&&t.slice(d.index+d[0].length)},"after"),n=i(p=>{let d=/^([A-Za-z_]\w*)\s*[,)}]/.exec(p)?.[1];if(!d)return p;let u=t.replace(new RegExp(`\\b${d}\\s*=\\s*${d}\\b`),d).match(new RegExp(`\\b${d}\\b(?!["'])`,"g")),f=new RegExp(`^${d}\\s*=\\s*`,"m").exec(t);return f&&u?.length===2?t.slice(f.index+f[0].length):""},"resolve"),r=i(p=>{let d=n(p),u=mg.exec(d)?.[0];if(!(u===void 0||/^\s*(\+|if\b)/.test(d.slice(u.length))))return(u.match(new RegExp(jr,"g"))??[]).map(f=>f.slice(1,-1))},"literalList"),o=s("install_requires"),a=s("extras_require"),l=/^\{[^}]*/.exec(n(a??""))?.[0],c=/setup\([\s\S]*\*\*\w|\bpbr\b/.test(t);return{name:/^["']([\w.-]+)["']/.exec(s("name")??"")?.[1],dependencies:o===void 0?c?void 0:[]:r(o),extras:[...(l??(a?t:"")).matchAll(fg)].map(p=>[p[1]??"",l?r(`${l.slice(p.index+p[0].length)}}`):void 0]),buildRequirements:r(s("setup_requires")??"")??[]}}i(jl,"readSetupPy");function oe(e){return e.toLowerCase().replace(/[-_.]+/g,"-")}i(oe,"canonicalName");async function ie(e,t){let s=b(t,"pyproject.toml"),n=await L(e,s)??{},r=await Ke(e,s,L)!==void 0,o=await ze(e,b(t,"setup.cfg")),a=S(o,"options"),l=await e.readText(b(t,"setup.py")),c=jl(l??""),p=S(n.project),d=S(n,"tool","poetry"),u=S(n,"tool","setuptools","dynamic"),f=i(O=>O===void 0?void 0:W([O].flat()).flatMap(_=>`-r /${D(t,_.trim())}`),"fromFiles"),m=i(O=>W(O).flatMap(_=>_.startsWith("file:")?f(_.slice(5).split(","))??[]:_),"fromCfg"),g=i(O=>Oe(n.project)&&!W(p.dynamic).includes(O),"isStatic"),h=i(()=>{if(!r){if(Oe(u.dependencies))return f(u.dependencies.file);if(!(d.dependencies||Oe(n.project)&&l===void 0&&!o))return c.dependencies&&[...m(a.install_requires),...c.dependencies]}},"fromBuild"),y=[...c.extras,...Object.entries(S(o,"options.extras_require")).map(([O,_])=>[O,m(_)]),...Object.entries(S(u,"optional-dependencies")).map(([O,_])=>[O,f(S(_).file)]),...Object.entries(S(p,"optional-dependencies")).map(([O,_])=>[O,W(_)])],w=S(n,"build-system"),T=S(o,"metadata"),k=[w.requires,l,T.name,p.scripts,p["entry-points"],d.name];return{folder:t,name:R(p.name)??R(d.name)??W(T.name)[0]??c.name,pyproject:n,dependencies:g("dependencies")?W(p.dependencies):h(),extras:new Map(y.map(([O,_])=>[oe(O),_])),requiresPython:R(p["requires-python"])??R(S(d.dependencies).python)??W(a.python_requires)[0],packaged:k.some(Boolean)&&d["package-mode"]!==!1&&S(n,"tool","uv").package!==!1,buildRequirements:gg(w,[...c.buildRequirements,...W(a.setup_requires)])}}i(ie,"readProject");function gg(e,t){let s=R(e["build-backend"])??"setuptools",n=W(e.requires);return s.startsWith("setuptools")?[...n,...t,"setuptools","wheel"]:/^(hatchling|pdm)/.test(s)?[...n,"editables"]:n}i(gg,"buildRequirements");function Ve(e,t,s=new Set){if(s.has(oe(t)))return[];s.add(oe(t));let n=Object.entries(S(e,"dependency-groups"));return ge(n.find(([r])=>oe(r)===oe(t))?.[1]).flatMap(r=>R(r)??Ve(e,R(S(r)["include-group"])??"",s))}i(Ve,"groupRequirements");var yg=/\{\[([^\]]+)\](\w+)\}/g,wg=4,Il=/^[\w!{},. -]+:\s+/;async function Sn(e,t){let s=await L(e,b(t,"pyproject.toml"))??{},n=await Cl(e,t);return[...Ll(n.deps),...Ir(n.extras).map(r=>`.[${r}]`),...Ir(n.dependency_groups).flatMap(r=>Ve(s,r))]}i(Sn,"toxRequirements");async function Al(e,t){let{extras:s}=await Cl(e,t),n=W(s).flatMap(r=>/^([\w.-]+):\s+\1$/.exec(r)?.[1]??[]);return[...Ir(s),...n.length===1?n:[]]}i(Al,"toxExtras");async function Cl(e,t){return{...S(await L(e,b(t,"pyproject.toml")),"tool","tox","env_run_base"),...S(await L(e,b(t,"tox.toml")),"env_run_base"),...await Fl(e,t,["testenv"])}}i(Cl,"sharedSettings");async function Fl(e,t,s){let n=await ze(e,b(t,"setup.cfg")),r=S(await L(e,b(t,"pyproject.toml")),"tool","tox").legacy_tox_ini,o=await ze(e,b(t,"tox.ini"))??(n?.["tox:tox"]?n:lo(Sg(R(r)??""))),a=i((c,p)=>W(c).flatMap(d=>{let[u=""]=Il.exec(d)??[],f=i((m,g,h)=>p<wg?a(S(o,g)[h],p+1).join(`
${u}`):m,"fill");return d.replace(yg,f).split(`
`).filter(Boolean)}),"filled"),l=s.flatMap(c=>Object.entries(S(o,c)));return Object.fromEntries(l.map(([c,p])=>[c,a(p,0)]))}i(Fl,"iniSettings");function Sg(e){let[,t=""]=/^([ \t]*)\[/m.exec(e)??[];return e.replace(new RegExp(`^${t}`,"gm"),"")}i(Sg,"unindented");function Ml(e){return W(e).map(t=>t.replace(/\{(toxinidir|tox_root)\}/g,".").replace(/\{\/\}/g,"/")).map(t=>t.replace(/^(tests?|![\w.]+(-![\w.]+)*):\s+/,"")).filter(t=>!Il.test(t))}i(Ml,"linesForTests");function Ll(e){return Ml(e).filter(t=>!t.includes("{"))}i(Ll,"unconditional");function Ir(e){return Ll(e).flatMap(t=>t.split(/[\s,]+/))}i(Ir,"namesIn");async function Ul(e,t,s){let n=A(s,/^-e$/).valuesMatching(/^-e$/)[0],r=await Fl(e,t,["testenv",`testenv:${n}`]);return r.changedir||r.change_dir||s.includes("--notest")?"":Ml(r.commands).map(o=>o.replace(/^-\s+(.*)/,"$1 || true")).join(`
`).replace(/\{envpython\}|\{env_python\}/g,"python").replace(/\{posargs(?::([^{}]*))?\}/g,"$1").replace(/\{[^\n]*\}/g,"\uE000")}i(Ul,"toxCommands");var st="python -m pip install --disable-pip-version-check --no-cache-dir",Xt=["SETUPTOOLS_SCM_PRETEND_VERSION","PDM_BUILD_SCM_VERSION","PBR_VERSION"].concat("POETRY_DYNAMIC_VERSIONING_BYPASS","UV_DYNAMIC_VERSIONING_BYPASS").map(e=>`${e}="\${${e}:-9999.0.0}"`).join(" ");function fs(e,t){return['export VIRTUAL_ENV="$ONUS_STATE/venv" PATH="$ONUS_STATE/venv/bin:$ONUS_STATE/installer/bin:$PATH"',...t.filter(n=>!n.packaged).flatMap(({folder:n})=>{let r=b(n,"src");return!e.has(`${r}/__init__.py`)&&H(e,r).some(o=>o.endsWith(".py"))?[n,r]:n}).map(n=>`export PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}"${Y(n)}`)]}i(fs,"activateVenv");var ms=["export PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1","new_venv=",'if [ ! -d "$VIRTUAL_ENV" ]; then',"new_venv=1",'python3 -m venv --system-site-packages --without-pip "$VIRTUAL_ENV"',`for tool in pip pip3 pytest; do printf '#!/bin/sh\\nexec python -m %s "$@"\\n' "\${tool%3}" > "$VIRTUAL_ENV/bin/$tool"; chmod +x "$VIRTUAL_ENV/bin/$tool"; done`,"hash -r","fi","python -c 'import pip' 2>/dev/null || python -m ensurepip"],Ar="${new_venv:+--upgrade}";function Cr(e,t){return[`if ! command -v ${e} >/dev/null; then`,`python3 -m venv --without-pip "$ONUS_STATE/installer/${e}"`,`"$ONUS_STATE/installer/${e}/bin/python" "$(python3 -c 'import pip; print(pip.__path__[0])')" install --ignore-installed --disable-pip-version-check --no-cache-dir ${ae(t)}`,`mkdir -p "$ONUS_STATE/installer/bin" && ln -s ../${e}/bin/${e} "$ONUS_STATE/installer/bin/${e}"`,"fi"]}i(Cr,"obtainTool");function gs(e,t){let s=new Set(t.flatMap(n=>n.packaged?n.buildRequirements:[]));return s.size>0?[`${e} -- ${P([...s])}`]:[]}i(gs,"installBuildBackends");function hs(e,t){let s=`${Xt} ${e} --quiet --no-deps --no-index --no-build-isolation`;return t.filter(n=>n.packaged).map(n=>{let[r,o]=[Y(n.folder),bg(n)];return[...e===st&&o?[vg(o,r,s)]:[],`${s} -e ${r}`,`${s} ${r}`].join(" || ")})}i(hs,"installProjects");function bg({pyproject:e}){let t=S(e,"build-system");return t["backend-path"]?void 0:R(t["build-backend"])}i(bg,"installedBackendOf");function vg(e,t,s){let r=`${Xt} ${P(["python","-c","import pkgutil, sys; del sys.path[0]; pkgutil.resolve_name(sys.argv[1]).build_editable(sys.argv[2])",e])} "$wheels" >/dev/null 2>&1`;return`(cd ${t} && wheels=$(mktemp -d) && ${r} && ${s} --force-reinstall "$wheels"/*.whl)`}i(vg,"withOneBackendCall");var _g=["editable","directory","virtual","path"],Dl=["name","package-mode","dependencies","dev-dependencies","group","source","extras"];function Fr(e,t){return G(t).find(s=>e.has(b(s,"uv.lock")))}i(Fr,"uvRootOf");async function Mr(e,t){return(await Lr(e,b(t,"uv.lock"))).flatMap(({name:s,source:n})=>Object.entries(ne(S(n),_g)).flatMap(([r,o])=>{let a=D(t,String(o));return a===void 0?[]:{name:String(s),kind:r,path:a}}))}i(Mr,"uvLocals");async function Lr(e,t){return ge((await L(e,t))?.package).filter(Oe)}i(Lr,"lockedPackages");async function Bl(e,t,s){let n=Fr(e,t)??t,r=b(n,"uv.lock"),o=await e.readText(r),a=o===void 0?[{name:"",kind:"editable",path:t}]:await Mr(e,n),l=a.filter(({kind:O})=>O!=="path"),c=await Promise.all(l.map(async({path:O,kind:_})=>{let v=await ie(e,O);return{...v,packaged:v.packaged&&_!=="virtual"}})),p=await ie(e,n),d=new Map([...le(e,[b(n,"uv.toml"),...a.map(({path:O})=>O)]),...Wl(e,[p,...c])]),u=await L(e,r),f=(await Lr(e,r)).map(O=>O.version&&l.some(({name:_})=>_===O.name)&&!S(O.source).registry?{...O,version:"0"}:O);o!==void 0&&d.set(r,de(u?Je({...u,package:f}):o));let m=S(p.pyproject,"tool","uv"),g=await Se(e,n,"uv"),h=R(m["required-version"])?.replace(/^(?=\d)/,"==")??(g?`==${g}.*`:""),y=s.filter(O=>O!=="--locked"&&O!=="--frozen"),w=l.flatMap(({name:O})=>["--no-install-package",O]),T='export UV_CACHE_DIR="$ONUS_SCRATCH/uv" UV_LINK_MODE=copy UV_COMPILE_BYTECODE=1 UV_NATIVE_TLS=1 UV_SYSTEM_CERTS=1',k=P(["uv",...y,"--inexact",...o===void 0?[]:["--frozen",...w]]);return{activate:[...fs(e,c),'export UV_PROJECT_ENVIRONMENT="$VIRTUAL_ENV" UV_PYTHON_INSTALL_DIR="$ONUS_STATE/python" UV_PYTHON_PREFERENCE=system UV_NO_SYNC=1'],obtain:[T,...Cr("uv",`uv${h}`)],install:[`${o===void 0?`${Xt} `:""}${k}`,...gs("uv pip install",c)],files:o===void 0?"sources":d,keepsNoCopy:!s.includes("--no-editable")&&Object.values(S(m.sources)).every(Tg),unlocked:o===void 0,build:[...hs("uv pip install --no-cache --offline",c),`[ -e ${Y(b(n,".venv"))} ] || ln -s "$VIRTUAL_ENV" ${Y(b(n,".venv"))}`]}}i(Bl,"planUv");function Tg(e){return[e].flat().every(t=>S(t).path===void 0||S(t).editable===!0)}i(Tg,"isLinkedOrRemote");async function ql(e,t,s){let n=b(t,"poetry.lock"),r=await e.readText(n),o=(await Lr(e,n)).flatMap(({source:u})=>{let{type:f,url:m}=S(u);return f==="directory"||f==="file"?D(t,String(m))??[]:[]}),a=await Promise.all([t,...o.filter(u=>!e.has(u))].map(u=>ie(e,u))),l=a.slice(s.includes("--no-root")?1:0).map(u=>{let{"build-system":f,tool:m}=u.pyproject;return{...u,packaged:u.packaged&&!!(f||!S(m).poetry)}}),c=S(a[0]?.pyproject,"tool","poetry"),p=r===void 0&&/"path":/.test(JSON.stringify(ne(c,Dl))),d=s.filter(u=>u!=="--sync"&&u!=="--no-root").map(u=>u==="sync"?"install":u);return{activate:fs(e,l),obtain:['export POETRY_CACHE_DIR="$ONUS_SCRATCH/poetry" POETRY_KEYRING_ENABLED=false POETRY_NO_INTERACTION=1',...Cr("poetry","poetry"),...ms],install:[P(["poetry",...d,"--no-root",...p?[]:["--no-directory"]]),...gs(st,l)],files:p?"sources":new Map([...le(e,[n,b(t,"poetry.toml"),...o]),...Wl(e,a)]),unlocked:r===void 0,build:hs(st,l)}}i(ql,"planPoetry");function Wl(e,t){let s=t.map(({folder:r})=>b(r,"pyproject.toml")),n=le(e,s);for(let{folder:r,pyproject:o}of t){if(Object.keys(o).length===0)continue;let{uv:a,poetry:l}=S(o.tool),c=S(o.project),p={...ne(o,["build-system","dependency-groups"]),project:Oe(o.project)?{...ne(c,["name","requires-python","dependencies","optional-dependencies"]),version:"0",dynamic:W(c.dynamic).filter(d=>d.endsWith("dependencies"))}:void 0,tool:{uv:a,poetry:Oe(l)?{...ne(l,Dl),version:"0"}:void 0}};n.set(b(r,"pyproject.toml"),de(Je(p)))}return n}i(Wl,"installManifests");var Og=/^(-[rc]|--requirement|--constraint)[\s=]*(\S+)$/,kg=/^(-f|--find-links)[\s=]+(?!https?:)/,xg=/^(?:(?:-e|--editable)[\s=]*)?(?:[\w.-]+\s*@\s*(?=file:))?(?:file:(?:\/\/(?=\.))?)?([^\s[#;:@]+)(?:#egg=[\w.-]+)?(?:\[([^\]]*)\])?$/,Gl=/^(-e|--editable)/,Vl=/^([\w.-]+)\s*(?:\[([^\]]*)\])?/;async function Yt(e,t,s){let n={lines:[],constraints:[],archives:[],projects:new Map,complete:!0,copies:!1},r=new Set;async function o(d,u,f){d||(n.complete=!1);for(let m of d??[])await a(m,u,f)}i(o,"addAll");async function a(d,u,f){let[,m="",g]=Og.exec(d)??[];if(g&&!g.includes("://")){let w=g.startsWith("/")?g.slice(1):D(u,g)??"";return l(w,/^-+c/.test(m)?n.constraints:f)}let h=Eg(d,t);if(h&&!e.has(h.path))return n.copies||=!Gl.test(d),p(h.path,h.extras);h&&n.archives.push(h.path),kg.test(d)&&(n.complete=!1);let y=c(d);if(y)return p(y.folder,Vl.exec(d)?.[2]);f.push(d)}i(a,"add");async function l(d,u){let f=`${u===n.lines} ${d}`;r.has(f)||(r.add(f),await o($g(await e.readText(d)),N(d),u))}i(l,"addFile");function c(d){return[...n.projects.values()].map(({project:f})=>f).find(({name:f})=>f&&oe(f)===Tt(d))}i(c,"projectNamedBy");async function p(d,u=""){let f=n.projects.get(d),m=f??{project:await ie(e,d),extras:new Set};n.projects.set(d,m),f||await o(m.project.dependencies,d,n.lines);for(let g of u.split(",").map(h=>oe(h.trim()))){if(g===""||m.extras.has(g))continue;m.extras.add(g);let h=e.has(b(d,"setup.py"))||m.project.extras.has(g);await o(m.project.extras.get(g)??(h?void 0:[]),d,n.lines)}}return i(p,"addProject"),await o(s,t,n.lines),n.lines=F(n.lines).filter(d=>!c(d)),n}i(Yt,"resolveRequirements");function Eg(e,t){let[,s,n]=xg.exec(e)??[],o=s!==void 0&&(/^\.|\/|\.(whl|zip|tar\.gz)$/.test(s)||Gl.test(e))?D(t,s):void 0;return o===void 0?void 0:{path:o,extras:n}}i(Eg,"localRequirement");function Tt(e){return oe(Vl.exec(e)?.[1]??"")}i(Tt,"requirementName");function $g(e){return e?.replace(/\\(\r\n?|\n)/g," ").split(/[\r\n]/).map(t=>t.replace(/(^|\s)#.*/s,"").trim()).filter(Boolean)}i($g,"linesOf");var Ur=/^-(?!e|-editable)/,Pg=/cython|mypy|nuitka/i,Rg='{ echo "onus: if the pinned releases are too old for $(python --version), set environment.image in onus.yaml to an older one, such as python:3.9."; exit 1; }';async function Ot(e,t,s,{noDeps:n=!1,pins:r=[]}={}){let o=await Yt(e,t,s),a=[...o.projects.values()].map(({project:y})=>y),l=o.projects.has(t)?[]:[{...await ie(e,t),packaged:!1}],c=fs(e,[...a,...l]),p=n?`${st} --no-deps`:st;if(!o.complete){let y=s.flatMap(O=>/^(-\S+) (.*)/s.exec(O)?.slice(1)??Hl(O)),w=[`printf '%s\\n' ${P(r)} >"$ONUS_SCRATCH/pins.txt"`,`${Xt} ${p} -c "$ONUS_SCRATCH/pins.txt" ${P(y)}`],T=a.some(({buildRequirements:O})=>O.some(_=>Pg.test(_))),k=!o.copies&&!T;return{activate:c,obtain:ms,install:w,files:"sources",keepsNoCopy:k,unlocked:!0,build:[]}}let d=n&&a.length>0&&s.length===1?[]:o.lines,u=gs(`${st} ${Ar}`,a),{commands:f,files:m}=Ng(p,d,[...o.constraints,...r]),g=r.length>0||d.some(y=>y.includes("==")),h=[...u,...f.map(y=>g?`${y} || ${Rg}`:y)];return{activate:c,obtain:h.length>0?ms:[],install:h,files:new Map([...le(e,o.archives),...m]),unlocked:d.some(y=>!Ur.test(y)&&!y.includes("==")),build:hs(st,a)}}i(Ot,"planPip");function bn(e){return e?{install:[P(["echo",e]),"exit 1"]}:{}}i(bn,"refusalOf");function Hl(e){return e.replace(/\s+--hash\S+/g,"")}i(Hl,"withoutHashes");function Ng(e,t,s){let n=new Map,r=i((f,m)=>{let g=de(`${m.join(`
`)}
`),h=`.onus-${f}-${g.oid.slice(0,12)}.txt`;return n.set(h,g),Y(h)},"listFile"),o=t.filter(f=>Ur.test(f)),a=t.filter(f=>f.includes("--hash")),l=t.filter(f=>!f.includes("--hash")&&!Ur.test(f)),c=s.map(Hl),p=[...c.length>0?["-c",r("constraints",c)]:[],...t.join()==="pytest"||a.length>0?[]:[Ar]];return{commands:[a,l].filter(f=>f.length>0).map(f=>[e,...p,"-r",r("requirements",[...o,...f])].join(" ")),files:n}}i(Ng,"installFromLists");function ys({pyproject:e}){let t=S(e,"tool","pdm","dev-dependencies");return Object.keys({...t,...S(e,"dependency-groups")}).map(s=>[s,[...W(t[s]),...Ve(e,s)].map(n=>n.replace("file:///${PROJECT_ROOT}","file:."))])}i(ys,"pdmGroups");async function Jl(e,t,s){let n=b(t,"pdm.lock"),r=await ie(e,t),o=i(d=>s.some(u=>u===":all"||oe(u)===oe(d)),"isNamed"),l=[...ge(S(r.pyproject,"tool","pdm").source).map(d=>{let{name:u,type:f,url:m}=S(d);return`--${f==="find_links"?"find-links":u==="pypi"?"index-url":"extra-index-url"} ${R(m)}`}),`-e .[${[...r.extras.keys()].filter(o).join(",")}]`,...ys(r).flatMap(([d,u])=>s.length===0||o(d)?u:[])],c=ge((await L(e,n))?.package).flatMap(d=>{let{name:u,version:f,marker:m,path:g}=S(d);return g||!f?[]:`${R(u)}==${R(f)}${m?`; ${R(m)}`:""}`});return{...await Ot(e,t,l,{pins:c}),unlocked:c.length===0,...bn(await Ke(e,n,L))}}i(Jl,"planPdm");var jg=/^(os_name|(sys|platform|python|implementation)_\w+)$/;async function zl(e,t){let s=S(await L(e,b(t,"Pipfile")),"requires");return/^\d+(\.\d+){1,2}$/.exec(R(s.python_full_version??s.python_version)??"")?.[0]}i(zl,"pipfilePython");async function Kl(e,t,{dev:s}){let n=b(t,"Pipfile"),r=`${n}.lock`,[o={},a]=await Promise.all([L(e,n),J(e,r)]),[l,c,p]=a?[a.default,a.develop,S(a._meta).sources]:[o.packages,o["dev-packages"],o.source],d=[...ge(p).map((m,g)=>`--${g>0?"extra-":""}index-url ${R(S(m).url)}`),...Object.entries({...s?S(c):{},...S(l)}).map(([m,g])=>Ig(m,typeof g=="string"?{version:g}:S(g)))],u=await Ot(e,t,d,{noDeps:a!==void 0}),f=await Ke(e,n,L)??await Ke(e,r,J);return{...u,unlocked:!a,...bn(f)}}i(Kl,"planPipenv");function Ig(e,t){let s=W(t.extras).length>0?`[${W(t.extras).join(",")}]`:"",n=R(t.path??t.file);if(n!==void 0&&!/^https?:/.test(n))return`-e ${n}${s}`;let r=R(t.git)?.replace(/^(?!git\+)/,"git+"),o=`${t.ref?`@${R(t.ref)}`:""}${t.subdirectory?`#subdirectory=${R(t.subdirectory)}`:""}`,a=r?`${r}${o}`:n,l=Object.entries(t).flatMap(([c,p])=>c==="markers"?`(${R(p)})`:jg.test(c)?`${c} ${R(p)}`:[]);return[`${e}${s}${a?` @ ${a}`:(R(t.version)??"").replace(/^\*$/,"")}`,...l.length>0?[`; ${l.join(" and ")}`]:[],...W(t.hashes).map(c=>`--hash=${c}`)].join(" ")}i(Ig,"requirementOf");var Ag=/^(?:python3? -m |uv )?pip3? install( |$)/,Cg=/^(-[rce]|--(requirement|constraint|editable))$/,Xl=/^(-[if]|--(index-url|extra-index-url|find-links|trusted-host|only-binary|no-binary|pre|no-index))$/,Yl=/^(-[rceif]|--(requirement|constraint|editable|group|(extra-)?index-url|find-links|trusted-host|(only|no)-binary))$/,Fg=/^(-q+|-U|-v|--(quiet|upgrade|user|system|no-cache-dir|break-system-packages|disable-pip-version-check|no-build-isolation|require-hashes|prefer-binary|root-user-action))$/,Mg=/^pdm (install|sync)( (-d|-v|--dev|--frozen-lockfile|--no-lock|(-d?G ?|--(group|with)[ =])[\w:,.-]+))*$/,Lg=/^pipenv (install|sync)( (-d|--(dev|system|deploy|ignore-pipfile)))*$/;function Ql(e,t){let s=e.join(" "),n=i((d,u)=>({installer:d,plan:i(async f=>Ug(await u(f),f),"plan")}),"install");if(/ (-[CP]|--(directory|project|script|target|prefix))\b(?!-)/.test(s))return;if(/^uv sync( |$)/.test(s))return n("uv",d=>Bl(d,t,e.slice(1)));if(/^poetry (install|sync)( |$)/.test(s))return n("poetry",d=>ql(d,t,e.slice(1)));if(Mg.test(s)){let d=[...s.matchAll(/(?:G|--group|--with)[ =]?([^ ]+)/g)].flatMap(([,u=""])=>u.split(","));return n("pdm",u=>Jl(u,t,d))}if(Lg.test(s))return n("pipenv",d=>Kl(d,t,{dev:/ (-d|--dev)\b/.test(s)}));if(s==="tox --notest")return n("pip",async d=>Ot(d,t,["-e .",...await Sn(d,t)]));let r=Ag.exec(s)?.[0].trim();if(!r)return;let o=A(e.slice(r.split(" ").length),Yl),a=o.options.filter(([d])=>Cg.test(d)||Xl.test(d)),l=i(([d])=>Yl.test(d)||Xl.test(d)||Fg.test(d)||d==="--no-deps","isKnown"),c=o.valuesMatching(/^--group$/);if(!o.options.every(l)||c.some(d=>d.includes(":")))return;let p=e.includes("--no-deps");return n("pip",async d=>{let{pyproject:u}=await ie(d,t),f=c.flatMap(g=>Ve(u,g)),m=a.map(g=>g.join(" ").trim());return Ot(d,t,[...m,...o.positionals,...f],{noDeps:p})})}i(Ql,"recognisePythonInstall");function Ug(e,t){let s=e.files==="sources"?t:new Ts(e.files);return{...e,trusted:[e.install,s.digest()]}}i(Ug,"distrustingDependencies");var Dg=/^[^#\n]*\bpip3? install [^\n]*-r +(\w[\w./-]*)(?=\s|$)/gm,Bg=bs([/^\s*(Collecting|Downloading|Downloaded|Using cached|Obtaining|Processing|Looking in|Requirement already satisfied)\b/,/^\s*(Installing collected|Successfully (installed|built)|Created wheel|Stored in directory|Building wheels for)\b/,/: (started|still running\.\.\.|finished with status '\w+')$|^\s*━|^\[notice\]|^(WARNING: Running pip|INFO: pip is)/,/^\s*(Using C?Python|Creating virtual environment|(Resolved|Prepared|Installed|Audited) \d+ package|Buil(ding|t) \S+( @ |==))/,/^ [+-] \S+==|^\s*[-•] Installing \S+ \(/]),Zl={recognise:Ql,patterns:{runnerPackage:/(?<![a-z])(pytest|pluggy)(?![a-z])/,progress:Bg,registrySettings:/(^|\/)(pip\.conf|uv\.toml|poetry\.toml)$/,systemCache:/(^|\/)__pycache__(\/|$)/,configures:/^pip config( |$)/},activateAfterScript:i(e=>[`export PATH=${Y(b(e,".venv/bin"))}:"$PATH"`],"activateAfterScript"),filesNamedBy:i(e=>[...e.matchAll(Dg)].flatMap(([,t])=>t??[]),"filesNamedBy"),async packageSources(e,t){if(C(t)!=="pyproject.toml")return{};let s=Object.entries(S(await L(e,t),"tool","uv","sources"));return Object.fromEntries(s.map(([n,r])=>[n,JSON.stringify(r)]))}};var ep=/^\s*(from|import) (django|rest_framework)(\.test\b| import test\b)/m,qg=/(?:--settings|DJANGO_SETTINGS_MODULE)["'\]\s,=]+([A-Za-z_][\w.]*)(?![\w.[(])/,Wg=/^[^#\n]*ManifestStaticFilesStorage/m,Gg=["tox.ini","runtests.py","Makefile","manage.py"],Vg=["tests/settings.py","test_settings.py"];async function tp(e,t,s){let n=i(d=>E(d,t)&&e.has(b(d,"manage.py"))&&s.every(u=>E(u,d)),"isSite"),r=G(N(s[0]??"")).find(n)??t,o=await Hg(e,r),a=["python_files=test*.py","python_classes=","python_functions="];o&&a.push(`DJANGO_SETTINGS_MODULE=${o}`);let l=b(r,"manage.py"),c=o&&await e.readText(b(r,`${o.replaceAll(".","/")}.py`)),p=`No Django settings were found for the tests in ${r||"the repository"}. Put them in a module, and in onus.yaml set \`DJANGO_SETTINGS_MODULE\` under \`environment.env\` to its name.`;return{call:{...ft("pytest",r),args:a.flatMap(d=>["-o",d])},collectsStatic:e.has(l)&&Wg.test(c??"")?l:void 0,notesUnlessSet:o?{}:{DJANGO_SETTINGS_MODULE:p}}}i(tp,"djangoCall");async function Hg(e,t){let s=await Promise.all(Gg.map(r=>e.readText(b(t,r)))),n=Vg.find(r=>e.has(b(t,r)));return qg.exec(s.join(`
`))?.[1]??n?.replace(/\.py$/,"").replace("/",".")}i(Hg,"settingsModule");var Jg=/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/;function vn(e,t){return H(e,t).filter(s=>Jg.test(s)&&!/(^|\/)(node_modules|testdata|fixtures?)\//.test(s))}i(vn,"pythonTestsIn");var Dr=/^(-[kmpcoWrn]|--(override-ini|rootdir|basetemp|ignore(-glob)?|deselect|maxfail|tb|durations|junit-?xml|import-mode|color|numprocesses|dist|timeout|reruns|splits|group|html|cov(-(report|config|fail-under))?|doctest-glob|asyncio-mode|ds))$/,zg=/^(-[coW]\S*|--(override-ini|import-mode|strict-markers|doctest-modules|doctest-glob|ds|asyncio-mode))$/,Kg=/^(uv|poetry|pdm|pipenv|hatch|rye) run$/,Xg=/^(-p|--(python|with|extra|group|only-group|package|directory|project|resolution))$/,Yg=["pytest.ini","pyproject.toml","tox.ini","setup.cfg"],Qg=/^(-[km]|--(ignore(-glob)?|deselect))$/,sp=/^(-[rceifEG]|--(requirement|constraint|editable|group|extras?|with|python|[\w-]*(url|binary|links|strategy)))$/,Zg=/^(pip|setuptools|wheel|build|twine|uv|poetry|pdm|hatch|pipenv|virtualenv|nox|tox.*|codecov|coveralls|flake8.*|ruff|black|isort|mypy|pyright|pylint|pre-commit|bandit|sphinx.*|types-.*|pytest-github.*)$/;function Br({words:e}){return e[0]==="pytest"||e[0]==="unittest"}i(Br,"isPythonTest");function qr({words:e,cwd:t}){let s=A(e.slice(1),Dr).positionals.filter(pe);return[t,...s.flatMap(n=>D(t,n)??[])]}i(qr,"testedPaths");async function eh(e,t,s,n){let{cwd:r}=t,o=H(e,r),a=o.filter(v=>C(v)==="conftest.py"),l=(await Promise.all(a.map(v=>e.readText(v)))).join().replaceAll("'",'"'),c=i(({words:v})=>A(v.slice(1),Dr),"argumentsOf"),p=i(v=>n.every(x=>c(x).options.some(M=>M.join()===v.join())),"isEverywhere"),d=s.map(v=>{let{options:x,positionals:M}=c(v),U=M.map(X=>D(v.cwd,X)).filter(X=>X!==void 0).filter(X=>o.some(te=>E(te,X))),ee=M.every(X=>!pe(X))||U.length===M.length,I=i(([X,te])=>(v.cwd===r||!/^(-c|--ignore|--deselect)/.test(X))&&pe(X+te)&&(Qg.test(X)?p([X,te]):zg.test(X)||ee&&l.includes(`"${X}"`)),"isKept");return{flags:x.filter(I).flatMap(([X,te])=>Dr.test(X)&&!(X.startsWith("--")&&te)?[X,te]:X+(te&&`=${te}`)),roots:U.filter(X=>E(X,r)),env:v.env}}),u=i(({flags:v,roots:x,env:M})=>({...t,args:[...t.args,...v,...x.map($=>B(r,$)||".")],env:M}),"callOf"),f=vn(e,r),m=await Promise.all(Yg.map(v=>e.readText(b(r,v)))),g=/^testpaths\b.*(\n[ \t].*)*/m.exec(m.join(`
`))?.[0].match(/[\w./-]+/g)?.slice(1),h=i(v=>f.some(x=>E(x,v))?g!==void 0&&!g.some(x=>E(v,D(r,x)??"")):v.endsWith(".py"),"isPassedOver"),y=i(({flags:v,roots:x})=>v.some(M=>M.startsWith("--doctest"))||x.some(h),"addsTests"),w=i(({roots:v})=>v.length===0||f.every(x=>v.some(M=>E(x,M))),"isWhole"),T=d.filter(y),[k]=d.filter(v=>!y(v)).sort((v,x)=>x.flags.length-v.flags.length),O=k?u({...k,roots:w(k)?k.roots:[]}):t,_=[...T.some(w)?[]:[O],...T.map(u)];return Ie(_,({args:v})=>v.join("\0"))}i(eh,"pytestCalls");async function th(e,t,s,n){let[r]=t.invocations;if(!r)return[];let o=i(c=>c.filter(({words:p})=>p[0]===r.runner),"of");if(r.runner==="pytest"&&o(s).length>0)return eh(e,r,o(s),o(n));let l=o(s).filter(({words:c,cwd:p})=>c[1]==="discover"&&c.every(pe)&&p===r.cwd).map(({words:c,env:p})=>({...r,env:p,args:c.slice(1).filter(d=>!/^(-[vbf]|--verbose)$/.test(d))}));return l.length>0?Ie(l,({args:c})=>c.join("\0")):[{...r,env:s[0]?.env??{}}]}i(th,"calls");async function sh(e,t,s){let[n=[],...r]=t.installs,o=i(m=>s.filter(({words:g,cwd:h})=>h===t.workdir&&m.test(g.join(" "))).map(({words:g})=>A(g.slice(g.findIndex(h=>/^(install|sync)$/.test(h))+1),sp)),"installs");if(/^(uv|poetry|pdm)$/.test(t.installer)){let g=o(new RegExp(`^${t.installer} (sync|install)\\b`)).flatMap(T=>T.options).filter(([T,k])=>/^(-[EG]|--(all-extras|extras?|group|with))$/.test(T)&&pe(k)&&!n.includes(k||T)).map(([T,k])=>k?[T,k]:[T]),h=g.some(([T])=>T==="--all-extras"),y=[...n,...Ie(g,T=>T.join()).flat()],w=i((T="")=>h&&/^(-E|--extras?)$/.test(T),"isNamedExtra");return[y.filter((T,k)=>!w(T)&&!w(y[k-1])),...r]}if(n[0]!=="pip")return t.installs;let a=await ie(e,t.workdir),l=o(/^(uv )?pip3? install /).flatMap(m=>[...m.valuesMatching(/^(-r|--requirement)$/).filter(g=>e.has(D(t.workdir,g)??"")).map(g=>`-r ${g}`),...[...m.valuesMatching(/^(-e|--editable)$/),...m.positionals].flatMap(g=>{let h=/^\.\/?\[(.*)\]$/.exec(g)?.[1]?.split(",").map(y=>oe(y.trim()));return h?h.filter(y=>a.extras.has(y)).map(y=>`-e .[${y}]`):/^[A-Za-z][\w-]*(\[[\w,-]+\])?([<>=~!][\w.*<>=~!,]+)?$/.test(g)?g:[]})]),c=A(n.slice(2),sp),p=[...c.positionals,...c.options.filter(([m])=>m!=="--group").map(m=>m.join(" "))],d=i(async m=>(await Yt(e,t.workdir,m)).lines.map(Tt),"namesIn"),u=new Set([...await d(p),oe(a.name??"")]),f=[];for(let m of F(l)){let g=(await d([m])).filter(h=>!u.has(h)&&!Zg.test(h));for(let h of g)u.add(h);g.length>0&&f.push(...m.startsWith("-")?[m.slice(0,2),m.slice(3)]:[m])}return[[...n,...f],...r]}i(sh,"withCiInstalls");function nh([e="",...t]){let n=(/(^|\/)bin\/(python[\d.]*|pytest|pip3?|coverage|tox)$/.test(e)?C(e):e).replace(/^python[\d.]*$/,"python").replace(/^py\.test$/,"pytest");if(n!==e)return[n,...t];if(/^\.\/(runtests|manage)\.py$/.test(n))return["python",n.slice(2),...t];if(n==="uvx"||Kg.test(`${n} ${t[0]}`))return si(t.slice(t[0]==="run"?1:0),Xg);let r=t.findIndex(a=>/^-[bBIu]*m$/.test(a)),o=r>=0&&/^(pytest|unittest|coverage|tox|pip)$/.test(t[r+1]??"");return/^(python|coverage)$/.test(n)&&o?t.slice(r+1):void 0}i(nh,"withoutLauncher");var np={runsTests:i((e,{root:t})=>Br(e)&&(e.cwd===t||t!==""&&qr(e).some(s=>E(s,t))),"runsTests"),calls:th,installs:sh,builds:i(async(e,t,{words:s})=>/^(python setup\.py build_ext|pybabel compile|cythonize) /.test(`${s.join(" ")} `),"builds"),interpreter:/^python (?!setup\.py|manage\.py|\S*runtests)(-m doctest |-c |\S+\.py\b)/,vocabulary:{worthFollowing:/\b(pytest|unittest|pip3? install)\b/,startsTests:/^(pytest|unittest|python \S*(runtests\.py|(manage|setup)\.py test))( |$)/,housekeeping:/^(pip3?|uv|poetry|pdm|pipenv|tox|coverage)\b|\b(venv|virtualenv)\b/,machineVariable:/^(VIRTUAL_ENV|PYTEST_ADDOPTS)$|^(PIP|UV|POETRY|PDM|TOX|CIBW)|PYTHON_VERSION/i},withoutLauncher:nh,taskFile:{name:"tox.ini",command:"tox"},scriptBehind:i(async(e,{cwd:t,words:s})=>s[0]==="tox"?Ul(e,t,s.slice(1)):void 0,"scriptBehind"),scriptIn:i(([e,t])=>e==="python"?t:void 0,"scriptIn"),isLinter:i((e,t)=>/\b(ruff|flake8|black|isort|mypy|pyright|pycodestyle|pyflakes|bandit)\b/.test(t),"isLinter")};var _n=/^(tests?|testing|unit-?tests?|test-(deps|core))$/,rp=/^(dev|develop|development|ci)$/,rh=/^(?:requirements[-_./]([\w-]+)|([\w-]+?)[-_./]requirements|(?:requirements\/)?requirements)\.txt$/;async function op(e,t){for(let s of[oh,ih,ah,ch]){let n=await s(e,t);if(n)return n}return lh(e,t)}i(op,"installForTests");function nt(e=[]){return e.some(t=>Tt(t).startsWith("pytest"))}i(nt,"namesPytest");function rt(e){let t=i(o=>e.filter(([a])=>o.test(oe(a))),"named"),s=[...t(rp),...e].filter(([,o])=>nt(o)).slice(0,1),n=t(_n),r=n.some(([,o])=>!o||nt(o))?n:[...n,...s];return(r.length>0?r:t(rp).slice(0,1)).map(([o])=>o)}i(rt,"forTests");async function ip(e,{folder:t,extras:s},n){return F([...n,...(await Al(e,t)).filter(r=>s.has(r))])}i(ip,"withToxExtras");function Tn({pyproject:e}){return Object.keys(S(e,"dependency-groups")).map(t=>[t,Ve(e,t)])}i(Tn,"groupsOf");async function oh(e,t){let s=Fr(e,t.folder),n=s===void 0?void 0:await e.readText(b(s,"uv.lock"));if(s===void 0||n===void 0)return;let r=await Mr(e,s);if(s!==t.folder&&!r.some(({path:g})=>g===t.folder))return;let o=await ie(e,s),l=(s===t.folder?[t]:[o,t]).flatMap(Tn),c=new Set(rt(l)),p=rt([...t.extras]).filter(g=>c.size===0||_n.test(g)),d=S(o.pyproject,"tool","uv"),u=[...l.flatMap(([g,h])=>c.has(g)?h:[]),...p.flatMap(g=>t.extras.get(g)??[]),...t.dependencies??[],...ce(d["dev-dependencies"])],f=!d["dev-dependencies"]&&[...c].some(g=>_n.test(g))&&nt(u);return{words:["uv","sync","--frozen",...d.workspace?["--all-packages"]:[],...f?["--no-default-groups"]:[],...[...c].flatMap(g=>["--group",g]),...(await ip(e,t,p)).flatMap(g=>["--extra",g])],workdir:s,hasPytest:nt(u)||!f&&n.includes(`
name = "pytest"`)}}i(oh,"uvInstall");async function ih(e,t){let s=S(t.pyproject,"tool","poetry"),n=await e.readText(b(t.folder,"poetry.lock"));if(n===void 0&&!s.dependencies&&!s.group)return;let r=Object.entries(S(s.group)).map(([l,c])=>[l,Object.keys(S(c,"dependencies"))]),o=rt([...r,...Tn(t)]).filter(l=>S(s,"group",l).optional),a=rt([...t.extras,...Object.entries(S(s.extras)).map(([l,c])=>[l,ce(c)])]);return{words:["poetry","install",...o.flatMap(l=>["--with",l]),...a.flatMap(l=>["--extras",l])],hasPytest:/"pytest\b/.test(n??JSON.stringify([ne(s,["group","dependencies","dev-dependencies"]),Tn(t)]))}}i(ih,"poetryInstall");async function ah(e,t){if(!e.has(b(t.folder,"pdm.lock")))return;let s=[...ys(t),...t.extras],n=F(rt(s)),r=n.length>0?s.filter(([o])=>n.includes(o)):ys(t);return{words:["pdm","sync",...n.flatMap(o=>["-G",o])],hasPytest:r.some(([,o])=>nt(o))}}i(ah,"pdmInstall");async function ch(e,{folder:t}){let s=b(t,"Pipfile"),n=await L(e,s);if(n)return{words:["pipenv",e.has(`${s}.lock`)?"sync":"install","--dev"],hasPytest:nt(["packages","dev-packages"].flatMap(r=>Object.keys(S(n,r))))}}i(ch,"pipenvInstall");async function lh(e,t){let{folder:s,pyproject:n}=t,r=i(async v=>(await Yt(e,s,v)).lines,"requirementsOf"),o=ph(e,s),a=[];for(let[v,x]of o)v&&a.push([v,await r([`-r ${x}`])]);let l=rt([...t.extras]),c=rt(Tn(t)),p=l.length+c.length>0,d=rt(a).filter(v=>!p||_n.test(v)),u=["","base"].filter(v=>o.has(v)).slice(0,1),f=p||d.length>0?[]:dh(t),m=t.packaged||n.project!==void 0,g=i(v=>m?[v.length>0?`.[${v.join(",")}]`:"."]:[],"selfWith"),h=[...u,...d].map(v=>o.get(v)??""),y=await r([...g(l),...h.map(v=>`-r ${v}`),...c.flatMap(v=>Ve(n,v)),...f]),w=await r(await Sn(e,s)),T=nt(y)&&(p||h.length+f.length>0);if(m&&!T&&nt(w))return{words:["tox","--notest"],hasPytest:!0};let k=new Set(y.map(Tt)),O=m&&T?[]:w.filter(v=>!k.has(Tt(v)));return{words:["pip","install",...g(await ip(e,t,l)).flatMap(v=>["-e",v]),...h.flatMap(v=>["-r",v]),...c.flatMap(v=>["--group",v]),...f,...O],hasPytest:nt([...y,...O])}}i(lh,"pipInstall");function ph(e,t){let n=H(e,t).filter(r=>r.endsWith(".txt")).map(r=>rh.exec(B(t,r))).filter(r=>r!==null);return new Map(n.map(([r,o,a])=>[o??a??"",r]))}i(ph,"requirementsFiles");function dh(e){let t=S(e.pyproject.tool),s=S(t,"hatch","envs"),n=ys(e);return ce([S(s["hatch-test"]??s.test??s.default).dependencies,S(s["hatch-test"])["extra-dependencies"],ne(Object.fromEntries(n),rt(n)),S(t.uv)["dev-dependencies"]])}i(dh,"toolRequirements");var uh=["3.13","3.14","3.12","3.11","3.10","3.9","3.8"],ap=/^(pyproject\.toml|setup\.py|setup\.cfg|requirements\.txt|Pipfile|pytest\.ini|tox\.ini)$/,cp=/(^|\/)(test_[^/]*|[^/]*_test)\.py$/,fh=/(^|\/)test[^/]*\.py$/;async function lp(e,t,s){let n=vn(e,t),r=s.steps.filter(Br),o=r.flatMap(qr),a=me(e,ap),l=o.flatMap(y=>G(y).find(w=>a.includes(w))??[]),c=s.projectsDespiteName(a,l),p=[...Xe(e,ap,t),...c].filter(y=>y===t||!/(^|\/)tests?$/.test(y)),d=new Set(p.filter(y=>y===t||!e.has(b(y,"__init__.py")))),u=new Map(d.has(t)?[[t,[]]]:[]),f=i(y=>y.some(w=>e.has(b(t,w))),"hasAny"),m=f(["package.json","go.mod"]),g=m&&!f(["pyproject.toml","setup.py","pytest.ini","tox.ini","Pipfile","manage.py"]);for(let y of n){let w=G(N(y)).find(O=>d.has(O))??t,T=o.some(O=>E(y,O)&&E(O,w)),k=w===t&&g&&!/^(tests?\/|test_[^/]*$)/.test(B(t,y));!T&&(k||xe(N(y),w))||(u.has(w)||u.set(w,[]),u.get(w)?.push(y))}let h=i(([y,w])=>w.length>0||y===t&&!m&&u.size===1,"isTested");return Promise.all([...u].filter(h).map(([y,w])=>mh(e,y,w,r)))}i(lp,"detectPython");async function mh(e,t,s,n){let r=await ie(e,t),o=await op(e,r),a=await Wr(e,s),l=n.filter(({cwd:w})=>w===t).map(({words:w})=>w[0]),c=i(async w=>{let T=s.filter(k=>!w.test(k));return/^\s+(async )?def test/m.test(await Wr(e,T))},"hiddenFrom"),p=l.includes("pytest")||await hh(e,t,a)||!l.includes("unittest")&&await c(fh)&&!await c(cp),d=o.hasPytest&&!l.includes("unittest")&&!await c(cp),u=!p&&ep.test(a)?await tp(e,t,s):void 0,f=u?.call??ft(p||d?"pytest":"unittest",t),m=u?["pytest-django"]:p&&!o.hasPytest?["pytest"]:[],[g="pip"]=o.words,h=g==="pip"||m.length===0?[[...o.words,...m]]:[o.words,["pip","install",...m]],y=o.workdir??t;return{root:t,workdir:y,installer:g==="tox"?"pip":g,image:`python:${await Se(e,t,"python",{files:[".python-version"]})??await zl(e,t)??Ws(gh(r.requiresPython),uh)}`,installs:h,build:u?.collectsStatic&&`{ ${P(["python",B(y,u.collectsStatic),"collectstatic","--noinput"])} || true; }`,invocations:[f],notesUnlessSet:u?.notesUnlessSet}}i(mh,"suiteOf");function gh(e=""){return e.replaceAll(","," ").replace(/!=\s*\S+/g,"").replace(/~=\s*(\d+\.\d+)(?![.\d])/g,"^$1").replace("~=","~").replace("==","")}i(gh,"asSemverRange");async function hh(e,t,s){if(H(e,t).some(a=>a.endsWith("conftest.py"))||e.has(b(t,"pytest.ini")))return!0;let r=["pyproject.toml","setup.cfg","tox.ini"].map(a=>b(t,a)),o=await Wr(e,r);return/^\[(tool[.:])?pytest/m.test(o)||/\bpytest\b|^(async )?def test|^class Test\w*(\(\))?:\s+(async )?def test\w*\(self\):\s+assert\b/m.test(s)||!/TestCase|unittest/.test(s)}i(hh,"needsPytest");async function Wr(e,t){return(await Promise.all(t.map(s=>e.readText(s)))).join(`
`)}i(Wr,"readAll");import{isDeepStrictEqual as dp}from"node:util";var pp=/^(tool:)?pytest$/;async function up(e,t,s){return C(s)==="pyproject.toml"?yh(e,t,s):/^(setup\.cfg|tox\.ini)$/.test(C(s))?wh(e,t,s):void 0}i(up,"mergePytestSettings");async function yh(e,t,s){let[n,r]=await Promise.all([e,t].map(o=>o.has(s)?L(o,s):{}));if(!(!n||!r)&&!dp(S(n.tool).pytest,S(r.tool).pytest))return Je({...n,tool:Ae(S(n.tool),S(r.tool),o=>o==="pytest")})}i(yh,"mergePyproject");async function wh(e,t,s){let n=i(async o=>Ae({},await ze(o,s)??{},a=>pp.test(a)),"settings");if(dp(await n(e),await n(t)))return;let r=i(async(o,a)=>po(await o.readText(s)??"").filter(({name:l})=>pp.test(l)===a).map(({body:l})=>l),"sections");return[...await r(e,!1),`
`,...await r(t,!0)].join("")}i(wh,"mergeIni");var fp={runtime:{name:"python",title:"Python",defaultImage:"python:3.13",images:/python|conda/,slimTag:i((e,t)=>`${e}-slim${t}`,"slimTag")},tests:{name:"Python",extensions:["py"],manifests:["pyproject.toml","setup.py"],needsNoManifest:!0,testPath:/(^|\/)(test[^/]*|[^/]*_tests?)\.py$/,testText:/^\s*(async )?def test/m,tools:/\b(python3?|pytest|tox|nox)\b/},manifest:/^(pyproject\.toml|setup\.py)$/,manifestReaders:[[/^Pipfile\.lock$/,J],[/^((pyproject|tox)\.toml|Pipfile|pdm\.lock)$/,L]],async readPackage(e,t){let{folder:s,name:n}=await ie(e,N(t)),r=await e.readText(t)??"",o=/\bname\s*=\s*["']([\w.-]+)/.exec(r.toLowerCase().replaceAll("_","-"))?.[1]??s,a=new Set(r.match(/[\w.-]+/g)?.map(oe));return{folder:s,name:n&&oe(n),componentName:o,manifest:{},dependencies:a}},detect:lp,learner:np,mergeHarness:up};var On=">>>";async function gp(e,t,s){if(!e.endsWith(".py")||!(t+s).includes(On))return;let n=await(await import("./chunk-VJIKTNVM.js")).parserFor("python");return wn(()=>{let r=mp(n(s),s),o=[...mp(n(t),t)].flatMap(([a,l])=>{let c=r.get(a)?.text??"";return c===l.text||!(c+l.text).includes(On)?[]:{...l,text:l.text?c||'""':c+Sh(t,l.start)}});return o.length>0?tt(t,o):void 0})}i(gp,"withDoctestsOf");function Sh(e,t){let s=e.slice(0,t).split(`
`).at(-1)??"";return s.trim()===""?`
${s}`:"; "}i(Sh,"separatorAt");function mp(e,t){let s=new Map,n=i((a,l)=>{for(;s.has(a);)a+="'";let c=l?.children.find(({type:f})=>f!=="comment"),p=c?.start??t.length,u=c?.type==="expression_statement"&&c.children.every(({type:f})=>/^(concatenated_)?string$/.test(f))?c.stop:p;s.set(a,{start:p,stop:u,text:t.slice(p,u)})},"add"),r=i((a,l)=>a.children.find(({field:c})=>c===l),"fieldOf"),o=i((a,l)=>{let p=a.type==="function_definition"||a.type==="class_definition"?r(a,"name"):void 0,d=p?`${l}.${t.slice(p.start,p.stop)}`:l;p&&n(d,r(a,"body"));for(let u of a.children)o(u,d)},"visit");return n("",e),o(e,""),s}i(mp,"docstringsIn");var hp=`"""Finds a source's compiled code by its content, in a cache that was filled from the base. Its syntax stays within Python 3.5."""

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
`;var yp=`"""A pytest plugin that runs only the files asked for and records their results."""

import atexit
import collections
import contextlib
import fnmatch
import gc
import os
import re
import sys

import onus_bytecode
import pytest
from _pytest.reports import CollectReport
from onus_results import ask_for, enter, is_asked, is_asked_case, is_loaded, record, record_folder_failure, repository_path, request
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

adoptable = set(request["adoptable"])
adopted = set()
collected = set()
test_modules = set()
without_examples = set()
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


def collects_examples(collector):
    return type(collector).__name__ in ("DoctestTextfile", "DoctestModule")


def has_no_examples(collector):
    """pytest looks for doctests in every test*.txt, such as a list of requirements, and may look in every module."""
    if not collects_examples(collector):
        return False
    with open(str(getattr(collector, "path", None) or collector.fspath), "rb") as text:
        return b">>>" not in text.read()


def files_with_nothing_to_show():
    """A module with no examples can still fail to import, unless the run has imported it already."""
    paths = (vars(module).get("__file__") for module in list(sys.modules.values()) if type(module) is type(sys))
    imported = {repository_path(path) for path in paths if isinstance(path, str)} if without_examples else ()
    return {file for file in without_examples - test_modules if file in imported or not file.endswith(".py")}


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


def has_lost_tests(file):
    """A file may have several collectors, and pytest's own may have been passed over already."""
    return file in test_modules or (file in collected and file not in without_examples)


class SkipOtherFiles:
    """File arguments would replace the script's own and override ignore rules, so other files are left unimported."""

    @pytest.hookimpl(tryfirst=True)
    def pytest_make_collect_report(self, collector):
        if not is_file(collector):
            return None
        file = file_of(collector)
        if file in adoptable and not isinstance(collector, pytest.Module) and not has_lost_tests(file):
            adopted.add(file)
            ask_for(file)
        collected.add(file)
        # In a recording, opening the file would put it into the footprint.
        if not is_asked(file) and "onus_record" not in sys.modules and has_no_examples(collector):
            without_examples.add(file)
        if isinstance(collector, pytest.Module) and not collects_examples(collector) and not is_named_source(collector):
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


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart():
    """A test may parse the process's arguments. Until now, a conftest.py may have started pytest anew with them."""
    if sys.argv[1:3] == ["-p", __name__]:
        del sys.argv[1:3]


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
    collected.difference_update(files_with_nothing_to_show())
    without_tests = collected.difference(tests)
    in_source = sorted(file for file in collected.union(tests) - test_modules if file.endswith(".py"))
    # A file's tests may be spread over workers, so each test counts as a separate part of the file.
    record("collected", files=tests + sorted(without_tests), inSource=in_source, adopted=sorted(adopted))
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
`;var wp=`"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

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
    with open(os.path.join(_repository, ".onus-watch.py"), "rb") as _file:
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


def ask_for(file):
    _asked.add(file)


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
`;var Sp=`"""Records the shared state that tests leave changed, since a file that was not asked for may depend on it."""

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
`;var Oh='export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"',kh='PYTHONPATH="${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"',kn={files:/\.py$/,command:/\b(?:pytest|unittest|xmlrunner)\b/,skipPatterns:[["skip",/\bmark\.(?:skip|skipif|xfail)\b|\bpytest\.(?:skip|xfail|importorskip)\(/],["skip",/^@(?:unittest\.)?(?:skip(?:If|Unless)?|expectedFailure)\b|\.skipTest\(|\braise (?:unittest\.)?SkipTest\b/]]},xn='exec "$(command -v python || echo python3)"',En=mo(`${Oh} ${kh}`,{"onus_results.py":wp,"onus_state.py":Sp});var Vr={valued:j(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`)},xh=j("x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group"),Eh=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproject.toml","tox.ini","setup.cfg"],$h=/(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/,Ph={"onus_pytest.py":yp,"onus_bytecode.py":hp};function vp({args:e}){return A(e,Vr).without(xh)}i(vp,"argumentsOf");async function Rh(e,t){let s=await(t.endsWith(".toml")?L:ze)(e,t),n=s?.pytest??s?.["tool:pytest"]??S(s?.tool).pytest;return n===void 0?void 0:S(S(n).ini_options??n)}i(Rh,"settingsIn");async function Nh(e,t,s){let n=s.valuesOf("c","configFile").map(o=>q(t,o)),r=G(t).flatMap(o=>Eh.map(a=>b(o,a)));for(let o of[...n,...r].filter(a=>e.has(a))){let a=await Rh(e,o);if(a)return{path:o,settings:a}}}i(Nh,"configOf");function Gr(e){return[e??[]].flat().flatMap(t=>String(t).match(/\S+/g)??[])}i(Gr,"listOf");function bp(e){let t=e.map(s=>`**/${s}`);return V("",t)}i(bp,"namedLike");async function jh(e,t){let{cwd:s}=e,n=vp(e),r=await Nh(t,s,n),o=n.valuesOf("o","overrideIni").map(I=>I.split(/=(.*)/s,2)),a={...r?.settings,...Object.fromEntries(o)},l=t.paths(),c=i(I=>I.filter(ve=>l.some(Pe(s,[ve]))),"existing"),p=c(n.positionals.map(I=>I.replace(/::.*/,""))),d=r&&N(r.path)===s?c(Gr(a.testpaths)):[],u=[p,d,["."]].find(I=>I.length>0)??[],f=u.flatMap(I=>I.endsWith(".py")?[I,`${I}/**`]:`${I}/**`),m=V(s,f),g=u.filter(I=>I.endsWith(".py")),h=V(s,g),y=bp(Gr(a.python_files??"test_*.py *_test.py")),w=A([...n.words(),...Gr(a.addopts)],Vr),T=w.valuesOf("p").flatMap(I=>["","src/"].map(ve=>q(s,`${ve}${I.replaceAll(".","/")}.py`))),k=l.filter(I=>C(I)==="conftest.py"&&(E(I,s)||E(s,N(I)))),O=r&&!$h.test(r.path)?[r.path]:[],_=w.isOn(/^doctestModules$/),v=i(I=>I.endsWith(".py")&&!/^(conftest|__init__)\.py$/.test(C(I))&&(h(I)||m(I)&&y(I)),"isTestModule"),x=w.valuesOf("doctestGlob").map(I=>I.replace(/["']/g,"")),M=bp(x.length>0?x:["test*.txt"]),$=i(I=>I.endsWith(".py")?_&&!y(I)&&!/^(conftest|setup|__main__)\.py$/.test(C(I)):M(I),"mayHoldDoctests"),U=l.filter(I=>$(I)&&m(I)),ee=new Set(await $e(t,U,I=>I.includes(On)));return{isTest:i(I=>v(I)||ee.has(I),"isTest"),inSource:i(I=>I.endsWith(".py")&&ee.has(I),"inSource"),preloaded:[...O,...T.filter(I=>t.has(I)),...k],preloadScope:i(I=>k.includes(I)?N(I):void 0,"preloadScope")}}i(jh,"layout");var Hr={name:"pytest",conventions:kn,coverageNeeds:"pytest-cov",sharesProcess:i(()=>!0,"sharesProcess"),adopts:!0,compilerCache:{folders:["bytecode"],leastSources:10,needsBuild:!0,async fill(e,t){let{command:s,tools:n}=await Hr.command({invocation:e,tree:t,files:[],loadsAll:!0});return{command:`export ONUS_FILLS_CACHE=1; ${s}`,tools:n}}},layout:jh,withTestsOf:gp,async command(e){let{invocation:t,tree:s,adoptable:n=[]}=e,r=Me(vp(t),t.cwd,s).words(),o=A(t.args,Vr),a={numprocesses:o.valuesOf("n","numprocesses").at(-1),dist:o.valuesOf("dist").at(-1)},l=P(["-m","pytest","-p","onus_pytest",...r]);return En(e,[`${xn} ${l}`],Ph,{xdist:a,adoptable:n})},read:Ee};var _p=`"""\`python -m unittest\`, for only the files asked for, with their results recorded."""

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
`;var Ah={valued:j("s startDirectory p pattern t topLevelDirectory k durations")};function Tp({args:e}){return A(e,Ah).without(j("f failfast"))}i(Tp,"argumentsOf");function Op(e){let[t="discover",s,n,r]=e.positionals;if(t==="discover")return{start:e.valuesOf("s","startDirectory")[0]??s??".",pattern:e.valuesOf("p","pattern")[0]??n??"test*.py",top:e.valuesOf("t","topLevelDirectory")[0]??r}}i(Op,"discoveryOf");function Ch(e){let{cwd:t}=e,s=Tp(e),n=Op(s),r=V("",[n?.pattern??"test*.py"]);if(n){let l=[n.start,n.start.replace(/(?<=\w)\.(?=\w)/g,"/")].map(c=>q(t,c));return c=>r(C(c))&&l.some(p=>E(c,p))}let o=V(t,s.positionals),a=s.positionals.map(l=>q(t,l.replaceAll(".","/")));return l=>o(l)||a.some(c=>E(c,l.slice(0,-3))||E(l,c)&&r(C(l)))}i(Ch,"collectedBy");var kp={name:"unittest",conventions:kn,sharesProcess:i(()=>!0,"sharesProcess"),async layout(e){let t=Ch(e);return{isTest:i(s=>s.endsWith(".py")&&t(s),"isTest"),preloaded:[]}},async command(e){let{invocation:t,tree:s}=e,n=Tp(t),r=(Op(n)?n:Me(n,t.cwd,s)).words(),o=`"$ONUS_TOOLS/onus_unittest.py" ${P(r)}`;return En(e,[`${xn} ${o}`],{"onus_unittest.py":_p})},read:Ee};async function Jr(e,t){let s=await e.read(t);return s&&s.length<=262144?s.toString().replace(/^[ \t]*#.*/gm,""):""}i(Jr,"settingsText");var Fh=/--(x?doctest|markdown-docs|codeblocks)|\b(doctest_plus|[Ss]ybil)\b/,Mh=/>>>|```py|code-block:: py/,$n={manifests:/^(pyproject\.toml|setup\.cfg|tox\.ini)$/,runnerPart:i(async(e,t)=>(await Jr(e,t)).split(/^\[/m).filter(s=>/^[^\]\n]*(pytest|entry.points)/.test(s)).join(`
`),"runnerPart")},xp={async areCollected(e,t){let s=i(o=>$n.manifests.test(C(o)),"isManifest"),r=e.paths().filter(o=>s(o)||/(pytest\.\w+|conftest\.py)$/.test(o)).map(o=>s(o)?$n.runnerPart(e,o):Jr(e,o));return[t,...await Promise.all(r)].some(o=>Fh.test(o))},mayBeIn:i(async(e,t)=>/\.(md|rst|txt)$/.test(t)&&Mh.test(await e.readText(t)??""),"mayBeIn")};var Ep={files:/\.py$/,extractor:i(async()=>(await import("./chunk-QKDMA4JM.js")).pythonExtractor(),"extractor"),resolver:i(async(e,t)=>(await import("./chunk-6HPOBCVM.js")).pythonResolver(e,t),"resolver"),opensFiles:Ho,fileNames:{runnerConfig:/^(conftest\.py|\.?pytest\.(ini|toml)|tox\.ini)$/i,buildConfig:/^(setup|(site|user)customize)\.py$/i,dependencies:/^(pyproject\.toml|setup\.cfg|requirements.*\.txt)$/,toolSettings:/^(\.?(ruff|mypy|pyrightconfig)\.(jsonc?|json5|ya?ml|toml|ini)|\.flake8|\.?pylintrc)$/i,docsConfig:/^conf\.py$/,entryPoint:/^__(init|main)__\./,installFolder:/^site-packages$/},modules:{starsBindNames:!0,exportImports:!0,folderModule:Do,filesOf:qo,namesOf:Wo},packages:{guessDependencies:!0,manifestNeeding:Vo},testSupport:{libraries:Bo,snapshotsDropExtension:!0,isShipped:Go},settings:$n,doctests:xp};var $p={name:"python",project:fp,install:Zl,runners:[Hr,kp],source:Ep,checks:Nl,watch:i(async()=>(await import("./chunk-46EMCJ3H.js")).pythonWatcher,"watch"),record:i(async()=>(await import("./chunk-KYWMOCFB.js")).pythonRecorder,"record")};var Pp=/(^|\/)\.?tarpaulin\.toml$/,Rp={runner:/^cargo-(nextest|tarpaulin|llvm-cov)$/,taskRunner:/^(cargo|cross)$/,filter:/^--(skip|no-run|lib|bins|doc|filterset|filter-expr|no-default-features)(=|$)/,settingsFile:Pp,thresholdNames:i(e=>Pp.test(e)?["fail-under"]:[],"thresholdNames")};var Lh=/^(-[pFjZ]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|profile|jobs|target|target-dir|manifest-path|message-format|color|config))$/,Uh=/^(-Z|--(skip|test-threads|format|color|logfile|shuffle-seed))$/,Dh=j("v+ verbose q quiet color messageFormat targetDir noFailFast timings j\\d* jobs"),Bh=j("q quiet color format logfile nocapture noCapture showOutput reportTime Z\\w*"),Qt=j("lib doc bins? tests? examples? bench(es)? allTargets");function ht(e,t){return{runner:"cargo",cwd:e,args:["test",...t],env:{}}}i(ht,"cargoTest");function He(e){let t=e[0]==="test"?e.slice(1):e,s=t.includes("--")?t.indexOf("--"):t.length;return{own:A(t.slice(0,s),Lh).without(Dh),harness:A(t.slice(s),Uh).without(Bh)}}i(He,"argumentsOf");function yt({own:e,harness:t}){return[...e.words(),...t.list.length>0?["--",...t.words()]:[]]}i(yt,"wordsOf");function kt(e,t){let[s]=t.valuesOf("manifestPath");return s===void 0?e:N(q(e,s))}i(kt,"startOf");async function ws(e,t,s){let n=ts(e,kt(t,s))??t,r=await We(e,n),o=(await Le(e)).filter(p=>p.workspace===r),a=i((...p)=>Te(s.valuesOf(...p).map(d=>d.replace(/[@:].*/,""))),"naming");if(s.isOn(j("workspace all")))return o.filter(({name:p})=>!a("exclude")(p));if(s.valuesOf("p","package").length>0)return o.filter(({name:p})=>a("p","package")(p));let l=S(await Ue(e,n),"workspace")["default-members"];if(l)return o.filter(({folder:p})=>Jo(r,l)(p));let c=o.filter(({folder:p})=>p===n);return c.length>0?c:o}i(ws,"packagesTested");function Np(e,{kind:t,name:s,tested:n}){if(t==="build")return!1;if(!e.isOn(Qt))return t!=="bench"||n;let r=i(o=>e.isOn(j(o)),"has");return r("allTargets")||r("tests")&&n?!0:t==="lib"?r("lib doc"):r(`${t}e?s`)||Te(e.valuesOf(t))(s)}i(Np,"takesTarget");async function jp(e){let t=new Map;for(let s of e.paths()){let n=C(s)==="Cargo.lock",r=n||C(s)==="Cargo.toml"?await L(e,s):void 0;if(r){if(r.patch&&!e.has(s.replace(/toml$/,"lock")))return new Map;t.set(s,de(JSON.stringify(r,n?Wh(r.package):qh(r))))}}return t}i(jp,"withoutOwnVersions");function qh(e){let t=[e.package,S(e.workspace).package].filter(Boolean);return(s,n)=>t.includes(n)||typeof S(n).path=="string"?{...S(n),version:void 0}:n}i(qh,"inManifest");function Wh(e){let t=[e].flat().filter(n=>n&&!S(n).source),s=new Map(t.map(n=>S(n)).map(({name:n,version:r})=>[`${n} ${r}`,n]));return(n,r)=>t.includes(r)?{...S(r),version:void 0}:s.get(r)??r}i(Wh,"inLockfile");var Gh=/^(authors|categories|description|documentation|homepage|keywords|license|metadata|repository)$/,Vh=['case $(command -v rustup) in (*/.cargo/bin/rustup) export RUSTUP_HOME="${RUSTUP_HOME:-$(command -v rustup | sed "s,cargo/bin/rustup$,rustup,")}" ;; esac','export CARGO_HOME="$ONUS_STATE/cargo/home" CARGO_TARGET_DIR="$ONUS_STATE/cargo/target" PATH="$ONUS_STATE/cargo/home/bin:$PATH"'],Hh=`mkdir -p "$CARGO_HOME" && { [ -e "$CARGO_HOME/config.toml" ] || printf '[profile.dev.package."*"]\\ndebug = false\\n' >"$CARGO_HOME/config.toml"; }`;function Jh(e,t){let[s,n]=['"$CARGO_HOME/registry/src"','"$CARGO_HOME/registry/src-in-use"'],r=`"$ONUS_SCRATCH/fetched-${ot(`${t} ${e}`).slice(0,16)}"`;return[`if [ ! -e ${r} ]; then`,`mkdir -p ${s} && mv ${s} ${n}`,e,`rm -rf ${s} && mv ${n} ${s} && touch ${r}`,"fi"].join(`
`)}i(Jh,"fetchPacked");async function Ip(e,t,s,n){let r=kt(t,s),o=await We(e,r),a=await zh(e,o),l=b(o,"Cargo.lock"),c=Ye(e,r,[...es,...qt]),p=new Set([o,...a.flatMap(T=>[T.folder,T.workspace])]),d=await Promise.all([...p].map(T=>Xh(e,T))),u=a.flatMap(Kh).map(Y),f=s.filter(({flag:T})=>j("manifestPath locked config").test(T)).words(),m=s.without(Qt).without(j("noRun")).flagWords(),g=s.isOn(j("r release profile"))?[]:["--profile","test"],h=["env",...n?.variables??[],"cargo","build","--all-targets","--keep-going"],y=await Yh(e,r),w=new Map([...le(e,[l,...c,...y]),...d.flat()]);return{activate:Vh,obtain:[Hh],install:[`set -- ${u.join(" ")}`,`for stub; do mkdir -p "\${stub%/*}"; echo 'compile_error!("Onus builds only dependencies in setup.");' >"$stub"; done`,"cargo --version",Jh(P(["cargo","fetch",...f]),o),...n?[`${P([...h,...g,...m])} 2>&1 | grep '^ *Compiling' || true`]:[],'rm -f "$@"'],files:w,keyedAs:await jp(new Ts(new Map([...le(e,[l]),...d.flat()]))),unlocked:!e.has(l),build:[],trusted:[]}}i(Ip,"planCargo");async function zh(e,t){let s=await Le(e),n=s.filter(a=>a.workspace===t).map(({folder:a})=>a),r=Ms(await Ue(e,t)).flatMap(([,a])=>D(t,R(S(a).path)??"")??[]),o=zo(s,[...n,...r]);return s.filter(({folder:a})=>o.has(a))}i(zh,"packagesNeeded");function Kh({targets:e}){let t=e.filter(({kind:s,declared:n})=>n||/lib|bin|build/.test(s));return(t.some(({kind:s})=>s!=="build")?t:e).map(({root:s})=>s)}i(Kh,"rootsToStub");async function Xh(e,t){let s=b(t,"Cargo.toml"),n=await L(e,s);if(!n)return[...le(e,[s])];let r=Ae(S(n.package),{},o=>Gh.test(o));return[[s,de(Je(n.package?{...n,package:r}:n))]]}i(Xh,"withoutDescription");async function Yh(e,t){let s=[];for(let n of Ye(e,t,es)){let o=Object.values(S(await L(e,n),"source")).flatMap(a=>R(S(a).directory??S(a)["local-registry"])??[]);s.push(...o.flatMap(a=>D(N(N(n)),a)||[]))}return e.paths().filter(n=>s.some(r=>E(n,r)))}i(Yh,"vendored");var Ap={recognise(e,t){let s=e[0]==="env"?e.findIndex((p,d)=>d>0&&!/^\w+=/.test(p)):0,[n,r,...o]=e.slice(s),{own:a}=He(o),l=r==="test"&&a.isOn(j("noRun"));if(n!=="cargo"||r!=="fetch"&&!l)return;let c=l?{variables:e.slice(0,s).slice(1)}:void 0;return{installer:"cargo",plan:i(p=>Ip(p,t,a,c),"plan")}},patterns:{runnerPackage:/(?<![\w-])(rstest|proptest|quickcheck|pretty[_-]assertions|insta|test-case|libtest-mimic)(?![\w-])/,progress:/^\s*(Updating|Locking|Adding|Downloading|Downloaded|Compiling) /,registrySettings:/(^|\/)\.cargo\/config(\.toml)?$/,fetchesTools:/^(rustup (component|target) add|cargo install (?!.*--path))/},async packageSources(e,t){if(!we.test(C(t)))return{};let s=await L(e,t)??{},n=[...["normal","dev","build"].flatMap(r=>ss(s,r)),...Object.entries(S(s,"workspace","dependencies")),...Ms(s)];return Object.fromEntries(n.flatMap(([r,o])=>{let{path:a,git:l,package:c,registry:p}=S(o),d=R(a??l??c??p);return d===void 0?[]:[[r,d]]}))}};function Cp(e,t){let s=S(e.features),n=i(l=>Et([l],c=>W(s[c])),"turnedOnBy"),r=Object.values(s).flatMap(W),o=[...ss(e,"normal"),...ss(e,"build")].filter(([l,c])=>S(c).optional&&!r.includes(`dep:${l}`)).map(([l])=>l),a=n("default");return[...new Set([...Object.keys(s),...o])].filter(l=>!a.has(l)&&!t.some(c=>n(l).has(c)))}i(Cp,"optionalFeatures");var Qh=/^(nextest r(un)?|llvm-cov( nextest| test)?|hack( \S+)*? (test|nextest run)|tarpaulin|insta test)(?= |$)/,Zh=/^(-[pF]|--(package|exclude|(exclude-)?features|skip|bin|test|example|bench|target|manifest-path))$/,ey=j(`p package exclude workspace all F features allFeatures noDefaultFeatures release locked
  lib doc bins? tests? examples? bench(es)? allTargets target manifestPath noRun`),ty=j("eachFeature featurePowerset"),Fp=j("eachFeature featurePowerset skip excludeFeatures"),sy=j("p package exclude workspace all"),ny=12,ry=/^(RUSTFLAGS|CARGO_PROFILE_\w+)$/;function zr({words:e}){return He(e.slice(2))}i(zr,"testArguments");function Kr(e){if(e.words[0]!=="cargo"||e.words[1]!=="test")return!1;let{own:t,harness:s}=zr(e),n=t.valuesOf("target").some(o=>pe(o)&&!/^x86_64.*linux-gnu$/.test(o)),r=t.isOn(j("Z\\w*"))||/(^|\s)-Z/.test(e.env.RUSTFLAGS??"");return!n&&!r&&!t.isOn(j("noRun"))&&!s.isOn(j("list"))}i(Kr,"isCargoTest");function Pn(e){return kt(e.cwd,zr(e).own)}i(Pn,"testedFolder");function oy([e,...t]){if(e!=="cargo")return;if(/^\+(?!nightly)/.test(t[0]??""))return["cargo",...t.slice(1)];if(/^(-v+|--verbose|--locked|--offline)$/.test(t[0]??"")&&t[1]==="test")return["cargo","test",t[0]??"",...t.slice(2)];if(t[0]==="t")return["cargo","test",...t.slice(1)];let[s]=Qh.exec(t.join(" "))??[];if(!s||/^llvm-cov (report|clean|show-env|run)\b/.test(t.join(" ")))return;let n=t.includes("--")?t.slice(0,t.indexOf("--")):t,r=A(n,Zh),o=r.isOn(j("excludeAllFeatures mutuallyExclusiveFeatures")),a=r.filter(({flag:c})=>ey.test(c)||Fp.test(c)&&!o),l=/nextest|llvm-cov|tarpaulin/.test(s)&&!a.isOn(Qt);return["cargo","test",...a.words(),...l?["--tests"]:[]]}i(oy,"withoutLauncher");async function iy(e,t,s){let n=[],r=new Set;for(let c of s){let p=Pn(c);if(!pe(p)||await We(e,p)!==t.root)continue;let d=zr(c),u=d.own.without(j("manifestPath target")).filter(({words:w})=>w.every(pe)),f=d.harness.filter(({words:w})=>w.every(pe)),m={own:u.without(Fp),harness:f},g=u.valuesOf("skip","excludeFeatures").flatMap(w=>w.split(/[\s,]+/)),h=u.isOn(ty)?await ay(e,p,m,g):[];n.push(...[ht(p,yt(m)),...h].map(w=>({...w,env:c.env})));for(let{name:w}of await ws(e,p,u))r.add(w);let y=Te(u.valuesOf("exclude"));for(let{name:w}of await Le(e))y(w)&&r.add(w)}if(n.length===0)return t.invocations;let o=(await Le(e)).filter(({workspace:c})=>c===t.root).map(({name:c})=>c),a=["--workspace",...o.filter(c=>r.has(c)).flatMap(c=>["--exclude",c])],l=o.every(c=>r.has(c))?[]:[ht(t.root,a)];return Ie([...n,...l],({cwd:c,args:p,env:d})=>JSON.stringify([c,p,d]))}i(iy,"callsOf");async function ay(e,t,s,n){let r=await ws(e,t,s.own);if(n.length===0&&r.length===1)return[ht(t,["--all-features",...yt(s)])];let o=yt({...s,own:s.own.without(sy)}),a=[];for(let{name:l,folder:c,workspace:p}of r){let d=Cp(await Ue(e,c),n),u=n.length>0?["--features",d.join(",")]:["--all-features"],f=c===p&&r.length>1?["-p",l]:[];d.length>0&&a.push(ht(c,[...u,...f,...o]))}return a.length<=ny?a:n.length>0?[]:[ht(t,["--all-features",...yt(s)])]}i(ay,"withAllFeatures");function cy({cwd:e,args:t,env:s},n){let r=Object.entries(s).filter(([o])=>ry.test(o));return[...r.length>0?["env",...r.map(o=>o.join("="))]:[],"cargo","test","--no-run",...e===n?[]:["--manifest-path",b(B(n,e),"Cargo.toml")],...He(t).own.without(Qt).flagWords()]}i(cy,"installFor");var Mp={runsTests:i((e,{root:t})=>Kr(e)&&E(Pn(e),t),"runsTests"),calls:iy,installs:i(async(e,{workdir:t},s,n)=>Ie(n.map(r=>cy(r,t)),r=>r.join("\0")),"installs"),builds:i(async()=>!1,"builds"),interpreter:/^cargo run( |$)/,vocabulary:{worthFollowing:/\bcargo( \+\S+)? (test|nextest|hack|llvm-cov)\b/,startsTests:/^cargo test( |$)/,housekeeping:/^(rustup|rustc -+[vV]\w*|cargo (-+[vV]\w*|version|clean|fetch|install|binstall|update|tree))\b/,machineVariable:/^(CARGO_(HOME|INCREMENTAL|(BUILD|TARGET|TERM|NET|HTTP|REGISTR\w+)_\w+)|RUSTUP_\w+|RUSTC(_\w*WRAPPER)?|SCCACHE_\w+|RUST_BACKTRACE)$/,onlyCompiles:/^cargo (build|check)\b/},withoutLauncher:oy,scriptIn:i(()=>{},"scriptIn"),isLinter:i((e,t)=>/\b(cargo( \+\S+)? (clippy|fmt|doc|deny|audit|machete|udeps|semver-checks)|rustfmt)\b/.test(t),"isLinter")};async function Lp(e,t,s){let n=s.steps.filter(Kr).flatMap(a=>ts(e,Pn(a))??[]),r=[ts(e,t)??[],Xe(e,we,t),s.projectsDespiteName(me(e,we),n)].flat(),o=[];for(let a of F(await Promise.all(r.map(l=>We(e,l))))){if(a!==t&&!await ly(e,a))continue;let l="workspace"in await Ue(e,a)?["--workspace"]:[];o.push({root:a,workdir:a,installer:"cargo",image:`rust:${await py(e,a)}`,installs:[["cargo","test","--no-run",...l]],invocations:[ht(a,l)]})}return o}i(Lp,"detectRust");async function ly(e,t){return S(await Ue(e,t),"package","metadata")["cargo-fuzz"]?!1:(await Re(e)).some(s=>s.package.workspace===t&&(s.kind==="test"||s.files.some(({scan:n})=>n.mayHoldTests)))}i(ly,"hasTests");async function py(e,t){let[s]=Ye(e,t,qt);if(s===void 0)return await Se(e,t,"rust")??"1";let n=R(S(await L(e,s),"toolchain").channel)??await e.readText(s);return/^1\.\d+(\.\d+)?/.exec(n??"")?.[0]??"1"}i(py,"rustVersion");import{isDeepStrictEqual as dy}from"node:util";async function Up(e,t,s){if(!we.test(C(s)))return;let[n,r]=await Promise.all([L(e,s),L(t,s)]);if(!n||!r||"package"in n!="package"in r)return;let o=i((l,c)=>{let p=Ae(S(n[l]),S(r[l]),d=>c.test(d));return l in n||Object.keys(p).length>0?{[l]:p}:{}},"section"),a={...Ae(n,r,l=>/^(test|example)$/.test(l)),...o("package",/^auto(tests|examples)$/),...o("profile",/^test$/),...o("lib",/^(test|doctest|harness)$/)};return dy(structuredClone(a),structuredClone(n))?void 0:Je(a)}i(Up,"mergeHarness");var Dp={runtime:{name:"rust",title:"Rust",defaultImage:"rust:1",images:/\brust\b/,slimTag:i((e,t)=>`${e}-slim${t}`,"slimTag")},tests:{name:"Rust",extensions:["rs"],manifests:["Cargo.toml","Cargo.lock"],testPath:/\.rs$/,testText:/#\[(\w+::)*(rs)?test\b/,tools:/\bcargo\b/},manifest:we,manifestReaders:[[we,L]],async readPackage(e,t){let s=await Le(e),n=s.find(({folder:a})=>a===N(t)),r=Object.values(n?.needs??{}).flat(),o=s.filter(({folder:a})=>r.includes(a)).map(({name:a})=>a);return{folder:N(t),name:n?.name,manifest:{},dependencies:new Set(o)}},detect:Lp,learner:Mp,mergeHarness:Up};import{createHash as uy}from"node:crypto";import{posix as fy}from"node:path";import{inflateSync as my}from"node:zlib";var[Bp,gy]=[1,2],qp=i(e=>Math.ceil(e/8)*8,"aligned");function Wp(e,t){let s=hy(e),n=[];for(let r=0;r<t.length;){let o=i(l=>t.toString("hex",r+l,r+l+8),"hex"),a=r+28+t.readUInt32LE(r+8);n.push({key:o(0)+o(12),...yy(t.subarray(r+28,a),s.get(o(20))??[])}),r=qp(a)}return n}i(Wp,"functionsIn");function Xr(e,t,s){let[n,r]=[e%4,Math.floor(e/4)];if(n<=Bp)return n===Bp?s[r]??0:0;let[o=0,a=0]=(t[r]??[]).map(l=>Xr(l,t,s));return n===gy?o-a:o+a}i(Xr,"countOf");function hy(e){let t=new Map;for(let s=0;s<e.length;){let n=s+16+e.readUInt32LE(s+4),r=e.subarray(s+16,n),o=new Ss(r),[a,l,c]=[o.number(),o.number(),o.number()],p=$t.parsedSourceBytes,d=new Ss(c>0?my(o.bytes(c),{maxOutputLength:p}):o.bytes(l)),u=d.list(a,()=>d.bytes(d.number()).toString()),f=u.map(m=>fy.resolve(u[0]??"/",m));t.set(uy("md5").update(r).digest("hex").slice(0,16),f),s=qp(n)}return t}i(hy,"fileListsIn");function yy(e,t){let s=new Ss(e),n=s.list(s.number(),()=>t[s.number()]??""),r=s.list(s.number(),()=>[s.number(),s.number()]),o=n.flatMap(a=>{let l=0;return s.list(s.number(),()=>{let[c=0,p=0,,d=0]=s.list(5,()=>s.number());return l+=p,{file:a,line:l,end:l+d,counter:c}})});return{expressions:r,regions:o}}i(yy,"mappingIn");var Ss=class{static{i(this,"ByteReader")}#t;#e=0;constructor(t){this.#t=t}number(){let t=this.#t.readUInt8(this.#e++);return t<128?t:t-128+128*this.number()}bytes(t){return this.#e+=t,this.#t.subarray(this.#e-t,this.#e)}list(t,s){let n=[];for(;n.length<t;)n.push(s());return n}};var wy=0xff6c70726f667281n,Sy={9:14,10:16},Yr=64;function Gp(e){let t=i(d=>Number(e.readBigInt64LE(8*d)),"word"),s=Sy[e.readUInt32LE(8)];if(e.readBigUInt64LE()!==wy||!s)throw new RangeError("The profile has an unknown format.");let[n,r,o,a]=[t(2),t(3),t(4),t(10)],l=8*s+n,c=l+r*Yr+o,p=new Map;for(let d=0;d<r;d++){let u=l+d*Yr,f=c+Number(e.readBigInt64LE(u+16))-a+d*Yr,m=[];for(let g=0;g<e.readUInt32LE(u+48);g++)m.push(Number(e.readBigUInt64LE(f+8*g)));p.set(e.toString("hex",u,u+16),m)}return p}i(Gp,"countersIn");async function Vp({tree:e},{files:t,repoPath:s}){let r=by(t).flatMap(c=>[...fe(c,({file:p})=>p).values()]),o=fe(r,([c])=>c?.file),a=(await Re(e)).filter(bt).flatMap(c=>c.files),l="";for(let c of new Set(a.filter(({onlyForTests:p})=>!p).map(p=>p.path))){let p=o.get(`${s}/${c}`);if(!p)continue;let d=_y(await e.readText(c)??""),u=new Map;for(let f of p)for(let[m,g]of vy(f,d))u.set(m,(u.get(m)??0)+g);l+=`SF:${s}/${c}
${[...u].map(([f,m])=>`DA:${f},${m}
`).join("")}end_of_record
`}return l||void 0}i(Vp,"lcovOf");function by(e){let t=i(s=>[...e].filter(([n])=>n.endsWith(s)),"named");try{let s=t(".profraw").map(([,r])=>Gp(r)),n=new Map;for(let[r,o]of s.length>0?t(".covmap"):[])for(let{key:a,expressions:l,regions:c}of Wp(o,e.get(r.replace(/map$/,"fun"))??Buffer.of())){let p=s.map(u=>u.get(a)).filter(u=>u!==void 0),d=i(u=>p.reduce((f,m)=>f+Math.max(0,Xr(u,l,m)),0),"total");_s(n,a,()=>c.map(u=>({...u,count:d(u.counter)})))}return[...n.values()]}catch{return[]}}i(by,"countedFunctions");function vy(e,t){let s=new Map;for(let{line:n,end:r,count:o}of e)for(let a=n+1;a<=Math.min(r,t.length);a++)s.set(a,o);for(let{line:n,count:r}of e)s.set(n,Math.max(r,s.get(n)??0));return new Map([...s].filter(([n])=>t[n-1]))}i(vy,"lineCounts");function _y(e){let{code:t,top:s}=St(e),n=Ds(e),r=e.split(`
`).map(()=>!0),o=i(({items:a})=>{for(let l of a)rs(l,t)?r.fill(!1,n(l.start)-1,n(l.stop-1)):l.body&&o(l.body)},"visit");return o(s),r}i(_y,"linesOfCode");var Hp=`# Sourced by the programs that Cargo calls in place of the compiler, a test program and rustdoc.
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
`;import{stripVTControlCharacters as Py}from"node:util";var Oy=/^running (\d+) tests?\r?$/m,ky=/^test result: \w+\. (\d+) passed; (\d+) failed; (\d+) ignored;.*$/gm,xy=/test (\S[^\n]*?)(?: - (?:should panic|compile fail|compile))? +\.\.\. (ok|FAILED|ignored)?/g,Ey=/^---- (.+?)(?: stdout)? ----\n/m;function Qr(e){let t=Oy.exec(e);if(!t)return{cases:[],complete:!1};let s=e.slice(t.index),n=[...s.matchAll(ky)].at(-1),[r="",...o]=s.slice(0,n?.index).split(/^failures:\n/m),a=new Set(o.at(-1)?.match(/(?<=^ {4}).+/gm)),[,...l]=o.slice(0,-1).join(`failures:
`).split(Ey),c=new Map(l.flatMap((g,h)=>h%2?[]:[[g,l[h+1]]])),p=[...r.matchAll(xy)].map(([,g="",h])=>[g,h]),u=(p.length===Number(t[1])?p:[...new Map(p)]).flatMap(([g,h])=>h==="FAILED"||a.has(g)?[{name:g,status:"failed",output:c.get(g)}]:h==="ignored"?[{name:g,status:"skipped"}]:h||n?[{name:g,status:"passed"}]:[]),m=["passed","failed","skipped"].map(g=>u.filter(h=>h.status===g).length).join()===n?.slice(1).join()&&u.length===Number(t[1]);return{cases:u,complete:m}}i(Qr,"readLibtest");function Jp(e){let t=e.split(/(?<=^test result: .*\n)(?=\s*^running \d+ tests?$)/m).map(s=>Qr(s));return{cases:t.flatMap(({cases:s})=>s),complete:t.every(({complete:s})=>s)}}i(Jp,"readRustdoc");var Rn="(doc test)";async function Nn({cwd:e,args:t},s){let{own:n}=He(t),r=await ws(s,e,n);return(await Re(s)).filter(o=>r.includes(o.package)&&Np(n,o))}i(Nn,"cratesTested");function xt(e){return e.files.filter(({path:t,guessed:s,scan:n})=>t===e.root||n.mayHoldTests&&(!s||bt(e)))}i(xt,"testFilesOf");async function zp(e,t){let s=await Nn(e,t),n=new Set(s.flatMap(xt).map(({path:l})=>l)),r=s.filter(bt).flatMap(l=>l.files.map(c=>({...c,crate:l}))),o=new Set(r.filter(({onlyForTests:l})=>!l).map(({path:l})=>l)),a=new Map(Ye(t,e.cwd,es).map(l=>[l,e.cwd]));for(let{path:l,scan:c,crate:p}of r){let{folder:d}=p.package;!o.has(l)&&!Po(l)&&!Ro(l)&&a.set(l,d);let u=c.includesDocuments?c.includes.flatMap(f=>Us(f,l,p.package)??[]):[];for(let f of u.filter(m=>m.endsWith(".md")))/```|~~~/.test(await t.readText(f)??"")&&a.set(f,d)}return{isTest:i(l=>n.has(l),"isTest"),inSource:i(l=>n.has(l)&&o.has(l),"inSource"),preloaded:[...a.keys()],preloadScope:i(l=>a.get(l),"preloadScope")}}i(zp,"cargoLayout");async function Zr(e){let t=new Set(e.files),s=At(e);return(await Nn(e.invocation,e.tree)).flatMap(n=>{let r=xt(n).filter(({path:c})=>e.all||t.has(c));if(r.length===0)return[];if(!n.harness)return[{crate:n}];if(!r.every(({path:c})=>s.has(c)))return[{crate:n,leftOut:xt(n).filter(c=>!c.guessed&&!r.includes(c))}];let o=r.flatMap(({path:c})=>s.get(c)??[]),a=o.filter(c=>!c.endsWith(Rn)),l=o.filter(c=>c.endsWith(Rn)).map(c=>c.split(" ")[0]??"");return[{crate:n,test:F(a),doc:l.includes("(doc")?void 0:F(l)}]})}i(Zr,"runsFor");async function Kp(e){let t=await Re(e.tree),s=await Zr(e),n=new Map(t.map(({package:p})=>[p.folder,p.needs])),r=t.filter(({files:p})=>p.some(({path:d})=>e.changed?.includes(d))),o=[...s.flatMap(({crate:{package:p}})=>[p.folder,...p.needs.dev]),...r.map(p=>p.package.folder)],a=Et([...o,...[...n.values()].flatMap(({build:p})=>p)],p=>n.get(p)?.normal??[]),l=s.filter(({crate:p})=>/test|bench/.test(p.kind)).map(({crate:p})=>p.package);return`${[...new Set(t.map(({root:p})=>p))].flatMap(p=>{let d=t.filter(h=>h.root===p),u=s.find(({crate:h})=>h.root===p),f=d.some(({kind:h,package:y})=>h==="lib"?a.has(y.folder):h!=="test"&&l.includes(y)),m=["test","doc"].flatMap(h=>!u||u[h]?.length===0?[`skip-${h}	${p}`]:(u[h]??[]).map(y=>`only-${h}	${p}	${y}`)),g=u&&d.length===1?$y(u):[];return[...u||f?[]:[`skip-build	${p}`],...m,...g]}).join(`
`)}
`}i(Kp,"hookRequest");function $y({crate:e,leftOut:t=[]}){if(t.length===0)return[];let s=xt(e).filter(o=>!t.includes(o)),n=[...s,...t].sort((o,a)=>a.module.length-o.module.length).map(o=>`${s.includes(o)?"+":"-"}${["",...o.module,""].join("::")}`),r=t.map(({path:o})=>B(e.package.folder,o)).filter(o=>!/\s/.test(o)&&!s.some(({path:a})=>a.includes(o)));return[...n.map(o=>`module	${e.root}	${o}`),...r.map(o=>`except-doc	${e.root}	${o}`)]}i($y,"fileFilters");var Ry=/^(.*?) - (.*?) ?\(line (\d+)\)/,Ny=/extern location for \S+ does not exist/;async function Xp(e,t){let s=jy(t),n=s.filter(({mode:f})=>f!=="lint"),r=fe(n,({root:f})=>f),o=await Zr(e),a=s.filter(({mode:f})=>f==="lint").map(({errors:f})=>({type:"error",message:`The project denies these warnings.
${f}`})),l=new Set;for(let{crate:f}of o){let m=r.get(f.root)??[],g=m.filter(({stdout:y})=>y!==void 0).map(y=>My(f,y,t)),h=Ay(m,n)??g.find(y=>y.outcome.state!=="ran")?.outcome??Cy(f,g.length,e,t);a.push(...g.flatMap(y=>y.records)),h.state==="not-collected"?l.add(f):a.push(...eo(f).map(y=>({type:"file",file:y,...h})))}o.length===0&&Yp(t)&&a.push({type:"error",message:Qp(t)});let c=n.filter(({root:f})=>!o.some(({crate:m})=>m.root===f));a.push(...Fy(c,a));let p=(await Nn(e.invocation,e.tree)).filter(f=>!l.has(f)),d=o.map(({crate:f})=>f).filter(f=>!l.has(f)).flatMap(eo),u=F(p.flatMap(eo)).filter(f=>!d.includes(f));return at(e,t,[{type:"collected",files:[...d,...u]},...a])}i(Xp,"readCargoResults");function eo(e){return F(xt(e).map(({path:t})=>t))}i(eo,"pathsOf");function jy({files:e}){let t=i(s=>e.get(s)?.toString(),"textOf");return[...e.keys()].filter(s=>/^result-\w+$/.test(s)).map(s=>{let[n="",r=""]=t(s)?.split("	")??[],[o,a,l="",c]=["errors","out","err","exit"].map(d=>t(`${s}.${d}`)),p={errors:o===void 0?void 0:Iy(o),stdout:a,stderr:l};return{mode:n,root:r,...p,exitCode:c?Number(c):void 0}}).sort((s,n)=>`${s.mode}${s.root}`.localeCompare(`${n.mode}${n.root}`,"en"))}i(jy,"stepsIn");function Iy(e){let t=e.split(`
`).map(s=>{try{let{level:n,rendered:r}=S(JSON.parse(s));return R(n)?.startsWith("error")?R(r)??"":""}catch{return`${s}
`}});return Py(t.join("")).trim()||"The compiler failed without a message."}i(Iy,"errorsIn");function Ay(e,t){let s=i(r=>r.flatMap(({errors:o})=>o??[]),"failures");return s(e).length===0?void 0:{state:"load-failed",message:s([...e,...t]).find(r=>!Ny.test(r))??s(e)[0]}}i(Ay,"compileFailure");function Cy(e,t,{bail:s},n){let r=n.files.get("cargo.exit")?.toString().trim();return Yp(n)?{state:"load-failed",message:Qp(n)}:r===void 0||s&&r!=="0"?t>(e.kind==="lib"?1:0)?{state:"ran"}:{state:"unanswered",message:An(n)}:{state:t===0&&e.kind==="test"?"not-collected":"ran"}}i(Cy,"outcomeOfRun");function Yp({files:e}){return Number(e.get("cargo.exit")?.toString())>0&&!e.has("compiled")}i(Yp,"stoppedBeforeTests");function Qp(e){return/^error\b[\s\S]*/m.exec(e.outputTail)?.[0]??Ct(e)}i(Qp,"cargoError");function Fy(e,t){return t.some(s=>s.type==="file"&&s.state==="load-failed")?[]:e.filter(({errors:s,exitCode:n})=>s!==void 0||n!==0).map(({root:s,errors:n,stdout:r=""})=>({type:"error",message:`${s}: ${n??r.slice(-1500)}`}))}i(Fy,"strayFailures");function My(e,t,s){let{mode:n,stdout:r="",stderr:o,exitCode:a}=t,{cases:l,complete:c}=n==="doc"?Jp(r):Qr(r),p=`${r.slice(-500)}
${o.slice(-1200)}`.trim();if(!e.harness&&n!=="doc"&&!c&&a!==void 0){let m=a===0?"passed":"failed";return{records:[{type:"case",file:e.root,path:[e.name],status:m,message:p}],outcome:{state:"ran"}}}let d=xt(e).toSorted((m,g)=>g.module.length-m.module.length),u=l.map(m=>n==="doc"?Uy(e,d,m):Ly(e,d,m));if(a===void 0)return{records:u,outcome:{state:"unanswered",message:An(s)}};if(c&&(a===0||l.some(({status:m})=>m==="failed")))return{records:u,outcome:{state:"ran"}};let f=`The tests of ${e.root} exited with code ${a} ${c?"after they passed":"before all had answered"}.
${p}`;return n==="doc"&&l.length===0&&a!==0?{records:u,outcome:{state:"load-failed",message:o}}:{records:[...u,{type:"error",message:f}],outcome:{state:"unanswered",message:f}}}i(My,"answerOf");function Ly(e,t,{name:s,status:n,output:r=""}){let o=s.split("::"),a=t.filter(({module:m})=>m.every((g,h)=>g===o[h]?.replace(/^r#/,""))),l=i(({module:m,scan:g})=>g.lines.get(o.slice(m.length).join("::")),"lineIn"),c=a.find(l)??a[0],p=c?.path??e.root,[,d="",u]=/panicked at (?:'.*', )?(.+?):(\d+):\d+/.exec(r)??[],f=q(e.package.workspace,d)===p?Number(u):void 0;return{type:"case",file:p,path:[s],status:n,line:f??(c&&l(c)),message:Zp(r)}}i(Ly,"testCase");function Uy(e,t,{name:s,status:n,output:r=""}){let[,o="",a=s,l]=Ry.exec(s)??[],{workspace:c,folder:p}=e.package,d=t.find(({path:m})=>[c,p].some(g=>q(g,o)===m)),u=[`${a} ${Rn}`.trim()];return{type:"case",...d?{file:d.path,line:Number(l)}:{file:e.root},path:u,status:n,message:Zp(r)}}i(Uy,"docCase");function Zp(e){return e.replace(/^thread '.*' (?:\(\d+\) )?panicked at .*:\d+:\d+:\n/gm,"").replace(/^stack backtrace:\n(?: .*\n)*|^note: (?:run with `RUST_BACKTRACE|Some details are omitted).*/gm,"").replace(/^Test executable failed \(exit status: 101\)\.\s+stderr:/,"")}i(Zp,"messageIn");var ed=`# Sourced. Runs the project's own \`cargo test\`, so that features and flags resolve as they do there. Cargo calls back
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
`;var By=/\b(pub|impl|macro_use|macro_export|no_mangle|export_name|global_allocator|ctor|include|mod\s+\S+\s*;)(?!\w)/;async function nd(e,t,s){let n=fe(sd(s),({key:o})=>o),r=sd(t).flatMap(({key:o,spans:a,tests:l,around:c,vacancy:p})=>{let d=n.get(o)?.shift();if((d?.tests??"")===l)return[];let u=c?qy(d,c.code):d?.text||Gy(o);return a.length===0?[{start:p,stop:p,text:`
${u}
`}]:a.map(({start:f,stop:m},g)=>({start:f,stop:m,text:g===a.length-1?`${u}
`:""}))});return r.length>0?tt(t,r.toSorted((o,a)=>o.start-a.start||o.stop-a.stop)):void 0}i(nd,"withRustTestsOf");function rd(e,t){let[s,n]=[td(e),td(t)];return[...s,...n].every(([r,o])=>o||s.has(r)&&n.has(r))}i(rd,"keepsRustTestsApart");function td(e){let{code:t,top:s}=St(e),n=i(({items:r})=>r.flatMap(o=>{if(!rs(o,t))return o.body?n(o.body):[];let l=(o.kind==="mod"||o.kind==="fn"&&Xo(o))&&!By.test(t.slice(o.start,o.stop));return[[e.slice(o.start,o.stop),l]]}),"visit");return new Map(n(s))}i(td,"testItemsIn");function qy(e,t){let s=i(c=>new Set(c.match(/[\p{L}\p{N}_]+/gu)),"wordsIn"),{text:n="",around:r}=e??{},[o,a]=[s(n),s(t)],l=(r?.uses??[]).flatMap(Wy).filter(c=>{let p=c.split(/::| /).at(-1)??"";return o.has(p)&&!a.has(p)});return[n,...l.map(c=>`#[cfg(test)]
#[allow(unused_imports)]
use ${c};`)].join(`
`)}i(qy,"withImports");function Wy(e){let t=[""];return[...e.replace(/^[\s\S]*?\buse\b/,"").matchAll(/([^{},;]*)([{},;])/g)].flatMap(([,n="",r])=>{let o=t.at(-1)+n.trim();return r==="{"&&t.push(o),r==="}"&&t.pop(),r!=="{"&&n.trim()?[o.replace(/::self\b/,"")]:[]})}i(Wy,"importsIn");function Gy(e){return e.endsWith(" inner docs")?"//! No examples.":"/// No examples."}i(Gy,"blankDocs");function sd(e){let{code:t,top:s}=St(e),n=i(l=>l.map(({start:c,stop:p})=>e.slice(c,p)).join(`
`),"textOf"),r=i((l,c,p)=>({key:l,spans:c,text:n(c),tests:Bs(e,c).join(`
`),vacancy:p}),"docsOf"),o=i(({kind:l,name:c,head:p,body:d})=>l==="impl"?t.slice(p,d?.start).replace(/\s+/g,""):`${l} ${c}`,"keyOf"),a=i((l,c,p)=>{let d=l.items.filter(w=>p&&rs(w,t)),u=n(d),f=l.items.filter(w=>!d.includes(w)),m=i(({head:w,stop:T})=>t.slice(w,T),"codeOf"),g={uses:f.filter(({kind:w})=>w==="use").map(m),code:f.map(m).join(`
`)},h=f.flatMap(w=>{let T=`${c}/${o(w)}`;return[r(`${T} docs`,w.docs,w.start),...w.body?a(w.body,T,w.kind==="mod"):[]]}),y=[r(`${c} inner docs`,l.docs,l.start),{key:c,spans:d,text:u,tests:u,around:g,vacancy:l.stop}];return[...p?y:[],...h]},"visit");return a(s,"",!0)}i(sd,"holdersIn");var Vy={files:/\.rs$/,skipPatterns:[["skip",/#\[(?:ignore\b|cfg_attr\(.*,\s*ignore\b)/],["constraint",/^\/\/[/!]\s*```.*\b(?:ignore|no_run)\b/],["constraint",/^#!?\[cfg\((?:any\(\s*\)|false|FALSE|all\(.*(?<!not\()\btest\b.*\))\)\]/]]},to={name:"cargo",aliases:["cargo test"],conventions:Vy,withTestsOf:nd,keepsTestsApart:rd,compilerCache:{folders:["cargo/incremental"],leastSources:20,async fill(e,t){let s=["test","--no-run",...yt(He(e.args))],{command:n,tools:r}=await to.command({invocation:{...e,args:s},tree:t,files:[],all:!0});return{command:`export ONUS_FILLS_CACHE=1; ${n}`,tools:r}}},layout:zp,async command(e){let{invocation:t,tree:s,bail:n}=e,r=He(t.args),o=await We(s,kt(t.cwd,r.own)),{name:a,tools:l}=Ft(await Kp(e),"tsv");return{command:[`export ONUS_REQUEST=${a} ONUS_WORKSPACE=${ae(o||".")} CARGO_INCREMENTAL=0`,...e.coverage?["export ONUS_COVERAGE=1"]:[],'. "$ONUS_TOOLS/cargo-test.sh"',...e.isForBreak?["export ONUS_IGNORES_LINTS=1"]:[],...e.watched?[`trap ${ae(Yo)} EXIT`]:[],P(["onus_test",...n?[]:["--no-fail-fast"],...yt(r)])].join("; "),tools:{"cargo-test.sh":ed,"cargo-hook.sh":Hp,...l}}},read:Xp,lcovOf:Vp};var od={fn:"function",macro_rules:"function",struct:"class",enum:"class",union:"class",trait:"class",type:"class",const:"variable",static:"variable"},Hy=/\bCommand::(new|cargo_bin)\b|\bcargo_bin\w*|\b(escargot|trycmd|duct|xshell)\b/,Jy=/\bprocess\b|\b(assert_cmd|snapbox|escargot|trycmd|duct|xshell)\b/;function id(e,t,s){let{code:n,comments:r,strings:o,top:a}=St(e),l=Ds(e),c=Ls.test(n)||e.includes("CARGO_MANIFEST_DIR"),p=Jy.test(n),d=i(({start:T,stop:k})=>e.slice(T,k),"textOf"),u=r.filter(T=>Un(d(T))),f=[...o,...[...n.matchAll(/' +'/g)].map(zy)],m=i((T,k,O,_)=>{let v=i(({start:U})=>U>=O.start&&U<O.stop&&!_.some(ee=>U>=ee.start&&U<ee.stop),"isOwn"),x=_.map(({start:U,stop:ee})=>({start:U-O.start,stop:ee-O.start,text:""})),M=tt(n.slice(O.start,O.stop),x),$=i(()=>[M.match(/[\p{L}\p{N}_]+|\S/gu),f.filter(v).map(d),Bs(e,u.filter(v))],"tokens");return{name:T,kind:k,line:l(O.start),end:l(O.stop-1),exported:k!=="statement"||void 0,effect:!0,uses:Cn(Ko(tt(d(O),x)).map(U=>ns+U)),paths:Cn(new Set(o.filter(v).flatMap(U=>bo(d(U),c)))),opaque:p&&Hy.test(M)?"process":void 0,fingerprint:s?ot(JSON.stringify($())):void 0}},"unitOf"),g=so(a,"",n),h=[{name:`* ${Es}`,kind:"star",from:Es,line:1,end:1},{...m(wo,"statement",a,g),end:1},...g.map(T=>m(T.name,od[T.kind]??"statement",T,[]))],y=/\b(read_dir|WalkDir|glob|include_dir|TestCases)\b/.test(n),w=s?So(e,r,T=>Un(T)?T:""):void 0;return{units:h,imports:[Es],reads:y?"folders":c?"files":void 0,codeDigest:w}}i(id,"rustFacts");function zy({0:e,index:t}){return{start:t,stop:t+e.length}}i(zy,"spanOf");function so(e,t,s){return e.items.flatMap(n=>{let{kind:r,name:o,body:a,head:l}=n;return a&&r==="mod"?so(a,`${t}${o}.`,s):a&&r==="impl"?so(a,`${t}${Ky(s.slice(l,a.start))}.`,s):od[r]&&o?[{...n,name:t+o}]:[]})}i(so,"declarationsIn");function Ky(e){let t=e.replace(/->|\bwhere\b.*/gs,"");for(;/<[^<>]*>/.test(t);)t=t.replace(/<[^<>]*>/g,"");return t.match(/[\p{L}\p{N}_]+/gu)?.at(-1)??"impl"}i(Ky,"typeIn");async function ad(e){let t=await Re(e.tree),s=await Le(e.tree),n=fe(t,p=>p.package.folder),r=fe(t.flatMap(p=>p.files.map(({path:d})=>({path:d,crate:p}))),({path:p})=>p),o=i((p,d)=>(n.get(p)??[]).filter(({kind:u})=>d.test(u)).map(({root:u})=>u),"rootsIn"),a=t.filter(({declared:p,root:d})=>p&&e.deleted.has(d)),l=i(p=>[...s.filter(d=>d.workspace===p).map(({folder:d})=>b(d,"Cargo.toml")),...["Cargo.toml","Cargo.lock"].map(d=>b(p,d)),...Ye(e.tree,p,qt),...a.filter(d=>d.package.workspace===p).map(({root:d})=>d)],"settingsOf"),c=i(({kind:p,files:d,package:{folder:u,needs:f,workspace:m}})=>{let g=p==="build"?f.build:[...f.normal,...f.dev],h=p==="test"||p==="bench"?/build|lib|bin/:/build|lib/;return[...d.map(({path:y})=>y),...l(m),...p==="build"?[]:o(u,h),...g.flatMap(y=>o(y,/lib/))]},"neededBy");return(p,d)=>{let u=(r.get(d)??[]).flatMap(({crate:f})=>p.startsWith(ns)?Us(p.slice(ns.length),d,f.package)??[]:f.root===d?c(f):[f.root]);return{files:F(u).filter(f=>f!==d&&e.tree.has(f))}}}i(ad,"rustResolver");var Xy=/^(release(-plz)?|docs(\.rs)?|dist|deb|(generate-)?rpm|wix|binstall|git-cliff)$/,cd={files:/\.rs$/,extractor:i(async()=>id,"extractor"),resolver:ad,opensFiles:Ls,fileNames:{dependencies:we,buildConfig:/^rust-toolchain(\.toml)?$/,toolSettings:/^\.?(rustfmt|clippy|deny|release|release-plz|cliff|tarpaulin|taplo)\.toml$/},modules:{loadByFolder:!0},packages:{needName:!0,async nativeLibraries(e,t){let s=await Re(e.tree),n=new Set(s.flatMap(o=>o.files.map(({path:a})=>a))),r=t.filter(o=>o.endsWith(".rs")&&!n.has(o));return[...s.filter(({native:o})=>o).map(({root:o})=>o),...r]},async entryPoints(e,t,s){return(await Re(e.tree)).filter(r=>bt(r)||r.kind==="build").filter(r=>!s(r.package.folder)).map(({root:r})=>r)}},settings:{manifests:we,async runnerPart(e,t){let s=await Ue(e,N(t)),n=["package","workspace"].flatMap(r=>Object.entries(S(s,r,"metadata")));return JSON.stringify(n.filter(([r])=>!Xy.test(r)))}},testSupport:{libraries:/^$/}};var ld={name:"rust",project:Dp,install:Ap,runners:[to],source:cd,checks:Rp,watch:i(async()=>(await import("./chunk-QIAHNQOB.js")).rustWatcher,"watch")};var dF=[Rl,$p,ji,ld,ra];export{ut as a,os as b,vt as c,Y as d,si as e,pe as f,iw as g,ft as h,Qe as i,aw as j,cw as k,Ze as l,aa as m,Nu as n,m_ as o,g_ as p,h_ as q,Jr as r,dF as s};
