import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Proxy;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.*;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.maven.execution.ExecutionEvent;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.model.Dependency;
import org.apache.maven.model.Plugin;
import org.apache.maven.model.PluginExecution;
import org.apache.maven.plugin.AbstractMojoExecutionException;
import org.apache.maven.plugin.MojoExecution;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;

/** Narrows Maven's build to what a run asks for, and reports its steps as they end. It must compile as Java 8. */
final class OnusBuild {
  private static final Pattern TEST_PLUGIN = Pattern.compile("maven-(surefire|failsafe)-plugin");
  private static final Pattern TEST_COMPILER = Pattern.compile("testCompile|test-compile|compileTests");
  private static final Pattern NAMED_SOURCE = Pattern.compile("(/(?!/)[^:\\n]+?\\.(?:java|kt|groovy)):");
  private static final String PLACEHOLDER = "OnusPlaceholder";

  private final Path repo = real(new File(System.getenv("ONUS_JVM_ROOT")));
  private final Map<String, String> variables;
  private final Path out;
  /** The lines of the request, by their first column and then their second. */
  private final Map<String, Map<String, String>> request = new HashMap<>();
  /** By module: whether it failed in its tests or in its build. */
  private final Map<String, String> failures = new HashMap<>();
  private final Set<String> started = new HashSet<>();
  private final Set<String> needAnotherRound = new HashSet<>();

  /** The variables are the run's, which in a Maven that has stayed are not those of its process. */
  OnusBuild(Map<String, String> variables) {
    this.variables = variables;
    out = Paths.get(variables.get("ONUS_JVM_OUT"));
    for (String line : lines(Paths.get(variables.get("ONUS_JVM_REQUEST")))) {
      String[] columns = (line + "\t\t").split("\t", -1);
      asked(columns[0]).put(columns[1], columns[2]);
    }
  }

  /** Whether the repository's code may run in Maven's own process, or beside it, as a server for Failsafe's tests does. */
  static boolean hostsOwnCode(MavenProject project, List<String> goals) {
    if (project.getPackaging().equals("maven-plugin")) return true;
    if (goals.contains("verify") && project.getPlugin("org.apache.maven.plugins:maven-failsafe-plugin") != null) return true;
    return testExecutions(project).stream().anyMatch(execution ->
        settingOf(project, execution, "forkCount").matches("[0.]+C?") || settingOf(project, execution, "forkMode").matches("never|none"));
  }

  private static String settingOf(MavenProject project, PluginExecution execution, String name) {
    Xpp3Dom setting = configurationOf(execution).getChild(name);
    return setting != null ? String.valueOf(setting.getValue()) : System.getProperty(name, project.getProperties().getProperty(name, ""));
  }

  void prepare(MavenSession session) {
    for (MavenProject project : session.getProjects()) leaveOutChecks(project);
    if (isOn("allow-warnings")) session.getProjects().forEach(OnusBuild::allowWarnings);
    if (isOn("setup")) session.getProjects().forEach(this::prepareWithoutSources);
    else narrow(session);
    if (isOn("first-module")) stopAfterFirstModule(session);
    ExecutionListener console = session.getRequest().getExecutionListener();
    session.getRequest().setExecutionListener((ExecutionListener) Proxy.newProxyInstance(
        getClass().getClassLoader(), new Class<?>[] {ExecutionListener.class}, (proxy, method, arguments) -> {
          if (arguments != null && arguments[0] instanceof ExecutionEvent) report((ExecutionEvent) arguments[0]);
          return method.invoke(console, arguments);
        }));
  }

  private void leaveOutChecks(MavenProject project) {
    for (Plugin plugin : project.getBuildPlugins()) {
      String name = plugin.getArtifactId();
      for (PluginExecution execution : new ArrayList<>(plugin.getExecutions())) {
        List<String> goals = new ArrayList<>(execution.getGoals());
        if (goals.removeIf(goal -> matches("checks", name + ":" + goal))) emit("type", "not-run", "name", name);
        goals.removeIf(goal -> matches("needless", name + ":" + goal));
        execution.setGoals(goals);
        if (goals.isEmpty()) plugin.removeExecution(execution);
      }
    }
    project.getBuildPlugins().stream().filter(plugin -> plugin.getArtifactId().equals("jacoco-maven-plugin"))
        .findAny().ifPresent(jacoco -> fitCoverage(project, jacoco));
  }

