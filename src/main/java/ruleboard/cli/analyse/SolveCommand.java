package ruleboard.cli.analyse;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.game.State;
import ruleboard.game.save.Recording;
import ruleboard.search.PerfectPlay;
import ruleboard.search.Searchable;
import ruleboard.search.UnsearchableException;
import ruleboard.search.odds.Odds;
import ruleboard.story.Narrator;
import ruleboard.text.Words;

@Command(
    name = "solve",
    description =
        "Finds the result of perfect play and a best move; with luck or secrets, what best play gives on average.",
    footer = {"%nExample:", "  ruleboard solve tic-tac-toe --moves \"a1 b1\""})
public final class SolveCommand extends Subcommand {
  @Mixin private SearchFlags search;

  @Override
  public Integer call() {
    Recording position = search.position(this);
    forced(position)
        .ifPresentOrElse(solution -> print(position, solution), () -> printOdds(position));
    return ExitStatus.SUCCESS;
  }

  /** Nothing, where luck or a secret lets nobody force anything, or where the stakes count. */
  private Optional<PerfectPlay> forced(Recording position) {
    if (position.game().rulebook().isForStakes()) {
      return Optional.empty();
    }
    try {
      Searchable.checkNoLuck(position);
      return Optional.of(PerfectPlay.of(position.game(), position.state(), search.limit()));
    } catch (UnsearchableException.Uncertain onAverage) {
      return Optional.empty();
    } catch (UnsearchableException stop) {
      throw search.stopped(String.valueOf(stop.getMessage()), "start later with --moves");
    }
  }

  private void printOdds(Recording position) {
    Odds odds;
    try {
      odds = Odds.of(position, search.limitOfOdds());
    } catch (UnsearchableException stop) {
      throw search.stopped(String.valueOf(stop.getMessage()), "make the game smaller with --set");
    }
    if (search.json()) {
      Map<String, @Nullable Object> result = new LinkedHashMap<>();
      result.put("result", "odds");
      result.put("winner", null);
      result.put("move", odds.move().orElse(null));
      result.put("values", odds.values());
      result.put("within", odds.within());
      result.put("engine", position.game().engine().toString());
      printJson(result);
      return;
    }
    boolean stakes = position.game().rulebook().isForStakes();
    List<String> values =
        odds.values().entrySet().stream()
            .map(
                each ->
                    position.game().terms().nameOf(each.getKey())
                        + " "
                        + figure(stakes, each.getValue(), RoundingMode.HALF_EVEN))
            .toList();
    // The figures that are shown are rounded, by up to half of their last place.
    String within = figure(stakes, odds.within() + 0.00005, RoundingMode.CEILING);
    out()
        .printf(
            stakes
                ? "With best play a game scores %s on average, give or take %s.%n"
                : "With best play the shares of wins are %s, give or take %s, with a draw as a half.%n",
            Words.and(values),
            within);
    odds.move()
        .ifPresent(
            move ->
                out()
                    .printf(
                        "A best move for %s is %s.%n",
                        position.state().questions().get(0).getPlayer(), move));
  }

  private static String figure(boolean stakes, double value, RoundingMode rounding) {
    BigDecimal rounded = BigDecimal.valueOf(value).setScale(4, rounding);
    return stakes ? rounded.toPlainString() : rounded.movePointRight(2).toPlainString() + "%";
  }

  private void print(Recording position, PerfectPlay solution) {
    State state = position.state();

    if (search.json()) {
      Map<String, @Nullable Object> result = new LinkedHashMap<>();
      result.put("result", solution.result().name().toLowerCase(Locale.ROOT));
      result.put("winner", solution.winner().orElse(null));
      result.put("move", solution.move().map(String::valueOf).orElse(null));
      solution
          .margin()
          .ifPresentOrElse(
              margin -> result.put("margin", new BigDecimal(Words.exact(margin))),
              () ->
                  result.put(
                      "plies", solution.plies().isPresent() ? solution.plies().getAsInt() : null));
      result.put("engine", position.game().engine().toString());
      printJson(result);
    } else if (state.isOver()) {
      out().println(new Narrator(position.game()).ending(state));
    } else {
      out()
          .printf(
              "With perfect play %s. A best move for %s is %s.%n",
              inWords(solution),
              state.questions().get(0).getPlayer(),
              solution.move().orElseThrow());
    }
  }

  private static String inWords(PerfectPlay solution) {
    return switch (solution.result()) {
      case WON -> solution.winner().orElseThrow() + " wins" + how(solution);
      case DRAW -> "it is a draw";
      case UNFINISHED ->
          "the game is unfinished: a rule gives it up before anyone can force a result";
      case OPEN -> "nobody can force a win against the others";
    };
  }

  private static String how(PerfectPlay solution) {
    if (solution.margin().isPresent()) {
      return " by " + Words.exact(Math.abs(solution.margin().getAsDouble()));
    }
    return solution.plies().isPresent()
        ? " in " + Words.count(solution.plies().getAsInt(), "move")
        : "";
  }
}
