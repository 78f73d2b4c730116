import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{g as u}from"./chunk-AMUACG3N.js";import{f as a,i as s}from"./chunk-ETBWDLWN.js";import{a as i}from"./chunk-JXQA2DPP.js";function k(t,{digest:n}={}){return g(u(t,n))}i(k,"renderText");function g({headline:t,summary:n,sections:e,footer:r}){return[`${t}
${c(n)}`,...e.map($),c(r)].join(e.length>0?`

`:`
`)}i(g,"textOf");function $({title:t,intro:n,columns:e,items:r,unlisted:o}){let m=r.some(({blocks:d})=>d?.length),p=e?y(e,r):r.map(l).join(m?`

`:`
`),f=o?[`  \u2026and ${a(o)} more, all of them in the JSON report.`]:[];return[`== ${s(t)}`,...n?[n]:[],p,...f].join(`
`)}i($,"sectionText");function l({line:t,blocks:n=[]}){return[`  - ${c(t)}`,...n.map(j)].join(`
`)}i(l,"itemText");function j({kind:t,label:n,text:e}){if(t==="command"&&!e.includes(`
`))return`    $ ${e}`;let r=e.split(`
`).map(o=>`    | ${o}`.trimEnd());return[...n?[`    ${c(n)}:`]:[],...r].join(`
`)}i(j,"blockText");function y(t,n){let e=[t,...n.map(({line:o})=>o.map(m=>c([m])))],r=t.map((o,m)=>Math.max(...e.map(p=>p[m]?.length??0)));return e.map(o=>`  ${o.map((m,p)=>m.padEnd(r[p]??0)).join("  ")}`.trimEnd()).join(`
`)}i(y,"tableText");function c(t){return t.map(n=>s(typeof n=="string"?n:n.code)).join("")}i(c,"plain");export{k as a,g as b};
