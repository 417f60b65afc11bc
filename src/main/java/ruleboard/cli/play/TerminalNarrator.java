package ruleboard.cli.play;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Stage;
import ruleboard.facts.robots.Tile;
import ruleboard.game.Choice;
import ruleboard.pack.Model;
import ruleboard.text.Words;

/** Tells a game in a player's words. It reads only the events, so it follows any rules. */
final class TerminalNarrator implements Commentary {
  private static final Pattern CARD = Pattern.compile("(robot \\d+)'s card (.*)");
  private static final Pattern PIECE = Pattern.compile("(robot|flag) \\d+");

  private final PrintWriter out;
  private final boolean marks;

  /** The sentences of one phase, each under its piece and cause. */
  private final Map<List<String>, Sentence> sentences = new LinkedHashMap<>();

  private String heading = "";
  private String headingShown = "";
  private String phase = "";
  private int cardsPlayed;

  private static final class Sentence {
    final List<String> clauses = new ArrayList<>();
    String from = "";
    int moveClause = -1;

    void move(String before, String after) {
      if (moveClause < 0) {
        moveClause = clauses.size();
        from = before;
        clauses.add("");
      }
      boolean off = after.equals(Tile.NOWHERE.toString());
      clauses.set(moveClause, "moves from " + from + (off ? " " : " to ") + after);
    }
  }

  TerminalNarrator(PrintWriter out, Model model) {
    this.out = out;
    marks = model == Model.MARKS;
  }

  @Override
  public void chose(Choice choice, int round) {
    if (marks) {
      String picks = String.join(", ", choice.picks());
      String deed =
          choice.kind().equals("move")
              ? "plays " + picks
              : "chooses " + picks + " (" + choice.kind() + ")";
      out.println(round + ". " + choice.player() + " " + (picks.equals("pass") ? "passes" : deed));
    }
  }

  @Override
  public void happened(List<Event> events) {
    if (marks) {
      tellMarks(events);
      return;
    }
    for (Event event : events) {
      String when =
          "Round "
              + event.round()
              + ", "
              + (event.register() > 0 ? "register " + event.register() : event.phase());
      if (!when.equals(heading) || !event.phase().equals(phase)) {
        flush();
        heading = when;
        phase = event.phase();
      }
      if (event.round() > 0) {
        note(event);
      }
    }
    flush();
  }

  /** Tells of the marks that changed beyond the one that was played. */
  private void tellMarks(List<Event> events) {
    Map<String, List<String>> byMark = new LinkedHashMap<>();
    events.stream()
        .flatMap(event -> event.changes().stream())
        .filter(change -> change.field().equals("mark"))
        .skip(1)
        .forEach(
            change ->
                byMark
                    .computeIfAbsent(change.after(), mark -> new ArrayList<>())
                    .add(change.subject()));
    byMark.forEach(
        (mark, squares) ->
            out.println(
                "   now "
                    + (mark.equals(".") ? "empty" : mark)
                    + ": "
                    + String.join(" ", squares)));
  }

  private void note(Event event) {
    Optional<Change> presence =
        event.changes().stream().filter(change -> change.field().equals("onBoard")).findFirst();
    if (presence.isPresent()) {
      sentence(presence.get().subject(), event).clauses.add(comingOrGoing(presence.get(), event));
      return;
    }
    for (Change change : event.changes()) {
      Matcher card = CARD.matcher(change.subject());
      if (change.field().equals("due") && card.matches()) {
        cardsPlayed++;
        sentence(card.group(1), event).clauses.add("plays " + card.group(2));
      } else if (change.field().equals("stage")
          && change.after().equals(Stage.STOPPED.toString())) {
        sentence("robot " + change.player(), event)
            .clauses
            .add("is stopped, since " + event.rule().name());
      } else if (PIECE.matcher(change.subject()).matches() && change.field().equals("at")) {
        sentence(change.subject(), event).move(change.before(), change.after());
      } else if (PIECE.matcher(change.subject()).matches()) {
        clause(change, event)
            .ifPresent(clause -> sentence(change.subject(), event).clauses.add(clause));
      }
    }
  }

  private static String comingOrGoing(Change presence, Event event) {
    Map<String, String> now = new HashMap<>();
    event.changes().forEach(change -> now.put(change.field(), change.after()));
    if (Boolean.parseBoolean(presence.after())) {
      return "returns at "
          + now.get("at")
          + (now.containsKey("facing") ? ", facing " + now.get("facing") : "");
    }
    return switch (now.getOrDefault("lives", "")) {
      case "" -> "is destroyed";
      case "0" -> "is destroyed, and is out";
      case "1" -> "is destroyed, with 1 life left";
      default -> "is destroyed, with " + now.get("lives") + " lives left";
    };
  }

  private static Optional<String> clause(Change change, Event event) {
    String now = change.after();
    return Optional.ofNullable(
        switch (change.field()) {
          case "facing" -> "turns to face " + now;
          case "damage" -> {
            int more = Integer.parseInt(now) - Integer.parseInt(change.before());
            yield (more > 0 ? "takes " + more : "loses " + -more) + " damage, and has " + now;
          }
          case "lives" -> "now has " + now + (now.equals("1") ? " life" : " lives");
          case "flags" -> "counts flag " + now;
          case "archive" -> "moves its archive to " + now;
          case "down" -> Boolean.parseBoolean(now) ? "powers down" : "wakes up";
          case "downInRound" ->
              Integer.parseInt(now) > event.round() ? "announces a power down" : "stays down";
          case "locked" -> "has " + Words.count(Integer.valueOf(now), "register") + " locked";
          default -> null;
        });
  }

  private Sentence sentence(String piece, Event event) {
    String cause = event.cause();
    if (cause == null) {
      cause = event.register() > 0 && !phase.equals("flags") && !phase.equals("cards") ? phase : "";
    } else if (cause.equals("card")
        || event.changes().stream().anyMatch(change -> CARD.matcher(change.subject()).matches())) {
      cause = "";
    }
    return sentences.computeIfAbsent(
        List.of(piece, cause, Integer.toString(cardsPlayed)), key -> new Sentence());
  }

  private void flush() {
    if (!sentences.isEmpty() && !heading.equals(headingShown)) {
      out.println(heading);
      headingShown = heading;
    }
    sentences.forEach(
        (key, sentence) ->
            out.println(
                "  "
                    + key.get(0)
                    + " "
                    + String.join(" and ", sentence.clauses)
                    + (key.get(1).isEmpty() ? "" : " (" + key.get(1) + ")")));
    sentences.clear();
  }
}
