package ruleboard.kits.marks;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.BoardBuilder;
import ruleboard.board.Square;
import ruleboard.formats.BoardSyntax;
import ruleboard.formats.Boards;
import ruleboard.formats.StarterBoard;
import ruleboard.formats.grid.Size;
import ruleboard.pack.Rulebook;

/** A board of marks names its players, and has nothing else of its own. */
final class MarksSyntax implements BoardSyntax {
  private static final Size USUAL_SIZE = new Size(8, 8);
  private static final List<String> PLAYERS = List.of("X", "O", "A", "B");

  @Override
  public List<String> ownKeys() {
    return List.of("players");
  }

  @Override
  public String whoseKeys() {
    return "is for games of marks";
  }

  @Override
  public String whatGamesAre() {
    return "a game of marks";
  }

  @Override
  public Starter starter(Rulebook rulebook, Optional<Size> size) {
    return new Starter(
        marks(rulebook, size),
        Map.of(
            "grid",
            "\n# . is empty, # is blocked, and a player's name is a mark that is there at the start.\n"));
  }

  /** Takes the opening position, and the usual size, from the game's plainest shipped board. */
  private static BoardBuilder marks(Rulebook rulebook, Optional<Size> wanted) {
    Optional<Board> sample =
        Boards.inJar()
            .filter(board -> board.game().equals(rulebook.game()))
            .filter(board -> board.packs().isEmpty() && board.settings().isEmpty())
            .findFirst();
    Size size = wanted.or(() -> sample.map(Size::of)).orElse(USUAL_SIZE);
    List<String> players =
        IntStream.range(0, Math.min(Math.max(2, rulebook.minPlayers()), rulebook.maxPlayers()))
            .mapToObj(i -> i < PLAYERS.size() ? PLAYERS.get(i) : "P" + (i + 1))
            .toList();
    BoardBuilder board = new BoardBuilder(rulebook.game(), size.width(), size.height());
    sample.ifPresent(opening -> centre(opening, size, board));
    return board.players(players);
  }

  private static void centre(Board opening, Size size, BoardBuilder board) {
    int east = size.width() / 2 - opening.width() / 2;
    int south = size.height() / 2 - opening.height() / 2;
    for (Map.Entry<Square, String> mark : opening.marks().entrySet()) {
      Square at = new Square(mark.getKey().column() + east, mark.getKey().row() + south);
      if (at.column() < 0 || at.row() < 0 || !size.contains(at)) {
        throw new BadInputException(
            StarterBoard.SIZE_OPTION,
            "%s has no room for the first marks of %s".formatted(size, opening.game()));
      }
      board.mark(at, mark.getValue());
    }
  }
}
