package ruleboard.print;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import ruleboard.board.Direction;
import ruleboard.facts.cards.ShownPile;
import ruleboard.picture.Svg;
import ruleboard.text.Texts;

/** Cards of the usual size, nine to a sheet, each sheet followed by its backs. */
final class CardPages {
  private static final double WIDE = 63;
  private static final double HIGH = 88;
  private static final int IN_A_ROW = 3;
  private static final int ON_A_SHEET = 9;
  private static final double PADDING = 5;
  private static final double LARGEST_TEXT = 4.2;
  private static final List<String> BACKS =
      List.of("#1d5aa6", "#b3362b", "#1e6b41", "#6b5b95", "#8a5a00", "#262b33");

  private CardPages() {}

  /** Takes the cards by their set, all of which have one back. */
  static List<Page> of(String game, Map<String, List<ShownPile.Face>> sets, Paper paper) {
    List<String> fronts = new ArrayList<>();
    List<String> backs = new ArrayList<>();
    List<String> names = List.copyOf(sets.keySet());
    sets.forEach(
        (set, cards) ->
            cards.forEach(
                card -> {
                  fronts.add(front(card));
                  backs.add(
                      back(
                          game,
                          names.size() > 1 ? set : "",
                          BACKS.get(names.indexOf(set) % BACKS.size())));
                }));
    List<Page> pages = new ArrayList<>();
    for (int from = 0; from < fronts.size(); from += ON_A_SHEET) {
      int to = Math.min(fronts.size(), from + ON_A_SHEET);
      pages.add(sheet(fronts.subList(from, to), paper, false));
      pages.add(sheet(backs.subList(from, to), paper, true));
    }
    return pages;
  }

  /** Turned over its long edge, a sheet has its columns the other way round. */
  private static Page sheet(List<String> cards, Paper paper, boolean isBack) {
    Page page = new Page(paper);
    double left = (paper.width - IN_A_ROW * WIDE) / 2;
    double top = (paper.height - IN_A_ROW * HIGH) / 2;
    for (int at = 0; at < cards.size(); at++) {
      int row = at / IN_A_ROW;
      page.add(
          Svg.moved(
              left + WIDE * (isBack ? IN_A_ROW - 1 - at % IN_A_ROW : at % IN_A_ROW),
              top + HIGH * row,
              1,
              cards.get(at)));
    }
    if (!isBack) {
      page.markCuts(
          IntStream.rangeClosed(0, IN_A_ROW).mapToObj(cut -> left + WIDE * cut).toList(),
          IntStream.rangeClosed(0, IN_A_ROW).mapToObj(cut -> top + HIGH * cut).toList(),
          left,
          top,
          paper.width - left,
          paper.height - top);
    }
    return page;
  }

  private static String front(ShownPile.Face card) {
    String colour = card.colour().matches("#\\p{XDigit}{3,8}|[a-zA-Z]+") ? card.colour() : Svg.INK;
    String frame =
        Svg.format(
            "<rect width=\"%s\" height=\"%s\" fill=\"none\" stroke=\"#d5d5d5\" stroke-width=\"0.15\"/>",
            WIDE, HIGH);
    if (card.text().isEmpty() && Texts.width(card.title()) <= 3) {
      // In a fan only a corner shows.
      String corner =
          Svg.label(card.title(), 8, 9, 8, 11, colour)
              + Svg.label(card.sign(), 8, 17, 8, 11, colour);
      return frame
          + corner
          + Svg.moved(WIDE, HIGH, 1, Svg.facing(Direction.SOUTH, corner))
          + Svg.label(
              card.sign().isEmpty() ? card.title() : card.sign(),
              WIDE / 2,
              HIGH / 2,
              32,
              36,
              colour);
    }
    double textTop = card.sign().isEmpty() ? 26 : 56;
    double size = LARGEST_TEXT;
    while (Lettering.wrapped(card.text(), size, WIDE - 2 * PADDING).size()
            * size
            * Lettering.LEADING
        > HIGH - PADDING - textTop) {
      size *= 0.92;
    }
    StringBuilder art =
        new StringBuilder(
            frame
                + Svg.label(card.title(), WIDE / 2, 12, 7, WIDE - 2 * PADDING, colour)
                + Svg.label(card.sign(), WIDE / 2, 35, 28, 40, colour));
    double baseline = textTop + size;
    for (String line : Lettering.wrapped(card.text(), size, WIDE - 2 * PADDING)) {
      art.append("<g text-anchor=\"middle\">")
          .append(Lettering.line(line, WIDE / 2, baseline, size, WIDE - 2 * PADDING, false))
          .append("</g>");
      baseline += size * Lettering.LEADING;
    }
    return art.toString();
  }

  /** Its white border hides that no printer lines two sides up exactly. */
  private static String back(String game, String set, String colour) {
    return Svg.format(
            "<rect x=\"5\" y=\"5\" width=\"%s\" height=\"%s\" rx=\"3\" fill=\"none\" stroke=\"%5$s\" stroke-width=\"1.6\"/><path d=\"M%3$s 12l22 32-22 32-22-32z\" fill=\"%5$s\"/>",
            WIDE - 10, HIGH - 10, WIDE / 2, HIGH / 2, colour)
        + Svg.label(
            Texts.shortened(game, 30),
            WIDE / 2,
            HIGH / 2 - (set.isEmpty() ? 0 : 3),
            5,
            36,
            Svg.WHITE)
        + Svg.label(set, WIDE / 2, HIGH / 2 + 4, 4, 30, Svg.WHITE);
  }
}
