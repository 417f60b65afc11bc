package ruleboard.analysis.playtest;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import ruleboard.analysis.stats.Estimate;
import ruleboard.analysis.stats.Look;
import ruleboard.analysis.stats.Share;
import ruleboard.text.Words;

/**
 * Whether every seat has a fair share, within a tolerance.
 *
 * @param shares with intervals that hold together; none if the games say nothing of fairness
 * @param sentence the verdict in words, or empty if there is no question of it
 */
public record Fairness(Word word, List<Share> shares, String sentence) {
  /** With fewer careless choices than one in so many games, the verdict stands. */
  private static final int GAMES_A_DOUBT = 10;

  /** The three verdicts. */
  public enum Word {
    EVEN,
    UNEVEN,
    UNDECIDED;

    @JsonValue
    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public static Fairness of(Playtest playtest, Tally tally, Look look) {
    List<Estimate> standings = playtest.standings(tally);
    if (standings.size() < 2 || standings.get(0).cases() == 0) {
      return none("");
    }
    if (Set.copyOf(playtest.seats()).size() > 1) {
      return none(
          "The players differ in skill, so the wins do not show whether the board is fair.");
    }
    if (!areDoubtsRare(tally)) {
      return none(
          "There is no verdict on fairness: " + String.join("; ", tally.doubts.keySet()) + ".");
    }
    return of(standings, look, playtest.isForStakes() ? tally.scores.pot() : 0);
  }

  /** Takes the pot that the shares are of, in a game for stakes, and otherwise 0. */
  static Fairness of(List<Estimate> standings, Look look, double pot) {
    double fair = 1.0 / standings.size();
    double low = fair - look.margin();
    double high = fair + look.margin();
    List<Share> shares =
        standings.stream().map(each -> each.at(look.confidenceForAll(standings.size()))).toList();
    List<Share> bounds =
        standings.stream().map(each -> each.at(look.confidenceForBounds())).toList();
    Word word =
        shares.stream().anyMatch(share -> share.low() > high || share.high() < low)
            ? Word.UNEVEN
            : bounds.stream().allMatch(share -> share.low() >= low && share.high() <= high)
                ? Word.EVEN
                : Word.UNDECIDED;
    return new Fairness(word, shares, new Wording(look, fair, pot).of(word, shares, bounds));
  }

  /** Whether more games would be of no use. */
  public boolean isSettled() {
    return word != Word.UNDECIDED || shares.isEmpty();
  }

  /** Whether it is not shown to be even, and luck cannot explain some share. */
  boolean showsFavour() {
    return word != Word.EVEN
        && shares.stream().anyMatch(share -> share.excludes(1.0 / shares.size()));
  }

  static boolean areDoubtsRare(Tally tally) {
    return tally.doubts.values().stream().mapToLong(count -> count).sum() * GAMES_A_DOUBT
        <= tally.games;
  }

  private static Fairness none(String why) {
    return new Fairness(Word.UNDECIDED, List.of(), why);
  }

  private record Wording(Look look, double fair, double pot) {
    String of(Word word, List<Share> shares, List<Share> bounds) {
      String within =
          Words.exact(look.tolerance())
              + (look.tolerance() == 1 ? " point" : " points")
              + (pot == 0 ? "" : ", or " + score(look.margin()) + " a game");
      String lead = pot == 0 ? "a fair share of the wins is " + Share.percent(fair) + ", and " : "";
      String clear =
          shares.stream()
              .filter(share -> share.excludes(fair))
              .map(this::clause)
              .collect(joining(", and "));
      return switch (word) {
        case UNEVEN -> "It is uneven by more than %s: %s%s.".formatted(within, lead, clear);
        case EVEN -> "It is even within %s: %s%s.".formatted(within, lead, all(bounds));
        case UNDECIDED ->
            "It is undecided whether it is even within %s: %s%s. More games may tell."
                .formatted(within, lead, clear.isEmpty() ? all(shares) : clear);
      };
    }

    private String clause(Share share) {
      boolean more = share.share() > fair;
      if (pot == 0) {
        return "%s takes %s (%s)".formatted(share.name(), more ? "more" : "less", share.range());
      }
      return "%s %s %s a game (%s to %s)"
          .formatted(
              share.name(),
              more ? "gains" : "loses",
              score(share.share() - fair),
              score((more ? share.low() : share.high()) - fair),
              score((more ? share.high() : share.low()) - fair));
    }

    private String all(List<Share> shares) {
      double low = shares.stream().mapToDouble(Share::low).min().orElse(0);
      double high = shares.stream().mapToDouble(Share::high).max().orElse(1);
      return pot == 0
          ? "each takes between %s and %s".formatted(Share.percent(low), Share.percent(high))
          : "each gains or loses at most %s a game"
              .formatted(score(Math.max(fair - low, high - fair)));
    }

    private String score(double share) {
      return Words.decimal(Math.abs(share) * pot, 2);
    }
  }
}
