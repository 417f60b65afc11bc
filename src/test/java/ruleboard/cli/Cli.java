package ruleboard.cli;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedReader;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.util.Arrays;
import ruleboard.cli.common.Terminal;

/** One run of the command line inside the test's JVM. */
public record Cli(int status, String out, String err) {
  public static Cli run(Object... args) {
    return typing("", args);
  }

  public static Cli typing(String input, Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new BufferedReader(new StringReader(input)),
            new PrintWriter(out),
            new PrintWriter(err),
            false);
    int status =
        Main.run(terminal, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(), err.toString());
  }

  public JsonNode json() {
    try {
      return new ObjectMapper().readTree(out);
    } catch (JsonProcessingException error) {
      throw new AssertionError("not JSON: " + out + err, error);
    }
  }
}
