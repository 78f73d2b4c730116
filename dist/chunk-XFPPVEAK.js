import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as H}from"./chunk-V4R26OG4.js";import{e as L}from"./chunk-GVTDHSFI.js";import{e as z,l as G,o as E}from"./chunk-RJQH4VHS.js";import{a as h,b as _,c as u,d as y,e as X,f as Q,g as Z,h as v,i as $,j as ee,k as te,l as x,m as T}from"./chunk-GGGYITTB.js";import{c as N,d as M,e as B,h as k,k as S}from"./chunk-MCE3RKB2.js";import"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-PSUKHE3F.js";import{a as w,b as R}from"./chunk-AN3N3ZQW.js";import"./chunk-HJCOP65Z.js";import{a as V,b as q,c as O,d as Y}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-JKLXJUUA.js";import"./chunk-NZ3I7OZN.js";import"./chunk-KRKGC4IL.js";import{a as J}from"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-7LX54XUB.js";import{a as F,b as j,f as D,h as K}from"./chunk-OVOQX3VL.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import{a as U}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i,c as Se,e as Oe}from"./chunk-JXQA2DPP.js";var le=Se((at,Ce)=>{Ce.exports=`// Preloaded into every Node process and worker of a watched run. Probes find it as the global \`__onusWatch\`.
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
`});var be=/^(?:toString|toJSON|valueOf|Symbol\.\w+)$/;function ne(n,e){let s=i(t=>{if(t.type==="TSEnumDeclaration")return we(t,e);let r=Object.values(t).flat().filter(_).flatMap(s);return t.type==="ClassDeclaration"||t.type==="ClassExpression"?[...xe(t,e),...r]:r},"visit");return/\b(?:class|enum)\b/.test(e)?s(S(e,n).program):[]}i(ne,"declarationsOf");function we({id:n,members:e},s){let t=[];return e.map(r=>(t=r.initializer?[k(r.initializer,!1)]:[t[0]??"",`${Number(t[1]??0)+1}`],{name:`${n.name}.${y(r.id,s)}`,start:u(r).start,traits:t}))}i(we,"membersOf");function xe(n,e){let s=i(o=>[..."decorators"in o&&o.decorators||[],..."params"in o?o.params.flatMap(s):[]],"decoratorsOf"),t=i((o,a,l)=>({name:`${n.id?.name}.${o}`,start:u(a).start,traits:l.map(f=>k(f,!1))}),"declaration"),r=n.body.body.flatMap(o=>o.type==="ClassMethod"&&o.accessibility!=="private"?y(o.key,e):[]).filter(o=>n.superClass||be.test(o));return[{...t("",n,[...s(n),...n.superClass?[n.superClass]:[]]),overriding:r},...n.body.body.flatMap(o=>"key"in o?t(y(o.key,e),o,s(o)):[])]}i(xe,"partsOf");var re=/(?:^|\/)(?:\.?(?:nyc|c8)rc(?:\.json)?|(?:nyc|c8)\.config\.[cm]?js)$/,Ne=/(?:^|\/)(?:package\.json|(?:jest|vite|vitest)\.config\.(?:[cm]?[jt]s|json))$/;async function se(n){let e=n.paths().filter(r=>(re.test(r)||Ne.test(r))&&z(r,"")),t=(await Promise.all(e.map(async r=>ke(r,await G(n,r))))).flat();return r=>t.some(o=>o(r))}i(se,"excludedFiles");function ke(n,e){let s=j(n),t=D(s,E(e,"rootDir")[0]??""),r=E(e,...re.test(n)?["exclude"]:["coverage.exclude","nyc.exclude","c8.exclude"]),o=E(e,"collectCoverageFrom").flatMap(a=>a.startsWith("!")?a.slice(1).replace("<rootDir>/",""):[]);return[L(s,r.flatMap(a=>[a,`${a}/**`])),L(t,o),...E(e,"coveragePathIgnorePatterns").flatMap(a=>Ee(t,a))]}i(ke,"matchersOf");function Ee(n,e){try{let s=J(new RegExp(e.replace("<rootDir>","^")),[]);return[t=>F(t,n)&&s(`/${K(n,t)}`)]}catch{return[]}}i(Ee,"patternFrom");var Te=/^\*[\s\S]*@(?:type|param|returns?|template|satisfies|internal)\b/;function oe({path:n,text:e,probes:s}){let t=S(e,n),r=ae(n),o=ve(t,e),a=T(t,n,e),l=a.flatMap((f,p)=>{let d=f.constant&&a[f.parent??0]||f;return s.has(p)&&d.quiet!=="types"?_e(d,`${r}(${s.get(p)})`,o):[]});return l.length>0?R(e,l)+ce(r,"hit"):e}i(oe,"withProbes");function _e({kind:n,node:e,holder:s,form:t},r,o){let a=i(p=>({...u(p),before:`(${r},`,after:")"}),"aroundExpression"),l=i(p=>{let{start:d,end:c}=u(p),m=o.get(d);return m===void 0?w(d,`${r};`):w(m||c,`;${r};`)},"before"),f=i(p=>{let[d]=p.body;return d?l(d):p.type==="Program"?w(u(p).end,`
${r};`):w(u(p).end-1,`;${r};`)},"atStartOf");if(e.type==="Program")return f(e);if(n==="function"&&h(e))return e.body.type==="BlockStatement"?f(e.body):a(e.body);if(t==="condition"&&s.type==="LogicalExpression"){let p=s.operator==="&&"?`(${r}||true)&&`:`(${r}&&false)||`;return{...u(e),before:`(${p}(`,after:"))"}}return t==="expression"?a(e):t==="listed"?l(e):{...u(e),before:`{${r};`,after:"}"}}i(_e,"probeAt");function ve({comments:n,program:e},s){let t=new Map,r=/\s*/y,o={codeEnd:0,next:-1,isTyped:!1};for(let a of n??[]){let{start:l,end:f}=u(a);if(l!==o.next){let p=s.slice(0,l).trimEnd().length;o={codeEnd:p>u(e.interpreter??{}).end?p:0,next:l,isTyped:!1}}r.lastIndex=f,r.test(s),o.next=r.lastIndex,o.isTyped||=Te.test(a.value),o.isTyped&&t.set(o.next,o.codeEnd)}return t}i(ve,"typedRemarks");function ie({path:n,text:e},s){let t=ae(n),r=T(S(e,n),n,e).flatMap(({node:a},l)=>{let f=s.filter(({site:p})=>p===l);return f.length>0&&h(a)?$e(a,f,t,e,$(n)):[]});return R(e,r).replace(/^\uFEFF?(?:#!.*\r?\n)?/,`$&// @ts-nocheck
`)+ce(t,"isOn")}i(ie,"withSwitches");function $e(n,e,s,t,r){let o=ee(n),l=Z(n.body).find(v),f=l?t.slice(o.start,u(l).end):"",p=n.async?"async ":"",d=e.filter(m=>m.text.startsWith(f)&&!(n.generator&&/\bsuper\b/.test(m.text))).map(({id:m,text:g})=>{let b=f?`{${g.slice(f.length)}`:g,I=n.generator?`yield* (${p}function* () ${b}).call(this)`:`(${p}() => ${b})()`;return`if (${s}(${m})) return (${I})${r?" as never":""};`}).join("");if(n.body.type!=="BlockStatement")return{...o,before:`{${d} return `,after:"}"};let c=l??n.body.directives.at(-1);return w(c?u(c).end:o.start+1,`;${d}`)}i($e,"switchesAt");function ae(n){return`cov_onus_${U(n).slice(0,8)}`}i(ae,"helperName");function ce(n,e){let s=`typeof __onusWatch === "object" ? __onusWatch.${e} : function () {}`;return`
// @ts-ignore
function ${n}(id) { return !!(${n}.run || (${n}.run = ${s}))(id); }
`}i(ce,"helper");var he=Oe(le(),1);var Pe=/Statement$|^ClassBody$|^SwitchCase$/;function fe(n,e){let s=Re(n.node),r=s.flatMap(o=>"test"in o&&o.test&&o.type!=="SwitchCase"?o.test:[]).filter(({type:o})=>!o.endsWith("Literal"));return[...Ie(n,e),...O("condition",r.map(o=>pe(o,q,e.text)??e.turned(o))),...O("boundary",s.flatMap(o=>pe(o,V,e.text)??[]))].slice(0,6)}i(fe,"breaksOf");function ue({node:n},e){return n.type==="IfStatement"?O("condition",["false","true"].map(t=>e.replace(n.test,e.untyped(t)))):(n.type==="VariableDeclaration"?n.declarations.flatMap(({init:t})=>t??[]):[]).flatMap(t=>{if(t.type!=="CallExpression"||t.arguments.length>1)return[];let r=t.arguments[0]??(t.callee.type==="MemberExpression"?t.callee.object:void 0);return r?.type!=="Identifier"?[]:O("value",[e.replace(t,e.untyped(y(r,e.text)))])})}i(ue,"withdrawalsOf");function Ie(n,e){let{holder:s,form:t}=n,r=n.node.type==="ExportNamedDeclaration"&&n.node.declaration||n.node,o=e.scopeOf(n),a=e.places[o]?.node,l=O("left-out",[{...u(r),text:"{}"}]),f=i((c,m=e.kindOf(c,o))=>O("value",[e.other(c,m)]),"other"),p=i((c,m)=>x(c,m)||h(N(c))?[]:f(c),"assigned"),d=i(c=>f(c,a&&h(a)?e.declaredResultOf(a):void 0),"returned");if(t==="expression")return h(s)?d(r):f(r);switch(r.type){case"ExpressionStatement":{let{expression:c}=r;return c.type!=="AssignmentExpression"?v(r)?[]:l:x(c.right,c)?[]:e.kindOf(c.right,o)?[...f(c.right),...l]:l}case"VariableDeclaration":return r.declarations.flatMap(c=>c.init&&c.id.type==="Identifier"?p(c.init,c):[]);case"ReturnStatement":return r.argument?d(r.argument):a&&u(a).end===u(s).end?[]:l;case"ExportDefaultDeclaration":return f(r.declaration);case"ForOfStatement":return O("value",[e.replace(r.right,e.untyped("[]"))]);case"BreakStatement":return s.type==="SwitchCase"||e.places[n.parent??0]?.node.type==="SwitchStatement"?[]:l;case"ThrowStatement":case"ContinueStatement":return l;default:return[]}}i(Ie,"mainBreaks");function Re(n){return Q(n,(e,s)=>!x(e,s)&&!h(e)&&!Pe.test(e.type))}i(Re,"ownNodes");function pe(n,e,s){let t=n.type==="BinaryExpression"?e[n.operator]:void 0;if(n.type!=="BinaryExpression"||!t)return;let r=/(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;return r.lastIndex=u(n.left).end,r.test(s),{start:r.lastIndex,end:r.lastIndex+n.operator.length,text:t}}i(pe,"withOperator");var C={NumericLiteral:"number",UpdateExpression:"number",TSNumberKeyword:"number",StringLiteral:"string",TemplateLiteral:"string",TSStringKeyword:"string",BooleanLiteral:"boolean",TSBooleanKeyword:"boolean",ArrayExpression:"array",TSArrayType:"array"},Me=[[/^(?:Math\.\w+|Number|parseInt|parseFloat)$|\.(?:indexOf|findIndex|getTime)$/,"number"],[/^(?:String|JSON\.stringify)$|\.(?:join|trim|toString|toFixed|to(?:Upper|Lower)Case|pad(?:Start|End))$/,"string"],[/^Boolean$|\.(?:includes|has|test|some|every|startsWith|endsWith|isArray)$/,"boolean"],[/^(?:Object\.(?:keys|values|entries)|Array\.from)$|\.(?:map|flatMap|filter|split)$/,"array"]],Be=/^(?:[=!]==?|[<>]=?|in|instanceof)$/,Le=/Literal$|^Identifier$|(?:Call|Member|Unary)Expression$/,A=class{static{i(this,"Values")}text;places;#n;#e=new Map;#r=new Map;constructor(e,s,t){this.text=s,this.places=e,this.#n=t;for(let[r,o]of e.entries())this.#o(o,r)}scopeOf({parent:e=0}){let s=this.places[e];return s?.kind==="statement"||s?.kind==="arm"?this.scopeOf(s):e}returnedBy(e){return this.#r.get(e)??[]}declaredResultOf({returnType:e,async:s}){let t=e?.type==="TSTypeAnnotation"?e.typeAnnotation:void 0,r=s&&t?.type==="TSTypeReference"?t.typeParameters?.params[0]:t;return r&&C[r.type]}kindOf(e,s){let t=N(e);switch(t.type){case"Identifier":return this.#s(t.name,s);case"UnaryExpression":return t.operator==="!"?"boolean":/^[-+~]$/.test(t.operator)?"number":void 0;case"BinaryExpression":return Be.test(t.operator)?"boolean":t.operator==="+"&&X(t).some(({type:r})=>C[r]==="string")?"string":"number";case"LogicalExpression":return this.kindOf(t.right,s);case"ConditionalExpression":return this.kindOf(t.consequent,s)??this.kindOf(t.alternate,s);case"MemberExpression":return/^(?:length|size)$/.test(M(t.property,t.computed)??"")?"number":void 0;case"CallExpression":{let{callee:r}=t,o=r.type==="MemberExpression"?M(r.property,r.computed):"";return Me.find(([a])=>a.test(B(r)??`.${o}`))?.[1]}default:return C[t.type]}}other(e,s){let t=N(e);if(t.type==="NumericLiteral")return this.replace(t,String(t.value+1===t.value?0:t.value+1));if(t.type==="BooleanLiteral")return this.replace(t,String(!t.value));if(t.type==="StringLiteral")return this.replace(t,t.value?this.untyped("''"):"'wrong'");if(t.type==="ArrayExpression")return this.replace(t,this.untyped(t.elements.length>0?"[]":"[0]"));if(t.type==="ObjectExpression"&&t.properties.length>0)return this.replace(t,this.untyped("{}"));if(t.type==="NullLiteral"||B(t)==="undefined")return this.replace(t,this.untyped("1"));if(t.type.startsWith("JSX"))return this.replace(t,this.untyped("null"));if(s==="boolean")return this.turned(e);if(s==="array")return this.replace(e,this.untyped("[]"));if(!s)return this.replace(e,this.untyped("undefined"));let o=e.type==="BinaryExpression"&&/^[-+*/%]$/.test(e.operator)?y(e,this.text):this.#t(e);return this.replace(e,s==="number"?`${o} + 1`:`'wrong' + ${this.#t(e)}`)}turned(e){let s=e.type==="UnaryExpression"&&e.operator==="!";return this.replace(e,s?`!${y(e,this.text)}`:`!${this.#t(e)}`)}untyped(e){return this.#n?`${e} as any`:e}replace(e,s){return Y({...u(e),text:s},this.text)}#t(e){let s=y(e,this.text);return Le.test(e.type)?s:`(${s})`}#s(e,s){let t=this.#e.get(s),r=this.places[s];return t?.has(e)||s===0||!r?t?.get(e):this.#s(e,this.scopeOf(r))}#o(e,s){let{kind:t,node:r,holder:o,form:a}=e,l=t==="function"?s:this.scopeOf(e),f=i((c,m)=>{if(c.type==="AssignmentPattern"&&f(c.left,c.right),c.type!=="Identifier")return;let g=c.typeAnnotation?.type==="TSTypeAnnotation"?c.typeAnnotation.typeAnnotation:void 0,b=g?C[g.type]:m?this.kindOf(m,l):void 0;this.#e.set(l,(this.#e.get(l)??new Map).set(c.name,b))},"declare");if(t==="function"&&h(r))for(let c of r.params)f(c);if(r.type==="VariableDeclaration")for(let{id:c,init:m}of r.declarations)f(c,m);let p=t==="statement"&&a==="expression"&&h(o),d=r.type==="ReturnStatement"?r.argument:p&&r;d&&this.#r.set(l,[...this.returnedBy(l),d])}};function de(n,e){try{return We(T(S(e,n),n,e),n,e)}catch(s){if(s instanceof SyntaxError||s instanceof RangeError)return;throw s}}i(de,"sitesOf");function We(n,e,s){let t=new A(n,s,$(e));return n.map((r,o)=>{let{kind:a,node:l,parent:f,quiet:p,excluded:d,name:c,constant:m}=r;if(a==="module")return{kind:a,start:0,end:s.length,shape:"",quiet:p,excluded:d};let g={kind:a,...u(l),parent:f,quiet:p,excluded:d};if(m)return{...g,constant:m,shape:m+W(l)};if(a==="function"&&h(l)){let{params:b,async:I,generator:ye}=l,ge=W({type:"ArrayPattern",elements:b,async:I,generator:ye});return{...g,shape:ge,name:c,body:te(l,o,t)}}return{...g,shape:p==="logging"?p:W(l),breaks:a==="statement"?fe(r,t):void 0,withdrawals:a==="statement"?ue(r,t):void 0}})}i(We,"describe");function W(n){return k({type:"ParenthesizedExpression",expression:P(n)},!1).slice(0,16)}i(W,"shapeOf");function P(n){if(n.type==="ExportNamedDeclaration"&&n.declaration)return P(n.declaration);if(n.type==="VariableDeclaration"&&!n.kind.includes("using"))return n.declarations.map(P);let e=i(s=>Array.isArray(s)?s.map(e).filter(r=>r!==void 0):_(s)?x(s,n)||s.type==="ClassBody"?{type:"LeftOut"}:h(s)?"key"in s?void 0:{type:"Function"}:/Statement$|Declaration$/.test(s.type)&&!Ue(s,n)?void 0:P(s):s??(n.type==="IfStatement"?void 0:s),"copy");return Object.fromEntries(Object.entries(n).map(([s,t])=>[s,e(t)]))}i(P,"ownCode");function Ue(n,e){return e.type==="LabeledStatement"||e.type.startsWith("For")&&"body"in e&&n!==e.body}i(Ue,"isOwnPart");var Fe=/^(?:string|num|bigint|regexp|true|false)$/;function me(n,e){return(S(e,n,{tokens:!0}).tokens??[]).flatMap(({type:t,start:r,end:o})=>typeof t=="string"||r===o?[]:[{kind:t.label==="name"?"name":Fe.test(t.label)?"literal":"syntax",start:r,end:o,text:e.slice(r,o)}])}i(me,"tokensOf");var Wt={handles:i(n=>/\.[cm]?[jt]sx?$/.test(n),"handles"),sitesOf:i(async(n,e)=>de(n,e),"sitesOf"),tokensOf:i(async(n,e)=>me(n,e),"tokensOf"),declarationsOf:i(async(n,e)=>ne(n,e),"declarationsOf"),watch:i(async n=>new Map([[H,he.default],...n.map(e=>[e.path,oe(e)])]),"watch"),withSwitches:ie,excludedFiles:se};export{Wt as javascriptWatcher};
