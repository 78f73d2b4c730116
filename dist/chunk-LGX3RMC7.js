import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as G}from"./chunk-DRVFSIQH.js";import{a as X,b as I,c as R,d as M}from"./chunk-2BWQVNJU.js";import"./chunk-LJ3AW4GT.js";import{e as q}from"./chunk-GVTDHSFI.js";import{a as x,b as A}from"./chunk-AN3N3ZQW.js";import{a as v,b as h,c as m,d as k,e as b,f as B,g as J}from"./chunk-A2IZ22VU.js";import{a as H,b as z,c as y}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{d as D,f as F}from"./chunk-JKLXJUUA.js";import{b as P}from"./chunk-NZ3I7OZN.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as u,d as j,e as d,f as Y}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-7LX54XUB.js";import{b as C,c as T}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a}from"./chunk-JXQA2DPP.js";var K=".onus-watch.py",ut=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${K}') as file: exec(file.read(), vars(watch))
except Exception: pass`),Z='__import__("sys").modules["builtins"]',U=`(__import__("sys").modules.get("onus_watch") or (lambda names: ${Z}.exec(${ut}, names) or names["watch"])({"__name__": "onus_watch"}))`,L=`_onus_hit = ${U}.hit; _onus_seen = ${U}.seen`;function tt(t,{path:n,text:e,probes:r}){let o=Q(t,L),s=I(t,n,e),f=s.flatMap((c,g)=>{let l=r.get(g);if(l===void 0)return[];let O=c.constant&&s[c.parent??0]||c,_=lt(O),w=o&&_&&_.node.start>=o.start?`(${l} not in _onus_seen and _onus_hit(${l}))`:`${U}.hit(${l})`;if(!_)return O.kind==="module"?[x(e.length,`

