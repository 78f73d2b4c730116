import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as v,c as st,d as k,e as R,f as B,g as at,h as O,i as W,j as T,k as P,l as it,n as F}from"./chunk-LZ3MS7IG.js";import{a as b,b as A}from"./chunk-AN3N3ZQW.js";import{a as tt,b as y,d as N,e as _,f as D,g as et}from"./chunk-A2IZ22VU.js";import{a as Y,b as Q,c as x}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as nt,b as M,c as rt,d as j}from"./chunk-WB3SD2KQ.js";import{b as G}from"./chunk-STRXNXKP.js";import{b as u,c as q,d as Z,f as X}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as H}from"./chunk-7LX54XUB.js";import{a as K,b as V,c as z}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{a as U}from"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i}from"./chunk-JXQA2DPP.js";var ot=`/** Records which probes of this file fire. It is written for the oldest language level that a project may set. */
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
`;var w=class{static{i(this,"ProbeRuntime")}#t;#e=[];constructor(e){this.#t=`OnusProbes${U(e).slice(0,8)}`}add(e){let n=this.#e.push(e)-1,r=this.#t;return{hit:`${r}.hit(${n})`,passing:`${r}.pass(${n}, `,chosen:`${r}.chosen(${n})`}}declaration({loaded:e,inherited:n=[]}){let r={OnusProbes:this.#t,ONUS_IDS:this.#e.join(", "),ONUS_LOADED:String(e??""),ONUS_INHERITED:n.join(" ")};return`
${ot.replace(/\b(?:String|System|Throwable|StackTraceElement|SuppressWarnings)\b/g,"java.lang.$&").replace(/\bOnusProbes\b|\bONUS_(?:IDS|LOADED|INHERITED)\b/g,c=>r[c]??c)}`}};var Tt=/(?<![.\w$])(?:[A-Za-z_$][\w$]*(?=\s*\()|[A-Z][\w$]*)/g,C=/"(?:\\.|[^"\\\n])*"|\/\/.*|\/\*[\s\S]*?\*\//g,Et=/^(?:if|for|while|switch|catch|return|synchronized|try|Math|String|Integer|Illegal\w+Exception)$/;function ct({path:t,text:e,sites:n},r){let s=new w(t),c=new Set(e.replace(C,"").match(/[\w$]+/g)),a=i(o=>(o.text.replace(C,"").match(Tt)??[]).every(m=>c.has(m)||Et.test(m)),"mayCompile"),l=[...H(r.filter(a),({site:o})=>o)].flatMap(([o,m])=>{let p=n[o]?.body;if(!p)return[];let $=lt(e.slice(p.start,p.end)),g=$?n.find(({parent:f})=>f===o):void 0,d=g?e.slice(g.start,g.end):"{",h=m.filter(f=>f.text.includes(d)&&lt(f.text)===$).map(({id:f,text:I})=>`if (${s.add(f).chosen}) {${I.slice(I.indexOf(d)+d.length)} else `);return{start:g?.end??p.start+1,end:p.end,before:`${h.join("")}{`,after:"}"}});return A(e,l.toSorted((o,m)=>o.start-m.start))+s.declaration({})}i(ct,"withSwitches");function lt(t){return/^\{\s*(?:this|super)\s*\(/.test(t.replace(C,""))}i(lt,"delegates");var It=/^(?:pom\.xml|build\.gradle(?:\.kts)?)$/,At=/\bclassDirectories\b[^}]*?\bexclude\s*[:=(]?\s*[[(]?((?:\s*(["'])[^"'\n]+\2\s*,?)+)/g;async function ut(t){let e=[];for(let n of t.paths().filter(r=>It.test(z(r)))){let r=n.endsWith(".xml")?await Wt(t,n):await Pt(t,n);r.length>0&&e.push({folder:V(n),matches:G(r)})}return n=>{let r=n.replace(/^(?:.*?\/)?src\/[^/]+\/java\//,"").replace(/\.java$/,".class");return e.some(({folder:s,matches:c})=>K(n,s)&&c(r))}}i(ut,"excludedFiles");async function Wt(t,e){return M(await nt(t,e),"plugin").filter(n=>j(n,"artifactId")?.text.trim()==="jacoco-maven-plugin").flatMap(n=>M(n,"configuration")).flatMap(n=>rt(j(n,"excludes"),"exclude")).filter(Boolean)}i(Wt,"mavenExcludes");async function Pt(t,e){return[...(await t.readText(e)??"").matchAll(At)].flatMap(([,r=""])=>[...r.matchAll(/["']([^"']+)["']/g)].map(([,s=""])=>s))}i(Pt,"gradleExcludes");function mt(t,{path:e,probes:n},r){let s=new w(e),c=F(t,e),a=n.get(0),l=new Map;for(let[d,h]of c.entries()){let f=d===0?void 0:n.get(d)??(n.size===1&&h.parent===0?a:void 0);f!==void 0&&!h.unwatched&&l.set(h,s.add(f))}if(l.size===0)return t.text;let o=i(d=>new Map([...l].flatMap(([{kind:h,node:f},I])=>h===d?[[f,I]]:[])),"ofKind"),[m,p]=[o("arm"),o("statement")],g=[...l].flatMap(([{kind:d,node:h},f])=>d==="arm"?Lt(h,f,m,t):d==="function"?Ft(h,f,p,t):dt(h,f,t)).toSorted((d,h)=>d.start-h.start||pt(h)-pt(d));return A(t.text,g)+s.declaration({loaded:a,inherited:r})}i(mt,"withProbes");function pt({start:t,end:e}){return e===t?Number.MAX_SAFE_INTEGER:e-t}i(pt,"width");function S(t,e,n){return{...y(t),before:e,after:n}}i(S,"around");function Ft(t,e,n,r){let s=u(t,"body")??t;return/^(?:block|constructor_body)$/.test(s.type)?b(P(s)?.stop??s.start+1,`${e.hit};`):n.has(s)&&!R(s)?S(s,`{${e.hit};`,"}"):ft(s,e,r)}i(Ft,"entryProbe");function ft(t,e,n){let r=R(t)?B(t,n):void 0;return r?S(r,e.passing,")"):S(t,`{${e.hit}; return `,";}")}i(ft,"lambdaProbe");function dt(t,e,n){let r=n.holderOf(t);if(r.type==="lambda_expression")return ft(t,e,n);if(r.type==="labeled_statement")return dt(r,e,n);if(t.type==="field_declaration"){let s=r.children.findLast(c=>c.stop<=t.start&&!c.type.endsWith("_comment"));return b(s?.stop??t.start,`${st(t,"static")?"static":""}{${e.hit};}`)}if(t.type==="explicit_constructor_invocation"){let s=B(t,n);return s?S(s,e.passing,")"):b(t.stop,`${e.hit};`)}return T(r)?b(t.start,`${e.hit};`):S(t,`{${e.hit};${W(t,n)?" yield ":""}`,"}")}i(dt,"statementProbe");function Lt(t,e,n,r){let s=r.holderOf(t),c=i(p=>p?`(${p.hit} || true)`:"true","asTrue"),a=i(p=>p?`(${p.hit} && false)`:"false","asFalse"),l=u(s,"condition");if(!l){let p=u(s,"operator")?.type==="&&";return[b(t.start,p?`${c(e)} && `:`${a(e)} || `)]}if(O(l))return/^(?:\w+_literal|true|false)$/.test(t.type)&&t.line===t.end?[S(t,`(${e.hit} ? ${r.textOf(t)} : `,")")]:[S(t,`switch (${e.passing}0)) { default -> `,"; }")];let[o,m]=["consequence","alternative"].map(p=>n.get(u(s,p)??s));return e===(o??m)?[S(l,"(",` ? ${c(o)} : ${a(m)})`)]:[]}i(Lt,"armProbes");var Nt=/^(?:int|long|float|double|Integer|Long|Float|Double)$/,Dt=/^(?:byte|short|char)$/,ht=/^[bB]oolean$/,Mt=[[/^(?:byte|short|char|int|long|float|double|Integer)$/,"0"],[/^Long$/,"0L"],[/^Double$/,"0.0"],[ht,"false"],[/^String$/,'""'],[/^(?:List|Collection|Iterable)(?:<.*>)?$/s,"new java.util.ArrayList<>()"],[/^Set(?:<.*>)?$/s,"new java.util.HashSet<>()"],[/^Map(?:<.*>)?$/s,"new java.util.HashMap<>()"]],jt=/^(?:equals\w*|contains\w*|(?:starts|ends)With|matches|(?:is|has)[A-Z]\w*)$/,kt=/^(?:toString|substring|trim|strip|formatted)$/;function E(t){let e=/^(Optional(?:Int|Long|Double)?|Stream)(?:<.*>)?$/s.exec(t)?.[1];return e?`${e}.empty()`:Mt.find(([n])=>n.test(t))?.[1]??"null"}i(E,"emptyValueOf");function L(t,e){return e.textOf(u(t,"type"))+e.textOf(u(t,"dimensions"))}i(L,"resultTypeOf");function gt(t,e){let n=u(t,"operator")?.type??"";switch(t?.type){case void 0:return"";case"decimal_integer_literal":case"decimal_floating_point_literal":return"int";case"string_literal":return"String";case"true":case"false":case"instanceof_expression":return"boolean";case"parenthesized_expression":return gt(v(t)[0],e);case"method_invocation":{let r=e.textOf(u(t,"name"));return jt.test(r)?"boolean":kt.test(r)?"String":""}case"unary_expression":return n==="!"?"boolean":"int";case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":/^[-+*/%]$/.test(n)?"int":"";default:return e.variableAt(t)?.type??""}}i(gt,"typeOf");function J(t,e,n=""){let r=e.textOf(t),s=n!==""&&n!=="var",c=s?n:gt(t,e),a=/_expression$/.test(t.type)&&t.type!=="parenthesized_expression"?`(${r})`:r,l=/^[-+*/%]$/.test(u(t,"operator")?.type??""),o=(()=>{if(t.type==="null_literal")return;if(r==="true"||r==="false")return String(r!=="true");if(Dt.test(c))return s?`(${c}) (${a} + 1)`:void 0;if(/^(?:0|[1-9]\d{0,8})$/.test(r))return String(Number(r)+1);if(Nt.test(c))return`${l?r:a} + 1`;if(ht.test(c))return`!${a}`;if(c==="String")return`"wrong" + ${a}`;let m=/^(?:new [\w.]+(?:<.*>)?|[\w.]+\.(?:of|empty\w*))\(\)$/.test(r);return!s||m?void 0:r.includes("(")&&e.around(t,/^try_/)?`true ? ${E(c)} : ${a}`:E(c)})();return o===void 0?void 0:_(t,o,e.text)}i(J,"otherValue");function yt(t,e){let n=u(t,"body");if(!n||t.type==="lambda_expression")return;let r=Rt(t,e);return{...y(n),emptied:r.length>0?`{ ${r.join(" ")} }`:"{}"}}i(yt,"bodyOf");function Rt(t,e){if(t.type!=="constructor_declaration"){let a=L(t,e);return a===""||a==="void"?[]:[`return ${E(a)};`]}let n=P(u(t,"body"));if(u(n,"constructor")?.type==="this")return[e.textOf(n)];let r=e.holderOf(t),c=e.variables.filter(({scope:a,mustBeAssigned:l,isStatic:o})=>l&&!o&&(a===r||a===e.holderOf(r))).map(({name:a,type:l})=>`this.${a} = ${E(l)};`);return n?[e.textOf(n),...c]:c}i(Rt,"leastStatements");var Ct=/^(?:lock|unlock|close|ensureCapacity|trimToSize)$/;function xt(t,e,n){if(/^(?:explicit_constructor_invocation|assert_statement)$/.test(t.type))return[];let r=N(t,n),c=r.filter(o=>o.field==="condition"&&e.holderOf(o).type!=="switch_expression").map(o=>o.type==="parenthesized_expression"?v(o)[0]??o:o).filter(o=>!Ot(o)&&!e.mayBeConstant(o)).map(o=>D(o,Q)[0]??_(o,`!(${e.textOf(o)})`,e.text)),a=r.flatMap(o=>D(o,Y));return[...Jt(t,e).filter(({kind:o,start:m})=>o!=="value"||r.some(p=>p.start===m)),...x("condition",c),...x("boundary",a)].slice(0,6)}i(xt,"breaksOf");function bt(t,e){let[n]=t.type==="if_statement"?v(u(t,"condition")):[];if(!n||O(n)||wt(n))return[];let r=`(${e.textOf(n)})`;return x("condition",["false &&","true ||"].map(s=>_(n,`${s} ${r}`,e.text)))}i(bt,"withdrawalsOf");function Jt(t,e){let n=i((a,l)=>x("value",[a&&!O(a)&&J(a,e,l)||[]].flat()),"other"),[r,s]=v(t);if(e.holderOf(t).type==="lambda_expression")return n(t);switch(t.type){case"return_statement":{let a=e.around(t,/^(?:lambda_expression|(?:method|constructor)_declaration)$/),l=s&&J(s,e,L(a,e));return l?x("value",[l]):St(t,e)}case"yield_statement":return n(s);case"local_variable_declaration":case"field_declaration":return q(t,"declarator").flatMap(a=>{let l=e.variableAt(u(a,"name"));return l?.isConstant?[]:n(u(a,"value"),l?.type)});case"expression_statement":{if(W(t,e))return n(r);if(Ct.test(e.textOf(u(r,"name"))))return[];let l=u(r,"operator")?.type==="="?e.variableAt(u(r,"left")):void 0;return l?.mustBeAssigned?n(u(r,"right"),l.type):vt(t,e)}default:return/^(?:throw|break|continue)_statement$/.test(t.type)?St(t,e):[]}}i(Jt,"mainBreaks");function vt(t,e){let n=`if (false) { ${e.textOf(t)} }`,r={...y(t),text:T(e.holderOf(t))?n:`{ ${n} }`};return x("left-out",[r])}i(vt,"leftOut");function St(t,e){let n=e.holderOf(t),r=n.type==="block"?e.holderOf(n):n;return r.type==="if_statement"&&!u(r,"alternative")&&T(e.holderOf(r))&&!Ot(u(r,"condition")??r)?vt(t,e):[]}i(St,"leftOutIfGuard");function Ot(t){return O(t)||wt(t)&&N(t,()=>!0).some(at)}i(Ot,"decidesVariables");function wt(t){return Z(t,"assignment_expression").length>0}i(wt,"assigns");var Ut=/^(?:\w+_comment|block|class_body|modifiers|type_arguments|else|[,;()])$/;function $t(t,e){let n=F(t,e),r=new Set(n.flatMap(({kind:a,node:l})=>a==="arm"?[]:l)),s=i(a=>!r.has(a)&&!Ut.test(a.type)&&!it(a,t),"isOwn"),c=i(a=>X(a,t.text,(l,o)=>o&&!s(l)||l.field==="type"&&o?.type==="local_variable_declaration"?"":l.type==="string_literal"?t.textOf(l):void 0).slice(0,16),"shapeOf");return n.map(({kind:a,node:l,parent:o,quiet:m,excluded:p,name:$,unwatched:g})=>{if(a==="module")return{kind:a,start:0,end:t.text.length,shape:"",quiet:m};let d={kind:a,...y(l),parent:o,quiet:m,excluded:p,unwatched:g},h=u(l,"parameters");if(a==="function")return{...d,name:$,shape:h?c(h):"",body:yt(l,t)};let f=a==="statement"&&!g?xt(l,t,s):void 0;return{...d,shape:m==="logging"?m:c(l),breaks:f,withdrawals:f&&bt(l,t)}})}i($t,"sitesIn");var Kt=/(?:^|\/)src\/test\/.*\.java$/,Vt=/(?<=\bextends\s+(?:\w+\.)*)\w+\b(?!\.)/g,Ze={handles:i(t=>t.endsWith(".java"),"handles"),sitesOf:i((t,e)=>k(e,n=>$t(n,t)),"sitesOf"),tokensOf:i((t,e)=>tt("java",e,n=>et(n,e)),"tokensOf"),async watch(t,e){let n=t.length>0?await zt(e):[],r=new Map;for(let s of t){let c=await k(s.text,a=>mt(a,s,n));r.set(s.path,c??s.text)}return r},excludedFiles:ut,withSwitches:ct,compilesInRun:!0,startsSlowly:!0,compiledInto:String.raw`/(target|build)(/((test-)?classes|maven-status|generated[^/]*|resources|libs|tmp)(/.*)?)?$|/\.gradle(/|$)`};async function zt(t){let e=t.paths().filter(s=>Kt.test(s)),n=await Promise.all(e.map(async s=>await t.readText(s)??"")),r=new Set(n.flatMap(s=>s.match(/(?<=\bclass\s+)\w+/g)??[]));return[...new Set(n.flatMap(s=>s.match(Vt)??[]))].filter(s=>r.has(s))}i(zt,"inheritedTests");export{Ze as javaWatcher};
