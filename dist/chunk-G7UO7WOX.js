import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as m,b as z,c as u,d as E,e as H,f as X,g as Q,h as T,i as _,j as Z,k as ee,l as O,m as k}from"./chunk-KVTTY66U.js";import{a as w,b as A}from"./chunk-AN3N3ZQW.js";import{a as K,b as J,c as S,d as D}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{c as b,d as W,e as B,h as q,k as x}from"./chunk-DJU5Y3TO.js";import"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{a as G}from"./chunk-V4R26OG4.js";import{e as R}from"./chunk-GVTDHSFI.js";import{B as N,a as j,r as V,y as Y}from"./chunk-YNA2G7CH.js";import"./chunk-STRXNXKP.js";import"./chunk-JKLXJUUA.js";import"./chunk-NZ3I7OZN.js";import"./chunk-D7XDS6VQ.js";import"./chunk-MNJGDNH2.js";import"./chunk-7LX54XUB.js";import{a as L,b as F,f as M,h as U}from"./chunk-OVOQX3VL.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import{a as I}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a,c as he,e as me}from"./chunk-JXQA2DPP.js";var ae=he((Ge,Ne)=>{Ne.exports=`// Preloaded into every Node process and worker of a watched run. Probes find it as the global \`__onusWatch\`.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
// biome-ignore-all lint/complexity/useOptionalChain: so does this
const childProcess = require('child_process');
const { openSync, writeSync } = require('fs');
const { AsyncResource } = require('async_hooks');
const vm = require('vm');

const { ONUS_OUT, ONUS_BREAK, ONUS_CALLER, ONUS_TEST } = process.env;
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
  return Object.freeze({ hit, isOn, followMocha });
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
  if (!options.includes('.onus-watch.cjs')) copy.NODE_OPTIONS = \`--require \${stringify(__filename)} \${options}\`;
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
`});var te=/(?:^|\/)(?:\.?(?:nyc|c8)rc(?:\.json)?|(?:nyc|c8)\.config\.[cm]?js)$/,ye=/(?:^|\/)(?:package\.json|(?:jest|vite|vitest)\.config\.(?:[cm]?[jt]s|json))$/;async function ne(r){let e=r.paths().filter(s=>(te.test(s)||ye.test(s))&&V(s,"")),t=(await Promise.all(e.map(async s=>ge(s,await Y(r,s))))).flat();return s=>t.some(o=>o(s))}a(ne,"excludedFiles");function ge(r,e){let n=F(r),t=M(n,N(e,"rootDir")[0]??""),s=N(e,...te.test(r)?["exclude"]:["coverage.exclude","nyc.exclude","c8.exclude"]),o=N(e,"collectCoverageFrom").flatMap(c=>c.startsWith("!")?c.slice(1).replace("<rootDir>/",""):[]);return[R(n,s.flatMap(c=>[c,`${c}/**`])),R(t,o),...N(e,"coveragePathIgnorePatterns").flatMap(c=>Se(t,c))]}a(ge,"matchersOf");function Se(r,e){try{let n=j(new RegExp(e.replace("<rootDir>","^")),[]);return[t=>L(t,r)&&n(`/${U(r,t)}`)]}catch{return[]}}a(Se,"patternFrom");var we=/^\*[\s\S]*@(?:type|param|returns?|template|satisfies|internal)\b/;function re({path:r,text:e,probes:n}){let t=x(e,r),s=oe(r),o=be(t,e),c=k(t,r,e).flatMap((l,f)=>n.has(f)&&l.quiet!=="types"?Oe(l,`${s}(${n.get(f)})`,o):[]);return c.length>0?A(e,c)+ie(s,"hit"):e}a(re,"withProbes");function Oe({kind:r,node:e,holder:n,form:t},s,o){let c=a(p=>({...u(p),before:`(${s},`,after:")"}),"aroundExpression"),l=a(p=>{let{start:h,end:i}=u(p),d=o.get(h);return d===void 0?w(h,`${s};`):w(d||i,`;${s};`)},"before"),f=a(p=>{let[h]=p.body;return h?l(h):p.type==="Program"?w(u(p).end,`
${s};`):w(u(p).end-1,`;${s};`)},"atStartOf");if(e.type==="Program")return f(e);if(r==="function"&&m(e))return e.body.type==="BlockStatement"?f(e.body):c(e.body);if(t==="condition"&&n.type==="LogicalExpression"){let p=n.operator==="&&"?`(${s}||true)&&`:`(${s}&&false)||`;return{...u(e),before:`(${p}(`,after:"))"}}return t==="expression"?c(e):t==="listed"?l(e):{...u(e),before:`{${s};`,after:"}"}}a(Oe,"probeAt");function be({comments:r,program:e},n){let t=new Map,s=/\s*/y,o={codeEnd:0,next:-1,isTyped:!1};for(let c of r??[]){let{start:l,end:f}=u(c);if(l!==o.next){let p=n.slice(0,l).trimEnd().length;o={codeEnd:p>u(e.interpreter??{}).end?p:0,next:l,isTyped:!1}}s.lastIndex=f,s.test(n),o.next=s.lastIndex,o.isTyped||=we.test(c.value),o.isTyped&&t.set(o.next,o.codeEnd)}return t}a(be,"typedRemarks");function se({path:r,text:e},n){let t=oe(r),s=k(x(e,r),r,e).flatMap(({node:c},l)=>{let f=n.filter(({site:p})=>p===l);return f.length>0&&m(c)?xe(c,f,t,e,_(r)):[]});return A(e,s).replace(/^\uFEFF?(?:#!.*\r?\n)?/,`$&// @ts-nocheck
`)+ie(t,"isOn")}a(se,"withSwitches");function xe(r,e,n,t,s){let o=Z(r),l=Q(r.body).find(T),f=l?t.slice(o.start,u(l).end):"",p=r.async?"async ":"",h=e.filter(d=>d.text.startsWith(f)&&!(r.generator&&/\bsuper\b/.test(d.text))).map(({id:d,text:y})=>{let g=f?`{${y.slice(f.length)}`:y,P=r.generator?`yield* (${p}function* () ${g}).call(this)`:`(${p}() => ${g})()`;return`if (${n}(${d})) return (${P})${s?" as never":""};`}).join("");if(r.body.type!=="BlockStatement")return{...o,before:`{${h} return `,after:"}"};let i=l??r.body.directives.at(-1);return w(i?u(i).end:o.start+1,`;${h}`)}a(xe,"switchesAt");function oe(r){return`cov_onus_${I(r).slice(0,8)}`}a(oe,"helperName");function ie(r,e){let n=`typeof __onusWatch === "object" ? __onusWatch.${e} : function () {}`;return`
// @ts-ignore
function ${r}(id) { return !!(${r}.run || (${r}.run = ${n}))(id); }
`}a(ie,"helper");var ue=me(ae(),1);var Ee=/Statement$|^ClassBody$|^SwitchCase$/;function le(r,e){let n=_e(r.node),s=n.flatMap(o=>"test"in o&&o.test&&o.type!=="SwitchCase"?o.test:[]).filter(({type:o})=>!o.endsWith("Literal"));return[...Te(r,e),...S("condition",s.map(o=>ce(o,J,e.text)??e.turned(o))),...S("boundary",n.flatMap(o=>ce(o,K,e.text)??[]))].slice(0,6)}a(le,"breaksOf");function Te(r,e){let{holder:n,form:t}=r,s=r.node.type==="ExportNamedDeclaration"&&r.node.declaration||r.node,o=e.scopeOf(r),c=e.places[o]?.node,l=S("left-out",[{...u(s),text:"{}"}]),f=a((i,d=e.kindOf(i,o))=>S("value",[e.other(i,d)]),"other"),p=a((i,d)=>O(i,d)||m(b(i))?[]:f(i),"assigned"),h=a(i=>f(i,c&&m(c)?e.declaredResultOf(c):void 0),"returned");if(t==="expression")return m(n)?h(s):f(s);switch(s.type){case"ExpressionStatement":{let{expression:i}=s;return i.type!=="AssignmentExpression"?T(s)?[]:l:O(i.right,i)?[]:e.kindOf(i.right,o)?[...f(i.right),...l]:l}case"VariableDeclaration":return s.declarations.flatMap(i=>i.init&&i.id.type==="Identifier"?p(i.init,i):[]);case"ReturnStatement":return s.argument?h(s.argument):c&&u(c).end===u(n).end?[]:l;case"ExportDefaultDeclaration":return f(s.declaration);case"ForOfStatement":return S("value",[e.replace(s.right,e.untyped("[]"))]);case"BreakStatement":return n.type==="SwitchCase"||e.places[r.parent??0]?.node.type==="SwitchStatement"?[]:l;case"ThrowStatement":case"ContinueStatement":return l;default:return[]}}a(Te,"mainBreaks");function _e(r){return X(r,(e,n)=>!O(e,n)&&!m(e)&&!Ee.test(e.type))}a(_e,"ownNodes");function ce(r,e,n){let t=r.type==="BinaryExpression"?e[r.operator]:void 0;if(r.type!=="BinaryExpression"||!t)return;let s=/(?:[\s)]|\/\/.*|\/\*[\s\S]*?\*\/)*/y;return s.lastIndex=u(r.left).end,s.test(n),{start:s.lastIndex,end:s.lastIndex+r.operator.length,text:t}}a(ce,"withOperator");var $={NumericLiteral:"number",UpdateExpression:"number",TSNumberKeyword:"number",StringLiteral:"string",TemplateLiteral:"string",TSStringKeyword:"string",BooleanLiteral:"boolean",TSBooleanKeyword:"boolean",ArrayExpression:"array",TSArrayType:"array"},$e=[[/^(?:Math\.\w+|Number|parseInt|parseFloat)$|\.(?:indexOf|findIndex|getTime)$/,"number"],[/^(?:String|JSON\.stringify)$|\.(?:join|trim|toString|toFixed|to(?:Upper|Lower)Case|pad(?:Start|End))$/,"string"],[/^Boolean$|\.(?:includes|has|test|some|every|startsWith|endsWith|isArray)$/,"boolean"],[/^(?:Object\.(?:keys|values|entries)|Array\.from)$|\.(?:map|flatMap|filter|split)$/,"array"]],ve=/^(?:[=!]==?|[<>]=?|in|instanceof)$/,Ce=/Literal$|^Identifier$|(?:Call|Member|Unary)Expression$/,v=class{static{a(this,"Values")}text;places;#n;#e=new Map;#r=new Map;constructor(e,n,t){this.text=n,this.places=e,this.#n=t;for(let[s,o]of e.entries())this.#o(o,s)}scopeOf({parent:e=0}){let n=this.places[e];return n?.kind==="statement"||n?.kind==="arm"?this.scopeOf(n):e}returnedBy(e){return this.#r.get(e)??[]}declaredResultOf({returnType:e,async:n}){let t=e?.type==="TSTypeAnnotation"?e.typeAnnotation:void 0,s=n&&t?.type==="TSTypeReference"?t.typeParameters?.params[0]:t;return s&&$[s.type]}kindOf(e,n){let t=b(e);switch(t.type){case"Identifier":return this.#s(t.name,n);case"UnaryExpression":return t.operator==="!"?"boolean":/^[-+~]$/.test(t.operator)?"number":void 0;case"BinaryExpression":return ve.test(t.operator)?"boolean":t.operator==="+"&&H(t).some(({type:s})=>$[s]==="string")?"string":"number";case"LogicalExpression":return this.kindOf(t.right,n);case"ConditionalExpression":return this.kindOf(t.consequent,n)??this.kindOf(t.alternate,n);case"MemberExpression":return/^(?:length|size)$/.test(W(t.property,t.computed)??"")?"number":void 0;case"CallExpression":{let{callee:s}=t,o=s.type==="MemberExpression"?W(s.property,s.computed):"";return $e.find(([c])=>c.test(B(s)??`.${o}`))?.[1]}default:return $[t.type]}}other(e,n){let t=b(e);if(t.type==="NumericLiteral")return this.replace(t,String(t.value+1===t.value?0:t.value+1));if(t.type==="BooleanLiteral")return this.replace(t,String(!t.value));if(t.type==="StringLiteral")return this.replace(t,t.value?this.untyped("''"):"'wrong'");if(t.type==="ArrayExpression")return this.replace(t,this.untyped(t.elements.length>0?"[]":"[0]"));if(t.type==="ObjectExpression"&&t.properties.length>0)return this.replace(t,this.untyped("{}"));if(t.type==="NullLiteral"||B(t)==="undefined")return this.replace(t,this.untyped("1"));if(t.type.startsWith("JSX"))return this.replace(t,this.untyped("null"));if(n==="boolean")return this.turned(e);if(n==="array")return this.replace(e,this.untyped("[]"));if(!n)return this.replace(e,this.untyped("undefined"));let o=e.type==="BinaryExpression"&&/^[-+*/%]$/.test(e.operator)?E(e,this.text):this.#t(e);return this.replace(e,n==="number"?`${o} + 1`:`'wrong' + ${this.#t(e)}`)}turned(e){let n=e.type==="UnaryExpression"&&e.operator==="!";return this.replace(e,n?`!${E(e,this.text)}`:`!${this.#t(e)}`)}untyped(e){return this.#n?`${e} as any`:e}replace(e,n){return D({...u(e),text:n},this.text)}#t(e){let n=E(e,this.text);return Ce.test(e.type)?n:`(${n})`}#s(e,n){let t=this.#e.get(n),s=this.places[n];return t?.has(e)||n===0||!s?t?.get(e):this.#s(e,this.scopeOf(s))}#o(e,n){let{kind:t,node:s,holder:o,form:c}=e,l=t==="function"?n:this.scopeOf(e),f=a((i,d)=>{if(i.type==="AssignmentPattern"&&f(i.left,i.right),i.type!=="Identifier")return;let y=i.typeAnnotation?.type==="TSTypeAnnotation"?i.typeAnnotation.typeAnnotation:void 0,g=y?$[y.type]:d?this.kindOf(d,l):void 0;this.#e.set(l,(this.#e.get(l)??new Map).set(i.name,g))},"declare");if(t==="function"&&m(s))for(let i of s.params)f(i);if(s.type==="VariableDeclaration")for(let{id:i,init:d}of s.declarations)f(i,d);let p=t==="statement"&&c==="expression"&&m(o),h=s.type==="ReturnStatement"?s.argument:p&&s;h&&this.#r.set(l,[...this.returnedBy(l),h])}};function fe(r,e){try{return Pe(k(x(e,r),r,e),r,e)}catch(n){if(n instanceof SyntaxError||n instanceof RangeError)return;throw n}}a(fe,"sitesOf");function Pe(r,e,n){let t=new v(r,n,_(e));return r.map((s,o)=>{let{kind:c,node:l,parent:f,quiet:p,excluded:h,name:i}=s;if(c==="module")return{kind:c,start:0,end:n.length,shape:"",quiet:p,excluded:h};let d={kind:c,...u(l),parent:f,quiet:p,excluded:h};if(c==="function"&&m(l)){let{params:y,async:g,generator:P}=l,de=pe({type:"ArrayPattern",elements:y,async:g,generator:P});return{...d,shape:de,name:i,body:ee(l,o,t)}}return{...d,shape:p==="logging"?p:pe(l),breaks:c==="statement"?le(s,t):void 0}})}a(Pe,"describe");function pe(r){return q({type:"ParenthesizedExpression",expression:C(r)},!1).slice(0,16)}a(pe,"shapeOf");function C(r){if(r.type==="ExportNamedDeclaration"&&r.declaration)return C(r.declaration);if(r.type==="VariableDeclaration"&&!r.kind.includes("using"))return r.declarations.map(C);let e=a(n=>Array.isArray(n)?n.map(e).filter(s=>s!==void 0):z(n)?O(n,r)||n.type==="ClassBody"?{type:"LeftOut"}:m(n)?"key"in n?void 0:{type:"Function"}:/Statement$|Declaration$/.test(n.type)&&!Ae(n,r)?void 0:C(n):n??(r.type==="IfStatement"?void 0:n),"copy");return Object.fromEntries(Object.entries(r).map(([n,t])=>[n,e(t)]))}a(C,"ownCode");function Ae(r,e){return e.type==="LabeledStatement"||e.type.startsWith("For")&&"body"in e&&r!==e.body}a(Ae,"isOwnPart");var Ot={handles:a(r=>/\.[cm]?[jt]sx?$/.test(r),"handles"),sitesOf:a(async(r,e)=>fe(r,e),"sitesOf"),watch:a(async r=>new Map([[G,ue.default],...r.map(e=>[e.path,re(e)])]),"watch"),withSwitches:se,excludedFiles:ne};export{Ot as javascriptWatcher};
