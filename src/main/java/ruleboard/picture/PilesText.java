package ruleboard.picture;

import java.util.ArrayList;
import java.util.List;
import ruleboard.facts.cards.ShownPile;
import ruleboard.pack.PileSpec;
import ruleboard.text.TextTable;
import ruleboard.text.Texts;

/** Cards and dice for a terminal. */
final class PilesText {
  /** Of a longer open pile only the last cards are shown. */
  private static final int MOST_OPEN = 24;

  private static final int WIDTH = 65;

  private PilesText() {}

  /** A line for each pile that holds anything. */
  static String draw(List<ShownPile> piles) {
    TextTable table = new TextTable("");
    for (ShownPile pile : piles) {
      List<String> lines = pile.size() == 0 ? List.of() : cardsOf(pile);
      for (int at = 0; at < lines.size(); at++) {
        table.row(at == 0 ? Texts.printable(pile.title()) + ":" : "", lines.get(at));
      }
    }
    return table.toString();
  }

  /** What the cards that can be seen say. */
  static String texts(List<ShownPile> piles) {
    TextTable table = new TextTable("");
    piles.stream()
        .flatMap(pile -> pile.faces().stream())
        .filter(face -> !face.text().isEmpty())
        .map(face -> List.of("[" + face.name() + "]", face.text()))
        .distinct()
        .forEach(row -> table.row(row.stream().map(Texts::printable).toArray()));
    return table.toString();
  }

  private static List<String> cardsOf(ShownPile pile) {
    int skipped =
        pile.seenBy() == PileSpec.Seen.ALL ? Math.max(0, pile.faces().size() - MOST_OPEN) : 0;
    List<String> words = new ArrayList<>();
    if (skipped > 0) {
      words.add(skipped + " more, then");
    }
    pile.faces().stream()
        .skip(skipped)
        .forEach(
            face ->
                words.add(
                    pile.dice()
                        ? "(" + face.name() + ")"
                        : "["
                            + face.name()
                            + (face.place() == 0 ? "" : " #" + face.place())
                            + "]"));
    if (pile.hidden() > 0) {
      words.add(pile.hidden() + (pile.dice() ? " hidden" : " face down"));
    }
    return Texts.wrap(Texts.printable(String.join(" ", words)), WIDTH);
  }
}
