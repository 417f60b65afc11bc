package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.analysis.playtest.Worth.Table;
import ruleboard.analysis.stats.Share;

/** What the players of many games have held and used, and how those players fared. */
final class Holdings implements Serializable {
  private static final long serialVersionUID = 1;

  /** One thing, over the games in which anyone held it. */
  private static final class Thing implements Serializable {
    private static final long serialVersionUID = 1;

    final Map<Table, Integer> games = new HashMap<>();
    int used;
    boolean gainedInPlay;

    void merge(Thing other) {
      other.games.forEach((table, count) -> games.merge(table, count, Integer::sum));
      used += other.used;
      gainedInPlay |= other.gainedInPlay;
    }
  }

  private final List<String> players;
  private final SortedMap<String, Thing> things = new TreeMap<>();

  /** By the number of winners, how many games had so many. */
  private final int[] gamesByWinners;

  Holdings(List<String> players) {
    this.players = players;
    gamesByWinners = new int[players.size() + 1];
  }

  void add(GameLog game) {
    int winners = game.outcome.winners().size();
    gamesByWinners[winners]++;
    if (game.held.isEmpty()) {
      return;
    }
    Map<String, Table> tables = new HashMap<>();
    for (String player : players) {
      Table one = new Table(1, game.isWonBy(player) ? 1 : 0, winners);
      game.held
          .getOrDefault(player, Map.of())
          .forEach(
              (name, held) -> {
                thing(name).used += held.used() ? 1 : 0;
                thing(name).gainedInPlay |= !held.fromStart();
                tables.merge(
                    name,
                    one,
                    (sum, more) ->
                        new Table(
                            sum.holders() + 1, sum.holdersWon() + more.holdersWon(), winners));
              });
    }
    tables.forEach((name, table) -> thing(name).games.merge(table, 1, Integer::sum));
  }

  void merge(Holdings other) {
    for (int winners = 0; winners < gamesByWinners.length; winners++) {
      gamesByWinners[winners] += other.gamesByWinners[winners];
    }
    other.things.forEach((name, thing) -> thing(name).merge(thing));
  }

  /** Those that some players held and others did not, the most valuable first. */
  List<Report.Holding> report() {
    Map<String, Worth> compared = new TreeMap<>();
    things.forEach((name, thing) -> compared.put(name, worthOf(thing)));
    compared.values().removeIf(worth -> worth.others() == 0);
    double forAll = Share.confidenceForEachOf(compared.size());
    return compared.entrySet().stream()
        .map(each -> holding(each.getKey(), each.getValue(), forAll))
        .sorted(Comparator.comparingDouble(Report.Holding::worth).reversed())
        .toList();
  }

  private Report.Holding holding(String name, Worth worth, double forAll) {
    return new Report.Holding(
        name,
        worth.holders(),
        thing(name).used,
        worth.value(),
        worth.low(Share.CONFIDENCE),
        worth.high(Share.CONFIDENCE),
        worth.low(forAll) > 0 || worth.high(forAll) < 0,
        !thing(name).gainedInPlay);
  }

  private Worth worthOf(Thing thing) {
    int[] withNoHolder = gamesByWinners.clone();
    thing.games.forEach((table, count) -> withNoHolder[table.winners()] -= count);
    // In order, so that sums of fractions come out the same on any number of threads.
    Map<Table, Integer> games = new TreeMap<>(Table.ORDER);
    games.putAll(thing.games);
    for (int winners = 0; winners < withNoHolder.length; winners++) {
      games.put(new Table(0, 0, winners), withNoHolder[winners]);
    }
    return Worth.of(games, players.size());
  }

  private Thing thing(String name) {
    return things.computeIfAbsent(name, unused -> new Thing());
  }
}
