package ruleboard.facts;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * One thing that a rule changed.
 *
 * @param subject the fact or square, such as {@code robot 2} or {@code a1}
 * @param field what changed about it; {@link #NEW} or {@link #GONE} for the fact itself
 * @param player the player it is about, if any
 * @param lasting whether it changed the state, and not just an intention within a phase
 * @param detail the same in typed values, which the texts are made from
 */
@PublicApi
public record Change(
    String subject,
    String field,
    String before,
    String after,
    @Nullable String player,
    boolean lasting,
    Detail detail) {
  /**
   * Which fact changed, and how.
   *
   * @param type the name of its type
   * @param serial tells the fact from the others within one step
   * @param was the field's value before, in the form that a {@link Fact} has it; for a fact that is
   *     new or gone, its square
   * @param now its value after; for a fact that is new or gone, its label
   * @param seenBy the only players who may know of it, or null if all may
   * @param listed whether it is a change to what tools list; see {@link Fact#listed}
   */
  public record Detail(
      String type,
      int serial,
      @Nullable Object was,
      @Nullable Object now,
      @Nullable Set<String> seenBy,
      boolean listed) {
    public static final Detail NONE = new Detail("", 0, null, null, null, false);
  }

  public static final String NEW = "new";
  public static final String GONE = "gone";

  /** What such a note says of the moves that a rule offers. Not public API. */
  public static final String OFFERED = "offered";

  /** The field of a change that only says something of its subject. */
  public static final String NOTE = "note";

  public boolean isSeenBy(String viewer) {
    return detail.seenBy() == null || detail.seenBy().contains(viewer);
  }

  /** Two changes are equal if they read the same. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Change change && texts().equals(change.texts());
  }

  @Override
  public int hashCode() {
    return texts().hashCode();
  }

  private List<@Nullable Object> texts() {
    return Arrays.asList(subject, field, before, after, player, lasting);
  }

  @Override
  public String toString() {
    return switch (field) {
      case NEW -> "new: " + subject + (after.isEmpty() ? "" : " (" + after + ")");
      case NOTE -> subject + ": " + after;
      case GONE -> "done: " + subject;
      case "at", "mark", "piece" -> "%s: %s -> %s".formatted(subject, before, after);
      default -> "%s: %s %s -> %s".formatted(subject, field, before, after);
    };
  }
}
