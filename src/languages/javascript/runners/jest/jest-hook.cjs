// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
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
    if (hasLoaded || !/^@jest\/core$|\/search_?source$/i.test(name)) return exported;
    const { prototype } = exported.SearchSource || exported.default || exported;
    hasLoaded = Boolean(prototype && prototype.getTestPaths);
    if (hasLoaded) patch(prototype);
    return exported;
  };
}

/** Workers, and processes that tests start, must not load this file. */
function stopPreloading() {
  process.env.NODE_OPTIONS = (process.env.NODE_OPTIONS || '').replace(/ ?--require "[^"]*jest-hook\.cjs"/, '');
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

/** Jest before 30 reports a `test.failing` as a plain pass, so its name is read from the source, at the test's location. */
function isDeclaredFailing(location, lines) {
  const line = location && lines[location.line - 1];
  if (!line) return false;
  const callee = line.slice(0, location.column - 1) + /^\w*/.exec(line.slice(location.column - 1))[0];
  const lineBefore = lines[location.line - 2] || '';
  return /\.failing(\s*\.each)?$/.test(lineBefore + callee);
}

function statusOf({ status, failing, location }, lines) {
  if (status === 'failed') return 'failed';
  const isExpectedFailure = failing === undefined ? isDeclaredFailing(location, lines) : failing;
  return status === 'passed' && !isExpectedFailure ? 'passed' : 'skipped';
}

/** Jest's own rendering says more than the error does, for a syntax error or a missing module. */
function fileFailure({ failureMessage, testExecError }) {
  return failureMessage
    ? failureMessage.replace(/^[\s\S]*Test suite failed to run/, '').replace(/^ {4}/gm, '')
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
    const lines = existsSync(test.path) ? readFileSync(test.path, 'utf8').split('\n') : [];
    for (const one of result.testResults) {
      const failures = (one.failureMessages || []).join('\n');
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
