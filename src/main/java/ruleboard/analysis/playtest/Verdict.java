package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import ruleboard.game.Seat;
import ruleboard.kit.Terms;
import ruleboard.text.Words;

/**
 * Says what a playtest shows, and no more.
 *
 * @param results each player's wins, then the draws and the unfinished games
 */
record Verdict(Terms terms, List<Seat> seats, int games, List<Share> results) {
  private static final double MOST_SHARED = 1.1;

  /** Takes what is to be said of fairness, if that does not follow from the wins. */
  List<String> with(Report.Length length, Report.Harm deaths, Optional<String> ofFairness) {
    if (games == 0) {
      return List.of("No game was played to its end, so nothing is known.");
    }
    List<Share> wins = results.subList(0, seats.size());
    int won =
        games - results.subList(seats.size(), results.size()).stream().mapToInt(Share::count).sum();
    List<String> sentences = new ArrayList<>(List.of(winnable(won)));
    if (ofFairness.isPresent()) {
      sentences.add(ofFairness.get());
    } else if (won > 0 && seats.size() > 1) {
      sentences.add(fairness(wins, won));
    }
    sentences.add(length(length));
    if (deaths.perGame() > 0) {
      sentences.add(
          String.format(
              Locale.ROOT,
              "These games had %.1f deaths each; the commonest cause was %s, and the deadliest square %s.",
              deaths.perGame(),
              deaths.byCause().keySet().iterator().next(),
              deaths.bySquare().keySet().iterator().next()));
    }
    return sentences;
  }

  private String winnable(int won) {
    Share decided = Share.of("won", won, games);
    if (won == 0) {
      return "Nobody won any of these games: for such players the chance of a winner is at most %s."
          .formatted(Share.percent(decided.high()));
    }
    return "It can be won: %s of games end with a winner (%s)."
        .formatted(Share.percent(decided.share()), decided.range());
  }

  /** Looking at several docks gives luck several tries, so each interval is widened to match. */
  private String fairness(List<Share> wins, int won) {
    if (Set.copyOf(seats).size() > 1) {
      return "The players differ in skill, so the wins do not show whether the board is fair.";
    }
    int all = wins.stream().mapToInt(Share::count).sum();
    // Wins that are often shared are no longer nearly independent, as the intervals need.
    if (all > won * MOST_SHARED) {
      return "Many wins are shared, so they do not show whether the board is fair to each player.";
    }
    double even = 1.0 / wins.size();
    double confidence = Share.confidenceForEachOf(wins.size() == 2 ? 1 : wins.size());
    List<Share> ofWins =
        wins.stream().map(each -> Share.exact(each.name(), each.count(), all, confidence)).toList();
    List<String> clauses = new ArrayList<>();
    for (Share share : ofWins) {
      if (share.low() > even || share.high() < even) {
        clauses.add(
            "%s takes %s (%s)"
                .formatted(share.name(), share.low() > even ? "more" : "less", share.range()));
      }
    }
    if (!clauses.isEmpty()) {
      return "It is not even: a fair share of the wins is %s, but %s."
          .formatted(Share.percent(even), String.join(", and ", clauses));
    }
    return "No %s is shown to be favoured: a fair share of the wins is %s, and each takes between %s and %s."
        .formatted(
            terms.seat().isEmpty() ? "player" : terms.seat(),
            Share.percent(even),
            Share.percent(ofWins.stream().mapToDouble(Share::low).min().orElse(0)),
            Share.percent(ofWins.stream().mapToDouble(Share::high).max().orElse(1)));
  }

  private String length(Report.Length length) {
    if (length.shortest() == length.longest()) {
      return "Each of these games took %s.".formatted(Words.count(length.shortest(), terms.turn()));
    }
    return "The median game took %s, and at least eight in ten took %s."
        .formatted(
            Words.count(length.median(), terms.turn()),
            length.tenth() == length.ninetieth()
                ? "just that"
                : length.tenth() + " to " + length.ninetieth());
  }
}
