package ruleboard.facts;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import ruleboard.board.PublicApi;
import ruleboard.board.Square;

/** What a player picked from a {@link Question}'s options. A rule deletes it once it is used. */
@PublicApi
public final class Answer implements Owned {
  private final Question question;
  private final List<?> picks;

  public Answer(Question question, List<?> picks) {
    this.question = question;
    this.picks = picks;
  }

  @Override
  public String getPlayer() {
    return question.getPlayer();
  }

  public String getKind() {
    return question.getKind();
  }

  public List<?> getPicks() {
    return picks;
  }

  /** The first pick, or null if there is none. */
  public @Nullable Object getPick() {
    return picks.isEmpty() ? null : picks.get(0);
  }

  /** The first pick if it is a square, or else null. */
  public @Nullable Square getSquare() {
    return getPick() instanceof Square square ? square : null;
  }

  /** The first pick if it is a whole number, such as a roll, or else 0. */
  public int getNumber() {
    return getPick() instanceof Integer number ? number : 0;
  }

  public boolean isYes() {
    return Question.YES.equals(getPick());
  }

  @Override
  public String toString() {
    return "the answer " + picks + " from " + getPlayer();
  }

  /** Whether time ran out before every place was filled. */
  public boolean isTimedOut() {
    return question.timeLimit().isPresent() && picks.contains(Question.BLANK);
  }

  /** This answer with its empty places filled at random from the options that are left. */
  public Answer filledBy(Chance chance) {
    List<Object> left = new ArrayList<>(question.getOptions());
    picks.forEach(left::remove);
    return new Answer(
        question,
        picks.stream()
            .map(
                pick -> pick.equals(Question.BLANK) ? left.remove(chance.below(left.size())) : pick)
            .toList());
  }

  /** Whether chance gave it. Not public API. */
  public boolean isRoll() {
    return question.isRoll();
  }
}
