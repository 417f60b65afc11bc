package ruleboard.text;

import java.util.List;

/** A stretch of a text, and what takes its place. */
public record Splice(int from, int to, String text) {
  /** Applies splices that are in the order of the text and do not overlap. */
  public static String apply(String text, List<Splice> splices) {
    StringBuilder changed = new StringBuilder();
    int done = 0;
    for (Splice splice : splices) {
      changed.append(text, done, splice.from()).append(splice.text());
      done = splice.to();
    }
    return changed.append(text, done, text.length()).toString();
  }
}
