package ruleboard.formats.records;

import java.util.Locale;
import java.util.OptionalDouble;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The result that a record gives.
 *
 * @param text as it is written, or nothing
 * @param margin the winner's lead, where the record says that the points were counted
 */
public record RecordedResult(String text, Says says, OptionalDouble margin) {
  static final RecordedResult NONE = new RecordedResult("", Says.NOTHING, OptionalDouble.empty());

  private static final Pattern SCORE = Pattern.compile("(\\d{1,3})\\s*-\\s*(\\d{1,3})");
  private static final Pattern LEAD = Pattern.compile("\\+\\s*(\\d{1,4}(?:[.,]\\d{1,3})?)$");

  /** Who won. The first player is the one who begins the usual game. */
  public enum Says {
    NOTHING,
    FIRST,
    SECOND,
    DRAW,
    VOID
  }

  /** The result in a tag, unless the one after the moves names another winner. */
  static RecordedResult ofScores(String tag, String ending) {
    RecordedResult tagged = ofScore(tag);
    Says ended = ofScore(ending).says;
    return ended == Says.NOTHING || tagged.says == Says.NOTHING || ended == tagged.says
        ? tagged
        : new RecordedResult(
            tag + " in its tag and " + ending + " after its moves",
            Says.NOTHING,
            OptionalDouble.empty());
  }

  /** As PGN and PDN write it: the first player's points, and the second's. */
  static RecordedResult ofScore(String text) {
    Matcher score = SCORE.matcher(text);
    Says says = text.matches("(?i)(1/2|½)(\\s*-\\s*(1/2|½))?|draw|=") ? Says.DRAW : Says.NOTHING;
    if (score.matches()) {
      int first = Integer.parseInt(score.group(1));
      int second = Integer.parseInt(score.group(2));
      Says even = first == 0 ? Says.VOID : Says.DRAW;
      says = first == second ? even : first > second ? Says.FIRST : Says.SECOND;
    }
    return new RecordedResult(text.replace("*", ""), says, OptionalDouble.empty());
  }

  /** As SGF writes it: the winner's colour, and by how much or how. */
  static RecordedResult ofColour(String text) {
    String word = text.toLowerCase(Locale.ROOT);
    Says says = Says.NOTHING;
    if (word.matches("(?s)(b|black)\\b.*|[黑黒흑].*")) {
      says = Says.FIRST;
    } else if (word.matches("(?s)(w|white)\\b.*|[白백].*")) {
      says = Says.SECOND;
    } else if (word.matches("0|draw|jigo")) {
      says = Says.DRAW;
    } else if (word.equals("void")) {
      says = Says.VOID;
    }
    Matcher lead = LEAD.matcher(word);
    return new RecordedResult(
        text,
        says,
        lead.find()
            ? OptionalDouble.of(
                SgfGame.inPoints(Double.parseDouble(lead.group(1).replace(',', '.'))))
            : OptionalDouble.empty());
  }
}
