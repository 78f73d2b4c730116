import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as u,b as i}from"./chunk-QPZSKOXV.js";import{b as l,c as p}from"./chunk-3BERHYP3.js";import{a as d}from"./chunk-YGZQEFY6.js";import{l as c}from"./chunk-ETBWDLWN.js";import{b as f}from"./chunk-VW6JY25O.js";import{b as m}from"./chunk-YLR7IXRS.js";import{a as s,b as a}from"./chunk-KNO6HL6T.js";import{a as e}from"./chunk-JXQA2DPP.js";var g=16e3;function S(t,{failOn:o},n){let r=n?.digest;return{conclusion:f(t,o)?"failure":t.verdict==="pass"?"success":"neutral",title:c(t),text:d(t,{digest:r}),markdown:e(w=>p(t,{digest:r,maxBytes:w}),"markdown"),annotations:u(t),result:t,bundle:n}}e(S,"answerOfReport");function $(t,o){let n=`> ${o}

`;return{...t,text:`${o}
${t.text}`,markdown:e(r=>n+t.markdown(r-Buffer.byteLength(n)),"markdown")}}e($,"withNotice");function b(t){let o=t instanceof Error&&!(t instanceof s)?`Internal error, please report it: ${t.stack}`:a(t),n=i(m(o),g);return{conclusion:"failure",title:`Error: ${i(n.split(`
`,1)[0]??"",200)}`,text:n,markdown:e(()=>`### \u274C Onus stopped with an error

${l(n,"text")}
`,"markdown"),annotations:[]}}e(b,"answerOfError");export{S as a,$ as b,b as c};
