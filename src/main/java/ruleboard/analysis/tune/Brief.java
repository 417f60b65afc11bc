package ruleboard.analysis.tune;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.analysis.playtest.Conditions;
import ruleboard.analysis.playtest.Playtest;
import ruleboard.analysis.study.Variation;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.formats.BoardFile;
import ruleboard.formats.BoardWriter;
import ruleboard.formats.Boards;
import ruleboard.game.Game;
import ruleboard.pack.EngineChoice;
import ruleboard.pack.Library;
import ruleboard.pack.RuleOptions;
import ruleboard.text.yaml.Scalars;

/**
 * What a designer asks of a search.
 *
 * @param vary as {@code --vary} gives them; with none, the kit's levers that the goals need
 * @param minutes about how long two cores may search
 */
public record Brief(
    BoardFile file,
    RuleOptions options,
    EngineChoice engine,
    List<String> vary,
    Goals goals,
    Conditions conditions,
    double minutes) {
  public static final double USUAL_MINUTES = 4;

  /** The levers of the layout that may be pulled. */
  List<String> levers() {
    List<String> all = Layouts.of(file.rulebook()).levers();
    if (vary.isEmpty() && all.isEmpty()) {
      Set<String> settings = file.rulebook().settings().keySet();
      throw Variation.refusal(
          settings.isEmpty()
              ? "this game has no setting that could be tuned"
              : "say which settings may change, of " + String.join(", ", settings));
    }
    return vary.isEmpty()
        ? all.subList(goals.fair() ? 0 : 1, goals.length() == null ? 1 : 2)
        : named().flatMap(typed -> Scalars.among(typed.strip(), all).stream()).distinct().toList();
  }

  /** Every combination of the settings that may change. */
  List<Map<String, String>> settings(Game game) {
    List<String> all = Layouts.of(file.rulebook()).levers();
    List<Variation> variations =
        named()
            .filter(typed -> Scalars.among(typed.strip(), all).isEmpty())
            .map(typed -> Variation.parse(typed, game, all))
            .toList();
    for (Variation each : variations) {
      Variation.refuseFixed(List.of(each.name()), options);
      each.values()
          .forEach(
              value ->
                  Variation.refusing(
                      () ->
                          new Library(options.withSetting(each.name(), value))
                              .rulebook(file.board())));
    }
    return variations.isEmpty() ? List.of() : Variation.combinations(variations);
  }

  /** A board as its file would read. */
  BoardFile read(Board board) {
    return board.equals(file.board())
        ? file
        : Boards.parse(
            BoardWriter.write(board, file.rulebook()),
            Location.of(file.file()),
            Path.of(""),
            options);
  }

  Playtest playtestOf(BoardFile board) {
    return new Playtest(
        Game.of(board).withEngine(engine).forLongWork(), conditions.seats(), conditions.seed());
  }

  private Stream<String> named() {
    return vary.stream()
        .flatMap(typed -> typed.contains("=") ? Stream.of(typed) : Stream.of(typed.split(",")));
  }
}
