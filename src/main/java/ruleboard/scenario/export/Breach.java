package ruleboard.scenario.export;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ruleboard.bots.Lineup;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;

/** Finds a short game in which a rule of the group {@code never} matches, and writes it down. */
public final class Breach implements ShortGames.Pursuit {
  /** How many choices the search and the shrinking may each make. */
  private static final int MOST_CHOICES = 40_000;

  private final Game game;
  private final Rule rule;
  private @Nullable State state;
  private boolean isFound;

  private Breach(Game game, Rule rule, int players, long seed) {
    this.game = game;
    this.rule = rule;
    take(() -> game.start(players, seed));
  }

  /**
   * A scenario that fails as it stands, if a fault is a breach and a game that shows it is found.
   *
   * @param seed that of a game of these seats that shows it, if one may be told
   */
  public static Optional<String> scenario(
      RuleFaultException fault, Game game, List<Seat> seats, OptionalLong seed) {
    if (!fault.isBreach()) {
      return Optional.empty();
    }
    Rule rule = fault.rule().orElseThrow();
    Game fast = game.unkept().quiet().forLongWork();
    ShortGames games = new ShortGames(fast, (players, own) -> new Breach(fast, rule, players, own));
    Optional<ShortGames.Way> known =
        seed.isEmpty()
            ? Optional.empty()
            : games.played(new Lineup(fast, seats), seed.getAsLong(), Integer.MAX_VALUE);
    return games
        .shortest(known, seats.size(), MOST_CHOICES)
        .map(way -> games.shrunk(way, MOST_CHOICES))
        .map(
            way ->
                FeatureExport.of(game.imagined(), way, 0, null)
                    .feature(game.board().name(), "Never: " + rule.name()));
  }

  @Override
  public boolean isFound() {
    return isFound;
  }

  @Override
  public Optional<State> state() {
    return Optional.ofNullable(state);
  }

  @Override
  public void make(Choice choice) {
    take(() -> game.choose(state().orElseThrow(), choice));
  }

  private void take(Supplier<Step> next) {
    try {
      Step step = next.get();
      state = step.isRefused() ? null : step.state();
    } catch (RuleFaultException fault) {
      state = null;
      isFound = fault.isBreach() && fault.rule().equals(Optional.of(rule));
    }
  }
}
