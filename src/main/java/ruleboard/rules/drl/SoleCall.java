package ruleboard.rules.drl;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import ruleboard.facts.Deferring;

/**
 * A consequence that is just {@code modify( fact ) { method( item, argument ) }}, with one of
 * {@link Deferring}'s methods and a literal.
 */
public record SoleCall(String fact, String method, String item, String argument) {
  private static final Pattern SHAPE =
      Pattern.compile(
          "then modify \\( (\\S+) \\) \\{ (\\w+) \\( (\\S+) , (\"(?:[^\"\\\\]|\\\\.)*+\"|- ?\\d{1,9}) \\) [,;]? ?} ;? ?end");

  public static Optional<SoleCall> of(WrittenRule rule) {
    Matcher call = SHAPE.matcher(String.join(" ", Token.texts(rule.consequence())));
    return call.matches() && Deferring.METHODS.contains(call.group(2))
        ? Optional.of(new SoleCall(call.group(1), call.group(2), call.group(3), call.group(4)))
        : Optional.empty();
  }
}
