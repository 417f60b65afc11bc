package ruleboard.game;

import java.util.Arrays;
import java.util.List;
import ruleboard.board.PublicApi;
import ruleboard.facts.Question;

/**
 * A player's answer to a question.
 *
 * @param kind the kind of the question, such as {@code move} or {@code program}
 * @param picks the options, by name and in order; none takes the question's default
 */
@PublicApi
public record Choice(String player, String kind, List<String> picks) {
  public Choice {
    picks = List.copyOf(picks);
  }

  public static Choice of(Question question, String... picks) {
    return of(question, List.of(picks));
  }

  /** Picks options of a question, or their names. */
  public static Choice of(Question question, List<?> picks) {
    String[] names = new String[picks.size()];
    Arrays.setAll(names, at -> String.valueOf(picks.get(at)));
    return new Choice(question.getPlayer(), question.getKind(), List.of(names));
  }

  /** Whether this is for a question. Not public API. */
  public boolean answers(Question question) {
    return question.getPlayer().equals(player) && question.getKind().equals(kind);
  }

  @Override
  public String toString() {
    return player + " " + kind + ": " + (picks.isEmpty() ? "default" : String.join(", ", picks));
  }
}
