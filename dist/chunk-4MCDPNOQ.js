import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as Xe,b as Ve}from"./chunk-HGSWZK2X.js";import{a as Ze}from"./chunk-KEB7QSY3.js";import{c as Qe,d as fe,e as Ye}from"./chunk-4OEOQCCR.js";import"./chunk-7LK57GRA.js";import{a as Ge,b as Ke,d as Je}from"./chunk-EU4UXTGI.js";import"./chunk-PCZ2WUMS.js";import{f as Pe,g as _e,h as De,j as We,k as W,l as me,m as Ue,n as ne,o as pe,p as qe}from"./chunk-M7OWY4Z5.js";import"./chunk-H5KDLVIU.js";import"./chunk-6DYQB5IP.js";import"./chunk-GPZE3U6K.js";import"./chunk-INOY4VRH.js";import"./chunk-EETNFVWL.js";import"./chunk-B6LCTY2X.js";import"./chunk-MI5DJ7Y2.js";import"./chunk-LJ3AW4GT.js";import"./chunk-4BJTOLC3.js";import"./chunk-H3EJ7YNJ.js";import"./chunk-TMQ4WMRE.js";import"./chunk-WHQIIPES.js";import"./chunk-V4R26OG4.js";import"./chunk-GVTDHSFI.js";import"./chunk-NDFKQ4ZN.js";import{b as Ee,c as Be}from"./chunk-HQLTULMG.js";import"./chunk-ODA2OMO5.js";import"./chunk-D7XDS6VQ.js";import"./chunk-MNJGDNH2.js";import"./chunk-GD2GIWTJ.js";import"./chunk-HJCOP65Z.js";import"./chunk-7XWOQPCE.js";import"./chunk-JKLXJUUA.js";import"./chunk-NZ3I7OZN.js";import"./chunk-KRKGC4IL.js";import"./chunk-J4MUTM26.js";import"./chunk-BFNFCTOM.js";import"./chunk-WB3SD2KQ.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import"./chunk-H7QEWXWQ.js";import"./chunk-M3R2RVPK.js";import"./chunk-SOYXNY5V.js";import"./chunk-FFFT6UPM.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import"./chunk-VGSLFQZU.js";import"./chunk-JZCZCHV3.js";import"./chunk-K7D3YBLH.js";import"./chunk-FBQOXHQ4.js";import{a as Ne,b as Y,d as Z,e as ee,f as de,g as Fe,i as te,j as Ie}from"./chunk-RMJBN3XR.js";import{b as Q,c as I,d as Te,i as je}from"./chunk-QPZT7CBV.js";import"./chunk-LEJ4Y3JP.js";import{a as O,c as V,e as Ae,f as H,g as le,h as ce}from"./chunk-EQLZDXOT.js";import"./chunk-PW6XI6IM.js";import{a as R,b as Oe,c as ze,d as He}from"./chunk-7LX54XUB.js";import{b as X,c as Re}from"./chunk-OVOQX3VL.js";import"./chunk-OKQTHOX2.js";import"./chunk-GX36K2QZ.js";import"./chunk-P2KPUXWI.js";import"./chunk-33GZMA73.js";import"./chunk-DYCC6IUL.js";import"./chunk-XPW3MXNN.js";import{a as Ce}from"./chunk-JPIPSTGD.js";import{C as Me,E as Le,p as $e,r as xe,s as Se,v as M,w as L}from"./chunk-MJ7ISIU2.js";import{a as ve,b as J,c as j}from"./chunk-ZXTOR2W5.js";import"./chunk-OFNJYBPT.js";import"./chunk-3JGBIC3H.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as d}from"./chunk-JXQA2DPP.js";import{createHash as Vt}from"node:crypto";var E=class{static{d(this,"Markup")}source;constructor(n){this.source=n}};function m(e,...n){return new E(e.reduce((t,r,c)=>t+et(n[c-1])+r))}d(m,"html");function et(e){return e instanceof E?e.source:e===void 0||e===!1?"":typeof e=="object"?e.map(et).join(""):J(String(e)).replace(/[&<>"']/g,n=>`&#${n.charCodeAt(0)};`)}d(et,"sourceOf");var xt=100,St={"+":"added","-":"removed","@":"gap"};function x(e){return Te(e).map(n=>typeof n=="string"?n:m`<code>${n.code}</code>`)}d(x,"lineHtml");function re(e,n){let{title:t,tone:r,folded:c,intro:s,columns:a,items:l}=e,o=l.slice(0,xt),i=Ae(e)-o.length;return m`<details class="card ${r}" ${!c&&"open"}><summary><h3>${x([t])}</h3></summary>
${s&&m`<p class="intro">${x([s])}</p>`}
${a?Lt(a,o):m`<ul class="items">${o.map(f=>Mt(f,n?.(f)))}</ul>`}
${i>0&&m`<p class="intro">…and ${H(i)} more, all of them in <code>report.json</code>.</p>`}
</details>`}d(re,"sectionHtml");function T({kind:e,label:n,text:t}){let r=e==="diff"&&t.split(`
`),c=r?r.map(s=>m`<span class="${St[s[0]??""]}">${s}\n</span>`):t;return m`<figure class="${e}">${n&&m`<figcaption>${x(n)}</figcaption>`}<pre>\n${c}</pre></figure>`}d(T,"blockHtml");function Mt({line:e,blocks:n=[]},t){return m`<li><p>${x(e)}</p>${t}${n.map(T)}</li>`}d(Mt,"itemHtml");function Lt(e,n){let t=n.map(({line:r})=>m`<tr>${r.map(c=>m`<td>${x([c])}</td>`)}</tr>`);return m`<table><tr>${e.map(r=>m`<th>${r}</th>`)}</tr>${t}</table>`}d(Lt,"tableHtml");var ue={"left-out":"Onus left out the statement",value:"Onus gave another value",condition:"Onus turned the condition",boundary:"Onus moved the boundary",undone:"Onus undid the edit",emptied:"Onus emptied the function"};function U(e){return`run-${e.replace(/\W/g,"")}`}d(U,"runId");function q({index:e}){return`break-${e}`}d(q,"breakId");function tt(e,n){let t=e.filter(({reused:o})=>!o),r=t.reduce((o,i)=>Math.min(o,i.startedAt),1/0),c=t.reduce((o,i)=>Math.max(o,i.startedAt+i.seconds-r),0),s=d(o=>(100*o/(c||1)).toFixed(2),"share"),a=new Set(e.map(de)).size>1,l=e.toSorted((o,i)=>o.startedAt-i.startedAt).map(o=>{let i=o.reused?m`<small>reused from an earlier run</small>`:m`<span class="bar ${Rt(o)}" style="left:${s(o.startedAt-r)}%;width:${s(o.seconds)}%"></span>`;return m`<details class="run" id="${U(o.manifest)}"><summary><span class="who">${ee(o)}${a&&m`<small>${de(o)}</small>`}</span>
<span class="track">${i}</span><span class="remark">${Ct(o)} · ${le(o.seconds)}</span></summary>
${Ot(o,n(o.manifest))}</details>`});return m`<div class="card">${l}<div class="axis"><span>0 s</span><span>${le(c)}</span></div></div>`}d(tt,"timelineHtml");function nt(e,n){let t=e.map(r=>{let{file:c,line:s,kind:a,noticedBy:l,manifests:o}=r,i=l?[", and ",...Ne(l)," noticed."]:[", and no test noticed."];return m`<details class="run" id="${q(r)}"><summary><span class="place">break at <code>${c}:${s}</code></span>
<em class="mark ${l?"pass":"review"}">${l?"\u2713 noticed":"! unnoticed"}</em></summary>
<div class="body"><p>${x([ue[a],...i])}</p>${T(Y(te(r)))}${o.slice(-1).map(f=>rt(n(f)))}</div></details>`});return m`<div class="card">${t}</div>`}d(nt,"breaksHtml");function Ct(e){if(e.timedOut)return"stopped";let n=e.failed===0&&e.exitCode!==0;return`${je(e)}${n?`, exit code ${e.exitCode}`:""}`}d(Ct,"outcomeOf");function Rt({side:e,retries:n,timedOut:t,failed:r,exitCode:c}){return(n??e)==="reverse"?"inconclusive":!t&&r===0&&c===0?"pass":(n??e)==="cross"?"review":"fail"}d(Rt,"toneOf");function Ot(e,{manifest:n,logs:t}){if(!n)return m`<p class="intro">This run's manifest is not in the bundle.</p>`;let{environment:r,overlay:c,command:s}=n,a=r.isolated?[" in ",O(r.image)]:[" on the machine itself, not isolated"],l=["Commit ",O(ce(e.commit)),...c?[" with tests from ",O(ce(c.fromCommit))]:[],...a,`. Exit code ${e.exitCode}. Evidence `,O(e.manifest.slice(0,12))];return m`<div class="body"><p>${x(l)}</p>${T({kind:"command",label:["Command"],text:s})}${rt({logs:t})}</div>`}d(Ot,"detailsHtml");function rt({logs:e}){return e.map(({path:n,text:t})=>T({kind:"message",label:[n===We?"Output":O(n)],text:t||"(no output)"}))}d(rt,"logsHtml");var zt=[[/\.png$/,"image/png"],[/\.jpe?g$/,"image/jpeg"],[/\.webm$/,"video/webm"]],Ht=3;function st(e){return[...R(e,({run:t,path:r})=>`${t.manifest}\0${X(r)}`).values()].flatMap(([t,...r],c)=>{if(!t)return[];let{run:s,path:a}=t;return m`<details class="card"${c<Ht&&m` open`}><summary><code>${X(a)}</code>
<a class="remark" href="#${U(s.manifest)}">${ee(s)}</a></summary>
<div class="attachments">${[t,...r].map(Et)}</div></details>`})}d(st,"attachmentsHtml");function Et({path:e,member:n,bytes:t}){let r=Re(e);if(!t)return m`<p class="intro">${r} is too large for this page. It is <code>${n}</code> in the bundle.</p>`;let c=zt.find(([l])=>l.test(r))?.[1],s=`data:${c??"application/octet-stream"};base64,${t.toString("base64")}`;if(!c)return m`<p><a download="${r}" href="${s}">Download ${r}</a></p>`;let a=c.startsWith("video/")?m`<video controls preload="metadata" src="${s}"></video>`:m`<img alt="${r} of ${X(e)}" src="${s}">`;return m`<figure>${a}<figcaption><small>${r}</small></figcaption></figure>`}d(Et,"figureOf");var he=`// Runs in the page. Text from the bundle enters the DOM only as text nodes.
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
`;function se(e,n,t){let r=new Map,c=new Set;for(let{result:s,stoppedBy:a}of t.filter(l=>l.side===e))for(let{file:l,state:o}of s.files)c.add(l),o==="load-failed"&&r.set(l,"did not load"),o==="unanswered"&&r.set(l,a==="budget"?"the budget ended first":"did not finish");if(e!=="head"||t.length===0&&n.behavior.status!=="partial")return r;for(let{file:s,head:a}of n.behavior.selected)a&&!c.has(s)&&r.set(s,"was not run");return r}d(se,"filesWithoutResult");function ot(e){return{title:`${j(e.size,"test file")} gave no result at the head`,tone:"inconclusive",items:V([...e],([n,t])=>({line:[O(n),`: ${t}`]}))}}d(ot,"noResultSection");var At=2e3,Tt=8e6,Nt="n";function at(e,n,t){let r=Xe.filter(h=>h==="base"||h==="head"||t.some(b=>b.side===h)),c=new Map(r.map(h=>[h,se(h,n,t)])),s=d(({file:h,results:b},k)=>{let u=c.get(k),p=(h===""?u?.size:u?.has(h))?Nt:"";return b[k]?.map(y=>y[0]).join("")??p},"lettersOf"),a=e.reduce((h,{messages:b})=>h+Object.keys(b).length,0),l=Math.max(80,Math.min(At,Tt/a)),o=new Map,i=e.map(h=>{let{file:b,group:k,name:u,namesake:p,results:y,messages:v}=h,w=JSON.stringify([Q(b),Q(k)]);o.has(w)||o.set(w,o.size);let A=r.map($=>s(h,$)),z=new Set(A.join("")).size>1||!y.base||!y.head,F=r.flatMap(($,$t)=>{let we=v[$];return we?[[$t,J(I(we,l))]]:[]});return[o.get(w),Q(u),A,Number(z),F,p??0]}),f=d(([,,h,b])=>2*b+Number(/[fn]/.test(h.join("")))+Number(/[fn]/.test(h[1]??"")),"weight"),g={sideNames:r.map(h=>Z[h]),places:[...o.keys()].map(h=>JSON.parse(h)),rows:i.sort((h,b)=>f(b)-f(h))};return m`<div class="card"><div class="controls"><input id="case-search" type="search" placeholder="Name, file or pasted finding" aria-label="Filter cases"></div>
<table class="cases"><thead><tr><th>Case</th>${g.sideNames.map(h=>m`<th>${h}</th>`)}</tr></thead><tbody id="case-rows"></tbody></table>
<div class="controls"><button id="case-more">Show more</button><span id="case-status" class="remark" role="status"></span></div>
<noscript><p class="intro">This table needs JavaScript. The same cases are in <code>verdicts.ndjson</code>.</p></noscript></div>
<script id="case-data" type="application/json">${new E(JSON.stringify(g).replaceAll("<","\\u003c"))}</script>`}d(at,"casesHtml");var Ft={"not-run":{tone:"fail",label:"\u2717 not run"},"partly-run":{tone:"fail",label:"\u25D0 part not run"},failing:{tone:"review",label:"! run, failing"},unknown:{tone:"inconclusive",label:"? not seen"},run:{tone:"plain",label:"\u25CB run"},checked:{tone:"pass",label:"\u2713 checked"},gained:{tone:"pass",label:"\u2191 now run"},lost:{tone:"review",label:"\u2193 no longer run"},finding:{tone:"review",label:"! finding"}},P=10,jt={added:"+",removed:"\u2212"},be=3,ge=160,it=5e3,It=400,Pt=2e3;function N(e){return e===""?[]:e.replace(/\r?\n$/,"").split(/\r?\n/)}d(N,"linesOf");function _(e){let n=[],t=Pt;e.forEach((c,s)=>{let l=e.slice(Math.max(0,s-be),s+be+1).some(({notable:i})=>i)&&t-- >0||!!c.below,o=n.at(-1);o?.shown===l?o.lines.push(c):n.push({shown:l,lines:[c]})});let r=e.some(({mark:c})=>c)&&"marked";return m`<div class="listing ${r}">${n.map(({shown:c,lines:s})=>c?s.map(ke):_t(s))}</div>`}d(_,"listingHtml");function _t(e){if(e.length<=be)return e.map(ke);let n=j(e.length,"more line");return e.length>It?m`<div class="fold">${n}, in the bundle</div>`:m`<details><summary class="fold">${n}</summary>${e.map(ke)}</details>`}d(_t,"foldHtml");function ke(e){let{numbers:n,change:t,mark:r,below:c}=e,s=n.map(a=>m`<i>${a}</i>`);return m`<div class="line ${t}">${s}<b>${t&&jt[t]}</b><span>${Dt(e)}</span>${r&&oe(r)}</div>${c}`}d(ke,"rowHtml");function Dt({text:e,counterpart:n}){if(n===void 0)return I(e,it);let[t,r]=[lt(e),lt(n)],c=Math.min(t.length,r.length),[s,a]=[0,0];for(;s<c&&t[s]===r[s];)s++;for(;s+a<c&&t.at(-1-a)===r.at(-1-a);)a++;let l=t.slice(0,s).join(""),o=I(t.slice(s,t.length-a).join(""),it),i=t.slice(t.length-a).join(""),f=l.length>ge?`\u2026${l.slice(-ge).toWellFormed()}`:l,g=/\w/.test(l+i);return[f,g&&o?m`<mark>${o}</mark>`:o,I(i,ge)]}d(Dt,"textHtml");function lt(e){return e.match(/\w{1,40}|./gsu)??[]}d(lt,"wordsOf");function oe(e,n){let{tone:t,label:r}=Ft[e];return m`<em class="mark ${t}">${r}${n!==void 0&&`: ${n}`}</em>`}d(oe,"markHtml");function B(e,n,t,r){let c=e.split(/(?<=\/)/).map(s=>m`${s}<wbr>`);return m`<details class="card file" ${t&&"open"}><summary><h3><code>${c}</code></h3><span class="remark">${n}</span></summary>${r}</details>`}d(B,"fileCardHtml");function D(){return m`<p class="intro">Not shown here: it is not text, is too long, or is not in the bundle.</p>`}d(D,"unlistedHtml");var ct=400;function ae(e,n){let[t,r]=[N(e),N(n)],c=[],[s,a]=[1,1],l=d(o=>{for(;a<o;s++,a++)c.push({numbers:[s,a],text:r[a-1]??"",notable:!1})},"commonUpTo");for(let{oldCount:o,newStart:i,newCount:f}of Ee(e,n)){l(i);let g=t.slice(s-1,s-1+o),h=r.slice(a-1,a-1+f);g.forEach((b,k)=>{let u=o===f?h[k]:dt(b,h);c.push({numbers:[s++,""],text:b,change:"removed",counterpart:u,notable:!0})}),h.forEach((b,k)=>{let u=o===f?g[k]:dt(b,g);c.push({numbers:["",a++],text:b,change:"added",counterpart:u,notable:!0})})}return l(r.length+1),c}d(ae,"diffLinesOf");function dt(e,n){if(e.length<ct)return;let t=e.slice(0,ct);return n.find(r=>r.startsWith(t))}d(dt,"withSameStart");function ie(e){let[n,t]=["added","removed"].map(r=>e.filter(({change:c})=>c===r).length);return!!(n||t)&&m` <ins>+${n}</ins> <del>−${t}</del>`}d(ie,"sizesHtml");var mt=300,ye=[["not-run","No test ran it."],["partly-run","No test ran one of its branches."],["failing","Only tests that did not pass ran it."],["unknown","Some tests did not run or could not be watched, and no other ran it."],["run","A test ran it, which does not show that the result is checked."],["checked","Onus broke it, and a test failed."]];function ut(e,n,t){let r=new Map(n.coverage.files?.map(i=>[i.file,i])),c=R(t.breaks.filter(({noticedBy:i})=>!i),({file:i})=>i),s=e.map(i=>{let f=Ut(i.file,t)??qt(i,r.get(i.file));return{...i,marks:f,unnoticed:c.get(i.file)??[]}}).sort((i,f)=>pt(f)-pt(i)),a=new Map(n.files.map(({path:i,kind:f})=>[i,f]));if(s.every(({head:i,unnoticed:f})=>i===void 0&&f.length===0)){let i=V(e,({file:f})=>({line:[O(f),`: ${a.get(f)}`]}));return re({title:"Changed files",intro:"The bundle does not keep their text.",items:i})}let l=s.slice(0,mt).map((i,f)=>{let g=t.unwatched.get(i.file);return Gt(i,a.get(i.file)??"unchanged",g,f<P)}),o=[...s.slice(mt).map(({file:i})=>i),...n.files.filter(({role:i})=>i==="inert").map(({path:i})=>i)];return m`${Wt(s)}${l}${o.length>0&&m`<p class="lead">Also changed: ${He(o,20)}.</p>`}`}d(ut,"changeHtml");function Wt(e){let n=new Set(e.flatMap(({marks:r})=>Oe(r.values()))),t=ye.filter(([r])=>n.has(r));return t.length>0&&m`<ul class="legend">${t.map(([r,c])=>m`<li>${oe(r)}<span>${c}</span></li>`)}</ul>`}d(Wt,"legendHtml");function pt({marks:e,unnoticed:n}){return n.length>0||[...e.values()].some(t=>t!=="run"&&t!=="checked")?2:+(e.size>0)}d(pt,"urgencyOf");function Ut(e,{statements:n}){let t=n.get(e);if(!t)return;let r=new Map;for(let[c,s]of R(t,({line:a})=>a)){let a=new Set(s.map(({state:o})=>o));a.has("checked")&&!s.some(({kind:o,state:i})=>o==="statement"&&i==="run")&&a.delete("run");let[l="unknown"]=ye.find(([o])=>a.has(o))??[];r.set(c,l==="not-run"&&a.size>1?"partly-run":l)}return r}d(Ut,"statementMarks");function qt({head:e=""},n){let t=new Map;if(!n)return t;let r=N(e).length;for(let[c,s]of[["run",n.changedRan],["not-run",n.changedNotRan]])for(let[a,l]of s)for(let o=Math.max(1,a);o<=Math.min(l,r);o++)t.set(o,c);return t}d(qt,"coverageMarks");function Gt({file:e,base:n,head:t,marks:r,unnoticed:c},s,a,l){let o=R(r.values(),k=>k),i=[ye.map(([k])=>o.has(k)&&oe(k,o.get(k)?.length)),c.length>0&&m`<em class="mark review">! ${j(c.length,"unnoticed break")}</em>`];if(n===void 0||t===void 0)return B(e,[i,s],l,[D(),c.map(ft)]);let f=R(c,({line:k,before:u})=>k+u.split(`
`).length-1),g=ae(n,t).map(k=>{let u=k.numbers[1]||0,[p,y]=[r.get(u),f.get(u)?.map(ft)];return p||y?{...k,mark:p,below:y,notable:!0}:k}),h=a&&m`<p class="intro">Onus did not see which statements ran here, because ${a}.</p>`,b=r.size>0||t===""||s==="unchanged";return B(e,[i,m`<span>${!b&&"not measured \xB7 "}${s}${ie(g)}</span>`],l,[h,_(g)])}d(Gt,"fileHtml");function ft(e){let n=`${ue[e.kind]} at line ${H(e.line)}`;return m`<div class="break review"><p><strong>Unnoticed break:</strong> ${n}, and the tests still passed. <a href="#${q(e)}">Log</a></p>${T(Y(te(e)))}</div>`}d(ft,"unnoticedHtml");var ht={changedRan:{change:"added",mark:"run"},changedNotRan:{change:"added",mark:"not-run"},gained:{mark:"gained"},lost:{mark:"lost"}};function gt(e,n){return e.map(({coverage:t,source:r,lines:c},s)=>{if(r===void 0)return B(t.file,"",!1,D());let a=Kt(r,t,c),l=a.filter(({change:g})=>g),o=l.filter(({mark:g})=>g==="run").length,i=l.length>0&&m`${o} of ${l.length} changed lines ran <span class="meter"><span style="width:${100*o/l.length}%"></span></span>`,f=!n.has(t.file)||t.gained.length+t.lost.length>0;return B(t.file,i,f&&s<P,_(a))})}d(gt,"coveredFilesHtml");function Kt(e,n,t){let[r,c]=[new Set(t?.covered),new Set(t?.uncovered)],s=N(e).map((a,l)=>{let o=r.has(l+1)?"run":c.has(l+1)?"not-run":void 0;return{numbers:[l+1],text:a,mark:o,notable:!1}});for(let a of Object.keys(ht))for(let[l,o]of n[a])for(let i of s.slice(Math.max(0,l-1),o))Object.assign(i,ht[a],{notable:!0});return s}d(Kt,"markedLines");function bt(e,n,t){let r=new Set(e.changes.flatMap(({subkind:s,cases:a})=>s==="behavior-untested"?a:[])),c=d(s=>s.length>0&&m`<p class="links">${s}</p>`,"linksHtml");return({finding:s})=>{if(!s)return;let a=t.find(({file:o,diff:i})=>s.edits?.some(f=>f.file===o&&f.diff===i));if(a)return c([m`<a href="#${q(a)}">Log: with the break</a>`]);let l=r.has(s)?n.filter(({side:o})=>o==="head").slice(0,1):Jt(s,n);return c(l.map(({manifest:o,side:i})=>m`<a href="#${U(o)}">Log: ${Z[i]}</a>`))}}d(bt,"logLinks");function Jt({file:e,name:n,about:t},r){let c=d((o,i)=>o.result.cases.some(f=>f.file===e&&f.name===n&&(!i||f.status===i)),"hasCase"),s=r.filter(o=>o.side==="reverse"?!1:t==="run"?o.exitCode!==0:t==="file"?o.result.files.some(i=>i.file===e&&i.state!=="ran"):c(o,"failed")),a=r.filter(o=>o.side==="head"&&o.result.files.some(i=>i.file===e)),l=s.length>0?s:[...a,...r.filter(o=>o.side==="base"&&c(o))];return ze(l,({side:o})=>o)}d(Jt,"runsBehind");var kt=`:root {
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
`;function yt(e,n,t){let r=new Map(n.files.map(({path:s,kind:a})=>[s,a])),c=new Set(n.changes.flatMap(({cases:s})=>s.map(({file:a,line:l})=>`${l}:${a}`)));return e.map(({file:s,base:a,head:l},o)=>{let i=r.get(s)??"unchanged";if(a===void 0||l===void 0)return B(s,i,!1,D());let f=ae(a,l).map(g=>{let h=g.numbers[1];return h&&c.has(`${t(s,h)}:${s}`)?{...g,mark:"finding",notable:!0}:g});return B(s,[i,ie(f)],o<P,_(f))})}d(yt,"testFilesHtml");var Qt={signature:"Every file matched its hash, and the signature matched the given key.",digest:"Every file matched its hash, and the digest matched the one given.",unchecked:"Every file matched its hash. To know where the bundle came from, compare its digest with the check\u2019s."};function wt(e){let{report:n,manifest:t,digest:r}=e.bundle,{verdict:c,headline:s,summary:a,sections:l,footer:o}=Ie(n,r),i=Yt(e,l),f=Vt("sha256").update(he).digest("base64");return m`<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; media-src data:; style-src 'unsafe-inline'; script-src 'sha256-${f}'; base-uri 'none'; form-action 'none'">
<title>${s}</title><style>${new E(kt)}</style></head><body>
<header class="${c}"><div><p class="kicker">${["Onus",t.repository,`run ${t.runId}`].filter(Boolean).join(" \xB7 ")}</p>
<h1>${x([s])}</h1><p>${x(a)}</p><p class="provenance">${x(o)}<br>${Qt[e.origin]}</p></div></header>
<nav><div>${i.map(({id:g,title:h,size:b})=>m`<a href="#${g}">${h} <small>${b&&H(b)}</small></a>`)}</div></nav>
<main>${i.map(({id:g,title:h,body:b})=>m`<section id="${g}"><h2>${h}</h2>${b}</section>`)}</main>
<script>${new E(he)}</script></body></html>
`.source}d(wt,"renderPage");function Yt(e,n){let{bundle:t,cases:r,recorded:c,watching:s,sources:a,tests:l,covered:o,attachments:i,logsOf:f}=e,{report:g}=t,{runs:h}=g.behavior,{breaks:b,headLine:k}=s,u=se("head",g,c),p=n.filter(({columns:$})=>!$),y=p.filter(({tone:$})=>$==="fail").length;u.size>0&&p.splice(y,0,ot(u));let v=bt(g,c,b),w=new Set(a.filter(({head:$})=>$!==void 0).map(({file:$})=>$)),A=m`<p class="lead">${Fe(g.coverage).join(" ")}</p>`,z={id:"change",title:"Change",size:a.length,body:a.length>0&&ut(a,g,s)},F=w.size>0;return[...F?[z]:[],{id:"findings",title:"Findings",body:p.length>0&&p.map($=>re($,v))},{id:"attachments",title:"Screenshots and traces",size:i.length,body:i.length>0&&st(i)},...F?[]:[z],{id:"tests",title:"Test files",size:l.length,body:l.length>0&&yt(l,g,k)},{id:"coverage",title:"Coverage",body:o.length>0&&[A,gt(o,w)]},{id:"runs",title:"Runs",size:h.length,body:h.length>0&&tt(h,f)},{id:"breaks",title:"Breaks",size:b.length,body:b.length>0&&nt(b,f)},{id:"cases",title:"Cases",size:r.length,body:r.length>0&&at(r,g,c)},{id:"bundle",title:"Bundle",body:Zt(t)}].filter(({body:$})=>$)}d(Yt,"partsOf");function Zt({manifest:{commits:e,tools:n,files:t,missing:r,formatVersion:c}}){let s=d((a,l)=>l.length>0&&m`<dt>${a}</dt><dd>${l.map(o=>m`<p>${o}</p>`)}</dd>`,"fact");return m`<dl class="card">${[s("Base",[m`<code>${e.base}</code>`]),s("Head",[m`<code>${e.head}</code>`]),s("Images",n.images.map(({image:a,id:l})=>m`<code>${a}</code> ${l!==a&&m`<small><code>${l}</code></small>`}`)),s("Packed by",[`Onus ${n.onus}, format ${c}, ${H(Object.keys(t).length)} files`]),s("Does not hold",r.map(({path:a,reason:l})=>m`<code>${a}</code> <small>${l}</small>`))]}</dl>`}d(Zt,"factsHtml");var[S,C]=[$e(),xe()],en=L({probe:C,kind:Le(["statement","arm"]),line:C}),tn=L({files:M(L({path:S,sites:M(en),traced:Se().optional()})),unwatched:M(L({path:S,reason:S}))}),nn=L({ran:M(C),ranWithoutPassing:M(C),compiled:M(C).optional(),doubt:S.optional()}),rn=L({break:L({kind:S,file:S,line:C,before:S,after:S,diff:S,probes:M(C)}),outcome:L({kind:S}),manifests:M(S)}),sn=L({oldStart:C,oldCount:C,newStart:C,newCount:C}),on=L({hunks:M(Me([S,M(sn)]))});function vt({report:e},{eventsOf:n}){let t=new Map(n("moved-lines",on)[0]?.hunks),r=d((u,p)=>Be(t.get(u)??[],p),"headLine"),c=d(({kind:u,file:p,before:y,after:v},w)=>JSON.stringify([u,p,w,y,v]),"keyOf"),s=R(n("break",rn),u=>c(u.break,r(u.break.file,u.break.line))),a=(e.strength?.breaks??[]).flatMap((u,p)=>{let y=u.noticedBy?"noticed":"unnoticed",v=s.get(c(u,u.line))?.find(F=>F.outcome.kind===y);if(!v)return[];let{line:w,diff:A,probes:z}=v.break;return[{...u,index:p,line:w,diff:A,probes:z,manifests:v.manifests}]}),l=n("watched",nn),o=new Set(l.flatMap(u=>u.ran)),i=new Set(l.flatMap(u=>u.ranWithoutPassing)),f=l.some(u=>u.compiled)&&new Set(l.flatMap(u=>u.compiled??[])),g=e.behavior.status==="complete"&&!l.some(({doubt:u})=>u),h=R(a.filter(({probes:u})=>u.length===1),({probes:u})=>u[0]),b=d((u,p)=>o.has(u)?h.get(u)?.every(({noticedBy:y})=>y)?"checked":"run":i.has(u)?"failing":p&&f&&!f.has(u)?"unknown":g?"not-run":"unknown","stateOf"),k=n("changed-code",tn).at(-1);return{statements:new Map(k?.files.map(({path:u,sites:p,traced:y})=>[u,p.map(({probe:v,...w})=>({...w,state:b(v,y)}))])),unwatched:new Map(k?.unwatched.map(({path:u,reason:p})=>[u,p])),breaks:a,headLine:r}}d(vt,"watchingOf");var G=1024*1024,K={oneSource:G,allSources:12*G,oneLog:G/4,allLogs:8*G,allAttachments:24*G};async function ms(e,n={}){let t=await Qe(e,n),{report:r,manifest:c}=t,s=Ze(t),a=vt(t,s),l=[...r.behavior.runs.map(p=>p.manifest),...a.breaks.flatMap(p=>p.manifests)],{texts:o,manifests:i}=await ln(t,l),{after:f}=await Ye(t),g=d(p=>Object.hasOwn(c.files,p),"has"),h=d((p,y)=>{let v=[y("base",p),y("head",p)],[w,A]=v.some(g)?v.map(z=>g(z)?o.get(z):""):[];return{file:p,base:w,head:A}},"sidesOf"),b=d(p=>{let y=i.get(ne(p)),v=(y?.artifacts??[]).filter(({kind:w})=>w==="log").map(w=>({path:w.path,text:o.get(pe(p,w))??"(not in the bundle)"}));return{manifest:y,logs:v}},"logsOf"),k=new Set(a.breaks.filter(({noticedBy:p})=>!p).map(({file:p})=>p)),u=[...Ge(r).map(p=>h(p,me)),...r.files.filter(({path:p,role:y})=>y==="test"&&a.statements.has(p)).map(({path:p})=>h(p,W)),...Ke(r).filter(p=>k.has(p)&&!a.statements.has(p)).map(p=>h(p,me))];return wt({bundle:t,origin:n.publicKey!==void 0?"signature":n.digest!==void 0?"digest":"unchecked",cases:Ve(s.runs),recorded:s.runs,watching:a,sources:u,tests:Je(r).filter(p=>g(W("base",p))||g(W("head",p))).map(p=>h(p,W)),covered:(r.coverage.files??[]).map(p=>({coverage:p,source:o.get(Ue(p.file)),lines:f?.[p.file]})),attachments:await an(t,i),logsOf:b})}d(ms,"viewBundle");async function an(e,n){let r=["head","cross","base"].flatMap(a=>e.report.behavior.runs.filter(l=>l.side===a)).flatMap(a=>(n.get(ne(a.manifest))?.artifacts??[]).filter(({kind:l})=>l==="attachment").map(l=>({run:a,path:l.path,member:pe(a.manifest,l)})).filter(({member:l})=>Object.hasOwn(e.manifest.files,l)));if(r.length===0)return[];let c=new Map,s=K.allAttachments;for await(let{path:a,bytes:l}of fe(e,r.map(({member:o})=>o)))l.length>s/2||(s-=l.length,c.set(a,l));return r.map(a=>({...a,bytes:c.get(a.member)}))}d(an,"attachmentsOf");async function ln(e,n){let t={texts:new Map,manifests:new Map},r=Object.keys(e.manifest.files),c=new Set(r.filter(i=>qe(i)==="log")),s=new Set(r.filter(i=>[Pe,De,_e].some(f=>i.startsWith(f)))),a=n.map(ne),l=Math.floor(Math.min(K.oneLog,K.allLogs/c.size)),o=K.allSources;for await(let{path:i,bytes:f}of fe(e,[...c,...s,...a]))if(c.has(i))t.texts.set(i,cn(f,l));else if(!s.has(i))t.manifests.set(i,Ce(f));else if(f.length<=Math.min(K.oneSource,o)){let g=ve(f);if(g.includes("\0"))continue;o-=f.length,t.texts.set(i,g)}return t}d(ln,"readShown");function cn(e,n){if(e.length<=n)return e.toString();let t=Math.floor(n/4),r=`

[${H(e.length-n)} bytes are left out here, and are in the bundle]

`;return e.toString("utf8",0,t)+r+e.toString("utf8",e.length-(n-t))}d(cn,"startAndEnd");export{ms as viewBundle};
