package ruleboard.facts;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import ruleboard.board.Location;

/**
 * How near a rule came to firing.
 *
 * @param location the part of it that failed, or else the rule
 * @param nearness orders the answers for one rule in several games
 */
public record WhyNot(
    String rule, Reason reason, Location location, List<String> sentences, int nearness) {
  /** What kept it from firing, if anything did. */
  public enum Reason {
    FIRED,
    SWITCHED_OFF,
    NO_PHASE,
    NO_MATCH,
    OVERTAKEN,
    TOO_LATE,
    HELD_BACK,
    NOT_DECIDED
  }

  public boolean hasFired() {
    return reason == Reason.FIRED;
  }

  /** The lines below a heading. */
  public String text() {
    return location.fileAndLine() + ": " + String.join("\n  ", sentences);
  }

  public Map<String, Object> asJson() {
    Map<String, Object> fields = new LinkedHashMap<>();
    fields.put("rule", rule);
    fields.put("fired", hasFired());
    fields.put("reason", reason.name().toLowerCase(Locale.ROOT).replace('_', '-'));
    fields.put("file", location.file());
    fields.put("line", location.line());
    fields.put("message", String.join(" ", sentences));
    return fields;
  }

  @Override
  public String toString() {
    String verdict =
        reason == Reason.NOT_DECIDED
            ? "cannot be explained"
            : hasFired() ? "has fired" : "has not fired";
    return "The rule \"%s\" %s.\n%s".formatted(rule, verdict, text());
  }
}
