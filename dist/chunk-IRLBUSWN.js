import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as T,d as k,f as N,i as _,j as E,m as P}from"./chunk-GGGYITTB.js";import{e as v,k as S}from"./chunk-MCE3RKB2.js";import"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-PSUKHE3F.js";import{b}from"./chunk-ADI5LYYL.js";import{a as O}from"./chunk-Z52J44N6.js";import{h as w}from"./chunk-UORDC7D5.js";import"./chunk-5KUYCWOR.js";import"./chunk-KRKGC4IL.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{a as y}from"./chunk-7LX54XUB.js";import"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{e as g}from"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as r,c as B,e as D}from"./chunk-JXQA2DPP.js";var A=B((Q,M)=>{M.exports=`// Preloaded into every Node process and worker of a recording run, to record the repository's paths that it touches.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: so does this
const { ChildProcess } = require('child_process');
const fs = require('fs');
const Module = require('module');
const { basename, isAbsolute, join, resolve } = require('path');
const { fileURLToPath } = require('url');
const vm = require('vm');
const threads = require('worker_threads');

const isVitest = threads.isMainThread && !process.env.VITEST && /\\/vitest(?:\\.mjs)?$/.test(process.argv[1]);
// In a batch, each child of Vitest's process records apart, with all that it starts. One of them runs each file.
const isPart = process.env.ONUS_BATCH === 'started';
if (isVitest && process.env.ONUS_BATCH) process.env.ONUS_BATCH = 'started';
if (isPart) {
  delete process.env.ONUS_BATCH;
  fs.mkdirSync(\`\${process.env.ONUS_OUT}/parts\`, { recursive: true });
  process.env.ONUS_OUT = fs.mkdtempSync(\`\${process.env.ONUS_OUT}/parts/\`);
}

const { ONUS_OUT, ONUS_REPO } = process.env;
// Taken now, because tests may replace them.
const { existsSync, openSync, readdirSync, readlinkSync, readSync, closeSync, writeSync } = fs;
const { stringify } = JSON;
const { cwd } = process;

const PLUMBING = /^(?:node:)?(?:fs|internal\\/(?:fs\\/.*|util))(?:\\.js)?$|\\/graceful-fs\\//;
const LOADER =
  /^(?:node:)?internal\\/modules\\/|\\/node_modules\\/(?:vite|vitest|vite-node|@vitest|jest-[\\w-]+|@jest|mocha|tsx|pirates|(?:@cspotcode\\/)?source-map-support)\\//;
/** These open a package.json for their settings and to resolve modules, and pass none of it on to a test. */
const TOOL =
  /\\/node_modules\\/(?:vite|vitest|vite-node|jest-config|jest-resolve|mocha\\/lib\\/cli|browserslist|gensync|typescript)\\//;
const RUNNER_SEARCH = /\\/jest-haste-map\\/|\\/mocha\\/lib\\/cli\\/(?:lookup|collect)-files\\./;
/** These addons parse, transform or resolve modules for a runner, and open no other file. */
const HARMLESS_ADDON = /\\/node_modules\\/(?:@rollup|@swc|@unrs|@oxc-(?:parser|transform|resolver)|fsevents)\\//;
/** These can bundle files unseen. Vitest's own process uses them only on its config and on what it has read itself. */
const VITE_ADDON = /\\/node_modules\\/(?:@rolldown\\/|lightningcss)/;
/** Vitest 5 starts this to end its workers if it dies. */
const WATCHDOG = /\\/node_modules\\/vitest\\/dist\\/workers\\/watchdog\\.js$/;
const ESBUILD_BUILD = '\\x05\\0\\0\\0build';

/** What the functions of Node's file system binding do with a path. Any other that is given one reads it. */
const ACTIONS = {
  list: /^readdir$/,
  tree: /^(?:readdirRecursive|cpSyncCopyDir|rename)/,
  stat: /^l?stat$/,
  sought: /^(?:access|existsSync|internalModuleStat|realpath|readlink|mkdir|unlink|rmdir|rmSync|cpSyncCheckPaths)$/,
  none: /^(?:[A-Z]|mkdtemp|symlink|l?utimes|l?ch(?:mod|own)|statfs|legacyMainResolve)/,
};

/** The commands of AVA and tap run no test themselves, and list folders only to find test files. */
const onlyStartsTests =
  threads.isMainThread &&
  /\\/(?:\\.bin\\/(?:ava|tap)$|ava\\/entrypoints\\/cli\\.|tap\\/(?:bin|dist\\/\\w+)\\/run\\.)/.test(process.argv[1]);
const written = new Set();
const plainPaths = new Set();
let repository;
let descriptor;
let unwritten = '';
let isBusy = false;
let searches = 0;

/** While a test has the file system mocked, lines wait for the next write. */
function write(kind, text) {
  const line = \`\${stringify([kind, text])}\\n\`;
  if (!written.has(line)) unwritten += line;
  written.add(line);
  try {
    if (unwritten) writeSync(descriptor, unwritten);
    unwritten = '';
  } catch (_) {}
}

/** Keeps the recorder's own use of files out of the record, and its failures away from the test. */
function guarded(observe) {
  if (isBusy) return;
  isBusy = true;
  try {
    observe();
  } catch (error) {
    write('blind', \`the recorder failed with \${error.code || error.name}\`);
  } finally {
    isBusy = false;
  }
}

/** Has \`observe\` see the arguments of each call first. */
function before(owner, name, observe) {
  if (typeof owner[name] !== 'function') return;
  owner[name] = new Proxy(owner[name], {
    apply(original, self, args) {
      guarded(() => observe(...args));
      return Reflect.apply(original, self, args);
    },
  });
}

const isOwn = (path) => \`\${path}/\`.startsWith(\`\${repository}/\`) && !/\\/node_modules(?:\\/|$)/.test(path);

/** The real path, which need not exist. Each link on the way counts as read, except in the search for test files. */
function realPathOf(path, depth = 0) {
  let real = '/';
  for (const name of path.split('/')) {
    const folder = real;
    real = join(folder, name);
    if (plainPaths.has(real) || depth > 20) continue;
    let target;
    try {
      target = readlinkSync(real);
    } catch (error) {
      if (error.code === 'EINVAL') plainPaths.add(real);
      continue;
    }
    if (isOwn(real) && !isSearch(callers())) write('read', real.slice(repository.length + 1));
    real = realPathOf(isAbsolute(target) ? target : \`\${folder}/\${target}\`, depth + 1);
  }
  return real;
}

function callers() {
  const { prepareStackTrace, stackTraceLimit } = Error;
  const holder = {};
  Object.assign(Error, { prepareStackTrace: (_, frames) => frames, stackTraceLimit: 40 });
  try {
    Error.captureStackTrace(holder);
    // While another stack is being formatted, as by the source maps of Jest before 30, Node gives only text.
    if (typeof holder.stack === 'string') return [{ file: '/node_modules/source-map-support/', name: '' }];
    return holder.stack
      .map((frame) => ({ file: (frame.getFileName() || '').replace('file://', ''), name: frame.getFunctionName() }))
      .filter(({ file }) => file && file !== __filename);
  } finally {
    Object.assign(Error, { prepareStackTrace, stackTraceLimit });
  }
}

const isSearch = (frames) => searches > 0 || frames.some(({ file }) => RUNNER_SEARCH.test(file));

/** What matters about a path, judged by who touched it. Undefined while the runner searches for test files. */
function kindOf(action, path) {
  const frames = callers();
  if (isSearch(frames)) return undefined;
  const owner = frames.find(({ file }) => !PLUMBING.test(file)) || { file: '' };
  if (action === 'list') return onlyStartsTests && !isOwn(owner.file) ? undefined : 'listed';
  // Packages use \`stat\` to find files. The project's own code may want the size.
  if (action === 'stat') return isOwn(owner.file) && !/realpath/.test(frames[0].name) ? 'read' : 'sought';
  if (action !== 'open') return action;
  if (
    basename(path) === 'package.json' &&
    TOOL.test(owner.file) &&
    !/^(?:load(?:AndTransform)?|handler)$/.test(owner.name)
  )
    return 'sought';
  // The \`load\` hooks of Vite's plugins serve imports such as \`?raw\`.
  const isAsset = owner.file.includes('/vite/') && /^(?:load|handler)$/.test(owner.name);
  return LOADER.test(owner.file) && !isAsset ? 'loaded' : 'read';
}

function touch(action, given) {
  const text = given.href ? fileURLToPath(given.href) : String(given);
  const path = realPathOf(isAbsolute(text) ? text : \`\${cwd.call(process)}/\${text}\`);
  if (!isOwn(path)) return;
  if (action === 'tree') return touchTree(path);
  let kind = kindOf(action, path);
  if (kind && !existsSync(path)) kind = 'absent';
  else if (/^(?:read|loaded)$/.test(kind) && existsSync(\`\${path}/.\`)) kind = 'sought';
  if (kind) write(kind, path.slice(repository.length + 1));
}

function touchTree(path) {
  touch('read', path);
  if (!existsSync(\`\${path}/.\`)) return;
  touch('list', path);
  for (const entry of readdirSync(path, { withFileTypes: true }))
    touch(entry.isDirectory() ? 'tree' : 'read', join(path, entry.name));
}

function bindingOf(name) {
  const { noDeprecation } = process;
  if (!noDeprecation) process.noDeprecation = true;
  const binding = process.binding(name);
  if (!noDeprecation) delete process.noDeprecation;
  return binding;
}

/** Nearly all of \`fs\` ends in the binding, however a caller got hold of it. So does the loader of ES modules. */
function followFiles() {
  const binding = bindingOf('fs');
  const isPath = (value) => typeof value === 'string' || Buffer.isBuffer(value);
  for (const name of Object.keys(binding)) {
    const action = Object.keys(ACTIONS).find((key) => ACTIONS[key].test(name)) || 'open';
    if (action === 'none') continue;
    before(binding, name, (first, second, third) => {
      const flags = name.startsWith('open') ? second : third;
      const path = first === binding ? second : first;
      const isEmptied = /^(?:open|writeFile)/.test(name) && flags & fs.constants.O_TRUNC;
      if (isPath(path)) touch(isEmptied ? 'absent' : action, path);
    });
  }
  const openFolder = (path, options) => path && touch(options && options.recursive ? 'tree' : 'list', path);
  before(fs, 'opendir', openFolder);
  before(fs, 'opendirSync', openFolder);
  before(fs.promises, 'opendir', openFolder);
  before(fs, 'openAsBlob', (path) => touch('read', path));
  before(process, 'loadEnvFile', (path) => touch('read', path || '.env'));
  for (const [, path] of process.execArgv.join('\\0').matchAll(/--env-file(?:-if-exists)?[=\\0]([^\\0]+)/g))
    guarded(() => touch('read', path));
  before(Module, '_resolveFilename', (request, parent) => {
    if (!/^[./]/.test(request) || !parent || !parent.filename) return;
    const stem = resolve(parent.filename, '..', request);
    if (isOwn(stem)) for (const ending of ['', ...Object.keys(Module._extensions)]) touch('sought', stem + ending);
  });
}

/** A worker gets its modules from Vitest's process, and opens no file for them. */
function followModules() {
  before(vm, 'runInThisContext', (_, { filename = '' } = {}) => {
    const path = filename.replace(/\\?.*/, '');
    if (/^(?:\\/|file:)/.test(path)) touch('loaded', path.startsWith('/') ? path : new URL(path));
  });
}

function followNativeCode() {
  before(process, 'dlopen', (_, path) => {
    if (!HARMLESS_ADDON.test(path) && !(isVitest && VITE_ADDON.test(path)))
      write('blind', \`it loaded the native addon \${basename(path)}\`);
  });
  process.on('exit', () => {
    if (process.moduleLoadList.includes('NativeModule sqlite')) write('blind', 'it loaded node:sqlite');
    write('started', ''); // Flushes lines that are still waiting.
  });
}

function firstLineOf(path) {
  const bytes = Buffer.alloc(256);
  const opened = openSync(path, 'r');
  try {
    return bytes.toString('latin1', 0, readSync(opened, bytes, 0, bytes.length, 0)).split('\\n')[0];
  } finally {
    closeSync(opened);
  }
}

const loadsRecorder = (env) =>
  String(env.NODE_OPTIONS).includes(\`/\${basename(__filename)}\`) &&
  env.ONUS_OUT === ONUS_OUT &&
  env.ONUS_REPO === ONUS_REPO;
const isEsbuild = ({ file, args }) => basename(file) === 'esbuild' && /^--service=/.test(args[1]);

function onEsbuildInput(bytes) {
  if (!isVitest && Buffer.from(bytes || '').includes(ESBUILD_BUILD)) write('blind', 'it had esbuild bundle files');
}

/** A child is watched if it is a Node that will load this file. */
function onStart({ file, args, envPairs, cwd: folder, uid }) {
  if (isSearch(callers()) || (isVitest && WATCHDOG.test(args[1]))) return;
  const env = envPairs ? Object.fromEntries(envPairs.map((pair) => pair.split(/=(.*)/s, 2))) : process.env;
  const isPlainCommand = file === '/bin/sh' && args.length === 3 && /^[\\w ./=:,@+"'-]+$/.test(args[2]);
  const words = isPlainCommand ? args[2].replace(/["']/g, '').trim().split(/ +/) : [file, ...args.slice(1)];
  const folders = words[0].includes('/') ? [''] : (env.PATH || '/usr/bin:/bin').split(':');
  const places = folders.map((each) => resolve(String(folder || ''), each, words[0]));
  for (const place of places) touch('sought', place);
  const program = places.find((place) => existsSync(place));
  const name = basename(words[0]);
  if (!program && !isPlainCommand) return;
  const line = program ? firstLineOf(program) : '';
  const isNode = line.startsWith('#!') ? /[/ ]node(?:\\s|$)/.test(line) : program && /^node(?:js)?$/.test(name);
  if (program && !isNode && !isOwn(program)) return write('program', words.join('\\0'));
  const isConfined =
    typeof uid === 'number' || words.some((word) => /^--(?:(?:experimental-)?permission|run)\\b/.test(word));
  if (!isNode || isConfined || !loadsRecorder(env)) write('blind', \`it started \${name}, which cannot be watched\`);
}

function followChildren() {
  const { spawn } = ChildProcess.prototype;
  ChildProcess.prototype.spawn = function (options) {
    if (!isEsbuild(options)) guarded(() => onStart(options));
    const outcome = spawn.call(this, options);
    if (isEsbuild(options) && this.stdin) before(this.stdin, 'write', onEsbuildInput);
    return outcome;
  };
  before(bindingOf('spawn_sync'), 'spawn', (options) =>
    isEsbuild(options) ? onEsbuildInput(options.stdio[0].input) : onStart(options),
  );
  before(process, 'execve', () => write('blind', 'it replaced its process'));
  threads.Worker = new Proxy(threads.Worker, {
    construct(Worker, args, target) {
      const { env } = args[1] || {};
      if (!loadsRecorder(env && typeof env === 'object' ? env : process.env))
        write('blind', 'it started a worker that cannot be watched');
      return Reflect.construct(Worker, args, target);
    },
  });
}

/** The hooks of Vitest and Jest run the search for test files through this. */
async function unrecorded(search) {
  searches++;
  try {
    return await search();
  } finally {
    searches--;
  }
}

function start() {
  try {
    repository = fs.realpathSync(ONUS_REPO);
    descriptor = openSync(\`\${ONUS_OUT}/touches\`, 'a');
  } catch (_) {
    return;
  }
  Object.defineProperty(global, '__onusUnrecorded', { value: unrecorded });
  try {
    followFiles();
    if (isPart) followModules();
    followNativeCode();
    followChildren();
    write('started', '');
  } catch (_) {
    write('blind', \`the recorder does not work in Node \${process.version}\`);
  }
}

if (ONUS_OUT && ONUS_REPO) start();
`});var L=/^(?:(?:vi|vitest|jest)\.(?:mock|unmock|hoisted|deepUnmock|(?:en|dis)ableAutomock)|import\.meta\.glob\w*|require(?:\.context)?)$/;function U(t,s){return P(S(s,t),t,s).flatMap(({kind:i,node:o,quiet:c},f)=>{if(i!=="function"||c==="types"||!T(o))return[];let p=N(o.body,()=>!0).filter(I);return{site:f,...E(o),outward:p.map(u=>k(u,s)).join(`
`),declaresTypes:_(t)&&!!o.returnType}})}r(U,"bodiesOf");function I(t){return t.type!=="CallExpression"?t.type==="Directive"||t.type==="ImportExpression":t.callee.type==="Import"||L.test(v(t.callee)??"")}r(I,"actsAtLoad");var x=D(A(),1);var q=32,F=/^(parts\/[^/]+\/)touches$/;function R(t,s){let i=Math.ceil(t.length/q/s)*s;return[...y(t.entries(),([o])=>Math.floor(o*i/t.length)).values()].map(o=>o.map(([,c])=>c))}r(R,"vitestBatches");function j({files:t},s){let i=r(e=>e?.toString().match(/.+\n/g)??[],"linesOf"),o=r(e=>`${JSON.stringify(["loaded",e])}
`,"loading"),c=[...s.files].flatMap(([e,a])=>{let[l,d]=[F.exec(e)?.[1],new Set(i(a))];return l?{folder:l,lines:d,tests:t.filter(n=>d.has(o(n)))}:[]}),f=c.filter(({tests:e})=>e.length>0),p=c.filter(({tests:e})=>e.length===0).map(({folder:e})=>e),u=r(e=>t.includes([g(e)].flat()[1])||e.startsWith('["loaded"')&&f.some(({lines:a})=>a.has(e)),"isOfWorkers"),C=Buffer.from(i(s.files.get("touches")).filter(e=>!u(e)).join("")),h=i(s.files.get("results.ndjson")).map(e=>({...w(e),text:e})),m=h.filter(e=>e.type==="case"&&e.status==="failed"||e.type==="file"&&e.state!=="ran");return s.timedOut||s.exitCode!==0&&m.length===0?[]:h.some(({type:e})=>e==="error")?[]:t.map(e=>{let a=f.filter(({tests:n})=>n.includes(e)),l=h.filter(n=>!("file"in n)||n.file===e);if(a.length===0||a.some(({tests:n})=>n.length>1)||l.some(n=>m.includes(n)))return;let d=new Map(s.files).set("touches",C);return d.set("results.ndjson",Buffer.from(l.map(({text:n})=>n).join(""))),{...s,exitCode:0,files:b(d,[...p,...a.map(({folder:n})=>n)])}})}r(j,"vitestParts");var V='export NODE_OPTIONS="--require \\"$ONUS_TOOLS/record.cjs\\" $NODE_OPTIONS"',$=r(({files:t})=>t.length>1,"isBatch"),ae={runners:["vitest","jest","mocha","node:test","jasmine","tape","tap","ava"],bodiesOf:r(async({path:t,text:s})=>U(t,s),"bodiesOf"),batchesOf:r((t,{runner:s,sandboxes:i})=>s==="vitest"?R(t,i):t.map(o=>[o]),"batchesOf"),command:r(async(t,s)=>({...s,command:`${V}${$(t)?" ONUS_BATCH=1":""}; ${s.command}`,tools:{...s.tools,"record.cjs":x.default}}),"command"),partsOf:r((t,s)=>$(t)?j(t,s):[s],"partsOf"),read:O()};export{ae as javascriptRecorder};
