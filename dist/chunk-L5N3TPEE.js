import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as z}from"./chunk-V4R26OG4.js";import{e as B}from"./chunk-GVTDHSFI.js";import{e as q,l as G,o as k}from"./chunk-5LS7GERU.js";import{a as m,b as H,c as h,d as b,e as X,f as Q,g as Z,h as T,i as _,j as ee,k as te,l as x,m as E}from"./chunk-KBEZ6CPP.js";import{c as N,d as R,e as I,h as Y,k as S}from"./chunk-VAOZOXMP.js";import"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-MNJGDNH2.js";import{a as O,b as A}from"./chunk-AN3N3ZQW.js";import"./chunk-HJCOP65Z.js";import{a as J,b as V,c as g,d as D}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-JKLXJUUA.js";import"./chunk-NZ3I7OZN.js";import"./chunk-KRKGC4IL.js";import{a as K}from"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-7LX54XUB.js";import{a as L,b as M,f as F,h as j}from"./chunk-OVOQX3VL.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import{a as U}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i,c as ge,e as Se}from"./chunk-JXQA2DPP.js";var ce=ge((Qe,Te)=>{Te.exports=`// Preloaded into every Node process and worker of a watched run. Probes find it as the global \`__onusWatch\`.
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
  return Object.freeze({ hit, isOn, followMocha, restart });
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
`});var ne=/(?:^|\/)(?:\.?(?:nyc|c8)rc(?:\.json)?|(?:nyc|c8)\.config\.[cm]?js)$/,we=/(?:^|\/)(?:package\.json|(?:jest|vite|vitest)\.config\.(?:[cm]?[jt]s|json))$/;async function re(n){let e=n.paths().filter(s=>(ne.test(s)||we.test(s))&&q(s,"")),t=(await Promise.all(e.map(async s=>Oe(s,await G(n,s))))).flat();return s=>t.some(o=>o(s))}i(re,"excludedFiles");function Oe(n,e){let r=M(n),t=F(r,k(e,"rootDir")[0]??""),s=k(e,...ne.test(n)?["exclude"]:["coverage.exclude","nyc.exclude","c8.exclude"]),o=k(e,"collectCoverageFrom").flatMap(a=>a.startsWith("!")?a.slice(1).replace("<rootDir>/",""):[]);return[B(r,s.flatMap(a=>[a,`${a}/**`])),B(t,o),...k(e,"coveragePathIgnorePatterns").flatMap(a=>be(t,a))]}i(Oe,"matchersOf");function be(n,e){try{let r=K(new RegExp(e.replace("<rootDir>","^")),[]);return[t=>L(t,n)&&r(`/${j(n,t)}`)]}catch{return[]}}i(be,"patternFrom");var xe=/^\*[\s\S]*@(?:type|param|returns?|template|satisfies|internal)\b/;function se({path:n,text:e,probes:r}){let t=S(e,n),s=ie(n),o=ke(t,e),a=E(t,n,e),l=a.flatMap((f,p)=>{let u=f.constant&&a[f.parent??0]||f;return r.has(p)&&u.quiet!=="types"?Ne(u,`${s}(${r.get(p)})`,o):[]});return l.length>0?A(e,l)+ae(s,"hit"):e}i(se,"withProbes");function Ne({kind:n,node:e,holder:r,form:t},s,o){let a=i(p=>({...h(p),before:`(${s},`,after:")"}),"aroundExpression"),l=i(p=>{let{start:u,end:c}=h(p),d=o.get(u);return d===void 0?O(u,`${s};`):O(d||c,`;${s};`)},"before"),f=i(p=>{let[u]=p.body;return u?l(u):p.type==="Program"?O(h(p).end,`
${s};`):O(h(p).end-1,`;${s};`)},"atStartOf");if(e.type==="Program")return f(e);if(n==="function"&&m(e))return e.body.type==="BlockStatement"?f(e.body):a(e.body);if(t==="condition"&&r.type==="LogicalExpression"){let p=r.operator==="&&"?`(${s}||true)&&`:`(${s}&&false)||`;return{...h(e),before:`(${p}(`,after:"))"}}return t==="expression"?a(e):t==="listed"?l(e):{...h(e),before:`{${s};`,after:"}"}}i(Ne,"probeAt");function ke({comments:n,program:e},r){let t=new Map,s=/\s*/y,o={codeEnd:0,next:-1,isTyped:!1};for(let a of n??[]){let{start:l,end:f}=h(a);if(l!==o.next){let p=r.slice(0,l).trimEnd().length;o={codeEnd:p>h(e.interpreter??{}).end?p:0,next:l,isTyped:!1}}s.lastIndex=f,s.test(r),o.next=s.lastIndex,o.isTyped||=xe.test(a.value),o.isTyped&&t.set(o.next,o.codeEnd)}return t}i(ke,"typedRemarks");function oe({path:n,text:e},r){let t=ie(n),s=E(S(e,n),n,e).flatMap(({node:a},l)=>{let f=r.filter(({site:p})=>p===l);return f.length>0&&m(a)?Ee(a,f,t,e,_(n)):[]});return A(e,s).replace(/^\uFEFF?(?:#!.*\r?\n)?/,`$&// @ts-nocheck
`)+ae(t,"isOn")}i(oe,"withSwitches");function Ee(n,e,r,t,s){let o=ee(n),l=Z(n.body).find(T),f=l?t.slice(o.start,h(l).end):"",p=n.async?"async ":"",u=e.filter(d=>d.text.startsWith(f)&&!(n.generator&&/\bsuper\b/.test(d.text))).map(({id:d,text:y})=>{let w=f?`{${y.slice(f.length)}`:y,P=n.generator?`yield* (${p}function* () ${w}).call(this)`:`(${p}() => ${w})()`;return`if (${r}(${d})) return (${P})${s?" as never":""};`}).join("");if(n.body.type!=="BlockStatement")return{...o,before:`{${u} return `,after:"}"};let c=l??n.body.directives.at(-1);return O(c?h(c).end:o.start+1,`;${u}`)}i(Ee,"switchesAt");function ie(n){return`cov_onus_${U(n).slice(0,8)}`}i(ie,"helperName");function ae(n,e){let r=`typeof __onusWatch === "object" ? __onusWatch.${e} : function () {}`;return`
// @ts-ignore
function ${n}(id) { return !!(${n}.run || (${n}.run = ${r}))(id); }
`}i(ae,"helper");var he=Se(ce(),1);var ve=/Statement$|^ClassBody$|^SwitchCase$/;function pe(n,e){let r=Ce(n.node),s=r.flatMap(o=>"test"in o&&o.test&&o.type!=="SwitchCase"?o.test:[]).filter(({type:o})=>!o.endsWith("Literal"));return[...$e(n,e),...g("condition",s.map(o=>le(o,V,e.text)??e.turned(o))),...g("boundary",r.flatMap(o=>le(o,J,e.text)??[]))].slice(0,6)}i(pe,"breaksOf");function fe({node:n},e){return n.type==="IfStatement"?g("condition",["false","true"].map(t=>e.replace(n.test,e.untyped(t)))):(n.type==="VariableDeclaration"?n.declarations.flatMap(({init:t})=>t??[]):[]).flatMap(t=>{if(t.type!=="CallExpression"||t.arguments.length>1)return[];let s=t.arguments[0]??(t.callee.type==="MemberExpression"?t.callee.object:void 0);return s?.type!=="Identifier"?[]:g("value",[e.replace(t,e.untyped(b(s,e.text)))])})}i(fe,"withdrawalsOf");function $e(n,e){let{holder:r,form:t}=n,s=n.node.type==="ExportNamedDeclaration"&&n.node.declaration||n.node,o=e.scopeOf(n),a=e.places[o]?.node,l=g("left-out",[{...h(s),text:"{}"}]),f=i((c,d=e.kindOf(c,o))=>g("value",[e.other(c,d)]),"other"),p=i((c,d)=>x(c,d)||m(N(c))?[]:f(c),"assigned"),u=i(c=>f(c,a&&m(a)?e.declaredResultOf(a):void 0),"returned");if(t==="expression")return m(r)?u(s):f(s);switch(s.type){case"ExpressionStatement":{let{expression:c}=s;return c.type!=="AssignmentExpression"?T(s)?[]:l:x(c.right,c)?[]:e.kindOf(c.right,o)?[...f(c.right),...l]:l}case"VariableDeclaration":return s.declarations.flatMap(c=>c.init&&c.id.type==="Identifier"?p(c.init,c):[]);case"ReturnStatement":return s.argument?u(s.argument):a&&h(a).end===h(r).end?[]:l;case"ExportDefaultDeclaration":return f(s.declaration);case"ForOfStatement":return g("value",[e.replace(s.right,e.untyped("[]"))]);case"BreakStatement":return r.type==="SwitchCase"||e.places[n.parent??0]?.node.type==="SwitchStatement"?[]:l;case"ThrowStatement":case"ContinueStatement":return l;default:return[]}}i($e,"mainBreaks");function Ce(n){return Q(n,(e,r)=>!x(e,r)&&!m(e)&&!ve.test(e.type))}i(Ce,"ownNodes");function le(n,e,r){let t=n.type==="BinaryExpression"?e[n.operator]:void 0;if(n.type!=="BinaryExpression"||!t)return;let s=/(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;return s.lastIndex=h(n.left).end,s.test(r),{start:s.lastIndex,end:s.lastIndex+n.operator.length,text:t}}i(le,"withOperator");var v={NumericLiteral:"number",UpdateExpression:"number",TSNumberKeyword:"number",StringLiteral:"string",TemplateLiteral:"string",TSStringKeyword:"string",BooleanLiteral:"boolean",TSBooleanKeyword:"boolean",ArrayExpression:"array",TSArrayType:"array"},Pe=[[/^(?:Math\.\w+|Number|parseInt|parseFloat)$|\.(?:indexOf|findIndex|getTime)$/,"number"],[/^(?:String|JSON\.stringify)$|\.(?:join|trim|toString|toFixed|to(?:Upper|Lower)Case|pad(?:Start|End))$/,"string"],[/^Boolean$|\.(?:includes|has|test|some|every|startsWith|endsWith|isArray)$/,"boolean"],[/^(?:Object\.(?:keys|values|entries)|Array\.from)$|\.(?:map|flatMap|filter|split)$/,"array"]],Ae=/^(?:[=!]==?|[<>]=?|in|instanceof)$/,Re=/Literal$|^Identifier$|(?:Call|Member|Unary)Expression$/,$=class{static{i(this,"Values")}text;places;#n;#e=new Map;#r=new Map;constructor(e,r,t){this.text=r,this.places=e,this.#n=t;for(let[s,o]of e.entries())this.#o(o,s)}scopeOf({parent:e=0}){let r=this.places[e];return r?.kind==="statement"||r?.kind==="arm"?this.scopeOf(r):e}returnedBy(e){return this.#r.get(e)??[]}declaredResultOf({returnType:e,async:r}){let t=e?.type==="TSTypeAnnotation"?e.typeAnnotation:void 0,s=r&&t?.type==="TSTypeReference"?t.typeParameters?.params[0]:t;return s&&v[s.type]}kindOf(e,r){let t=N(e);switch(t.type){case"Identifier":return this.#s(t.name,r);case"UnaryExpression":return t.operator==="!"?"boolean":/^[-+~]$/.test(t.operator)?"number":void 0;case"BinaryExpression":return Ae.test(t.operator)?"boolean":t.operator==="+"&&X(t).some(({type:s})=>v[s]==="string")?"string":"number";case"LogicalExpression":return this.kindOf(t.right,r);case"ConditionalExpression":return this.kindOf(t.consequent,r)??this.kindOf(t.alternate,r);case"MemberExpression":return/^(?:length|size)$/.test(R(t.property,t.computed)??"")?"number":void 0;case"CallExpression":{let{callee:s}=t,o=s.type==="MemberExpression"?R(s.property,s.computed):"";return Pe.find(([a])=>a.test(I(s)??`.${o}`))?.[1]}default:return v[t.type]}}other(e,r){let t=N(e);if(t.type==="NumericLiteral")return this.replace(t,String(t.value+1===t.value?0:t.value+1));if(t.type==="BooleanLiteral")return this.replace(t,String(!t.value));if(t.type==="StringLiteral")return this.replace(t,t.value?this.untyped("''"):"'wrong'");if(t.type==="ArrayExpression")return this.replace(t,this.untyped(t.elements.length>0?"[]":"[0]"));if(t.type==="ObjectExpression"&&t.properties.length>0)return this.replace(t,this.untyped("{}"));if(t.type==="NullLiteral"||I(t)==="undefined")return this.replace(t,this.untyped("1"));if(t.type.startsWith("JSX"))return this.replace(t,this.untyped("null"));if(r==="boolean")return this.turned(e);if(r==="array")return this.replace(e,this.untyped("[]"));if(!r)return this.replace(e,this.untyped("undefined"));let o=e.type==="BinaryExpression"&&/^[-+*/%]$/.test(e.operator)?b(e,this.text):this.#t(e);return this.replace(e,r==="number"?`${o} + 1`:`'wrong' + ${this.#t(e)}`)}turned(e){let r=e.type==="UnaryExpression"&&e.operator==="!";return this.replace(e,r?`!${b(e,this.text)}`:`!${this.#t(e)}`)}untyped(e){return this.#n?`${e} as any`:e}replace(e,r){return D({...h(e),text:r},this.text)}#t(e){let r=b(e,this.text);return Re.test(e.type)?r:`(${r})`}#s(e,r){let t=this.#e.get(r),s=this.places[r];return t?.has(e)||r===0||!s?t?.get(e):this.#s(e,this.scopeOf(s))}#o(e,r){let{kind:t,node:s,holder:o,form:a}=e,l=t==="function"?r:this.scopeOf(e),f=i((c,d)=>{if(c.type==="AssignmentPattern"&&f(c.left,c.right),c.type!=="Identifier")return;let y=c.typeAnnotation?.type==="TSTypeAnnotation"?c.typeAnnotation.typeAnnotation:void 0,w=y?v[y.type]:d?this.kindOf(d,l):void 0;this.#e.set(l,(this.#e.get(l)??new Map).set(c.name,w))},"declare");if(t==="function"&&m(s))for(let c of s.params)f(c);if(s.type==="VariableDeclaration")for(let{id:c,init:d}of s.declarations)f(c,d);let p=t==="statement"&&a==="expression"&&m(o),u=s.type==="ReturnStatement"?s.argument:p&&s;u&&this.#r.set(l,[...this.returnedBy(l),u])}};function ue(n,e){try{return Ie(E(S(e,n),n,e),n,e)}catch(r){if(r instanceof SyntaxError||r instanceof RangeError)return;throw r}}i(ue,"sitesOf");function Ie(n,e,r){let t=new $(n,r,_(e));return n.map((s,o)=>{let{kind:a,node:l,parent:f,quiet:p,excluded:u,name:c,constant:d}=s;if(a==="module")return{kind:a,start:0,end:r.length,shape:"",quiet:p,excluded:u};let y={kind:a,...h(l),parent:f,quiet:p,excluded:u};if(d)return{...y,constant:d,shape:d+W(l)};if(a==="function"&&m(l)){let{params:w,async:P,generator:me}=l,ye=W({type:"ArrayPattern",elements:w,async:P,generator:me});return{...y,shape:ye,name:c,body:te(l,o,t)}}return{...y,shape:p==="logging"?p:W(l),breaks:a==="statement"?pe(s,t):void 0,withdrawals:a==="statement"?fe(s,t):void 0}})}i(Ie,"describe");function W(n){return Y({type:"ParenthesizedExpression",expression:C(n)},!1).slice(0,16)}i(W,"shapeOf");function C(n){if(n.type==="ExportNamedDeclaration"&&n.declaration)return C(n.declaration);if(n.type==="VariableDeclaration"&&!n.kind.includes("using"))return n.declarations.map(C);let e=i(r=>Array.isArray(r)?r.map(e).filter(s=>s!==void 0):H(r)?x(r,n)||r.type==="ClassBody"?{type:"LeftOut"}:m(r)?"key"in r?void 0:{type:"Function"}:/Statement$|Declaration$/.test(r.type)&&!Be(r,n)?void 0:C(r):r??(n.type==="IfStatement"?void 0:r),"copy");return Object.fromEntries(Object.entries(n).map(([r,t])=>[r,e(t)]))}i(C,"ownCode");function Be(n,e){return e.type==="LabeledStatement"||e.type.startsWith("For")&&"body"in e&&n!==e.body}i(Be,"isOwnPart");var We=/^(?:string|num|bigint|regexp|true|false)$/;function de(n,e){return(S(e,n,{tokens:!0}).tokens??[]).flatMap(({type:t,start:s,end:o})=>typeof t=="string"||s===o?[]:[{kind:t.label==="name"?"name":We.test(t.label)?"literal":"syntax",start:s,end:o,text:e.slice(s,o)}])}i(de,"tokensOf");var vt={handles:i(n=>/\.[cm]?[jt]sx?$/.test(n),"handles"),sitesOf:i(async(n,e)=>ue(n,e),"sitesOf"),tokensOf:i(async(n,e)=>de(n,e),"tokensOf"),watch:i(async n=>new Map([[z,he.default],...n.map(e=>[e.path,se(e)])]),"watch"),withSwitches:oe,excludedFiles:re};export{vt as javascriptWatcher};
