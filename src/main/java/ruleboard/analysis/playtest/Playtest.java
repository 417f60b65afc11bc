package ruleboard.analysis.playtest;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.watch.CloseSums;
import ruleboard.bots.Lineup;
import ruleboard.facts.Chance;
import ruleboard.facts.FactType;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.GameSetup;
import ruleboard.game.Playout;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Teams;

/**
 * Many games of one board. Game i depends only on the seed and i, so any number of threads gives
 * the same figures, and {@code play} with that game's seed plays it again.
 */
public final class Playtest {
  /** Keeps a game's seed short enough to type, and exact as a number in JavaScript. */
  private static final long SEED_MASK = (1L << 48) - 1;

  // What a real choice and a robot's register cost, in moves of a playout.
  private static final int CHOICE_COST = 3;
  private static final int REGISTER_COST = 10;

  /** Random games are watched closely for as long as it takes to look at so many options. */
  private static final int OPTIONS_WATCHED = 500_000;

  private static final int FEWEST_WATCHED = 20;

  /** The game as it was given, and as it is played. */
  private final Game given;

  private final Game game;
  private final Conditions conditions;
  private final Lineup lineup;
  private final Observer observer;
  private final boolean hasBots;
  private final boolean hasHoldings;
  private final boolean keepsScores;
  private final Predicate<String> isHolding;
  private final List<String> players;
  private final GameSetup.@Nullable Beginning beginning;
  private final boolean beginsAlike;

  /** The state after the setup, if that is the same in every game. */
  private volatile @Nullable State opening;

  /** Prepares a playtest. A seat is a bot or a random player. */
  public Playtest(Game game, List<Seat> seats, long seed) {
    this(game.quiet(), new Conditions(seats, seed), null);
  }

  private Playtest(Game given, Conditions conditions, @Nullable Lineup known) {
    if (conditions.seats().contains(Seat.HUMAN)) {
      throw new IllegalArgumentException("a playtest has no human players");
    }
    this.given = given;
    this.conditions = conditions;
    observer = Observer.of(given);
    players = given.beforeSetup(conditions.seats().size(), 0).players();
    game =
        conditions.denied().isEmpty()
            ? given
            : given.denying(
                new DeniedChoice(
                    players.get(conditions.deniedSeat()), conditions.denied(), observer));
    lineup =
        known == null ? new Lineup(game, conditions.seats()) : known.seating(conditions.seats());
    beginning =
        conditions.starts().isEmpty()
            ? null
            : game.kit().port(GameSetup.class).from(game, conditions.starts());
    hasBots = conditions.seats().stream().anyMatch(seat -> seat != Seat.RANDOM);

    beginsAlike = game.isPlain() && game.unrepeatableRule().isEmpty();
    hasHoldings = game.listsFacts();
    keepsScores = game.answers(Score.POINTS);
    Set<String> effects =
        game.factTypes().values().stream()
            .filter(FactType::effect)
            .map(FactType::name)
            .collect(toSet());
    isHolding = type -> !effects.contains(type);
  }

  /**
   * Another playtest of this game. Its bots know what these have learnt, if the rules are alike.
   */
  public Playtest with(Conditions other) {
    return new Playtest(
        given, other, conditions.denied().isEmpty() && other.denied().isEmpty() ? lineup : null);
  }

  /** Plays games until all are over or the run is cancelled. A rule's fault ends it. */
  public Report run(int games, int threads, Progress progress) {
    long began = System.nanoTime();
    Tally tally = Venue.onThreads(threads).play(new Venue.Job(this, 0, games), progress);
    return report(tally, Look.only(Look.USUAL_TOLERANCE), began);
  }

  /** The seed of a game, counted from 0. */
  public long seedOf(int index) {
    return Chance.derive(conditions.seed(), index) & SEED_MASK;
  }

  public Game game() {
    return given;
  }

  public Conditions conditions() {
    return conditions;
  }

  public List<Seat> seats() {
    return conditions.seats();
  }

  public List<String> players() {
    return players;
  }

  public Observer observer() {
    return observer;
  }

  public Tally emptyTally() {
    return new Tally(game.board().squares().size(), players);
  }

  public Report report(Tally tally, Look look, long beganNanos) {
    return new ReportWriter(this, tally).write(look, (System.nanoTime() - beganNanos) / 1e9);
  }

  /** What fairness is judged by: the shares of the stakes, or of the teams' or the seats' wins. */
  public List<Estimate> standings(Tally tally) {
    List<Estimate> teams = tally.teamWins.standings(tally.won());
    return teams.size() > 1 && !isForStakes()
        ? teams
        : IntStream.range(0, players.size())
            .mapToObj(
                seat ->
                    isForStakes()
                        ? standingOf(tally, seat)
                        : Estimate.counted(nameOf(seat), tally.winsOf(seat), tally.won()))
            .toList();
  }

