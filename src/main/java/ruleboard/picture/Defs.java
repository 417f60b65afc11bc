package ruleboard.picture;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import ruleboard.board.Square;

/** The drawings that a picture uses, each written once however often it is placed. */
public final class Defs {
  private final String prefix;
  private final Map<Art, String> ids = new LinkedHashMap<>();
  private final Set<String> taken = new HashSet<>();

  Defs(String prefix) {
    this.prefix = prefix;
  }

  public String use(Art art) {
    return "<use href=\"#" + id(art) + "\"/>";
  }

  public String use(Art art, Square at) {
    return use(art, Svg.centreX(at), Svg.centreY(at));
  }

  public String use(Art art, double x, double y) {
    return Svg.format("<use href=\"#%s\" x=\"%s\" y=\"%s\"/>\n", id(art), x, y);
  }

  /** The definitions of everything that was used so far. */
  String write() {
    StringBuilder svg = new StringBuilder("<defs>\n");
    ids.forEach((art, id) -> svg.append("<g id=\"" + id + "\">" + art.svg().strip() + "</g>\n"));
    return svg + "</defs>\n";
  }

  // An id follows from its drawing, so two pictures on one page never mean two things by it.
  private String id(Art art) {
    return ids.computeIfAbsent(
        art,
        unused -> {
          int hash = art.svg().hashCode();
          String id;
          do {
            id = prefix + "-" + art.name() + "-" + Integer.toUnsignedString(hash++, 36);
          } while (!taken.add(id));
          return id;
        });
  }
}
