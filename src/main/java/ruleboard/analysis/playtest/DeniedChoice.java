package ruleboard.analysis.playtest;

import java.util.List;
import java.util.function.Predicate;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.Strings;
import ruleboard.facts.Denial;
import ruleboard.facts.Question;

/**
 * What a designer denies a player: a kind of option, or one by its name, either perhaps after the
 * kind of its question; or a question, of which only the default is then left.
 */
public record DeniedChoice(String player, String choice, Observer observer) implements Denial {
  public DeniedChoice {
    choice = StringUtils.normalizeSpace(choice);
  }

  @Override
  public Predicate<Object> optionsOf(Question question) {
    List<?> defaults = question.getDefaults();
    if (choice.equalsIgnoreCase(question.getKind()) && defaults != null && !defaults.isEmpty()) {
      return option -> !String.valueOf(defaults.get(0)).equals(option.toString());
    }
    String bare = Strings.CI.removeStart(choice, question.getKind() + " ");
    return option -> {
      for (String kind : observer.kindsOf(option)) {
        if (kind.equalsIgnoreCase(bare) || kind.equalsIgnoreCase(choice)) {
          return true;
        }
      }
      return option.toString().equalsIgnoreCase(bare);
    };
  }
}
