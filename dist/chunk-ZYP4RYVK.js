import{createRequire as __require}from'node:module';const require=__require(import.meta.url);
import{a as d,b as i}from"./chunk-PN6HGLKP.js";import{b as p,c as l}from"./chunk-CGAEYU7X.js";import{a as u}from"./chunk-2VPXIBGF.js";import{j as c}from"./chunk-JREP4H2W.js";import{b as f}from"./chunk-L5UYY66G.js";import{b as m}from"./chunk-JPIYVPNU.js";import{a as s,b as a}from"./chunk-UTNV45AW.js";import{a as e}from"./chunk-B5XTMXFK.js";var g=16e3;function S(t,{failOn:o},n){let r=n?.digest;return{conclusion:f(t,o)?"failure":t.verdict==="pass"?"success":"neutral",title:c(t),text:u(t,{digest:r}),markdown:e(w=>l(t,{digest:r,maxBytes:w}),"markdown"),annotations:d(t),result:t,bundle:n}}e(S,"answerOfReport");function $(t,o){let n=`> ${o}

`;return{...t,text:`${o}
${t.text}`,markdown:e(r=>n+t.markdown(r-Buffer.byteLength(n)),"markdown")}}e($,"withNotice");function b(t){let o=t instanceof Error&&!(t instanceof s)?`Internal error, please report it: ${t.stack}`:a(t),n=i(m(o),g);return{conclusion:"failure",title:`Error: ${i(n.split(`
`,1)[0]??"",200)}`,text:n,markdown:e(()=>`### \u274C Onus stopped with an error

${p(n,"text")}
`,"markdown"),annotations:[]}}e(b,"answerOfError");export{S as a,$ as b,b as c};
