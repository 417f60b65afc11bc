package ruleboard.facts.robots;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import ruleboard.board.PublicApi;
import ruleboard.facts.Lasting;

/** The cards that no robot holds. They lie in no order: each is drawn at random. */
@PublicApi
public final class Deck implements Lasting {
  private Pile cards;

  public Deck(Pile cards) {
    this.cards = cards;
  }

  public Pile getCards() {
    return cards;
  }

  public void setCards(Pile cards) {
    this.cards = requireNonNull(cards, "cards");
  }

  @Override
  public Deck copy() {
    return new Deck(cards);
  }

  @Override
  public int rank() {
    return 0;
  }

  @Override
  public Map<String, Object> describe() {
    return Map.of("cards", cards);
  }

  @Override
  public Deck seenBy(String player) {
    return new Deck(Pile.EMPTY);
  }

  @Override
  public String toString() {
    return "the deck";
  }

  @Override
  public boolean isSecret(String field) {
    return true;
  }
}
