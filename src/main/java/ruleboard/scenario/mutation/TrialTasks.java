package ruleboard.scenario.mutation;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.scenario.World;
import ruleboard.scenario.export.Sparring;
import ruleboard.scenario.run.Rerun;
import ruleboard.worker.Json;
import ruleboard.worker.Tasks;

/** Tries mutants in a child process. Public for that process. */
public final class TrialTasks implements Tasks {
  static final String TRY = "try";
  static final String SUGGEST = "suggest";

  /** The scenarios that have been seen to pass here under the real rules. */
  private final Map<Location, Suggester.Model> models = new HashMap<>();

  private final Suggester suggester = new Suggester();
  private @Nullable Rerun rerun;

  @Override
  public synchronized Object run(String task, JsonNode details, Consumer<Object> onProgress) {
    Trial trial = Json.read(details, Trial.class);
    Rerun scenarios = rerun == null ? new Rerun(trial.options().read()) : rerun;
    rerun = scenarios;
    return task.equals(TRY)
        ? tried(trial, scenarios)
        : suggester.suggest(trial, scenarios, run -> modelOf(run, scenarios));
  }

  private Trial.Result tried(Trial trial, Rerun scenarios) {
    for (int at = 0; at < trial.runs().size(); at++) {
      Trial.Run run = trial.runs().get(at);
      AtomicBoolean compiles = new AtomicBoolean();
      boolean passes =
          scenarios.passes(
              run.scenario(),
              file -> {
                Game game = trial.mutated(file, run.fileName());
                compiles.set(true);
                return game;
              });
      if (!passes) {
        modelOf(run, scenarios);
        return at == 0 && !compiles.get()
            ? Trial.Result.of(Fate.REFUSED)
            : new Trial.Result(Fate.CAUGHT, at, null);
      }
    }
    return Trial.Result.of(Fate.SURVIVED);
  }

  /** A scenario that fails here under the real rules too would seem to catch every mutant. */
  private Suggester.Model modelOf(Trial.Run run, Rerun scenarios) {
    return models.computeIfAbsent(
        run.scenario(),
        scenario -> {
          List<BoardFile> loaded = new ArrayList<>();
          World world =
              scenarios
                  .passed(
                      scenario,
                      file -> {
                        loaded.add(file);
                        return Game.of(file);
                      })
                  .orElseThrow(
                      () ->
                          new BadInputException(
                              scenario,
                              "this scenario has passed once and failed once under the same rules; has a file changed, or does a rule take luck from elsewhere than chance?"));
          return new Suggester.Model(
              loaded.get(0),
              world
                  .started()
                  .map(
                      match ->
                          new Sparring.Opening(
                              match.state().players().size(),
                              world.setup().seed(),
                              world.setup().inquest().choices())));
        });
  }
}
