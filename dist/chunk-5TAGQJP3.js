import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{m as c,s as m}from"./chunk-AICI5WBU.js";import{a as l}from"./chunk-KRKGC4IL.js";import{b as p}from"./chunk-ZXTOR2W5.js";import{a as i}from"./chunk-JXQA2DPP.js";var f=11,R=7,A=/(?<![\w/@.-])(?:[Ee]rror|ERROR|ERR!|ERR_\w+|fatal|FATAL)(?![\w/@.-])|^\s*×|\wError:/;function O({outputTail:a,repoPath:u}){let n=p(l(a,u).replace(/^.*\r(?!\n)/gm,"")).split(`
`).filter(t=>t.trim()),o=n.slice(n.findLastIndex(t=>t.startsWith(c))+1).filter(t=>!m.some(({install:E})=>E.patterns.progress?.test(t))),r=o.length>0?o:n,s=f+1+R,e=r.findIndex(t=>A.test(t));return e<0||r.length-e<=s?r.slice(-s).join(`
`):[...r.slice(e,e+f),"\u2026",...r.slice(-R)].join(`
`)}i(O,"errorOfStep");export{O as a};
