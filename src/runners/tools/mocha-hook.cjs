// Required by Mocha before it loads any test.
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

/** Returns a function that takes out what has since been added to the named lists of `suite`. */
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
      else record({ type: 'error', message: `${repositoryPath(file)}: ${message}` });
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
