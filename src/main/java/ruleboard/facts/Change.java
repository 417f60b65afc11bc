package ruleboard.facts;

import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * One thing that a rule changed.
 *
 * @param subject the fact or square, such as {@code robot 2} or {@code a1}
 * @param field what changed about it; {@link #NEW} or {@link #GONE} for the fact itself
 * @param player the player it is about, if any
 * @param lasting whether it changed the state, and not just an intention within a phase
 */
@PublicApi
public record Change(
    String subject,
    String field,
    String before,
    String after,
    @Nullable String player,
    boolean lasting) {

  public static final String NEW = "new";
  public static final String GONE = "gone";

  @Override
  public String toString() {
    return switch (field) {
      case NEW -> "new: " + subject + (after.isEmpty() ? "" : " (" + after + ")");
      case GONE -> "done: " + subject;
      case "at", "mark" -> "%s: %s -> %s".formatted(subject, before, after);
      default -> "%s: %s %s -> %s".formatted(subject, field, before, after);
    };
  }
}
