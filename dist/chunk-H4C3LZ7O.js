import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as w,b as i}from"./chunk-JLVADTFV.js";import{b as l,c as u}from"./chunk-CPX6WEOL.js";import{a as d}from"./chunk-7LSCBRSC.js";import{e as p}from"./chunk-QPZT7CBV.js";import{b as f}from"./chunk-4RNXP3JX.js";import{b as c}from"./chunk-ZXTOR2W5.js";import{a as s,b as a,c as m}from"./chunk-PKAKSO3I.js";import{a as e}from"./chunk-JXQA2DPP.js";var x=16e3;function $(t,{failOn:o},n){let r=n?.digest;return{conclusion:f(t,o)?"failure":t.verdict==="pass"?"success":"neutral",title:p(t),text:d(t,{digest:r}),markdown:e(g=>u(t,{digest:r,maxBytes:g}),"markdown"),annotations:w(t),result:t,bundle:n}}e($,"answerOfReport");function b(t,o){let n=`> ${o}

`;return{...t,text:`${o}
${t.text}`,markdown:e(r=>n+t.markdown(r-Buffer.byteLength(n)),"markdown")}}e(b,"withNotice");function B(t){let o=t instanceof Error&&!(t instanceof s||a(t))?`Internal error, please report it: ${t.stack}`:m(t),n=i(c(o),x);return{conclusion:"failure",title:`Error: ${i(n.split(`
`,1)[0]??"",200)}`,text:n,markdown:e(()=>`### \u274C Onus stopped with an error

${l(n,"text")}
`,"markdown"),annotations:[]}}e(B,"answerOfError");export{$ as a,b,B as c};
