import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);
import{b as N,c as g,d as v,k as _,m as F,n as I}from"./chunk-XYJWTOBZ.js";import{a as x}from"./chunk-ADI5LYYL.js";import{a as T}from"./chunk-Z52J44N6.js";import{b as m}from"./chunk-A2IZ22VU.js";import"./chunk-QMIRMIRS.js";import"./chunk-5KUYCWOR.js";import{b as u,c as j,d as k}from"./chunk-P4W66FF6.js";import"./chunk-VGSLFQZU.js";import{a as E}from"./chunk-7LX54XUB.js";import{a as b,c as h}from"./chunk-OVOQX3VL.js";import"./chunk-XPW3MXNN.js";import"./chunk-ZXTOR2W5.js";import{a as w}from"./chunk-X3MCBKT5.js";import{a}from"./chunk-JXQA2DPP.js";var R=/^(program|(class|interface|enum|record)_(declaration|body)|enum_body_declarations)$/,M=/^((read|write)(Object(NoData)?|Resolve|Replace)|serialVersionUID)$/;function S(t,e=t.root){if(R.test(e.type))return e.children.flatMap(n=>S(t,n));let r=H(e,t);return r&&!M.test(r)?[{name:r,...m(e)}]:[]}a(S,"dormantIn");function H(t,e){if(t.type==="import_declaration")return/\.([\w$]+);$/.exec(e.textOf(t))?.[1];if(!g(t,"private")||N(t).some(({type:l})=>l.endsWith("annotation")))return;if(t.type==="method_declaration")return e.textOf(u(t,"name"));let[r,n]=j(t,"declarator");return/^(true|false|(?!class)\w+_literal)$/.test(u(r,"value")?.type??"")&&!n&&g(t,"static")?e.textOf(u(r,"name")):void 0}a(H,"nameIfDormant");var C=`import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.List;

/** Reads a class file, and puts a call of the recorder before its methods. No API for this is in every JDK from 8 on. */
final class OnusClassFile {
  /** A multiple of four, so that switch tables stay aligned. */
  private static final int CALL_LENGTH = 12;

  private final byte[] bytes;
  private final ByteBuffer in;
  /** Where each constant starts. */
  private final int[] constants;
  private final int constantsEnd;

  OnusClassFile(byte[] bytes) {
    this.bytes = bytes;
    in = ByteBuffer.wrap(bytes);
    skip(8);
    constants = new int[next()];
    for (int index = 1; index < constants.length; index++) {
      int tag = in.get();
      constants[index] = in.position();
      boolean isWide = tag == 5 || tag == 6;
      boolean isIndex = tag == 7 || tag == 8 || tag == 16 || tag == 19 || tag == 20;
      skip(tag == 1 ? next() : isWide ? 8 : isIndex ? 2 : tag == 15 ? 3 : 4);
      if (isWide) index++;
    }
    constantsEnd = in.position();
    skip(6);
    skip(2 * next());
    skipMembers();
  }

  /** Null if the compiler left it out. */
  String sourceFile() throws IOException {
    skipMembers();
    for (int left = next(); left > 0; left--) {
      String name = text(next());
      int length = in.getInt();
      if (name.equals("SourceFile")) return text(next());
      skip(length);
    }
    return null;
  }

  byte[] withHooks(List<OnusHook> hooks) throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    int first = constants.length;
    out.write(bytes, 0, 8);
    out.writeShort(first + 6);
    out.write(bytes, 10, constantsEnd - 10);
    for (String text : new String[] {"OnusRecorder", "called", "(ILjava/lang/Object;Ljava/lang/Object;)V"}) {
      out.write(1);
      out.writeUTF(text);
    }
    writeConstant(out, 7, first);
    writeConstant(out, 12, first + 1, first + 2);
    writeConstant(out, 10, first + 3, first + 4);
    out.write(bytes, constantsEnd, in.position() - constantsEnd);
    for (int methods = copy(out); methods > 0; methods--) {
      copy(out);
      String signature = text(copy(out)) + text(copy(out));
      OnusHook hook = null;
      for (OnusHook each : hooks) if (each.matches(signature)) hook = each;
      for (int attributes = copy(out); attributes > 0; attributes--) {
        boolean isCode = text(copy(out)).equals("Code");
        int length = in.getInt();
        writeSized(out, hook != null && isCode ? codeWith(hook, first + 5) : take(length));
      }
    }
    out.write(take(in.remaining()));
    return result.toByteArray();
  }

  private byte[] codeWith(OnusHook hook, int method) throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    out.writeShort(Math.max(next(), 3));
    copy(out);
    int length = in.getInt();
    out.writeInt(length + CALL_LENGTH);
    // The instructions are sipush, two of aload or aconst_null, invokestatic, and nop as padding.
    out.write(0x11);
    out.writeShort(hook.ordinal());
    for (int slot : hook.slots) out.writeShort(slot < 0 ? 0x0100 : 0x1900 | slot);
    out.write(0xb8);
    out.writeShort(method);
    out.writeShort(0);
    out.write(take(length));
    for (int handlers = copy(out); handlers > 0; handlers--) {
      for (int offset = 0; offset < 3; offset++) out.writeShort(next() + CALL_LENGTH);
      copy(out);
    }
    // The other attributes only serve debuggers, so they are dropped and need no new offsets.
    int framesName = 0;
    byte[] frames = null;
    for (int attributes = next(); attributes > 0; attributes--) {
      int name = next();
      int size = in.getInt();
      if (text(name).equals("StackMapTable")) {
        framesName = name;
        frames = movedFrames();
      } else skip(size);
    }
    out.writeShort(frames == null ? 0 : 1);
    if (frames != null) {
      out.writeShort(framesName);
      writeSized(out, frames);
    }
    hook.isPlaced = true;
    return result.toByteArray();
  }

  /** Each frame's offset counts from the one before, so only the first moves. Short forms are written as long ones. */
  private byte[] movedFrames() throws IOException {
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(result);
    int shift = CALL_LENGTH;
    for (int frames = copy(out); frames > 0; frames--, shift = 0) {
      int written = in.get() & 0xff;
      int kind = written < 64 ? 251 : written < 128 ? 247 : written;
      out.write(kind);
      out.writeShort((written < 128 ? written % 64 : next()) + shift);
      if (kind == 255) copyTypes(out, copy(out));
      copyTypes(out, kind == 255 ? copy(out) : kind == 247 ? 1 : kind - 251);
    }
    return result.toByteArray();
  }

  private void copyTypes(DataOutputStream out, int count) throws IOException {
    for (int left = count; left > 0; left--) {
      int tag = in.get();
      out.write(tag);
      // An object that is not yet initialised is named by the offset of its \`new\`.
      if (tag >= 7) out.writeShort(next() + (tag == 8 ? CALL_LENGTH : 0));
    }
  }

  private static void writeConstant(DataOutputStream out, int tag, int... indexes) throws IOException {
    out.write(tag);
    for (int index : indexes) out.writeShort(index);
  }

  private static void writeSized(DataOutputStream out, byte[] content) throws IOException {
    out.writeInt(content.length);
    out.write(content);
  }

  private void skipMembers() {
    for (int members = next(); members > 0; members--) {
      skip(6);
      for (int attributes = next(); attributes > 0; attributes--) {
        skip(2);
        skip(in.getInt());
      }
    }
  }

  private String text(int constant) throws IOException {
    return new DataInputStream(new ByteArrayInputStream(bytes, constants[constant], bytes.length)).readUTF();
  }

  private int next() {
    return in.getShort() & 0xffff;
  }

  private int copy(DataOutputStream out) throws IOException {
    int value = next();
    out.writeShort(value);
    return value;
  }

  private byte[] take(int length) {
    byte[] taken = new byte[length];
    in.get(taken);
    return taken;
  }

  private void skip(int length) {
    // Java 8 has this method only on Buffer.
    ((java.nio.Buffer) in).position(in.position() + length);
  }
}
`;var L=`/** The methods of the JDK through which a program gets at files, other programs and native code. */
enum OnusHook {
  // Every use of a File, and of a Path, starts with one of these two.
  USE_FILE("java/io/File", 0, -1, "isInvalid("),
  USE_PATH("sun/nio/fs/UnixNativeDispatcher", 0, -1, "copyToNativeBuffer("),
  OPEN_FOLDER("java/io/File", 0, -1, "list(", "listFiles(", "renameTo("),
  OPEN_STREAM("java/io/FileInputStream", 1, -1, "<init>(Ljava/io/File;"),
  OPEN_FILE("java/io/RandomAccessFile", 1, -1, "<init>(Ljava/io/File;Ljava/lang/String;"),
  OPEN_PATH("sun/nio/fs/UnixNativeDispatcher", 0, -1, "open(", "opendir(", "rename(", "link("),
  OPEN_ENTRY("java/util/zip/ZipFile", 0, 1, "getInputStream("),
  OPEN_RELATIVE("sun/nio/fs/UnixSecureDirectoryStream", -1, -1, "newByteChannel(", "newDirectoryStream("),
  START("java/lang/ProcessBuilder", 0, -1, "start("),
  LOAD_LIBRARY("java/lang/Runtime", 1, 2, "load0(", "loadLibrary0("),
  CALL_FOREIGN("java/lang/foreign/Linker", -1, -1, "nativeLinker(");

  final String owner;
  /** The local variables that the recorder is given. Below zero, it is given null. */
  final int[] slots;
  private final String[] signatures;
  boolean isPlaced;

  OnusHook(String owner, int first, int second, String... signatures) {
    this.owner = owner;
    this.slots = new int[] {first, second};
    this.signatures = signatures;
  }

  boolean matches(String signature) {
    for (String start : signatures) if (signature.startsWith(start)) return true;
    return false;
  }
}
`;var A=`import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** An agent that records what a JVM of tests touches in the repository. It must compile as Java 8. */
public final class OnusRecorder implements ClassFileTransformer {
  private static final Pattern TEST_JVM = Pattern.compile("surefirebooter|ForkedBooter|Gradle Test Executor");
  private static final Pattern KNOWN_NATIVE_CODE =
      Pattern.compile("^(javax?|jdk|sun|com\\\\.sun(?!\\\\.jna)|net\\\\.rubygrapefruit|org\\\\.gradle)\\\\.");
  private static final String[] PASSED_ON = {"ONUS_OUT", "ONUS_REPO", "ONUS_RECORDED", "JAVA_TOOL_OPTIONS"};
  private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
  private static final Set<String> SEEN = ConcurrentHashMap.newKeySet();
  private static final String OUT = System.getenv("ONUS_OUT");
  private static String repo;
  private static String jvm;
  private static List<String> tests;
  private static FileOutputStream touches;

  /** The build tool's own JVMs get the agent too, and read every file, so it stays idle there. */
  public static void premain(String options, Instrumentation instrumentation) throws IOException {
    jvm = System.getenv("ONUS_PARENT_JVM");
    if (jvm == null && !TEST_JVM.matcher(System.getProperty("sun.java.command", "")).find()) return;
    if (jvm == null) jvm = "-" + new File("/proc/self").getCanonicalFile().getName() + "-" + System.nanoTime();
    repo = new File(System.getenv("ONUS_REPO")).getCanonicalPath();
    tests = Files.readAllLines(Paths.get(System.getenv("ONUS_RECORDED")));
    touches = new FileOutputStream(OUT + "/touches" + jvm, true);
    System.setProperty("onus.jvm", jvm);
    write("started", "");
    instrumentation.addTransformer(new OnusRecorder(), true);
    for (OnusHook hook : OnusHook.values()) {
      try {
        Class<?> owner = Class.forName(hook.owner.replace('/', '.'), false, null);
        if (!hook.isPlaced) instrumentation.retransformClasses(owner);
        if (!hook.isPlaced) write("blind", "this JDK's " + owner.getName() + " cannot be watched");
      } catch (Exception | LinkageError failed) {
        boolean isNewer = hook == OnusHook.CALL_FOREIGN && failed instanceof ClassNotFoundException;
        if (!isNewer) write("blind", "this JDK cannot be watched: " + failed);
      }
    }
  }

  @Override
  public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] bytes) {
    boolean wasBusy = BUSY.get() != null;
    BUSY.set(true);
    try {
      if (name == null) return null;
      if (loader != null) loaded(name, domain == null ? null : domain.getCodeSource(), bytes);
      List<OnusHook> hooks = new ArrayList<>();
      for (OnusHook hook : OnusHook.values()) if (hook.owner.equals(name)) hooks.add(hook);
      return hooks.isEmpty() ? null : new OnusClassFile(bytes).withHooks(hooks);
    } catch (Exception failed) {
      write("blind", "the class " + name + " cannot be read");
      return null;
    } finally {
      if (!wasBusy) BUSY.remove();
    }
  }

  /** A JVM counts for each test file whose classes it loads, so a build that shares one among them loses nothing. */
  private static void loaded(String name, CodeSource origin, byte[] bytes) throws Exception {
    if (origin == null || origin.getLocation() == null || !origin.getLocation().getProtocol().equals("file")) return;
    File root = new File(origin.getLocation().getPath().replace("%20", " ")).getCanonicalFile();
    if (!root.getPath().startsWith(repo + "/")) return;
    String file = new OnusClassFile(bytes).sourceFile();
    String source = file != null && file.indexOf('.') > 0
        ? name.substring(0, name.lastIndexOf('/') + 1) + file
        : name.replaceFirst("\\\\$.*", "") + ".java";
    if (!SEEN.add("class " + root + source)) return;
    note("loaded", root + (root.isFile() ? "!/" : "/") + source);
    for (int index = 0; index < tests.size(); index++) {
      if (!("/" + tests.get(index)).endsWith("/" + source)) continue;
      try (FileOutputStream owners = new FileOutputStream(OUT + "/parts/" + index + "/jvms", true)) {
        owners.write((jvm + "\\n").getBytes(StandardCharsets.UTF_8));
      }
    }
  }

  /** Each hooked method calls this first. */
  public static void called(int ordinal, Object first, Object second) {
    if (BUSY.get() != null) return;
    BUSY.set(true);
    try {
      handle(OnusHook.values()[ordinal], first, second);
    } catch (Exception failed) {
      write("blind", "the recorder failed: " + failed);
    } finally {
      BUSY.remove();
    }
  }

  private static void handle(OnusHook hook, Object first, Object second) {
    switch (hook) {
      case USE_FILE:
      case USE_PATH:
        // Class loaders look for every class in every folder.
        if (!first.toString().endsWith(".class")) touched("sought", first.toString());
        break;
      case OPEN_ENTRY:
        if (second != null && !isLoadingClass(((ZipEntry) second).getName()))
          note("read", canonical(new File(((ZipFile) first).getName())) + "!/" + ((ZipEntry) second).getName());
        break;
      case OPEN_RELATIVE:
        write("blind", "it opens files through a SecureDirectoryStream");
        break;
      case START:
        starting((ProcessBuilder) first);
        break;
      case LOAD_LIBRARY:
        if (first == null || !KNOWN_NATIVE_CODE.matcher(((Class<?>) first).getName()).find())
          write("blind", "it loads the native library " + new File(String.valueOf(second)).getName());
        break;
      case CALL_FOREIGN:
        write("blind", "it calls native code");
        break;
      default:
        if (first == null || isLoadingClass(first.toString())) break;
        // What is read of a jar is recorded by its entries.
        boolean isJar = first.toString().endsWith(".jar") && isCalledBy("java.util.zip.ZipFile");
        if (!isJar) touched("read", first.toString());
    }
  }

  /** Another JVM is recorded with this one. What any other program does cannot be seen. */
  private static void starting(ProcessBuilder builder) {
    if (builder.command().isEmpty() || isCalledBy("org.apache.maven.surefire.booter.PpidChecker")) return;
    String program = new File(builder.command().get(0)).getName();
    if (!program.equals("java")) {
      write("blind", "it starts " + program);
      return;
    }
    // The launcher reads files of arguments, and the input, before any agent starts.
    for (String argument : builder.command())
      if (argument.startsWith("@")) touched("read", fileIn(builder.directory(), argument.substring(1)));
    if (builder.redirectInput().file() != null) touched("read", builder.redirectInput().file().getPath());
    Map<String, String> variables = builder.environment();
    for (String name : PASSED_ON) variables.put(name, System.getenv(name));
    variables.put("ONUS_PARENT_JVM", jvm);
  }

  private static String fileIn(File folder, String path) {
    return path.startsWith("/") ? path : new File(folder, path).getPath();
  }

  /** The probes show which parts of a class matter to the code that runs it, but not to code that reads its bytes. */
  private static boolean isLoadingClass(String path) {
    return path.endsWith(".class") && isCalledBy(".defineClass");
  }

  private static boolean isCalledBy(String name) {
    for (StackTraceElement frame : new Throwable().getStackTrace())
      if ((frame.getClassName() + "." + frame.getMethodName()).contains(name)) return true;
    return false;
  }

  private static void touched(String kind, String path) {
    if (path.indexOf(0) >= 0 || !SEEN.add(kind + " " + path)) return;
    File file = new File(path).getAbsoluteFile();
    String how = !file.exists() ? "absent" : kind.equals("read") && file.isDirectory() ? "listed" : kind;
    note(how, file.toURI().normalize().getPath().replaceFirst("/$", ""));
    note(how, canonical(file));
  }

  private static String canonical(File file) {
    try {
      return file.getCanonicalPath();
    } catch (IOException unusable) {
      return file.getAbsolutePath();
    }
  }

  private static void note(String kind, String path) {
    if (path.equals(repo)) write(kind, "");
    else if (path.startsWith(repo + "/")) write(kind, path.substring(repo.length() + 1));
  }

  private static void write(String kind, String text) {
    StringBuilder line = new StringBuilder("[\\"" + kind + "\\",\\"");
    for (char one : text.toCharArray()) {
      if (one < ' ' || one == '"' || one == '\\\\') line.append("\\\\u").append(Integer.toHexString(0x10000 | one).substring(1));
      else line.append(one);
    }
    if (!SEEN.add(line.append("\\"]\\n").toString())) return;
    try {
      touches.write(line.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException lost) {
      // A record with a line missing would look complete, so the run must not pass.
      Runtime.getRuntime().halt(1);
    }
  }
}
`;var $=/^(?:(.*?)\/)?(?:target\/(?:test-)?classes|build\/(?:resources|classes\/[^/]+)\/[^/]+|(?:target|build\/libs)\/[^/]+\.jar!)\/(.+)$/,z=/\.(?:java|kt|groovy|scala)$/,Y=["java","kt","groovy","scala"];function U({loaded:t,read:e,sought:r,listed:n},s){let l=E(s.paths(),h),d=a(i=>l.get(h(i))?.filter(o=>`/${o}`.endsWith(`/${i}`))??[],"endingIn"),f=a(i=>{let o=i.replace(/!\/.*/s,"");if(s.has(o))return[o];let p=$.exec(i)?.[2];if(p===void 0)return[];let y=p.replace(/(?:\$[^/]*)?\.class$/,"");return y===p?d(p):Y.flatMap(D=>d(`${y}.${D}`))},"originsOf"),c=a(i=>{let o=f(i);return o.length>0?o:[i]},"traced"),P=[...new Set(t.filter(i=>f(i).length===0).map(i=>$.exec(i)?.[1]??""))].flatMap(i=>s.paths().filter(o=>b(o,i)&&!z.test(o)));return{loaded:[],read:e.flatMap(c),sought:[...r.flatMap(c),...P],listed:n}}a(U,"traceToOrigins");var B=`# Sourced. $ONUS_RECORDED lists the test files of the request, in their order.

# Builds the agent, and gives it to every JVM that starts from here on.
onus_start_recording() {
  agent=$ONUS_SCRATCH/java-recorder
  jdk=\${JAVA_HOME:+$JAVA_HOME/bin/}
  if [ ! -f "$agent.jar" ]; then
    mkdir -p "$agent"
    # The JDK's own classes call the agent, so it has to be on their path.
    printf 'Premain-Class: OnusRecorder\\nBoot-Class-Path: java-recorder.jar\\nCan-Retransform-Classes: true\\n' >"$agent.mf"
    "\${jdk}javac" -J-XX:TieredStopAtLevel=1 -nowarn -source 8 -target 8 -d "$agent" "$ONUS_TOOLS"/java-recorder/*.java &&
      "\${jdk}jar" cfm "$agent.jar" "$agent.mf" -C "$agent" . || return
  fi
  seq 0 $(($(wc -l <"$ONUS_RECORDED") - 1)) | (cd "$ONUS_OUT" && sed 's,^,parts/,' | xargs mkdir -p)
  export ONUS_RECORDED JAVA_TOOL_OPTIONS="-javaagent:$agent.jar $JAVA_TOOL_OPTIONS"
}

# Gives each test file the records of the JVMs that ran it. Other hits come from code that the build ran, and count for all.
onus_share_records() {
  for part in "$ONUS_OUT"/parts/*; do
    # The runner's reports say whether the file passed.
    echo 0 >"$part/exit"
    [ -f "$part/jvms" ] || continue
    for jvm in $(sort -u "$part/jvms"); do
      cat "$ONUS_OUT/touches$jvm" >>"$part/touches"
      [ ! -f "$ONUS_OUT/hits-java$jvm" ] || cat "$ONUS_OUT/hits-java$jvm" >>"$part/hits-java"
    done
  done
  rm -f "$ONUS_OUT"/touches-* "$ONUS_OUT"/hits-java-*
}
`;var q={"java-record.sh":B,"java-recorder/OnusClassFile.java":C,"java-recorder/OnusHook.java":L,"java-recorder/OnusRecorder.java":A},K=/(?:^|\/)(?:target\/surefire[^/]*|build\/tmp|\.gradle)(?:\/|$)|\.exec$|!\/META-INF\/MANIFEST\.MF$/,kt={runners:["maven","gradle"],bodiesOf:a(async({path:t,text:e})=>await v(e,r=>Z(r,t))??[],"bodiesOf"),dormantIn:a(async t=>await v(t,S)??[],"dormantIn"),batchesOf:a(t=>[[...t]],"batchesOf"),partsOf:x,async command({files:t},e){let r=t.map(s=>`${s}
`).join(""),n=`java-recorded-${w(r).slice(0,12)}`;return{...e,command:`. "$ONUS_TOOLS/java-record.sh"; ONUS_RECORDED="$ONUS_TOOLS/${n}"; onus_start_recording
(${e.command}
)
onus_status=$?; onus_share_records; exit $onus_status`,tools:{...e.tools,...q,[n]:r}}},async read(t,e){let r=await T(K)(t,e);return"blind"in r?r:U(r,t.tree)}};function Z(t,e){return I(t,e).flatMap(({kind:r,node:n},s)=>{let l=r==="function"&&F.test(n.type)?u(n,"body"):void 0;if(!l)return[];let d=k(l,"class_body").map(f=>{let c=t.holderOf(f),O=c.type==="object_creation_expression";return t.textOf(O?u(c,"type"):c)});return{site:s,...m(l),outward:[t.textOf(_(l)),...d].join(`
`).trim()}})}a(Z,"bodiesIn");export{kt as javaRecorder};
