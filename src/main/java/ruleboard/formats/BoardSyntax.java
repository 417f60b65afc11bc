package ruleboard.formats;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.formats.grid.Size;
import ruleboard.pack.ElementType;
import ruleboard.pack.Library;
import ruleboard.pack.Rulebook;
import ruleboard.seam.Kits;
import ruleboard.text.Findings;
import ruleboard.text.SourceText;
import ruleboard.text.Words;
import ruleboard.text.yaml.YamlFields;

/** The port by which a kit says what its board files hold, beyond what all do. */
public interface BoardSyntax {
  /** A board to start from, with lines to put above some of its keys. */
  record Starter(BoardBuilder board, Map<String, String> notes) {}

  /** What may stand in a grid, and where that is declared. */
  record GridToken(String token, String meaning, @Nullable Location home) {}

  /** Takes the players that a board names, if any. */
  default List<GridToken> tokens(Rulebook rulebook, List<String> players) {
    Legend legend = new Legend(rulebook);
    if (has("players")) {
      (players.isEmpty() ? YamlBoardReader.USUAL_PLAYERS : players).forEach(legend::addPlayer);
    }
    return legend.tokens().stream()
        .map(
            token -> {
              Legend.Meaning meaning = legend.meaning(token).orElseThrow();
              Optional<ElementType> type =
                  Optional.ofNullable(meaning.piece())
                      .map(piece -> rulebook.elements().get(piece.type()));
              return new GridToken(
                  token,
                  (Words.capital(meaning.inWords())
                          + ". "
                          + type.map(ElementType::description).orElse(""))
                      .strip(),
                  type.map(ElementType::location).orElse(null));
            })
        .toList();
  }

  /** The keys that its boards have and not all others do. */
  List<String> ownKeys();

  /** Completes the sentence "KEY ..." for one of its keys on another kit's board. */
  String whoseKeys();

  /** Completes the sentence "GAME is ...". */
  String whatGamesAre();

  default List<FixtureList> fixtureLists() {
    return List.of();
  }

  /** Puts on a board what its own keys list. */
  default void fill(YamlFields fields, ItemReader items, BoardBuilder board, Places places) {}

  /** Adds the errors that show only in the whole board. */
  default void check(Board board, Places places, Findings findings) {}

  default List<Problem> warnings(Board board, Places places) {
    return List.of();
  }

  /** Whether a text is in a format of this kit's that is not YAML. */
  default boolean isForeign(SourceText source) {
    return false;
  }

  /**
   * Reads such a text.
   *
   * @param tiles a file that says what a map's numbers mean, if one was given
   */
  default Draft readForeign(SourceText source, Library rules, @Nullable Path tiles) {
    throw new UnsupportedOperationException();
  }

  Starter starter(Rulebook rulebook, Optional<Size> size);

  static BoardSyntax of(Rulebook rulebook) {
    return rulebook.kit().port(BoardSyntax.class);
  }

  static List<BoardSyntax> all() {
    return Kits.all().stream().map(kit -> kit.port(BoardSyntax.class)).toList();
  }

  default boolean has(String key) {
    return ownKeys().contains(key);
  }
}
