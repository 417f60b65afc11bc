package ruleboard.studio.worker;

import java.util.List;
import java.util.Objects;
import ruleboard.board.Square;
import ruleboard.facts.Pointed;
import ruleboard.facts.Question;
import ruleboard.game.Game;
import ruleboard.game.Notation;
import ruleboard.game.Onlooker;
import ruleboard.game.State;

/**
 * A question as the page shows it.
 *
 * @param cards whether its options are cards
 * @param secret whether others at the screen must look away
 * @param tokens those that its player sees
 * @param paths the squares by which each option is pointed at
 */
public record Asked(
    String player,
    String kind,
    String prompt,
    String help,
    int count,
    List<String> options,
    List<String> defaults,
    boolean cards,
    boolean secret,
    List<Frame.Token> tokens,
    List<List<String>> paths) {
  public static Asked of(Question question, Game game, State state) {
    List<?> defaults = Objects.requireNonNullElse(question.getDefaults(), List.of());
    boolean cards = Notation.of(game).offersCards(question);

    return new Asked(
        question.getPlayer(),
        question.getKind(),
        question.getPrompt(),
        game.rulebook().helpOn(question.getKind()),
        question.getCount(),
        question.optionNames(),
        defaults.stream().map(String::valueOf).toList(),
        cards,
        Onlooker.isSecret(game, state, question),
        Frame.Token.allOf(state.viewOf(question.getPlayer())),
        question.getOptions().stream()
            .map(
                option ->
                    option instanceof Pointed move
                        ? move.squares().stream().map(Square::toString).toList()
                        : List.<String>of())
            .toList());
  }
}
