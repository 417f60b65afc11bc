package ruleboard.kits.pieces.art;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.pieces.Field;
import ruleboard.facts.pieces.Piece;
import ruleboard.facts.pieces.Place;
import ruleboard.facts.pieces.Plan;
import ruleboard.facts.pieces.Position;
import ruleboard.facts.pieces.Turn;
import ruleboard.game.Scene;
import ruleboard.game.State;
import ruleboard.kits.pieces.board.PieceGrid;
import ruleboard.picture.Art;
import ruleboard.picture.BoardSvg;
import ruleboard.picture.Defs;
import ruleboard.picture.Looks;
import ruleboard.picture.Loose;
import ruleboard.picture.Painter;
import ruleboard.picture.Signs;
import ruleboard.picture.Svg;
import ruleboard.picture.SvgLegend;
import ruleboard.picture.TextLegend;
import ruleboard.text.TextTable;
import ruleboard.text.Texts;

/** Draws boards of pieces. */
public final class PiecesPainter implements Painter {
  static final String SHADE = "shade";

  /** A counter beyond this is a figure to write down, and no heap of tokens. */
  private static final int MOST_ON_A_PLACE = 50;

  static Position positionOf(Board board, Scene scene) {
    Map<String, String> words = scene.position();
    return words == null ? Position.start(new Field(board)) : Position.of(new Field(board), words);
  }

  static Art signArt(String sign) {
    return new Art("sign", Svg.label(sign, 0, 0, 44, 52, "#a8432f"));
  }

  /** What stands on a square, as a grid writes it. */
  public static String token(Position position, Square square) {
    return position
        .field()
        .placeOn(square)
        .map(
            place ->
                Optional.ofNullable(position.at(place))
                    .map(Piece::getToken)
                    .or(
                        () ->
                            position
                                .shownCounters()
                                .getOrDefault(place.getName(), Map.of())
                                .values()
                                .stream()
                                .findFirst()
                                .map(String::valueOf))
                    .orElse("."))
        .orElse("#");
  }

  @Override
  public String text(Board board, Looks looks, Scene scene) {
    if (board.squares().isEmpty()) {
      return "";
    }
    Position position = positionOf(board, scene);
    Map<Square, List<String>> facts = Signs.tokens(scene);
    Function<Square, String> cell =
        square -> {
          String token = token(position, square);
          String bare =
              token.equals("#")
                  ? " "
                  : token.equals(".") ? signOn(position.field(), square) : token;
          return Texts.printable(bare) + String.join("", facts.getOrDefault(square, List.of()));
        };
    Plan plan = position.field().plan();
    return String.join(
            "\n",
            plan.cells() == Plan.Cells.POINTS
                ? PointsText.draw(position.field(), cell)
                : PieceGrid.write(board, cell))
        + "\n";
  }

  @Override
  public BoardSvg svg(Board board, Looks looks, Scene scene, Defs defs) {
    return new PiecesSvg(board, looks, scene, defs);
  }

  @Override
  public void explain(Board board, Scene scene, TextLegend legend) {
    Plan plan = (Plan) board.shape();
    plan.kinds()
        .forEach(
            kind ->
                legend.add(
                    Texts.printable(String.join(" ", kind.tokens())),
                    Texts.printable(kind.name() + ": " + String.join(", ", board.players()))));
    plan.signs()
        .forEach(
            (zone, sign) -> {
              if (!sign.equals(SHADE)) {
                legend.add(Texts.printable(sign), Texts.printable(zone));
              }
            });
  }

  @Override
  public void explain(Board board, Scene scene, Defs defs, SvgLegend legend) {
    Position position = positionOf(board, scene);
    Field field = position.field();
    field.pieces().stream()
        .filter(piece -> field.plan().kinds().size() < 4)
        .forEach(
            piece -> legend.add(defs.use(PieceArt.of(piece, field.players())), piece.toString()));
    field
        .plan()
        .signs()
        .forEach(
            (zone, sign) -> {
              if (!sign.equals(SHADE)) {
                legend.add(defs.use(signArt(sign)), zone);
              }
            });
    counters(position)
        .forEach(
            (holder, own) ->
                own.forEach(
                    (name, count) ->
                        legend.add(
                            Svg.label(String.valueOf(count), 0, 0, 30, 50, Svg.INK),
                            (holder + " " + name).strip())));
  }

  @Override
  public String figures(State state) {
    TextTable table = new TextTable("");
    counters(state.builtIn(Turn.class).findFirst().orElseThrow().getPosition())
        .forEach(
            (holder, own) ->
                table.row(
                    holder.isEmpty() ? "game:" : holder + ":",
                    own.entrySet().stream()
                        .map(each -> each.getKey() + " " + each.getValue())
                        .collect(joining(", "))));
    return table.toString();
  }

  /** Those of the game and of the players. */
  private static Map<String, Map<String, Integer>> counters(Position position) {
    Map<String, Map<String, Integer>> counters = position.shownCounters();
    counters
        .keySet()
        .removeIf(holder -> !holder.isEmpty() && !position.field().players().contains(holder));
    return counters;
  }

  private static String signOn(Field field, Square square) {
    return field.plan().signs().entrySet().stream()
        .filter(
            sign ->
                !sign.getValue().equals(SHADE)
                    && field.placeOn(square).orElseThrow().isIn(sign.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse(".");
  }

  @Override
  public List<Loose> loose(Board board, State state) {
    Position position = positionOf(board, state.scene());
    List<Loose> loose = new ArrayList<>();
    for (Place place : position.field().places()) {
      Stream.ofNullable(position.at(place))
          .forEach(
              piece ->
                  loose.add(
                      new Loose(
                          piece.toString(), PieceArt.of(piece, position.field().players()).svg())));
      position
          .shownCounters()
          .getOrDefault(place.getName(), Map.of())
          .forEach(
              (name, count) ->
                  loose.addAll(
                      Collections.nCopies(
                          Math.max(0, Math.min(count, MOST_ON_A_PLACE)),
                          new Loose(name, PieceArt.SEED))));
    }
    return loose;
  }

  @Override
  public List<String> startInWords(State start) {
    return counters(start.builtIn(Turn.class).findFirst().orElseThrow().getPosition())
        .entrySet()
        .stream()
        .map(
            holder ->
                holder.getValue().entrySet().stream()
                    .map(each -> each.getKey() + " " + each.getValue())
                    .collect(
                        joining(
                            ", ",
                            holder.getKey().isEmpty()
                                ? "Keep count of: "
                                : holder.getKey() + " keeps count of: ",
                            ".")))
        .toList();
  }
}
