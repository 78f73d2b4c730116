// Required by Mocha before it loads any test.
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

/** Returns a function that takes out what has since been added to `suite`. */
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

/** Called after Mocha has applied `.only`, so that an `.only` in a file that was not asked for still takes effect. */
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
      else record({ type: 'error', message: `${repositoryPath(file)}: ${message}` });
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
  // Mocha before 7.1, and `--parallel` with one job, get here with no file loaded.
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
