package ruleboard.facts.pieces;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What one rule has said of some offered moves, and what earlier ones have: an immutable value.
 *
 * @param test tells which of them it is about; if there is none, it is about just one
 * @param offers how many had been offered, or the place of that one
 * @param reason why they are banned; empty for a rating
 */
record Ruling(
    @Nullable Predicate<Object> test,
    int offers,
    String reason,
    int rating,
    @Nullable Ruling earlier) {
  boolean covers(int offer, Move move) {
    return test == null ? offer == offers : offer < offers && test.test(move);
  }

  /** The reason of the first that covers a move. */
  static @Nullable String reasonOf(@Nullable Ruling latest, int offer, Move move) {
    if (latest == null) {
      return null;
    }
    String before = latest.earlier == null ? null : reasonOf(latest.earlier, offer, move);
    return before == null && latest.covers(offer, move) ? latest.reason : before;
  }

  static int ratingOf(@Nullable Ruling latest, int offer, Move move) {
    int sum = 0;
    for (Ruling each = latest; each != null; each = each.earlier) {
      sum += each.covers(offer, move) ? each.rating : 0;
    }
    return sum;
  }
}
