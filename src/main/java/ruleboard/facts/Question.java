package ruleboard.facts;

import java.util.List;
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

  private static final List<String> YES_OR_NO = List.of(YES, NO);

  private final String player;
  private final String kind;
  private final String prompt;
  private final List<?> options;
  private final int count;
  private final @Nullable List<?> defaults;
  private final boolean atOnce;

  private Question(
      String player,
      String kind,
      String prompt,
      List<?> options,
      int count,
      @Nullable List<?> defaults,
      boolean atOnce) {
    if (count < 1 || count > options.size()) {
      throw new IllegalArgumentException(
          "the question \"%s\" asks for %d of %d options".formatted(kind, count, options.size()));
    }
    this.player = player;
    this.kind = kind;
    this.prompt = prompt;
    this.options = options instanceof Options ? options : List.copyOf(options);
    this.count = count;
    this.defaults = defaults;
    this.atOnce = atOnce;
  }

  /** A question whose default is no. */
  public static Question yesOrNo(String player, String kind, String prompt) {
    return new Question(player, kind, prompt, YES_OR_NO, 1, List.of(NO), false);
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

  public Question withDefault(Object option) {
    if (!options.contains(option)) {
      throw new IllegalArgumentException("the default " + option + " is not among " + options);
    }
    return new Question(player, kind, prompt, options, count, List.of(option), atOnce);
  }

  /**
   * This question, asked before any other rule fires. The phase goes on from there, with all its
   * facts.
   */
  public Question atOnce() {
    return new Question(player, kind, prompt, options, count, defaults, true);
  }

  public boolean isAtOnce() {
    return atOnce;
  }

  /** This question with each option in another form. Not public API. */
  public Question withOptions(List<?> converted) {
    List<?> usual =
        defaults == null
            ? null
            : defaults.stream().map(pick -> converted.get(options.indexOf(pick))).toList();
    return new Question(player, kind, prompt, converted, count, usual, atOnce);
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
}
