import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{C as p}from"./chunk-AQMRNGD3.js";import{d as f,q as h,r as w}from"./chunk-RGWTHDPW.js";import{c as g}from"./chunk-Z7NDUQYJ.js";import{c as d}from"./chunk-7ZRTUDL2.js";import{a as s}from"./chunk-JXQA2DPP.js";import{isDeepStrictEqual as j}from"node:util";var y=`name: Onus

on:
  pull_request:
  merge_group:
  push:
    branches: [main] # keeps the install warm for every pull request

permissions:
  contents: read
  checks: write

jobs:
  onus:
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/onus@v1
`;var b=`# How Onus checks this repository. Every key is optional: what is left out is detected.
# Runners and their flags come from the test script. Edits apply once they are merged.
`,x={environment:{image:"ruby:3.4",setup:"bundle install",lockfiles:["Gemfile","Gemfile.lock"],behavior:{command:"bundle exec rspec -f RspecJunitFormatter -o reports/onus-behavior.xml {files}"}}};async function M(t,n){let i=n.suites.map(e=>e.environment),c=i.map(e=>({root:e.workdir||".",...D(e)})),u=E(c.map(({build:e,...o})=>o)),a=[E(c),u].map(e=>{let[{root:o,...r}={root:""}]=e;return e.length===1&&o==="."?{environment:r}:{suites:e}});for(let e of i.length>0?a:[]){let o=`${b}${v(e)}`,r=await w(t.with([[h[0],d(o)]]));if(j(r.suites,n.suites))return o}let[m,l]=i.length>0?["Detected now",a[1]]:["For example",x];return`${b}#
# ${m}:
${v(l).replace(/^(?=.)/gm,"# ")}`}s(M,"starterDeclaration");function D({image:t,setup:n,build:i}){return{image:typeof t=="string"?t:void 0,setup:n,build:i}}s(D,"settingsOf");function E(t){return g(t,n=>JSON.stringify(n))}s(E,"distinct");function v(t){return p(t,{lineWidth:0})}s(v,"asYaml");function B(t){let n=p([t],{collectionStyle:"flow",flowCollectionPadding:!1,lineWidth:0});return y.replace("[main]",()=>n.trim())}s(B,"starterWorkflow");function C({name:t,environment:n,invocations:i,stepsNotRun:c}){let{image:u,setup:a,build:m}=n,l=i.map(r=>r.cwd===""?f(r):`${f(r)} (in ${r.cwd})`),o=Object.entries({image:[typeof u=="string"?u:"built from the devcontainer's Dockerfile"],setup:[a??[]].flat(),build:[m??[]].flat(),tests:l,"not run":c}).flatMap(([r,k])=>k.map((S,$)=>`  ${($===0?r:"").padEnd(9)}${S}`));return[`Suite ${t}`,...o].join(`
`)}s(C,"describeSuite");export{M as a,B as b,C as c};