  private static void allowWarnings(MavenProject project) {
    for (PluginExecution execution : compilerExecutions(project)) {
      set(execution, "failOnWarning", "false");
      removeStrictFlags((Xpp3Dom) execution.getConfiguration());
    }
  }

  private static void removeStrictFlags(Xpp3Dom configuration) {
    for (int index = configuration.getChildCount() - 1; index >= 0; index--) {
      Xpp3Dom child = configuration.getChild(index);
      boolean isStrict = child.getName().equals("Werror") || String.valueOf(child.getValue()).matches("(?s)-Werror|-Xplugin:ErrorProne.*");
      if (isStrict) configuration.removeChild(index);
      else removeStrictFlags(child);
    }
  }

  /** The agent only slows a run that measures nothing. The property that would name it must still be defined. */
  private void fitCoverage(MavenProject project, Plugin jacoco) {
    if (isOn("setup") || jacoco.getExecutions().isEmpty()) return;
    if (isOn("coverage")) {
      PluginExecution report = new PluginExecution();
      report.setId("onus");
      report.setPhase("test");
      report.addGoal("report");
      set(report, "outputDirectory", out.resolve("jacoco/" + UUID.randomUUID()).toString());
      jacoco.addExecution(report);
      // Within a phase, plugins run in the order of this list.
      project.getBuild().removePlugin(jacoco);
      project.getBuild().addPlugin(jacoco);
      return;
    }
    for (PluginExecution execution : new ArrayList<>(jacoco.getExecutions())) {
      Xpp3Dom property = configurationOf(execution).getChild("propertyName");
      project.getProperties().putIfAbsent(property == null ? "argLine" : property.getValue(), "");
      jacoco.removeExecution(execution);
    }
  }

  /** Compilers fetch their processors, and Surefire its provider, only when they have a class to work on. */
  private void prepareWithoutSources(MavenProject project) {
    String main = project.getBuild().getSourceDirectory();
    String tests = project.getBuild().getTestSourceDirectory();
    String name = PLACEHOLDER + Integer.toHexString(project.getId().hashCode());
    write(Paths.get(main, name + ".java"), "final class " + name + " {}", StandardOpenOption.TRUNCATE_EXISTING);
    write(Paths.get(tests, name + "Test.java"), "final class " + name + "Test {}", StandardOpenOption.TRUNCATE_EXISTING);
    // A strict compiler may refuse the placeholders, so Surefire also gets one that is compiled already.
    for (PluginExecution execution : compilerExecutions(project)) set(execution, "failOnError", "false");
    copyClass(OnusPlaceholderTest.class, Paths.get(project.getBuild().getTestOutputDirectory()));
    leaveOutFailedSteps(project);
    for (PluginExecution execution : testExecutions(project)) {
      set(execution, "test", PLACEHOLDER + "*Test");
      set(execution, "testFailureIgnore", "true");
      for (String off : Arrays.asList("failIfNoTests", "failIfNoSpecifiedTests")) set(execution, off, "false");
    }
  }

  /** Says whether an earlier round left any. */
  private boolean leaveOutFailedSteps(MavenProject project) {
    List<String> failed = lines(out.resolve("failed-steps"));
    boolean found = false;
    for (Plugin plugin : project.getBuildPlugins()) {
      plugin.setExecutions(new ArrayList<>(plugin.getExecutions()));
      found |= plugin.getExecutions().removeIf(one -> failed.contains(stepOf(project, plugin.getArtifactId(), one.getId())));
    }
    return found;
  }

  private static void stopAfterFirstModule(MavenSession session) {
    List<MavenProject> projects = new ArrayList<>();
    for (MavenProject project : session.getProjects()) {
      projects.add(project);
      if (!project.getPackaging().equals("pom")) break;
    }
    session.setProjects(projects);
  }

