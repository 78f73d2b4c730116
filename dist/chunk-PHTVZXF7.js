import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as De,b as We,d as Ue}from"./chunk-WIQLTGGH.js";import{a as qe,b as Ge}from"./chunk-HGSWZK2X.js";import"./chunk-46HSGIJG.js";import{a as Ve}from"./chunk-TTBQNP6I.js";import{c as Ke,d as Je,e as Xe}from"./chunk-MR2B4GXW.js";import"./chunk-D2JR3NBX.js";import{f as Ne,g as Ae,h as Fe,j as Ie,k as D,l as ie,m as je,n as le,o as Pe,p as _e}from"./chunk-DKT3OHQB.js";import"./chunk-H5KDLVIU.js";import"./chunk-PSUBLGBZ.js";import"./chunk-D52RM6SC.js";import{b as Le,c as Ce}from"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-H7QEWXWQ.js";import"./chunk-M3R2RVPK.js";import"./chunk-SOYXNY5V.js";import"./chunk-KYR2YGUM.js";import"./chunk-MREU6R64.js";import"./chunk-FBQOXHQ4.js";import{a as ze,b as K,d as J,e as He,f as ae,g as Ee,i as X,j as Te}from"./chunk-6LI3JPR3.js";import{b as G,c as I,d as Oe,i as Be}from"./chunk-QPZT7CBV.js";import"./chunk-LEJ4Y3JP.js";import{a as C,c as q,e as Re,f as H,g as se,h as oe}from"./chunk-EQLZDXOT.js";import"./chunk-PW6XI6IM.js";import"./chunk-INOY4VRH.js";import"./chunk-RFVOA6RI.js";import"./chunk-B6LCTY2X.js";import"./chunk-MI5DJ7Y2.js";import"./chunk-LJ3AW4GT.js";import"./chunk-5ABOIYGT.js";import"./chunk-V4R26OG4.js";import"./chunk-GVTDHSFI.js";import"./chunk-YNA2G7CH.js";import"./chunk-STRXNXKP.js";import"./chunk-JKLXJUUA.js";import"./chunk-NZ3I7OZN.js";import"./chunk-D7XDS6VQ.js";import"./chunk-MNJGDNH2.js";import"./chunk-FFFT6UPM.js";import"./chunk-K7D3YBLH.js";import{a as T,b as $e,c as Se,d as Me}from"./chunk-7LX54XUB.js";import"./chunk-OVOQX3VL.js";import"./chunk-OKQTHOX2.js";import"./chunk-GX36K2QZ.js";import"./chunk-P2KPUXWI.js";import"./chunk-33GZMA73.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import{a as xe}from"./chunk-H4E7GPCS.js";import{D as L,E as M,K as we,M as ve,t as ke,z as ye}from"./chunk-D4CQGTA2.js";import{a as be,b as U,c as F}from"./chunk-ZXTOR2W5.js";import"./chunk-3ODP7OUU.js";import"./chunk-3JGBIC3H.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as c}from"./chunk-JXQA2DPP.js";import{createHash as Wt}from"node:crypto";var E=class{static{c(this,"Markup")}source;constructor(t){this.source=t}};function m(e,...t){return new E(e.reduce((n,s,l)=>n+Qe(t[l-1])+s))}c(m,"html");function Qe(e){return e instanceof E?e.source:e===void 0||e===!1?"":typeof e=="object"?e.map(Qe).join(""):U(String(e)).replace(/[&<>"']/g,t=>`&#${t.charCodeAt(0)};`)}c(Qe,"sourceOf");var yt=100,wt={"+":"added","-":"removed","@":"gap"};function $(e){return Oe(e).map(t=>typeof t=="string"?t:m`<code>${t.code}</code>`)}c($,"lineHtml");function V(e,t){let{title:n,tone:s,folded:l,intro:o,columns:i,items:d}=e,r=d.slice(0,yt),a=Re(e)-r.length;return m`<details class="card ${s}" ${!l&&"open"}><summary><h3>${$([n])}</h3></summary>
${o&&m`<p class="intro">${$([o])}</p>`}
${i?xt(i,r):m`<ul class="items">${r.map(p=>vt(p,t?.(p)))}</ul>`}
${a>0&&m`<p class="intro">…and ${H(a)} more, all of them in <code>report.json</code>.</p>`}
</details>`}c(V,"sectionHtml");function N({kind:e,label:t,text:n}){let s=e==="diff"&&n.split(`
`),l=s?s.map(o=>m`<span class="${wt[o[0]??""]}">${o}\n</span>`):n;return m`<figure class="${e}">${t&&m`<figcaption>${$(t)}</figcaption>`}<pre>\n${l}</pre></figure>`}c(N,"blockHtml");function vt({line:e,blocks:t=[]},n){return m`<li><p>${$(e)}</p>${n}${t.map(N)}</li>`}c(vt,"itemHtml");function xt(e,t){let n=t.map(({line:s})=>m`<tr>${s.map(l=>m`<td>${$([l])}</td>`)}</tr>`);return m`<table><tr>${e.map(s=>m`<th>${s}</th>`)}</tr>${n}</table>`}c(xt,"tableHtml");var de=`// Runs in the page. Text from the bundle enters the DOM only as text nodes.
const PAGE_ROWS = 50;
const STATUSES = {
  p: ['pass', '\u2713 passed'],
  f: ['fail', '\u2717 failed'],
  s: ['review', '\u2013 skipped'],
  n: ['inconclusive', '? no result'],
};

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

/** A link to a run opens it, so that its log is there on arrival. */
function openLinkedRuns() {
  const open = (hash) => {
    const target = document.getElementById(hash.slice(1));
    if (target instanceof HTMLDetailsElement) target.open = true;
  };
  document.addEventListener('click', ({ target }) => target.closest('a') && open(target.closest('a').hash));
  if (location.hash) open(location.hash);
}

/** A side's results are letters, one for each time the case ran there. A narrow screen shows the side's name in the cell. */
function resultsCell(letters, sideName, index) {
  const statuses = [...new Set(letters)].map((letter) => {
    const [tone, label] = STATUSES[letter];
    const times = letters.split(letter).length - 1;
    return element('span', { className: \`status \${tone}\` }, times > 1 ? \`\${label} \xD7\${times}\` : label);
  });
  const isBaseOrHead = index < 2;
  if (!letters && isBaseOrHead) statuses.push(element('span', { className: 'status plain' }, '\u2013 not run'));
  const side = element('small', { className: 'side' }, sideName);
  return element('td', { className: 'results' }, ...(statuses.length > 0 ? [side, ...statuses] : []));
}

function caseRow({ name, file, group, sides, messages, namesake }, sideNames) {
  const place = [file, group, namesake && \`number \${namesake} with this name\`].filter(Boolean).join(' \xB7 ');
  const about = element('td', { className: 'case' }, name, element('small', {}, place));
  for (const [side, message] of messages) {
    about.append(
      element('details', {}, element('summary', {}, \`Message: \${sideNames[side]}\`), element('pre', {}, message)),
    );
  }
  return element('tr', {}, about, ...sides.map((letters, index) => resultsCell(letters, sideNames[index], index)));
}

const normalized = (text) =>
  text
    .toLowerCase()
    .replace(/[\\s\`]+/g, ' ')
    .trim();

/** The cases that have every word. A pasted finding has more than those, so it finds the case, or the file, that it names. */
function casesMatching(cases, typed) {
  const query = normalized(typed);
  const words = query
    .split(' ')
    .filter((word) => word !== '\u203A')
    .map((word) => word.replace(/(\\.\\w+):\\d+$/, '$1'));
  for (const entry of cases) entry.text ??= normalized(\`\${entry.file} \${entry.group} \${entry.name}\`);
  const inQuery = (text) => query.includes(normalized(text));
  const rules = [
    ({ text }) => words.every((word) => text.includes(word)),
    ({ file, name }) => inQuery(file) && inQuery(name),
    ({ file }) => file !== '' && query.includes('\u203A') && inQuery(file),
  ];
  for (const rule of rules) {
    const matches = cases.filter(rule);
    if (matches.length > 0) return matches;
  }
  return [];
}

function showCases({ sideNames, places, rows }) {
  const cases = rows.map(([place, name, sides, differs, messages, namesake]) => {
    const [file, group] = places[place];
    return { file, group, name, sides, differs, messages, namesake };
  });
  const has = (letter) => cases.filter(({ sides }) => sides.some((letters) => letters.includes(letter)));
  const groups = { All: cases, Differ: cases.filter(({ differs }) => differs), Failed: has('f'), Skipped: has('s') };
  if (has('n').length > 0) groups['No result'] = has('n');
  const [search, body, more, status] = ['search', 'rows', 'more', 'status'].map((id) =>
    document.getElementById(\`case-\${id}\`),
  );
  let group = 'All';
  let matches = [];

  const showMore = () => {
    body.append(
      ...matches.slice(body.rows.length, body.rows.length + PAGE_ROWS).map((entry) => caseRow(entry, sideNames)),
    );
    more.hidden = body.rows.length === matches.length;
    status.textContent = \`\${body.rows.length.toLocaleString('en-US')} of \${matches.length.toLocaleString('en-US')} shown\`;
  };
  const filter = () => {
    matches = casesMatching(groups[group], search.value);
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
openLinkedRuns();
const caseData = document.getElementById('case-data');
if (caseData) showCases(JSON.parse(caseData.textContent));
`;function Q(e,t,n){let s=new Map,l=new Set;for(let{result:o,stoppedBy:i}of n.filter(d=>d.side===e))for(let{file:d,state:r}of o.files)l.add(d),r==="load-failed"&&s.set(d,"did not load"),r==="unanswered"&&s.set(d,i==="budget"?"the budget ended first":"did not finish");if(e!=="head"||n.length===0&&t.behavior.status!=="partial")return s;for(let{file:o,head:i}of t.behavior.selected)i&&!l.has(o)&&s.set(o,"was not run");return s}c(Q,"filesWithoutResult");function Ye(e){return{title:`${F(e.size,"test file")} gave no result at the head`,tone:"inconclusive",items:q([...e],([t,n])=>({line:[C(t),`: ${n}`]}))}}c(Ye,"noResultSection");var St=2e3,Mt=8e6,Lt="n";function Ze(e,t,n){let s=qe.filter(g=>g==="base"||g==="head"||n.some(b=>b.side===g)),l=new Map(s.map(g=>[g,Q(g,t,n)])),o=c(({file:g,results:b},f)=>{let k=l.get(f),u=(g===""?k?.size:k?.has(g))?Lt:"";return b[f]?.map(y=>y[0]).join("")??u},"lettersOf"),i=e.reduce((g,{messages:b})=>g+Object.keys(b).length,0),d=Math.max(80,Math.min(St,Mt/i)),r=new Map,a=e.map(g=>{let{file:b,group:f,name:k,namesake:u,results:y,messages:v}=g,w=JSON.stringify([G(b),G(f)]);r.has(w)||r.set(w,r.size);let O=s.map(re=>o(g,re)),z=new Set(O.join("")).size>1||!y.base||!y.head,x=s.flatMap((re,kt)=>{let he=v[re];return he?[[kt,U(I(he,d))]]:[]});return[r.get(w),G(k),O,Number(z),x,u??0]}),p=c(([,,g,b])=>2*b+Number(/[fn]/.test(g.join("")))+Number(/[fn]/.test(g[1]??"")),"weight"),h={sideNames:s.map(g=>J[g]),places:[...r.keys()].map(g=>JSON.parse(g)),rows:a.sort((g,b)=>p(b)-p(g))};return m`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Name, file or pasted finding" aria-label="Filter cases"></div>
<table class="cases"><thead><tr><th>Case</th>${h.sideNames.map(g=>m`<th>${g}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new E(JSON.stringify(h).replaceAll("<","\\u003c"))}</script>`}c(Ze,"casesHtml");var Ct={"not-run":{tone:"fail",label:"\u2717 not run"},"partly-run":{tone:"fail",label:"\u25D0 part not run"},failing:{tone:"review",label:"! run, failing"},unknown:{tone:"inconclusive",label:"? not seen"},run:{tone:"plain",label:"\u25CB run"},checked:{tone:"pass",label:"\u2713 checked"},gained:{tone:"pass",label:"\u2191 now run"},lost:{tone:"review",label:"\u2193 no longer run"},finding:{tone:"review",label:"! finding"}},j=10,Rt={added:"+",removed:"\u2212"},me=3,ce=160,et=5e3,Ot=400,zt=2e3;function A(e){return e===""?[]:e.replace(/\r?\n$/,"").split(/\r?\n/)}c(A,"linesOf");function P(e){let t=[],n=zt;e.forEach((l,o)=>{let d=e.slice(Math.max(0,o-me),o+me+1).some(({notable:a})=>a)&&n-- >0||!!l.below,r=t.at(-1);r?.shown===d?r.lines.push(l):t.push({shown:d,lines:[l]})});let s=e.some(({mark:l})=>l)&&"marked";return m`<div class="listing ${s}">${t.map(({shown:l,lines:o})=>l?o.map(pe):Ht(o))}</div>`}c(P,"listingHtml");function Ht(e){if(e.length<=me)return e.map(pe);let t=F(e.length,"more line");return e.length>Ot?m`<div class="fold">${t}, in the bundle</div>`:m`<details><summary class="fold">${t}</summary>${e.map(pe)}</details>`}c(Ht,"foldHtml");function pe(e){let{numbers:t,change:n,mark:s,below:l}=e,o=t.map(i=>m`<i>${i}</i>`);return m`<div class="line ${n}">${o}<b>${n&&Rt[n]}</b><span>${Et(e)}</span>${s&&Y(s)}</div>${l}`}c(pe,"rowHtml");function Et({text:e,counterpart:t}){if(t===void 0)return I(e,et);let[n,s]=[tt(e),tt(t)],l=Math.min(n.length,s.length),[o,i]=[0,0];for(;o<l&&n[o]===s[o];)o++;for(;o+i<l&&n.at(-1-i)===s.at(-1-i);)i++;let d=n.slice(0,o).join(""),r=I(n.slice(o,n.length-i).join(""),et),a=n.slice(n.length-i).join(""),p=d.length>ce?`\u2026${d.slice(-ce).toWellFormed()}`:d,h=/\w/.test(d+a);return[p,h&&r?m`<mark>${r}</mark>`:r,I(a,ce)]}c(Et,"textHtml");function tt(e){return e.match(/\w{1,40}|./gsu)??[]}c(tt,"wordsOf");function Y(e,t){let{tone:n,label:s}=Ct[e];return m`<em class="mark ${n}">${s}${t!==void 0&&`: ${t}`}</em>`}c(Y,"markHtml");function B(e,t,n,s){let l=e.split(/(?<=\/)/).map(o=>m`${o}<wbr>`);return m`<details class="card file" ${n&&"open"}><summary><h3><code>${l}</code></h3><span class="remark">${t}</span></summary>${s}</details>`}c(B,"fileCardHtml");function _(){return m`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`}c(_,"unlistedHtml");var nt=400;function Z(e,t){let[n,s]=[A(e),A(t)],l=[],[o,i]=[1,1],d=c(r=>{for(;i<r;o++,i++)l.push({numbers:[o,i],text:s[i-1]??"",notable:!1})},"commonUpTo");for(let{oldCount:r,newStart:a,newCount:p}of Le(e,t)){d(a);let h=n.slice(o-1,o-1+r),g=s.slice(i-1,i-1+p);h.forEach((b,f)=>{let k=r===p?g[f]:rt(b,g);l.push({numbers:[o++,""],text:b,change:"removed",counterpart:k,notable:!0})}),g.forEach((b,f)=>{let k=r===p?h[f]:rt(b,h);l.push({numbers:["",i++],text:b,change:"added",counterpart:k,notable:!0})})}return d(s.length+1),l}c(Z,"diffLinesOf");function rt(e,t){if(e.length<nt)return;let n=e.slice(0,nt);return t.find(s=>s.startsWith(n))}c(rt,"withSameStart");function ee(e){let[t,n]=["added","removed"].map(s=>e.filter(({change:l})=>l===s).length);return!!(t||n)&&m` <ins>+${t}</ins> <del>−${n}</del>`}c(ee,"sizesHtml");var fe={"left-out":"Onus left out the statement",value:"Onus gave another value",condition:"Onus turned the condition",boundary:"Onus moved the boundary",undone:"Onus undid the edit",emptied:"Onus emptied the function"};function ue(e){return`run-${e.replace(/\W/g,"")}`}c(ue,"runId");function W({index:e}){return`break-${e}`}c(W,"breakId");function st(e,t){let n=e.filter(({reused:r})=>!r),s=n.reduce((r,a)=>Math.min(r,a.startedAt),1/0),l=n.reduce((r,a)=>Math.max(r,a.startedAt+a.seconds-s),0),o=c(r=>(100*r/(l||1)).toFixed(2),"share"),i=new Set(e.map(ae)).size>1,d=e.toSorted((r,a)=>r.startedAt-a.startedAt).map(r=>{let a=r.reused?m`<small>reused from an earlier run</small>`:m`<span class="bar ${Tt(r)}" style="left:${o(r.startedAt-s)}%;width:${o(r.seconds)}%"></span>`;return m`<details class="run" id="${ue(r.manifest)}"><summary><span class="who">${He(r)}${i&&m`<small>${ae(r)}</small>`}</span>
<span class="track">${a}</span><span class="remark">${Bt(r)} · ${se(r.seconds)}</span></summary>
${Nt(r,t(r.manifest))}</details>`});return m`<div class="card">${d}<div class="axis"><span>0 s</span><span>${se(l)}</span></div></div>`}c(st,"timelineHtml");function ot(e,t){let n=e.map(s=>{let{file:l,line:o,kind:i,noticedBy:d,manifests:r}=s,a=d?[", and ",...ze(d)," noticed."]:[", and no test noticed."];return m`<details class="run" id="${W(s)}"><summary><span class="place">break at <code>${l}:${o}</code></span>
<em class="mark ${d?"pass":"review"}">${d?"\u2713 noticed":"! unnoticed"}</em></summary>
<div class="body"><p>${$([fe[i],...a])}</p>${N(K(X(s)))}${r.slice(-1).map(p=>at(t(p)))}</div></details>`});return m`<div class="card">${n}</div>`}c(ot,"breaksHtml");function Bt(e){if(e.timedOut)return"stopped";let t=e.failed===0&&e.exitCode!==0;return`${Be(e)}${t?`, exit code ${e.exitCode}`:""}`}c(Bt,"outcomeOf");function Tt({side:e,retries:t,timedOut:n,failed:s,exitCode:l}){return(t??e)==="reverse"?"inconclusive":!n&&s===0&&l===0?"pass":(t??e)==="cross"?"review":"fail"}c(Tt,"toneOf");function Nt(e,{manifest:t,logs:n}){if(!t)return m`<p class="intro">This run's manifest is not in the bundle.</p>`;let{environment:s,overlay:l,command:o}=t,i=s.isolated?[" in ",C(s.image)]:[" on the machine itself, not isolated"],d=["Commit ",C(oe(e.commit)),...l?[" with tests from ",C(oe(l.fromCommit))]:[],...i,`. Exit code ${e.exitCode}. Evidence `,C(e.manifest.slice(0,12))];return m`<div class="body"><p>${$(d)}</p>${N({kind:"command",label:["Command"],text:o})}${at({logs:n})}</div>`}c(Nt,"detailsHtml");function at({logs:e}){return e.map(({path:t,text:n})=>N({kind:"message",label:[t===Ie?"Output":C(t)],text:n||"(no output)"}))}c(at,"logsHtml");var it=300,ge=[["not-run","No test ran it."],["partly-run","No test ran one of its branches."],["failing","Only tests that did not pass ran it."],["unknown","Some tests did not run or could not be watched, and no other ran it."],["run","A test ran it, which does not show that the result is checked."],["checked","Onus broke it, and a test failed."]];function ct(e,t,n){let s=new Map(t.coverage.files?.map(a=>[a.file,a])),l=T(n.breaks.filter(({noticedBy:a})=>!a),({file:a})=>a),o=e.map(a=>{let p=Ft(a.file,n)??It(a,s.get(a.file));return{...a,marks:p,unnoticed:l.get(a.file)??[]}}).sort((a,p)=>lt(p)-lt(a)),i=new Map(t.files.map(({path:a,kind:p})=>[a,p]));if(o.every(({head:a,unnoticed:p})=>a===void 0&&p.length===0)){let a=q(e,({file:p})=>({line:[C(p),`: ${i.get(p)}`]}));return V({title:"Changed files",intro:"The bundle does not keep their text.",items:a})}let d=o.slice(0,it).map((a,p)=>{let h=n.unwatched.get(a.file);return jt(a,i.get(a.file)??"unchanged",h,p<j)}),r=[...o.slice(it).map(({file:a})=>a),...t.files.filter(({role:a})=>a==="inert").map(({path:a})=>a)];return m`${At(o)}${d}${r.length>0&&m`<p class="lead">Also changed: ${Me(r,20)}.</p>`}`}c(ct,"changeHtml");function At(e){let t=new Set(e.flatMap(({marks:s})=>$e(s.values()))),n=ge.filter(([s])=>t.has(s));return n.length>0&&m`<ul class="legend">${n.map(([s,l])=>m`<li>${Y(s)}<span>${l}</span></li>`)}</ul>`}c(At,"legendHtml");function lt({marks:e,unnoticed:t}){return t.length>0||[...e.values()].some(n=>n!=="run"&&n!=="checked")?2:+(e.size>0)}c(lt,"urgencyOf");function Ft(e,{statements:t}){let n=t.get(e);if(!n)return;let s=new Map;for(let[l,o]of T(n,({line:i})=>i)){let i=new Set(o.map(({state:r})=>r));i.has("checked")&&!o.some(({kind:r,state:a})=>r==="statement"&&a==="run")&&i.delete("run");let[d="unknown"]=ge.find(([r])=>i.has(r))??[];s.set(l,d==="not-run"&&i.size>1?"partly-run":d)}return s}c(Ft,"statementMarks");function It({head:e=""},t){let n=new Map;if(!t)return n;let s=A(e).length;for(let[l,o]of[["run",t.changedRan],["not-run",t.changedNotRan]])for(let[i,d]of o)for(let r=Math.max(1,i);r<=Math.min(d,s);r++)n.set(r,l);return n}c(It,"coverageMarks");function jt({file:e,base:t,head:n,marks:s,unnoticed:l},o,i,d){let r=T(s.values(),f=>f),a=[ge.map(([f])=>r.has(f)&&Y(f,r.get(f)?.length)),l.length>0&&m`<em class="mark review">! ${F(l.length,"unnoticed break")}</em>`];if(t===void 0||n===void 0)return B(e,[a,o],d,[_(),l.map(dt)]);let p=T(l,({line:f,before:k})=>f+k.split(`
`).length-1),h=Z(t,n).map(f=>{let k=f.numbers[1]||0,[u,y]=[s.get(k),p.get(k)?.map(dt)];return u||y?{...f,mark:u,below:y,notable:!0}:f}),g=i&&m`<p class="intro">Onus did not see which statements ran here, because ${i}.</p>`,b=s.size>0||n===""||o==="unchanged";return B(e,[a,m`<span>${!b&&"not measured \xB7 "}${o}${ee(h)}</span>`],d,[g,P(h)])}c(jt,"fileHtml");function dt(e){let t=`${fe[e.kind]} at line ${H(e.line)}`;return m`<div class="break review"><p><strong>Unnoticed break:</strong> ${t}, and the tests still passed. <a href="#${W(e)}">Log</a></p>${N(K(X(e)))}</div>`}c(dt,"unnoticedHtml");var mt={changedRan:{change:"added",mark:"run"},changedNotRan:{change:"added",mark:"not-run"},gained:{mark:"gained"},lost:{mark:"lost"}};function pt(e,t){return e.map(({coverage:n,source:s,lines:l},o)=>{if(s===void 0)return B(n.file,"",!1,_());let i=Pt(s,n,l),d=i.filter(({change:h})=>h),r=d.filter(({mark:h})=>h==="run").length,a=d.length>0&&m`${r} of ${d.length} changed lines ran <span class="meter"><span style="width:${100*r/d.length}%"></span></span>`,p=!t.has(n.file)||n.gained.length+n.lost.length>0;return B(n.file,a,p&&o<j,P(i))})}c(pt,"coveredFilesHtml");function Pt(e,t,n){let[s,l]=[new Set(n?.covered),new Set(n?.uncovered)],o=A(e).map((i,d)=>{let r=s.has(d+1)?"run":l.has(d+1)?"not-run":void 0;return{numbers:[d+1],text:i,mark:r,notable:!1}});for(let i of Object.keys(mt))for(let[d,r]of t[i])for(let a of o.slice(Math.max(0,d-1),r))Object.assign(a,mt[i],{notable:!0});return o}c(Pt,"markedLines");function ft(e,t,n){let s=new Set(e.changes.flatMap(({subkind:o,cases:i})=>o==="behavior-untested"?i:[])),l=c(o=>o.length>0&&m`<p class="links">${o}</p>`,"linksHtml");return({finding:o})=>{if(!o)return;let i=n.find(({file:r,diff:a})=>o.edits?.some(p=>p.file===r&&p.diff===a));if(i)return l([m`<a href="#${W(i)}">Log: with the break</a>`]);let d=s.has(o)?t.filter(({side:r})=>r==="head").slice(0,1):_t(o,t);return l(d.map(({manifest:r,side:a})=>m`<a href="#${ue(r)}">Log: ${J[a]}</a>`))}}c(ft,"logLinks");function _t({file:e,name:t,about:n},s){let l=c((r,a)=>r.result.cases.some(p=>p.file===e&&p.name===t&&(!a||p.status===a)),"hasCase"),o=s.filter(r=>r.side==="reverse"?!1:n==="run"?r.exitCode!==0:n==="file"?r.result.files.some(a=>a.file===e&&a.state!=="ran"):l(r,"failed")),i=s.filter(r=>r.side==="head"&&r.result.files.some(a=>a.file===e)),d=o.length>0?o:[...i,...s.filter(r=>r.side==="base"&&l(r))];return Se(d,({side:r})=>r)}c(_t,"runsBehind");var ut=`:root {
  color-scheme: light dark;
  /* Links and the keyboard's focus stop short of the bar. */
  scroll-padding-top: 6rem;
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
.plain {
  --tone: var(--soft);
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
  font-size: clamp(1.15rem, 3vw, 1.6rem);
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
a {
  color: var(--inconclusive);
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
  flex-wrap: wrap;
  gap: 0 1.5rem;
  align-items: center;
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

.card {
  margin-bottom: 0.75rem;
  overflow: clip;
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
  flex-wrap: wrap;
  gap: 0.25rem 0.6rem;
  align-items: center;
  padding: 0.65rem 1rem;
  outline-offset: -2px;
}
summary h3,
.place {
  flex: 1 1 14rem;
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
  margin-left: auto;
  font-size: 0.8125rem;
  text-align: right;
}
.file .remark {
  display: flex;
  flex-wrap: wrap;
  gap: 0.25rem 0.4rem;
  align-items: center;
}
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 0 1rem;
  font-size: 0.8125rem;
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
  background: color-mix(in srgb, var(--pass) 10%, transparent);
}
.removed {
  background: color-mix(in srgb, var(--fail) 10%, transparent);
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
.side {
  display: none;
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
  min-width: 0;
  white-space: pre-wrap;
  tab-size: 4;
}
.line mark {
  border-radius: 2px;
  background: color-mix(in srgb, var(--pass) 25%, transparent);
  color: inherit;
}
.removed mark {
  background: color-mix(in srgb, var(--fail) 25%, transparent);
}
.mark {
  padding: 0 0.45rem;
  border: 1px solid var(--tone);
  border-radius: 1rem;
  background: var(--card);
  color: var(--tone);
  font:
    500 0.75rem / 1.4 system-ui,
    sans-serif;
  white-space: nowrap;
  user-select: none;
}
.mark.fail {
  background: var(--tone);
  color: var(--card);
}
.marked .line {
  position: relative;
  padding-left: 7rem;
}
.line .mark {
  position: absolute;
  top: 1px;
  left: 0.6rem;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 0.35rem 1.25rem;
  margin: 0 0 0.75rem;
  padding: 0;
  color: var(--soft);
  font-size: 0.8125rem;
}
.legend li {
  display: flex;
  gap: 0.4rem;
  align-items: baseline;
}
.break {
  margin: 0.4rem 1rem 0.5rem 14.5rem;
  padding: 0.5rem 0.75rem;
  border: 1px solid var(--tone);
  border-left-width: 4px;
  border-radius: 6px;
  font:
    0.8125rem / 1.5 system-ui,
    sans-serif;
}
.break strong {
  color: var(--tone);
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
  header > div,
  nav > div,
  main {
    padding-inline: 0.6rem;
  }
  nav > div {
    column-gap: 0.9rem;
    font-size: 0.875rem;
  }
  nav a {
    padding-block: 0.45rem;
  }
  nav button {
    padding-block: 0.1rem;
  }
  .axis,
  .cases thead,
  .results:empty {
    display: none;
  }
  .file .remark {
    margin-left: 1rem;
  }

  .listing,
  .listing pre {
    font-size: 0.75rem;
  }
  .marked .line {
    flex-wrap: wrap;
    padding-left: 0;
  }
  .line i {
    flex-basis: 2rem;
    padding-right: 0.25rem;
    white-space: nowrap;
  }
  .line b {
    flex-basis: 0.9rem;
  }
  .line span {
    flex: 1 1 auto;
    max-width: calc(100% - 5.5rem);
  }
  .line .mark {
    position: static;
    align-self: start;
    margin: 1px 0.3rem 1px auto;
  }
  .break {
    margin-inline: 0.5rem;
  }

  .cases,
  .cases tbody,
  .side {
    display: block;
  }
  .cases tr {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1.5rem;
    padding: 0.5rem 1rem;
    border-top: 1px solid var(--rule);
  }
  .cases td {
    width: auto;
    min-width: 5rem;
    padding: 0;
    border: 0;
  }
  .cases .case {
    width: 100%;
  }

  .who,
  .run .remark {
    flex: 1 1 auto;
  }
  .controls input {
    flex-basis: 100%;
  }
  .track {
    flex-basis: 100%;
    order: 1;
    height: 1rem;
  }
  dl.card {
    grid-template-columns: 1fr;
    row-gap: 0.1rem;
  }
}
`;function gt(e,t,n){let s=new Map(t.files.map(({path:o,kind:i})=>[o,i])),l=new Set(t.changes.flatMap(({cases:o})=>o.map(({file:i,line:d})=>`${d}:${i}`)));return e.map(({file:o,base:i,head:d},r)=>{let a=s.get(o)??"unchanged";if(i===void 0||d===void 0)return B(o,a,!1,_());let p=Z(i,d).map(h=>{let g=h.numbers[1];return g&&l.has(`${n(o,g)}:${o}`)?{...h,mark:"finding",notable:!0}:h});return B(o,[a,ee(p)],r<j,P(p))})}c(gt,"testFilesHtml");var Ut={signature:"Every file matched its hash, and the signature matched the given key.",digest:"Every file matched its hash, and the digest matched the one given.",unchecked:"Every file matched its hash. To know where the bundle came from, compare its digest with the check\u2019s."};function ht(e){let{report:t,manifest:n,digest:s}=e.bundle,{verdict:l,headline:o,summary:i,sections:d,footer:r}=Te(t,s),a=qt(e,d),p=Wt("sha256").update(de).digest("base64");return m`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-${p}'; base-uri 'none'; form-action 'none'">
<title>${o}</title><style>${new E(ut)}</style></head><body>
<header class="${l}"><div><p class="kicker">${["Onus",n.repository,`run ${n.runId}`].filter(Boolean).join(" \xB7 ")}</p>
<h1>${$([o])}</h1><p>${$(i)}</p><p class="provenance">${$(r)}<br>${Ut[e.origin]}</p></div></header>
<nav><div>${a.map(({id:h,title:g,size:b})=>m`<a href="#${h}">${g} <small>${b&&H(b)}</small></a>`)}</div></nav>
<main>${a.map(({id:h,title:g,body:b})=>m`<section id="${h}"><h2>${g}</h2>${b}</section>`)}</main>
<script>${new E(de)}</script></body></html>
`.source}c(ht,"renderPage");function qt(e,t){let{bundle:n,cases:s,recorded:l,watching:o,sources:i,tests:d,covered:r,logsOf:a}=e,{report:p}=n,{runs:h}=p.behavior,{breaks:g,headLine:b}=o,f=Q("head",p,l),k=t.filter(({columns:x})=>!x),u=k.filter(({tone:x})=>x==="fail").length;f.size>0&&k.splice(u,0,Ye(f));let y=ft(p,l,g),v=new Set(i.filter(({head:x})=>x!==void 0).map(({file:x})=>x)),w=m`<p class="lead">${Ee(p.coverage).join(" ")}</p>`,O={id:"change",title:"Change",size:i.length,body:i.length>0&&ct(i,p,o)},z=v.size>0;return[...z?[O]:[],{id:"findings",title:"Findings",body:k.length>0&&k.map(x=>V(x,y))},...z?[]:[O],{id:"tests",title:"Test files",size:d.length,body:d.length>0&&gt(d,p,b)},{id:"coverage",title:"Coverage",body:r.length>0&&[w,pt(r,v)]},{id:"runs",title:"Runs",size:h.length,body:h.length>0&&st(h,a)},{id:"breaks",title:"Breaks",size:g.length,body:g.length>0&&ot(g,a)},{id:"cases",title:"Cases",size:s.length,body:s.length>0&&Ze(s,p,l)},{id:"bundle",title:"Bundle",body:Gt(n)}].filter(({body:x})=>x)}c(qt,"partsOf");function Gt({manifest:{commits:e,tools:t,files:n,missing:s,formatVersion:l}}){let o=c((i,d)=>d.length>0&&m`<dt>${i}</dt><dd>${d.map(r=>m`<p>${r}</p>`)}</dd>`,"fact");return m`<dl class="card">${[o("Base",[m`<code>${e.base}</code>`]),o("Head",[m`<code>${e.head}</code>`]),o("Images",t.images.map(({image:i,id:d})=>m`<code>${i}</code> ${d!==i&&m`<small><code>${d}</code></small>`}`)),o("Packed by",[`Onus ${t.onus}, format ${l}, ${H(Object.keys(n).length)} files`]),o("Does not hold",s.map(({path:i,reason:d})=>m`<code>${i}</code> <small>${d}</small>`))]}</dl>`}c(Gt,"factsHtml");var[S,R]=[ke(),ye()],Kt=M({probe:R,kind:ve(["statement","arm"]),line:R}),Jt=M({files:L(M({path:S,sites:L(Kt)})),unwatched:L(M({path:S,reason:S}))}),Xt=M({ran:L(R),ranWithoutPassing:L(R),doubt:S.optional()}),Vt=M({break:M({kind:S,file:S,line:R,before:S,after:S,diff:S,probes:L(R)}),outcome:M({kind:S}),manifests:L(S)}),Qt=M({oldStart:R,oldCount:R,newStart:R,newCount:R}),Yt=M({hunks:L(we([S,L(Qt)]))});function bt({report:e},{eventsOf:t}){let n=new Map(t("moved-lines",Yt)[0]?.hunks),s=c((f,k)=>Ce(n.get(f)??[],k),"headLine"),l=c(({kind:f,file:k,before:u,after:y},v)=>JSON.stringify([f,k,v,u,y]),"keyOf"),o=T(t("break",Vt),f=>l(f.break,s(f.break.file,f.break.line))),i=(e.strength?.breaks??[]).flatMap((f,k)=>{let u=f.noticedBy?"noticed":"unnoticed",y=o.get(l(f,f.line))?.find(z=>z.outcome.kind===u);if(!y)return[];let{line:v,diff:w,probes:O}=y.break;return[{...f,index:k,line:v,diff:w,probes:O,manifests:y.manifests}]}),d=t("watched",Xt),r=new Set(d.flatMap(f=>f.ran)),a=new Set(d.flatMap(f=>f.ranWithoutPassing)),p=e.behavior.status==="complete"&&!d.some(({doubt:f})=>f),h=T(i.filter(({probes:f})=>f.length===1),({probes:f})=>f[0]),g=c(f=>r.has(f)?h.get(f)?.every(({noticedBy:k})=>k)?"checked":"run":a.has(f)?"failing":p?"not-run":"unknown","stateOf"),b=t("changed-code",Jt).at(-1);return{statements:new Map(b?.files.map(({path:f,sites:k})=>[f,k.map(({probe:u,...y})=>({...y,state:g(u)}))])),unwatched:new Map(b?.unwatched.map(({path:f,reason:k})=>[f,k])),breaks:i,headLine:s}}c(bt,"watchingOf");var te=1024*1024,ne={oneSource:te,allSources:12*te,oneLog:te/4,allLogs:8*te};async function Xr(e,t={}){let n=await Ke(e,t),{report:s,manifest:l}=n,o=Ve(n),i=bt(n,o),d=[...s.behavior.runs.map(u=>u.manifest),...i.breaks.flatMap(u=>u.manifests)],{texts:r,manifests:a}=await Zt(n,d),{after:p}=await Xe(n),h=c(u=>Object.hasOwn(l.files,u),"has"),g=c((u,y)=>{let v=[y("base",u),y("head",u)],[w,O]=v.some(h)?v.map(z=>h(z)?r.get(z):""):[];return{file:u,base:w,head:O}},"sidesOf"),b=c(u=>{let y=a.get(le(u)),v=(y?.artifacts??[]).filter(({kind:w})=>w==="log").map(w=>({path:w.path,text:r.get(Pe(u,w))??"(not in the bundle)"}));return{manifest:y,logs:v}},"logsOf"),f=new Set(i.breaks.filter(({noticedBy:u})=>!u).map(({file:u})=>u)),k=[...De(s).map(u=>g(u,ie)),...s.files.filter(({path:u,role:y})=>y==="test"&&i.statements.has(u)).map(({path:u})=>g(u,D)),...We(s).filter(u=>f.has(u)&&!i.statements.has(u)).map(u=>g(u,ie))];return ht({bundle:n,origin:t.publicKey!==void 0?"signature":t.digest!==void 0?"digest":"unchecked",cases:Ge(o.runs),recorded:o.runs,watching:i,sources:k,tests:Ue(s).filter(u=>h(D("base",u))||h(D("head",u))).map(u=>g(u,D)),covered:(s.coverage.files??[]).map(u=>({coverage:u,source:r.get(je(u.file)),lines:p?.[u.file]})),logsOf:b})}c(Xr,"viewBundle");async function Zt(e,t){let n={texts:new Map,manifests:new Map},s=Object.keys(e.manifest.files),l=new Set(s.filter(a=>_e(a)==="log")),o=new Set(s.filter(a=>[Ne,Fe,Ae].some(p=>a.startsWith(p)))),i=t.map(le),d=Math.floor(Math.min(ne.oneLog,ne.allLogs/l.size)),r=ne.allSources;for await(let{path:a,bytes:p}of Je(e,[...l,...o,...i]))if(l.has(a))n.texts.set(a,en(p,d));else if(!o.has(a))n.manifests.set(a,xe(p));else if(p.length<=Math.min(ne.oneSource,r)){let h=be(p);if(h.includes("\0"))continue;r-=p.length,n.texts.set(a,h)}return n}c(Zt,"readShown");function en(e,t){if(e.length<=t)return e.toString();let n=Math.floor(t/4),s=`

[${H(e.length-t)} bytes are left out here, and are in the bundle]

`;return e.toString("utf8",0,n)+s+e.toString("utf8",e.length-(t-n))}c(en,"startAndEnd");export{Xr as viewBundle};
