package ruleboard.picture;

import static ruleboard.picture.SvgPicture.ORIGIN;
import static ruleboard.picture.SvgPicture.SQUARE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Dock;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Laser;
import ruleboard.board.Square;
import ruleboard.game.Scene;
import ruleboard.game.Scene.Piece;

/** Draws the layers of one board, from the floor up. */
final class BoardSvg {
  // Where things shrink to when they share a square; flags keep the top right for themselves.
  private static final int[][] CORNERS = {{-14, 14}, {14, 14}, {-14, -14}, {14, -14}};
  private static final double CORNER_SCALE = 0.6;

  private final Board board;
  private final Scene scene;
  private final Defs defs;
  private final Set<Square> crowded = new HashSet<>();
  private final Map<Square, List<Art>> plates = new TreeMap<>();

  BoardSvg(Board board, Looks looks, Scene scene, Defs defs) {
    this.board = board;
    this.scene = scene;
    this.defs = defs;
    board.pushers().forEach(pusher -> crowded.add(pusher.at()));
    crowded.addAll(scene.marks().keySet());
    for (Element element : board.elements()) {
      platesAt(element.at()).add(ElementArt.of(element, looks));
    }
    for (int i = 0; i < board.docks().size(); i++) {
      Dock dock = board.docks().get(i);
      platesAt(dock.at()).add(FixtureArt.dock(i + 1, dock.facing()));
    }
  }

  /** The colour of a plain square. */
  static String ground(Board board) {
    if (board.players().isEmpty()) {
      return "#f0ede6";
    }
    return PieceArt.onPaper(board) ? "#fbf7ec" : "#3f9268";
  }

  String draw() {
    StringBuilder svg = new StringBuilder(chequer()).append(rulers());
    FloorArt floors = new FloorArt();
    for (Square square : board.squares()) {
      if (board.floor(square) != Floor.PLAIN) {
        svg.append(defs.use(floors.at(board, square), square));
      }
    }
    svg.append(gridLines());
    for (Laser laser : board.lasers()) {
      int length = Beams.path(board, laser).size();
      svg.append(defs.use(FixtureArt.beams(laser.fires(), laser.beams(), length), laser.at()));
    }
    board
        .pushers()
        .forEach(
            one ->
                svg.append(defs.use(FixtureArt.pusher(one.pushes(), one.registers()), one.at())));
    svg.append(marks()).append(plates());
    for (Laser laser : board.lasers()) {
      svg.append(defs.use(FixtureArt.laser(laser.fires(), laser.beams()), laser.at()));
    }
    return svg.append(walls()).append(flags()).toString();
  }

  /** The robots, which go on top of a heat map. */
  String robots() {
    StringBuilder svg = new StringBuilder();
    for (Piece robot : scene.robots()) {
      String about = "robot " + robot.number() + (robot.down() ? ", powered down" : "");
      svg.append(movable("robot", robot.number(), robot.at(), about, PieceArt.robot(robot)));
    }
    return svg.toString();
  }

  private List<Art> platesAt(Square square) {
    return plates.computeIfAbsent(square, unused -> new ArrayList<>());
  }

  /** A faint chequer helps to count squares. Each row of it is one dashed line. */
  private String chequer() {
    StringBuilder rows = new StringBuilder();
    for (int row = 0; row < board.height(); row++) {
      int left = ORIGIN + (row % 2) * SQUARE;
      rows.append("M" + left + " " + Svg.centreY(new Square(0, row)))
          .append("H" + (ORIGIN + board.width() * SQUARE));
    }
    return Svg.format(
        """
        <rect x="%1$s" y="%1$s" width="%2$s" height="%3$s" fill="%4$s"/>
        <path d="%5$s" stroke="#1f242c" stroke-opacity="0.035" stroke-width="%6$s" \
        stroke-dasharray="%6$s"/>
        """,
        ORIGIN, board.width() * SQUARE, board.height() * SQUARE, ground(board), rows, SQUARE);
  }

