package ruleboard.pack;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import ruleboard.board.Board;
import ruleboard.board.CardKind;

/** The sets of cards and the piles that a game's packs declare. */
public record CardPlan(Map<String, List<CardKind>> sets, List<PileSpec> piles) {
  /** Whether the game has cards or dice at all. */
  public boolean hasPiles() {
    return !piles.isEmpty();
  }

  /** Whether some pile is not seen by all. */
  public boolean hidesAny() {
    return piles.stream().anyMatch(pile -> pile.seenBy() != PileSpec.Seen.ALL);
  }

  /** Whether a pile is one that only its owner sees. */
  public boolean isHand(String name) {
    return piles.stream()
        .anyMatch(pile -> pile.name().equals(name) && pile.seenBy() == PileSpec.Seen.OWNER);
  }

  /** This plan with a board's own sets in place of those of the same names. */
  public CardPlan on(Board board) {
    Map<String, List<CardKind>> all = new LinkedHashMap<>(sets);
    all.putAll(board.cards());
    return new CardPlan(all, piles);
  }
}
