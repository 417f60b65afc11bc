package ruleboard.studio.play;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import org.jspecify.annotations.Nullable;
import ruleboard.bots.Lineup;
import ruleboard.game.Choice;
import ruleboard.game.Seat;
import ruleboard.pages.Asked;
import ruleboard.pages.Feed;
import ruleboard.pages.Frame;
import ruleboard.pages.Refusal;
import ruleboard.picture.SvgPicture;
import ruleboard.studio.worker.ScenarioOrder;
import ruleboard.studio.worker.SteppedGame;
import ruleboard.studio.worker.StudioRules;
import ruleboard.studio.worker.WhyNotOrder;
import ruleboard.worker.Remark;
import ruleboard.worker.RulesFailure;
import ruleboard.worker.Threads;

/**
 * The game that is being played on the page. It is kept as seats, seed and choices, so it outlives
 * the child process, and is played again when the board or the rules change.
 */
public final class LiveGame implements AutoCloseable {
  private static final String CUT_SHORT =
      "Your edit cuts this game short. Mend that, or press \"Keep this game\" to go on from here.";

  /**
   * The game as the page shows it.
   *
   * @param take changes whenever frames are replaced, and not just added to
   */
  record View(
      int take,
      int frames,
      List<Seat> seats,
      String seed,
      List<String> players,
      @Nullable Asked asked,
      boolean over,
      int choices,
      boolean canTakeBack,
      List<Remark> fault,
      @Nullable Replay replay) {}

  /**
   * What came of playing the same choices after an edit.
   *
   * @param refusal the choice at which the replay had to stop, and why
   */
  record Replay(int choices, @Nullable Divergence difference, @Nullable String refusal) {}

  record Frames(int take, List<Frame> frames, Map<String, SteppedGame.RuleText> rules) {}

  /** A game as far as it has been played, under one board and its rules. */
  private record Played(
      ValidBoard subject,
      List<Seat> seats,
      long seed,
      SteppedGame.Report report,
      List<Frame> frames,
      int take) {}

  private final StudioRules rules;
  private final Feed feed;
  private final ExecutorService replayer = Threads.newestOnly("replay");
  private volatile @Nullable Played played;
  private volatile @Nullable ValidBoard latest;

  /** The game as the person last played it. Edits are compared with this until they play on. */
  private @Nullable Played original;

  private int takes;

  public LiveGame(StudioRules rules, Feed feed) {
    this.rules = rules;
    this.feed = feed;
    feed.publish("match", false);
  }

  /** Takes note of an edit, and plays the game again under it. */
  public void follow(ValidBoard subject) {
    ValidBoard before = latest;
    latest = subject;
    if (before == null || !before.playsLike(subject)) {
      replayer.execute(this::replay);
    }
  }

  public synchronized void start(ValidBoard subject, List<Seat> seats, long seed) {
    adopt(play(subject, seats, seed, List.of(), true));
  }

  public synchronized void end() {
    played = null;
    original = null;
    feed.publish("match", false);
  }

  /**
   * Makes the choice that is asked for, or with none lets the bots go on.
   *
   * @param after how many choices the page knew of, so that a second click is not a second choice
   */
  public synchronized void choose(int after, List<String> picks) {
    Played game = whole();
    Asked asked = game.report().asked();
    List<Choice> choices = new ArrayList<>(game.report().choices());
    if (after != choices.size() || (asked == null) != picks.isEmpty()) {
      throw new Refusal("The game has moved on since that choice was asked for.");
    }
    if (asked != null) {
      choices.add(new Choice(asked.player(), asked.kind(), picks));
    }
    ValidBoard subject = requireNonNull(latest);
    if (!subject.playsLike(game.subject())) {
      throw new Refusal(
          "The game cannot go on under the edited board or rules. Mend them, or start a new game.");
    }
    SteppedGame.Order order =
        new SteppedGame.Order(game.seats(), game.seed(), choices, game.frames().size(), true);
    SteppedGame.Report report;
    try {
      report =
          rules.call(
              StudioRules.Task.PLAY, game.subject().edition(), order, SteppedGame.Report.class);
    } catch (RulesFailure failure) {
      publish(game, failure.remarks(), null);
      return;
    }
    if (report.refusal() != null) {
      throw new Refusal(report.refusal());
    }
    List<Frame> frames = new ArrayList<>(game.frames());
    frames.addAll(report.frames());
    adopt(new Played(game.subject(), game.seats(), game.seed(), report, frames, game.take()));
  }

