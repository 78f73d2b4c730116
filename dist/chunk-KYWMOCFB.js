import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as w,c as y,d as g}from"./chunk-42D4M6CT.js";import{a as u}from"./chunk-Z52J44N6.js";import{a as h,c,d as m}from"./chunk-A2IZ22VU.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as l,d as _,e as p}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import"./chunk-OVOQX3VL.js";import"./chunk-ZXTOR2W5.js";import"./chunk-X3MCBKT5.js";import{a}from"./chunk-JXQA2DPP.js";var E=`"""Records the repository's paths that a process touches. Any Python may load this, so its syntax stays within 2.7."""

import errno
import os
import posix
import re
import sys

HERE = os.path.dirname(__file__)
REPOSITORY = os.path.realpath(os.environ.get("ONUS_REPO", "/"))
RECORD = os.environ.get("ONUS_OUT", "") + "/touches"
STANDARD_LIBRARY = os.path.dirname(os.__file__) + "/"

INSTALLED = re.compile(r"/(site|dist)-packages/")
RUNNER = re.compile(r"/(_pytest|pluggy|xdist|execnet|coverage)/|/onus_\\w+\\.py$")
RUNNER_SEARCH = re.compile(r"/_pytest/(main|pathlib|python|nodes|doctest|config/\\w+)\\.py$|/onus_\\w+\\.py$")
PACKAGE_SEARCH = re.compile(r"/importlib[/_]metadata\\b|/pkg_resources/")
ASKS_EXISTENCE = re.compile(r"_?(l?exists|is_?(file|dir|link|symlink|mount)|realpath|joinrealpath|resolve|samefile)$")
VERSION_FILE = re.compile(r"/_*version_*\\.py$")
PYTHON = re.compile(r"(.*[/ ])?python[\\d.]*$")
# These read no file that their arguments do not name.
TEXT_FILTERS = ("cat", "less", "more", "head", "tail", "wc", "sort", "tr", "sed")
# These extensions open files through Python or not at all.
HARMLESS_EXTENSIONS = re.compile(
    r"(markupsafe|yaml|_yaml|pydantic|pydantic_core|charset_normalizer|coverage|regex|rpds|tomli|numpy|greenlet|wrapt"
    r"|simplejson|ujson|orjson|msgpack|msgspec|multidict|yarl|frozenlist|propcache|aiohttp|sqlalchemy|zope|hypothesis"
    r"|time_machine|_time_machine|bcrypt|cryptography|_cffi_backend|\\w+__mypyc)(\\.|$)"
)
# Native code reaches files, programs and other libraries only through names such as these.
REACHES_FILES = re.compile(
    br"(open(at|dir)?|stat(at|x)?|access(at)?|glob|scandir|nftw|readlink(at)?)(64)?(_2)?\\0|(exec[lv]p?e?|spawnp?|system|syscall)\\0"
    br"|basic_filebuf|basic_i?fstream|filesystem|lib(?!(c|m|rt|pthread|gcc_s|stdc\\+\\+)\\.so)[\\w+.-]+\\.so"
)
LARGEST_SEARCHED = 8 * 2**20

# Bound now, because tests may patch them.
_open, _read, _write, _close, _readlink = posix.open, posix.read, posix.write, posix.close, posix.readlink
_getcwd, _access, _frame, _environ = posix.getcwd, posix.access, sys._getframe, os.environ
_decode = getattr(os, "fsdecode", str)
APPEND = os.O_WRONLY | os.O_APPEND | os.O_CREAT
ESCAPED = re.compile(r'["\\\\\\x00-\\x1f]')
written = set()
plain_paths = set()
version_files = set()


def write(kind, text):
    """The file is opened for each line, because a process may close every descriptor that it has."""
    if (kind, text) in written:
        return
    line = '["%s","%s"]\\n' % (kind, ESCAPED.sub(lambda found: "\\\\u%04x" % ord(found.group()), text))
    descriptor = _open(RECORD, APPEND, 0o666)
    try:
        _write(descriptor, line.encode("utf-8", "replace"))
    finally:
        _close(descriptor)
    written.add((kind, text))


def is_own(path):
    return (path + "/").startswith(REPOSITORY + "/") and not INSTALLED.search(path) and "/__pycache__" not in path


def read_link(path):
    write("read", path[len(REPOSITORY) + 1 :])


