package ruleboard.analysis.study;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import ruleboard.board.BadInputException;
import ruleboard.board.Location;
import ruleboard.board.Problem;
import ruleboard.game.Game;
import ruleboard.pack.RuleOptions;
import ruleboard.pack.Setting;
import ruleboard.text.Findings;
import ruleboard.text.NearWord;
import ruleboard.text.yaml.Scalars;

/** A setting, or the number of players, with the values to try. */
public record Variation(String name, List<String> values) {
  public static final String PLAYERS = "players";
  public static final Location OPTION = Location.of("--vary");

  /** The most boards that one run may have. */
  public static final int MOST = 200;

  private static final String NUMBER = "\\s*([+-]?\\d{1,9}(?:\\.\\d{1,9})?)\\s*";
  private static final Pattern RANGE =
      Pattern.compile(NUMBER + "\\.\\." + NUMBER + "(?::" + NUMBER + ")?");

  /**
   * Reads {@code NAME=0,4,8}, {@code NAME=0..8}, {@code NAME=0..8:2}, or a name alone.
   *
   * @param others the names that are allowed beside the game's settings, for a hint
   */
  public static Variation parse(String typed, Game game, List<String> others) {
    String written = StringUtils.substringBefore(typed, "=").strip();
    Map<String, Setting> settings = game.rulebook().settings();
    List<String> known = Stream.concat(settings.keySet().stream(), others.stream()).toList();
    String name =
        Scalars.among(written, known)
            .orElseThrow(
                () ->
                    refusal(
                        "there is no "
                            + Findings.quoted(written)
                            + " to vary"
                            + (known.isEmpty()
                                ? "; this game has no settings"
                                : NearWord.hint(written, known))));
    Setting setting = settings.get(name);
    if (setting == null && !name.equals(PLAYERS)) {
      throw refusal(name + " takes no values");
    }
    if (typed.contains("=")) {
      return new Variation(
          name,
          Stream.of(StringUtils.substringAfter(typed, "=").split(",", -1))
              .flatMap(Variation::valuesOf)
              .distinct()
              .toList());
    }
    List<String> usual =
        setting != null
            ? setting.worthTrying()
            : IntStream.rangeClosed(game.minPlayers(), game.maxPlayers())
                .mapToObj(String::valueOf)
                .toList();
    if (usual.isEmpty()) {
      throw refusal("say which values to try, as in %s=one,another".formatted(name));
    }
    return new Variation(name, usual);
  }

  /** Every way to pick a value of each. */
  public static List<Map<String, String>> combinations(List<Variation> all) {
    List<Map<String, String>> sofar = List.of(Map.of());
    for (Variation each : all) {
      if (sofar.get(0).containsKey(each.name)) {
        throw refusal(each.name + " is varied twice; list its values with commas");
      }
      if ((long) sofar.size() * each.values.size() > MOST) {
        throw refusal("these values make more than " + MOST + " boards; give fewer");
      }
      sofar =
          sofar.stream()
              .flatMap(
                  earlier -> each.values.stream().map(value -> plus(earlier, each.name, value)))
              .toList();
    }
    return sofar;
  }

  /** Reads something under a value, and lays a refusal of that value at this option's door. */
  public static <T> T refusing(Supplier<T> reading) {
    try {
      return reading.get();
    } catch (BadInputException bad) {
      throw new BadInputException(
          bad.problems().stream()
              .map(
                  problem ->
                      problem.location().file().equals("--set")
                          ? Problem.error(OPTION, problem.message())
                          : problem)
              .toList());
    }
  }

  public static void refuseFixed(Collection<String> varied, RuleOptions options) {
    for (String name : varied) {
      if (Scalars.among(name, options.settings().keySet()).isPresent()) {
        throw refusal(name + " is fixed by --set");
      }
    }
  }

  public static BadInputException refusal(String message) {
    return new BadInputException(OPTION, message);
  }

  private static Map<String, String> plus(Map<String, String> earlier, String name, String value) {
    Map<String, String> more = new LinkedHashMap<>(earlier);
    more.put(name, value);
    return more;
  }

  private static Stream<String> valuesOf(String typed) {
    Matcher range = RANGE.matcher(typed);
    if (!range.matches()) {
      if (typed.isBlank() || typed.contains("..")) {
        throw refusal(
            Findings.quoted(typed)
                + " is no value or range; write values as in 0,4,8 or 0..8 or 0..8:2");
      }
      return Stream.of(typed.strip());
    }
    BigDecimal low = new BigDecimal(range.group(1));
    BigDecimal high = new BigDecimal(range.group(2));
    BigDecimal step = range.group(3) == null ? BigDecimal.ONE : new BigDecimal(range.group(3));
    if (step.signum() <= 0 || low.compareTo(high) > 0) {
      throw refusal("the range " + typed.strip() + " must go upwards, by a step above 0");
    }
    if (range.group(3) == null && high.subtract(low).remainder(step).signum() != 0) {
      throw refusal(
          "steps of 1 do not reach the end of %1$s; give a step, as in %1$s:0.5"
              .formatted(typed.strip()));
    }
    return Stream.iterate(low, value -> value.compareTo(high) <= 0, step::add)
        .limit(MOST + 1)
        .map(BigDecimal::toPlainString);
  }
}
