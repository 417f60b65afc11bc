package ruleboard.kits.robots;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Flag;
import ruleboard.facts.robots.Play;
import ruleboard.facts.robots.Robot;
import ruleboard.facts.robots.Stage;
import ruleboard.facts.robots.Stride;
import ruleboard.story.Effect;
import ruleboard.story.Phrasebook;
import ruleboard.text.Words;

/** Words what happens to robots, their cards and the flags. */
final class RobotsPhrasebook implements Phrasebook {
  @Override
  public boolean isToldByChoice() {
    return false;
  }

  @Override
  public List<List<Effect>> effects(List<Event> events) {
    return events.stream().map(RobotsPhrasebook::effects).toList();
  }

  private static List<Effect> effects(Event event) {
    Optional<Change> presence =
        event.changes().stream()
            .filter(change -> is(change, Robot.class) && change.field().equals("onBoard"))
            .findFirst();
    Stream<Effect> effects =
        presence.isPresent()
            ? Stream.of(comingOrGoing(presence.get(), event))
            : event.changes().stream().flatMap(change -> Stream.ofNullable(effect(change, event)));
    return effects.map(effect -> effect.because(cause(event))).toList();
  }

  private static @Nullable Effect effect(Change change, Event event) {
    String robot = "robot " + change.player();
    if (is(change, Play.class) && change.field().equals("due")) {
      return Effect.of(robot, "plays " + event.cause(), change.player()).as(Effect.Kind.TURN);
    }
    if (is(change, Stride.class) && change.detail().now() == Stage.STOPPED) {
      return Effect.of(robot, "is stopped, since " + event.rule().name(), change.player())
          .as(Effect.Kind.STOP);
    }
    if ((is(change, Robot.class) || is(change, Flag.class)) && change.field().equals("at")) {
      return Effect.move(change.subject(), change.before(), change.after(), change.player());
    }
    String words = is(change, Robot.class) ? words(change, event) : null;
    return words == null ? null : Effect.of(robot, words, change.player());
  }

  private static @Nullable String words(Change change, Event event) {
    String now = change.after();
    int number = change.detail().now() instanceof Integer value ? value : 0;
    int more = change.detail().was() instanceof Integer value ? number - value : 0;
    return switch (change.field()) {
      case Change.NEW -> "starts: " + now;
      case "facing" -> "turns to face " + now;
      case "damage" -> (more > 0 ? "takes " + more : "loses " + -more) + " damage, and has " + now;
      case "lives" -> "now has " + lives(number);
      case "flags" -> "counts flag " + now;
      case "archive" -> "moves its archive to " + now;
      case "down" -> isOn(change) ? "powers down" : "wakes up";
      case "downInRound" -> number > event.round() ? "announces a power down" : "stays down";
      case "locked" -> "has " + Words.count(number, "register") + " locked";
      default -> null;
    };
  }

  private static Effect comingOrGoing(Change presence, Event event) {
    Map<String, Change> changed = new HashMap<>();
    event.changes().stream()
        .filter(change -> change.detail().serial() == presence.detail().serial())
        .forEach(change -> changed.put(change.field(), change));
    Optional<Change> at = Optional.ofNullable(changed.get("at"));
    String words =
        isOn(presence)
            ? "returns"
                + at.map(change -> " at " + change.after()).orElse("")
                + Optional.ofNullable(changed.get("facing"))
                    .map(change -> ", facing " + change.after())
                    .orElse("")
            : "is destroyed"
                + Optional.ofNullable(changed.get("lives"))
                    .map(
                        change ->
                            change.detail().now() instanceof Integer left && left > 0
                                ? ", with " + lives(left) + " left"
                                : ", and is out")
                    .orElse("");
    return Effect.of(presence.subject(), words, presence.player())
        .on(at.map(change -> List.of(change.before(), change.after())).orElse(List.of()));
  }

  /** A card is told already, and so is no cause. A phase that moves or hurts by itself is one. */
  private static String cause(Event event) {
    String cause = event.cause();
    if (cause == null) {
      boolean byBoard =
          event.register() > 0
              && event.changes().stream()
                  .anyMatch(change -> Set.of("at", "facing", "damage").contains(change.field()));
      return byBoard ? event.phase() : "";
    }
    return cause.equals("card")
            || event.changes().stream().anyMatch(change -> is(change, Play.class))
        ? ""
        : cause;
  }

  private static String lives(int count) {
    return count + (count == 1 ? " life" : " lives");
  }

  private static boolean isOn(Change change) {
    return Boolean.TRUE.equals(change.detail().now());
  }

  private static boolean is(Change change, Class<?> type) {
    return change.detail().type().equals(type.getSimpleName());
  }
}