def resolve(path, on_link=read_link, depth=0):
    """The real path, which need not exist. \`on_link\` gets each of the repository's links on the way."""
    real = ""
    for name in path.split("/"):
        if name in ("", ".", ".."):
            real = real.rpartition("/")[0] if name == ".." else real
            continue
        folder, real = real, real + "/" + name
        if real in plain_paths or depth > 20:
            continue
        try:
            target = _readlink(real)
        except OSError as error:
            if error.errno == errno.EINVAL:
                plain_paths.add(real)
            continue
        if is_own(real):
            on_link(real)
        real = resolve(target if target.startswith("/") else folder + "/" + target, on_link, depth + 1)
    return real


def callers():
    """The frames of the standard library that lead here, as (file, function), and the file that called into them."""
    frame, passed = _frame(), []
    while frame:
        file = frame.f_code.co_filename
        if file.startswith("<frozen ") or (file.startswith(STANDARD_LIBRARY) and not INSTALLED.search(file)):
            passed.append((file, frame.f_code.co_name))
        elif not file.startswith(HERE):
            return passed, file
        frame = frame.f_back
    return passed, ""


def kind_of(action, path):
    """What matters about a path, judged by who touched it. None for a search whose outcome is recorded otherwise."""
    passed, owner = callers()
    files, functions = [file for file, _ in passed], [function for _, function in passed]
    is_import = any("importlib._bootstrap" in file for file in files[:1])
    if action != "open":
        if is_import or any(PACKAGE_SEARCH.search(file) for file in files + [owner]):
            return None
        if RUNNER_SEARCH.search(owner) and "onus_results" in sys.modules:
            return "sought" if path.endswith(("/conftest.py", "/__init__.py")) else None
    if action == "list":
        return "listed"
    if action == "stat" and any(ASKS_EXISTENCE.match(function) for function in functions):
        return "sought"
    # Tracebacks and warnings quote a source, and only \`inspect\` hands its text to the caller.
    is_quoted = any("linecache" in file for file in files) and "findsource" not in functions
    is_code = RUNNER.search(owner) or is_quoted or "get_code" in functions or any("runpy" in file for file in files)
    return "loaded" if is_code and path.endswith(".py") else "read"


def touch(action, path, folder=None):
    """\`action\` is "open", "stat" or "list", or a kind that is already known. \`folder\` is a descriptor."""
    if isinstance(path, int):
        if action != "list":
            return
        path, folder = ".", path
    try:
        path = _decode("." if path is None else path)
    except TypeError:
        return
    if path == RECORD or "\\0" in path:
        return
    if not path.startswith("/"):
        try:
            path = (_getcwd() if folder is None else _readlink("/proc/self/fd/%d" % folder)) + "/" + path
        except OSError:
            return None if folder is None else write("blind", "it opened a path from a folder's descriptor")
    links = []
    path = resolve(path, links.append)
    if not links and not is_own(path):
        return
    kind = kind_of(action, path) if action in ("open", "stat", "list") else action
    if not kind:
        return
    for link in links:
        read_link(link)
    if not is_own(path):
        return
    if not _access(path, os.F_OK):
        kind = "absent"
    elif kind == "read" and _access(path + "/.", os.F_OK):
        kind = "sought"
    if kind in ("loaded", "read") and holds_pretend_version(path):
        write("constant", path[len(REPOSITORY) + 1 :])
    write(kind, path[len(REPOSITORY) + 1 :])


def bytes_of(path, size):
    descriptor = _open(path, os.O_RDONLY)
    try:
        return _read(descriptor, size)
    finally:
        _close(descriptor)


def start_of(path):
    return bytes_of(path, 4096).decode("latin-1")


def may_reach_files(extension):
    code = bytes_of(extension, LARGEST_SEARCHED)
    return len(code) == LARGEST_SEARCHED or REACHES_FILES.search(code)


def holds_pretend_version(path):
    """Every sandbox builds with this version. Reading the file leads back here, so it is looked at only once."""
    if not VERSION_FILE.search(path) or path in version_files:
        return False
    version_files.add(path)
    return "9999.0.0" in start_of(path)


def may_do_more(sed_words):
    """Any script but one substitution may read files or start programs."""
    others = [word for word in sed_words if not re.match(r"-(i.*|[nEr]+)\\Z", word)]
    return not others or any(word.startswith("-") for word in others) or not re.match(r"s/[^/\\n]*/[^/\\n]*/g?\\Z", others[0])


