import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as V,b as G,c as b,d as k}from"./chunk-IHHAUQX7.js";import{a as v,b as m,c as g,d as C,e as w,f as x}from"./chunk-H2YAYYSG.js";import{a as S,b as D}from"./chunk-AN3N3ZQW.js";import{a as N,b as F,c as y}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as l,c as I,d as M,e as f,f as R}from"./chunk-MIBIA5SI.js";import"./chunk-KYR2YGUM.js";import{a as P}from"./chunk-X3MCBKT5.js";import{a as i}from"./chunk-JXQA2DPP.js";var H=`var onusIDs = [...]int{ONUSIDS}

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
const onusMostWalks = 4000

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
	line := []interface{}{onusIDs[probe], onusFolder + "/" + onus_filepath.Base(frame.File), name}
	onus_json.NewEncoder(onusHits).Encode(line)
	return true
}

// What follows the probe's id on the line for each of the package's test files, or on the one line of another program.
var onusEndings, onusEndingsSize = func() (endings []string, size int) {
	if folder, err := onus_os.Open(onusFolder); err == nil {
		defer folder.Close()
		names, _ := folder.Readdirnames(0)
		for _, name := range names {
			if onus_strings.HasSuffix(name, "_test.go") && onus_strings.Contains(onusArgs, ".test -test.") {
				file, _ := onus_json.Marshal(onusFolder + "/" + name)
				endings, size = append(endings, ","+string(file)+"]\\n"), size+len(file)+24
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
`;var J=["encoding/json","io/ioutil","os","path/filepath","runtime","strconv","strings"];function K(t,{path:n,text:e,probes:r}){let s=`onus${P(n).slice(0,8)}`,o=t.children.find(({type:u})=>u==="package_clause"),a=[],c=[],p=new Set,d=k(t,n,e).flatMap((u,Y)=>{let A=r.get(Y);if(A===void 0)return[];let $=`${s}Hit(${a.push(A)-1})`;return u.condition&&!p.has(u.condition)?(p.add(u.condition),[Q(u.condition,e),B(u,$)]):u.holder!==t||u.kind==="function"?B(u,$):(c.push(`var _ = ${$}
`),[])});if(!o||a.length===0)return e;let h=J.map(u=>`; import ${s}_${u.replace(/.*\//,"")} "${u}"`).join(""),_=H.replaceAll("ONUSIDS",a.join(", ")).replace(/\bonus(?=[A-Z_])/g,s);return`${D(e,[S(o.stop,h),...d])}
${_}${c.join("")}`}i(K,"withProbes");function Q(t,n){let e=t.end>t.line?`/*line :${t.line}:1*/`:"";return{...m(t),before:`(false && (${f(t,n)}) || ${e}(`,after:"))"}}i(Q,"withCopy");function B({kind:t,node:n,holder:e},r){if(t==="arm")return{...m(n),before:`(${r} == true && (`,after:"))"};if(t==="function")return S((l(n,"body")??n).start+1,`${r};`);if(n.field==="alternative")return{...m(n),before:`{${r};`,after:"}"};let s=e.type==="labeled_statement"&&/^(?:for|select|\w+_switch)_statement$/.test(n.type);return S(s?e.start:n.start,`${r};`)}i(B,"probeAt");var Z=[[/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/,"number"],[/^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,"string"],[/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/,"boolean"],[/^\[\]|^(?:append|strings\.(?:Split|Fields))$/,"array"]],X={number:"0",string:'""',boolean:"false",array:"nil"},tt=/^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;function T(t){return Z.find(([n])=>n.test(t))?.[1]}i(T,"kindNamed");function W(t,n){let e=l(t,"result");return e?.type!=="parameter_list"?e?[f(e,n)]:[]:g(e).flatMap(r=>Array(I(r,"name").length||1).fill(f(l(r,"type"),n)))}i(W,"resultTypesOf");function E(t){let n=T(t);return n?X[n]:tt.test(t)?"nil":`*new(${t})`}i(E,"emptyValueOf");function O(t,n){let e=l(t,"operator")?.type??"";switch(t?.type){case"int_literal":case"float_literal":return"number";case"interpreted_string_literal":case"raw_string_literal":return"string";case"true":case"false":return"boolean";case"parenthesized_expression":return O(g(t)[0],n);case"call_expression":return T(f(l(t,"function"),n));case"unary_expression":return e==="!"?"boolean":e==="-"?"number":void 0;case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(e)?"boolean":e==="+"?O(l(t,"left"),n)??O(l(t,"right"),n):"number";default:return}}i(O,"kindOf");function L(t,n,e=""){let r=f(t,n),s=/^(?:binary|unary)_expression$/.test(t.type)?`(${r})`:r,o=(()=>{if(/^(?:0|[1-9]\d{0,14})$/.test(r))return String(Number(r)+1);if(r==="true"||r==="false")return String(r!=="true");if(r!=="nil")switch(T(e)??O(t,n)){case"number":return`${r} + 1`;case"string":return`"wrong" + ${r}`;case"boolean":return`!${s}`;case"array":return`${s}[:0]`;default:return e&&!/\{\s*\}$/.test(r)?et(r,e):void 0}})();return o===void 0?void 0:w(t,o,n)}i(L,"otherValue");function et(t,n){let e=E(n);return`func(${n}) ${n} { return ${e} }(${t})`}i(et,"withoutValue");var rt=/^(?:block|statement_list|func_literal)$/;function U(t,n){let e=C(t.node,(s,o)=>!rt.test(s.type)&&s.field!=="alternative"&&!b(s,o,n)),r=e.filter(({field:s})=>s==="condition"&&!G(t.node,n)).map(s=>x(s,F)[0]??w(s,`!(${f(s,n)})`,n));return[...st(t,n),...y("condition",r),...y("boundary",e.flatMap(s=>x(s,N)))].slice(0,6)}i(U,"breaksOf");function st({node:t,scope:n},e){let r=y("left-out",[{...m(t),text:`if false { ${f(t,e)} }`}]),s=i((c,p=[])=>y("value",g(c).flatMap((d,h)=>L(d,e,p[h])??[]).slice(0,1)),"firstOther"),o=V(l(n,"body")).at(-1)===t,a=l(t,"right");if(a&&b(a,t,e))return[];switch(t.type){case"return_statement":{let c=g(t)[1],p=g(c),d=W(n,e),h=p.at(-1);if(p.length!==d.length||!h)return o?[]:r;if(d.at(-1)==="error"&&h.type!=="nil"&&(p.length===1||!o))return o?s(c,d):r;let u=s(c,d);return u.length>0||o?u:r}case"short_var_declaration":return g(a).length===g(l(t,"left")).length?s(a):[];case"var_declaration":return M(t,"var_spec").flatMap(c=>s(l(c,"value"),[f(l(c,"type"),e)]));case"assignment_statement":return/^_\s*=\s*\w+$/.test(f(t,e))?[]:/^(?:true|false|\d+)$/.test(f(a,e))?[...s(a),...r]:r;case"expression_statement":return/\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(f(t,e))?[]:r;default:return/^(?:inc|dec|send|go|break|continue)_statement$/.test(t.type)?r:[]}}i(st,"mainBreaks");function j(t,n){let e=l(t,"body"),r=W(t,n).map(E).join(", ");return e&&{...m(e),emptied:`{ ${`return ${r}`.trim()};${f(e,n).slice(1)}`}}i(j,"bodyOf");var ot=/^(?:comment|block|statement_list|else|[\s,;()]*)$/;function z(t,n,e){let r=i(s=>R(s,e,(o,a)=>{if(a)return ot.test(o.type)||o.field==="alternative"||b(o,a,e)?"":o.type==="func_literal"?"func":o.type.endsWith("string_literal")?f(o,e):void 0}).slice(0,16),"shapeOf");return k(t,n,e).map(s=>{let{kind:o,node:a,parent:c,quiet:p,excluded:d,name:h}=s;if(o==="module")return{kind:o,start:0,end:e.length,shape:"",quiet:p};let _={kind:o,...m(a),parent:c,quiet:p,excluded:d};if(o==="function")return{..._,name:h,shape:r(l(a,"parameters")??a),body:j(a,e)};let u=o==="statement"?U(s,e):void 0;return{..._,shape:p==="logging"?p:r(a),breaks:u}})}i(z,"sitesIn");var Ft={handles:i(t=>t.endsWith(".go"),"handles"),sitesOf:i((t,n)=>v("go",n,e=>z(e,t,n)),"sitesOf"),async watch(t){let n=new Map;for(let e of t)n.set(e.path,await v("go",e.text,r=>K(r,e))??e.text);return n}};export{Ft as goWatcher};
