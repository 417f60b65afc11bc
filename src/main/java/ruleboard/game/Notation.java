package ruleboard.game;

import java.util.List;
import java.util.regex.Pattern;
import ruleboard.facts.Question;

/** The port by which a kit says how people write its choices down. */
public interface Notation {
  Notation GENERAL = new Notation() {};

  /** What stands for one answer, or for several run together, in a list as typed. */
  default Pattern words() {
    return Pattern.compile("[^;\\s](?:[^;]*[^;\\s])?");
  }

  /** The answers that a word stands for, if it is no option as it is written. */
  default List<String> spelledOut(String word, Game game) {
    return List.of(word);
  }

  /** Whether a question's options are a hand of cards. */
  default boolean offersCards(Question question) {
    return false;
  }

  static Notation of(Game game) {
    return game.kit().port(Notation.class, GENERAL);
  }

  static List<String> split(String typed, String between) {
    return Pattern.compile(between)
        .splitAsStream(typed)
        .map(String::strip)
        .filter(answer -> !answer.isEmpty())
        .toList();
  }
}
