import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as Q}from"./chunk-B5D5OXFY.js";import{a as x,b as z}from"./chunk-AN3N3ZQW.js";import{a as H,b as N,c as j,d as v,e as O}from"./chunk-SNMME4YV.js";import{a as w,b as h,c as d,d as U,e as $,f as T,g as K}from"./chunk-A2IZ22VU.js";import{a as D,b as V,c as b}from"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{a as L}from"./chunk-WZDK563F.js";import{b as u,c as W,d as M,e as c,f as C}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as R}from"./chunk-7LX54XUB.js";import"./chunk-XPW3MXNN.js";import{a as F}from"./chunk-X3MCBKT5.js";import{a as i}from"./chunk-JXQA2DPP.js";var Y=`var onusIDs = [...]int{ONUSIDS}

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
`;var ut=["io/ioutil","os","runtime","strconv","strings"],k=class{static{i(this,"GoRuntime")}#t;#e=[];constructor(t){this.#t=`onus${F(t).slice(0,8)}`}hit(t){return`${this.#t}Hit(${this.#e.push(t)-1})`}isOn(t){return`${this.#t}Break == "${t}" && ${this.hit(t)}`}around(t,n,r){let o=t.children.find(({type:l})=>l==="package_clause");if(!o||this.#e.length===0)return n;let s=ut.map(l=>`; import ${this.#t}_${l.replace(/.*\//,"")} "${l}"`).join(""),a=Y.replaceAll("ONUSIDS",this.#e.join(", ")).replace(/\bonus(?=[A-Z_])/g,this.#t);return`${z(n,[x(o.stop,s),...r])}
${a}`}};var lt=/^\s*(?!default\b)\w+:\s*(?:\/\/.*)?$/m,ft=/[\p{L}\p{N}_]+(?:, *[\p{L}\p{N}_]+)+(?= *:=)/gu;function q(e,{path:t,text:n},r){let o=new k(t),s=R(r,({site:l})=>l),a=O(e,t,n).flatMap(({node:l},f)=>{let p=u(l,"body"),m=s.get(f);if(!p||!m)return[];let g=ct(l,n),S=i(y=>!lt.test(y)&&!y.match(ft)?.some(A=>A.split(/, */).some(it=>g.has(it))),"fitsBranch"),_=(S(c(p,n))?m:[]).filter(y=>S(y.text)).map(y=>`if ${o.isOn(y.id)} ${y.text} else `);return _.length>0?{...h(p),before:`{ ${_.join("")}`,after:" }"}:[]});return o.around(e,n,a)}i(q,"withSwitches");function ct(e,t){let n=["receiver","parameters","result"].flatMap(r=>d(u(e,r))).flatMap(r=>W(r,"name")).map(r=>c(r,t));return new Set(n.filter(r=>r!=="_"))}i(ct,"signatureNames");function J(e,t){return Q(e,({children:n},r)=>{let o=n[r];if(!/^(?:type_spec|field_declaration)$/.test(o.type))return;let s=c(u(o,"tag"),t).slice(1,-1).match(/\S+/g)??[];return{name:c(u(o,"name")??u(o,"type"),t),traits:s.sort()}})}i(J,"declarationsOf");function X(e,{path:t,text:n,probes:r}){let o=new k(t),s=[],a=new Set,l=O(e,t,n).flatMap((f,p)=>{let m=r.get(p);if(m===void 0)return[];let g=o.hit(m);return f.condition&&!a.has(f.condition)?(a.add(f.condition),[pt(f.condition,n),Z(f,g)]):f.holder!==e||f.kind==="function"?Z(f,g):(s.push(`var _ = ${g}
`),[])});return o.around(e,n,l)+s.join("")}i(X,"withProbes");function pt(e,t){let n=e.end>e.line?`/*line :${e.line}:1*/`:"";return{...h(e),before:`(false && (${c(e,t)}) || ${n}(`,after:"))"}}i(pt,"withCopy");function Z({kind:e,node:t,holder:n},r){if(e==="arm")return{...h(t),before:`(${r} == true && (`,after:"))"};if(e==="function")return x((u(t,"body")??t).start+1,`${r};`);if(t.field==="alternative")return{...h(t),before:`{${r};`,after:"}"};let o=n.type==="labeled_statement"&&/^(?:for|select|\w+_switch)_statement$/.test(t.type);return x(o?n.start:t.start,`${r};`)}i(Z,"probeAt");var mt=[[/^(?:u?int\d*|float\d+|byte|rune|time\.Duration|len|cap|math\.\w+|strings\.(?:Count|\w*Index\w*))$/,"number"],[/^(?:string|fmt\.Sprint\w*|strconv\.(?:Itoa|Quote|Format\w+)|strings\.(?:Join|Trim\w*|To\w+|Replace\w*|Repeat))$|\.String$/,"string"],[/^(?:bool|errors\.(?:Is|As)|\w+\.(?:Contains\w*|Has(?:Prefix|Suffix)|Equal\w*))$/,"boolean"],[/^\[\]|^(?:append|strings\.(?:Split|Fields))$/,"array"]],dt={number:"0",string:'""',boolean:"false",array:"nil"},gt=/^(?:\*|map\[|chan\b|func\b|interface\b|(?:error|any)$)/;function P(e){return mt.find(([t])=>t.test(e))?.[1]}i(P,"kindNamed");function I(e,t){let n=u(e,"result");return n?.type!=="parameter_list"?n?[c(n,t)]:[]:d(n).flatMap(r=>Array(W(r,"name").length||1).fill(c(u(r,"type"),t)))}i(I,"resultTypesOf");function tt(e,t){let n=e.children.filter(({type:o})=>/^(?:function|method)_declaration$/.test(o)),r=i(o=>`${u(o,"receiver")?".":""}${c(u(o,"name"),t)}`,"nameOf");return new Map([...R(n,r)].flatMap(([o,[s,...a]])=>s&&a.length===0&&!u(s,"type_parameters")?[[o,I(s,t)]]:[]))}i(tt,"resultsByName");function B(e){let t=P(e);return t?dt[t]:gt.test(e)?"nil":`*new(${e})`}i(B,"emptyValueOf");function E(e,t){let n=u(e,"operator")?.type??"";switch(e?.type){case"int_literal":case"float_literal":return"number";case"interpreted_string_literal":case"raw_string_literal":return"string";case"true":case"false":return"boolean";case"parenthesized_expression":return E(d(e)[0],t);case"call_expression":return P(c(u(e,"function"),t));case"unary_expression":return n==="!"?"boolean":n==="-"?"number":void 0;case"binary_expression":return/^(?:[=!<>]=|[<>]|&&|\|\|)$/.test(n)?"boolean":n==="+"?E(u(e,"left"),t)??E(u(e,"right"),t):"number";default:return}}i(E,"kindOf");function G(e,t,n=""){let r=c(e,t),o=/^(?:binary|unary)_expression$/.test(e.type)?`(${r})`:r,s=(()=>{if(/^(?:0|[1-9]\d{0,14})$/.test(r))return String(Number(r)+1);if(r==="true"||r==="false")return String(r!=="true");if(r!=="nil")switch(P(n)??E(e,t)){case"number":return`${r} + 1`;case"string":return`"wrong" + ${r}`;case"boolean":return`!${o}`;case"array":return`${o}[:0]`;default:return n&&!/\{\s*\}$/.test(r)?ht(r,n):void 0}})();return s===void 0?void 0:$(e,s,t)}i(G,"otherValue");function ht(e,t){let n=B(t);return`func(${t}) ${t} { return ${n} }(${e})`}i(ht,"withoutValue");var _t=/^(?:block|statement_list|func_literal)$/,bt=[[/^strconv\.(?:Atoi|Parse(?:Int|Uint|Float))$/,["int"]],[/^strconv\.ParseBool$/,["bool"]],[/^(?:strconv\.Unquote|strings\.Cut\w*|filepath\.(?:Abs|Rel))$/,["string"]],[/^(?:json\.Marshal\w*|\w+\.Read(?:All|File))$/,["[]byte"]]];function et(e,t,n){let r=U(e.node,(s,a)=>!_t.test(s.type)&&s.field!=="alternative"&&!v(s,a,t)),o=r.filter(({field:s})=>s==="condition"&&!N(e.node,t)).map(s=>T(s,V)[0]??$(s,`!(${c(s,t)})`,t));return[...wt(e,t,n),...b("condition",o),...b("boundary",r.flatMap(s=>T(s,D)))].slice(0,6)}i(et,"breaksOf");function nt({node:e},t){let n=e.type==="if_statement"&&!N(e,t)&&u(e,"condition");if(n){let l=`(${c(n,t)})`;return b("condition",["false &&","true ||"].map(f=>$(n,`${f} ${l}`,t)))}let r=e.type==="short_var_declaration"?rt(e):void 0,[o,s]=d(u(r,"arguments"));if(!r||o?.type!=="identifier"||s||d(u(e,"left")).length>1)return[];let a=`if false { _ = ${c(r,t)} }`;return b("value",[$(r,`${c(o,t)}; ${a}`,t)])}i(nt,"withdrawalsOf");function rt(e){let[t,...n]=d(u(e,"right"));return t?.type==="call_expression"&&n.length===0?t:void 0}i(rt,"onlyCallIn");function St(e,t,n){let r=c(u(rt(e),"function"),t),o=n.get(r.replace(/.*\./s,"."))??bt.find(([a])=>a.test(r))?.[1]??[],s=d(u(e,"left")).flatMap((a,l)=>{let[f,p]=[c(a,t),o[l]],m=f!=="_"&&p&&p!=="error"&&G(a,t,p);return m?[{...h(e),text:`${c(e,t)}; ${f} = ${m.text}`}]:[]});return b("value",s.slice(0,1))}i(St,"withResultChanged");function wt({node:e,scope:t},n,r){let o=b("left-out",[{...h(e),text:`if false { ${c(e,n)} }`}]),s=i((f,p=[])=>b("value",d(f).flatMap((m,g)=>G(m,n,p[g])??[]).slice(0,1)),"firstOther"),a=H(u(t,"body")).at(-1)===e,l=u(e,"right");if(l&&v(l,e,n))return[];switch(e.type){case"return_statement":{let f=d(e)[1],p=d(f),m=I(t,n),g=p.at(-1);if(p.length!==m.length||!g)return a?[]:o;if(m.at(-1)==="error"&&g.type!=="nil"&&(p.length===1||!a))return a?s(f,m):o;let _=s(f,m);return _.length>0||a?_:o}case"short_var_declaration":{let f=d(l).length===d(u(e,"left")).length?s(l):[];return f.length>0?f:St(e,n,r)}case"const_declaration":return M(e,"const_spec").flatMap(f=>s(u(f,"value")));case"var_declaration":return M(e,"var_spec").flatMap(f=>s(u(f,"value"),[c(u(f,"type"),n)]));case"assignment_statement":return/^_\s*=\s*\w+$/.test(c(e,n))?[]:/^(?:true|false|\d+)$/.test(c(l,n))?[...s(l),...o]:o;case"expression_statement":return/\.(?:R?(?:Un)?[lL]ock|Grow)\(/.test(c(e,n))?[]:o;default:return/^(?:inc|dec|send|go|break|continue)_statement$/.test(e.type)?o:[]}}i(wt,"mainBreaks");function st(e,t){let n=u(e,"body"),r=I(e,t).map(B).join(", ");return n&&{...h(n),emptied:`{ ${`return ${r}`.trim()};${c(n,t).slice(1)}`}}i(st,"bodyOf");var $t=/^(?:comment|block|statement_list|else|[\s,;()]*)$/;function ot(e,t,n){let r=i(s=>C(s,n,(a,l)=>{if(l)return $t.test(a.type)||a.field==="alternative"||v(a,l,n)?"":L(a,n)?"any":a.type==="func_literal"?"func":a.type.endsWith("string_literal")?c(a,n):void 0}).slice(0,16),"shapeOf"),o=tt(e,n);return O(e,t,n).map(s=>{let{kind:a,node:l,parent:f,quiet:p,excluded:m,name:g}=s;if(a==="module")return{kind:a,start:0,end:n.length,shape:"",quiet:p};let S={kind:a,...h(l),parent:f,quiet:p,excluded:m};if(a==="function")return{...S,name:g,shape:r(u(l,"parameters")??l),body:st(l,n)};let _=a==="statement"?et(s,n,o):void 0,y=_&&nt(s,n),A=p==="logging"?p:r(j(l,n)??l);return{...S,shape:A,breaks:_,withdrawals:y}})}i(ot,"sitesIn");var be={handles:i(e=>e.endsWith(".go"),"handles"),sitesOf:i((e,t)=>w("go",t,n=>ot(n,e,t)),"sitesOf"),tokensOf:i((e,t)=>w("go",t,n=>K(n,t)),"tokensOf"),declarationsOf:i((e,t)=>w("go",t,n=>J(n,t)),"declarationsOf"),async watch(e){let t=new Map;for(let n of e)t.set(n.path,await w("go",n.text,r=>X(r,n))??n.text);return t},withSwitches:i(async(e,t)=>await w("go",e.text,n=>q(n,e,t))??e.text,"withSwitches"),compilesInRun:!0};export{be as goWatcher};
