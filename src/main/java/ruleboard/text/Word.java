package ruleboard.text;

import java.util.ArrayList;
import java.util.List;

/**
 * A piece of a file: a line, or a word of it.
 *
 * @param offset where it starts in the file's text
 * @param exact whether its characters lie one by one from there, as they do not in a quoted text
 */
public record Word(String text, int offset, boolean exact) {
  /** The offset in the file of one of its characters. */
  public int offsetOf(int index) {
    return exact ? offset + Math.min(index, text.length()) : offset;
  }

  public int endOffset() {
    return offsetOf(text.length());
  }

  public Word part(int from, int to) {
    return new Word(text.substring(from, to), offsetOf(from), exact);
  }

  /** Its words, which white space of any kind separates. */
  public List<Word> words() {
    List<Word> words = new ArrayList<>();
    int from = 0;
    for (int i = 0; i <= text.length(); i++) {
      if (i == text.length() || isSpace(text.charAt(i))) {
        if (i > from) {
          words.add(part(from, i));
        }
        from = i + 1;
      }
    }
    return words;
  }

  public boolean isNumber() {
    return !text.isEmpty() && text.chars().allMatch(c -> c >= '0' && c <= '9');
  }

  public static boolean isSpace(int character) {
    return Character.isWhitespace(character) || Character.isSpaceChar(character);
  }
}
