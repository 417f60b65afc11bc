package ruleboard.cli.analyse;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import ruleboard.analysis.search.PerfectPlay;
import ruleboard.analysis.search.UnsearchableException;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.game.State;
import ruleboard.game.save.Recording;
import ruleboard.story.Narrator;
import ruleboard.text.Words;

@Command(
    name = "solve",
    description =
        "Finds the result of perfect play in a game with no chance and no secrets, and a best move.",
    footer = {"%nExample:", "  ruleboard solve tic-tac-toe --moves \"a1 b1\""})
public final class SolveCommand extends Subcommand {
  @Mixin private SearchFlags search;

  @Override
  public Integer call() {
    Recording position = search.position(this);
    State state = position.state();
    PerfectPlay solution;
    try {
      solution = PerfectPlay.of(position.game(), state, search.limit());
    } catch (UnsearchableException stop) {
      throw search.stopped(String.valueOf(stop.getMessage()), "start later with --moves");
    }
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
    return ExitStatus.SUCCESS;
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
