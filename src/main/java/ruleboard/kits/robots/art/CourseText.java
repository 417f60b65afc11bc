package ruleboard.kits.robots.art;

import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;
import static ruleboard.board.Direction.SOUTH;
import static ruleboard.board.Direction.WEST;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.board.Board;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.facts.robots.Dock;
import ruleboard.facts.robots.Fixtures;
import ruleboard.facts.robots.Laser;
import ruleboard.game.Scene;
import ruleboard.picture.Looks;
import ruleboard.picture.Signs;
import ruleboard.text.Texts;

/**
 * A course as text. A row takes as many lines as its fullest square needs, so nothing is hidden.
 */
public final class CourseText {
  // By the walls that meet there: 1 north, 2 east, 4 south, 8 west.
  private static final String CORNERS = "·╹╺┗╻┃┏┣╸┛━┻┓┫┳╋";

  private final Board board;
  private final Map<Square, List<String>> signs = new HashMap<>();
  private final Map<Square, Integer> beamsAcross = new HashMap<>();
  private final Map<Square, Integer> beamsDown = new HashMap<>();
  private final StringBuilder text = new StringBuilder();
  private final int margin;

  CourseText(Board board, Looks looks, Scene scene) {
    this.board = board;
    margin = String.valueOf(board.height()).length() + 1;
    scene
        .standees(Fixtures.ROBOT)
        .forEach(robot -> signsAt(robot.at()).add(CourseSigns.robot(robot)));
    for (int i = 0; i < scene.squaresOf(Fixtures.FLAG).size(); i++) {
      signsAt(scene.squaresOf(Fixtures.FLAG).get(i)).add(CourseSigns.flag(i + 1));
    }
    for (int i = 0; i < Fixtures.docksOn(board).size(); i++) {
      Dock dock = Fixtures.docksOn(board).get(i);
      signsAt(dock.at()).add(CourseSigns.dock(i + 1, dock.facing()));
    }
    Signs.tokens(scene).forEach((at, words) -> signsAt(at).addAll(words));
    board.elements().forEach(one -> signsAt(one.at()).addAll(Signs.element(one, looks)));
    Fixtures.pushersOn(board)
        .forEach(pusher -> signsAt(pusher.at()).addAll(CourseSigns.pusher(pusher)));
    for (Laser laser : Fixtures.lasersOn(board)) {
      signsAt(laser.at()).add(CourseSigns.laser(laser));
      Map<Square, Integer> beams = laser.fires().rowStep() == 0 ? beamsAcross : beamsDown;
      board
          .lineOfSight(laser.at(), laser.fires())
          .forEach(square -> beams.merge(square, laser.beams(), Integer::sum));
    }
  }

  String draw() {
    ruler();
    for (int row = 0; row < board.height(); row++) {
      edgeAbove(row);
      squares(row);
    }
    edgeAbove(board.height());
    ruler();
    return text.toString();
  }

  private List<String> signsAt(Square square) {
    return signs.computeIfAbsent(square, unused -> new ArrayList<>());
  }

  private void ruler() {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < board.width(); column++) {
      line.append(' ').append(Texts.centred(Square.columnName(column), Signs.WIDTH, " "));
    }
    print("", line);
  }

  private void edgeAbove(int row) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < board.width(); column++) {
      Square below = new Square(column, row);
      String beam = CourseSigns.beamDown(between(beamsDown, below, below.step(NORTH)));
      line.append(corner(below))
          .append(
              wallAbove(below) ? "━".repeat(Signs.WIDTH) : Texts.centred(beam, Signs.WIDTH, " "));
    }
    print("", line.append(corner(new Square(board.width(), row))));
  }

  private void squares(int row) {
    List<List<String>> contents =
        IntStream.range(0, board.width()).mapToObj(x -> contents(new Square(x, row))).toList();
    int height = Math.max(1, contents.stream().mapToInt(List::size).max().orElse(1));
    for (int i = 0; i < height; i++) {
      StringBuilder line = new StringBuilder();
      for (int column = 0; column < board.width(); column++) {
        Square square = new Square(column, row);
        List<String> lines = contents.get(column);
        line.append(edgeBefore(square, i == 0))
            .append(inside(square, i < lines.size() ? lines.get(i) : "", i == 0));
      }
      line.append(edgeBefore(new Square(board.width(), row), i == 0));
      print(i == 0 ? String.valueOf(row + 1) : "", line);
    }
  }

  private List<String> contents(Square square) {
    List<String> words = new ArrayList<>(signs.getOrDefault(square, List.of()));
    String floor = CourseSigns.floor(board.floor(square));
    if (!floor.isEmpty()) {
      words.add(floor);
    }
    return Texts.fill(words, Signs.WIDTH);
  }

  private String inside(Square square, String content, boolean firstLine) {
    if (content.isEmpty() && board.floor(square) == Floor.PIT) {
      return CourseSigns.floor(Floor.PIT);
    }
    String shown =
        content.isEmpty() ? CourseSigns.beamDown(beamsDown.getOrDefault(square, 0)) : content;
    int across = firstLine ? beamsAcross.getOrDefault(square, 0) : 0;
    // A beam stops short of a sign, or it would read as a part of it.
    return Texts.centred(
        shown, Signs.WIDTH, CourseSigns.beamAcross(content.isEmpty() ? across : 0));
  }

  private String edgeBefore(Square square, boolean firstLine) {
    if (wallBefore(square)) {
      return "┃";
    }
    return CourseSigns.beamAcross(firstLine ? between(beamsAcross, square, square.step(WEST)) : 0);
  }

  /** The beams that pass from one square to the next, or out over the board's edge. */
  private static int between(Map<Square, Integer> beams, Square one, Square other) {
    return Math.max(beams.getOrDefault(one, 0), beams.getOrDefault(other, 0));
  }

  private char corner(Square southEast) {
    return CORNERS.charAt(
        (wallBefore(southEast.step(NORTH)) ? 1 : 0)
            + (wallAbove(southEast) ? 2 : 0)
            + (wallBefore(southEast) ? 4 : 0)
            + (wallAbove(southEast.step(WEST)) ? 8 : 0));
  }

  private boolean wallAbove(Square square) {
    return board.hasWall(square, NORTH) || board.hasWall(square.step(NORTH), SOUTH);
  }

  private boolean wallBefore(Square square) {
    return board.hasWall(square, WEST) || board.hasWall(square.step(WEST), EAST);
  }

  private void print(String rowNumber, CharSequence line) {
    String left = " ".repeat(margin - 1 - rowNumber.length()) + rowNumber;
    text.append((left + " " + line + " " + rowNumber).stripTrailing()).append('\n');
  }
}
