package ruleboard.worker;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The child JVM that runs the rules. Java cannot stop a thread, so a rule that never returns costs
 * that process, and a new one takes its place. Nothing lives there that cannot be worked out again.
 */
public final class RulesProcess implements AutoCloseable {
  static final int PATIENCE_SECONDS = 10;

  /** How long a rule has been stuck when {@link Game#whenRuleIsStuck} tells of it. */
  private static final int STUCK_WHEN_TOLD_SECONDS = 5;

  private static final int LONGEST_SILENCE_SECONDS = 120;
  private static final int LOOKS_A_SECOND = 4;

  private record Call(
      Wire.Request request,
      List<String> rules,
      Consumer<JsonNode> onProgress,
      CompletableFuture<JsonNode> result) {}

  /** The oldest comes first. */
  private final Map<Integer, Call> calls = new LinkedHashMap<>();

  /** The calls that were under way when a rule was found stuck. */
  private final Set<Integer> suspects = new HashSet<>();

  private final Class<? extends Tasks> tasks;
  private final String owner;
  private final boolean isForSavedRules;
  private final ExecutorService watch;
  private ChildJvm child;
  private @Nullable Remark stuckRule;
  private int idleLooks;
  private Duration workedAtProgress = Duration.ZERO;
  private int lastId;
  private boolean closed;

  /**
   * Starts one.
   *
   * @param owner how messages name this process
   * @param isForSavedRules whether the rules are a person's work as it stands, and no passing edits
   *     or mutants. They are then cached, and a slow one gets more time.
   */
  public RulesProcess(Class<? extends Tasks> tasks, String owner, boolean isForSavedRules) {
    this.tasks = tasks;
    this.owner = owner;
    this.isForSavedRules = isForSavedRules;
    child = new ChildJvm(tasks, isForSavedRules);
    child.listen(this::hear, this::lose);
    watch = Threads.every(Duration.ofSeconds(1).dividedBy(LOOKS_A_SECOND), "patience", this::look);
  }

  /**
   * Has the child do a task and waits for it, or throws a {@link RulesFailure}.
   *
   * @param rules tells the calls apart that a fault in this one's rules does not concern
   */
  public <T> T call(
      String task,
      List<String> rules,
      Object details,
      Class<T> resultType,
      Consumer<JsonNode> onProgress) {
    CompletableFuture<JsonNode> result = new CompletableFuture<>();
    synchronized (this) {
      if (closed) {
        throw new RulesFailure(List.of(Remark.error(owner + " is closing")), false);
      }
      if (calls.isEmpty() && !child.isAlive()) {
        restart();
      }
      Wire.Request request = new Wire.Request(++lastId, task, Json.tree(details));
      calls.put(request.id(), new Call(request, rules, onProgress, result));
      child.send(request);
    }
    try {
      return Json.read(result.join(), resultType);
    } catch (CompletionException failed) {
      throw (RulesFailure) requireNonNull(failed.getCause());
    }
  }

  @Override
  public synchronized void close() {
    closed = true;
    watch.shutdownNow();
    child.end();
    calls.values().forEach(call -> fail(call, List.of(Remark.error(owner + " is closing")), false));
    calls.clear();
  }

  private void hear(ChildJvm from, Wire.Reply reply) {
    Call call = note(from, reply);
    if (call == null) {
      return;
    }
    switch (reply.kind()) {
      case DONE -> call.result().complete(reply.body());
      case FAILED -> fail(call, Json.read(reply.body(), Wire.Failure.class).remarks(), false);
      default -> call.onProgress().accept(reply.body());
    }
  }

  /** Counts a reply as progress, and gives the call that it is for. */
  private synchronized @Nullable Call note(ChildJvm from, Wire.Reply reply) {
    if (!from.equals(child)) {
      return null;
    }
    boolean isLost =
        reply.kind() == Wire.Kind.ENDING || (reply.kind() == Wire.Kind.STUCK && !isForSavedRules);
    if (isLost && !calls.isEmpty()) {
      replace(Json.read(reply.body(), Remark.class));
      return null;
    }
    if (reply.kind() == Wire.Kind.STUCK) {
      stuckRule = Json.read(reply.body(), Remark.class);
      suspects.addAll(calls.keySet());
      idleLooks = Math.max(idleLooks, STUCK_WHEN_TOLD_SECONDS * LOOKS_A_SECOND);
    }
    Call call = calls.get(reply.id());
    if (reply.kind() == Wire.Kind.DONE || reply.kind() == Wire.Kind.FAILED) {
      calls.remove(reply.id());
      suspects.remove(reply.id());
    }
    if (suspects.isEmpty()) {
      stuckRule = null;
      idleLooks = 0;
    }
    return call;
  }

  // It counts its own looks rather than the clock, so a machine that sleeps raises no alarm.
  private synchronized void look() {
    idleLooks = calls.isEmpty() ? 0 : idleLooks + 1;
    if (idleLooks <= 1) {
      workedAtProgress = child.worked();
    }
    // On a busy machine a child may be silent only because it has had no turn.
    boolean hasHadItsChance =
        stuckRule != null
            || child.worked().minus(workedAtProgress).toSeconds() >= PATIENCE_SECONDS
            || idleLooks >= LONGEST_SILENCE_SECONDS * LOOKS_A_SECOND;
    if (idleLooks >= PATIENCE_SECONDS * LOOKS_A_SECOND && hasHadItsChance) {
      String ended =
          " for "
              + PATIENCE_SECONDS
              + " s, so "
              + owner
              + " stopped the rules and started them afresh";
      replace(
          stuckRule == null
              ? Remark.error("the rules made no progress" + ended)
              : stuckRule.saying(
                  stuckRule.message().replaceFirst(" did not return.*", "")
                      + " made no progress"
                      + ended));
    }
  }

  private synchronized void lose(ChildJvm gone, int status) {
    // An idle child is replaced when it is next needed, so one that cannot start does not loop.
    if (gone.equals(child) && !calls.isEmpty()) {
      replace(
          Remark.error(
              "the process that runs the rules ended with status "
                  + status
                  + "; a rule may have used up the memory"));
    }
  }

  private void restart() {
    child.end();
    child = new ChildJvm(tasks, isForSavedRules);
    child.listen(this::hear, this::lose);
    suspects.clear();
    stuckRule = null;
    idleLooks = 0;
  }

  /**
   * Starts a new child. Calls under other rules than the oldest call's were not at fault, and go
   * on.
   */
  private void replace(Remark why) {
    restart();
    List<String> faulty = calls.values().iterator().next().rules();
    for (Call call : List.copyOf(calls.values())) {
      if (call.rules().equals(faulty)) {
        calls.remove(call.request().id());
        fail(call, List.of(why), true);
      } else {
        child.send(call.request());
      }
    }
  }

  private static void fail(Call call, List<Remark> remarks, boolean hasCostTheProcess) {
    call.result().completeExceptionally(new RulesFailure(remarks, hasCostTheProcess));
  }

  /** Gives up the calls for a task. That takes a new child, in which the others begin again. */
  public synchronized void abandon(String task) {
    List<Call> unwanted =
        calls.values().stream().filter(call -> call.request().task().equals(task)).toList();
    if (!unwanted.isEmpty()) {
      restart();
      unwanted.forEach(
          call ->
              fail(
                  requireNonNull(calls.remove(call.request().id())),
                  List.of(Remark.error("cancelled")),
                  true));
      calls.values().forEach(call -> child.send(call.request()));
    }
  }
}
