package ruleboard.game;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.facts.Nicknamed;
import ruleboard.facts.Options;
import ruleboard.facts.Question;

/** Finds the options that a choice names. What is legal is just what a rule offered. */
final class Picks {
  private static final int MOST_LISTED = 12;

  private Picks() {}

  /** Why a choice does not fit its question. */
  static final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
      super(reason, null, false, false);
    }
  }

  static List<?> of(Question question, List<String> names) throws Refusal {
    List<?> defaults = question.getDefaults();
    if (names.isEmpty() && defaults != null) {
      return defaults;
    }
    if (names.size() != question.getCount()) {
      throw new Refusal(
          "the %s takes %d, not %d"
              .formatted(question.getKind(), question.getCount(), names.size()));
    }
    if (question.getOptions() instanceof Options<?> indexed
        && names.size() == 1
        && !isBlank(question, names.get(0))) {
      String name = names.get(0).strip();
      return List.of(indexed.named(name).orElseThrow(() -> new Refusal(indexed.whyNot(name))));
    }
    List<Object> left = new ArrayList<>(question.getOptions());
    @Nullable Object[] picks = new Object[names.size()];
    // Full names go first, so that a pick by a nickname cannot take one of them.
    for (int index = 0; index < picks.length; index++) {
      String name = names.get(index);
      picks[index] = isBlank(question, name) ? Question.BLANK : takeNamed(left, name);
    }
    for (int index = 0; index < picks.length; index++) {
      if (picks[index] == null) {
        String name = tidy(names.get(index));
        picks[index] = takeLast(left, option -> isNicknamed(option, name));
      }
      if (picks[index] == null) {
        throw new Refusal(whyNot(question, names.get(index).strip()));
      }
    }
    return List.of(picks);
  }

  private static @Nullable Object takeNamed(List<Object> options, String typed) {
    Object exact = takeLast(options, option -> option.toString().equals(typed));
    if (exact != null) {
      return exact;
    }
    String tidied = tidy(typed);
    return takeLast(options, option -> tidy(option.toString()).equals(tidied));
  }

  private static @Nullable Object takeLast(List<Object> options, Predicate<Object> wanted) {
    for (int index = options.size() - 1; index >= 0; index--) {
      if (wanted.test(options.get(index))) {
        return options.remove(index);
      }
    }
    return null;
  }

  private static String whyNot(Question question, String name) {
    List<String> options = question.optionNames();
    String word = tidy(name);
    if (options.stream().map(Picks::tidy).anyMatch(option -> option.equals(word))) {
      return "\"" + name + "\" is picked twice";
    }
    if (question.getOptions().stream().anyMatch(option -> isNicknamed(option, word))) {
      return "there are not that many \"" + name + "\" to pick";
    }
    String listed = options.stream().limit(MOST_LISTED).collect(joining(", "));
    return "\"%s\" is not among the options: %s%s"
        .formatted(name, listed, options.size() > MOST_LISTED ? ", ..." : "");
  }

  private static String tidy(String name) {
    return StringUtils.normalizeSpace(name).toLowerCase(Locale.ROOT);
  }

  private static boolean isNicknamed(Object option, String name) {
    return option instanceof Nicknamed known
        && known.nicknames().stream().map(Picks::tidy).anyMatch(name::equals);
  }

  private static boolean isBlank(Question question, String name) {
    return question.timeLimit().isPresent() && tidy(name).equals(Question.BLANK);
  }
}
