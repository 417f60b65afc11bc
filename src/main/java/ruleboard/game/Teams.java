package ruleboard.game;

import java.util.LinkedHashMap;
import java.util.Map;
import ruleboard.facts.Fact;

/**
 * Who plays together. A player's team is in the field {@code team} of a listed fact that is theirs.
 */
public record Teams(Map<String, String> byPlayer) {
  public static Teams of(State state) {
    Map<String, String> teams = new LinkedHashMap<>();
    for (Fact fact : state.listedFacts()) {
      if (fact.owner() != null && fact.fields().get("team") != null) {
        teams.putIfAbsent(fact.owner(), Fact.text(fact.fields().get("team")));
      }
    }
    return new Teams(teams);
  }

  /** Whether two players are one, or of one team. */
  public boolean areMates(String one, String other) {
    return one.equals(other)
        || (byPlayer.containsKey(one) && byPlayer.get(one).equals(byPlayer.get(other)));
  }
}
