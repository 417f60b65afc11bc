package ruleboard.picture;

import static ruleboard.picture.SvgPicture.ORIGIN;
import static ruleboard.picture.SvgPicture.SQUARE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Floor;
import ruleboard.board.Square;
import ruleboard.game.Scene;

/** Draws the layers of one board, from the floor up. A kit adds its own floors and pieces. */
public abstract class BoardSvg {
  // Where things shrink to when they share a square; flags keep the top right for themselves.
  private static final int[][] CORNERS = {{-14, 14}, {14, 14}, {-14, -14}, {14, -14}};
  protected static final double CORNER_SCALE = 0.6;

  protected final Board board;
  protected final Looks looks;
  protected final Scene scene;
  protected final Defs defs;
  private final StringBuilder onEdges = new StringBuilder();
  private final Set<Square> crowded = new HashSet<>();
  private final Map<Square, List<Art>> plates = new TreeMap<>();

  protected BoardSvg(Board board, Looks looks, Scene scene, Defs defs) {
    this.board = board;
    this.looks = looks;
    this.scene = scene;
    this.defs = defs;

    for (Element element : board.elements()) {
      if (element.attributes().get(Element.SIDE) instanceof Direction side) {
        String badge =
            Svg.moved(
                side.columnStep() * 19,
                side.rowStep() * 19,
                0.42,
                defs.use(ElementArt.of(element, looks)));
        String bar =
            Svg.facing(
                side,
                Svg.format(
                    "<path d=\"M-27-27h54\" stroke=\"%s\" stroke-width=\"5\" stroke-dasharray=\"7 3\"/>",
                    looks.colour(element)));
        onEdges
            .append(Svg.moved(Svg.centreX(element.at()), Svg.centreY(element.at()), 1, bar + badge))
            .append('\n');
      } else {
        platesAt(element.at()).add(ElementArt.of(element, looks));
      }
    }
    for (Scene.Token token : scene.tokens()) {
      Square at = token.at();
      if (at != null && board.contains(at)) {
        platesAt(at).add(TokenArt.of(token));
      }
    }
  }

  /** The colour of a plain square. */
  protected abstract String ground();

  /** What the squares are made of. */
  protected abstract String floors();

  /** What lies on the floor, under the plates. */
  protected abstract String belowPlates();

  protected String abovePlates() {
    return "";
  }

  /** What goes on top of a heat map. */
  protected String pieces() {
    return "";
  }

  protected String draw() {
    return chequer()
        + rulers()
        + floors()
        + gridLines()
        + belowPlates()
        + plates()
        + abovePlates()
        + onEdges;
  }

  protected double centreX(Square square) {
    return Svg.centreX(board, square);
  }

  protected double centreY(Square square) {
    return Svg.centreY(board, square);
  }

  /** Makes the plates on a square small, to leave room for something else. */
  protected final void crowd(Square square) {
    crowded.add(square);
  }

  protected final boolean hasPlates(Square square) {
    return plates.containsKey(square);
  }

  protected final List<Art> platesAt(Square square) {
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
        ORIGIN, board.width() * SQUARE, board.height() * SQUARE, ground(), rows, SQUARE);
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

  protected final String plates() {
    StringBuilder svg = new StringBuilder();
    plates.forEach(
        (at, arts) -> {
          if (arts.size() == 1 && !isBusy(at)) {
            svg.append(defs.use(arts.get(0), centreX(at), centreY(at)));
            return;
          }
          for (int i = 0; i < arts.size(); i++) {
            int[] corner = CORNERS[i % CORNERS.length];
            double x = centreX(at) + corner[0];
            double y = centreY(at) + corner[1];
            svg.append(Svg.moved(x, y, CORNER_SCALE, defs.use(arts.get(i)))).append('\n');
          }
        });
    return svg.toString();
  }

  protected final boolean isBusy(Square square) {
    return board.floor(square) != Floor.PLAIN || crowded.contains(square);
  }

  protected static String movable(String kind, int number, Square at, String about, String art) {
    return Svg.format(
        "<g data-%s=\"%s\" transform=\"translate(%s %s)\">%s%s</g>\n",
        kind, number, Svg.centreX(at), Svg.centreY(at), Svg.title(about), art);
  }
}
