package ruleboard.cli.play;

import java.io.PrintWriter;
import java.util.List;
import ruleboard.cli.common.EventText;
import ruleboard.facts.Event;
import ruleboard.game.Choice;
import ruleboard.seam.Terms;

/** Tells the choices and the firings that were asked for. */
final class Explainer implements Commentary {
  /** A rule that loops has fired thousands of times before it is stopped. */
  private static final int MOST_BEFORE_FAULT = 500;

  private final PrintWriter out;
  private final EventText text;
  private final ExplainFlags wanted;

  Explainer(PrintWriter out, Terms terms, ExplainFlags wanted) {
    this.out = out;
    this.wanted = wanted;
    text = new EventText(out, terms);
  }

  @Override
  public void chose(Choice choice, int round) {
    if (wanted.shows(choice, round)) {
      out.println("> " + (choice.picks().isEmpty() ? choice.player() + " makes a choice" : choice));
    }
  }

  @Override
  public void happened(List<Event> events) {
    text.print(events.stream().filter(wanted::shows).toList());
  }

  @Override
  public void ledToFault(List<Event> events) {
    text.printLatest(events.stream().filter(wanted::shows).toList(), MOST_BEFORE_FAULT);
  }
}
