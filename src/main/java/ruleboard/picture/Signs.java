package ruleboard.picture;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Direction;
import ruleboard.board.Element;
import ruleboard.board.Square;
import ruleboard.game.Scene;
import ruleboard.text.Texts;

/** The signs that the text pictures of all kits share. */
public final class Signs {

  /** The columns inside a square of a course. */
  public static final int WIDTH = 5;

  private Signs() {}

  public static String pointer(Direction direction) {
    return pick("△▷▽◁", direction.index());
  }

  public static List<String> element(Element element, Looks looks) {
    return together(elementParts(element, looks));
  }

  /** An element's token, and then its attributes. */
  static List<String> elementParts(Element element, Looks looks) {
    List<String> parts = new ArrayList<>(List.of(looks.token(element)));
    element.attributes().forEach((name, value) -> parts.add(Looks.brief(name, value)));
    parts.removeIf(String::isBlank);
    return parts;
  }

  /** A sign and its one detail as one word if that fits a square, or else a word for each part. */
  public static List<String> together(List<String> parts) {
    String word = String.join("", parts);
    return (parts.size() == 2 && Texts.width(word) <= WIDTH ? List.of(word) : parts)
        .stream().map(part -> Texts.anchored(Texts.shortened(part, WIDTH))).toList();
  }

  public static String pick(String signs, int index) {
    return signs.substring(index, index + 1);
  }

  /** The signs of the authors' facts, by the square that they lie on. */
  public static Map<Square, List<String>> tokens(Scene scene) {
    Map<Square, List<String>> signs = new HashMap<>();
    for (Scene.Token token : scene.tokens()) {
      if (token.at() != null) {
        signs.computeIfAbsent(token.at(), unused -> new ArrayList<>()).add(token(token));
      }
    }
    return signs;
  }

  static String token(Scene.Token token) {
    return Texts.anchored(Texts.shortened("*" + Texts.printable(token.sign()), WIDTH));
  }
}
