package ruleboard.scenario.run;

import io.cucumber.cucumberexpressions.ExpressionFactory;
import io.cucumber.cucumberexpressions.ParameterTypeRegistry;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import ruleboard.scenario.Language;

/** The expressions on the step methods, read only when steps are listed or one is in doubt. */
public final class Phrasings {
  private static final ExpressionFactory EXPRESSIONS =
      new ExpressionFactory(new ParameterTypeRegistry(Locale.ENGLISH));

  private static final Map<String, io.cucumber.cucumberexpressions.Expression> MATCHERS =
      new ConcurrentHashMap<>();

  public static final List<Phrasing> ALL =
      StepFactory.stepClasses().stream()
          .flatMap(type -> Stream.of(type.getDeclaredMethods()))
          .flatMap(
              method ->
                  Stream.of(method.getAnnotations()).flatMap(keyword -> read(method, keyword)))
          .toList();

  private Phrasings() {}

  /** One way to say a step. */
  public record Phrasing(Language language, Method method, String expression, Pattern pattern) {
    public String step() {
      return method.getName();
    }

    /** The values for its method, with numbers read as its language writes them. */
    List<Object> valuesIn(String text) {
      return MATCHERS
          .computeIfAbsent(
              language.code() + expression,
              unused ->
                  new ExpressionFactory(
                          new ParameterTypeRegistry(Locale.forLanguageTag(language.code())))
                      .createExpression(expression))
          .match(text)
          .stream()
          .<Object>map(value -> value.getValue())
          .toList();
    }
  }

  /** The first expression of a step in a language. */
  public static String expression(Language language, String step) {
    return ALL.stream()
        .filter(phrasing -> phrasing.language().equals(language) && phrasing.step().equals(step))
        .findFirst()
        .orElseThrow()
        .expression();
  }

  /** The entry of the step that a text says. */
  public static Optional<Language.Phrase> matching(String text) {
    return ALL.stream()
        .filter(phrasing -> phrasing.pattern().matcher(text).matches())
        .flatMap(
            phrasing ->
                phrasing.language().phrases().stream()
                    .filter(phrase -> phrase.step().equals(phrasing.step())))
        .findFirst();
  }

  /** Each keyword is an annotation in its language's package, and holds itself when repeated. */
  private static Stream<Phrasing> read(Method method, Annotation keyword) {
    Object value;
    try {
      value = keyword.annotationType().getMethod("value").invoke(keyword);
    } catch (ReflectiveOperationException error) {
      throw new IllegalStateException(keyword + " is no Gherkin keyword", error);
    }
    if (value instanceof Annotation[] repeated) {
      return Stream.of(repeated).flatMap(each -> read(method, each));
    }
    String home = keyword.annotationType().getPackageName();
    Language language = Language.of(home.substring(home.lastIndexOf('.') + 1));
    String expression = value.toString();
    return Stream.of(
        new Phrasing(
            language, method, expression, EXPRESSIONS.createExpression(expression).getRegexp()));
  }
}
