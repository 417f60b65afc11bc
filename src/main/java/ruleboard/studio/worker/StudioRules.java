package ruleboard.studio.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.function.Consumer;
import ruleboard.worker.Json;
import ruleboard.worker.RulesProcess;

/** The studio's child process. */
public final class StudioRules implements AutoCloseable {
  /** What it can be asked. */
  public enum Task {
    COMPILE,
    CHECK,
    PLAY,
    EXPORT,
    WHY_NOT,
    PRINT,
    PLAYTEST,
    CANCEL_PLAYTEST
  }

  record Order(BoardVersion edition, JsonNode details) {}

  private final RulesProcess process = new RulesProcess(RuleTasks.class, "the studio", true);

  public <T> T call(Task task, BoardVersion edition, Object details, Class<T> resultType) {
    return call(task, edition, details, resultType, progress -> {});
  }

  /** Has it do a task and waits for that, or throws a {@link RulesFailure}. */
  public <T> T call(
      Task task,
      BoardVersion edition,
      Object details,
      Class<T> resultType,
      Consumer<JsonNode> onProgress) {
    return process.call(
        task.name(),
        edition.ruleHashes(),
        new Order(edition, Json.tree(details)),
        resultType,
        onProgress);
  }

  public void abandon(Task task) {
    process.abandon(task.name());
  }

  @Override
  public void close() {
    process.close();
  }
}
