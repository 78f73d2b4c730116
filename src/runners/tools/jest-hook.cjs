// Preloaded into Jest's main process to choose its files, and loaded again there as its reporter.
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
  // The command belongs to `jest` or to `jest-cli`, which has not exported the class since it moved to the core.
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
    for (const one of result.testResults) {
      const failures = (one.failureMessages || []).join('\n');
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
