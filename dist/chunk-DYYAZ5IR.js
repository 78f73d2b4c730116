import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as H}from"./chunk-KQ34E2LN.js";import{a as z,b as P,c as v,d as R}from"./chunk-RLNB44PV.js";import{a as k,b as _,c as l,d as T,e as S,f as I}from"./chunk-H2YAYYSG.js";import{a as O,b as M}from"./chunk-AN3N3ZQW.js";import{a as C,b as j,c as g}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as f,e as d,f as D}from"./chunk-MIBIA5SI.js";import"./chunk-KYR2YGUM.js";import"./chunk-LJ3AW4GT.js";import{e as Y}from"./chunk-GVTDHSFI.js";import"./chunk-STRXNXKP.js";import{d as F,f as W}from"./chunk-JKLXJUUA.js";import{b as N}from"./chunk-NZ3I7OZN.js";import"./chunk-7LX54XUB.js";import{b as V,c as E}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a}from"./chunk-JXQA2DPP.js";var L=".onus-watch.py",st=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${L}') as file: exec(file.read(), vars(watch))
except Exception: pass`),B=`(__import__("sys").modules.get("onus_watch") or (lambda names: __import__("builtins").exec(${st}, names) or names["watch"])({}))`,A=`_onus_hit = ${B}.hit; _onus_seen = ${B}.seen`;function q(t,{path:n,text:e,probes:r}){let o=J(t,A),s=P(t,n,e).flatMap((p,y)=>{let m=r.get(y);if(m===void 0)return[];let c=it(p),b=o&&c&&c.node.start>=o.start?`(${m} not in _onus_seen and _onus_hit(${m}))`:`${B}.hit(${m})`;if(!c)return p.kind==="module"?[O(e.length,`

