import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as O,b as V}from"./chunk-AN3N3ZQW.js";import{a as H,b as I,c as w,d as v}from"./chunk-NXL4L4M7.js";import{a as k,b as h,c as g,d as L,e as $,f as A,g as U}from"./chunk-AOWGQ7FW.js";import{a as B,b as D,c as _}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as u,c as G,d as x,e as l,f as C}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as F}from"./chunk-7LX54XUB.js";import"./chunk-XPW3MXNN.js";import{a as N}from"./chunk-X3MCBKT5.js";import{a}from"./chunk-JXQA2DPP.js";var K=`var onusIDs = [...]int{ONUSIDS}

// Probes share these with no lock, because a lock would hide races from the race detector. A lost update only repeats a line.
var onusWalks [len(onusIDs)]int32
var onusCallers [len(onusIDs)][61]uintptr

var onusHits = func() *onus_os.File {
	out := onusOut()
	if out == "" {
		return nil
	}
	hits, _ := onus_os.OpenFile(out+"/hits-go", onus_os.O_WRONLY|onus_os.O_APPEND|onus_os.O_CREATE, 0666)
	return hits
}()

// A test may start a program with an environment of its own, so the variable is also looked for in its ancestors.
func onusOut() string {
	if out := onus_os.Getenv("ONUS_OUT"); out != "" {
		return out
	}
	after := func(file, start, end string) string {
		content, _ := onus_ioutil.ReadFile(file)
		parts := onus_strings.SplitN(end+string(content), end+start, 2)
		return onus_strings.Split(append(parts, "")[1], end)[0]
	}
	for id := onus_strconv.Itoa(onus_os.Getppid()); id != ""; id = after("/proc/"+id+"/status", "PPid:\\t", "\\n") {
		if out := after("/proc/"+id+"/environ", "ONUS_OUT=", "\\x00"); out != "" {
			return out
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
`;var et=["io/ioutil","os","runtime","strconv","strings"];function z(t,{path:e,text:n,probes:s}){let o=`onus${N(e).slice(0,8)}`,r=t.children.find(({type:p})=>p==="package_clause"),i=[],c=[],f=new Set,d=v(t,e,n).flatMap((p,b)=>{let S=s.get(b);if(S===void 0)return[];let T=`${o}Hit(${i.push(S)-1})`;return p.condition&&!f.has(p.condition)?(f.add(p.condition),[nt(p.condition,n),j(p,T)]):p.holder!==t||p.kind==="function"?j(p,T):(c.push(`var _ = ${T}
`),[])});if(!r||i.length===0)return n;let m=et.map(p=>`; import ${o}_${p.replace(/.*\//,"")} "${p}"`).join(""),y=K.replaceAll("ONUSIDS",i.join(", ")).replace(/\bonus(?=[A-Z_])/g,o);return`${V(n,[O(r.stop,m),...d])}
${y}${c.join("")}`}a(z,"withProbes");function nt(t,e){let n=t.end>t.line?`/*line :${t.line}:1*/`:"";return{...h(t),before:`(false && (${l(t,e)}) || ${n}(`,after:"))"}}a(nt,"withCopy");function j({kind:t,node:e,holder:n},s){if(t==="arm")return{...h(e),before:`(${s} == true && (`,after:"))"};if(t==="function")return O((u(e,"body")??e).start+1,`${s};`);if(e.field==="alternative")return{...h(e),before:`{${s};`,after:"}"};let o=n.type==="labeled_statement"&&/^(?:for|select|\w+_switch)_statement$/.test(e.type);return O(o?n.start:e.start,`${s};`)}a(j,"probeAt");var st=[[/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/,"number"],[/^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,"string"],[/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/,"boolean"],[/^\[\]|^(?:append|strings\.(?:Split|Fields))$/,"array"]],rt={number:"0",string:'""',boolean:"false",array:"nil"},ot=/^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;function E(t){return st.find(([e])=>e.test(t))?.[1]}a(E,"kindNamed");function W(t,e){let n=u(t,"result");return n?.type!=="parameter_list"?n?[l(n,e)]:[]:g(n).flatMap(s=>Array(G(s,"name").length||1).fill(l(u(s,"type"),e)))}a(W,"resultTypesOf");function Q(t,e){let n=t.children.filter(({type:o})=>/^(?:function|method)_declaration$/.test(o)),s=a(o=>`${u(o,"receiver")?".":""}${l(u(o,"name"),e)}`,"nameOf");return new Map([...F(n,s)].flatMap(([o,[r,...i]])=>r&&i.length===0&&!u(r,"type_parameters")?[[o,W(r,e)]]:[]))}a(Q,"resultsByName");function P(t){let e=E(t);return e?rt[e]:ot.test(t)?"nil":`*new(${t})`}a(P,"emptyValueOf");function R(t,e){let n=u(t,"operator")?.type??"";switch(t?.type){case"int_literal":case"float_literal":return"number";case"interpreted_string_literal":case"raw_string_literal":return"string";case"true":case"false":return"boolean";case"parenthesized_expression":return R(g(t)[0],e);case"call_expression":return E(l(u(t,"function"),e));case"unary_expression":return n==="!"?"boolean":n==="-"?"number":void 0;case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":n==="+"?R(u(t,"left"),e)??R(u(t,"right"),e):"number";default:return}}a(R,"kindOf");function M(t,e,n=""){let s=l(t,e),o=/^(?:binary|unary)_expression$/.test(t.type)?`(${s})`:s,r=(()=>{if(/^(?:0|[1-9]\d{0,14})$/.test(s))return String(Number(s)+1);if(s==="true"||s==="false")return String(s!=="true");if(s!=="nil")switch(E(n)??R(t,e)){case"number":return`${s} + 1`;case"string":return`"wrong" + ${s}`;case"boolean":return`!${o}`;case"array":return`${o}[:0]`;default:return n&&!/\{\s*\}$/.test(s)?it(s,n):void 0}})();return r===void 0?void 0:$(t,r,e)}a(M,"otherValue");function it(t,e){let n=P(e);return`func(${e}) ${e} { return ${n} }(${t})`}a(it,"withoutValue");var ut=/^(?:block|statement_list|func_literal)$/,lt=[[/^strconv\.(?:Atoi|Parse(?:Int|Uint|Float))$/,["int"]],[/^strconv\.ParseBool$/,["bool"]],[/^(?:strconv\.Unquote|strings\.Cut\w*|filepath\.(?:Abs|Rel))$/,["string"]],[/^(?:json\.Marshal\w*|\w+\.Read(?:All|File))$/,["[]byte"]]];function Y(t,e,n){let s=L(t.node,(r,i)=>!ut.test(r.type)&&r.field!=="alternative"&&!w(r,i,e)),o=s.filter(({field:r})=>r==="condition"&&!I(t.node,e)).map(r=>A(r,D)[0]??$(r,`!(${l(r,e)})`,e));return[...ct(t,e,n),..._("condition",o),..._("boundary",s.flatMap(r=>A(r,B)))].slice(0,6)}a(Y,"breaksOf");function q({node:t},e){let n=t.type==="if_statement"&&!I(t,e)&&u(t,"condition");if(n){let c=`(${l(n,e)})`;return _("condition",["false &&","true ||"].map(f=>$(n,`${f} ${c}`,e)))}let s=t.type==="short_var_declaration"?J(t):void 0,[o,r]=g(u(s,"arguments"));if(!s||o?.type!=="identifier"||r||g(u(t,"left")).length>1)return[];let i=`if false { _ = ${l(s,e)} }`;return _("value",[$(s,`${l(o,e)}; ${i}`,e)])}a(q,"withdrawalsOf");function J(t){let[e,...n]=g(u(t,"right"));return e?.type==="call_expression"&&n.length===0?e:void 0}a(J,"onlyCallIn");function ft(t,e,n){let s=l(u(J(t),"function"),e),o=n.get(s.replace(/.*\./s,"."))??lt.find(([i])=>i.test(s))?.[1]??[],r=g(u(t,"left")).flatMap((i,c)=>{let[f,d]=[l(i,e),o[c]],m=f!=="_"&&d&&d!=="error"&&M(i,e,d);return m?[{...h(t),text:`${l(t,e)}; ${f} = ${m.text}`}]:[]});return _("value",r.slice(0,1))}a(ft,"withResultChanged");function ct({node:t,scope:e},n,s){let o=_("left-out",[{...h(t),text:`if false { ${l(t,n)} }`}]),r=a((f,d=[])=>_("value",g(f).flatMap((m,y)=>M(m,n,d[y])??[]).slice(0,1)),"firstOther"),i=H(u(e,"body")).at(-1)===t,c=u(t,"right");if(c&&w(c,t,n))return[];switch(t.type){case"return_statement":{let f=g(t)[1],d=g(f),m=W(e,n),y=d.at(-1);if(d.length!==m.length||!y)return i?[]:o;if(m.at(-1)==="error"&&y.type!=="nil"&&(d.length===1||!i))return i?r(f,m):o;let b=r(f,m);return b.length>0||i?b:o}case"short_var_declaration":{let f=g(c).length===g(u(t,"left")).length?r(c):[];return f.length>0?f:ft(t,n,s)}case"const_declaration":return x(t,"const_spec").flatMap(f=>r(u(f,"value")));case"var_declaration":return x(t,"var_spec").flatMap(f=>r(u(f,"value"),[l(u(f,"type"),n)]));case"assignment_statement":return/^_\s*=\s*\w+$/.test(l(t,n))?[]:/^(?:true|false|\d+)$/.test(l(c,n))?[...r(c),...o]:o;case"expression_statement":return/\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(l(t,n))?[]:o;default:return/^(?:inc|dec|send|go|break|continue)_statement$/.test(t.type)?o:[]}}a(ct,"mainBreaks");function Z(t,e){let n=u(t,"body"),s=W(t,e).map(P).join(", ");return n&&{...h(n),emptied:`{ ${`return ${s}`.trim()};${l(n,e).slice(1)}`}}a(Z,"bodyOf");var pt=/^(?:comment|block|statement_list|else|[\s,;()]*)$/;function X(t,e,n){let s=a(r=>C(r,n,(i,c)=>{if(c)return pt.test(i.type)||i.field==="alternative"||w(i,c,n)?"":i.type==="func_literal"?"func":i.type.endsWith("string_literal")?l(i,n):void 0}).slice(0,16),"shapeOf"),o=Q(t,n);return v(t,e,n).map(r=>{let{kind:i,node:c,parent:f,quiet:d,excluded:m,name:y}=r;if(i==="module")return{kind:i,start:0,end:n.length,shape:"",quiet:d};let p={kind:i,...h(c),parent:f,quiet:d,excluded:m};if(i==="function")return{...p,name:y,shape:s(u(c,"parameters")??c),body:Z(c,n)};let b=i==="statement"?Y(r,n,o):void 0,S=b&&q(r,n);return{...p,shape:d==="logging"?d:s(c),breaks:b,withdrawals:S}})}a(X,"sitesIn");var Kt={handles:a(t=>t.endsWith(".go"),"handles"),sitesOf:a((t,e)=>k("go",e,n=>X(n,t,e)),"sitesOf"),tokensOf:a((t,e)=>k("go",e,n=>U(n,e)),"tokensOf"),async watch(t){let e=new Map;for(let n of t)e.set(n.path,await k("go",n.text,s=>z(s,n))??n.text);return e}};export{Kt as goWatcher};
