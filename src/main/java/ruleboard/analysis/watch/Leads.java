package ruleboard.analysis.watch;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import ruleboard.analysis.stats.Share;
import ruleboard.text.Words;

/** How the lead moved in the games that have a winner. Whoever is caught up with keeps it. */
public final class Leads implements Serializable {
  private static final long serialVersionUID = 1;

  private static final int TENTHS = 10;
  private static final int WHOLE = 100;

  /** A seat is ahead of all others, after so many steps of its game. */
  public record Taken(int seat, int step) {}

  /**
   * The lead in some games.
   *
   * @param changes how often it changed hands in a game, on average
   * @param settled the part of a game, from 0 to 1, after which its winner led for good; the median
   * @param winnerLeads how often the winner led after each tenth of the game, but the last
   */
  public record Summary(int games, double changes, double settled, List<Share> winnerLeads) {
    public String inWords() {
      return "The lead changes %s times a game. In the median game the winner leads for good after %d%% of it, and halfway the winner leads in %s of games."
          .formatted(
              Words.decimal(changes, 1),
              Math.round(WHOLE * settled),
              Share.percent(winnerLeads.get(TENTHS / 2 - 1).share()));
    }
  }

  private final int[] gamesBySettled = new int[WHOLE + 1];
  private final int[] winnerLeads = new int[TENTHS - 1];
  private int games;
  private long changes;

  /** Adds a game of so many steps. */
  public void add(List<Taken> leads, List<Integer> winners, int steps, SeatFigures figures) {
    games++;
    int settled = steps;
    for (int at = leads.size() - 1; at >= 0 && winners.contains(leads.get(at).seat); at--) {
      settled = leads.get(at).step;
    }
    gamesBySettled[steps == 0 ? WHOLE : (int) Math.min(WHOLE, (long) WHOLE * settled / steps)]++;
    for (int at = 1; at < leads.size(); at++) {
      changes += leads.get(at).seat == leads.get(at - 1).seat ? 0 : 1;
    }
    for (int tenth = 1; tenth < TENTHS; tenth++) {
      winnerLeads[tenth - 1] +=
          winners.contains(leaderAt(leads, (double) steps * tenth / TENTHS)) ? 1 : 0;
    }
    for (int percent = 25; percent < WHOLE; percent += 25) {
      figures.add(
          SeatFigures.Kind.LEAD,
          String.valueOf(percent),
          leaderAt(leads, (double) steps * percent / WHOLE),
          1);
    }
  }

  private static int leaderAt(List<Taken> leads, double step) {
    int leader = -1;
    for (int at = 0; at < leads.size() && leads.get(at).step <= step; at++) {
      leader = leads.get(at).seat;
    }
    return leader;
  }

  void merge(Leads other) {
    games += other.games;
    changes += other.changes;
    Arrays.setAll(gamesBySettled, at -> gamesBySettled[at] + other.gamesBySettled[at]);
    Arrays.setAll(winnerLeads, at -> winnerLeads[at] + other.winnerLeads[at]);
  }

  public Optional<Summary> summary() {
    if (games == 0) {
      return Optional.empty();
    }
    int median = 0;
    for (long passed = gamesBySettled[0]; 2 * passed < games; passed += gamesBySettled[median]) {
      median++;
    }
    return Optional.of(
        new Summary(
            games,
            (double) changes / games,
            (double) median / WHOLE,
            IntStream.range(0, winnerLeads.length)
                .mapToObj(at -> Share.of((at + 1) * TENTHS + "%", winnerLeads[at], games))
                .toList()));
  }
}
