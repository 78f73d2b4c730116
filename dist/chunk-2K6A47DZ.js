import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as R,b as j}from"./chunk-AN3N3ZQW.js";import{a as K,b as N,c as H,d as v,e as $}from"./chunk-SNMME4YV.js";import{a as k,b as h,c as d,d as V,e as w,f as I,g as U}from"./chunk-A2IZ22VU.js";import{a as L,b as D,c as b}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as f,c as W,d as T,e as c,f as C}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as x}from"./chunk-7LX54XUB.js";import"./chunk-XPW3MXNN.js";import{a as F}from"./chunk-X3MCBKT5.js";import{a}from"./chunk-JXQA2DPP.js";var z=`var onusIDs = [...]int{ONUSIDS}

// Probes share these with no lock, because a lock would hide races from the race detector. A lost update only repeats a line.
var onusWalks [len(onusIDs)]int32
var onusCallers [len(onusIDs)][61]uintptr

var onusHits = func() *onus_os.File {
	out := onusVariable("ONUS_OUT")
	if out == "" {
		return nil
	}
	hits, _ := onus_os.OpenFile(out+"/hits-go", onus_os.O_WRONLY|onus_os.O_APPEND|onus_os.O_CREATE, 0666)
	return hits
}()

var onusBreak = onusVariable("ONUS_BREAK")

// A test may start a program with an environment of its own, so the variable is also looked for in its ancestors.
func onusVariable(name string) string {
	if onus_os.Getenv("ONUS_OUT") != "" {
		return onus_os.Getenv(name)
	}
	after := func(file, start, end string) string {
		content, _ := onus_ioutil.ReadFile(file)
		parts := onus_strings.SplitN(end+string(content), end+start, 2)
		return onus_strings.Split(append(parts, "")[1], end)[0]
	}
	for id := onus_strconv.Itoa(onus_os.Getppid()); id != ""; id = after("/proc/"+id+"/status", "PPid:\\t", "\\n") {
		if value := after("/proc/"+id+"/environ", name+"=", "\\x00"); value != "" {
			return value
		}
	}
	return ""
}

var onusFolder, _ = onus_os.Getwd()
var onusArgs = onus_strings.Join(onus_os.Args, " ") + " "

// A probe finds its test by walking the stack. Past this many walks it stands for all of the package's tests, and rests.
const onusMostWalks = 600

//go:norace
func onusHit(probe int) bool {
	if onusWalks[probe] < onusMostWalks {
		onusWalk(probe)
	}
	return true
}

//go:norace
func onusWalk(probe int) {
	onusWalks[probe]++
	var stack [96]uintptr
	// The outermost frames are the runtime's and the testing package's, and then the test's.
	caller := uintptr(1)
	if depth := onus_runtime.Callers(1, stack[:]); depth >= 3 && depth < len(stack) {
		caller = stack[depth-3]
	}
	if known := &onusCallers[probe][caller%61]; *known != caller {
		*known = caller
		onusWalks[probe] += 20
		if !onusRecordTest(probe, caller) {
			onusWalks[probe] = onusMostWalks
		}
	}
	if onusWalks[probe] >= onusMostWalks {
		onusRecordPackage(probe)
	}
}

// Reports whether the caller is a test.
func onusRecordTest(probe int, caller uintptr) bool {
	frame, _ := onus_runtime.CallersFrames([]uintptr{caller}).Next()
	name := onus_strings.Split(frame.Function[onus_strings.LastIndex(frame.Function, "/")+1:]+".", ".")[1]
	// Only \`go test\` passes this flag. A copy of the binary that a test starts runs on behalf of that test.
	isTest := onus_strings.Contains(onusArgs, " -test.paniconexit0 ") && onus_strings.HasSuffix(frame.File, "_test.go")
	if !isTest || !onus_strings.HasPrefix(name, "Test") || name == "TestMain" {
		return false
	}
	file := frame.File[onus_strings.LastIndex(frame.File, "/")+1:]
	onusHits.WriteString("[" + onus_strconv.Itoa(onusIDs[probe]) + "," + onusQuoted(file) + \`,"\` + name + "\\"]\\n")
	return true
}

// A file of the package, as JSON. Linking encoding/json would take longer than many packages' tests do.
func onusQuoted(name string) string {
	path := onus_strings.Replace(onusFolder+"/"+name, \`\\\`, \`\\\\\`, -1)
	return \`"\` + onus_strings.Replace(path, \`"\`, \`\\"\`, -1) + \`"\`
}

// What follows the probe's id on the line for each of the package's test files, or on the one line of another program.
var onusEndings, onusEndingsSize = func() (endings []string, size int) {
	if folder, err := onus_os.Open(onusFolder); err == nil {
		defer folder.Close()
		names, _ := folder.Readdirnames(0)
		for _, name := range names {
			if onus_strings.HasSuffix(name, "_test.go") && onus_strings.Contains(onusArgs, ".test -test.") {
				file := onusQuoted(name)
				endings, size = append(endings, ","+file+"]\\n"), size+len(file)+24
			}
		}
	}
	if endings == nil {
		return []string{"]\\n"}, 24
	}
	return
}()

// This allocates only once, because it may run while a test counts allocations.
func onusRecordPackage(probe int) {
	lines := make([]byte, 0, onusEndingsSize)
	for _, ending := range onusEndings {
		lines = append(onus_strconv.AppendInt(append(lines, '['), int64(onusIDs[probe]), 10), ending...)
	}
	onusHits.Write(lines)
}
`;var it=["io/ioutil","os","runtime","strconv","strings"],O=class{static{a(this,"GoRuntime")}#t;#e=[];constructor(e){this.#t=`onus${F(e).slice(0,8)}`}hit(e){return`${this.#t}Hit(${this.#e.push(e)-1})`}isOn(e){return`${this.#t}Break == "${e}" && ${this.hit(e)}`}around(e,n,r){let i=e.children.find(({type:u})=>u==="package_clause");if(!i||this.#e.length===0)return n;let s=it.map(u=>`; import ${this.#t}_${u.replace(/.*\//,"")} "${u}"`).join(""),o=z.replaceAll("ONUSIDS",this.#e.join(", ")).replace(/\bonus(?=[A-Z_])/g,this.#t);return`${j(n,[R(i.stop,s),...r])}
${o}`}};var ot=/^\s*(?!default\b)\w+:\s*(?:\/\/.*)?$/m,at=/[\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)+(?= *:=)/gu;function Q(t,{path:e,text:n},r){let i=new O(e),s=x(r,({site:u})=>u),o=$(t,e,n).flatMap(({node:u},l)=>{let p=f(u,"body"),m=s.get(l);if(!p||!m)return[];let g=ut(u,n),S=a(y=>!ot.test(y)&&!y.match(at)?.some(M=>M.split(/, */).some(rt=>g.has(rt))),"fitsBranch"),_=(S(c(p,n))?m:[]).filter(y=>S(y.text)).map(y=>`if ${i.isOn(y.id)} ${y.text} else `);return _.length>0?{...h(p),before:`{ ${_.join("")}`,after:" }"}:[]});return i.around(t,n,o)}a(Q,"withSwitches");function ut(t,e){let n=["receiver","parameters","result"].flatMap(r=>d(f(t,r))).flatMap(r=>W(r,"name")).map(r=>c(r,e));return new Set(n.filter(r=>r!=="_"))}a(ut,"signatureNames");function q(t,{path:e,text:n,probes:r}){let i=new O(e),s=[],o=new Set,u=$(t,e,n).flatMap((l,p)=>{let m=r.get(p);if(m===void 0)return[];let g=i.hit(m);return l.condition&&!o.has(l.condition)?(o.add(l.condition),[lt(l.condition,n),Y(l,g)]):l.holder!==t||l.kind==="function"?Y(l,g):(s.push(`var _ = ${g}
`),[])});return i.around(t,n,u)+s.join("")}a(q,"withProbes");function lt(t,e){let n=t.end>t.line?`/*line :${t.line}:1*/`:"";return{...h(t),before:`(false && (${c(t,e)}) || ${n}(`,after:"))"}}a(lt,"withCopy");function Y({kind:t,node:e,holder:n},r){if(t==="arm")return{...h(e),before:`(${r} == true && (`,after:"))"};if(t==="function")return R((f(e,"body")??e).start+1,`${r};`);if(e.field==="alternative")return{...h(e),before:`{${r};`,after:"}"};let i=n.type==="labeled_statement"&&/^(?:for|select|\w+_switch)_statement$/.test(e.type);return R(i?n.start:e.start,`${r};`)}a(Y,"probeAt");var ft=[[/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/,"number"],[/^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,"string"],[/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/,"boolean"],[/^\[\]|^(?:append|strings\.(?:Split|Fields))$/,"array"]],ct={number:"0",string:'""',boolean:"false",array:"nil"},pt=/^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;function P(t){return ft.find(([e])=>e.test(t))?.[1]}a(P,"kindNamed");function E(t,e){let n=f(t,"result");return n?.type!=="parameter_list"?n?[c(n,e)]:[]:d(n).flatMap(r=>Array(W(r,"name").length||1).fill(c(f(r,"type"),e)))}a(E,"resultTypesOf");function J(t,e){let n=t.children.filter(({type:i})=>/^(?:function|method)_declaration$/.test(i)),r=a(i=>`${f(i,"receiver")?".":""}${c(f(i,"name"),e)}`,"nameOf");return new Map([...x(n,r)].flatMap(([i,[s,...o]])=>s&&o.length===0&&!f(s,"type_parameters")?[[i,E(s,e)]]:[]))}a(J,"resultsByName");function B(t){let e=P(t);return e?ct[e]:pt.test(t)?"nil":`*new(${t})`}a(B,"emptyValueOf");function A(t,e){let n=f(t,"operator")?.type??"";switch(t?.type){case"int_literal":case"float_literal":return"number";case"interpreted_string_literal":case"raw_string_literal":return"string";case"true":case"false":return"boolean";case"parenthesized_expression":return A(d(t)[0],e);case"call_expression":return P(c(f(t,"function"),e));case"unary_expression":return n==="!"?"boolean":n==="-"?"number":void 0;case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":n==="+"?A(f(t,"left"),e)??A(f(t,"right"),e):"number";default:return}}a(A,"kindOf");function G(t,e,n=""){let r=c(t,e),i=/^(?:binary|unary)_expression$/.test(t.type)?`(${r})`:r,s=(()=>{if(/^(?:0|[1-9]\d{0,14})$/.test(r))return String(Number(r)+1);if(r==="true"||r==="false")return String(r!=="true");if(r!=="nil")switch(P(n)??A(t,e)){case"number":return`${r} + 1`;case"string":return`"wrong" + ${r}`;case"boolean":return`!${i}`;case"array":return`${i}[:0]`;default:return n&&!/\{\s*\}$/.test(r)?mt(r,n):void 0}})();return s===void 0?void 0:w(t,s,e)}a(G,"otherValue");function mt(t,e){let n=B(e);return`func(${e}) ${e} { return ${n} }(${t})`}a(mt,"withoutValue");var gt=/^(?:block|statement_list|func_literal)$/,ht=[[/^strconv\.(?:Atoi|Parse(?:Int|Uint|Float))$/,["int"]],[/^strconv\.ParseBool$/,["bool"]],[/^(?:strconv\.Unquote|strings\.Cut\w*|filepath\.(?:Abs|Rel))$/,["string"]],[/^(?:json\.Marshal\w*|\w+\.Read(?:All|File))$/,["[]byte"]]];function Z(t,e,n){let r=V(t.node,(s,o)=>!gt.test(s.type)&&s.field!=="alternative"&&!v(s,o,e)),i=r.filter(({field:s})=>s==="condition"&&!N(t.node,e)).map(s=>I(s,D)[0]??w(s,`!(${c(s,e)})`,e));return[..._t(t,e,n),...b("condition",i),...b("boundary",r.flatMap(s=>I(s,L)))].slice(0,6)}a(Z,"breaksOf");function X({node:t},e){let n=t.type==="if_statement"&&!N(t,e)&&f(t,"condition");if(n){let u=`(${c(n,e)})`;return b("condition",["false &&","true ||"].map(l=>w(n,`${l} ${u}`,e)))}let r=t.type==="short_var_declaration"?tt(t):void 0,[i,s]=d(f(r,"arguments"));if(!r||i?.type!=="identifier"||s||d(f(t,"left")).length>1)return[];let o=`if false { _ = ${c(r,e)} }`;return b("value",[w(r,`${c(i,e)}; ${o}`,e)])}a(X,"withdrawalsOf");function tt(t){let[e,...n]=d(f(t,"right"));return e?.type==="call_expression"&&n.length===0?e:void 0}a(tt,"onlyCallIn");function yt(t,e,n){let r=c(f(tt(t),"function"),e),i=n.get(r.replace(/.*\./s,"."))??ht.find(([o])=>o.test(r))?.[1]??[],s=d(f(t,"left")).flatMap((o,u)=>{let[l,p]=[c(o,e),i[u]],m=l!=="_"&&p&&p!=="error"&&G(o,e,p);return m?[{...h(t),text:`${c(t,e)}; ${l} = ${m.text}`}]:[]});return b("value",s.slice(0,1))}a(yt,"withResultChanged");function _t({node:t,scope:e},n,r){let i=b("left-out",[{...h(t),text:`if false { ${c(t,n)} }`}]),s=a((l,p=[])=>b("value",d(l).flatMap((m,g)=>G(m,n,p[g])??[]).slice(0,1)),"firstOther"),o=K(f(e,"body")).at(-1)===t,u=f(t,"right");if(u&&v(u,t,n))return[];switch(t.type){case"return_statement":{let l=d(t)[1],p=d(l),m=E(e,n),g=p.at(-1);if(p.length!==m.length||!g)return o?[]:i;if(m.at(-1)==="error"&&g.type!=="nil"&&(p.length===1||!o))return o?s(l,m):i;let _=s(l,m);return _.length>0||o?_:i}case"short_var_declaration":{let l=d(u).length===d(f(t,"left")).length?s(u):[];return l.length>0?l:yt(t,n,r)}case"const_declaration":return T(t,"const_spec").flatMap(l=>s(f(l,"value")));case"var_declaration":return T(t,"var_spec").flatMap(l=>s(f(l,"value"),[c(f(l,"type"),n)]));case"assignment_statement":return/^_\s*=\s*\w+$/.test(c(t,n))?[]:/^(?:true|false|\d+)$/.test(c(u,n))?[...s(u),...i]:i;case"expression_statement":return/\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(c(t,n))?[]:i;default:return/^(?:inc|dec|send|go|break|continue)_statement$/.test(t.type)?i:[]}}a(_t,"mainBreaks");function et(t,e){let n=f(t,"body"),r=E(t,e).map(B).join(", ");return n&&{...h(n),emptied:`{ ${`return ${r}`.trim()};${c(n,e).slice(1)}`}}a(et,"bodyOf");var bt=/^(?:comment|block|statement_list|else|[\s,;()]*)$/;function nt(t,e,n){let r=a(s=>C(s,n,(o,u)=>{if(u)return bt.test(o.type)||o.field==="alternative"||v(o,u,n)?"":o.type==="func_literal"?"func":o.type.endsWith("string_literal")?c(o,n):void 0}).slice(0,16),"shapeOf"),i=J(t,n);return $(t,e,n).map(s=>{let{kind:o,node:u,parent:l,quiet:p,excluded:m,name:g}=s;if(o==="module")return{kind:o,start:0,end:n.length,shape:"",quiet:p};let S={kind:o,...h(u),parent:l,quiet:p,excluded:m};if(o==="function")return{...S,name:g,shape:r(f(u,"parameters")??u),body:et(u,n)};let _=o==="statement"?Z(s,n,i):void 0,y=_&&X(s,n),M=p==="logging"?p:r(H(u,n)??u);return{...S,shape:M,breaks:_,withdrawals:y}})}a(nt,"sitesIn");var fe={handles:a(t=>t.endsWith(".go"),"handles"),sitesOf:a((t,e)=>k("go",e,n=>nt(n,t,e)),"sitesOf"),tokensOf:a((t,e)=>k("go",e,n=>U(n,e)),"tokensOf"),async watch(t){let e=new Map;for(let n of t)e.set(n.path,await k("go",n.text,r=>q(r,n))??n.text);return e},withSwitches:a(async(t,e)=>await k("go",t.text,n=>Q(n,t,e))??t.text,"withSwitches"),compilesInRun:!0};export{fe as goWatcher};
