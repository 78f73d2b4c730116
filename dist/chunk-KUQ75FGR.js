import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n}from"./chunk-JXQA2DPP.js";var l={approve:"ok",escalate:"ESCALATE",reject:"REJECT"},$={approve:"Approve",escalate:"Escalate",reject:"Reject"};function E({decision:c,base:r,head:s,checks:i}){let o=i.map(({name:e,decision:a,detail:p,run:t})=>{let d=t?`${e} (run ${t.slice(0,12)})`:e;return`  ${l[a].padEnd(9)}${d}: ${p.trimEnd().replaceAll(`
`,`
${" ".repeat(11)}| `)}`});return[`${$[c]}: ${s.slice(0,12)} against ${r.slice(0,12)}`,...o].join(`
`)}n(E,"renderJudgement");export{E as renderJudgement};
