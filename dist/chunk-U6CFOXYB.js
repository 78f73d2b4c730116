import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as Q}from"./chunk-DRVFSIQH.js";import{a as Z,b as I,c as k,d as R}from"./chunk-42D4M6CT.js";import"./chunk-LJ3AW4GT.js";import{e as X}from"./chunk-GVTDHSFI.js";import{a as J,b as q}from"./chunk-643BKV6P.js";import{a as E,b as L}from"./chunk-AN3N3ZQW.js";import{a as $,b as h,c as l,d as v,e as O,f as B,g as G}from"./chunk-A2IZ22VU.js";import{a as H,b as z,c as y}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{d as F,f as C}from"./chunk-JKLXJUUA.js";import{b as P}from"./chunk-NZ3I7OZN.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as f,d as j,e as d,f as Y}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-7LX54XUB.js";import{b as W,c as T}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a}from"./chunk-JXQA2DPP.js";var yt=/^(?:\w+\.)?(?:overload|override|final|no_type_check|Generic|object)$/;function tt(t,e){let n=a(r=>{let[,s]=l(r);return s?.type==="call"?f(s,"function"):s},"decoratorOf");return J(t,({children:r},s)=>{let o=r[s];if(!/^(?:function|class)_definition$/.test(o.type))return;let p=[...r.flatMap(i=>i.type==="decorator"&&n(i)||[]),...o.children.filter(({type:i})=>i==="async"),...l(f(o,"superclasses")).map(i=>i.type==="subscript"&&i.children[0]||i)].map(i=>q(i,e));return{name:d(f(o,"name"),e),traits:p.filter(i=>!yt.test(i))}})}a(tt,"declarationsOf");var K=".onus-watch.py",_t=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${K}') as file: exec(file.read(), vars(watch))
except Exception: pass`),nt='__import__("sys").modules["builtins"]',U=`(__import__("sys").modules.get("onus_watch") or (lambda names: ${nt}.exec(${_t}, names) or names["watch"])({"__name__": "onus_watch"}))`,A=`_onus_hit = ${U}.hit; _onus_seen = ${U}.seen`;function rt(t,{path:e,text:n,probes:r}){let s=et(t,A),o=I(t,e,n),p=o.flatMap((u,g)=>{let m=r.get(g);if(m===void 0)return[];let w=u.constant&&o[u.parent??0]||u,_=gt(w),b=s&&_&&_.node.start>=s.start?`(${m} not in _onus_seen and _onus_hit(${m}))`:`${U}.hit(${m})`;if(!_)return w.kind==="module"?[E(n.length,`

