package ruleboard.text;

import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Optional;
import org.apache.commons.text.similarity.DamerauLevenshteinDistance;

/** Finds the word that a mistyped one was probably meant to be. */
public final class NearWord {
  private static final int LONGEST_COMPARED = 300;

  private NearWord() {}

  /** The nearest known word, if one is near enough to be a likely slip. */
  public static Optional<String> to(String typed, Collection<String> known) {
    if (typed.length() > LONGEST_COMPARED) {
      return Optional.empty();
    }
    // This makes full-width letters plain.
    String word = Normalizer.normalize(typed, Normalizer.Form.NFKC).toLowerCase(Locale.ROOT);
    String best = null;
    int bestDistance = Math.max(1, (word.length() + 1) / 3) + 1;
    for (String candidate : known) {
      String other = candidate.toLowerCase(Locale.ROOT);
      int distance = new DamerauLevenshteinDistance().apply(word, other);
      if (word.length() > 3 && other.contains(word)) {
        distance = Math.min(distance, 2);
      }
      if (distance < bestDistance) {
        best = candidate;
        bestDistance = distance;
      }
    }
    return Optional.ofNullable(best);
  }

  /** The end of an error message: the nearest word, or else a short list of those known. */
  public static String hint(String typed, Collection<String> known) {
    return to(typed, known)
        .map(word -> "; did you mean \"" + word + "\"?")
        .orElse(known.isEmpty() || known.size() > 20 ? "" : "; known: " + String.join(", ", known));
  }
}
