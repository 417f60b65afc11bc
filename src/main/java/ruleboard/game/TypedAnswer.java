package ruleboard.game;

import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import ruleboard.board.Square;
import ruleboard.facts.Options;
import ruleboard.facts.Question;

/** Reads what a person types as the picks of a choice. Whether they are legal is up to the game. */
public final class TypedAnswer {
  /** A card with its priority, or any other word. */
  private static final Pattern WORD =
      Pattern.compile("[^\\s,\\d][^\\s,]*\\s+\\d{2,}(?<!\\s1[01])\\b|[^\\s,]+");

  private TypedAnswer() {}

  /** Whether the options are listed with numbers, by which they may then be picked. */
  public static boolean isNumbered(Question question) {
    return !(question.getOptions() instanceof Options<?>)
        && !isYesOrNo(question)
        && question.optionNames().stream().noneMatch(name -> name.matches("\\d+"));
  }

  public static boolean isYesOrNo(Question question) {
    return question.getOptions().equals(List.of(Question.YES, Question.NO));
  }

  public static Choice read(Question question, String typed) {
    String text = typed.strip();
    List<String> words = List.of(text);
    if (text.isEmpty()) {
      words = List.of();
    } else if (question.getCount() > 1
        && text.matches("\\d+")
        && text.length() == question.getCount()) {
      words = text.chars().mapToObj(Character::toString).toList();
    } else if (question.getCount() > 1) {
      words =
          text.contains(",")
              ? Pattern.compile("\\s*,\\s*").splitAsStream(text).toList()
              : WORD.matcher(text).results().map(MatchResult::group).toList();
    }
    return Choice.of(question, words.stream().map(word -> option(question, word)).toList());
  }

  private static String option(Question question, String word) {
    String typed = word.toLowerCase(Locale.ROOT);
    if (typed.matches("\\d{1,4}") && isNumbered(question)) {
      int number = Integer.parseInt(typed);
      return number >= 1 && number <= question.getOptions().size()
          ? question.optionNames().get(number - 1)
          : word;
    }
    if (isYesOrNo(question) && typed.matches("[yn]")) {
      return typed.equals("y") ? Question.YES : Question.NO;
    }
    if (typed.matches("[a-z]{1,2}")) {
      // A column stands for its square where only one is open, as under gravity.
      List<?> inColumn =
          question.getOptions().stream()
              .filter(
                  option ->
                      option instanceof Square at && Square.columnName(at.column()).equals(typed))
              .toList();
      return inColumn.size() == 1 ? inColumn.get(0).toString() : word;
    }
    return word;
  }
}
