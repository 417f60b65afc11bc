package ruleboard.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares. {@link #call} gives the exit status. */
abstract class Subcommand implements Callable<Integer> {
  @Spec private CommandSpec spec;

  final Terminal terminal() {
    return ((Main) spec.root().userObject()).terminal();
  }

  final PrintWriter out() {
    return terminal().out();
  }

  final PrintWriter err() {
    return terminal().err();
  }

  /** The error for options that make no sense together, or a value out of range. */
  final ParameterException badCall(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  final void printJson(Object value) {
    try {
      out().println(new ObjectMapper().writeValueAsString(value));
    } catch (JsonProcessingException error) {
      throw new UncheckedIOException(error);
    }
  }
}
