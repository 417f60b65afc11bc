package ruleboard.analysis.watch;

import java.io.Serializable;
import java.util.Arrays;
import java.util.function.IntToLongFunction;

/** The sums of the games that were watched closely. */
public final class CloseSums implements Serializable {
  private static final long serialVersionUID = 1;

  private final Choices choices = new Choices();
  private final Leads leads = new Leads();
  private final SeatFigures figures;
  private long[] firings = {};

  public CloseSums(int seats) {
    figures = new SeatFigures(seats);
  }

  /** Counts a game, with how often each rule fired in it. */
  public void count(int[] fired) {
    figures.games++;
    addFirings(fired.length, rule -> fired[rule]);
  }

  /** By a rule's place among all. */
  public long firingsOf(int rule) {
    return rule < firings.length ? firings[rule] : 0;
  }

  public int games() {
    return figures.games;
  }

  public Choices choices() {
    return choices;
  }

  public Leads leads() {
    return leads;
  }

  public SeatFigures figures() {
    return figures;
  }

  public void merge(CloseSums other) {
    addFirings(other.firings.length, other::firingsOf);
    choices.merge(other.choices);
    leads.merge(other.leads);
    figures.merge(other.figures);
  }

  private void addFirings(int rules, IntToLongFunction more) {
    firings = firings.length < rules ? Arrays.copyOf(firings, rules) : firings;
    for (int rule = 0; rule < rules; rule++) {
      firings[rule] += more.applyAsLong(rule);
    }
  }
}
