import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{j as u}from"./chunk-RMJBN3XR.js";import{b as s}from"./chunk-QPZT7CBV.js";import{f as a}from"./chunk-EQLZDXOT.js";import{a as i}from"./chunk-JXQA2DPP.js";function k(t,{digest:n}={}){return g(u(t,n))}i(k,"renderText");function g({headline:t,summary:n,sections:o,footer:r}){return[`${t}
${c(n)}`,...o.map($),c(r)].join(o.length>0?`

`:`
`)}i(g,"textOf");function $({title:t,intro:n,columns:o,items:r,unlisted:e}){let p=r.some(({blocks:d})=>d?.length),m=o?y(o,r):r.map(l).join(p?`

`:`
`),f=e?[`  \u2026and ${a(e)} more, all of them in the JSON report.`]:[];return[`== ${s(t)}`,...n?[n]:[],m,...f].join(`
`)}i($,"sectionText");function l({line:t,blocks:n=[]}){return[`  - ${c(t)}`,...n.map(j)].join(`
`)}i(l,"itemText");function j({kind:t,label:n,text:o}){if(t==="command"&&!o.includes(`
`))return`    $ ${o}`;let r=o.split(`
`).map(e=>`    | ${e}`.trimEnd());return[...n?[`    ${c(n)}:`]:[],...r].join(`
`)}i(j,"blockText");function y(t,n){let o=[t,...n.map(({line:e})=>e.map(p=>c([p])))],r=t.map((e,p)=>Math.max(...o.map(m=>m[p]?.length??0)));return o.map(e=>`  ${e.map((p,m)=>p.padEnd(r[m]??0)).join("  ")}`.trimEnd()).join(`
`)}i(y,"tableText");function c(t){return t.map(n=>s(typeof n=="string"?n:n.code)).join("")}i(c,"plain");export{k as a,g as b};
