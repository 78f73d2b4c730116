import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as lt}from"./chunk-H3EJ7YNJ.js";import"./chunk-TMQ4WMRE.js";import{a as $,b as ct,c as ut,d as J,e as U,f as K,g as pt,h as _,i as D,j as I,k as P,l as mt,n as N}from"./chunk-XYJWTOBZ.js";import{a as st,b as L}from"./chunk-643BKV6P.js";import{a as w,b as F}from"./chunk-AN3N3ZQW.js";import{a as j,b as y,d as k,e as E,f as R,g as at}from"./chunk-A2IZ22VU.js";import{a as nt,b as rt,c as b}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as it,b as B,c as ot,d as C}from"./chunk-WB3SD2KQ.js";import{b as X}from"./chunk-STRXNXKP.js";import{b as u,c as Q,d as W,e as tt,f as et}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as Z}from"./chunk-7LX54XUB.js";import{a as G,b as q,c as Y}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{a as H}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i}from"./chunk-JXQA2DPP.js";var ft=`/** Records which probes of this file fire. It is written for the oldest language level that a project may set. */
@SuppressWarnings("all")
final class OnusProbes {
  // Finding the test costs a walk of the stack. A probe that fires more often than this counts for every test.
  private static final int MOST_WALKS = 200;
  private static final int[] IDS = {ONUS_IDS};
  private static final int[] LOADED = {ONUS_LOADED};
  private static final int[] WALKS = new int[IDS.length];
  // A method of one of these test classes may be running for a subclass.
  private static final String INHERITED = " ONUS_INHERITED ";
  private static final java.util.Set<String> WRITTEN = new java.util.HashSet<String>();
  private static final String OUT = variable("ONUS_OUT");
  private static final String BREAK = variable("ONUS_BREAK");

  private OnusProbes() {}

  static boolean hit(int index) {
    if (WALKS[index] <= MOST_WALKS) note(index);
    return true;
  }

  static boolean chosen(int index) {
    return BREAK.equals(String.valueOf(IDS[index])) && hit(index);
  }

  static <T> T pass(int index, T value) { hit(index); return value; }
  static boolean pass(int index, boolean value) { hit(index); return value; }
  static byte pass(int index, byte value) { hit(index); return value; }
  static short pass(int index, short value) { hit(index); return value; }
  static char pass(int index, char value) { hit(index); return value; }
  static int pass(int index, int value) { hit(index); return value; }
  static long pass(int index, long value) { hit(index); return value; }
  static float pass(int index, float value) { hit(index); return value; }
  static double pass(int index, double value) { hit(index); return value; }

  private static String variable(String name) {
    try {
      String value = System.getenv(name);
      return value == null ? "" : value;
    } catch (Throwable refused) {
      return "";
    }
  }

  private static synchronized void note(int index) {
    try {
      // The recorder of footprints names each JVM, and needs no test's name.
      String jvm = System.getProperty("onus.jvm", "");
      boolean walks = WALKS[index] < MOST_WALKS && jvm.isEmpty() && !OUT.isEmpty();
      // The count goes up first, because a mock of a class that is used below may run this file's code.
      WALKS[index] = walks ? WALKS[index] + 1 : MOST_WALKS + 1;
      if (OUT.isEmpty()) return;
      String test = walks ? runningTest() : "null,null";
      for (int id : LOADED) write(jvm, "[" + id + "," + test + "]\\n");
      write(jvm, "[" + IDS[index] + "," + test + "]\\n");
    } catch (Throwable failed) {
      // A probe must not change what its test does, so it tries again at the next hit.
      WALKS[index] = MOST_WALKS;
    }
  }

  private static void write(String jvm, String line) throws java.io.IOException {
    if (WRITTEN.contains(line)) return;
    java.io.FileOutputStream stream = new java.io.FileOutputStream(OUT + "/hits-java" + jvm, true);
    try {
      stream.write(line.getBytes(java.nio.charset.Charset.forName("UTF-8")));
    } finally {
      stream.close();
    }
    WRITTEN.add(line);
  }

  // The test is the outermost method that is called by reflection and has its source among the module's tests.
  private static String runningTest() {
    StackTraceElement[] frames = new Throwable().getStackTrace();
    // Only the first test to use a class runs its initialiser, and any other may check the result.
    for (StackTraceElement frame : frames) if (frame.getMethodName().equals("<clinit>")) return "null,null";
    for (int at = frames.length - 2; at >= 0; at--) {
      String owner = frames[at].getClassName();
      if (!isReflection(frames[at + 1].getClassName()) || isReflection(owner)) continue;
      String folder = owner.substring(0, owner.lastIndexOf('.') + 1);
      java.io.File source = new java.io.File("src/test/java/" + folder.replace('.', '/') + frames[at].getFileName());
      if (!source.isFile()) continue;
      String name = owner.substring(folder.length());
      int nested = name.indexOf('$');
      if (INHERITED.contains(" " + name.substring(name.lastIndexOf('$') + 1) + " ")) break;
      String path = nested < 0 ? "" : name.substring(nested + 1).replace("$", " > ") + " > ";
      return quoted(source.getAbsolutePath()) + "," + quoted(path + frames[at].getMethodName());
    }
    return "null,null";
  }

  private static boolean isReflection(String name) {
    return name.startsWith("jdk.internal.reflect.") || name.startsWith("sun.reflect.") || name.startsWith("java.lang.reflect.");
  }

  private static String quoted(String text) {
    return "\\"" + text.replace("\\\\", "\\\\\\\\").replace("\\"", "\\\\\\"") + "\\"";
  }
}
`;var T=class{static{i(this,"ProbeRuntime")}#t;#e=[];constructor(e){this.#t=`OnusProbes${H(e).slice(0,8)}`}add(e){let n=this.#e.push(e)-1,r=this.#t;return{hit:`${r}.hit(${n})`,passing:`${r}.pass(${n}, `,chosen:`${r}.chosen(${n})`}}declaration({loaded:e,inherited:n=[]}){let r={OnusProbes:this.#t,ONUS_IDS:this.#e.join(", "),ONUS_LOADED:String(e??""),ONUS_INHERITED:n.join(" ")};return`
${ft.replace(/\b(?:String|System|Throwable|StackTraceElement|SuppressWarnings)\b/g,"java.lang.$&").replace(/\bOnusProbes\b|\bONUS_(?:IDS|LOADED|INHERITED)\b/g,c=>r[c]??c)}`}};var Pt=/(?<![.\w$])(?:[A-Za-z_$][\w$]*(?=\s*\()|[A-Z][\w$]*)/g,V=/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g,Nt=/^(?:if|for|while|switch|catch|return|synchronized|try|Math|String|Integer|Illegal\w+Exception)$/;function ht({path:t,text:e,sites:n},r){let a=new T(t),c=new Set(e.replace(V,"").match(/[\w$]+/g)),s=i(l=>(l.text.replace(V,"").match(Pt)??[]).every(m=>c.has(m)||Nt.test(m)),"mayCompile"),o=[...Z(r.filter(s),({site:l})=>l)].flatMap(([l,m])=>{let p=n[l]?.body;if(!p)return[];let v=dt(e.slice(p.start,p.end)),h=v?n.find(({parent:f})=>f===l):void 0,x=h?e.slice(h.start,h.end):"{",O=m.filter(f=>f.text.includes(x)&&dt(f.text)===v).map(({id:f,text:d})=>`if (${a.add(f).chosen}) {${d.slice(d.indexOf(x)+x.length)} else `);return{start:h?.end??p.start+1,end:p.end,before:`${O.join("")}{`,after:"}"}});return F(e,o.toSorted((l,m)=>l.start-m.start))+a.declaration({})}i(ht,"withSwitches");function dt(t){return/^\{\s*(?:this|super)\s*\(/.test(t.replace(V,""))}i(dt,"delegates");var Mt=/^(?!local_variable)\w+_declaration$|^(?:formal_parameter|enum_constant)$/,jt=/annotation$|^(?:synchronized|volatile|transient)$/,kt=/^@(?:\w+\.)*(?:Override|Suppress\w*Warnings|Deprecated|SafeVarargs|FunctionalInterface|Serial|VisibleForTesting|CanIgnoreReturnValue|CheckReturnValue|Nullable)\b/;function gt(t,e){return st(t,({children:n},r)=>{let a=n[r];if(!Mt.test(a.type))return;let c=[...ct(a).filter(({type:s})=>jt.test(s)),u(a,"superclass")??[]].flat().map(s=>L(s,e)).filter(s=>!kt.test(s));return{name:tt(u(u(a,"declarator")??a,"name"),e),traits:c.sort()}})}i(gt,"declarationsOf");var Rt=/^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,Bt=/\bclassDirectories\b[^}]*?\bexclude\s*[:=(]?\s*[[(]?((?:\s*(["'])[^"'\n]+\2\s*,?)+)/g;async function yt(t){let e=[];for(let n of t.paths().filter(r=>Rt.test(Y(r)))){let r=n.endsWith(".xml")?await Ct(t,n):await Jt(t,n);r.length>0&&e.push({folder:q(n),matches:X(r)})}return n=>{let r=n.replace(/^(?:.*?\/)?src\/[^/]+\/java\//,"").replace(/\.java$/,".class");return e.some(({folder:a,matches:c})=>G(n,a)&&c(r))}}i(yt,"excludedFiles");async function Ct(t,e){return B(await it(t,e),"plugin").filter(n=>C(n,"artifactId")?.text.trim()==="jacoco-maven-plugin").flatMap(n=>B(n,"configuration")).flatMap(n=>ot(C(n,"excludes"),"exclude")).filter(Boolean)}i(Ct,"mavenExcludes");async function Jt(t,e){return[...(await t.readText(e)??"").matchAll(Bt)].flatMap(([,r=""])=>[...r.matchAll(/["']([^"']+)["']/g)].map(([,a=""])=>a))}i(Jt,"gradleExcludes");function xt(t,{path:e,probes:n},r){let a=new T(e),c=N(t,e),s=n.get(0),o=new Map,l=new Set;for(let[f,d]of c.entries()){let g=f===0?void 0:n.get(f)??(n.size===1&&d.parent===0?s:void 0);g===void 0||d.unwatched||(d.constant?l.add(g):o.set(d,a.add(g)))}let m=[...l].map(lt).join("");if(o.size===0)return t.text+m;let p=i(f=>new Map([...o].flatMap(([{kind:d,node:g},Lt])=>d===f?[[g,Lt]]:[])),"ofKind"),[v,h]=[p("arm"),p("statement")],O=[...o].flatMap(([{kind:f,node:d},g])=>f==="arm"?Kt(d,g,v,t):f==="function"?Ut(d,g,h,t):vt(d,g,t)).toSorted((f,d)=>f.start-d.start||St(d)-St(f));return F(t.text,O)+a.declaration({loaded:s,inherited:r})+m}i(xt,"withProbes");function St({start:t,end:e}){return e===t?Number.MAX_SAFE_INTEGER:e-t}i(St,"width");function S(t,e,n){return{...y(t),before:e,after:n}}i(S,"around");function Ut(t,e,n,r){let a=u(t,"body")??t;return/^(?:block|constructor_body)$/.test(a.type)?w(P(a)?.stop??a.start+1,`${e.hit};`):n.has(a)&&!U(a)?S(a,`{${e.hit};`,"}"):bt(a,e,r)}i(Ut,"entryProbe");function bt(t,e,n){let r=U(t)?K(t,n):void 0;return r?S(r,e.passing,")"):S(t,`{${e.hit}; return `,";}")}i(bt,"lambdaProbe");function vt(t,e,n){let r=n.holderOf(t);if(r.type==="lambda_expression")return bt(t,e,n);if(r.type==="labeled_statement")return vt(r,e,n);if(t.type==="field_declaration"){let a=r.children.findLast(c=>c.stop<=t.start&&!c.type.endsWith("_comment"));return w(a?.stop??t.start,`${ut(t,"static")?"static":""}{${e.hit};}`)}if(t.type==="explicit_constructor_invocation"){let a=K(t,n);return a?S(a,e.passing,")"):w(t.stop,`${e.hit};`)}return I(r)?w(t.start,`${e.hit};`):S(t,`{${e.hit};${D(t,n)?" yield ":""}`,"}")}i(vt,"statementProbe");function Kt(t,e,n,r){let a=r.holderOf(t),c=i(p=>p?`(${p.hit} || true)`:"true","asTrue"),s=i(p=>p?`(${p.hit} && false)`:"false","asFalse"),o=u(a,"condition");if(!o){let p=u(a,"operator")?.type==="&&";return[w(t.start,p?`${c(e)} && `:`${s(e)} || `)]}if(_(o))return/^(?:\w+_literal|true|false)$/.test(t.type)&&t.line===t.end?[S(t,`(${e.hit} ? ${r.textOf(t)} : `,")")]:[S(t,`switch (${e.passing}0)) { default -> `,"; }")];let[l,m]=["consequence","alternative"].map(p=>n.get(u(a,p)??a));return e===(l??m)?[S(o,"(",` ? ${c(l)} : ${s(m)})`)]:[]}i(Kt,"armProbes");var Vt=/^(?:int|long|float|double|Integer|Long|Float|Double)$/,zt=/^(?:byte|short|char)$/,Ot=/^[bB]oolean$/,Ht=[[/^(?:byte|short|char|int|long|float|double|Integer)$/,"0"],[/^Long$/,"0L"],[/^Double$/,"0.0"],[Ot,"false"],[/^String$/,'""'],[/^(?:List|Collection|Iterable)(?:<.*>)?$/s,"new java.util.ArrayList<>()"],[/^Set(?:<.*>)?$/s,"new java.util.HashSet<>()"],[/^Map(?:<.*>)?$/s,"new java.util.HashMap<>()"]],Gt=/^(?:equals\w*|contains\w*|(?:starts|ends)With|matches|(?:is|has)[A-Z]\w*)$/,qt=/^(?:toString|substring|trim|strip|formatted)$/;function A(t){let e=/^(Optional(?:Int|Long|Double)?|Stream)(?:<.*>)?$/s.exec(t)?.[1];return e?`${e}.empty()`:Ht.find(([n])=>n.test(t))?.[1]??"null"}i(A,"emptyValueOf");function M(t,e){return e.textOf(u(t,"type"))+e.textOf(u(t,"dimensions"))}i(M,"resultTypeOf");function wt(t,e){let n=u(t,"operator")?.type??"";switch(t?.type){case void 0:return"";case"decimal_integer_literal":case"decimal_floating_point_literal":return"int";case"string_literal":return"String";case"true":case"false":case"instanceof_expression":return"boolean";case"parenthesized_expression":return wt($(t)[0],e);case"method_invocation":{let r=e.textOf(u(t,"name"));return Gt.test(r)?"boolean":qt.test(r)?"String":""}case"unary_expression":return n==="!"?"boolean":"int";case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":/^[-+*/%]$/.test(n)?"int":"";default:return e.variableAt(t)?.type??""}}i(wt,"typeOf");function z(t,e,n=""){let r=e.textOf(t),a=n!==""&&n!=="var",c=a?n:wt(t,e),s=/_expression$/.test(t.type)&&t.type!=="parenthesized_expression"?`(${r})`:r,o=/^[-+*/%]$/.test(u(t,"operator")?.type??""),l=(()=>{if(t.type==="null_literal")return;if(r==="true"||r==="false")return String(r!=="true");if(zt.test(c))return a?`(${c}) (${s} + 1)`:void 0;if(/^(?:0|[1-9]\d{0,8})$/.test(r))return String(Number(r)+1);if(Vt.test(c))return`${o?r:s} + 1`;if(Ot.test(c))return`!${s}`;if(c==="String")return`"wrong" + ${s}`;let m=/^(?:new [\w.]+(?:<.*>)?|[\w.]+\.(?:of|empty\w*))\(\)$/.test(r);return!a||m?void 0:r.includes("(")&&e.around(t,/^try_/)?`true ? ${A(c)} : ${s}`:A(c)})();return l===void 0?void 0:E(t,l,e.text)}i(z,"otherValue");function $t(t,e){let n=u(t,"body");if(!n||t.type==="lambda_expression")return;let r=Yt(t,e);return{...y(n),emptied:r.length>0?`{ ${r.join(" ")} }`:"{}"}}i($t,"bodyOf");function Yt(t,e){if(t.type!=="constructor_declaration"){let s=M(t,e);return s===""||s==="void"?[]:[`return ${A(s)};`]}let n=P(u(t,"body"));if(u(n,"constructor")?.type==="this")return[e.textOf(n)];let r=e.holderOf(t),c=e.variables.filter(({scope:s,mustBeAssigned:o,isStatic:l})=>o&&!l&&(s===r||s===e.holderOf(r))).map(({name:s,type:o})=>`this.${s} = ${A(o)};`);return n?[e.textOf(n),...c]:c}i(Yt,"leastStatements");var Xt=/^(?:lock|unlock|close|ensureCapacity|trimToSize)$/;function Tt(t,e,n){if(/^(?:explicit_constructor_invocation|assert_statement)$/.test(t.type))return[];let r=k(t,n),c=r.filter(l=>l.field==="condition"&&e.holderOf(l).type!=="switch_expression").map(l=>l.type==="parenthesized_expression"?$(l)[0]??l:l).filter(l=>!At(l)&&!e.mayBeConstant(l)).map(l=>R(l,rt)[0]??E(l,`!(${e.textOf(l)})`,e.text)),s=r.flatMap(l=>R(l,nt));return[...Qt(t,e).filter(({kind:l,start:m})=>l!=="value"||r.some(p=>p.start===m)),...b("condition",c),...b("boundary",s)].slice(0,6)}i(Tt,"breaksOf");function Et(t,e){let[n]=t.type==="if_statement"?$(u(t,"condition")):[];if(!n||_(n)||Wt(n))return[];let r=`(${e.textOf(n)})`;return b("condition",["false &&","true ||"].map(a=>E(n,`${a} ${r}`,e.text)))}i(Et,"withdrawalsOf");function Qt(t,e){let n=i((s,o)=>b("value",[s&&!_(s)&&z(s,e,o)||[]].flat()),"other"),[r,a]=$(t);if(e.holderOf(t).type==="lambda_expression")return n(t);switch(t.type){case"return_statement":{let s=e.around(t,/^(?:lambda_expression|(?:method|constructor)_declaration)$/),o=a&&z(a,e,M(s,e));return o?b("value",[o]):_t(t,e)}case"yield_statement":return n(a);case"local_variable_declaration":case"field_declaration":return Q(t,"declarator").flatMap(s=>{let o=e.variableAt(u(s,"name"));return o?.isConstant?[]:n(u(s,"value"),o?.type)});case"expression_statement":{if(D(t,e))return n(r);if(Xt.test(e.textOf(u(r,"name"))))return[];let o=u(r,"operator")?.type==="="?e.variableAt(u(r,"left")):void 0;return o?.mustBeAssigned?n(u(r,"right"),o.type):It(t,e)}default:return/^(?:throw|break|continue)_statement$/.test(t.type)?_t(t,e):[]}}i(Qt,"mainBreaks");function It(t,e){let n=`if (false) { ${e.textOf(t)} }`,r={...y(t),text:I(e.holderOf(t))?n:`{ ${n} }`};return b("left-out",[r])}i(It,"leftOut");function _t(t,e){let n=e.holderOf(t),r=n.type==="block"?e.holderOf(n):n;return r.type==="if_statement"&&!u(r,"alternative")&&I(e.holderOf(r))&&!At(u(r,"condition")??r)?It(t,e):[]}i(_t,"leftOutIfGuard");function At(t){return _(t)||Wt(t)&&k(t,()=>!0).some(pt)}i(At,"decidesVariables");function Wt(t){return W(t,"assignment_expression").length>0}i(Wt,"assigns");var te=/^(?:\w+_comment|block|class_body|modifiers|type_arguments|else|[,;()])$/;function Ft(t,e){let n=N(t,e),r=new Set(n.flatMap(({kind:s,node:o})=>s==="arm"?[]:o)),a=i(s=>!r.has(s)&&!te.test(s.type)&&!mt(s,t),"isOwn"),c=i(s=>et(s,t.text,(o,l)=>l&&!a(o)||o.field==="type"&&l?.type==="local_variable_declaration"?"":o.type==="string_literal"?t.textOf(o):void 0).slice(0,16),"shapeOf");return n.map(({kind:s,node:o,parent:l,quiet:m,excluded:p,name:v,unwatched:h,constant:x})=>{if(s==="module")return{kind:s,start:0,end:t.text.length,shape:"",quiet:m};let O={kind:s,...y(o),parent:l,quiet:m,excluded:p,unwatched:h,constant:x},f=u(o,"parameters");if(s==="function")return{...O,name:v,shape:f?c(f):"",body:$t(o,t)};let d=s==="statement"&&!h&&!x?Tt(o,t,a):void 0;return{...O,shape:m==="logging"?m:c(o)+ee(o,t),breaks:d,withdrawals:d&&Et(o,t)}})}i(Ft,"sitesIn");function ee(t,e){let n=e.holderOf(e.holderOf(t)),r=n.type==="catch_clause"?W(n,"catch_type")[0]:void 0;return r?L(r,e.text):""}i(ee,"errorsLeadingTo");var ne=/(?:^|\/)src\/test\/.*\.java$/,re=/(?<=\bextends\s+(?:\w+\.)*)\w+\b(?!\.)/g,yn={handles:i(t=>t.endsWith(".java"),"handles"),sitesOf:i((t,e)=>J(e,n=>Ft(n,t)),"sitesOf"),tokensOf:i((t,e)=>j("java",e,n=>at(n,e)),"tokensOf"),declarationsOf:i((t,e)=>j("java",e,n=>gt(n,e)),"declarationsOf"),async watch(t,e){let n=t.length>0?await ae(e):[],r=new Map;for(let a of t){let c=await J(a.text,s=>xt(s,a,n));r.set(a.path,c??a.text)}return r},excludedFiles:yt,withSwitches:ht,compilesInRun:!0,startsSlowly:!0,compiledInto:String.raw`/(target|build)(/((test-)?classes|maven-status|generated[^/]*|resources|libs|tmp)(/.*)?)?$|/\.gradle(/|$)`};async function ae(t){let e=t.paths().filter(a=>ne.test(a)),n=await Promise.all(e.map(async a=>await t.readText(a)??"")),r=new Set(n.flatMap(a=>a.match(/(?<=\bclass\s+)\w+/g)??[]));return[...new Set(n.flatMap(a=>a.match(re)??[]))].filter(a=>r.has(a))}i(ae,"inheritedTests");export{yn as javaWatcher};
