package ruleboard.analysis.playtest;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What the players of many games have held and used, and how those players and their teams fared.
 */
final class Holdings {
  /** By name: the players who held it, who used it, and who held it and won. */
  private final SortedMap<String, int[]> counts = new TreeMap<>();

  private final SortedMap<String, Integer> teamWins = new TreeMap<>();
  private int seats;
  private int winners;

  void add(GameLog game, List<String> players) {
    for (String player : players) {
      seats++;
      winners += game.isWonBy(player) ? 1 : 0;
      game.held
          .getOrDefault(player, Map.of())
          .forEach(
              (name, used) ->
                  addTo(name, new int[] {1, used ? 1 : 0, game.isWonBy(player) ? 1 : 0}));
    }
    game.teams.byPlayer().values().stream()
        .distinct()
        .forEach(
            team ->
                teamWins.merge(
                    team,
                    game.outcome.winners().stream()
                            .anyMatch(winner -> team.equals(game.teams.byPlayer().get(winner)))
                        ? 1
                        : 0,
                    Integer::sum));
  }

  void merge(Holdings other) {
    seats += other.seats;
    winners += other.winners;
    other.counts.forEach(this::addTo);
    other.teamWins.forEach((team, wins) -> teamWins.merge(team, wins, Integer::sum));
  }

  List<Share> teams(int games) {
    return teamWins.entrySet().stream()
        .map(team -> Share.of("team " + team.getKey(), team.getValue(), games))
        .toList();
  }

  /** Those that some players held and others did not, the most valuable first. */
  List<Report.Holding> report() {
    return counts.entrySet().stream()
        .filter(each -> each.getValue()[0] < seats)
        .map(each -> holding(each.getKey(), each.getValue()))
        .sorted(Comparator.comparingDouble(Report.Holding::worth).reversed())
        .toList();
  }

  /** The interval is Newcombe's, from the Wilson intervals of the two shares. */
  private Report.Holding holding(String name, int[] count) {
    Share with = Share.of(name, count[2], count[0]);
    Share without = Share.of(name, winners - count[2], seats - count[0]);
    double worth = with.share() - without.share();
    return new Report.Holding(
        name,
        count[0],
        count[1],
        worth,
        worth - Math.hypot(with.share() - with.low(), without.high() - without.share()),
        worth + Math.hypot(with.high() - with.share(), without.share() - without.low()));
  }

  private void addTo(String name, int[] more) {
    int[] sums = counts.computeIfAbsent(name, unused -> new int[more.length]);
    Arrays.setAll(sums, at -> sums[at] + more[at]);
  }
}
