import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{a as y}from"./chunk-7VEJ36TB.js";import{d as m}from"./chunk-IHHAUQX7.js";import{a as g,b as u}from"./chunk-H2YAYYSG.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as h}from"./chunk-MIBIA5SI.js";import"./chunk-KYR2YGUM.js";import{a as c,b as f,e as p}from"./chunk-OVOQX3VL.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import{a as n}from"./chunk-JXQA2DPP.js";import{posix as d}from"node:path";var O=`# Sourced. An overlay adds the recorder to the standard library, where only a test binary's main package reaches it, so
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
`;var S=`// Package onusrecord records the repository's paths that a test binary touches. Its name sorts before os and it needs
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
`;var v={"go-record.sh":O,"recorder.go":S,"import-recorder.go":`package testdeps

import _ "internal/onusrecord"
`},x={runners:["go"],bodiesOf:n(async({path:r,text:e})=>await g("go",e,t=>k(t,r,e))??[],"bodiesOf"),command:n(async(r,e)=>({...e,command:`. "$ONUS_TOOLS/go-record.sh"; ${e.command}`,tools:{...e.tools,...v}}),"command"),async read(r,e){let t=await y()(r,e);if("blind"in t)return t;let i=e.files.get("inputs.tsv")?.toString();if(!i)return{blind:"Go did not list what its tests are built from"};for(let[o,a="",s=""]of i.split(`
`).map(l=>l.split("	"))){if(o==="CgoFiles")return{blind:`it is linked with the C code of ${d.basename(a)}`};if(!c(a,e.repoPath)||d.isAbsolute(s))continue;let l=n(w=>d.relative(e.repoPath,d.join(a,w)),"inPackage");t[o==="GoFiles"?"loaded":"read"].push(l(s)),o==="EmbedFiles"&&t.listed.push(...p(f(s)).map(l))}return t}};function k(r,e,t){return m(r,e,t).flatMap(({kind:i,node:o},a)=>{let s=i==="function"?h(o,"body"):void 0;return s?{site:a,...u(s),outward:""}:[]})}n(k,"bodiesIn");export{x as goRecorder};
