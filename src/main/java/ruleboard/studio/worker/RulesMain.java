package ruleboard.studio.worker;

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
import ruleboard.studio.common.Json;
import ruleboard.studio.common.Remark;
import ruleboard.studio.common.Threads;

/** The child process: takes requests on standard input, and ends when the studio does. */
public final class RulesMain {
  private final PrintStream replies;
  private final RuleTasks tasks = new RuleTasks();

  private RulesMain(PrintStream replies) {
    this.replies = replies;
  }

  public static void main(String[] args) throws IOException {
    RulesMain main = new RulesMain(new PrintStream(System.out, true, UTF_8));
    // What a rule prints goes to the studio's terminal.
    System.setOut(System.err);
    try {
      main.serve(new BufferedReader(new InputStreamReader(System.in, UTF_8)));
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve(BufferedReader requests) throws IOException {
    Threads.start("warm-up", tasks::warmUp);
    Threads.every(Duration.ofSeconds(1), "beat", this::beat);
    Game.whenRuleIsStuck(this::reportStuck);
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      Wire.Request request = Json.read(line, Wire.Request.class);
      Threads.start("task", () -> answer(request));
    }
  }

  // Compiling can run an author's code too, and nothing watches that but the want of beats.
  private void beat() {
    if (!tasks.isCompiling()) {
      say(0, Wire.Kind.BEAT, true);
    }
  }

  private void reportStuck(RuleFaultException fault) {
    if (Game.isJavaEnding()) {
      say(0, Wire.Kind.ENDING, Remark.of(fault.problems().get(0)));
      Runtime.getRuntime().halt(1);
    }
    String who = fault.rule().map(rule -> "the rule \"" + rule.name() + "\"").orElse("a rule");
    say(0, Wire.Kind.STUCK, Remark.of(fault.problems().get(0)).saying(who));
  }

  private void answer(Wire.Request request) {
    int id = request.id();
    try {
      say(
          id,
          Wire.Kind.DONE,
          tasks.run(request, progress -> say(id, Wire.Kind.PROGRESS, progress)));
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
