import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as j}from"./chunk-T535PZTN.js";import{a as X}from"./chunk-B5D5OXFY.js";import{a as v,b as E}from"./chunk-AN3N3ZQW.js";import{a as Q,b as C,c as Z,d as I,e as k}from"./chunk-SNMME4YV.js";import{a as w,b as h,c as d,d as M,e as O,f as F,g as Y}from"./chunk-A2IZ22VU.js";import{a as J,b as q,c as b}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as z}from"./chunk-WZDK563F.js";import{b as l,c as $,d as P,e as c,f as H}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as A}from"./chunk-7LX54XUB.js";import{b as V,d as U,e as K}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import{a as W}from"./chunk-X3MCBKT5.js";import{a as u}from"./chunk-JXQA2DPP.js";var tt=`var onusIDs = [...]int{ONUSIDS}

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
`;var ht=["io/ioutil","os","runtime","strconv","strings"],x=class{static{u(this,"GoRuntime")}#t;#e=[];constructor(e){this.#t=`onus${W(e).slice(0,8)}`}hit(e){return`${this.#t}Hit(${this.#e.push(e)-1})`}isOn(e){return`${this.#t}Break == "${e}" && ${this.hit(e)}`}around(e,n,r){let i=e.children.find(({type:a})=>a==="package_clause");if(!i||this.#e.length===0)return n;let o=ht.map(a=>`; import ${this.#t}_${a.replace(/.*\//,"")} "${a}"`).join(""),s=tt.replaceAll("ONUSIDS",this.#e.join(", ")).replace(/\bonus(?=[A-Z_])/g,this.#t);return`${E(n,[v(i.stop,o),...r])}
${s}`}};var yt=/^\s*(?!default\b)\w+:\s*(?:\/\/.*)?$/m,_t=/[\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)+(?= *:=)/gu;function et(t,{path:e,text:n},r){let i=new x(e),o=A(r,({site:a})=>a),s=k(t,e,n).flatMap(({node:a},f)=>{let p=l(a,"body"),g=o.get(f);if(!p||!g)return[];let y=St(a,n),S=u(_=>!yt.test(_)&&!_.match(_t)?.some(T=>T.split(/, */).some(R=>y.has(R))),"fitsBranch"),m=(S(c(p,n))?g:[]).filter(_=>S(_.text)).map(_=>`if ${i.isOn(_.id)} ${_.text} else `);return m.length>0?{...h(p),before:`{ ${m.join("")}`,after:" }"}:[]});return i.around(t,n,s)}u(et,"withSwitches");function St(t,e){let n=["receiver","parameters","result"].flatMap(r=>d(l(t,r))).flatMap(r=>$(r,"name")).map(r=>c(r,e));return new Set(n.filter(r=>r!=="_"))}u(St,"signatureNames");function nt(t,e){return X(t,({children:n},r)=>{let i=n[r];if(!/^(?:type_spec|field_declaration)$/.test(i.type))return;let o=c(l(i,"tag"),e).slice(1,-1).match(/\S+/g)??[];return{name:c(l(i,"name")??l(i,"type"),e),traits:o.sort()}})}u(nt,"declarationsOf");function st(t,{path:e,text:n,probes:r}){let i=new x(e),o=[],s=new Set,a=k(t,e,n).flatMap((f,p)=>{let g=r.get(p);if(g===void 0)return[];let y=i.hit(g);return f.condition&&!s.has(f.condition)?(s.add(f.condition),[bt(f.condition,n),rt(f,y)]):f.holder!==t||f.kind==="function"?rt(f,y):(o.push(`var _ = ${y}
`),[])});return i.around(t,n,a)+o.join("")}u(st,"withProbes");function bt(t,e){let n=t.end>t.line?`/*line :${t.line}:1*/`:"";return{...h(t),before:`(false && (${c(t,e)}) || ${n}(`,after:"))"}}u(bt,"withCopy");function rt({kind:t,node:e,holder:n},r){if(t==="arm")return{...h(e),before:`(${r} == true && (`,after:"))"};if(t==="function")return v((l(e,"body")??e).start+1,`${r};`);if(e.field==="alternative")return{...h(e),before:`{${r};`,after:"}"};let i=n.type==="labeled_statement"&&/^(?:for|select|\w+_switch)_statement$/.test(e.type);return v(i?n.start:e.start,`${r};`)}u(rt,"probeAt");var $t=[[/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/,"number"],[/^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,"string"],[/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/,"boolean"],[/^\[\]|^(?:append|strings\.(?:Split|Fields))$/,"array"]],wt={number:"0",string:'""',boolean:"false",array:"nil"},vt=/^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;function B(t){return $t.find(([e])=>e.test(t))?.[1]}u(B,"kindNamed");function L(t,e){let n=l(t,"result");return n?.type!=="parameter_list"?n?[c(n,e)]:[]:d(n).flatMap(r=>Array($(r,"name").length||1).fill(c(l(r,"type"),e)))}u(L,"resultTypesOf");function ot(t,e){let n=t.children.filter(({type:i})=>/^(?:function|method)_declaration$/.test(i)),r=u(i=>`${l(i,"receiver")?".":""}${c(l(i,"name"),e)}`,"nameOf");return new Map([...A(n,r)].flatMap(([i,[o,...s]])=>o&&s.length===0&&!l(o,"type_parameters")?[[i,L(o,e)]]:[]))}u(ot,"resultsByName");function G(t){let e=B(t);return e?wt[e]:vt.test(t)?"nil":`*new(${t})`}u(G,"emptyValueOf");function N(t,e){let n=l(t,"operator")?.type??"";switch(t?.type){case"int_literal":case"float_literal":return"number";case"interpreted_string_literal":case"raw_string_literal":return"string";case"true":case"false":return"boolean";case"parenthesized_expression":return N(d(t)[0],e);case"call_expression":return B(c(l(t,"function"),e));case"unary_expression":return n==="!"?"boolean":n==="-"?"number":void 0;case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":n==="+"?N(l(t,"left"),e)??N(l(t,"right"),e):"number";default:return}}u(N,"kindOf");function D(t,e,n=""){let r=c(t,e),i=/^(?:binary|unary)_expression$/.test(t.type)?`(${r})`:r,o=(()=>{if(/^(?:0|[1-9]\d{0,14})$/.test(r))return String(Number(r)+1);if(r==="true"||r==="false")return String(r!=="true");if(r!=="nil")switch(B(n)??N(t,e)){case"number":return`${r} + 1`;case"string":return`"wrong" + ${r}`;case"boolean":return`!${i}`;case"array":return`${i}[:0]`;default:return n&&!/\{\s*\}$/.test(r)?Ot(r,n):void 0}})();return o===void 0?void 0:O(t,o,e)}u(D,"otherValue");function Ot(t,e){let n=G(e);return`func(${e}) ${e} { return ${n} }(${t})`}u(Ot,"withoutValue");var xt=/^(?:block|statement_list|func_literal)$/,Tt=[[/^strconv\.(?:Atoi|Parse(?:Int|Uint|Float))$/,["int"]],[/^strconv\.ParseBool$/,["bool"]],[/^(?:strconv\.Unquote|strings\.Cut\w*|filepath\.(?:Abs|Rel))$/,["string"]],[/^(?:json\.Marshal\w*|\w+\.Read(?:All|File))$/,["[]byte"]]];function it(t,e,n){let r=M(t.node,(o,s)=>!xt.test(o.type)&&o.field!=="alternative"&&!I(o,s,e)),i=r.filter(({field:o})=>o==="condition"&&!C(t.node,e)).map(o=>F(o,q)[0]??O(o,`!(${c(o,e)})`,e));return[...It(t,e,n),...b("condition",i),...b("boundary",r.flatMap(o=>F(o,J)))].slice(0,6)}u(it,"breaksOf");function at({node:t},e){let n=t.type==="if_statement"&&!C(t,e)&&l(t,"condition");if(n){let a=`(${c(n,e)})`;return b("condition",["false &&","true ||"].map(f=>O(n,`${f} ${a}`,e)))}let r=t.type==="short_var_declaration"?ut(t):void 0,[i,o]=d(l(r,"arguments"));if(!r||i?.type!=="identifier"||o||d(l(t,"left")).length>1)return[];let s=`if false { _ = ${c(r,e)} }`;return b("value",[O(r,`${c(i,e)}; ${s}`,e)])}u(at,"withdrawalsOf");function ut(t){let[e,...n]=d(l(t,"right"));return e?.type==="call_expression"&&n.length===0?e:void 0}u(ut,"onlyCallIn");function Rt(t,e,n){let r=c(l(ut(t),"function"),e),i=n.get(r.replace(/.*\./s,"."))??Tt.find(([s])=>s.test(r))?.[1]??[],o=d(l(t,"left")).flatMap((s,a)=>{let[f,p]=[c(s,e),i[a]],g=f!=="_"&&p&&p!=="error"&&D(s,e,p);return g?[{...h(t),text:`${c(t,e)}; ${f} = ${g.text}`}]:[]});return b("value",o.slice(0,1))}u(Rt,"withResultChanged");function It({node:t,scope:e},n,r){let i=b("left-out",[{...h(t),text:`if false { ${c(t,n)} }`}]),o=u((f,p=[])=>b("value",d(f).flatMap((g,y)=>D(g,n,p[y])??[]).slice(0,1)),"firstOther"),s=Q(l(e,"body")).at(-1)===t,a=l(t,"right");if(a&&I(a,t,n))return[];switch(t.type){case"return_statement":{let f=d(t)[1],p=d(f),g=L(e,n),y=p.at(-1);if(p.length!==g.length||!y)return s?[]:i;if(g.at(-1)==="error"&&y.type!=="nil"&&(p.length===1||!s))return s?o(f,g):i;let m=o(f,g);return m.length>0||s?m:i}case"short_var_declaration":{let f=d(a).length===d(l(t,"left")).length?o(a):[];return f.length>0?f:Rt(t,n,r)}case"const_declaration":return P(t,"const_spec").flatMap(f=>o(l(f,"value")));case"var_declaration":return P(t,"var_spec").flatMap(f=>o(l(f,"value"),[c(l(f,"type"),n)]));case"assignment_statement":return/^_\s*=\s*\w+$/.test(c(t,n))?[]:/^(?:true|false|\d+)$/.test(c(a,n))?[...o(a),...i]:i;case"expression_statement":return/\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(c(t,n))?[]:i;default:return/^(?:inc|dec|send|go|break|continue)_statement$/.test(t.type)?i:[]}}u(It,"mainBreaks");function lt(t,e){let n=l(t,"body"),r=L(t,e).map(G).join(", ");return n&&{...h(n),emptied:`{ ${`return ${r}`.trim()};${c(n,e).slice(1)}`}}u(lt,"bodyOf");var Wt=/^(?:comment|block|statement_list|else|[\s,;()]*)$/;function ft(t,e,n){let r=u(o=>H(o,n,(s,a)=>{if(a)return Wt.test(s.type)||s.field==="alternative"||I(s,a,n)?"":z(s,n)?"any":s.type==="func_literal"?"func":s.type.endsWith("string_literal")?c(s,n):void 0}).slice(0,16),"shapeOf"),i=ot(t,n);return k(t,e,n).map(o=>{let{kind:s,node:a,parent:f,quiet:p,excluded:g,name:y}=o;if(s==="module")return{kind:s,start:0,end:n.length,shape:"",quiet:p};let S={kind:s,...h(a),parent:f,quiet:p,excluded:g};if(s==="function")return{...S,name:y,shape:r(l(a,"parameters")??a),body:lt(a,n)};let m=s==="statement"?it(o,n,i):void 0,_=m&&at(o,n),T=p==="logging"?p:r(Z(a,n)??a);return{...S,shape:T,breaks:m,withdrawals:_}})}u(ft,"sitesIn");var ct=`// These record the values that pass the taps in a test file. They read them without running any of the project's code.
const onusDeepest, onusMostParts, onusLongestText, onusMostCharacters = 4, 300, 4000, 4000000

var onusValues, _ = onus_os.OpenFile(onus_os.Getenv("ONUS_OUT")+"/values-go", onus_os.O_WRONLY|onus_os.O_APPEND|onus_os.O_CREATE, 0666)
var onusWritten int

func onusOne[T interface{}](id int, value T) T {
	onusRecord(id, value)
	return value
}

// Tests share the count with no lock, because a lost update only moves the limit.
//
//go:norace
func onusRecord(id int, values ...interface{}) {
	if onusWritten > onusMostCharacters {
		return
	}
	var parts []string
	partsLeft := onusMostParts
	for _, value := range values {
		parts = append(parts, onusDescribe(onus_reflect.ValueOf(value), 0, &partsLeft))
	}
	line, _ := onus_json.Marshal([]interface{}{id, onus_strings.Join(parts, ", ")})
	onusWritten += len(line)
	onusValues.Write(append(line, '\\n'))
}

func onusDescribe(value onus_reflect.Value, depth int, partsLeft *int) string {
	if !value.IsValid() {
		return "nil"
	}
	switch known := value.Interface().(type) {
	case error:
		// An error's wording is not worth a finding.
		return "an error"
	case onus_time.Time:
		return known.Format(onus_time.RFC3339Nano)
	case []byte:
		return onus_fmt.Sprintf("%.*q", onusLongestText, known)
	}
	if depth > onusDeepest {
		return "..."
	}
	var parts []string
	inner := func(part onus_reflect.Value) string {
		*partsLeft -= 1
		return onusDescribe(part, depth+1, partsLeft)
	}
	switch kind := value.Kind(); {
	case kind == onus_reflect.String:
		return onus_fmt.Sprintf("%.*q", onusLongestText, value.String())
	case kind == onus_reflect.Bool:
		return onus_fmt.Sprint(value.Bool())
	case value.CanInt():
		return onus_fmt.Sprint(value.Int())
	case value.CanUint():
		return onus_fmt.Sprint(value.Uint())
	case value.CanFloat():
		// The last digits of a fraction depend on the order of operations.
		return onus_fmt.Sprintf("%.9g", value.Float())
	case kind == onus_reflect.Ptr || kind == onus_reflect.Interface:
		return inner(value.Elem())
	case kind == onus_reflect.Slice || kind == onus_reflect.Array:
		for nth := 0; nth < value.Len() && *partsLeft > 0; nth++ {
			parts = append(parts, inner(value.Index(nth)))
		}
		return "[" + onus_strings.Join(parts, ", ") + "]"
	case kind == onus_reflect.Map && value.Len() <= *partsLeft:
		for entry := value.MapRange(); entry.Next(); {
			parts = append(parts, inner(entry.Key())+": "+inner(entry.Value()))
		}
		onus_sort.Strings(parts)
	case kind == onus_reflect.Struct:
		for nth := 0; nth < value.NumField() && *partsLeft > 0; nth++ {
			if field := value.Type().Field(nth); field.IsExported() {
				parts = append(parts, field.Name+": "+inner(value.Field(nth)))
			}
		}
	}
	return value.Type().Name() + "{" + onus_strings.Join(parts, ", ") + "}"
}
`;var Mt=["encoding/json","fmt","os","reflect","sort","strings","time"],pt=18,Et=/^(?:short_var_declaration|assignment_statement)$/;async function mt(t,e){let n=K(V(t)).map(i=>U(i,"go.mod")),[[r=""]=[]]=j(await e.readText(n.find(i=>e.has(i))??"")??"","go");return Number(r.split(".")[1])>=pt?"":`//go:build go1.${pt}

`}u(mt,"constraintFor");function dt(t,{path:e,text:n,constraint:r},i){let o=t.children.find(({type:m})=>m==="package_clause");if(!o)return;let s=`onusTap${W(e).slice(0,8)}`,a=t.children.filter(({type:m})=>/^(?:function|method)_declaration$/.test(m)).flatMap(m=>Lt(m,n)),f=[],p=a.map(({node:m,count:_},T)=>{let R=i+T;return _===1?{...h(m),before:`${s}One(${R}, `,after:")"}:(f.push(Nt(s,R,_)),{...h(m),before:`${s}Several${R}(`,after:")"})}),g=Mt.map(m=>`; import ${s}_${m.replace(/.*\//,"")} "${m}"`).join(""),y=E(n,[v(o.stop,g),...p]),S=[r+y,ct.replace(/\bonus(?=[A-Z_])/g,s),...f].join(`
`);return{taps:a.map(({node:m})=>h(m)),files:new Map([[e,S]])}}u(dt,"withTaps");function Nt(t,e,n){let r=u(a=>Array.from({length:n},(f,p)=>a(p)).join(),"listOf"),[i,o]=[r(a=>`T${a}`),r(a=>`v${a}`)],s=`[${i} interface{}](${r(a=>`v${a} T${a}`)}) (${i})`;return`func ${t}Several${e}${s} { ${t}Record(${e}, ${o}); return ${o} }`}u(Nt,"tapOfSeveral");function Lt(t,e){let n=M(t,({type:s})=>!/^(?:const_declaration|array_type)$/.test(s)),r=new Set(n.flatMap(Ft).map(s=>c(s,e))),i=u(s=>s.type==="call_expression"||/^(?:identifier|selector_expression|index_expression)$/.test(s.type)&&r.has(c(s,e).split(/[.[]/)[0]),"isValue"),o=new Map;for(let s of n){let[a,...f]=Et.test(s.type)?d(l(s,"right")):[];a?.type==="call_expression"&&f.length===0&&o.set(a,d(l(s,"left")).length);for(let p of Pt(s).filter(i))o.set(p,1)}return n.flatMap(s=>o.has(s)?{node:s,count:o.get(s)}:[])}u(Lt,"valuesIn");function Pt(t){let e=d(t);return t.type==="binary_expression"||t.type==="unary_expression"&&e[0]?.type==="!"?e:t.type==="if_statement"?$(t,"condition"):t.type==="argument_list"&&e.length>1?e:[]}u(Pt,"singleOperandsOf");function Ft(t){return/^(?:short_var_declaration|range_clause)$/.test(t.type)?d(l(t,"left")):/^(?:var_spec|parameter_declaration)$/.test(t.type)?$(t,"name"):[]}u(Ft,"variablesOf");var je={handles:u(t=>t.endsWith(".go"),"handles"),sitesOf:u((t,e)=>w("go",e,n=>ft(n,t,e)),"sitesOf"),tokensOf:u((t,e)=>w("go",e,n=>Y(n,e)),"tokensOf"),declarationsOf:u((t,e)=>w("go",e,n=>nt(n,e)),"declarationsOf"),async watch(t){let e=new Map;for(let n of t)e.set(n.path,await w("go",n.text,r=>st(r,n))??n.text);return e},withSwitches:u(async(t,e)=>await w("go",t.text,n=>et(n,t,e))??t.text,"withSwitches"),async withTaps({path:t,text:e},n,r){let i=await mt(t,r);return w("go",e,o=>dt(o,{path:t,text:e,constraint:i},n))},compilesInRun:!0};export{je as goWatcher};