  private void narrow(MavenSession session) {
    // Without `bail`, a failing test does not keep the modules that depend on its module from being tested.
    session.getRequest().setReactorFailureBehavior(
        isOn("bail") ? MavenExecutionRequest.REACTOR_FAIL_FAST : MavenExecutionRequest.REACTOR_FAIL_NEVER);
    List<String> finished = lines(out.resolve("finished"));
    Set<MavenProject> wanted = new HashSet<>();
    Set<MavenProject> needed = new HashSet<>();
    for (MavenProject project : session.getProjects()) {
      String folder = folderOf(project);
      boolean isAsked = isOn("all") || asked("test").containsKey(folder) || asked("compile").containsKey(folder);
      if (!isAsked || finished.contains(folder)) continue;
      wanted.add(project);
      needed.add(project);
      needed.addAll(session.getProjectDependencyGraph().getUpstreamProjects(project, true));
    }
    // Maven refuses to build nothing.
    if (needed.isEmpty()) needed.add(session.getProjects().get(0));
    List<MavenProject> projects = new ArrayList<>(session.getProjects());
    projects.retainAll(needed);
    for (MavenProject project : projects) {
      String folder = folderOf(project);
      List<String> upstream = new ArrayList<>();
      session.getProjectDependencyGraph().getUpstreamProjects(project, true).forEach(one -> upstream.add(folderOf(one)));
      boolean resumes = leaveOutFailedSteps(project);
      if (!finished.contains(folder) && !resumes) emit("type", "module", "module", folder, "needs", String.join("\n", upstream));
      boolean runsTests = wanted.contains(project) && (isOn("all") || asked("test").containsKey(folder));
      if (runsTests) aimTests(project, asked("test").getOrDefault(folder, ""));
      boolean compilesTests = wanted.contains(project) || lendsTests(project, projects);
      for (Plugin plugin : project.getBuildPlugins()) {
        boolean isIdle = !runsTests && TEST_PLUGIN.matcher(plugin.getArtifactId()).matches();
        plugin.setExecutions(new ArrayList<>(plugin.getExecutions()));
        plugin.getExecutions().removeIf(execution ->
            isIdle || (!compilesTests && execution.getGoals().stream().allMatch(goal -> TEST_COMPILER.matcher(goal).matches())));
      }
    }
    session.setProjects(projects);
    emit("type", "planned");
  }

  private static boolean lendsTests(MavenProject project, List<MavenProject> projects) {
    for (MavenProject user : projects)
      for (Dependency used : user.getDependencies())
        if (used.getArtifactId().equals(project.getArtifactId()) && (used.getClassifier() != null || !used.getType().equals("jar")))
          return true;
    return false;
  }

  /** Classes are left out by adding to `excludes`, because `-Dtest` would override the project's own choice of tests. */
  private void aimTests(MavenProject project, String unwanted) {
    for (PluginExecution execution : testExecutions(project)) {
      String reports = "reports/" + UUID.randomUUID();
      emit("type", "reports", "module", folderOf(project), "folder", reports, "name", execution.getId());
      set(execution, "reportsDirectory", out.resolve(reports).toString());
      for (String off : Arrays.asList("testFailureIgnore", "disableXmlReport", "failIfNoTests", "trimStackTrace"))
        set(execution, off, "false");
      set(execution, "skipAfterFailureCount", isOn("bail") ? "1" : "0");
      Xpp3Dom configuration = configurationOf(execution);
      remove(configuration, "statelessTestsetReporter");
      if (variables.containsKey("ONUS_RESIDENT")) passVariables(configuration);
      execution.setConfiguration(configuration);
      if (unwanted.isEmpty()) continue;
      Xpp3Dom excludes = configuration.getChild("excludes");
      if (excludes == null) configuration.addChild(excludes = new Xpp3Dom("excludes"));
      if (excludes.getValue() != null && excludes.getChildCount() == 0) continue;
      if (excludes.getChildCount() == 0) excludes.addChild(element("exclude", "**/*$*"));
      excludes.addChild(element("exclude", "%regex[" + unwanted + "]"));
      execution.setConfiguration(configuration);
    }
  }

