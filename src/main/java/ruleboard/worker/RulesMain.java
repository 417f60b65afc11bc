package ruleboard.worker;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.time.Duration;
import java.util.List;
import ruleboard.board.BadInputException;
import ruleboard.facts.RuleFaultException;
import ruleboard.game.Game;

/** The child process: takes requests on standard input, and ends when its parent does. */
public final class RulesMain {
  private final PrintStream replies;
  private final Tasks tasks;
  private volatile boolean isWarm;

  private RulesMain(PrintStream replies, Tasks tasks) {
    this.tasks = tasks;
    this.replies = replies;
  }

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Game.warmUp();
    RulesMain main =
        new RulesMain(
            new PrintStream(System.out, true, UTF_8),
            Class.forName(args[0]).asSubclass(Tasks.class).getConstructor().newInstance());
    // What a rule prints goes to the parent's terminal.
    System.setOut(System.err);
    try {
      main.serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(BufferedReader requests) throws IOException {
    Threads.start(
        "warm-up",
        () -> {
          tasks.warmUp();
          isWarm = true;
        });
    Threads.every(Duration.ofSeconds(1), "beat", this::beat);
    Game.whenRuleIsStuck(this::reportStuck);
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Wire.Request request = Json.read(line, Wire.Request.class);
      Threads.start("task", () -> answer(request));
    }
  }

  // Compiling can run an author's code too, and nothing watches that but the want of beats.
  private void beat() {
    if (!(isWarm && Game.isCompiling())) {
      say(0, Wire.Kind.BEAT, true);
    }
  }

  private void reportStuck(RuleFaultException fault) {
    say(
        0,
        Game.isJavaEnding() ? Wire.Kind.ENDING : Wire.Kind.STUCK,
        Remark.of(fault.problems().get(0)));
    if (Game.isJavaEnding()) {
      Runtime.getRuntime().halt(1);
    }
  }

  private void answer(Wire.Request request) {
    int id = request.id();
    try {
      say(
          id,
          Wire.Kind.DONE,
          tasks.run(
              request.task(),
              request.details(),
              progress -> say(id, Wire.Kind.PROGRESS, progress)));
    } catch (BadInputException bad) {
      say(id, Wire.Kind.FAILED, new Wire.Failure(Remark.of(bad.problems())));
    } catch (RuntimeException | Error error) {
      say(
          id,
          Wire.Kind.FAILED,
          new Wire.Failure(List.of(Remark.error("internal error: " + error))));
    }
  }

  private void say(int id, Wire.Kind kind, Object body) {
    replies.println(Json.write(new Wire.Reply(id, kind, Json.tree(body))));
  }
}
