import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as Ve,b as Qe}from"./chunk-HGSWZK2X.js";import{a as et}from"./chunk-66X4JDSC.js";import{c as Ye,d as ue,e as Ze}from"./chunk-MDTJ23YL.js";import"./chunk-7LK57GRA.js";import{a as Ke,b as Je,d as Xe}from"./chunk-J2UNWG6I.js";import"./chunk-PCZ2WUMS.js";import{f as _e,g as De,h as We,j as Ue,k as D,l as pe,m as qe,n as ne,o as fe,p as Ge}from"./chunk-M7OWY4Z5.js";import"./chunk-H5KDLVIU.js";import{a as Te}from"./chunk-RWOIZ3UN.js";import"./chunk-6DYQB5IP.js";import"./chunk-D6TTW7WI.js";import"./chunk-INOY4VRH.js";import"./chunk-AICI5WBU.js";import"./chunk-B6LCTY2X.js";import"./chunk-OFIMQ7BV.js";import"./chunk-LJ3AW4GT.js";import"./chunk-TPXOZBQT.js";import"./chunk-TSCWKTDO.js";import"./chunk-D2N3DZ4L.js";import"./chunk-OUA7DDLF.js";import"./chunk-V4R26OG4.js";import"./chunk-GVTDHSFI.js";import"./chunk-ZT5B5Y2V.js";import{b as Ee,c as Ae}from"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-PSUKHE3F.js";import"./chunk-T535PZTN.js";import"./chunk-GD2GIWTJ.js";import"./chunk-UORDC7D5.js";import"./chunk-GCC2EDUA.js";import"./chunk-FZUBZJYC.js";import"./chunk-NZ3I7OZN.js";import"./chunk-KRKGC4IL.js";import"./chunk-J4MUTM26.js";import"./chunk-BFNFCTOM.js";import"./chunk-WB3SD2KQ.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-H7QEWXWQ.js";import"./chunk-M3R2RVPK.js";import"./chunk-SOYXNY5V.js";import"./chunk-FFFT6UPM.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-VGSLFQZU.js";import"./chunk-JZCZCHV3.js";import"./chunk-K7D3YBLH.js";import"./chunk-FBQOXHQ4.js";import{a as Fe,b as Y,d as Z,e as ee,f as me,g as je,i as te,j as Pe}from"./chunk-RMJBN3XR.js";import{b as Q,c as j,d as Ne,i as Ie}from"./chunk-QPZT7CBV.js";import"./chunk-LEJ4Y3JP.js";import{a as O,c as V,e as Be,f as H,g as ce,h as de}from"./chunk-EQLZDXOT.js";import"./chunk-PW6XI6IM.js";import{a as R,b as Oe,c as ze,d as He}from"./chunk-7LX54XUB.js";import{b as X,c as Re}from"./chunk-OVOQX3VL.js";import"./chunk-OKQTHOX2.js";import"./chunk-GX36K2QZ.js";import"./chunk-P2KPUXWI.js";import"./chunk-33GZMA73.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import{a as Ce}from"./chunk-JPIPSTGD.js";import{C as Me,E as Le,p as xe,r as Se,s as le,v as M,w as L}from"./chunk-MJ7ISIU2.js";import{a as $e,b as J,c as F}from"./chunk-ZXTOR2W5.js";import"./chunk-OFNJYBPT.js";import"./chunk-3JGBIC3H.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as d}from"./chunk-JXQA2DPP.js";import{createHash as Qt}from"node:crypto";var E=class{static{d(this,"Markup")}source;constructor(n){this.source=n}};function m(e,...n){return new E(e.reduce((t,r,c)=>t+tt(n[c-1])+r))}d(m,"html");function tt(e){return e instanceof E?e.source:e===void 0||e===!1?"":typeof e=="object"?e.map(tt).join(""):J(String(e)).replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}d(tt,"sourceOf");var St=100,Mt={"+":"added","-":"removed","@":"gap"};function x(e){return Ne(e).map(n=>typeof n=="string"?n:m`<code>${n.code}</code>`)}d(x,"lineHtml");function re(e,n){let{title:t,tone:r,folded:c,intro:s,columns:a,items:l}=e,o=l.slice(0,St),i=Be(e)-o.length;return m`<details class="card ${r}" ${!c&&"open"}><summary><h3>${x([t])}</h3></summary>
${s&&m`<p class="intro">${x([s])}</p>`}
${a?Ct(a,o):m`<ul class="items">${o.map(p=>Lt(p,n?.(p)))}</ul>`}
${i>0&&m`<p class="intro">…and ${H(i)} more, all of them in <code>report.json</code>.</p>`}
</details>`}d(re,"sectionHtml");function T({kind:e,label:n,text:t}){let r=e==="diff"&&t.split(`
`),c=r?r.map(s=>m`<span class="${Mt[s[0]??""]}">${s}\n</span>`):t;return m`<figure class="${e}">${n&&m`<figcaption>${x(n)}</figcaption>`}<pre>\n${c}</pre></figure>`}d(T,"blockHtml");function Lt({line:e,blocks:n=[]},t){return m`<li><p>${x(e)}</p>${t}${n.map(T)}</li>`}d(Lt,"itemHtml");function Ct(e,n){let t=n.map(({line:r})=>m`<tr>${r.map(c=>m`<td>${x([c])}</td>`)}</tr>`);return m`<table><tr>${e.map(r=>m`<th>${r}</th>`)}</tr>${t}</table>`}d(Ct,"tableHtml");var he={"left-out":"Onus left out the statement",value:"Onus gave another value",condition:"Onus turned the condition",boundary:"Onus moved the boundary",undone:"Onus undid the edit",emptied:"Onus emptied the function"};function W(e){return`run-${e.replace(/\W/g,"")}`}d(W,"runId");function U({index:e}){return`break-${e}`}d(U,"breakId");function nt(e,n){let t=e.filter(({reused:o})=>!o),r=t.reduce((o,i)=>Math.min(o,i.startedAt),1/0),c=t.reduce((o,i)=>Math.max(o,i.startedAt+i.seconds-r),0),s=d(o=>(100*o/(c||1)).toFixed(2),"share"),a=new Set(e.map(me)).size>1,l=e.toSorted((o,i)=>o.startedAt-i.startedAt).map(o=>{let i=o.reused?m`<small>reused from an earlier run</small>`:m`<span class="bar ${Ot(o)}" style="left:${s(o.startedAt-r)}%;width:${s(o.seconds)}%"></span>`;return m`<details class="run" id="${W(o.manifest)}"><summary><span class="who">${ee(o)}${a&&m`<small>${me(o)}</small>`}</span>
<span class="track">${i}</span><span class="remark">${Rt(o)} · ${ce(o.seconds)}</span></summary>
${zt(o,n(o.manifest))}</details>`});return m`<div class="card">${l}<div class="axis"><span>0 s</span><span>${ce(c)}</span></div></div>`}d(nt,"timelineHtml");function rt(e,n){let t=e.map(r=>{let{file:c,line:s,kind:a,noticedBy:l,manifests:o}=r,i=l?[", and ",...Fe(l)," noticed."]:[", and no test noticed."];return m`<details class="run" id="${U(r)}"><summary><span class="place">break at <code>${c}:${s}</code></span>
<em class="mark ${l?"pass":"review"}">${l?"\u2713 noticed":"! unnoticed"}</em></summary>
<div class="body"><p>${x([he[a],...i])}</p>${T(Y(te(r)))}${o.slice(-1).map(p=>st(n(p)))}</div></details>`});return m`<div class="card">${t}</div>`}d(rt,"breaksHtml");function Rt(e){if(e.timedOut)return"stopped";let n=e.failed===0&&e.exitCode!==0;return`${Ie(e)}${n?`, exit code ${e.exitCode}`:""}`}d(Rt,"outcomeOf");function Ot({side:e,retries:n,timedOut:t,failed:r,exitCode:c}){return(n??e)==="reverse"?"inconclusive":!t&&r===0&&c===0?"pass":(n??e)==="cross"?"review":"fail"}d(Ot,"toneOf");function zt(e,{manifest:n,logs:t}){if(!n)return m`<p class="intro">This run's manifest is not in the bundle.</p>`;let{environment:r,overlay:c,command:s}=n,a=r.isolated?[" in ",O(r.image)]:[" on the machine itself, not isolated"],l=["Commit ",O(de(e.commit)),...c?[" with tests from ",O(de(c.fromCommit))]:[],...a,`. Exit code ${e.exitCode}. Evidence `,O(e.manifest.slice(0,12))];return m`<div class="body"><p>${x(l)}</p>${T({kind:"command",label:["Command"],text:s})}${st({logs:t})}</div>`}d(zt,"detailsHtml");function st({logs:e}){return e.map(({path:n,text:t})=>T({kind:"message",label:[n===Ue?"Output":O(n)],text:t||"(no output)"}))}d(st,"logsHtml");var Ht=[[/\.png$/,"image/png"],[/\.jpe?g$/,"image/jpeg"],[/\.webm$/,"video/webm"]],Et=3;function ot(e){return[...R(e,({run:t,path:r})=>`${t.manifest}\0${X(r)}`).values()].flatMap(([t,...r],c)=>{if(!t)return[];let{run:s,path:a}=t;return m`<details class="card"${c<Et&&m` open`}><summary><code>${X(a)}</code>
<a class="remark" href="#${W(s.manifest)}">${ee(s)}</a></summary>
<div class="attachments">${[t,...r].map(At)}</div></details>`})}d(ot,"attachmentsHtml");function At({path:e,member:n,bytes:t}){let r=Re(e);if(!t)return m`<p class="intro">${r} is too large for this page. It is <code>${n}</code> in the bundle.</p>`;let c=Ht.find(([l])=>l.test(r))?.[1],s=`data:${c??"application/octet-stream"};base64,${t.toString("base64")}`;if(!c)return m`<p><a download="${r}" href="${s}">Download ${r}</a></p>`;let a=c.startsWith("video/")?m`<video controls preload="metadata" src="${s}"></video>`:m`<img alt="${r} of ${X(e)}" src="${s}">`;return m`<figure>${a}<figcaption><small>${r}</small></figcaption></figure>`}d(At,"figureOf");var ge=`// Runs in the page. Text from the bundle enters the DOM only as text nodes.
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
`;function se(e,n,t){let r=new Map,c=new Set;for(let{result:s,stoppedBy:a}of t.filter(l=>l.side===e))for(let{file:l,state:o}of s.files)c.add(l),o==="load-failed"&&r.set(l,"did not load"),o==="unanswered"&&r.set(l,a==="budget"?"the budget ended first":"did not finish");if(e!=="head"||t.length===0&&n.behavior.status!=="partial")return r;for(let{file:s,head:a}of n.behavior.selected)a&&!c.has(s)&&r.set(s,"was not run");return r}d(se,"filesWithoutResult");function at(e){return{title:`${F(e.size,"test file")} gave no result at the head`,tone:"inconclusive",items:V([...e],([n,t])=>({line:[O(n),`: ${t}`]}))}}d(at,"noResultSection");var Tt=2e3,Nt=8e6,Ft="n";function it(e,n,t){let r=Ve.filter(h=>h==="base"||h==="head"||t.some(b=>b.side===h)),c=new Map(r.map(h=>[h,se(h,n,t)])),s=d(({file:h,results:b},f)=>{let k=c.get(f),u=(h===""?k?.size:k?.has(h))?Ft:"";return b[f]?.map(y=>y[0]).join("")??u},"lettersOf"),a=e.reduce((h,{messages:b})=>h+Object.keys(b).length,0),l=Math.max(80,Math.min(Tt,Nt/a)),o=new Map,i=e.map(h=>{let{file:b,group:f,name:k,namesake:u,results:y,messages:$}=h,w=JSON.stringify([Q(b),Q(f)]);o.has(w)||o.set(w,o.size);let B=r.map(v=>s(h,v)),z=new Set(B.join("")).size>1||!y.base||!y.head,K=r.flatMap((v,xt)=>{let ve=$[v];return ve?[[xt,J(j(ve,l))]]:[]});return[o.get(w),Q(k),B,Number(z),K,u??0]}),p=d(([,,h,b])=>2*b+Number(/[fn]/.test(h.join("")))+Number(/[fn]/.test(h[1]??"")),"weight"),g={sideNames:r.map(h=>Z[h]),places:[...o.keys()].map(h=>JSON.parse(h)),rows:i.sort((h,b)=>p(b)-p(h))};return m`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Name, file or pasted finding" aria-label="Filter cases"></div>
<table class="cases"><thead><tr><th>Case</th>${g.sideNames.map(h=>m`<th>${h}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new E(JSON.stringify(g).replaceAll("<","\\u003c"))}</script>`}d(it,"casesHtml");var jt={"not-run":{tone:"fail",label:"\u2717 not run"},"partly-run":{tone:"fail",label:"\u25D0 part not run"},failing:{tone:"review",label:"! run, failing"},unknown:{tone:"inconclusive",label:"? not seen"},run:{tone:"plain",label:"\u25CB run"},checked:{tone:"pass",label:"\u2713 checked"},gained:{tone:"pass",label:"\u2191 now run"},lost:{tone:"review",label:"\u2193 no longer run"},finding:{tone:"review",label:"! finding"}},I=10,It={added:"+",removed:"\u2212"},ke=3,be=160,lt=5e3,Pt=400,_t=2e3;function N(e){return e===""?[]:e.replace(/\r?\n$/,"").split(/\r?\n/)}d(N,"linesOf");function P(e){let n=[],t=_t;e.forEach((c,s)=>{let l=e.slice(Math.max(0,s-ke),s+ke+1).some(({notable:i})=>i)&&t-- >0||!!c.below,o=n.at(-1);o?.shown===l?o.lines.push(c):n.push({shown:l,lines:[c]})});let r=e.some(({mark:c})=>c)&&"marked";return m`<div class="listing ${r}">${n.map(({shown:c,lines:s})=>c?s.map(ye):Dt(s))}</div>`}d(P,"listingHtml");function Dt(e){if(e.length<=ke)return e.map(ye);let n=F(e.length,"more line");return e.length>Pt?m`<div class="fold">${n}, in the bundle</div>`:m`<details><summary class="fold">${n}</summary>${e.map(ye)}</details>`}d(Dt,"foldHtml");function ye(e){let{numbers:n,change:t,mark:r,below:c}=e,s=n.map(a=>m`<i>${a}</i>`);return m`<div class="line ${t}">${s}<b>${t&&It[t]}</b><span>${Wt(e)}</span>${r&&oe(r)}</div>${c}`}d(ye,"rowHtml");function Wt({text:e,counterpart:n}){if(n===void 0)return j(e,lt);let[t,r]=[ct(e),ct(n)],c=Math.min(t.length,r.length),[s,a]=[0,0];for(;s<c&&t[s]===r[s];)s++;for(;s+a<c&&t.at(-1-a)===r.at(-1-a);)a++;let l=t.slice(0,s).join(""),o=j(t.slice(s,t.length-a).join(""),lt),i=t.slice(t.length-a).join(""),p=l.length>be?`\u2026${l.slice(-be).toWellFormed()}`:l,g=/\w/.test(l+i);return[p,g&&o?m`<mark>${o}</mark>`:o,j(i,be)]}d(Wt,"textHtml");function ct(e){return e.match(/\w{1,40}|./gsu)??[]}d(ct,"wordsOf");function oe(e,n){let{tone:t,label:r}=jt[e];return m`<em class="mark ${t}">${r}${n!==void 0&&`: ${n}`}</em>`}d(oe,"markHtml");function A(e,n,t,r){let c=e.split(/(?<=\/)/).map(s=>m`${s}<wbr>`);return m`<details class="card file" ${t&&"open"}><summary><h3><code>${c}</code></h3><span class="remark">${n}</span></summary>${r}</details>`}d(A,"fileCardHtml");function _(){return m`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`}d(_,"unlistedHtml");var dt=400;function ae(e,n){let[t,r]=[N(e),N(n)],c=[],[s,a]=[1,1],l=d(o=>{for(;a<o;s++,a++)c.push({numbers:[s,a],text:r[a-1]??"",notable:!1})},"commonUpTo");for(let{oldCount:o,newStart:i,newCount:p}of Ee(e,n)){l(i);let g=t.slice(s-1,s-1+o),h=r.slice(a-1,a-1+p);g.forEach((b,f)=>{let k=o===p?h[f]:mt(b,h);c.push({numbers:[s++,""],text:b,change:"removed",counterpart:k,notable:!0})}),h.forEach((b,f)=>{let k=o===p?g[f]:mt(b,g);c.push({numbers:["",a++],text:b,change:"added",counterpart:k,notable:!0})})}return l(r.length+1),c}d(ae,"diffLinesOf");function mt(e,n){if(e.length<dt)return;let t=e.slice(0,dt);return n.find(r=>r.startsWith(t))}d(mt,"withSameStart");function ie(e){let[n,t]=["added","removed"].map(r=>e.filter(({change:c})=>c===r).length);return!!(n||t)&&m` <ins>+${n}</ins> <del>−${t}</del>`}d(ie,"sizesHtml");var pt=300,we=[["not-run","No test ran it."],["partly-run","No test ran one of its branches."],["failing","Only tests that did not pass ran it."],["unknown","Some tests did not run or could not be watched, and no other ran it."],["run","A test ran it, which does not show that the result is checked."],["checked","Onus broke it, and a test failed."]];function ht(e,n,t){let r=new Map(n.coverage.files?.map(i=>[i.file,i])),c=R(t.breaks.filter(({noticedBy:i})=>!i),({file:i})=>i),s=e.map(i=>{let p=qt(i.file,t)??Gt(i,r.get(i.file));return{...i,marks:p,unnoticed:c.get(i.file)??[]}}).sort((i,p)=>ft(p)-ft(i)),a=new Map(n.files.map(({path:i,kind:p})=>[i,p]));if(s.every(({head:i,unnoticed:p})=>i===void 0&&p.length===0)){let i=V(e,({file:p})=>({line:[O(p),`: ${a.get(p)}`]}));return re({title:"Changed files",intro:"The bundle does not keep their text.",items:i})}let l=s.slice(0,pt).map((i,p)=>{let g=t.unwatched.get(i.file);return Kt(i,a.get(i.file)??"unchanged",g,p<I)}),o=[...s.slice(pt).map(({file:i})=>i),...n.files.filter(({role:i})=>i==="inert").map(({path:i})=>i)];return m`${Ut(s)}${l}${o.length>0&&m`<p class="lead">Also changed: ${He(o,20)}.</p>`}`}d(ht,"changeHtml");function Ut(e){let n=new Set(e.flatMap(({marks:r})=>Oe(r.values()))),t=we.filter(([r])=>n.has(r));return t.length>0&&m`<ul class="legend">${t.map(([r,c])=>m`<li>${oe(r)}<span>${c}</span></li>`)}</ul>`}d(Ut,"legendHtml");function ft({marks:e,unnoticed:n}){return n.length>0||[...e.values()].some(t=>t!=="run"&&t!=="checked")?2:+(e.size>0)}d(ft,"urgencyOf");function qt(e,{statements:n}){let t=n.get(e);if(!t)return;let r=new Map;for(let[c,s]of R(t,({line:a})=>a)){let a=new Set(s.map(({state:o})=>o));a.has("checked")&&!s.some(({kind:o,state:i})=>o==="statement"&&i==="run")&&a.delete("run");let[l="unknown"]=we.find(([o])=>a.has(o))??[];r.set(c,l==="not-run"&&a.size>1?"partly-run":l)}return r}d(qt,"statementMarks");function Gt({head:e=""},n){let t=new Map;if(!n)return t;let r=N(e).length;for(let[c,s]of[["run",n.changedRan],["not-run",n.changedNotRan]])for(let[a,l]of s)for(let o=Math.max(1,a);o<=Math.min(l,r);o++)t.set(o,c);return t}d(Gt,"coverageMarks");function Kt({file:e,base:n,head:t,marks:r,unnoticed:c},s,a,l){let o=R(r.values(),f=>f),i=[we.map(([f])=>o.has(f)&&oe(f,o.get(f)?.length)),c.length>0&&m`<em class="mark review">! ${F(c.length,"unnoticed break")}</em>`];if(n===void 0||t===void 0)return A(e,[i,s],l,[_(),c.map(ut)]);let p=R(c,({line:f,before:k})=>f+k.split(`
`).length-1),g=ae(n,t).map(f=>{let k=f.numbers[1]||0,[u,y]=[r.get(k),p.get(k)?.map(ut)];return u||y?{...f,mark:u,below:y,notable:!0}:f}),h=a&&m`<p class="intro">Onus did not see which statements ran here, because ${a}.</p>`,b=r.size>0||t===""||s==="unchanged";return A(e,[i,m`<span>${!b&&"not measured \xB7 "}${s}${ie(g)}</span>`],l,[h,P(g)])}d(Kt,"fileHtml");function ut(e){let n=`${he[e.kind]} at line ${H(e.line)}`;return m`<div class="break review"><p><strong>Unnoticed break:</strong> ${n}, and the tests still passed. <a href="#${U(e)}">Log</a></p>${T(Y(te(e)))}</div>`}d(ut,"unnoticedHtml");var gt={changedRan:{change:"added",mark:"run"},changedNotRan:{change:"added",mark:"not-run"},gained:{mark:"gained"},lost:{mark:"lost"}};function bt(e,n){return e.map(({coverage:t,source:r,lines:c},s)=>{if(r===void 0)return A(t.file,"",!1,_());let a=Jt(r,t,c),l=a.filter(({change:g})=>g),o=l.filter(({mark:g})=>g==="run").length,i=l.length>0&&m`${o} of ${l.length} changed lines ran <span class="meter"><span style="width:${100*o/l.length}%"></span></span>`,p=!n.has(t.file)||t.gained.length+t.lost.length>0;return A(t.file,i,p&&s<I,P(a))})}d(bt,"coveredFilesHtml");function Jt(e,n,t){let[r,c]=[new Set(t?.covered),new Set(t?.uncovered)],s=N(e).map((a,l)=>{let o=r.has(l+1)?"run":c.has(l+1)?"not-run":void 0;return{numbers:[l+1],text:a,mark:o,notable:!1}});for(let a of Object.keys(gt))for(let[l,o]of n[a])for(let i of s.slice(Math.max(0,l-1),o))Object.assign(i,gt[a],{notable:!0});return s}d(Jt,"markedLines");function kt(e,n,t){let r=new Set(e.changes.flatMap(({subkind:s,cases:a})=>s==="behavior-untested"?a:[])),c=d(s=>s.length>0&&m`<p class="links">${s}</p>`,"linksHtml");return({finding:s})=>{if(!s)return;let a=t.find(({file:o,diff:i})=>s.edits?.some(p=>p.file===o&&p.diff===i));if(a)return c([m`<a href="#${U(a)}">Log: with the break</a>`]);let l=r.has(s)?n.filter(({side:o})=>o==="head").slice(0,1):Xt(s,n);return c(l.map(({manifest:o,side:i})=>m`<a href="#${W(o)}">Log: ${Z[i]}</a>`))}}d(kt,"logLinks");function Xt({file:e,name:n,about:t},r){let c=d((o,i)=>o.result.cases.some(p=>p.file===e&&p.name===n&&(!i||p.status===i)),"hasCase"),s=r.filter(o=>o.side==="reverse"?!1:t==="run"?o.exitCode!==0:t==="file"?o.result.files.some(i=>i.file===e&&i.state!=="ran"):c(o,"failed")),a=r.filter(o=>o.side==="head"&&o.result.files.some(i=>i.file===e)),l=s.length>0?s:[...a,...r.filter(o=>o.side==="base"&&c(o))];return ze(l,({side:o})=>o)}d(Xt,"runsBehind");var yt=`:root {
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
.attachments {
  display: grid;
  grid-template-columns: repeat(auto-fill, minmax(min(24rem, 100%), 1fr));
  gap: 0.75rem 1rem;
  padding: 0 1rem 1rem;
}
.attachments > p {
  grid-column: 1 / -1;
  order: 1;
}
.attachments :is(img, video) {
  display: block;
  max-width: 100%;
  border: 1px solid var(--rule);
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
`;function wt(e,n,t){let r=new Map(n.files.map(({path:s,kind:a})=>[s,a])),c=new Set(n.changes.flatMap(({cases:s})=>s.map(({file:a,line:l})=>`${l}:${a}`)));return e.map(({file:s,base:a,head:l},o)=>{let i=r.get(s)??"unchanged";if(a===void 0||l===void 0)return A(s,i,!1,_());let p=ae(a,l).map(g=>{let h=g.numbers[1];return h&&c.has(`${t(s,h)}:${s}`)?{...g,mark:"finding",notable:!0}:g});return A(s,[i,ie(p)],o<I,P(p))})}d(wt,"testFilesHtml");var Yt={signature:"Every file matched its hash, and the signature matched the given key.",digest:"Every file matched its hash, and the digest matched the one given.",unchecked:"Every file matched its hash. To know where the bundle came from, compare its digest with the check\u2019s."};function vt(e){let{report:n,manifest:t,digest:r}=e.bundle,{verdict:c,headline:s,summary:a,sections:l,footer:o}=Pe(n,r),i=Zt(e,l),p=Qt("sha256").update(ge).digest("base64");return m`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'sha256-${p}'; base-uri 'none'; form-action 'none'">
<title>${s}</title><style>${new E(yt)}</style></head><body>
<header class="${c}"><div><p class="kicker">${["Onus",t.repository,`run ${t.runId}`].filter(Boolean).join(" \xB7 ")}</p>
<h1>${x([s])}</h1><p>${x(a)}</p><p class="provenance">${x(o)}<br>${Yt[e.origin]}</p></div></header>
<nav><div>${i.map(({id:g,title:h,size:b})=>m`<a href="#${g}">${h} <small>${b&&H(b)}</small></a>`)}</div></nav>
<main>${i.map(({id:g,title:h,body:b})=>m`<section id="${g}"><h2>${h}</h2>${b}</section>`)}</main>
<script>${new E(ge)}</script></body></html>
`.source}d(vt,"renderPage");function Zt(e,n){let{bundle:t,cases:r,recorded:c,watching:s,sources:a,tests:l,covered:o,attachments:i,logsOf:p}=e,{report:g}=t,{runs:h}=g.behavior,{breaks:b,headLine:f}=s,k=se("head",g,c),u=n.filter(({columns:v})=>!v),y=u.filter(({tone:v})=>v==="fail").length;k.size>0&&u.splice(y,0,at(k));let $=kt(g,c,b),w=new Set(a.filter(({head:v})=>v!==void 0).map(({file:v})=>v)),B=m`<p class="lead">${je(g.coverage).join(" ")}</p>`,z={id:"change",title:"Change",size:a.length,body:a.length>0&&ht(a,g,s)},K=w.size>0;return[...K?[z]:[],{id:"findings",title:"Findings",body:u.length>0&&u.map(v=>re(v,$))},{id:"attachments",title:"Screenshots and traces",size:i.length,body:i.length>0&&ot(i)},...K?[]:[z],{id:"tests",title:"Test files",size:l.length,body:l.length>0&&wt(l,g,f)},{id:"coverage",title:"Coverage",body:o.length>0&&[B,bt(o,w)]},{id:"runs",title:"Runs",size:h.length,body:h.length>0&&nt(h,p)},{id:"breaks",title:"Breaks",size:b.length,body:b.length>0&&rt(b,p)},{id:"cases",title:"Cases",size:r.length,body:r.length>0&&it(r,g,c)},{id:"bundle",title:"Bundle",body:en(t)}].filter(({body:v})=>v)}d(Zt,"partsOf");function en({manifest:{commits:e,tools:n,files:t,missing:r,formatVersion:c}}){let s=d((a,l)=>l.length>0&&m`<dt>${a}</dt><dd>${l.map(o=>m`<p>${o}</p>`)}</dd>`,"fact");return m`<dl class="card">${[s("Base",[m`<code>${e.base}</code>`]),s("Head",[m`<code>${e.head}</code>`]),s("Images",n.images.map(({image:a,id:l})=>m`<code>${a}</code> ${l!==a&&m`<small><code>${l}</code></small>`}`)),s("Packed by",[`Onus ${n.onus}, format ${c}, ${H(Object.keys(t).length)} files`]),s("Does not hold",r.map(({path:a,reason:l})=>m`<code>${a}</code> <small>${l}</small>`))]}</dl>`}d(en,"factsHtml");var[S,C]=[xe(),Se()],tn=L({probe:C,kind:Le(["statement","arm"]),line:C}),nn=L({files:M(L({path:S,sites:M(tn),traced:le().optional()})),unwatched:M(L({path:S,reason:S}))}),rn=L({ran:M(C),ranWithoutPassing:M(C),compiled:M(C).optional(),doubt:S.optional(),sparesHeardFiles:le().optional()}),sn=L({break:L({kind:S,file:S,line:C,before:S,after:S,diff:S,probes:M(C)}),outcome:L({kind:S}),manifests:M(S)}),on=L({oldStart:C,oldCount:C,newStart:C,newCount:C}),an=L({hunks:M(Me([S,M(on)]))});function $t({report:e},{eventsOf:n}){let t=new Map(n("moved-lines",an)[0]?.hunks),r=d((f,k)=>Ae(t.get(f)??[],k),"headLine"),c=d(({kind:f,file:k,before:u,after:y},$)=>JSON.stringify([f,k,$,u,y]),"keyOf"),s=R(n("break",sn),f=>c(f.break,r(f.break.file,f.break.line))),a=(e.strength?.breaks??[]).flatMap((f,k)=>{let u=f.noticedBy?"noticed":"unnoticed",y=s.get(c(f,f.line))?.find(z=>z.outcome.kind===u);if(!y)return[];let{line:$,diff:w,probes:B}=y.break;return[{...f,index:k,line:$,diff:w,probes:B,manifests:y.manifests}]}),l=n("watched",rn),o=new Set(l.flatMap(f=>f.ran)),i=new Set(l.flatMap(f=>f.ranWithoutPassing)),p=l.some(f=>f.compiled)&&new Set(l.flatMap(f=>f.compiled??[])),g=R(a.filter(({probes:f})=>f.length===1),({probes:f})=>f[0]),h=d((f,k,u)=>o.has(f)?g.get(f)?.every(({noticedBy:y})=>y)?"checked":"run":i.has(f)?"failing":u&&p&&!p.has(f)?"unknown":k?"not-run":"unknown","stateOf"),b=n("changed-code",nn).at(-1);return{statements:new Map(b?.files.map(({path:f,sites:k,traced:u})=>{let y=e.behavior.status==="complete"&&!Te(k,l);return[f,k.map(({probe:$,...w})=>({...w,state:h($,y,u)}))]})),unwatched:new Map(b?.unwatched.map(({path:f,reason:k})=>[f,k])),breaks:a,headLine:r}}d($t,"watchingOf");var q=1024*1024,G={oneSource:q,allSources:12*q,oneLog:q/4,allLogs:8*q,allAttachments:24*q};async function fs(e,n={}){let t=await Ye(e,n),{report:r,manifest:c}=t,s=et(t),a=$t(t,s),l=[...r.behavior.runs.map(u=>u.manifest),...a.breaks.flatMap(u=>u.manifests)],{texts:o,manifests:i}=await cn(t,l),{after:p}=await Ze(t),g=d(u=>Object.hasOwn(c.files,u),"has"),h=d((u,y)=>{let $=[y("base",u),y("head",u)],[w,B]=$.some(g)?$.map(z=>g(z)?o.get(z):""):[];return{file:u,base:w,head:B}},"sidesOf"),b=d(u=>{let y=i.get(ne(u)),$=(y?.artifacts??[]).filter(({kind:w})=>w==="log").map(w=>({path:w.path,text:o.get(fe(u,w))??"(not in the bundle)"}));return{manifest:y,logs:$}},"logsOf"),f=new Set(a.breaks.filter(({noticedBy:u})=>!u).map(({file:u})=>u)),k=[...Ke(r).map(u=>h(u,pe)),...r.files.filter(({path:u,role:y})=>y==="test"&&a.statements.has(u)).map(({path:u})=>h(u,D)),...Je(r).filter(u=>f.has(u)&&!a.statements.has(u)).map(u=>h(u,pe))];return vt({bundle:t,origin:n.publicKey!==void 0?"signature":n.digest!==void 0?"digest":"unchecked",cases:Qe(s.runs),recorded:s.runs,watching:a,sources:k,tests:Xe(r).filter(u=>g(D("base",u))||g(D("head",u))).map(u=>h(u,D)),covered:(r.coverage.files??[]).map(u=>({coverage:u,source:o.get(qe(u.file)),lines:p?.[u.file]})),attachments:await ln(t,i),logsOf:b})}d(fs,"viewBundle");async function ln(e,n){let r=["head","cross","base"].flatMap(a=>e.report.behavior.runs.filter(l=>l.side===a)).flatMap(a=>(n.get(ne(a.manifest))?.artifacts??[]).filter(({kind:l})=>l==="attachment").map(l=>({run:a,path:l.path,member:fe(a.manifest,l)})).filter(({member:l})=>Object.hasOwn(e.manifest.files,l)));if(r.length===0)return[];let c=new Map,s=G.allAttachments;for await(let{path:a,bytes:l}of ue(e,r.map(({member:o})=>o)))l.length>s/2||(s-=l.length,c.set(a,l));return r.map(a=>({...a,bytes:c.get(a.member)}))}d(ln,"attachmentsOf");async function cn(e,n){let t={texts:new Map,manifests:new Map},r=Object.keys(e.manifest.files),c=new Set(r.filter(i=>Ge(i)==="log")),s=new Set(r.filter(i=>[_e,We,De].some(p=>i.startsWith(p)))),a=n.map(ne),l=Math.floor(Math.min(G.oneLog,G.allLogs/c.size)),o=G.allSources;for await(let{path:i,bytes:p}of ue(e,[...c,...s,...a]))if(c.has(i))t.texts.set(i,dn(p,l));else if(!s.has(i))t.manifests.set(i,Ce(p));else if(p.length<=Math.min(G.oneSource,o)){let g=$e(p);if(g.includes("\0"))continue;o-=p.length,t.texts.set(i,g)}return t}d(cn,"readShown");function dn(e,n){if(e.length<=n)return e.toString();let t=Math.floor(n/4),r=`

[${H(e.length-n)} bytes are left out here, and are in the bundle]

`;return e.toString("utf8",0,t)+r+e.toString("utf8",e.length-(n-t))}d(dn,"startAndEnd");export{fs as viewBundle};
