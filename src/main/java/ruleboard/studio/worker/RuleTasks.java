package ruleboard.studio.worker;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.FullCheck;
import ruleboard.board.BadInputException;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.worker.Json;
import ruleboard.worker.Remark;
import ruleboard.worker.Tasks;

/** What the child process does for the studio. It keeps the last game, to save time only. */
public final class RuleTasks implements Tasks {
  private final CountDownLatch warm = new CountDownLatch(1);

  private final Object matchLock = new Object();
  private final PlaytestRunner trials = new PlaytestRunner();
  private @Nullable BoardVersion loaded;
  private @Nullable Supplier<Game> compiled;

  private @Nullable SteppedGame match;

  /** Loads the compiler's classes, so that the designer's rules compile in a moment. */
  @Override
  public void warmUp() {
    try {
      Library shipped = new Library(RuleOptions.NONE);
      shipped.games().stream()
          .map(Library.Shelf::game)
          .max(Comparator.comparingInt(game -> game.files().size()))
          .ifPresent(largest -> Game.compile(shipped.rulebook(largest.name())));
    } finally {
      warm.countDown();
    }
  }

  @Override
  public Object run(String task, JsonNode order, Consumer<Object> onProgress) {
    StudioRules.Order request = Json.read(order, StudioRules.Order.class);
    BoardVersion edition = request.edition();
    return switch (StudioRules.Task.valueOf(task)) {
      case COMPILE -> load(edition).rules().size();
      case CHECK -> check(edition);
      case PLAY -> play(load(edition), Json.read(request.details(), SteppedGame.Order.class));
      case PLAYTEST ->
          trials.run(
              edition,
              load(edition),
              Json.read(request.details(), PlaytestRunner.Order.class),
              onProgress);
      case CANCEL_PLAYTEST -> trials.cancel(request.details().asInt());
      case WHY_NOT -> Json.read(request.details(), WhyNotOrder.class).answer(load(edition));
      case PRINT -> Json.read(request.details(), PrintOrder.class).print(load(edition));
      case EXPORT -> Json.read(request.details(), ScenarioOrder.class).write(load(edition));
    };
  }

  private CheckReport check(BoardVersion edition) {
    Game game = load(edition);
    FullCheck check =
        FullCheck.of(edition.readOriginal(), game, edition.options(), BoardCheck.MOST_TRIALS);
    return new CheckReport(
        Remark.of(check.problems()),
        check.proven().stream()
            .flatMap(
                proven ->
                    proven.fewestRegisters().orElse(List.of()).stream()
                        .map(fewest -> fewest.orElse(proven.decided() ? 0 : -1)))
            .toList());
  }

  private SteppedGame.Report play(Game under, SteppedGame.Order order) {
    synchronized (matchLock) {
      SteppedGame playing =
          match != null && match.leadsTo(under, order) ? match : new SteppedGame(under, order);
      match = playing;
      return playing.follow(order);
    }
  }

  private synchronized Game load(BoardVersion edition) {
    if (!edition.equals(loaded)) {
      awaitWarmth();
      BoardFile file = edition.read();
      loaded = null;
      compiled = compile(file);
      // A rule file may have changed again since the studio read it.
      loaded = BoardVersion.hashesOf(file).equals(edition.ruleHashes()) ? edition : null;
    }
    return requireNonNull(compiled).get();
  }

  /** Gives the game, or throws its errors, as often as it is asked. */
  private Supplier<Game> compile(BoardFile file) {

    try {
      Game game = Game.of(file);
      return () -> game;
    } catch (BadInputException errors) {
      return () -> {
        throw errors;
      };
    }
  }

  private void awaitWarmth() {
    try {
      warm.await();
    } catch (InterruptedException stop) {
      Thread.currentThread().interrupt();
    }
  }
}
