package ruleboard.rules.probe;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.drools.base.rule.Declaration;
import org.drools.base.rule.Pattern;
import org.jspecify.annotations.Nullable;
import ruleboard.rules.Moment;
import ruleboard.rules.network.Binding;
import ruleboard.rules.translate.Formula;

/**
 * The variables of a match that is under way, the latest first.
 *
 * @param passed how many patterns and tests it has passed
 * @param fact the fact of the latest pattern
 */
record Bound(
    @Nullable Bound earlier, @Nullable Pattern pattern, @Nullable Object fact, int passed) {
  static final Bound NOTHING = new Bound(null, null, null, 0);

  Bound with(Pattern next, Object its) {
    return new Bound(this, next, its, passed + 1);
  }

  Bound having(int count) {
    return new Bound(earlier, pattern, fact, count);
  }

  /** The facts, from the first pattern on. */
  List<Object> facts() {
    List<Object> all = earlier == null ? new ArrayList<>() : earlier.facts();
    if (fact != null) {
      all.add(fact);
    }
    return all;
  }

  @Nullable Object run(Formula formula, @Nullable Object self, Moment moment) {
    List<@Nullable Object> values = new ArrayList<>();
    formula.reads().variables().keySet().forEach(name -> values.add(valueOf(name, moment)));
    formula.reads().globals().keySet().forEach(name -> values.add(moment.global(name)));
    return formula.run(self, values.toArray());
  }

  private @Nullable Object valueOf(String name, Moment moment) {
    Declaration variable = pattern == null ? null : pattern.getDeclarations().get(name);
    if (variable == null) {
      return requireNonNull(earlier).valueOf(name, moment);
    }
    if (variable.getExtractor() instanceof Binding binding) {
      return run(binding.formula(), fact, moment);
    }
    if (!variable.isPatternDeclaration()) {
      throw new Walk.Lost();
    }
    return fact;
  }
}
