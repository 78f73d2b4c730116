import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.*;
import org.apache.maven.AbstractMavenLifecycleParticipant;
import org.apache.maven.Maven;
import org.apache.maven.MavenExecutionException;
import org.apache.maven.execution.ExecutionListener;
import org.apache.maven.execution.MavenExecutionRequest;
import org.apache.maven.execution.MavenExecutionResult;
import org.apache.maven.execution.MavenSession;
import org.codehaus.plexus.component.repository.exception.ComponentLookupException;

/**
 * Gives each build an OnusBuild, and builds again for each request that resident.sh sends. Only Maven and its
 * plugins stay loaded: the POMs are read anew, and every step runs. It must compile as Java 8.
 */
public class OnusExtension extends AbstractMavenLifecycleParticipant {
  private final Map<String, String> variables = new HashMap<>(System.getenv());
  private ExecutionListener console;
  private boolean mayStay;
  private boolean isServing;

  @Override
  public void afterProjectsRead(MavenSession session) {
    console = session.getRequest().getExecutionListener();
    mayStay = variables.containsKey("ONUS_RESIDENT")
        && session.getProjects().stream().noneMatch(project -> OnusBuild.hostsOwnCode(project, session.getGoals()));
    new OnusBuild(variables).prepare(session);
  }

  @Override
  public void afterSessionEnd(MavenSession session) throws MavenExecutionException {
    if (isServing || !mayStay) return;
    isServing = true;
    Path folder = Paths.get(variables.get("ONUS_RESIDENT"));
    try {
      Maven maven = session.getContainer().lookup(Maven.class);
      for (MavenExecutionResult result = session.getResult(); ; result = maven.execute(again(session.getRequest()))) {
        for (Throwable error : result.getExceptions()) System.out.println("[ERROR] " + error.getMessage());
        System.out.flush();
        Files.createFile(folder.resolve("waiting"));
        Files.write(folder.resolve("answer"), Collections.singleton(result.hasExceptions() ? "1" : "0"));
        readVariables(folder.resolve("request"));
      }
    } catch (IOException | ComponentLookupException error) {
      throw new MavenExecutionException("Maven could not stay for the next run.", error);
    }
  }

  private MavenExecutionRequest again(MavenExecutionRequest request) {
    return request.setExecutionListener(console).setStartTime(new Date());
  }

  private void readVariables(Path request) throws IOException {
    try (Scanner pairs = new Scanner(request.toFile(), "UTF-8").useDelimiter("\0")) {
      while (pairs.hasNext()) {
        String[] pair = pairs.next().split("=", 2);
        variables.put(pair[0], pair[1]);
      }
    }
  }
}
