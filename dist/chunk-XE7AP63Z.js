import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as u}from"./chunk-GD2GIWTJ.js";import{e as m}from"./chunk-U6I5QTGJ.js";import{a as $}from"./chunk-7VEJ36TB.js";import{d as S}from"./chunk-NXL4L4M7.js";import{a as O,b as y}from"./chunk-AOWGQ7FW.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import"./chunk-KRKGC4IL.js";import"./chunk-CU7MJN4J.js";import"./chunk-STRXNXKP.js";import{b as g}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as h}from"./chunk-7LX54XUB.js";import{a as p,b as c,e as f}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import"./chunk-PKAKSO3I.js";import{a as l}from"./chunk-JXQA2DPP.js";import{posix as d}from"node:path";var _=`# In a recording, \`go test\` runs a package's test binary through this. It starts the binary once for each test file, and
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
`;var b=`# Sourced. An overlay adds the recorder to the standard library, where only a test binary's main package reaches it, so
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
`;var w=`// Package onusrecord records the repository's paths that a test binary touches. Its name sorts before os and it needs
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
`;var T={"go-record.sh":b,"go-package.sh":_,"recorder.go":w,"import-recorder.go":`package testdeps

import _ "internal/onusrecord"
`},K={runners:["go"],bodiesOf:l(async({path:o,text:t})=>await O("go",t,e=>F(e,o,t))??[],"bodiesOf"),batchOf:c,async command({tree:o,files:t},e){let n=h(await u(o,t),({file:r})=>r),a=t.map(r=>`${(n.get(r)??[]).map(({name:i})=>i).join("	")}
`),s=m(a.join(""),"parts");return{...e,command:`export ONUS_PARTS=${s.name}; . "$ONUS_TOOLS/go-record.sh"; ${e.command}`,tools:{...e.tools,...T,...s.tools}}},async read(o,t){let e=await $()(o,t);if("blind"in e)return e;let n=t.files.get("inputs.tsv")?.toString();if(!n)return{blind:"Go did not list what its tests are built from"};for(let[a,s="",r=""]of n.split(`
`).map(i=>i.split("	"))){if(a==="CgoFiles")return{blind:`it is linked with the C code of ${d.basename(s)}`};if(!p(s,t.repoPath)||d.isAbsolute(r))continue;let i=l(k=>d.relative(t.repoPath,d.join(s,k)),"inPackage");e[a==="GoFiles"?"loaded":"read"].push(i(r)),a==="EmbedFiles"&&e.listed.push(...f(c(r)).map(i))}return e}};function F(o,t,e){return S(o,t,e).flatMap(({kind:n,node:a},s)=>{let r=n==="function"?g(a,"body"):void 0;return r?{site:s,...y(r),outward:""}:[]})}l(F,"bodiesIn");export{K as goRecorder};
