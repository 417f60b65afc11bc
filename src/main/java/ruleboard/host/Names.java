package ruleboard.host;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import ruleboard.pages.Refusal;
import ruleboard.seam.Terms;
import ruleboard.text.Texts;

/** What the people at a table call themselves, by player. */
record Names(Terms terms, Map<String, String> given) {
  private static final int LONGEST = 24;

  /** A name as it is kept. Nobody may take another's, or be called what another player is. */
  String accepted(String typed, String player, List<String> players) {
    String name =
        Texts.start(
            Texts.printable(typed.substring(0, Math.min(typed.length(), 4 * LONGEST))).strip(),
            LONGEST);
    boolean isTaken =
        players.stream()
            .filter(other -> !other.equals(player))
            .flatMap(other -> Stream.of(other, terms.nameOf(other), given.getOrDefault(other, "")))
            .anyMatch(name::equalsIgnoreCase);
    if (isTaken && !name.isEmpty()) {
      throw new Refusal("another player goes by that name");
    }
    return name;
  }

  String of(String player) {
    String name = given.getOrDefault(player, "");
    return name.isEmpty() ? terms.titleOf(player) : name + " (" + terms.nameOf(player) + ")";
  }
}
