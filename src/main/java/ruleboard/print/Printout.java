package ruleboard.print;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.BadInputException;
import ruleboard.board.Board;
import ruleboard.board.Location;
import ruleboard.game.Game;
import ruleboard.game.Scene;
import ruleboard.picture.SvgPicture;
import ruleboard.text.Words;

/**
 * All that it takes to play a game at a table, as one PDF.
 *
 * @param contents a line for each run of pages
 */
public record Printout(ByteBuffer pdf, List<String> contents) {
  public static final int USUAL_SQUARE = 30;
  public static final int SMALLEST_SQUARE = 5;
  public static final int LARGEST_SQUARE = 100;

  private static final int MOST_CARDS = 2_000;

  /** Takes the side of a square in millimetres. */
  public static Printout of(Game game, Paper paper, double square) {
    if (!(square >= SMALLEST_SQUARE && square <= LARGEST_SQUARE)) {
      throw new BadInputException(
          Location.of("--square"),
          "a square is %d to %d mm".formatted(SMALLEST_SQUARE, LARGEST_SQUARE));
    }
    System.setProperty("java.awt.headless", "true");
    Board board = game.board();
    SvgPicture empty =
        SvgPicture.of(board, game.rulebook())
            .with(new Scene(Map.of(), Scene.of(board).standees(), List.of(), Map.of(), List.of()));
    double scale = square / SvgPicture.SQUARE;
    List<Page> boardPages =
        board.squares().isEmpty()
            ? List.of()
            : BoardPages.of(
                board.name(), paper, empty.width() * scale, empty.height() * scale, square);
    Components components = Components.of(game);
    if (components.cards().values().stream().mapToInt(List::size).sum() > MOST_CARDS) {
      throw new BadInputException(
          game.origin(),
          "this game has too many cards to print: the limit is " + Words.number(MOST_CARDS));
    }
    Map<String, List<Page>> parts = new LinkedHashMap<>();
    parts.put("the rules", RulePages.of(game, components, paper));
    parts.put("the board", boardPages);
    parts.put("tokens", TokenPages.of(board.name(), components.tokens(), paper, square));
    parts.put(
        "cards and their backs; print these on both sides, turned over the long edge",
        CardPages.of(board.name(), components.cards(), paper));
    List<Page> pages = new ArrayList<>();
    List<String> contents = new ArrayList<>();
    parts.forEach(
        (name, own) -> {
          if (!own.isEmpty()) {
            contents.add(
                (own.size() == 1 ? "page " : "pages " + (pages.size() + 1) + " to ")
                    + (pages.size() + own.size())
                    + ": "
                    + name);
          }
          pages.addAll(own);
        });
    return new Printout(
        ByteBuffer.wrap(Pdf.of(board.name(), pages, empty.bare(), scale)), contents);
  }

  /** Whether a file that begins with some text is one that was printed here. */
  public static boolean isOwn(String start) {
    return start.startsWith("%PDF-") && start.contains("/" + Pdf.MARK);
  }
}
