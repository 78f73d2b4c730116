import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as J}from"./chunk-DRVFSIQH.js";import{a as q,b as v,c as k,d as I}from"./chunk-HDPU5E2A.js";import"./chunk-LJ3AW4GT.js";import{e as z}from"./chunk-GVTDHSFI.js";import{a as w,b as M}from"./chunk-AN3N3ZQW.js";import{a as T,b as h,c as l,d as P,e as S,f as R,g as H}from"./chunk-A2IZ22VU.js";import{a as j,b as Y,c as _}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{d as W,f as C}from"./chunk-JKLXJUUA.js";import{b as N}from"./chunk-NZ3I7OZN.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as u,d as D,e as d,f as F}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-7LX54XUB.js";import{b as V,c as E}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a}from"./chunk-JXQA2DPP.js";var L=".onus-watch.py",ft=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${L}') as file: exec(file.read(), vars(watch))
except Exception: pass`),X='__import__("sys").modules["builtins"]',A=`(__import__("sys").modules.get("onus_watch") or (lambda names: ${X}.exec(${ft}, names) or names["watch"])({"__name__": "onus_watch"}))`,B=`_onus_hit = ${A}.hit; _onus_seen = ${A}.seen`;function Q(t,{path:n,text:e,probes:r}){let o=G(t,B),s=v(t,n,e).flatMap((p,m)=>{let y=r.get(m);if(y===void 0)return[];let c=ct(p),b=o&&c&&c.node.start>=o.start?`(${y} not in _onus_seen and _onus_hit(${y}))`:`${A}.hit(${y})`;if(!c)return p.kind==="module"?[w(e.length,`

