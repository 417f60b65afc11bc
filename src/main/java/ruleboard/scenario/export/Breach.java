package ruleboard.scenario.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BiFunction;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.facts.Rule;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;
import ruleboard.game.Step;

/** Finds a short game in which a rule of the group {@code never} matches, and writes it down. */
public final class Breach {
  /** How many choices the search and the shrinking may each make. */
  private static final int MOST_CHOICES = 40_000;

  private static final int LONGEST_GAME = 2_000;

  private record Way(long seed, List<Choice> choices) {}

  private final Game game;
  private final int players;
  private final Rule rule;
  private int choicesLeft = MOST_CHOICES;

  private Breach(Game game, int players, Rule rule) {
    this.game = game.quiet().forLongWork();
    this.players = players;
    this.rule = rule;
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
    Breach breach = new Breach(game, seats.size(), fault.rule().orElseThrow());
    Optional<Way> known =
        seed.stream()
            .mapToObj(own -> breach.played(new Lineup(breach.game, seats), own, Integer.MAX_VALUE))
            .flatMap(Optional::stream)
            .findFirst();
    return breach
        .shortest(known)
        .map(breach::shrunk)
        .map(
            way ->
                FeatureExport.named(
                    "Never: " + breach.rule.name(),
                    game.imagined(),
                    breach.players,
                    way.seed,
                    way.choices));
  }

  /** Each random game is given up once it is as long as the shortest so far. */
  private Optional<Way> shortest(Optional<Way> known) {
    Optional<Way> best = known;
    Lineup random = new Lineup(game, Collections.nCopies(players, Seat.RANDOM));
    choicesLeft = MOST_CHOICES;
    for (long seed = 1;
        choicesLeft-- > 0 && !best.filter(way -> way.choices.size() <= 1).isPresent();
        seed++) {
      Optional<Way> shorter =
          played(random, seed, best.map(way -> way.choices.size() - 1).orElse(LONGEST_GAME));
      best = shorter.isPresent() ? shorter : best;
    }
    return best;
  }

  private Optional<Way> played(Lineup lineup, long seed, int most) {
    return follow(
        seed,
        (state, made) -> {
          if (made >= most || lineup.givesUp(state.round(), made)) {
            return Optional.empty();
          }
          Question question = state.questions().get(0);
          return Optional.of(
              Choice.of(
                  question,
                  lineup.pick(
                      lineup.seatOf(question, state.players()),
                      question,
                      seed,
                      made,
                      () -> state)));
        });
  }

  /** Leaves out ever shorter runs of choices, for as long as the rule still matches. */
  private Way shrunk(Way way) {
    Way best = way;
    choicesLeft = MOST_CHOICES;
    for (int run = best.choices.size() / 2; run > 0; run = run > 2 * players ? run / 2 : run - 1) {
      for (int from = best.choices.size() - run;
          from >= 0 && choicesLeft > 0;
          from = Math.min(from - 1, best.choices.size() - run)) {
        List<Choice> fewer = new ArrayList<>(best.choices);
        fewer.subList(from, from + run).clear();
        best =
            follow(best.seed, (state, made) -> fewer.stream().skip(made).findFirst()).orElse(best);
      }
    }
    return best;
  }

  /** The choices of a game as far as the breach, if it comes to that. */
  private Optional<Way> follow(long seed, BiFunction<State, Integer, Optional<Choice>> chooser) {
    List<Choice> made = new ArrayList<>();
    try {
      for (Step step = game.start(players, seed);
          !step.isRefused() && !step.state().isOver();
          choicesLeft--) {
        Optional<Choice> next = chooser.apply(step.state(), made.size());
        if (next.isEmpty()) {
          break;
        }
        made.add(next.get());
        step = game.choose(step.state(), next.get());
      }
      return Optional.empty();
    } catch (RuleFaultException fault) {
      return fault.rule().equals(Optional.of(rule)) && fault.isBreach()
          ? Optional.of(new Way(seed, made))
          : Optional.empty();
    }
  }
}
