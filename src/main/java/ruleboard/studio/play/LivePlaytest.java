package ruleboard.studio.play;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.study.Extent;
import ruleboard.analysis.tune.Edit;
import ruleboard.pages.Feed;
import ruleboard.pages.Refusal;
import ruleboard.studio.worker.BoardVersion;
import ruleboard.studio.worker.PlaytestRunner;
import ruleboard.studio.worker.StudioRules;
import ruleboard.text.Words;
import ruleboard.worker.Json;
import ruleboard.worker.Remark;
import ruleboard.worker.RulesFailure;
import ruleboard.worker.Threads;

/** The playtest that is running or was run last. */
public final class LivePlaytest {

  private static final PlaytestRunner.Headway NOT_BEGUN =
      new PlaytestRunner.Headway("Playing", 0, 0);

  /**
   * The playtest as the page shows it.
   *
   * @param outdated whether the board or the rules have changed since it began
   */
  record View(
      boolean running,
      PlaytestRunner.Headway headway,
      boolean outdated,
      PlaytestRunner.@Nullable Result result,
      List<Remark> fault) {}

  private final StudioRules rules;
  private final Feed feed;
  private @Nullable ValidBoard tested;
  private PlaytestRunner.@Nullable Result result;
  private List<Remark> fault = List.of();
  private boolean running;
  private boolean outdated;
  private int run;
  private PlaytestRunner.Headway headway = NOT_BEGUN;

  public LivePlaytest(StudioRules rules, Feed feed) {
    this.rules = rules;
    this.feed = feed;
    publish();
  }

  public synchronized void start(ValidBoard subject, PlaytestRunner.Wish wish) {
    if (running) {
      throw new Refusal("A playtest is running already.");
    }
    if (wish.games() < 0 || wish.games() > Extent.MOST_GAMES) {
      throw new Refusal("A playtest has 1 to " + Words.count(Extent.MOST_GAMES, "game") + ".");
    }
    if (!Look.isTolerance(wish.tolerance())) {
      throw new Refusal("The tolerance is in points, above 0 and up to 50.");
    }
    if (wish.players() < 1 || wish.players() > subject.file().rulebook().maxPlayers()) {
      throw new Refusal("This game is not for " + wish.players() + " players.");
    }
    clear();
    tested = subject;
    running = true;

    publish();
    PlaytestRunner.Order order = new PlaytestRunner.Order(run, wish);
    Threads.start("playtest", () -> await(subject.edition(), order));
  }

  /** Stops the playtest, which then reports the games that are over. */
  public synchronized void cancel() {
    if (running) {
      BoardVersion edition = requireNonNull(tested).edition();
      int cancelled = run;
      Threads.start("cancel", () -> sendCancel(edition, cancelled));
    }
  }

  /** Those of a search's changes that the designer takes, by their places among all. */
  public synchronized List<Edit> edits(List<Integer> taken) {
    List<Edit> all = result == null || outdated ? List.of() : result.edits();
    if (taken.stream().anyMatch(at -> at < 0 || at >= all.size())) {
      throw new Refusal("These changes are for another board than this. Tune it again.");
    }
    return taken.stream().map(all::get).toList();
  }

  /** Forgets the playtest, and stops it if it is running. */
  public synchronized void clear() {
    cancel();
    run++;
    tested = null;
    result = null;
    fault = List.of();
    running = false;
    outdated = false;
    headway = NOT_BEGUN;
    publish();
  }

  public synchronized void follow(ValidBoard subject) {
    outdated = tested != null && !tested.playsLike(subject);
    fault = outdated ? List.of() : fault;
    publish();
  }

  private void await(BoardVersion edition, PlaytestRunner.Order order) {
    try {
      PlaytestRunner.Result found =
          rules.call(
              StudioRules.Task.PLAYTEST,
              edition,
              order,
              PlaytestRunner.Result.class,
              progress ->
                  update(order, () -> headway = Json.read(progress, PlaytestRunner.Headway.class)));
      update(order, () -> result = found);
    } catch (RulesFailure failure) {
      update(order, () -> fault = failure.remarks());
    } finally {
      update(order, () -> running = false);
    }
  }

  private void sendCancel(BoardVersion edition, int cancelled) {
    try {
      rules.call(StudioRules.Task.CANCEL_PLAYTEST, edition, cancelled, Boolean.class);
    } catch (RulesFailure processEnded) {
      // That stopped the playtest too, which reports why.
    }
  }

  private synchronized void update(PlaytestRunner.Order order, Runnable change) {
    if (order.run() == run) {
      change.run();
      publish();
    }
  }

  private void publish() {
    feed.publish("playtest", new View(running, headway, outdated, result, fault));
  }
}
