import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as I}from"./chunk-GD2GIWTJ.js";import{a as G}from"./chunk-ADI5LYYL.js";import{a as A}from"./chunk-Z52J44N6.js";import{e as x}from"./chunk-HJCOP65Z.js";import{e as E}from"./chunk-SNMME4YV.js";import{a as O,b as S,c as T,g as R}from"./chunk-A2IZ22VU.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-KRKGC4IL.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import{b as m,c as b,d as h,e as p}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as w}from"./chunk-7LX54XUB.js";import{a as N,b as y,e as U}from"./chunk-OVOQX3VL.js";import{b as k}from"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as i}from"./chunk-JXQA2DPP.js";import{posix as $}from"node:path";var v=/^"(bufio|bytes|cmp|context|encoding\/json|errors|fmt|io|io\/fs|io\/ioutil|iter|maps|math|math\/bits|os|path|path\/filepath|reflect|regexp|slices|sort|strconv|strings|sync|sync\/atomic|testing|time|unicode|unicode\/utf8)"$/,F=/^(_|init|main|any|bool|byte|comparable|error|rune|string|u?int\d*|uintptr|(float|complex)\d*|true|false|iota|nil|append|cap|clear|close|copy|delete|imag|len|make|max|min|new|panic|print(ln)?|real|recover)$/;function M(s,t){return s.children.flatMap(e=>{if(e.type==="function_declaration"){let n=p(m(e,"name"),t);return m(e,"body")&&!F.test(n)?{name:n,...S(e)}:[]}return(e.type==="import_declaration"?h(e,"import_spec"):[]).filter(n=>v.test(p(n,t))).map(n=>({name:p(n,t).replace(/.*\/|"/g,""),...S(e.children.includes(n)?e:n)}))})}i(M,"dormantIn");var C=`# In a recording, \`go test\` runs a package's test binary through this. It starts the binary once for each test file, and
# gives each start an output folder of its own. $ONUS_PARTS has a line of test names for each file.
binary=$1
shift
status=0
part=0
for names in $(awk -F '\\t' '
  FILENAME == ARGV[1] { asked[$2]; next }
  { names = "_"; for (at = 1; at <= NF; at++) if ($at in asked) names = names "|" $at; print names }
' "$ONUS_TOOLS/$ONUS_REQUEST" "$ONUS_TOOLS/$ONUS_PARTS"); do
  out=$ONUS_OUT/parts/$part
  mkdir -p "$out"
  ONUS_OUT=$out "$binary" "-test.run=^($names)\\$$ONUS_SUBTESTS" "$@" 2>&1
  code=$?
  echo "$code" >"$out/exit"
  [ "$code" = 0 ] || status=$code
  part=$((part + 1))
done
exit "$status"
`;var L=`# Sourced. An overlay adds the recorder to the standard library, where only a test binary's main package reaches it, so
# nothing else is compiled again. Go refuses to overlay a toolchain that it has downloaded.
onus_root=$(go env GOROOT)
case $onus_root in
"$(go env GOMODCACHE)"/*) ;;
*)
  printf '{"Replace":{"%s":"%s","%s":"%s"}}' \\
    "$onus_root/src/internal/onusrecord/recorder.go" "$ONUS_TOOLS/recorder.go" \\
    "$onus_root/src/testing/internal/testdeps/onus.go" "$ONUS_TOOLS/import-recorder.go" >"$ONUS_OUT/overlay.json"
  GOFLAGS="$(go env GOFLAGS) -overlay=$ONUS_OUT/overlay.json"
  export GOFLAGS
  ;;
esac

# Arguments: the script's build flags. Lists what is compiled into the test binary, as lines of a kind, a folder and a name.
onus_list_inputs() {
  template=
  for kind in GoFiles CgoFiles SFiles HFiles SysoFiles EmbedFiles; do
    template="$template{{range .$kind}}{{printf \\"$kind\\\\t%s\\\\t%s\\\\n\\" \\$.Dir .}}{{end}}"
  done
  go list -deps -test -f "{{if not .Standard}}$template{{end}}" "$@" $(onus_packages 1) >"$ONUS_OUT/listing" &&
    mv "$ONUS_OUT/listing" "$ONUS_OUT/inputs.tsv"
}
`;var D=`// Package onusrecord records the repository's paths that a test binary touches. Its name sorts before os and it needs
// no more than os does, so it is initialised first, and sees what variables, init and TestMain read.
package onusrecord

import (
	"internal/testlog"
	"runtime"
	"syscall"
)

var repository, record string

type logger struct{}

func init() {
	out, _ := syscall.Getenv("ONUS_OUT")
	root, _ := syscall.Getenv("ONUS_REPO")
	if out == "" || root == "" {
		return
	}
	repository, record = resolve(root, 0), out+"/touches"
	testlog.SetLogger(logger{})
	write("started", "")
}

func (logger) Getenv(string) {}

func (logger) Chdir(path string) { touch("sought", path) }

func (logger) Stat(path string) { touch("sought", path) }

// The log does not tell a file from a folder, nor from a program that is started.
func (logger) Open(path string) {
	var callers [4]uintptr
	frames := runtime.CallersFrames(callers[:runtime.Callers(2, callers[:])])
	for more := true; more; {
		var frame runtime.Frame
		if frame, more = frames.Next(); frame.Function == "os.StartProcess" {
			write("blind", "it started "+path[lastSlash(path)+1:]+", which cannot be watched")
		}
	}
	touch("listed", path)
}

// A file always counts as read, because even a caller of Stat may want its size.
func touch(folderKind, path string) {
	kind := "read"
	var status syscall.Stat_t
	if syscall.Stat(path, &status) != nil {
		kind = "absent"
	} else if status.Mode&syscall.S_IFMT == syscall.S_IFDIR {
		kind = folderKind
	}
	if path == "" || path[0] != '/' {
		folder, _ := syscall.Getwd()
		path = folder + "/" + path
	}
	writeOwn(kind, resolve(path, 0))
}

func writeOwn(kind, path string) {
	if size := len(repository); path == repository {
		write(kind, "")
	} else if repository != "" && len(path) > size && path[:size+1] == repository+"/" {
		write(kind, path[size+1:])
	}
}

func lastSlash(path string) int {
	at := len(path) - 1
	for at >= 0 && path[at] != '/' {
		at--
	}
	return at
}

// Gives the real path, which need not exist. Each link on the way counts as read.
func resolve(path string, depth int) string {
	at := lastSlash(path)
	if at < 0 {
		return ""
	}
	folder, name := resolve(path[:at], depth), path[at+1:]
	if name == ".." && folder != "" {
		return folder[:lastSlash(folder)]
	}
	if name == "" || name == "." || name == ".." {
		return folder
	}
	var target [4096]byte
	size, err := syscall.Readlink(folder+"/"+name, target[:])
	if err != nil || depth > 20 {
		return folder + "/" + name
	}
	writeOwn("read", folder+"/"+name)
	if target[0] == '/' {
		return resolve(string(target[:size]), depth+1)
	}
	return resolve(folder+"/"+string(target[:size]), depth+1)
}

// Nothing is shared between calls, because a lock would hide races from the race detector.
func write(kind, text string) {
	const digits = "0123456789abcdef"
	line := []byte(\`["\` + kind + \`","\`)
	for _, letter := range []byte(text) {
		if letter < ' ' || letter == '"' || letter == '\\\\' {
			line = append(line, '\\\\', 'u', '0', '0', digits[letter>>4], digits[letter&15])
		} else {
			line = append(line, letter)
		}
	}
	if file, err := syscall.Open(record, syscall.O_WRONLY|syscall.O_APPEND|syscall.O_CREAT|syscall.O_CLOEXEC, 0666); err == nil {
		syscall.Write(file, append(line, "\\"]\\n"...))
		syscall.Close(file)
	}
}
`;var Q=/\bos\.(?:Setenv|Unsetenv|Clearenv|Chdir)\b/,J=/(?<=^\t|^import )"[^"\n]+"(?=\r?$)|[\p{L}\p{N}_]+/gmu,W=new WeakMap;async function z(s,t,e){let l=[...e.entries].filter(([c])=>c!==s&&c.endsWith(".go")&&y(c)===y(s)),n=await Promise.all(l.map(([,c])=>V(c))),a=i(c=>n.some(f=>f.has(c)),"isElsewhere"),[r,o]=await Promise.all([t,e].map(async c=>{let f=await c.readText(s),g=t.has(s)&&e.has(s);return f===void 0?[]:O("go",f,j=>X(j,f,a,g))}));if(!r||!o)return!1;let d=i(c=>JSON.stringify(c.flatMap(({isPassive:f,code:g})=>f?[]:g)),"activeIn"),u=i(c=>f=>!c.some(({code:g})=>g===f.code),"missingFrom"),_=[...r.filter(u(o)),...o.filter(u(r))];return d(r)!==d(o)||_.some(({leavesState:c})=>c)?!1:[...k(_,i(({names:c})=>[...r,...o].filter(({words:f})=>c.some(g=>f.has(g))),"usersOf"))].every(({isPassive:c,isImport:f,names:g})=>c&&(f||!g.some(a)))}i(z,"staysInTestFile");async function V(s){let t=W.get(s)??new Set((await s.read()).toString().match(J));return W.set(s,t),t}i(V,"wordsIn");function X(s,t,e,l){let n=i((a,r,o)=>{let d=R(a,t).map(u=>u.text);return{code:a.type==="comment"?p(a,t):JSON.stringify(d),names:r,words:new Set(d),isImport:a.type==="import_spec",isPassive:o&&!r.some(u=>u==="TestMain"||F.test(u)),leavesState:q(a,t)||Q.test(p(a,t))}},"partOf");return s.children.flatMap(a=>{if(a.type==="package_clause"||/^\/\/go:build /.test(p(a,t)))return l?n(a,[],!1):[];if(a.type==="comment")return/^\/\/go:/.test(p(a,t))?n(a,[],!1):[];if(a.type==="import_declaration")return h(a,"import_spec").map(o=>{let[d,u]=[p(m(o,"path"),t),p(m(o,"name"),t)],_=u||(/(\w+)(?:[./]v\d+)?"$/.exec(d)?.[1]??""),P=v.test(d)||e(d);return n(o,[_],P&&u!==".")});if(!a.type.endsWith("_declaration"))return[];let r=a.type==="var_declaration"&&h(a,"call_expression").length>0;return n(a,Y(a).map(o=>p(o,t)),!r)})}i(X,"partsIn");function Y(s){let t=m(s,"receiver");if(t)return h(t,"type_identifier").slice(0,1);let e=s.children.flatMap(l=>l.type.endsWith("_list")?l.children:l);return s.type==="function_declaration"?b(s,"name"):e.flatMap(l=>b(l,"name"))}i(Y,"namesOf");function q(s,t){let e=i((...r)=>r.flatMap(o=>h(s,o)),"all"),l=[...e("parameter_declaration","variadic_parameter_declaration","var_spec").flatMap(r=>b(r,"name")),...e("short_var_declaration","range_clause").flatMap(r=>T(m(r,"left")))],n=new Set(["_",...l.map(r=>p(r,t))]);return[...e("assignment_statement").flatMap(r=>T(m(r,"left"))),...e("inc_statement","dec_statement")].some(r=>!n.has(p(h(r,"identifier")[0],t)))}i(q,"assignsOutside");var Z={"go-record.sh":L,"go-package.sh":C,"recorder.go":D,"import-recorder.go":`package testdeps

import _ "internal/onusrecord"
`},Ut={runners:["go"],bodiesOf:i(async({path:s,text:t})=>await O("go",t,e=>tt(e,s,t))??[],"bodiesOf"),dormantIn:i(async s=>await O("go",s,t=>M(t,s))??[],"dormantIn"),staysInTestFile:z,batchesOf:i(s=>[...w(s,y).values()],"batchesOf"),partsOf:G,async command({tree:s,files:t},e){let l=w(await I(s,t),({file:r})=>r),n=t.map(r=>`${(l.get(r)??[]).map(({name:o})=>o).join("	")}
`),a=x(n.join(""),"parts");return{...e,command:`export ONUS_PARTS=${a.name}; . "$ONUS_TOOLS/go-record.sh"; ${e.command}`,tools:{...e.tools,...Z,...a.tools}}},async read(s,t){let e=await A()(s,t);if("blind"in e)return e;let l=t.files.get("inputs.tsv")?.toString();if(!l)return{blind:"Go did not list what its tests are built from"};for(let[n,a="",r=""]of l.split(`
`).map(o=>o.split("	"))){if(n==="CgoFiles")return{blind:`it is linked with the C code of ${$.basename(a)}`};if(!N(a,t.repoPath)||$.isAbsolute(r))continue;let o=i(d=>$.relative(t.repoPath,$.join(a,d)),"inPackage");n==="GoFiles"&&r.endsWith("_test.go")&&!s.files.includes(o(r))||(e[n==="GoFiles"?"loaded":"read"].push(o(r)),n==="EmbedFiles"&&e.listed.push(...U(y(r)).map(o)))}return e}};function tt(s,t,e){return E(s,t,e).flatMap(({kind:l,node:n},a)=>{let r=l==="function"?m(n,"body"):void 0;return r?{site:a,...S(r),outward:""}:[]})}i(tt,"bodiesIn");export{Ut as goRecorder};
