package ruleboard.picture;

import java.util.List;
import ruleboard.facts.cards.ShownPile;
import ruleboard.text.Texts;

/** Cards and dice on a sheet: each pile that holds any under its name, in rows. */
final class PilesSvg {
  private static final int WIDE = 60;
  private static final int HIGH = 84;
  private static final int GAP = 6;
  private static final int TITLE = 26;
  private static final int SMALL_PRINT = 6;
  private static final int LETTERS_A_LINE = 17;
  private static final int MOST_LINES = 6;

  private final StringBuilder svg = new StringBuilder();
  private final int columns;
  private int height;

  PilesSvg(List<ShownPile> piles, int width) {
    columns = Math.max(1, (width + GAP) / (WIDE + GAP));
    piles.stream().filter(pile -> pile.size() > 0).forEach(this::add);
  }

  String svg() {
    return svg.toString();
  }

  int height() {
    return height;
  }

  private void add(ShownPile pile) {
    svg.append(
        Svg.format(
            "<g font-size=\"14\" fill=\"%s\">%s</g>\n",
            Svg.INK, Svg.text(pile.title(), 0, height + TITLE - 8)));
    height += TITLE;
    int high = pile.dice() ? WIDE : HIGH;
    int drawn = pile.faces().size() + Math.min(1, pile.hidden());
    for (int at = 0; at < drawn; at++) {
      String art =
          at < pile.faces().size() ? front(pile.faces().get(at), high) : back(pile.hidden(), high);
      int row = at / columns;
      svg.append(Svg.moved(at % columns * (WIDE + GAP), height + row * (high + GAP), 1, art))
          .append('\n');
    }
    height += (drawn + columns - 1) / columns * (high + GAP);
  }

  private static String front(ShownPile.Face face, int high) {
    StringBuilder art =
        new StringBuilder(
            Svg.title((face.name() + " " + face.text()).strip()) + outline(high, Svg.WHITE));
    if (face.text().isEmpty()) {
      double middle = high / 2.0 - (face.sign().isEmpty() ? 0 : 14);
      return art
          + label(face.title(), middle, 24, face.colour())
          + label(face.sign(), middle + 28, 28, face.colour());
    }
    art.append(label(face.title(), 10, 11, face.colour()))
        .append(label(face.sign(), 27, 18, face.colour()));
    art.append(Svg.format("<g font-size=\"%s\" fill=\"%s\">", SMALL_PRINT, Svg.INK));
    List<String> lines = Texts.wrap(face.text(), LETTERS_A_LINE);
    for (int line = 0; line < Math.min(MOST_LINES, lines.size()); line++) {
      boolean isCut = line == MOST_LINES - 1 && lines.size() > MOST_LINES;
      art.append(Svg.text(lines.get(line) + (isCut ? "…" : ""), 4, 45 + line * (SMALL_PRINT + 1)));
    }
    return art + "</g>";
  }

  private static String back(int count, int high) {
    return Svg.title(count + " hidden")
        + outline(high, "#1d5aa6")
        + label("×" + count, high / 2.0, 20, Svg.WHITE);
  }

  private static String outline(int high, String fill) {
    return Svg.format(
        "<rect width=\"%s\" height=\"%s\" rx=\"6\" fill=\"%s\" stroke=\"%s\"/>",
        WIDE, high, fill, Svg.INK);
  }

  private static String label(String text, double y, double size, String colour) {
    return text.isEmpty() ? "" : Svg.label(text, WIDE / 2.0, y, size, WIDE - 8, colour);
  }
}
