package ruleboard.studio.worker;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import java.util.StringJoiner;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.board.Square;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Stage;

/**
 * Turns the events of one step into happenings. The rule that moves a robot is the same for cards,
 * belts and pushers, so each effect is traced back through the intention that it used up.
 */
final class Narrator {
  private static final Set<String> ANIMATED = Set.of("at", "facing", "damage");
  private static final Set<String> BOOKKEEPING =
      Set.of("wreck", "doneForRound", "hand", "program", "cards", "is", "player");

  private static final Pattern TYPE_NAME = Pattern.compile("[A-Z][a-z]");

  private final String game;
  private final List<Event> events;
  private final Predicate<String> showsHandOf;

  /** For each intention that is still about, the events that made and changed it. */
  private final Map<String, List<Integer>> lives = new HashMap<>();

  private Narrator(String game, List<Event> events, Predicate<String> showsHandOf) {
    this.game = game;
    this.events = events;
    this.showsHandOf = showsHandOf;
  }

  static List<Happening> tell(String game, List<Event> events, Predicate<String> showsHandOf) {
    Narrator narrator = new Narrator(game, events, showsHandOf);
    List<Happening> told = new ArrayList<>();
    for (int index = 0; index < events.size(); index++) {
      told.add(narrator.tell(index));
    }
    return told;
  }

  private Happening tell(int index) {
    Event event = events.get(index);
    List<Change> noticed =
        event.changes().stream()
            .filter(change -> isNoticed(change) && !isGamesOwnNote(event, change))
            .toList();
    List<Happening.Motion> motions =
        noticed.stream()
            .filter(
                change ->
                    ANIMATED.contains(change.field())
                        && change.subject().equals("robot " + change.player()))
            .map(
                change ->
                    new Happening.Motion(
                        requireNonNull(change.player()),
                        change.field(),
                        change.before(),
                        change.after()))
            .toList();
    List<String> squares =
        noticed.stream()
            .flatMap(
                change ->
                    switch (change.field()) {
                      case "at" -> Stream.of(change.before(), change.after());
                      case "mark" -> Stream.of(change.subject());
                      default -> Stream.<String>empty();
                    })
            .filter(name -> Square.parse(name).isPresent())
            .toList();
    List<Integer> because = causes(event);
    // A rule of no phase only carries out what another decided, unless it stops that.
    boolean carriesOut =
        event.rule().phase() == null && noticed.stream().noneMatch(Narrator::isStop);
    remember(event, index);
    return new Happening(
        event.rule().name(),
        effects(noticed),
        event.changes().stream().map(this::words).toList(),
        List.copyOf(event.players()),
        because,
        carriesOut && !because.isEmpty() ? because.get(because.size() - 1) : index,
        motions,
        squares);
  }

  /** Whoever made this event's intentions, and rules from other files that changed them since. */
  private List<Integer> causes(Event event) {
    SortedSet<Integer> causes = new TreeSet<>();
    for (Change change : event.changes()) {
      List<Integer> life =
          change.field().equals(Change.NEW)
              ? List.of()
              : lives.getOrDefault(change.subject(), List.of());
      for (int earlier : life) {
        String file = events.get(earlier).rule().location().file();
        if (earlier == life.get(0) || !file.equals(event.rule().location().file())) {
          causes.add(earlier);
        }
      }
    }
    return List.copyOf(causes);
  }

  private void remember(Event event, int index) {
    for (Change change : event.changes()) {
      if (change.field().equals(Change.GONE)) {
        lives.remove(change.subject());
      } else if (change.field().equals(Change.NEW) && !change.lasting()) {
        lives.put(change.subject(), new ArrayList<>(List.of(index)));
      } else if (lives.containsKey(change.subject())) {
        lives.get(change.subject()).add(index);
      }
    }
  }

  private static boolean isNoticed(Change change) {
    boolean shows = change.field().equals(Change.NEW) || !change.before().equals(change.after());
    return isStop(change) || (change.lasting() && shows && !BOOKKEEPING.contains(change.field()));
  }

  /** A fact that the game's own rules declare, and so goes by its type's name, is bookkeeping. */
  private boolean isGamesOwnNote(Event event, Change change) {
    return event.rule().pack().equals(game) && TYPE_NAME.matcher(change.subject()).lookingAt();
  }

  private static boolean isStop(Change change) {
    return change.field().equals("stage") && change.after().equals(Stage.STOPPED.toString());
  }

  /**
   * A line for each subject, such as "robot 1: lives 3 → 2, destroyed". A new fact with no fields
   * is told only if nothing else is.
   */
  private static List<String> effects(List<Change> noticed) {
    Map<String, StringJoiner> lines = new LinkedHashMap<>();
    List<String> bare = new ArrayList<>();
    for (Change change : noticed) {
      String subject = isStop(change) ? "robot " + change.player() : change.subject();
      if (change.field().equals(Change.NEW) && change.after().isEmpty()) {
        bare.add(subject);
        continue;
      }
      lines
          .computeIfAbsent(subject, unused -> new StringJoiner(", ", subject + ": ", ""))
          .add(effect(change));
    }
    return lines.isEmpty() ? bare : lines.values().stream().map(StringJoiner::toString).toList();
  }

  private static String effect(Change change) {
    boolean on = Boolean.parseBoolean(change.after());
    return switch (change.field()) {
      case "stage" -> isStop(change) ? "stopped" : change.after();
      case "onBoard" -> on ? "returns" : "destroyed";
      case "down" -> on ? "powers down" : "powers up";
      case "downInRound" ->
          change.after().equals("0")
              ? "no power down ahead"
              : "will power down in round " + change.after();
      case "at" -> change.before() + " → " + change.after();
      case "mark" -> (change.before().equals(".") ? "" : change.before() + " → ") + change.after();
      case Change.NEW -> change.after();
      default -> "%s %s → %s".formatted(change.field(), change.before(), change.after());
    };
  }

  private String words(Change change) {
    boolean secret =
        change.field().equals("hand") && !showsHandOf.test(String.valueOf(change.player()));
    return secret ? change.subject() + ": hand (hidden)" : change.toString().replace(" -> ", " → ");
  }
}
