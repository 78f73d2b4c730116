import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as at}from"./chunk-ZZWQ2XVC.js";import"./chunk-XW7WZ65G.js";import{a as $,c as it,d as R,e as B,f as C,g as ot,h as _,i as P,j as I,k as F,l as lt,n as L}from"./chunk-XYJWTOBZ.js";import{a as w,b as W}from"./chunk-AN3N3ZQW.js";import{a as et,b as y,d as N,e as E,f as D,g as nt}from"./chunk-A2IZ22VU.js";import{a as Q,b as tt,c as x}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as rt,b as j,c as st,d as k}from"./chunk-WB3SD2KQ.js";import{b as q}from"./chunk-STRXNXKP.js";import{b as u,c as Z,d as X,f as Y}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as G}from"./chunk-7LX54XUB.js";import{a as V,b as z,c as H}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{a as K}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i}from"./chunk-JXQA2DPP.js";var ct=`/** Records which probes of this file fire. It is written for the oldest language level that a project may set. */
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
`;var T=class{static{i(this,"ProbeRuntime")}#t;#e=[];constructor(e){this.#t=`OnusProbes${K(e).slice(0,8)}`}add(e){let n=this.#e.push(e)-1,r=this.#t;return{hit:`${r}.hit(${n})`,passing:`${r}.pass(${n}, `,chosen:`${r}.chosen(${n})`}}declaration({loaded:e,inherited:n=[]}){let r={OnusProbes:this.#t,ONUS_IDS:this.#e.join(", "),ONUS_LOADED:String(e??""),ONUS_INHERITED:n.join(" ")};return`
${ct.replace(/\b(?:String|System|Throwable|StackTraceElement|SuppressWarnings)\b/g,"java.lang.$&").replace(/\bOnusProbes\b|\bONUS_(?:IDS|LOADED|INHERITED)\b/g,c=>r[c]??c)}`}};var At=/(?<![.\w$])(?:[A-Za-z_$][\w$]*(?=\s*\()|[A-Z][\w$]*)/g,J=/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g,Wt=/^(?:if|for|while|switch|catch|return|synchronized|try|Math|String|Integer|Illegal\w+Exception)$/;function pt({path:t,text:e,sites:n},r){let s=new T(t),c=new Set(e.replace(J,"").match(/[\w$]+/g)),a=i(o=>(o.text.replace(J,"").match(At)??[]).every(m=>c.has(m)||Wt.test(m)),"mayCompile"),l=[...G(r.filter(a),({site:o})=>o)].flatMap(([o,m])=>{let p=n[o]?.body;if(!p)return[];let v=ut(e.slice(p.start,p.end)),h=v?n.find(({parent:f})=>f===o):void 0,b=h?e.slice(h.start,h.end):"{",O=m.filter(f=>f.text.includes(b)&&ut(f.text)===v).map(({id:f,text:d})=>`if (${s.add(f).chosen}) {${d.slice(d.indexOf(b)+b.length)} else `);return{start:h?.end??p.start+1,end:p.end,before:`${O.join("")}{`,after:"}"}});return W(e,l.toSorted((o,m)=>o.start-m.start))+s.declaration({})}i(pt,"withSwitches");function ut(t){return/^\{\s*(?:this|super)\s*\(/.test(t.replace(J,""))}i(ut,"delegates");var Pt=/^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,Ft=/\bclassDirectories\b[^}]*?\bexclude\s*[:=(]?\s*[[(]?((?:\s*(["'])[^"'\n]+\2\s*,?)+)/g;async function mt(t){let e=[];for(let n of t.paths().filter(r=>Pt.test(H(r)))){let r=n.endsWith(".xml")?await Lt(t,n):await Mt(t,n);r.length>0&&e.push({folder:z(n),matches:q(r)})}return n=>{let r=n.replace(/^(?:.*?\/)?src\/[^/]+\/java\//,"").replace(/\.java$/,".class");return e.some(({folder:s,matches:c})=>V(n,s)&&c(r))}}i(mt,"excludedFiles");async function Lt(t,e){return j(await rt(t,e),"plugin").filter(n=>k(n,"artifactId")?.text.trim()==="jacoco-maven-plugin").flatMap(n=>j(n,"configuration")).flatMap(n=>st(k(n,"excludes"),"exclude")).filter(Boolean)}i(Lt,"mavenExcludes");async function Mt(t,e){return[...(await t.readText(e)??"").matchAll(Ft)].flatMap(([,r=""])=>[...r.matchAll(/["']([^"']+)["']/g)].map(([,s=""])=>s))}i(Mt,"gradleExcludes");function dt(t,{path:e,probes:n},r){let s=new T(e),c=L(t,e),a=n.get(0),l=new Map,o=new Set;for(let[f,d]of c.entries()){let g=f===0?void 0:n.get(f)??(n.size===1&&d.parent===0?a:void 0);g===void 0||d.unwatched||(d.constant?o.add(g):l.set(d,s.add(g)))}let m=[...o].map(at).join("");if(l.size===0)return t.text+m;let p=i(f=>new Map([...l].flatMap(([{kind:d,node:g},Et])=>d===f?[[g,Et]]:[])),"ofKind"),[v,h]=[p("arm"),p("statement")],O=[...l].flatMap(([{kind:f,node:d},g])=>f==="arm"?Dt(d,g,v,t):f==="function"?Nt(d,g,h,t):gt(d,g,t)).toSorted((f,d)=>f.start-d.start||ft(d)-ft(f));return W(t.text,O)+s.declaration({loaded:a,inherited:r})+m}i(dt,"withProbes");function ft({start:t,end:e}){return e===t?Number.MAX_SAFE_INTEGER:e-t}i(ft,"width");function S(t,e,n){return{...y(t),before:e,after:n}}i(S,"around");function Nt(t,e,n,r){let s=u(t,"body")??t;return/^(?:block|constructor_body)$/.test(s.type)?w(F(s)?.stop??s.start+1,`${e.hit};`):n.has(s)&&!B(s)?S(s,`{${e.hit};`,"}"):ht(s,e,r)}i(Nt,"entryProbe");function ht(t,e,n){let r=B(t)?C(t,n):void 0;return r?S(r,e.passing,")"):S(t,`{${e.hit}; return `,";}")}i(ht,"lambdaProbe");function gt(t,e,n){let r=n.holderOf(t);if(r.type==="lambda_expression")return ht(t,e,n);if(r.type==="labeled_statement")return gt(r,e,n);if(t.type==="field_declaration"){let s=r.children.findLast(c=>c.stop<=t.start&&!c.type.endsWith("_comment"));return w(s?.stop??t.start,`${it(t,"static")?"static":""}{${e.hit};}`)}if(t.type==="explicit_constructor_invocation"){let s=C(t,n);return s?S(s,e.passing,")"):w(t.stop,`${e.hit};`)}return I(r)?w(t.start,`${e.hit};`):S(t,`{${e.hit};${P(t,n)?" yield ":""}`,"}")}i(gt,"statementProbe");function Dt(t,e,n,r){let s=r.holderOf(t),c=i(p=>p?`(${p.hit} || true)`:"true","asTrue"),a=i(p=>p?`(${p.hit} && false)`:"false","asFalse"),l=u(s,"condition");if(!l){let p=u(s,"operator")?.type==="&&";return[w(t.start,p?`${c(e)} && `:`${a(e)} || `)]}if(_(l))return/^(?:\w+_literal|true|false)$/.test(t.type)&&t.line===t.end?[S(t,`(${e.hit} ? ${r.textOf(t)} : `,")")]:[S(t,`switch (${e.passing}0)) { default -> `,"; }")];let[o,m]=["consequence","alternative"].map(p=>n.get(u(s,p)??s));return e===(o??m)?[S(l,"(",` ? ${c(o)} : ${a(m)})`)]:[]}i(Dt,"armProbes");var jt=/^(?:int|long|float|double|Integer|Long|Float|Double)$/,kt=/^(?:byte|short|char)$/,yt=/^[bB]oolean$/,Rt=[[/^(?:byte|short|char|int|long|float|double|Integer)$/,"0"],[/^Long$/,"0L"],[/^Double$/,"0.0"],[yt,"false"],[/^String$/,'""'],[/^(?:List|Collection|Iterable)(?:<.*>)?$/s,"new java.util.ArrayList<>()"],[/^Set(?:<.*>)?$/s,"new java.util.HashSet<>()"],[/^Map(?:<.*>)?$/s,"new java.util.HashMap<>()"]],Bt=/^(?:equals\w*|contains\w*|(?:starts|ends)With|matches|(?:is|has)[A-Z]\w*)$/,Ct=/^(?:toString|substring|trim|strip|formatted)$/;function A(t){let e=/^(Optional(?:Int|Long|Double)?|Stream)(?:<.*>)?$/s.exec(t)?.[1];return e?`${e}.empty()`:Rt.find(([n])=>n.test(t))?.[1]??"null"}i(A,"emptyValueOf");function M(t,e){return e.textOf(u(t,"type"))+e.textOf(u(t,"dimensions"))}i(M,"resultTypeOf");function St(t,e){let n=u(t,"operator")?.type??"";switch(t?.type){case void 0:return"";case"decimal_integer_literal":case"decimal_floating_point_literal":return"int";case"string_literal":return"String";case"true":case"false":case"instanceof_expression":return"boolean";case"parenthesized_expression":return St($(t)[0],e);case"method_invocation":{let r=e.textOf(u(t,"name"));return Bt.test(r)?"boolean":Ct.test(r)?"String":""}case"unary_expression":return n==="!"?"boolean":"int";case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":/^[-+*/%]$/.test(n)?"int":"";default:return e.variableAt(t)?.type??""}}i(St,"typeOf");function U(t,e,n=""){let r=e.textOf(t),s=n!==""&&n!=="var",c=s?n:St(t,e),a=/_expression$/.test(t.type)&&t.type!=="parenthesized_expression"?`(${r})`:r,l=/^[-+*/%]$/.test(u(t,"operator")?.type??""),o=(()=>{if(t.type==="null_literal")return;if(r==="true"||r==="false")return String(r!=="true");if(kt.test(c))return s?`(${c}) (${a} + 1)`:void 0;if(/^(?:0|[1-9]\d{0,8})$/.test(r))return String(Number(r)+1);if(jt.test(c))return`${l?r:a} + 1`;if(yt.test(c))return`!${a}`;if(c==="String")return`"wrong" + ${a}`;let m=/^(?:new [\w.]+(?:<.*>)?|[\w.]+\.(?:of|empty\w*))\(\)$/.test(r);return!s||m?void 0:r.includes("(")&&e.around(t,/^try_/)?`true ? ${A(c)} : ${a}`:A(c)})();return o===void 0?void 0:E(t,o,e.text)}i(U,"otherValue");function bt(t,e){let n=u(t,"body");if(!n||t.type==="lambda_expression")return;let r=Jt(t,e);return{...y(n),emptied:r.length>0?`{ ${r.join(" ")} }`:"{}"}}i(bt,"bodyOf");function Jt(t,e){if(t.type!=="constructor_declaration"){let a=M(t,e);return a===""||a==="void"?[]:[`return ${A(a)};`]}let n=F(u(t,"body"));if(u(n,"constructor")?.type==="this")return[e.textOf(n)];let r=e.holderOf(t),c=e.variables.filter(({scope:a,mustBeAssigned:l,isStatic:o})=>l&&!o&&(a===r||a===e.holderOf(r))).map(({name:a,type:l})=>`this.${a} = ${A(l)};`);return n?[e.textOf(n),...c]:c}i(Jt,"leastStatements");var Kt=/^(?:lock|unlock|close|ensureCapacity|trimToSize)$/;function vt(t,e,n){if(/^(?:explicit_constructor_invocation|assert_statement)$/.test(t.type))return[];let r=N(t,n),c=r.filter(o=>o.field==="condition"&&e.holderOf(o).type!=="switch_expression").map(o=>o.type==="parenthesized_expression"?$(o)[0]??o:o).filter(o=>!$t(o)&&!e.mayBeConstant(o)).map(o=>D(o,tt)[0]??E(o,`!(${e.textOf(o)})`,e.text)),a=r.flatMap(o=>D(o,Q));return[...Vt(t,e).filter(({kind:o,start:m})=>o!=="value"||r.some(p=>p.start===m)),...x("condition",c),...x("boundary",a)].slice(0,6)}i(vt,"breaksOf");function Ot(t,e){let[n]=t.type==="if_statement"?$(u(t,"condition")):[];if(!n||_(n)||_t(n))return[];let r=`(${e.textOf(n)})`;return x("condition",["false &&","true ||"].map(s=>E(n,`${s} ${r}`,e.text)))}i(Ot,"withdrawalsOf");function Vt(t,e){let n=i((a,l)=>x("value",[a&&!_(a)&&U(a,e,l)||[]].flat()),"other"),[r,s]=$(t);if(e.holderOf(t).type==="lambda_expression")return n(t);switch(t.type){case"return_statement":{let a=e.around(t,/^(?:lambda_expression|(?:method|constructor)_declaration)$/),l=s&&U(s,e,M(a,e));return l?x("value",[l]):xt(t,e)}case"yield_statement":return n(s);case"local_variable_declaration":case"field_declaration":return Z(t,"declarator").flatMap(a=>{let l=e.variableAt(u(a,"name"));return l?.isConstant?[]:n(u(a,"value"),l?.type)});case"expression_statement":{if(P(t,e))return n(r);if(Kt.test(e.textOf(u(r,"name"))))return[];let l=u(r,"operator")?.type==="="?e.variableAt(u(r,"left")):void 0;return l?.mustBeAssigned?n(u(r,"right"),l.type):wt(t,e)}default:return/^(?:throw|break|continue)_statement$/.test(t.type)?xt(t,e):[]}}i(Vt,"mainBreaks");function wt(t,e){let n=`if (false) { ${e.textOf(t)} }`,r={...y(t),text:I(e.holderOf(t))?n:`{ ${n} }`};return x("left-out",[r])}i(wt,"leftOut");function xt(t,e){let n=e.holderOf(t),r=n.type==="block"?e.holderOf(n):n;return r.type==="if_statement"&&!u(r,"alternative")&&I(e.holderOf(r))&&!$t(u(r,"condition")??r)?wt(t,e):[]}i(xt,"leftOutIfGuard");function $t(t){return _(t)||_t(t)&&N(t,()=>!0).some(ot)}i($t,"decidesVariables");function _t(t){return X(t,"assignment_expression").length>0}i(_t,"assigns");var zt=/^(?:\w+_comment|block|class_body|modifiers|type_arguments|else|[,;()])$/;function Tt(t,e){let n=L(t,e),r=new Set(n.flatMap(({kind:a,node:l})=>a==="arm"?[]:l)),s=i(a=>!r.has(a)&&!zt.test(a.type)&&!lt(a,t),"isOwn"),c=i(a=>Y(a,t.text,(l,o)=>o&&!s(l)||l.field==="type"&&o?.type==="local_variable_declaration"?"":l.type==="string_literal"?t.textOf(l):void 0).slice(0,16),"shapeOf");return n.map(({kind:a,node:l,parent:o,quiet:m,excluded:p,name:v,unwatched:h,constant:b})=>{if(a==="module")return{kind:a,start:0,end:t.text.length,shape:"",quiet:m};let O={kind:a,...y(l),parent:o,quiet:m,excluded:p,unwatched:h,constant:b},f=u(l,"parameters");if(a==="function")return{...O,name:v,shape:f?c(f):"",body:bt(l,t)};let d=a==="statement"&&!h&&!b?vt(l,t,s):void 0;return{...O,shape:m==="logging"?m:c(l),breaks:d,withdrawals:d&&Ot(l,t)}})}i(Tt,"sitesIn");var Ht=/(?:^|\/)src\/test\/.*\.java$/,Gt=/(?<=\bextends\s+(?:\w+\.)*)\w+\b(?!\.)/g,tn={handles:i(t=>t.endsWith(".java"),"handles"),sitesOf:i((t,e)=>R(e,n=>Tt(n,t)),"sitesOf"),tokensOf:i((t,e)=>et("java",e,n=>nt(n,e)),"tokensOf"),async watch(t,e){let n=t.length>0?await qt(e):[],r=new Map;for(let s of t){let c=await R(s.text,a=>dt(a,s,n));r.set(s.path,c??s.text)}return r},excludedFiles:mt,withSwitches:pt,compilesInRun:!0,startsSlowly:!0,compiledInto:String.raw`/(target|build)(/((test-)?classes|maven-status|generated[^/]*|resources|libs|tmp)(/.*)?)?$|/\.gradle(/|$)`};async function qt(t){let e=t.paths().filter(s=>Ht.test(s)),n=await Promise.all(e.map(async s=>await t.readText(s)??"")),r=new Set(n.flatMap(s=>s.match(/(?<=\bclass\s+)\w+/g)??[]));return[...new Set(n.flatMap(s=>s.match(Gt)??[]))].filter(s=>r.has(s))}i(qt,"inheritedTests");export{tn as javaWatcher};
