package ruleboard.rules.translate;

import org.jspecify.annotations.Nullable;

/** What the class of each rule implements, so that Drools can call its methods. */
public interface RuleCode {
  /** Takes the values in the order of the {@link Formula}'s parameters. */
  @Nullable Object run(int formula, @Nullable Object self, @Nullable Object[] values)
      throws Exception;
}
