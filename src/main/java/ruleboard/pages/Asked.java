package ruleboard.pages;

import static java.util.stream.Collectors.toMap;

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
 * @param takes how many of the last of each are pieces to take
 * @param labels words for the options whose names would puzzle
 * @param texts what the cards say that options or the question are named after
 * @param robots as its player sees them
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
    List<List<String>> paths,
    List<Integer> takes,
    Map<String, String> labels,
    Map<String, String> texts,
    List<?> robots) {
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
            .toList(),
        question.getOptions().stream()
            .map(option -> option instanceof Pointed move ? move.takenByPointing() : 0)
            .toList(),
        question.getOptions().stream()
            .filter(option -> option instanceof Pointed move && !move.label().isEmpty())
            .collect(
                toMap(Object::toString, option -> ((Pointed) option).label(), (one, same) -> one)),
        view.scene().piles().stream()
            .flatMap(pile -> pile.faces().stream())
            .filter(
                face ->
                    !face.text().isEmpty()
                        && (question.optionNames().contains(face.name())
                            || question.getKind().equals(face.name())))
            .collect(toMap(ShownPile.Face::name, ShownPile.Face::text, (one, same) -> one)),
        game.kit().port(Panels.class, Panels.NONE).robots(view));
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
