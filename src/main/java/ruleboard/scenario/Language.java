package ruleboard.scenario;

import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import ruleboard.text.NearWord;

/**
 * One language's list of steps, and its words. It is read from {@code CODE.yaml} beside this class.
 *
 * @param code the name that Gherkin's {@code # language:} line gives it
 * @param sections the phrases, under the headings by which {@code ruleboard steps} lists them
 * @param words its own words for the English ones in tables and cards; the first is shown
 */
public record Language(
    String code, Map<String, List<Phrase>> sections, Map<String, List<String>> words) {
  public static final List<Language> ALL =
      Stream.of("en", "no", "da", "zh").map(Language::read).toList();

  /**
   * One step in one language.
   *
   * @param step the name of its annotated method
   * @param example Gherkin that uses it, with any table or doc string
   * @param names what each of its quoted values names, such as a {@code rule}; only English says
   * @param columns those that its table may have; only English says
   */
  public record Phrase(
      String step,
      String example,
      @Nullable String note,
      @Nullable List<String> names,
      @Nullable List<String> columns) {
    /** What the step has below it. */
    public Below below() {
      if (example.contains("\"\"\"")) {
        return Below.DOC_STRING;
      }
      return example.contains("|") ? Below.TABLE : Below.NOTHING;
    }

    /** The example's first line, without its keyword. */
    public String sentence() {
      String line = example.lines().findFirst().orElse("");
      return line.substring(line.indexOf(' ') + 1);
    }
  }

  /** What may stand below a step. */
  public enum Below {
    NOTHING,
    TABLE,
    DOC_STRING
  }

  /** The language of a code such as {@code zh-CN}, or English if it has no steps of its own. */
  public static Language of(String code) {
    return ALL.stream()
        .filter(language -> language.code.equalsIgnoreCase(code.replace('_', '-')))
        .findFirst()
        .orElse(ALL.get(0));
  }

  public List<Phrase> phrases() {
    return sections.values().stream().flatMap(List::stream).toList();
  }

  /** What each quoted value of a step names. */
  public static List<String> namedBy(String step) {
    return inEnglish(step).map(Phrase::names).orElse(List.of());
  }

  /** The columns that the table of a step may have, in English. */
  public static List<String> columnsOf(String step) {
    return inEnglish(step).map(Phrase::columns).orElse(List.of());
  }

  private static Optional<Phrase> inEnglish(String step) {
    return ALL.get(0).phrases().stream().filter(phrase -> phrase.step().equals(step)).findFirst();
  }

  /** The English for a word of any language, in lower case; an unknown word stays as it is. */
  public static String english(String word) {
    String folded = word.strip().toLowerCase(Locale.ROOT);
    for (Language language : ALL) {
      for (Map.Entry<String, List<String>> entry : language.words.entrySet()) {
        if (entry.getValue().contains(folded)) {
          return entry.getKey();
        }
      }
    }
    return folded;
  }

  /** Words such as {@code left 70, move1 490} in this language. */
  public String say(String english) {
    return Pattern.compile("[\\w-]+")
        .matcher(english)
        .replaceAll(word -> words.getOrDefault(word.group(), List.of(word.group())).get(0));
  }

  /** The end of a message about an unknown word: the nearest of those allowed. */
  public String hint(String typed, Collection<String> english) {
    return NearWord.hint(typed, english.stream().map(this::say).toList());
  }

  private static Language read(String name) {
    try (InputStream in = Language.class.getResourceAsStream(name + ".yaml")) {
      return new YAMLMapper().readValue(in, Language.class);
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }

  /** The code that Gherkin has for a language that people also know by another. */
  public static Optional<String> nearCode(String typed) {
    return Optional.ofNullable(
        Map.of(
                "nb", "no", "nn", "no", "no", "no", "dk", "da", "da", "da", "zh", "zh-CN", "cn",
                "zh-CN", "en", "en")
            .get(typed.toLowerCase(Locale.ROOT).replaceFirst("[-_].*", "")));
  }
}
