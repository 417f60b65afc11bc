package ruleboard.scenario.export;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import ruleboard.board.BadInputException;
import ruleboard.bots.Lineup;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;
import ruleboard.scenario.Script;
import ruleboard.scenario.StepFailure;

/** The games on one board that mutants are played beside. They are made once, for all mutants. */
public final class Sparring {
  /** How many choices its random games have together. */
  private static final int RANDOM_CHOICES = 3_000;

  /** Bots reach ends that random play does not. */
  private static final int GAMES_OF_BOTS = 4;

  private static final int CHOICES_AFTER_OPENING = 12;
  private static final int LONGEST_GAME = 400;
  private static final int MOST_PLAYERS = 4;
  private static final int CHOICES_TO_SHORTEN = 2_500;
  private static final int MOST_ATTEMPTS = 3;

  /**
   * What came of playing a mutant.
   *
   * @param steps those of a scenario that tells it from the real rules, if one was found
   */
  public record Result(boolean parts, Optional<Script> steps) {}

  /** How a scenario's game began. Those of its choices that cannot be made are passed over. */
  public record Opening(int players, long seed, List<Choice> choices) {}

  private final Game real;
  private final Game watched;
  private final Set<ShortGames.Way> seen = new HashSet<>();
  private final Set<String> fired = new HashSet<>();
  private final Map<Seat, List<ShortGames.Way>> games = new EnumMap<>(Seat.class);

  public Sparring(Game real) {
    watched = real.unkept().imagined();
    this.real = real.unkept().quiet().imagined().forLongWork();
  }

  /**
   * Plays other rules beside the real ones until they part, and writes a short game of that kind.
   *
   * @param level who plays the games: {@code RANDOM} or a bot
   * @param onRequest whether the two may differ in a phase that runs on request
   * @param folder where the scenario will lie
   * @param tellsApart whether a scenario passes under the real rules alone
   */
  public Result beside(
      Game mutant,
      List<Opening> openings,
      Seat level,
      boolean onRequest,
      Path folder,
      Predicate<Script> tellsApart) {
    Game other = mutant.unkept().quiet().imagined().forLongWork();
    BiFunction<Integer, Long, Parting> begin =
        (players, seed) -> new Parting(real, other, onRequest, players, seed);
    ShortGames search = new ShortGames(real, begin::apply);
    int attempts = 0;
    for (ShortGames.Way game : gamesOf(level, openings)) {
      Optional<ShortGames.Way> parted = search.replayed(game);
      if (parted.isPresent()) {
        ShortGames.Way shortest =
            search.shrunk(
                search.shortest(parted, game.players(), CHOICES_TO_SHORTEN).orElseThrow(),
                CHOICES_TO_SHORTEN);
        Optional<Script> steps =
            written(shortest, begin, folder, tellsApart)
                .or(() -> written(parted.get(), begin, folder, tellsApart));
        if (steps.isPresent() || ++attempts == MOST_ATTEMPTS) {
          return new Result(true, steps);
        }
      }
    }
    return new Result(attempts > 0, Optional.empty());
  }

  /** Whether any game can be played here. */
  public boolean hasGames() {
    return !gamesOf(Seat.RANDOM, List.of()).isEmpty();
  }

  /** Whether a rule fires in some game that mutants are played beside. */
  public boolean fires(String rule, List<Opening> openings, Seat level) {
    for (ShortGames.Way game : gamesOf(level, openings)) {
      if (!fired.contains(rule) && seen.add(game)) {
        Step step = watched.start(game.players(), game.seed());
        step.events().forEach(event -> fired.add(event.rule().name()));
        for (Choice choice : game.choices()) {
          step = watched.choose(step.state(), choice);
          step.events().forEach(event -> fired.add(event.rule().name()));
        }
      }
    }
    return fired.contains(rule);
  }

