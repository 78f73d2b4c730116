import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as ct}from"./chunk-TSCWKTDO.js";import"./chunk-D2N3DZ4L.js";import{a as $,b as U,c as ut,d as K,e as V,f as z,g as pt,h as _,i as P,j as I,k as N,l as mt,n as M}from"./chunk-XYJWTOBZ.js";import{a as it,b as D}from"./chunk-B5D5OXFY.js";import{a as w,b as L}from"./chunk-AN3N3ZQW.js";import{a as k,b as y,d as R,e as E,f as B,g as st}from"./chunk-A2IZ22VU.js";import{a as rt,b as at,c as x}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as ot,b as C,c as lt,d as J}from"./chunk-WB3SD2KQ.js";import{b as tt}from"./chunk-STRXNXKP.js";import{b as u,c as et,d as W,e as F,f as nt}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as Q}from"./chunk-7LX54XUB.js";import{a as Y,b as Z,c as X}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{a as q}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as o}from"./chunk-JXQA2DPP.js";var ft=`/** Records which probes of this file fire. It is written for the oldest language level that a project may set. */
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
`;var T=class{static{o(this,"ProbeRuntime")}#t;#e=[];constructor(e){this.#t=`OnusProbes${q(e).slice(0,8)}`}add(e){let n=this.#e.push(e)-1,r=this.#t;return{hit:`${r}.hit(${n})`,passing:`${r}.pass(${n}, `,chosen:`${r}.chosen(${n})`}}declaration({loaded:e,inherited:n=[]}){let r={OnusProbes:this.#t,ONUS_IDS:this.#e.join(", "),ONUS_LOADED:String(e??""),ONUS_INHERITED:n.join(" ")};return`
${ft.replace(/\b(?:String|System|Throwable|StackTraceElement|SuppressWarnings)\b/g,"java.lang.$&").replace(/\bOnusProbes\b|\bONUS_(?:IDS|LOADED|INHERITED)\b/g,c=>r[c]??c)}`}};var Pt=/(?<![.\w$])(?:[A-Za-z_$][\w$]*(?=\s*\()|[A-Z][\w$]*)/g,H=/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g,Nt=/^(?:if|for|while|switch|catch|return|synchronized|try|Math|String|Integer|Illegal\w+Exception)$/;function ht({path:t,text:e,sites:n},r){let a=new T(t),c=new Set(e.replace(H,"").match(/[\w$]+/g)),i=o(s=>(s.text.replace(H,"").match(Pt)??[]).every(p=>c.has(p)||Nt.test(p)),"mayCompile"),l=[...Q(r.filter(i),({site:s})=>s)].flatMap(([s,p])=>{let m=n[s]?.body;if(!m)return[];let v=dt(e.slice(m.start,m.end)),h=v?n.find(({parent:f})=>f===s):void 0,b=h?e.slice(h.start,h.end):"{",O=p.filter(f=>f.text.includes(b)&&dt(f.text)===v).map(({id:f,text:d})=>`if (${a.add(f).chosen}) {${d.slice(d.indexOf(b)+b.length)} else `);return{start:h?.end??m.start+1,end:m.end,before:`${O.join("")}{`,after:"}"}});return L(e,l.toSorted((s,p)=>s.start-p.start))+a.declaration({})}o(ht,"withSwitches");function dt(t){return/^\{\s*(?:this|super)\s*\(/.test(t.replace(H,""))}o(dt,"delegates");var Mt=/^(?!local_variable)\w+_declaration$|^(?:formal_parameter|enum_constant)$/,jt=/annotation$|^(?:synchronized|volatile|transient)$/,kt=/^@(?:\w+\.)*(?:Override|Suppress\w*Warnings|Deprecated|SafeVarargs|FunctionalInterface|Serial|VisibleForTesting|CanIgnoreReturnValue|CheckReturnValue|Nullable)\b/;function gt(t,e){return it(t,({children:n},r)=>{let a=n[r];if(!Mt.test(a.type))return;let c=[...U(a).filter(({type:s})=>jt.test(s)),u(a,"superclass")??[]].flat().map(s=>D(s,e)).filter(s=>!kt.test(s)),i=(u(a,"body")?.children??[]).filter(s=>U(s).some(p=>F(p,e)==="@Override")).map(s=>F(u(s,"name"),e));return{name:F(u(u(a,"declarator")??a,"name"),e),traits:c.sort(),overriding:i}})}o(gt,"declarationsOf");var Rt=/^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,Bt=/\bclassDirectories\b[^}]*?\bexclude\s*[:=(]?\s*[[(]?((?:\s*(["'])[^"'\n]+\2\s*,?)+)/g;async function yt(t){let e=[];for(let n of t.paths().filter(r=>Rt.test(X(r)))){let r=n.endsWith(".xml")?await Ct(t,n):await Jt(t,n);r.length>0&&e.push({folder:Z(n),matches:tt(r)})}return n=>{let r=n.replace(/^(?:.*?\/)?src\/[^/]+\/java\//,"").replace(/\.java$/,".class");return e.some(({folder:a,matches:c})=>Y(n,a)&&c(r))}}o(yt,"excludedFiles");async function Ct(t,e){return C(await ot(t,e),"plugin").filter(n=>J(n,"artifactId")?.text.trim()==="jacoco-maven-plugin").flatMap(n=>C(n,"configuration")).flatMap(n=>lt(J(n,"excludes"),"exclude")).filter(Boolean)}o(Ct,"mavenExcludes");async function Jt(t,e){return[...(await t.readText(e)??"").matchAll(Bt)].flatMap(([,r=""])=>[...r.matchAll(/["']([^"']+)["']/g)].map(([,a=""])=>a))}o(Jt,"gradleExcludes");function bt(t,{path:e,probes:n},r){let a=new T(e),c=M(t,e),i=n.get(0),l=new Map,s=new Set;for(let[f,d]of c.entries()){let g=f===0?void 0:n.get(f)??(n.size===1&&d.parent===0?i:void 0);g===void 0||d.unwatched||(d.constant?s.add(g):l.set(d,a.add(g)))}let p=[...s].map(ct).join("");if(l.size===0)return t.text+p;let m=o(f=>new Map([...l].flatMap(([{kind:d,node:g},Lt])=>d===f?[[g,Lt]]:[])),"ofKind"),[v,h]=[m("arm"),m("statement")],O=[...l].flatMap(([{kind:f,node:d},g])=>f==="arm"?Kt(d,g,v,t):f==="function"?Ut(d,g,h,t):vt(d,g,t)).toSorted((f,d)=>f.start-d.start||St(d)-St(f));return L(t.text,O)+a.declaration({loaded:i,inherited:r})+p}o(bt,"withProbes");function St({start:t,end:e}){return e===t?Number.MAX_SAFE_INTEGER:e-t}o(St,"width");function S(t,e,n){return{...y(t),before:e,after:n}}o(S,"around");function Ut(t,e,n,r){let a=u(t,"body")??t;return/^(?:block|constructor_body)$/.test(a.type)?w(N(a)?.stop??a.start+1,`${e.hit};`):n.has(a)&&!V(a)?S(a,`{${e.hit};`,"}"):xt(a,e,r)}o(Ut,"entryProbe");function xt(t,e,n){let r=V(t)?z(t,n):void 0;return r?S(r,e.passing,")"):S(t,`{${e.hit}; return `,";}")}o(xt,"lambdaProbe");function vt(t,e,n){let r=n.holderOf(t);if(r.type==="lambda_expression")return xt(t,e,n);if(r.type==="labeled_statement")return vt(r,e,n);if(t.type==="field_declaration"){let a=r.children.findLast(c=>c.stop<=t.start&&!c.type.endsWith("_comment"));return w(a?.stop??t.start,`${ut(t,"static")?"static":""}{${e.hit};}`)}if(t.type==="explicit_constructor_invocation"){let a=z(t,n);return a?S(a,e.passing,")"):w(t.stop,`${e.hit};`)}return I(r)?w(t.start,`${e.hit};`):S(t,`{${e.hit};${P(t,n)?" yield ":""}`,"}")}o(vt,"statementProbe");function Kt(t,e,n,r){let a=r.holderOf(t),c=o(m=>m?`(${m.hit} || true)`:"true","asTrue"),i=o(m=>m?`(${m.hit} && false)`:"false","asFalse"),l=u(a,"condition");if(!l){let m=u(a,"operator")?.type==="&&";return[w(t.start,m?`${c(e)} && `:`${i(e)} || `)]}if(_(l))return/^(?:\w+_literal|true|false)$/.test(t.type)&&t.line===t.end?[S(t,`(${e.hit} ? ${r.textOf(t)} : `,")")]:[S(t,`switch (${e.passing}0)) { default -> `,"; }")];let[s,p]=["consequence","alternative"].map(m=>n.get(u(a,m)??a));return e===(s??p)?[S(l,"(",` ? ${c(s)} : ${i(p)})`)]:[]}o(Kt,"armProbes");var Vt=/^(?:int|long|float|double|Integer|Long|Float|Double)$/,zt=/^(?:byte|short|char)$/,Ot=/^[bB]oolean$/,Ht=[[/^(?:byte|short|char|int|long|float|double|Integer)$/,"0"],[/^Long$/,"0L"],[/^Double$/,"0.0"],[Ot,"false"],[/^String$/,'""'],[/^(?:List|Collection|Iterable)(?:<.*>)?$/s,"new java.util.ArrayList<>()"],[/^Set(?:<.*>)?$/s,"new java.util.HashSet<>()"],[/^Map(?:<.*>)?$/s,"new java.util.HashMap<>()"]],Gt=/^(?:equals\w*|contains\w*|(?:starts|ends)With|matches|(?:is|has)[A-Z]\w*)$/,qt=/^(?:toString|substring|trim|strip|formatted)$/;function A(t){let e=/^(Optional(?:Int|Long|Double)?|Stream)(?:<.*>)?$/s.exec(t)?.[1];return e?`${e}.empty()`:Ht.find(([n])=>n.test(t))?.[1]??"null"}o(A,"emptyValueOf");function j(t,e){return e.textOf(u(t,"type"))+e.textOf(u(t,"dimensions"))}o(j,"resultTypeOf");function wt(t,e){let n=u(t,"operator")?.type??"";switch(t?.type){case void 0:return"";case"decimal_integer_literal":case"decimal_floating_point_literal":return"int";case"string_literal":return"String";case"true":case"false":case"instanceof_expression":return"boolean";case"parenthesized_expression":return wt($(t)[0],e);case"method_invocation":{let r=e.textOf(u(t,"name"));return Gt.test(r)?"boolean":qt.test(r)?"String":""}case"unary_expression":return n==="!"?"boolean":"int";case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":/^[-+*/%]$/.test(n)?"int":"";default:return e.variableAt(t)?.type??""}}o(wt,"typeOf");function G(t,e,n=""){let r=e.textOf(t),a=n!==""&&n!=="var",c=a?n:wt(t,e),i=/_expression$/.test(t.type)&&t.type!=="parenthesized_expression"?`(${r})`:r,l=/^[-+*/%]$/.test(u(t,"operator")?.type??""),s=(()=>{if(t.type==="null_literal")return;if(r==="true"||r==="false")return String(r!=="true");if(zt.test(c))return a?`(${c}) (${i} + 1)`:void 0;if(/^(?:0|[1-9]\d{0,8})$/.test(r))return String(Number(r)+1);if(Vt.test(c))return`${l?r:i} + 1`;if(Ot.test(c))return`!${i}`;if(c==="String")return`"wrong" + ${i}`;let p=/^(?:new [\w.]+(?:<.*>)?|[\w.]+\.(?:of|empty\w*))\(\)$/.test(r);return!a||p?void 0:r.includes("(")&&e.around(t,/^try_/)?`true ? ${A(c)} : ${i}`:A(c)})();return s===void 0?void 0:E(t,s,e.text)}o(G,"otherValue");function $t(t,e){let n=u(t,"body");if(!n||t.type==="lambda_expression")return;let r=Yt(t,e);return{...y(n),emptied:r.length>0?`{ ${r.join(" ")} }`:"{}"}}o($t,"bodyOf");function Yt(t,e){if(t.type!=="constructor_declaration"){let i=j(t,e);return i===""||i==="void"?[]:[`return ${A(i)};`]}let n=N(u(t,"body"));if(u(n,"constructor")?.type==="this")return[e.textOf(n)];let r=e.holderOf(t),c=e.variables.filter(({scope:i,mustBeAssigned:l,isStatic:s})=>l&&!s&&(i===r||i===e.holderOf(r))).map(({name:i,type:l})=>`this.${i} = ${A(l)};`);return n?[e.textOf(n),...c]:c}o(Yt,"leastStatements");var Xt=/^(?:lock|unlock|close|ensureCapacity|trimToSize)$/;function Tt(t,e,n){if(/^(?:explicit_constructor_invocation|assert_statement)$/.test(t.type))return[];let r=R(t,n),c=r.filter(s=>s.field==="condition"&&e.holderOf(s).type!=="switch_expression").map(s=>s.type==="parenthesized_expression"?$(s)[0]??s:s).filter(s=>!At(s)&&!e.mayBeConstant(s)).map(s=>B(s,at)[0]??E(s,`!(${e.textOf(s)})`,e.text)),i=r.flatMap(s=>B(s,rt));return[...Qt(t,e).filter(({kind:s,start:p})=>s!=="value"||r.some(m=>m.start===p)),...x("condition",c),...x("boundary",i)].slice(0,6)}o(Tt,"breaksOf");function Et(t,e){let[n]=t.type==="if_statement"?$(u(t,"condition")):[];if(!n||_(n)||Wt(n))return[];let r=`(${e.textOf(n)})`;return x("condition",["false &&","true ||"].map(a=>E(n,`${a} ${r}`,e.text)))}o(Et,"withdrawalsOf");function Qt(t,e){let n=o((i,l)=>x("value",[i&&!_(i)&&G(i,e,l)||[]].flat()),"other"),[r,a]=$(t);if(e.holderOf(t).type==="lambda_expression")return n(t);switch(t.type){case"return_statement":{let i=e.around(t,/^(?:lambda_expression|(?:method|constructor)_declaration)$/),l=a&&G(a,e,j(i,e));return l?x("value",[l]):_t(t,e)}case"yield_statement":return n(a);case"local_variable_declaration":case"field_declaration":return et(t,"declarator").flatMap(i=>{let l=e.variableAt(u(i,"name"));return l?.isConstant?[]:n(u(i,"value"),l?.type)});case"expression_statement":{if(P(t,e))return n(r);if(Xt.test(e.textOf(u(r,"name"))))return[];let l=u(r,"operator")?.type==="="?e.variableAt(u(r,"left")):void 0;return l?.mustBeAssigned?n(u(r,"right"),l.type):It(t,e)}default:return/^(?:throw|break|continue)_statement$/.test(t.type)?_t(t,e):[]}}o(Qt,"mainBreaks");function It(t,e){let n=`if (false) { ${e.textOf(t)} }`,r={...y(t),text:I(e.holderOf(t))?n:`{ ${n} }`};return x("left-out",[r])}o(It,"leftOut");function _t(t,e){let n=e.holderOf(t),r=n.type==="block"?e.holderOf(n):n;return r.type==="if_statement"&&!u(r,"alternative")&&I(e.holderOf(r))&&!At(u(r,"condition")??r)?It(t,e):[]}o(_t,"leftOutIfGuard");function At(t){return _(t)||Wt(t)&&R(t,()=>!0).some(pt)}o(At,"decidesVariables");function Wt(t){return W(t,"assignment_expression").length>0}o(Wt,"assigns");var te=/^(?:\w+_comment|block|class_body|modifiers|type_arguments|else|[,;()])$/;function Ft(t,e){let n=M(t,e),r=new Set(n.flatMap(({kind:i,node:l})=>i==="arm"?[]:l)),a=o(i=>!r.has(i)&&!te.test(i.type)&&!mt(i,t),"isOwn"),c=o(i=>nt(i,t.text,(l,s)=>s&&!a(l)||l.field==="type"&&s?.type==="local_variable_declaration"?"":l.type==="string_literal"?t.textOf(l):void 0).slice(0,16),"shapeOf");return n.map(({kind:i,node:l,parent:s,quiet:p,excluded:m,name:v,unwatched:h,constant:b})=>{if(i==="module")return{kind:i,start:0,end:t.text.length,shape:"",quiet:p};let O={kind:i,...y(l),parent:s,quiet:p,excluded:m,unwatched:h,constant:b},f=u(l,"parameters");if(i==="function")return{...O,name:v,shape:f?c(f):"",body:$t(l,t)};let d=i==="statement"&&!h&&!b?Tt(l,t,a):void 0;return{...O,shape:p==="logging"?p:c(l)+ee(l,t),breaks:d,withdrawals:d&&Et(l,t)}})}o(Ft,"sitesIn");function ee(t,e){let n=e.holderOf(e.holderOf(t)),r=n.type==="catch_clause"?W(n,"catch_type")[0]:void 0;return r?D(r,e.text):""}o(ee,"errorsLeadingTo");var ne=/(?:^|\/)src\/test\/.*\.java$/,re=/(?<=\bextends\s+(?:\w+\.)*)\w+\b(?!\.)/g,yn={handles:o(t=>t.endsWith(".java"),"handles"),sitesOf:o((t,e)=>K(e,n=>Ft(n,t)),"sitesOf"),tokensOf:o((t,e)=>k("java",e,n=>st(n,e)),"tokensOf"),declarationsOf:o((t,e)=>k("java",e,n=>gt(n,e)),"declarationsOf"),async watch(t,e){let n=t.length>0?await ae(e):[],r=new Map;for(let a of t){let c=await K(a.text,i=>bt(i,a,n));r.set(a.path,c??a.text)}return r},excludedFiles:yt,withSwitches:ht,compilesInRun:!0,startsSlowly:!0,compiledInto:String.raw`/(target|build)(/((test-)?classes|maven-status|generated[^/]*|resources|libs|tmp)(/.*)?)?$|/\.gradle(/|$)`};async function ae(t){let e=t.paths().filter(a=>ne.test(a)),n=await Promise.all(e.map(async a=>await t.readText(a)??"")),r=new Set(n.flatMap(a=>a.match(/(?<=\bclass\s+)\w+/g)??[]));return[...new Set(n.flatMap(a=>a.match(re)??[]))].filter(a=>r.has(a))}o(ae,"inheritedTests");export{yn as javaWatcher};
