package ruleboard.game;

import java.util.List;
import java.util.regex.Pattern;
import ruleboard.facts.Question;

/** The port by which a kit says how people write its choices down. */
public interface Notation {
  Notation GENERAL = new Notation() {};

  /** The answers in a list of them, as typed. */
  default List<String> answersIn(String typed) {
    return split(typed, ";");
  }

  /** Whether a question's options are a hand of cards. */
  default boolean offersCards(Question question) {
    return false;
  }

  static List<String> split(String typed, String between) {
    return Pattern.compile(between)
        .splitAsStream(typed)
        .map(String::strip)
        .filter(answer -> !answer.isEmpty())
        .toList();
  }

  static Notation of(Game game) {
    return game.kit().port(Notation.class, GENERAL);
  }
}
