package ruleboard.lsp.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.check.PackHome;
import ruleboard.lsp.project.Project;
import ruleboard.pack.WrittenOptions;
import ruleboard.worker.RulesProcess;

/**
 * The child process for rules. It is started at first need, and only for what the editor trusts.
 */
final class Sandbox implements AutoCloseable {
  private final Project project;
  private @Nullable RulesProcess process;

  Sandbox(Project project) {
    this.project = project;
  }

  /** Whether the editor trusts a file, and each pack that would be run with it. */
  boolean mayRun(Path file, List<PackHome> homes) {
    return project.trusts(file)
        && homes.stream()
            .map(PackHome::options)
            .allMatch(
                options ->
                    options.packs().stream()
                            .filter(pack -> !project.options().packs().contains(pack))
                            .map(Path::of)
                            .allMatch(project::trusts)
                        && (options.rulesDir() == null
                            || options.rulesDir().equals(project.options().rulesDir())
                            || homes.stream()
                                .allMatch(
                                    home ->
                                        project.trusts(options.rulesDir().resolve(home.game()))
                                            || project.trusts(options.rulesDir()))));
  }

  <T> T call(EditorTasks.Task task, List<String> paths, List<PackHome> homes, Class<T> result) {
    EditorTasks.Order order =
        new EditorTasks.Order(
            project.unsaved().entrySet().stream()
                .collect(Collectors.toMap(file -> file.getKey().toString(), Map.Entry::getValue)),
            paths,
            homes.stream()
                .map(home -> new EditorTasks.Home(WrittenOptions.of(home.options()), home.game()))
                .toList(),
            project.trusted());
    return started()
        .call(task.name(), List.of(task.name(), paths.toString()), order, result, progress -> {});
  }

  private synchronized RulesProcess started() {
    if (process == null) {
      process = new RulesProcess(EditorTasks.class, "the editor", false);
    }
    return process;
  }

  @Override
  public synchronized void close() {
    if (process != null) {
      process.close();
    }
  }
}
