import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e as E,f as v}from"./chunk-KWFYXIUJ.js";import{i as f}from"./chunk-AICI5WBU.js";import{c as b}from"./chunk-NZ3I7OZN.js";import{C as p}from"./chunk-AQMRNGD3.js";import{c as w}from"./chunk-7LX54XUB.js";import{d as g}from"./chunk-33GZMA73.js";import{a as u}from"./chunk-JXQA2DPP.js";import{isDeepStrictEqual as k}from"node:util";var y=`name: Onus

on:
  pull_request:
  merge_group:
  issue_comment: # accepts findings
  push:
    branches: [main] # records the install, and what each test runs, for every pull request

jobs:
  onus:
    if: github.event_name != 'issue_comment'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      checks: write
    steps:
      - uses: OWNER/onus@v1
        with:
          fail-on: behavior,partial,review

  accept:
    if: >-
      github.event.issue.pull_request &&
      (contains(github.event.comment.body, '/onus accept') || contains(github.event.changes.body.from, '/onus accept'))
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: read
      checks: write
      actions: write # repeats the pull request's run; this job runs none of its code
    steps:
      - uses: OWNER/onus@v1
        with:
          fail-on: behavior,partial,review
`;var T=`# How Onus checks this repository. Every key is optional: what is left out is detected.
# Runners and their flags come from the test script. Edits apply once they are merged.
`,D={environment:{image:"IMAGE_WITH_THE_TOOLCHAIN",setup:"COMMAND_THAT_INSTALLS_DEPENDENCIES",behavior:{command:"COMMAND_THAT_WRITES reports/onus-behavior.xml {files}"}}};async function C(n,e){let i=e.suites.map(t=>t.environment),a=i.map(({workdir:t,image:r,setup:s,build:o})=>({root:t||".",image:b(r),setup:s,build:o})),c=h(a.map(({build:t,...r})=>r)),l=[h(a),c].map(t=>{let[{root:r,...s}={root:""}]=t;return t.length===1&&r==="."?{environment:s}:{suites:t}}),m=e.unrunnable.flatMap(({suite:t})=>t??[]);if(m.length>0){let t=e.suites.filter(({invocations:s})=>s.length>0),r=h(t.map(({environment:s})=>({root:s.workdir||"."})));return d("To run the tests that Onus cannot run by itself, start from this",{suites:[...r,...m]})}for(let t of i.length>0?l:[]){let r=`${T}${_(t)}`,s=await v(n.with([[E[0],g(r)]]));if(k(s.suites,e.suites))return r}return i.length>0?d("Detected now",l[1]):d("For example",D)}u(C,"starterDeclaration");function d(n,e){return`${T}#
# ${n}:
${_(e).replace(/^(?=.)/gm,"# ")}`}u(d,"commented");function h(n){return w(n,e=>JSON.stringify(e))}u(h,"distinct");function _(n){return p(n,{lineWidth:0})}u(_,"asYaml");function j(n,e){let i=p([n],{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0});return y.replace("[main]",()=>i.trim()).replaceAll("OWNER/onus@v1",()=>e)}u(j,"starterWorkflow");function L({name:n,environment:e,invocations:i,stepsNotRun:a}){let{image:c,setup:l,build:m}=e,t=i.map(o=>o.cwd===""?f(o):`${f(o)} (in ${o.cwd})`),s=Object.entries({image:[typeof c=="string"?c:"built from the devcontainer's Dockerfile"],setup:[l??[]].flat(),build:[m??[]].flat(),tests:t,"not run":a}).flatMap(([o,O])=>O.map((A,N)=>`  ${(N===0?o:"").padEnd(9)}${A}`));return[`Suite ${n}`,...s].join(`
`)}u(L,"describeSuite");export{C as a,j as b,L as c};
