package ruleboard.picture;

import static ruleboard.board.Direction.EAST;
import static ruleboard.board.Direction.NORTH;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Laser;
import ruleboard.game.Scene;
import ruleboard.game.Scene.Piece;
import ruleboard.text.Texts;

/** The legend of a printable sheet: a small square and a few words for each thing on the board. */
final class SvgLegend {
  private static final int NARROWEST_COLUMN = 180;
  private static final int TEXT_START = 45;
  private static final int FONT_SIZE = 12;
  private static final int LEADING = 15;
  private static final int LOWEST_ROW = 36;
  private static final int ROW_GAP = 9;

  private record Entry(String art, String meaning) {}

  /** The legend's SVG, with its top left at 0, 0. */
  record Laid(String svg, double height) {}

  private final String ground;
  private final List<Entry> brief = new ArrayList<>();
  private final List<Entry> lengthy = new ArrayList<>();

  SvgLegend(Board board, Looks looks, Scene scene, Defs defs) {
    ground = BoardSvg.ground(board);
    for (String player : board.players()) {
      add(defs.use(PieceArt.mark(board, player)), "player " + player);
    }
    addPieces(board, scene, defs);
    Captions.floors(board)
        .forEach(floor -> add(defs.use(FloorArt.alone(floor)), Captions.of(floor)));
    addFixtures(board, defs);
    for (List<Element> ofOneType : Captions.elementsByType(board).values()) {
      Element first = ofOneType.get(0);
      String art = defs.use(ElementArt.of(first, looks));
      List<String> lines = new ArrayList<>(List.of(Captions.of(first), looks.description(first)));
      ofOneType.stream().filter(ElementArt::isCutShort).map(Captions::inFull).forEach(lines::add);
      lines.removeIf(String::isEmpty);
      lengthy.add(new Entry(art, String.join("\n", lines)));
    }
  }

  void add(String art, String meaning) {
    brief.add(new Entry(art, meaning));
  }

  Laid layOut(double width) {
    StringBuilder svg =
        new StringBuilder(
            Svg.format("<g data-legend=\"\" font-size=\"%s\" fill=\"%s\">\n", FONT_SIZE, Svg.INK));
    int columns = Math.max(1, (int) (width / NARROWEST_COLUMN));
    double bottom = table(svg, brief, columns, width, 0);
    bottom = table(svg, lengthy, Math.max(1, columns / 2), width, bottom);
    return new Laid(svg + "</g>\n", bottom);
  }

  /** Adds entries below a height, and gives the height at which they end. */
  private double table(
      StringBuilder svg, List<Entry> entries, int columns, double width, double start) {
    double columnWidth = width / columns;
    int letters = (int) ((columnWidth - TEXT_START) / (FONT_SIZE * Svg.LETTER_WIDTH));
    double top = start;
    double rowHeight = 0;
    for (int i = 0; i < entries.size(); i++) {
      if (i > 0 && i % columns == 0) {
        top += rowHeight + ROW_GAP;
        rowHeight = 0;
      }
      List<String> lines = Texts.wrap(entries.get(i).meaning(), letters);
      svg.append(entry(entries.get(i).art(), lines, (i % columns) * columnWidth, top));
      rowHeight = Math.max(rowHeight, Math.max(LOWEST_ROW, lines.size() * LEADING + 3));
    }
    return entries.isEmpty() ? start : top + rowHeight + ROW_GAP;
  }

  private String entry(String art, List<String> lines, double left, double top) {
    String square =
        Svg.format("<path d=\"M-30-30h60v60h-60z\" fill=\"%s\" stroke=\"#aaa69c\"/>", ground);
    StringBuilder svg = new StringBuilder(Svg.moved(left + 18, top + 18, 0.6, square + art));
    double baseline = top + (lines.size() == 1 ? 22 : 14.5);
    for (int i = 0; i < lines.size(); i++) {
      svg.append(Svg.text(lines.get(i), left + TEXT_START, baseline + i * LEADING));
    }
    return svg.toString();
  }

  private void addPieces(Board board, Scene scene, Defs defs) {
    scene.robots().stream()
        .filter(robot -> !robot.down())
        .limit(1)
        .forEach(robot -> add(PieceArt.robot(robot), Captions.ROBOT));
    scene.robots().stream()
        .filter(Piece::down)
        .limit(1)
        .forEach(robot -> add(PieceArt.robot(robot), Captions.ROBOT_DOWN));
    if (!scene.flags().isEmpty()) {
      add(PieceArt.flag(1), Captions.FLAG);
    }
    if (!board.docks().isEmpty()) {
      add(defs.use(FixtureArt.dock(1, board.docks().get(0).facing())), Captions.DOCK);
    }
  }

  private void addFixtures(Board board, Defs defs) {
    if (Captions.hasWalls(board)) {
      add(FixtureArt.walls("M-27-27h54"), Captions.WALL);
    }
    if (!board.pushers().isEmpty()) {
      add(defs.use(FixtureArt.pusher(NORTH, board.pushers().get(0).registers())), Captions.PUSHER);
    }
    for (int beams : board.lasers().stream().map(Laser::beams).distinct().sorted().toList()) {
      add(
          defs.use(FixtureArt.beams(EAST, beams, 1)) + defs.use(FixtureArt.laser(EAST, beams)),
          "laser, " + Captions.beams(beams));
    }
  }
}
