package ruleboard.scenario.run;

import io.cucumber.plugin.event.DataTableArgument;
import io.cucumber.plugin.event.DocStringArgument;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Location;

/**
 * A step as it stands in a feature, which need not parse as a whole.
 *
 * @param text without its keyword
 * @param below where the text of its doc string begins
 */
public record WrittenStep(
    String text,
    Location location,
    @Nullable List<List<String>> table,
    @Nullable String docString,
    Location below) {
  static WrittenStep of(io.cucumber.core.gherkin.Step step, FeatureFile file) {
    Location place = file.locate(step.getLine());
    String text = OwnStepCalls.unmarked(step.getText());
    if (step.getArgument() instanceof DocStringArgument doc) {
      Location quotes = file.locate(doc.getLine());
      return new WrittenStep(
          text,
          place,
          null,
          doc.getContent(),
          new Location(quotes.file(), quotes.line() + 1, quotes.column()));
    }
    return new WrittenStep(
        text,
        place,
        step.getArgument() instanceof DataTableArgument table ? table.cells() : null,
        null,
        place);
  }
}
