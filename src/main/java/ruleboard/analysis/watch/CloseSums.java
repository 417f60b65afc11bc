package ruleboard.analysis.watch;

import java.io.Serializable;

/** The sums of the games that were watched closely. */
public final class CloseSums implements Serializable {
  private static final long serialVersionUID = 1;

  private final Choices choices = new Choices();
  private final Leads leads = new Leads();
  private final SeatFigures figures;

  public CloseSums(int seats) {
    figures = new SeatFigures(seats);
  }

  public void count() {
    figures.games++;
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
    choices.merge(other.choices);
    leads.merge(other.leads);
    figures.merge(other.figures);
  }
}
