package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.text.Texts;

/** An element that a pack declares: a plate in its colour, with its glyph and its attributes. */
final class ElementArt {
  private static final int LONGEST_CAPTION = 12;

  private ElementArt() {}

  static Art of(Element element, Looks looks) {
    String colour = looks.colour(element);
    String ink = Svg.inkOn(colour);
    StringBuilder svg =
        new StringBuilder(
            Svg.format(
                """
                <rect x="-24" y="-24" width="48" height="48" rx="8" fill="%s" stroke="%s" \
                stroke-width="1.5"/>""",
                colour, ink));
    for (Object value : element.attributes().values()) {
      if (value instanceof Direction direction) {
        svg.append(
            Svg.facing(
                direction, "<path d=\"M0-30l10 11h-20z\" fill=\"#1f242c\" stroke=\"#fff\"/>"));
      }
    }
    String caption = Texts.shortened(caption(element), LONGEST_CAPTION);
    if (caption.isEmpty()) {
      svg.append(Svg.label(looks.glyph(element), 0, 0, 30, 42, ink));
    } else {
      svg.append(Svg.label(looks.glyph(element), 0, -8.5, 24, 42, ink))
          .append("<rect x=\"-21\" y=\"5\" width=\"42\" height=\"16\" rx=\"5\" fill=\"#fff\"/>")
          .append(Svg.label(caption, 0, 13, 14, 44, Svg.INK));
    }
    return new Art("element", svg.toString());
  }

  /** Whether the plate is too small for its attributes, so that the legend must give them. */
  static boolean isCutShort(Element element) {
    return Texts.width(caption(element)) > LONGEST_CAPTION;
  }

  private static String caption(Element element) {
    List<String> details = new ArrayList<>();
    element
        .attributes()
        .forEach(
            (name, value) -> {
              if (value instanceof List<?> items) {
                items.forEach(item -> details.add(item.toString()));
              } else if (!(value instanceof Direction)) {
                details.add(Looks.brief(name, value));
              }
            });
    details.removeIf(String::isBlank);
    return String.join(" ", details);
  }
}
