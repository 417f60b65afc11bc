package ruleboard.game;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Board;
import ruleboard.board.Direction;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;
import ruleboard.facts.Fact;
import ruleboard.facts.cards.Cards;
import ruleboard.facts.cards.ShownPile;
import ruleboard.pack.Rulebook;
import ruleboard.text.Words;

/**
 * What can move on a board, as it stands now.
 *
 * @param flags where each flag is, the first flag first
 * @param robots the robots that are on the board
 * @param tokens the authors' facts, on the board or not
 * @param position in a game of pieces, its {@code Position}
 * @param piles the cards and dice; not public API
 */
@PublicApi
public record Scene(
    Map<Square, String> marks,
    List<Square> flags,
    List<Piece> robots,
    List<Token> tokens,
    @Nullable Object position,
    List<ShownPile> piles) {

  /** A scene with no cards. */
  public Scene(
      Map<Square, String> marks,
      List<Square> flags,
      List<Piece> robots,
      List<Token> tokens,
      @Nullable Object position) {
    this(marks, flags, robots, tokens, position, List.of());
  }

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

  /** A robot on the board. */
  public record Piece(int number, Square at, Direction facing, boolean down) {}

  /** The board with every card that it begins with, face up. Not public API. */
  public static Scene of(Board board, Rulebook rulebook) {
    Cards cards = Cards.start(rulebook.cards().on(board), board.players());
    return new Scene(
        board.marks(), board.flags(), List.of(), List.of(), null, ShownPile.allOf(cards));
  }

  /** The board as its file draws it, before any game. */
  public static Scene of(Board board) {
    return new Scene(board.marks(), board.flags(), List.of(), List.of(), null);
  }
}
