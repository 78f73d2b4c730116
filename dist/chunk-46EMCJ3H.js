import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as tt}from"./chunk-XTIEPWP2.js";import{a as et,b as R,c as A,d as I}from"./chunk-42D4M6CT.js";import"./chunk-LJ3AW4GT.js";import{a as Z}from"./chunk-SSWBM3BZ.js";import{e as Q}from"./chunk-GVTDHSFI.js";import{a as X,b as q}from"./chunk-B5D5OXFY.js";import{a as E,b as v}from"./chunk-AN3N3ZQW.js";import{a as x,b as h,c as d,d as k,e as w,f as B,g as J}from"./chunk-A2IZ22VU.js";import{a as z,b as G,c as g}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{d as W,f as F}from"./chunk-FZUBZJYC.js";import{b as P}from"./chunk-NZ3I7OZN.js";import"./chunk-STRXNXKP.js";import"./chunk-KHRE6PL3.js";import"./chunk-ZQZN2ZFW.js";import{b as f,d as Y,e as _,f as H}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-7LX54XUB.js";import{b as V,c as N}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as o}from"./chunk-JXQA2DPP.js";var bt=/^(?:\w+\.)?(?:overload|override|final|no_type_check|Generic|object)$/;function nt(t,n){let e=o(r=>{let[,i]=d(r);return i?.type==="call"?f(i,"function"):i},"decoratorOf");return X(t,({children:r},i)=>{let s=r[i];if(!/^(?:function|class)_definition$/.test(s.type))return;let a=[...r.flatMap(c=>c.type==="decorator"&&e(c)||[]),...s.children.filter(({type:c})=>c==="async"),...d(f(s,"superclasses")).map(c=>c.type==="subscript"&&c.children[0]||c)].map(c=>q(c,n)).filter(c=>!bt.test(c)),p=s.type==="class_definition"?St(s,n):[],l=a.length>0&&f(s,"superclasses")!==void 0;return{name:_(f(s,"name"),n),traits:a,overriding:p.filter(c=>/^__\w+__$/.test(c)||l&&!c.startsWith("_"))}})}o(nt,"declarationsOf");function St(t,n){return d(f(t,"body")).map(e=>f(e,"definition")??e).filter(({type:e})=>e==="function_definition").map(e=>_(f(e,"name"),n))}o(St,"methodsOf");var j=".onus-watch.py",Ot=JSON.stringify(`import os, sys
watch = sys.modules['onus_watch'] = type(sys)('onus_watch')
watch.seen = set()
watch.hit = watch.seen.add
try:
  with open(os.environ['ONUS_REPO'] + '/${j}', 'rb') as file: exec(file.read(), vars(watch))
except Exception: pass`),rt='__import__("sys").modules["builtins"]',D=`(__import__("sys").modules.get("onus_watch") or (lambda names: ${rt}.exec(${Ot}, names) or names["watch"])({"__name__": "onus_watch"}))`,U=`_onus_hit = ${D}.hit; _onus_seen = ${D}.seen`;function st(t,{path:n,text:e,probes:r}){let i=M(t,U),s=R(t,n,e),u=s.flatMap((l,c)=>{let m=r.get(c);if(m===void 0)return[];let y=l.constant&&s[l.parent??0]||l,b=xt(y),O=i&&b&&b.node.start>=i.start?`(${m} not in _onus_seen and _onus_hit(${m}))`:`${D}.hit(${m})`;if(!b)return y.kind==="module"?[E(e.length,`

