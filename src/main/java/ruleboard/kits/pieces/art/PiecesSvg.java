package ruleboard.kits.pieces.art;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static ruleboard.picture.SvgPicture.ORIGIN;
import static ruleboard.picture.SvgPicture.SQUARE;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Piece;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Plan;
import ruleboard.facts.pieces.Position;
import ruleboard.game.Scene;
import ruleboard.picture.Art;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;
import ruleboard.picture.Svg;

/** The layers of a board of pieces. */
final class PiecesSvg extends BoardSvg {
  private static final String WOOD = "#e3bf7f";
  private static final String HEX = "M0-34.64l30 17.32v34.64l-30 17.32-30-17.32v-34.64z";
  private static final String CELL = "M-30-30h60v60h-60z";

  private final Position position;
  private final Field field;
  private final Plan plan;

  /** Whether the viewer's pieces begin at the far side, so that the board is turned round. */
  private final boolean isTurned;

  PiecesSvg(Board board, Looks looks, Scene scene, Defs defs) {
    super(board, looks, scene, defs);
    position = PiecesPainter.positionOf(board, scene);
    field = position.field();
    plan = field.plan();
    isTurned =
        !plan.hasStores()
            && field.players().contains(looks.viewer())
            && Position.start(field).placesOf(looks.viewer()).stream()
                    .mapToDouble(place -> board.shape().top(board, place.getSquare()) + 0.5)
                    .average()
                    .orElse(Double.MAX_VALUE)
                < plan.height(board) / 3;
    field.places().stream()
        .filter(place -> !position.isEmpty(place))
        .forEach(place -> crowd(place.getSquare()));
  }

  @Override
  protected String draw() {
    // The studio finds squares by these, and can paint a place where there is none.
    String places =
        board.squares().stream()
            .filter(
                square ->
                    square.column() != plan.skipped()
                        && (plan.cells() != Plan.Cells.POINTS || field.placeOn(square).isPresent()))
            .map(square -> Svg.format("%s:%s,%s", square, centreX(square), centreY(square)))
            .collect(joining(" "));
    return "<g data-places=\""
        + places
        + "\"/>"
        + rulers()
        + floors()
        + zones()
        + belowPlates()
        + plates();
  }

  @Override
  protected String ground() {
    return WOOD;
  }

  @Override
  protected String floors() {
    String slab =
        Svg.format(
            "<rect x=\"%1$s\" y=\"%1$s\" width=\"%2$s\" height=\"%3$s\" rx=\"%4$s\" fill=\"%5$s\" stroke=\"#8a6a3a\" stroke-width=\"1.5\"/>\n",
            ORIGIN,
            plan.width(board) * SQUARE,
            plan.height(board) * SQUARE,
            plan.look() == Plan.Look.PITS ? 26 : 4,
            WOOD);
    if (plan.cells() == Plan.Cells.POINTS
        || (plan.cells() == Plan.Cells.SQUARES && plan.look() == Plan.Look.CROSSINGS)) {
      return slab + lines();
    } else if (plan.look() == Plan.Look.PITS) {
      return slab
          + stores()
          + onEach(
              place ->
                  new Art(
                      "pit",
                      "<circle r=\"26\" fill=\"#9a6b35\" stroke=\"#6f4a20\" stroke-width=\"2\"/>"));
    }
    return onEach(
        place ->
            new Art(
                "cell",
                Svg.format(
                    "<path d=\"%s\" fill=\"%s\" stroke=\"#7a5c30\"/>",
                    outline(),
                    plan.look() == Plan.Look.CHEQUERED && place.isDark() ? "#b58863" : "#f0d9b5")));
  }

  @Override
  protected String belowPlates() {
    StringBuilder svg = new StringBuilder();
    Map<String, Map<String, Integer>> counters = position.shownCounters();
    for (Place place : field.places()) {
      Piece piece = position.at(place);
      svg.append(piece == null ? "" : at(place, PieceArt.of(piece, field.players())));
      counters.getOrDefault(place.getName(), Map.of()).values().stream()
          .limit(1)
          .filter(count -> count != 0)
          .forEach(
              count ->
                  svg.append(
                      at(
                          place,
                          plan.look() == Plan.Look.PITS
                              ? PieceArt.seeds(count)
                              : new Art("count", PieceArt.badge(count)))));
    }
    return svg.toString();
  }

  @Override
  protected double centreX(Square square) {
    return isTurned
        ? 2 * ORIGIN + plan.width(board) * SQUARE - super.centreX(square)
        : super.centreX(square);
  }

  @Override
  protected double centreY(Square square) {
    return isTurned
        ? 2 * ORIGIN + plan.height(board) * SQUARE - super.centreY(square)
        : super.centreY(square);
  }

