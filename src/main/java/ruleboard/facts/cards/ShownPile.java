package ruleboard.facts.cards;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import ruleboard.pack.PileSpec;

/**
 * A pile as pictures and pages show it.
 *
 * @param owner the player whose it is, if any
 * @param faces the cards that can be seen: a hand sorted, an open pile as it was put down, and any
 *     other from the top
 * @param hidden how many more there are
 */
public record ShownPile(
    String name,
    @Nullable String owner,
    PileSpec.Seen seenBy,
    boolean dice,
    List<Face> faces,
    int hidden) {
  private static final Map<String, String> SUITS = Map.of("C", "♣", "D", "♦", "H", "♥", "S", "♠");

  /**
   * The front of a card.
   *
   * @param name what players pick it by
   * @param title what is printed on it
   * @param sign its suit's, or its own {@code glyph}; it may be empty
   * @param by in a shared pile, the player who put it there; or empty
   * @param place its place from the top, if it lies under a hidden card; or 0
   */
  public record Face(
      String name, String title, String sign, String text, String colour, String by, int place) {
    public static Face of(Card card, String by) {
      return of(card, by, 0);
    }

    private static Face of(Card card, String by, int place) {
      Map<String, String> attributes = card.kind.attributes();
      String letter = attributes.getOrDefault(Card.SUIT, "");
      String suit = SUITS.getOrDefault(letter, "");
      String rank = attributes.getOrDefault(Card.RANK, "");
      boolean isPlayingCard = !suit.isEmpty() && card.getName().equals(rank + letter);
      return new Face(
          card.getName(),
          (isPlayingCard ? rank.replaceFirst("^T$", "10") : card.kind.title())
              + (place == 0 ? "" : " #" + place),
          attributes.getOrDefault("glyph", suit),
          attributes.getOrDefault("text", ""),
          attributes.getOrDefault("colour", letter.matches("[DH]") ? "#c02626" : "#1f242c"),
          by,
          place);
    }
  }

  /** Every pile: the shared ones first, and then each player's. */
  public static List<ShownPile> allOf(Cards cards) {
    Piles piles = cards.getPiles();
    return piles.table.spots.stream()
        .sorted(Comparator.comparingInt(Spot::seat))
        .map(spot -> of(spot, piles.at(spot), piles.table.players))
        .toList();
  }

  private static ShownPile of(Spot spot, List<Slot> cards, List<String> players) {
    long onTop = cards.stream().takeWhile(slot -> !slot.card().isHidden()).count();
    List<Integer> seen = new ArrayList<>(IntStream.range(0, cards.size()).boxed().toList());
    seen.removeIf(at -> cards.get(at).card().isHidden());
    if (spot.isHand()) {
      seen.sort(Comparator.comparing(at -> cards.get(at).card()));
    } else if (spot.seers() == Slot.ALL) {
      Collections.reverse(seen);
    }
    return new ShownPile(
        spot.spec().name(),
        spot.seat() < 0 ? null : spot.owner(),
        spot.spec().seenBy(),
        spot.holdsDice(),
        seen.stream()
            .map(
                at ->
                    Face.of(
                        cards.get(at).card(),
                        spot.seat() < 0 && cards.get(at).by() >= 0
                            ? players.get(cards.get(at).by())
                            : "",
                        spot.isHand() || spot.holdsDice() || at < onTop ? 0 : at + 1))
            .toList(),
        cards.size() - seen.size());
  }

  /** Such as "deck" or "hand of North". */
  public String title() {
    return name + (owner == null ? "" : " of " + owner);
  }

  public int size() {
    return faces.size() + hidden;
  }
}
