package ruleboard.facts.cards;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import ruleboard.facts.Chance;

/** From the cards to what one player knows of them, and back to a deal that fits that. */
public final class Guesses {
  private static final Comparator<Slot> BY_CARD =
      Comparator.comparing(Slot::card).thenComparingInt(Slot::back);

  private Guesses() {}

  /** The same for any two deals that a player cannot tell apart. */
  static Cards view(Cards whole, String player) {
    Piles piles = whole.getPiles().atRest();
    long viewer = piles.table.bitOf(player);
    List<Slot> unseen = new ArrayList<>(whole.unseen());
    for (Spot spot : piles.table.spots) {
      List<Slot> cards = piles.at(spot);
      cards.stream()
          .filter(slot -> (slot.seers() & viewer) == 0)
          .filter(slot -> !spot.holdsDice() && !slot.card().isHidden())
          .forEach(slot -> unseen.add(new Slot(slot.card(), 0, slot.back(), -1)));
      cards.replaceAll(slot -> known(slot, spot, viewer));
      if (spot.isHand() && spot.seers() != viewer) {
        // Nobody sees from where in another's hand a card is taken.
        cards.sort(BY_CARD);
      }
      piles = piles.with(spot, cards);
    }
    unseen.sort(BY_CARD);
    return new Cards(piles, List.copyOf(unseen));
  }

  /** Who else has seen a card would tell where it came from. */
  private static Slot known(Slot slot, Spot spot, long viewer) {
    return (slot.seers() & viewer) == 0
        ? new Slot(Card.HIDDEN, spot.seers(), slot.back(), -1)
        : slot.seenBy(slot.seers() == Slot.ALL ? Slot.ALL : spot.seers() | viewer);
  }

  /** A view with its hidden cards dealt anew, each among those with its back, and dice rolled. */
  public static Cards redealt(Cards view, Chance chance) {
    List<Slot> unseen = new ArrayList<>(view.unseen());
    shuffle(unseen, chance);
    Map<Integer, List<Card>> byBack = new HashMap<>();
    unseen.forEach(
        slot -> byBack.computeIfAbsent(slot.back(), back -> new ArrayList<>()).add(slot.card()));
    Piles piles = view.getPiles();
    Tabletop table = piles.table;
    for (Spot spot : table.spots) {
      List<Slot> cards = piles.at(spot);
      cards.replaceAll(
          slot -> {
            if (!slot.card().isHidden()) {
              return slot;
            }
            return slot.showing(
                spot.holdsDice()
                    ? table.die(spot, chance.roll(spot.spec().sides()))
                    : requireNonNull(byBack.get(slot.back())).remove(0));
          });
      piles = piles.with(spot, cards);
    }
    return new Cards(piles, List.of());
  }

  /** Fisher and Yates' shuffle, with the game's own luck. */
  static void shuffle(List<Slot> cards, Chance chance) {
    for (int at = cards.size() - 1; at > 0; at--) {
      Collections.swap(cards, at, chance.below(at + 1));
    }
  }
}
