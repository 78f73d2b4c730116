import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{b as oe}from"./chunk-EQJH6W3O.js";import"./chunk-OA3O6JQ2.js";import{a as me,b as ce}from"./chunk-N5ERL77W.js";import{a as ue}from"./chunk-ZN544JHY.js";import{c as de,d as pe,e as fe}from"./chunk-YBROIIHU.js";import"./chunk-ERGVQIY7.js";import{f as Y,g as Z,i as ee,j as P,k as te,l as _,m as ne,n as re}from"./chunk-HIBRBJ43.js";import"./chunk-S5TCG2K7.js";import"./chunk-ZB6JWNGN.js";import"./chunk-7VSS2UQC.js";import{b as X}from"./chunk-B4P6Z54A.js";import"./chunk-W7NFXSAP.js";import"./chunk-EGSMDZSI.js";import{c as se,d as ae,e as D,f as ie,g as le}from"./chunk-HFEHJ24L.js";import"./chunk-B7K4HJDQ.js";import{a as w,d as y,e as N,f as j,g as I,h as L,i as J,n as Q}from"./chunk-JREP4H2W.js";import"./chunk-J7FHZBXZ.js";import"./chunk-WUIKKRSY.js";import"./chunk-CI3WFDW7.js";import"./chunk-ISOXL4YD.js";import{a as q,b as M,c as V}from"./chunk-JPIYVPNU.js";import{a as W}from"./chunk-OWFHR4EU.js";import"./chunk-PYZY4VD3.js";import"./chunk-ZNR7COQW.js";import"./chunk-YAXRLGMB.js";import"./chunk-SPOV7EKY.js";import"./chunk-UTNV45AW.js";import{a as c}from"./chunk-B5XTMXFK.js";import{createHash as _e}from"node:crypto";var v=class{static{c(this,"Markup")}source;constructor(t){this.source=t}};function l(e,...t){return new v(e.reduce((i,a,r)=>i+ge(t[r-1])+a))}c(l,"html");function ge(e){return e instanceof v?e.source:e===void 0||e===!1?"":typeof e=="object"?e.map(ge).join(""):M(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}c(ge,"sourceOf");var ke=100,Se={"+":"added","-":"removed","@":"gap"};function h(e){return J(e).map(t=>typeof t=="string"?t:l`<code>${t.code}</code>`)}c(h,"lineHtml");function he({title:e,tone:t,folded:i,intro:a,columns:r,items:m}){let o=m.slice(0,ke),s=m.length-o.length;return l`<details class="card ${t}" ${!i&&"open"}><summary><h3>${h([e])}</h3></summary>
${a&&l`<p class="intro">${a}</p>`}
${r?Me(r,o):l`<ul class="items">${o.map(Ce)}</ul>`}
${s>0&&l`<p class="intro">…and ${y(s)} more, all of them in <code>report.json</code>.</p>`}
</details>`}c(he,"sectionHtml");function O({kind:e,label:t,text:i}){let a=e==="diff"&&i.split(`
`),r=a?a.map(m=>l`<span class="${Se[m[0]??""]}">${m}\n</span>`):i;return l`<figure class="${e}">${t&&l`<figcaption>${h(t)}</figcaption>`}<pre>\n${r}</pre></figure>`}c(O,"blockHtml");function Ce({line:e,blocks:t=[]}){return l`<li><p>${h(e)}</p>${t.map(O)}</li>`}c(Ce,"itemHtml");function Me(e,t){let i=t.map(({line:a})=>l`<tr>${a.map(r=>l`<td>${h([r])}</td>`)}</tr>`);return l`<table><tr>${e.map(a=>l`<th>${a}</th>`)}</tr>${i}</table>`}c(Me,"tableHtml");var U=`// Runs in the page. Text from the bundle enters the DOM only as text nodes.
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
`;var Oe=2e3,Ee=8e6;function be(e){let t=me.filter(n=>e.some(({results:d})=>d[n])),i=e.filter(({message:n})=>n).length,a=Math.max(80,Math.min(Oe,Ee/i)),r=new Map,m=e.map(({file:n,group:d,name:p,results:f,message:u})=>{let g=[n,d].filter(Boolean).join(" \xB7 ");r.has(g)||r.set(g,r.size);let x=t.map(F=>(f[F]??[]).map(b=>b[0]).join("")),z=new Set(x.join("")).size>1||!f.base||!f.head,S=u?M(L(u,a)):"";return[r.get(g),I(p),x,Number(z),S]}),o=c(([,,n,d])=>2*d+Number(n.join("").includes("f")),"weight"),s={places:[...r.keys()].map(n=>I(n)),rows:m.sort((n,d)=>o(d)-o(n))};return l`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Filter by name or file" aria-label="Filter cases"></div>
<div class="scroll"><table><thead><tr><th>Case</th>${t.map(n=>l`<th>${se[n]}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table></div>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new v(JSON.stringify(s).replaceAll("<","\\u003c"))}</script>`}c(be,"casesHtml");var K=3,Re=500,He=400,Te=2e3;function k(e){return e===""?[]:e.replace(/\r?\n$/,"").split(/\r?\n/)}c(k,"linesOf");function E(e){let t=[],i=Te;return e.forEach((a,r)=>{let o=e.slice(Math.max(0,r-K),r+K+1).some(({notable:n})=>n)&&i-- >0,s=t.at(-1);s?.shown===o?s.lines.push(a):t.push({shown:o,lines:[a]})}),l`<div class="listing">${t.map(({shown:a,lines:r})=>a?r.map(G):Ae(r))}</div>`}c(E,"listingHtml");function Ae(e){if(e.length<=K)return e.map(G);let t=V(e.length,"more line");return e.length>He?l`<div class="fold">${t}, in the bundle</div>`:l`<details><summary class="fold">${t}</summary>${e.map(G)}</details>`}c(Ae,"foldHtml");function G({numbers:e,text:t,style:i,sign:a,note:r}){let m=e.map(o=>l`<i>${o}</i>`);return l`<div class="line ${i}">${m}<b>${a}</b><span>${L(t,Re)}</span>${r&&l`<em>${r}</em>`}</div>`}c(G,"lineHtml");function $(e,t,i,a){return l`<details class="card file" ${i&&"open"}><summary><h3><code>${e}</code></h3><span class="remark">${t}</span></summary>${a}</details>`}c($,"fileCardHtml");function R(){return l`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`}c(R,"unlistedHtml");var ze=10,H={changedRan:{style:"ran added",sign:"\u2713",note:"changed, ran"},changedNotRan:{style:"missed removed",sign:"\u2717",note:"changed, did not run"},gained:{style:"ran",sign:"\u2713",note:"gained coverage"},lost:{style:"missed lost",sign:"\u2717",note:"lost coverage"}};function ve(e){return e.map(({coverage:t,source:i,lines:a},r)=>{if(i===void 0)return $(t.file,"",!1,R());let m=Fe(i,t,a),[o=0,s=0]=[H.changedRan,H.changedNotRan].map(({note:d})=>m.filter(p=>p.note===d).length),n=o+s>0&&l`${o} of ${o+s} changed lines ran <span class="meter"><span style="width:${100*o/(o+s)}%"></span></span>`;return $(t.file,n,r<ze,E(m))})}c(ve,"coveredFilesHtml");function Fe(e,t,i){let[a,r]=[new Set(i?.covered),new Set(i?.uncovered)],m=k(e).map((o,s)=>{let n=a.has(s+1)?"ran":r.has(s+1)?"missed":void 0;return{numbers:[s+1],text:o,style:n,sign:n&&(n==="ran"?"\u2713":"\u2717"),notable:!1}});for(let o of Object.keys(H))for(let[s,n]of t[o])for(let d of m.slice(Math.max(0,s-1),n))Object.assign(d,H[o],{notable:!0});return m}c(Fe,"markedLines");var ye=`:root {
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
`;var Ne=10;function we(e,t){let i=new Map(t.files.map(({path:r,kind:m})=>[r,m])),a=new Set(t.changes.flatMap(({cases:r})=>r.map(({file:m,line:o})=>`${o}:${m}`)));return e.map(({file:r,base:m,head:o},s)=>{let n=i.get(r)??"unchanged";if(m===void 0||o===void 0)return $(r,n,!1,R());let d=je(m,o).map(u=>a.has(`${u.numbers[1]}:${r}`)?{...u,note:"finding",notable:!0}:u),p=c(u=>d.filter(g=>g.sign===u).length,"signs"),f=m!==o&&l` <ins>+${p("+")}</ins> <del>−${p("\u2212")}</del>`;return $(r,[n,f],s<Ne,E(d))})}c(we,"testFilesHtml");function je(e,t){let[i,a]=[k(e),k(t)],r=[],[m,o]=[1,1],s=c(n=>{for(;o<n;m++,o++)r.push({numbers:[m,o],text:a[o-1]??"",notable:!1})},"commonUpTo");for(let{oldCount:n,newStart:d,newCount:p}of X(e,t)){s(d);for(let f of i.slice(m-1,m-1+n))r.push({numbers:[m++,""],text:f,style:"removed",sign:"\u2212",notable:!0});for(let f of a.slice(o-1,o-1+p))r.push({numbers:["",o++],text:f,style:"added",sign:"+",notable:!0})}return s(a.length+1),r}c(je,"alignedLines");function $e(e){let t=e.map(({summary:s})=>s).filter(({reused:s})=>!s),i=t.reduce((s,n)=>Math.min(s,n.startedAt),1/0),a=t.reduce((s,n)=>Math.max(s,n.startedAt+n.seconds-i),0),r=c(s=>(100*s/(a||1)).toFixed(2),"share"),m=new Set(e.map(({summary:s})=>D(s))).size>1,o=e.toSorted((s,n)=>s.summary.startedAt-n.summary.startedAt).map(s=>{let{summary:n}=s,d=n.reused?l`<small>reused from an earlier run</small>`:l`<span class="bar ${Ie(n)}" style="left:${r(n.startedAt-i)}%;width:${r(n.seconds)}%"></span>`;return l`<details class="run"><summary><span class="who">${ae(n)}${m&&l`<small>${D(n)}</small>`}</span>
<span class="track">${d}</span><span class="remark">${n.timedOut?"stopped":Q(n)} · ${N(n.seconds)}</span></summary>
${Pe(s)}</details>`});return l`<div class="card">${o}<div class="axis"><span>0 s</span><span>${N(a)}</span></div></div>`}c($e,"timelineHtml");function Ie({side:e,retries:t,timedOut:i,failed:a,exitCode:r}){return(t??e)==="reverse"?"inconclusive":!i&&a===0&&r===0?"pass":(t??e)==="cross"?"review":"fail"}c(Ie,"toneOf");function Pe({summary:e,manifest:t,logs:i}){if(!t)return l`<p class="intro">This run's manifest is not in the bundle.</p>`;let{environment:a,overlay:r,command:m}=t,o=a.isolated?[" in ",w(a.image)]:[" on the machine itself, not isolated"],s=["Commit ",w(j(e.commit)),...r?[" with tests from ",w(j(r.fromCommit))]:[],...o,`. Exit code ${e.exitCode}. Evidence `,w(e.manifest.slice(0,12))];return l`<div class="body"><p>${h(s)}</p>${O({kind:"command",label:["Command"],text:m})}
${i.map(({path:n,text:d})=>O({kind:"message",label:[n===ee?"Output":w(n)],text:d||"(no output)"}))}</div>`}c(Pe,"detailsHtml");var De={signature:"Every file matched its hash, and the signature matched the given key.",digest:"Every file matched its hash, and the digest matched the one given.",unchecked:"Every file matched its hash. To know where the bundle came from, compare its digest with the check\u2019s."};function xe({bundle:e,origin:t,cases:i,tests:a,covered:r,runs:m}){let{report:o,manifest:s,digest:n}=e,{verdict:d,headline:p,summary:f,sections:u,footer:g}=le(o,n),x=u.filter(({columns:b})=>!b),z=l`<p class="lead">${ie(o.coverage).join(" ")}</p>`,S=[{id:"findings",title:"Findings",body:x.length>0&&x.map(he)},{id:"tests",title:"Test files",size:a.length,body:a.length>0&&we(a,o)},{id:"coverage",title:"Coverage",body:r.length>0&&[z,ve(r)]},{id:"runs",title:"Runs and logs",size:m.length,body:m.length>0&&$e(m)},{id:"cases",title:"Cases",size:i.length,body:i.length>0&&be(i)},{id:"bundle",title:"Bundle",body:Ue(e)}].filter(({body:b})=>b),F=_e("sha256").update(U).digest("base64");return l`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${F}'; base-uri 'none'; form-action 'none'">
<title>${p}</title><style>${new v(ye)}</style></head><body>
<header class="${d}"><div><p class="kicker">${["Onus",s.repository,`run ${s.runId}`].filter(Boolean).join(" \xB7 ")}</p>
<h1>${h([p])}</h1><p>${h(f)}</p><p class="provenance">${h(g)}<br>${De[t]}</p></div></header>
<nav><div>${S.map(({id:b,title:B,size:C})=>l`<a href="#${b}">${B} <small>${C&&y(C)}</small></a>`)}</div></nav>
<main>${S.map(({id:b,title:B,body:C})=>l`<section id="${b}"><h2>${B}</h2>${C}</section>`)}</main>
<script>${new v(U)}</script></body></html>
`.source}c(xe,"renderPage");function Ue({manifest:{commits:e,tools:t,files:i,missing:a,formatVersion:r}}){let m=c((o,s)=>s.length>0&&l`<dt>${o}</dt><dd>${s.map(n=>l`<p>${n}</p>`)}</dd>`,"fact");return l`<dl class="card">${[m("Base",[l`<code>${e.base}</code>`]),m("Head",[l`<code>${e.head}</code>`]),m("Images",t.images.map(({image:o,id:s})=>l`<code>${o}</code> ${s!==o&&l`<small><code>${s}</code></small>`}`)),m("Packed by",[`Onus ${t.onus}, format ${r}, ${y(Object.keys(i).length)} files`]),m("Does not hold",a.map(({path:o,reason:s})=>l`<code>${o}</code> <small>${s}</small>`))]}</dl>`}c(Ue,"factsHtml");var T=1024*1024,A={oneSource:T,allSources:12*T,oneLog:T/4,allLogs:8*T};async function en(e,t={}){let i=await de(e,t),{report:a,manifest:r}=i,m=ce(ue(i).runs),{texts:o,manifests:s}=await Ke(i),{after:n}=await fe(i),d=c(p=>Object.hasOwn(r.files,p)?o.get(p):"","keptText");return xe({bundle:i,origin:t.publicKey!==void 0?"signature":t.digest!==void 0?"digest":"unchecked",cases:m,tests:oe(a).map(p=>({file:p,base:d(P("base",p)),head:d(P("head",p))})).filter(({base:p,head:f})=>p!==""||f!==""),covered:(a.coverage.files??[]).map(p=>({coverage:p,source:o.get(te(p.file)),lines:n?.[p.file]})),runs:a.behavior.runs.map(p=>{let f=s.get(_(p.manifest)),u=(f?.artifacts??[]).filter(({kind:g})=>g==="log").map(g=>({path:g.path,text:o.get(ne(p.manifest,g))??"(not in the bundle)"}));return{summary:p,manifest:f,logs:u}})})}c(en,"viewBundle");async function Ke(e){let t={texts:new Map,manifests:new Map},i=Object.keys(e.manifest.files),a=new Set(i.filter(n=>re(n)==="log")),r=new Set(i.filter(n=>n.startsWith(Y)||n.startsWith(Z))),m=e.report.behavior.runs.map(n=>_(n.manifest)),o=Math.floor(Math.min(A.oneLog,A.allLogs/a.size)),s=A.allSources;for await(let{path:n,bytes:d}of pe(e,[...a,...r,...m]))if(a.has(n))t.texts.set(n,Ge(d,o));else if(!r.has(n))t.manifests.set(n,W(d));else if(d.length<=Math.min(A.oneSource,s)){let p=q(d);if(p.includes("\0"))continue;s-=d.length,t.texts.set(n,p)}return t}c(Ke,"readShown");function Ge(e,t){if(e.length<=t)return e.toString();let i=Math.floor(t/4),a=`

[${y(e.length-t)} bytes are left out here, and are in the bundle]

`;return e.toString("utf8",0,i)+a+e.toString("utf8",e.length-(t-i))}c(Ge,"startAndEnd");export{en as viewBundle};
