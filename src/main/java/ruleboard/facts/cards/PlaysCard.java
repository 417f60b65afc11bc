package ruleboard.facts.cards;

import org.jspecify.annotations.Nullable;

/** An option that may be made with a card. */
public interface PlaysCard {
  @Nullable Card getCard();
}
