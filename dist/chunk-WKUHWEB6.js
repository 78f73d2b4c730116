import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as G}from"./chunk-INOY4VRH.js";import{q as T}from"./chunk-RFVOA6RI.js";import{a as A,b as C}from"./chunk-STRXNXKP.js";import{a as c}from"./chunk-K7D3YBLH.js";import{a as P}from"./chunk-P2KPUXWI.js";import{a as m}from"./chunk-DYCC6IUL.js";import{a as w}from"./chunk-PKAKSO3I.js";import{a as s,e as O}from"./chunk-JXQA2DPP.js";async function N(r,e,t,o={}){let{program:n,args:i,options:a}=r.shell(["-c",t]),{exitCode:l,stdout:p,stderr:d}=await P(n,i,{...a,...o});if(l===0)return p.toString();let u=l===126||l===127?" The image needs sh, tar, find, grep and xargs.":"";throw new w(`Could not ${e}: ${(d||p.toString()).trim().slice(-2e3)}${u}`)}s(N,"runScript");import{spawn as z}from"node:child_process";import{randomBytes as D}from"node:crypto";import{once as U}from"node:events";import{constants as B}from"node:os";import{setTimeout as J}from"node:timers/promises";var S=O(A(),1),E=O(G(),1);var L=4*m.reportFileBytes,R=1024*1024;function j(r){let e=r.filter(h).map(t=>t.slice(1));return C(r.filter(t=>t!==""&&!h(t)),{dot:!0,ignore:e})}s(j,"matcherOf");var $=class{static{s(this,"ResultCollector")}#e;#t;constructor(e,t){this.#e=e,this.#t=t}prepareScript(){let e=this.#e;return this.#t.length===0?`mkdir ${e}`:`mkdir ${e}
if [ -z "$(${this.#r("-print")})" ]; then
  touch -t 198001020000 ${e}.start
else
  touch ${e}.start
  ${this.#r(`-newer ${e}.start -exec touch -r ${e}.start {} +`)}
  while touch ${e}.now && [ -z "$(find ${e}.now -newer ${e}.start)" ]; do sleep 0.01; done
fi`}collectScript(){let e=this.#e;return`${this.#r(`-newer ${e}.start -exec tar -cf - {} +`)}
true >${e}.end
tar -cf - ${e} ${e}.end 2>/dev/null`}async read(e){let t={out:new Map,repo:new Map,refusals:[],complete:!1},o=j(this.#t),n=(0,E.extract)();e.pipe(n),e.on("close",()=>e.readableEnded||n.destroy(new Error("The stream was cut.")));let i=0;try{for await(let a of n){let{name:l,type:p,size:d=0}=a.header;l===`${this.#e}.end`&&(t.complete=!0);let[u,y]=l.startsWith("repo/")?[t.repo,"repo/"]:[t.out,`${this.#e}/`],f=l.slice(y.length),b=p==="file"&&l.startsWith(y)&&H(f)&&(u===t.out||o(f)),g=b?K(f,d,i):void 0;if(g&&t.refusals.push(g),!b||g){a.resume();continue}i+=d;let v=[];for await(let I of a)v.push(I);u.set(f,Buffer.concat(v))}}catch{t.complete=!1,e.unpipe(n).resume()}return t}#r(e){return this.#t.filter(t=>!h(t)).map(t=>{let o=c(`repo/${S.default.scan(t,{unescape:!0}).base}`.replace(/\/+$/,"")),n=/[\w.-]*$/.exec(t)?.[0]??"",i=T.flatMap(({install:a})=>a.dependencyFolder??[]).filter(a=>!t.includes(a)).map(a=>`-name ${a} -prune -o`).join(" ");return`find ${o} ${i} -type f -name '*${n}' ${e} 2>/dev/null`}).join(`
`)}};function h(r){return S.default.scan(r).negated}s(h,"isNegated");function H(r){return r.split("/").every(e=>e!==""&&e!=="."&&e!=="..")}s(H,"isPlain");function K(r,e,t){if(e>m.reportFileBytes)return`${r} is over the limit of ${m.reportFileBytes/R} MB for one file`;if(t+e>L)return`${r} is over the limit of ${L/R} MB for one run's files`}s(K,"sizeRefusal");var x=128+B.signals.SIGKILL,Q=250,_=15e3;async function ge(r,e){let t=`run/${D(8).toString("hex")}`,o=new $(t,e.globs),{signal:n}=e;if(n.aborted)return{exitCode:x,stopped:!0,files:{out:new Map,repo:new Map,refusals:[],complete:!0}};let i=W(r,V(r.root,t,e,o));i.stderr.on("data",e.onOutput);let a,l=s(()=>{i.exitCode===null&&i.signalCode===null&&(a=Y(r,t,i))},"onAbort");n.addEventListener("abort",l);let[p,d]=await Promise.all([F(i).finally(()=>n.removeEventListener("abort",l)),o.read(i.stdout)]);await a;let u=a!==void 0;return{exitCode:u?x:p,stopped:u,files:d.complete?d:await q(r,o)}}s(ge,"runCommand");function k(r){return`for round in 1 2 3 4 5; do
  found=$(head -c 1000000 /proc/[0-9]*/environ 2>/dev/null | tr '\\0' '\\n' | grep -a -e '^==> /proc/' -e '^ONUS_' |
    while read -r line; do
      case $line in
        ('==> /proc/'*) pid=\${line#*/proc/}; pid=\${pid%%/*} ;;
        (${c(r)}*) echo "$pid" ;;
      esac
    done)
  [ -n "$found" ] || break
  kill -9 $found 2>/dev/null
done`}s(k,"killByVariableScript");function V(r,e,t,o){let n={ONUS_REPO:`${r}/repo`,ONUS_STATE:`${r}/state`,ONUS_SCRATCH:`${r}/run/scratch`,ONUS_TOOLS:`${r}/run/tools`,ONUS_OUT:`${r}/${e}`};return`{
cd ${c(r)} && echo $$ >${e}.pid && [ ! -e ${e}.stop ] || exit ${x}
${o.prepareScript()}
(
${M({CI:"true",...t.env,...n})}
[ "$HOME" != / ] && [ -w "$HOME" ] || export HOME="$ONUS_STATE/home"
cd ${c(`${r}/repo/${t.cwd}`)} || exit
eval ${c(t.activate??":")}
${M(t.overrides)}
eval ${c(t.command)}
) </dev/null >&2
code=$?
${t.endLeftovers?k(`ONUS_OUT=${n.ONUS_OUT}`):""}
${o.collectScript()}
exit $code
}
`}s(V,"commandScript");function M(r){return Object.entries(r).map(([e,t])=>`export ${c(`${e}=${t}`)}`).join(`
`)}s(M,"exports");function W(r,e){let{program:t,args:o,options:n}=r.shell(["-s"]),i=z(t,o,n);return i.pid!==void 0&&r.adopt?.(i.pid),i.stdin.on("error",()=>{}).end(e),i}s(W,"start");async function F(r){let e=new Promise(n=>r.once("close",n)),[t,o]=await U(r,"exit");return await Promise.race([e,J(Q,void 0,{ref:!1})]),await new Promise(setImmediate),r.stderr.destroy(),t??128+B.signals[o]}s(F,"exitOf");async function Y(r,e,t){let o=`cd ${c(r.root)} || exit
true >${e}.stop
read pid <${e}.pid && kill -9 "-$pid" "$pid"
${k(`ONUS_OUT=${r.root}/${e}`)}
true`,n=AbortSignal.timeout(_);try{await Promise.all([U(t,"exit",{signal:n}),N(r,"stop the command",o,{signal:n})])}catch{await r.remove(),t.kill("SIGKILL")}}s(Y,"stop");async function q(r,e){let t=W(r,`cd ${c(r.root)} || exit
${e.collectScript()}
`);t.stderr.resume();let o=setTimeout(()=>t.kill("SIGKILL"),_),[n]=await Promise.all([e.read(t.stdout),F(t)]).finally(()=>clearTimeout(o));return n.complete||n.refusals.push("the run's files could not be read back"),n}s(q,"collectAgain");export{j as a,N as b,ge as c,k as d};
