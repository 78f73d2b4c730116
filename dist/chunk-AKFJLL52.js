import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{g as u}from"./chunk-ECM4DW6K.js";import{g as s}from"./chunk-SUE5RPFN.js";import{a as i}from"./chunk-JXQA2DPP.js";function x(t,{digest:n}={}){return a(u(t,n))}i(x,"renderText");function a({headline:t,summary:n,sections:o,footer:r}){return[`${t}
${c(n)}`,...o.map(d),c(r)].join(o.length>0?`

`:`
`)}i(a,"textOf");function d({title:t,intro:n,columns:o,items:r}){let e=r.some(({blocks:p})=>p?.length),m=o?$(o,r):r.map(f).join(e?`

`:`
`);return[`== ${s(t)}`,...n?[n]:[],m].join(`
`)}i(d,"sectionText");function f({line:t,blocks:n=[]}){return[`  - ${c(t)}`,...n.map(g)].join(`
`)}i(f,"itemText");function g({kind:t,label:n,text:o}){if(t==="command"&&!o.includes(`
`))return`    $ ${o}`;let r=o.split(`
`).map(e=>`    | ${e}`.trimEnd());return[...n?[`    ${c(n)}:`]:[],...r].join(`
`)}i(g,"blockText");function $(t,n){let o=[t,...n.map(({line:e})=>e.map(m=>c([m])))],r=t.map((e,m)=>Math.max(...o.map(p=>p[m]?.length??0)));return o.map(e=>`  ${e.map((m,p)=>m.padEnd(r[p]??0)).join("  ")}`.trimEnd()).join(`
`)}i($,"tableText");function c(t){return t.map(n=>s(typeof n=="string"?n:n.code)).join("")}i(c,"plain");export{x as a,a as b};
