import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as o}from"./chunk-YQIY2IWK.js";import{a as n}from"./chunk-JXQA2DPP.js";import{constants as s}from"node:os";var c={info:n(r=>process.stderr.write(`onus: ${o(r)}
`),"info"),warn:n(r=>process.stderr.write(`onus: warning: ${o(r)}
`),"warn")};function u(r){process.stdout.write(`${o(r)}
`)}n(u,"print");function g(r){process.stdout.write(`${JSON.stringify(r,null,2)}
`)}n(g,"printJson");var e;function l(){let r=new AbortController;for(let t of["SIGINT","SIGTERM"])process.once(t,()=>{e=128+s.signals[t],r.abort()});return r.signal}n(l,"abortOnSignals");function a(){return e}n(a,"interrupted");export{c as a,u as b,g as c,l as d,a as e};
