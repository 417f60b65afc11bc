package ruleboard.kits.marks;

import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import ruleboard.analysis.search.Solver;
import ruleboard.analysis.search.Threats;
import ruleboard.analysis.search.UnsearchableException;
import ruleboard.bots.GeneralBot;
import ruleboard.bots.Plays;
import ruleboard.bots.TreeSearch;
import ruleboard.facts.Chance;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Player;
import ruleboard.game.State;

/** Plays any game of marks: perfectly where little is left to search, and else by tree search. */
public final class MarksBot {
  private static final int BUDGET = 3_000;
  private static final int WIDE_BUDGET = 9_000;

  /** A game is small if it has this few squares and is solved from the start within the limit. */
  private static final int SMALL_SQUARES = 20;

  private static final int SMALL_LIMIT = 100_000;
  private static final int ENDGAME_SQUARES = 7;
  private static final int ENDGAME_LIMIT = 8_000;

  /** Bounds the look for the next player's winning replies. */
  private static final int MOST_REPLIES = 5_000;

  private static final int MOST_TRIED = 400;

  /** Bounds the look for wins in two moves on a wide board. */
  private static final int THREAT_BUDGET = 60_000;

  private final Game game;
  private final Solver solver;
  private final boolean small;

  private final GeneralBot general;

  public MarksBot(Game game, Consumer<String> doubts) {
    general = new GeneralBot(game, doubts);
    this.game = game.quiet();
    solver = new Solver(game, Long.MAX_VALUE);
    State start = this.game.start(game.minPlayers(), 0).state();
    small =
        !game.hasSecrets()
            && emptySquares(start) <= SMALL_SQUARES
            && solved(new Solver(game, SMALL_LIMIT), start, new Random(0)).isPresent();
  }

  public Player player(long seed) {
    return (question, view) -> {
      if (question.getOptions().size() == 1) {
        return question.getOptions();
      }
      State seen = view.get();
      return general.isPlain(question, seen) && !game.rulebook().isForStakes()
          ? List.of(optionLike(GeneralBot.imagining(() -> move(seen, seed)), seen, question))
          : general.player(seed).pick(question, () -> seen);
    };
  }

  private Object move(State state, long seed) {
    Optional<Object> perfect = Optional.empty();
    if (small) {
      perfect = solved(solver, state, new Random(seed));
    } else if (emptySquares(state) <= ENDGAME_SQUARES) {
      // A solver of its own, so that whether it finishes never depends on earlier games.
      perfect = solved(new Solver(game, ENDGAME_LIMIT), state, new Random(seed));
    }
    return perfect.orElseGet(() -> searched(state, new Chance(seed)));
  }

  private static Optional<Object> solved(Solver solver, State state, Random random) {
    try {
      return solver.solve(state, options -> Collections.shuffle(options, random)).move();
    } catch (UnsearchableException notSmall) {
      return Optional.empty();
    }
  }

  private Object searched(State state, Chance chance) {
    Question question = state.questions().get(0);
    String me = question.getPlayer();
    List<?> options = question.getOptions();
    for (Object option : toTry(state)) {
      if (Plays.after(game, state, option).winners().contains(me)) {
        return option;
      }
    }
    boolean wide = options.size() > LineHeuristics.WIDE && options.size() <= MOST_REPLIES;
    Threats threats = new Threats(game, LineHeuristics::besideMarks, wide ? THREAT_BUDGET : 0);
    Optional<Object> forcing = wide ? threats.winInTwo(state) : Optional.empty();
    if (forcing.isPresent()) {
      return forcing.get();
    }
    Set<Object> ranked =
        new LinkedHashSet<>(new TreeSearch(game, chance, wide ? WIDE_BUDGET : BUDGET).rank(state));
    ranked.addAll(toTry(state));
    return (wide ? firstWithoutThreat(state, ranked, threats) : Optional.empty())
        .orElseGet(() -> firstSafe(state, ranked));
  }

  /** The first move that is seen to leave the next player no win in two moves. */
  private Optional<Object> firstWithoutThreat(State state, Set<Object> ranked, Threats threats) {
    for (Object option : ranked) {
      State next = Plays.after(game, state, option);
      boolean safe =
          next.isOver()
              ? next.winners().isEmpty()
              : next.questions().get(0).getPlayer().equals(state.questions().get(0).getPlayer())
                  || threats.winInTwo(next).isEmpty();
      if (threats.isSpent()) {
        break;
      } else if (safe) {
        return Optional.of(option);
      }
    }
    return Optional.empty();
  }

  /** The first move that neither loses nor lets the next player win at once; or else the first. */
  private Object firstSafe(State state, Set<Object> ranked) {
    String me = state.questions().get(0).getPlayer();
    Set<Object> killers = new LinkedHashSet<>();
    int tried = 0;
    for (Object option : ranked) {
      State next = Plays.after(game, state, option);
      boolean safe = next.winners().isEmpty() || next.winners().contains(me);
      if (!next.isOver()
          && !next.questions().get(0).getPlayer().equals(me)
          && next.questions().get(0).getCount() == 1) {
        Question reply = next.questions().get(0);
        Iterator<?> replies =
            Stream.concat(
                    List.copyOf(killers).stream().filter(reply.getOptions()::contains),
                    toTry(next).stream())
                .iterator();
        while (safe && replies.hasNext() && tried++ < MOST_REPLIES) {
          Object answer = replies.next();
          if (Plays.after(game, next, answer).winners().contains(reply.getPlayer())) {
            killers.add(answer);
            safe = false;
          }
        }
      }
      if (safe) {
        return option;
      }
    }
    return ranked.iterator().next();
  }

  /** The moves that might win at once: all, unless the board is too large to try them all. */
  private static List<?> toTry(State state) {
    List<?> options = state.questions().get(0).getOptions();
    return options.size() > MOST_TRIED ? LineHeuristics.besideMarks(state) : options;
  }

  private static int emptySquares(State state) {
    return Grids.marksIn(state).emptySquares().size();
  }

  /** A view has copies of the options that are facts. */
  private static Object optionLike(Object inView, State view, Question question) {
    return question.getOptions().contains(inView)
        ? inView
        : question.getOptions().get(view.questions().get(0).getOptions().indexOf(inView));
  }
}
