package ruleboard.analysis.playtest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import ruleboard.analysis.stats.Share;
import ruleboard.analysis.watch.SeatFigures;
import ruleboard.seam.Terms;
import ruleboard.text.Words;

/** Says what a playtest shows, and no more. */
record Verdict(Terms terms, Tally tally, SeatFigures figures) {

  List<String> with(Fairness fairness, Report.Length length, Report.Harm deaths) {
    if (tally.games == 0) {
      return List.of("No game was played to its end, so nothing is known.");
    }
    List<String> sentences = new ArrayList<>(List.of(winnable(tally.won())));
    if (tally.unfinished > 0) {
      sentences.add(
          "A rule, or the limit on a game's length, left %s unfinished."
              .formatted(Words.count(tally.unfinished, "game")));
    }
    if (!fairness.sentence().isEmpty()) {
      sentences.add(fairness.sentence());
    }
    sentences.addAll(reasons(fairness));
    sentences.add(length(length));
    if (deaths.perGame() > 0) {
      sentences.add(
          String.format(
              Locale.ROOT,
              "These games had %s deaths each; the commonest cause was %s, and the deadliest square %s.",
              Words.decimal(deaths.perGame(), deaths.perGame() < 0.1 ? 3 : 1),
              deaths.byCause().keySet().iterator().next(),
              deaths.bySquare().keySet().iterator().next()));
    }
    int doubts = tally.doubts.values().stream().mapToInt(count -> count).sum();
    if (doubts > 0 && Fairness.areDoubtsRare(tally)) {
      sentences.add(
          "In %s, %s."
              .formatted(Words.count(doubts, "choice"), String.join("; ", tally.doubts.keySet())));
    }
    return sentences;
  }

  /** Why a seat is favoured, as far as the games show. The seats of teams are not told apart. */
  private List<String> reasons(Fairness fairness) {
    List<String> names = tally.players.stream().map(terms::seatOf).toList();
    List<Share> shares = fairness.shares();
    if (!fairness.showsFavour() || !shares.stream().map(Share::name).toList().equals(names)) {
      return List.of();
    }
    Comparator<Share> byShare = Comparator.comparingDouble(Share::share);
    return figures.reasons(
        names,
        shares.indexOf(Collections.max(shares, byShare)),
        shares.indexOf(Collections.min(shares, byShare)));
  }

  private String winnable(int won) {
    Share decided = Share.of("won", won, tally.games);
    if (won == 0) {
      return "Nobody won any of these games: for such players the chance of a winner is at most %s."
          .formatted(Share.percent(decided.high()));
    }
    return "It can be won: %s of games end with a winner (%s)."
        .formatted(Share.percent(decided.share()), decided.range());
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
