package ruleboard.kits.robots.art;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.Square;
import ruleboard.picture.Art;
import ruleboard.picture.Svg;

/** Belts: pale with one dark arrowhead, or dark with two pale ones for an express belt. */
final class BeltArt {
  /** Where riders come from, with the track and the arrow's shaft for a belt that leaves north. */
  enum Inlet {
    BACK(2, "M0 30V-30", "M0 23V-8"),
    LEFT(-1, "M-30 0H-22A22 22 0 0 0 0-22V-30", "M-24 2H-13Q0 2 0-9"),
    RIGHT(1, "M30 0H22A22 22 0 0 1 0-22V-30", "M24 2H13Q0 2 0-9");

    private final int quarters;
    private final String track;
    private final String shaft;

    Inlet(int quarters, String track, String shaft) {
      this.quarters = quarters;
      this.track = track;
      this.shaft = shaft;
    }
  }

  private BeltArt() {}

  /** The sides from which other belts feed a belt. One that nothing feeds runs straight. */
  static List<Inlet> inlets(Board board, Square at, Direction leaves) {
    List<Inlet> inlets = new ArrayList<>();
    for (Inlet inlet : Inlet.values()) {
      Direction side = leaves.turned(inlet.quarters);
      if (board.floor(at.step(side)).beltDirection() == side.opposite()
          && !board.hasWall(at, side)) {
        inlets.add(inlet);
      }
    }
    return inlets.isEmpty() ? List.of(Inlet.BACK) : inlets;
  }

  static Art belt(Direction leaves, boolean express, List<Inlet> inlets) {
    String svg =
        Svg.format(
            """
            <g fill="none">
            <path d="%1$s" stroke="#454c57" stroke-width="43"/>
            <path d="%1$s" stroke="#aab1bb" stroke-width="41" stroke-dasharray="2 4" \
            stroke-dashoffset="4"/>
            <path d="%1$s" stroke="%3$s" stroke-width="35"/>
            <path d="%2$s" stroke="%4$s" stroke-width="6"/>
            <path d="%5$s" fill="%4$s"/>
            </g>""",
            inlets.stream().map(inlet -> inlet.track).collect(Collectors.joining()),
            inlets.stream().map(inlet -> inlet.shaft).collect(Collectors.joining()),
            express ? "#1d5aa6" : "#f6c85a",
            express ? Svg.WHITE : "#4a3708",
            express ? "M0-28l11 12h-22zM0-19l11 12h-22z" : "M0-24l11 16h-22z");
    String from = inlets.stream().map(Inlet::name).collect(Collectors.joining("-"));
    String name = (express ? "express-" : "belt-") + leaves + "-from-" + from;
    return new Art(name.toLowerCase(Locale.ROOT), Svg.facing(leaves, svg));
  }
}
