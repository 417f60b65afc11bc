package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.facts.Change;
import ruleboard.facts.Event;
import ruleboard.facts.robots.Stage;
import ruleboard.game.Game;
import ruleboard.pack.Model;
import ruleboard.picture.TextPicture;

/** What a failure shows beside its message: the board, and the rules that touched the pieces. */
final class Evidence {
  private static final int MOST_EVENTS = 25;

  private static final Set<String> BOOKKEEPING =
      Set.of("is", "wreck", "onBoard", "cards", Change.GONE);

  private Evidence() {}

  static String picture(ScenarioGame match) {
    Game game = match.game();
    return TextPicture.draw(game.board(), game.rulebook().elements(), match.state().scene());
  }

  /** The board and the latest changes, to some players' pieces or, if none is given, to any. */
  static String of(ScenarioGame match, Set<String> players) {
    StringBuilder text = new StringBuilder("The board:\n").append(picture(match).indent(2));
    List<String> lines = new ArrayList<>();
    for (Event event : match.events()) {
      if (event.round() > 0
          && (players.isEmpty() || !Collections.disjoint(players, event.players()))) {
        line(match, event, players).ifPresent(lines::add);
      }
    }
    String whom =
        players.isEmpty() ? "the game" : players.stream().map(match::name).collect(joining(", "));
    if (lines.isEmpty()) {
      return text + "No rule has touched " + whom + " since setup.";
    }
    int hidden = Math.max(0, lines.size() - MOST_EVENTS);
    text.append("The rules that touched ").append(whom).append(":\n");
    text.append(hidden == 0 ? "" : "  (" + hidden + " earlier are left out)\n");
    lines.subList(hidden, lines.size()).forEach(line -> text.append(line.indent(2)));
    return text.toString().stripTrailing();
  }

  private static Optional<String> line(ScenarioGame match, Event event, Set<String> players) {
    String changes =
        event.changes().stream()
            .filter(Evidence::isTelling)
            .filter(
                change ->
                    players.isEmpty()
                        || change.player() == null
                        || players.contains(change.player()))
            .map(Evidence::words)
            .collect(joining("; "));
    if (changes.isEmpty()) {
      return Optional.empty();
    }
    String when =
        (match.game().model() == Model.MARKS ? "move " : "round ")
            + event.round()
            + (event.register() == 0 ? "" : ", register " + event.register());
    return Optional.of("%s, %s: %s\n    %s".formatted(when, event.phase(), event.rule(), changes));
  }

  /** Leaves out the bookkeeping of moves, but not why a move began or did not happen. */
  private static boolean isTelling(Change change) {
    if (change.lasting()) {
      return !BOOKKEEPING.contains(change.field());
    }
    return switch (change.field()) {
      case Change.NEW ->
          !change.subject().startsWith("the question")
              && !change.subject().contains("'s card")
              && change.player() != null;
      case "stage" -> change.after().equalsIgnoreCase(Stage.STOPPED.name());
      case Change.GONE, "due", "taken", "left", "from", "to" -> false;
      default -> true;
    };
  }

  private static String words(Change change) {
    if (change.lasting()) {
      return change.toString();
    }
    return switch (change.field()) {
      case Change.NEW -> "new: " + change.subject();
      case "stage" -> change.subject() + " is stopped";
      default -> change.toString();
    };
  }
}
