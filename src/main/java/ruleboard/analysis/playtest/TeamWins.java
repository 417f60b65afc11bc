package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Share;

/** How many of some games each team has won. */
final class TeamWins implements Serializable {
  private static final long serialVersionUID = 1;

  private final SortedMap<String, Integer> wins = new TreeMap<>();

  void add(GameLog game) {
    Map<String, String> teams = game.teams.byPlayer();
    if (teams.isEmpty()) {
      return;
    }
    teams.values().forEach(team -> wins.putIfAbsent(team, 0));
    game.outcome.winners().stream()
        .filter(teams::containsKey)
        .map(teams::get)
        .distinct()
        .forEach(team -> wins.merge(team, 1, Integer::sum));
  }

  void merge(TeamWins other) {
    other.wins.forEach((team, more) -> wins.merge(team, more, Integer::sum));
  }

  List<Share> shares(int games) {
    return wins.entrySet().stream()
        .map(team -> Share.of("team " + team.getKey(), team.getValue(), games))
        .toList();
  }

  /** Takes the games that have a winner. */
  List<Estimate> standings(int won) {
    double all = Math.max(1, wins.values().stream().mapToInt(count -> count).sum());
    return wins.entrySet().stream()
        .map(team -> Estimate.counted("team " + team.getKey(), won * (team.getValue() / all), won))
        .toList();
  }
}