  private String gridLines() {
    int width = board.width() * SQUARE;
    int height = board.height() * SQUARE;
    StringBuilder lines = new StringBuilder();
    for (int x = SQUARE; x < width; x += SQUARE) {
      lines.append(Svg.format("M%s %sv%s", ORIGIN + x, ORIGIN, height));
    }
    for (int y = SQUARE; y < height; y += SQUARE) {
      lines.append(Svg.format("M%s %sh%s", ORIGIN, ORIGIN + y, width));
    }
    return Svg.format(
        """
        <path d="%4$s" stroke="#1f242c" stroke-opacity="0.35" stroke-width="1.2"/>
        <rect x="%1$s" y="%1$s" width="%2$s" height="%3$s" fill="none" stroke="#6b7280" \
        stroke-width="1.5"/>
        """,
        ORIGIN, width, height, lines);
  }

  private String rulers() {
    StringBuilder svg =
        new StringBuilder("<g font-size=\"13\" text-anchor=\"middle\" fill=\"#59616d\">\n");
    for (int column = 0; column < board.width(); column++) {
      int x = Svg.centreX(new Square(column, 0));
      svg.append(Svg.text(Square.columnName(column), x, ORIGIN - 11))
          .append(Svg.text(Square.columnName(column), x, ORIGIN + board.height() * SQUARE + 21));
    }
    for (int row = 0; row < board.height(); row++) {
      int y = Svg.centreY(new Square(0, row)) + 5;
      svg.append(Svg.text(String.valueOf(row + 1), ORIGIN - 17, y))
          .append(Svg.text(String.valueOf(row + 1), ORIGIN + board.width() * SQUARE + 17, y));
    }
    return svg + "</g>\n";
  }

  private String marks() {
    StringBuilder svg = new StringBuilder();
    Map<String, Art> byPlayer = new LinkedHashMap<>();
    new TreeMap<>(scene.marks())
        .forEach(
            (at, player) ->
                svg.append(
                    defs.use(
                        byPlayer.computeIfAbsent(player, name -> PieceArt.mark(board, name)), at)));
    return svg.toString();
  }

  private String plates() {
    StringBuilder svg = new StringBuilder();
    plates.forEach(
        (at, arts) -> {
          if (arts.size() == 1 && !isBusy(at)) {
            svg.append(defs.use(arts.get(0), at));
            return;
          }
          for (int i = 0; i < arts.size(); i++) {
            int[] corner = CORNERS[i % CORNERS.length];
            int x = Svg.centreX(at) + corner[0];
            int y = Svg.centreY(at) + corner[1];
            svg.append(Svg.moved(x, y, CORNER_SCALE, defs.use(arts.get(i)))).append('\n');
          }
        });
    return svg.toString();
  }

  private boolean isBusy(Square square) {
    return board.floor(square) != Floor.PLAIN || crowded.contains(square);
  }

  private String walls() {
    StringBuilder path = new StringBuilder();
    for (Square square : board.squares()) {
      for (Direction side : Direction.values()) {
        boolean mine =
            side == Direction.NORTH || side == Direction.WEST || !board.contains(square.step(side));
        if (mine && board.hasWall(square, side)) {
          int x = Svg.centreX(square) + (side == Direction.EAST ? SQUARE : 0) - SQUARE / 2;
          int y = Svg.centreY(square) + (side == Direction.SOUTH ? SQUARE : 0) - SQUARE / 2;
          path.append("M" + x + " " + y + (side.columnStep() == 0 ? "h" : "v") + SQUARE);
        }
      }
    }
    return path.isEmpty() ? "" : FixtureArt.walls(path.toString());
  }

  private String flags() {
    StringBuilder svg = new StringBuilder();
    Set<Square> underRobots = new HashSet<>();
    scene.robots().forEach(robot -> underRobots.add(robot.at()));
    for (int i = 0; i < scene.flags().size(); i++) {
      Square at = scene.flags().get(i);
      String art = PieceArt.flag(i + 1);
      if (underRobots.contains(at)) {
        art = Svg.moved(20, -20, CORNER_SCALE, art);
      } else if (isBusy(at) || plates.containsKey(at)) {
        art = Svg.moved(14, -14, CORNER_SCALE, art);
      }
      svg.append(movable("flag", i + 1, at, "flag " + (i + 1), art));
    }
    return svg.toString();
  }

  private static String movable(String kind, int number, Square at, String about, String art) {
    return Svg.format(
        "<g data-%s=\"%s\" transform=\"translate(%s %s)\">%s%s</g>\n",
        kind, number, Svg.centreX(at), Svg.centreY(at), Svg.title(about), art);
  }
}
