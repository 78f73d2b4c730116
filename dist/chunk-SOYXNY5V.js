import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as n,c as s}from"./chunk-PKAKSO3I.js";import{a as o}from"./chunk-JXQA2DPP.js";import{access as p,constants as g}from"node:fs/promises";import{join as h}from"node:path";async function $({commonDir:e},r){await p(h(e,"objects"),g.W_OK).catch(t=>{throw new n(`To check ${r}, Onus adds a commit to git's objects, which are read-only here (${s(t)}). Run it in a clone that it can write to.`)})}o($,"requireWritableObjects");function b(e,{tree:r,parents:t,time:m,message:c}){let i=`Onus <onus@onus.invalid> ${m} +0000`,a=`${[`tree ${r}`,...t.map(u=>`parent ${u}`),`author ${i}`,`committer ${i}`].join(`
`)}

${c}
`;return e.git(["hash-object","-t","commit","-w","--stdin"],{input:a})}o(b,"writeCommit");async function j(e,r){let t=await e.git(["cat-file","commit",r]);return{tree:/^tree (\w+)/.exec(t)?.[1]??"",time:Number(/^committer .*> (\d+)/m.exec(t)?.[1]??0)}}o(j,"readCommit");export{$ as a,b,j as c};
