package ruleboard.kits.marks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.story.Effect;
import ruleboard.story.Phrasebook;

/**
 * Words what happens to the marks. A mark that goes from one square and comes to another has moved.
 */
final class MarksPhrasebook implements Phrasebook {
  private static final String EMPTY = ".";

  @Override
  public List<List<Effect>> effects(List<Event> events) {
    List<List<Effect>> effects = new ArrayList<>();
    for (int from = 0, to = 1; from < events.size(); from = to++) {
      while (to < events.size() && events.get(to).round() == events.get(from).round()) {
        to++;
      }
      effects.addAll(ofOneMove(events.subList(from, to)));
    }
    return effects;
  }

  private static List<List<Effect>> ofOneMove(List<Event> events) {
    List<Change> all = events.stream().flatMap(event -> marks(event).stream()).toList();
    Map<Change, Change> origins = new HashMap<>();
    Map<String, List<Change>> gone =
        all.stream()
            .filter(change -> change.after().equals(EMPTY))
            .collect(Collectors.groupingBy(Change::before));
    for (List<Change> ofPlayer : gone.values()) {
      Change lifted = ofPlayer.get(0);
      if (ofPlayer.size() == 1) {
        all.stream()
            .filter(
                change ->
                    change.after().equals(lifted.before())
                        && !change.subject().equals(lifted.subject()))
            .findFirst()
            .ifPresent(placed -> origins.put(placed, lifted));
      }
    }
    List<List<Effect>> effects = new ArrayList<>();
    for (Event event : events) {
      // The rule that takes an answer and marks one square does what the choice says.
      boolean echoes =
          marks(event).size() == 1
              && event.changes().stream()
                  .anyMatch(change -> Set.of("Answer", "Move").contains(change.detail().type()));
      effects.add(of(marks(event), origins, echoes));
    }
    return effects;
  }

  private static List<Effect> of(
      List<Change> changes, Map<Change, Change> origins, boolean echoes) {
    List<Effect> effects = new ArrayList<>();
    Map<List<String>, List<String>> byDeed = new LinkedHashMap<>();
    for (Change change : changes) {
      Change origin = origins.get(change);
      if (origin != null) {
        effects.add(
            Effect.move(change.after(), origin.subject(), change.subject(), change.after()));
      }
      if (!origins.containsValue(change) && (origin == null || !change.before().equals(EMPTY))) {
        List<String> deed =
            change.after().equals(EMPTY)
                ? List.of(change.before(), "loses")
                : List.of(change.after(), change.before().equals(EMPTY) ? "marks" : "takes");
        byDeed.computeIfAbsent(deed, unused -> new ArrayList<>()).add(change.subject());
      }
    }
    byDeed.forEach(
        (deed, squares) ->
            effects.add(
                Effect.of(deed.get(0), deed.get(1) + " " + String.join(" ", squares), deed.get(0))
                    .on(squares)
                    .as(
                        echoes && deed.get(1).equals("marks")
                            ? Effect.Kind.ECHO
                            : Effect.Kind.OTHER)));
    return effects;
  }

  private static List<Change> marks(Event event) {
    return event.changes().stream()
        .filter(change -> change.field().equals("mark") && change.detail().type().isEmpty())
        .toList();
  }
}