  private List<ShortGames.Way> gamesOf(Seat level, List<Opening> openings) {
    return Stream.concat(
            openings.stream()
                .filter(opening -> level == Seat.RANDOM)
                .flatMap(opening -> continued(opening).stream()),
            games.computeIfAbsent(level, this::play).stream())
        .toList();
  }

  /** Some kits write whole rounds, and some differences show only later, so it may play on. */
  private Optional<Script> written(
      ShortGames.Way way,
      BiFunction<Integer, Long, Parting> begin,
      Path folder,
      Predicate<Script> tellsApart) {
    Parting parting = begin.apply(way.players(), way.seed());
    int round = 1;
    for (Choice choice : way.choices()) {
      round = parting.state().orElseThrow().round();
      parting.make(choice);
    }
    for (int turns : new int[] {0, 1, 2, 4, 8}) {
      ShortGames.Way longer =
          playedOn(way, Seat.RANDOM, way.choices().size() + turns * way.players());
      List<Script> scripts = new ArrayList<>();
      for (int detail : turns == 0 ? new int[] {round, 0} : new int[] {round, round + 1, 0}) {
        for (List<String> checks :
            new LinkedHashSet<>(List.of(parting.checks(), List.<String>of()))) {
          exported(longer, detail, folder, checks).ifPresent(scripts::add);
        }
      }
      Optional<Script> best =
          scripts.stream()
              .sorted(Comparator.comparingInt(Script::length))
              .filter(tellsApart)
              .findFirst();
      if (best.isPresent()) {
        return best;
      }
    }
    return Optional.empty();
  }

  private Optional<Script> exported(
      ShortGames.Way way, int round, Path folder, List<String> checks) {
    try {
      Script script = FeatureExport.of(real, way, round, folder);
      checks.forEach(script::then);
      return Optional.of(script);
    } catch (StepFailure | RuleFaultException noStepsForIt) {
      return Optional.empty();
    }
  }

  private Optional<ShortGames.Way> continued(Opening opening) {
    try {
      return Optional.of(
          playedOn(
              new ShortGames.Way(opening.players(), opening.seed(), opening.choices()),
              Seat.RANDOM,
              opening.choices().size() + CHOICES_AFTER_OPENING));
    } catch (BadInputException noGameFromTheStart) {
      return Optional.empty();
    }
  }

  private List<ShortGames.Way> play(Seat level) {
    List<ShortGames.Way> all = new ArrayList<>();
    int fewest = real.minPlayers();
    int counts = Math.min(real.maxPlayers(), Math.max(fewest, MOST_PLAYERS)) - fewest + 1;
    int left = RANDOM_CHOICES;
    try {
      while (counts > 0 && left > 0 && (level == Seat.RANDOM || all.size() < GAMES_OF_BOTS)) {
        ShortGames.Way way =
            playedOn(
                new ShortGames.Way(fewest + all.size() % counts, all.size() + 1L, List.of()),
                level,
                LONGEST_GAME);
        all.add(way);
        // A setup costs as much as several choices.
        left -= way.choices().size() + 5;
      }
    } catch (BadInputException noGameFromTheStart) {
      // A scenario's board may lack starts, since its steps place the players.
    }
    return all;
  }

  private ShortGames.Way playedOn(ShortGames.Way way, Seat level, int most) {
    Lineup lineup = new Lineup(real, Collections.nCopies(way.players(), level));
    List<Choice> choices = new ArrayList<>();
    State state = real.start(way.players(), way.seed()).state();
    try {
      for (int tried = 0; !state.isOver() && tried < most; tried++) {
        Choice next =
            tried < way.choices().size()
                ? way.choices().get(tried)
                : ShortGames.choiceOf(lineup, state, way.seed(), choices.size());
        Step step = real.choose(state, next);
        state = step.state();
        if (!step.isRefused()) {
          choices.add(next);
        }
      }
    } catch (RuleFaultException inTheRealRules) {
      // The game is good as far as it got.
    }
    return new ShortGames.Way(way.players(), way.seed(), choices);
  }
}
