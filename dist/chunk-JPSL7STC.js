import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{e as w,f as v}from"./chunk-QKXDKY5W.js";import{C as f}from"./chunk-AQMRNGD3.js";import{i as d}from"./chunk-RFVOA6RI.js";import{c as b}from"./chunk-NZ3I7OZN.js";import{c as g}from"./chunk-7LX54XUB.js";import{d as h}from"./chunk-33GZMA73.js";import{a as i}from"./chunk-JXQA2DPP.js";import{isDeepStrictEqual as _}from"node:util";var y=`name: Onus

on:
  pull_request:
  merge_group:
  issue_comment: # accepts findings
  push:
    branches: [main] # keeps the install warm for every pull request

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
`;var E=`# How Onus checks this repository. Every key is optional: what is left out is detected.
# Runners and their flags come from the test script. Edits apply once they are merged.
`,j={environment:{image:"ruby:3.4",setup:"bundle install",lockfiles:["Gemfile","Gemfile.lock"],behavior:{command:"bundle exec rspec -f RspecJunitFormatter -o reports/onus-behavior.xml {files}"}}};async function B(o,r){let s=r.suites.map(t=>t.environment),u=s.map(({workdir:t,image:n,setup:e,build:p})=>({root:t||".",image:b(n),setup:e,build:p})),a=k(u.map(({build:t,...n})=>n)),c=[k(u),a].map(t=>{let[{root:n,...e}={root:""}]=t;return t.length===1&&n==="."?{environment:e}:{suites:t}});for(let t of s.length>0?c:[]){let n=`${E}${$(t)}`,e=await v(o.with([[w[0],h(n)]]));if(_(e.suites,r.suites))return n}let[l,m]=s.length>0?["Detected now",c[1]]:["For example",j];return`${E}#
# ${l}:
${$(m).replace(/^(?=.)/gm,"# ")}`}i(B,"starterDeclaration");function k(o){return g(o,r=>JSON.stringify(r))}i(k,"distinct");function $(o){return f(o,{lineWidth:0})}i($,"asYaml");function C(o,r){let s=f([o],{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0});return y.replace("[main]",()=>s.trim()).replaceAll("OWNER/onus@v1",()=>r)}i(C,"starterWorkflow");function F({name:o,environment:r,invocations:s,stepsNotRun:u}){let{image:a,setup:c,build:l}=r,m=s.map(e=>e.cwd===""?d(e):`${d(e)} (in ${e.cwd})`),n=Object.entries({image:[typeof a=="string"?a:"built from the devcontainer's Dockerfile"],setup:[c??[]].flat(),build:[l??[]].flat(),tests:m,"not run":u}).flatMap(([e,p])=>p.map((O,q)=>`  ${(q===0?e:"").padEnd(9)}${O}`));return[`Suite ${o}`,...n].join(`
`)}i(F,"describeSuite");export{B as a,C as b,F as c};
