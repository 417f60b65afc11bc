package ruleboard.lsp.assist;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;

/**
 * Something that may be written at a place. Completion lists these, and the one that is written
 * there gives the hover and the definition.
 *
 * @param snippet what is put in where the editor has placeholders, or else empty
 * @param detail a line of code for it
 * @param meaning plain text, which may come from a user's file
 * @param home where it is defined
 * @param fits whether a text that is written stands for it
 */
public record Offer(
    String label,
    Kind kind,
    String snippet,
    String detail,
    String meaning,
    @Nullable Location home,
    Predicate<String> fits) {
  /** What an offer is. */
  public enum Kind {
    KEYWORD,
    TYPE,
    FIELD,
    METHOD,
    VARIABLE,
    VALUE,
    FILE,
    STEP,
    RULE
  }

  public static Offer of(String label, Kind kind, String meaning) {
    return new Offer(label, kind, "", "", meaning, null, label::equals);
  }

  public Offer typing(String other) {
    return new Offer(label, kind, other, detail, meaning, home, fits);
  }

  public Offer showing(String code) {
    return new Offer(label, kind, snippet, code, meaning, home, fits);
  }

  public Offer at(@Nullable Location place) {
    return new Offer(label, kind, snippet, detail, meaning, place, fits);
  }

  public Offer alsoFor(Predicate<String> written) {
    return new Offer(label, kind, snippet, detail, meaning, home, fits.or(written));
  }

  /** A text as it must stand in a snippet. */
  public static String literal(String text) {
    return text.replaceAll("[$}\\\\]", "\\\\$0");
  }
}
