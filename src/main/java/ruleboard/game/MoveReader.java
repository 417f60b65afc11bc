package ruleboard.game;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import ruleboard.facts.Question;
import ruleboard.text.Word;

/**
 * Reads moves as players write them. What a word means can depend on the position, so it goes move
 * by move.
 */
public final class MoveReader {
  public static final String PASS = "pass";

  /**
   * The words of a game in turns: all but spaces, semicolons, the numbers of moves and "e.p.". What
   * 1.5 means is left to the question.
   */
  public static final Pattern OF_TURNS =
      Pattern.compile(
          "(?<![^\\s;])(?:\\d++\\.++(?!\\d++(?![^\\s;,])))?+(?!e\\.p\\.)([^\\s;]*[^\\s;,]),*");

  /**
   * A move as it is written, and the choice that it stands for, which the rules may yet refuse.
   *
   * @param number its place among the written moves, from 1; that of the next for an implied pass
   */
  public record Read(Word word, int number, Choice choice) {}

  /** Rules under which nobody can ever do more would never get to the next move. */
  private static final int MOST_PASSES_IN_A_ROW = 1_000;

  private final Game game;
  private final Deque<Word> left;
  private int number;
  private int impliedPasses;

  public MoveReader(Game game, List<Word> words) {
    this.game = game;
    left = new ArrayDeque<>(words);
  }

  public static MoveReader of(Game game, String typed) {
    return new MoveReader(
        game,
        Notation.of(game)
            .words()
            .matcher(typed)
            .results()
            .map(found -> new Word(found.group(found.groupCount()), found.start(), true))
            .toList());
  }

  public boolean hasNext() {
    return !left.isEmpty();
  }

  /** The next move, as an answer to a question. A pass that is forced need not be written. */
  public Read next(Optional<Question> question) {
    if (question
            .filter(
                open -> open.getOptions().size() == 1 && open.optionNames().equals(List.of(PASS)))
            .isPresent()
        && legal(question.get(), left.element().text()).isEmpty()
        && ++impliedPasses <= MOST_PASSES_IN_A_ROW) {
      return new Read(
          new Word(PASS, left.element().offset(), false),
          number + 1,
          Choice.of(question.get(), PASS));
    }
    return written(question);
  }

  /** The next move as it is written, with nothing implied. */
  public Read written(Optional<Question> question) {
    impliedPasses = 0;
    Word word = left.remove();
    String text = word.text();
    if (question.isPresent() && legal(question.get(), text).isEmpty()) {
      // Where no option is a fraction, 1.5 is the move 5 with its number.
      text =
          question.get().optionNames().stream().anyMatch(name -> name.matches("\\d+\\.\\d+"))
              ? text
              : text.replaceFirst("^\\d+\\.+(?=\\d+$)", "");
    }
    while (question.isPresent() && legal(question.get(), text).isEmpty()) {
      List<String> parts = Notation.of(game).spelledOut(text, game);
      if (parts.size() == 1 && parts.get(0).equalsIgnoreCase(text)) {
        // A comma is part of a move only where the game gives it a meaning.
        parts =
            question.get().getCount() > 1
                ? parts
                : Pattern.compile(",").splitAsStream(text).filter(part -> !part.isEmpty()).toList();
      }
      if (parts.isEmpty() || (parts.size() == 1 && parts.get(0).equalsIgnoreCase(text))) {
        break;
      }
      for (int at = parts.size() - 1; at > 0; at--) {
        left.push(new Word(parts.get(at), word.offset(), false));
      }
      text = parts.get(0);
      word = parts.size() > 1 ? new Word(text, word.offset(), false) : word;
    }
    String move = text;
    return new Read(
        word,
        ++number,
        question
            .map(open -> legal(open, move).orElseGet(() -> TypedAnswer.read(open, move)))
            .orElse(new Choice("", "move", List.of(move))));
  }

  /** The choice by its options' full names, if the question allows it. */
  private static Optional<Choice> legal(Question question, String text) {
    try {
      return Optional.of(
          Choice.of(question, Picks.of(question, TypedAnswer.read(question, text).picks())));
    } catch (Picks.Refusal refused) {
      return Optional.empty();
    }
  }
}
