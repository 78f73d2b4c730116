import java.io.File;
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
      Pattern.compile("^(javax?|jdk|sun|com\\.sun(?!\\.jna)|net\\.rubygrapefruit|org\\.gradle)\\.");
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
        : name.replaceFirst("\\$.*", "") + ".java";
    if (!SEEN.add("class " + root + source)) return;
    note("loaded", root + (root.isFile() ? "!/" : "/") + source);
    for (int index = 0; index < tests.size(); index++) {
      if (!("/" + tests.get(index)).endsWith("/" + source)) continue;
      try (FileOutputStream owners = new FileOutputStream(OUT + "/parts/" + index + "/jvms", true)) {
        owners.write((jvm + "\n").getBytes(StandardCharsets.UTF_8));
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
    StringBuilder line = new StringBuilder("[\"" + kind + "\",\"");
    for (char one : text.toCharArray()) {
      if (one < ' ' || one == '"' || one == '\\') line.append("\\u").append(Integer.toHexString(0x10000 | one).substring(1));
      else line.append(one);
    }
    if (!SEEN.add(line.append("\"]\n").toString())) return;
    try {
      touches.write(line.toString().getBytes(StandardCharsets.UTF_8));
    } catch (IOException lost) {
      // A record with a line missing would look complete, so the run must not pass.
      Runtime.getRuntime().halt(1);
    }
  }
}
