// Preloaded into every Node process and worker of a watched run. Probes find it as the global `__onusWatch`.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: so does this
const childProcess = require('child_process');
const { existsSync, openSync, writeSync } = require('fs');
const { AsyncResource } = require('async_hooks');
const vm = require('vm');

const { ONUS_CALLER, ONUS_TEST } = process.env;
let { ONUS_OUT, ONUS_BREAK } = process.env;
// Taken now, because tests may replace them.
const { stringify } = JSON;
const WeakReference = global.WeakRef;
/** Beyond this many cases of one file, a probe is recorded for the whole file. */
const MOST_CASES = 40;
/** A caller is the test file and case that are running, as far as they are known. */
const UNKNOWN = {};

let descriptor;
let unwritten = '';
let callerInProcess = () => UNKNOWN;
let contexts = [];
let isRemoved = false;

/** While a test has the file system mocked, lines wait for the next write. */
function write(line) {
  unwritten += line;
  try {
    if (unwritten) writeSync(descriptor, unwritten);
    unwritten = '';
  } catch (_) {}
}

function watcherFor(findCaller) {
  const lastCallers = [];
  const files = [];
  const counts = [];
  function record(id, { file, name }) {
    counts[id] = files[id] === file ? (counts[id] || 0) + 1 : 1;
    files[id] = file;
    if (counts[id] <= MOST_CASES + 1) write(`${stringify([id, file, counts[id] > MOST_CASES ? null : name])}\n`);
  }
  function hit(id) {
    const caller = findCaller();
    if (lastCallers[id] === caller) return;
    lastCallers[id] = caller;
    record(id, caller);
  }
  const broken = ONUS_BREAK ? Number(ONUS_BREAK) : undefined;
  function isOn(id) {
    if (id === broken) hit(id);
    return id === broken;
  }
  const values = `${__dirname}/.onus-values.cjs`;
  const tap = existsSync(values) ? require(values)(ONUS_OUT) : () => {};
  return Object.freeze({ hit, isOn, tap, followMocha, restart });
}

/** Gives the same caller for as long as `describe` is given the same task, so that a probe need only compare the two. */
function remembering(describe) {
  let lastTask;
  let lastOwner;
  let caller;
  return (task, owner) => {
    if (!caller || task !== lastTask || owner !== lastOwner) caller = describe(task, owner);
    lastTask = task;
    lastOwner = owner;
    return caller;
  };
}

function pathOf(task, parentOf, titleOf) {
  const parent = parentOf(task);
  return parent ? pathOf(parent, parentOf, titleOf).concat(titleOf(task)) : [];
}

function vitestCaller(task, file, scope) {
  const { config = {} } = scope.__vitest_worker__;
  // Files that are not isolated share what any of them loads.
  if (config.isolate === false && (!task || task.filepath)) return UNKNOWN;
  if (!task || task.tasks || task.concurrent) return { file };
  const titles = [];
  for (let each = task; each && !each.filepath; each = each.suite) titles.unshift(each.name);
  return { file, name: titles.filter(Boolean).join(' > ') };
}

function hasConcurrentTest(block) {
  return block.concurrent || (block.children || []).some(hasConcurrentTest);
}

function jestFinder(scope, file) {
  const key = Object.getOwnPropertySymbols(scope).find((symbol) => String(symbol).includes('JEST_STATE_SYMBOL'));
  const state = (key && scope[key]) || {};
  let overlaps;
  const callerOf = remembering((test) => {
    if (test && overlaps === undefined) overlaps = hasConcurrentTest(state.rootDescribeBlock);
    if (!test || overlaps) return { file };
    return {
      file,
      name: pathOf(
        test,
        (each) => each.parent,
        (each) => each.name,
      ).join(' > '),
    };
  });
  return () => callerOf(state.currentlyRunningTest);
}

/** Vitest and Jest keep what is running on the global object that the tests have. */
function finderIn(scope) {
  const matchers = Symbol.for('$$jest-matchers-object');
  const inVitest = remembering((task, file) => vitestCaller(task, file, scope));
  let inJest;
  return () => {
    if (inJest) return inJest();
    const worker = scope.__vitest_worker__;
    if (worker) return inVitest(worker.current, worker.filepath);
    const expectation = scope !== global && scope[matchers];
    const file = expectation && expectation.state && expectation.state.testPath;
    if (!file) return callerInProcess();
    inJest = jestFinder(scope, file);
    return inJest();
  };
}

/** Mocha's files share a process, so what runs while they load or in a root hook belongs to all of them. */
function followMocha(Mocha, repositoryPath) {
  const { run } = Mocha.Runnable.prototype;
  let caller = UNKNOWN;
  callerInProcess = () => caller;
  Mocha.Runnable.prototype.run = function (done) {
    const isOwn = this.file && !(this.type === 'hook' && this.parent.root);
    const test = this.type === 'test' ? this : /^"\w+ each"/.test(this.title) && this.ctx.currentTest;
    const file = test ? test.file : isOwn && this.file;
    const name = test
      ? pathOf(
          test,
          (each) => each.parent,
          (each) => each.title,
        ).join(' > ')
      : undefined;
    caller = file ? { file: repositoryPath(file), name } : UNKNOWN;
    return run.call(this, (...results) => {
      caller = UNKNOWN;
      return done(...results);
    });
  };
}

