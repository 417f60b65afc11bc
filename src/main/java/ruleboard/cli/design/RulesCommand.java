package ruleboard.cli.design;

import java.nio.file.Files;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import ruleboard.cli.common.ExitStatus;
import ruleboard.cli.common.RuleFlags;
import ruleboard.cli.common.Subcommand;
import ruleboard.facts.Rule;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.pack.Library;
import ruleboard.pack.Pack;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Rulebook;
import ruleboard.text.TextFile;
import ruleboard.text.TextTable;

@Command(
    name = "rules",
    description = "Lists the games and packs, or a board's phases, rules, settings and elements.",
    footer = {"%nExamples:", "  ruleboard rules", "  ruleboard rules roborally --rules oil"})
public final class RulesCommand extends Subcommand {
  @Parameters(paramLabel = "BOARD", arity = "0..1", description = "A board, or the name of a game.")
  private @Nullable String board;

  @Option(
      names = "--show",
      paramLabel = "RULE",
      description = "Print the DRL of one of the board's rules.")
  private @Nullable String show;

  @Option(names = "--json", description = "Print the list as one JSON object.")
  private boolean json;

  @Mixin private RuleFlags rules;

  @Override
  public Integer call() {
    RuleOptions options = rules.options();
    Library library = new Library(options);
    List<Library.Shelf> shelves = library.games();
    if (board == null) {
      if (show != null
          || !options.packs().isEmpty()
          || !options.without().isEmpty()
          || !options.settings().isEmpty()) {
        throw badCall(
            "--show, --rules, --without and --set are about a board's or a game's rules; name one");
      }
      listPacks(shelves);
      return ExitStatus.SUCCESS;
    }
    boolean isGame =
        !Files.isRegularFile(TextFile.path(board))
            && shelves.stream().anyMatch(shelf -> shelf.game().name().equals(board));
    Rulebook rulebook = isGame ? library.rulebook(board) : Boards.read(board, options).rulebook();
    RuleListing listing = new RuleListing(rulebook, Game.compile(rulebook));
    if (show != null) {
      Rule rule = listing.named(show);
      if (json) {
        printJson(Map.of("name", rule.name(), "source", rule.source()));
      } else {
        out().printf("// %s%n%s%n", rule.location().fileAndLine(), rule.source());
      }
    } else if (json) {
      printJson(listing.asJson());
    } else {
      out().print(listing.asText());
    }
    return ExitStatus.SUCCESS;
  }

  private void listPacks(List<Library.Shelf> shelves) {
    if (json) {
      Map<String, List<String>> games = new LinkedHashMap<>();
      shelves.forEach(
          shelf -> games.put(shelf.game().name(), shelf.packs().stream().map(Pack::name).toList()));
      printJson(Map.of("games", games));
      return;
    }
    TextTable table = new TextTable("");
    for (Library.Shelf shelf : shelves) {
      table.row(shelf.game().name(), shelf.game().description());
      shelf.packs().forEach(pack -> table.row("  " + pack.name(), pack.description()));
    }
    out().printf("Games, each with the packs that --rules or a board can add:%n%n%s%n", table);
    out().println("Shipped boards: " + String.join(", ", Boards.shippedNames()));
  }
}
