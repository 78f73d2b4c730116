import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{j as S}from"./chunk-RMJBN3XR.js";import{d as y}from"./chunk-QPZT7CBV.js";import{e as d,f as $}from"./chunk-EQLZDXOT.js";import{c as h}from"./chunk-ZXTOR2W5.js";import{a as o}from"./chunk-JXQA2DPP.js";var j=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|[0-9a-f]{7,40}/i;function l(t){let n=[];for(let i of y(t).flatMap(R)){let c=n.at(-1);typeof i=="object"&&typeof c=="object"?n[n.length-1]={code:c.code+i.code}:i!==""&&n.push(i)}return n.map(i=>typeof i=="string"?v(i):x(i.code)).join("").trim().replace(/^(\d*)([-+.)=])/,"$1\\$2")}o(l,"inline");function w(t){let n=o(e=>e.replaceAll("\\|","\\\\u{7c}"),"hidden");return l([typeof t=="string"?n(t):{code:n(t.code)}]).replaceAll("|","\\|")}o(w,"cell");function b(t,n){let e="`".repeat(Math.max(3,k(t)+1));return`${e}${n}
${t}
${e}`}o(b,"fenced");function R(t){return typeof t!="string"?[t]:t.split(/( +)/).flatMap(n=>{if(!j.test(n))return[n];let e=n.search(/[.,;]?$/);return[{code:n.slice(0,e)},n.slice(e)]})}o(R,"withActiveWordsAsCode");function v(t){return t.replace(/[\\`*_[\]<>&~#]/g,"\\$&")}o(v,"escaped");function x(t){if(t.trim()==="")return`\`"${t}"\``;let n="`".repeat(k(t)+1),e=/^[` ]|[` ]$/.test(t)?" ":"";return`${n}${e}${t}${e}${n}`}o(x,"codeSpan");function k(t){return(t.match(/`+/g)??[]).reduce((n,e)=>Math.max(n,e.length),0)}o(k,"longestBacktickRun");var E={fail:"\u274C",inconclusive:"\u2754",review:"\u{1F440}",pass:"\u2705"},I={message:"text",diff:"diff",command:"sh"},M=200,O=40;function U(t,{digest:n,maxBytes:e}={}){return T(S(t,n),e)}o(U,"renderMarkdown");function T({verdict:t,headline:n,summary:e,sections:i,footer:c},s=1/0){let r=`### ${E[t]} ${l([n])}
`,a=o(f=>[r,`${l(e)}
`,...f,`${l(c)}
`].join(`
`),"page"),u=s-Buffer.byteLength(a([])),g=D(i,u+i.length*O);if(g.every(C)){let f=a(g.map(B));if(Buffer.byteLength(f)<=s)return f}if(u<M)return[r,`${t}
`].find(f=>Buffer.byteLength(f)<=s)??"";let p=D(i,u-M);return a([...p.filter(({items:f})=>f.length>0).map(B),_(p)])}o(T,"markdownOf");function D(t,n){let e=t.map(r=>({section:r,items:[]})),i=n,c=o(({section:r,items:a})=>{let u=r.items[a.length];if(!u)return!1;let g=a.length>0?0:Buffer.byteLength(A(r,""))+O,p=o(L=>g+Buffer.byteLength(L)+1<=i,"fits"),f=N(r,u),m=p(f)||a.length>0?f:`- ${l([...u.line," (details cut)"])}`;return p(m)?(i-=g+Buffer.byteLength(m)+1,a.push(m),!0):!1},"grow"),s=o(({section:r})=>r.tone!==void 0&&r.tone!=="pass","weighty");for(let r of[e.filter(s),e.filter(a=>!s(a))])for(;r.length>0;)r=r.filter(c);return e}o(D,"fill");function C({section:t,items:n}){return n.length===d(t)}o(C,"isWhole");function B({section:t,items:n}){let e=d(t)-n.length;return A(t,`${n.join(`
`)}
${e>0?`
\u2026and ${$(e)} more.
`:""}`)}o(B,"sectionMarkdown");function A({title:t,intro:n,columns:e,folded:i},c){let s=n?`${l([n])}

`:"",r=e?`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}
`:"";return i?`<details><summary>${t}</summary>

${s}${r}${c}
</details>
`:`#### ${l([t])}

${s}${r}${c}`}o(A,"frame");function N({columns:t},{line:n,blocks:e=[]}){if(t)return`| ${n.map(w).join(" | ")} |`;let i=e.flatMap(({kind:c,label:s,text:r})=>[...s?[`${l(s)}:`]:[],b(r,I[c])]);return`- ${[l(n),...i].join(`

`).replaceAll(/\n(?!\n)/g,`
  `)}`}o(N,"itemMarkdown");function _(t){let n=t.reduce((c,{section:s,items:r})=>c+d(s)-r.length,0),e=t.filter(({items:c})=>c.length===0).length,i=e>0?`, ${h(e,"whole section")} among them`:"";return`> Cut to fit: ${h(n,"entry is","entries are")} left out${i}. The JSON report and the bundle have everything.
`}o(_,"cutNotice");export{l as a,b,U as c,T as d};
