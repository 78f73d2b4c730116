import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{f as y}from"./chunk-UORDC7D5.js";import{b as g}from"./chunk-FZUBZJYC.js";import{a as f,c as d,e as m,f as h}from"./chunk-OVOQX3VL.js";import{a as l}from"./chunk-DYCC6IUL.js";import{a as o,c as k,e as v}from"./chunk-JXQA2DPP.js";var b=k((q,$)=>{$.exports=`// What the JavaScript runners' hooks share. Their syntax stays within Node 10, which old projects pin.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const os = require('os');
const path = require('path');

const repository = fs.realpathSync(process.env.ONUS_REPO);
const request = JSON.parse(fs.readFileSync(path.join(__dirname, process.env.ONUS_REQUEST), 'utf8'));
const asked = new Set(request.files);
const askedCases = new Map(request.cases.map(([file, names]) => [file, new Set(names)]));
// Bound now, because tests that share this process may replace them.
const { writeSync } = fs;
const { setTimeout: later } = global;
const exit = process.exit.bind(process);
const appendResult = appenderTo(path.join(process.env.ONUS_OUT, 'results.ndjson'));
let hasFailure = false;

/** Maps each compiled test file to its source, under which its results are reported. */
const sources = new Map();
for (const [source, outputs] of request.built || []) {
  const output = outputs.find((one) => !sources.has(one) && fs.existsSync(path.join(repository, one)));
  if (output) sources.set(output, source);
}

/** Writes at once, so that earlier results survive a hang or an exit. While a test has the file system mocked, text waits. */
function appenderTo(file) {
  const descriptor = fs.openSync(file, 'a');
  let unwritten = '';
  return (text) => {
    unwritten += text;
    try {
      writeSync(descriptor, unwritten);
      unwritten = '';
    } catch (_) {}
  };
}

function record(entry) {
  appendResult(\`\${JSON.stringify(entry)}\\n\`);
  if (entry.status === 'failed') hasFailure = true;
}

/** For the end of a run. A test that fails often skips closing its server, and the process would then never exit. */
function exitSoonAfterFailure() {
  if (hasFailure) later(() => exit(1), 2000).unref();
}

function repositoryPath(file) {
  const relative = path.relative(repository, path.resolve(file));
  return sources.get(relative) || relative;
}

function isAsked(file) {
  return request.all || asked.has(repositoryPath(file));
}

function isAskedCase(file, titles) {
  const names = askedCases.get(repositoryPath(file));
  return (
    !names || names.has(titles.join(' > ').split(\`file://\${repository}/\`).join('').split(\`\${repository}/\`).join(''))
  );
}

/** The line of the innermost frame of \`stack\` that is in \`file\`. */
function lineIn(stack, file) {
  const names = [file, encodeURI(file)].map((name) => \`\${name}:\`);
  for (const frame of String(stack).split('\\n')) {
    const name = names.find((candidate) => frame.includes(candidate));
    const line = name && parseInt(frame.slice(frame.indexOf(name) + name.length), 10);
    if (line) return line;
  }
  return undefined;
}

function describeError(error) {
  if (!error || typeof error.message !== 'string') return String(error);
  return !error.name || /^(Assertion)?Error$/.test(error.name) ? error.message : \`\${error.name}: \${error.message}\`;
}

/** Runners keep one core for themselves, which on a machine with two leaves half of it idle. */
function defaultWorkers() {
  const cores = os.availableParallelism ? os.availableParallelism() : os.cpus().length;
  return cores <= 2 ? Math.max(1, cores) : cores - 1;
}

/** A test may parse the process's arguments, so Onus's are taken out once the runner has read them. A worker has none. */
function keepScriptArguments() {
  if (process.argv.slice(2).some((word) => word.includes(process.env.ONUS_TOOLS)))
    process.argv.splice(2, Infinity, ...request.scriptArguments);
}

module.exports = {
  appenderTo,
  defaultWorkers,
  describeError,
  exitSoonAfterFailure,
  isAsked,
  isAskedCase,
  keepScriptArguments,
  lineIn,
  record,
  repository,
  repositoryPath,
  request,
  sources,
};
`});async function c(e,t,r){let s=await Promise.all(t.map(n=>e.readText(n)));return t.filter((n,i)=>r(s[i]??""))}o(c,"filterByText");var x=`# Sourced. Gives a command the PATH that a package script would have, without a package manager, which might download.
onus_modules=
onus_bins=
onus_folder=$PWD
while :; do
  onus_modules="$onus_modules$onus_folder/node_modules:"
  onus_bins="$onus_bins$onus_folder/node_modules/.bin:"
  [ -n "$onus_folder" ] || break
  onus_folder=\${onus_folder%/*}
done
export PATH="$onus_bins$PATH"

onus_has_package() (
  IFS=:
  for folder in $onus_modules; do
    [ -d "$folder/$1" ] && exit 0
  done
  exit 1
)

onus_need() {
  command -v "$1" >/dev/null && return
  echo "$1 is not installed. Add it to the project's dependencies, or set environment.setup in onus.yaml." >&2
  exit 127
}

onus_exec() {
  onus_need "$1"
  exec "$@"
}
`;var S=v(b(),1);var j=["js","ts","cjs","mjs","cts","mts","jsx","tsx","json"],A=["",...[".","/index."].flatMap(e=>j.map(t=>e+t))],E=[".babelrc","babel.config",".swcrc"],w=/(?<![\w.])(?:describe|context|it|specify|suite|test|tape)(?:\.\w+)?\s*\(/,I=/^(?:(?:before|after)(?:Each|All)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m,N=/\b(?:describe|context|it|specify|suite|test|tape)\s*\.\s*only\b|^\s*f(?:it|describe)\(/m,u=/\.[cm]?[jt]sx?$/,H=/(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/,T=/(?:^|\/)node_modules\//,P=/(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/,J={files:u,command:/\b(?:vitest|jest|mocha|ava|jasmine|tape?|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/,installed:T,skipPatterns:[["only",/\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.only\b|^f(?:it|describe)[(.]|[{,]\s*only: ?true/],["skip",/\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.(?:skip|todo|(?:skip|run|todo)If)\b/],["skip",/\b(?:it|test|describe)(?:\.\w+){0,3}\.(?:fails?|failing(?:If)?|fixme|if)\b/],["skip",/^x(?:it|test|describe|context|specify)[(.]|\b(?:this|t|ctx|task)\.(?:skip|todo)\(|^(?:skip|pending)\(/],["skip",/(?:^|[{,]\s*)(?:skip|todo): ?(?!false|\d)\S/]],unnamedTests(e,t){let r=t.filter(s=>P.test(s));return c(e,r,s=>w.test(s))}};function G(e,t){return f(e,t)&&!T.test(e)}o(G,"isOwnFile");function V(e,t){return c(e,t,r=>!w.test(r))}o(V,"withoutTests");function X(e,t){return c(e,t,r=>I.test(r)||N.test(r))}o(X,"actingOnOthers");function L(e,t,r){return r.flatMap(s=>{let n=h(t,s);return[...A.map(a=>n+a),n.replace(/js$/,"ts")].find(a=>e.has(a))??[]})}o(L,"modulesAt");function K(e,t){return m(t).flatMap(r=>L(e,r,E))}o(K,"transformConfigs");function Q(e,t,r){let s=e.length>0?r.paths().filter(t):[];return e.some(i=>s.some(i))?i=>t(i)&&e.some(a=>a(i)):t}o(Q,"narrowedBy");var z=y('. "$ONUS_TOOLS/node-bin.sh"',{"node-bin.sh":x,"results.cjs":S.default});async function C(e,t){let r=await e.readText(t);if(!r||r.length>l.parsedSourceBytes)return[];let{parseSource:s}=await import("./chunk-AG4QAYKJ.js"),n=u.test(t)?r:`(${r}
)`;try{return p(s(n,t).program,[],n)}catch(i){if(i instanceof SyntaxError||i instanceof RangeError)return[];throw i}}o(C,"readLiterals");function p(e,t,r){if(e.type==="StringLiteral"||e.type==="BooleanLiteral"&&e.value)return[{keys:t,value:String(e.value)}];let s=o(({start:n,end:i})=>r.slice(n??0,i??0),"textOf");if(e.type==="TemplateLiteral")return[{keys:t,value:s(e).slice(1,-1).replace(/\\(.)/g,"$1")}];if(e.type==="ObjectProperty"){let n=e.key.type==="StringLiteral"?e.key.value:s(e.key);return p(e.value,[...t,n],r)}return Object.values(e).flat().flatMap(n=>n?.type?p(n,t,r):[])}o(p,"literalsBelow");function _(e,t=[]){return typeof e=="string"||e===!0?[{keys:t,value:String(e)}]:typeof e!="object"||e===null||t.length>l.nesting?[]:Object.entries(e).flatMap(([r,s])=>_(s,Array.isArray(e)?t:[...t,r]))}o(_,"literalsIn");async function ne(e,t,r){return d(t)==="package.json"?_((await g(e,t))?.[r]):C(e,t)}o(ne,"readRunnerSettings");function oe(e,...t){return e.filter(({keys:r})=>t.some(s=>`.${r.join(".")}`.endsWith(`.${s}`))).map(({value:r})=>r)}o(oe,"valuesAt");export{c as a,u as b,H as c,J as d,G as e,V as f,X as g,L as h,K as i,Q as j,z as k,C as l,_ as m,ne as n,oe as o};