${O}
`)]:[];let T=h(b.node);return[b.isExpression?{...T,before:`(${O} or (`,after:"))"}:E(T.start,`${O}; `)]});if(u.length===0)return e;let a=u.some(({after:l})=>l)?wt(n,e):"",p=M(t,a?`${a}; ${U}`:U);return p?v(e,[p,...u]):`${v(e,u)}

${a}
`}o(st,"withProbes");function wt(t,n){let e=`b"".fromhex("${Buffer.from(n).toString("hex")}")`;return`${rt}.compile(${e}, ${JSON.stringify(t)}, "exec", dont_inherit=True)`}o(wt,"syntaxCheckOf");function xt({kind:t,node:n,scope:e}){let r=f(n,"body");return t==="function"?r&&n.type==="lambda"?{node:r,isExpression:!0}:I(r):t==="arm"||e.type==="lambda"?{node:n,isExpression:!0}:I(n)}o(xt,"anchorAt");function M(t,n){let e=d(t),r=e.findLast((s,u)=>s.type==="future_import_statement"||u===0&&A(s));if(r)return E(r.stop,`; ${n}`);let i=e.find(s=>I(s)?.node===s);return i&&E(i.start,`${n}; `)}o(M,"setupIn");var it=`"""Records the probes of a watched run, as the module \`onus_watch\`. Its syntax stays within Python 3.5."""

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
`;var ot={".coveragerc":"","setup.cfg":"coverage:","tox.ini":"coverage:"};async function at(t,n){let e=t.paths().filter(r=>N(r)==="pyproject.toml"||Object.hasOwn(ot,N(r)));return Promise.all(e.map(async r=>{let i=ot[N(r)],s=P(i===void 0?P((await W(t,r))?.tool).coverage:await F(t,r)),u=["run","report"].flatMap(a=>n.flatMap(p=>P(s[(i??"")+a])[p]));return{folder:V(r),entries:u.filter(a=>typeof a=="string")}}))}o(at,"settingsIn");async function pt(t){let n=o(r=>r.includes("/")?r.replace(/^\*\//,"**/").replace(/\/\*$/,"/**"):`**/${r}`,"globOf"),e=(await at(t,["omit"])).map(({folder:r,entries:i})=>Q(r,i.flatMap(s=>s.split(/\s*,\s*/).filter(Boolean)).map(n)));return r=>e.some(i=>i(r))}o(pt,"excludedFiles");async function ft(t){return(await at(t,["exclude_lines","exclude_also"])).flatMap(({entries:n})=>n).flatMap(n=>{try{return new RegExp(n)}catch{return[]}})}o(ft,"excludedLines");var Et={integer:"number",float:"number",unary_operator:"number",string:"string",concatenated_string:"string",true:"boolean",false:"boolean",not_operator:"boolean",comparison_operator:"boolean",list:"array",list_comprehension:"array"},vt=[[/^(?:int|float|Decimal|len|sum|round|abs|math\.\w+)$|\.(?:count|index|find)$/,"number"],[/^(?:str|repr)$|\.(?:join|format|[lr]?strip|lower|upper)$/,"string"],[/^(?:bool|isinstance|issubclass|hasattr|callable|any|all)$|\.(?:startswith|endswith)$/,"boolean"],[/^(?:[lL]ist(?:\[.*\])?|sorted)$|\.split$/,"array"]],$t=/^(?:identifier|integer|float|string|call|attribute|subscript|parenthesized_expression)$/;function $(t,n){return vt.find(([e])=>e.test(_(t,n)))?.[1]}o($,"kindNamed");function C(t){return k(t,({type:n,children:e})=>!/_definition$|^lambda$/.test(n)||e.length===0)}o(C,"ownNodesOf");function S(t,n,e){switch(t?.type){case"parenthesized_expression":case"conditional_expression":return S(d(t)[0],n,e);case"boolean_operator":return S(f(t,"right"),n,e);case"call":return $(f(t,"function"),e);case"binary_operator":{let r=["left","right"].map(s=>S(f(t,s),n,e)),i=/^(?:[-+*%]|\/\/|\*\*)$/.test(f(t,"operator")?.type??"");return r.find(s=>s==="string"||s==="array")??r.find(Boolean)??(i?"number":void 0)}case"identifier":return Nt(t,n,e);default:return t&&Et[t.type]}}o(S,"kindOf");function Nt(t,n,e){if(n.type==="module")return;let r=_(t,e),i=C(n).find(({type:u,stop:a,children:p})=>/^assignment$|_parameter$/.test(u)&&a<=t.start&&_(p[0],e)===r),s=f(i,"right")??f(i,"value");return $(f(i,"type"),e)??(s?.type==="identifier"?void 0:S(s,Pt,e))}o(Nt,"kindOfVariable");var Pt={type:"module",field:void 0,start:0,stop:0,line:0,end:0,children:[]};function K(t,n,e,r){let[i]=d(t);return i&&/^(?:expression_list|tuple)$/.test(t.type)&&i.type!=="list_splat"?K(i,n,e):w(t,kt(t,r??S(t,n,e),e),e)}o(K,"otherValue");function kt(t,n,e){let r=_(t,e),i=$t.test(t.type)?r:`(${r})`;if(/^\d{1,15}$/.test(r))return String(Number(r)+1);if(t.type==="true"||t.type==="false")return r==="True"?"False":"True";if(t.type==="none")return"1";if(/^(?:dictionary|set)/.test(t.type))return r==="{}"?"{0: 0}":t.type.startsWith("set")?"set()":"{}";if(n==="array")return r==="[]"?"[0]":"[]";if(n==="boolean")return`not ${i}`;if(n==="string")return`${/^r?b/i.test(r)&&t.type==="string"?"b":""}"wrong" + ${i}`;let s=/^[-+*/%]+$/.test(f(t,"operator")?.type??"");return n==="number"?`${s?r:i} + 1`:"None"}o(kt,"otherText");var At={number:"0",string:'""',boolean:"False",array:"[]"},It={...G,is:"is not","is not":"is",in:"not in","not in":"in"},Mt=/^(?:block|lambda|string|type|\w+_clause)$/;function ut(t,n,e){if(t.node.type==="assert_statement")return[];let r=k(t.node,s=>!e.has(s)&&(!Mt.test(s.type)||s.type==="if_clause")),i=r.flatMap(Lt).map(s=>{let[u]=s.children.length===3?B(s,It):[];return u??w(s,`not (${_(s,n)})`,n)});return[...Bt(t,n,e),...g("condition",i),...g("boundary",r.flatMap(s=>B(s,z)))].slice(0,6)}o(ut,"breaksOf");function ct({node:t},n){let e=/^(?:if_statement|elif_clause)$/.test(t.type)?f(t,"condition"):void 0;if(e)return g("condition",["False","True"].map(l=>w(e,l,n)));let r=t.children.find(({type:l})=>l==="assignment"),[i,s]=[f(r,"left"),f(r,"right")];if(i?.type!=="identifier"||!s)return[];if(Y(s,"identifier").some(l=>_(l,n)===_(i,n)))return g("left-out",[{...h(t),text:"pass"}]);let[a=f(f(s,"function"),"object"),p]=d(f(s,"arguments"));return a?.type==="identifier"&&!p?g("value",[w(s,_(a,n),n)]):[]}o(ct,"withdrawalsOf");function Lt(t){let n=d(t),e=t.type==="conditional_expression"?n[2]:t.type==="if_clause"?n[1]:f(t,"condition");return e&&e.type!=="true"?[e]:[]}o(Lt,"conditionOf");function Bt({node:t,scope:n},e,r){let[i,s]=d(t),u=g("left-out",[{...h(t),text:"pass"}]),a=o((p,l)=>g("value",[K(p,n,e,l)]),"other");if(n.type==="lambda")return a(t);switch(t.type){case"return_statement":return s?a(s,$(f(n,"return_type"),e)):d(f(n,"body")).at(-1)===t?[]:u;case"expression_statement":{let p=i?.type==="assignment"?f(i,"right"):void 0;return p?r.has(p)?[]:f(i,"left")?.type==="identifier"?a(p):S(p,n,e)?[...a(p),...u]:u:i?.type==="yield"?Ut(i,a):u}case"for_statement":{let p=f(t,"right");return p&&i?.type!=="async"?g("value",[w(p,"[]",e)]):[]}default:return/^(?:raise|break|continue|delete)_statement$/.test(t.type)?u:[]}}o(Bt,"mainBreaks");function Ut(t,n){let[,e,r]=d(t);return r?g("value",[{...h(r),text:"[]"}]):e?n(e):[]}o(Ut,"yieldBreaks");function lt(t,n){let e=f(t,"body");if(e&&t.type==="lambda")return{...h(e),emptied:"None"};let r=d(e).filter((m,y)=>y>0||!A(m)),[i,s]=[r[0],r.at(-1)];if(!i||!s)return;let u={start:i.start,end:Math.min(s.stop,n.length)},a=C(t);if(a.some(({type:m})=>m==="yield"))return{...u,emptied:"return; yield"};let p=a.filter(({type:m})=>m==="return_statement").map(m=>S(d(m)[1],t,n)),l=$(f(t,"return_type"),n)??p.find(Boolean),c=a.some(({type:m})=>m==="return_statement")?"return None":"pass";return{...u,emptied:l?`return ${At[l]}`:c}}o(lt,"bodyOf");function dt(t,n,e){let r=et(t,e),i=o(u=>H(u,e,(a,p)=>r.has(a)?"message":a.type==="lambda"&&a.children.length>0?"lambda":p&&Dt(a,p)?"":tt(a,p,e)).slice(0,16),"shapeOf"),s=o(u=>{let a=f(u,"value");return/^\**\w*/.exec(_(u,e))+(a?`=${i(a)}`:"")},"parameterShape");return R(t,n,e).map(u=>{let{kind:a,node:p,parent:l,quiet:c,excluded:m,name:y,constant:b,handles:L}=u;if(a==="module")return{kind:a,start:0,end:e.length,shape:"",quiet:c};let O={kind:a,...h(p),end:Math.min(p.stop,e.length),parent:l,quiet:c,excluded:m};if(b)return{...O,constant:b,shape:b+i(p)};if(a==="function")return{...O,name:y,shape:d(f(p,"parameters")).map(s).join(),body:lt(p,e)};let T=a==="statement"?ut(u,e,r):void 0,ht=T&&ct(u,e),gt=c==="logging"?c:i(p)+(L?i(L):"");return{...O,shape:gt,breaks:T,withdrawals:ht}})}o(dt,"sitesIn");function Dt(t,n){return t.type==="block"?n.type!=="match_statement":/^(?:type|el(?:if|se)_clause)$/.test(t.type)||t.type===":"&&n.type==="assignment"}o(Dt,"isLeftOut");var mt=`"""Records the values that pass the taps in a test file. It reads them without running any of the project's code."""

import itertools
import json
import os

DEEPEST = 4
MOST_PARTS = 300
LONGEST_TEXT = 4000
MOST_CHARACTERS = 4000000
# The values of these modules print themselves in full, and the same in every process.
PLAIN_MODULES = ("datetime", "decimal", "fractions", "ipaddress", "pathlib", "uuid")
BRACKETS = ((list, "[%s]"), (tuple, "(%s)"), (set, "{%s}"), (frozenset, "{%s}"))

_values = os.open(os.path.join(os.environ["ONUS_OUT"], "values-python"), os.O_WRONLY | os.O_APPEND | os.O_CREAT, 0o666)
# Bound now, because tests may patch them.
_write, _dumps = os.write, json.dumps
_written = 0


def describe(value, depth, budget):
    kind = type(value)
    if value is None or kind is bool or kind.__module__.split(".")[0] in PLAIN_MODULES:
        return repr(value)
    for base in (int, str, bytes, bytearray):
        if issubclass(kind, base):
            return base.__repr__(value)[:LONGEST_TEXT]
    if issubclass(kind, float):
        # The last digits of a fraction depend on the order of operations.
        return float.__format__(value, ".9")
    if issubclass(kind, type):
        return value.__name__
    if depth > DEEPEST:
        return "..."

    def inner(item):
        return describe(item, depth + 1, budget)

    def limited(items):
        return (item for item, _ in zip(items, budget))

    if issubclass(kind, dict):
        return "{%s}" % ", ".join(sorted("%s: %s" % (inner(key), inner(item)) for key, item in limited(dict.items(value))))
    for base, brackets in BRACKETS:
        if issubclass(kind, base):
            parts = [inner(item) for item in limited(base.__iter__(value))]
            return brackets % ", ".join(parts if base in (list, tuple) else sorted(parts))
    return "%s(%s)" % (kind.__name__, ", ".join("%s=%s" % (name, inner(item)) for name, item in limited(fields_of(value))))


def fields_of(value):
    """The public ones that the object stores, without what a cached property has left there. An enum's member has its name."""
    declared = {name: item for owner in reversed(type(value).__mro__) for name, item in vars(owner).items()}
    fields = dict(object.__getattribute__(value, "__dict__")) if "__dict__" in declared else {}
    fields = {name: item for name, item in fields.items() if not hasattr(type(declared.get(name)), "__get__")}
    for name, slot in declared.items():
        if type(slot).__name__ == "member_descriptor":
            try:
                fields[name] = slot.__get__(value)
            except AttributeError:
                pass
    return sorted(field for field in fields.items() if field[0] == "_name_" or not field[0].startswith("_"))


def tap(tap_id, value):
    global _written
    if _written <= MOST_CHARACTERS:
        try:
            line = _dumps([tap_id, describe(value, 0, itertools.repeat(None, MOST_PARTS))]) + "\\n"
            _written += _write(_values, line.encode())
        except Exception:
            # A value that cannot be recorded shows no difference.
            pass
    return value
`;var _t="_onus_tap",Ct=`${_t} = (lambda names: exec(${JSON.stringify(mt)}, names) or names["tap"])({})`,Kt=/^(?:type|string|case_pattern)$/,Vt=/^(?:argument_list|comparison_operator|assert_statement|not_operator)$/;function yt(t,n,e,r){let i=M(t,Ct);if(!i)return;let s=[],u=o((p,l,c)=>{if(Kt.test(p.type))return;c&&Wt(p,l)&&e[p.start]!=="*"&&s.push(p);let m=o(y=>p.type==="function_definition"&&y.field==="body","opensFunction");for(let y of p.children)u(y,p,c||m(y))},"visit");u(t,t,!1);let a=s.map(h);return{taps:a,files:new Map([[n,v(e,[i,...Z(a,_t,r)])]])}}o(yt,"withTaps");function Wt({type:t,field:n,children:e},r){return t==="call"||t==="await"&&e.length>0?!0:/^(?:identifier|attribute|subscript)$/.test(t)?Vt.test(r.type)||r.type==="keyword_argument"&&n==="value":!1}o(Wt,"givesValue");var Ve={handles:o(t=>t.endsWith(".py"),"handles"),sitesOf:o((t,n)=>x("python",n,e=>dt(e,t,n)),"sitesOf"),tokensOf:o((t,n)=>x("python",n,e=>J(e,n)),"tokensOf"),declarationsOf:o((t,n)=>x("python",n,e=>nt(e,n)),"declarationsOf"),async watch(t){let n=new Map([[j,it]]);for(let e of t)n.set(e.path,await x("python",e.text,r=>st(r,e))??e.text);return n},withTaps:o(({path:t,text:n},e)=>x("python",n,r=>yt(r,t,n,e)),"withTaps"),excludedFiles:pt,excludedLines:ft};export{Ve as pythonWatcher};