${b}
`)]:[];let $=_(c.node);return[c.isExpression?{...$,before:`(${b} or (`,after:"))"}:O($.start,`${b}; `)]});if(s.length===0)return e;let u=s.some(({after:p})=>p)?ot(n,e):"",i=J(t,u?`${u}; ${A}`:A);return i?M(e,[i,...s]):`${M(e,s)}

${u}
`}a(q,"withProbes");function ot(t,n){return`__import__("builtins").compile(${`__import__("binascii").a2b_base64("${Buffer.from(n).toString("base64")}")`}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}a(ot,"syntaxCheckOf");function it({kind:t,node:n,scope:e}){let r=f(n,"body");return t==="function"?r&&n.type==="lambda"?{node:r,isExpression:!0}:R(r):t==="arm"||e.type==="lambda"?{node:n,isExpression:!0}:R(n)}a(it,"anchorAt");function J(t,n){let e=l(t),r=e.findLast((s,u)=>s.type==="future_import_statement"||u===0&&v(s));if(r)return O(r.stop,`; ${n}`);let o=e.find(s=>R(s)?.node===s);return o&&O(o.start,`${n}; `)}a(J,"setupIn");var G=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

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
`;var X={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function Q(t,n){let e=t.paths().filter(r=>E(r)==="pyproject.toml"||Object.hasOwn(X,E(r)));return Promise.all(e.map(async r=>{let o=X[E(r)],s=N(o===void 0?N((await F(t,r))?.tool).coverage:await W(t,r)),u=["run","report"].flatMap(i=>n.flatMap(p=>N(s[(o??"")+i])[p]));return{folder:V(r),entries:u.filter(i=>typeof i=="string")}}))}a(Q,"settingsIn");async function Z(t){let n=a(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),e=(await Q(t,["omit"])).map(({folder:r,entries:o})=>Y(r,o.flatMap(s=>s.split(/\s*,\s*/).filter(Boolean)).map(n)));return r=>e.some(o=>o(r))}a(Z,"excludedFiles");async function tt(t){return(await Q(t,["exclude_lines","exclude_also"])).flatMap(({entries:n})=>n).flatMap(n=>{try{return new RegExp(n)}catch{return[]}})}a(tt,"excludedLines");var pt={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},ut=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],ft=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function w(t,n){return ut.find(([e])=>e.test(d(t,n)))?.[1]}a(w,"kindNamed");function U(t){return T(t,({type:n,children:e})=>!/_definition$|^lambda$/.test(n)||e.length===0)}a(U,"ownNodesOf");function h(t,n,e){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return h(l(t)[0],n,e);case"boolean_operator":return h(f(t,"right"),n,e);case"call":return w(f(t,"function"),e);case"binary_operator":{let r=["left","right"].map(s=>h(f(t,s),n,e)),o=/^(?:[-+*%]|\/\/|\*\*)$/.test(f(t,"operator")?.type??"");return r.find(s=>s==="string"||s==="array")??r.find(Boolean)??(o?"number":void 0)}case"identifier":return ct(t,n,e);default:return t&&pt[t.type]}}a(h,"kindOf");function ct(t,n,e){if(n.type==="module")return;let r=d(t,e),o=U(n).find(({type:u,stop:i,children:p})=>/^assignment$|_parameter$/.test(u)&&i<=t.start&&d(p[0],e)===r),s=f(o,"right")??f(o,"value");return w(f(o,"type"),e)??(s?.type==="identifier"?void 0:h(s,lt,e))}a(ct,"kindOfVariable");var lt={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function K(t,n,e,r){let[o]=l(t);return o&&/^(?:expression_list|tuple)$/.test(t.type)&&o.type!=="list_splat"?K(o,n,e):S(t,mt(t,r??h(t,n,e),e),e)}a(K,"otherValue");function mt(t,n,e){let r=d(t,e),o=ft.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(n==="array")return r==="[]"?"[0]":"[]";if(n==="boolean")return`not ${o}`;if(n==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${o}`;let s=/^[-+*/%]+$/.test(f(t,"operator")?.type??"");return n==="number"?`${s?r:o} + 1`:"None"}a(mt,"otherText");var yt={number:"0",string:'""',boolean:"False",array:"[]"},_t={...j,is:"is not","is not":"is",in:"not in","not in":"in"},ht=/^(?:block|lambda|string|type|\w+_clause)$/;function et(t,n,e){if(t.node.type==="assert_statement")return[];let r=T(t.node,s=>!e.has(s)&&(!ht.test(s.type)||s.type==="if_clause")),o=r.flatMap(gt).map(s=>{let[u]=s.children.length===3?I(s,_t):[];return u??S(s,`not (${d(s,n)})`,n)});return[...bt(t,n,e),...g("condition",o),...g("boundary",r.flatMap(s=>I(s,C)))].slice(0,6)}a(et,"breaksOf");function gt(t){let n=l(t),e=t.type==="conditional_expression"?n[2]:t.type==="if_clause"?n[1]:f(t,"condition");return e&&e.type!=="true"?[e]:[]}a(gt,"conditionOf");function bt({node:t,scope:n},e,r){let[o,s]=l(t),u=g("left-out",[{..._(t),text:"pass"}]),i=a((p,y)=>g("value",[K(p,n,e,y)]),"other");if(n.type==="lambda")return i(t);switch(t.type){case"return_statement":return s?i(s,w(f(n,"return_type"),e)):l(f(n,"body")).at(-1)===t?[]:u;case"expression_statement":{let p=o?.type==="assignment"?f(o,"right"):void 0;return p?r.has(p)?[]:f(o,"left")?.type==="identifier"?i(p):h(p,n,e)?[...i(p),...u]:u:o?.type==="yield"?St(o,i):u}case"for_statement":{let p=f(t,"right");return p&&o?.type!=="async"?g("value",[S(p,"[]",e)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?u:[]}}a(bt,"mainBreaks");function St(t,n){let[,e,r]=l(t);return r?g("value",[{..._(r),text:"[]"}]):e?n(e):[]}a(St,"yieldBreaks");function nt(t,n){let e=f(t,"body");if(e&&t.type==="lambda")return{..._(e),emptied:"None"};let r=l(e).filter((c,x)=>x>0||!v(c)),[o,s]=[r[0],r.at(-1)];if(!o||!s)return;let u={start:o.start,end:Math.min(s.stop,n.length)},i=U(t);if(i.some(({type:c})=>c==="yield"))return{...u,emptied:"return; yield"};let p=i.filter(({type:c})=>c==="return_statement").map(c=>h(l(c)[1],t,n)),y=w(f(t,"return_type"),n)??p.find(Boolean),m=i.some(({type:c})=>c==="return_statement")?"return None":"pass";return{...u,emptied:y?`return ${yt[y]}`:m}}a(nt,"bodyOf");function rt(t,n,e){let r=z(t,e),o=a(u=>D(u,e,(i,p)=>r.has(i)?"message":i.type==="lambda"&&i.children.length>0?"lambda":p&&Ot(i,p)?"":H(i,p,e)).slice(0,16),"shapeOf"),s=a(u=>{let i=f(u,"value");return/^\**\w*/.exec(d(u,e))+(i?`=${o(i)}`:"")},"parameterShape");return P(t,n,e).map(u=>{let{kind:i,node:p,parent:y,quiet:m,excluded:c,name:x}=u;if(i==="module")return{kind:i,start:0,end:e.length,shape:"",quiet:m};let b={kind:i,..._(p),end:Math.min(p.stop,e.length),parent:y,quiet:m,excluded:c};if(i==="function")return{...b,name:x,shape:l(f(p,"parameters")).map(s).join(),body:nt(p,e)};let $=i==="statement"?et(u,e,r):void 0;return{...b,shape:m==="logging"?m:o(p),breaks:$}})}a(rt,"sitesIn");function Ot(t,n){return t.type==="block"?n.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&n.type==="assignment"}a(Ot,"isLeftOut");var oe={handles:a(t=>t.endsWith(".py"),"handles"),sitesOf:a(async(t,n)=>n.includes("\uFFFD")?void 0:k("python",n,e=>rt(e,t,n)),"sitesOf"),async watch(t){let n=new Map([[L,G]]);for(let e of t)n.set(e.path,await k("python",e.text,r=>q(r,e))??e.text);return n},excludedFiles:Z,excludedLines:tt};export{oe as pythonWatcher};
