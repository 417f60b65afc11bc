package ruleboard.analysis.playtest;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import ruleboard.board.Board;
import ruleboard.facts.Outcome;

/** The sum of some games. Its size depends on the board, and not on how many they are. */
final class Tally {
  final Board board;
  final List<String> players;
  final int[] wins;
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
  int games;
  int draws;
  int unfinished;
  long steps;
  Mark shortest = Mark.NONE;
  Mark longest = Mark.NONE;
  Mark firstUnfinished = Mark.NONE;

  /** A game that stands out. The lowest score is kept, and of equal ones the earliest game. */
  record Mark(int score, int index) {
    static final Mark NONE = new Mark(Integer.MAX_VALUE, -1);

    Mark or(Mark other) {
      return other.score < score || (other.score == score && other.index < index) ? other : this;
    }
  }

  Tally(Board board, List<String> players) {
    this.board = board;
    this.players = players;
    holdings = new Holdings(players);
    wins = new int[players.size()];
    deathsBySquare = new long[board.squares().size()];
    damageBySquare = new long[board.squares().size()];
    visitsBySquare = new long[board.squares().size()];
  }

  void add(GameLog game) {
    games++;
    holdings.add(game);
    teamWins.add(game);
    scores.add(game.scores);
    steps += game.steps;
    turns.add(game.turns);
    gamesByTurns.merge(game.turns, 1, Integer::sum);
    shortest = shortest.or(new Mark(game.turns, game.index));
    longest = longest.or(new Mark(-game.turns, game.index));
    if (!game.outcome.winners().isEmpty()) {
      game.outcome.winners().forEach(winner -> wins[players.indexOf(winner)]++);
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

  Tally merge(Tally other) {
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
