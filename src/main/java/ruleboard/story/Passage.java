package ruleboard.story;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import ruleboard.facts.Event;

/**
 * What happened at one moment, such as a register.
 *
 * @param heading the moment, or nothing if the choice before it says enough
 */
public record Passage(String heading, List<String> sentences) {
  /**
   * The effects that share a sentence: those on one piece, with one cause, in one turn of one
   * phase.
   */
  private record Topic(String subject, String cause, int turn) {}

  static List<Passage> allOf(List<Happening> happenings, Function<Event, String> headings) {
    Map<String, Map<Topic, List<Effect>>> byHeading = new LinkedHashMap<>();
    String phase = "";
    int turn = 0;
    for (Happening happening : happenings) {
      Event event = happening.event();
      turn += event.phase().equals(phase) ? 0 : 1;
      phase = event.phase();
      for (Effect effect : event.round() == 0 ? List.<Effect>of() : happening.effects()) {
        turn += effect.kind() == Effect.Kind.TURN ? 1 : 0;
        if (effect.kind() != Effect.Kind.ECHO) {
          Topic topic = new Topic(effect.subject(), effect.cause(), turn);
          join(
              byHeading
                  .computeIfAbsent(headings.apply(event), unused -> new LinkedHashMap<>())
                  .computeIfAbsent(topic, unused -> new ArrayList<>()),
              effect);
        }
      }
    }
    return byHeading.entrySet().stream()
        .map(
            moment ->
                new Passage(
                    moment.getKey(),
                    moment.getValue().values().stream().map(Passage::sentence).toList()))
        .toList();
  }

  private static void join(List<Effect> sentence, Effect next) {
    for (int at = 0; at < sentence.size(); at++) {
      Effect earlier = sentence.get(at);
      if (earlier.kind() == Effect.Kind.MOVE
          && next.kind() == Effect.Kind.MOVE
          && earlier.squares().get(1).equals(next.squares().get(0))) {
        sentence.set(
            at,
            Effect.move(
                    next.subject(), earlier.squares().get(0), next.squares().get(1), next.player())
                .because(next.cause()));
        return;
      }
    }
    sentence.add(next);
  }

  private static String sentence(List<Effect> effects) {
    Effect first = effects.get(0);
    return first.subject()
        + " "
        + effects.stream().map(Effect::words).collect(joining(" and "))
        + (first.cause().isEmpty() ? "" : " (" + first.cause() + ")");
  }
}
