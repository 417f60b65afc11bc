package ruleboard.facts;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;

/**
 * Something that a player must choose. The game waits, in its phase, until each question has been
 * replaced by an {@link Answer}. Players know an option by its {@code toString}.
 */
@PublicApi
public final class Question implements Owned {
  public static final String YES = "yes";
  public static final String NO = "no";

  /** The pick for a place that was still empty when time ran out. */
  public static final String BLANK = "-";

  /**
   * The time for an answer, where a host keeps a clock.
   *
   * @param fromAsking whether it runs at once, and not only when all others have answered
   */
  public record TimeLimit(int seconds, boolean fromAsking) {}

  private static final int MOST_SIDES = 100;
  private static final List<String> YES_OR_NO = List.of(YES, NO);

  private final String player;
  private final String kind;
  private final String prompt;
  private List<?> options;
  private final int count;
  private @Nullable List<?> defaults;
  private final boolean atOnce;
  private List<Long> weights = List.of();
  private boolean isRoll;
  private @Nullable TimeLimit limit;

  private Question(
      String player,
      String kind,
      String prompt,
      List<?> options,
      int count,
      @Nullable List<?> defaults,
      boolean atOnce) {
    if (count < 1 || (count == 1 ? options.isEmpty() : count > options.size())) {
      throw new IllegalArgumentException(
          "the question \"%s\" asks for %d of %d options".formatted(kind, count, options.size()));
    }
    this.player = player;
    this.kind = kind;
    this.prompt = prompt;
    this.options = options instanceof Options<?> ? options : List.copyOf(options);
    this.count = count;
    this.defaults = defaults;
    this.atOnce = atOnce;
  }

  /** A question whose default is no. */
  public static Question yesOrNo(String player, String kind, String prompt) {
    return new Question(player, kind, prompt, YES_OR_NO, 1, List.of(NO), false);
  }

  /**
   * A roll of some dice, each from a lowest to a highest number. Chance answers it with their sum,
   * unless a scenario has fixed that, and bots weigh each sum by its odds.
   */
  public static Question roll(String player, String kind, int dice, int lowest, int highest) {
    if (dice < 1
        || highest < lowest
        || Math.pow(highest - lowest + 1.0, dice) > Integer.MAX_VALUE
        || highest - (long) lowest > MOST_SIDES
        || dice > MOST_SIDES) {
      throw new IllegalArgumentException(
          "there cannot be %d dice from %d to %d".formatted(dice, lowest, highest));
    }
    long[] ways = new long[dice * (highest - lowest) + 1];
    ways[0] = 1;
    for (int die = 0; die < dice; die++) {
      for (int sum = ways.length - 1; sum > 0; sum--) {
        for (int face = 1; face <= Math.min(sum, highest - lowest); face++) {
          ways[sum] += ways[sum - face];
        }
      }
    }
    Integer[] sums = new Integer[ways.length];
    Arrays.setAll(sums, sum -> dice * lowest + sum);
    Question roll = new Question(player, kind, "The roll", List.of(sums), 1, List.of(), false);
    Long[] boxed = new Long[ways.length];
    Arrays.setAll(boxed, sum -> ways[sum]);
    roll.weights = List.of(boxed);
    roll.isRoll = true;
    return roll;
  }

  public boolean isRoll() {
    return isRoll;
  }

  /** For a roll, the ways in which each option can come up. Not public API. */
  public List<Long> weights() {
    return weights;
  }

  /** What a roll comes up with. Not public API. */
  public Object rolled(Chance chance) {
    long all = 0;
    for (int at = 0; at < weights.size(); at++) {
      all += weights.get(at);
    }
    long left = chance.below((int) all);
    int option = 0;
    for (; left >= weights.get(option); option++) {
      left -= weights.get(option);
    }
    return options.get(option);
  }

  /** One option, each as likely as the others. Not public API. */
  public Object anyOption(Chance chance) {
    return options instanceof Options<?> own ? own.drawn(chance) : chance.oneOf(options);
  }

