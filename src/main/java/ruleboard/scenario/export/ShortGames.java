package ruleboard.scenario.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import ruleboard.bots.Lineup;
import ruleboard.facts.Question;
import ruleboard.game.Choice;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.game.State;

/** Searches for a short game that shows something, and shrinks it. */
final class ShortGames {
  private static final int LONGEST_GAME = 2_000;

  /** A game as far as what it shows. */
  record Way(int players, long seed, List<Choice> choices) {}

  /** One game that is followed choice by choice. */
  interface Pursuit {
    boolean isFound();

    /** Nothing once the game cannot go on. */
    Optional<State> state();

    void make(Choice choice);
  }

  private final Game game;
  private final BiFunction<Integer, Long, Pursuit> begin;
  private int choicesLeft;

  /** Takes what begins a game, given its players and its seed. */
  ShortGames(Game game, BiFunction<Integer, Long, Pursuit> begin) {
    this.game = game;
    this.begin = begin;
  }

  /** Each random game is given up once it is as long as the shortest so far. */
  Optional<Way> shortest(Optional<Way> known, int players, int mostChoices) {
    Optional<Way> best = known;
    Lineup random = new Lineup(game, Collections.nCopies(players, Seat.RANDOM));
    choicesLeft = mostChoices;
    for (long seed = 1;
        choicesLeft-- > 0 && best.filter(way -> way.choices.size() <= 1).isEmpty();
        seed++) {
      Optional<Way> shorter =
          played(random, seed, best.map(way -> way.choices.size() - 1).orElse(LONGEST_GAME));
      best = shorter.isPresent() ? shorter : best;
    }
    return best;
  }

  Optional<Way> played(Lineup lineup, long seed, int most) {
    return follow(
        lineup.seats().size(),
        seed,
        (state, made) ->
            made >= most || lineup.givesUp(state.round(), made)
                ? Optional.empty()
                : Optional.of(choiceOf(lineup, state, seed, made)));
  }

  static Choice choiceOf(Lineup lineup, State state, long seed, int made) {
    Question question = state.questions().get(0);
    return Choice.of(
        question,
        lineup.pick(lineup.seatOf(question, state.players()), question, seed, made, () -> state));
  }

  /** As much of a way as it takes to show it, if it does. */
  Optional<Way> replayed(Way way) {
    return follow(
        way.players, way.seed, (state, made) -> way.choices.stream().skip(made).findFirst());
  }

  /** Leaves out ever shorter runs of choices, for as long as the game still shows it. */
  Way shrunk(Way way, int mostChoices) {
    Way best = way;
    choicesLeft = mostChoices;
    for (int run = best.choices.size() / 2;
        run > 0;
        run = run > 2 * way.players ? run / 2 : run - 1) {
      for (int from = best.choices.size() - run;
          from >= 0 && choicesLeft > 0;
          from = Math.min(from - 1, best.choices.size() - run)) {
        List<Choice> fewer = new ArrayList<>(best.choices);
        fewer.subList(from, from + run).clear();
        best = replayed(new Way(way.players, way.seed, fewer)).orElse(best);
      }
    }
    return best;
  }

  private Optional<Way> follow(
      int players, long seed, BiFunction<State, Integer, Optional<Choice>> chooser) {
    List<Choice> made = new ArrayList<>();
    Pursuit pursuit = begin.apply(players, seed);
    for (; !pursuit.isFound(); choicesLeft--) {
      Optional<Choice> next =
          pursuit
              .state()
              .filter(state -> !state.isOver())
              .flatMap(state -> chooser.apply(state, made.size()));
      if (next.isEmpty()) {
        return Optional.empty();
      }
      made.add(next.get());
      pursuit.make(next.get());
    }
    return Optional.of(new Way(players, seed, made));
  }
}
