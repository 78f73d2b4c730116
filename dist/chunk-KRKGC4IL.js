import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-JXQA2DPP.js";import{stripVTControlCharacters as u}from"node:util";var s=2e3,l=/^[ \t]+(?:at (?:.*:\d+(?::\d+)?\)?(?: \{)?|.*\((?:<anonymous>|native|index \d+)\))|❯ .*:\d+:\d+)$/;function c(t,e){return t.replaceAll(`file://${e}/`,"").replaceAll(`${e}/`,"")}n(c,"withoutRepoPath");function p(t,e){let r=c(u(t.slice(0,20*s)),e).split(/\r?\n/).filter(i=>!l.test(i)).map(i=>i.trimEnd()).join(`
`).replace(/\n{3,}/g,`

`).trim();return r.length>s?`${r.slice(0,s).toWellFormed()}\u2026`:r}n(p,"conciseMessage");function a({timedOut:t,exitCode:e}){return t?"The run was stopped before it finished.":`The runner exited with code ${e} before it finished.`}n(a,"whyUnanswered");function m(t){let e=t.outputTail.split(`
`).filter(o=>!l.test(o));return`${a(t)}
${p(e.slice(-20).join(`
`),t.repoPath)}`.trim()}n(m,"whyNoResults");export{c as a,p as b,a as c,m as d};
