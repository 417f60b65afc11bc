package ruleboard.scenario.run;

import java.text.Normalizer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import ruleboard.scenario.Language;
import ruleboard.text.Lookalikes;

/** Words for a tester what Cucumber would say to a programmer. */
final class NotRun {
  private NotRun() {}

  /** Takes what stands below the step. */
  static String why(String text, OwnSteps own, Language.Below given, @Nullable Throwable error) {
    Language.Phrase phrase = Phrasings.matching(text).orElse(null);
    if (phrase == null) {
      if (Phrasings.matching(
              Normalizer.normalize(text, Normalizer.Form.NFKC)
                  .replaceAll("[“”„]", "\"")
                  .replaceAll("\\p{Cf}", ""))
          .isPresent()) {
        return "this step is undefined" + Lookalikes.hint(text, "it");
      }
      return "this step is undefined; did you mean:\n  %s\n\"ruleboard steps\" lists them all"
          .formatted(StepList.nearest(text, own));
    }
    if (given != phrase.below()) {
      String needs =
          switch (phrase.below()) {
            case NOTHING -> "no table or doc string";
            case TABLE -> "a table";
            case DOC_STRING -> "a doc string";
          };
      return "this step takes %s; for example:\n%s"
          .formatted(needs, phrase.example().indent(2).stripTrailing());
    }
    return ExceptionUtils.indexOfType(error, NumberFormatException.class) >= 0
        ? "a number in this step is too large, or begins with a zero"
        : "internal error: " + error;
  }
}
