import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as oe}from"./chunk-SSWBM3BZ.js";import{a as _}from"./chunk-V4R26OG4.js";import{e as B}from"./chunk-GVTDHSFI.js";import{e as Z,l as ee,o as E}from"./chunk-ZT5B5Y2V.js";import{a as y,b as $,c as f,d as h,e as A,f as te,g as re,h as C,i as P,j as ne,k as se,l as N,m as T}from"./chunk-GGGYITTB.js";import{c as x,d as U,e as W,h as v,k as g}from"./chunk-MCE3RKB2.js";import"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-PSUKHE3F.js";import{a as b,b as k}from"./chunk-AN3N3ZQW.js";import"./chunk-UORDC7D5.js";import{a as z,b as X,c as O,d as Q}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-FZUBZJYC.js";import"./chunk-NZ3I7OZN.js";import"./chunk-KRKGC4IL.js";import{a as G}from"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-7LX54XUB.js";import{a as V,b as q,f as Y,h as H}from"./chunk-OVOQX3VL.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import{a as K}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i,c as J,e as L}from"./chunk-JXQA2DPP.js";var F=J((gt,je)=>{je.exports=`// Preloaded into every Node process and worker of a watched run. Probes find it as the global \`__onusWatch\`.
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
    if (counts[id] <= MOST_CASES + 1) write(\`\${stringify([id, file, counts[id] > MOST_CASES ? null : name])}\\n\`);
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
  const values = \`\${__dirname}/.onus-values.cjs\`;
  const tap = existsSync(values) ? require(values)(ONUS_OUT) : () => {};
  return Object.freeze({ hit, isOn, tap, followMocha, restart });
}

/** Gives the same caller for as long as \`describe\` is given the same task, so that a probe need only compare the two. */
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
    const test = this.type === 'test' ? this : /^"\\w+ each"/.test(this.title) && this.ctx.currentTest;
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
  // \`runInNewContext\` makes its context out of sight, and then comes here.
  Script.prototype.runInContext = function (context, ...rest) {
    return runInContext.call(this, follow(context), ...rest);
  };
}

/** A copy of \`env\` with which a child is watched too. One that is not waited for may go on to serve other cases. */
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
    copy.NODE_OPTIONS = \`--require \${stringify(__filename)} \${options}\`;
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
  descriptor = openSync(\`\${ONUS_OUT}/hits-node\`, 'a');
  install(global);
}

function start() {
  try {
    descriptor = openSync(\`\${ONUS_OUT}/hits-node\`, 'a');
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
`});var ge=J((Wt,qe)=>{qe.exports=`// Records the values that pass the taps in a test file. It reads them without running any of the project's code.
const { openSync, writeSync } = require('node:fs');
const { types } = require('node:util');

// Taken now, because tests may replace them.
const { stringify } = JSON;
const { getOwnPropertyDescriptor, getPrototypeOf, keys } = Object;
const { toJSON } = Date.prototype;

const DEEPEST = 4;
const MOST_PARTS = 300;
const LONGEST_TEXT = 4000;
const MOST_CHARACTERS = 4e6;

let partsLeft = 0;

/** A getter gives nothing. */
function stored(object, key) {
  return getOwnPropertyDescriptor(object, key)?.value;
}

function describe(value, depth) {
  if (typeof value === 'string') return stringify(value.slice(0, LONGEST_TEXT));
  // The last digits of a fraction depend on the order of operations.
  if (typeof value === 'number') return String(Number.isInteger(value) ? value : Number(value.toPrecision(9)));
  if (Object(value) !== value) return String(value);
  if (typeof value === 'function') return 'function';
  if (types.isProxy(value) || depth > DEEPEST) return '\u2026';
  if (types.isDate(value)) return String(toJSON.call(value));
  const listed = (items, partOf = (item) => describe(item, depth + 1)) => {
    const parts = [];
    for (const item of items) {
      if (partsLeft-- <= 0) break;
      parts.push(partOf(item));
    }
    return parts;
  };
  if (Array.isArray(value)) return \`[\${listed(Array.prototype.values.call(value)).join(', ')}]\`;
  if (types.isTypedArray(value)) return \`[\${listed(Uint8Array.prototype.values.call(value)).join(', ')}]\`;
  if (types.isSet(value)) return \`Set {\${listed(Set.prototype.values.call(value)).sort().join(', ')}}\`;
  if (types.isMap(value)) return \`Map {\${listed(Map.prototype.entries.call(value)).sort().join(', ')}}\`;
  const maker = stored(getPrototypeOf(value) || {}, 'constructor');
  const name = (maker && stored(maker, 'name')) || 'Object';
  const shown = keys(value).filter((key) => name === 'Object' || !key.startsWith('_'));
  const fields = listed(shown.sort(), (key) => \`\${key}: \${describe(stored(value, key), depth + 1)}\`);
  return \`\${name === 'Object' ? '' : \`\${name} \`}{\${fields.join(', ')}}\`;
}

module.exports = (folder) => {
  let descriptor;
  let written = 0;
  return (id, value) => {
    if (written > MOST_CHARACTERS) return;
    try {
      partsLeft = MOST_PARTS;
      const line = \`\${stringify([id, describe(value, 0)])}\\n\`;
      written += line.length;
      descriptor = descriptor || openSync(\`\${folder}/values-node\`, 'a');
      writeSync(descriptor, line);
    } catch (_) {
      // A value that cannot be recorded shows no difference.
    }
  };
};
`});var Ee=/^(?:toString|toJSON|valueOf|Symbol\.\w+)$/;function ie(r,e){let n=i(t=>{if(t.type==="TSEnumDeclaration")return Te(t,e);let s=Object.values(t).flat().filter($).flatMap(n);return t.type==="ClassDeclaration"||t.type==="ClassExpression"?[..._e(t,e),...s]:s},"visit");return/\b(?:class|enum)\b/.test(e)?n(g(e,r).program):[]}i(ie,"declarationsOf");function Te({id:r,members:e},n){let t=[];return e.map(s=>(t=s.initializer?[v(s.initializer,!1)]:[t[0]??"",`${Number(t[1]??0)+1}`],{name:`${r.name}.${h(s.id,n)}`,start:f(s).start,traits:t}))}i(Te,"membersOf");function _e(r,e){let n=i(o=>[..."decorators"in o&&o.decorators||[],..."params"in o?o.params.flatMap(n):[]],"decoratorsOf"),t=i((o,a,l)=>({name:`${r.id?.name}.${o}`,start:f(a).start,traits:l.map(u=>v(u,!1))}),"declaration"),s=r.body.body.flatMap(o=>o.type==="ClassMethod"&&o.accessibility!=="private"?h(o.key,e):[]).filter(o=>r.superClass||Ee.test(o));return[{...t("",r,[...n(r),...r.superClass?[r.superClass]:[]]),overriding:s},...r.body.body.flatMap(o=>"key"in o?t(h(o.key,e),o,n(o)):[])]}i(_e,"partsOf");var ae=/(?:^|\/)(?:\.?(?:nyc|c8)rc(?:\.json)?|(?:nyc|c8)\.config\.[cm]?js)$/,$e=/(?:^|\/)(?:package\.json|(?:jest|vite|vitest)\.config\.(?:[cm]?[jt]s|json))$/;async function ce(r){let e=r.paths().filter(s=>(ae.test(s)||$e.test(s))&&Z(s,"")),t=(await Promise.all(e.map(async s=>Ae(s,await ee(r,s))))).flat();return s=>t.some(o=>o(s))}i(ce,"excludedFiles");function Ae(r,e){let n=q(r),t=Y(n,E(e,"rootDir")[0]??""),s=E(e,...ae.test(r)?["exclude"]:["coverage.exclude","nyc.exclude","c8.exclude"]),o=E(e,"collectCoverageFrom").flatMap(a=>a.startsWith("!")?a.slice(1).replace("<rootDir>/",""):[]);return[B(n,s.flatMap(a=>[a,`${a}/**`])),B(t,o),...E(e,"coveragePathIgnorePatterns").flatMap(a=>Ce(t,a))]}i(Ae,"matchersOf");function Ce(r,e){try{let n=G(new RegExp(e.replace("<rootDir>","^")),[]);return[t=>V(t,r)&&n(`/${H(r,t)}`)]}catch{return[]}}i(Ce,"patternFrom");var Pe=/^\*[\s\S]*@(?:type|param|returns?|template|satisfies|internal)\b/;function le({path:r,text:e,probes:n}){let t=g(e,r),s=ue(r),o=Me(t,e),a=T(t,r,e),l=a.flatMap((u,p)=>{let d=u.constant&&a[u.parent??0]||u;return n.has(p)&&d.quiet!=="types"?Re(d,`${s}(${n.get(p)})`,o):[]});return l.length>0?k(e,l)+fe(s,"hit"):e}i(le,"withProbes");function Re({kind:r,node:e,holder:n,form:t},s,o){let a=i(p=>({...f(p),before:`(${s},`,after:")"}),"aroundExpression"),l=i(p=>{let{start:d,end:c}=f(p),m=o.get(d);return m===void 0?b(d,`${s};`):b(m||c,`;${s};`)},"before"),u=i(p=>{let[d]=p.body;return d?l(d):p.type==="Program"?b(f(p).end,`
${s};`):b(f(p).end-1,`;${s};`)},"atStartOf");if(e.type==="Program")return u(e);if(r==="function"&&y(e))return e.body.type==="BlockStatement"?u(e.body):a(e.body);if(t==="condition"&&n.type==="LogicalExpression"){let p=n.operator==="&&"?`(${s}||true)&&`:`(${s}&&false)||`;return{...f(e),before:`(${p}(`,after:"))"}}return t==="expression"?a(e):t==="listed"?l(e):{...f(e),before:`{${s};`,after:"}"}}i(Re,"probeAt");function Me({comments:r,program:e},n){let t=new Map,s=/\s*/y,o={codeEnd:0,next:-1,isTyped:!1};for(let a of r??[]){let{start:l,end:u}=f(a);if(l!==o.next){let p=n.slice(0,l).trimEnd().length;o={codeEnd:p>f(e.interpreter??{}).end?p:0,next:l,isTyped:!1}}s.lastIndex=u,s.test(n),o.next=s.lastIndex,o.isTyped||=Pe.test(a.value),o.isTyped&&t.set(o.next,o.codeEnd)}return t}i(Me,"typedRemarks");function pe({path:r,text:e},n){let t=ue(r),s=T(g(e,r),r,e).flatMap(({node:a},l)=>{let u=n.filter(({site:p})=>p===l);return u.length>0&&y(a)?Ie(a,u,t,e,P(r)):[]});return k(e,s).replace(/^\uFEFF?(?:#!.*\r?\n)?/,`$&// @ts-nocheck
`)+fe(t,"isOn")}i(pe,"withSwitches");function Ie(r,e,n,t,s){let o=ne(r),l=re(r.body).find(C),u=l?t.slice(o.start,f(l).end):"",p=r.async?"async ":"",d=e.filter(m=>m.text.startsWith(u)&&!(r.generator&&/\bsuper\b/.test(m.text))).map(({id:m,text:S})=>{let w=u?`{${S.slice(u.length)}`:S,j=r.generator?`yield* (${p}function* () ${w}).call(this)`:`(${p}() => ${w})()`;return`if (${n}(${m})) return (${j})${s?" as never":""};`}).join("");if(r.body.type!=="BlockStatement")return{...o,before:`{${d} return `,after:"}"};let c=l??r.body.directives.at(-1);return b(c?f(c).end:o.start+1,`;${d}`)}i(Ie,"switchesAt");function ue(r){return`cov_onus_${K(r).slice(0,8)}`}i(ue,"helperName");function fe(r,e){let n=`typeof __onusWatch === "object" ? __onusWatch.${e} : function () {}`;return`
// @ts-ignore
function ${r}(id) { return !!(${r}.run || (${r}.run = ${n}))(id); }
`}i(fe,"helper");var ke=L(F(),1);var Ue=/Statement$|^ClassBody$|^SwitchCase$/;function me(r,e){let n=Be(r.node),s=n.flatMap(o=>"test"in o&&o.test&&o.type!=="SwitchCase"?o.test:[]).filter(({type:o})=>!o.endsWith("Literal"));return[...We(r,e),...O("condition",s.map(o=>de(o,X,e.text)??e.turned(o))),...O("boundary",n.flatMap(o=>de(o,z,e.text)??[]))].slice(0,6)}i(me,"breaksOf");function ye({node:r},e){return r.type==="IfStatement"?O("condition",["false","true"].map(t=>e.replace(r.test,e.untyped(t)))):(r.type==="VariableDeclaration"?r.declarations.flatMap(({init:t})=>t??[]):[]).flatMap(t=>{if(t.type!=="CallExpression"||t.arguments.length>1)return[];let s=t.arguments[0]??(t.callee.type==="MemberExpression"?t.callee.object:void 0);return s?.type!=="Identifier"?[]:O("value",[e.replace(t,e.untyped(h(s,e.text)))])})}i(ye,"withdrawalsOf");function We(r,e){let{holder:n,form:t}=r,s=r.node.type==="ExportNamedDeclaration"&&r.node.declaration||r.node,o=e.scopeOf(r),a=e.places[o]?.node,l=O("left-out",[{...f(s),text:"{}"}]),u=i((c,m=e.kindOf(c,o))=>O("value",[e.other(c,m)]),"other"),p=i((c,m)=>N(c,m)||y(x(c))?[]:u(c),"assigned"),d=i(c=>u(c,a&&y(a)?e.declaredResultOf(a):void 0),"returned");if(t==="expression")return y(n)?d(s):u(s);switch(s.type){case"ExpressionStatement":{let{expression:c}=s;return c.type!=="AssignmentExpression"?C(s)?[]:l:N(c.right,c)?[]:e.kindOf(c.right,o)?[...u(c.right),...l]:l}case"VariableDeclaration":return s.declarations.flatMap(c=>c.init&&c.id.type==="Identifier"?p(c.init,c):[]);case"ReturnStatement":return s.argument?d(s.argument):a&&f(a).end===f(n).end?[]:l;case"ExportDefaultDeclaration":return u(s.declaration);case"ForOfStatement":return O("value",[e.replace(s.right,e.untyped("[]"))]);case"BreakStatement":return n.type==="SwitchCase"||e.places[r.parent??0]?.node.type==="SwitchStatement"?[]:l;case"ThrowStatement":case"ContinueStatement":return l;default:return[]}}i(We,"mainBreaks");function Be(r){return te(r,(e,n)=>!N(e,n)&&!y(e)&&!Ue.test(e.type))}i(Be,"ownNodes");function de(r,e,n){let t=r.type==="BinaryExpression"?e[r.operator]:void 0;if(r.type!=="BinaryExpression"||!t)return;let s=/(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;return s.lastIndex=f(r.left).end,s.test(n),{start:s.lastIndex,end:s.lastIndex+r.operator.length,text:t}}i(de,"withOperator");var R={NumericLiteral:"number",UpdateExpression:"number",TSNumberKeyword:"number",StringLiteral:"string",TemplateLiteral:"string",TSStringKeyword:"string",BooleanLiteral:"boolean",TSBooleanKeyword:"boolean",ArrayExpression:"array",TSArrayType:"array"},Fe=[[/^(?:Math\.\w+|Number|parseInt|parseFloat)$|\.(?:indexOf|findIndex|getTime)$/,"number"],[/^(?:String|JSON\.stringify)$|\.(?:join|trim|toString|toFixed|to(?:Upper|Lower)Case|pad(?:Start|End))$/,"string"],[/^Boolean$|\.(?:includes|has|test|some|every|startsWith|endsWith|isArray)$/,"boolean"],[/^(?:Object\.(?:keys|values|entries)|Array\.from)$|\.(?:map|flatMap|filter|split)$/,"array"]],De=/^(?:[=!]==?|[<>]=?|in|instanceof)$/,Je=/Literal$|^Identifier$|(?:Call|Member|Unary)Expression$/,M=class{static{i(this,"Values")}text;places;#r;#e=new Map;#n=new Map;constructor(e,n,t){this.text=n,this.places=e,this.#r=t;for(let[s,o]of e.entries())this.#o(o,s)}scopeOf({parent:e=0}){let n=this.places[e];return n?.kind==="statement"||n?.kind==="arm"?this.scopeOf(n):e}returnedBy(e){return this.#n.get(e)??[]}declaredResultOf({returnType:e,async:n}){let t=e?.type==="TSTypeAnnotation"?e.typeAnnotation:void 0,s=n&&t?.type==="TSTypeReference"?t.typeParameters?.params[0]:t;return s&&R[s.type]}kindOf(e,n){let t=x(e);switch(t.type){case"Identifier":return this.#s(t.name,n);case"UnaryExpression":return t.operator==="!"?"boolean":/^[-+~]$/.test(t.operator)?"number":void 0;case"BinaryExpression":return De.test(t.operator)?"boolean":t.operator==="+"&&A(t).some(({type:s})=>R[s]==="string")?"string":"number";case"LogicalExpression":return this.kindOf(t.right,n);case"ConditionalExpression":return this.kindOf(t.consequent,n)??this.kindOf(t.alternate,n);case"MemberExpression":return/^(?:length|size)$/.test(U(t.property,t.computed)??"")?"number":void 0;case"CallExpression":{let{callee:s}=t,o=s.type==="MemberExpression"?U(s.property,s.computed):"";return Fe.find(([a])=>a.test(W(s)??`.${o}`))?.[1]}default:return R[t.type]}}other(e,n){let t=x(e);if(t.type==="NumericLiteral")return this.replace(t,String(t.value+1===t.value?0:t.value+1));if(t.type==="BooleanLiteral")return this.replace(t,String(!t.value));if(t.type==="StringLiteral")return this.replace(t,t.value?this.untyped("''"):"'wrong'");if(t.type==="ArrayExpression")return this.replace(t,this.untyped(t.elements.length>0?"[]":"[0]"));if(t.type==="ObjectExpression"&&t.properties.length>0)return this.replace(t,this.untyped("{}"));if(t.type==="NullLiteral"||W(t)==="undefined")return this.replace(t,this.untyped("1"));if(t.type.startsWith("JSX"))return this.replace(t,this.untyped("null"));if(n==="boolean")return this.turned(e);if(n==="array")return this.replace(e,this.untyped("[]"));if(!n)return this.replace(e,this.untyped("undefined"));let o=e.type==="BinaryExpression"&&/^[-+*/%]$/.test(e.operator)?h(e,this.text):this.#t(e);return this.replace(e,n==="number"?`${o} + 1`:`'wrong' + ${this.#t(e)}`)}turned(e){let n=e.type==="UnaryExpression"&&e.operator==="!";return this.replace(e,n?`!${h(e,this.text)}`:`!${this.#t(e)}`)}untyped(e){return this.#r?`${e} as any`:e}replace(e,n){return Q({...f(e),text:n},this.text)}#t(e){let n=h(e,this.text);return Je.test(e.type)?n:`(${n})`}#s(e,n){let t=this.#e.get(n),s=this.places[n];return t?.has(e)||n===0||!s?t?.get(e):this.#s(e,this.scopeOf(s))}#o(e,n){let{kind:t,node:s,holder:o,form:a}=e,l=t==="function"?n:this.scopeOf(e),u=i((c,m)=>{if(c.type==="AssignmentPattern"&&u(c.left,c.right),c.type!=="Identifier")return;let S=c.typeAnnotation?.type==="TSTypeAnnotation"?c.typeAnnotation.typeAnnotation:void 0,w=S?R[S.type]:m?this.kindOf(m,l):void 0;this.#e.set(l,(this.#e.get(l)??new Map).set(c.name,w))},"declare");if(t==="function"&&y(s))for(let c of s.params)u(c);if(s.type==="VariableDeclaration")for(let{id:c,init:m}of s.declarations)u(c,m);let p=t==="statement"&&a==="expression"&&y(o),d=s.type==="ReturnStatement"?s.argument:p&&s;d&&this.#n.set(l,[...this.returnedBy(l),d])}};function he(r,e){try{return Ke(T(g(e,r),r,e),r,e)}catch(n){if(n instanceof SyntaxError||n instanceof RangeError)return;throw n}}i(he,"sitesOf");function Ke(r,e,n){let t=new M(r,n,P(e));return r.map((s,o)=>{let{kind:a,node:l,parent:u,quiet:p,excluded:d,name:c,constant:m}=s;if(a==="module")return{kind:a,start:0,end:n.length,shape:"",quiet:p,excluded:d};let S={kind:a,...f(l),parent:u,quiet:p,excluded:d};if(m)return{...S,constant:m,shape:m+D(l)};if(a==="function"&&y(l)){let{params:w,async:j,generator:xe}=l,ve=D({type:"ArrayPattern",elements:w,async:j,generator:xe});return{...S,shape:ve,name:c,body:se(l,o,t)}}return{...S,shape:p==="logging"?p:D(l),breaks:a==="statement"?me(s,t):void 0,withdrawals:a==="statement"?ye(s,t):void 0}})}i(Ke,"describe");function D(r){return v({type:"ParenthesizedExpression",expression:I(r)},!1).slice(0,16)}i(D,"shapeOf");function I(r){if(r.type==="ExportNamedDeclaration"&&r.declaration)return I(r.declaration);if(r.type==="VariableDeclaration"&&!r.kind.includes("using"))return r.declarations.map(I);let e=i(n=>Array.isArray(n)?n.map(e).filter(s=>s!==void 0):$(n)?N(n,r)||n.type==="ClassBody"?{type:"LeftOut"}:y(n)?"key"in n?void 0:{type:"Function"}:/Statement$|Declaration$/.test(n.type)&&!Ve(n,r)?void 0:I(n):n??(r.type==="IfStatement"?void 0:n),"copy");return Object.fromEntries(Object.entries(r).map(([n,t])=>[n,e(t)]))}i(I,"ownCode");function Ve(r,e){return e.type==="LabeledStatement"||e.type.startsWith("For")&&"body"in e&&r!==e.body}i(Ve,"isOwnPart");var Se=L(F(),1),Oe=L(ge(),1);var be="cov_onus_tap",Ye=`function ${be}(id, value) { if (typeof __onusWatch === "object") __onusWatch.tap(id, value); return value; }`,He=/^(?:vi|jest|require|import|super|expect)\b/;function we(r,e,n){let{program:t}=g(e,r),s=[],o=i((p,d,c)=>{c&&Ge(p,d)&&!He.test(h(p,e))&&s.push(p);for(let m of A(p))o(m,p,c||y(p))},"visit");o(t,t,!1);let a=s.map(f),l=b(f(t.directives[0]??t.body[0]??{}).start,`
// @ts-nocheck
`),u=`${k(e,[l,...oe(a,be,n)])}
${Ye}
`;return{taps:a,files:new Map([[r,u],[_,Se.default],[".onus-values.cjs",Oe.default]])}}i(we,"withTaps");function Ge(r,e){return/^(?:Call|New|Await)Expression$/.test(r.type)?!0:/^(?:Identifier|(?:Optional)?MemberExpression|OptionalCallExpression)$/.test(r.type)?e.type==="BinaryExpression"||e.type==="CallExpression"&&e.callee!==r:!1}i(Ge,"givesValue");var ze=/^(?:string|num|bigint|regexp|true|false)$/;function Ne(r,e){return(g(e,r,{tokens:!0}).tokens??[]).flatMap(({type:t,start:s,end:o})=>typeof t=="string"||s===o?[]:[{kind:t.label==="name"?"name":ze.test(t.label)?"literal":"syntax",start:s,end:o,text:e.slice(s,o)}])}i(Ne,"tokensOf");var nr={handles:i(r=>/\.[cm]?[jt]sx?$/.test(r),"handles"),sitesOf:i(async(r,e)=>he(r,e),"sitesOf"),tokensOf:i(async(r,e)=>Ne(r,e),"tokensOf"),declarationsOf:i(async(r,e)=>ie(r,e),"declarationsOf"),watch:i(async r=>new Map([[_,ke.default],...r.map(e=>[e.path,le(e)])]),"watch"),withSwitches:pe,withTaps:i(async({path:r,text:e},n)=>we(r,e,n),"withTaps"),excludedFiles:ce};export{nr as javascriptWatcher};
