import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{g as y}from"./chunk-ECM4DW6K.js";import{d as h,i as $}from"./chunk-SUE5RPFN.js";import{c as m}from"./chunk-YQIY2IWK.js";import{a as o}from"./chunk-JXQA2DPP.js";var O=/[@$]|:\/\/|www\.|#\d|gh-\d|:[\w+-]+:|[0-9a-f]{7,40}/i;function l(t){let n=[];for(let i of $(t).flatMap(j)){let s=n.at(-1);typeof i=="object"&&typeof s=="object"?n[n.length-1]={code:s.code+i.code}:i!==""&&n.push(i)}return n.map(i=>typeof i=="string"?R(i):v(i.code)).join("").trim().replace(/^(\d*)([-+.)=])/,"$1\\$2")}o(l,"inline");function S(t){let n=o(e=>e.replaceAll("\\|","\\\\u{7c}"),"hidden");return l([typeof t=="string"?n(t):{code:n(t.code)}]).replaceAll("|","\\|")}o(S,"cell");function w(t,n){let e="`".repeat(Math.max(3,b(t)+1));return`${e}${n}
${t}
${e}`}o(w,"fenced");function j(t){return typeof t!="string"?[t]:t.split(/( +)/).flatMap(n=>{if(!O.test(n))return[n];let e=n.search(/[.,;]?$/);return[{code:n.slice(0,e)},n.slice(e)]})}o(j,"withActiveWordsAsCode");function R(t){return t.replace(/[\\`*_[\]<>&~#]/g,"\\$&")}o(R,"escaped");function v(t){if(t.trim()==="")return`\`"${t}"\``;let n="`".repeat(b(t)+1),e=/^[` ]|[` ]$/.test(t)?" ":"";return`${n}${e}${t}${e}${n}`}o(v,"codeSpan");function b(t){return(t.match(/`+/g)??[]).reduce((n,e)=>Math.max(n,e.length),0)}o(b,"longestBacktickRun");var x={fail:"\u274C",inconclusive:"\u2754",review:"\u{1F440}",pass:"\u2705"},E={message:"text",diff:"diff",command:"sh"},k=200,B=40;function U(t,{digest:n,maxBytes:e}={}){return I(y(t,n),e)}o(U,"renderMarkdown");function I({verdict:t,headline:n,summary:e,sections:i,footer:s},c=1/0){let r=`### ${x[t]} ${l([n])}
`,a=o(f=>[r,`${l(e)}
`,...f,`${l(s)}
`].join(`
`),"page"),u=c-Buffer.byteLength(a([])),g=M(i,u+i.length*B);if(g.every(T)){let f=a(g.map(D));if(Buffer.byteLength(f)<=c)return f}if(u<k)return[r,`${t}
`].find(f=>Buffer.byteLength(f)<=c)??"";let p=M(i,u-k);return a([...p.filter(({items:f})=>f.length>0).map(D),N(p)])}o(I,"markdownOf");function M(t,n){let e=t.map(r=>({section:r,items:[]})),i=n,s=o(({section:r,items:a})=>{let u=r.items[a.length];if(!u)return!1;let g=a.length>0?0:Buffer.byteLength(A(r,""))+B,p=o(L=>g+Buffer.byteLength(L)+1<=i,"fits"),f=C(r,u),d=p(f)||a.length>0?f:`- ${l([...u.line," (details cut)"])}`;return p(d)?(i-=g+Buffer.byteLength(d)+1,a.push(d),!0):!1},"grow"),c=o(({section:r})=>r.tone!==void 0&&r.tone!=="pass","weighty");for(let r of[e.filter(c),e.filter(a=>!c(a))])for(;r.length>0;)r=r.filter(s);return e}o(M,"fill");function T({section:t,items:n}){return n.length===t.items.length}o(T,"isWhole");function D({section:t,items:n}){let e=t.items.length-n.length;return A(t,`${n.join(`
`)}
${e>0?`
\u2026and ${h(e)} more.
`:""}`)}o(D,"sectionMarkdown");function A({title:t,intro:n,columns:e,folded:i},s){let c=n?`${l([n])}

`:"",r=e?`| ${e.join(" | ")} |
|${" --- |".repeat(e.length)}
`:"";return i?`<details><summary>${t}</summary>

${c}${r}${s}
</details>
`:`#### ${l([t])}

${c}${r}${s}`}o(A,"frame");function C({columns:t},{line:n,blocks:e=[]}){if(t)return`| ${n.map(S).join(" | ")} |`;let i=e.flatMap(({kind:s,label:c,text:r})=>[...c?[`${l(c)}:`]:[],w(r,E[s])]);return`- ${[l(n),...i].join(`

`).replaceAll(/\n(?!\n)/g,`
  `)}`}o(C,"itemMarkdown");function N(t){let n=t.reduce((s,{section:c,items:r})=>s+c.items.length-r.length,0),e=t.filter(({items:s})=>s.length===0).length,i=e>0?`, ${m(e,"whole section")} among them`:"";return`> Cut to fit: ${m(n,"entry is","entries are")} left out${i}. The JSON report and the bundle have everything.
`}o(N,"cutNotice");export{l as a,w as b,U as c,I as d};
