package ruleboard.analysis.check;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import ruleboard.board.Element;
import ruleboard.board.Problem;
import ruleboard.facts.Score;
import ruleboard.game.Game;
import ruleboard.pack.BotPlan;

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
    ofSearch(game).ifPresent(warnings::add);
    return warnings.stream().distinct().toList();
  }

  /** A lookahead that a pack asks for, and that bots cannot use. */
  private static Optional<Problem> ofSearch(Game game) {
    String why =
        !game.answers(Score.APPRAISAL)
            ? "no rule appraises positions"
            : game.hidesFacts()
                ? "something is hidden"
                : game.rulebook().isForStakes() ? "the game is for stakes" : "";
    return game.rulebook().manifests().stream()
        .flatMap(manifest -> manifest.peek("bots").flatMap(bots -> bots.peek("search")).stream())
        .reduce((earlier, later) -> later)
        .filter(
            unused ->
                !why.isEmpty()
                    && game.rulebook()
                        .bots()
                        .search()
                        .equals(Optional.of(BotPlan.Search.LOOKAHEAD)))
        .map(
            word ->
                Problem.warning(
                    word.location(), "bots use playouts and no lookahead, since " + why));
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