def on_start(program, words, env, cwd=None):
    """A child is watched if it is a Python that will load this file."""
    words = [_decode(word) for word in words]
    env = dict((_decode(name), _decode(value)) for name, value in (_environ if env is None else env).items())
    program = _decode(program)
    is_plain_command = program == "/bin/sh" and len(words) == 3 and re.match(r" *[\\w./][\\w ./=:,@+-]*\\Z", words[2])
    if is_plain_command:
        words = words[2].split()
        program = words[0]
    name = program.rpartition("/")[2]
    folders = [_decode(cwd or ".")] if "/" in program else env.get("PATH", "/bin:/usr/bin").split(":")
    places = [program if program.startswith("/") else folder + "/" + program for folder in folders]
    found = [place for place in places if touch("sought", place) or _access(place, os.X_OK)]
    if not found:
        return is_plain_command and write("blind", "it ran a shell command, which cannot be watched")
    if name in TEXT_FILTERS and not is_own(resolve(found[0])) and not (name == "sed" and may_do_more(words[1:])):
        for word in words[1:]:
            for path in (word, word[2:], word.partition("=")[2]) if word.startswith("-") else (word,):
                touch("read", path if path.startswith("/") else _decode(cwd or ".") + "/" + path)
        return
    line = start_of(found[0]).partition("\\n")[0]
    if line.startswith("#!"):
        touch("read", found[0])
    is_python = PYTHON.match(line.strip() if line.startswith("#!") else name)
    is_isolated = any(re.match(r"-[bBdOqsuv]*[IES]", word) for word in words[1:])
    is_told = HERE in env.get("PYTHONPATH", "").split(":") and "ONUS_REPO" in env and env.get("ONUS_OUT", "") + "/touches" == RECORD
    if not is_python and not is_own(resolve(found[0])):
        write("program", "\\0".join([name] + words[1:]))
    elif not is_python or is_isolated or not is_told:
        write("blind", "it started %s, which cannot be watched" % name)


def on_import(name, file, *_):
    if name == "ssl" and not file:
        watch_certificates()
    is_installed = file and (INSTALLED.search(file) or not file.startswith(STANDARD_LIBRARY))
    if is_installed and not HARMLESS_EXTENSIONS.match(name) and may_reach_files(file):
        write("blind", "it loaded the native extension %s" % name)


def on_open(path, _, flags):
    touch("absent" if flags & os.O_TRUNC else "open", path)


def on_exec(code):
    file = getattr(code, "co_filename", "<")
    if not file.startswith("<"):
        touch("loaded", file)


def on_library(name):
    if name and not re.match(r"lib(c|m|dl|pthread)\\.", _decode(name)):
        write("blind", "it loaded the native library %s" % _decode(name))


HANDLERS = {
    "open": on_open,
    "exec": on_exec,
    "import": on_import,
    "os.listdir": lambda path: touch("list", path),
    "os.scandir": lambda path: touch("list", path),
    "os.chdir": lambda path: touch("sought", path),
    "os.mkdir": lambda path, *_: touch("sought", path),
    "os.link": lambda path, *_: touch("read", path),
    "os.rename": lambda path, *_: touch("read", path),
    "os.remove": lambda path, *_: touch("sought", path),
    "sqlite3.connect": lambda path: touch("read", re.sub(r"^file:|\\?.*", "", _decode(path))),
    "ctypes.dlopen": on_library,
    "subprocess.Popen": lambda program, words, cwd, env: on_start(program, words, env, cwd),
    "os.posix_spawn": on_start,
    "os.exec": on_start,
    "os.system": lambda command: on_start("/bin/sh", ["sh", "-c", command], None),
}


def guarded(handler, *args):
    """A failure of the recorder must not reach the test."""
    try:
        handler(*args)
    except Exception as error:
        try:
            write("blind", "the recorder failed with %s" % type(error).__name__)
        except Exception:
            pass


def audit(event, args):
    if event in HANDLERS:
        guarded(HANDLERS[event], *args)


class Watched(object):
    """Stands in for a function of \`os\` that raises no audit event. Like a built-in, it does not bind as a method."""

    def __init__(self, name, action):
        self.__wrapped__, self.__name__, self.__qualname__, self.action = getattr(os, name), name, name, action
        self.__module__ = "os"
        for supported in (os.supports_dir_fd, os.supports_fd, os.supports_follow_symlinks, os.supports_effective_ids):
            if self.__wrapped__ in supported:
                supported.add(self)

    def __call__(self, *args, **options):
        # The audit event of \`os.open\` lacks only the folder.
        if self.action != "open" or options.get("dir_fd") is not None:
            guarded(touch, self.action, args[0] if args else options.get("path"), options.get("dir_fd"))
        return self.__wrapped__(*args, **options)

    def __reduce__(self):
        return self.__name__