  private void passVariables(Xpp3Dom configuration) {
    if (configuration.getChild("environmentVariables") == null) configuration.addChild(new Xpp3Dom("environmentVariables"));
    Xpp3Dom passed = configuration.getChild("environmentVariables");
    for (String name : Arrays.asList("ONUS_OUT", "ONUS_BREAK")) passed.addChild(element(name, variables.getOrDefault(name, "")));
    passed.addChild(element("ONUS_TRIAL", variables.get("ONUS_TESTS_TRIAL")));
  }

  private synchronized void report(ExecutionEvent event) {
    MavenProject project = event.getProject();
    MojoExecution mojo = event.getMojoExecution();
    switch (event.getType()) {
      case MojoStarted:
        started.add(stepOf(project, mojo.getArtifactId(), mojo.getExecutionId()));
        break;
      case MojoFailed:
        if (isOn("setup")) noteFailedStep(event);
        else if (TEST_COMPILER.matcher(mojo.getGoal()).matches() && setAside(project, messageOf(event.getException())))
          needAnotherRound.add(folderOf(project));
        else if (leavesTestsUnrun(event)) {
          noteFailedStep(event);
          emit("type", "tests-failed", "module", folderOf(project), "message", messageOf(event.getException()));
          write(out.resolve("again"), folderOf(project), StandardOpenOption.APPEND);
          needAnotherRound.add(folderOf(project));
        }
        failures.put(folderOf(project), TEST_PLUGIN.matcher(mojo.getArtifactId()).matches() ? "tests" : "build");
        break;
      case ProjectSucceeded:
      case ProjectFailed:
        String folder = folderOf(project);
        if (needAnotherRound.contains(folder) || lines(out.resolve("finished")).contains(folder)) return;
        if (event.getException() == null) emit("type", "end", "module", folder);
        else emit("type", "end", "module", folder, "failed", failures.getOrDefault(folder, "build"), "message", messageOf(event.getException()));
        // A module may have failed only for want of test classes that the next round compiles.
        if (event.getException() == null || needAnotherRound.isEmpty()) write(out.resolve("finished"), folder, StandardOpenOption.APPEND);
        break;
      default:
    }
  }

  /** A failing test ends its module's build, before Failsafe or a further execution of Surefire has run. */
  private boolean leavesTestsUnrun(ExecutionEvent event) {
    if (isOn("bail") || !event.getMojoExecution().getArtifactId().equals("maven-surefire-plugin")) return false;
    MavenProject project = event.getProject();
    boolean verifies = event.getSession().getGoals().contains("verify");
    for (Plugin plugin : project.getBuildPlugins())
      for (PluginExecution execution : plugin.getExecutions()) {
        boolean runsTests = execution.getGoals().contains("test") || (verifies && execution.getGoals().contains("integration-test"));
        String name = plugin.getArtifactId();
        if (runsTests && TEST_PLUGIN.matcher(name).matches() && !started.contains(stepOf(project, name, execution.getId()))) return true;
      }
    return false;
  }

  /** The next round goes on without the step. In setup, one that fails for want of sources has fetched its plugin. */
  private void noteFailedStep(ExecutionEvent event) {
    for (Throwable cause = event.getException(); cause != null; cause = cause.getCause())
      if (cause.getClass().getSimpleName().matches("(Plugin|Artifact|Dependency)\\w*(Resolution|NotFound|Transfer)Exception")) return;
    MojoExecution mojo = event.getMojoExecution();
    write(out.resolve("failed-steps"), stepOf(event.getProject(), mojo.getArtifactId(), mojo.getExecutionId()), StandardOpenOption.APPEND);
  }

  /** Lists the test sources that do not compile, so that the next round can run the others. */
  private boolean setAside(MavenProject project, String errors) {
    boolean found = false;
    for (String error : errors.split("\n(?=(\\[ERROR\\] |file://)?/)")) {
      Matcher named = NAMED_SOURCE.matcher(error);
      if (!named.find() || !new File(named.group(1)).isFile()) continue;
      Path file = real(new File(named.group(1)));
      if (!file.startsWith(repo) || file.startsWith(project.getBuild().getDirectory()) || file.startsWith(project.getBuild().getSourceDirectory())) continue;
      emit("type", "uncompiled", "file", repo.relativize(file).toString(), "message", error.substring(named.start()));
      write(out.resolve("uncompiled"), file.toString(), StandardOpenOption.APPEND);
      found = true;
    }
    return found;
  }

