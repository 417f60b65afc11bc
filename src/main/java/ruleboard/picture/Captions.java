package ruleboard.picture;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import ruleboard.board.Board;
import ruleboard.board.Element;
import ruleboard.board.Square;
import ruleboard.game.Scene;
import ruleboard.seam.Terms;
import ruleboard.text.Texts;

/** What a board holds that a legend must explain, and the words that both legends use. */
final class Captions {

  private Captions() {}

  /** The board's elements by type, in the order in which the types first appear. */
  static Map<String, List<Element>> elementsByType(Board board) {
    Map<String, List<Element>> byType = new LinkedHashMap<>();
    for (Element element : board.elements()) {
      byType.computeIfAbsent(element.type(), type -> new ArrayList<>()).add(element);
    }
    return byType;
  }

  /** An element's type, with the names of the attributes that are drawn on it. */
  static String of(Element element) {
    String attributes = String.join(", ", element.attributes().keySet());
    return Texts.printable(element.type() + (attributes.isEmpty() ? "" : " (" + attributes + ")"));
  }

  /** Where an element is and all its attributes, for one whose square cannot show them. */
  static String inFull(Element element) {
    return "at " + element.at() + ": " + Looks.attributes(element);
  }

  /** The labels of the authors' facts, under their owner, their square, or "the game". */
  static Map<String, String> facts(Scene scene, Terms terms) {
    Map<String, String> grouped = new LinkedHashMap<>();
    Comparator<Scene.Token> order =
        Comparator.comparing(
                Scene.Token::owner, Comparator.nullsLast(Comparator.<String>naturalOrder()))
            .thenComparing(
                Scene.Token::at, Comparator.nullsLast(Comparator.<Square>naturalOrder()));
    for (Scene.Token token : scene.tokens().stream().sorted(order).toList()) {
      String owner = token.owner();
      String where = owner != null ? terms.nameOf(owner) : Objects.toString(token.at(), "the game");
      String label =
          token.label() + (owner != null && token.at() != null ? " on " + token.at() : "");
      grouped.merge(
          Texts.printable(where),
          Texts.printable(label),
          (earlier, later) -> earlier + "; " + later);
    }
    return grouped;
  }

  /** One fact for each kind of sign that lies on a square. */
  static List<Scene.Token> tokenSamples(Scene scene) {
    Set<String> seen = new HashSet<>();
    return scene.tokens().stream()
        .filter(token -> token.at() != null && seen.add(token.sign().replaceAll("\\P{L}", "")))
        .toList();
  }
}
