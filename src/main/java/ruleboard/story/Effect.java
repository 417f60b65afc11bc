package ruleboard.story;

import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.Square;

/**
 * Something that a player would notice.
 *
 * @param subject who or what it is about, such as "robot 2"
 * @param words the rest of its sentence, such as "turns to face east"
 * @param cause what brought it about, if that is worth telling
 * @param squares those that it concerns; for a move, where it began and where it ended
 */
public record Effect(
    Kind kind,
    String subject,
    String words,
    @Nullable String player,
    String cause,
    List<String> squares) {
  /** How an effect fits in with those around it. */
  public enum Kind {
    /** It begins a piece's turn or a deed with cards, and so a new sentence. */
    TURN,
    /** Moves of one piece in a row are told as one. */
    MOVE,
    /** A move did not happen. The rule that says so is the reason. */
    STOP,
    /** It only repeats the choice that was made, or the result. */
    ECHO,
    OTHER
  }

  public static Effect of(String subject, String words, @Nullable String player) {
    return new Effect(Kind.OTHER, subject, words, player, "", List.of());
  }

  public static Effect move(String subject, String from, String to, @Nullable String player) {
    String words = "moves from " + from + (Square.parse(to).isPresent() ? " to " : " ") + to;
    return new Effect(Kind.MOVE, subject, words, player, "", List.of(from, to));
  }

  public Effect as(Kind other) {
    return new Effect(other, subject, words, player, cause, squares);
  }

  public Effect because(String why) {
    return new Effect(kind, subject, words, player, why, squares);
  }

  public Effect on(List<String> where) {
    return new Effect(kind, subject, words, player, cause, where);
  }

  @Override
  public String toString() {
    return subject + " " + words;
  }
}
