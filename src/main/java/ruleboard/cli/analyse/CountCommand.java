package ruleboard.cli.analyse;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.Subcommand;
import ruleboard.game.save.Recording;
import ruleboard.search.Searchable;
import ruleboard.search.TreeCount;
import ruleboard.search.UnsearchableException;
import ruleboard.text.TextTable;
import ruleboard.text.Words;

@Command(
    name = "count",
    description = "Walks the tree of a game without chance, and counts its positions and games.",
    footer = {
      "%nExamples:",
      "  ruleboard count tic-tac-toe",
      "  ruleboard count othello --depth 6"
    })
public final class CountCommand extends Subcommand {
  @Mixin private SearchFlags search;

  @Option(
      names = "--depth",
      paramLabel = "N",
      description = "Go this many moves deep (default: to the end).")
  private @Nullable Integer depth;

  @Override
  public Integer call() {
    if (depth != null && (depth < 0 || depth > TreeCount.DEEPEST)) {
      throw badCall(
          "--depth must be 0 or more, and at most %d, not %d".formatted(TreeCount.DEEPEST, depth));
    }
    Recording position = search.position(this);
    TreeCount count;
    try {
      Searchable.checkNoLuck(position);
      count =
          TreeCount.of(
              position.game(), position.state(), depth == null ? -1 : depth, search.limit());
    } catch (UnsearchableException endless) {
      throw search.stopped(String.valueOf(endless.getMessage()), "");
    }
    boolean whole = depth == null && count.stopped().isEmpty();
    if (search.json()) {
      Map<String, Object> figures = new LinkedHashMap<>();
      figures.put("paths", count.paths());
      figures.put("positions", count.positions());
      if (whole) {
        figures.put("games", count.games());
        figures.put("wins", count.wins());
        figures.put("draws", count.draws());
        figures.put("unfinished", count.unfinished());
        figures.put("allPositions", count.allPositions());
      }
      figures.put("complete", count.stopped().isEmpty());
      figures.put("engine", position.game().engine().toString());
      printJson(figures);
    } else {
      print(count, whole);
    }
    if (count.stopped().isPresent()) {
      throw search.stopped(count.stopped().get(), "count less with --depth");
    }
    return ExitStatus.SUCCESS;
  }

  private void print(TreeCount count, boolean whole) {
    TextTable table = new TextTable("");
    table.row("depth", "paths", "positions");
    for (int level = 0; level < count.paths().size(); level++) {
      table.row(
          level,
          Words.number(count.paths().get(level)),
          Words.number(count.positions().get(level)));
    }
    out().print(table);
    if (whole) {
      StringJoiner results = new StringJoiner(", ");
      count.wins().forEach((player, wins) -> results.add(Words.number(wins) + " won by " + player));
      results.add(Words.number(count.draws()) + " drawn");
      if (count.unfinished().signum() > 0) {
        results.add(Words.number(count.unfinished()) + " unfinished");
      }
      out()
          .printf(
              "%n%s: %s; %s.%n",
              Words.count(count.games(), "game"),
              results,
              Words.count(count.allPositions(), "position"));
    }
  }
}
