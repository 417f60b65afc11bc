package ruleboard.kits.marks.art;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.game.Scene;
import ruleboard.picture.Looks;
import ruleboard.picture.Signs;
import ruleboard.text.Texts;

/** A game of marks as text, in the signs of a board file's grid. */
public final class MarksText {
  private static final int LONGEST_SHORT_NAME = 3;

  private final Board board;
  private final Looks looks;
  private final Scene scene;
  private final Map<String, String> signs;
  private final Map<Square, List<String>> tokens;

  MarksText(Board board, Looks looks, Scene scene) {
    this.board = board;
    this.looks = looks;
    this.scene = scene;
    signs = playerSigns(board);
    tokens = Signs.tokens(scene);
  }

  /** Each player's name, or something shorter where names would make the board too wide. */
  static Map<String, String> playerSigns(Board board) {
    int room = (Texts.LINE - String.valueOf(board.height()).length()) / board.width() - 2;
    return shortNames(board.players(), Math.max(room, LONGEST_SHORT_NAME));
  }

  /** The names if they all fit; or else their shortest starts that differ; or else numbers. */
  static Map<String, String> shortNames(List<String> players, int columns) {
    List<String> names = players.stream().map(Texts::printable).toList();
    List<String> signs =
        names.stream().allMatch(name -> Texts.width(name) <= columns) ? names : List.of();
    for (int width = 1; width <= LONGEST_SHORT_NAME && !tellApart(signs, names); width++) {
      int cut = width;
      signs = names.stream().map(name -> Texts.start(name, cut)).toList();
    }
    Map<String, String> byPlayer = new LinkedHashMap<>();
    for (int i = 0; i < players.size(); i++) {
      byPlayer.put(players.get(i), tellApart(signs, names) ? signs.get(i) : String.valueOf(i + 1));
    }
    return byPlayer;
  }

  private static boolean tellApart(List<String> signs, List<String> names) {
    return signs.stream().filter(sign -> !sign.matches("[ .#]*")).distinct().count()
        == names.size();
  }

  String draw() {
    List<String> cells = board.squares().stream().map(this::cell).toList();
    // Every player's sign counts, so that the board keeps its shape during a game.
    int width = Square.columnName(board.width() - 1).length();
    for (Iterable<String> texts : List.of(cells, signs.values())) {
      for (String text : texts) {
        width = Math.max(width, Texts.width(text));
      }
    }
    StringBuilder text = new StringBuilder();
    List<String> ruler = IntStream.range(0, board.width()).mapToObj(Square::columnName).toList();
    text.append(line("", ruler, width));
    for (int row = 0; row < board.height(); row++) {
      int first = row * board.width();
      text.append(
          line(String.valueOf(row + 1), cells.subList(first, first + board.width()), width));
    }
    return text.toString();
  }

  private String line(String number, List<String> cells, int width) {
    int margin = String.valueOf(board.height()).length();
    boolean roomy = margin + board.width() * (width + 2) <= Texts.LINE;
    StringBuilder line = new StringBuilder(" ".repeat(margin - number.length()) + number);
    cells.forEach(cell -> line.append(roomy ? "  " : " ").append(Texts.centred(cell, width, " ")));
    return line.toString().stripTrailing() + "\n";
  }

  private String cell(Square square) {
    StringBuilder cell = new StringBuilder();
    String player = scene.marks().get(square);
    if (player != null) {
      cell.append(Texts.anchored(signs.getOrDefault(player, Texts.printable(player))));
    } else if (board.floor(square) == Floor.BLOCKED) {
      cell.append(Floor.BLOCKED.token());
    }
    board.elementsAt(square).forEach(one -> Signs.element(one, looks).forEach(cell::append));
    tokens.getOrDefault(square, List.of()).forEach(cell::append);
    return cell.isEmpty() ? Floor.PLAIN.token() : cell.toString();
  }
}
