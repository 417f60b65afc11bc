package ruleboard.scenario;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import ruleboard.facts.Event;
import ruleboard.game.Scene;
import ruleboard.picture.TextPicture;
import ruleboard.seam.Terms;
import ruleboard.story.Effect;
import ruleboard.story.Happening;
import ruleboard.story.Narrator;

/** What a failure shows beside its message: the board, and what happened to the pieces and why. */
public final class Evidence {
  private static final int MOST_HAPPENINGS = 25;

  private Evidence() {}

  public static String picture(ScenarioGame match, Scene scene) {
    return TextPicture.draw(match.game().board(), match.game().rulebook().elements(), scene);
  }

  /** The board and the latest changes, to some players' pieces or, if none is given, to any. */
  static String of(ScenarioGame match, Set<String> players) {
    Scene scene = match.state().scene();
    Terms terms = match.game().terms();
    StringBuilder text =
        new StringBuilder("The board:\n")
            .append((picture(match, scene) + TextPicture.facts(scene, terms)).indent(2));
    Narrator narrator = new Narrator(match.game());
    List<String> lines = new ArrayList<>();
    for (List<Event> step : match.steps()) {
      List<Happening> story = narrator.tell(step);
      story.forEach(happening -> lines(happening, story, players, terms).ifPresent(lines::add));
    }
    String whom =
        players.isEmpty()
            ? "the game"
            : players.stream().sorted().map(match::name).collect(joining(", "));
    if (lines.isEmpty()) {
      return text + "No rule has touched " + whom + " since setup.";
    }
    int hidden = Math.max(0, lines.size() - MOST_HAPPENINGS);
    text.append("The rules that touched ").append(whom).append(":\n");
    text.append(hidden == 0 ? "" : "  (" + hidden + " earlier are left out)\n");
    lines.subList(hidden, lines.size()).forEach(line -> text.append(line.indent(2)));
    return text.toString().stripTrailing();
  }

  private static Optional<String> lines(
      Happening happening, List<Happening> story, Set<String> players, Terms terms) {
    Event event = happening.event();
    List<Effect> effects =
        happening.effects().stream()
            .filter(
                effect ->
                    players.isEmpty()
                        || effect.player() == null
                        || players.contains(effect.player()))
            .toList();
    if (effects.isEmpty() || event.round() == 0) {
      return Optional.empty();
    }
    String rules =
        Stream.concat(happening.because().stream().map(story::get), Stream.of(happening))
            .map(link -> "\n    " + link.event().rule())
            .distinct()
            .collect(joining());
    return Optional.of(
        "%s, %s: %s%s"
            .formatted(
                terms.moment(event.round(), event.register()),
                event.phase(),
                effects.stream().map(Effect::toString).collect(joining("; ")),
                rules));
  }
}
