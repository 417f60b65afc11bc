package ruleboard.cli.common;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import ruleboard.analysis.check.RuleWarnings;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.game.Game;
import ruleboard.text.TextFile;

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

  /** Writes a command's result, unless that would replace a file that the board was read from. */
  protected final void write(Path output, String text, BoardFile from) {
    checkOutput(output, from);
    TextFile.write(output, text);
  }

  /** Refuses, before any long work, an output that has no folder or is one of the board's files. */
  protected final void checkOutput(Path output, BoardFile from) {
    Path folder = output.toAbsolutePath().getParent();
    if (folder != null && !Files.isDirectory(folder)) {
      throw new BadInputException(
          Location.of(output.toString()), "cannot be written: there is no such folder");
    }
    for (Path input : from.files()) {
      if (isSameFile(input, output)) {
        throw new BadInputException(
            Location.of(output.toString()), "this is the board's own file; choose another name");
      }
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException oneIsMissing) {
      return false;
    }
  }

  protected final void printJson(Object value) {
    try {
      out().println(new ObjectMapper().writeValueAsString(value));
    } catch (JsonProcessingException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** Compiles a board's rules, and tells what is doubtful in them. */
  public final Game load(BoardFile file) {
    Game game = Game.of(file);
    RuleWarnings.of(game).forEach(warning -> err().println(warning.withExcerpt()));
    return game;
  }
}
