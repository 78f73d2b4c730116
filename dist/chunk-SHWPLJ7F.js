import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as s}from"./chunk-YLR7IXRS.js";import{a as n}from"./chunk-JXQA2DPP.js";import{constants as d}from"node:os";var c=500,p={info:n(r=>process.stderr.write(`onus: ${s(r)}
`),"info"),warn:n(r=>process.stderr.write(`onus: warning: ${s(r)}
`),"warn")};function y(r){process.stdout.write(`${s(r)}
`)}n(y,"print");function m(r){process.stdout.write(`${JSON.stringify(r,null,2)}
`)}n(m,"printJson");async function w(r){for(let t of a(r))await new Promise(e=>process.stdout.write(t,e))}n(w,"printLargeJson");function*a(r){let t=Object.entries(r).filter(([,e])=>e!==void 0);yield"{";for(let[e,[l,o]]of t.entries())if(yield`${e>0?",":""}${JSON.stringify(l)}:${Array.isArray(o)?"[":JSON.stringify(o)}`,!!Array.isArray(o)){for(let i=0;i<o.length;i+=c)yield(i>0?",":"")+JSON.stringify(o.slice(i,i+c)).slice(1,-1);yield"]"}yield`}
`}n(a,"jsonParts");var f;function b(){let r=new AbortController;for(let t of["SIGINT","SIGTERM"])process.once(t,()=>{f=128+d.signals[t],r.abort()});return r.signal}n(b,"abortOnSignals");function x(){return f}n(x,"interrupted");export{p as a,y as b,m as c,w as d,b as e,x as f};