  private String lines() {
    StringBuilder path = new StringBuilder();
    for (Place place : field.places()) {
      place.getNeighbours().stream()
          .filter(next -> next.getSquare().compareTo(place.getSquare()) > 0)
          .forEach(
              next ->
                  path.append(Svg.format("M%s %sL%s %s", x(place), y(place), x(next), y(next))));
    }
    boolean points = plan.cells() == Plan.Cells.POINTS;
    return Svg.format(
            "<path d=\"%s\" stroke=\"#3d2c14\" stroke-width=\"%s\" stroke-linecap=\"round\"/>\n",
            path, points ? 3 : 1.5)
        + (points ? onEach(place -> new Art("point", "<circle r=\"7\" fill=\"#3d2c14\"/>")) : "");
  }

  /** The first player's lies at the right, where sowing along the bottom row leads. */
  private String stores() {
    StringBuilder svg = new StringBuilder();
    for (int seat = 0; plan.hasStores() && seat < Math.min(2, field.players().size()); seat++) {
      String player = field.players().get(seat);
      double x = ORIGIN + SQUARE * (seat == 0 ? plan.width(board) - 0.5 : 0.5);
      svg.append(
          Svg.format(
              "<rect x=\"%s\" y=\"%s\" width=\"50\" height=\"%s\" rx=\"25\" fill=\"#9a6b35\" stroke=\"#6f4a20\" stroke-width=\"2\"/>",
              x - 25, ORIGIN + 5, plan.height(board) * SQUARE - 10));
      position.shownCounters().getOrDefault(player, Map.of()).values().stream()
          .limit(1)
          .forEach(
              count ->
                  svg.append(
                      defs.use(
                          PieceArt.seeds(count), x, ORIGIN + plan.height(board) * SQUARE / 2)));
      svg.append(Svg.label(player, x, ORIGIN - 15, 12, SQUARE, "#59616d"));
    }
    return svg.toString();
  }

  private String zones() {
    StringBuilder svg = new StringBuilder();
    plan.signs()
        .forEach(
            (zone, sign) -> {
              if (!sign.equals(PiecesPainter.SHADE)) {
                field
                    .zone(zone)
                    .forEach(place -> svg.append(at(place, PiecesPainter.signArt(sign))));
                return;
              }
              boolean ofAll = requireNonNull(plan.zones().get(zone)).containsKey("");
              for (String player : ofAll ? field.players().subList(0, 1) : field.players()) {
                Art tint =
                    new Art(
                        "zone",
                        Svg.format(
                            "<path d=\"%s\" fill=\"%s\" fill-opacity=\"%s\"/>",
                            outline(),
                            ofAll ? "#1e6b41" : PieceArt.colourOf(field.players(), player),
                            ofAll ? 0.25 : 0.5));
                field.zone(zone, player).forEach(place -> svg.append(at(place, tint)));
              }
            });
    return svg.toString();
  }

  private String rulers() {
    StringBuilder svg = new StringBuilder();
    List<Integer> rows = plan.rows(board);
    List<Integer> columns = plan.columns(board);
    for (int column : columns) {
      svg.append(ruler(Square.columnName(column), new Square(column, rows.get(0)), 0, -47))
          .append(
              ruler(
                  Square.columnName(column), new Square(column, rows.get(rows.size() - 1)), 0, 47));
    }
    int beside = plan.hasStores() ? 107 : 47;
    for (int row : rows) {
      svg.append(ruler(String.valueOf(row + 1), new Square(0, row), -beside, 0))
          .append(
              ruler(
                  String.valueOf(row + 1),
                  new Square(columns.get(columns.size() - 1), row),
                  beside,
                  0));
    }
    return "<g font-size=\"13\" text-anchor=\"middle\" fill=\"#59616d\">" + svg + "</g>\n";
  }

  private String ruler(String text, Square beside, int across, int down) {
    return Svg.format(
        "<text x=\"%s\" y=\"%s\">%s</text>",
        centreX(beside) + (isTurned ? -across : across),
        centreY(beside) + (isTurned ? -down : down) + 5,
        text);
  }

  private String outline() {
    return plan.cells() == Plan.Cells.HEXES ? HEX : CELL;
  }

  private String onEach(Function<Place, Art> art) {
    return field.places().stream().map(place -> at(place, art.apply(place))).collect(joining());
  }

  private String at(Place place, Art art) {
    return defs.use(art, x(place), y(place));
  }

  private double x(Place place) {
    return centreX(place.getSquare());
  }

  private double y(Place place) {
    return centreY(place.getSquare());
  }
}