${b}
`)]:[];let x=h(_.node);return[_.isExpression?{...x,before:`(${b} or (`,after:"))"}:E(x.start,`${b}; `)]});if(p.length===0)return n;let i=p.some(({after:u})=>u)?ht(e,n):"",c=et(t,i?`${i}; ${A}`:A);return c?L(n,[c,...p]):`${L(n,p)}

${i}
`}a(rt,"withProbes");function ht(t,e){let n=`b"".fromhex("${Buffer.from(e).toString("hex")}")`;return`${nt}.compile(${n}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}a(ht,"syntaxCheckOf");function gt({kind:t,node:e,scope:n}){let r=f(e,"body");return t==="function"?r&&e.type==="lambda"?{node:r,isExpression:!0}:R(r):t==="arm"||n.type==="lambda"?{node:e,isExpression:!0}:R(e)}a(gt,"anchorAt");function et(t,e){let n=l(t),r=n.findLast((o,p)=>o.type==="future_import_statement"||p===0&&k(o));if(r)return E(r.stop,`; ${e}`);let s=n.find(o=>R(o)?.node===o);return s&&E(s.start,`${e}; `)}a(et,"setupIn");var st=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

import json
import os
import subprocess

# Beyond this many cases of one file, a probe is recorded for the whole file.
MOST_CASES = 40

_passed_on = {name: os.environ[name] for name in ("ONUS_OUT", "ONUS_REPO")}
_hits = os.open(os.path.join(_passed_on["ONUS_OUT"], "hits-python"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
# Bound now, because tests may patch them.
_write, _dumps, _putenv, _start_process = os.write, json.dumps, os.putenv, subprocess.Popen.__init__
_file, _name = os.environ.get("ONUS_CALLER_FILE") or None, None
_counts = {}

# The probes that the running case has fired. Watched modules hold this very set.
seen = set()


def hit(probe):
    if probe in seen:
        return
    seen.add(probe)
    count = _counts[probe, _file] = _counts.get((probe, _file), 0) + 1
    if count <= MOST_CASES + 1:
        try:
            _write(_hits, (_dumps([probe, _file, _name if count <= MOST_CASES else None]) + "\\n").encode())
        except Exception:
            seen.discard(probe)


def enter(file, name):
    """Names what runs from now on, and returns what ran until now. None stands for any file or any case."""
    global _file, _name
    before, (_file, _name) = (_file, _name), (file, name)
    seen.clear()
    # A child may go on to serve other cases, so it is told only the file. \`os.environ\` does not show this.
    _putenv("ONUS_CALLER_FILE", file or "")
    return before


def _start_watched(self, *args, **options):
    if options.get("env") is not None:
        options["env"] = dict(options["env"], ONUS_CALLER_FILE=_file or "", **_passed_on)
    _start_process(self, *args, **options)


_start_watched.__wrapped__ = _start_process
subprocess.Popen.__init__ = _start_watched
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: enter(_file, None))
`;var ot={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function it(t,e){let n=t.paths().filter(r=>T(r)==="pyproject.toml"||Object.hasOwn(ot,T(r)));return Promise.all(n.map(async r=>{let s=ot[T(r)],o=P(s===void 0?P((await F(t,r))?.tool).coverage:await C(t,r)),p=["run","report"].flatMap(i=>e.flatMap(c=>P(o[(s??"")+i])[c]));return{folder:W(r),entries:p.filter(i=>typeof i=="string")}}))}a(it,"settingsIn");async function at(t){let e=a(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),n=(await it(t,["omit"])).map(({folder:r,entries:s})=>X(r,s.flatMap(o=>o.split(/\s*,\s*/).filter(Boolean)).map(e)));return r=>n.some(s=>s(r))}a(at,"excludedFiles");async function pt(t){return(await it(t,["exclude_lines","exclude_also"])).flatMap(({entries:e})=>e).flatMap(e=>{try{return new RegExp(e)}catch{return[]}})}a(pt,"excludedLines");var bt={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},Ot=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],wt=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function N(t,e){return Ot.find(([n])=>n.test(d(t,e)))?.[1]}a(N,"kindNamed");function V(t){return v(t,({type:e,children:n})=>!/_definition$|^lambda$/.test(e)||n.length===0)}a(V,"ownNodesOf");function S(t,e,n){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return S(l(t)[0],e,n);case"boolean_operator":return S(f(t,"right"),e,n);case"call":return N(f(t,"function"),n);case"binary_operator":{let r=["left","right"].map(o=>S(f(t,o),e,n)),s=/^(?:[-+*%]|\/\/|\*\*)$/.test(f(t,"operator")?.type??"");return r.find(o=>o==="string"||o==="array")??r.find(Boolean)??(s?"number":void 0)}case"identifier":return xt(t,e,n);default:return t&&bt[t.type]}}a(S,"kindOf");function xt(t,e,n){if(e.type==="module")return;let r=d(t,n),s=V(e).find(({type:p,stop:i,children:c})=>/^assignment$|_parameter$/.test(p)&&i<=t.start&&d(c[0],n)===r),o=f(s,"right")??f(s,"value");return N(f(s,"type"),n)??(o?.type==="identifier"?void 0:S(o,$t,n))}a(xt,"kindOfVariable");var $t={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function D(t,e,n,r){let[s]=l(t);return s&&/^(?:expression_list|tuple)$/.test(t.type)&&s.type!=="list_splat"?D(s,e,n):O(t,Et(t,r??S(t,e,n),n),n)}a(D,"otherValue");function Et(t,e,n){let r=d(t,n),s=wt.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(e==="array")return r==="[]"?"[0]":"[]";if(e==="boolean")return`not ${s}`;if(e==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${s}`;let o=/^[-+*/%]+$/.test(f(t,"operator")?.type??"");return e==="number"?`${o?r:s} + 1`:"None"}a(Et,"otherText");var Tt={number:"0",string:'""',boolean:"False",array:"[]"},Pt={...z,is:"is not","is not":"is",in:"not in","not in":"in"},vt=/^(?:block|lambda|string|type|\w+_clause)$/;function ft(t,e,n){if(t.node.type==="assert_statement")return[];let r=v(t.node,o=>!n.has(o)&&(!vt.test(o.type)||o.type==="if_clause")),s=r.flatMap(It).map(o=>{let[p]=o.children.length===3?B(o,Pt):[];return p??O(o,`not (${d(o,e)})`,e)});return[...kt(t,e,n),...y("condition",s),...y("boundary",r.flatMap(o=>B(o,H)))].slice(0,6)}a(ft,"breaksOf");function ct({node:t},e){let n=/^(?:if_statement|elif_clause)$/.test(t.type)?f(t,"condition"):void 0;if(n)return y("condition",["False","True"].map(u=>O(n,u,e)));let r=t.children.find(({type:u})=>u==="assignment"),[s,o]=[f(r,"left"),f(r,"right")];if(s?.type!=="identifier"||!o)return[];if(j(o,"identifier").some(u=>d(u,e)===d(s,e)))return y("left-out",[{...h(t),text:"pass"}]);let[i=f(f(o,"function"),"object"),c]=l(f(o,"arguments"));return i?.type==="identifier"&&!c?y("value",[O(o,d(i,e),e)]):[]}a(ct,"withdrawalsOf");function It(t){let e=l(t),n=t.type==="conditional_expression"?e[2]:t.type==="if_clause"?e[1]:f(t,"condition");return n&&n.type!=="true"?[n]:[]}a(It,"conditionOf");function kt({node:t,scope:e},n,r){let[s,o]=l(t),p=y("left-out",[{...h(t),text:"pass"}]),i=a((c,u)=>y("value",[D(c,e,n,u)]),"other");if(e.type==="lambda")return i(t);switch(t.type){case"return_statement":return o?i(o,N(f(e,"return_type"),n)):l(f(e,"body")).at(-1)===t?[]:p;case"expression_statement":{let c=s?.type==="assignment"?f(s,"right"):void 0;return c?r.has(c)?[]:f(s,"left")?.type==="identifier"?i(c):S(c,e,n)?[...i(c),...p]:p:s?.type==="yield"?Rt(s,i):p}case"for_statement":{let c=f(t,"right");return c&&s?.type!=="async"?y("value",[O(c,"[]",n)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?p:[]}}a(kt,"mainBreaks");function Rt(t,e){let[,n,r]=l(t);return r?y("value",[{...h(r),text:"[]"}]):n?e(n):[]}a(Rt,"yieldBreaks");function ut(t,e){let n=f(t,"body");if(n&&t.type==="lambda")return{...h(n),emptied:"None"};let r=l(n).filter((m,w)=>w>0||!k(m)),[s,o]=[r[0],r.at(-1)];if(!s||!o)return;let p={start:s.start,end:Math.min(o.stop,e.length)},i=V(t);if(i.some(({type:m})=>m==="yield"))return{...p,emptied:"return; yield"};let c=i.filter(({type:m})=>m==="return_statement").map(m=>S(l(m)[1],t,e)),u=N(f(t,"return_type"),e)??c.find(Boolean),g=i.some(({type:m})=>m==="return_statement")?"return None":"pass";return{...p,emptied:u?`return ${Tt[u]}`:g}}a(ut,"bodyOf");function lt(t,e,n){let r=Z(t,n),s=a(p=>Y(p,n,(i,c)=>r.has(i)?"message":i.type==="lambda"&&i.children.length>0?"lambda":c&&Mt(i,c)?"":Q(i,c,n)).slice(0,16),"shapeOf"),o=a(p=>{let i=f(p,"value");return/^\**\w*/.exec(d(p,n))+(i?`=${s(i)}`:"")},"parameterShape");return I(t,e,n).map(p=>{let{kind:i,node:c,parent:u,quiet:g,excluded:m,name:w,constant:_,handles:M}=p;if(i==="module")return{kind:i,start:0,end:n.length,shape:"",quiet:g};let b={kind:i,...h(c),end:Math.min(c.stop,n.length),parent:u,quiet:g,excluded:m};if(_)return{...b,constant:_,shape:_+s(c)};if(i==="function")return{...b,name:w,shape:l(f(c,"parameters")).map(o).join(),body:ut(c,n)};let x=i==="statement"?ft(p,n,r):void 0,mt=x&&ct(p,n),dt=g==="logging"?g:s(c)+(M?s(M):"");return{...b,shape:dt,breaks:x,withdrawals:mt}})}a(lt,"sitesIn");function Mt(t,e){return t.type==="block"?e.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&e.type==="assignment"}a(Mt,"isLeftOut");var xe={handles:a(t=>t.endsWith(".py"),"handles"),sitesOf:a((t,e)=>$("python",e,n=>lt(n,t,e)),"sitesOf"),tokensOf:a((t,e)=>$("python",e,n=>G(n,e)),"tokensOf"),declarationsOf:a((t,e)=>$("python",e,n=>tt(n,e)),"declarationsOf"),async watch(t){let e=new Map([[K,st]]);for(let n of t)e.set(n.path,await $("python",n.text,r=>rt(r,n))??n.text);return e},excludedFiles:at,excludedLines:pt};export{xe as pythonWatcher};
