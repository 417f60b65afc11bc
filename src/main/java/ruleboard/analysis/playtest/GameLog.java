package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Square;
import ruleboard.facts.Fact;
import ruleboard.facts.Outcome;
import ruleboard.facts.Pointed;
import ruleboard.game.State;
import ruleboard.game.Teams;

/** What a playtest keeps of one game, until it has been added to the tally. */
public final class GameLog {
  /** A death, or some damage, and the square that it was on. */
  record Harm(String player, String cause, int square, int amount) {}

  /** A flag, and the registers that a robot took to it from the one before. */
  record Leg(String player, int flag, int registers) {}

  record Held(boolean fromStart, boolean used) {}

  private static final Teams NO_TEAMS = new Teams(Map.of());
  private static final Outcome UNFINISHED = Outcome.unfinished();

  final int index;
  final List<Harm> deaths = new ArrayList<>();
  final List<Harm> hits = new ArrayList<>();
  final List<Leg> legs = new ArrayList<>();
  Outcome outcome = UNFINISHED;

  /** By player and by name, what they have held. */
  final Map<String, Map<String, Held>> held = new HashMap<>();

  Teams teams = NO_TEAMS;
  Map<String, Double> scores = Map.of();
  int turns;
  int steps;

  /** What the game has cost, in moves of a playout. */
  long work;

  Map<String, Integer> doubts = Map.of();

  /** There is none for most games of random players. */
  @Nullable CloseWatch watch;

  private int[] visits = new int[32];
  private int visitCount;

  GameLog(int index) {
    this.index = index;
  }

  /** Notes a square that was marked or driven onto. */
  public void visit(int square) {
    if (visitCount == visits.length) {
      visits = Arrays.copyOf(visits, 2 * visitCount);
    }
    visits[visitCount++] = square;
  }

  void notePick(List<?> picks, Board board) {
    Object pick = picks.size() == 1 ? picks.get(0) : null;
    Square at =
        pick instanceof Square square ? square : pick instanceof Pointed move ? move.end() : null;
    if (at != null && board.contains(at)) {
      visit(board.indexOf(at));
    }
  }

  void addVisitsTo(long[] bySquare) {
    for (int visit = 0; visit < visitCount; visit++) {
      bySquare[visits[visit]]++;
    }
  }

  public void death(String player, String cause, int square) {
    deaths.add(new Harm(player, cause, square, 1));
  }

  public void hit(String player, String cause, int square, int amount) {
    hits.add(new Harm(player, cause, square, amount));
  }

  public void leg(String player, int flag, int registers) {
    legs.add(new Leg(player, flag, registers));
  }

  /** Notes that a player has gone ahead of all, after so many of the game's steps. */
  public void lead(String player, int step) {
    if (watch != null) {
      watch.noteLeader(player, step);
    }
  }

  void noteHoldings(State state, Predicate<String> isHolding, boolean atStart) {
    for (Fact fact : state.listedFacts()) {
      String owner = fact.owner();
      if (owner != null && isHolding.test(fact.type())) {
        heldBy(owner)
            .putIfAbsent(
                (fact.type() + " " + Fact.nameIn(fact.fields(), owner)).strip(),
                new Held(atStart, false));
      }
    }
  }

  /** Takes a name that begins with the fact's type. */
  void noteUse(String owner, String name, Predicate<String> isHolding) {
    if (isHolding.test(StringUtils.substringBefore(name, ' '))) {
      heldBy(owner)
          .compute(name, (unused, before) -> new Held(before != null && before.fromStart(), true));
    }
  }

  private Map<String, Held> heldBy(String owner) {
    return held.computeIfAbsent(owner, unused -> new HashMap<>());
  }

  boolean isWonBy(String player) {
    return outcome.winners().contains(player);
  }

  int damage() {
    return hits.stream().mapToInt(Harm::amount).sum();
  }
}