/** node:test runs each test's function in the test's own async scope. A subtest counts as the test that starts it. */
function followNodeTest(file) {
  const { runInAsyncScope } = AsyncResource.prototype;
  const isTest = (resource) => resource.constructor.name === 'Test' && Boolean(resource.parent);
  const wholeFile = { file };
  let running;
  let caller = wholeFile;
  let overlaps = false;
  callerInProcess = () => (running && running.endTime === null ? caller : wholeFile);
  AsyncResource.prototype.runInAsyncScope = function (...args) {
    if (isTest(this) && !isTest(this.parent) && this !== running) {
      overlaps = overlaps || Boolean(running && running.endTime === null);
      running = this;
      caller = overlaps
        ? wholeFile
        : {
            file,
            name: pathOf(
              this,
              (each) => each.parent,
              (each) => each.name,
            ).join(' > '),
          };
    }
    return runInAsyncScope.apply(this, args);
  };
}

function install(scope) {
  const inherited = ONUS_CALLER && JSON.parse(ONUS_CALLER);
  const findCaller = inherited ? () => inherited : finderIn(scope);
  Object.defineProperty(scope, '__onusWatch', { value: watcherFor(findCaller), configurable: true });
}

/** Jest, jsdom and Vitest's vm pools run tests in contexts with globals of their own. */
function followContexts() {
  const { createContext, Script } = vm;
  const { runInContext } = Script.prototype;
  const known = new WeakSet();
  function follow(context) {
    if (known.has(context)) return context;
    const scope = runInContext.call(new Script('this'), context);
    known.add(context);
    install(scope);
    if (WeakReference) contexts = [new WeakReference(scope)].concat(contexts.slice(0, 15));
    return context;
  }
  vm.createContext = (...args) => follow(createContext(...args));
  // `runInNewContext` makes its context out of sight, and then comes here.
  Script.prototype.runInContext = function (context, ...rest) {
    return runInContext.call(this, follow(context), ...rest);
  };
}

/** A copy of `env` with which a child is watched too. One that is not waited for may go on to serve other cases. */
function watchedEnv(env, isWaitedFor) {
  const copy = {};
  for (const key in env) copy[key] = env[key];
  const scopes = contexts.map((context) => context.deref()).filter(Boolean);
  const { file, name } =
    scopes
      .concat(global)
      .map((scope) => finderIn(scope)())
      .find((caller) => caller.file) || UNKNOWN;
  const caller = ONUS_CALLER || (file && stringify({ file, name: isWaitedFor ? name : undefined }));
  const options = copy.NODE_OPTIONS || '';
  if (!options.includes('.onus-watch.cjs') && !isRemoved)
    copy.NODE_OPTIONS = `--require ${stringify(__filename)} ${options}`;
  return Object.assign(copy, { ONUS_OUT }, ONUS_BREAK && { ONUS_BREAK }, caller && { ONUS_CALLER: caller });
}

function followChildren() {
  const { spawn } = childProcess.ChildProcess.prototype;
  childProcess.ChildProcess.prototype.spawn = function (options) {
    const env = {};
    for (const pair of options.envPairs || []) env[pair.split('=', 1)[0]] = pair.slice(pair.indexOf('=') + 1);
    options.envPairs = Object.entries(watchedEnv(env, false)).map((entry) => entry.join('='));
    return spawn.call(this, options);
  };
  for (const name of ['spawnSync', 'execSync', 'execFileSync']) {
    childProcess[name] = new Proxy(childProcess[name], {
      apply(start, self, args) {
        const found = args.findIndex(
          (each, index) => index > 0 && each && typeof each === 'object' && !Array.isArray(each),
        );
        const options = args[found] || {};
        args[found < 0 ? args.length : found] = Object.assign({}, options, {
          env: watchedEnv(options.env || process.env, true),
        });
        return start.apply(self, args);
      },
    });
  }
}

function followWorkers(threads) {
  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, [source, options], target) {
      const env = options && options.env;
      if (env && typeof env === 'object')
        return Reflect.construct(Worker, [source, Object.assign({}, options, { env: watchedEnv(env, false) })], target);
      // A worker that is handed an environment loses the process's flags, so it copies the caller from this one.
      const caller = !ONUS_CALLER && watchedEnv({}, false).ONUS_CALLER;
      if (caller) process.env.ONUS_CALLER = caller;
      try {
        return Reflect.construct(Worker, [source, options], target);
      } finally {
        if (caller) delete process.env.ONUS_CALLER;
      }
    },
  });
}

/** For a process that goes on to serve another run, whose tree may have no probes. */
function restart() {
  ({ ONUS_OUT, ONUS_BREAK } = process.env);
  isRemoved = !existsSync(__filename);
  descriptor = openSync(`${ONUS_OUT}/hits-node`, 'a');
  install(global);
}

function start() {
  try {
    descriptor = openSync(`${ONUS_OUT}/hits-node`, 'a');
  } catch (_) {
    // A child that runs as another user, or without leave to write, must work as before.
    return;
  }
  process.on('exit', () => write(''));
  install(global);
  if (ONUS_TEST && !ONUS_CALLER) followNodeTest(JSON.parse(ONUS_TEST).file);
  followContexts();
  followChildren();
  if (require('module').builtinModules.includes('worker_threads')) followWorkers(require('worker_threads'));
}

if (ONUS_OUT && !global.__onusWatch) start();
