package ruleboard.text;

import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * What a file that Ruleboard writes may replace, and who may read it.
 *
 * @param holds whether a file that begins with some text is of this kind
 * @param refusal why any other file is left alone
 * @param secret whether only its owner may read it
 */
public record FileKind(Predicate<String> holds, String refusal, boolean secret) {
  /** A file that replaces nothing. */
  public static final FileKind NEW =
      new FileKind(text -> false, "this file already exists, and was left as it is", false);

  /** A kind with a name, such as "saved game". It replaces an empty file too. */
  public static FileKind of(String name, Predicate<String> holds) {
    return new FileKind(
        holds.or(String::isBlank),
        "this file is no " + name + ", and would be lost; choose another name",
        false);
  }

  /** A kind whose files begin as a regular expression says. */
  public static FileKind beginning(String name, String start) {
    Pattern pattern = Pattern.compile(start, Pattern.DOTALL);
    return of(name, text -> pattern.matcher(text).lookingAt());
  }

  /** The next version of a file, which replaces only the text that it was made from. */
  public static FileKind editOf(String original) {
    return new FileKind(
        original::equals, "this file has changed on disk, and was left as it is", false);
  }

  public FileKind asSecret() {
    return new FileKind(holds, refusal, true);
  }
}