  private static String messageOf(Throwable error) {
    for (Throwable cause = error; cause != null; cause = cause.getCause()) {
      if (!(cause instanceof AbstractMojoExecutionException)) continue;
      String details = ((AbstractMojoExecutionException) cause).getLongMessage();
      return details != null ? details : error.getMessage();
    }
    return String.valueOf(error.getMessage());
  }

  private static List<PluginExecution> compilerExecutions(MavenProject project) {
    Plugin compiler = project.getPlugin("org.apache.maven.plugins:maven-compiler-plugin");
    return compiler == null ? Collections.emptyList() : compiler.getExecutions();
  }

  private static List<PluginExecution> testExecutions(MavenProject project) {
    List<PluginExecution> executions = new ArrayList<>();
    for (Plugin plugin : project.getBuildPlugins())
      if (TEST_PLUGIN.matcher(plugin.getArtifactId()).matches()) executions.addAll(plugin.getExecutions());
    return executions;
  }

  private static Xpp3Dom configurationOf(PluginExecution execution) {
    Xpp3Dom configuration = (Xpp3Dom) execution.getConfiguration();
    return configuration == null ? new Xpp3Dom("configuration") : new Xpp3Dom(configuration);
  }

  private static void set(PluginExecution execution, String name, String value) {
    Xpp3Dom configuration = configurationOf(execution);
    remove(configuration, name);
    configuration.addChild(element(name, value));
    execution.setConfiguration(configuration);
  }

  private static void remove(Xpp3Dom configuration, String name) {
    for (int index = configuration.getChildCount() - 1; index >= 0; index--)
      if (configuration.getChild(index).getName().equals(name)) configuration.removeChild(index);
  }

  private static Xpp3Dom element(String name, String value) {
    Xpp3Dom element = new Xpp3Dom(name);
    element.setValue(value);
    return element;
  }

  private Map<String, String> asked(String kind) {
    return request.computeIfAbsent(kind, key -> new HashMap<>());
  }

  private boolean isOn(String kind) {
    return !asked(kind).isEmpty();
  }

  private boolean matches(String kind, String text) {
    return asked(kind).keySet().stream().anyMatch(pattern -> Pattern.compile(pattern).matcher(text).find());
  }

  private String stepOf(MavenProject project, String plugin, String execution) {
    return folderOf(project) + " " + plugin + " " + execution;
  }

  private String folderOf(MavenProject project) {
    return repo.relativize(real(project.getBasedir())).toString();
  }

  private void emit(String... pairs) {
    StringBuilder json = new StringBuilder();
    for (int index = 0; index < pairs.length; index++) {
      json.append(index == 0 ? "{\"" : index % 2 == 1 ? ":\"" : ",\"");
      for (char one : pairs[index].toCharArray())
        json.append(one < ' ' || one > '~' || one == '"' || one == '\\' ? String.format("\\u%04x", (int) one) : one);
      json.append('"');
    }
    write(out.resolve("events.ndjson"), json + "}", StandardOpenOption.APPEND);
  }

  private static Path real(File file) {
    try {
      return file.toPath().toRealPath();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static List<String> lines(Path file) {
    try {
      return Files.exists(file) ? Files.readAllLines(file) : Collections.emptyList();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void copyClass(Class<?> type, Path folder) {
    String name = type.getName() + ".class";
    try (InputStream bytes = type.getResourceAsStream(name)) {
      Files.copy(bytes, Files.createDirectories(folder).resolve(name), StandardCopyOption.REPLACE_EXISTING);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  private static void write(Path file, String line, StandardOpenOption mode) {
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, Collections.singleton(line), StandardOpenOption.CREATE, mode);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}

/** Setup copies this class among a module's tests, because Surefire fetches its provider only when it finds a test class. */
final class OnusPlaceholderTest {}
