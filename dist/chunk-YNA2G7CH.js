import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{c as I}from"./chunk-STRXNXKP.js";import{b as L}from"./chunk-JKLXJUUA.js";import{a as v,b as w}from"./chunk-7LX54XUB.js";import{a as A,c as N,e as C,f as P}from"./chunk-OVOQX3VL.js";import{a as x}from"./chunk-DYCC6IUL.js";import{a as h}from"./chunk-XPW3MXNN.js";import{a as E}from"./chunk-X3MCBKT5.js";import{a as j}from"./chunk-PKAKSO3I.js";import{a as o,c as K,e as Q}from"./chunk-JXQA2DPP.js";var J=K((Ve,ge)=>{ge.exports=`// What the JavaScript runners' hooks share. Their syntax stays within Node 10, which old projects pin.
// biome-ignore-all lint/style/useNodejsImportProtocol: the prefix needs Node 14
const fs = require('fs');
const path = require('path');

const repository = fs.realpathSync(process.env.ONUS_REPO);
const resultsFile = path.join(process.env.ONUS_OUT, 'results.ndjson');
const request = JSON.parse(fs.readFileSync(path.join(__dirname, process.env.ONUS_REQUEST), 'utf8'));
const asked = new Set(request.files);
const askedCases = new Map(request.cases.map(([file, names]) => [file, new Set(names)]));
// Opened and bound now, because tests that share this process may replace parts of fs.
const descriptor = fs.openSync(resultsFile, 'a');
const { writeSync } = fs;

/** Maps each compiled test file to its source, under which its results are reported. */
const sources = new Map();
for (const [source, outputs] of request.built || []) {
  const output = outputs.find((one) => !sources.has(one) && fs.existsSync(path.join(repository, one)));
  if (output) sources.set(output, source);
}

/** Writes a record at once, so that earlier results survive a hang or an exit. */
function record(entry) {
  writeSync(descriptor, \`\${JSON.stringify(entry)}\\n\`);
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

module.exports = { describeError, isAsked, isAskedCase, lineIn, record, repository, repositoryPath, request, sources };
`});var Y=3e3,Z=10;function $e(e,t){let n=new Map;return s=>{if(n.has(s))return n.get(s)===!0;let r=n.size===0?[s,...t]:[s];I(Y+r.length/Z,()=>{for(let l of r)n.set(l,e.test(l))});let i=r.find(l=>!n.has(l));if(i===void 0)return n.get(s)===!0;throw new j(`The test runner's pattern ${e} takes too long to match ${i}. Rewrite it with no repetition inside another.`)}}o($e,"boundedMatcher");function F(e){return e.replace(/[\\^$.*+?()[\]{}|]/g,"\\$&").replace(new RegExp("\\p{Cc}","gu"),t=>`\\x${t.charCodeAt(0).toString(16).padStart(2,"0")}`)}o(F,"escapeRegExp");import{stripVTControlCharacters as ee}from"node:util";var T=2e3,M=/^[ \t]+(?:at (?:.*:\d+(?::\d+)?\)?(?: \{)?|.*\((?:<anonymous>|native|index \d+)\))|❯ .*:\d+:\d+)$/;function O(e,t){return e.replaceAll(`file://${t}/`,"").replaceAll(`${t}/`,"")}o(O,"withoutRepoPath");function m(e,t){let s=O(ee(e.slice(0,20*T)),t).split(/\r?\n/).filter(r=>!M.test(r)).map(r=>r.trimEnd()).join(`
`).replace(/\n{3,}/g,`

`).trim();return s.length>T?`${s.slice(0,T).toWellFormed()}\u2026`:s}o(m,"conciseMessage");function R({timedOut:e,exitCode:t}){return e?"The run was stopped before it finished.":`The runner exited with code ${t} before it finished.`}o(R,"whyUnanswered");function q(e){let t=e.outputTail.split(`
`).filter(n=>!M.test(n));return`${R(e)}
${m(t.slice(-20).join(`
`),e.repoPath)}`.trim()}o(q,"whyNoResults");async function S(e,t,n){let s=await Promise.all(t.map(r=>e.readText(r)));return t.filter((r,i)=>n(s[i]??""))}o(S,"filterByText");var te=3e4,ne=/\((?:outside any test|whole file)\)$/,se=String.raw`(?:(?:file://)?/\S*/)?`;function g({cases:e=[],all:t}){let n=new Map;for(let{file:s,name:r}of t?[]:e)h(n,s,()=>[]).push(r);return new Map([...n].filter(([,s])=>s.every(r=>r!==""&&!ne.test(r))))}o(g,"casesByFile");function re(e){let t=g(e);return t.size>0&&e.files.every(n=>t.has(n))}o(re,"asksOnlyForCases");function Le(e){if(!re(e))return;let t=[...g(e).values()].flat();return B(t.map(n=>`${n.split(" > ").map(U).join("[ >]+")}\\s*$`))}o(Le,"namePattern");function Fe(e){return B(e.map(t=>`^${U(t.split(" > ")[0]??"")}(?: > |$)`))}o(Fe,"outermostPattern");function U(e){return e.split(/(?<=[\s'"`([=:,])/).map(t=>se+F(t)).join("")}o(U,"titlePattern");function B(e){let t=[...new Set(e)].join("|");return t.length<=te?t:void 0}o(B,"anyOf");function oe(e,t){let n=`request-${E(e).slice(0,16)}.${t}`;return{name:n,tools:{[n]:e}}}o(oe,"requestFile");function H(e,t){return(n,s,r,i)=>{let{files:l,all:u=!1,coverage:f=!1,loadsAll:c=!1,bail:y=!1}=n,b={files:l.toSorted(),cases:[...g(n)],all:u,coverage:f,loadsAll:c,bail:y},d=oe(JSON.stringify({...b,...i}),"json");return{command:[`export ONUS_REQUEST=${d.name}`,e,...s].join("; ").trim(),tools:{...t,...r,...d.tools}}}}o(H,"hookedCommands");async function Ge(e,t){let n=(t.files.get("results.ndjson")?.toString()??"").split(`
`);return ue(e,t,n.slice(0,-1).map(ie))}o(Ge,"readHookResults");function ie(e){try{let t=JSON.parse(e);if(ae(t))return t}catch{}return{type:"error",message:`A line of the runner's results cannot be read: ${e.slice(0,200)}`}}o(ie,"recordOf");function ae(e){let{type:t,file:n,files:s,inSource:r=[],path:i,status:l,state:u,message:f="",project:c=""}=e;return typeof f!="string"||typeof c!="string"?!1:t==="collected"?_(s)&&_(r):t==="error"?"message"in e:typeof n!="string"?!1:t==="unseen"?_(i)&&Number.isInteger(e.line):t==="case"?le(i)&&["passed","failed","skipped"].includes(l):t==="file"&&["ran","load-failed","unanswered"].includes(u)}o(ae,"isRecord");function le(e){return Array.isArray(e)&&e.every(t=>t===null||typeof t!="object")}o(le,"isTitles");function _(e){return Array.isArray(e)&&e.every(t=>typeof t=="string")}o(_,"isTexts");function ue(e,t,n){let s=[],r=[],i=new Map,l=[];for(let a of n)a.type==="case"&&s.push(pe(a,t.repoPath)),a.type==="unseen"&&l.push({file:a.file,name:a.path.join(" > "),line:a.line}),a.type==="error"&&r.push(m(a.message,t.repoPath)),a.type==="file"&&h(i,a.file,()=>[]).push(a);let u=n.findLast(a=>a.type==="collected"),f=u&&v(u.files,a=>a),c=f&&[...f.keys()].sort(),y=new Set(e.all?[...c??[],...i.keys()]:e.files),b=[...i.values()].flat().filter(({state:a})=>e.loadsAll&&a==="load-failed"),d=w([...y,...b.map(({file:a})=>a)]).map(a=>de(a,i.get(a)??[],f,t)),p={cases:s.filter(ce(e,y)),files:d,errors:w(r),collected:c,inSource:u?.inSource};l.length>0&&Object.assign(p,{unseen:l});let V=p.cases.some(({status:a})=>a==="failed")||d.some(({state:a})=>a==="load-failed");return e.bail&&V?fe(p):(!c&&i.size===0?p.errors.push(q(t)):d.some(({state:a})=>a==="unanswered")&&p.errors.push(R(t)),p)}o(ue,"resultOf");function ce(e,t){let n=new Map([...g(e)].map(([s,r])=>[s,new Set(r)]));return({file:s,name:r,status:i})=>t.has(s)&&(i!=="skipped"||(n.get(s)?.has(r)??!0))}o(ce,"isAnswerTo");function fe(e){let t=new Set(e.cases.filter(({status:s})=>s==="failed").map(({file:s})=>s)),n=e.files.map(s=>s.state!=="unanswered"?s:t.has(s.file)?{file:s.file,state:"ran"}:{...s,message:"The run stopped at its first failure, before this file finished."});return{...e,files:n,cases:e.cases.filter(({status:s})=>s!=="skipped")}}o(fe,"stoppedAtFailure");function pe(e,t){let{file:n,path:s,project:r,status:i,line:l,message:u,flaky:f}=e,c={file:n,name:O(s.join(" > "),t),status:i};return r&&(c.project=r),Number.isInteger(l)&&(c.line=l),i==="failed"&&u&&(c.message=m(u,t)),i==="passed"&&f&&(c.flaky=!0),c}o(pe,"caseOf");function de(e,t,n,s){let r=t.find(({state:l})=>l==="load-failed")??t.find(({state:l})=>l==="unanswered");if(r)return{file:e,state:r.state,message:m(r.message??"",s.repoPath)};if(n&&!n.has(e))return{file:e,state:"not-collected"};if(t.length<(n?.get(e)?.length??1))return{file:e,state:"unanswered",message:R(s)};let i=t.reduce((l,u)=>l+(typeof u.seconds=="number"?u.seconds:0),0);return{file:e,state:"ran",seconds:i}}o(de,"fileResult");var D=`# Sourced. Gives a command the PATH that a package script would have, without a package manager, which might download.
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

onus_exec() {
  command -v "$1" >/dev/null && exec "$@"
  echo "$1 is not installed. Add it to the project's dependencies, or set environment.setup in onus.yaml." >&2
  exit 127
}
`;var G=Q(J(),1);var ye=["js","ts","cjs","mjs","cts","mts","jsx","tsx","json"],he=["",...[".","/index."].flatMap(e=>ye.map(t=>e+t))],Re=[".babelrc","babel.config",".swcrc"],W=/(?<![\w.])(?:describe|context|it|specify|suite|test)(?:\.\w+)?\s*\(/,Se=/^(?:(?:before|after)(?:Each)?|suite(?:Setup|Teardown)|setup|teardown)\s*\(/m,be=/\b(?:describe|context|it|specify|suite|test)\s*\.\s*only\b/,$=/\.[cm]?[jt]sx?$/,et=/(?:^|[/.])(?:test|spec)\.[cm]?[jt]sx?$/,X=/(?:^|\/)node_modules\//,xe=/(?:^|\/)(?:test\/[^/]+|__tests__\/.+)\.[cm]?[jt]sx?$/,tt={files:$,command:/\b(?:vitest|jest|mocha|ava|playwright)\b|\s--test\b|\b(?:bun|deno) test\b/,installed:X,skipPatterns:[["only",/\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.only\b|^f(?:it|describe)[(.]|[{,]\s*only: ?true/],["skip",/\b(?:it|test|describe|suite|context|specify)(?:\.\w+){0,3}\.(?:skip|skipIf|runIf|todo)\b/],["skip",/^x(?:it|test|describe|context|specify)[(.]|\b(?:this|t|ctx|task)\.(?:skip|todo)\(|^skip\(/],["skip",/(?:^|[{,]\s*)(?:skip|todo): ?(?!false|\d)\S/]],unnamedTests(e,t){let n=t.filter(s=>xe.test(s));return S(e,n,s=>W.test(s))}};function nt(e,t){return A(e,t)&&!X.test(e)}o(nt,"isOwnFile");function st(e,t){return S(e,t,n=>!W.test(n))}o(st,"withoutTests");function rt(e,t){return S(e,t,n=>Se.test(n)||be.test(n))}o(rt,"actingOnOthers");function we(e,t,n){return n.flatMap(s=>{let r=P(t,s);return[...he.map(l=>r+l),r.replace(/js$/,"ts")].find(l=>e.has(l))??[]})}o(we,"modulesAt");function ot(e,t){return C(t).flatMap(n=>we(e,n,Re))}o(ot,"transformConfigs");function it(e,t,n){let s=e.length>0?n.paths().filter(t):[];return e.some(i=>s.some(i))?i=>t(i)&&e.some(l=>l(i)):t}o(it,"narrowedBy");var at=H('. "$ONUS_TOOLS/node-bin.sh"',{"node-bin.sh":D,"results.cjs":G.default});async function Te(e,t){let n=await e.readText(t);if(!n||n.length>x.parsedSourceBytes)return[];let{parseSource:s}=await import("./chunk-MTI6HQOD.js"),r=$.test(t)?n:`(${n}
)`;try{return k(s(r,t).program,[],r)}catch(i){if(i instanceof SyntaxError||i instanceof RangeError)return[];throw i}}o(Te,"readLiterals");function k(e,t,n){if(e.type==="StringLiteral"||e.type==="BooleanLiteral"&&e.value)return[{keys:t,value:String(e.value)}];let s=o(({start:r,end:i})=>n.slice(r??0,i??0),"textOf");if(e.type==="TemplateLiteral")return[{keys:t,value:s(e).slice(1,-1).replace(/\\(.)/g,"$1")}];if(e.type==="ObjectProperty"){let r=e.key.type==="StringLiteral"?e.key.value:s(e.key);return k(e.value,[...t,r],n)}return Object.values(e).flat().flatMap(r=>r?.type?k(r,t,n):[])}o(k,"literalsBelow");function z(e,t=[]){return typeof e=="string"||e===!0?[{keys:t,value:String(e)}]:typeof e!="object"||e===null||t.length>x.nesting?[]:Object.entries(e).flatMap(([n,s])=>z(s,Array.isArray(e)?t:[...t,n]))}o(z,"literalsIn");async function mt(e,t,n){return N(t)==="package.json"?z((await L(e,t))?.[n]):Te(e,t)}o(mt,"readRunnerSettings");function gt(e,...t){return e.filter(({keys:n})=>t.some(s=>`.${n.join(".")}`.endsWith(`.${s}`))).map(({value:n})=>n)}o(gt,"valuesAt");export{$e as a,F as b,g as c,re as d,Le as e,Fe as f,O as g,m as h,q as i,oe as j,H as k,Ge as l,ue as m,S as n,$ as o,et as p,tt as q,nt as r,st as s,rt as t,we as u,ot as v,it as w,at as x,Te as y,z,mt as A,gt as B};
