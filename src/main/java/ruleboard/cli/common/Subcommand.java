package ruleboard.cli.common;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import ruleboard.analysis.check.RuleWarnings;
import ruleboard.facts.RuleFaultException;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.game.Seat;
import ruleboard.scenario.export.Breach;

/** What every command shares. {@link #call} gives the exit status. */
public abstract class Subcommand implements Callable<Integer> {
  /** The command that the others stand under. */
  public interface Root {
    Terminal terminal();
  }

  @Spec private CommandSpec spec;

  protected final Terminal terminal() {
    return ((Root) spec.root().userObject()).terminal();
  }

  /** The class whose {@code main} runs any command. */
  protected final Class<?> rootClass() {
    return spec.root().userObject().getClass();
  }

  protected final PrintWriter out() {
    return terminal().out();
  }

  protected final PrintWriter err() {
    return terminal().err();
  }

  /** The error for options that make no sense together, or a value out of range. */
  protected final ParameterException badCall(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  /** The first option of a mixin that the caller has given. */
  protected final Optional<String> firstGivenOf(String mixin) {
    return requireNonNull(spec.mixins().get(mixin)).options().stream()
        .filter(spec.commandLine().getParseResult()::hasMatchedOption)
        .map(option -> option.longestName())
        .findFirst();
  }

  protected final void printJson(Object value) {
    try {
      out().println(new ObjectMapper().writeValueAsString(value));
    } catch (JsonProcessingException error) {
      throw new UncheckedIOException(error);
    }
  }

  /**
   * If a fault is a breach, prints a short scenario that shows it. Gives the fault, to be thrown
   * on.
   */
  protected final RuleFaultException shown(RuleFaultException fault, Game game, List<Seat> seats) {
    Breach.scenario(fault, game, seats, fault.seed())
        .ifPresent(
            feature ->
                err()
                    .println(
                        "This scenario shows what must never be:\n\n"
                            + feature.stripTrailing()
                            + "\n"));
    return fault;
  }

  /** Compiles a board's rules, and tells what is doubtful in them. */
  public final Game load(BoardFile file) {
    Game game = Game.of(file);
    RuleWarnings.of(game).forEach(warning -> err().println(warning.withExcerpt()));
    return game;
  }
}
