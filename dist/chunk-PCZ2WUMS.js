import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as b,b as N,c as S,d as x,e as m,f as y,i as p,p as v,r as I,u as M}from"./chunk-M7OWY4Z5.js";import{d as T,f as O}from"./chunk-6DYQB5IP.js";import{a as A}from"./chunk-JZCZCHV3.js";import{a as k,c as B,d as R}from"./chunk-FBQOXHQ4.js";import{a as E}from"./chunk-JPIPSTGD.js";import{a as u}from"./chunk-X3MCBKT5.js";import{a}from"./chunk-JXQA2DPP.js";import{writeFile as K}from"node:fs/promises";var j=`# Onus evidence bundle

This archive holds what one run of Onus saw when it ran a change's tests at the base and at the head.

| Path              | Holds                                                                                        |
| ----------------- | -------------------------------------------------------------------------------------------- |
| \`manifest.json\`   | The run, its commits and tools, what it did not produce, and the SHA-256 of every other file |
| \`report.json\`     | The verdict and its findings                                                                 |
| \`verdicts.ndjson\` | The run's events, from which the report follows                                              |
| \`coverage/\`       | Line coverage before and after, the difference, and the source files it is about             |
| \`sources/\`        | The old and new form of each changed source file                                             |
| \`kept-tests/\`     | The old and new form of each test file that changed or is behind a finding                   |
| \`artifacts/\`      | Each run's manifest, log and results                                                         |

## Check it

\`\`\`sh
onus bundle verify "$BUNDLE" --digest "$DIGEST"
\`\`\`

Without Onus, \`tar\`, \`zstd\` and \`sha256sum\` are enough. In an empty folder, with \`BUNDLE\` set to the archive's path:

\`\`\`sh
(
  set -e
  zstd -tq "$BUNDLE"
  zstd -dc "$BUNDLE" | tar -xf -
  index=$(while IFS='"' read -r _ name _ sum _; do
    if [ -n "$listing" ] && [ -n "$sum" ]; then printf '%s  %s\\n' "$sum" "$name"; fi
    if [ "$name" = files ]; then listing=yes; fi
  done < manifest.json)
  printf '%s\\n' "$index" | sha256sum -c --quiet
  members=$(zstd -dc "$BUNDLE" | tar -tvf - | (n=0; while read -r line; do
    case $line in d*) ;; -*) n=$((n + 1)) ;; *) n=-999999 ;; esac
  done; echo $n))
  indexed=$(printf '%s\\n' "$index" | (n=1; while read -r _; do n=$((n + 1)); done; echo $n))
  [ "$members" = "$indexed" ] || { echo 'The archive holds something that its index does not.' >&2; exit 1; }
  sha256sum manifest.json
)
\`\`\`

It ends by printing the bundle's digest. Hashes show that nothing changed since the bundle was packed, not who packed
it: compare that digest with the one that the check printed.

## Read it, and run it again

\`\`\`sh
onus bundle view "$BUNDLE"      # writes one HTML page that works offline
onus bundle replay "$BUNDLE"    # in a clone of the repository: reproduced or diverged, case by case
\`\`\`
`;async function X(e,t){let s=t.signingKey===void 0?void 0:k(t.signingKey),{baseTip:i}=T(O(e.events.split(`
`,1).join())),{runId:n=u(e.events).slice(0,12)}=t,{file:r=`evidence-${n.replace(/[^\w.-]/g,"-")}.tar.zst`}=t,c="";async function*h(){let f={},d=[],w=new Map;for await(let o of U(e)){if("reason"in o){d.push(o);continue}let l=v(o.path)===b?E(o.bytes)?.environment:void 0;l&&w.set(l.imageId,{image:l.image,id:l.imageId}),f[o.path]=u(o.bytes),yield o}let D={formatVersion:M,runId:n,repository:t.repository??null,commits:{base:e.report.base,baseTip:i,head:e.report.head},tools:{onus:A,images:[...w.values()]},missing:[...d,...C(Object.keys(f),e.report)],files:f},$=g(b,D,2);c=u($.bytes),yield $}return a(h,"members"),await I(r,h()),s&&await K(B(r),R(c,s)),{file:r,digest:c}}a(X,"seal");async function*U({report:e,events:t,coverage:s,attachments:i}){yield g(N,e,2),yield{path:S,bytes:Buffer.from(t)},yield{path:x,bytes:Buffer.from(j)};let{available:n,reason:r="The run recorded no coverage.",...c}=e.coverage;for(let[h,f]of[["before","base"],["after","head"]]){let d=s[h];d&&Object.keys(d).length>0?yield g(m[h],d):yield{path:m[h],reason:n?`No line coverage was recorded at the ${f}.`:r}}yield n?g(m.delta,c,2):{path:m.delta,reason:r},yield*i}a(U,"payload");function C(e,{behavior:t}){let s=a(n=>!e.some(r=>r.startsWith(n)),"lacks"),i=[];if(s(y)&&i.push({path:y,reason:"The change edits no test file, and none is behind a finding."}),s(p)){let n=t.runs.length>0?"No run could be read from the store.":t.reason;i.push({path:p,reason:n??"No test had to run."})}else e.some(n=>v(n)==="trace")||i.push({path:`${p}*/trace/`,reason:"No run recorded a trace."});return i}a(C,"absentKinds");function g(e,t,s){return{path:e,bytes:Buffer.from(`${JSON.stringify(t,null,s)}
`)}}a(g,"json");export{X as a};
