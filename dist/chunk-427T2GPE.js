import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as je}from"./chunk-BGVRVANG.js";import{a as $t}from"./chunk-ILJ4BEXO.js";import{a as $,b as x,c as B,d as I,e as C}from"./chunk-KUCRSBHA.js";import{a as K,b as k}from"./chunk-K7D3YBLH.js";import{b as z}from"./chunk-G733MGE2.js";import{a as ue}from"./chunk-DYCC6IUL.js";import{a as Ne}from"./chunk-X3MCBKT5.js";import{a as $e,b as Ee}from"./chunk-KNO6HL6T.js";import{a as l,c as J,e as W}from"./chunk-JXQA2DPP.js";var Me=J((Tr,Lt)=>{Lt.exports=`// What the JavaScript runners' hooks share. Their syntax stays within Node 10, which old projects pin.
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

/** Written at once, so that a hang or an exit keeps what came before it. */
function record(entry) {
  writeSync(descriptor, \`\${JSON.stringify(entry)}\\n\`);
}

function repositoryPath(file) {
  return path.relative(repository, path.resolve(file));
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

module.exports = { describeError, isAsked, lineIn, record, repository, repositoryPath, request };
`});var rt=J(($o,ys)=>{ys.exports=`// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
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
`});var lt=J((Do,Rs)=>{Rs.exports=`// Required by Mocha before it loads any test.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');
const { reportTo } = require('./mocha-reporter.cjs');
const { describeError, isAsked, lineIn, record, repositoryPath, request } = require('./results.cjs');

const exported = require(require.resolve('mocha', { paths: [path.dirname(fs.realpathSync(process.argv[1]))] }));
const Mocha = exported.default || exported;
const { loadFilesAsync, run } = Mocha.prototype;
const { addTest } = Mocha.Suite.prototype;
const TESTS = ['suites', 'tests', '_onlySuites', '_onlyTests'];
const HOOKS = ['_beforeAll', '_beforeEach', '_afterEach', '_afterAll'];
const lines = new WeakMap();
const loaded = [];
let loadFailures = 0;

Mocha.Suite.prototype.addTest = function (test) {
  if (test.file) lines.set(test, lineIn(new Error().stack, test.file));
  return addTest.call(this, test);
};

/** Returns a function that takes out what has since been added to the named lists of \`suite\`. */
function checkpoint(suite) {
  const lengths = new Map(TESTS.concat(HOOKS).map((list) => [list, suite[list].length]));
  return (lists) => {
    for (const list of lists) suite[list].length = lengths.get(list);
  };
}

/** One file at a time, so that one that throws does not end the run. Files that only set things up are always loaded. */
Mocha.prototype.loadFilesAsync = async function (...args) {
  Object.assign(this.options, { forbidOnly: false, forbidPending: false, failZero: false });
  this.suite.bail(false);
  const files = Array.from(new Set(this.files.map((file) => path.resolve(file))));
  const support = new Set(request.support.concat([].concat(this.options.file || []).map(repositoryPath)));
  record({ type: 'collected', files: files.map(repositoryPath) });
  for (const file of files.some(isAsked) ? files : []) {
    if (!isAsked(file) && !support.has(repositoryPath(file))) continue;
    const rollBack = checkpoint(this.suite);
    this.files = [file];
    try {
      await loadFilesAsync.apply(this, args);
      if (isAsked(file)) loaded.push(file);
      else rollBack(TESTS);
    } catch (error) {
      console.error(error);
      loadFailures++;
      rollBack(TESTS.concat(HOOKS));
      // The interface still points into the suite whose body threw.
      this.suite.removeAllListeners('pre-require');
      this.ui(this.options.ui);
      const message = describeError(error);
      if (isAsked(file)) record({ type: 'file', file: repositoryPath(file), state: 'load-failed', message });
      else record({ type: 'error', message: \`\${repositoryPath(file)}: \${message}\` });
    }
  }
  this.files = [];
};

Mocha.prototype.run = function (done) {
  this.reporter(
    class extends Mocha.reporters.Spec {
      constructor(runner, options) {
        super(runner, options);
        reportTo(runner, loaded, lines);
      }
    },
  );
  return run.call(this, (failures) => done(failures + loadFailures));
};
`});var ct=J((Wo,Fs)=>{Fs.exports=`const { describeError, lineIn, record, repositoryPath } = require('./results.cjs');

function testsOf(suite) {
  const tests = [];
  suite.eachTest((test) => tests.push(test));
  return tests;
}

/** Mocha shortens the paths of a stack to start at the working folder. */
function failureLine(error, file) {
  return lineIn(error.stack, file.replace(\`\${process.cwd()}/\`, ''));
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
    const declared = test.retriedTest() || test;
    reported.add(declared);
    if (open.has(test.file)) open.get(test.file).milliseconds += test.duration || 0;
    record({
      type: 'case',
      file: repositoryPath(test.file),
      path: test.titlePath(),
      status,
      message: error && describeError(error),
      line: (error && failureLine(error, test.file)) || lines.get(declared),
      flaky: test.currentRetry() > 0,
    });
  }

  function recordHookFailure({ hook, error }) {
    const message = describeError(error);
    if (!hook.file || hook.parent.root) return record({ type: 'error', message: \`\${hook.title}: \${message}\` });
    const path = hook.parent.titlePath().concat('(outside any test)');
    const line = failureLine(error, hook.file);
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

module.exports = { reportTo };
`});var mt=J((en,Is)=>{Is.exports=`// Stands in for \`node --test\`, with a process for each file as there. That command reports files in order, so one hang
// would hold back the rest, and it takes a file that exits early for one that passed.
const { spawn } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { pathToFileURL } = require('node:url');
const { record, repository, request } = require('./results.cjs');

const flags = process.argv.slice(2);
const hook = path.join(__dirname, 'node-test-hook.cjs');
const coverageFolder = path.join(process.env.ONUS_OUT, 'coverage');
const withCoverage = request.coverage && 'lcov' in require('node:test/reporters');

function runFile(file, index) {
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
  const child = spawn(process.execPath, [...ownFlags, ...flags, path.join(repository, file)], {
    stdio: ['ignore', 'inherit', 'inherit'],
    // With a context set, \`.only\` needs \`--test-only\`, as it does under \`node --test\`.
    env: {
      ...process.env,
      NODE_TEST_CONTEXT: 'onus',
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
  const collected = request.collected.filter((file) => readsTypeScript || !/\\.[cm]?ts$/.test(file));
  record({ type: 'collected', files: collected });
  const asked = new Set(request.files);
  const queue = collected.filter((file) => request.all || asked.has(file)).entries();
  if (withCoverage) fs.mkdirSync(coverageFolder, { recursive: true });
  const global = request.globalSetup ? await import(pathToFileURL(request.globalSetup)) : {};
  await global.globalSetup?.();
  const cores = os.availableParallelism?.() ?? os.cpus().length;
  const lanes = Array.from({ length: request.concurrency || Math.max(1, cores - 1) }, async () => {
    for (const [index, file] of queue) await runFile(file, index);
  });
  await Promise.all(lanes);
  await global.globalTeardown?.();
}

main();
`});var ht=J((tn,Cs)=>{Cs.exports=`// Preloaded into the process of one test file, and loaded again there as its reporter.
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
`});var Pe=W($t(),1);import{posix as Ae}from"node:path";function y(e,t){return Ae.join("/",e,t).replace(/^\/|\/$/g,"")}l(y,"pathFrom");function O(e,t){return Ae.relative(`/${e}`,`/${t}`).replace(/^-/,"./-")||"."}l(O,"argumentFor");function T(e,t){let s=e.replace(/[^\w/.-]/g,"\\$&"),r=l(n=>t.filter(i=>i.startsWith("!")===n).map(i=>y(s,n?i.slice(1):i)).filter(Boolean),"patterns"),o=(0,Pe.default)(r(!1),{dot:!0,ignore:r(!0)});return n=>o(n)}l(T,"globsFrom");import{stripVTControlCharacters as Et}from"node:util";var me=2e3,Ie=/^[ \t]+(?:at (?:.*:\d+(?::\d+)?\)?(?: \{)?|.*\((?:<anonymous>|native|index \d+)\))|❯ .*:\d+:\d+)$/;function G(e,t){return e.replaceAll(`file://${t}/`,"").replaceAll(`${t}/`,"")}l(G,"withoutRepoPath");function M(e,t){let r=G(Et(e.slice(0,20*me)),t).split(/\r?\n/).filter(o=>!Ie.test(o)).map(o=>o.trimEnd()).join(`
`).replace(/\n{3,}/g,`

`).trim();return r.length>me?`${r.slice(0,me).toWellFormed()}\u2026`:r}l(M,"conciseMessage");function se({timedOut:e,exitCode:t}){return e?"The run was stopped before it finished.":`The runner exited with code ${t} before it finished.`}l(se,"whyUnanswered");function re(e){let t=e.outputTail.split(`
`).filter(s=>!Ie.test(s));return`${se(e)}
${M(t.slice(-20).join(`
`),e.repoPath)}`.trim()}l(re,"whyNoResults");function Q(e,t){let s=`request-${Ne(e).slice(0,16)}.${t}`;return{name:s,tools:{[s]:e}}}l(Q,"requestFile");function oe(e,t={}){let{files:s,all:r=!1,coverage:o=!1}=e,{name:n,tools:i}=Q(JSON.stringify({files:s.toSorted(),all:r,coverage:o,...t}),"json");return{prelude:`export ONUS_REQUEST=${n}`,tools:i}}l(oe,"hookRequest");async function A(e,t){let s=(t.files.get("results.ndjson")?.toString()??"").split(`
`);return he(e,t,s.slice(0,-1).map(Nt))}l(A,"readHookResults");function Nt(e){try{let t=JSON.parse(e);if(jt(t))return t}catch{}return{type:"error",message:`A line of the runner's results cannot be read: ${e.slice(0,200)}`}}l(Nt,"recordOf");function jt(e){let{type:t,file:s,files:r,inSource:o=[],path:n,status:i,state:a,message:c="",project:p=""}=e;return typeof c!="string"||typeof p!="string"?!1:t==="collected"?Ce(r)&&Ce(o):t==="error"?"message"in e:typeof s!="string"?!1:t==="case"?At(n)&&["passed","failed","skipped"].includes(i):t==="file"&&["ran","load-failed","unanswered"].includes(a)}l(jt,"isRecord");function At(e){return Array.isArray(e)&&e.every(t=>t===null||typeof t!="object")}l(At,"isTitles");function Ce(e){return Array.isArray(e)&&e.every(t=>typeof t=="string")}l(Ce,"isTexts");function he(e,t,s){let r=[],o=[],n=new Map,i,a;for(let f of s)if(f.type==="case"&&r.push(Pt(f,t.repoPath)),f.type==="error"&&o.push(M(f.message,t.repoPath)),f.type==="file"&&(n.has(f.file)||n.set(f.file,[]),n.get(f.file)?.push(f)),f.type==="collected"){a=f.inSource,i=new Map;for(let h of f.files)i.set(h,(i.get(h)??0)+1)}let c=i&&[...i.keys()].sort(),p=new Set(e.all?[...c??[],...n.keys()]:e.files),d=[...p].map(f=>It(f,n.get(f)??[],i,t));return!c&&n.size===0?o.push(re(t)):d.some(({state:f})=>f==="unanswered")&&o.push(se(t)),{cases:r.filter(({file:f})=>p.has(f)),files:d,errors:z(o),collected:c,inSource:a}}l(he,"resultOf");function Pt(e,t){let{file:s,path:r,project:o,status:n,line:i,message:a,flaky:c}=e,p={file:s,name:G(r.join(" > "),t),status:n};return o&&(p.project=o),Number.isInteger(i)&&(p.line=i),n==="failed"&&a&&(p.message=M(a,t)),n==="passed"&&c&&(p.flaky=!0),p}l(Pt,"caseOf");function It(e,t,s,r){let o=t.find(({state:n})=>n==="load-failed")??t.find(({state:n})=>n==="unanswered");return o?{file:e,state:o.state,message:M(o.message??"",r.repoPath)}:s&&!s.has(e)?{file:e,state:"not-collected"}:t.length<(s?.get(e)??1)?{file:e,state:"unanswered",message:se(r)}:{file:e,state:"ran",seconds:t.reduce((n,{seconds:i})=>n+(typeof i=="number"?i:0),0)}}l(It,"fileResult");var Le=`# Sourced. Gives a command the PATH that a package script would have, without a package manager, which might download.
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
`;var qe=W(Me(),1);var Ue=["js","ts","cjs","mjs","cts","mts","jsx","tsx","json"],Mt=[".babelrc","babel.config",".swcrc"],Ut=/(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/,P=/\.[cm]?[jt]sx?$/,H=/(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/;function R(e,t){return $(e,t)&&!/(?:^|\/)node_modules\//.test(e)}l(R,"isOwnFile");function ne(e,t){return ge(e,t,s=>!Ut.test(s))}l(ne,"withoutTests");async function ge(e,t,s){let r=await Promise.all(t.map(o=>e.readText(o)));return t.filter((o,n)=>s(r[n]??""))}l(ge,"filterByText");function j(e,t,s){return s.flatMap(r=>{let o=y(t,r);return[...["",...Ue.map(a=>`.${a}`),...Ue.map(a=>`/index.${a}`)].map(a=>o+a),o.replace(/js$/,"ts")].find(a=>e.has(a))??[]})}l(j,"modulesAt");function V(e,t){return C(t).flatMap(s=>j(e,"",Mt.map(r=>I(s,r))))}l(V,"transformConfigs");function ie(e,t,s){let r=e.length>0?s.paths().filter(t):[];return e.some(n=>r.some(n))?n=>t(n)&&e.some(i=>i(n)):t}l(ie,"narrowedBy");function U(e,t,s,r){let o=oe(e,r);return{command:[o.prelude,'. "$ONUS_TOOLS/node-bin.sh"',...t].join("; "),tools:{"node-bin.sh":Le,"results.cjs":qe.default,...s,...o.tools},resultGlobs:[]}}l(U,"nodeCommand");var qt=new RegExp([String.raw`[._-](?:test|spec)\.(?:[cm]?[jt]sx?|py|go|rb|exs|dart|lua|sh|rs|cc?|cpp|clj[cs]?|zig|php)$`,String.raw`(?:^|/)test(?:[_-][^/]*)?\.(?:[cm]?[jt]s|py|rb|sh|lua|cc?|cpp|R)$`,String.raw`(?:Tests?|Spec|IT)\.(?:java|kt|scala|groovy|cs|fs|php|swift)$`,String.raw`(?:^|/)(?:tests/[^/]+\.rs|t/.+\.t)$|\.(?:bats|feature)$`].join("|")),Dt=/(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/,Wt=/(?:^|\/)(?:testdata|vendor|fixtures)\/|(?:^|\/)test[_-](?:helper|util|setup)s?\.\w+$/,Bt=[{command:/\b(?:vitest|jest|mocha|ava|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/,files:P},{command:/\b(?:pytest|unittest|xmlrunner)\b/,files:/\.py$/},{command:/\brspec\b/,files:/\.rb$/},{command:/\bphpunit\b/,files:/\.php$/}];function ae(e){return qt.test(e)&&!Wt.test(e)}l(ae,"hasTestName");async function De({cwd:e,custom:t},s){let r=Bt.filter(({command:i})=>i.test(t?.command??"")),o=l(i=>R(i,e)&&(r.length===0||r.some(({files:a})=>a.test(i))),"isOwn"),n=new Set(s.paths().filter(i=>Dt.test(i)&&o(i)&&!ae(i)));for(let i of await ne(s,[...n]))n.delete(i);return{isTest:l(i=>n.has(i)||ae(i)&&o(i),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}}l(De,"conventionalLayout");import{posix as Gt}from"node:path";function We(e,t,s,r){let o=new Map;for(let a of new Set(t)){let c=a.split("/");for(let p of c.map((d,f)=>c.slice(f).join("/")))for(let d of new Set([p,p.slice(0,p.length-Gt.extname(p).length)]))o.set(d,o.has(d)?void 0:a)}let n=l(a=>{let c=G(a.replaceAll("\\","/"),r),p=[y(s,c),y("",c)].find(f=>e.has(f))??o.get(y("",c));if(p)return{file:p,rest:""};let d=c.split(/\.|::|\$(?=\w)/);for(let f=d.length;f>0;f--){let h=d.slice(0,f).join("/"),u=o.get(y(s,h))??o.get(h);if(u)return{file:u,rest:d.slice(f).join(".")}}},"find"),i=new Map;return a=>(i.has(a)||i.set(a,a.length<1e3?n(a):void 0),i.get(a))}l(We,"fileFinder");function b({cwd:e,env:t},s){let r=Object.entries(t).map(([o,n])=>`${o}=${K(n)} `);return`${e?`cd ${K(e.replace(/^-/,"./-"))} && `:""}${r.join("")}${s}`}l(b,"typedAtRoot");function L(e){return e===void 0||/\((outside any test|whole file)\)$/.test(e)?[]:e.split(" > ")}l(L,"partsOf");function q(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&").replace(new RegExp("\\p{Cc}","gu"),t=>`\\x${t.charCodeAt(0).toString(16).padStart(2,"0")}`)}l(q,"escapeRegExp");function Y(e,t){let s=L(t);return s.length===0?[]:[e,`${s.map(q).join(".*")}$`]}l(Y,"nameFilter");var Ht=32e3;function ye({custom:e},t){return(e?.command??"").replaceAll("{files}",()=>t)}l(ye,"commandWith");function Jt({custom:e},t){let s=T("",e?.junit??[]);return[...t.files].filter(([r])=>s(r)).sort(([r],[o])=>r<o?-1:1)}l(Jt,"junitFilesOf");function zt({classname:e,suites:t,name:s},r,o){return[...(e&&e!=="test"?[e]:t).map(i=>o(i)?.file===r?o(i)?.rest??"":i).filter(i=>!s.includes(i)),s].join(" > ").trim()}l(zt,"nameOf");function Vt(e,t,s){let{invocation:r,tree:o}=e,{repoPath:n}=t,i=We(o,[...o.paths().filter(ae),...e.files],r.cwd,n),a=new Set(e.files),c=l(m=>{let w=m.flatMap(v=>v&&i(v)?.file||[]);return w.find(v=>a.has(v))??w[0]??""},"fileOf"),p=[],d=[],f=new Map;for(let m of s.flatMap(w=>w.cases)){let{status:w,line:v,flaky:de,classname:g}=m,D=m.message&&M(m.message,n),pe=i(m.name)?.rest===""?c([m.name]):"",N=c([m.file,g,...m.suites.toReversed(),pe]);if(N&&N===pe&&w==="failed")f.set(N,{file:N,state:"load-failed",message:D});else if(N&&N===pe&&g==="test")f.set(N,{file:N,state:"unanswered",message:"It ended without reporting a test."});else{p.push({file:N,name:G(zt(m,N,i),n),status:w,line:v,message:D,flaky:de});let te=f.get(N)??{file:N,state:"ran",seconds:0};f.set(N,te.state==="ran"?{...te,seconds:(te.seconds??0)+(m.seconds??0)}:te)}}for(let m of s.flatMap(w=>w.suiteErrors)){let w=c([m.file,...m.suites.toReversed()]),v=M(m.message,n);w&&(e.all||a.has(w))?f.set(w,{file:w,state:"load-failed",message:v}):d.push(`${m.suites.join(" > ")}: ${v}`)}let h=f.delete(""),u=l(m=>h?{file:m,state:"ran"}:{file:m,state:"unanswered",message:"The JUnit report holds no case of this file. If the command should not run it, narrow `tests.globs`."},"silent"),S=e.all?[...f.values()]:e.files.map(m=>f.get(m)??u(m));return{cases:p,files:S,errors:d}}l(Vt,"resultOf");var Be={layout:De,async command({invocation:e,files:t,all:s}){if(!s&&t.length===0)return{command:"true",tools:{},resultGlobs:[]};let r=e.custom?.junit??[],o=s?"":k(t.map(a=>O(e.cwd,a)));if(Buffer.byteLength(o)<=Ht)return{command:ye(e,o),tools:{},resultGlobs:r};let{name:n,tools:i}=Q(`set -- ${o}
`,"sh");return{command:`. "$ONUS_TOOLS/${n}"; ${ye(e,'"$@"')}`,tools:i,resultGlobs:r}},async read(e,t){if(!e.all&&e.files.length===0)return{cases:[],files:[],errors:[]};let{readJunit:s}=await import("./chunk-VKIXMBYA.js"),r=[],o=Jt(e.invocation,t).flatMap(([d,f])=>{try{return s(f,d)}catch(h){return r.push(Ee(h)),[]}});o.length+r.length===0&&r.push(`The command wrote no JUnit file matching ${e.invocation.custom?.junit.join(", ")}. ${re(t)}`);let{cases:n,files:i,errors:a}=Vt(e,t,o),c=l(({state:d,seconds:f})=>d==="unanswered"||d==="ran"&&f===void 0,"isInDoubt"),[p]=r;return{cases:n,files:i.map(d=>p&&c(d)?{file:d.file,state:"unanswered",message:p}:d),errors:[...r,...a]}},reproduce(e,t){return b(e,ye(e,t?k([O(e.cwd,t)]):""))}};import{posix as cs}from"node:path";function _(e){return new RegExp(`^(?:${e.trim().split(/\s+/).join("|")})$`)}l(_,"flagNames");function F(e,t){let s=[];for(let r of e.filter(o=>o!=="--")){let o=s.at(-1),[,n,i]=/^--?([^-=][^=]*)(?:=(.*))?$/s.exec(r)??[];if(n!==void 0){let a=n.replace(/-(.)/g,(c,p)=>p.toUpperCase());s.push({flag:a,values:i===void 0?[]:[i],words:[r]})}else o?.flag&&Yt(o,r,t)?(o.values.push(r),o.words.push(r)):s.push({flag:"",values:[r],words:[r]})}return new Z(s)}l(F,"parseArguments");function Yt({flag:e,values:t},s,{valued:r,variadic:o}){return o?.test(e)||t.length===0&&(r.test(e)||s==="true"||s==="false")}l(Yt,"takes");var Z=class e{static{l(this,"Arguments")}list;constructor(t){this.list=t}valuesOf(...t){return this.list.filter(({flag:s})=>t.includes(s)).flatMap(({values:s})=>s)}positionals(){return this.valuesOf("")}isOn(t){return this.list.some(({flag:s,values:r})=>t.test(s)&&r[0]!=="false")}words(){return this.list.flatMap(({words:t})=>t)}flagWords(){return this.filter(({flag:t})=>t!=="").words()}filter(t){return new e(this.list.filter(t))}without(t){return this.filter(({flag:s})=>!t.test(s))}expandGlobs(t,s){let r=this.list.map(o=>{let n=o.words.join("");if(o.flag!==""||!/[*?]/.test(n))return o;let a=z(s.paths().flatMap(C)).filter(T(t,[n])).map(c=>O(t,c));return a.length>0?{flag:"",values:a,words:a}:o});return new e(r)}};import{posix as Ge}from"node:path";var Xt={pass:"passed",fail:"failed",skip:"skipped"},Kt=/^\s*(?:=== [A-Z]+ |--- [A-Z]+: |(?:PASS|FAIL|ok)(?:\s|$)|exit status \d|coverage: )/;function He(e){return e==="pass"||e==="fail"||e==="skip"}l(He,"isOutcome");function Qt(e){try{if(!e.startsWith("{"))return;let t=JSON.parse(e);return[t.Test,t.Output].every(r=>r===void 0||typeof r=="string")&&typeof(t.Elapsed??0)=="number"?t:void 0}catch{return}}l(Qt,"eventOf");function Je(e){let t=new Map,s=new Map,r=l(o=>{let n=t.get(o)??{tests:new Map,output:[]};return t.set(o,n),n},"runOf");for(let o of e.split(`
`)){let n=Qt(o)??{Action:"build-output",Output:`${o}
`},i=String(n.Output??""),a=/^FAIL\s+(\S+) \[(?:build|setup) failed\]/.exec(i)?.[1];if(n.Action==="build-output"&&s.set(n.ImportPath,(s.get(n.ImportPath)??"")+i),a&&!n.Test&&(r(a).buildError=s.get(void 0)??i),!n.Package)continue;let c=r(n.Package);n.FailedBuild&&(c.buildError=s.get(n.FailedBuild)??c.buildError),n.Test&&n.Action==="run"&&c.tests.set(n.Test,{output:[],seconds:0});let p=n.Test&&c.tests.get(n.Test)||c;i&&!Kt.test(i)&&p.output.push(i),He(n.Action)&&Object.assign(p,{action:n.Action,seconds:n.Elapsed??0})}return t}l(Je,"packageRuns");function _e(e){return e.join("").replace(/^goroutine \d+ [\s\S]*/m,"").replace(/^ {4}/gm,"")}l(_e,"messageOf");function Zt(e,t){let s=`${Ge.basename(t)}:`,r=e.join("");return r.includes(s)&&Number.parseInt(r.slice(r.indexOf(s)+s.length),10)||void 0}l(Zt,"failureLine");function ze(e,t,s){if(e.buildError!==void 0||e.action==="fail"&&e.tests.size===0){let a=(e.buildError??_e(e.output)).replace(/^# .*\n/gm,"");return t.map(c=>({type:"file",file:c,state:"load-failed",message:a}))}let r=new Map(s.map(a=>[a.name,a])),o=[],n=new Set,i=new Map;for(let[a,{action:c,output:p}]of e.tests){let d=a.split("/"),f=r.get(d[0]);if(!f)continue;let{file:h}=f,u=He(c)?c:e.action?"fail":void 0;if(!u){n.add(h);continue}let S=_e(p).replace(/^\S+\.go:\d+: ?/gm,"")||(c?"It failed with no message of its own.":"The process exited during this test."),m=u==="fail"&&Zt(p,h)||f.line;o.push({type:"case",file:h,path:d,status:Xt[u],line:m,message:S})}for(let{file:a,name:c}of s)i.set(a,(i.get(a)??0)+(e.tests.get(c)?.seconds??0)),!e.tests.has(c)&&!(c.startsWith("Example")&&e.action)&&n.add(a);for(let a of t)!n.has(a)&&(e.action||i.has(a))&&o.push({type:"file",file:a,state:"ran",seconds:i.get(a)});return e.action==="fail"&&[...e.tests.values()].every(({action:a})=>a==="pass"||a==="skip")&&o.push({type:"error",message:`${Ge.dirname(t[0]??"")} failed outside any test.
${_e(e.output)}`}),o}l(ze,"packageRecords");var es=/\/\/.*|\/\*[\s\S]*?\*\/|`[^`]*`|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g,ts=new RegExp("^\\s*func\\s+((?:Test|Fuzz|Example)(?!\\p{Ll})[\\p{L}\\p{N}_]*)\\s*\\((?![^)]*\\.M\\s*\\))","u");async function Ve(e,t){let s=t.map(async r=>(await e.readText(r)??"").replace(es,n=>n.replace(/[^\n]+/g," ")).split(`
`).flatMap((n,i)=>{let a=ts.exec(n)?.[1];return a?{file:r,name:a,line:i+1}:[]}));return(await Promise.all(s)).flat()}l(Ve,"testsDeclaredIn");var Ye=`# \`go test\` runs each package's test binary through this, in the package's folder. It passes the names asked for, and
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
`;var Xe=`# Sourced. $ONUS_REQUEST lists the tests to run, as lines of a folder and a name.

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
`;import{createContext as os,runInContext as ns}from"node:vm";var is=3e3,as=10,we;function ee(e,t){let s=new Map;return r=>(s.has(r)||ls(e,s.size===0?[r,...t]:[r],s),s.get(r)===!0)}l(ee,"boundedMatcher");function ls(e,t,s){we??=os(),we.answer=()=>{for(let r of t)s.set(r,e.test(r))};try{ns("answer()",we,{timeout:is+Math.ceil(t.length/as)})}catch(r){let o=t.find(n=>!s.has(n));throw new $e(`The test runner's pattern ${e} takes too long to match ${o}. Rewrite it with no repetition inside another.`,{cause:r})}}l(ls,"answerInTime");var fs={valued:_(`tags mod modfile overlay p run skip count timeout parallel cpu shuffle vet exec o bench benchtime fuzz fuzztime
    list outputdir \\w+flags cover(mode|pkg) \\w+profile(rate|fraction)? trace toolexec pkgdir pgo buildmode compiler installsuffix`)},ds=_("v json count failfast exec c o list bench\\w* fuzz\\w* cover covermode \\w+profile trace update\\w*"),ps=_("tags mod modfile overlay race msan asan");function le({args:e}){let t=e[0]==="test"?e.slice(1):e,s=t.includes("-args")?t.indexOf("-args"):t.length;return{parsed:F(t.slice(0,s),fs).without(ds),rest:t.slice(s)}}l(le,"argumentsOf");function Qe(e){let t=le(e).parsed.positionals();return t.length>0?t:["./..."]}l(Qe,"packagesOf");function Ze(e,t){let{cwd:s}=e,r=C(s).some(a=>t.has(I(a,"go.work"))),o=l(a=>!r&&C(x(a)).some(c=>!$(s,c)&&t.has(I(c,"go.mod"))),"isInOtherModule"),n=Qe(e).map(a=>a.startsWith(".")?a:"./..."),i=l((a,c)=>{let p=y(s,c.replace(/\.\.\.$/,""));return c.endsWith("...")?$(a,p)&&!/(?:^|\/)(?:testdata\/|vendor\/|[._])/.test(a.slice(p.length)):x(a)===p},"matches");return a=>a.endsWith("_test.go")&&n.some(c=>i(a,c))&&!o(a)}l(Ze,"collectedBy");function et({invocation:e,tree:t,files:s,all:r}){return r?t.paths().filter(Ze(e,t)):s.filter(o=>o.endsWith("_test.go"))}l(et,"askedFiles");function ke(e,t){return le(e).parsed.valuesOf(t).at(-1)?.split("/")??[]}l(ke,"levelsOf");function Ke(e){try{return new RegExp(e.replace("(?i)",""),e.startsWith("(?i)")?"i":"")}catch{return new RegExp(q(e))}}l(Ke,"expressionOf");async function tt({invocation:e,tree:t},s){let r=await Ve(t,s),o=r.map(({name:p})=>p),n=ee(Ke(ke(e,"run")[0]??""),o),[i,...a]=ke(e,"skip"),c=i&&a.length===0?ee(Ke(i),o):void 0;return r.filter(({name:p})=>n(p)&&!c?.(p))}l(tt,"testsToRun");async function us(e,t){let s=t.files.get("packages.tsv")?.toString();if(s===void 0)return[];let r=s.split(`
`).map(a=>{let[c="",p="",...d]=a.split("	");return{importPath:p,files:d.map(f=>cs.relative(t.repoPath,`${c}/${f}`))}}),o=Je(t.files.get("events.ndjson")?.toString()??""),n=new Set(et(e)),i=r.map(async({importPath:a,files:c})=>{let p=o.get(a),d=c.filter(f=>n.has(f));return p?ze(p,d,await tt(e,d)):[]});return[{type:"collected",files:r.flatMap(({files:a})=>a)},...(await Promise.all(i)).flat()]}l(us,"recordsOf");var st={async layout(e,t){return{isTest:Ze(e,t),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}},async command(e){let{invocation:t,coverage:s}=e,{parsed:r,rest:o}=le(t),n=et(e),i=l((m,w)=>`${x(`/${m}`)}	${w}
`,"line"),a=(await tt(e,n)).map(({file:m,name:w})=>i(m,w)),c=new Set([...n.map(m=>i(m,"_")),...a]),{name:p,tools:d}=Q([...c].sort().join(""),"tsv"),f=["",...ke(t,"run").slice(1)].join("/"),h=r.filter(({flag:m})=>ps.test(m)).words(),u=r.without(_(s?"run":"run coverpkg")).flagWords();return{command:[`export ONUS_REQUEST=${p} ONUS_SUBTESTS=${K(f)}`,'. "$ONUS_TOOLS/go-test.sh"',k(["onus_list",...h,...Qe(t)]),...s?['mkdir "$ONUS_OUT/coverage"']:[],`onus_test ${s?'"-coverprofile=$ONUS_OUT/coverage/go.out" ':""}${k([...u,...o])}`.trim()].join("; "),tools:{"go-test.sh":Xe,"go-package.sh":Ye,...d},resultGlobs:[]}},async read(e,t){return he(e,t,await us(e,t))},reproduce(e,t,s){let{parsed:r,rest:o}=le(e),n=L(s).map(c=>`^${q(c)}$`),i=n.length>0?["-run",n.join("/")]:[],a=O(e.cwd,x(t)).replace(/^(?!\.\.?(\/|$))/,"./");return b(e,k(["go","test",a,...r.flagWords(),...i,...o]))}};var ms=String.raw`//.*|/\*[\s\S]*?(?:\*/|$)`,hs=String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60(?:\\[\s\S]|[^\x60\\])*\x60`,gs=new RegExp(String.raw`${ms}|(?:(?<!\\)(${hs})|([\w$]+))(\s*:)?|[{}[\](),]`,"g");function X(e){if(e.length>ue.parsedSourceBytes)return[];let t=[],s=[];for(let[r,o,n,i]of e.matchAll(gs)){if(s.length>ue.nesting)break;let a=s.at(-1),c=o?.slice(1,-1).replace(/\\(.)/g,"$1");i&&a?.isObject&&a.key===void 0?a.key=c??n:c!==void 0?t.push({keys:s.flatMap(({key:p})=>p??[]),value:c}):r===","&&a?a.key=void 0:"{[(".includes(r)?s.push({isObject:r==="{"}):"}])".includes(r)&&s.pop()}return t}l(X,"literalsOf");function E(e,...t){return e.filter(({keys:s})=>t.some(r=>`.${s.join(".")}`.endsWith(`.${r}`))).map(({value:s})=>s)}l(E,"valuesAt");var nt=W(rt(),1);var _s={valued:_(`c config t testNamePattern w maxWorkers maxConcurrency env testEnvironment testEnvironmentOptions rootDir
    testTimeout testRunner runner testSequencer shard seed changedSince outputFile cacheDirectory coverageDirectory
    coverageProvider coverageThreshold collectCoverageFrom globalSetup globalTeardown globals preset resolver filter
    transform moduleNameMapper testResultsProcessor testURL timers workerIdleMemoryLimit setupTestFrameworkScriptFile`),variadic:_(`projects selectProjects ignoreProjects reporters coverageReporters roots setupFiles setupFilesAfterEnv
    testMatch testRegex testPathPatterns? \\w+IgnorePatterns modulePaths moduleDirectories moduleFileExtensions snapshotSerializers`)},ws=_(`watch watchAll (no)?[wW]atchman b bail u updateSnapshot ci o onlyChanged f onlyFailures lastCommit changedSince
  changedFilesWithAncestor shard reporters json outputFile notify passWithNoTests testLocationInResults (no)?[cC]overage
  collectCoverage coverage(Directory|Reporters|Threshold)`),ks=["setupFiles","setupFilesAfterEnv","setupTestFrameworkScriptFile","globalSetup","globalTeardown","testEnvironment","snapshotSerializers","snapshotResolver","resolver","testSequencer","testRunner","preset"],Ts=/(?:^|\/)jest\.config\.(?:[cm]?[jt]s|json)$/,Os="--ci --no-bail --no-watchman --passWithNoTests --testLocationInResults",Ss=`--coverage '--coverageThreshold={}' "--coverageDirectory=$ONUS_OUT/coverage" --coverageReporters=lcovonly`;function Te({args:e}){let t=e.filter((s,r)=>!(/^\d+$/.test(s)&&/^(-b|--bail)$/.test(e[r-1]??"")));return F(t,_s).without(ws)}l(Te,"argumentsOf");async function ot(e,t){let s=X(await e.readText(t)??""),r=it(t)?s.filter(({keys:o})=>o[0]==="jest"):s;return{path:t,literals:r,rootDir:y(x(t),E(r,"rootDir")[0]??"")}}l(ot,"readConfig");function it(e){return/(?:^|\/)package\.json$/.test(e)}l(it,"isManifest");async function vs(e,t,s){let r=e.paths().filter(d=>Ts.test(d)&&R(d,t)),o=j(e,t,s.valuesOf("c","config")),n=o.length>0?o:[...r.filter(d=>x(d)===t),I(t,"package.json")],i=await Promise.all(n.map(d=>ot(e,d))),a=s.list.flatMap(({flag:d,values:f})=>f.map(h=>({keys:[d],value:h})));i.push({path:"",rootDir:y(t,s.valuesOf("rootDir")[0]??""),literals:a});let p=i.some(d=>d.literals.some(({keys:f})=>f.includes("projects")))?r.filter(d=>!n.includes(d)):[];return[...i,...await Promise.all(p.map(d=>ot(e,d)))]}l(vs,"configsOf");function Oe(e,t,s,r=""){let o=t.flatMap(a=>{try{return new RegExp(a.replace(/<rootDir>|^\.(?=\/)/,()=>q(s&&`/${s}`)),r)}catch{return[]}});if(o.length===0)return()=>!1;let n=e.paths().flatMap(a=>P.test(a)?`/${a}`:[]),i=o.map(a=>ee(a,n));return a=>P.test(a)&&i.some(c=>c(`/${a}`))}l(Oe,"matchesAny");function xs(e,{rootDir:t,literals:s}){let r=E(s,"testMatch").map(i=>i.replace("<rootDir>/","")),o=T(t,r),n=Oe(e,E(s,"testRegex"),t);return i=>R(i,t)&&(n(i)||o(i))}l(xs,"includedBy");async function bs(e,t){let{cwd:s}=e,r=Te(e).expandGlobs(e.cwd,t),o=await vs(t,s,r),i=o.some(({literals:u})=>E(u,"testMatch","testRegex").length>0)?o.map(u=>xs(t,u)):[u=>/(?:^|\/)__tests__\/.*(?<!\.d\.ts)$/.test(u)],a=o.map(({literals:u,rootDir:S})=>Oe(t,E(u,"testPathIgnorePatterns","modulePathIgnorePatterns"),S)),c=l(u=>R(u,s)&&P.test(u)&&(H.test(u)||i.some(S=>S(u))&&!a.some(S=>S(u))),"isCandidate"),p=r.valuesOf("","testPathPattern","testPathPatterns"),d=o.flatMap(({rootDir:u,literals:S})=>{let m=S.filter(({keys:v})=>v.includes("transform")).map(({value:v})=>v),w=[...E(S,...ks),...m];return j(t,u,w.map(v=>v.replace("<rootDir>",".")))}),f=o.map(({path:u})=>u).filter(u=>t.has(u)&&!it(u)),h=o.some(({literals:u})=>u.some(({value:S})=>S.startsWith("ts-jest")));return{isTest:ie(p.map(u=>Oe(t,[u],s,"i")),c,t),checksTypes:l(u=>h&&/\.[cm]?tsx?$/.test(u),"checksTypes"),preloaded:[...f,...d,...V(t,s)]}}l(bs,"layout");var at={layout:bs,async command(e){let{invocation:t,tree:s,coverage:r}=e,o=Te(t).expandGlobs(t.cwd,s).words(),n=['export ONUS_NODE_OPTIONS="$NODE_OPTIONS" NODE_OPTIONS="$NODE_OPTIONS --require \\"$ONUS_TOOLS/jest-hook.cjs\\""',`onus_exec ${k(["jest",...o])} ${Os} ${r?Ss:"--coverage=false"} --reporters=default "--reporters=$ONUS_TOOLS/jest-hook.cjs"`];return U(e,n,{"jest-hook.cjs":nt.default})},read:A,reproduce(e,t,s){let r=Te(e).without(_("testPathPatterns? runTestsByPath")).flagWords(),o=["--runTestsByPath",O(e.cwd,t),...r,...Y("-t",s)];return b(e,k(["npx","jest",...o]))}};var dt=W(lt(),1),pt=W(ct(),1);var $s={valued:_(`r require R reporter O reporterOptions? t timeouts? s slow u ui g grep f fgrep j jobs n nodeOption config
    package file ignore exclude extension spec retries globals? watchFiles watchIgnore loader experimentalLoader import`)},Es=_("w watch watch(Files|Ignore) b bail R reporter O reporterOptions? p parallel j jobs forbid(Only|Pending) failZero inspect(Brk)?"),Ns=/^(?:(?:before|after)(?:Each)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m,js=["cjs","js","mjs","yaml","yml","jsonc","json"].map(e=>`.mocharc.${e}`);function Se({args:e}){return F(e,$s).without(Es)}l(Se,"argumentsOf");async function As(e,t){let s=await e.readText(t)??"",r=l((i,a)=>({flag:i,values:a,words:[]}),"setting"),o=/\brecursive["']?\s*:\s*true/.test(s)?[r("recursive",[])]:[];if(/\.ya?ml$/.test(t)){let i=(await import("./chunk-3HYH566K.js")).parseDocument(s);return[...Object.entries(i.errors.length===0&&i.toJS()||{}).map(([c,p])=>r(c,[p].flat().map(String))),...o]}return[...X(s).filter(({keys:i})=>!t.endsWith("package.json")||i[0]==="mocha").flatMap(({keys:i,value:a})=>i.slice(-1).map(c=>r(c,[a]))),...o]}l(As,"settingsIn");function Ps(e,t){let s=e.valuesOf("","spec"),r=s.length>0?s:["test"],o=r.map(f=>y(t,f)),n=e.valuesOf("extension").flatMap(f=>f.split(",")),i=(n.length>0?n:["js","cjs","mjs"]).map(f=>`.${f.replace(/^\./,"")}`),a=e.isOn(/^recursive$/),c=T(t,r),p=T(t,e.valuesOf("ignore","exclude")),d=l(f=>o.some(h=>(a?$(f,h):x(f)===h)||f.replace(/\.\w+$/,"")===h),"isInNamedFolder");return f=>R(f,"")&&!p(f)&&(c(f)&&P.test(f)||i.some(h=>f.endsWith(h))&&d(f))}l(Ps,"collectedBy");async function ft(e,t){let{cwd:s}=e,r=Se(e),o=j(t,s,[...r.valuesOf("config"),...js]).slice(0,1),n=await Promise.all([...o,I(s,"package.json")].map(u=>As(t,u))),i=new Z([...r.list,...n.flat()]),a=Ps(i,s),c=t.paths().filter(a),p=c.filter(u=>!H.test(u)),d=z([...await ne(t,p),...await ge(t,c,u=>Ns.test(u))]),f=j(t,s,i.valuesOf("r","require","file","import","loader")),h=i.valuesOf("","spec").length>0;return{isTest:l(u=>a(u)&&!f.includes(u)||!h&&R(u,s)&&H.test(u),"isTest"),checksTypes:l(u=>/\.[cm]?tsx?$/.test(u)&&i.valuesOf("r","require").includes("ts-node/register"),"checksTypes"),preloaded:[...o,...f,...d,...V(t,s)]}}l(ft,"layout");var ut={layout:ft,async command(e){let{invocation:t,tree:s}=e,o=`onus_exec ${k(["mocha",...Se(t).words()])} --no-parallel --no-watch --reporter=spec "--require=$ONUS_TOOLS/mocha-hook.cjs"`,{preloaded:n}=await ft(t,s);return U(e,[o],{"mocha-hook.cjs":dt.default,"mocha-reporter.cjs":pt.default},{support:n})},read:A,reproduce(e,t,s){let r=Y("--grep",s),o=_(r.length>0?"spec g grep f fgrep i invert":"spec"),n=Se(e).without(o).flagWords();return b(e,k(["npx","mocha",O(e.cwd,t),...n,...r]))}};var yt=W(mt(),1),_t=W(ht(),1);var Ls={valued:_(`r require import loader experimentalLoader C conditions envFile envFileIfExists disableWarning watchPath experimentalConfigFile
    unhandledRejections (experimentalT|t)estIsolation test(NamePattern|SkipPattern|Reporter|ReporterDestination|Concurrency|Timeout|Shard)
    test(GlobalSetup|RerunFailures|Coverage\\w+)`)},Ms=_(`test watch\\w* test(Reporter|ReporterDestination|Shard|UpdateSnapshots|RerunFailures|Coverage(Lines|Branches|Functions))
  (experimentalT|t)estIsolation experimentalTestCoverage inspect(Brk)?`),Us=["r","require","import","loader","experimentalLoader"],qs=/(?:(?:^|\/)test\/.*|(?:^|\/)test(?:-[^/]*)?|[^/][._-]test)(?<!\.d)\.[cm]?[jt]s$/;function ce({args:e}){return F(e,Ls).without(Ms)}l(ce,"argumentsOf");function gt(e){let{cwd:t}=e,s=ce(e).positionals(),r=(s.length>0?s:[""]).map(i=>y(t,i)),o=T(t,s),n=l((i,a)=>i===a||R(i,a)&&qs.test(i.slice(a.lastIndexOf("/")+1))&&!/(?:^|\/)\./.test(i.slice(a.length)),"isFound");return i=>P.test(i)&&R(i,"")&&(o(i)||r.some(a=>n(i,a)))}l(gt,"collectedBy");var wt={async layout(e,t){let s=ce(e).valuesOf(...Us,"testGlobalSetup","envFile","envFileIfExists"),r=j(t,e.cwd,s),o=gt(e);return{isTest:l(n=>o(n)&&!r.includes(n),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:r}},async command(e){let{invocation:t,tree:s}=e,r=ce(t),o=k(r.without(_("testConcurrency testGlobalSetup")).flagWords()),n=`onus_exec node "$ONUS_TOOLS/node-test-driver.cjs" ${o}`.trim();return U(e,[n],{"node-test-driver.cjs":yt.default,"node-test-hook.cjs":_t.default},{collected:s.paths().filter(gt(t)).sort(),loadsTypeScript:r.positionals().some(i=>/ts\W*$/.test(i))||/tsx|ts-node|swc|-types/.test(`${o} ${t.env.NODE_OPTIONS??""}`),concurrency:Number(r.valuesOf("testConcurrency")[0]),globalSetup:r.valuesOf("testGlobalSetup")[0]})},read:A,reproduce(e,t,s){let r=L(s).slice(0,1).map(n=>`--test-name-pattern=^${q(n)}$`),o=[...ce(e).flagWords(),...r,O(e.cwd,t)];return b(e,k(["node","--test",...o]))}};var kt=`"""What the Python runners' hooks share. Their syntax stays within Python 3.5."""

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
`;var Ws='export PYTHONHASHSEED="${PYTHONHASHSEED:-0}"';function fe(e,t,s){let r=oe(e);return{command:`${r.prelude}; ${Ws} PYTHONPATH="\${PYTHONPATH:+$PYTHONPATH:}$ONUS_TOOLS"; exec "$(command -v python || echo python3)" ${t}`.trim(),tools:{"onus_results.py":kt,...s,...r.tools},resultGlobs:[]}}l(fe,"pythonCommand");var Tt=`"""A pytest plugin that runs only the files asked for and records their results."""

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
    "numprocesses": 0,
    "dist": "no",
    "tx": [],
    "testmon": False,
    "splits": None,
    "group": None,
    "update_snapshots": False,
    "snapshot_update": False,
    "force_regen": False,
    "regen_all": False,
}

collected = set()
test_modules = set()
failed_to_load = set()
places = {}
unfinished = collections.Counter()
seconds = collections.Counter()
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


@pytest.hookimpl(hookwrapper=True, tryfirst=True)
def pytest_load_initial_conftests(early_config):
    options = early_config.known_args_namespace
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
    if report.passed:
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
    if outcome.excinfo:
        return
    for item in session.items:
        chain = item.listchain()
        start = max([index for index, node in enumerate(chain) if is_file(node)] or [len(chain) - 2])
        file = file_of(chain[start])
        path, line, _ = item.location
        declared_here = line is not None and os.path.basename(path) == os.path.basename(file)
        names = [node.name for node in chain[start + 1 :] if node.name != "()"]
        places[item.nodeid] = file, names, line + 1 if declared_here else None
        collected.add(file)
        unfinished[file] += 1
    in_source = sorted(file for file in collected - test_modules if file.endswith(".py"))
    record("collected", files=sorted(collected), inSource=in_source)
    for file in collected - failed_to_load:
        if is_asked(file) and not unfinished[file]:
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
    seconds[file] += sum(report.duration for report in phases)
    unfinished[file] -= 1
    if not unfinished[file]:
        record("file", file=file, state="ran", seconds=seconds[file])


def pytest_sessionfinish(session, exitstatus):
    if exitstatus == pytest.ExitCode.NO_TESTS_COLLECTED:
        session.exitstatus = pytest.ExitCode.OK
`;var Ot={valued:_(`k m p c o W r n configFile overrideIni rootdir confcutdir basetemp ignore ignoreGlob deselect maxfail tb
    durations junitxml junitXml importMode capture color numprocesses dist timeout reruns splits group html cov
    cov(Report|Config|FailUnder|Context) log\\w*(Level|Format|File) doctestGlob asyncioMode ds inlineSnapshot`)},Gs=_("x exitfirst maxfail n numprocesses dist junitxml junitXml html (noC|c)ov(Report|FailUnder|Append)? snapshotUpdate inlineSnapshot splits group"),Hs=["pytest.toml",".pytest.toml","pytest.ini",".pytest.ini","pyproject.toml","tox.ini","setup.cfg"],Js=/(?:^|\/)(?:pyproject\.toml|setup\.cfg)$/;function xe({args:e}){return F(e,Ot).without(Gs)}l(xe,"argumentsOf");function zs(e,t){if(!e.endsWith(".toml")){let r=/^\[(?:tool:)?pytest\]([\s\S]*?)(?=^\[|(?![\s\S]))/m.exec(t)?.[1]?.replace(/^\s*[#;].*/gm,"").matchAll(/^(\w+)[ \t]*[=:](.*(?:\s*\n[ \t]+.*)*)/gm);return r&&Object.fromEntries([...r].map(([,o,n])=>[o,n]))}try{let s=je(t),r=s.pytest??s.tool?.pytest;return r?.ini_options??r}catch{return}}l(zs,"settingsIn");async function Vs(e,t,s){let r=s.valuesOf("c","configFile").map(n=>y(t,n)),o=C(t).flatMap(n=>Hs.map(i=>I(n,i)));for(let n of[...r,...o].filter(i=>e.has(i))){let i=zs(n,await e.readText(n)??"");if(i)return{path:n,settings:i}}}l(Vs,"configOf");function ve(e){return[e??[]].flat().flatMap(t=>String(t).match(/\S+/g)??[])}l(ve,"listOf");async function Ys(e,t){let{cwd:s}=e,r=xe(e),o=await Vs(t,s,r),n=o?.settings??{},i=t.paths(),a=l(g=>g.filter(D=>i.some(T(s,[D,`${D}/**`]))),"existing"),c=a(r.positionals().map(g=>g.replace(/::.*/,""))),p=o&&x(o.path)===s?a(ve(n.testpaths)):[],d=[c,p,["."]].find(g=>g.length>0)??[],f=T(s,d.map(g=>`${g}/**`)),h=T(s,d.filter(g=>g.endsWith(".py"))),u=ve(n.python_files??"test_*.py *_test.py"),S=T("",u.map(g=>`**/${g}`)),w=F([...r.words(),...ve(n.addopts)],Ot).valuesOf("p").flatMap(g=>["","src/"].map(D=>y(s,`${D}${g.replaceAll(".","/")}.py`))),v=i.filter(g=>B(g)==="conftest.py"&&($(g,s)||$(s,x(g)))),de=o&&!Js.test(o.path)?[o.path]:[];return{isTest:l(g=>g.endsWith(".py")&&!/^(conftest|__init__)\.py$/.test(B(g))&&(h(g)||f(g)&&S(g)),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[...de,...w.filter(g=>t.has(g)),...v]}}l(Ys,"layout");var St={layout:Ys,async command(e){let{invocation:t,tree:s}=e,r=xe(t).expandGlobs(t.cwd,s).words();return fe(e,k(["-m","pytest","-p","onus_pytest",...r]),{"onus_pytest.py":Tt})},read:A,reproduce(e,t,s){let[,r,o=""]=/^([^[]*)(.*)$/s.exec(s??"")??[],n=[O(e.cwd,t),...L(r||void 0)].join("::")+o;return b(e,k(["python","-m","pytest",n,...xe(e).flagWords()]))}};var vt=`"""\`python -m unittest\`, for only the files asked for, with their results recorded."""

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
`;var Ks={valued:_("s startDirectory p pattern t topLevelDirectory k durations")};function be({args:e}){return F(e,Ks).without(_("f failfast"))}l(be,"argumentsOf");function Re(e){let[t="discover",s,r,o]=e.positionals();if(t==="discover")return{start:e.valuesOf("s","startDirectory")[0]??s??".",pattern:e.valuesOf("p","pattern")[0]??r??"test*.py",top:e.valuesOf("t","topLevelDirectory")[0]??o}}l(Re,"discoveryOf");function Qs(e){let{cwd:t}=e,s=be(e),r=Re(s),o=T("",[r?.pattern??"test*.py"]);if(r){let a=[r.start,r.start.replace(/(?<=\w)\.(?=\w)/g,"/")].map(c=>y(t,c));return c=>o(B(c))&&a.some(p=>$(c,p))}let n=T(t,s.positionals()),i=s.positionals().map(a=>y(t,a.replaceAll(".","/")));return a=>n(a)||i.some(c=>$(c,a.slice(0,-3))||$(a,c)&&o(B(a)))}l(Qs,"collectedBy");var xt={async layout(e){let t=Qs(e);return{isTest:l(s=>s.endsWith(".py")&&t(s),"isTest"),checksTypes:l(()=>!1,"checksTypes"),preloaded:[]}},async command(e){let{invocation:t,tree:s}=e,r=be(t),o=(Re(r)?r:r.expandGlobs(t.cwd,s)).words();return fe(e,`"$ONUS_TOOLS/onus_unittest.py" ${k(o)}`,{"onus_unittest.py":vt})},read:A,reproduce(e,t,s){let r=Re(be(e)),o=r?["discover","-s",r.start,...r.top?["-t",r.top]:[],"-p",B(t)]:[O(e.cwd,t)],n=L(s),i=n.length>0?["-k",`*.${n.join(".")}`]:[];return b(e,k(["python","-m","unittest",...o,...i]))}};var bt=`import { createRequire } from 'node:module';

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
`;var er={valued:_(`r root c config t testNamePattern dir mode project pool environment exclude workspace reporter
    outputFile(\\..*)? shard bail retry changed maxWorkers minWorkers maxConcurrency configLoader execArgv tagsFilter
    \\w+Timeout slowTestThreshold mergeReports browser\\.(name|provider) typecheck\\.(checker|tsconfig) sequence\\.(seed|hooks)
    poolOptions\\..*(Threads|Forks) api\\.(port|host)
    coverage\\.(provider|reporter|include|exclude|extension|reportsDirectory|(thresholds\\.)?(lines|functions|branches|statements))`)},tr=_(`run w watch noWatch ui open api(\\..*)? u update bail changed shard standalone mergeReports reporter
  outputFile(\\..*)? (no)?[aA]llowOnly (no)?[cC]overage(\\..*)? inspect(Brk)?`),sr=/(?:^|\/)(?:vite(?:st)?\.config|vitest\.(?:workspace|projects))\.(?:[cm]?[jt]s|json)$/,rr=/\.(?:test|spec)-d\.[cm]?[jt]sx?$/,or=["set -- --no-coverage",'for provider in istanbul v8; do onus_has_package @vitest/coverage-$provider && set -- --coverage.enabled --coverage.provider=$provider --coverage.reporter=lcovonly --coverage.reportOnFailure "--coverage.reportsDirectory=$ONUS_OUT/coverage"; done'];function Fe({args:e}){let t=F(e,er).without(tr),s=t.list.find(({flag:r})=>r==="");return t.filter(r=>r!==s||!/^(run|watch|dev)$/.test(r.words.join("")))}l(Fe,"argumentsOf");async function nr(e,t,s){let r=l(async(d,f)=>{let h=await e.readText(d)??"";return{path:d,folder:f,text:h,literals:X(h)}},"read"),o=e.paths().filter(d=>sr.test(d)&&R(d,t)),n=s.length>0?s:o.filter(d=>x(d)===t),i=await Promise.all(n.map(d=>r(d,t))),a=i.flatMap(({path:d,literals:f})=>/workspace|projects/.test(d)?f.map(({value:h})=>h):E(f,"projects","workspace","extends"));if(a.length===0)return i;let p=[...new Set([...o,...j(e,t,a).filter(d=>/config/.test(d))])].filter(d=>!n.includes(d));return[...i,...await Promise.all(p.map(d=>r(d,x(d))))]}l(nr,"configsOf");function Rt(e,t){let s=e.map(({folder:r,literals:o})=>{let n=y(r,E(o,"test.dir","test.root")[0]??""),i=E(o,`${t}.exclude`).flatMap(a=>[`!${a}`,`!${a}/**`]);return T(n,[...E(o,`${t}.include`),...i])});return r=>P.test(r)&&s.some(o=>o(r))}l(Rt,"includedBy");function ir([e,...t]){if(!e||t.length>0||e.text.match(/\btest\s*:/g)?.length!==1)return[];let s=e.text.replace(/'[^'\n]*'|"[^"\n]*"|\/\/.*/g,"");return(s.match(/\bexclude\s*:[^\]]*/g)??[]).every(n=>/^exclude\s*:\s*\[[\s\w.,]*$/.test(n))&&!/\b(projects|workspace|dir|root)\b/.test(s)?E(e.literals,"test.exclude"):[]}l(ir,"plainExcludes");async function ar(e,t){let{cwd:s}=e,r=Fe(e).expandGlobs(e.cwd,t),o=y(s,r.valuesOf("r","root")[0]??""),n=await nr(t,o,j(t,o,r.valuesOf("c","config","workspace"))),i=r.isOn(/^typecheck(\.enabled|\.only)?$/)||n.some(({text:m})=>/\btypecheck\s*:/.test(m)),a=Rt(n,"test"),c=Rt(n,"typecheck"),p=l(m=>i&&(rr.test(m)||c(m)),"checksTypes"),d=y(o,r.valuesOf("dir")[0]??""),f=T(d,ir(n)),h=l(m=>R(m,d)&&(H.test(m)||a(m)||p(m)),"isCandidate"),u=r.positionals().map(m=>{let w=m.replace(/^\.\//,"").toLowerCase();return v=>O(s,v).toLowerCase().includes(w)}),S=n.flatMap(({folder:m,literals:w})=>j(t,m,E(w,"setupFiles","globalSetup","snapshotSerializers","test.environment","test.runner")));return{isTest:ie(u,h,t),excludes:l(m=>f(m)&&!p(m),"excludes"),checksTypes:p,preloaded:[...n.map(({path:m})=>m),...S,...V(t,s)]}}l(ar,"layout");var Ft={layout:ar,async command(e){let{invocation:t,tree:s,coverage:r}=e,o=Fe(t).expandGlobs(t.cwd,s).words(),i=`onus_exec ${k(["vitest","run",...o])} --reporter=default "--reporter=$ONUS_TOOLS/vitest-reporter.mjs"`,a=r?[...or,`${i} "$@"`]:[`${i} --no-coverage`];return U(e,a,{"vitest-reporter.mjs":bt})},read:A,reproduce(e,t,s){let r=[O(e.cwd,t),...Fe(e).flagWords(),...Y("-t",s)];return b(e,k(["npx","vitest","run",...r]))}};var lr={vitest:Ft,jest:at,"node:test":wt,mocha:ut,pytest:St,unittest:xt,go:st,custom:Be};function ni(e){return lr[e]}l(ni,"runnerFor");export{T as a,P as b,Jt as c,ni as d};
