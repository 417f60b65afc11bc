package ruleboard.studio.worker;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import ruleboard.board.Square;
import ruleboard.facts.Pointed;
import ruleboard.facts.Question;
import ruleboard.facts.cards.Card;
import ruleboard.facts.cards.PlaysCard;
import ruleboard.facts.cards.ShownPile;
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
 * @param piles as its player sees them
 * @param faces those of the options that are a card, or just play one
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
    List<ShownPile> piles,
    Map<String, ShownPile.Face> faces,
    List<List<String>> paths) {
  public static Asked of(Question question, Game game, State state) {
    List<?> defaults = Objects.requireNonNullElse(question.getDefaults(), List.of());
    boolean cards = Notation.of(game).offersCards(question);

    State view = state.viewOf(question.getPlayer());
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
        Frame.Token.allOf(view),
        view.scene().piles(),
        facesOf(question),
        question.getOptions().stream()
            .map(
                option ->
                    option instanceof Pointed move
                        ? move.squares().stream().map(Square::toString).toList()
                        : List.<String>of())
            .toList());
  }

  private static Map<String, ShownPile.Face> facesOf(Question question) {
    Map<String, ShownPile.Face> faces = new LinkedHashMap<>();
    for (Object option : question.getOptions()) {
      Object card = option instanceof PlaysCard move ? move.getCard() : option;
      if (card instanceof Card played && played.getName().equals(option.toString())) {
        faces.put(played.getName(), ShownPile.Face.of(played, ""));
      }
    }
    return faces;
  }
}
