package ruleboard.analysis.playtest;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;
import ruleboard.bots.Lineup;
import ruleboard.facts.Chance;
import ruleboard.facts.FactType;
import ruleboard.facts.Pointed;
import ruleboard.facts.Question;
import ruleboard.facts.RuleFaultException;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.game.Playout;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Teams;
import ruleboard.kit.Terms;

/**
 * Many games of one board. Game i depends only on the seed and i, so any number of threads gives
 * the same figures, and {@code play} with that game's seed plays it again.
 */
public final class Playtest {
  /** Keeps a game's seed short enough to type, and exact as a number in JavaScript. */
  private static final long SEED_MASK = (1L << 48) - 1;

  private final Lineup lineup;
  private final Game game;
  private final Observer observer;
  private final boolean hasBots;
  private final boolean hasHoldings;

  private final Predicate<String> isHolding;
  private final long seed;
  private final List<String> players;
  private final boolean beginsAlike;

  /** The state after the setup, if that is the same in every game. */
  private volatile @Nullable State opening;

  /** Prepares a playtest. A seat is a bot or a random player. */
  public Playtest(Game game, List<Seat> seats, long seed) {
    if (seats.contains(Seat.HUMAN)) {
      throw new IllegalArgumentException("a playtest has no human players");
    }
    this.game = game.quiet();
    this.lineup = new Lineup(this.game, seats);
    this.seed = seed;
    observer = Observer.of(game);
    hasBots = seats.stream().anyMatch(seat -> seat != Seat.RANDOM);
    beginsAlike = game.isPlain() && game.unrepeatableRule().isEmpty();
    hasHoldings = game.listsFacts();

    Set<String> effects =
        game.factTypes().values().stream()
            .filter(FactType::effect)
            .map(FactType::name)
            .collect(toSet());
    isHolding = type -> !effects.contains(type);
    players = game.beforeSetup(seats.size(), 0).players();
  }

  /** Plays games until all are over or the run is cancelled. A rule's fault ends it. */
  public Report run(int games, int threads, Progress progress) {
    long began = System.nanoTime();
    List<Tally> tallies =
        Batch.run(
            games,
            threads,
            progress,
            this::emptyTally,
            (tally, index) -> {
              Optional<GameLog> log = play(index, progress);
              log.ifPresent(tally::add);
              return log.isPresent();
            });
    return report(tallies, began);
  }

  /** The seed of a game, counted from 0. */
  public long seedOf(int index) {
    return Chance.derive(seed, index) & SEED_MASK;
  }

  List<String> players() {
    return players;
  }

  Terms terms() {
    return game.terms();
  }

  Observer observer() {
    return observer;
  }

  Tally emptyTally() {
    return new Tally(game.board(), players);
  }

  Report report(List<Tally> tallies, long beganNanos) {
    double seconds = (System.nanoTime() - beganNanos) / 1e9;
    Tally all = tallies.stream().reduce(emptyTally(), Tally::merge);
    return new ReportWriter(
            all, terms(), game.rulebook().isForStakes(), observer, lineup, this::seedOf)
        .write(seed, seconds);
  }

  /** Only a bot needs to know how a game came about. */
  private State begin(long gameSeed) {
    if (beginsAlike) {
      State known = opening == null ? game.start(players.size(), 0).state() : opening;
      opening = known;
      return known.reseeded(gameSeed);
    }
    State start = game.beforeSetup(players.size(), gameSeed);
    return hasBots ? start : start.withoutTrail();
  }

  /** Plays one game; there is no log of one that was cancelled. */
  Optional<GameLog> play(int index, Progress progress) {
    long gameSeed = seedOf(index);
    try (Playout playout = game.playout(begin(gameSeed))) {
      GameLog log = new GameLog(index);
      List<Question> open = playout.questions();
      observer.follow(game, playout, log);
      if (hasHoldings) {
        log.teams = Teams.of(playout.state());
        playout.watchUses((owner, name) -> log.noteUse(owner, name, isHolding));
      }
      int noted = -1;
      Lineup seated = lineup.anew();
      Supplier<State> state = playout::state;
      for (int number = 0; !open.isEmpty() && !lineup.givesUp(playout.round(), number); number++) {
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
        Object pick = picks.size() == 1 ? picks.get(0) : null;
        Square at =
            pick instanceof Square square
                ? square
                : pick instanceof Pointed move ? move.end() : null;
        if (at != null && game.board().contains(at)) {
          log.visit(game.board().indexOf(at));
        }
        playout.answer(question, picks);
        open = playout.questions();
      }
      if (hasHoldings) {
        log.noteHoldings(playout.state(), isHolding, false);
      }
      log.outcome = playout.outcome().orElse(log.outcome);

      log.turns = playout.turns();
      log.steps = game.rulebook().registers() > 0 ? playout.state().registersPlayed() : log.turns;
      log.scores = playout.request(Score.POINTS);
      return Optional.of(log);
    } catch (RuleFaultException fault) {
      throw fault.adding(
          "in game %d, which play repeats with --seed %d".formatted(index + 1, seedOf(index)));
    }
  }
}
