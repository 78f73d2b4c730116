import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as ce,b as de}from"./chunk-757AJXAU.js";import{a as ge}from"./chunk-FFAMFJV4.js";import{c as pe,d as fe,e as ue}from"./chunk-VKNXEG5H.js";import{b as oe}from"./chunk-RM5X3UKT.js";import"./chunk-SSD2XSMV.js";import"./chunk-OMYXDRME.js";import{f as Z,g as ee,i as te,j as P,k as ne,l as _,m as re,n as se}from"./chunk-6QYE2POF.js";import"./chunk-E74OI5JM.js";import"./chunk-5V5M36TQ.js";import"./chunk-KYR2YGUM.js";import{b as X}from"./chunk-S7ZDWAYU.js";import"./chunk-HV534OWE.js";import"./chunk-C2XKSNK5.js";import"./chunk-XPROSGII.js";import{c as ae,d as ie,e as D,f as le,g as me}from"./chunk-AMUACG3N.js";import{a as w,e as J,f as y,g as N,h as j,i as I,j as L,k as Q,p as Y}from"./chunk-ETBWDLWN.js";import"./chunk-GS4FZIJM.js";import"./chunk-MRVATPMH.js";import"./chunk-INOY4VRH.js";import"./chunk-Z7NDUQYJ.js";import"./chunk-DYCC6IUL.js";import{a as q,b as M,c as V}from"./chunk-YLR7IXRS.js";import{a as W}from"./chunk-26UHF462.js";import"./chunk-XR2OD7FA.js";import"./chunk-VWUNW6Y3.js";import"./chunk-AHN2XAZC.js";import"./chunk-X3MCBKT5.js";import"./chunk-KNO6HL6T.js";import{a as c}from"./chunk-JXQA2DPP.js";import{createHash as De}from"node:crypto";var v=class{static{c(this,"Markup")}source;constructor(t){this.source=t}};function l(e,...t){return new v(e.reduce((i,o,r)=>i+he(t[r-1])+o))}c(l,"html");function he(e){return e instanceof v?e.source:e===void 0||e===!1?"":typeof e=="object"?e.map(he).join(""):M(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}c(he,"sourceOf");var Se=100,Ce={"+":"added","-":"removed","@":"gap"};function h(e){return Q(e).map(t=>typeof t=="string"?t:l`<code>${t.code}</code>`)}c(h,"lineHtml");function be(e){let{title:t,tone:i,folded:o,intro:r,columns:m,items:a}=e,s=a.slice(0,Se),n=J(e)-s.length;return l`<details class="card ${i}" ${!o&&"open"}><summary><h3>${h([t])}</h3></summary>
${r&&l`<p class="intro">${r}</p>`}
${m?Le(m,s):l`<ul class="items">${s.map(Me)}</ul>`}
${n>0&&l`<p class="intro">…and ${y(n)} more, all of them in <code>report.json</code>.</p>`}
</details>`}c(be,"sectionHtml");function O({kind:e,label:t,text:i}){let o=e==="diff"&&i.split(`
`),r=o?o.map(m=>l`<span class="${Ce[m[0]??""]}">${m}\n</span>`):i;return l`<figure class="${e}">${t&&l`<figcaption>${h(t)}</figcaption>`}<pre>\n${r}</pre></figure>`}c(O,"blockHtml");function Me({line:e,blocks:t=[]}){return l`<li><p>${h(e)}</p>${t.map(O)}</li>`}c(Me,"itemHtml");function Le(e,t){let i=t.map(({line:o})=>l`<tr>${o.map(r=>l`<td>${h([r])}</td>`)}</tr>`);return l`<table><tr>${e.map(o=>l`<th>${o}</th>`)}</tr>${i}</table>`}c(Le,"tableHtml");var U=`// Runs in the page. Text from the bundle enters the DOM only as text nodes.
const PAGE_ROWS = 50;
const STATUSES = { p: ['pass', '\u2713 passed'], f: ['fail', '\u2717 failed'], s: ['review', '\u2013 skipped'] };

function element(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

function addThemeSwitch() {
  let dark = matchMedia('(prefers-color-scheme: dark)').matches;
  const button = element('button', {}, dark ? 'Light' : 'Dark');
  button.onclick = () => {
    dark = !dark;
    document.documentElement.style.colorScheme = dark ? 'dark' : 'light';
    button.textContent = dark ? 'Light' : 'Dark';
  };
  document.querySelector('nav > div').append(button);
}

function addCopyButtons() {
  for (const figure of document.querySelectorAll('figure.command')) {
    const button = element('button', {}, 'Copy');
    button.onclick = async () => {
      await navigator.clipboard.writeText(figure.querySelector('pre').textContent);
      button.textContent = 'Copied';
    };
    figure.querySelector('figcaption').append(button);
  }
}

/** A side's results are letters, one for each time the case ran there. */
function resultsCell(letters) {
  const statuses = [...new Set(letters)].map((letter) => {
    const [tone, label] = STATUSES[letter];
    const times = letters.split(letter).length - 1;
    return element('span', { className: \`status \${tone}\` }, times > 1 ? \`\${label} \xD7\${times}\` : label);
  });
  return element('td', { className: 'results' }, ...statuses);
}

function caseRow({ name, place, sides, message }) {
  const about = element('td', { className: 'case' }, name, element('small', {}, place));
  if (message) about.append(element('details', {}, element('summary', {}, 'Message'), element('pre', {}, message)));
  return element('tr', {}, about, ...sides.map(resultsCell));
}

function showCases({ places, rows }) {
  const cases = rows.map(([place, name, sides, differs, message]) => ({
    place: places[place],
    name,
    sides,
    differs,
    message,
  }));
  const has = (letter) => cases.filter(({ sides }) => sides.some((letters) => letters.includes(letter)));
  const groups = { All: cases, Differ: cases.filter(({ differs }) => differs), Failed: has('f'), Skipped: has('s') };
  const [search, body, more, status] = ['search', 'rows', 'more', 'status'].map((id) =>
    document.getElementById(\`case-\${id}\`),
  );
  let group = 'All';
  let matches = [];

  const showMore = () => {
    body.append(...matches.slice(body.rows.length, body.rows.length + PAGE_ROWS).map(caseRow));
    more.hidden = body.rows.length === matches.length;
    status.textContent = \`\${body.rows.length.toLocaleString('en-US')} of \${matches.length.toLocaleString('en-US')} shown\`;
  };
  const filter = () => {
    const words = search.value.toLowerCase().split(' ').filter(Boolean);
    matches = groups[group].filter((entry) => {
      entry.text ??= \`\${entry.place} \${entry.name}\`.toLowerCase();
      return words.every((word) => entry.text.includes(word));
    });
    for (const button of buttons) button.setAttribute('aria-pressed', button.value === group);
    body.replaceChildren();
    showMore();
  };
  const buttons = Object.entries(groups).map(([name, members]) => {
    const onclick = () => {
      group = name;
      filter();
    };
    return element('button', { value: name, onclick }, \`\${name} \${members.length.toLocaleString('en-US')}\`);
  });
  search.after(...buttons);
  search.oninput = filter;
  more.onclick = showMore;
  filter();
}

addThemeSwitch();
addCopyButtons();
const caseData = document.getElementById('case-data');
if (caseData) showCases(JSON.parse(caseData.textContent));
`;var Ee=2e3,Re=8e6;function ve(e){let t=ce.filter(n=>e.some(({results:d})=>d[n])),i=e.filter(({message:n})=>n).length,o=Math.max(80,Math.min(Ee,Re/i)),r=new Map,m=e.map(({file:n,group:d,name:p,results:f,message:u})=>{let g=[n,d].filter(Boolean).join(" \xB7 ");r.has(g)||r.set(g,r.size);let x=t.map(F=>(f[F]??[]).map(b=>b[0]).join("")),z=new Set(x.join("")).size>1||!f.base||!f.head,S=u?M(L(u,o)):"";return[r.get(g),I(p),x,Number(z),S]}),a=c(([,,n,d])=>2*d+Number(n.join("").includes("f")),"weight"),s={places:[...r.keys()].map(n=>I(n)),rows:m.sort((n,d)=>a(d)-a(n))};return l`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Filter by name or file" aria-label="Filter cases"></div>
<div class="scroll"><table><thead><tr><th>Case</th>${t.map(n=>l`<th>${ae[n]}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table></div>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new v(JSON.stringify(s).replaceAll("<","\\u003c"))}</script>`}c(ve,"casesHtml");var K=3,He=500,Te=400,Ae=2e3;function k(e){return e===""?[]:e.replace(/\r?\n$/,"").split(/\r?\n/)}c(k,"linesOf");function E(e){let t=[],i=Ae;return e.forEach((o,r)=>{let a=e.slice(Math.max(0,r-K),r+K+1).some(({notable:n})=>n)&&i-- >0,s=t.at(-1);s?.shown===a?s.lines.push(o):t.push({shown:a,lines:[o]})}),l`<div class="listing">${t.map(({shown:o,lines:r})=>o?r.map(G):ze(r))}</div>`}c(E,"listingHtml");function ze(e){if(e.length<=K)return e.map(G);let t=V(e.length,"more line");return e.length>Te?l`<div class="fold">${t}, in the bundle</div>`:l`<details><summary class="fold">${t}</summary>${e.map(G)}</details>`}c(ze,"foldHtml");function G({numbers:e,text:t,style:i,sign:o,note:r}){let m=e.map(a=>l`<i>${a}</i>`);return l`<div class="line ${i}">${m}<b>${o}</b><span>${L(t,He)}</span>${r&&l`<em>${r}</em>`}</div>`}c(G,"lineHtml");function $(e,t,i,o){return l`<details class="card file" ${i&&"open"}><summary><h3><code>${e}</code></h3><span class="remark">${t}</span></summary>${o}</details>`}c($,"fileCardHtml");function R(){return l`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`}c(R,"unlistedHtml");var Fe=10,H={changedRan:{style:"ran added",sign:"\u2713",note:"changed, ran"},changedNotRan:{style:"missed removed",sign:"\u2717",note:"changed, did not run"},gained:{style:"ran",sign:"\u2713",note:"gained coverage"},lost:{style:"missed lost",sign:"\u2717",note:"lost coverage"}};function ye(e){return e.map(({coverage:t,source:i,lines:o},r)=>{if(i===void 0)return $(t.file,"",!1,R());let m=Be(i,t,o),[a=0,s=0]=[H.changedRan,H.changedNotRan].map(({note:d})=>m.filter(p=>p.note===d).length),n=a+s>0&&l`${a} of ${a+s} changed lines ran <span class="meter"><span style="width:${100*a/(a+s)}%"></span></span>`;return $(t.file,n,r<Fe,E(m))})}c(ye,"coveredFilesHtml");function Be(e,t,i){let[o,r]=[new Set(i?.covered),new Set(i?.uncovered)],m=k(e).map((a,s)=>{let n=o.has(s+1)?"ran":r.has(s+1)?"missed":void 0;return{numbers:[s+1],text:a,style:n,sign:n&&(n==="ran"?"\u2713":"\u2717"),notable:!1}});for(let a of Object.keys(H))for(let[s,n]of t[a])for(let d of m.slice(Math.max(0,s-1),n))Object.assign(d,H[a],{notable:!0});return m}c(Be,"markedLines");var we=`:root {
  color-scheme: light dark;
  --paper: light-dark(#f7f7f5, #121417);
  --card: light-dark(#fff, #1a1d22);
  --well: light-dark(#f4f5f6, #14161a);
  --ink: light-dark(#1c2024, #e4e7eb);
  --soft: light-dark(#5b636c, #9aa3ae);
  --rule: light-dark(#dfe1e4, #2e333b);
  --fail: light-dark(#c22a2f, #ff8583);
  --pass: light-dark(#17753c, #5ccb84);
  --review: light-dark(#8f5a00, #e9b44c);
  --inconclusive: light-dark(#4c5fa8, #9db0f5);
  --tone: var(--rule);
  --mono: 0.8125rem / 1.6 ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
.fail {
  --tone: var(--fail);
}
.pass {
  --tone: var(--pass);
}
.review {
  --tone: var(--review);
}
.inconclusive {
  --tone: var(--inconclusive);
}

* {
  box-sizing: border-box;
}
body {
  margin: 0;
  background: var(--paper);
  color: var(--ink);
  font:
    0.9375rem / 1.5 system-ui,
    sans-serif;
  overflow-wrap: anywhere;
}
header > div,
nav > div,
main {
  max-width: 68rem;
  margin: auto;
  padding: 0 1.25rem;
}
h1,
h2,
h3,
p,
figure,
dl,
dd {
  margin: 0;
}
h1 {
  margin: 0.4rem 0;
  font-size: clamp(1.35rem, 3.5vw, 2rem);
  line-height: 1.2;
  letter-spacing: -0.015em;
}
h2 {
  margin: 2.25rem 0 0.75rem;
  font-size: 1.2rem;
}
h3 {
  font-size: 1rem;
}
code,
pre,
.listing {
  font: var(--mono);
}
code {
  white-space: pre-wrap;
}
h1 code {
  font-size: 0.9em;
}
small,
dt,
th,
figcaption,
.intro,
.lead,
.remark {
  color: var(--soft);
}
ins {
  color: var(--pass);
  text-decoration: none;
}
del {
  color: var(--fail);
  text-decoration: none;
}
button,
input {
  padding: 0.3rem 0.7rem;
  border: 1px solid var(--rule);
  border-radius: 6px;
  background: var(--card);
  color: inherit;
  font: inherit;
  font-size: 0.875rem;
}
button,
summary {
  cursor: pointer;
}
button[aria-pressed="true"] {
  background: var(--ink);
  color: var(--card);
}

header {
  padding: 2rem 0 1.5rem;
  border-top: 5px solid var(--tone);
  background: color-mix(in srgb, var(--tone) 7%, var(--card));
}
.kicker {
  color: var(--tone);
  font-size: 0.875rem;
  font-weight: 600;
}
.provenance {
  margin-top: 0.9rem;
  color: var(--soft);
  font-size: 0.8125rem;
}
nav {
  position: sticky;
  top: 0;
  z-index: 1;
  border-block: 1px solid var(--rule);
  background: var(--card);
}
nav > div {
  display: flex;
  gap: 1.5rem;
  align-items: center;
  overflow-x: auto;
  white-space: nowrap;
}
nav a {
  padding: 0.7rem 0;
  color: inherit;
  font-weight: 500;
  text-decoration: none;
}
nav a:hover {
  box-shadow: inset 0 -2px var(--ink);
}
nav button {
  margin-left: auto;
}
main {
  padding-bottom: 4rem;
}
section {
  scroll-margin-top: 4rem;
}

.card {
  margin-bottom: 0.75rem;
  overflow: hidden;
  border: 1px solid var(--rule);
  border-radius: 8px;
  background: var(--card);
}
.card:is(.fail, .review, .pass, .inconclusive) {
  border-left: 4px solid var(--tone);
}
.card > summary,
.run > summary {
  display: flex;
  gap: 0.6rem;
  align-items: center;
  padding: 0.65rem 1rem;
}
.card > summary::before,
.run > summary::before {
  flex: none;
  width: 0.4rem;
  height: 0.4rem;
  border: solid var(--soft);
  border-width: 0 1.5px 1.5px 0;
  content: "";
  rotate: -45deg;
}
.card[open] > summary::before,
.run[open] > summary::before {
  rotate: 45deg;
}
.remark {
  flex: none;
  margin-left: auto;
  font-size: 0.8125rem;
  text-align: right;
}
.card > .intro {
  padding: 0 1rem 0.75rem;
}
.lead {
  margin-bottom: 0.75rem;
}
.items {
  margin: 0;
  padding: 0;
  list-style: none;
}
.items > li,
.body {
  padding: 0.65rem 1rem;
  border-top: 1px solid var(--rule);
}
figure {
  margin-top: 0.6rem;
}
figcaption {
  display: flex;
  gap: 0.35em;
  align-items: baseline;
  margin-bottom: 0.25rem;
  font-size: 0.8125rem;
}
figcaption button {
  margin-left: auto;
  padding: 0 0.5rem;
  font-size: 0.75rem;
}
pre {
  max-height: 32rem;
  margin: 0;
  padding: 0.5rem 0.75rem;
  overflow: auto;
  border-radius: 6px;
  background: var(--well);
  white-space: pre-wrap;
}
.command pre {
  max-height: 8rem;
}
.diff pre {
  padding-inline: 0;
}
.diff span {
  display: block;
  padding: 0 0.75rem;
}
.added {
  background: color-mix(in srgb, var(--pass) 14%, transparent);
}
.removed {
  background: color-mix(in srgb, var(--fail) 13%, transparent);
}
.lost {
  background: color-mix(in srgb, var(--review) 15%, transparent);
}
.gap {
  color: var(--soft);
}

table {
  width: 100%;
  border-collapse: collapse;
}
th,
td {
  padding: 0.45rem 1rem;
  border-top: 1px solid var(--rule);
  text-align: left;
  vertical-align: top;
}
th {
  font-size: 0.8125rem;
  font-weight: 500;
}
.controls {
  display: flex;
  flex-wrap: wrap;
  gap: 0.4rem;
  align-items: center;
  padding: 0.65rem 1rem;
}
.controls input {
  flex: 1 1 14rem;
}
.scroll {
  overflow-x: auto;
}
.case {
  min-width: 14rem;
}
.case small,
.who small,
.status {
  display: block;
}
.results {
  width: 8rem;
  min-width: 7rem;
}
.status {
  color: var(--tone);
  font-size: 0.8125rem;
}
.case summary {
  color: var(--soft);
  font-size: 0.8125rem;
}

.listing {
  border-top: 1px solid var(--rule);
}
.file {
  content-visibility: auto;
  contain-intrinsic-size: auto 3rem;
}
.line {
  display: flex;
}
.line i {
  flex: 0 0 3rem;
  padding-right: 0.6rem;
  color: var(--soft);
  font-style: normal;
  text-align: right;
  user-select: none;
}
.line b {
  flex: 0 0 1.5rem;
  font-weight: 400;
  user-select: none;
}
.line span {
  flex: 1;
  white-space: pre-wrap;
  tab-size: 4;
}
.line em {
  flex: none;
  padding: 0 1rem;
  color: var(--soft);
  font:
    0.75rem / 1.75 system-ui,
    sans-serif;
  user-select: none;
}
.ran b {
  color: var(--pass);
}
.missed b {
  color: var(--fail);
}
.fold {
  padding: 0.1rem 1rem;
  background: var(--well);
  color: var(--soft);
}
.meter {
  display: inline-flex;
  width: 4rem;
  height: 0.45rem;
  margin-left: 0.5rem;
  overflow: hidden;
  border-radius: 3px;
  background: var(--fail);
}
.meter span {
  background: var(--pass);
}

.run + .run {
  border-top: 1px solid var(--rule);
}
.who {
  flex: 0 1 14rem;
}
.track {
  position: relative;
  flex: 1 0 4rem;
  height: 1.4rem;
}
.run .remark {
  flex: 0 1 14rem;
}
.bar {
  position: absolute;
  inset-block: 0.3rem;
  min-width: 4px;
  border-radius: 3px;
  background: var(--tone);
}
.axis {
  display: flex;
  justify-content: space-between;
  margin: 0 15.6rem 0.4rem 16.6rem;
  border-top: 1px solid var(--rule);
  color: var(--soft);
  font-size: 0.75rem;
}
dl.card {
  display: grid;
  grid-template-columns: max-content 1fr;
  gap: 0.4rem 1.5rem;
  padding: 0.75rem 1rem;
}

@media (width < 48rem) {
  .axis,
  .line em {
    display: none;
  }
}
`;var je=10;function $e(e,t){let i=new Map(t.files.map(({path:r,kind:m})=>[r,m])),o=new Set(t.changes.flatMap(({cases:r})=>r.map(({file:m,line:a})=>`${a}:${m}`)));return e.map(({file:r,base:m,head:a},s)=>{let n=i.get(r)??"unchanged";if(m===void 0||a===void 0)return $(r,n,!1,R());let d=Ie(m,a).map(u=>o.has(`${u.numbers[1]}:${r}`)?{...u,note:"finding",notable:!0}:u),p=c(u=>d.filter(g=>g.sign===u).length,"signs"),f=m!==a&&l` <ins>+${p("+")}</ins> <del>−${p("\u2212")}</del>`;return $(r,[n,f],s<je,E(d))})}c($e,"testFilesHtml");function Ie(e,t){let[i,o]=[k(e),k(t)],r=[],[m,a]=[1,1],s=c(n=>{for(;a<n;m++,a++)r.push({numbers:[m,a],text:o[a-1]??"",notable:!1})},"commonUpTo");for(let{oldCount:n,newStart:d,newCount:p}of X(e,t)){s(d);for(let f of i.slice(m-1,m-1+n))r.push({numbers:[m++,""],text:f,style:"removed",sign:"\u2212",notable:!0});for(let f of o.slice(a-1,a-1+p))r.push({numbers:["",a++],text:f,style:"added",sign:"+",notable:!0})}return s(o.length+1),r}c(Ie,"alignedLines");function xe(e){let t=e.map(({summary:s})=>s).filter(({reused:s})=>!s),i=t.reduce((s,n)=>Math.min(s,n.startedAt),1/0),o=t.reduce((s,n)=>Math.max(s,n.startedAt+n.seconds-i),0),r=c(s=>(100*s/(o||1)).toFixed(2),"share"),m=new Set(e.map(({summary:s})=>D(s))).size>1,a=e.toSorted((s,n)=>s.summary.startedAt-n.summary.startedAt).map(s=>{let{summary:n}=s,d=n.reused?l`<small>reused from an earlier run</small>`:l`<span class="bar ${Pe(n)}" style="left:${r(n.startedAt-i)}%;width:${r(n.seconds)}%"></span>`;return l`<details class="run"><summary><span class="who">${ie(n)}${m&&l`<small>${D(n)}</small>`}</span>
<span class="track">${d}</span><span class="remark">${n.timedOut?"stopped":Y(n)} · ${N(n.seconds)}</span></summary>
${_e(s)}</details>`});return l`<div class="card">${a}<div class="axis"><span>0 s</span><span>${N(o)}</span></div></div>`}c(xe,"timelineHtml");function Pe({side:e,retries:t,timedOut:i,failed:o,exitCode:r}){return(t??e)==="reverse"?"inconclusive":!i&&o===0&&r===0?"pass":(t??e)==="cross"?"review":"fail"}c(Pe,"toneOf");function _e({summary:e,manifest:t,logs:i}){if(!t)return l`<p class="intro">This run's manifest is not in the bundle.</p>`;let{environment:o,overlay:r,command:m}=t,a=o.isolated?[" in ",w(o.image)]:[" on the machine itself, not isolated"],s=["Commit ",w(j(e.commit)),...r?[" with tests from ",w(j(r.fromCommit))]:[],...a,`. Exit code ${e.exitCode}. Evidence `,w(e.manifest.slice(0,12))];return l`<div class="body"><p>${h(s)}</p>${O({kind:"command",label:["Command"],text:m})}
${i.map(({path:n,text:d})=>O({kind:"message",label:[n===te?"Output":w(n)],text:d||"(no output)"}))}</div>`}c(_e,"detailsHtml");var Ue={signature:"Every file matched its hash, and the signature matched the given key.",digest:"Every file matched its hash, and the digest matched the one given.",unchecked:"Every file matched its hash. To know where the bundle came from, compare its digest with the check\u2019s."};function ke({bundle:e,origin:t,cases:i,tests:o,covered:r,runs:m}){let{report:a,manifest:s,digest:n}=e,{verdict:d,headline:p,summary:f,sections:u,footer:g}=me(a,n),x=u.filter(({columns:b})=>!b),z=l`<p class="lead">${le(a.coverage).join(" ")}</p>`,S=[{id:"findings",title:"Findings",body:x.length>0&&x.map(be)},{id:"tests",title:"Test files",size:o.length,body:o.length>0&&$e(o,a)},{id:"coverage",title:"Coverage",body:r.length>0&&[z,ye(r)]},{id:"runs",title:"Runs and logs",size:m.length,body:m.length>0&&xe(m)},{id:"cases",title:"Cases",size:i.length,body:i.length>0&&ve(i)},{id:"bundle",title:"Bundle",body:Ke(e)}].filter(({body:b})=>b),F=De("sha256").update(U).digest("base64");return l`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${F}'; base-uri 'none'; form-action 'none'">
<title>${p}</title><style>${new v(we)}</style></head><body>
<header class="${d}"><div><p class="kicker">${["Onus",s.repository,`run ${s.runId}`].filter(Boolean).join(" \xB7 ")}</p>
<h1>${h([p])}</h1><p>${h(f)}</p><p class="provenance">${h(g)}<br>${Ue[t]}</p></div></header>
<nav><div>${S.map(({id:b,title:B,size:C})=>l`<a href="#${b}">${B} <small>${C&&y(C)}</small></a>`)}</div></nav>
<main>${S.map(({id:b,title:B,body:C})=>l`<section id="${b}"><h2>${B}</h2>${C}</section>`)}</main>
<script>${new v(U)}</script></body></html>
`.source}c(ke,"renderPage");function Ke({manifest:{commits:e,tools:t,files:i,missing:o,formatVersion:r}}){let m=c((a,s)=>s.length>0&&l`<dt>${a}</dt><dd>${s.map(n=>l`<p>${n}</p>`)}</dd>`,"fact");return l`<dl class="card">${[m("Base",[l`<code>${e.base}</code>`]),m("Head",[l`<code>${e.head}</code>`]),m("Images",t.images.map(({image:a,id:s})=>l`<code>${a}</code> ${s!==a&&l`<small><code>${s}</code></small>`}`)),m("Packed by",[`Onus ${t.onus}, format ${r}, ${y(Object.keys(i).length)} files`]),m("Does not hold",o.map(({path:a,reason:s})=>l`<code>${a}</code> <small>${s}</small>`))]}</dl>`}c(Ke,"factsHtml");var T=1024*1024,A={oneSource:T,allSources:12*T,oneLog:T/4,allLogs:8*T};async function tn(e,t={}){let i=await pe(e,t),{report:o,manifest:r}=i,m=de(ge(i).runs),{texts:a,manifests:s}=await Ge(i),{after:n}=await ue(i),d=c(p=>Object.hasOwn(r.files,p)?a.get(p):"","keptText");return ke({bundle:i,origin:t.publicKey!==void 0?"signature":t.digest!==void 0?"digest":"unchecked",cases:m,tests:oe(o).map(p=>({file:p,base:d(P("base",p)),head:d(P("head",p))})).filter(({base:p,head:f})=>p!==""||f!==""),covered:(o.coverage.files??[]).map(p=>({coverage:p,source:a.get(ne(p.file)),lines:n?.[p.file]})),runs:o.behavior.runs.map(p=>{let f=s.get(_(p.manifest)),u=(f?.artifacts??[]).filter(({kind:g})=>g==="log").map(g=>({path:g.path,text:a.get(re(p.manifest,g))??"(not in the bundle)"}));return{summary:p,manifest:f,logs:u}})})}c(tn,"viewBundle");async function Ge(e){let t={texts:new Map,manifests:new Map},i=Object.keys(e.manifest.files),o=new Set(i.filter(n=>se(n)==="log")),r=new Set(i.filter(n=>n.startsWith(Z)||n.startsWith(ee))),m=e.report.behavior.runs.map(n=>_(n.manifest)),a=Math.floor(Math.min(A.oneLog,A.allLogs/o.size)),s=A.allSources;for await(let{path:n,bytes:d}of fe(e,[...o,...r,...m]))if(o.has(n))t.texts.set(n,qe(d,a));else if(!r.has(n))t.manifests.set(n,W(d));else if(d.length<=Math.min(A.oneSource,s)){let p=q(d);if(p.includes("\0"))continue;s-=d.length,t.texts.set(n,p)}return t}c(Ge,"readShown");function qe(e,t){if(e.length<=t)return e.toString();let i=Math.floor(t/4),o=`

[${y(e.length-t)} bytes are left out here, and are in the bundle]

`;return e.toString("utf8",0,i)+o+e.toString("utf8",e.length-(t-i))}c(qe,"startAndEnd");export{tn as viewBundle};