  /** Goes back to just before a person's last choice. */
  public synchronized void takeBack() {
    Played game = whole();
    int last = lastByPerson(game);
    if (last < 0) {
      throw new Refusal("There is no choice to take back.");
    }
    List<Choice> kept = game.report().choices().subList(0, last);
    Played back = play(requireNonNull(latest), game.seats(), game.seed(), kept, false);
    if (back.report().choices().size() < kept.size()) {
      throw new Refusal(CUT_SHORT);
    }
    adopt(back);
  }

  /** Accepts the replayed game as the one to compare later edits with. */
  public synchronized void keepReplay() {
    adopt(required());
  }

  /** The Gherkin for one round of the game, to be saved in a folder. */
  public String scenario(int round, Path folder) {
    Played game = required();
    if (round < 1 || game.frames().stream().noneMatch(frame -> frame.round() == round)) {
      throw new Refusal("That round has not been played.");
    }
    ScenarioOrder order =
        new ScenarioOrder(
            game.seats().size(), game.seed(), game.report().choices(), round, folder.toString());
    return rules.call(StudioRules.Task.EXPORT, game.subject().edition(), order, String.class);
  }

  /** How near a rule has come to firing in the game so far. */
  public JsonNode whyNot(String rule) {
    Played game = required();
    return rules.call(
        StudioRules.Task.WHY_NOT,
        game.subject().edition(),
        new WhyNotOrder(game.seats(), game.seed(), game.report().choices(), rule),
        JsonNode.class);
  }

  public Frames frames(int take, int from) {
    Played game = required();
    int first = take == game.take() ? Math.max(0, Math.min(from, game.frames().size())) : 0;
    return new Frames(
        game.take(), game.frames().subList(first, game.frames().size()), game.report().rules());
  }

  public String picture(int frame) {
    Played game = required();
    int index = Math.max(0, Math.min(frame, game.frames().size() - 1));
    SvgPicture picture = game.subject().picture();
    return (game.frames().isEmpty() ? picture : picture.with(game.frames().get(index).scene()))
        .bare();
  }

  @Override
  public void close() {
    replayer.shutdownNow();
  }

  private synchronized void replay() {
    Played before = original;
    if (before == null) {
      return;
    }
    List<Choice> choices = before.report().choices();
    try {
      Played again = play(requireNonNull(latest), before.seats(), before.seed(), choices, false);
      SteppedGame.Report report = again.report();
      String refusal =
          report.refusal() == null
              ? null
              : "\"%s\" is now refused: %s"
                  .formatted(choices.get(report.choices().size()), report.refusal());
      played = again;
      publish(
          again,
          report.fault(),
          new Replay(
              choices.size(),
              Divergence.between(before.frames(), again.frames()).orElse(null),
              refusal));
    } catch (RulesFailure failure) {
      publish(required(), failure.remarks(), null);
    }
  }

  private Played play(
      ValidBoard subject, List<Seat> seats, long seed, List<Choice> choices, boolean botsGoOn) {
    SteppedGame.Report report =
        rules.call(
            StudioRules.Task.PLAY,
            subject.edition(),
            new SteppedGame.Order(seats, seed, choices, 0, botsGoOn),
            SteppedGame.Report.class);
    return new Played(subject, seats, seed, report, report.frames(), ++takes);
  }

  private void adopt(Played game) {
    played = game;
    original = game;
    publish(game, game.report().fault(), null);
  }

  private void publish(Played game, List<Remark> fault, @Nullable Replay replay) {
    SteppedGame.Report report = game.report();
    feed.publish(
        "match",
        new View(
            game.take(),
            game.frames().size(),
            game.seats(),
            String.valueOf(game.seed()),
            report.players(),
            isCutShort(game) ? null : report.asked(),
            report.over(),
            report.choices().size(),
            lastByPerson(game) >= 0 && !isCutShort(game),
            fault,
            replay));
  }

  private static int lastByPerson(Played game) {
    List<String> players = game.report().players();
    return game.report().choices().stream()
        .map(choice -> Lineup.seatOf(choice.player(), players, game.seats()))
        .toList()
        .lastIndexOf(Seat.HUMAN);
  }

  /** The game to play on in. Playing on in a part of one would lose the rest. */
  private Played whole() {
    if (isCutShort(required())) {
      throw new Refusal(CUT_SHORT);
    }
    return required();
  }

  private boolean isCutShort(Played game) {
    return original != null && game.report().choices().size() < original.report().choices().size();
  }

  private Played required() {
    return Optional.ofNullable(played).orElseThrow(() -> new Refusal("No game is being played."));
  }
}