def watch_certificates():
    """OpenSSL opens its files by itself."""
    try:
        import _ssl
    except ImportError:
        return
    plain = _ssl._SSLContext

    def watched(load):
        def method(self, *args, **options):
            for path in args + tuple(options.values()):
                if isinstance(path, (str, bytes, os.PathLike)):
                    guarded(touch, "read", path)
            return load(self, *args, **options)

        return method

    names = ("load_cert_chain", "load_verify_locations", "load_dh_params")
    _ssl._SSLContext = type("_SSLContext", (plain,), dict((name, watched(getattr(plain, name))) for name in names))


def watch_imports():
    """An import lists whole folders, but depends only on the names that it looks for."""
    finder = sys.modules["_frozen_importlib_external"].FileFinder
    find_spec = finder.find_spec

    def seek(folder, name):
        stem = folder + "/" + name.rpartition(".")[2]
        if is_own(resolve(stem if stem.startswith("/") else _getcwd() + "/" + stem)):
            for ending in ("", ".py", "/__init__.py") if _access(stem, os.F_OK) else ("", ".py"):
                touch("sought", stem + ending)

    def watched(self, name, *args, **options):
        guarded(seek, self.path, name)
        return find_spec(self, name, *args, **options)

    finder.find_spec = watched


def watch_multiprocessing():
    """It starts its processes with no audit event."""
    import _posixsubprocess

    fork_exec = _posixsubprocess.fork_exec

    def watched(words, *args):
        if _frame(1).f_code.co_name == "spawnv_passfds":
            guarded(on_start, words[0], words, None)
        return fork_exec(words, *args)

    _posixsubprocess.fork_exec = watched


def start():
    if not hasattr(sys, "addaudithook"):
        return write("blind", "it ran a Python older than 3.8")
    for name, action in (("stat", "stat"), ("lstat", "stat"), ("access", "sought"), ("readlink", "sought"), ("open", "open")):
        setattr(os, name, Watched(name, action))
    watch_imports()
    watch_multiprocessing()
    sys.addaudithook(audit)
    write("started", "")


def load_shadowed():
    """The environment may have a \`sitecustomize\` of its own."""
    own = sys.modules.pop(__name__)
    sys.modules["onus_record"] = own
    sys.path[:] = [folder for folder in sys.path if folder != HERE]
    try:
        import sitecustomize
    except ImportError:
        sys.modules[__name__] = own


if "ONUS_OUT" in os.environ:
    guarded(start)
load_shadowed()
`;var v=/(?:^|\/)(?:\.pytest_cache|pytest-cache-files-\w+|\.hypothesis|\.benchmarks|[^/]+\.(?:egg|dist)-info|\.?venv)(?:\/|$)/,Y={runners:["pytest","unittest"],bodiesOf:a(async({path:o,text:e})=>await h("python",e,r=>A(r,o,e))??[],"bodiesOf"),command:a(async(o,e)=>({...e,command:`export PYTHONPATH="$ONUS_TOOLS/record\${PYTHONPATH:+:$PYTHONPATH}"; ${e.command}`,tools:{...e.tools,"record/sitecustomize.py":E}}),"command"),read:u(v)};function A(o,e,r){let i=new Map(_(o,"decorated_definition").map(s=>[l(s,"definition"),s]));return w(o,e,r).flatMap(({kind:s,node:t},S)=>{let n=s==="function"?l(t,"body"):void 0,d=t.type==="lambda"?n:n?.children.find(g);if(!n||!d)return[];let R=m(n,(f,O)=>!/^(?:function_definition|lambda)$/.test(O.type)).some(({type:f})=>f==="yield")?"yield":"",k=c(n).slice(0,1).find(y),N=JSON.stringify(b(d.start,i.get(t)??t,r,k));return{site:S,start:d.start,end:Math.min(n.stop,r.length),outward:R,calling:N}})}a(A,"bodiesIn");function b(o,e,r,i){if(e.start>=o||e.type==="comment")return[];if(e.children.length===0||e.type==="string")return[p(e,r)];if(e.type==="block")return c(e).flatMap(t=>t.start>=o||t===i?[]:p(t,r));let s=/^(?:function_definition|parameters|typed_(?:default_)?parameter)$/.test(e.type);return e.children.filter(({type:t})=>!s||!/^(?:type|:|->|,)$/.test(t)).flatMap(t=>b(o,t,r,i))}a(b,"tokensBefore");export{Y as pythonRecorder};
