package ruleboard.cli.play;

import java.io.PrintWriter;
import java.util.List;
import ruleboard.facts.Event;
import ruleboard.game.Choice;
import ruleboard.kit.Terms;
import ruleboard.text.Words;

/** Tells, for each phase, which rules fired and what each of them changed. */
final class Explainer implements Commentary {
  private final PrintWriter out;
  private final ExplainFlags wanted;

  private final String roundName;
  private String heading = "";

  Explainer(PrintWriter out, Terms terms, ExplainFlags wanted) {

    this.out = out;
    this.wanted = wanted;
    roundName = Words.capital(terms.turn()) + " ";
  }

  @Override
  public void chose(Choice choice, int round) {
    if (wanted.shows(choice, round)) {
      out.println("> " + (choice.picks().isEmpty() ? choice.player() + " makes a choice" : choice));
    }
  }

  @Override
  public void happened(List<Event> events) {
    for (Event event : events.stream().filter(wanted::shows).toList()) {
      String when = event.round() == 0 ? "Start" : roundName + event.round();
      when +=
          (event.register() > 0 ? ", register " + event.register() : "")
              + ", phase "
              + event.phase();
      if (!when.equals(heading)) {
        out.println(when);
        heading = when;
      }
      out.println("  " + event.rule());
      event.changes().forEach(change -> out.println("      " + change));
    }
  }
}
