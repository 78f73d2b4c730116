import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as S}from"./chunk-GD2GIWTJ.js";import{a as b}from"./chunk-ADI5LYYL.js";import{a as w}from"./chunk-Z52J44N6.js";import{e as y}from"./chunk-UORDC7D5.js";import{e as _}from"./chunk-SNMME4YV.js";import{a as h,b as c}from"./chunk-A2IZ22VU.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-KRKGC4IL.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import{b as d,d as $,e as p}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as u}from"./chunk-7LX54XUB.js";import{a as g,b as m,e as O}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as n}from"./chunk-JXQA2DPP.js";import{posix as f}from"node:path";var F=/^"(bufio|bytes|cmp|context|errors|fmt|io|io\/fs|iter|maps|math|math\/bits|os|path|path\/filepath|reflect|regexp|slices|sort|strconv|strings|sync|sync\/atomic|time|unicode|unicode\/utf8)"$/,G=/^(_|init|main|any|bool|byte|comparable|error|rune|string|u?int\d*|uintptr|(float|complex)\d*|true|false|iota|nil|append|cap|clear|close|copy|delete|imag|len|make|max|min|new|panic|print(ln)?|real|recover)$/;function v(a,e){return a.children.flatMap(t=>{if(t.type==="function_declaration"){let r=p(d(t,"name"),e);return d(t,"body")&&!G.test(r)?{name:r,...c(t)}:[]}return(t.type==="import_declaration"?$(t,"import_spec"):[]).filter(r=>F.test(p(r,e))).map(r=>({name:p(r,e).replace(/.*\/|"/g,""),...c(t.children.includes(r)?t:r)}))})}n(v,"dormantIn");var k=`# In a recording, \`go test\` runs a package's test binary through this. It starts the binary once for each test file, and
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
`;var U=`# Sourced. An overlay adds the recorder to the standard library, where only a test binary's main package reaches it, so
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
`;var T=`// Package onusrecord records the repository's paths that a test binary touches. Its name sorts before os and it needs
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
`;var A={"go-record.sh":U,"go-package.sh":k,"recorder.go":T,"import-recorder.go":`package testdeps

import _ "internal/onusrecord"
`},at={runners:["go"],bodiesOf:n(async({path:a,text:e})=>await h("go",e,t=>E(t,a,e))??[],"bodiesOf"),dormantIn:n(async a=>await h("go",a,e=>v(e,a))??[],"dormantIn"),batchesOf:n(a=>[...u(a,m).values()],"batchesOf"),partsOf:b,async command({tree:a,files:e},t){let i=u(await S(a,e),({file:o})=>o),r=e.map(o=>`${(i.get(o)??[]).map(({name:l})=>l).join("	")}
`),s=y(r.join(""),"parts");return{...t,command:`export ONUS_PARTS=${s.name}; . "$ONUS_TOOLS/go-record.sh"; ${t.command}`,tools:{...t.tools,...A,...s.tools}}},async read(a,e){let t=await w()(a,e);if("blind"in t)return t;let i=e.files.get("inputs.tsv")?.toString();if(!i)return{blind:"Go did not list what its tests are built from"};for(let[r,s="",o=""]of i.split(`
`).map(l=>l.split("	"))){if(r==="CgoFiles")return{blind:`it is linked with the C code of ${f.basename(s)}`};if(!g(s,e.repoPath)||f.isAbsolute(o))continue;let l=n(N=>f.relative(e.repoPath,f.join(s,N)),"inPackage");t[r==="GoFiles"?"loaded":"read"].push(l(o)),r==="EmbedFiles"&&t.listed.push(...O(m(o)).map(l))}return t}};function E(a,e,t){return _(a,e,t).flatMap(({kind:i,node:r},s)=>{let o=i==="function"?d(r,"body"):void 0;return o?{site:s,...c(o),outward:""}:[]})}n(E,"bodiesIn");export{at as goRecorder};
