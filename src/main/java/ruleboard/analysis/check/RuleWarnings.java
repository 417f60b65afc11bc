package ruleboard.analysis.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.board.Element;
import ruleboard.board.Problem;
import ruleboard.game.Game;

/** What is doubtful in a game's rules on its board, and can be told without playing. */
public final class RuleWarnings {
  private RuleWarnings() {}

  public static List<Problem> of(Game game) {
    List<Problem> warnings = new ArrayList<>(Game.warningsOn(game.rulebook()));
    Set<List<Object>> placed = new HashSet<>();
    for (Element element : game.board().elements()) {
      if (!placed.add(List.of(element.type(), element.at()))) {
        String quoted = '"' + element.type() + '"';
        game.usages().stream()
            .filter(rule -> rule.has("element", "(", quoted))
            .forEach(
                rule ->
                    warnings.add(
                        Problem.warning(
                            rule.rule().location(),
                            "%s holds more than one %s, and element( %s ) gives only the first; elements( %3$s ) gives all"
                                .formatted(element.at(), element.type(), quoted))));
      }
    }
    return warnings.stream().distinct().toList();
  }

  /** A note on the line that keeps all the rules from being fired as generated code. */
  public static Optional<Problem> ofSpeed(Game game) {
    return game.obstacleToSpeed()
        .map(
            obstacle ->
                Problem.note(
                        obstacle.location(),
                        obstacle.message()
                            + "; bots, playtests and searches are several times slower for it")
                    .withSourceLine(obstacle.sourceLine()));
  }
}