  /** A seat's share of the stakes, or of all the games, with those that nobody won shared out. */
  public Estimate standingOf(Tally tally, int seat) {
    double fair = 1.0 / players.size();
    return isForStakes()
        ? tally.scores.standingOf(players.get(seat), nameOf(seat), fair)
        : Estimate.counted(
            nameOf(seat), tally.winsOf(seat) + fair * (tally.games - tally.won()), tally.games);
  }

  boolean isForStakes() {
    return game.rulebook().isForStakes() && keepsScores;
  }

  private String nameOf(int seat) {
    return game.terms().seatOf(players.get(seat));
  }

  /** Only a bot needs to know how a game came about. */
  private State begin(long gameSeed, boolean isWatched) {
    if (beginsAlike && !isWatched) {
      State known = opening == null ? game.proceed(beforeSetup(0)).state() : opening;
      opening = known;
      return known.reseeded(gameSeed);
    }
    State start = beforeSetup(gameSeed);
    return hasBots ? start : start.withoutTrail();
  }

  private State beforeSetup(long gameSeed) {
    return beginning == null
        ? game.beforeSetup(players.size(), gameSeed)
        : game.beforeSetup(beginning, gameSeed);
  }

  /** Shows each question of a game of random players to a listener, and tells what it has cost. */
  public long survey(int index, Consumer<Question> listener) {
    return play(index, new Progress(), null, listener).orElseThrow().work;
  }

  /** Plays one game; there is no log of one that was cancelled. */
  Optional<GameLog> play(int index, Progress progress) {
    return play(
        index,
        progress,
        hasBots || conditions.watchesAll() ? new CloseWatch(game, observer, players) : null,
        null);
  }

  /**
   * Random games cost less than a close look at them, so only the first are played again for one.
   */
  CloseSums watched(Tally tally) {
    if (hasBots || conditions.watchesAll()) {
      return tally.watched;
    }
    CloseSums sums = new CloseSums(players.size());
    long looks = 0;
    for (int index = 0;
        index < tally.games && (index < FEWEST_WATCHED || looks < OPTIONS_WATCHED);
        index++) {
      CloseWatch watch = new CloseWatch(game, observer, players);
      watch.addTo(sums, play(index, new Progress(), watch, null).orElseThrow());
      looks += watch.looks();
    }
    return sums;
  }

  private Optional<GameLog> play(
      int index,
      Progress progress,
      @Nullable CloseWatch watch,
      @Nullable Consumer<Question> listener) {
    long gameSeed = seedOf(index);
    try (Playout playout = game.playout(begin(gameSeed, watch != null))) {
      GameLog log = new GameLog(index);
      log.watch = watch;
      if (watch != null) {
        playout.watchFirings(watch::noteFiring);
      }
      List<Question> open = playout.questions();
      observer.follow(game, playout, log);
      if (hasHoldings) {
        log.teams = Teams.of(playout.state());
        playout.watchUses((owner, name) -> log.noteUse(owner, name, isHolding));
      }
      int noted = -1;
      Lineup seated = lineup.anew();
      Supplier<State> state = playout::state;
      int number = 0;
      for (; !open.isEmpty() && !lineup.givesUp(playout.round(), number); number++) {
        if (progress.isCancelled()) {
          return Optional.empty();
        }
        if (hasHoldings && playout.round() != noted) {
          noted = playout.round();
          log.noteHoldings(playout.state(), isHolding, number == 0);
        }
        Question question = open.get(0);
        List<?> picks =
            seated.pick(seated.seatOf(question, players), question, gameSeed, number, state);
        log.notePick(picks, game.board());
        if (watch != null) {
          watch.noteChoice(playout, open, picks);
        } else if (listener != null) {
          listener.accept(question);
        }
        playout.answer(question, picks);
        open = playout.questions();
      }
      finish(log, playout, seated, number);
      return Optional.of(log);
    } catch (RuleFaultException fault) {
      String seats = conditions.seats().stream().map(Seat::toString).collect(joining(","));
      boolean isPlain = conditions.denied().isEmpty() && beginning == null;
      throw fault
          .adding(
              "in game %d%s"
                  .formatted(
                      index + 1,
                      isPlain
                          ? ", which play repeats with --seed %d --players %s"
                              .formatted(gameSeed, seats)
                          : " of an experiment"))
          .inGameOf(gameSeed);
    }
  }

  private void finish(GameLog log, Playout playout, Lineup seated, int choices) {
    if (hasHoldings) {
      log.noteHoldings(playout.state(), isHolding, false);
    }
    log.outcome = playout.outcome().orElse(log.outcome);
    log.turns = playout.turns();
    boolean hasRegisters = game.rulebook().registers() > 0;
    log.steps = hasRegisters ? playout.state().registersPlayed() : log.turns;
    log.work =
        CHOICE_COST * (choices + 1L)
            + (hasRegisters ? (long) REGISTER_COST * log.steps * players.size() : 0);
    if (hasBots) {
      log.work += seated.spent();
      log.doubts = seated.doubts();
    }
    if (keepsScores) {
      log.scores = playout.request(Score.POINTS);
    }
  }
}