${b}
`)]:[];let O=h(c.node);return[c.isExpression?{...O,before:`(${b} or (`,after:"))"}:w(O.start,`${b}; `)]});if(s.length===0)return e;let f=s.some(({after:p})=>p)?ut(n,e):"",i=G(t,f?`${f}; ${B}`:B);return i?M(e,[i,...s]):`${M(e,s)}

${f}
`}a(Q,"withProbes");function ut(t,n){let e=`b"".fromhex("${Buffer.from(n).toString("hex")}")`;return`${X}.compile(${e}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}a(ut,"syntaxCheckOf");function ct({kind:t,node:n,scope:e}){let r=u(n,"body");return t==="function"?r&&n.type==="lambda"?{node:r,isExpression:!0}:I(r):t==="arm"||e.type==="lambda"?{node:n,isExpression:!0}:I(n)}a(ct,"anchorAt");function G(t,n){let e=l(t),r=e.findLast((s,f)=>s.type==="future_import_statement"||f===0&&k(s));if(r)return w(r.stop,`; ${n}`);let o=e.find(s=>I(s)?.node===s);return o&&w(o.start,`${n}; `)}a(G,"setupIn");var Z=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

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
`;var tt={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function et(t,n){let e=t.paths().filter(r=>E(r)==="pyproject.toml"||Object.hasOwn(tt,E(r)));return Promise.all(e.map(async r=>{let o=tt[E(r)],s=N(o===void 0?N((await W(t,r))?.tool).coverage:await C(t,r)),f=["run","report"].flatMap(i=>n.flatMap(p=>N(s[(o??"")+i])[p]));return{folder:V(r),entries:f.filter(i=>typeof i=="string")}}))}a(et,"settingsIn");async function nt(t){let n=a(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),e=(await et(t,["omit"])).map(({folder:r,entries:o})=>z(r,o.flatMap(s=>s.split(/\s*,\s*/).filter(Boolean)).map(n)));return r=>e.some(o=>o(r))}a(nt,"excludedFiles");async function rt(t){return(await et(t,["exclude_lines","exclude_also"])).flatMap(({entries:n})=>n).flatMap(n=>{try{return new RegExp(n)}catch{return[]}})}a(rt,"excludedLines");var mt={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},dt=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],yt=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function x(t,n){return dt.find(([e])=>e.test(d(t,n)))?.[1]}a(x,"kindNamed");function U(t){return P(t,({type:n,children:e})=>!/_definition$|^lambda$/.test(n)||e.length===0)}a(U,"ownNodesOf");function g(t,n,e){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return g(l(t)[0],n,e);case"boolean_operator":return g(u(t,"right"),n,e);case"call":return x(u(t,"function"),e);case"binary_operator":{let r=["left","right"].map(s=>g(u(t,s),n,e)),o=/^(?:[-+*%]|\/\/|\*\*)$/.test(u(t,"operator")?.type??"");return r.find(s=>s==="string"||s==="array")??r.find(Boolean)??(o?"number":void 0)}case"identifier":return _t(t,n,e);default:return t&&mt[t.type]}}a(g,"kindOf");function _t(t,n,e){if(n.type==="module")return;let r=d(t,e),o=U(n).find(({type:f,stop:i,children:p})=>/^assignment$|_parameter$/.test(f)&&i<=t.start&&d(p[0],e)===r),s=u(o,"right")??u(o,"value");return x(u(o,"type"),e)??(s?.type==="identifier"?void 0:g(s,ht,e))}a(_t,"kindOfVariable");var ht={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function K(t,n,e,r){let[o]=l(t);return o&&/^(?:expression_list|tuple)$/.test(t.type)&&o.type!=="list_splat"?K(o,n,e):S(t,gt(t,r??g(t,n,e),e),e)}a(K,"otherValue");function gt(t,n,e){let r=d(t,e),o=yt.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(n==="array")return r==="[]"?"[0]":"[]";if(n==="boolean")return`not ${o}`;if(n==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${o}`;let s=/^[-+*/%]+$/.test(u(t,"operator")?.type??"");return n==="number"?`${s?r:o} + 1`:"None"}a(gt,"otherText");var bt={number:"0",string:'""',boolean:"False",array:"[]"},Ot={...Y,is:"is not","is not":"is",in:"not in","not in":"in"},wt=/^(?:block|lambda|string|type|\w+_clause)$/;function st(t,n,e){if(t.node.type==="assert_statement")return[];let r=P(t.node,s=>!e.has(s)&&(!wt.test(s.type)||s.type==="if_clause")),o=r.flatMap(xt).map(s=>{let[f]=s.children.length===3?R(s,Ot):[];return f??S(s,`not (${d(s,n)})`,n)});return[...$t(t,n,e),..._("condition",o),..._("boundary",r.flatMap(s=>R(s,j)))].slice(0,6)}a(st,"breaksOf");function ot({node:t},n){let e=/^(?:if_statement|elif_clause)$/.test(t.type)?u(t,"condition"):void 0;if(e)return _("condition",["False","True"].map(m=>S(e,m,n)));let r=t.children.find(({type:m})=>m==="assignment"),[o,s]=[u(r,"left"),u(r,"right")];if(o?.type!=="identifier"||!s)return[];if(D(s,"identifier").some(m=>d(m,n)===d(o,n)))return _("left-out",[{...h(t),text:"pass"}]);let[i=u(u(s,"function"),"object"),p]=l(u(s,"arguments"));return i?.type==="identifier"&&!p?_("value",[S(s,d(i,n),n)]):[]}a(ot,"withdrawalsOf");function xt(t){let n=l(t),e=t.type==="conditional_expression"?n[2]:t.type==="if_clause"?n[1]:u(t,"condition");return e&&e.type!=="true"?[e]:[]}a(xt,"conditionOf");function $t({node:t,scope:n},e,r){let[o,s]=l(t),f=_("left-out",[{...h(t),text:"pass"}]),i=a((p,m)=>_("value",[K(p,n,e,m)]),"other");if(n.type==="lambda")return i(t);switch(t.type){case"return_statement":return s?i(s,x(u(n,"return_type"),e)):l(u(n,"body")).at(-1)===t?[]:f;case"expression_statement":{let p=o?.type==="assignment"?u(o,"right"):void 0;return p?r.has(p)?[]:u(o,"left")?.type==="identifier"?i(p):g(p,n,e)?[...i(p),...f]:f:o?.type==="yield"?Et(o,i):f}case"for_statement":{let p=u(t,"right");return p&&o?.type!=="async"?_("value",[S(p,"[]",e)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?f:[]}}a($t,"mainBreaks");function Et(t,n){let[,e,r]=l(t);return r?_("value",[{...h(r),text:"[]"}]):e?n(e):[]}a(Et,"yieldBreaks");function it(t,n){let e=u(t,"body");if(e&&t.type==="lambda")return{...h(e),emptied:"None"};let r=l(e).filter((c,$)=>$>0||!k(c)),[o,s]=[r[0],r.at(-1)];if(!o||!s)return;let f={start:o.start,end:Math.min(s.stop,n.length)},i=U(t);if(i.some(({type:c})=>c==="yield"))return{...f,emptied:"return; yield"};let p=i.filter(({type:c})=>c==="return_statement").map(c=>g(l(c)[1],t,n)),m=x(u(t,"return_type"),n)??p.find(Boolean),y=i.some(({type:c})=>c==="return_statement")?"return None":"pass";return{...f,emptied:m?`return ${bt[m]}`:y}}a(it,"bodyOf");function at(t,n,e){let r=q(t,e),o=a(f=>F(f,e,(i,p)=>r.has(i)?"message":i.type==="lambda"&&i.children.length>0?"lambda":p&&Nt(i,p)?"":J(i,p,e)).slice(0,16),"shapeOf"),s=a(f=>{let i=u(f,"value");return/^\**\w*/.exec(d(f,e))+(i?`=${o(i)}`:"")},"parameterShape");return v(t,n,e).map(f=>{let{kind:i,node:p,parent:m,quiet:y,excluded:c,name:$}=f;if(i==="module")return{kind:i,start:0,end:e.length,shape:"",quiet:y};let b={kind:i,...h(p),end:Math.min(p.stop,e.length),parent:m,quiet:y,excluded:c};if(i==="function")return{...b,name:$,shape:l(u(p,"parameters")).map(s).join(),body:it(p,e)};let O=i==="statement"?st(f,e,r):void 0,pt=O&&ot(f,e);return{...b,shape:y==="logging"?y:o(p),breaks:O,withdrawals:pt}})}a(at,"sitesIn");function Nt(t,n){return t.type==="block"?n.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&n.type==="assignment"}a(Nt,"isLeftOut");var ue={handles:a(t=>t.endsWith(".py"),"handles"),sitesOf:a((t,n)=>T("python",n,e=>at(e,t,n)),"sitesOf"),tokensOf:a((t,n)=>T("python",n,e=>H(e,n)),"tokensOf"),async watch(t){let n=new Map([[L,Z]]);for(let e of t)n.set(e.path,await T("python",e.text,r=>Q(r,e))??e.text);return n},excludedFiles:nt,excludedLines:rt};export{ue as pythonWatcher};