${w}
`)]:[];let N=h(_.node);return[_.isExpression?{...N,before:`(${w} or (`,after:"))"}:x(N.start,`${w}; `)]});if(f.length===0)return e;let i=f.some(({after:c})=>c)?ct(n,e):"",p=Q(t,i?`${i}; ${L}`:L);return p?A(e,[p,...f]):`${A(e,f)}

${i}
`}a(tt,"withProbes");function ct(t,n){let e=`b"".fromhex("${Buffer.from(n).toString("hex")}")`;return`${Z}.compile(${e}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}a(ct,"syntaxCheckOf");function lt({kind:t,node:n,scope:e}){let r=u(n,"body");return t==="function"?r&&n.type==="lambda"?{node:r,isExpression:!0}:M(r):t==="arm"||e.type==="lambda"?{node:n,isExpression:!0}:M(n)}a(lt,"anchorAt");function Q(t,n){let e=m(t),r=e.findLast((s,f)=>s.type==="future_import_statement"||f===0&&R(s));if(r)return x(r.stop,`; ${n}`);let o=e.find(s=>M(s)?.node===s);return o&&x(o.start,`${n}; `)}a(Q,"setupIn");var et=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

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
`;var nt={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function rt(t,n){let e=t.paths().filter(r=>T(r)==="pyproject.toml"||Object.hasOwn(nt,T(r)));return Promise.all(e.map(async r=>{let o=nt[T(r)],s=P(o===void 0?P((await D(t,r))?.tool).coverage:await F(t,r)),f=["run","report"].flatMap(i=>n.flatMap(p=>P(s[(o??"")+i])[p]));return{folder:C(r),entries:f.filter(i=>typeof i=="string")}}))}a(rt,"settingsIn");async function st(t){let n=a(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),e=(await rt(t,["omit"])).map(({folder:r,entries:o})=>q(r,o.flatMap(s=>s.split(/\s*,\s*/).filter(Boolean)).map(n)));return r=>e.some(o=>o(r))}a(st,"excludedFiles");async function ot(t){return(await rt(t,["exclude_lines","exclude_also"])).flatMap(({entries:n})=>n).flatMap(n=>{try{return new RegExp(n)}catch{return[]}})}a(ot,"excludedLines");var dt={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},yt=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],_t=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function $(t,n){return yt.find(([e])=>e.test(d(t,n)))?.[1]}a($,"kindNamed");function V(t){return k(t,({type:n,children:e})=>!/_definition$|^lambda$/.test(n)||e.length===0)}a(V,"ownNodesOf");function S(t,n,e){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return S(m(t)[0],n,e);case"boolean_operator":return S(u(t,"right"),n,e);case"call":return $(u(t,"function"),e);case"binary_operator":{let r=["left","right"].map(s=>S(u(t,s),n,e)),o=/^(?:[-+*%]|\/\/|\*\*)$/.test(u(t,"operator")?.type??"");return r.find(s=>s==="string"||s==="array")??r.find(Boolean)??(o?"number":void 0)}case"identifier":return ht(t,n,e);default:return t&&dt[t.type]}}a(S,"kindOf");function ht(t,n,e){if(n.type==="module")return;let r=d(t,e),o=V(n).find(({type:f,stop:i,children:p})=>/^assignment$|_parameter$/.test(f)&&i<=t.start&&d(p[0],e)===r),s=u(o,"right")??u(o,"value");return $(u(o,"type"),e)??(s?.type==="identifier"?void 0:S(s,gt,e))}a(ht,"kindOfVariable");var gt={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function W(t,n,e,r){let[o]=m(t);return o&&/^(?:expression_list|tuple)$/.test(t.type)&&o.type!=="list_splat"?W(o,n,e):b(t,St(t,r??S(t,n,e),e),e)}a(W,"otherValue");function St(t,n,e){let r=d(t,e),o=_t.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(n==="array")return r==="[]"?"[0]":"[]";if(n==="boolean")return`not ${o}`;if(n==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${o}`;let s=/^[-+*/%]+$/.test(u(t,"operator")?.type??"");return n==="number"?`${s?r:o} + 1`:"None"}a(St,"otherText");var Ot={number:"0",string:'""',boolean:"False",array:"[]"},wt={...z,is:"is not","is not":"is",in:"not in","not in":"in"},xt=/^(?:block|lambda|string|type|\w+_clause)$/;function it(t,n,e){if(t.node.type==="assert_statement")return[];let r=k(t.node,s=>!e.has(s)&&(!xt.test(s.type)||s.type==="if_clause")),o=r.flatMap($t).map(s=>{let[f]=s.children.length===3?B(s,wt):[];return f??b(s,`not (${d(s,n)})`,n)});return[...Et(t,n,e),...y("condition",o),...y("boundary",r.flatMap(s=>B(s,H)))].slice(0,6)}a(it,"breaksOf");function at({node:t},n){let e=/^(?:if_statement|elif_clause)$/.test(t.type)?u(t,"condition"):void 0;if(e)return y("condition",["False","True"].map(c=>b(e,c,n)));let r=t.children.find(({type:c})=>c==="assignment"),[o,s]=[u(r,"left"),u(r,"right")];if(o?.type!=="identifier"||!s)return[];if(j(s,"identifier").some(c=>d(c,n)===d(o,n)))return y("left-out",[{...h(t),text:"pass"}]);let[i=u(u(s,"function"),"object"),p]=m(u(s,"arguments"));return i?.type==="identifier"&&!p?y("value",[b(s,d(i,n),n)]):[]}a(at,"withdrawalsOf");function $t(t){let n=m(t),e=t.type==="conditional_expression"?n[2]:t.type==="if_clause"?n[1]:u(t,"condition");return e&&e.type!=="true"?[e]:[]}a($t,"conditionOf");function Et({node:t,scope:n},e,r){let[o,s]=m(t),f=y("left-out",[{...h(t),text:"pass"}]),i=a((p,c)=>y("value",[W(p,n,e,c)]),"other");if(n.type==="lambda")return i(t);switch(t.type){case"return_statement":return s?i(s,$(u(n,"return_type"),e)):m(u(n,"body")).at(-1)===t?[]:f;case"expression_statement":{let p=o?.type==="assignment"?u(o,"right"):void 0;return p?r.has(p)?[]:u(o,"left")?.type==="identifier"?i(p):S(p,n,e)?[...i(p),...f]:f:o?.type==="yield"?Nt(o,i):f}case"for_statement":{let p=u(t,"right");return p&&o?.type!=="async"?y("value",[b(p,"[]",e)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?f:[]}}a(Et,"mainBreaks");function Nt(t,n){let[,e,r]=m(t);return r?y("value",[{...h(r),text:"[]"}]):e?n(e):[]}a(Nt,"yieldBreaks");function pt(t,n){let e=u(t,"body");if(e&&t.type==="lambda")return{...h(e),emptied:"None"};let r=m(e).filter((l,O)=>O>0||!R(l)),[o,s]=[r[0],r.at(-1)];if(!o||!s)return;let f={start:o.start,end:Math.min(s.stop,n.length)},i=V(t);if(i.some(({type:l})=>l==="yield"))return{...f,emptied:"return; yield"};let p=i.filter(({type:l})=>l==="return_statement").map(l=>S(m(l)[1],t,n)),c=$(u(t,"return_type"),n)??p.find(Boolean),g=i.some(({type:l})=>l==="return_statement")?"return None":"pass";return{...f,emptied:c?`return ${Ot[c]}`:g}}a(pt,"bodyOf");function ft(t,n,e){let r=X(t,e),o=a(f=>Y(f,e,(i,p)=>r.has(i)?"message":i.type==="lambda"&&i.children.length>0?"lambda":p&&Tt(i,p)?"":G(i,p,e)).slice(0,16),"shapeOf"),s=a(f=>{let i=u(f,"value");return/^\**\w*/.exec(d(f,e))+(i?`=${o(i)}`:"")},"parameterShape");return I(t,n,e).map(f=>{let{kind:i,node:p,parent:c,quiet:g,excluded:l,name:O,constant:_}=f;if(i==="module")return{kind:i,start:0,end:e.length,shape:"",quiet:g};let E={kind:i,...h(p),end:Math.min(p.stop,e.length),parent:c,quiet:g,excluded:l};if(_)return{...E,constant:_,shape:_+o(p)};if(i==="function")return{...E,name:O,shape:m(u(p,"parameters")).map(s).join(),body:pt(p,e)};let w=i==="statement"?it(f,e,r):void 0,N=w&&at(f,e);return{...E,shape:g==="logging"?g:o(p),breaks:w,withdrawals:N}})}a(ft,"sitesIn");function Tt(t,n){return t.type==="block"?n.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&n.type==="assignment"}a(Tt,"isLeftOut");var ce={handles:a(t=>t.endsWith(".py"),"handles"),sitesOf:a((t,n)=>v("python",n,e=>ft(e,t,n)),"sitesOf"),tokensOf:a((t,n)=>v("python",n,e=>J(e,n)),"tokensOf"),async watch(t){let n=new Map([[K,et]]);for(let e of t)n.set(e.path,await v("python",e.text,r=>tt(r,e))??e.text);return n},excludedFiles:st,excludedLines:ot};export{ce as pythonWatcher};
