import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as Q}from"./chunk-XTIEPWP2.js";import{a as Z,b as I,c as k,d as R}from"./chunk-42D4M6CT.js";import"./chunk-LJ3AW4GT.js";import{e as X}from"./chunk-GVTDHSFI.js";import{a as J,b as q}from"./chunk-B5D5OXFY.js";import{a as E,b as L}from"./chunk-AN3N3ZQW.js";import{a as $,b as g,c as m,d as v,e as b,f as B,g as G}from"./chunk-A2IZ22VU.js";import{a as H,b as z,c as _}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{d as F,f as C}from"./chunk-JKLXJUUA.js";import{b as P}from"./chunk-NZ3I7OZN.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as f,d as j,e as y,f as Y}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-7LX54XUB.js";import{b as D,c as T}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a}from"./chunk-JXQA2DPP.js";var yt=/^(?:\w+\.)?(?:overload|override|final|no_type_check|Generic|object)$/;function tt(t,n){let e=a(r=>{let[,o]=m(r);return o?.type==="call"?f(o,"function"):o},"decoratorOf");return J(t,({children:r},o)=>{let s=r[o];if(!/^(?:function|class)_definition$/.test(s.type))return;let i=[...r.flatMap(u=>u.type==="decorator"&&e(u)||[]),...s.children.filter(({type:u})=>u==="async"),...m(f(s,"superclasses")).map(u=>u.type==="subscript"&&u.children[0]||u)].map(u=>q(u,n)).filter(u=>!yt.test(u)),p=s.type==="class_definition"?_t(s,n):[],l=i.length>0&&f(s,"superclasses")!==void 0;return{name:y(f(s,"name"),n),traits:i,overriding:p.filter(u=>/^__\w+__$/.test(u)||l&&!u.startsWith("_"))}})}a(tt,"declarationsOf");function _t(t,n){return m(f(t,"body")).map(e=>f(e,"definition")??e).filter(({type:e})=>e==="function_definition").map(e=>y(f(e,"name"),n))}a(_t,"methodsOf");var K=".onus-watch.py",ht=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${K}') as file: exec(file.read(), vars(watch))
except Exception: pass`),nt='__import__("sys").modules["builtins"]',U=`(__import__("sys").modules.get("onus_watch") or (lambda names: ${nt}.exec(${ht}, names) or names["watch"])({"__name__": "onus_watch"}))`,A=`_onus_hit = ${U}.hit; _onus_seen = ${U}.seen`;function rt(t,{path:n,text:e,probes:r}){let o=et(t,A),s=I(t,n,e),c=s.flatMap((l,u)=>{let d=r.get(u);if(d===void 0)return[];let w=l.constant&&s[l.parent??0]||l,h=St(w),O=o&&h&&h.node.start>=o.start?`(${d} not in _onus_seen and _onus_hit(${d}))`:`${U}.hit(${d})`;if(!h)return w.kind==="module"?[E(e.length,`

