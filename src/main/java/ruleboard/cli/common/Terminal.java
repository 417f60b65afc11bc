package ruleboard.cli.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;

/**
 * Where a command reads and writes, in UTF-8 whatever the locale.
 *
 * @param interactive whether a person sits at both ends
 */
public record Terminal(BufferedReader in, PrintWriter out, PrintWriter err, boolean interactive) {
  public static Terminal system() {
    return new Terminal(
        new BufferedReader(new InputStreamReader(System.in, UTF_8)),
        new PrintWriter(
            new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8), true),
        new PrintWriter(new OutputStreamWriter(System.err, UTF_8), true),
        isTerminal());
  }

  /** Throws if anything that was printed has not arrived. */
  public void checkOutput() {
    if (out.checkError()) {
      throw new BadInputException(
          Location.of("ruleboard"), "cannot write to standard output: it is full, or closed");
    }
  }

  public boolean colour() {
    return interactive && System.getenv("NO_COLOR") == null;
  }

  // From Java 22 a console may exist without a terminal, and only a newer method tells.
  @SuppressWarnings("SystemConsoleNull")
  private static boolean isTerminal() {
    Console console = System.console();
    try {
      return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
    } catch (ReflectiveOperationException olderJava) {
      return true;
    }
  }

  /** For any text, since it may come from a file. */
  @Override
  public PrintWriter out() {
    return new PrintWriter(new Harmless(out), true);
  }

  @Override
  public PrintWriter err() {
    return new PrintWriter(new Harmless(err), true);
  }

  /** For Ruleboard's own colours. */
  public PrintWriter rawOut() {
    return out;
  }

  /** For Ruleboard's own colours and progress bar. */
  public PrintWriter rawErr() {
    return err;
  }
}
