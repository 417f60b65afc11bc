package ruleboard.lsp.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import ruleboard.analysis.check.BoardCheck;
import ruleboard.analysis.check.FullCheck;
import ruleboard.analysis.check.PackCheck;
import ruleboard.analysis.check.PackHome;
import ruleboard.board.Problem;
import ruleboard.formats.BoardFile;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.game.Trust;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.WrittenOptions;
import ruleboard.scenario.run.TestRun;
import ruleboard.text.UnsavedText;
import ruleboard.worker.Json;
import ruleboard.worker.Remark;
import ruleboard.worker.Tasks;

/** All that the editor needs compiled or played. Public for the child process that does it. */
public final class EditorTasks implements Tasks {
  enum Task {
    COMPILE,
    CHECK_PACK,
    CHECK_BOARD,
    TEST
  }

  /** A game with the options for it. For a board or a feature, the game is empty. */
  record Home(WrittenOptions options, String game) {}

  /**
   * Takes the editor's texts by their paths, and where rules may lie: anywhere, if nowhere is
   * named.
   */
  record Order(
      Map<String, String> unsaved, List<String> paths, List<Home> homes, List<String> trusted) {}

  record Checked(String game, List<Remark> problems) {}

  record Tested(int passed, int failed, List<Remark> failures, List<Remark> unfired) {}

  @Override
  public Object run(String task, JsonNode details, Consumer<Object> onProgress) {
    Order order = Json.read(details, Order.class);
    UnsavedText.set(
        order.unsaved().entrySet().stream()
            .collect(Collectors.toMap(file -> Path.of(file.getKey()), Map.Entry::getValue)));
    // A scenario or a pack can name any folder, and only running it shows which.
    if (!order.trusted().isEmpty()) {
      Trust.confineTo(order.trusted());
    }
    List<PackHome> homes =
        order.homes().stream()
            .map(home -> new PackHome(home.options().read(), home.game()))
            .toList();
    return switch (Task.valueOf(task)) {
      case COMPILE -> checked(PackCheck.compiled(homes.get(0)));
      case CHECK_PACK -> checked(PackCheck.of(homes));
      case CHECK_BOARD -> board(order.paths().get(0), homes.get(0).options());
      case TEST -> test(order.paths(), homes.get(0).options());
    };
  }

  private static Checked checked(PackCheck check) {
    return new Checked(check.game(), Remark.of(check.problems()));
  }

  private static Checked board(String path, RuleOptions options) {
    BoardFile file = Boards.read(path, options);
    return new Checked(
        file.board().game(),
        Remark.of(
            Stream.concat(
                    file.warnings().stream(),
                    FullCheck.of(file, Game.of(file), options, BoardCheck.MOST_TRIALS)
                        .problems()
                        .stream())
                .toList()));
  }

  /** Cucumber takes one run at a time. */
  private synchronized Tested test(List<String> paths, RuleOptions options) {
    TestRun run = new TestRun(paths, "", options);
    run.run(failure -> {});
    return new Tested(
        run.passed(),
        run.failures().size(),
        Remark.of(
            run.failures().stream()
                .map(failure -> Problem.error(failure.location(), failure.message()))
                .toList()),
        Remark.of(
            run.coverage().unfired().stream()
                .map(
                    rule ->
                        Problem.note(
                            rule.location(), "no scenario fires the rule \"" + rule.name() + "\""))
                .toList()));
  }
}
