import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as p}from"./chunk-X3MCBKT5.js";import{a as s}from"./chunk-JXQA2DPP.js";var g=/[\0\uFFFD\uFEFF]/;function A(n,t,a){let r="",e=0;for(let{start:o,stop:i}of t){let c=n.slice(o,i),u=g.test(c)?c:a(c);for(r+=n.slice(e,o)+u+(c.includes(`
`)?`
`:""),e=i;n[e]===" ";)e++}let m=(r+n.slice(e)).split(/\r?\n/),l=s((o="")=>o.trimEnd().endsWith("\\"),"continues");return p(m.map(o=>l(o)?o:o.replace(/(?<![ \t])[ \t]+$/,"")).filter((o,i)=>o!==""||l(m[i-1])).join(`
`))}s(A,"codeDigestOf");function f(n,t){return n===""||n.length>200||!/^[\p{L}\p{N}_.*@/+[\]()-]+$/u.test(n)?!1:t||/^\.\.?\/|^docs?(\/|$)|[\w*]\.[a-z]\w{0,7}$/i.test(n)}s(f,"mayBePath");function b(n,t){return t&&n.length<=200&&/^[a-z. ].* /.test(n)&&!n.includes(`
`)?n.split(/[ =]/).filter(r=>f(r,!1)):f(n,t)?[n]:[]}s(b,"pathsIn");export{A as a,f as b,b as c};
