package ruleboard.analysis.playtest;

import java.io.Serializable;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import ruleboard.analysis.stats.Sample;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.watch.CloseSums;
import ruleboard.facts.Outcome;

/** The sum of some games. Its size depends on the board, and not on how many they are. */
public final class Tally implements Serializable {
  private static final long serialVersionUID = 1;

  final List<String> players;
  final int[] wins;
  private final long[] winParts;
  final Sample turns = new Sample();
  final SortedMap<Integer, Integer> gamesByTurns = new TreeMap<>();
  final SortedMap<String, Long> deathsByCause = new TreeMap<>();
  final SortedMap<String, Long> damageByCause = new TreeMap<>();
  final SortedMap<Integer, Sample> legs = new TreeMap<>();
  final long[] deathsBySquare;
  final long[] damageBySquare;
  final long[] visitsBySquare;
  final Holdings holdings;
  final TeamWins teamWins = new TeamWins();
  final Scores scores = new Scores();
  final CloseSums watched;
  final SortedMap<String, Integer> doubts = new TreeMap<>();
  @Nullable Pairs pairs;
  private long work;
  int games;
  int draws;
  int unfinished;
  long steps;
  Mark shortest = Mark.NONE;
  Mark longest = Mark.NONE;
  Mark firstUnfinished = Mark.NONE;

  /** A game that stands out. The lowest score is kept, and of equal ones the earliest game. */
  record Mark(int score, int index) implements Serializable {
    static final Mark NONE = new Mark(Integer.MAX_VALUE, -1);

    Mark or(Mark other) {
      return other.score < score || (other.score == score && other.index < index) ? other : this;
    }
  }

  Tally(int squares, List<String> players) {
    this.players = List.copyOf(players);
    watched = new CloseSums(players.size());
    winParts = new long[players.size()];
    holdings = new Holdings(players);
    wins = new int[players.size()];
    deathsBySquare = new long[squares];
    damageBySquare = new long[squares];
    visitsBySquare = new long[squares];
  }

  void add(GameLog game) {
    games++;
    holdings.add(game);
    teamWins.add(game);
    scores.add(game.scores);
    steps += game.steps;
    work += game.work;
    if (!game.doubts.isEmpty()) {
      addDoubts(game.doubts);
    }
    if (game.watch != null) {
      game.watch.addTo(watched, game);
    }
    turns.add(game.turns);
    gamesByTurns.merge(game.turns, 1, Integer::sum);
    shortest = shortest.or(new Mark(game.turns, game.index));
    longest = longest.or(new Mark(-game.turns, game.index));
    if (!game.outcome.winners().isEmpty()) {
      for (String winner : game.outcome.winners()) {
        wins[players.indexOf(winner)]++;
        winParts[players.indexOf(winner)] += Share.PARTS / game.outcome.winners().size();
      }
    } else if (game.outcome.result() == Outcome.Result.UNFINISHED) {
      unfinished++;
      firstUnfinished = firstUnfinished.or(new Mark(0, game.index));
    } else {
      draws++;
    }
    game.addVisitsTo(visitsBySquare);
    add(game.deaths, deathsByCause, deathsBySquare);
    add(game.hits, damageByCause, damageBySquare);
    for (GameLog.Leg leg : game.legs) {
      legs.computeIfAbsent(leg.flag(), flag -> new Sample()).add(leg.registers());
    }
  }

  public int games() {
    return games;
  }

  /** What the games have cost, in moves of a playout. */
  public long work() {
    return work;
  }

  public SortedMap<Integer, Integer> gamesByTurns() {
    return Collections.unmodifiableSortedMap(gamesByTurns);
  }

  /** The games that have a winner. */
  public int won() {
    return games - draws - unfinished;
  }

  /** A seat's wins, with one that is shared as a part. */
  double winsOf(int seat) {
    return (double) winParts[seat] / Share.PARTS;
  }

  private void addDoubts(Map<String, Integer> more) {
    more.forEach((why, count) -> doubts.merge(why, count, Integer::sum));
  }

  /** Adds other games of the same playtest to these. */
  public Tally merge(Tally other) {
    if (pairs != null && other.pairs != null) {
      pairs.merge(other.pairs);
    }
    work += other.work;
    addDoubts(other.doubts);
    watched.merge(other.watched);
    Arrays.setAll(winParts, player -> winParts[player] + other.winParts[player]);
    games += other.games;
    holdings.merge(other.holdings);
    teamWins.merge(other.teamWins);
    scores.merge(other.scores);
    draws += other.draws;
    unfinished += other.unfinished;
    steps += other.steps;
    turns.merge(other.turns);
    shortest = shortest.or(other.shortest);
    longest = longest.or(other.longest);
    firstUnfinished = firstUnfinished.or(other.firstUnfinished);
    Arrays.setAll(wins, player -> wins[player] + other.wins[player]);
    other.gamesByTurns.forEach((length, count) -> gamesByTurns.merge(length, count, Integer::sum));
    other.deathsByCause.forEach((cause, count) -> deathsByCause.merge(cause, count, Long::sum));
    other.damageByCause.forEach((cause, count) -> damageByCause.merge(cause, count, Long::sum));
    other.legs.forEach((flag, sample) -> legs.merge(flag, sample, Sample::merge));
    for (int square = 0; square < visitsBySquare.length; square++) {
      deathsBySquare[square] += other.deathsBySquare[square];
      damageBySquare[square] += other.damageBySquare[square];
      visitsBySquare[square] += other.visitsBySquare[square];
    }
    return this;
  }

  private static void add(List<GameLog.Harm> harms, Map<String, Long> byCause, long[] bySquare) {
    for (GameLog.Harm harm : harms) {
      byCause.merge(harm.cause(), (long) harm.amount(), Long::sum);
      bySquare[harm.square()] += harm.amount();
    }
  }
}