${O}
`)]:[];let x=g(h.node);return[h.isExpression?{...x,before:`(${O} or (`,after:"))"}:E(x.start,`${O}; `)]});if(c.length===0)return e;let i=c.some(({after:l})=>l)?gt(n,e):"",p=et(t,i?`${i}; ${A}`:A);return p?L(e,[p,...c]):`${L(e,c)}

${i}
`}a(rt,"withProbes");function gt(t,n){let e=`b"".fromhex("${Buffer.from(n).toString("hex")}")`;return`${nt}.compile(${e}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}a(gt,"syntaxCheckOf");function St({kind:t,node:n,scope:e}){let r=f(n,"body");return t==="function"?r&&n.type==="lambda"?{node:r,isExpression:!0}:R(r):t==="arm"||e.type==="lambda"?{node:n,isExpression:!0}:R(n)}a(St,"anchorAt");function et(t,n){let e=m(t),r=e.findLast((s,c)=>s.type==="future_import_statement"||c===0&&k(s));if(r)return E(r.stop,`; ${n}`);let o=e.find(s=>R(s)?.node===s);return o&&E(o.start,`${n}; `)}a(et,"setupIn");var st=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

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
`;var ot={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function it(t,n){let e=t.paths().filter(r=>T(r)==="pyproject.toml"||Object.hasOwn(ot,T(r)));return Promise.all(e.map(async r=>{let o=ot[T(r)],s=P(o===void 0?P((await F(t,r))?.tool).coverage:await C(t,r)),c=["run","report"].flatMap(i=>n.flatMap(p=>P(s[(o??"")+i])[p]));return{folder:D(r),entries:c.filter(i=>typeof i=="string")}}))}a(it,"settingsIn");async function at(t){let n=a(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),e=(await it(t,["omit"])).map(({folder:r,entries:o})=>X(r,o.flatMap(s=>s.split(/\s*,\s*/).filter(Boolean)).map(n)));return r=>e.some(o=>o(r))}a(at,"excludedFiles");async function ft(t){return(await it(t,["exclude_lines","exclude_also"])).flatMap(({entries:n})=>n).flatMap(n=>{try{return new RegExp(n)}catch{return[]}})}a(ft,"excludedLines");var bt={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},wt=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],xt=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function N(t,n){return wt.find(([e])=>e.test(y(t,n)))?.[1]}a(N,"kindNamed");function V(t){return v(t,({type:n,children:e})=>!/_definition$|^lambda$/.test(n)||e.length===0)}a(V,"ownNodesOf");function S(t,n,e){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return S(m(t)[0],n,e);case"boolean_operator":return S(f(t,"right"),n,e);case"call":return N(f(t,"function"),e);case"binary_operator":{let r=["left","right"].map(s=>S(f(t,s),n,e)),o=/^(?:[-+*%]|\/\/|\*\*)$/.test(f(t,"operator")?.type??"");return r.find(s=>s==="string"||s==="array")??r.find(Boolean)??(o?"number":void 0)}case"identifier":return $t(t,n,e);default:return t&&bt[t.type]}}a(S,"kindOf");function $t(t,n,e){if(n.type==="module")return;let r=y(t,e),o=V(n).find(({type:c,stop:i,children:p})=>/^assignment$|_parameter$/.test(c)&&i<=t.start&&y(p[0],e)===r),s=f(o,"right")??f(o,"value");return N(f(o,"type"),e)??(s?.type==="identifier"?void 0:S(s,Et,e))}a($t,"kindOfVariable");var Et={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function W(t,n,e,r){let[o]=m(t);return o&&/^(?:expression_list|tuple)$/.test(t.type)&&o.type!=="list_splat"?W(o,n,e):b(t,Nt(t,r??S(t,n,e),e),e)}a(W,"otherValue");function Nt(t,n,e){let r=y(t,e),o=xt.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(n==="array")return r==="[]"?"[0]":"[]";if(n==="boolean")return`not ${o}`;if(n==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${o}`;let s=/^[-+*/%]+$/.test(f(t,"operator")?.type??"");return n==="number"?`${s?r:o} + 1`:"None"}a(Nt,"otherText");var Pt={number:"0",string:'""',boolean:"False",array:"[]"},vt={...z,is:"is not","is not":"is",in:"not in","not in":"in"},It=/^(?:block|lambda|string|type|\w+_clause)$/;function pt(t,n,e){if(t.node.type==="assert_statement")return[];let r=v(t.node,s=>!e.has(s)&&(!It.test(s.type)||s.type==="if_clause")),o=r.flatMap(kt).map(s=>{let[c]=s.children.length===3?B(s,vt):[];return c??b(s,`not (${y(s,n)})`,n)});return[...Rt(t,n,e),..._("condition",o),..._("boundary",r.flatMap(s=>B(s,H)))].slice(0,6)}a(pt,"breaksOf");function ct({node:t},n){let e=/^(?:if_statement|elif_clause)$/.test(t.type)?f(t,"condition"):void 0;if(e)return _("condition",["False","True"].map(l=>b(e,l,n)));let r=t.children.find(({type:l})=>l==="assignment"),[o,s]=[f(r,"left"),f(r,"right")];if(o?.type!=="identifier"||!s)return[];if(j(s,"identifier").some(l=>y(l,n)===y(o,n)))return _("left-out",[{...g(t),text:"pass"}]);let[i=f(f(s,"function"),"object"),p]=m(f(s,"arguments"));return i?.type==="identifier"&&!p?_("value",[b(s,y(i,n),n)]):[]}a(ct,"withdrawalsOf");function kt(t){let n=m(t),e=t.type==="conditional_expression"?n[2]:t.type==="if_clause"?n[1]:f(t,"condition");return e&&e.type!=="true"?[e]:[]}a(kt,"conditionOf");function Rt({node:t,scope:n},e,r){let[o,s]=m(t),c=_("left-out",[{...g(t),text:"pass"}]),i=a((p,l)=>_("value",[W(p,n,e,l)]),"other");if(n.type==="lambda")return i(t);switch(t.type){case"return_statement":return s?i(s,N(f(n,"return_type"),e)):m(f(n,"body")).at(-1)===t?[]:c;case"expression_statement":{let p=o?.type==="assignment"?f(o,"right"):void 0;return p?r.has(p)?[]:f(o,"left")?.type==="identifier"?i(p):S(p,n,e)?[...i(p),...c]:c:o?.type==="yield"?Mt(o,i):c}case"for_statement":{let p=f(t,"right");return p&&o?.type!=="async"?_("value",[b(p,"[]",e)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?c:[]}}a(Rt,"mainBreaks");function Mt(t,n){let[,e,r]=m(t);return r?_("value",[{...g(r),text:"[]"}]):e?n(e):[]}a(Mt,"yieldBreaks");function ut(t,n){let e=f(t,"body");if(e&&t.type==="lambda")return{...g(e),emptied:"None"};let r=m(e).filter((d,w)=>w>0||!k(d)),[o,s]=[r[0],r.at(-1)];if(!o||!s)return;let c={start:o.start,end:Math.min(s.stop,n.length)},i=V(t);if(i.some(({type:d})=>d==="yield"))return{...c,emptied:"return; yield"};let p=i.filter(({type:d})=>d==="return_statement").map(d=>S(m(d)[1],t,n)),l=N(f(t,"return_type"),n)??p.find(Boolean),u=i.some(({type:d})=>d==="return_statement")?"return None":"pass";return{...c,emptied:l?`return ${Pt[l]}`:u}}a(ut,"bodyOf");function lt(t,n,e){let r=Z(t,e),o=a(c=>Y(c,e,(i,p)=>r.has(i)?"message":i.type==="lambda"&&i.children.length>0?"lambda":p&&Bt(i,p)?"":Q(i,p,e)).slice(0,16),"shapeOf"),s=a(c=>{let i=f(c,"value");return/^\**\w*/.exec(y(c,e))+(i?`=${o(i)}`:"")},"parameterShape");return I(t,n,e).map(c=>{let{kind:i,node:p,parent:l,quiet:u,excluded:d,name:w,constant:h,handles:M}=c;if(i==="module")return{kind:i,start:0,end:e.length,shape:"",quiet:u};let O={kind:i,...g(p),end:Math.min(p.stop,e.length),parent:l,quiet:u,excluded:d};if(h)return{...O,constant:h,shape:h+o(p)};if(i==="function")return{...O,name:w,shape:m(f(p,"parameters")).map(s).join(),body:ut(p,e)};let x=i==="statement"?pt(c,e,r):void 0,mt=x&&ct(c,e),dt=u==="logging"?u:o(p)+(M?o(M):"");return{...O,shape:dt,breaks:x,withdrawals:mt}})}a(lt,"sitesIn");function Bt(t,n){return t.type==="block"?n.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&n.type==="assignment"}a(Bt,"isLeftOut");var $e={handles:a(t=>t.endsWith(".py"),"handles"),sitesOf:a((t,n)=>$("python",n,e=>lt(e,t,n)),"sitesOf"),tokensOf:a((t,n)=>$("python",n,e=>G(e,n)),"tokensOf"),declarationsOf:a((t,n)=>$("python",n,e=>tt(e,n)),"declarationsOf"),async watch(t){let n=new Map([[K,st]]);for(let e of t)n.set(e.path,await $("python",e.text,r=>rt(r,e))??e.text);return n},excludedFiles:at,excludedLines:ft};export{$e as pythonWatcher};
