package ruleboard.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Fixture;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.board.Standee;
import ruleboard.facts.Fact;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.ShownPile;
import ruleboard.pack.Rulebook;
import ruleboard.text.Words;

/**
 * What can move on a board, as it stands now.
 *
 * @param standees such as flags and robots, each kind by number
 * @param tokens the authors' facts, on the board or not
 * @param position in a game of pieces, each piece by its place and each counter by its name
 * @param piles the cards and dice; not public API
 */
@PublicApi
public record Scene(
    Map<Square, String> marks,
    List<Standee> standees,
    List<Token> tokens,
    @Nullable Map<String, String> position,
    List<ShownPile> piles) {

  /**
   * A fact that an author declared.
   *
   * @param sign what stands for it on its square, in a few characters
   */
  public record Token(String label, String sign, @Nullable Square at, @Nullable String owner) {
    static Token of(Fact fact) {
      String number =
          fact.fields().entrySet().stream()
              .filter(
                  field ->
                      field.getValue() instanceof Number value
                          && fact.label().contains(value.toString()))
              .map(field -> String.valueOf(field.getValue()))
              .findFirst()
              .orElse("");
      String letters = fact.label().replaceAll("[\\p{N}\\p{P}\\s]", "") + fact.type();
      return new Token(
          fact.label(),
          Words.capital(letters.substring(0, Character.charCount(letters.codePointAt(0)))) + number,
          fact.square(),
          fact.owner());
    }
  }

  public List<Standee> standees(String noun) {
    return standees.stream().filter(each -> each.noun().equals(noun)).toList();
  }

  public List<Square> squaresOf(String noun) {
    return standees(noun).stream().map(Standee::at).toList();
  }

  private static List<Standee> standeesOn(Board board) {
    return board.fixtures().stream()
        .filter(Fixture::movable)
        .map(
            each ->
                new Standee(
                    each.noun(),
                    board.fixtures(each.noun()).indexOf(each) + 1,
                    each.at(),
                    each.way(),
                    false))
        .toList();
  }

  /** The board with every card that it begins with, face up. Not public API. */
  public static Scene of(Board board, Rulebook rulebook) {
    Cards cards = Cards.start(rulebook.cards().on(board), board.players());
    return new Scene(board.marks(), standeesOn(board), List.of(), null, ShownPile.allOf(cards));
  }

  /** The board as its file draws it, before any game. */
  public static Scene of(Board board) {
    return new Scene(board.marks(), standeesOn(board), List.of(), null, List.of());
  }
}
