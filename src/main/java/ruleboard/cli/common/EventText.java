package ruleboard.cli.common;

import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.seam.Terms;
import ruleboard.text.Words;

/** Tells, for each phase, which rules fired and what each of them changed. */
public final class EventText {

  private final PrintWriter out;
  private final String roundName;
  private String heading = "";

  public EventText(PrintWriter out, Terms terms) {
    this.out = out;
    roundName = Words.capital(terms.turn()) + " ";
  }

  public void print(List<Event> events) {
    for (Event event : events) {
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

  /** Prints only the latest of many. */
  public void printLatest(List<Event> events, int most) {
    int earlier = Math.max(0, events.size() - most);
    if (earlier > 0) {
      out.println("(" + Words.number(earlier) + " earlier are left out)");
      heading = "";
    }
    print(events.subList(earlier, events.size()));
  }

  public static Map<String, Object> asJson(Event event) {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("round", event.round());
    fields.put("register", event.register());
    fields.put("phase", event.phase());
    fields.put("rule", event.rule().name());
    fields.put("file", event.rule().location().file());
    fields.put("line", event.rule().location().line());
    fields.put("changes", event.changes().stream().map(Change::toString).toList());
    return fields;
  }
}