  /** Any answer, evenly, whatever the default is. Not public API. */
  public List<?> anyAnswer(Chance chance) {
    if (count == 1) {
      return List.of(chance.oneOf(options));
    }
    List<Object> left = new ArrayList<>(options);
    List<Object> picks = new ArrayList<>(count);
    while (picks.size() < count) {
      picks.add(left.remove(chance.below(left.size())));
    }
    return picks;
  }

  /** A question with no default. */
  public static Question pickOne(String player, String kind, String prompt, List<?> options) {
    return new Question(player, kind, prompt, options, 1, null, false);
  }

  /** Asks for several different options, in order. Its default is to pick none. */
  public static Question pickInOrder(
      String player, String kind, String prompt, int count, List<?> options) {
    return new Question(player, kind, prompt, options, count, List.of(), false);
  }

  /** Asks for several different options, and has no default. */
  public static Question pickSeveral(
      String player, String kind, String prompt, int count, List<?> options) {
    return new Question(player, kind, prompt, options, count, null, false);
  }

  public Question withDefault(Object option) {
    if (!options.contains(option)) {
      throw new IllegalArgumentException("the default " + option + " is not among " + options);
    }
    return with(options, List.of(option), atOnce);
  }

  /**
   * This question, asked before any other rule fires. The phase goes on from there, with all its
   * facts.
   */
  public Question atOnce() {
    if (isRoll()) {
      throw new IllegalArgumentException(
          "a roll waits until the rules have come to rest, and cannot be made at once");
    }
    return with(options, defaults, true);
  }

  public boolean isAtOnce() {
    return atOnce;
  }

  /**
   * Takes some options away, as far as enough others are left. It is for a question that nobody has
   * seen yet, and changes nothing the second time. Not public API.
   */
  public void withhold(Predicate<Object> isDenied) {
    if (options instanceof Options<?> own && count == 1) {
      Optional<Options<?>> fewer = FewerOptions.of(own, isDenied);
      if (fewer.isPresent()) {
        narrowTo(fewer.get());
      }
      return;
    }
    List<Object> left = new ArrayList<>(options);
    for (int at = left.size() - 1; at >= 0 && left.size() > count; at--) {
      if (isDenied.test(left.get(at))) {
        left.remove(at);
      }
    }
    boolean hasOther = count > 1 || !isDenied.test(left.get(0));
    if (hasOther && left.size() < options.size()) {
      narrowTo(List.copyOf(left));
    }
  }

  private void narrowTo(List<?> fewer) {
    options = fewer;
    if (defaults != null && !fewer.containsAll(defaults)) {
      defaults = List.copyOf(fewer.subList(0, count));
    }
  }

  /** This question with each option in another form. Not public API. */
  public Question withOptions(List<?> converted) {
    List<?> usual =
        defaults == null
            ? null
            : defaults.stream().map(pick -> converted.get(options.indexOf(pick))).toList();
    return with(converted, usual, atOnce);
  }

  @Override
  public String getPlayer() {
    return player;
  }

  public String getKind() {
    return kind;
  }

  public String getPrompt() {
    return prompt;
  }

  public List<?> getOptions() {
    return options;
  }

  /** How many options to pick. */
  public int getCount() {
    return count;
  }

  /** What is picked if the player does not choose, or null if the player must. */
  public @Nullable List<?> getDefaults() {
    return defaults;
  }

  /** The options as players name them. */
  public List<String> optionNames() {
    return options.stream().map(String::valueOf).toList();
  }

  @Override
  public String toString() {
    return "the question \"" + kind + "\" to " + player;
  }

  /**
   * This question with a time limit. Its answer may then hold {@link #BLANK}, for rules to fill.
   */
  public Question timed(int seconds, boolean fromAsking) {
    Question timed = with(options, defaults, atOnce);
    timed.limit = new TimeLimit(seconds, fromAsking);
    return timed;
  }

  public Optional<TimeLimit> timeLimit() {
    return Optional.ofNullable(limit);
  }

  private Question with(List<?> others, @Nullable List<?> usual, boolean first) {
    Question changed = new Question(player, kind, prompt, others, count, usual, first);
    changed.limit = limit;
    return changed;
  }
}
